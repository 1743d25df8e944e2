//! A search for flags over an hour of a 4 GB service. The aim is under 5 s on two cores.

use crate::measure::{process, project, tenure};

pub fn an_hour() {
    let searches = [
        ("goals that are met", "21", "--max-pause 200ms --throughput 99% --full-per-day 0"),
        ("the same on JDK 8", "8", "--max-pause 200ms --throughput 99% --full-per-day 0"),
        ("goals that nothing meets", "25", "--max-pause 1us --throughput 100%"),
    ];
    for (label, jdk, goals) in searches {
        let folder = tempfile::tempdir().unwrap();
        let session = folder.path().join("hour.ron");
        // Saved first, since goals given as options would make a miss a failure.
        let mut saving = tenure();
        saving.arg("run").arg(project("benches/service-day.ron")).args(["--until", "1h", "--jdk", jdk, "-Xmx4g"]);
        saving.args(goals.split(' ')).arg("--save").arg(&session).output().unwrap();
        process(label, 3, tenure().arg("tune").arg(&session));
    }
}

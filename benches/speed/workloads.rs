//! A day of a service, against a real JVM that plays the same workload.

use crate::measure::{jdk, process, project, record, show, tenure, timed};
use tenure::simulation::Inputs;

const HEAP: [&str; 2] = ["-Xms4g", "-Xmx4g"];
const DAY: u32 = 86_400;
/// A real JVM plays only this much of the day.
const PLAYED: u32 = 300;

pub fn service_day() {
    let (day, folder) = (project("benches/service-day.ron"), tempfile::tempdir().unwrap());
    let ten_days = folder.path().join("ten.ron");
    std::fs::write(&ten_days, std::fs::read_to_string(&day).unwrap().replace("86400s", "10d")).unwrap();

    let sites = [
        (240 << 20, 256, "Exponential", 50),
        (10 << 20, 4096, "Fixed", 4_000),
        (1 << 20, 1024, "Exponential", 300_000),
    ];
    let mut real = jdk("java");
    real.args(HEAP).args(["-XX:+UseSerialGC", "-Xmn1g"]).arg(project("tests/conformance/Load.java"));
    real.args(["unpaced".to_owned(), PLAYED.to_string(), (1200 << 20).to_string()]);
    for (rate, size, shape, millis) in sites {
        real.args([rate.to_string(), size.to_string(), shape.to_owned(), millis.to_string()]);
    }
    let peer = process(&format!("java Load.java, {PLAYED} s of it"), 1, &mut real).time * (DAY / PLAYED);

    for (collector, release) in [("Serial", "21"), ("Parallel", "21"), ("ConcMarkSweep", "8")] {
        let run = |label: &str, file, runs| {
            let flags = [format!("-XX:+Use{collector}GC"), "-Xmn1g".to_owned()];
            process(label, runs, tenure().arg("run").arg(file).args(["--jdk", release]).args(HEAP).args(flags)).time
        };
        let (one, ten) = (run(collector, &day, 5), run("  ten days", &ten_days, 3));
        println!(
            "    {:.0}× as fast as the JVM; ten days cost {:.1}× one",
            peer.div_duration_f64(one),
            ten.div_duration_f64(one)
        );
    }
}

/// As the window records. A larger heap should cost no more for each pause.
pub fn in_regions() {
    let day = tenure::session::open(&project("benches/service-day.ron"), None).expect("it opens").session.inputs;
    for collector in ["G1GC", "ZGC", "ZGC -XX:+ZGenerational", "ShenandoahGC"] {
        for heap in ["4g", "64g"] {
            let inputs = Inputs { flags: format!("-XX:+Use{collector} -Xms{heap} -Xmx{heap}"), ..day.clone() };
            let runs = (0..3).map(|_| timed(|| record(&inputs).timeline.pauses.len()));
            let (time, pauses) = runs.min().expect("there are runs");
            show(&format!("{collector} {heap}"), time);
            show(&format!("  each of {pauses} pauses"), time / pauses as u32);
        }
    }
}

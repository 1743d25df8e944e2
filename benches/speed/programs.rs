//! Java programs, against `java`.

use crate::measure::{jdk, process, project, ratio, record, show, tenure, timed};
use std::sync::Arc;
use tenure::graph::Analysis;
use tenure::simulation::{Inputs, Replay, Source};
use tenure::timeline::Detail;

const FLAGS: [&str; 2] = ["-XX:+UseSerialGC", "-Xmx128m"];
const PROGRAMS: &str = "tests/conformance/cases/programs";

pub fn short_demo() {
    let file = project(PROGRAMS).join("Pretenure.java");
    let peer = process("java Pretenure.java", 5, jdk("java").args(FLAGS).arg(&file));
    ratio(peer.time, process("tenure run", 15, tenure().arg("run").arg(&file).args(FLAGS)).time);
}

pub fn against_the_interpreter() {
    let classes = tempfile::tempdir().unwrap();
    let cases = ["Trees", "RandomCache"].map(|name| (PROGRAMS, name));
    for (folder, name) in cases.into_iter().chain(["Orders", "Tokens", "Paths"].map(|name| ("benches/inputs", name))) {
        let file = project(folder).join(name).with_extension("java");
        assert!(jdk("javac").arg("-d").arg(classes.path()).arg(&file).status().unwrap().success());
        let peer = process(
            &format!("java -Xint {name}"),
            5,
            jdk("java").args(FLAGS).args(["-Xint", "-cp"]).arg(classes.path()).arg(name),
        );
        ratio(peer.time, process("tenure run", 5, tenure().arg("run").arg(&file).args(FLAGS)).time);
    }
}

/// To the spaces, the line and the output, in runs of 20 million objects. The window's graph comes after that.
pub fn seek() {
    for file in [project(PROGRAMS).join("Trees.java"), project("benches/inputs/Orders.java")] {
        let source = Source::Java { code: std::fs::read_to_string(&file).unwrap(), method: None };
        let (time, run) = timed(|| record(&Inputs { flags: FLAGS.join(" "), ..Inputs::new(source) }));
        show(&format!("recording {} with checkpoints", file.file_name().unwrap().display()), time);
        let (end, mut replay, mut random) = (run.timeline.end, Replay::new(Arc::new(run)), fastrand::Rng::with_seed(1));
        let mut seeks: Vec<_> = (0..60).map(|_| timed(|| replay.seek(end.scaled(random.f64()))).0).collect();
        seeks.sort();
        show("  median of 60 seeks", seeks[30]);
        show("  slowest", seeks[59]);
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        println!("    peak memory so far: {}", peak.unwrap_or("unknown").trim());
    }
}

/// All that a change of flag makes the window's workers do, with the cursor at the end.
pub fn samples() {
    for sample in tenure::session::samples() {
        let mut inputs = sample.session().inputs;
        let mut change = |age| {
            inputs.flags += &format!(" -XX:MaxTenuringThreshold={age}");
            let run = Arc::new(record(&inputs));
            let mut replay = Replay::new(run.clone());
            replay.seek(run.timeline.end);
            (Detail::new(&run.timeline), Analysis::new(replay.graph()))
        };
        show(sample.id, (8..13).map(|age| timed(|| change(age)).0).max().unwrap());
    }
}

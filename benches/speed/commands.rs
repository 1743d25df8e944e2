//! Every feature through the command line, from start to exit.

use crate::inputs::{self, kept};
use crate::measure::{cost, jdk, process, ratio, tenure};
use crate::scale::Table;
use std::path::Path;
use std::process::Stdio;

pub fn all() {
    let peer = process("java -XX:+PrintFlagsFinal", 9, jdk("java").args(["-XX:+PrintFlagsFinal", "--version"]));
    ratio(peer.time, process("start-up: tenure flags", 9, tenure().args(["flags", "-XX:+PrintFlagsFinal"])).time);
    counters();
    Table::of(|table, scale| {
        let (program, workload, log) = (inputs::program(scale), inputs::workload(scale), inputs::g1_log(scale));
        let mut time = |row, command: &str, file: &Path, rest: &str| {
            let mut tenure = tenure();
            tenure.current_dir(kept("")).arg(command).arg(file).args(rest.split_whitespace());
            table.note(row, cost(scale.pick([9, 3, 1]), &mut tenure).time);
        };
        time("run a program", "run", &program, "");
        time("run a workload", "run", &workload, "");
        time("run it with another flag", "run", &workload, "-XX:MaxGCPauseMillis=50");
        time("write its log", "run", &workload, "--log written.log");
        time("save its session", "run", &workload, "--save saved.ron");
        time("compare the collectors", "compare", &workload, "--collectors");
        time("sweep a flag", "sweep", &workload, "--flag -Xmn --from 200m --to 1600m");
        time("tune", "tune", &inputs::workload_with_goals(scale), "");
        time("dump the model's heap", "dump", &program, "");
        time("read a G1 log", "log", &log, "");
        time("read a CMS log", "log", &inputs::cms_log(scale), "");
        time("fit a log and replay it", "run", &log, "");
        time("report a log as HTML", "report", &log, "--html report.html --replace");
        time("report a log as CSV", "report", &log, "--csv report.csv --replace");
        time("count a dump's classes", "dump", &inputs::dump(scale), "--histogram");
        time("find a dump's suspects", "dump", &inputs::dump(scale), "");
    });
}

/// One look at a JVM that waits for input.
fn counters() {
    let source = kept("Waiter.java");
    std::fs::write(
        &source,
        "class Waiter { public static void main(String[] a) throws Exception { System.in.read(); } }",
    )
    .unwrap();
    let mut waiter = jdk("java").arg(source).stdin(Stdio::piped()).spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    let pid = waiter.id().to_string();
    let peer = process("jstat -gc", 5, jdk("jstat").args(["-gc", &pid]));
    ratio(peer.time, process("tenure watch", 9, tenure().args(["watch", &pid, "--samples", "1"])).time);
    waiter.wait().unwrap();
}

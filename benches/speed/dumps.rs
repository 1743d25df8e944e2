//! A large heap dump, against hprof-slurp and hprof-analyzer where they are on the `PATH`.
//!
//! `BIG_DUMP` names the dump. `BIGGER_DUMP` may name one of the same program with more objects.

use crate::measure::{process, ratio, show, tenure, timed};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tenure::graph::Branch;
use tenure::hotspot::hprof::Dump;

fn peer(name: &str) -> Option<Command> {
    Command::new(name).arg("--version").output().ok()?;
    let mut command = Command::new(name);
    command.stderr(Stdio::null());
    Some(command)
}

pub fn read() {
    let Some(dump) = std::env::var_os("BIG_DUMP").map(PathBuf::from) else { return println!("  BIG_DUMP is not set") };
    let megabytes = |dump: &PathBuf| dump.metadata().unwrap().len() >> 20;
    println!("  {} MB", megabytes(&dump));
    let counted = process("tenure dump --histogram", 7, tenure().args(["dump", "--histogram"]).arg(&dump));
    if let Some(mut slurp) = peer("hprof-slurp") {
        ratio(process("hprof-slurp", 7, slurp.arg(&dump)).time, counted.time);
    }
    let whole = process("tenure dump", 3, tenure().arg("dump").arg(&dump));
    if let Some(mut analyzer) = peer("hprof-analyzer") {
        ratio(process("hprof-analyzer", 1, analyzer.arg(&dump)).time, whole.time);
    }
    if let Some(bigger) = std::env::var_os("BIGGER_DUMP").map(PathBuf::from) {
        let cost = process(&format!("tenure dump, {} MB", megabytes(&bigger)), 1, tenure().arg("dump").arg(&bigger));
        println!("  {:<40} {:>9.2}×", "which costs", cost.time.div_duration_f64(whole.time));
    }

    let snapshot = Dump::open(&dump, None, &|_, _| Ok(())).and_then(|dump| dump.snapshot(&|_, _| Ok(()))).unwrap();
    let (time, instances) = timed(|| snapshot.instances(&snapshot.histogram.classes[0].name));
    show("the instances of the largest class", time);
    let (id, (time, _)) = (instances[0].node, timed(|| snapshot.rows(Branch::Top, true)));
    show("the top of the dominator tree", time);
    let details = || (snapshot.inspect(id), snapshot.retained(id), snapshot.trail(id, false), snapshot.referrers(id));
    show("an object's fields, path and referrers", timed(details).0);
}

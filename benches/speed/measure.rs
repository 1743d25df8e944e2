//! Wall time and peak memory.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tenure::simulation::{Inputs, Keep, Run};
use wait4::Wait4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub time: Duration,
    pub memory: u64,
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn tenure() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tenure"))
}

pub fn jdk(tool: &str) -> Command {
    Command::new(std::env::var_os("JDK21_HOME").map_or(tool.into(), |home| Path::new(&home).join("bin").join(tool)))
}

/// The median of `runs`.
pub fn process(label: &str, runs: usize, command: &mut Command) -> Cost {
    let once = |_| {
        let start = Instant::now();
        let ended = command.stdout(Stdio::null()).spawn().and_then(|child| child.wait4()).expect(label);
        assert!(ended.status.success(), "{command:?}");
        Cost { time: start.elapsed(), memory: ended.rusage.maxrss }
    };
    let mut costs: Vec<_> = (0..runs).map(once).collect();
    costs.sort();
    let cost = costs[runs / 2];
    println!("  {label:<40} {:>10.1?} {:>6} MB", cost.time, cost.memory >> 20);
    cost
}

pub fn ratio(peer: Duration, ours: Duration) {
    println!("  {:<40} {:>9.2}×", "Tenure is faster by", peer.div_duration_f64(ours));
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

pub fn show(label: &str, time: Duration) {
    println!("  {label:<40} {time:>10.1?}");
}

/// As the window records.
pub fn record(inputs: &Inputs) -> Run {
    tenure::simulation::record(inputs, Keep::Checkpoints, &mut |_| ControlFlow::Continue(())).expect("the inputs run")
}

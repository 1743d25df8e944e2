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

/// From `JDKn_HOME`, or else from the `PATH`.
pub fn jdk_tool(release: u32, tool: &str) -> Command {
    let home = std::env::var_os(format!("JDK{release}_HOME"));
    Command::new(home.map_or(tool.into(), |home| Path::new(&home).join("bin").join(tool)))
}

pub fn jdk(tool: &str) -> Command {
    jdk_tool(21, tool)
}

/// Says so if it is not on the `PATH`.
pub fn installed(name: &str) -> Option<Command> {
    let is_found = std::env::split_paths(&std::env::var_os("PATH")?).any(|folder| folder.join(name).is_file());
    if !is_found {
        println!("  {name} is not installed");
    }
    is_found.then(|| Command::new(name))
}

pub fn median<T: Ord>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values.swap_remove(values.len() / 2)
}

/// The median of `runs`.
pub fn cost(runs: usize, command: &mut Command) -> Cost {
    median((0..runs).map(|_| {
        let start = Instant::now();
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let ended = child.and_then(|child| child.wait4()).unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(ended.status.success(), "{command:?}");
        Cost { time: start.elapsed(), memory: ended.rusage.maxrss }
    }))
}

pub fn process(label: &str, runs: usize, command: &mut Command) -> Cost {
    let cost = cost(runs, command);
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

//! Times Tenure beside its peers, in one run. `cargo bench` runs all, and `cargo bench -- NAME` those whose name has it.

mod commands;
#[cfg(target_os = "linux")]
mod desktop;
mod dumps;
mod frames;
mod gestures;
mod inputs;
mod logs;
mod measure;
mod programs;
mod scale;
#[allow(dead_code)]
#[path = "../../tests/suite/window/user.rs"]
mod user;
mod workloads;

use std::process::{Command, ExitCode};

const BENCHMARKS: &[(&str, fn())] = &[
    ("commands", commands::all),
    ("gestures-program", gestures::on_a_program),
    ("gestures-workload", gestures::on_a_workload),
    ("gestures-real", gestures::on_real_files),
    ("frames", frames::every_view),
    ("pan", frames::million_pauses),
    #[cfg(target_os = "linux")]
    ("desktop", desktop::start_and_rest),
    ("demo", programs::short_demo),
    ("interpreter", programs::against_the_interpreter),
    ("seek", programs::seek),
    ("samples", programs::samples),
    ("day", workloads::service_day),
    ("regions", workloads::in_regions),
    ("logs", logs::load),
    ("dump", dumps::read),
];

/// Each has a process of its own, since a child's peak memory starts from its parent's.
fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let [option, only] = &arguments[..]
        && option == "--only"
    {
        BENCHMARKS.iter().filter(|(name, _)| name == only).for_each(|(_, benchmark)| benchmark());
        return ExitCode::SUCCESS;
    }
    let wanted: Vec<_> = arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |name: &&str| wanted.is_empty() || wanted.iter().any(|part| name.contains(part.as_str()));
    let fails = |name: &&str| {
        println!("{name}");
        !Command::new(std::env::current_exe().unwrap()).args(["--only", name]).status().unwrap().success()
    };
    let failures = BENCHMARKS.iter().map(|entry| entry.0).filter(is_wanted).filter(fails).count();
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

//! The files that are timed. Those that a real JVM writes take minutes to make, and are kept in `target/tmp`.

use crate::measure::{jdk, jdk_tool, project};
use crate::scale::Scale;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tenure::session::{self, Session};

const G1: &str = "-XX:+UseG1GC -Xmn2m -Xlog:gc*:file=big-g1.log:time,uptime,level,tags:filecount=0";
const CMS: &str = "-XX:+UseConcMarkSweepGC -Xmn1m -XX:ParallelGCThreads=1 -Xloggc:big-cms.log -XX:+PrintGCDetails \
    -XX:+PrintGCDateStamps -XX:+PrintTenuringDistribution -XX:+PrintGCApplicationStoppedTime";

pub const PROGRAM_FLAGS: &str = "-XX:+UseSerialGC -Xms128m -Xmx128m -Xmn32m";
pub const WORKLOAD_FLAGS: &str = "-XX:+UseG1GC -Xms3g -Xmx3g";

pub fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A session of one of `benches/inputs`, with one piece of its text replaced.
fn session(file: &str, (old, new): (&str, &str), flags: &str, change: impl FnOnce(&mut Session)) -> PathBuf {
    let (source, saved) = (kept(file), kept(&format!("{file}-{new}.ron")));
    fs::write(&source, fs::read_to_string(project("benches/inputs").join(file)).unwrap().replace(old, new)).unwrap();
    let mut session = session::open(&source, None).expect("the input is sound").session;
    session.inputs.flags = flags.to_owned();
    // At its very start a session would begin to play.
    session.view.cursor = tenure::units::Time::TICK;
    change(&mut session);
    session.save(&saved).unwrap();
    saved
}

/// 20 thousand, 2 million or 20 million objects.
pub fn program(scale: Scale) -> PathBuf {
    session("Orders.java", ("2_000_000", scale.pick(["2_000", "200_000", "2_000_000"])), PROGRAM_FLAGS, |_| ())
}

pub fn workload(scale: Scale) -> PathBuf {
    session("gateway.ron", ("24h", scale.pick(["10min", "24h", "240h"])), WORKLOAD_FLAGS, |_| ())
}

/// Shorter, since a search runs it hundreds of times.
pub fn workload_with_goals(scale: Scale) -> PathBuf {
    session("gateway.ron", ("24h", scale.pick(["5min", "1h", "10h"])), WORKLOAD_FLAGS, |session| {
        session.goals.longest_pause = "60ms".parse().ok();
    })
}

fn recorded(name: &str, release: u32, flags: &str, seconds: &str) -> PathBuf {
    if !kept(name).exists() {
        let run = |command: &mut Command| assert!(command.current_dir(kept("")).status().unwrap().success());
        run(jdk_tool(release, "javac").args(["-d", "."]).arg(project("tests/conformance/Load.java")));
        let load = ["Load", "unpaced", seconds, "4000000", "1000000000", "4096", "Exponential", "0.2"];
        run(jdk_tool(release, "java").args(["-Xms32m", "-Xmx32m"]).args(flags.split(' ')).args(load));
    }
    kept(name)
}

/// The smaller ones are the start of the large one.
fn start_of(log: PathBuf, scale: Scale) -> PathBuf {
    let part = log.with_extension(format!("{scale:?}.log"));
    if scale == Scale::Large {
        return log;
    } else if !part.exists() {
        let text = fs::read_to_string(&log).unwrap();
        let lines = text.lines().count() / scale.pick([1000, 10, 1]);
        fs::write(&part, text.split_inclusive('\n').take(lines).collect::<String>()).unwrap();
    }
    part
}

pub fn g1_log(scale: Scale) -> PathBuf {
    start_of(recorded("big-g1.log", 21, G1, "60"), scale)
}

pub fn cms_log(scale: Scale) -> PathBuf {
    start_of(recorded("big-cms.log", 8, CMS, "85"), scale)
}

pub fn dump(scale: Scale) -> PathBuf {
    dump_of(scale.pick([6, 60, 600]))
}

/// What a JVM writes when it has filled a heap of this many megabytes.
pub fn dump_of(megabytes: u32) -> PathBuf {
    let dump = kept(&format!("hoard-{megabytes}.hprof"));
    if !dump.exists() {
        assert!(
            jdk("javac").arg("-d").arg(kept("")).arg(project("benches/inputs/Hoard.java")).status().unwrap().success()
        );
        let flags = format!("-XX:+UseSerialGC -Xms{megabytes}m -Xmx{megabytes}m -XX:+HeapDumpOnOutOfMemoryError");
        let mut java = jdk("java");
        java.current_dir(kept("")).args(flags.split(' ')).arg(format!("-XX:HeapDumpPath={}", dump.display()));
        java.arg("Hoard").stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    }
    dump
}

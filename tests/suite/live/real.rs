//! Real JVMs that the tests start, from the JDKs in `JDKn_HOME`.

use super::{FIXTURES, columns};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;
use tenure::hotspot::live::{self, Jcmd, JcmdError, Missing, Watch};

pub fn tenure(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenure"));
    command.args(["watch", "--lang", "en"]).args(line.split_whitespace());
    command
}

/// It only works when it is told to, so its counters stand still in between.
struct Churn {
    child: Child,
    bin: PathBuf,
    folder: TempDir,
}

impl Churn {
    fn start(jdk: u32, flags: &str) -> Self {
        let bin = PathBuf::from(std::env::var_os(format!("JDK{jdk}_HOME")).expect("JDKn_HOME is set")).join("bin");
        let folder = tempfile::tempdir().unwrap();
        let mut javac = Command::new(bin.join("javac"));
        assert!(
            javac.args(["-d", ".", &format!("{FIXTURES}/Churn.java")]).current_dir(&folder).status().unwrap().success()
        );
        let mut java = Command::new(bin.join("java"));
        java.args(["-Xms128m", "-Xmx128m", "-cp", "."]).args(flags.split(' ')).arg("Churn").current_dir(&folder);
        let child = java.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut churn = Self { child, bin, folder };
        churn.await_line();
        churn
    }

    fn await_line(&mut self) {
        assert!(BufReader::new(self.child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap() > 0);
    }

    fn tell(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.await_line();
    }

    fn jstat(&self, option: &str) -> std::collections::HashMap<String, f64> {
        let mut jstat = Command::new(self.bin.join("jstat"));
        let printed = jstat.args([option, &self.child.id().to_string()]).env("LC_ALL", "C").output().unwrap().stdout;
        let printed = String::from_utf8(printed).unwrap();
        let (names, values) = printed.split_once('\n').unwrap();
        columns(names, values)
    }

    fn sample(&self) -> Value {
        let done = tenure(&format!("{} --samples 1 --json", self.child.id())).output().unwrap();
        let mut sample: Value = serde_json::from_slice(&done.stdout).unwrap();
        sample["uptime_s"].take();
        sample
    }
}

impl Drop for Churn {
    fn drop(&mut self) {
        // It ends by itself once its input does, and removes its file.
        self.child.wait().unwrap();
    }
}

#[test]
#[ignore = "needs JDKs"]
fn the_counters_agree_with_jstat() {
    let runs = [
        (8, &["SerialGC", "ParallelGC", "ConcMarkSweepGC", "G1GC"][..]),
        (17, &["ParallelGC", "G1GC", "ZGC", "ShenandoahGC"]),
        (21, &["ZGC -XX:+ZGenerational"]),
        (25, &["SerialGC", "ParallelGC", "G1GC", "ZGC", "ShenandoahGC"]),
    ];
    for (jdk, collector) in runs.iter().flat_map(|(jdk, all)| all.iter().map(move |collector| (*jdk, *collector))) {
        let mut churn = Churn::start(jdk, &format!("-XX:+Use{collector}"));
        ["200", "gc", "100"].into_iter().for_each(|line| churn.tell(line));
        // A concurrent cycle may still be running, so only a reading of jstat between two equal samples counts.
        let mut readings = (0..50).map(|_| (churn.sample(), churn.jstat("-gc"), churn.jstat("-class"), churn.sample()));
        let (ours, jstat, classes, _) = readings.find(|(before, _, _, after)| before == after).unwrap();
        let (number, context) = (|key: &str| ours[key].as_f64(), format!("{jdk} {collector}\n{ours}\n{jstat:?}"));
        let agrees = |bytes: Option<f64>, column: &str| (bytes.unwrap() / 1024.0 - jstat[column]).abs() < 0.06;
        assert!(agrees(number("old_used").or(number("heap_used")), "OU"), "{context}");
        assert!(agrees(number("metaspace_used"), "MU"), "{context}");
        assert_eq!(number("classes"), Some(classes["Loaded"] - classes["Unloaded"]), "{context}");
        let counts = ["young_collections", "full_collections", "other_pauses"].map(number);
        let theirs = ["YGC", "FGC", "CGC"].map(|column| jstat.get(column).copied());
        if collector.starts_with("Shenandoah") {
            assert!(counts[1].is_none() && counts[2] > Some(0.0) && counts[2] < theirs[1], "{context}");
            continue;
        }
        let paused: f64 = ["young_ms", "full_ms", "other_ms"].into_iter().filter_map(number).sum();
        assert!((paused / 1000.0 - jstat["GCT"]).abs() < 0.0011, "{context}");
        if collector.starts_with('Z') {
            assert_eq!(counts, [None, Some(0.0), Some(theirs.iter().flatten().sum())], "{context}");
        } else {
            assert!(counts == theirs && counts[0] > Some(0.0) && agrees(number("eden_used"), "EU"), "{context}");
        }
    }
}

#[test]
#[ignore = "needs JDKs"]
fn jcmd_collects_and_dumps() {
    for jdk in [8, 17, 25] {
        let churn = Churn::start(jdk, "-XX:+UseSerialGC");
        let jvm = live::find(churn.child.id()).unwrap();
        let (jcmd, mut watch) = (Jcmd::of(&jvm).unwrap(), Watch::open(&jvm).unwrap());
        jcmd.perform_gc().unwrap();
        assert_eq!(watch.sample().unwrap().full.unwrap().count, 1, "{jdk}");
        let path = churn.folder.path().join("a b=c; $d.hprof");
        jcmd.dump_heap(&path).unwrap();
        assert!(std::fs::read(path).unwrap().starts_with(b"JAVA PROFILE"), "{jdk}");
        let nowhere = jcmd.dump_heap(&churn.folder.path().join("none/heap.hprof"));
        assert!(matches!(&nowhere, Err(JcmdError::Refused(why)) if why.contains("No such file")), "{nowhere:?}");
    }
}

#[test]
#[ignore = "needs JDKs"]
fn a_jvm_without_counters_says_why() {
    for (flag, why) in
        [("-XX:-UsePerfData", Missing::PerfDataOff), ("-XX:+PerfDisableSharedMem", Missing::SharedMemoryOff)]
    {
        let churn = Churn::start(17, flag);
        let jvm = live::find(churn.child.id()).unwrap();
        assert_eq!((&*jvm.main, jvm.facts), ("Churn", Err(why)));
    }
}

#[test]
#[ignore = "needs JDKs"]
fn watching_goes_on_until_the_jvm_ends_and_is_saved() {
    let mut churn = Churn::start(25, "-XX:+UseSerialGC");
    let line = format!("{} --interval 20ms --json --save run.ron", churn.child.id());
    let mut watch =
        tenure(&line).current_dir(&churn.folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut out, mut printed) = (BufReader::new(watch.stdout.take().unwrap()), String::new());
    out.read_line(&mut printed).unwrap();
    ["gc", "gc"].into_iter().for_each(|line| churn.tell(line));
    churn.child.wait().unwrap();
    out.read_to_string(&mut printed).unwrap();
    assert!(watch.wait().unwrap().success());
    assert!(printed.lines().last().unwrap().contains("\"full_collections\":2"), "{printed}");
    let session = tenure::session::Session::load(&churn.folder.path().join("run.ron")).unwrap();
    assert_eq!(super::whole(session.real.unwrap().recording().unwrap()).full, 2);
}

#[test]
#[ignore = "needs JDKs"]
fn a_watch_that_is_killed_leaves_what_it_had_saved() {
    let mut churn = Churn::start(17, "-XX:+UseSerialGC");
    churn.tell("gc");
    let line = format!("{} --json --save run.ron", churn.child.id());
    let mut watch = tenure(&line).current_dir(&churn.folder).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(watch.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    watch.kill().unwrap();
    watch.wait().unwrap();
    let real = tenure::session::Session::load(&churn.folder.path().join("run.ron")).unwrap().real.unwrap();
    assert_eq!(real.recording().unwrap().latest().unwrap().full.unwrap().count, 1);
}

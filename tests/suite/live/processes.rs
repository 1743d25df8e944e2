//! Finding, watching and calling JVMs, in a made-up `/proc`.

use super::files;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;
use tenure::hotspot::live::*;
use tenure::hotspot::tool::{self, ToolError};

struct Machine(TempDir);

impl Machine {
    fn new() -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        machine.write("proc/self/status", "Uid:\t1000\t1000\t1000\t1000\n");
        machine.write("jdk/lib/server/libjvm.so", "");
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn state(&self, pid: u32, state: char, began: u64) {
        self.write(&format!("proc/{pid}/stat"), format!("{pid} (a) b) {state} {}{began} 0", "0 ".repeat(18)));
    }

    /// Its counters lie in its `/tmp` whether it has mapped them or not, as a stale file would.
    fn start(&self, pid: u32, inner: u32, command: &str, mapped: &str) {
        let library = self.path("jdk/lib/server/libjvm.so");
        self.state(pid, 'S', 500);
        self.write(&format!("proc/{pid}/cmdline"), command.replace(' ', "\0"));
        self.write(&format!("proc/{pid}/status"), format!("Uid:\t1000\t1000\t1000\t1000\nNSpid:\t{pid}\t{inner}\n"));
        self.write(&format!("proc/{pid}/maps"), format!("1-2 r-xp 0 08:01 9   {}\n2-3 {mapped}\n", library.display()));
        self.write(&format!("proc/{pid}/root/tmp/hsperfdata_ann/{inner}"), &files("g1-17")[0]);
    }

    fn start_plain(&self, pid: u32) -> Jvm {
        self.start(pid, pid, "java Churn", &format!("rw-s 0 08:01 7 /tmp/hsperfdata_ann/{pid}"));
        self.jvm(pid).unwrap()
    }

    fn jvm(&self, pid: u32) -> Result<Jvm, WatchError> {
        Processes::at(self.path("proc")).jvm(pid)
    }
}

#[test]
fn each_jvm_is_listed_with_its_counters_or_the_reason_for_none() {
    let machine = Machine::new();
    (10..=16).for_each(|pid| _ = machine.start_plain(pid));
    machine.start(9, 1, "java Churn", "rw-s 0 08:01 7 /tmp/hsperfdata_ann/1");
    machine.state(11, 'Z', 500);
    machine.write("proc/12/maps", "1-2 r-xp 0 08:01 9 /usr/bin/bash");
    fs::remove_file(machine.path("proc/13/maps")).unwrap();
    machine.write("proc/14/root/tmp/hsperfdata_ann/14", "nonsense");
    machine.write("proc/15/root/tmp/hsperfdata_ann/15", [0; 4096]);
    fs::remove_file(machine.path("proc/16/root/tmp/hsperfdata_ann/16")).unwrap();
    symlink(machine.path("proc/10/root/tmp/hsperfdata_ann/10"), machine.path("proc/16/root/tmp/hsperfdata_ann/16"))
        .unwrap();
    machine.start(20, 20, "java -XX:-UsePerfData -cp lib a.Main x", "r--s 0 08:01 7 /tmp/hsperfdata_ann/10");
    machine.start(21, 21, "java -XX:-UsePerfData -XX:+UsePerfData -jar app.jar", "");
    machine.write("proc/21/environ", "A=b\0JAVA_TOOL_OPTIONS=-Xmx1g -XX:+PerfDisableSharedMem\0");
    machine.start(22, 22, "java J9", "r-xp 0 08:01 7 /opt/lib/default/libj9vm29.so");
    machine.start(23, 23, "java Old", "rw-s 0 08:01 7 /tmp/hsperfdata_ann/23 (deleted)");
    machine.start(24, 24, "java @options Quiet", "");
    let jvms = Processes::at(machine.path("proc")).jvms();
    let found: Vec<_> = jvms.iter().map(|jvm| (jvm.pid, &*jvm.main, jvm.facts.clone().err())).collect();
    use Missing::*;
    let all = [
        (9, "Churn", None),
        (10, "Churn", None),
        (13, "Churn", Some(OtherUser)),
        (14, "Churn", Some(Damaged)),
        (15, "Churn", Some(Starting)),
        (16, "Churn", Some(Damaged)),
        (20, "a.Main", Some(PerfDataOff)),
        (21, "app.jar", Some(SharedMemoryOff)),
        (22, "J9", Some(OtherVm)),
        (23, "Old", Some(Deleted)),
        (24, "Quiet", Some(Unexplained)),
    ];
    assert_eq!(found, all);
    assert!(jvms.iter().all(|jvm| jvm.in_container == (jvm.pid == 9)));
    assert_eq!([11, 12].map(|pid| machine.jvm(pid)), [Err(WatchError::NoProcess), Err(WatchError::NotAJvm)]);
    assert_eq!(Processes::at(machine.path("none")).jvm(1), Err(WatchError::NoProcessTable));
}

#[test]
fn a_watch_outlasts_its_file_and_gives_the_last_collections() {
    let (machine, file) = (Machine::new(), "proc/10/root/tmp/hsperfdata_ann/10");
    let jvm = machine.start_plain(10);
    let mut watch = Watch::open(&jvm).unwrap();
    let mut young = || watch.sample().map(|snapshot| snapshot.young.unwrap().count);
    assert_eq!(young(), Ok(0));
    machine.write(file, &files("g1-17")[1][..1000]);
    assert_eq!(young(), Err(WatchError::Missing(Missing::Damaged)));
    machine.write(file, &files("g1-17")[2]);
    fs::remove_file(machine.path(file)).unwrap();
    // Another process has got its id.
    machine.state(10, 'S', 900);
    assert_eq!([young(), young()], [Ok(11), Err(WatchError::Ended)]);
    assert_eq!(Watch::open(&jvm).err(), Some(WatchError::Ended));
}

#[test]
fn jcmd_is_only_taken_from_a_jdk_that_this_user_runs_already() {
    let machine = Machine::new();
    let (jvm, program) = (machine.start_plain(10), machine.path("jdk/bin/jcmd"));
    let refusal = |pid| Jcmd::of(&machine.jvm(pid).unwrap()).err();
    assert_eq!(refusal(10), Some(JcmdError::NotInstalled(machine.path("jdk"))));
    machine.write("jdk/bin/jcmd", "");
    fs::set_permissions(&program, fs::Permissions::from_mode(0o777)).unwrap();
    assert_eq!(refusal(10), Some(JcmdError::Untrusted(program.clone())));
    fs::set_permissions(&program, fs::Permissions::from_mode(0o644)).unwrap();
    machine.start(11, 1, "java Churn", "");
    machine.start_plain(12);
    machine.write("proc/12/status", "Uid:\t1001\t1001\t1001\t1001\n");
    assert_eq!([11, 12].map(refusal), [Some(JcmdError::InContainer), Some(JcmdError::OtherUser)]);

    let jcmd = Jcmd::of(&jvm).unwrap();
    assert!(matches!(jcmd.perform_gc(), Err(JcmdError::Tool(ToolError::Launch(_)))));
    assert_eq!(jcmd.dump_heap(&program), Err(JcmdError::Exists(program)));
    assert!(matches!(jcmd.dump_heap(Path::new("a\" -all \"b")), Err(JcmdError::BadPath(_))));
    machine.state(10, 'S', 900);
    assert_eq!(jcmd.perform_gc(), Err(JcmdError::Ended));
}

#[test]
fn a_tool_gives_both_its_outputs_and_is_stopped_at_the_limit() {
    let output = tool::run(Command::new("sh").args(["-c", "echo a; echo b >&2; exit 3"]), Duration::MAX).unwrap();
    assert_eq!((output.succeeded, &*output.text), (false, "a\nb\n"));
    let limit = Duration::from_millis(20);
    assert_eq!(tool::run(Command::new("sleep").arg("600"), limit), Err(ToolError::TimedOut(limit)));
}

#[test]
fn the_command_refuses_what_it_cannot_watch() {
    let own = std::process::id().to_string();
    for (line, words) in [
        (&*own, "is not a JVM"),
        ("4000000000", "There is no process 4000000000."),
        ("--samples 2", "<PID>"),
        ("4000000000 --interval 0s", "10 ms"),
    ] {
        let done = super::real::tenure(line).output().unwrap();
        let complaint = String::from_utf8(done.stderr).unwrap();
        assert!(done.status.code() == Some(2) && done.stdout.is_empty() && complaint.contains(words), "{complaint}");
    }
}

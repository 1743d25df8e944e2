//! Things that grow while the window shows them: a log file, and the counters of a JVM in a made-up `/proc`.
#![cfg(unix)]

use super::OVERFLOW;
use super::user::User;
use egui::{Key, Modifiers};
use std::fs;
use std::io::Write;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tenure::hotspot::live::Processes;
use tenure::session::Session;
use tenure::ui::{Startup, Task};
use tenure::units::Time;

fn pauses(user: &User) -> usize {
    user.session().real.as_ref().unwrap().runs.iter().map(|run| run.timeline.pauses.len()).sum()
}

fn log(path: &Path, second: u32) {
    let line =
        format!("[{second}.000s][info][gc] GC(0) Pause Young (Allocation Failure) 18M->6M(61M) {second}.000ms\n");
    fs::File::options().create(true).append(true).open(path).unwrap().write_all(line.as_bytes()).unwrap();
}

#[test]
fn a_growing_log_is_followed_until_the_cursor_is_moved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gc.log");
    log(&path, 1);
    let mut user = User::opening(&path);
    user.misses("Following");
    log(&path, 2);
    user.wait_for("GC 1, young, 2 ms");
    user.reads("Following the log as it grows");

    fs::rename(&path, folder.path().join("gc.log.0")).unwrap();
    log(&path, 3);
    user.wait_for("GC 2, young, 3 ms");

    user.press(Key::Home);
    log(&path, 4);
    user.wait_until(|user| pauses(user) == 4);
    assert_eq!(user.session().view.cursor, Time::ZERO);
    user.click("Back to now");
    user.reads("GC 3, young, 4 ms");

    // The JVM starts again, and writes the file anew.
    fs::write(&path, "").unwrap();
    log(&path, 1);
    user.wait_for("GC 0, young, 1 ms");
    assert_eq!((pauses(&user), user.session().view.jvm_run), (5, 1));
    user.misses("(not saved)");
    user.click("Stop following");
    user.reads("no longer followed");
}

/// A Serial JVM with the id 42, one without counters, and a JDK whose `jcmd` notes what it is asked.
struct Machine(TempDir);

impl Machine {
    fn new() -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        let library = format!("0-1 r-xp 0 0:0 1 {}\n", machine.path("jdk/lib/server/libjvm.so").display());
        machine.write("jdk/lib/server/libjvm.so", "");
        machine.write("proc/self/status", "Uid:\t7\t7\t7\t7\n");
        for (pid, command, mapped) in [
            (42, "java\0Orders\0", "1-2 rw-s 0 0:0 2 /tmp/hsperfdata_ann/42\n"),
            (43, "java\0-XX:-UsePerfData\0Quiet\0", ""),
        ] {
            machine.write(&format!("proc/{pid}/status"), "Uid:\t7\t7\t7\t7\n");
            machine.write(&format!("proc/{pid}/stat"), &format!("{pid} (java) S{}", " 1".repeat(30)));
            machine.write(&format!("proc/{pid}/cmdline"), command);
            machine.write(&format!("proc/{pid}/maps"), &format!("{library}{mapped}"));
        }
        let (asked, dump) = (machine.path("asked"), machine.path("heap.hprof"));
        let script = format!(
            "#!/bin/sh\necho \"$@\" >> {asked:?}\n[ $2 = GC.run ] && exit\necho HPROF > {dump:?}\necho Heap dump file created\n"
        );
        machine.write("jdk/bin/jcmd", &script);
        fs::set_permissions(machine.path("jdk/bin/jcmd"), fs::Permissions::from_mode(0o755)).unwrap();
        machine.write("proc/42/root/tmp/hsperfdata_ann/42", "");
        machine.count(10, 5);
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Each young collection takes 2 ms, and the latest ended a tenth of a second ago.
    fn count(&self, seconds: u64, young: u64) {
        let numbers = [
            ("sun.os.hrt.frequency", 1000),
            ("sun.os.hrt.ticks", seconds * 1000),
            ("sun.rt.createVmBeginTime", 1_700_000_000_000),
            ("sun.gc.collector.0.invocations", young),
            ("sun.gc.collector.0.time", young * 2),
            ("sun.gc.collector.0.lastEntryTime", seconds * 1000 - 102),
            ("sun.gc.collector.0.lastExitTime", seconds * 1000 - 100),
            ("java.cls.loadedClasses", 903),
            ("java.cls.unloadedClasses", 3),
            ("java.threads.live", 12),
            ("java.threads.daemon", 9),
        ];
        let spaces = ["0.space.0", "0.space.1", "0.space.2", "1.space.0"].into_iter().flat_map(|space| {
            [("used", 2u64 << 20), ("capacity", 8 << 20)]
                .map(|(field, size)| (format!("sun.gc.generation.{space}.{field}"), size))
        });
        let numbers = numbers.map(|(name, number)| (name.to_owned(), number)).into_iter().chain(spaces);
        let texts = [
            ("sun.rt.javaCommand", "Orders"),
            ("sun.gc.policy.name", "Copy:MSC"),
            ("java.property.java.version", "17.0.1"),
        ];
        let mut entries: Vec<_> = numbers.map(|(name, number)| entry(&name, b'J', 0, &number.to_le_bytes())).collect();
        entries.extend(texts.map(|(name, text)| entry(name, b'B', text.len(), text.as_bytes())));
        let mut bytes = [0xca, 0xfe, 0xc0, 0xc0, 1, 2, 0, 1].to_vec();
        bytes.extend([0, 0, 0, 0, 32, entries.len() as u32].into_iter().flat_map(u32::to_le_bytes));
        let file = fs::File::options().write(true).open(self.path("proc/42/root/tmp/hsperfdata_ann/42")).unwrap();
        file.write_all_at(&[bytes, entries.concat()].concat(), 0).unwrap();
    }

    fn window(&self, file: Option<PathBuf>) -> User {
        User::starting(Startup { file, processes: Some(Processes::at(self.path("proc"))), ..Startup::default() })
    }

    fn watched(&self) -> User {
        let mut user = self.window(None);
        user.click("File");
        user.click("Watch a running JVM…");
        user.reads("-XX:-UsePerfData turns its counters off");
        user.click("Watch Orders (pid 42)");
        user
    }
}

fn entry(name: &str, kind: u8, elements: usize, data: &[u8]) -> Vec<u8> {
    let at = 21 + name.len();
    let header = [at + data.len(), 20, elements, kind.into(), at].map(|field| (field as u32).to_le_bytes());
    [&header.concat(), name.as_bytes(), &[0], data].concat()
}

#[test]
fn a_jvm_is_watched_to_its_end_and_its_recording_opens_and_is_pinned_without_it() {
    let machine = Machine::new();
    let mut user = machine.watched();
    for words in ["Watching Orders (pid 42)", "900 loaded, 3 unloaded", "12 live", "GC time: 5 collections, 10 ms"] {
        user.reads(words);
    }
    machine.count(11, 8);
    user.wait_for("GC time: 8 collections, 16 ms");
    user.click("Explore");
    user.reads("2 averaged");
    user.reads("the last of 3 such pauses between two samples, which took 6 ms");

    fs::remove_file(machine.path("proc/42/stat")).unwrap();
    user.wait_for("Orders (pid 42) has ended");
    user.misses("Perform GC");
    let saved = machine.path("orders.ron");
    user.save_typed(&saved);
    assert_eq!(Session::load(&saved).unwrap(), *user.session());
    assert_eq!(pauses(&User::opening(&saved)), 3);

    let mut user = User::running(OVERFLOW);
    user.click("Compare");
    user.click("Pin a GC log…");
    user.click("Type its path…");
    user.paste("Path of the GC log", saved.to_str().unwrap());
    user.press(Key::Enter);
    assert!(user.sees("orders.ron") && user.sees("6 ms"), "{}", user.screen());
}

#[test]
fn only_a_click_runs_jcmd_and_a_saved_recording_never_attaches() {
    let machine = Machine::new();
    let (mut user, asked) = (machine.watched(), || fs::read_to_string(machine.path("asked")).unwrap_or_default());
    user.press(Key::G);
    assert_eq!(asked(), "");
    user.click("Perform GC");
    user.reads("jcmd GC.run has finished");
    let dump = machine.path("heap.hprof");
    for outcome in [&format!("is in {}", dump.display()), "exists already"] {
        user.click("Heap dump…");
        user.click("Save to a typed path…");
        user.paste("Path of the .hprof file to write", dump.to_str().unwrap());
        user.press(Key::Enter);
        user.reads(outcome);
    }
    assert_eq!(asked(), format!("42 GC.run\n42 GC.heap_dump {dump:?}\n"));

    // Saving on the way out leaves, though the recording has gone on meanwhile.
    let saved = machine.path("orders.ron");
    user.save_typed(&saved);
    user.wait_for("(not saved)");
    user.press_with(Modifiers::COMMAND, Key::N);
    user.click("Save");
    assert!(user.session().real.is_none());

    let reader = machine.window(Some(saved));
    reader.reads("A recording of Orders (pid 42)");
    reader.misses("Watching");
    reader.misses("Perform GC");
}

#[test]
fn a_heap_dump_opens_while_the_recording_goes_on() {
    let machine = Machine::new();
    let (ready, dump) = (machine.path("ready"), machine.path("heap.hprof"));
    fs::write(&ready, crate::dumps::writer::Hprof::shop(8, 300, 4_000).finish()).unwrap();
    machine.write("jdk/bin/jcmd", &format!("#!/bin/sh\ncp {ready:?} {dump:?}\necho Heap dump file created\n"));
    let mut user = machine.watched();
    user.click("Heap dump…");
    user.click("Save to a typed path…");
    user.paste("Path of the .hprof file to write", dump.to_str().unwrap());
    user.press(Key::Enter);
    user.reads("static SessionRegistry.OPEN holds 300 Session");
    assert!(user.session().real.is_some());
    user.click("← Back to the run");
    user.misses("SessionRegistry");
    assert!(user.sees("Snapshot") && user.sees("Heap dump…"), "{}", user.screen());
}

#[test]
fn a_panic_in_listing_jvms_or_in_jcmd_is_explained_and_the_watch_goes_on() {
    let machine = Machine::new();
    let mut user = machine.window(None);
    user.click("Monitor");
    user.suffers(Task::ListJvms, |user| user.click("Watch a running JVM…"));
    let mut user = machine.watched();
    user.suffers(Task::Jcmd, |user| user.click("Perform GC"));
    user.click("Perform GC");
    user.reads("jcmd GC.run has finished");
}

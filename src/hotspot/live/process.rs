//! Finds JVMs through `/proc`. A process's own memory map names its JDK and its counters, in whatever container it
//! runs, so a stale or planted file in `/tmp` is never looked at.

use super::{Jvm, Missing, Watch, WatchError};
use std::fs;
use std::path::{Path, PathBuf};

/// A table of processes, laid out as Linux's `/proc`.
#[derive(Clone, Debug)]
pub struct Processes(PathBuf);

impl Processes {
    pub fn local() -> Self {
        Self::at("/proc")
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub fn jvms(&self) -> Vec<Jvm> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut pids: Vec<u32> = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        pids.sort_unstable();
        pids.into_iter().filter_map(|pid| self.jvm(pid).ok()).collect()
    }

    pub fn jvm(&self, pid: u32) -> Result<Jvm, WatchError> {
        if !self.0.join("self").exists() {
            return Err(WatchError::NoProcessTable);
        }
        let folder = self.0.join(pid.to_string());
        let began = start_of(&folder).ok_or(WatchError::NoProcess)?;
        let maps = text(&folder.join("maps"));
        let arguments = text(&folder.join("cmdline")).unwrap_or_default();
        let arguments: Vec<_> = arguments.split_terminator('\0').collect();
        let mapped = || maps.iter().flat_map(|maps| maps.lines()).filter_map(mapping);
        let library =
            mapped().map(|(_, path)| path.trim_end_matches(DELETED)).find(|path| path.ends_with("/libjvm.so"));
        let is_java = arguments.first().is_some_and(|program| program.rsplit('/').next() == Some("java"));
        if library.is_none() && !(maps.is_none() && is_java) {
            return Err(WatchError::NotAJvm);
        }
        // The file is named for the id that the process has in its own namespace.
        let inner = status(&folder, "NSpid:").pop().unwrap_or_else(|| pid.to_string());
        let counters = mapped().filter(|&(access, _)| access == "rw-s").find_map(|(_, path)| counters_at(path, &inner));
        let counters = counters.unwrap_or_else(|| {
            Err(match () {
                () if maps.is_none() => Missing::OtherUser,
                () if mapped().any(|(_, path)| path.contains("/libj9vm")) => Missing::OtherVm,
                () => switched_off(&arguments, &text(&folder.join("environ")).unwrap_or_default()),
            })
        });
        let mounts = |process: &Path| fs::read_link(process.join("ns/mnt")).ok();
        let own = self.0.join("self");
        let is_apart = mounts(&folder).is_some_and(|theirs| Some(theirs) != mounts(&own));
        let process = Process {
            counters: counters.map(|path| folder.join("root/tmp").join(path)),
            library: library.map(PathBuf::from),
            is_ours: Some(status(&folder, "Uid:")).is_some_and(|ids| !ids.is_empty() && ids == status(&own, "Uid:")),
            folder,
            began,
        };
        let in_container = is_apart || inner != pid.to_string();
        let mut jvm = Jvm { pid, main: main_of(&arguments), in_container, facts: Err(Missing::Unexplained), process };
        jvm.facts = Watch::start(&jvm).map(|watch| watch.facts().clone());
        if let Some(facts) = jvm.facts.as_ref().ok().filter(|facts| !facts.main.is_empty()) {
            jvm.main = facts.main.clone();
        }
        Ok(jvm)
    }
}

/// What the kernel says of a JVM.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Process {
    folder: PathBuf,
    /// Tells it from a later process with the same id.
    began: u64,
    pub counters: Result<PathBuf, Missing>,
    /// Its `libjvm.so`.
    pub library: Option<PathBuf>,
    /// It runs as the user who runs Tenure.
    pub is_ours: bool,
}

impl Process {
    pub fn is_running(&self) -> bool {
        start_of(&self.folder) == Some(self.began)
    }
}

const DELETED: &str = " (deleted)";

fn text(path: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}

/// `None` for a process that has ended, even if its parent has not noticed.
fn start_of(folder: &Path) -> Option<u64> {
    let stat = text(&folder.join("stat"))?;
    let mut fields = stat.rsplit_once(") ")?.1.split(' ');
    fields.next().filter(|state| !matches!(*state, "Z" | "X"))?;
    fields.nth(18)?.parse().ok()
}

fn status(folder: &Path, key: &str) -> Vec<String> {
    let status = text(&folder.join("status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(key));
    line.unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

/// `7f1c2e5f8000-7f1c2e600000 rw-s 00000000 08:01 1835 /tmp/hsperfdata_ann/4242`
fn mapping(line: &str) -> Option<(&str, &str)> {
    Some((line.split(' ').nth(1)?, &line[line.find('/')?..]))
}

/// The path below the process's `/tmp`, if it is that of its own counters. Monitoring tools map other JVMs' too.
fn counters_at(path: &str, inner_pid: &str) -> Option<Result<PathBuf, Missing>> {
    let mut parts = path.trim_end_matches(DELETED).rsplit('/');
    let (file, folder) = (parts.next()?, parts.next()?);
    let found = if path.ends_with(DELETED) { Err(Missing::Deleted) } else { Ok(Path::new(folder).join(file)) };
    (file == inner_pid && folder.starts_with("hsperfdata_")).then_some(found)
}

fn switched_off(arguments: &[&str], environment: &str) -> Missing {
    let variable = |name: &str| {
        let value = environment.split('\0').find_map(|entry| entry.strip_prefix(name)?.strip_prefix('='));
        value.unwrap_or_default().split_whitespace()
    };
    let first = variable("JAVA_TOOL_OPTIONS").chain(variable("JDK_JAVA_OPTIONS"));
    let options: Vec<_> = first.chain(arguments.iter().copied()).chain(variable("_JAVA_OPTIONS")).collect();
    let last = |flag| options.iter().rev().find_map(|option| option.strip_prefix("-XX:")?.strip_suffix(flag));
    match (last("UsePerfData"), last("PerfDisableSharedMem")) {
        (Some("-"), _) => Missing::PerfDataOff,
        (_, Some("+")) => Missing::SharedMemoryOff,
        _ => Missing::Unexplained,
    }
}

/// The first argument that is neither an option nor an option's value, or else the program.
fn main_of(arguments: &[&str]) -> String {
    let takes_value = |option: &str| {
        matches!(option, "-cp" | "-classpath" | "--class-path" | "-p" | "--module-path")
            || option.starts_with("--add-") && !option.contains('=')
    };
    let is_main = |&&[before, argument]: &&[&str; 2]| !argument.starts_with(['-', '@']) && !takes_value(before);
    let main = arguments.array_windows().find(is_main).map(|pair| &pair[1]).or(arguments.first());
    main.unwrap_or(&"").replace(char::is_control, " ")
}

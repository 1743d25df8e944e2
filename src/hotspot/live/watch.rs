//! Reads one JVM's counters again and again.

use super::process::Process;
use super::{Counters, Damage, Facts, LARGEST_FILE, Snapshot};
use crate::units::Time;
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

/// A process that runs Java.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jvm {
    /// As this machine knows it. Inside a container it has another.
    pub pid: u32,
    /// The main class, module or jar. It is known even where there are no counters.
    pub main: String,
    pub in_container: bool,
    /// Or why it cannot be watched.
    pub facts: Result<Facts, Missing>,
    pub(super) process: Process,
}

/// Why a JVM has no counters to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Missing {
    /// `-XX:-UsePerfData`
    PerfDataOff,
    /// `-XX:+PerfDisableSharedMem`
    SharedMemoryOff,
    OtherUser,
    /// OpenJ9.
    OtherVm,
    /// Something cleaned `/tmp`.
    Deleted,
    Starting,
    Damaged,
    /// Its `/tmp` is read-only or full, or a file of options turns them off.
    Unexplained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchError {
    /// This system has no `/proc`.
    NoProcessTable,
    NoProcess,
    NotAJvm,
    Missing(Missing),
    /// The process has ended. Whatever it counted before that has been given.
    Ended,
}

impl From<io::Error> for Missing {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied => Self::OtherUser,
            io::ErrorKind::NotFound => Self::Deleted,
            _ => Self::Damaged,
        }
    }
}

impl From<Damage> for Missing {
    fn from(damage: Damage) -> Self {
        if damage == Damage::Starting { Self::Starting } else { Self::Damaged }
    }
}

/// It keeps the file open, so it outlasts a cleaning of `/tmp`. It reads and never maps: a mapped file that shrinks
/// kills its reader.
#[derive(Debug)]
pub struct Watch {
    process: Process,
    file: File,
    facts: Facts,
    /// An instant and the uptime then, so that setting the clock does not bend the recording.
    opened: (Instant, Time),
    latest: Option<Snapshot>,
}

impl Watch {
    pub fn open(jvm: &Jvm) -> Result<Self, WatchError> {
        if !jvm.process.is_running() {
            return Err(WatchError::Ended);
        }
        Self::start(jvm).map_err(WatchError::Missing)
    }

    pub(super) fn start(jvm: &Jvm) -> Result<Self, Missing> {
        let mut file = open_plain(&jvm.process.counters.clone()?)?;
        let facts = Facts::read(jvm.pid, &Counters::parse(&contents(&mut file)?)?);
        // The JVM notes when it began only once it is up.
        let started = facts.started.filter(|started| started.unix_millis > 0).ok_or(Missing::Starting)?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let uptime = Time::from_secs_f64(now.as_secs_f64() - started.unix_millis as f64 / 1000.0);
        Ok(Self { process: jvm.process.clone(), file, facts, opened: (Instant::now(), uptime), latest: None })
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// It does not wait: the caller sets the pace.
    pub fn sample(&mut self) -> Result<Snapshot, WatchError> {
        let is_running = self.process.is_running();
        let snapshot = self.read();
        // The collections just before the end are often the ones that matter.
        let is_news = |now: &Snapshot| self.latest.as_ref().is_some_and(|latest| latest.works() != now.works());
        if !is_running && !snapshot.as_ref().is_ok_and(is_news) {
            return Err(WatchError::Ended);
        }
        Ok(self.latest.insert(snapshot.map_err(WatchError::Missing)?).clone())
    }

    fn read(&mut self) -> Result<Snapshot, Missing> {
        let uptime = self.opened.1 + Time::from_secs_f64(self.opened.0.elapsed().as_secs_f64());
        Ok(Snapshot::read(&Counters::parse(&contents(&mut self.file)?)?, self.facts.scheme, uptime))
    }
}

/// Its owner could have put a link or a pipe in its place.
fn open_plain(path: &Path) -> Result<File, Missing> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NOFOLLOW | libc::O_NONBLOCK);
    let file = options.read(true).open(path)?;
    if file.metadata()?.is_file() { Ok(file) } else { Err(Missing::Damaged) }
}

fn contents(file: &mut File) -> io::Result<Vec<u8>> {
    // Room for the usual file, so that one call reads it at nearly one instant.
    let mut bytes = Vec::with_capacity(64 << 10);
    file.rewind()?;
    file.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    Ok(bytes)
}

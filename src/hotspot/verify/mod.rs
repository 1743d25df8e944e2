//! Runs a program or a workload on an installed JDK, and reads its GC log.
//!
//! This is the one place where the person's code leaves the sandbox. [`Plan::run`] is for after they have said yes.

mod export;
mod flags;
mod installed;
mod plan;

pub use export::java_program;
pub use installed::Installed;
pub use plan::{Caution, Plan};

use super::log::{self, GcLog};
use super::tool;
use crate::simulation::Refusal;
use crate::units::{Bytes, Time};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, io};

const COMPILE_LIMIT: Duration = Duration::from_secs(120);
/// A JVM is stopped once its log is larger.
const LARGEST_LOG: Bytes = Bytes::mib(128);

#[derive(Clone, Debug)]
pub enum VerifyError {
    NoJdk,
    NotAJdk(PathBuf),
    NoCompiler(PathBuf),
    /// The flags ask for one of Tenure's teaching collectors or barriers.
    NotHotSpot,
    Refused(Refusal),
    /// In the system's words.
    System(String),
    /// These three hold what the tool printed.
    Unsuited(String),
    Compile(String),
    Start(String),
    Cancelled,
}

impl From<io::Error> for VerifyError {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl From<Refusal> for VerifyError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Completed,
    OutOfMemory,
    /// With an uncaught exception, a status of its own or a crash.
    Failed,
    /// It was stopped, for its time or for the size of its log.
    Limit,
}

#[derive(Clone, Debug)]
pub struct Played {
    pub ending: Ending,
    pub log: GcLog,
    pub log_text: String,
    /// The first megabyte of what it printed.
    pub output: String,
}

impl Plan {
    /// Blocks until the JVM has ended, and leaves no process and no file behind.
    pub fn run(&self, is_cancelled: &dyn Fn() -> bool) -> Result<Played, VerifyError> {
        let folder = tempfile::Builder::new().prefix("tenure-verify-").tempdir()?;
        self.compile(folder.path(), is_cancelled)?;

        let log_path = folder.path().join(plan::LOG);
        let must_stop = || is_cancelled() || log_path.metadata().is_ok_and(|log| log.len() > LARGEST_LOG.get());
        let (mut java, began) = (Command::new(&self.jdk.java), Instant::now());
        java.args(&self.arguments).current_dir(&folder);
        let ended = tool::run_unless(&mut java, Duration::from_nanos(self.time_limit.nanos()), &must_stop)?;
        let elapsed = Time::from_secs_f64(began.elapsed().as_secs_f64());
        if is_cancelled() {
            return Err(VerifyError::Cancelled);
        }
        let ending = match ended.succeeded {
            None => Ending::Limit,
            Some(true) => Ending::Completed,
            Some(false) if ended.text.contains("OutOfMemoryError") => Ending::OutOfMemory,
            Some(false) => Ending::Failed,
        };
        let has_refused = ["Could not create the Java Virtual Machine", "Error occurred during initialization of VM"];
        let has_started = ending == Ending::Completed || !has_refused.iter().any(|words| ended.text.contains(words));
        let log_text = read_log(&log_path).unwrap_or_default();
        let Some(mut log) = log::read_text(&log_text).ok().and_then(|mut runs| runs.pop()).filter(|_| has_started)
        else {
            return Err(VerifyError::Start(ended.text));
        };
        // A log may end with its last collection, and the run did not.
        let all = log.timeline.statistics(Time::ZERO..=Time::MAX);
        log.timeline.end = log.timeline.end.max(elapsed - all.total_pause - all.stalled);
        log.timeline.requests = self.inputs.source.workload().and_then(|work| work.requests_until(log.timeline.end));
        (log.jdk, log.has_times) = (Some(self.jdk.version), true);
        Ok(Played { ending, log, log_text, output: ended.text })
    }

    /// In a JVM of its own, so that the log holds none of the compiler's garbage.
    fn compile(&self, folder: &Path, is_cancelled: &dyn Fn() -> bool) -> Result<(), VerifyError> {
        fs::create_dir(folder.join(plan::CLASSES))?;
        self.files.iter().try_for_each(|(name, code)| fs::write(folder.join(name), code))?;
        let mut javac = Command::new(&self.jdk.javac);
        javac.args(["-proc:none", "-nowarn", "-encoding", "UTF-8", "-cp", plan::CLASSES, "-d", plan::CLASSES]);
        javac.args(self.files.iter().map(|file| &file.0)).current_dir(folder).env_remove("JDK_JAVAC_OPTIONS");
        match tool::run_unless(&mut javac, COMPILE_LIMIT, is_cancelled)? {
            _ if is_cancelled() => Err(VerifyError::Cancelled),
            ended if ended.succeeded == Some(true) => Ok(()),
            ended => Err(VerifyError::Compile(ended.text)),
        }
    }
}

fn read_log(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    // Opening a pipe would wait for its writer.
    if path.metadata()?.is_file() {
        io::Read::read_to_end(&mut io::Read::take(fs::File::open(path)?, LARGEST_LOG.get()), &mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

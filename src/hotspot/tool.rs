//! Runs a program of a JDK: with arguments and never a shell, and for a limited time.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// What it prints beyond this is dropped.
const LONGEST_OUTPUT: u64 = 1 << 20;
const POLL: Duration = Duration::from_millis(10);
/// For its last words to arrive. A child of its own may hold the pipe open for ever.
const GRACE: Duration = Duration::from_secs(5);
/// They are meant for the person's applications: an agent or a port in them would break a tool.
const OPTION_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub succeeded: bool,
    /// Standard output and standard error, as they came.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToolError {
    /// In the system's words.
    Launch(String),
    /// It was stopped after this long.
    TimedOut(Duration),
}

impl From<io::Error> for ToolError {
    fn from(error: io::Error) -> Self {
        Self::Launch(error.to_string())
    }
}

/// An [`Output`] that may have been cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ended {
    /// `None` if it was stopped.
    pub succeeded: Option<bool>,
    pub text: String,
}

pub fn program(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// JDK 8 keeps its runtime in a folder of its own.
pub fn home_of_runtime(runtime: &Path) -> &Path {
    runtime.parent().filter(|_| runtime.ends_with("jre")).unwrap_or(runtime)
}

pub fn run(command: &mut Command, limit: Duration) -> Result<Output, ToolError> {
    let Ended { succeeded, text } = run_unless(command, limit, &|| false)?;
    Ok(Output { succeeded: succeeded.ok_or(ToolError::TimedOut(limit))?, text })
}

/// Until it ends, the limit passes or it `must_stop`. Whatever it has started is then killed too.
pub fn run_unless(command: &mut Command, limit: Duration, must_stop: &dyn Fn() -> bool) -> io::Result<Ended> {
    #[cfg(unix)]
    confine(command);
    let (mut reader, writer) = io::pipe()?;
    for variable in OPTION_VARIABLES {
        command.env_remove(variable);
    }
    let mut child = command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The pipe ends only once this side has let go of it too.
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let (sender, printed) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let read = reader.by_ref().take(LONGEST_OUTPUT).read_to_end(&mut bytes);
        read.and_then(|_| io::copy(&mut reader, &mut io::sink())).ok();
        sender.send(bytes).ok();
    });
    let began = Instant::now();
    let status = loop {
        match child.try_wait() {
            Ok(None) if began.elapsed() < limit && !must_stop() => thread::sleep(POLL),
            status => break status,
        }
    };
    kill_all(&mut child);
    child.wait()?;
    let text = String::from_utf8_lossy(&printed.recv_timeout(GRACE).unwrap_or_default()).into_owned();
    Ok(Ended { succeeded: status?.map(|status| status.success()), text })
}

/// Gives it a process group of its own. On Linux it also dies with this process, however that ends.
#[cfg(unix)]
fn confine(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    command.process_group(0);
    #[cfg(target_os = "linux")]
    // SAFETY: between fork and exec, the closure makes one system call and touches no memory.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        })
    };
}

fn kill_all(child: &mut Child) {
    #[cfg(unix)]
    // SAFETY: it takes no pointer. The group is the child's own, and its id is not given out while it has a member.
    unsafe {
        libc::killpg(child.id() as libc::pid_t, libc::SIGKILL)
    };
    // It has usually ended already.
    _ = child.kill();
}

/// Whether `program` and its folder belong to root or to the owner of `trusted`, and are not open to everyone.
#[cfg(unix)]
pub fn is_as_safe_as(program: &Path, trusted: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let owner = trusted.metadata().map_or(0, |trusted| trusted.uid());
    let is_safe =
        |path: &Path| path.metadata().is_ok_and(|it| [0, owner].contains(&it.uid()) && it.mode() & 0o002 == 0);
    program.ancestors().take(2).all(is_safe)
}

#[cfg(not(unix))]
pub fn is_as_safe_as(_program: &Path, _trusted: &Path) -> bool {
    false
}

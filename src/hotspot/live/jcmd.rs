//! Asks a JVM for a collection or a heap dump, through the `jcmd` of its own JDK.

use super::Jvm;
use crate::hotspot::tool::{self, ToolError};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JcmdError {
    Ended,
    /// Its JDK is a program of that user's choosing, which must not run with this one's rights.
    OtherUser,
    /// Likewise, a container's programs must not run outside it.
    InContainer,
    /// The runtime in this folder has no `jcmd`.
    NotInstalled(PathBuf),
    /// Someone other than the JDK's owner could have written it.
    Untrusted(PathBuf),
    /// `jcmd` cannot be given a path with quotes or control characters, or one that is not Unicode.
    BadPath(PathBuf),
    /// A heap dump never replaces a file.
    Exists(PathBuf),
    Tool(ToolError),
    /// In `jcmd`'s own words.
    Refused(String),
}

/// Its calls block until the JVM has answered, or the limit has passed.
#[derive(Clone, Debug)]
pub struct Jcmd {
    program: PathBuf,
    jvm: Jvm,
}

impl Jcmd {
    pub const GC_LIMIT: Duration = Duration::from_secs(120);
    pub const DUMP_LIMIT: Duration = Duration::from_secs(1800);

    /// Finds it and runs nothing. The JDK is the one that the kernel says the process has loaded. The counters name one
    /// too, but anyone can write a file in `/tmp`.
    pub fn of(jvm: &Jvm) -> Result<Self, JcmdError> {
        let library = jvm.process.library.as_ref().filter(|_| jvm.process.is_ours).ok_or(JcmdError::OtherUser)?;
        if jvm.in_container {
            return Err(JcmdError::InContainer);
        }
        // `lib/server/libjvm.so`, or JDK 8's `jre/lib/amd64/server/libjvm.so`.
        let runtime = library.ancestors().take(4).find(|folder| folder.ends_with("lib")).and_then(Path::parent);
        let runtime = runtime.ok_or_else(|| JcmdError::NotInstalled(library.clone()))?;
        let home = tool::home_of_runtime(runtime);
        let program = tool::program(home, "jcmd");
        if !program.is_file() {
            return Err(JcmdError::NotInstalled(home.to_owned()));
        }
        if !tool::is_as_safe_as(&program, library) {
            return Err(JcmdError::Untrusted(program));
        }
        Ok(Self { program, jvm: jvm.clone() })
    }

    pub fn perform_gc(&self) -> Result<(), JcmdError> {
        let answer = self.ask(&["GC.run"], Self::GC_LIMIT)?;
        if matches!(answer.as_str(), "" | "Command executed successfully") {
            Ok(())
        } else {
            Err(JcmdError::Refused(answer))
        }
    }

    /// Of the live objects, so a full collection comes first. The JVM writes the file itself.
    pub fn dump_heap(&self, path: &Path) -> Result<(), JcmdError> {
        // The JVM has a working folder of its own, and splits what it is sent at spaces.
        let absolute = std::path::absolute(path).ok();
        let name = absolute.as_deref().and_then(Path::to_str);
        let name = name.filter(|name| !name.contains(|c: char| c == '"' || c == '\\' || c.is_control()));
        let name = name.ok_or_else(|| JcmdError::BadPath(path.to_owned()))?;
        if path.symlink_metadata().is_ok() {
            return Err(JcmdError::Exists(path.to_owned()));
        }
        let answer = self.ask(&["GC.heap_dump", &format!("\"{name}\"")], Self::DUMP_LIMIT)?;
        // It reports success to the system even where the dump failed.
        if answer.contains("Heap dump file created") { Ok(()) } else { Err(JcmdError::Refused(answer)) }
    }

    fn ask(&self, command: &[&str], limit: Duration) -> Result<String, JcmdError> {
        // Attaching sends SIGQUIT, which would kill another program that has got the id since.
        if !self.jvm.process.is_running() {
            return Err(JcmdError::Ended);
        }
        let pid = self.jvm.pid.to_string();
        let output = tool::run(Command::new(&self.program).arg(&pid).args(command), limit).map_err(JcmdError::Tool)?;
        let is_told = |line: &&str| line.strip_suffix(':') != Some(&pid) && !line.starts_with("\tat ");
        let answer = output.text.lines().filter(is_told).collect::<Vec<_>>().join(" ");
        let answer = answer.replace(char::is_control, " ").trim().to_owned();
        if output.succeeded { Ok(answer) } else { Err(JcmdError::Refused(answer)) }
    }
}

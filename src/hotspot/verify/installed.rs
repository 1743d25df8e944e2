//! Finds a JDK on this computer. A session never names one.

use super::VerifyError;
use crate::hotspot::tool::{self, program};
use crate::jvm::Jdk;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const VERSION_LIMIT: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Installed {
    pub java: PathBuf,
    pub javac: PathBuf,
    pub version: u32,
    /// The nearest one that is modelled.
    pub release: Jdk,
}

/// Of a JDK's folder or its `java`, which may be a link such as `/usr/bin/java`.
fn home_of(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return std::path::absolute(path).ok();
    }
    let is_java = |path: &PathBuf| path.is_file() && path.file_stem().is_some_and(|name| name == "java");
    let java = path.canonicalize().ok().filter(is_java).or(std::path::absolute(path).ok().filter(is_java))?;
    Some(tool::home_of_runtime(java.parent()?.parent()?).to_owned())
}

fn usual_path() -> Option<PathBuf> {
    let named = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    // A relative entry would find a `java` that came with the session's folder.
    let folders = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .filter(|folder| folder.is_absolute())
        .collect::<Vec<_>>();
    named.or_else(|| folders.iter().map(|folder| folder.join(format!("java{EXE_SUFFIX}"))).find(|java| java.is_file()))
}

/// From `openjdk version "21.0.4"` or `java version "1.8.0_412"`.
fn version_in(answer: &str) -> Option<u32> {
    Jdk::number_in(answer.split_once(" version \"")?.1)
}

impl Installed {
    /// The `chosen` one, or that of `JAVA_HOME`, or the first on `PATH`. It is asked for its version, and no more.
    pub fn find(chosen: Option<&Path>, is_cancelled: &dyn Fn() -> bool) -> Result<Self, VerifyError> {
        let path = chosen.map(Path::to_owned).or_else(usual_path).ok_or(VerifyError::NoJdk)?;
        let home = home_of(&path).filter(|home| program(home, "java").is_file()).ok_or(VerifyError::NotAJdk(path))?;
        let (java, javac) = (program(&home, "java"), program(&home, "javac"));
        if !javac.is_file() {
            return Err(VerifyError::NoCompiler(home));
        }
        let folder = tempfile::tempdir()?;
        let answer =
            tool::run_unless(Command::new(&java).arg("-version").current_dir(&folder), VERSION_LIMIT, is_cancelled)?;
        let version = version_in(&answer.text).filter(|_| !answer.text.contains("OpenJ9"));
        let (version, release) =
            version.zip(version.and_then(Jdk::nearest)).ok_or(VerifyError::Unsuited(answer.text))?;
        Ok(Self { java, javac, version, release })
    }
}

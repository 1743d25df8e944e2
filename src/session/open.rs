//! Makes a session from any kind of file that Tenure reads.

use super::{Session, SessionError, file, format};
use crate::hotspot::log::{self, GcLog, Progress};
use crate::simulation::{Inputs, Source};
use encoding_rs::Encoding;
use std::ops::ControlFlow;
use std::path::Path;
use strum::VariantNames;

/// Each is named after the extension of its files.
#[derive(Clone, Copy, PartialEq, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Kind {
    Ron,
    Java,
}

pub const EXTENSIONS: &[&str] = Kind::VARIANTS;

fn kind(path: &Path) -> Option<Kind> {
    path.extension()?.to_str()?.parse().ok()
}

/// Whether it is named as a program, a workload or a session is.
pub fn is_source_name(path: &Path) -> bool {
    kind(path).is_some()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub session: Session,
    /// Otherwise the file is only the session's source, and must not be saved over.
    pub is_session_file: bool,
}

pub fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Opened, SessionError> {
    // That the file is missing says more than that its name is odd.
    if path.metadata().map_err(SessionError::Read)?.is_dir() {
        return Err(SessionError::NotAFile);
    }
    let (kind, text) = (kind(path).ok_or(SessionError::UnknownKind)?, file::read(path, encoding)?);
    let source = match kind {
        Kind::Ron if format::is_workload(&text) => Source::Workload(format::workload_from_ron(&text)?),
        Kind::Ron => return Ok(Opened { session: Session::from_ron(&text)?, is_session_file: true }),
        Kind::Java => Source::Java { code: text, method: None },
    };
    Ok(Opened { session: Session::new(Inputs::new(source)), is_session_file: false })
}

/// The JVM runs of a log, of a folder with a rotated set, or of a session that holds a log or a recording.
pub fn real_runs(
    path: &Path,
    progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Vec<GcLog>, SessionError> {
    match open(path, None) {
        Ok(opened) => Ok(opened.session.real.ok_or(SessionError::NothingReal)?.runs.clone()),
        Err(SessionError::UnknownKind | SessionError::NotAFile) if path.is_file() || path.is_dir() => {
            Ok(log::read(&[path], progress)?)
        }
        Err(SessionError::UnknownKind) => Err(SessionError::NotAFile),
        Err(error) => Err(error),
    }
}

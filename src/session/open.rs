//! Makes a session from any kind of file that Tenure reads.

use super::{Session, SessionError, file};
use crate::simulation::{Inputs, Source};
use encoding_rs::Encoding;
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
    let kind = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
    let session = match kind.ok_or(SessionError::UnknownKind)? {
        Kind::Ron => Session::from_ron(&file::read(path, encoding)?)?,
        Kind::Java => Session::new(Inputs::new(Source::Java { code: file::read(path, encoding)?, method: None })),
    };
    Ok(Opened { session, is_session_file: kind == Some(Kind::Ron) })
}

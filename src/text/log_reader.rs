//! Why a GC log could not be read.

use super::{Explanation, Text, key};
use crate::hotspot::log::{LONGEST_GAP, LogError, MOST_EVENTS};
use crate::tr;
use std::path::Path;

impl Text {
    pub fn log_error(self, error: &LogError) -> Explanation {
        let name = |path: &Path| match path.to_str() {
            Some("" | "-") => tr!(self, "gclog-input"),
            _ => path.display().to_string(),
        };
        let (cause, fix) = match error {
            LogError::Read { path, error } => (
                tr!(self, "gclog-unreadable", name = name(path), cause = self.io_error(error)),
                Some(self.read_fix(error, "gclog-unreadable-fix")),
            ),
            LogError::NotALog { path, found } => (
                tr!(self, "gclog-foreign", name = name(path), found = key(found)),
                Some(tr!(self, "gclog-foreign-fix", found = key(found))),
            ),
            LogError::TooLong => {
                (tr!(self, "gclog-too-long", most = MOST_EVENTS), Some(tr!(self, "gclog-too-long-fix")))
            }
            LogError::Barren => (tr!(self, "log-barren", most = LONGEST_GAP), Some(tr!(self, "log-barren-fix"))),
            LogError::Cancelled => (tr!(self, "gclog-cancelled"), None),
        };
        Explanation { cause, fix }
    }
}

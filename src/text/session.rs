//! Sentences about session files, and the words of the samples.

use super::{Explanation, Text};
use crate::hotspot::Shrank;
use crate::session::{EXTENSIONS, Flaw, LARGEST_FILE, LARGEST_LOG, SessionError, VERSION};
use crate::tr;
use std::io::{self, ErrorKind};

/// How alike two names must be for one to be offered in place of the other.
const ALIKE: f64 = 0.8;

fn has_shrunk(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<Shrank>())
}

impl Text {
    pub fn sample_title(self, id: &str) -> String {
        tr!(self, &format!("sample-{id}"))
    }

    pub fn sample_notes(self, id: &str) -> String {
        tr!(self, &format!("sample-{id}-notes"))
    }

    pub fn session_error(self, error: &SessionError) -> Explanation {
        let (cause, fix) = match error {
            SessionError::Read(error) => return self.read_error(error),
            SessionError::Write(error) => {
                (tr!(self, "session-write", cause = self.io_error(error)), tr!(self, "session-write-fix"))
            }
            SessionError::NotAFile => (tr!(self, "session-not-a-file"), tr!(self, "session-not-a-file-fix")),
            SessionError::TooLarge => {
                (tr!(self, "session-too-large", most = LARGEST_FILE), tr!(self, "session-too-large-fix"))
            }
            SessionError::Dump(error) => return self.dump_error(error),
            SessionError::Log(error) => return self.log_error(error),
            SessionError::NothingReal => (tr!(self, "watch-nothing-real"), tr!(self, "watch-nothing-real-fix")),
            SessionError::LogTooLarge => {
                (tr!(self, "log-too-large", most = LARGEST_LOG), tr!(self, "log-too-large-fix"))
            }
            SessionError::LogDoesNotFit => {
                (tr!(self, "log-does-not-fit", most = LARGEST_FILE), tr!(self, "log-does-not-fit-fix"))
            }
            SessionError::UnknownKind => {
                let known: Vec<_> = EXTENSIONS.iter().map(|extension| format!(".{extension}")).collect();
                (tr!(self, "session-unknown-kind"), tr!(self, "session-unknown-kind-fix", known = known.join(", ")))
            }
            SessionError::Encoding { name, line } => {
                (tr!(self, "session-encoding", name = *name, line = *line), tr!(self, "session-encoding-fix"))
            }
            SessionError::Newer { version, place } => (
                tr!(self, "session-newer", line = place.line, version = *version, known = VERSION),
                tr!(self, "session-newer-fix"),
            ),
            SessionError::Broken { flaw, place } => (
                tr!(self, "session-broken", line = place.line, column = place.column, flaw = self.flaw(flaw)),
                self.flaw_fix(flaw),
            ),
            SessionError::Unplayable { flaw, place } => {
                let Explanation { cause, fix } = self.workload_flaw(flaw);
                let flaw = cause.trim_end_matches(['.', '。']);
                let cause = tr!(self, "session-broken", line = place.line, column = place.column, flaw = flaw);
                return Explanation { cause, fix };
            }
            SessionError::Protected(cause) => (
                tr!(self, "session-protected", cause = self.session_error(cause).cause),
                tr!(self, "session-protected-fix"),
            ),
        };
        Explanation::new(cause, fix)
    }

    pub(super) fn read_error(self, error: &io::Error) -> Explanation {
        Explanation::new(
            tr!(self, "session-read", cause = self.io_error(error)),
            self.read_fix(error, "session-read-fix"),
        )
    }

    /// The message `usual`, unless the file is not at fault.
    pub(super) fn read_fix(self, error: &io::Error, usual: &str) -> String {
        tr!(self, if has_shrunk(error) { "file-shrank-fix" } else { usual })
    }

    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => tr!(self, "session-not-found"),
            ErrorKind::PermissionDenied => tr!(self, "session-denied"),
            ErrorKind::ReadOnlyFilesystem => tr!(self, "file-read-only-disk"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(self, "session-disk-full"),
            ErrorKind::FileTooLarge => tr!(self, "file-over-size-limit"),
            ErrorKind::AlreadyExists => tr!(self, "file-exists"),
            _ if has_shrunk(error) => tr!(self, "file-shrank"),
            _ => error.to_string(),
        }
    }

    fn flaw(self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::EndsEarly => tr!(self, "session-ends-early"),
            Flaw::TooDeep => tr!(self, "session-too-deep"),
            Flaw::NotASession => tr!(self, "session-not-a-session"),
            Flaw::Expected(sign) => tr!(self, "session-expected", sign = *sign),
            Flaw::NeedsQuotes => tr!(self, "session-needs-quotes"),
            Flaw::UnclosedString => tr!(self, "session-unclosed-string"),
            Flaw::MissingField(name) => tr!(self, "session-missing-field", name = *name),
            Flaw::DuplicateField(name) => tr!(self, "session-duplicate-field", name = *name),
            Flaw::UnknownName { found, .. } => tr!(self, "session-unknown-name", name = found),
            Flaw::Other(words) => words.clone(),
        }
    }

    fn flaw_fix(self, flaw: &Flaw) -> String {
        let Flaw::UnknownName { found, known } = flaw else { return tr!(self, "session-broken-fix") };
        let scored = known.iter().map(|name| (strsim::jaro_winkler(name, found), *name));
        match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((likeness, name)) if likeness >= ALIKE => tr!(self, "session-nearest-name", name = name),
            _ => tr!(self, "session-known-names", names = known.join(", ")),
        }
    }
}

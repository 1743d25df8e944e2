//! Why a Java source is refused.

use super::{Explanation, Text};
use crate::java::{CompileError, ErrorKind};
use crate::tr;

impl Text {
    /// The place is left to the caller, who can point at it.
    pub fn compile_error(self, error: &CompileError) -> Explanation {
        let with_fix = |cause, fix: &str| Explanation::new(cause, tr!(self, fix));
        let plain = |cause| Explanation { cause, fix: None };
        let with_choice = |cause, candidates: &[String]| Explanation {
            cause,
            fix: (!candidates.is_empty()).then(|| tr!(self, "java-choose-fix", candidates = candidates.join(", "))),
        };
        match &error.kind {
            ErrorKind::Unexpected { found } => {
                with_fix(tr!(self, "java-unexpected", found = found), "java-unexpected-fix")
            }
            ErrorKind::Missing { expected } => plain(tr!(self, "java-missing", expected = expected)),
            ErrorKind::FullWidth { found, ascii } => Explanation {
                cause: tr!(self, "java-full-width", found = found.to_string()),
                fix: Some(tr!(self, "java-full-width-fix", ascii = ascii.to_string())),
            },
            ErrorKind::Unsupported(feature) => {
                with_fix(tr!(self, &format!("java-unsupported-{}", <&str>::from(feature))), "java-unsupported-fix")
            }
            ErrorKind::Exceeds(limit) => {
                let id = format!("java-limit-{}", <&str>::from(limit));
                with_fix(tr!(self, &id, most = limit.most()), "java-limit-fix")
            }
            ErrorKind::Misuse(misuse) => plain(tr!(self, &format!("java-{}", <&str>::from(misuse)))),
            ErrorKind::NoMemory => with_fix(tr!(self, "java-no-memory"), "java-no-memory-fix"),
            ErrorKind::NothingToRun => with_fix(tr!(self, "java-nothing-to-run"), "java-nothing-to-run-fix"),
            ErrorKind::ChooseMethod { candidates } => with_choice(tr!(self, "java-no-main"), candidates),
            ErrorKind::NoSuchEntry { name, candidates } => {
                with_choice(tr!(self, "java-no-such-entry", name = name), candidates)
            }
            ErrorKind::UnknownType { name } => {
                with_fix(tr!(self, "java-unknown-type", name = name), "java-unknown-type-fix")
            }
            ErrorKind::UnknownName { name } => {
                with_fix(tr!(self, "java-unknown-name", name = name), "java-unknown-name-fix")
            }
            ErrorKind::UnknownMember { owner, name, is_library } => {
                let fix = if *is_library { "java-unknown-library-member-fix" } else { "java-unknown-name-fix" };
                with_fix(tr!(self, "java-unknown-member", owner = owner, name = name), fix)
            }
            ErrorKind::NoOverload { name, arguments } => {
                plain(tr!(self, "java-no-overload", name = name, arguments = arguments))
            }
            ErrorKind::Mismatch { expected, found } => {
                plain(tr!(self, "java-mismatch", expected = expected, found = found))
            }
            ErrorKind::BadOperands { operator, operands } => {
                plain(tr!(self, "java-bad-operands", operator = operator, operands = operands))
            }
            ErrorKind::NeedsInstance { name } => {
                with_fix(tr!(self, "java-needs-instance", name = name), "java-needs-instance-fix")
            }
            ErrorKind::Duplicate { name } => with_fix(tr!(self, "java-duplicate", name = name), "java-duplicate-fix"),
            ErrorKind::Unassigned { name } => {
                with_fix(tr!(self, "java-unassigned", name = name), "java-unassigned-fix")
            }
            ErrorKind::NotImplemented { class, method } => {
                plain(tr!(self, "java-not-implemented", class = class, method = method))
            }
        }
    }
}

//! What is said about a running JVM: why it cannot be watched, and how far its counters go.

use super::{Explanation, Text, key};
use crate::hotspot::live::{Caveat, JcmdError, Missing, WatchError};
use crate::hotspot::tool::ToolError;
use crate::timeline::SampledReason;
use crate::tr;
use crate::units::Time;

impl Text {
    pub fn missing_counters(self, missing: Missing) -> Explanation {
        let id = format!("live-missing-{}", key(missing));
        Explanation::new(tr!(self, &id), tr!(self, &format!("{id}-fix")))
    }

    pub fn watch_error(self, pid: u32, error: WatchError) -> Explanation {
        let pid = pid.to_string();
        let (cause, fix) = match error {
            WatchError::NoProcessTable => (tr!(self, "live-no-process-table"), Some(tr!(self, "live-use-log"))),
            WatchError::NoProcess => (tr!(self, "live-no-process", pid = pid), Some(tr!(self, "live-list-them"))),
            WatchError::NotAJvm => (tr!(self, "live-not-a-jvm", pid = pid), Some(tr!(self, "live-list-them"))),
            WatchError::Ended => (tr!(self, "live-ended", pid = pid), None),
            WatchError::Missing(missing) => {
                let Explanation { cause, fix } = self.missing_counters(missing);
                (tr!(self, "live-cannot-watch", pid = pid, cause = cause), fix)
            }
        };
        Explanation { cause, fix }
    }

    pub fn caveat(self, caveat: Caveat) -> String {
        tr!(self, &format!("live-caveat-{}", key(caveat)))
    }

    pub fn jcmd_error(self, error: &JcmdError) -> Explanation {
        let (name, detail) = match error {
            JcmdError::Ended => ("ended", String::new()),
            JcmdError::OtherUser => ("other-user", String::new()),
            JcmdError::InContainer => ("in-container", String::new()),
            JcmdError::NotInstalled(path) => ("not-installed", path.display().to_string()),
            JcmdError::Untrusted(path) => ("untrusted", path.display().to_string()),
            JcmdError::BadPath(path) => ("bad-path", path.display().to_string()),
            JcmdError::Exists(path) => ("exists", path.display().to_string()),
            JcmdError::Tool(ToolError::Launch(cause)) => ("launch", cause.clone()),
            JcmdError::Tool(ToolError::TimedOut(limit)) => ("timed-out", Time::from_secs(limit.as_secs()).to_string()),
            JcmdError::Refused(answer) => ("refused", answer.clone()),
        };
        let (id, fix) = (format!("live-jcmd-{name}"), format!("live-jcmd-{name}-fix"));
        Explanation { cause: tr!(self, &id, detail = detail), fix: self.has(&fix).then(|| tr!(self, &fix)) }
    }

    pub(super) fn sampled_reason(self, reason: SampledReason) -> String {
        match reason {
            SampledReason::Alone => tr!(self, "live-why-alone"),
            SampledReason::Latest { count, total } => tr!(self, "live-why-latest", count = count, total = total),
            SampledReason::Averaged { count, total } => tr!(self, "live-why-averaged", count = count, total = total),
            SampledReason::LevelsInferred => tr!(self, "live-why-levels"),
            SampledReason::Safepoint => tr!(self, "live-why-safepoint"),
            SampledReason::CycleOrFull => tr!(self, "live-why-cycle-or-full"),
        }
    }
}

//! Collections that are asked for, and not forced by a full heap.

use crate::timeline::{Caller, Cause, Reason};
use crate::units::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// `System.gc()`.
    Explicit(Caller),
    /// A concurrent collector may just start a cycle, since Metaspace can grow meanwhile.
    Metaspace { threshold: Bytes },
    /// Metaspace is at its limit, so the world must stop and soft references must go.
    MetaspaceLastDitch { max: Bytes, cause: Cause },
}

impl Request {
    pub fn cause(self) -> Cause {
        match self {
            Self::Explicit(_) => Cause::SystemGc,
            Self::Metaspace { .. } => Cause::MetadataThreshold,
            Self::MetaspaceLastDitch { cause, .. } => cause,
        }
    }

    pub fn reason(self) -> Reason {
        match self {
            Self::Explicit(caller) => Reason::Requested(caller),
            Self::Metaspace { threshold } => Reason::MetaspaceAtThreshold { threshold },
            Self::MetaspaceLastDitch { max, .. } => Reason::MetaspaceAtLimit { max },
        }
    }

    pub fn is_last_ditch(self) -> bool {
        matches!(self, Self::MetaspaceLastDitch { .. })
    }
}

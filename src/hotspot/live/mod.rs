//! Watches a running JVM through the counters that it keeps in its hsperfdata file. Nothing is loaded into it.
//!
//! [`list`] or [`find`] a [`Jvm`], open a [`Watch`] on it, and push its [`Snapshot`]s into a [`Recording`]. Whatever
//! touches the process blocks, so the window calls it from a worker.

mod counters;
mod facts;
mod jcmd;
mod packing;
mod placing;
mod process;
mod recording;
mod snapshot;
mod watch;

pub use counters::{Counters, Damage, LARGEST_FILE};
pub use facts::{Caveat, Facts, Scheme};
pub use jcmd::{Jcmd, JcmdError};
pub use placing::MOST_BETWEEN_SAMPLES;
pub use process::Processes;
pub use recording::{MOST_PAUSES, MOST_SNAPSHOTS, Recording};
pub use snapshot::{Snapshot, Work};
pub use watch::{Jvm, Missing, Watch, WatchError};

/// The JVMs on this machine and in its containers, by process id, including those that cannot be watched.
pub fn list() -> Vec<Jvm> {
    Processes::local().jvms()
}

pub fn find(pid: u32) -> Result<Jvm, WatchError> {
    Processes::local().jvm(pid)
}

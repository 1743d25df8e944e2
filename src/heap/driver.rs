//! What a program or a workload tells the JVM that runs it.

use super::Pool;
use crate::timeline::Caller;
use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Completed,
    OutOfMemory { message: String },
    Exception { description: String },
    Deadlock,
    LostObject(Box<crate::timeline::LostObject>),
}

/// Why it has stopped running.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The time is up, and a statement is next.
    Statement,
    /// The time is up between two events.
    Asleep,
    /// An object needs room. The allocation is tried again, unless it is failed.
    Allocate(Bytes),
    /// The same for memory outside the heap.
    Reserve(Pool, Bytes),
    Collect(Caller),
    /// It wants fresh figures of the heap.
    Measure,
    Ended(Ending),
}

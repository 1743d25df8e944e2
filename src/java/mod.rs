//! Runs Java from its source: parsing, checking, a register machine, and the class library in `assets/java`.
//!
//! An [`Execution`] allocates in a heap but knows no collector. It stops and says so when it needs one.

mod arithmetic;
mod compile;
mod error;
mod highlight;
mod library;
mod native;
mod op;
mod program;
mod run;
mod syntax;

pub use compile::{Standalone, entry_points, standalone};
pub use error::{CompileError, ErrorKind, Feature, Limit, Misuse};
pub use highlight::{Token, highlight};
pub use program::Program;
pub use run::{Activity, Execution, Host, StackFrame, ThreadStack};

//! What real JVMs record of themselves.

pub mod hprof;
pub mod live;
pub mod log;
pub mod tail;
pub mod tool;
pub mod verify;
pub mod writer;

mod lines;
mod unshrunk;

pub use lines::Lines;
pub use unshrunk::{Shrank, Unshrunk};

//! What real JVMs record of themselves.

pub mod hprof;
pub mod live;
pub mod log;
pub mod tail;
pub mod tool;
pub mod verify;
pub mod writer;

mod lines;

pub use lines::Lines;

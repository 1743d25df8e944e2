//! What real JVMs record of themselves.

pub mod live;
pub mod hprof;
pub mod log;
pub mod tail;
pub mod tool;
pub mod writer;

mod lines;

pub use lines::Lines;

//! What real JVMs record of themselves.

pub mod log;
pub mod tail;
pub mod writer;

mod lines;

pub use lines::Lines;

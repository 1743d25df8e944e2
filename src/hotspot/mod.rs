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

/// How a gzipped file begins.
const GZIP: [u8; 2] = [0x1f, 0x8b];

//! What real JVMs record of themselves.

pub mod log;

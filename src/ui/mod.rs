//! The window.

pub mod graph;
pub mod palette;
pub mod plots;

mod legend;

//! The window.

pub mod palette;
pub mod plots;

mod legend;

//! Lessons, whose answers come from the model, and drills with a hidden fault.

pub mod drill;

mod claim;
mod lesson;
mod marking;

pub use claim::{Bound, Claim, Ending, Found, Observed};
pub use lesson::{Change, Choice, Lesson, Moment, Question, Sight, Start, Step, Words};
pub use marking::{Cue, Marked};

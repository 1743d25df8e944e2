//! The objects, references and roots of a heap at one instant.

mod account;
mod analysis;
mod batch;
mod census;
mod objects;
mod outline;

pub use account::{Account, Hop, Standing};
pub use analysis::Analysis;
pub use census::{Census, SiteCensus, Tally};
pub use objects::{Class, ClassId, Colour, Edge, Field, Node, NodeId, ObjectGraph, Root, RootKind, Serial, Strength};
pub use outline::{Contents, Folds, Item, Key, Link, Outline, Slot, Subject};

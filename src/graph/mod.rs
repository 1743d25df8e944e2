//! The objects, references and roots of a heap at one instant.

mod account;
mod analysis;
mod batch;
mod branches;
mod census;
mod dominators;
mod histogram;
mod insides;
mod objects;
mod outline;
mod progress;
mod semidominators;
mod sharer;
mod sizes;
mod snapshot;
mod suspects;
mod thread_locals;
mod trail;
mod values;

pub use account::{Account, Hop, Standing};
pub use analysis::Analysis;
pub use branches::{Branch, Row};
pub use census::{Census, SiteCensus, Tally};
pub use dominators::{Dominators, Place};
pub use histogram::{ClassTally, Growth, Histogram};
pub use objects::{
    Class, ClassId, Colour, Columns, Edge, Field, Node, NodeId, ObjectGraph, Root, RootKind, Serial, Strength,
};
pub use outline::{Contents, Folds, Item, Key, Link, Outline, Slot, Subject};
pub use progress::{Cancelled, Progress, Stage};
pub use sizes::Sizes;
pub use snapshot::{Referrers, Snapshot, Totals};
pub use suspects::{Grip, Suspect};
pub use trail::{Step, Trail};
pub use values::{FieldValue, Frame, Inspection, ThreadTrace, Values};

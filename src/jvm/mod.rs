//! The JVM as its flags and its release define it.
//!
//! A [`CommandLine`] is text. [`resolve`] reads it as one JDK would, applies that JDK's ergonomics, and gives the
//! [`Settings`] that a collector starts from, or the reason why that JVM would not start.

mod collector;
mod command_line;
mod comments;
mod controls;
mod ergonomics;
mod error;
mod flag;
mod g1_rules;
mod generational_rules;
mod known;
mod layout;
mod low_pause_rules;
mod options;
mod reading;
mod release;
mod settings;
mod spelling;
mod startup_rules;
mod teaching;
mod value;
mod words;

pub use collector::Collector;
pub use command_line::CommandLine;
pub use comments::{Offer, flags_in_comments};
pub use ergonomics::resolve;
pub use error::{FlagError, Note};
pub use flag::Flag;
pub use g1_rules::{FullCause, G1Rules};
pub use generational_rules::{GenerationalRules, Startup};
pub use known::Lock;
pub use layout::{FieldType, Layout, Primitive};
pub use low_pause_rules::LowPauseRules;
pub use options::Given;
pub use release::{Jdk, Release};
pub use settings::{Calibration, Generations, HeapSizes, Listed, Machine, Settings};
pub use startup_rules::StartupRules;
pub use teaching::{BarrierSwitch, Teaching, Textbook, is_teaching_option};
pub use value::{Kind, Origin, Value};

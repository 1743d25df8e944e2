//! Every sentence that a person reads, from `assets/locales`.

pub mod axis;

mod catalogue;
mod collections;
mod cycles;
mod drill;
mod dump;
mod dump_view;
mod figures;
mod findings;
mod fit;
mod flags;
mod g1;
mod graph;
mod inside;
mod java;
mod learn;
mod live;
mod log_reader;
mod log_view;
mod low_pause;
mod regions;
mod session;
mod settings;
mod textbook;
mod tune;
mod tuning;
mod units;
mod verify;
mod workload;

pub use catalogue::{Argument, Language, Text};
pub use inside::Narration;
pub use learn::Term;
pub use tuning::{Cell, Comparison, Row};
pub use verify::harmless;

/// What went wrong and what to do about it, in the reader's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub cause: String,
    pub fix: Option<String>,
}

impl Explanation {
    pub fn new(cause: String, fix: String) -> Self {
        Self { cause, fix: Some(fix) }
    }
}

/// The name by which a message selects among variants.
fn key(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

/// Looks a message up: `tr!(text, "why-eden-full", free = free, request = size)`.
#[macro_export]
macro_rules! tr {
    ($text:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.message($id, [$((stringify!($name), $crate::text::Argument::from($value))),*])
    };
}

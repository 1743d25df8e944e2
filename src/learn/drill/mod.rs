//! A service with one hidden fault, or none. `docs/drills.md` has the rules.

mod attempt;
mod grading;
mod names;
mod service;

pub use attempt::{Attempt, Stage};
pub use grading::{Goal, Solution, Verdict};

use crate::simulation::{Inputs, Source};
use crate::tuning::findings::Kind;
use crate::units::Bytes;
use std::hash::{BuildHasher, RandomState};
use strum::VariantArray;

/// Seeds that are drawn at random are short enough to read out.
const RANDOM_SEEDS: u64 = 1_000_000;

/// Seeds choose by this order, so it must stay. Its name in kebab case is part of the ids of its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    HeapLeak,
    MetaspaceLeak,
    DirectLeak,
    SmallYoung,
    PrematurePromotion,
    ExplicitGc,
    HumongousChurn,
    ConcurrentModeFailure,
    Healthy,
}

impl Fault {
    pub fn of(seed: u32) -> Self {
        service::Dice::new(seed).pick(Self::VARIANTS)
    }

    /// The first seed from `start` on that has this fault.
    pub fn seed_from(self, start: u32) -> u32 {
        (start..=u32::MAX).chain(0..start).find(|&seed| Self::of(seed) == self).unwrap_or(start)
    }

    /// The finding by which it shows.
    pub fn kind(self) -> Option<Kind> {
        Some(match self {
            Self::HeapLeak => Kind::HeapLeak,
            Self::MetaspaceLeak => Kind::MetaspaceLeak,
            Self::DirectLeak => Kind::DirectLeak,
            Self::SmallYoung => Kind::YoungTooSmall,
            Self::PrematurePromotion => Kind::PrematurePromotion,
            Self::ExplicitGc => Kind::ExplicitCollections,
            Self::HumongousChurn => Kind::HumongousChurn,
            Self::ConcurrentModeFailure => Kind::ConcurrentModeFailure,
            Self::Healthy => return None,
        })
    }

    pub fn is_leak(self) -> bool {
        self.kind().is_some_and(Kind::is_leak)
    }
}

/// What people say of the service. Each is said of several faults, and of a healthy service too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Complaint {
    Slow,
    Freezes,
    Restarts,
    Alert,
    Memory,
}

impl Complaint {
    fn suits(self, fault: Fault) -> bool {
        use Fault::*;
        match self {
            Self::Slow => !matches!(fault, MetaspaceLeak | DirectLeak),
            Self::Freezes => !matches!(fault, SmallYoung | HumongousChurn),
            Self::Restarts => fault.is_leak() || matches!(fault, ConcurrentModeFailure | Healthy),
            Self::Alert => true,
            Self::Memory => !matches!(fault, SmallYoung | ExplicitGc),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The whole command line.
    Flags(String),
    /// The static field that leaks, as `Class.field`.
    Release(&'static str),
    LeaveAlone,
}

/// A pure function of its seed. Nothing in it comes from a run, so it outlasts changes to the model.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub seed: u32,
    pub fault: Fault,
    pub service: &'static str,
    pub complaint: Complaint,
    /// With the starting flags.
    pub inputs: Inputs,
    pub goals: [Goal; 3],
    /// The largest heap.
    pub budget: Bytes,
    pub answer: Answer,
}

impl Drill {
    pub fn random_seed() -> u32 {
        (RandomState::new().hash_one(()) % RANDOM_SEEDS) as u32
    }

    /// The service as the known answer leaves it.
    pub fn answered(&self) -> Inputs {
        let mut inputs = self.inputs.clone();
        match (&self.answer, &mut inputs.source) {
            (Answer::Flags(flags), _) => inputs.flags.clone_from(flags),
            (Answer::Release(field), Source::Workload(workload)) => {
                workload.sites.retain(|site| site.held_by.strip_prefix("static ") != Some(field))
            }
            _ => {}
        }
        inputs
    }
}

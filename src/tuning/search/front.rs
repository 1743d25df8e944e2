//! The candidates that no other beats in latency, throughput, the collector's CPU time and memory at once.

use super::candidate::{Candidate, burden};
use crate::timeline::Figure;

/// A point that is nowhere better than one already listed by this factor would only lengthen the list.
const NOTICEABLE: f64 = 1.3;

/// Throughput alone would flatter collectors that work on other cores.
pub(super) fn figures(latency: Figure) -> [Figure; 3] {
    [latency, Figure::Throughput, Figure::GcCpu]
}

/// By rising heap size, and of equals the earliest.
pub(super) fn of<'a>(all: &[&'a Candidate], latency: Figure) -> Vec<&'a Candidate> {
    let costs = |candidate: &Candidate| {
        let [latency, throughput, cpu] =
            figures(latency).map(|figure| burden(figure, candidate.run.figures.get(figure).unwrap_or_default()));
        [candidate.heap().as_f64(), latency, throughput, cpu]
    };
    let is_within = |factor: f64, one: &Candidate, other: &Candidate| {
        costs(one).into_iter().zip(costs(other)).all(|(own, others)| own <= others * factor)
    };
    let is_beaten = |one: &Candidate| all.iter().any(|other| is_within(1.0, other, one) && !is_within(1.0, one, other));
    let mut unbeaten: Vec<_> = all.iter().copied().filter(|one| !is_beaten(one)).collect();
    unbeaten.sort_by_key(|candidate| candidate.heap());
    let mut front = Vec::<&Candidate>::new();
    for candidate in unbeaten {
        if !front.iter().any(|listed| is_within(NOTICEABLE, listed, candidate)) {
            front.push(candidate);
        }
    }
    front
}

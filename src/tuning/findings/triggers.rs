//! Collections that something other than a full heap began: large objects, class loading, or a call.

use super::subject::{is_explicit, is_for_metaspace};
use super::{Advice, Change, Finding, Kind, Remedy, Subject, indices, median};
use crate::jvm::{self, Collector, CommandLine, Flag, Machine};
use crate::timeline::{Caller, Cause, G1Reason, Pause, PauseKind, Reason};
use crate::units::Bytes;

/// The largest that every JDK takes.
const LARGEST_REGION: Bytes = Bytes::mib(32);
/// With fewer regions, G1 has nothing to choose from.
const FEWEST_REGIONS: u64 = 16;

pub(super) fn humongous(subject: &Subject) -> Option<Finding> {
    let all = &subject.timeline.pauses;
    let pauses = indices(subject, |pause| pause.cause == Cause::G1Humongous && pause.kind != PauseKind::Other);
    if pauses.len() < 5 || pauses.len() * 5 < all.iter().filter(|pause| pause.kind != PauseKind::Other).count() {
        return None;
    }
    let request = |reason: &Reason| match *reason {
        Reason::G1(G1Reason::HumongousOverThreshold { request, .. } | G1Reason::NoAdjacentRegions { request, .. }) => {
            Some(request)
        }
        _ => None,
    };
    // An object is humongous from half a region on. A log does not tell its size.
    let wanted = match median(pauses.iter().flat_map(|&index| &all[index].reasons).filter_map(request)) {
        Some(request) => Some(Bytes::new((request.get() * 2 + 1).next_power_of_two())),
        None => region(subject).map(|now| (now * 4).min(LARGEST_REGION)).filter(|&size| Some(size) > region(subject)),
    };
    let remedy = match wanted.filter(|&size| size <= LARGEST_REGION.min(subject.heap_limit / FEWEST_REGIONS)) {
        Some(size) => {
            Remedy::with_flags(Advice::LargerRegions, vec![Change::size(Flag::G1HeapRegionSize, size)], subject)
        }
        None => Remedy::in_words(Advice::SmallerObjects),
    };
    Some(Finding::of_pauses(Kind::HumongousChurn, pauses, subject, remedy))
}

/// As the flags have it, or as ergonomics would for this heap.
fn region(subject: &Subject) -> Option<Bytes> {
    let usual = || {
        let line = CommandLine::parse(&format!("-XX:+UseG1GC -Xms{0} -Xmx{0}", subject.heap_limit.get()));
        jvm::resolve(&line, subject.jdk, Machine::default()).ok()?.region
    };
    subject.settings.as_ref().and_then(|settings| settings.region).or_else(usual)
}

pub(super) fn metaspace(subject: &Subject) -> Option<Finding> {
    let all = &subject.timeline.pauses;
    let pauses = indices(subject, |pause| pause.kind == PauseKind::Full && is_for_metaspace(pause.cause));
    if pauses.len() < 2 {
        return None;
    }
    let peak = all.iter().filter_map(|pause| pause.before.metaspace).map(|usage| usage.used).max();
    let limit = subject.given(Flag::MaxMetaspaceSize).map_or(Bytes::MAX, Bytes::new);
    let is_at_limit = pauses.iter().any(|&index| all[index].cause != Cause::MetadataThreshold);
    let remedy = if is_at_limit || peak >= Some(limit.scaled(0.9)) {
        Remedy::in_words(Advice::CheckMetaspaceLimit)
    } else {
        let size =
            super::remedy::rounded(peak.map_or(Bytes::mib(256), |peak| (peak * 2).max(Bytes::mib(128)))).min(limit);
        Remedy::with_flags(Advice::LargerMetaspace, vec![Change::Set(Flag::MetaspaceSize, size.into())], subject)
    };
    Some(Finding::of_pauses(Kind::MetaspaceCollections, pauses, subject, remedy))
}

pub(super) fn explicit(subject: &Subject) -> Option<Finding> {
    let all = &subject.timeline.pauses;
    // Parallel gives the reason with the young collection that comes first.
    let is_by = |index: usize, caller| {
        let is_so = |pause: &Pause| pause.at == all[index].at && pause.reasons.contains(&Reason::Requested(caller));
        all[index.saturating_sub(1)..=index].iter().any(is_so)
    };
    let mut pauses = indices(subject, |pause| pause.kind == PauseKind::Full && is_explicit(pause.cause));
    pauses.retain(|&index| !is_by(index, Caller::Person));
    if pauses.len() < 2 {
        return None;
    }
    let direct = pauses.iter().filter_map(|&index| all[index].before.direct).max_by_key(|usage| usage.used);
    let with = |advice, change| Remedy::with_flags(advice, vec![change], subject);
    let remedy = match direct.filter(|usage| !usage.used.is_zero()) {
        Some(direct) if pauses.iter().any(|&index| is_by(index, Caller::DirectMemory)) => {
            with(Advice::MoreDirectMemory, Change::size(Flag::MaxDirectMemorySize, direct.capacity * 4))
        }
        _ if subject.collector.is_some_and(|collector| Flag::ExplicitGCInvokesConcurrent.affects(collector)) => {
            with(Advice::ConcurrentExplicit, Change::switch(Flag::ExplicitGCInvokesConcurrent, true))
        }
        // Direct buffers count on the call, so it must stay possible.
        Some(_) => Remedy::in_words(Advice::RemoveExplicit),
        None if subject.given(Flag::MaxDirectMemorySize).is_some() || subject.is(Collector::Zgc) => {
            Remedy::in_words(Advice::RemoveExplicit)
        }
        None => with(Advice::DisableExplicit, Change::switch(Flag::DisableExplicitGC, true)),
    };
    Some(Finding::of_pauses(Kind::ExplicitCollections, pauses, subject, remedy))
}

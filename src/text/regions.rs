//! Sentences about the regions of a heap.

use super::Text;
use crate::jvm::Collector;
use crate::timeline::{Region, RegionVerdict, Role, Selection};
use crate::tr;

/// ZGC has a word of its own for what the others call humongous.
fn role_id(role: Role, collector: Collector) -> String {
    let is_large_page = (role, collector) == (Role::Humongous, Collector::Zgc);
    format!("region-role-{}", if is_large_page { "large-page" } else { role.into() })
}

impl Text {
    pub fn region_role(self, role: Role, collector: Collector) -> String {
        tr!(self, &role_id(role, collector))
    }

    pub fn region_role_help(self, role: Role, collector: Collector) -> String {
        tr!(self, &format!("{}-help", role_id(role, collector)))
    }

    pub fn region_title(self, index: usize, region: &Region, collector: Collector) -> String {
        tr!(self, "region-title", index = index, role = self.region_role(region.role, collector))
    }

    pub fn region_selection(self, selection: Selection) -> Option<String> {
        Some(match selection {
            Selection::None => return None,
            Selection::Candidate => tr!(self, "region-candidate-help"),
            Selection::Chosen => tr!(self, "region-chosen-help"),
            Selection::Emptied => tr!(self, "region-emptied-help"),
        })
    }

    pub fn region_verdict(self, verdict: RegionVerdict) -> String {
        match verdict {
            RegionVerdict::Young => tr!(self, "region-young"),
            RegionVerdict::AllGarbage => tr!(self, "region-all-garbage"),
            RegionVerdict::Humongous => tr!(self, "region-humongous"),
            RegionVerdict::NewSinceMarking => tr!(self, "region-new-since-marking"),
            RegionVerdict::TooLive { live, limit } => tr!(self, "region-too-live", live = live, limit = limit),
            RegionVerdict::Ranked { rank, of, garbage, .. } => {
                tr!(self, "region-ranked", rank = rank, of = of, garbage = garbage)
            }
            RegionVerdict::NotWorthIt { garbage, tolerated } => {
                tr!(self, "region-not-worth-it", garbage = garbage, tolerated = tolerated)
            }
            RegionVerdict::FreesNoPage => tr!(self, "region-frees-no-page"),
            RegionVerdict::OverBudget { budget } => tr!(self, "region-over-budget", budget = budget),
            RegionVerdict::ShortCycle => tr!(self, "region-short-cycle"),
            RegionVerdict::EvacuationFailed { live } => tr!(self, "region-evacuation-failed", live = live),
        }
    }
}

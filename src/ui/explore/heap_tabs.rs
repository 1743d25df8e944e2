//! The ways of looking at the heap that share one pane.

use super::runs::Runs;
use crate::text::Text;
use crate::tr;
use egui::{Button, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Objects,
    Regions,
    Areas,
    Log,
}

#[derive(Default)]
pub struct HeapTabs {
    pub chosen: Option<Tab>,
    pub region: Option<usize>,
}

/// Those that mean something for the run, the one to start with first.
fn offered(runs: &Runs) -> &'static [Tab] {
    let Some(shown) = runs.shown() else { return &[Tab::Objects] };
    match (shown.run.inputs.source.workload().is_some(), shown.run.has_regions) {
        (true, true) => &[Tab::Regions, Tab::Objects, Tab::Log],
        (true, false) => &[Tab::Objects, Tab::Log],
        (false, true) => &[Tab::Objects, Tab::Regions, Tab::Areas, Tab::Log],
        (false, false) => &[Tab::Objects, Tab::Areas, Tab::Log],
    }
}

impl HeapTabs {
    pub fn shown(&self, runs: &Runs) -> Tab {
        self.chosen.filter(|tab| offered(runs).contains(tab)).unwrap_or(offered(runs)[0])
    }

    /// The selected region, while its map is in view.
    pub fn region_in_view(&self, runs: &Runs) -> Option<usize> {
        self.region.filter(|_| self.shown(runs) == Tab::Regions)
    }

    /// From right to left.
    pub fn buttons(&mut self, ui: &mut Ui, runs: &Runs, text: Text) {
        let tabs = offered(runs);
        for &tab in tabs.iter().rev().filter(|_| tabs.len() > 1) {
            let name = tr!(text, &format!("heap-tab-{}", <&str>::from(tab)));
            if ui.add(Button::selectable(tab == self.shown(runs), name).small()).clicked() {
                self.chosen = Some(tab);
            }
        }
    }
}

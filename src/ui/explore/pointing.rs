//! What a lesson or a fit does to the Explore screen: it sets the inputs, and brings a moment and a view to the front.

use super::{Arrival, Explorer, Setup, Tab};
use crate::learn::Cue;
use crate::session::{RealRun, Session, View};
use crate::simulation::{Inputs, Source};
use crate::ui::action::Gesture;
use crate::ui::plots::{Plotted, Trend};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub struct Pointing {
    pub cue: Cue,
    pub tab: Option<Tab>,
    pub trend: Option<Trend>,
    pub is_inside: bool,
}

/// A real run, to be drawn behind the model's in place of the previous one.
pub struct RealGhost {
    pub real: RealRun,
    pub index: usize,
    pub plotted: Plotted,
}

impl Explorer {
    pub fn set_against(&mut self, real: Arc<RealGhost>) {
        (self.views.real_ghost, self.arrival) = (Some(real), Some(Arrival::End));
    }

    /// As if a session with these inputs had been opened, at rest.
    pub fn start_from(&mut self, session: &mut Session, inputs: Inputs) {
        (session.inputs, session.view) =
            (inputs, View { step: session.view.step, jvm_run: session.view.jvm_run, ..View::default() });
        self.open(session);
        self.arrival = None;
    }

    /// As if the learner had made the change.
    pub fn change_to(&mut self, session: &mut Session, inputs: Inputs) {
        self.change(session, Setup::of(&inputs), Gesture::Click);
        if inputs.source != session.inputs.source
            && let Source::Java { code, .. } = inputs.source
        {
            self.set_code(session, code);
        }
    }

    /// It takes effect once the run is there.
    pub fn point(&mut self, pointing: Pointing) {
        self.stepper = None;
        self.arrival = Some(Arrival::Pointed(pointing));
    }

    /// The whole run, with the evidence of its first finding marked.
    pub fn point_at_findings(&mut self) {
        (self.arrival, self.views.findings.is_open) = (Some(Arrival::End), true);
        self.views.plots.set_range(None);
    }

    pub(super) fn arrive_at(&mut self, session: &mut Session, Pointing { cue, tab, trend, is_inside }: Pointing) {
        self.playback.seek(&mut session.view, cue.cursor);
        session.view.selected_pause = cue.pause;
        self.views.heap_tabs.chosen = tab.or(self.views.heap_tabs.chosen);
        trend.into_iter().for_each(|trend| self.views.trend.choose(trend));
        if is_inside {
            self.toggle_inside(session);
        }
    }
}

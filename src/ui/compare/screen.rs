//! Places the views of the Compare screen, and hands each its data.

use super::{Comparer, goals, overlay, pins, sweep, table, tuner, verifier};
use crate::session::Session;
use crate::text::Text;
use crate::tr;
use crate::tuning::{Column, LogPin, Measured, Pin, Trial};
use crate::ui::action::Action;
use crate::ui::panes::Size::{self, Fixed, Growing};
use crate::ui::panes::{Axis, Contents, Pane, Panes, Tile};
use crate::ui::worker::Crash;
use egui::{Button, Ui};
use serde::{Deserialize, Serialize};

/// Its name in kebab case ends the id of its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Pins,
    Goals,
    Table,
    Overlay,
    Sweep,
    Tune,
}

const fn tile(part: Part) -> Tile {
    Tile::Pane(Pane::Compare(part))
}

const SETUPS: Tile =
    Tile::Split("setups", Axis::Down, &[(tile(Part::Pins), Growing(486.0)), (tile(Part::Goals), Fixed(194.0))]);
const PLOTS: Tile =
    Tile::Split("overlays", Axis::Down, &[(tile(Part::Overlay), Growing(380.0)), (tile(Part::Sweep), Growing(300.0))]);
const LAYOUT: Tile = Tile::Split("compare", Axis::Across, &beside_table(PLOTS));
const TUNE_LAYOUT: Tile = Tile::Split("compare", Axis::Across, &beside_table(tile(Part::Tune)));
const REAL_LAYOUT: Tile = Tile::Split("compare", Axis::Across, &beside_table(tile(Part::Overlay)));

const fn beside_table(right: Tile) -> [(Tile, Size); 3] {
    [(SETUPS, Fixed(262.0)), (tile(Part::Table), Growing(510.0)), (right, Growing(490.0))]
}

/// All that the screen's views may read.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub session: &'a Session,
    /// The pins, and then the session's own setup unless it is one of them. None if the session is a real run.
    pub contenders: &'a [Pin],
    /// One for each contender; `None` while it runs.
    pub trials: &'a [Option<&'a Trial>],
    /// The session's own real runs, and then the pinned ones.
    pub logs: &'a [LogPin],
    pub crash: Option<&'a Crash>,
    pub text: Text,
}

impl<'a> Facts<'a> {
    pub fn run(&self, index: usize) -> Option<&'a Measured> {
        self.trials.get(index).copied().flatten()?.as_ref().ok()
    }

    /// The run of the session's own setup.
    pub fn current(&self) -> Option<&'a dyn Column> {
        match self.contenders.iter().position(|pin| pin.is_setup_of(&self.session.inputs)) {
            Some(index) => Some(self.run(index)?),
            None => Some(self.logs[..self.logs.len() - self.session.pinned_logs.len()].last()?),
        }
    }

    /// Those that have ended, each with its place in the table and its name.
    pub fn columns(&self) -> Vec<(usize, &'a str, &'a dyn Column)> {
        let runs = self.contenders.iter().enumerate();
        let runs = runs.map(|(index, pin)| Some((&pin.name, self.run(index)? as &dyn Column)));
        let all = runs.chain(self.logs.iter().map(|log| Some((&log.name, log as &dyn Column)))).enumerate();
        all.filter_map(|(index, column)| column.map(|(name, column)| (index, &name[..], column))).collect()
    }
}

struct Screen<'a> {
    facts: Facts<'a>,
    goals: &'a mut goals::Form,
    overlay: &'a mut overlay::Overlay,
    sweeper: &'a mut sweep::Sweeper,
    tuner: &'a mut tuner::Tuner,
    verifier: &'a mut verifier::Verifier,
    actions: &'a mut Vec<Action>,
}

impl Comparer {
    /// Pins run only while they are looked at, so that they never slow a drag in Explore.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, panes: &mut Panes, text: Text, actions: &mut Vec<Action>) {
        let Self { trials, goals, overlay, sweeper, tuner, verifier } = self;
        let contenders = &text.contenders(&session.pins, &session.inputs);
        trials.want(contenders.iter().map(|pin| pin.on(&session.inputs)).collect());
        let (logs, crash) = (&session.pinned_logs, trials.crash.as_ref());
        let facts = Facts { session, contenders, trials: &trials.all(), logs, crash, text };
        let layout = if tuner.is_shown { &TUNE_LAYOUT } else { &LAYOUT };
        Screen { facts, goals, overlay, sweeper, tuner, verifier, actions }.show(ui, panes, layout);
        verifier.show(ui, facts, actions);
    }

    /// For a session that is a real log or recording, with the figures of its `own` runs.
    pub fn show_real(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        own: &[LogPin],
        panes: &mut Panes,
        text: Text,
        actions: &mut Vec<Action>,
    ) {
        let Self { goals, overlay, sweeper, tuner, verifier, .. } = self;
        let mut logs = [own, &session.pinned_logs].concat();
        logs[..own.len()].iter_mut().for_each(|log| log.name += &tr!(text, "compare-this-run"));
        let facts = Facts { session, contenders: &[], trials: &[], logs: &logs, crash: None, text };
        Screen { facts, goals, overlay, sweeper, tuner, verifier, actions }.show(ui, panes, &REAL_LAYOUT);
    }
}

impl Screen<'_> {
    fn show(mut self, ui: &mut Ui, panes: &mut Panes, layout: &Tile) {
        let text = self.facts.text;
        panes.show_to_bottom(ui, layout, &mut self, text);
    }
}

impl Contents for Screen<'_> {
    fn title(&self, pane: Pane) -> String {
        pane.title(self.facts.text)
    }

    fn tools(&mut self, ui: &mut Ui, pane: Pane) {
        if matches!(pane, Pane::Compare(Part::Overlay | Part::Tune)) && !self.facts.contenders.is_empty() {
            for (id, is_tune) in [("window-pane-tune", true), ("tune-tab-plots", false)] {
                let tab = Button::selectable(self.tuner.is_shown == is_tune, tr!(self.facts.text, id));
                if ui.add(tab.small()).clicked() {
                    self.tuner.is_shown = is_tune;
                }
            }
        }
    }

    fn body(&mut self, ui: &mut Ui, pane: Pane) {
        let Pane::Compare(part) = pane else { return };
        match part {
            Part::Pins => pins::show(ui, self.facts, self.verifier, self.actions),
            Part::Goals => self.goals.show(ui, self.facts, self.tuner, self.actions),
            Part::Tune => self.tuner.show(ui, self.facts, self.actions),
            Part::Table => table::show(ui, self.facts, self.actions),
            Part::Overlay => self.overlay.show(ui, self.facts),
            Part::Sweep => self.sweeper.show(ui, self.facts, self.actions),
        }
    }
}

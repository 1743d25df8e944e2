//! Places the views of a real run, and hands each its data.

use super::facts::{self, lacks_pauses};
use super::{RealViewer, Shown};
use crate::session::Session;
use crate::text::Text;
use crate::tr;
use crate::ui::action::Action;
use crate::ui::explore::{self, Played, explained_pause, transport};
use crate::ui::focus::Keyed;
use crate::ui::mode::Mode;
use crate::ui::notes;
use crate::ui::panes::Size::{Fixed, Growing};
use crate::ui::panes::{Axis, Contents, Pane, Panes, Tile};
use crate::ui::plots::{PlotData, Trend, pick_trend};
use crate::ui::theme::colors;
use crate::ui::widgets::{crashed, placeholder};
use egui::{Align, Frame, Layout, Margin, Panel, ScrollArea, Ui};
use serde::{Deserialize, Serialize};

/// Its name in kebab case ends the id of its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    LoggedJvm,
    LogLines,
}

const CENTRE: Tile = Tile::Split(
    "log-centre",
    Axis::Down,
    &[
        (Tile::Pane(Pane::Occupancy), Growing(165.0)),
        (Tile::Pane(Pane::Pauses), Growing(140.0)),
        (Tile::Pane(Pane::Trend), Growing(130.0)),
        (Tile::Pane(Pane::Log(Part::LogLines)), Growing(190.0)),
    ],
);
const RIGHT: Tile = Tile::Split(
    "log-right",
    Axis::Down,
    &[(Tile::Pane(Pane::Why), Growing(425.0)), (Tile::Pane(Pane::Details), Growing(208.0))],
);
const LAYOUT: Tile = Tile::Split(
    "log",
    Axis::Across,
    &[(Tile::Pane(Pane::Log(Part::LoggedJvm)), Fixed(236.0)), (CENTRE, Growing(760.0)), (RIGHT, Fixed(264.0))],
);

struct Screen<'a> {
    viewer: &'a mut RealViewer,
    shown: &'a Shown,
    session: &'a Session,
    text: Text,
    actions: &'a mut Vec<Action>,
}

impl RealViewer {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mode: Mode,
        session: &Session,
        panes: &mut Panes,
        text: Text,
        actions: &mut Vec<Action>,
    ) {
        if let Some(crash) = &self.crash {
            return actions.extend(crashed(ui, crash, text).then_some(Action::RunAgain));
        }
        let Some(shown) = self.shown.clone() else { return placeholder(ui, tr!(text, "log-preparing")) };
        let (view, timeline) = (&session.view, shown.timeline());
        self.playback.in_view = match mode {
            Mode::Monitor => Some(self.monitor.span(timeline)),
            _ => view.range.map(|(start, end)| end - start),
        };
        transport::bar(ui, |ui| {
            transport::replay_controls(ui, &*shown, &self.playback, view.cursor, text, actions);
            self.status(ui, session, text);
        });
        panes.absent.clear();
        panes.absent.extend(shown.real.recording().map(|_| Pane::Log(Part::LogLines)));
        if mode == Mode::Monitor {
            if let Some(recording) = shown.real.recording() {
                let frame = Frame::new().inner_margin(Margin { left: 4, right: 4, top: 0, bottom: 4 });
                Panel::top("caveats").show_separator_line(false).frame(frame).show(ui, |ui| {
                    facts::in_brief(ui, recording, text);
                });
            }
            return self.monitor.show(ui, panes, (timeline, &shown.plotted), &shown.outset, view.cursor, text);
        }
        panes.show(ui, &LAYOUT, &mut Screen { viewer: self, shown: &shown, session, text, actions }, text);
    }

    fn status(&self, ui: &mut Ui, session: &Session, text: Text) {
        let run = self.real.run(session.view.jvm_run);
        transport::status_line(ui, |ui| {
            match run.timeline.wall_clock(session.view.cursor) {
                Some(clock) => drop(ui.weak(clock.to_string()).on_hover_text(tr!(text, "log-cursor-clock"))),
                None => drop(ui.weak(tr!(text, "log-real"))),
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| match &self.in_view {
                _ if lacks_pauses(&self.real, run) => {
                    ui.colored_label(colors(ui).warning, tr!(text, "log-pauses-not-recorded"));
                }
                Some((statistics, _)) => {
                    explore::statistics_bar(ui, *statistics, session.view.range.is_some(), run.has_times, text);
                }
                None => {}
            });
        });
    }
}

impl Contents for Screen<'_> {
    fn title(&self, pane: Pane) -> String {
        match pane {
            Pane::Why if self.viewer.findings.is_open => tr!(self.text, "findings-title"),
            Pane::Details => tr!(self.text, "window-pane-notes"),
            Pane::Log(Part::LoggedJvm) if self.shown.real.recording().is_some() => tr!(self.text, "watch-pane-jvm"),
            _ => pane.title(self.text),
        }
    }

    fn tools(&mut self, ui: &mut Ui, pane: Pane) {
        let (text, current) = (self.text, self.viewer.trend);
        if pane == Pane::Pauses && self.shown.averaged > 0 {
            ui.weak(tr!(text, "watch-averaged", count = self.shown.averaged));
        }
        if pane == Pane::Why {
            self.viewer.findings.switch(ui, &self.shown.findings, &mut self.viewer.plots, false, text);
        }
        if pane != Pane::Trend {
            return;
        }
        let curves = self.viewer.in_view.as_ref().map(|(_, curves)| curves);
        let picked = pick_trend(ui, current, self.shown.timeline(), curves, text, |_| {});
        self.viewer.trend = picked.unwrap_or(current);
    }

    fn body(&mut self, ui: &mut Ui, pane: Pane) {
        let Self { viewer, shown, session, text, actions } = self;
        let (log, run, text) = (&shown.real, shown.real.run(shown.index), *text);
        let pause = explained_pause(&session.view, &run.timeline.pauses);
        let needs_pauses = match pane {
            Pane::Why => true,
            Pane::Pauses => run.timeline.stalls.is_empty(),
            Pane::Trend => viewer.trend != Trend::Rates,
            _ => false,
        };
        let scrolled = ScrollArea::vertical().auto_shrink(false);
        match (pane, pause) {
            (Pane::Log(Part::LoggedJvm), _) => {
                scrolled.keyed(ui, text, |ui| facts::jvm(ui, log, shown.index, &mut viewer.lines, text, actions));
            }
            (Pane::Log(Part::LogLines), _) => {
                let Some(log) = log.log() else { return };
                let clicked = viewer.lines.show(ui, &log.lines, &run.lines_of_pause, pause, text);
                actions.extend(clicked.map(|index| Action::SelectPause(Some(index))));
            }
            (Pane::Why, _) if viewer.findings.is_open => {
                let newly = viewer.findings.show(ui, &shown.findings, true, text, actions);
                viewer.trend = newly.and_then(|finding| Trend::showing(finding, &run.timeline)).unwrap_or(viewer.trend);
            }
            _ if needs_pauses && lacks_pauses(log, run) => {
                placeholder(ui, tr!(text, "log-pauses-not-recorded"));
            }
            (Pane::Why, Some(index)) => {
                scrolled.keyed(ui, text, |ui| facts::pause(ui, run, index, &mut viewer.lines, text, actions));
            }
            (Pane::Why, None) if log.recording().is_some() => placeholder(ui, tr!(text, "watch-no-pause-yet")),
            (Pane::Why, None) => placeholder(ui, tr!(text, "log-no-pause-yet")),
            (Pane::Details, _) => notes::show(ui, session, text, actions),
            (Pane::Trend, _) if !run.has_times && viewer.trend != Trend::Histogram => {
                placeholder(ui, tr!(text, "log-times-not-recorded"));
            }
            _ => {
                let cursor = session.view.cursor.min(run.timeline.end);
                let (marks, plain) =
                    (viewer.findings.marks(&shown.findings), PlotData::of(&run.timeline, &shown.plotted));
                let data = PlotData { cursor, selected_pause: pause, marks, ..plain };
                let asked = match (pane, &viewer.in_view) {
                    (Pane::Occupancy, _) => viewer.plots.occupancy(ui, &data, text),
                    (Pane::Pauses, _) => viewer.plots.pauses(ui, &data, text),
                    (_, Some((_, curves))) => viewer.plots.trend(ui, &data, curves, text),
                    (_, None) => None,
                };
                viewer.findings.give_way_to(asked);
                actions.extend(asked.map(Action::from));
            }
        }
    }
}

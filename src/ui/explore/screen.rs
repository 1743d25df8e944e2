//! Places the views of the Explore screen, and hands each its data.

use super::heap_tabs::Tab;
use super::offers::Offers;
use super::playback::{Playback, explained_pause};
use super::runs::{Runs, Shown};
use super::scenes::{Picture, Scenes};
use super::trends::Trends;
use super::{Explorer, History, Views, areas, flags, layout, output, transport, why};
use crate::session::Session;
use crate::simulation::{Scene, Source};
use crate::text::Text;
use crate::timeline::{Occupancy, Usage};
use crate::tr;
use crate::ui::action::Action;
use crate::ui::focus::Keyed;
use crate::ui::graph::{self, GraphAction};
use crate::ui::notes;
use crate::ui::panes::{Contents, Pane, Panes};
use crate::ui::plots::{self, PlotData, Trend};
use crate::ui::regions;
use crate::ui::widgets::{Icon, placeholder, quiet_button};
use crate::ui::worker::Crash;
use crate::units::Time;
use egui::{ScrollArea, Ui};

/// Views of a run that the inputs have left behind, and that no new one can replace, fade to this.
const STALE_OPACITY: f32 = 0.35;

/// All that the screen's views may read.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub session: &'a Session,
    pub runs: &'a Runs,
    pub scenes: &'a Scenes,
    pub trends: &'a Trends,
    pub offers: &'a Offers,
    pub playback: &'a Playback,
    pub history: &'a History,
    pub crash: Option<&'a Crash>,
    /// What lies beyond the cursor is kept back.
    pub is_live: bool,
    pub text: Text,
}

impl Facts<'_> {
    pub fn is_stale(&self) -> bool {
        self.runs.refused.is_some() || self.crash.is_some()
    }
}

struct Screen<'a> {
    facts: Facts<'a>,
    views: &'a mut Views,
    actions: &'a mut Vec<Action>,
}

impl Explorer {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, panes: &mut Panes, text: Text, actions: &mut Vec<Action>) {
        if let Some(stepper) = &mut self.stepper {
            return stepper.show(ui, session.view.selected_object, text, actions);
        }
        self.playback.in_view = session.view.range.map(|(start, end)| end - start);
        let (facts, views) = self.show_transport(ui, session, false, text, actions);
        let has_object = session.view.selected_object.is_some() || views.heap_tabs.region_in_view(facts.runs).is_some();
        panes.absent = Vec::from_iter(views.trend.shown(facts.runs).is_none().then_some(Pane::Trend));
        panes.show(ui, &layout::of(session, has_object), &mut Screen { facts, views, actions }, text);
    }

    pub fn show_monitor(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        panes: &mut Panes,
        text: Text,
        actions: &mut Vec<Action>,
    ) {
        self.playback.in_view = self.runs.shown().map(|shown| self.views.monitor.span(&shown.run.timeline));
        let (facts, views) = self.show_transport(ui, session, true, text, actions);
        match facts.runs.shown().filter(|_| !facts.is_stale()) {
            Some(shown) => {
                let run = (&shown.run.timeline, &*shown.plotted);
                views.monitor.show(ui, panes, run, &Default::default(), session.view.cursor, text)
            }
            None if facts.is_stale() => placeholder(ui, tr!(text, "window-nothing-ran")),
            None => {}
        }
    }

    /// The bar at the bottom, which every mode that plays the run shares.
    fn show_transport<'a>(
        &'a mut self,
        ui: &mut Ui,
        session: &'a Session,
        is_live: bool,
        text: Text,
        actions: &mut Vec<Action>,
    ) -> (Facts<'a>, &'a mut Views) {
        let Self { runs, scenes, trends, offers, playback, history, crash, views, .. } = self;
        let facts =
            Facts { session, runs, scenes, trends, offers, playback, history, crash: crash.as_ref(), is_live, text };
        transport::bar(ui, |ui| {
            transport::controls(ui, facts, actions);
            transport::status(ui, facts, &mut views.figures, actions);
        });
        (facts, views)
    }
}

impl Contents for Screen<'_> {
    fn title(&self, pane: Pane) -> String {
        match pane {
            Pane::Graph => match self.views.heap_tabs.shown(self.facts.runs) {
                Tab::Objects => pane.title(self.facts.text),
                Tab::Regions => tr!(self.facts.text, "heap-title-regions"),
                Tab::Log => tr!(self.facts.text, "heap-title-log"),
                Tab::Areas => tr!(self.facts.text, "heap-title-areas"),
            },
            Pane::Why if self.views.findings.is_open => tr!(self.facts.text, "findings-title"),
            Pane::Details if self.shows_region() => tr!(self.facts.text, "heap-title-region"),
            Pane::Details if self.facts.session.view.selected_object.is_some() => {
                tr!(self.facts.text, "window-pane-object")
            }
            Pane::Details => tr!(self.facts.text, "window-pane-notes"),
            _ => pane.title(self.facts.text),
        }
    }

    fn tools(&mut self, ui: &mut Ui, pane: Pane) {
        let Facts { session, runs, scenes, trends, text, .. } = self.facts;
        if let (Pane::Why, Some(shown)) = (pane, runs.shown()) {
            let is_tight = session.view.selected_pause.is_some();
            self.views.findings.switch(ui, &shown.findings, &mut self.views.plots, is_tight, text);
        }
        let offered = match pane {
            Pane::Why if self.views.findings.is_open => return,
            Pane::Flags => return flags::tools(ui, self.facts, self.actions),
            Pane::Workload => return self.views.form.tabs(ui, text),
            Pane::Graph => return self.views.heap_tabs.buttons(ui, runs, text),
            Pane::Details if self.shows_region() => {
                if quiet_button(ui, Icon::Close, &tr!(text, "window-deselect")).clicked() {
                    self.views.heap_tabs.region = None;
                }
                return;
            }
            Pane::Pauses if self.views.trend.shown(runs).is_none() && !session.hides_fault() => {
                if ui.small_button(tr!(text, "window-pane-trend")).clicked() {
                    self.views.trend.is_open = Some(true);
                }
                return;
            }
            Pane::Trend => return self.views.trend.picker(ui, runs, trends.curves.as_ref(), text),
            Pane::Spaces => {
                if let Some(heap) = scenes.moment.as_ref().map(|moment| self.occupancy(&moment.scene).heap) {
                    ui.weak(tr!(text, "window-heap-usage", used = heap.used, capacity = heap.capacity));
                }
                return;
            }
            Pane::Details if session.view.selected_object.is_some() => {
                if quiet_button(ui, Icon::Close, &tr!(text, "window-deselect")).clicked() {
                    self.actions.push(Action::SelectObject(None));
                }
                return;
            }
            Pane::Why if session.view.selected_pause.is_some() => ("window-follow-cursor", Action::SelectPause(None)),
            Pane::Occupancy if runs.ghost().is_some() && self.views.real_ghost.is_none() => {
                ("window-drop-ghost", Action::DropGhost)
            }
            _ => return,
        };
        if ui.small_button(tr!(text, offered.0)).clicked() {
            self.actions.push(offered.1);
        }
    }

    fn body(&mut self, ui: &mut Ui, pane: Pane) {
        let Facts { session, runs, text, .. } = self.facts;
        match (pane, &session.inputs.source, runs.shown()) {
            (Pane::Flags, ..) => self.views.flags.show(ui, self.facts, self.actions),
            (Pane::Program, Source::Java { code, method }, _) => {
                self.views.editor.show(ui, code, method.as_deref(), self.facts, self.actions);
            }
            (Pane::Workload, Source::Workload(workload), _) => {
                self.views.form.show(ui, workload, &session.inputs, text, self.actions);
            }
            (Pane::Details, ..) if session.view.selected_object.is_none() && !self.shows_region() => {
                notes::show(ui, session, text, self.actions)
            }
            (_, _, None) if self.facts.is_stale() => placeholder(ui, tr!(text, "window-nothing-ran")),
            (_, _, None) => {}
            (_, _, Some(shown)) => {
                if self.facts.is_stale() {
                    ui.multiply_opacity(STALE_OPACITY);
                }
                self.result(ui, pane, shown);
            }
        }
    }
}

impl Screen<'_> {
    /// A scene lags behind a moving cursor. The timeline does not, so it keeps the bars in step with the Why pane.
    fn occupancy(&self, scene: &Scene) -> Occupancy {
        let (cursor, shown) = (self.facts.session.view.cursor, self.facts.runs.shown());
        let sampled = shown.filter(|_| scene.at != cursor).and_then(|shown| shown.run.timeline.occupancy_at(cursor));
        sampled.unwrap_or(scene.occupancy)
    }

    fn shows_region(&self) -> bool {
        self.views.heap_tabs.region_in_view(self.facts.runs).is_some()
    }

    /// The map in the graph's pane, and the selected region in that of the details.
    fn regions(&mut self, ui: &mut Ui, pane: Pane) {
        let Facts { scenes, text, .. } = self.facts;
        let Some(map) =
            scenes.moment.as_ref().and_then(|moment| moment.scene.regions.as_ref().zip(moment.region_key.as_ref()))
        else {
            return;
        };
        let selected = &mut self.views.heap_tabs.region;
        let found = scenes.objects.as_ref().and_then(|objects| objects.region.as_ref());
        let detail = found.filter(|(index, _)| Some(*index) == *selected).map(|(_, detail)| detail);
        match pane {
            Pane::Graph => regions::map(
                ui,
                map,
                selected,
                detail.and_then(|detail| detail.referrers.as_deref()).unwrap_or_default(),
                text,
            ),
            _ => regions::details(ui, map, selected, detail, text),
        }
    }

    /// A pane that shows something of the run.
    fn result(&mut self, ui: &mut Ui, pane: Pane, shown: &Shown) {
        let Facts { session, scenes, text, .. } = self.facts;
        let selected = session.view.selected_object;
        let tab = self.views.heap_tabs.shown(self.facts.runs);
        let asked = match (pane, &scenes.moment, &scenes.objects) {
            (Pane::Graph | Pane::Log(_), ..) if pane != Pane::Graph || tab == Tab::Log => {
                return self.views.log.show(ui, &shown.run, &session.view, text, self.actions);
            }
            (Pane::Graph, ..) if tab == Tab::Regions => return self.regions(ui, pane),
            (Pane::Details, ..) if self.shows_region() => return self.regions(ui, pane),
            (Pane::Graph, Some(moment), Some(objects)) if tab == Tab::Areas => {
                let clicked =
                    objects.areas.as_ref().and_then(|found| areas::show(ui, found, &moment.scene.occupancy, text));
                clicked.map(|object| GraphAction::Select(Some(object)))
            }
            (Pane::Why, ..) if self.views.findings.is_open => {
                let can_try = !self.facts.is_stale();
                let newly = self.views.findings.show(ui, &shown.findings, can_try, text, self.actions);
                let trend = newly.and_then(|finding| Trend::showing(finding, &shown.run.timeline));
                return trend.into_iter().for_each(|trend| self.views.trend.choose(trend));
            }
            (Pane::Why, ..) => return why::show(ui, shown, &session.view, text, self.actions),
            (Pane::Occupancy | Pane::Pauses | Pane::Trend, ..) => return self.plot(ui, pane, shown),
            (Pane::Spaces, Some(moment), _) => {
                let scene = &moment.scene;
                let now = self.occupancy(scene);
                // What is committed follows what is used, so only the threshold says how near a collection is.
                let against_threshold = |usage| Usage { capacity: scene.metaspace_threshold, ..usage };
                let metaspace =
                    now.metaspace.filter(|_| Trend::Metaspace.matters(&shown.run.timeline)).map(against_threshold);
                let occupancy = Occupancy { metaspace, ..now };
                return plots::spaces(ui, &occupancy, scene.ages.as_ref(), scene.old_map.as_ref(), text);
            }
            (Pane::Output, Some(moment), _) => return output::show(ui, moment, text),
            (Pane::Graph, _, Some(objects)) => match &objects.picture {
                Picture::Program(outline) => self.views.graph.show(ui, outline, selected, text),
                Picture::Workload(census) => graph::cohorts(ui, census, selected, text),
            },
            (Pane::Details, _, Some(objects)) => objects.selected.and_then(|serial| {
                let (inspection, life) = (objects.inspection.as_ref(), scenes.life(serial, objects.at));
                let details =
                    |ui: &mut Ui| graph::object_details(ui, &objects.analysis, serial, inspection, life, text);
                ScrollArea::vertical().auto_shrink(false).keyed(ui, text, details)
            }),
            _ => None,
        };
        // Folds need no action: they are read from the view when the next picture is asked for.
        if let Some(GraphAction::Select(object)) = asked {
            self.actions.push(Action::SelectObject(object));
        }
    }

    fn plot(&mut self, ui: &mut Ui, pane: Pane, shown: &Shown) {
        let Facts { session, runs, text, .. } = self.facts;
        let real =
            self.views.real_ghost.as_deref().map(|ghost| (&ghost.real.run(ghost.index).timeline, &ghost.plotted));
        let data = PlotData {
            run: (&shown.run.timeline, &shown.plotted),
            ghost: real.or(runs.ghost().map(|ghost| (&ghost.run.timeline, &ghost.plotted))),
            is_ghost_real: real.is_some(),
            // A zoomed plot follows the cursor, and must not follow a run that is only on its way there.
            cursor: session.view.cursor.min(if shown.is_whole() { shown.end() } else { Time::MAX }),
            selected_pause: explained_pause(&session.view, &shown.run.timeline.pauses),
            marks: self.views.findings.marks(&shown.findings),
        };
        let plots = &mut self.views.plots;
        let asked = match pane {
            Pane::Pauses => plots.pauses(ui, &data, text),
            Pane::Trend => self.facts.trends.curves.as_ref().and_then(|curves| plots.trend(ui, &data, curves, text)),
            _ => plots.occupancy(ui, &data, text),
        };
        self.views.findings.give_way_to(asked);
        self.actions.extend(asked.map(Action::from));
    }
}

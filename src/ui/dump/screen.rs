//! Places the views of a heap dump, and hands each its data.

use super::answers::{Answers, Listed};
use super::loading::Loading;
use super::{DumpAction, DumpViewer, Look, Role, Views, bar, classes, object, suspects, working};
use crate::graph::{Branch, NodeId, Serial, Snapshot};
use crate::session::{DumpSelection, DumpTab, DumpView, Session};
use crate::text::Text;
use crate::tr;
use crate::ui::action::Action;
use crate::ui::panes::Size::{Fixed, Growing};
use crate::ui::panes::{Axis, Contents, Pane, Panes, Tile};
use crate::ui::theme::colors;
use crate::ui::widgets::{callout, crashed, placeholder};
use egui::{Button, Frame, Label, Margin, Panel, Ui};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Suspects,
    RootPath,
    DumpedHeap,
    DumpedObject,
    Referrers,
}

const fn pane(part: Part) -> Tile {
    Tile::Pane(Pane::Dump(part))
}

const LEFT: Tile = Tile::Split(
    "dump-left",
    Axis::Down,
    &[
        (pane(Part::Suspects), Fixed(136.0)),
        (pane(Part::RootPath), Fixed(162.0)),
        (pane(Part::DumpedHeap), Growing(352.0)),
    ],
);
const RIGHT: Tile = Tile::Split(
    "dump-right",
    Axis::Down,
    &[(pane(Part::DumpedObject), Growing(440.0)), (pane(Part::Referrers), Growing(214.0))],
);
const LAYOUT: Tile = Tile::Split("dump", Axis::Across, &[(LEFT, Growing(930.0)), (RIGHT, Fixed(338.0))]);

struct Screen<'a> {
    view: &'a DumpView,
    shown: &'a Loading,
    earlier: Option<&'a Loading>,
    /// Once the snapshot is whole.
    ready: Option<(Look<'a>, &'a mut Answers)>,
    views: &'a mut Views,
    text: Text,
    actions: &'a mut Vec<Action>,
}

impl DumpViewer {
    pub fn show(&mut self, ui: &mut Ui, session: &Session, panes: &mut Panes, text: Text, actions: &mut Vec<Action>) {
        let Self { shown, earlier, answers, views, is_run_coming, .. } = self;
        let Some(view) = session.dump.as_ref().map(|dump| &dump.view) else { return };
        let frame = Frame::new().inner_margin(Margin { left: 2, right: 2, top: 0, bottom: 4 });
        Panel::top("dump-heading").show_separator_line(false).frame(frame).show(ui, |ui| {
            bar::heading(ui, session, shown.as_ref(), text, actions);
            if let Some(crash) = answers.as_ref().and_then(|answers| answers.crash.as_ref()) {
                actions.extend(crashed(ui, crash, text).then_some(Action::RunAgain));
            }
        });
        let Some(shown) = shown else {
            return placeholder(ui, tr!(text, if *is_run_coming { "dump-view-working" } else { "window-nothing-ran" }));
        };
        if shown.trouble.is_some() && shown.counted.is_none() {
            return callout(ui, colors(ui).error, |ui| bar::waiting(ui, shown, Role::Shown, text, actions));
        }
        let ready = shown.snapshot.as_deref().zip(answers.as_mut()).map(|(snapshot, answers)| {
            (Look { snapshot, selected: selected(view.selection, snapshot, answers), text }, answers)
        });
        let mut screen = Screen { view, shown, earlier: earlier.as_ref(), ready, views, text, actions };
        panes.show_to_bottom(ui, &LAYOUT, &mut screen, text);
        answers.iter_mut().for_each(Answers::request);
    }
}

/// Stands in for a view that needs the whole snapshot.
fn later<Clicked>(ui: &mut Ui, text: Text) -> Option<Clicked> {
    placeholder(ui, tr!(text, "dump-view-later"));
    None
}

/// With no suspect, it starts at the object that retains most.
fn selected(selection: DumpSelection, snapshot: &Snapshot, answers: &mut Answers) -> Option<Serial> {
    let index = match selection {
        DumpSelection::Object(object) | DumpSelection::Suspect { object: Some(object), .. } => return Some(object),
        DumpSelection::Suspect { index, .. } => index,
    };
    let holder = snapshot.suspects.get(index).map(|suspect| suspect.trail.end());
    let id = holder.or_else(|| answers.entries(Listed::Under(Branch::Top, true))?.first().map(|top| top.row.node))?;
    Some(snapshot.graph().node(id).serial)
}

impl Contents for Screen<'_> {
    fn title(&self, pane: Pane) -> String {
        pane.title(self.text)
    }

    fn tools(&mut self, ui: &mut Ui, pane: Pane) {
        let (Pane::Dump(part), text) = (pane, self.text) else { return };
        match (part, &self.ready) {
            (Part::DumpedHeap, _) => {
                for &tab in DumpTab::VARIANTS.iter().rev() {
                    let name = tr!(text, &format!("dump-view-tab-{}", <&str>::from(tab)));
                    if ui.selectable_label(tab == self.view.tab, name).clicked() {
                        self.ask(DumpAction::SetTab(tab));
                    }
                }
            }
            (Part::Suspects, Some((look, _))) => suspects::totals(ui, *look),
            (Part::RootPath, Some(_)) => {
                let mut counts_weak = self.view.counts_weak;
                if self.suspect().is_none() {
                    let switch = ui.checkbox(&mut counts_weak, tr!(text, "dump-view-weak"));
                    if switch.on_hover_text(tr!(text, "dump-view-weak-help")).changed() {
                        self.ask(DumpAction::CountWeak(counts_weak));
                    }
                    ui.add_space(12.0);
                }
                ui.weak(tr!(text, "dump-view-path-sizes"));
            }
            (Part::DumpedObject, Some(_)) => {
                let back = Button::new(tr!(text, "dump-view-back")).small();
                if ui.add_enabled(!self.views.history.is_empty(), back).clicked() {
                    self.ask(DumpAction::Back);
                }
            }
            _ => {}
        }
    }

    fn body(&mut self, ui: &mut Ui, pane: Pane) {
        let (Pane::Dump(part), text, suspect) = (pane, self.text, self.suspect()) else { return };
        let clicked = match (part, &mut self.ready) {
            (Part::DumpedHeap, _) => self.tab(ui),
            (Part::Suspects, None) => return bar::waiting(ui, self.shown, Role::Shown, text, self.actions),
            (_, None) => later(ui, text),
            (Part::Suspects, Some((look, _))) => {
                let index = suspects::list(ui, suspect, *look);
                return self.select(index.map(|index| DumpSelection::Suspect { index, object: None }));
            }
            (_, Some((Look { selected: None, .. }, _))) => return placeholder(ui, tr!(text, "dump-view-select")),
            (Part::RootPath, _) => return self.path(ui),
            (Part::DumpedObject, Some((look, answers))) => {
                match look.selected.and_then(|selected| answers.details(selected)) {
                    Some(Some(details)) => object::details(ui, &details, self.shown.facts().is_some(), *look),
                    Some(None) => return placeholder(ui, tr!(text, "dump-view-select")),
                    None => working(ui, text),
                }
            }
            (Part::Referrers, Some((look, answers))) => match look.selected.and_then(|it| answers.referrers(it)) {
                Some(referrers) => object::referrers(ui, &referrers, *look),
                None => working(ui, text),
            },
        };
        let serial = clicked.zip(self.shown.snapshot.as_ref()).map(|(id, snapshot)| snapshot.graph().node(id).serial);
        self.select(serial.map(DumpSelection::Object));
    }
}

impl Screen<'_> {
    fn ask(&mut self, action: DumpAction) {
        self.actions.push(Action::Dump(action));
    }

    fn select(&mut self, selection: Option<DumpSelection>) {
        selection.into_iter().for_each(|selection| self.ask(DumpAction::Select(selection)));
    }

    fn suspect(&self) -> Option<usize> {
        let DumpSelection::Suspect { index, .. } = self.view.selection else { return None };
        (index < self.shown.snapshot.as_ref()?.suspects.len()).then_some(index)
    }

    fn path(&mut self, ui: &mut Ui) {
        let (index, text) = (self.suspect(), self.text);
        let Some((look, answers)) = &mut self.ready else { return };
        let Some(selected) = look.selected else { return };
        let path = match index {
            Some(index) => answers.suspect_path(index),
            None => answers.path(selected, self.view.counts_weak),
        };
        let Some(Some(path)) = path else {
            self.views.drawing.path = None;
            return placeholder(ui, tr!(text, if path.is_some() { "dump-view-no-path" } else { "dump-view-working" }));
        };
        let clicked = self.views.drawing.show(ui, path, index.map(|index| &look.snapshot.suspects[index]), *look);
        self.select(clicked.map(|object| match index {
            Some(index) => DumpSelection::Suspect { index, object: Some(object) },
            None => DumpSelection::Object(object),
        }));
    }

    /// Gives the object that was clicked.
    fn tab(&mut self, ui: &mut Ui) -> Option<NodeId> {
        let Self { view, shown, earlier, ready, views, text, actions } = self;
        let text = *text;
        let class = match (view.tab, ready, views.class.clone()) {
            (DumpTab::Classes, ready, Some(class)) => {
                ui.horizontal(|ui| {
                    if ui.button(tr!(text, "dump-view-all-classes")).clicked() {
                        views.class = None;
                    }
                    ui.add(Label::new(tr!(text, "dump-view-instances-of", class = &class)).truncate());
                });
                let Some((look, answers)) = ready else { return later(ui, text) };
                return views.instances.show(ui, Some(&class), answers, *look);
            }
            (DumpTab::Classes, ..) => {
                let Some(histogram) = shown.histogram() else { return working(ui, text) };
                classes::search_field(ui, &view.search, text, actions);
                classes::histogram(ui, &mut views.classes, histogram, &view.search, text)
            }
            (DumpTab::Growth, ..) => views.comparison.show(ui, [*earlier, Some(shown)], &view.search, text, actions),
            (DumpTab::Dominators, Some((look, answers)), _) => {
                ui.horizontal(|ui| {
                    ui.checkbox(&mut views.tree.shows_insides, tr!(text, "dump-view-insides"));
                    ui.add_space(8.0);
                    ui.weak(tr!(text, "dump-view-dominators-help"));
                });
                return views.tree.show(ui, None, answers, *look);
            }
            (DumpTab::Treemap, Some((look, answers)), _) => return views.treemap.show(ui, answers, *look),
            (DumpTab::Threads, Some((look, _)), _) => return views.threads.show(ui, *look),
            (_, None, _) => later(ui, text),
        };
        if class.is_some() {
            views.class = class;
            self.ask(DumpAction::SetTab(DumpTab::Classes));
        }
        None
    }
}

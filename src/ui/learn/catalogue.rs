//! The Learn screen: the lessons, the drills and the glossary.

use super::Achieved;
use super::drill::DrillPicker;
use crate::learn::Words;
use crate::session;
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, FileAction};
use crate::ui::focus::Keyed;
use crate::ui::panes::Size::Growing;
use crate::ui::panes::{Axis, Contents, Pane, Panes, Tile};
use crate::ui::theme::colors;
use egui::{Button, ScrollArea, TextEdit, Ui};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Its name in kebab case ends the id of its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Lessons,
    Drills,
    Glossary,
}

const LAYOUT: Tile = Tile::Split(
    "learn",
    Axis::Across,
    &[
        (Tile::Pane(Pane::Learn(Part::Lessons)), Growing(440.0)),
        (Tile::Pane(Pane::Learn(Part::Drills)), Growing(440.0)),
        (Tile::Pane(Pane::Learn(Part::Glossary)), Growing(380.0)),
    ],
);

static TITLES: LazyLock<Vec<Words>> = LazyLock::new(|| {
    session::lessons()
        .iter()
        .map(|lesson| lesson.session().lesson.map(|lesson| lesson.title.clone()).unwrap_or_default())
        .collect()
});

#[derive(Default)]
pub struct Catalogue {
    sought: String,
    drills: DrillPicker,
}

struct Screen<'a> {
    catalogue: &'a mut Catalogue,
    achieved: &'a Achieved,
    text: Text,
    actions: &'a mut Vec<Action>,
}

impl Catalogue {
    pub fn show(&mut self, ui: &mut Ui, achieved: &Achieved, panes: &mut Panes, text: Text, actions: &mut Vec<Action>) {
        panes.show_to_bottom(ui, &LAYOUT, &mut Screen { catalogue: self, achieved, text, actions }, text);
    }
}

impl Contents for Screen<'_> {
    fn title(&self, pane: Pane) -> String {
        pane.title(self.text)
    }

    fn tools(&mut self, ui: &mut Ui, pane: Pane) {
        if pane == Pane::Learn(Part::Lessons) {
            let done = TITLES.iter().filter(|title| self.achieved.lessons.contains(&title.en)).count();
            ui.weak(tr!(self.text, "learn-lessons-done", done = done, all = TITLES.len()));
        } else if pane == Pane::Learn(Part::Drills) {
            ui.weak(self.achieved.drills.summary(self.text));
        }
    }

    fn body(&mut self, ui: &mut Ui, pane: Pane) {
        match pane {
            Pane::Learn(Part::Lessons) => self.lessons(ui),
            Pane::Learn(Part::Drills) => self.catalogue.drills.show(ui, &self.achieved.drills, self.text, self.actions),
            Pane::Learn(Part::Glossary) => self.glossary(ui),
            _ => {}
        }
    }
}

impl Screen<'_> {
    fn lessons(&mut self, ui: &mut Ui) {
        let (text, is_done) = (self.text, |title: &Words| self.achieved.lessons.contains(&title.en));
        let next = TITLES.iter().position(|title| !is_done(title));
        ui.weak(tr!(text, "learn-lessons-help"));
        ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
            for (index, title) in TITLES.iter().enumerate() {
                ui.horizontal(|ui| {
                    let name = format!("{}. {}", index + 1, text.words(title));
                    if ui.add(Button::selectable(next == Some(index), name)).clicked() {
                        self.actions.push(Action::File(FileAction::Lesson(index)));
                    }
                    if is_done(title) {
                        ui.colored_label(colors(ui).better, format!("✔ {}", tr!(text, "learn-done")));
                    }
                });
            }
        });
    }

    fn glossary(&mut self, ui: &mut Ui) {
        let name = tr!(self.text, "learn-find-term");
        ui.add(TextEdit::singleline(&mut self.catalogue.sought).hint_text(&name).desired_width(f32::INFINITY))
            .accessible_name(name);
        let sought = self.catalogue.sought.trim().to_lowercase();
        let is_sought = |spelling: &String| spelling.to_lowercase().contains(&sought);
        ScrollArea::vertical().auto_shrink(false).keyed(ui, self.text, |ui| {
            for term in self.text.glossary().iter().filter(|term| term.spellings.iter().any(is_sought)) {
                ui.add_space(4.0);
                ui.strong(&term.spellings[0]);
                ui.label(&term.meaning);
            }
        });
    }
}

//! What the screen opens with: the leak suspects, and the path that keeps one alive.

use super::Look;
use super::answers::Path;
use crate::graph::{Outline, Serial, Strength, Suspect};
use crate::tr;
use crate::ui::focus::Keyed;
use crate::ui::graph::{GraphAction, GraphView, boxes_in_row};
use crate::ui::palette;
use crate::ui::theme::colors;
use egui::{Button, Label, RichText, ScrollArea, Sense, Ui, vec2};
use std::sync::Arc;
use strum::VariantArray;

/// From right to left: the bytes by how firmly they are reachable, in words and as a bar.
pub fn totals(ui: &mut Ui, Look { snapshot, text, .. }: Look) {
    let (totals, dark) = (&snapshot.totals, ui.visuals().dark_mode);
    let (bar, response) = ui.allocate_exact_size(vec2(120.0, 9.0), Sense::hover());
    let (whole, mut left) = (totals.reachable() + totals.of(None), bar.left());
    for reach in Strength::VARIANTS.iter().copied().map(Some).chain([None]) {
        let right = left + bar.width() * totals.of(reach).share_of(whole) as f32;
        let colour = match reach {
            Some(Strength::Strong) => colors(ui).accent,
            Some(strength) => palette::strength(strength, dark),
            None => colors(ui).hovered,
        };
        ui.painter().rect_filled(bar.with_min_x(left).with_max_x(right), 0, colour);
        left = right;
    }
    ui.add_space(6.0);
    let words = tr!(text, "dump-view-reachable", reachable = totals.reachable(), garbage = totals.of(None));
    response.union(ui.label(words)).on_hover_text(text.reach_totals(totals));
}

/// Gives the one that was clicked.
pub fn list(ui: &mut Ui, selected: Option<usize>, Look { snapshot, text, .. }: Look) -> Option<usize> {
    if snapshot.suspects.is_empty() {
        ui.label(RichText::new(tr!(text, "dump-no-suspects")).size(14.0));
    }
    let sentences = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let is_clicked = |&(index, suspect): &(usize, &Suspect)| {
            let sentence = RichText::new(text.suspect(snapshot.graph(), suspect)).size(14.0);
            ui.add(Button::selectable(selected == Some(index), sentence).wrap()).clicked()
        };
        snapshot.suspects.iter().enumerate().filter(is_clicked).last().map(|(index, _)| index)
    };
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).keyed(ui, text, sentences)
}

#[derive(Default)]
pub struct Drawing {
    pub path: Option<Arc<Path>>,
    graph: GraphView,
}

impl Drawing {
    /// Gives the object that was clicked.
    pub fn show(&mut self, ui: &mut Ui, path: Arc<Path>, suspect: Option<&Suspect>, look: Look) -> Option<Serial> {
        if !self.path.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, &path)) {
            *self = Self { path: Some(path.clone()), graph: GraphView::default() };
        }
        let (graph, text) = (look.snapshot.graph(), look.text);
        ui.add(Label::new(text.trail(graph, &path.trail)).truncate());
        let outline =
            Outline::of_trail(graph, &path.trail, &path.retained, suspect, boxes_in_row(ui.available_width()));
        match self.graph.show(ui, &outline, look.selected, text)? {
            GraphAction::Select(object) => object,
            GraphAction::FoldsChanged => None,
        }
    }
}

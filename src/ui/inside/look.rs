//! What the graph and the strip share: their data, and the colours of marking.

use crate::graph::{Colour, Serial};
use crate::simulation::inside::{Beat, Flaw, Frame};
use crate::text::Narration;
use crate::timeline::Space;
use crate::ui::palette;
use crate::ui::theme::colors;
use egui::{Color32, Ui};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub words: Narration<'a>,
    pub frame: &'a Frame,
    pub beat: &'a Beat,
    pub selected: Option<Serial>,
    /// How far the step's movement has come, from 0 to 1.
    pub progress: f32,
    /// Whether the step has only just come into view.
    pub is_new: bool,
}

impl Scene<'_> {
    pub fn colour_of(&self, space: Space, dark: bool) -> Color32 {
        palette::space_or_heap(self.words.has_generations().then_some(space), dark)
    }
}

/// The fill and the ink. They are the same in both themes, since their names are what they mean.
pub fn paint(colour: Colour) -> (Color32, Color32) {
    match colour {
        Colour::White => (Color32::WHITE, Color32::from_gray(20)),
        Colour::Grey => (Color32::from_gray(165), Color32::from_gray(10)),
        Colour::Black => (Color32::from_gray(8), Color32::from_gray(245)),
    }
}

pub fn outline(ui: &Ui) -> Color32 {
    colors(ui).weak
}

pub fn flaw(ui: &Ui, flaw: Flaw) -> Color32 {
    match flaw {
        Flaw::BadColour => colors(ui).keyword,
        Flaw::Stale => colors(ui).error,
    }
}

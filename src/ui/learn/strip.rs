//! What stands above the ordinary views during a lesson or a drill: a heading, and three columns.

use crate::text::Text;
use crate::ui::focus::Keyed;
use crate::ui::widgets;
use egui::{Align, Layout, ScrollArea, Ui};

#[derive(Clone, Copy)]
pub enum Place {
    Heading,
    Left,
    Middle,
    Right,
}

/// Each `page` is scrolled by itself.
pub fn strip(ui: &mut Ui, page: usize, text: Text, mut fill: impl FnMut(&mut Ui, Place)) {
    widgets::strip(ui, "coach", text, |ui| {
        ui.horizontal(|ui| fill(ui, Place::Heading));
        ui.spacing_mut().item_spacing = [18.0, 2.0].into();
        ui.columns(3, |columns| {
            for (ui, place) in columns.iter_mut().zip([Place::Left, Place::Middle, Place::Right]) {
                ScrollArea::vertical().id_salt((page, place as usize)).auto_shrink(false).keyed(ui, text, |ui| {
                    ui.spacing_mut().item_spacing.x = 5.0;
                    ui.with_layout(Layout::top_down(Align::Min), |ui| fill(ui, place));
                });
            }
        });
    });
}

//! The parts of memory that the monitor follows, and their boxes, which fill from the bottom.

use crate::session::counters::{Counters, Gap};
use crate::text::Text;
use crate::timeline::{Occupancy, Space, Usage};
use crate::tr;
use crate::ui::legend::SMALL;
use crate::ui::palette;
use crate::ui::widgets::one_line;
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

const GAP: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Eden,
    Survivor(usize),
    /// Whichever of the two is in use. A log keeps it in the place of S0.
    OccupiedSurvivor,
    Old,
    Metaspace,
    Direct,
    Heap,
}

impl Part {
    pub fn survivors(counters: &Counters) -> &'static [Self] {
        let is_one = counters.outset.lacks(Gap::WhichSurvivor);
        if is_one { &[Self::OccupiedSurvivor] } else { &[Self::Survivor(0), Self::Survivor(1)] }
    }

    pub fn of(self, occupancy: &Occupancy) -> Option<Usage> {
        match self {
            Self::Eden => occupancy.eden,
            Self::Survivor(index) => occupancy.survivors.map(|pair| pair[index]),
            Self::OccupiedSurvivor => Self::Survivor(0).of(occupancy),
            Self::Old => occupancy.old,
            Self::Metaspace => occupancy.metaspace,
            Self::Direct => occupancy.direct,
            Self::Heap => Some(occupancy.heap),
        }
    }

    pub fn now(self, counters: &Counters) -> Option<Usage> {
        self.of(counters.occupancy.as_ref()?)
    }

    fn space(self) -> Option<Space> {
        match self {
            Self::Eden => Some(Space::Eden),
            Self::Survivor(_) | Self::OccupiedSurvivor => Some(Space::Survivor),
            Self::Old => Some(Space::Old),
            Self::Metaspace | Self::Direct | Self::Heap => None,
        }
    }

    pub fn name(self, text: Text) -> String {
        match self {
            Self::Survivor(index) => format!("S{index}"),
            Self::Metaspace => tr!(text, "trend-metaspace"),
            Self::Direct => tr!(text, "plot-direct"),
            _ => text.space_or_heap(self.space()),
        }
    }

    pub fn colour(self, dark: bool) -> Color32 {
        match self {
            Self::Metaspace => palette::metaspace(dark),
            Self::Direct => palette::direct_memory(dark),
            _ => palette::space_or_heap(self.space(), dark),
        }
    }

    pub fn figures(self, counters: &Counters, text: Text) -> String {
        let usage = self.now(counters).map(|usage| text.usage(usage));
        usage.unwrap_or_else(|| tr!(text, "monitor-not-recorded"))
    }

    fn tank(self, ui: &Ui, cell: Rect, counters: &Counters, text: Text) {
        let (painter, dark, usage) = (ui.painter(), ui.visuals().dark_mode, self.now(counters));
        let (colour, ink) = (self.colour(dark), ui.visuals().strong_text_color());
        one_line(ui, cell, self.name(text), FontId::proportional(12.0), ink);
        let tank = cell.with_min_y(cell.top() + 17.0);
        let edge = (1.0, colour.gamma_multiply(0.6));
        painter.rect(tank, 3, palette::tint(colour, 0.08, ui.visuals()), edge, StrokeKind::Inside);
        if let Some(usage) = usage.filter(|usage| !usage.capacity.is_zero()) {
            let top = tank.bottom() - tank.height() * usage.fill().min(1.0) as f32;
            painter.rect_filled(tank.with_min_y(top), 3, palette::tint(colour, 0.62, ui.visuals()));
            let percent = format!("{:.0}%", 100.0 * usage.fill());
            painter.text(tank.center(), Align2::CENTER_BOTTOM, percent, FontId::proportional(15.0), ink);
        }
        let words = match usage {
            None => tr!(text, "monitor-not-recorded"),
            // Or the box, which cannot be filled, would pass for an empty one.
            Some(Usage { used, capacity }) if capacity.is_zero() && !used.is_zero() => {
                format!("{used}\n{}", tr!(text, "monitor-no-capacity"))
            }
            Some(usage) => usage.used.to_string(),
        };
        let mut words = LayoutJob::simple(words, SMALL, ink, tank.width() - 4.0);
        words.halign = Align::Center;
        painter.galley(tank.center(), painter.layout_job(words), ink);

        let name = format!("{} {}", self.name(text), self.figures(counters, text));
        let response = ui.interact(cell, ui.make_persistent_id(self.name(text)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Meter, true, &name));
        response.on_hover_text(name);
    }
}

/// Arranged as Visual GC has them. Sizes are for reading, not to scale.
pub fn tanks(ui: &mut Ui, counters: &Counters, text: Text) {
    let (_, whole) = ui.allocate_space(ui.available_size().max(vec2(120.0, 80.0)));
    let (metaspace, heap) = whole.expand(GAP / 2.0).split_left_right_at_fraction(0.25);
    let (old, young) = heap.split_left_right_at_fraction(0.45);
    let (eden, survivors) = young.split_top_bottom_at_fraction(0.64);
    let mut cells = vec![(Part::Metaspace, metaspace)];
    if counters.is_undivided() {
        cells.push((Part::Heap, heap));
    } else {
        let parts = Part::survivors(counters);
        let (first, second) = survivors.split_left_right_at_fraction(1.0 / parts.len() as f32);
        cells.extend([(Part::Old, old), (Part::Eden, eden)]);
        cells.extend(parts.iter().copied().zip([first, second]));
    }
    for (part, cell) in cells {
        part.tank(ui, cell.shrink(GAP / 2.0), counters, text);
    }
}

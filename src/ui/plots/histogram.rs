//! How many pauses there were of each length.

use crate::text::Text;
use crate::timeline::{Bucket, PauseKind};
use crate::tr;
use crate::ui::legend::{self, Legend, SMALL};
use crate::ui::palette;
use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use strum::VariantArray;

const LABEL: f32 = 14.0;
const WIDEST: f32 = 90.0;

/// Heights are logarithmic, since the few long pauses are the ones that matter. Each bar says its count.
pub fn show(ui: &mut Ui, buckets: &[Bucket], text: Text) {
    let (id, whole) = ui.allocate_space(ui.available_size().max(vec2(160.0, 56.0)));
    let (keys, rest) = whole.split_top_bottom_at_y(whole.top() + legend::HEIGHT);
    let area = rest.with_max_y(rest.bottom() - LABEL);
    let (painter, dark) = (ui.painter(), ui.visuals().dark_mode);
    painter.rect_filled(area, 3, palette::canvas(ui.visuals()));
    let kinds = PauseKind::VARIANTS.iter().copied().filter(|&kind| buckets.iter().any(|bucket| bucket.count(kind) > 0));
    let mut legend = Legend::new(ui, keys);
    kinds.clone().for_each(|kind| {
        legend.swatch(text.pin_kind(kind), tr!(text, "trend-histogram-help"), palette::pause(kind, dark))
    });

    let most = buckets.iter().map(Bucket::total).max().unwrap_or(1) as f32;
    let pitch = (area.width() / (buckets.len() + 1) as f32).min(WIDEST);
    let left = area.center().x - pitch * buckets.len() as f32 / 2.0;
    let edges = buckets.iter().map(|bucket| bucket.from).chain(buckets.last().map(|bucket| bucket.to));
    for (index, edge) in edges.enumerate().step_by((44.0 / pitch).ceil() as usize) {
        painter.text(
            pos2(left + pitch * index as f32, area.bottom()),
            Align2::CENTER_TOP,
            edge,
            SMALL,
            palette::caption(dark),
        );
    }
    for (index, bucket) in buckets.iter().enumerate().filter(|(_, bucket)| bucket.total() > 0) {
        let start = left + pitch * index as f32;
        let slot = Rect::from_x_y_ranges(start + 1.0..=start + pitch - 1.0, area.y_range());
        let height = (area.height() - LABEL) * (bucket.total() as f32).ln_1p() / most.ln_1p();
        let mut top = slot.bottom();
        for kind in kinds.clone() {
            let bottom = top;
            top -= height * bucket.count(kind) as f32 / bucket.total() as f32;
            painter.rect_filled(slot.with_min_y(top).with_max_y(bottom), 0, palette::pause(kind, dark));
        }
        painter.text(
            pos2(slot.center().x, top),
            Align2::CENTER_BOTTOM,
            bucket.total(),
            SMALL,
            ui.visuals().text_color(),
        );
        let name = tr!(text, "trend-bucket", count = bucket.total(), from = bucket.from, to = bucket.to);
        let response = ui.interact(slot, id.with(index), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
        response.on_hover_ui(|ui| {
            ui.strong(&name);
            for kind in kinds.clone().filter(|&kind| bucket.count(kind) > 0) {
                ui.label(format!("{} × {}", bucket.count(kind), text.pin_kind(kind)));
            }
        });
    }
}

//! The spaces at one instant, as gauges, and the survivors by age.

use crate::text::Text;
use crate::timeline::{Ages, Occupancy, OldMap, Space, Usage};
use crate::tr;
use crate::ui::legend::SMALL;
use crate::ui::palette;
use crate::ui::widgets::one_line;
use crate::units::Bytes;
use egui::{Align2, Color32, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

const HEIGHT: f32 = 46.0;
const GAP: f32 = 12.0;
const TITLE: FontId = FontId::proportional(12.0);
/// Widths are for reading, not to scale: a survivor space drawn to scale would be a sliver.
const NARROW: f32 = 1.0;
const WIDE: f32 = 1.5;
const MAP: f32 = 3.4;
const HISTOGRAM: f32 = 1.9;

struct Gauge<'a> {
    /// Drawn in place of the bar.
    map: Option<&'a OldMap>,
    name: String,
    help: String,
    usage: Usage,
    colour: Color32,
    weight: f32,
}

pub fn spaces(ui: &mut Ui, occupancy: &Occupancy, ages: Option<&Ages>, old_map: Option<&OldMap>, text: Text) {
    let gauges = gauges(occupancy, old_map, ui.visuals().dark_mode, text);
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let weights: Vec<f32> = gauges.iter().map(|gauge| gauge.weight).chain(ages.map(|_| HISTOGRAM)).collect();
    let unit = (strip.width() - GAP * (weights.len() - 1) as f32).max(0.0) / weights.iter().sum::<f32>();
    let mut cells = weights.iter().scan(strip.left(), |left, weight| {
        let cell = Rect::from_x_y_ranges(*left..=*left + weight * unit, strip.y_range());
        *left = cell.right() + GAP;
        Some(cell)
    });
    for (gauge, cell) in gauges.iter().zip(&mut cells) {
        gauge.show(ui, cell, text);
    }
    if let Some((ages, cell)) = ages.zip(cells.next()) {
        histogram(ui, cell, ages, text);
    }
}

fn gauges<'a>(occupancy: &Occupancy, map: Option<&'a OldMap>, dark: bool, text: Text) -> Vec<Gauge<'a>> {
    let gauge = |space, usage| Gauge {
        name: text.space_or_heap(space),
        help: text.space_help(space),
        usage,
        colour: palette::space_or_heap(space, dark),
        weight: WIDE,
        map: None,
    };
    let mut gauges = Vec::from_iter(occupancy.eden.map(|usage| gauge(Some(Space::Eden), usage)));
    match occupancy.survivors {
        Some(pair) if pair.iter().all(|usage| !usage.capacity.is_zero()) => {
            let half = |(name, usage): (&str, _)| Gauge {
                name: name.to_owned(),
                weight: NARROW,
                ..gauge(Some(Space::Survivor), usage)
            };
            gauges.extend(["S0", "S1"].into_iter().zip(pair).map(half));
        }
        // A heap of regions has survivors, but no pair of spaces.
        pair => gauges.extend(pair.map(|[first, second]| gauge(Some(Space::Survivor), first + second))),
    }
    gauges.extend(occupancy.old.map(|usage| Gauge {
        map,
        weight: map.map_or(WIDE, |_| MAP),
        ..gauge(Some(Space::Old), usage)
    }));
    if gauges.is_empty() {
        gauges.push(Gauge { map, weight: map.map_or(WIDE, |_| MAP), ..gauge(None, occupancy.heap) });
    }
    gauges.extend(occupancy.direct.filter(|usage| !usage.used.is_zero()).map(|usage| Gauge {
        name: tr!(text, "plot-direct"),
        help: tr!(text, "plot-direct-help"),
        usage,
        colour: palette::direct_memory(dark),
        weight: NARROW * 1.1,
        map: None,
    }));
    gauges.extend(occupancy.metaspace.map(|usage| Gauge {
        name: tr!(text, "trend-metaspace"),
        help: tr!(text, "plot-metaspace-threshold-help"),
        colour: palette::metaspace(dark),
        ..gauge(None, usage)
    }));
    gauges
}

impl Gauge<'_> {
    fn show(&self, ui: &Ui, cell: Rect, text: Text) {
        let (painter, caption) = (ui.painter(), palette::caption(ui.visuals().dark_mode));
        let percent = format!("{:.0}%", 100.0 * self.usage.fill());
        let percent = painter.text(cell.right_top() + vec2(0.0, 1.0), Align2::RIGHT_TOP, percent, SMALL, caption);
        one_line(ui, cell.with_max_x(percent.left() - 2.0), self.name.clone(), TITLE, ui.visuals().strong_text_color());

        let track = Rect::from_min_size(cell.min + vec2(0.0, 17.0), vec2(cell.width(), 13.0));
        painter.rect_filled(track, 3, self.colour.gamma_multiply(0.18));
        if let Some(map) = self.map {
            self.paint_map(ui, track, map);
        } else if !self.usage.used.is_zero() {
            let width = (track.width() * self.usage.fill().min(1.0) as f32).max(2.0);
            painter.rect_filled(track.with_max_x(track.left() + width), 3, self.colour);
        }
        let figures = tr!(text, "plot-usage", used = self.usage.used, capacity = self.usage.capacity);
        let pieces = self.map.map(|map| tr!(text, "trend-old-map", largest = map.largest_free, free = map.free));
        let fits = |words: &String| painter.layout_no_wrap(words.clone(), SMALL, caption).size().x <= cell.width();
        let shown =
            pieces.clone().or(Some(figures.clone()).filter(fits)).unwrap_or_else(|| self.usage.used.to_string());
        one_line(ui, cell.with_min_y(track.bottom() + 2.0), shown, SMALL, caption);

        let name =
            format!("{} {figures}", self.name) + &pieces.map(|pieces| format!(" · {pieces}")).unwrap_or_default();
        let response = ui.interact(cell, ui.make_persistent_id(&self.name), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Meter, true, &name));
        response.on_hover_ui(|ui| {
            ui.strong(&name);
            ui.label(&self.help);
            if let Some(map) = self.map {
                ui.label(tr!(text, "trend-old-map-help", count = map.chunks));
            }
        });
    }

    /// From the lowest address to the highest, each stretch filled as far as it is in use.
    fn paint_map(&self, ui: &Ui, track: Rect, map: &OldMap) {
        let (mut mesh, pitch) = (egui::Mesh::default(), track.width() / map.cells.len() as f32);
        for (index, share) in map.cells.iter().enumerate() {
            let (left, top) = (track.left() + pitch * index as f32, track.bottom() - track.height() * share);
            mesh.add_colored_rect(Rect::from_x_y_ranges(left..=left + pitch, top..=track.bottom()), self.colour);
        }
        ui.painter().add(mesh);
    }
}

pub fn histogram(ui: &Ui, cell: Rect, ages: &Ages, text: Text) {
    let (painter, dark) = (ui.painter(), ui.visuals().dark_mode);
    let title = match ages.threshold {
        0 => tr!(text, "plot-ages-at-once"),
        1..=Ages::OLDEST => tr!(text, "plot-ages", threshold = ages.threshold),
        _ => tr!(text, "plot-ages-never"),
    };
    one_line(ui, cell, title.clone(), TITLE, ui.visuals().strong_text_color());

    let bars = Rect::from_x_y_ranges(cell.x_range(), cell.top() + 17.0..=cell.bottom() - 12.0);
    let pitch = bars.width() / f32::from(Ages::OLDEST);
    let largest = ages.bytes.iter().copied().max().unwrap_or(Bytes::ZERO);
    for age in 1..=Ages::OLDEST {
        let left = bars.left() + pitch * f32::from(age - 1);
        let slot = Rect::from_x_y_ranges(left + 1.0..=left + pitch - 1.0, bars.y_range());
        // The slots from the threshold on are in the old generation's colour: that is where their objects go next.
        let next_space = if age >= ages.threshold { Space::Old } else { Space::Survivor };
        painter.rect_filled(slot, 1, palette::space(next_space, dark).gamma_multiply(0.18));
        let bytes = ages.bytes[usize::from(age)];
        if !bytes.is_zero() {
            let top = slot.bottom() - (slot.height() * bytes.share_of(largest) as f32).max(2.0);
            painter.rect_filled(slot.with_min_y(top), 1, palette::space(Space::Survivor, dark));
        }
        if age == ages.threshold.max(1) {
            painter.vline(left, bars.y_range().expand(1.5), (1.5, palette::space(Space::Old, dark)));
        }
        if age == ages.threshold || ([1, 5, 10, 15].contains(&age) && age.abs_diff(ages.threshold) > 1) {
            let (below, font) = (pos2(slot.center().x, bars.bottom() + 1.0), FontId::proportional(9.5));
            painter.text(below, Align2::CENTER_TOP, age, font, palette::caption(dark));
        }
    }
    let response = ui.interact(cell, ui.make_persistent_id("ages"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, &title));
    response.on_hover_ui(|ui| {
        ui.label(tr!(text, "plot-ages-help", max = ages.max_threshold));
        if let Some(desired) = ages.desired {
            ui.label(tr!(text, "plot-ages-desired", desired = desired));
        }
        for (age, &bytes) in ages.bytes.iter().enumerate().filter(|(_, bytes)| !bytes.is_zero()) {
            ui.strong(tr!(text, "plot-age-bytes", age = age, bytes = bytes));
        }
    });
}

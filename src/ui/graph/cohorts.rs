//! The graph of a workload: a row for each site, from its root through the spaces in the order that objects take.

use super::GraphAction;
use super::boxes::dashed_frame;
use crate::graph::{Census, RootKind, Serial, SiteCensus, Tally};
use crate::text::Text;
use crate::timeline::{Ages, Space};
use crate::tr;
use crate::ui::focus::Keyed;
use crate::ui::legend::{self, SMALL};
use crate::ui::palette;
use crate::ui::widgets::one_line;
use crate::units::Bytes;
use egui::{FontId, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use strum::VariantArray;

const ROW: f32 = 30.0;
const GAP: f32 = 4.0;
const TITLE: FontId = FontId::proportional(12.0);
/// Where the columns of the site, Eden, the survivors and Old start and end, as shares of the width.
const EDGES: [f32; 5] = [0.0, 0.34, 0.54, 0.8, 1.0];

fn column(row: Rect, index: usize) -> Rect {
    let x = |edge: usize| egui::lerp(row.x_range(), EDGES[edge]);
    row.with_min_x(x(index)).with_max_x(x(index + 1) - GAP)
}

pub fn cohorts(ui: &mut Ui, census: &Census, selected: Option<Serial>, text: Text) -> Option<GraphAction> {
    let (dark, width) = (ui.visuals().dark_mode, ui.available_width() - GAP);
    let (header, response) = ui.allocate_exact_size(vec2(width, legend::HEIGHT - GAP), Sense::hover());
    response.on_hover_text(tr!(text, "cohorts-help"));
    let names: &[_] = match census.has_generations {
        true => &["cohorts-site", "cohorts-eden", "cohorts-survivor", "cohorts-old"],
        false => &["cohorts-site", "cohorts-heap"],
    };
    let spaces = &Space::VARIANTS[Space::VARIANTS.len() + 1 - names.len()..];
    for (index, id) in names.iter().enumerate() {
        one_line(ui, column(header, index), tr!(text, id), SMALL, palette::caption(dark));
    }
    let mut action = None;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).keyed_rows(
        ui,
        text,
        ROW,
        census.sites.len(),
        |ui, rows| {
            for site in &census.sites[rows] {
                let (_, row) = ui.allocate_space(vec2(width, ROW));
                let track = Stroke::new(1.0, palette::ghost(dark).gamma_multiply(0.4));
                ui.painter().hline(row.left() + 9.0..=column(row, spaces.len()).center().x, row.center().y, track);
                root(ui, column(row, 0), site, text);
                for (index, &space) in spaces.iter().enumerate() {
                    let Some(tally) = site.in_space(space) else { continue };
                    let all =
                        census.sites.iter().filter_map(|site| site.in_space(space)).map(|tally| tally.bytes).sum();
                    let cell = Cell {
                        site,
                        space,
                        named: census.has_generations.then_some(space),
                        tally,
                        share: tally.bytes.share_of(all) as f32,
                    };
                    if cell.show(ui, column(row, index + 1), selected == Some(tally.largest.1), text) {
                        action = Some(GraphAction::Select(Some(tally.largest.1)));
                    }
                }
            }
        },
    );
    action
}

fn root(ui: &Ui, rect: Rect, site: &SiteCensus, text: Text) {
    let (visuals, ghost) = (ui.visuals(), palette::ghost(ui.visuals().dark_mode));
    let edge = Stroke::new(1.0, palette::tint(ghost, 0.6, visuals));
    ui.painter().rect(rect, 9, palette::tint(ghost, 0.15, visuals), edge, StrokeKind::Inside);
    let (path, place) = match &site.root {
        Some(root) if root.owner.is_empty() && root.kind == RootKind::Local => {
            let local = tr!(text, "cohorts-local");
            (if root.name == site.name { local.clone() } else { root.name.clone() }, local)
        }
        Some(root) if root.owner.is_empty() => (root.name.clone(), root.name.clone()),
        Some(root) => (format!("{}.{}", root.owner, root.name), text.root_place(root.kind, &root.owner)),
        None => (tr!(text, "cohorts-none-alive"), String::new()),
    };
    let inner = rect.shrink2(vec2(6.0, 1.0));
    one_line(ui, inner, site.name.clone(), TITLE, visuals.strong_text_color());
    one_line(ui, inner.with_min_y(inner.center().y), path.clone(), SMALL, palette::caption(visuals.dark_mode));
    let name = format!("{}, {path}", site.name);
    let response = ui.interact(rect, ui.make_persistent_id(&site.name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    response.on_hover_text(format!("{name}\n{place}").trim_end());
}

struct Cell<'a> {
    site: &'a SiteCensus,
    space: Space,
    /// `None` in a heap without generations.
    named: Option<Space>,
    tally: Tally,
    /// Of all that the space holds.
    share: f32,
}

impl Cell<'_> {
    /// Tells whether it was clicked.
    fn show(&self, ui: &Ui, rect: Rect, is_selected: bool, text: Text) -> bool {
        let Self { site, space, named, tally, share } = *self;
        let (painter, visuals) = (ui.painter(), ui.visuals());
        let colour = palette::space_or_heap(named, visuals.dark_mode);
        let name = format!("{}, {}, {}", site.name, text.space_or_heap(named), tally.bytes);
        let response = ui.interact(rect, ui.make_persistent_id((&site.name, space)), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, &name));
        let wash = if tally.is_garbage { 0.04 } else { 0.16 } + if response.hovered() { 0.1 } else { 0.0 };
        painter.rect_filled(rect, 4, palette::tint(colour, wash, visuals));
        if is_selected || response.has_focus() {
            painter.rect_stroke(rect, 4, (2.0, palette::emphasis(visuals.dark_mode)), StrokeKind::Inside);
        } else if tally.is_garbage {
            dashed_frame(painter, rect, Stroke::new(1.0, colour));
        } else {
            painter.rect_stroke(rect, 4, (1.0, colour), StrokeKind::Inside);
        }
        let inner = rect.shrink2(vec2(4.0, 2.0));
        one_line(ui, inner, tally.bytes.to_string(), TITLE, visuals.strong_text_color());

        let strip = inner.with_min_y(inner.bottom() - 11.0).with_max_y(inner.bottom() - 1.0);
        let ages = site.places.iter().filter(|(place, _)| place.0 == space);
        let ages: Vec<_> = ages.filter_map(|(place, tally)| Some((place.1?, tally.bytes))).collect();
        let largest = ages.iter().map(|age| age.1).max().unwrap_or(Bytes::ZERO);
        let pitch = strip.width() / f32::from(Ages::OLDEST);
        for &(age, bytes) in &ages {
            let left = strip.left() + pitch * f32::from(age.saturating_sub(1));
            let top = strip.bottom() - (strip.height() * bytes.share_of(largest) as f32).max(1.5);
            painter.rect_filled(Rect::from_x_y_ranges(left..=left + pitch - 1.0, top..=strip.bottom()), 0, colour);
        }
        if ages.is_empty() {
            let bar = strip.with_min_y(strip.bottom() - 5.0);
            painter.rect_filled(bar.with_max_x(bar.left() + (bar.width() * share).max(1.5)), 1, colour);
        }
        let response = response.on_hover_ui(|ui| {
            ui.strong(&name);
            ui.label(tr!(
                text,
                "cohorts-count",
                objects = text.objects(tally.objects, &site.name),
                count = tally.cohorts
            ));
            for (age, bytes) in ages {
                ui.label(tr!(text, "plot-age-bytes", age = age, bytes = bytes));
            }
            ui.weak(if tally.is_garbage { text.reach_help(None) } else { tr!(text, "cohorts-cell-help") });
        });
        response.clicked()
    }
}

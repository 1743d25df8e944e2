//! Divides the window into panes that resize, fold away and maximise.

pub use super::divider::Axis;
use super::focus::Keyed;

use super::divider::{GAP, divider};
use super::theme::colors;
use super::widgets::{Icon, quiet_button};
use crate::text::Text;
use crate::tr;
use egui::epaint::TextShape;
use egui::{
    Align, Id, Key, Layout, Modifiers, Rect, RichText, Role, Sense, Stroke, StrokeKind, TextStyle, Ui, UiBuilder,
};
use egui::{ScrollArea, Vec2, WidgetInfo, pos2, vec2};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const HEADER: f32 = 22.0;
const PADDING: f32 = 7.0;
/// The output usually has two lines, which is too few to point at.
const LIT_OUTPUT: f32 = 110.0;
const SMALLEST: f32 = 56.0;
/// In less room than this the panes scroll as one, rather than each lose part of its text.
const SMALLEST_LAYOUT: Vec2 = vec2(1000.0, 515.0);
/// Growing parts give way down to this share of their size before the fixed ones do.
const LEAST_SHARE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Pane {
    Compare(super::compare::Part),
    Dump(super::dump::Part),
    Log(super::log::Part),
    Learn(super::learn::Part),
    Flags,
    Spaces,
    Program,
    Output,
    Graph,
    Occupancy,
    Pauses,
    Trend,
    Workload,
    Tanks,
    Graphs,
    Ages,
    Jstat,
    Why,
    Details,
}

impl Pane {
    pub fn title(self, text: Text) -> String {
        let name: &str = match self {
            Self::Compare(part) => part.into(),
            Self::Dump(part) => part.into(),
            Self::Log(part) => part.into(),
            Self::Learn(part) => part.into(),
            _ => self.into(),
        };
        tr!(text, &format!("window-pane-{name}"))
    }
}

#[derive(Clone, Copy)]
pub enum Tile {
    Pane(Pane),
    /// The name is the key under which its sizes are remembered.
    Split(&'static str, Axis, &'static [(Tile, Size)]),
}

/// In points, in a 1280×720 window.
#[derive(Clone, Copy)]
pub enum Size {
    /// Gains nothing from a larger window.
    Fixed(f32),
    Growing(f32),
}

/// What goes into the panes.
pub trait Contents {
    fn title(&self, pane: Pane) -> String;
    /// Beside the title, from right to left.
    fn tools(&mut self, ui: &mut Ui, pane: Pane);
    fn body(&mut self, ui: &mut Ui, pane: Pane);
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panes {
    sizes: BTreeMap<String, Vec<f32>>,
    folded: BTreeSet<Pane>,
    #[serde(skip)]
    maximised: Option<Pane>,
    /// The one that a lesson points at.
    #[serde(skip)]
    lit: Option<Pane>,
    /// Folded to give that one room, until the lesson points elsewhere.
    #[serde(skip)]
    tucked: Vec<Pane>,
    /// Left out of any layout, since they mean nothing for now.
    #[serde(skip)]
    pub absent: Vec<Pane>,
    /// While a frame is drawn: where each pane is, and its first button.
    #[serde(skip)]
    entrances: Vec<(Rect, Id)>,
}

impl Panes {
    pub fn show(&mut self, ui: &mut Ui, tile: &Tile, contents: &mut impl Contents, text: Text) {
        let rect = ui.available_rect_before_wrap();
        self.maximised = self.maximised.filter(|&pane| self.has(tile, pane));
        if let Some(pane) = self.maximised {
            self.pane(ui, rect, pane, contents, text);
            return self.pass_focus(ui);
        }
        ScrollArea::both().id_salt("panes").auto_shrink(false).keyed(ui, text, |ui| {
            let (_, rect) = ui.allocate_space(ui.available_size().floor().max(SMALLEST_LAYOUT));
            self.tile(ui, rect, tile, contents, text);
        });
        self.pass_focus(ui);
    }

    /// For a screen with no bar below it.
    pub fn show_to_bottom(&mut self, ui: &mut Ui, tile: &Tile, contents: &mut impl Contents, text: Text) {
        let area = ui.available_rect_before_wrap();
        let area = area.with_max_y((area.bottom() - GAP).max(area.top()));
        ui.scope_builder(UiBuilder::new().max_rect(area), |ui| self.show(ui, tile, contents, text));
    }

    pub fn point_at(&mut self, pane: Option<Pane>, tucked: &[Pane]) {
        self.tucked = tucked.to_vec();
        self.folded.retain(|&folded| Some(folded) != pane);
        (self.lit, self.maximised) = (pane, None);
    }

    pub fn restore(&mut self) {
        self.maximised = None;
    }

    fn has(&self, tile: &Tile, pane: Pane) -> bool {
        match tile {
            Tile::Pane(own) => *own == pane && !self.absent.contains(own),
            Tile::Split(_, _, parts) => parts.iter().any(|(part, _)| self.has(part, pane)),
        }
    }

    fn first_of(&self, tile: &Tile) -> Option<Pane> {
        match tile {
            Tile::Pane(pane) => Some(*pane).filter(|pane| !self.absent.contains(pane)),
            Tile::Split(_, _, parts) => parts.iter().find_map(|(part, _)| self.first_of(part)),
        }
    }

    /// F6 takes the focus to the next pane, and Shift+F6 to the one before.
    fn pass_focus(&mut self, ui: &Ui) {
        let entrances = std::mem::take(&mut self.entrances);
        let is_back = ui.input(|input| input.modifiers.shift);
        if entrances.is_empty() || !ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F6)) {
            return;
        }
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        let place = focused.map(|focused| focused.interact_rect.center());
        let (current, last) =
            (entrances.iter().position(|pane| place.is_some_and(|at| pane.0.contains(at))), entrances.len() - 1);
        let next = match is_back {
            true => current.and_then(|index| index.checked_sub(1)).unwrap_or(last),
            false => current.filter(|&index| index < last).map_or(0, |index| index + 1),
        };
        ui.memory_mut(|memory| memory.request_focus(entrances[next].1));
        ui.request_repaint();
    }

    fn is_folded(&self, tile: &Tile) -> bool {
        match tile {
            Tile::Pane(pane) => self.folded.contains(pane) || self.tucked.contains(pane) || self.absent.contains(pane),
            Tile::Split(_, _, parts) => parts.iter().all(|(part, _)| self.is_folded(part)),
        }
    }

    fn tile(&mut self, ui: &mut Ui, rect: Rect, tile: &Tile, contents: &mut impl Contents, text: Text) {
        let (name, axis, parts) = match *tile {
            Tile::Pane(pane) if self.is_folded(tile) => return self.tab(ui, rect, pane, contents, text),
            Tile::Pane(pane) => return self.pane(ui, rect, pane, contents, text),
            Tile::Split(name, axis, parts) => (name, axis, parts),
        };
        let is_present = |(part, _): &(Tile, Size)| !matches!(part, Tile::Pane(pane) if self.absent.contains(pane));
        let parts = &parts.iter().copied().filter(is_present).collect::<Vec<_>>();
        let along = axis.index();
        let wanted = self.wanted(name, parts);
        let lengths = share(&wanted, rect.size()[along] - GAP * (parts.len() - 1) as f32);
        let mut part_rect = rect;
        let mut ends = Vec::new();
        for ((part, _), length) in parts.iter().zip(&lengths) {
            part_rect.max[along] = (part_rect.min[along] + length).round();
            self.tile(ui, part_rect, part, contents, text);
            ends.push(part_rect.max[along]);
            part_rect.min[along] = part_rect.max[along] + GAP;
        }
        for (gap, &end) in ends.iter().enumerate().take(parts.len() - 1) {
            let before = (0..=gap).rfind(|&part| wanted[part].is_some());
            let after = (gap + 1..parts.len()).find(|&part| wanted[part].is_some());
            let (Some(before), Some(after)) = (before, after) else { continue };
            let mut handle = rect;
            (handle.min[along], handle.max[along]) = (end, end + GAP);
            let title =
                |part: usize| self.first_of(&parts[part].0).map(|pane| contents.title(pane)).unwrap_or_default();
            let between = || tr!(text, "keys-between", first = title(before), second = title(after));
            let Some(pull) = divider(ui, handle, Id::unique((name, gap)), axis, between) else { continue };
            let pull = pull.max((SMALLEST - lengths[before]).min(0.0)).min((lengths[after] - SMALLEST).max(0.0));
            let mut sizes = self.sizes(name, parts);
            (0..parts.len()).filter(|&part| wanted[part].is_some()).for_each(|part| sizes[part] = lengths[part]);
            sizes[before] += pull;
            sizes[after] -= pull;
            self.sizes.insert(name.to_owned(), sizes);
        }
    }

    fn sizes(&self, name: &str, parts: &[(Tile, Size)]) -> Vec<f32> {
        let remembered = self.sizes.get(name).filter(|sizes| sizes.len() == parts.len()).cloned();
        remembered.unwrap_or_else(|| parts.iter().map(|&(_, Size::Fixed(size) | Size::Growing(size))| size).collect())
    }

    /// `None` for a part that is folded.
    fn wanted(&self, name: &str, parts: &[(Tile, Size)]) -> Vec<Option<Size>> {
        let resized = |((part, kind), size): (&(Tile, Size), f32)| match kind {
            _ if self.is_folded(part) => None,
            Size::Fixed(_) if self.lit == Some(Pane::Output) && matches!(part, Tile::Pane(Pane::Output)) => {
                Some(Size::Fixed(size.max(LIT_OUTPUT)))
            }
            Size::Fixed(_) => Some(Size::Fixed(size)),
            Size::Growing(_) => Some(Size::Growing(size)),
        };
        parts.iter().zip(self.sizes(name, parts)).map(resized).collect()
    }

    fn pane(&mut self, ui: &mut Ui, rect: Rect, pane: Pane, contents: &mut impl Contents, text: Text) {
        let colors = colors(ui);
        let edge = if self.lit == Some(pane) { Stroke::new(2.0, colors.accent) } else { Stroke::new(1.0, colors.line) };
        ui.painter().rect(rect, 5, colors.pane, edge, StrokeKind::Inside);
        let title = contents.title(pane);
        let region = |ui: &mut Ui, part: &str, area: Rect, layout: Layout| {
            let area = area.with_max_x(area.right().max(area.left())).with_max_y(area.bottom().max(area.top()));
            let mut child =
                ui.new_child(UiBuilder::new().scope_id(Id::unique((pane, part))).max_rect(area).layout(layout));
            child.shrink_clip_rect(area.expand(3.0).intersect(rect.shrink(1.0)));
            child
        };

        let top = Rect::from_min_max(rect.min + vec2(PADDING, 2.0), pos2(rect.right() - 3.0, rect.top() + HEADER));
        let mut header = region(ui, "header", top, Layout::left_to_right(Align::Center));
        header.add(egui::Label::new(RichText::new(&title).color(colors.accent)).selectable(false).truncate());
        header.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            let is_maximised = self.maximised.is_some();
            let first = match is_maximised {
                true => quiet_button(ui, Icon::Restore, &tr!(text, "window-pane-restore")),
                false => quiet_button(ui, Icon::Maximise, &tr!(text, "window-pane-maximise", pane = &title)),
            };
            self.entrances.push((rect, first.id));
            if first.clicked() {
                self.maximised = (!is_maximised).then_some(pane);
            }
            if !is_maximised && quiet_button(ui, Icon::Fold, &tr!(text, "window-pane-fold", pane = &title)).clicked() {
                self.folded.insert(pane);
            }
            ui.add_space(5.0);
            contents.tools(ui, pane);
        });

        let below = Rect::from_min_max(rect.min + vec2(PADDING, HEADER + 3.0), rect.max - vec2(PADDING, 4.0));
        contents.body(&mut region(ui, "body", below, Layout::top_down(Align::Min)), pane);
    }

    /// A folded pane: its title alone, upright or on its side.
    fn tab(&mut self, ui: &Ui, rect: Rect, pane: Pane, contents: &impl Contents, text: Text) {
        let (colors, title) = (colors(ui), contents.title(pane));
        let name = tr!(text, "window-pane-unfold", pane = &title);
        let response = ui.interact(rect, Id::unique((pane, "tab")), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        self.entrances.push((rect, response.id));
        let fill = if response.hovered() || response.has_focus() { colors.hovered } else { colors.pane };
        let painter = ui.painter_at(rect);
        painter.rect(rect, 5, fill, Stroke::new(1.0, colors.line), StrokeKind::Inside);
        Icon::Unfold.paint(ui, Rect::from_min_size(rect.min, vec2(HEADER, HEADER)), colors.weak);
        let label = painter.layout_no_wrap(title, TextStyle::Body.resolve(ui.style()), colors.accent);
        let inset = (HEADER - label.size().y) / 2.0;
        painter.add(if rect.width() < SMALLEST {
            TextShape::new(rect.min + vec2(HEADER - inset, HEADER), label, colors.accent)
                .with_angle(std::f32::consts::FRAC_PI_2)
        } else {
            TextShape::new(rect.min + vec2(HEADER, inset), label, colors.accent)
        });
        if response.on_hover_text(name).clicked() {
            self.folded.remove(&pane);
            self.tucked.retain(|&tucked| tucked != pane);
        }
    }
}

/// The length of each part. Growing parts take what the fixed ones leave; when that is too little, all shrink alike.
fn share(wanted: &[Option<Size>], room: f32) -> Vec<f32> {
    let (mut fixed, mut growing, mut open_room) = (0.0, 0.0, room);
    for size in wanted {
        match size {
            Some(Size::Fixed(size)) => fixed += size,
            Some(Size::Growing(size)) => growing += size,
            None => open_room -= HEADER,
        }
    }
    if fixed + growing == 0.0 {
        return vec![room / wanted.len() as f32; wanted.len()];
    }
    let even = open_room.max(0.0) / (fixed + growing);
    let has_spare = growing > 0.0 && open_room - fixed >= growing * LEAST_SHARE;
    let length = |size: &Option<Size>| match *size {
        None => HEADER,
        Some(Size::Fixed(size)) if has_spare => size,
        Some(Size::Growing(size)) if has_spare => size * (open_room - fixed) / growing,
        Some(Size::Fixed(size) | Size::Growing(size)) => size * even,
    };
    wanted.iter().map(length).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spare_room_goes_to_growing_parts_and_a_shortage_is_shared() {
        let wanted = [Some(Size::Fixed(100.0)), None, Some(Size::Growing(100.0)), Some(Size::Growing(200.0))];
        assert_eq!(share(&wanted, 700.0 + HEADER), [100.0, HEADER, 200.0, 400.0]);
        assert_eq!(share(&wanted, 340.0 + HEADER), [100.0, HEADER, 80.0, 160.0]);
        assert_eq!(share(&wanted, 200.0 + HEADER), [50.0, HEADER, 50.0, 100.0]);
        assert_eq!(share(&[Some(Size::Fixed(100.0)), None], 300.0 + HEADER), [300.0, HEADER]);
    }
}

//! Why a collection happened and what it did.

use super::playback::explained_pause;
use super::runs::Shown;
use crate::jvm::Settings;
use crate::session::View;
use crate::text::Text;
use crate::timeline::{Pause, PauseKind, Reason, Space, Usage};
use crate::tr;
use crate::ui::action::{Action, Direction};
use crate::ui::focus::Keyed;
use crate::ui::palette;
use crate::ui::plots::axis::clock;
use crate::ui::shortcuts::Command;
use crate::ui::theme::colors;
use crate::ui::widgets::{callout, swatch};
use egui::{Align2, Color32, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui, WidgetInfo, vec2};
use strum::VariantArray;

const NAME_WIDTH: f32 = 72.0;
const FIGURES_WIDTH: f32 = 124.0;

pub(super) fn show(ui: &mut Ui, shown: &Shown, view: &View, text: Text, actions: &mut Vec<Action>) {
    let pauses = &shown.run.timeline.pauses;
    ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
        let Some(index) = explained_pause(view, pauses) else { return none_yet(ui, shown, text, actions) };
        heading(ui, pauses, index, text, actions);
        if ui.button(tr!(text, "inside-enter")).on_hover_text(Command::StepInside.tooltip(ui, text)).clicked() {
            actions.push(Action::StepInside);
        }
        ui.add_space(2.0);
        before_and_after(ui, &pauses[index], text);
        for reason in &pauses[index].reasons {
            ui.add_space(3.0);
            self::reason(ui, reason, &shown.run.settings, text);
        }
    });
}

/// What any source tells of a pause: its kind, its cause and its neighbours.
pub fn heading(ui: &mut Ui, pauses: &[Pause], index: usize, text: Text, actions: &mut Vec<Action>) {
    let pause = &pauses[index];
    ui.horizontal(|ui| {
        swatch(ui, palette::pause(pause.kind, ui.visuals().dark_mode));
        ui.add(egui::Label::new(RichText::new(text.pause_title(index, pause)).heading()).wrap());
    });
    if pause.step.is_some() && pause.kind != PauseKind::Other {
        ui.strong(text.pause_name(pause));
    }
    let (cause, at) = (text.cause(pause.cause), pause.at);
    ui.weak(match pause.line {
        Some(line) => tr!(text, "window-why-at-line", cause = cause, at = clock(at), line = line),
        None => tr!(text, "window-why-at", cause = cause, at = clock(at)),
    });
    if index > 0 && pauses[index - 1].at == at {
        let title = text.pause_title(index - 1, &pauses[index - 1]);
        if ui.link(tr!(text, "window-why-follows", title = title)).clicked() {
            actions.push(Action::SelectPause(Some(index - 1)));
        }
    }
    if let Some(next) = pauses.get(index + 1).filter(|next| next.at == at)
        && ui.link(tr!(text, "window-why-leads-to", title = text.pause_title(index + 1, next))).clicked()
    {
        actions.push(Action::SelectPause(Some(index + 1)));
    }
}

fn none_yet(ui: &mut Ui, shown: &Shown, text: Text, actions: &mut Vec<Action>) {
    let pauses = &shown.run.timeline.pauses;
    let Some(first) = pauses.first() else {
        ui.heading(tr!(text, "window-why-never"));
        ui.label(tr!(text, "window-why-never-help"));
        return;
    };
    ui.heading(tr!(text, "window-why-not-yet"));
    ui.label(tr!(text, "window-why-not-yet-help", count = pauses.len(), at = first.at));
    ui.add_space(4.0);
    if ui.button(tr!(text, "window-why-go-to-first")).clicked() {
        actions.push(Action::StepCollection(Direction::Forward));
    }
}

pub fn before_and_after(ui: &mut Ui, pause: &Pause, text: Text) {
    if !pause.after.is_recorded() {
        ui.label(tr!(text, "log-sizes-not-recorded"));
        return;
    }
    let dark = ui.visuals().dark_mode;
    for &space in Space::VARIANTS {
        if let Some(change) = pause.before.of(space).zip(pause.after.of(space)) {
            space_row(ui, text.space_or_heap(Some(space)), palette::space(space, dark), change);
        }
    }
    space_row(ui, text.space_or_heap(None), palette::space_or_heap(None, dark), (pause.before.heap, pause.after.heap));
}

/// The name and figures, over a bar that is pale for before and solid for after.
fn space_row(ui: &mut Ui, name: String, color: Color32, (before, after): (Usage, Usage)) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    let figures = format!("{} → {}", before.used, after.used);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} {figures}")));
    let (painter, font) = (ui.painter(), TextStyle::Body.resolve(ui.style()));
    painter.text(rect.left_center(), Align2::LEFT_CENTER, &name, font.clone(), colors(ui).text);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, &figures, font, colors(ui).text);
    let width = (rect.width() - NAME_WIDTH - FIGURES_WIDTH).max(0.0);
    let full = before.capacity.max(after.capacity).max(before.used).max(after.used);
    for (usage, top, opacity) in [(before, 3.0, 0.5), (after, 9.0, 1.0)] {
        let bar = |bytes: crate::units::Bytes| {
            Rect::from_min_size(
                rect.min + vec2(NAME_WIDTH, top),
                vec2(width * bytes.share_of(full).min(1.0) as f32, 4.0),
            )
        };
        painter.rect_filled(bar(usage.capacity), 1, color.gamma_multiply(0.15));
        painter.rect_filled(bar(usage.used), 1, color.gamma_multiply(opacity));
    }
}

fn reason(ui: &mut Ui, reason: &Reason, settings: &Settings, text: Text) {
    let colors = colors(ui);
    let sentence = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        if reason.is_near_miss() {
            ui.label(RichText::new(tr!(text, "window-why-near-miss")).color(colors.warning));
        }
        ui.label(text.reason(reason));
        if let Some(flag) = reason.flag() {
            let setting = text.flag_in_force(flag, settings);
            ui.label(RichText::new(setting).monospace().size(11.0).color(colors.accent))
                .on_hover_text(text.flag_help(flag));
        }
    };
    if reason.is_near_miss() {
        callout(ui, colors.warning, sentence);
    } else {
        ui.scope(sentence);
    }
}

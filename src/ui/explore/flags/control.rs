//! The control of one flag, made from its row in the flag table.

use super::stops;
use crate::jvm::{Flag, Kind, Origin, Settings, Value};
use crate::text::Text;
use crate::tr;
use crate::ui::action::Gesture;
use crate::ui::legend::SMALL;
use crate::ui::theme::colors;
use crate::ui::widgets::{Icon, quiet_button, tap};
use crate::units::Bytes;
use egui::text::LayoutJob;
use egui::{
    Align, Checkbox, DragValue, FontId, Label, Layout, Response, RichText, Role, Sense, Slider, Ui, WidgetInfo, vec2,
};

const SMALLEST_RAM: Bytes = Bytes::mib(64);
const LARGEST_RAM: Bytes = Bytes::gib(4096);

/// A value of `None` leaves the flag to the JVM.
type Edit = (Option<Value>, Gesture);

/// While `is_refused`, the settings are those from before the refusal.
pub fn flag(ui: &mut Ui, flag: Flag, settings: &Settings, line: &str, is_refused: bool, text: Text) -> Option<Edit> {
    let shown = ui.push_id(flag, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
        let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
        let typed = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            heading(ui, flag, settings, line, text)
        });
        let slid = (flag.kind() != Kind::Switch).then(|| slider(ui, flag, settings, is_refused)).flatten();
        typed.inner.or(slid)
    });
    shown.inner
}

/// From the right: the value, the button that takes it away again, and the name.
fn heading(ui: &mut Ui, flag: Flag, settings: &Settings, line: &str, text: Text) -> Option<Edit> {
    let (value, origin) = (settings.value(flag), settings.origin(flag));
    let colour = if origin == Origin::User { colors(ui).strong } else { colors(ui).weak };
    ui.visuals_mut().widgets.inactive.fg_stroke.color = colour;
    let (response, changed) = match value {
        Value::Switch(mut is_on) => {
            let response = ui.add(Checkbox::without_text(&mut is_on));
            (response, Value::Switch(is_on))
        }
        _ => number(ui, flag, settings, text),
    };
    let response = response.accessible_name(flag.label()).on_hover_text(text.origin(origin));
    let mut edit = (response.changed() && changed != value).then(|| (Some(changed), gesture(&response)));
    // Its own scope, so that the name keeps its identity when the button comes and goes.
    ui.scope(|ui| {
        let name = tr!(text, "window-unset", flag = flag.label());
        // `-Xmn` also sets MaxNewSize, which then has no option of its own to remove.
        let has_option = line.contains(flag.name()) || line.contains(flag.label());
        if origin == Origin::User && has_option && quiet_button(ui, Icon::Close, &name).clicked() {
            edit = Some((None, Gesture::Click));
        }
    });
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        whole_name(ui, flag.label()).on_hover_ui(|ui| {
            ui.monospace(flag.name());
            ui.label(text.flag_help(flag));
        });
        if flag.shorthand().is_some() {
            ui.add_space(4.0);
            let meaning = RichText::new(tr!(text, &format!("window-meaning-{}", flag.name()))).small().weak();
            ui.add(Label::new(meaning).selectable(false).truncate());
        }
    });
    edit
}

/// One that is too long is set smaller, and then in two lines. The row keeps its height, or a drag would move it.
fn whole_name(ui: &mut Ui, name: &str) -> Response {
    let (room, colour) = (ui.available_width(), ui.visuals().text_color());
    let lay_out = |words: String, size: f32| {
        let mut job = LayoutJob::simple(words, FontId::proportional(size), colour, f32::INFINITY);
        job.sections[0].format.line_height = (size < SMALL.size).then_some(size);
        ui.painter().layout_job(job)
    };
    let galley =
        [13.0, SMALL.size].into_iter().map(|size| lay_out(name.to_owned(), size)).find(|it| it.size().x <= room);
    let galley = galley.unwrap_or_else(|| lay_out(halved(name), 10.0));
    let (rect, response) =
        ui.allocate_exact_size(vec2(galley.size().x.min(room), ui.spacing().interact_size.y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    let place = rect.left_center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter_at(rect.expand2(vec2(0.0, 3.0))).galley(place, galley, colour);
    response
}

/// At the start of the word that is nearest its middle.
fn halved(name: &str) -> String {
    let starts = (1..name.len())
        .filter(|&at| name.as_bytes()[at].is_ascii_uppercase() && name.as_bytes()[at - 1].is_ascii_lowercase());
    let at = starts.min_by_key(|&at| at.abs_diff(name.len() / 2));
    at.map_or_else(|| name.to_owned(), |at| format!("{}\n{}", &name[..at], &name[at..]))
}

fn number(ui: &mut Ui, flag: Flag, settings: &Settings, text: Text) -> (Response, Value) {
    let (kind, value) = (flag.kind(), settings.value(flag));
    let mut amount = value.as_f64();
    let speed = match kind {
        _ if value.is_unlimited() => 0.0,
        Kind::Size => amount.max(Bytes::mib(1).as_f64()) / 100.0,
        _ => (amount / 100.0).max(0.1),
    };
    let written = |amount, _| match kind.value_of(amount) {
        _ if settings.adapts(flag) && amount == value.as_f64() => tr!(text, "window-adaptive"),
        Value::Size(size) if !size.is_zero() && !value.is_unlimited() => size.to_string(),
        other => text.flag_value(other),
    };
    let read = |typed: &str| match kind {
        // Leaving the field untouched must not round the flag to what was on show.
        _ if typed == written(value.as_f64(), 0..=0) => Some(value.as_f64()),
        Kind::Size => size(typed),
        _ => typed.trim().parse().ok().filter(|amount: &f64| amount.is_finite()),
    };
    let field = DragValue::new(&mut amount).range(flag.range(settings.jdk)).clamp_existing_to_range(false).speed(speed);
    let response = ui.add(field.custom_formatter(written).custom_parser(read).update_while_editing(false));
    if amount == value.as_f64() {
        return (response, value);
    }
    if kind == Kind::Size && response.dragged() {
        let stops = stops::of(flag, settings);
        amount = stops[stops::nearest(&stops, amount)];
    }
    (response, kind.value_of(amount))
}

fn slider(ui: &mut Ui, flag: Flag, settings: &Settings, is_refused: bool) -> Option<Edit> {
    let stops = stops::of(flag, settings);
    let mut index = stops::nearest(&stops, settings.value(flag).as_f64());
    (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) = (ui.available_width(), 15.0);
    let slider = Slider::new(&mut index, 0..=(stops.len() - 1).max(1)).show_value(false).smart_aim(false);
    let response = ui.add(slider).accessible_name(flag.label());
    // Dragging back from a refused value, the handle already stands at the last good one.
    let has_moved = response.changed() || (is_refused && response.dragged());
    let tapped = tap(&response).map(|share| (share * (stops.len() - 1) as f32).round() as usize);
    let stop = stops.get(tapped.or(has_moved.then_some(index))?)?;
    Some((Some(flag.kind().value_of(*stop)), gesture(&response)))
}

pub fn ram(ui: &mut Ui, ram: &mut Bytes) -> Response {
    let mut amount = ram.as_f64();
    let field =
        DragValue::new(&mut amount).range(SMALLEST_RAM.as_f64()..=LARGEST_RAM.as_f64()).speed(ram.as_f64() / 100.0);
    let field = field.custom_formatter(|amount, _| Bytes::new(amount as u64).to_string()).custom_parser(size);
    let response = ui.add(field.clamp_existing_to_range(false).update_while_editing(false));
    if response.changed() {
        *ram = Bytes::new(amount as u64).align_up(if response.dragged() { SMALLEST_RAM } else { Bytes::mib(1) });
    }
    response
}

/// A bare number is in megabytes: no one means a heap of 64 bytes.
fn size(typed: &str) -> Option<f64> {
    typed.parse().or_else(|_| format!("{typed}m").parse()).ok().map(Bytes::as_f64)
}

pub fn gesture(response: &Response) -> Gesture {
    if response.dragged() || response.drag_stopped() { Gesture::Drag } else { Gesture::Click }
}

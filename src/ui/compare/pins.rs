//! The present flags, and the list of pins.

use super::Tuning;
use super::screen::Facts;
use super::verifier::Verifier;
use crate::session::Session;
use crate::text::Text;
use crate::tr;
use crate::tuning::Pin;
use crate::ui::action::{Action, FileAction, Gesture, Purpose};
use crate::ui::explore::{Setup, command_line};
use crate::ui::focus::Keyed;
use crate::ui::palette;
use crate::ui::widgets::{Icon, quiet_button, swatch};
use egui::{Align, Button, FontId, Layout, RichText, ScrollArea, TextEdit, Ui};

pub fn pin_button(ui: &mut Ui, session: &Session, text: Text, actions: &mut Vec<Action>) {
    if session.hides_fault() {
        return;
    }
    let pinned = session.pins.iter().any(|pin| pin.is_setup_of(&session.inputs));
    let button = Button::new(tr!(text, if pinned { "compare-pinned" } else { "compare-pin" }));
    let help = tr!(text, "compare-pin-help");
    if ui.add_enabled(!pinned, button).on_hover_text(&help).on_disabled_hover_text(help).clicked() {
        actions.push(Action::Tune(Tuning::Pin));
    }
}

pub fn show(
    ui: &mut Ui,
    Facts { session, contenders, text, .. }: Facts,
    verifier: &mut Verifier,
    actions: &mut Vec<Action>,
) {
    ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
        if contenders.is_empty() {
            logs(ui, session, text, actions);
            return drop(ui.weak(tr!(text, "compare-real-help")));
        }
        command_line::show(ui, &Setup::of(&session.inputs), text, actions);
        ui.horizontal_wrapped(|ui| {
            pin_button(ui, session, text, actions);
            let has_more = !Pin::of_each_collector(&session.inputs, &session.pins).is_empty();
            let button = ui.add_enabled(has_more, Button::new(tr!(text, "compare-collectors")));
            if button.on_hover_text(tr!(text, "compare-collectors-help", jdk = session.inputs.jdk.number())).clicked() {
                actions.push(Action::Tune(Tuning::PinCollectors));
            }
        });
        ui.horizontal_wrapped(|ui| verifier.button(ui, &session.inputs, text));
        logs(ui, session, text, actions);
        if session.pins.is_empty() && session.pinned_logs.is_empty() {
            ui.separator();
            ui.weak(tr!(text, "compare-no-pins"));
        }
        for (index, named) in contenders.iter().enumerate().take(session.pins.len()) {
            ui.separator();
            ui.horizontal(|ui| heading(ui, index, &named.name, session, text, actions));
            let (jdk, machine) = (named.jdk.number(), named.machine);
            ui.weak(tr!(text, "compare-platform", jdk = jdk, cpus = machine.cpus, ram = machine.ram));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 13.0;
                for word in named.flags.split_whitespace() {
                    ui.add(egui::Label::new(RichText::new(word).font(FontId::monospace(11.0))).extend());
                }
            });
        }
    });
}

fn logs(ui: &mut Ui, session: &Session, text: Text, actions: &mut Vec<Action>) {
    ui.menu_button(tr!(text, "log-pin"), |ui| {
        for (id, action) in [
            ("log-pin-browse", FileAction::Browse(Purpose::PinLog)),
            ("log-pin-typed", FileAction::TypePath(Purpose::PinLog)),
        ] {
            if ui.button(tr!(text, id)).clicked() {
                actions.push(Action::File(action));
            }
        }
    });
    for (index, log) in session.pinned_logs.iter().enumerate() {
        ui.horizontal(|ui| {
            if quiet_button(ui, Icon::Close, &tr!(text, "compare-unpin", name = &log.name)).clicked() {
                actions.push(Action::Tune(Tuning::UnpinLog(index)));
            }
            ui.add(egui::Label::new(&log.name).truncate());
        });
    }
}

fn heading(ui: &mut Ui, index: usize, name: &str, session: &Session, text: Text, actions: &mut Vec<Action>) {
    let pin = &session.pins[index];
    swatch(ui, palette::run(index, ui.visuals().dark_mode));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if quiet_button(ui, Icon::Close, &tr!(text, "compare-unpin", name = name)).clicked() {
            actions.push(Action::Tune(Tuning::Unpin(index)));
        }
        let is_current = pin.is_setup_of(&session.inputs);
        let apply = Button::new(tr!(text, if is_current { "compare-current" } else { "compare-apply" })).small();
        let help = tr!(text, "compare-apply-pin", name = name);
        if ui.add_enabled(!is_current, apply).accessible_name(&help).on_hover_text(help).clicked() {
            actions.push(Action::Change(Setup::of(&pin.on(&session.inputs)), Gesture::Click));
        }
        let mut typed = pin.name.clone();
        let field = TextEdit::singleline(&mut typed).id_salt(index).hint_text(name).desired_width(f32::INFINITY);
        if ui.add(field).accessible_name(tr!(text, "compare-rename", number = index + 1)).changed() {
            actions.push(Action::Tune(Tuning::Rename(index, typed)));
        }
    });
}

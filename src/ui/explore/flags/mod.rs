//! The JVM's setup: controls and a command line. Only the command line is kept, and the controls show what it resolves to.

pub mod command_line;
mod control;
mod listing;
mod stops;
mod teaching;

pub use listing::listing;
pub use stops::nearest as nearest_stop;

use super::Setup;
use super::screen::Facts;
use crate::jvm::{self, Collector, CommandLine, Flag, FlagError, Jdk, Machine, Offer, Settings, Value};
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, Gesture};
use crate::ui::focus::Keyed;
use crate::ui::help::Topic;
use crate::ui::palette;
use crate::ui::shortcuts::Command;
use crate::ui::theme::colors;
use crate::ui::widgets::{Icon, callout, explanation, quiet_button, swatch};
use egui::{Button, CollapsingHeader, Color32, ComboBox, DragValue, RichText, ScrollArea, Sides, Ui};
use strum::VariantArray;

/// More controls than this would push the command line, and what is wrong with it, out of sight.
const MOST_NAMED: usize = 2;
const MOST_CPUS: u32 = 1024;

#[derive(Default)]
pub struct FlagPanel {
    resolved_for: Option<Setup>,
    /// The last that a JVM accepted, so that the controls stay in place while a flag is half typed.
    settings: Option<Settings>,
    error: Option<FlagError>,
    /// The other flags whose controls are in view, because the command line names them.
    in_view: Vec<Flag>,
    /// The command line as the controls last wrote it.
    written: Option<String>,
    /// Each move of a drag starts from this, so that dragging back restores whatever was carried along.
    before_drag: Option<String>,
}

/// What the parts of the panel share for one frame.
struct Form<'a> {
    setup: &'a Setup,
    text: Text,
    actions: &'a mut Vec<Action>,
}

pub fn tools(ui: &mut Ui, Facts { session, history, text, .. }: Facts, actions: &mut Vec<Action>) {
    let has_changed = history.opening_flags(&session.inputs) != Setup::of(&session.inputs);
    let reset = ui.add_enabled(has_changed, Button::new(tr!(text, "window-reset")).small());
    if reset.on_hover_text(tr!(text, "window-reset-help")).clicked() {
        actions.push(Action::ResetFlags);
    }
    for (icon, command, is_possible) in
        [(Icon::Redo, Command::Redo, history.can_redo()), (Icon::Undo, Command::Undo, history.can_undo())]
    {
        if ui.add_enabled_ui(is_possible, |ui| quiet_button(ui, icon, &command.name(text))).inner.clicked() {
            actions.push(command.action());
        }
    }
}

impl FlagPanel {
    pub fn show(&mut self, ui: &mut Ui, Facts { session, offers, text, .. }: Facts, actions: &mut Vec<Action>) {
        let setup = Setup::of(&session.inputs);
        self.resolve(&setup);
        // Neither the control in use nor the field being typed in may be moved by a new row.
        if self.written.as_ref() != Some(&setup.flags) && !command_line::has_focus(ui) {
            self.in_view = self.named(&setup);
        }
        self.before_drag.take_if(|_| !ui.input(|input| input.pointer.any_down()));
        let mut form = Form { setup: &setup, text, actions };
        // What comes and goes during a drag stands below the controls, or it would move them from under the pointer.
        ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
            ui.push_id("offers", |ui| form.offers(ui, offers.shown(), self.settings.as_ref()));
            form.platform(ui, self.settings.as_ref());
            ui.push_id("barrier", |ui| form.barrier(ui, self.settings.as_ref()));
            ui.push_id("first", |ui| self.controls(ui, &mut form, true));
            ui.separator();
            command_line::show(ui, &setup, text, form.actions);
            ui.push_id("verdict", |ui| self.verdict(ui, &mut form));
            ui.separator();
            CollapsingHeader::new(tr!(text, "window-more-flags"))
                .id_salt("more")
                .show_unindented(ui, |ui| self.controls(ui, &mut form, false));
            let Machine { cpus, ram, .. } = setup.machine;
            CollapsingHeader::new(tr!(text, "window-machine", cpus = cpus, ram = ram))
                .id_salt("machine")
                .show_unindented(ui, |ui| form.machine(ui));
            form.listings(ui, self.settings.as_ref().filter(|_| self.error.is_none()));
        });
    }

    fn resolve(&mut self, setup: &Setup) {
        if self.resolved_for.as_ref() == Some(setup) {
            return;
        }
        self.resolved_for = Some(setup.clone());
        let resolve = |flags: &str| jvm::resolve(&CommandLine::parse(flags), setup.jdk, setup.machine);
        match resolve(&setup.flags) {
            Ok(settings) => (self.settings, self.error) = (Some(settings), None),
            Err(error) => {
                self.settings = self.settings.take().or_else(|| resolve("").ok());
                self.error = Some(error);
            }
        }
    }

    fn named(&self, setup: &Setup) -> Vec<Flag> {
        let applies = |&flag: &Flag| {
            self.settings.as_ref().is_some_and(|settings| settings.has_control(flag) && !settings.tunes_first(flag))
        };
        let others = Flag::VARIANTS.iter().copied().filter(applies);
        others.filter(|flag| setup.flags.contains(flag.name())).take(MOST_NAMED).collect()
    }

    fn controls(&mut self, ui: &mut Ui, form: &mut Form, in_view: bool) {
        let Some(settings) = &self.settings else { return };
        let setup = form.setup;
        let belongs = |flag: &Flag| (settings.tunes_first(*flag) || self.in_view.contains(flag)) == in_view;
        for flag in Flag::VARIANTS.iter().copied().filter(|&flag| settings.has_control(flag)).filter(belongs) {
            let Some((value, gesture)) =
                control::flag(ui, flag, settings, &setup.flags, self.error.is_some(), form.text)
            else {
                continue;
            };
            let start = match gesture {
                Gesture::Drag => self.before_drag.get_or_insert_with(|| setup.flags.clone()),
                _ => &setup.flags,
            };
            let flags = edited(start, flag, value, setup);
            self.written = Some(flags.clone());
            form.change(Setup { flags, ..setup.clone() }, gesture);
        }
    }

    /// Why the flags are refused, or else what they come to.
    fn verdict(&self, ui: &mut Ui, form: &mut Form) {
        let text = form.text;
        if let Some(error) = &self.error {
            return callout(ui, colors(ui).error, |ui| explanation(ui, &text.flag_error(error)));
        }
        let Some(settings) = &self.settings else { return };
        sizes(ui, settings, text);
        for note in &settings.notes {
            ui.label(RichText::new(text.flag_note(note)).small().color(colors(ui).warning));
        }
    }
}

impl Form<'_> {
    fn change(&mut self, setup: Setup, gesture: Gesture) {
        self.actions.push(Action::Change(setup, gesture));
    }

    fn edit(&mut self, edit: impl FnOnce(&mut CommandLine)) {
        let mut line = CommandLine::parse(&self.setup.flags);
        edit(&mut line);
        self.change(Setup { flags: line.to_string(), ..self.setup.clone() }, Gesture::Click);
    }

    fn offers(&mut self, ui: &mut Ui, offers: &[Offer], settings: Option<&Settings>) {
        let text = self.text;
        let is_taken = |offer: &Offer| offer.jdk == self.setup.jdk && self.setup.flags.ends_with(&offer.flags);
        let open: Vec<_> = offers.iter().filter(|offer| !is_taken(offer)).collect();
        if open.is_empty() {
            return;
        }
        callout(ui, colors(ui).accent, |ui| {
            let close = |ui: &mut Ui| quiet_button(ui, Icon::Close, &tr!(text, "window-offers-dismiss")).clicked();
            if Sides::new().show(ui, |ui| ui.label(tr!(text, "window-offers")), close).1 {
                self.actions.push(Action::DismissOffers);
            }
            ScrollArea::vertical().max_height(130.0).keyed(ui, text, |ui| {
                for offer in open {
                    ui.label(RichText::new(&offer.flags).monospace().size(11.0));
                    if ui.button(tr!(text, "window-offer-use", jdk = offer.jdk.number())).clicked() {
                        let collector = settings.map(|settings| settings.collector);
                        let flags = offer.flags_keeping(collector, self.setup.machine);
                        self.change(Setup { jdk: offer.jdk, flags, ..self.setup.clone() }, Gesture::Click);
                        self.actions.push(Action::DismissOffers);
                    }
                }
            });
        });
    }

    fn platform(&mut self, ui: &mut Ui, settings: Option<&Settings>) {
        let (setup, text) = (self.setup, self.text);
        let textbook = settings.and_then(|settings| settings.textbook);
        let current = settings.map(|settings| settings.collector).filter(|_| textbook.is_none());
        let name = settings.map(|settings| text.collector_name(settings)).unwrap_or_default();
        ui.horizontal(|ui| {
            let list = ComboBox::from_id_salt("jdk").width(76.0).selected_text(format!("JDK {}", setup.jdk));
            let list = list.show_ui(ui, |ui| {
                for &jdk in Jdk::VARIANTS {
                    if ui.selectable_label(jdk == setup.jdk, format!("JDK {jdk}")).clicked() {
                        self.change(Setup { jdk, ..setup.clone() }, Gesture::Click);
                    }
                }
            });
            list.response.accessible_name("JDK");
            let list = ComboBox::from_id_salt("collector").width(ui.available_width());
            let list = list.height(400.0).truncate().selected_text(name).show_ui(ui, |ui| {
                for &collector in Collector::VARIANTS.iter().filter(|collector| collector.is_in(setup.jdk)) {
                    if ui.selectable_label(current == Some(collector), collector.name()).clicked() {
                        self.edit(|line| line.choose(collector, setup.jdk));
                    }
                }
                self.textbook_entries(ui, textbook);
            });
            list.response.accessible_name(tr!(text, "window-collector")).on_hover_text(tr!(text, "window-collector"));
        });
    }

    fn machine(&mut self, ui: &mut Ui) {
        let (text, mut machine) = (self.text, self.setup.machine);
        ui.small(tr!(text, "window-machine-help"));
        let response = ui.horizontal(|ui| {
            let label = ui.label(tr!(text, "window-cpus"));
            let cpus = DragValue::new(&mut machine.cpus).range(1..=MOST_CPUS).clamp_existing_to_range(false).speed(0.1);
            let cpus = ui.add(cpus.update_while_editing(false)).labelled_by(label.id);
            let label = ui.label(tr!(text, "window-ram"));
            cpus | control::ram(ui, &mut machine.ram).labelled_by(label.id)
        });
        if machine != self.setup.machine {
            self.change(Setup { machine, ..self.setup.clone() }, control::gesture(&response.inner));
        }
    }

    fn listings(&mut self, ui: &mut Ui, settings: Option<&Settings>) {
        let Some(settings) = settings else { return };
        let initial = settings.is_on(Flag::PrintFlagsInitial).then_some(("window-all-defaults", Topic::InitialFlags));
        for (id, topic) in [("window-all-flags", Topic::FinalFlags)].into_iter().chain(initial) {
            if ui.link(tr!(self.text, id)).clicked() {
                self.actions.push(Action::Help(Some(topic)));
            }
        }
    }
}

fn sizes(ui: &mut Ui, settings: &Settings, text: Text) {
    ui.weak(tr!(text, "window-sizes"));
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 15.0);
        for (name, space, size) in text.sizes(settings) {
            let colour = space.map_or(Color32::TRANSPARENT, |space| palette::space(space, ui.visuals().dark_mode));
            let named = |ui: &mut Ui| (swatch(ui, colour), ui.label(name));
            let exact = tr!(text, "window-bytes", count = size.get());
            Sides::new().show(ui, named, |ui| ui.label(size.to_string()).on_hover_text(exact));
        }
    });
}

/// `None` leaves the flag to the JVM.
fn edited(flags: &str, flag: Flag, value: Option<Value>, setup: &Setup) -> String {
    let mut line = CommandLine::parse(flags);
    match value {
        Some(value) => line.set_and_carry(flag, value, setup.jdk, setup.machine),
        None => line.unset(flag),
    }
    line.to_string()
}

//! The window's state and its frame. `apply` is where actions take effect, and `follow` keeps the parts in step.

mod apply;
mod follow;
mod preferences;

use super::action::{Action, FileAction, Gesture};
use super::compare::Comparer;
use super::dump::DumpViewer;
use super::explore::Explorer;
use super::files::{Document, Files};
use super::findings::Sharer;
use super::help::{self, Topic};
use super::learn::{Catalogue, Guide};
use super::live::Picker;
use super::mode::Mode;
use super::real::Real;
use super::shortcuts::Keyboard;
use super::{focus, menu, theme};
use crate::graph::Trail;
use crate::hotspot::live::Processes;
use crate::session::{Recovery, Session};
use crate::text::{Language, Text};
use egui::{CentralPanel, Context, Frame, Margin, Panel, Ui};
use encoding_rs::Encoding;
use preferences::{Keeper, Preferences};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Default)]
pub struct Startup {
    /// Without one, the first sample plays.
    pub file: Option<PathBuf>,
    pub encoding: Option<&'static Encoding>,
    pub language: Option<Language>,
    /// Where unsaved work is kept in case of a crash.
    pub recovery: Option<Recovery>,
    /// Where JVMs are looked for, if not among the processes of this machine.
    pub processes: Option<Processes>,
}

/// What lies over the screen until it is closed.
enum Overlay {
    Help(Topic),
    Jvms(Picker),
}

pub struct App {
    preferences: Preferences,
    keeper: Keeper,
    text: Text,
    files: Files,
    mode: Mode,
    /// Where leaving a heap dump leads.
    run_mode: Mode,
    explorer: Explorer,
    dump: DumpViewer,
    comparer: Comparer,
    catalogue: Catalogue,
    /// While the session is a real run.
    real: Option<Real>,
    /// While it is a lesson or a drill.
    guide: Option<Guide>,
    overlay: Option<Overlay>,
    processes: Processes,
    sharer: Sharer,
    keyboard: Keyboard,
    window_title: String,
}

impl App {
    pub fn new(creation: &eframe::CreationContext, startup: Startup) -> Self {
        let context = &creation.egui_ctx;
        theme::install(context);
        let preferences = Preferences::load(creation.storage);
        let text = Text::new(startup.language.or(preferences.language).unwrap_or_else(Language::of_system));
        let document = if startup.file.is_some() { Document::blank() } else { Document::sample(0, text) };
        let mut files = Files::new(context, document, preferences.recent.clone(), startup.recovery);
        if let Some(path) = startup.file {
            files.apply(FileAction::Open(path, startup.encoding), text);
        }
        Self {
            preferences,
            keeper: Keeper::default(),
            text,
            mode: Mode::default(),
            run_mode: Mode::default(),
            explorer: Explorer::new(context, &files.document.session),
            files,
            dump: DumpViewer::new(context),
            comparer: Comparer::new(context),
            catalogue: Catalogue::default(),
            real: None,
            guide: None,
            overlay: None,
            processes: startup.processes.unwrap_or_else(Processes::local),
            sharer: Sharer::default(),
            keyboard: Keyboard::default(),
            window_title: String::new(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.files.document.session
    }

    /// The path that a heap dump's screen draws: the selected suspect's, or that of the selected object.
    pub fn dump_trail(&self) -> Option<&Trail> {
        self.dump.trail()
    }

    /// Whether what is on show may still change without anyone touching the window. Playing and growing do not count.
    pub fn is_working(&self) -> bool {
        self.files.is_busy()
            || self.dump.is_working()
            || matches!(&self.overlay, Some(Overlay::Jvms(picker)) if picker.is_working())
            || self.guide.as_ref().is_some_and(Guide::is_working)
            || self.real.as_ref().is_some_and(Real::is_working)
            || (self.shows_model() && (self.comparer.is_working() || self.explorer.is_working(self.session())))
    }

    /// Otherwise the run on show is a real JVM's.
    fn shows_model(&self) -> bool {
        self.real.as_ref().is_none_or(Real::shows_model)
    }

    fn keys(&mut self, context: &Context) -> Vec<Action> {
        if self.overlay.is_some() || self.files.is_asking() {
            return Vec::new();
        }
        let mut actions = self.keyboard.pressed(context);
        // No key may change a run that is out of sight.
        if matches!(self.mode, Mode::Dump | Mode::Learn) {
            actions.retain(|action| matches!(action, Action::File(_) | Action::Help(_) | Action::RestorePane));
        }
        actions
    }

    fn show(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let (desk, text) = (Frame::new().fill(theme::colors(ui).desk), self.text);
        ui.painter().rect_filled(ui.max_rect(), 0, desk.fill);
        let menu = Panel::top("menu").show_separator_line(false).frame(desk.inner_margin(Margin::symmetric(6, 3)));
        menu.show(ui, |ui| menu::bar(ui, &self.files, self.mode, text, actions));
        if let Some(real) = &self.real {
            real.show_above(ui, self.mode, self.session(), text, actions);
        }
        if let Some(guide) = self.guide.as_ref().filter(|_| self.mode != Mode::Learn) {
            guide.show(ui, self.session(), self.dump_trail().filter(|_| self.mode == Mode::Dump), text, actions);
        }
        let centre = CentralPanel::no_frame().frame(desk.inner_margin(Margin::symmetric(4, 0)));
        centre.show(ui, |ui| self.show_screen(ui, actions));
        match &mut self.overlay {
            Some(Overlay::Help(topic)) => help::page(ui, *topic, &self.files.document.session.inputs, text, actions),
            Some(Overlay::Jvms(picker)) => picker.show(ui, text, actions),
            None => {}
        }
        self.files.show(ui, text, actions);
        focus::ring(ui);
    }

    fn show_screen(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let (session, panes, text) = (&self.files.document.session, &mut self.preferences.panes, self.text);
        match (self.mode, self.real.as_mut().filter(|real| !real.shows_model())) {
            (Mode::Learn, _) => self.catalogue.show(ui, &self.preferences.achieved, panes, text, actions),
            (Mode::Dump, _) => self.dump.show(ui, session, panes, text, actions),
            (Mode::WhatIf, Some(real)) => real.what_if.show_waiting(ui, text, actions),
            (Mode::Compare, Some(real)) => {
                self.comparer.show_real(ui, session, &real.viewer.figures, panes, text, actions)
            }
            (mode, Some(real)) => real.viewer.show(ui, mode, session, panes, text, actions),
            (Mode::Compare, None) => self.comparer.show(ui, session, panes, text, actions),
            (Mode::Explore | Mode::WhatIf, None) => self.explorer.show(ui, session, panes, text, actions),
            (Mode::Monitor, None) => self.explorer.show_monitor(ui, session, panes, text, actions),
        }
    }
}

impl eframe::App for App {
    /// Also runs while the window is minimised, when it can still be asked to close.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.files.update(self.text);
        self.follow_document(context);
        self.follow_growth();
        self.follow_dump(context);
        self.name_window(context);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.receive();
        let mut actions = Vec::from_iter(self.sharer.update(ui));
        actions.extend(self.keys(ui));
        self.show(ui, &mut actions);
        self.keyboard.end_frame(ui);
        if !actions.is_empty() {
            ui.request_repaint();
        }
        for action in actions {
            self.apply(action, ui);
        }
        if !ui.input(|input| input.pointer.any_down()) {
            self.explorer.history.end(Gesture::Drag);
        }
        self.follow_document(ui);
        self.follow_guide();
        self.follow_dump(ui);
        self.follow_what_if();
        self.request();
        self.preferences.recent.clone_from(&self.files.recent);
        if frame.storage().is_some() {
            self.preferences.meet_screen(ui);
            self.keeper.watch(ui, &self.preferences);
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.keeper.save(&self.preferences, storage);
    }

    fn auto_save_interval(&self) -> Duration {
        self.keeper.interval()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.files.close();
    }
}

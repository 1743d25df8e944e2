//! The window's state, its frame, and the one place where actions take effect.

use super::action::{Action, FileAction, Gesture};
use super::compare::Comparer;
use super::dump::{DumpAction, DumpViewer};
use super::explore::Explorer;
use super::files::{Document, Files};
use super::findings::Sharer;
use super::help::{self, Topic};
use super::learn::{Achieved, Catalogue, Coach, Examiner, gives_away};
use super::live::{Live, LiveAction, Picker};
use super::log::RealViewer;
use super::mode::Mode;
use super::panes::{Pane, Panes};
use super::what_if::{WhatIf, WhatIfAction};
use super::{menu, shortcuts, theme};
use crate::hotspot::live::Processes;
use crate::session::{DumpSource, Recovery};
use crate::text::{Language, Text};
use egui::{CentralPanel, Context, Frame, Margin, Panel, Ui, ViewportCommand};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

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

/// Remembered from one start to the next. egui keeps the theme, the scale and the window's size itself.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    language: Option<Language>,
    recent: Vec<PathBuf>,
    panes: Panes,
    achieved: Achieved,
}

pub struct App {
    preferences: Preferences,
    text: Text,
    files: Files,
    mode: Mode,
    /// Where leaving a heap dump leads.
    run_mode: Mode,
    explorer: Explorer,
    dump: DumpViewer,
    comparer: Comparer,
    /// Stands in for the two above while the session is a real run.
    real: Option<RealViewer>,
    /// The same while a workload that was fitted to the run is on show.
    real_aside: Option<RealViewer>,
    what_if: WhatIf,
    /// While that run may still grow.
    live: Option<Live>,
    /// While the session is a lesson.
    coach: Option<Coach>,
    /// While it is a drill.
    examiner: Option<Examiner>,
    catalogue: Catalogue,
    processes: Processes,
    picker: Option<Picker>,
    help: Option<Topic>,
    sharer: Sharer,
    window_title: String,
}

impl App {
    pub fn new(creation: &eframe::CreationContext, startup: Startup) -> Self {
        let context = &creation.egui_ctx;
        theme::install(context);
        let preferences: Preferences =
            creation.storage.and_then(|storage| eframe::get_value(storage, eframe::APP_KEY)).unwrap_or_default();
        let text = Text::new(startup.language.or(preferences.language).unwrap_or_else(Language::of_system));
        let document = if startup.file.is_some() { Document::blank() } else { Document::sample(0, text) };
        let mut files = Files::new(context, document, preferences.recent.clone(), startup.recovery);
        if let Some(path) = startup.file {
            files.apply(FileAction::Open(path, startup.encoding), text);
        }
        let explorer = Explorer::new(context, &files.document.session);
        Self {
            preferences,
            text,
            files,
            mode: Mode::default(),
            run_mode: Mode::default(),
            explorer,
            dump: DumpViewer::new(context),
            comparer: Comparer::new(context),
            real: None,
            real_aside: None,
            what_if: WhatIf::new(context),
            live: None,
            coach: None,
            examiner: None,
            catalogue: Catalogue::default(),
            processes: startup.processes.unwrap_or_else(Processes::local),
            picker: None,
            help: None,
            sharer: Sharer::default(),
            window_title: String::new(),
        }
    }

    pub fn session(&self) -> &crate::session::Session {
        &self.files.document.session
    }

    /// The path that a heap dump's screen draws: the selected suspect's, or that of the selected object.
    pub fn dump_trail(&self) -> Option<&crate::graph::Trail> {
        self.dump.trail()
    }

    /// Whether what is on show may still change without anyone touching the window. Playing and growing do not count.
    pub fn is_working(&self) -> bool {
        if self.picker.as_ref().is_some_and(Picker::is_working) || self.live.as_ref().is_some_and(Live::is_working) {
            return true;
        }
        if self.dump.is_working() || self.what_if.is_working() || self.coach.as_ref().is_some_and(Coach::is_working) {
            return true;
        }
        if self.examiner.as_ref().is_some_and(Examiner::is_working) {
            return true;
        }
        if let Some(real) = &self.real {
            return self.files.is_busy() || real.is_working();
        }
        self.files.is_busy() || self.comparer.is_working() || self.explorer.is_working(self.session())
    }

    fn apply(&mut self, action: Action, context: &Context) {
        let (explorer, session) = (&mut self.explorer, &mut self.files.document.session);
        if self.mode.explores() && explorer.stepper.as_mut().is_some_and(|stepper| stepper.take(&action)) {
            return;
        }
        let action = match &mut self.real {
            Some(real) => real.apply(action, &mut session.view),
            None => Some(action),
        };
        let Some(action) = action.filter(|action| !(session.hides_fault() && gives_away(action))) else { return };
        match action {
            Action::File(action) => {
                if matches!(action, FileAction::New | FileAction::NewWorkload) {
                    self.mode = Mode::Explore;
                }
                self.picker = None;
                self.files.apply(action, self.text);
            }
            Action::Live(LiveAction::OpenList) => self.picker = Some(Picker::new(context, self.processes.clone())),
            Action::Live(LiveAction::CloseList) => self.picker = None,
            Action::Live(action) => self.live.iter_mut().for_each(|live| live.apply(action.clone())),
            Action::Lesson(action) => {
                let achieved = &mut self.preferences.achieved;
                let mode = self.coach.as_mut().and_then(|coach| coach.apply(action, session, explorer, achieved));
                self.mode = mode.unwrap_or(self.mode);
            }
            Action::Drill(action) => {
                self.examiner.iter_mut().for_each(|it| it.apply(action.clone(), session, explorer))
            }
            Action::Dump(DumpAction::Leave) => self.mode = self.run_mode,
            Action::Dump(action) => {
                if matches!(action, DumpAction::Take(_)) {
                    explorer.playback.stop();
                    self.mode = Mode::Dump;
                }
                self.dump.apply(action, session);
            }
            Action::SetMode(mode) => self.mode = mode,
            Action::SetLanguage(language) => {
                self.files.document.translate(self.text, Text::new(language));
                self.text = Text::new(language);
                self.preferences.language = Some(language);
            }
            Action::SetTheme(theme) => context.set_theme(theme),
            Action::SetScale(scale) => context.set_zoom_factor(scale),
            Action::ResetLayout => self.preferences.panes = Panes::default(),
            Action::RestorePane if self.mode.explores() && explorer.stepper.is_some() => explorer.stepper = None,
            Action::RestorePane => self.preferences.panes.restore(),
            Action::Help(topic) => self.help = topic,

            Action::SetTitle(title) => session.title = title,
            Action::SetNotes(notes) => session.notes = notes,
            Action::SetCode(code) => explorer.set_code(session, code),
            Action::SetMethod(method) => explorer.set_method(session, method),
            Action::Change(setup, gesture) => explorer.change(session, setup, gesture),
            Action::EndGesture(gesture) => explorer.history.end(gesture),
            Action::Undo => explorer.undo(session),
            Action::Redo => explorer.redo(session),
            Action::ResetFlags => {
                explorer.change(session, explorer.history.opening_flags(&session.inputs), Gesture::Click)
            }
            Action::WhatIf(WhatIfAction::FitAgain) => self.what_if.fit_again(),
            Action::WhatIf(WhatIfAction::KeepWorkload) => self.files.keep_only_model(),
            Action::TryFlags(changes) if self.real.is_some() => {
                self.what_if.try_flags(changes);
                self.mode = Mode::WhatIf;
            }
            Action::TryFlags(changes) => explorer.try_flags(session, &changes),
            Action::Share { form, is_typed } => {
                // Whichever is on show: the real run, or the model's.
                let run = explorer.whole_run(session).filter(|_| self.real.is_none());
                self.sharer.begin(form, is_typed, run, &mut self.files, context, self.text)
            }
            Action::DismissOffers => explorer.offers.dismiss(),
            Action::DropGhost => explorer.runs.drop_ghost(),
            Action::PerformGc => explorer.perform_gc(session),
            Action::Continue => explorer.go_on(session),
            Action::RunAgain => explorer.run_again(),
            Action::Tune(tuning) => tuning.apply(session, self.text),

            Action::TogglePlay => explorer.playback.toggle(&mut session.view, explorer.runs.shown()),
            Action::SetSpeed(speed) => explorer.playback.speed = speed,
            Action::Seek(at) => explorer.playback.seek(&mut session.view, at),
            Action::SeekEnd => explorer.playback.seek(&mut session.view, explorer.runs.end()),
            Action::StepStatement(direction) => explorer.playback.step_statement(direction),
            Action::StepCollection(direction) => {
                explorer.playback.step_collection(&mut session.view, explorer.runs.shown(), direction);
            }
            Action::StepInside if self.mode.explores() => explorer.toggle_inside(session),
            Action::StepInside | Action::GoToStep(_) => {}
            Action::SelectPause(pause) => {
                explorer.playback.select_pause(&mut session.view, explorer.runs.shown(), pause)
            }
            Action::SelectJvmRun(_) => {}
            Action::SelectObject(object) => session.view.selected_object = object,
        }
    }

    fn show(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let desk = Frame::new().fill(theme::colors(ui).desk);
        Panel::top("menu").show_separator_line(false).frame(desk.inner_margin(Margin::symmetric(6, 3))).show(
            ui,
            |ui| {
                menu::bar(ui, &self.files, self.mode, self.text, actions);
            },
        );
        let session = &self.files.document.session;
        if let Some((live, viewer)) = self.live.as_ref().filter(|live| live.has_grown()).zip(self.real.as_ref()) {
            let frame = desk.inner_margin(Margin { left: 8, right: 6, top: 0, bottom: 4 });
            Panel::top("live").show_separator_line(false).frame(frame).show(ui, |ui| {
                live.bar(ui, viewer.real(), !viewer.is_at_end(&session.view), self.text, actions);
            });
        }
        if let Some(examiner) = self.examiner.as_ref().filter(|_| self.mode != Mode::Learn) {
            examiner.show(ui, session, self.dump_trail().filter(|_| self.mode == Mode::Dump), self.text, actions);
        }
        if let Some(coach) = self.coach.as_ref().filter(|_| self.mode != Mode::Learn) {
            coach.show(ui, self.text, actions);
        }
        if self.mode == Mode::WhatIf {
            self.what_if.show_strip(ui, session, self.text, actions);
        }
        CentralPanel::no_frame().frame(desk.inner_margin(Margin::symmetric(4, 0))).show(ui, |ui| {
            let (session, panes) = (&self.files.document.session, &mut self.preferences.panes);
            if self.mode == Mode::WhatIf && self.real.is_some() {
                return self.what_if.show_waiting(ui, self.text, actions);
            }
            if let Some(real) = self.real.as_mut().filter(|_| !matches!(self.mode, Mode::Dump | Mode::Learn)) {
                if self.mode == Mode::Compare {
                    return self.comparer.show_real(ui, session, &real.figures, panes, self.text, actions);
                }
                return real.show(ui, self.mode, session, panes, self.text, actions);
            }
            match self.mode {
                Mode::Compare => self.comparer.show(ui, session, panes, self.text, actions),
                Mode::Learn => self.catalogue.show(ui, &self.preferences.achieved, panes, self.text, actions),
                Mode::Dump => self.dump.show(ui, session, panes, self.text, actions),
                Mode::Explore | Mode::WhatIf => self.explorer.show(ui, session, panes, self.text, actions),
                Mode::Monitor => self.explorer.show_monitor(ui, session, panes, self.text, actions),
            }
        });
        if let Some(topic) = self.help {
            help::page(ui, topic, &self.files.document.session.inputs, self.text, actions);
        }
        if let Some(picker) = &mut self.picker {
            picker.show(ui, self.text, actions);
        }
        self.files.show(ui, self.text, actions);
    }

    fn follow_document(&mut self, context: &Context) {
        if self.files.take_replaced() {
            self.explorer.open(&self.files.document.session);
            self.comparer = Comparer::new(context);
            let Document { session, watched, .. } = &mut self.files.document;
            self.real = RealViewer::of(context, session, watched.is_some());
            self.examiner = Examiner::of(context, session);
            self.coach = Coach::of(context, session, &mut self.explorer);
            self.preferences.panes.point_at(None, &[]);
            (self.real_aside, self.what_if) = (None, WhatIf::new(context));
            if matches!(self.run_mode, Mode::Learn | Mode::WhatIf) {
                (self.mode, self.run_mode) = (Mode::Explore, Mode::Explore);
            }
            self.dump = DumpViewer::new(context);
            if watched.is_some() {
                self.mode = Mode::Monitor;
            } else if let Some(dump) = &session.dump {
                self.mode = if dump.view.is_hidden { self.run_mode } else { Mode::Dump };
            }
            self.live = session.real.as_ref().and_then(|real| Live::of(context, real, watched.take()));
        }
    }

    fn follow_drill(&mut self) {
        let (Some(examiner), document) = (&mut self.examiner, &mut self.files.document) else { return };
        let Preferences { panes, achieved, .. } = &mut self.preferences;
        self.mode = examiner.follow(&mut document.session, &mut self.explorer, panes, achieved).unwrap_or(self.mode);
        if !self.run_mode.suits(&document.session) {
            self.run_mode = Mode::Monitor;
        }
        if examiner.has_set(&document.session.inputs) {
            document.take_inputs_as_saved();
        }
    }

    fn follow_lesson(&mut self) {
        let (Some(coach), document) = (&mut self.coach, &mut self.files.document) else { return };
        self.mode =
            coach.follow(&document.session, &mut self.explorer, &mut self.preferences.panes).unwrap_or(self.mode);
        if document.is_unsaved() && coach.has_set(&document.session.inputs) {
            document.take_inputs_as_saved();
        }
    }

    /// What if, and Compare once there is a fit, show the model. The other modes show the real run.
    fn follow_what_if(&mut self) {
        let document = &mut self.files.document;
        if self.mode == Mode::WhatIf {
            let is_untouched = !self.what_if.is_ready() && !document.is_unsaved();
            self.what_if.follow(&mut document.session, &mut self.explorer, self.text);
            if is_untouched {
                document.take_inputs_as_saved();
            }
        }
        let session = &mut document.session;
        let shows_model = self.what_if.is_ready() && matches!(self.run_mode, Mode::WhatIf | Mode::Compare);
        if shows_model != self.real_aside.is_some() {
            std::mem::swap(&mut self.real, &mut self.real_aside);
            (session.view.selected_pause, session.view.selected_object) = (None, None);
            self.preferences.panes.point_at(None, if shows_model { &[Pane::Trend] } else { &[] });
        }
    }

    fn follow_run(&mut self) {
        let Some((live, viewer)) = self.live.as_mut().zip(self.real.as_mut()) else { return };
        if let Some(path) = self.files.dump_path.take() {
            live.apply(LiveAction::DumpHeap(path));
        }
        if let Some(real) = (!self.files.is_leaving()).then(|| live.receive()).flatten() {
            let session = &mut self.files.document.session;
            viewer.grow(real.clone(), &mut session.view);
            session.real = Some(real);
        }
    }

    fn follow_dump(&mut self, context: &Context) {
        let written = self.live.as_mut().and_then(Live::take_dump).map(DumpSource::file).map(DumpAction::Take);
        for action in written.into_iter().chain(self.files.chosen_dump.take()) {
            self.apply(Action::Dump(action), context);
        }
        let session = &mut self.files.document.session;
        if !self.mode.suits(session) {
            self.mode = if session.dump.is_some() { Mode::Dump } else { self.run_mode };
        }
        if self.mode != Mode::Dump {
            self.run_mode = self.mode;
        }
        let Some(dump) = &mut session.dump else { return };
        dump.view.is_hidden = self.mode != Mode::Dump;
        if self.mode == Mode::Dump {
            let runs = Some(&self.explorer.runs).filter(|_| self.real.is_none());
            let run = runs.and_then(|runs| runs.current(&session.inputs)).map(|shown| &shown.run);
            self.dump.request(dump, run, runs.is_some_and(|runs| runs.is_working(&session.inputs)));
        }
    }

    fn name_window(&mut self, context: &Context) {
        let title = format!("{} - Tenure", self.files.document.caption(self.text));
        if title != self.window_title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }
}

impl eframe::App for App {
    /// Also runs while the window is minimised, when it can still be asked to close.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.files.update(self.text);
        self.follow_document(context);
        self.follow_run();
        self.follow_dump(context);
        self.name_window(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.comparer.receive();
        self.files.document.session.dump.iter_mut().for_each(|dump| self.dump.receive(dump));
        match &mut self.real {
            Some(real) => real.receive(&mut self.files.document.session.view),
            None => self.explorer.receive(&mut self.files.document.session),
        }

        let mut actions = Vec::from_iter(self.sharer.update(ui));
        if self.help.is_none() && self.picker.is_none() && !self.files.is_asking() {
            actions.extend(shortcuts::pressed(ui));
            // No key may change a run that is out of sight.
            let is_of_window =
                |action: &Action| matches!(action, Action::File(_) | Action::Help(_) | Action::RestorePane);
            actions.retain(|action| self.mode != Mode::Dump || is_of_window(action));
        }
        self.show(ui, &mut actions);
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
        self.follow_drill();
        self.follow_lesson();
        self.follow_dump(ui);
        self.follow_what_if();
        match &mut self.real {
            Some(real) => real.request(&mut self.files.document.session.view, self.mode),
            None => self.explorer.request(&mut self.files.document.session),
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.preferences.recent.clone_from(&self.files.recent);
        eframe::set_value(storage, eframe::APP_KEY, &self.preferences);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.files.close();
    }
}

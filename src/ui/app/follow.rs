//! Keeps the parts of the window in step with the session, and with each other.

use super::App;
use crate::session::DumpSource;
use crate::ui::action::Action;
use crate::ui::compare::Comparer;
use crate::ui::dump::{DumpAction, DumpViewer};
use crate::ui::files::Document;
use crate::ui::learn::Guide;
use crate::ui::mode::Mode;
use crate::ui::real::Real;
use egui::{Context, ViewportCommand};

impl App {
    /// Takes in what the workers have made. Comes before drawing.
    pub(super) fn receive(&mut self) {
        let session = &mut self.files.document.session;
        self.comparer.receive();
        session.dump.iter_mut().for_each(|dump| self.dump.receive(dump));
        match self.real.as_mut().and_then(Real::viewer_on_show) {
            Some(viewer) => viewer.receive(&mut session.view),
            None => self.explorer.receive(session),
        }
    }

    /// Asks the workers for whatever the session now calls for. Comes last.
    pub(super) fn request(&mut self) {
        let session = &mut self.files.document.session;
        match self.real.as_mut().and_then(Real::viewer_on_show) {
            Some(viewer) => viewer.request(&mut session.view, self.mode),
            None => self.explorer.request(session),
        }
    }

    pub(super) fn follow_document(&mut self, context: &Context) {
        if !self.files.take_replaced() {
            return;
        }
        let Document { session, watched, .. } = &mut self.files.document;
        self.explorer.open(session);
        (self.comparer, self.dump) = (Comparer::new(context), DumpViewer::new(context));
        self.guide = Guide::of(context, session, &mut self.explorer);
        self.preferences.panes.point_at(None, &[]);
        if matches!(self.run_mode, Mode::Learn | Mode::WhatIf) {
            (self.mode, self.run_mode) = (Mode::Explore, Mode::Explore);
        }
        if watched.is_some() {
            self.mode = Mode::Monitor;
        } else if let Some(dump) = &session.dump {
            self.mode = if dump.view.is_hidden { self.run_mode } else { Mode::Dump };
        }
        self.real = Real::of(context, session, watched.take());
    }

    pub(super) fn follow_guide(&mut self) {
        let (Some(guide), document) = (&mut self.guide, &mut self.files.document) else { return };
        let (panes, achieved) = (&mut self.preferences.panes, &mut self.preferences.achieved);
        self.mode = guide.follow(document, &mut self.explorer, panes, achieved).unwrap_or(self.mode);
        if !self.run_mode.suits(&document.session) {
            self.run_mode = Mode::Monitor;
        }
    }

    pub(super) fn follow_what_if(&mut self) {
        self.comparer.follow_fit(self.real.as_ref().and_then(|real| real.what_if.fit()));
        let Some(real) = &mut self.real else { return };
        if self.mode == Mode::WhatIf {
            real.follow_fit(&mut self.files.document, &mut self.explorer, self.text);
        }
        real.choose_run(self.run_mode, &mut self.files.document.session.view, &mut self.preferences.panes);
    }

    pub(super) fn follow_growth(&mut self) {
        if let Some(real) = &mut self.real {
            real.follow_growth(&mut self.files);
        }
    }

    pub(super) fn follow_dump(&mut self, context: &Context) {
        let written = self.real.as_mut().and_then(|real| real.live.as_mut()?.take_dump());
        let written = written.map(DumpSource::file).map(DumpAction::Take);
        for action in written.into_iter().chain(self.files.chosen_dump.take()) {
            self.apply(Action::Dump(action), context);
        }
        let runs = Some(&self.explorer.runs).filter(|_| self.shows_model());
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
            let run = runs.and_then(|runs| runs.current(&session.inputs)).map(|shown| &shown.run);
            self.dump.request(dump, run, runs.is_some_and(|runs| runs.is_working(&session.inputs)));
        }
    }

    pub(super) fn name_window(&mut self, context: &Context) {
        let title = format!("{} - Tenure", self.files.document.caption(self.text));
        if title != self.window_title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }
}

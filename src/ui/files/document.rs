//! The open session, with where it came from and whether it has been saved.

use crate::hotspot::live::Recording;
use crate::learn::drill::Attempt;
use crate::session::{self, Opened, Session, View, WatchedJvm};
use crate::simulation::{Inputs, Source};
use crate::text::Text;
use crate::tr;
use crate::units::{Bytes, Rate, Time};
use crate::workload::{Lifetime, Site, Workload};
use std::path::{Path, PathBuf};

pub struct Document {
    pub session: Session,
    /// The file that was opened, which may be Java source.
    pub origin: Option<PathBuf>,
    /// Where Save writes. Only ever a session file that was read whole or written by us.
    pub path: Option<PathBuf>,
    /// The JVM that the session is a recording of, until the window takes it to watch.
    pub watched: Option<WatchedJvm>,
    sample: Option<&'static str>,
    /// As it can be had again from a file or a sample. `None` for work that exists nowhere else.
    saved: Option<Session>,
}

impl Document {
    fn unchanged(session: Session) -> Self {
        Self { saved: Some(session.clone()), session, origin: None, path: None, watched: None, sample: None }
    }

    pub fn blank() -> Self {
        Self::unchanged(Session::new(Inputs::new(Source::Java { code: String::new(), method: None })))
    }

    /// A small service to start from.
    pub fn workload() -> Self {
        let site =
            |name, rate, life| Site::new(name, Rate::per_second(rate), Bytes::new(256), Lifetime::Exponential(life));
        let sessions = site("sessions", Bytes::kib(500), Time::from_secs(120));
        let sites = vec![
            site("requests", Bytes::mib(50), Time::from_millis(50)),
            Site { held_by: "static Sessions.open".to_owned(), ..sessions },
        ];
        let workload = Workload { resident: Bytes::mib(100), ..Workload::new("", Time::from_secs(3_600), sites) };
        Self::unchanged(Session::new(Inputs::new(Source::Workload(workload))))
    }

    pub fn sample(index: usize, text: Text) -> Self {
        let Some(sample) = session::samples().get(index) else { return Self::blank() };
        let (title, notes) = (text.sample_title(sample.id), text.sample_notes(sample.id));
        let session = Session { title, notes, view: View::default(), ..sample.session() };
        Self { sample: Some(sample.id), ..Self::unchanged(session) }
    }

    pub fn lesson(index: usize) -> Self {
        session::lessons().get(index).map_or_else(Self::blank, |lesson| Self::unchanged(lesson.session()))
    }

    pub fn drill(attempt: Attempt, text: Text) -> Self {
        Self::unchanged(Session { title: tr!(text, "drill-title", seed = attempt.seed), ..Session::of_drill(attempt) })
    }

    /// What a lesson, a drill or a fit has set can be had again, so it is no unsaved work.
    pub fn take_inputs_as_saved(&mut self) {
        if let Some(saved) = self.saved.as_mut().filter(|saved| saved.inputs != self.session.inputs) {
            saved.inputs = self.session.inputs.clone();
            saved.pinned_logs.clone_from(&self.session.pinned_logs);
        }
    }

    pub fn opened(opened: Opened, path: PathBuf) -> Self {
        Self {
            path: opened.is_session_file.then(|| path.clone()),
            origin: Some(path),
            ..Self::unchanged(opened.session)
        }
    }

    pub fn recovered(session: Session) -> Self {
        Self { saved: None, ..Self::unchanged(session) }
    }

    pub fn watching(watched: WatchedJvm, text: Text) -> Self {
        let title = text.jvm_name(&watched.jvm().main, watched.jvm().pid);
        let session = Session { title, ..Session::of_real(watched.recorded()) };
        Self { watched: Some(watched), ..Self::recovered(session) }
    }

    pub fn recording(&self) -> Option<&Recording> {
        Some(self.session.real.as_ref()?.recording()?)
    }

    pub fn mark_saved(&mut self, path: &Path, session: Session) {
        (self.path, self.origin) = (Some(path.to_owned()), Some(path.to_owned()));
        (self.saved, self.sample) = (Some(session), None);
    }

    pub fn is_unsaved(&self) -> bool {
        // What a log gains is in its file, but a recording is nowhere else.
        let has_recorded_more = |saved: &Session| self.recording().is_some() && saved.real != self.session.real;
        self.saved.as_ref().is_none_or(|saved| !is_same_work(saved, &self.session) || has_recorded_more(saved))
    }

    /// A sample's title and notes follow the language until someone rewrites them.
    pub fn translate(&mut self, from: Text, to: Text) {
        let Some(id) = self.sample else { return };
        for session in std::iter::once(&mut self.session).chain(&mut self.saved) {
            if session.title == from.sample_title(id) {
                session.title = to.sample_title(id);
            }
            if session.notes == from.sample_notes(id) {
                session.notes = to.sample_notes(id);
            }
        }
    }

    pub fn name(&self, text: Text) -> String {
        match self.origin.as_deref().and_then(Path::file_name) {
            Some(name) => name.display().to_string(),
            None if self.session.title.trim().is_empty() => self
                .session
                .lesson
                .as_ref()
                .map_or_else(|| tr!(text, "window-untitled"), |lesson| text.words(&lesson.title).to_owned()),
            None => self.session.title.clone(),
        }
    }

    pub fn caption(&self, text: Text) -> String {
        if self.is_unsaved() { tr!(text, "window-unsaved-mark", name = self.name(text)) } else { self.name(text) }
    }

    /// Where Save as starts from.
    pub fn suggested_path(&self) -> PathBuf {
        match &self.origin {
            Some(origin) => origin.with_extension("ron"),
            None => Path::new(self.sample.unwrap_or("session")).with_extension("ron"),
        }
    }
}

/// Moving the cursor or the selection is looking, not work. Nor is a real run that grows by itself.
pub fn is_same_work(a: &Session, b: &Session) -> bool {
    (&a.title, &a.notes, &a.inputs, &a.pins, a.goals) == (&b.title, &b.notes, &b.inputs, &b.pins, b.goals)
        && a.pinned_logs == b.pinned_logs
}

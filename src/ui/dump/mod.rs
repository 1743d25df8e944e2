//! The screen of a heap dump, be it a file or a snapshot of the model. This file holds its state; `screen` draws it.

mod answers;
mod bar;
mod classes;
mod loading;
mod object;
mod screen;
mod suspects;
mod table;
mod threads;
mod tree;
mod treemap;

pub use screen::Part;

use super::widgets::placeholder;
use crate::graph::{NodeId, Serial, Snapshot, Trail};
use crate::hotspot::hprof::Packing;
use crate::session::{DumpSelection, DumpSource, DumpTab, HeapDump, Session};
use crate::simulation::{Outcome, Run};
use crate::text::Text;
use crate::tr;
use answers::Answers;
use loading::{Loading, Subject};
use std::path::PathBuf;
use std::sync::Arc;

/// One of the two dumps that a session may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Shown,
    Earlier,
}

#[derive(Clone, Debug)]
pub enum DumpAction {
    Take(DumpSource),
    /// Back to the run, with the dump kept.
    Leave,
    Close,
    /// Where the shown file is now, or which file to compare with.
    Choose(Role, PathBuf),
    /// Reads a file that is not the one that was saved.
    Accept(Role),
    Retry(Role),
    SetCancelled(Role, bool),
    SetPacking(Option<Packing>),
    SetTab(DumpTab),
    Search(String),
    CountWeak(bool),
    Select(DumpSelection),
    Back,
}

pub struct DumpViewer {
    window: egui::Context,
    answers: Option<Answers>,
    shown: Option<Loading>,
    earlier: Option<Loading>,
    /// The model's heap is wanted, and its run has not got there yet.
    is_run_coming: bool,
    views: Views,
}

/// What the views remember for themselves. Some of it comes from the dump, so none of it is saved.
#[derive(Default)]
struct Views {
    classes: classes::Listing,
    comparison: classes::Comparison,
    /// The one whose instances are listed.
    class: Option<String>,
    instances: tree::Tree,
    tree: tree::Tree,
    treemap: treemap::Treemap,
    threads: threads::Threads,
    drawing: suspects::Drawing,
    history: Vec<DumpSelection>,
}

/// What every view of a whole snapshot reads.
#[derive(Clone, Copy)]
struct Look<'a> {
    snapshot: &'a Snapshot,
    selected: Option<Serial>,
    text: Text,
}

impl Look<'_> {
    fn is_selected(&self, object: Option<NodeId>) -> bool {
        object.is_some_and(|id| Some(self.snapshot.graph().node(id).serial) == self.selected)
    }
}

/// Stands in for a view that awaits its answer, and in which nothing can be clicked.
fn working<Clicked>(ui: &mut egui::Ui, text: Text) -> Option<Clicked> {
    placeholder(ui, tr!(text, "dump-view-working"));
    None
}

impl DumpViewer {
    pub fn new(window: &egui::Context) -> Self {
        let (window, views) = (window.clone(), Views::default());
        Self { window, answers: None, shown: None, earlier: None, is_run_coming: false, views }
    }

    pub fn is_working(&self) -> bool {
        self.shown.iter().chain(&self.earlier).any(Loading::is_working)
            || self.answers.as_ref().is_some_and(Answers::is_working)
    }

    pub fn recover(&mut self) {
        self.answers.iter_mut().for_each(Answers::recover);
    }

    /// The path that is drawn: the selected suspect's, or that of the selected object.
    pub fn trail(&self) -> Option<&Trail> {
        Some(&self.views.drawing.path.as_ref()?.trail)
    }

    /// Takes in what the workers have made. Comes before drawing.
    pub fn receive(&mut self, dump: &mut HeapDump) {
        for (loading, source) in [(&mut self.shown, Some(&mut dump.source)), (&mut self.earlier, dump.earlier.as_mut())]
        {
            loading.iter_mut().zip(source).for_each(|(loading, source)| loading.receive(source));
        }
        match (&mut self.answers, self.shown.as_ref().and_then(|shown| shown.snapshot.as_ref())) {
            (Some(answers), _) => answers.receive(),
            (None, Some(snapshot)) => {
                self.answers = Some(Answers::new(&self.window, snapshot.clone()));
                self.views.classes.forget_rows();
            }
            (None, None) => {}
        }
    }

    /// Loads what the session calls for. `run` is that of its inputs, whole or so far.
    pub fn request(&mut self, dump: &HeapDump, run: Option<&Arc<Run>>, is_run_coming: bool) {
        let subject = |source: &DumpSource, is_whole| {
            let has_got_there = |run: &&Arc<Run>| match *source {
                _ if run.outcome != Outcome::Running => true,
                DumpSource::Model { at } => at < run.timeline.end,
                _ => false,
            };
            let run = if source.path().is_some() { None } else { Some(run.filter(has_got_there)?.clone()) };
            Some(Subject { source: source.clone(), packing: dump.packing, run, is_whole })
        };
        self.is_run_coming = is_run_coming;
        if follow(&mut self.shown, subject(&dump.source, true), &self.window) {
            (self.answers, self.views) = (None, Views::default());
        }
        // The earlier one waits until it is looked at.
        let is_wanted = dump.view.tab == DumpTab::Growth || self.earlier.is_some();
        let earlier = dump.earlier.as_ref().filter(|_| is_wanted).and_then(|source| subject(source, false));
        if follow(&mut self.earlier, earlier, &self.window) {
            self.views.comparison = classes::Comparison::default();
        }
    }

    pub fn apply(&mut self, action: DumpAction, session: &mut Session) {
        let dump = match (action.clone(), &mut session.dump) {
            (DumpAction::Take(source), _) => return session.take_dump(source),
            (DumpAction::Close, dump) => return (*self, *dump) = (Self::new(&self.window), None),
            (_, Some(dump)) => dump,
            (_, None) => return,
        };
        match action {
            DumpAction::Take(_) | DumpAction::Leave | DumpAction::Close => {}
            DumpAction::Choose(role, chosen) => {
                match (role, &mut dump.source) {
                    (Role::Shown, DumpSource::File { path, .. }) => *path = chosen,
                    _ => dump.earlier = Some(DumpSource::file(chosen)),
                }
                *self.loading(role) = None;
            }
            DumpAction::Accept(role) => {
                if role == Role::Shown {
                    dump.view.selection = DumpSelection::default();
                }
                let source = if role == Role::Shown { Some(&mut dump.source) } else { dump.earlier.as_mut() };
                if let Some(DumpSource::File { stamp, .. }) = source {
                    *stamp = None;
                }
            }
            DumpAction::Retry(role) => *self.loading(role) = None,
            DumpAction::SetCancelled(role, is_cancelled) => {
                self.loading(role).iter_mut().for_each(|loading| loading.set_cancelled(is_cancelled))
            }
            DumpAction::SetPacking(packing) => dump.packing = packing,
            DumpAction::SetTab(tab) => dump.view.tab = tab,
            DumpAction::Search(search) => dump.view.search = search,
            DumpAction::CountWeak(counts_weak) => dump.view.counts_weak = counts_weak,
            DumpAction::Select(selection) => {
                let before = std::mem::replace(&mut dump.view.selection, selection);
                self.views.history.extend((before != selection).then_some(before));
            }
            DumpAction::Back => dump.view.selection = self.views.history.pop().unwrap_or(dump.view.selection),
        }
    }

    fn loading(&mut self, role: Role) -> &mut Option<Loading> {
        if role == Role::Shown { &mut self.shown } else { &mut self.earlier }
    }
}

/// Starts over if something else is wanted, and tells whether it did.
fn follow(loading: &mut Option<Loading>, wanted: Option<Subject>, window: &egui::Context) -> bool {
    let is_other = loading.as_ref().map(|loading| &loading.subject) != wanted.as_ref();
    if is_other {
        *loading = wanted.map(|subject| Loading::start(window, subject));
        window.request_repaint();
    }
    is_other
}

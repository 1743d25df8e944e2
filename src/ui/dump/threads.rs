//! The threads, their frames, and the objects that those hold.

use super::Look;
use super::table::{Click, Line, Table};
use crate::graph::{Frame, NodeId, RootKind};
use crate::tr;
use crate::ui::widgets::placeholder;
use egui::Ui;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct Threads {
    /// Those that are not as they start: the main thread open, and the others closed.
    toggled: FxHashSet<usize>,
}

enum Row<'a> {
    Thread(usize),
    Frame(&'a Frame),
    Local(&'a str, NodeId),
}

impl Threads {
    /// Gives the object that was clicked.
    pub fn show(&mut self, ui: &mut Ui, look: Look) -> Option<NodeId> {
        let (Look { snapshot, text, .. }, threads) = (look, &look.snapshot.threads);
        if threads.is_empty() {
            placeholder(ui, tr!(text, "dump-view-no-threads"));
            return None;
        }
        let main = threads.iter().position(|thread| thread.name == "main").unwrap_or(0);
        let is_open = |index| (index == main) != self.toggled.contains(&index);
        let mut rows = Vec::new();
        for (index, thread) in threads.iter().enumerate() {
            rows.push(Row::Thread(index));
            for frame in if is_open(index) { &thread.frames[..] } else { &[] } {
                rows.push(Row::Frame(frame));
                rows.extend(frame.locals.iter().map(|(name, id)| Row::Local(name, *id)));
            }
        }
        let line = |index: usize| match rows[index] {
            Row::Thread(index) => Line {
                name: tr!(text, "dump-root-thread", name = &threads[index].name),
                note: tr!(text, "dump-view-frames", count = threads[index].frames.len()),
                depth: Some(0),
                is_open: (!threads[index].frames.is_empty()).then(|| is_open(index)),
                is_selected: look.is_selected(threads[index].object),
                ..Line::default()
            },
            Row::Frame(frame) => Line { name: format!("at {frame}"), depth: Some(1), ..Line::default() },
            Row::Local(name, id) => Line {
                name: text.dumped_object(snapshot.graph(), id),
                note: text.root_name(RootKind::Local, name),
                depth: Some(3),
                is_selected: look.is_selected(Some(id)),
                ..Line::default()
            },
        };
        let (index, click) =
            Table { heads: &["dump-view-stack"], sort: None, rows: rows.len(), text }.show(ui, line)?;
        match rows[index] {
            Row::Thread(index) if click == Click::Toggle || threads[index].object.is_none() => {
                if !self.toggled.remove(&index) {
                    self.toggled.insert(index);
                }
                ui.request_repaint();
                None
            }
            Row::Thread(index) => threads[index].object,
            Row::Frame(_) => None,
            Row::Local(_, id) => Some(id),
        }
    }
}

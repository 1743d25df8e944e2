//! The dominator tree, or the instances of a class, as a table whose rows open.

use super::answers::{Answers, Entry, Listed};
use super::table::{Click, Line, Table};
use super::{Look, working};
use crate::graph::{Branch, NodeId};
use crate::tr;
use crate::ui::widgets::placeholder;
use egui::Ui;
use rustc_hash::FxHashSet;
use std::sync::Arc;

#[derive(Default)]
pub struct Tree {
    open: FxHashSet<Branch>,
    /// The arrays and nodes of collections, and each link of a chain, get rows.
    pub shows_insides: bool,
}

/// A depth, and an entry among its siblings.
type Visible = (usize, Arc<[Entry]>, usize);

impl Tree {
    /// With no class it starts at the top of the tree. Gives the object that was clicked.
    pub fn show(&mut self, ui: &mut Ui, class: Option<&str>, answers: &mut Answers, look: Look) -> Option<NodeId> {
        let Look { snapshot, text, .. } = look;
        let top = class.map_or(self.under(Branch::Top), |class| Listed::Instances(class.to_owned()));
        let Some(top) = answers.entries(top) else { return working(ui, text) };
        if top.is_empty() {
            placeholder(ui, tr!(text, "dump-view-no-objects"));
            return None;
        }
        let visible = self.visible(top, answers);
        let line = |index: usize| {
            let (depth, entries, index) = &visible[index];
            let entry @ Entry { row, .. } = &entries[*index];
            let share = row.retained.share_of(snapshot.totals.reachable());
            let retained = match entry.is_garbage {
                true => [text.reach(None), String::new()],
                false => [row.retained.to_string(), format!("{}%", text.percent(share))],
            };
            Line {
                name: entry.name(snapshot, text),
                note: entry.note(text),
                figures: [row.shallow.to_string()].into_iter().chain(retained).collect(),
                share,
                depth: Some(*depth),
                is_open: row.has_rows.then(|| self.open.contains(&row.branch)),
                is_selected: look.is_selected(entry.object),
            }
        };
        let names = if class.is_some() { "dump-view-instance" } else { "dump-view-object" };
        let heads = [names, "dump-shallow", "dump-retained", "dump-view-share"];
        let (index, click) = Table { heads: &heads, sort: None, rows: visible.len(), text }.show(ui, line)?;
        let (_, entries, index) = &visible[index];
        let Entry { row, object, .. } = entries[*index];
        if (click == Click::Toggle || object.is_none()) && row.has_rows && !self.open.remove(&row.branch) {
            self.open.insert(row.branch);
        }
        ui.request_repaint();
        object.filter(|_| click == Click::Select)
    }

    fn under(&self, branch: Branch) -> Listed {
        Listed::Under(branch, !self.shows_insides)
    }

    fn visible(&self, top: Arc<[Entry]>, answers: &mut Answers) -> Vec<Visible> {
        let siblings =
            |depth, entries: Arc<[Entry]>| (0..entries.len()).rev().map(move |at| (depth, entries.clone(), at));
        let (mut visible, mut waiting) = (Vec::new(), Vec::from_iter(siblings(0, top)));
        while let Some((depth, entries, index)) = waiting.pop() {
            let branch = entries[index].row.branch;
            if let Some(under) = self.open.contains(&branch).then(|| answers.entries(self.under(branch))).flatten() {
                waiting.extend(siblings(depth + 1, under));
            }
            visible.push((depth, entries, index));
        }
        visible
    }
}

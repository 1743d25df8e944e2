//! The dominator tree, or the instances of a class, as a table whose rows open.

use super::answers::{Answers, Entry, Listed};
use super::table::{Click, Line, Table};
use super::{Look, working};
use crate::graph::{Branch, NodeId, Snapshot};
use crate::tr;
use crate::ui::widgets::placeholder;
use egui::Ui;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;
use std::sync::Arc;

/// Each click on the row that sums up the rest makes a list this many times longer, up to a limit.
const GROWTH: usize = 5;
const LONGEST: usize = 25_000;

#[derive(Default)]
pub struct Tree {
    open: FxHashSet<Branch>,
    /// Of the lists that were made longer.
    lengths: FxHashMap<Listed, usize>,
    /// The arrays and nodes of collections, and each link of a chain, get rows.
    pub shows_insides: bool,
}

/// A list, as far as it is known.
struct Level {
    depth: usize,
    listed: Listed,
    entries: Arc<[Entry]>,
}

/// An entry among its siblings.
type Visible = (Rc<Level>, usize);

impl Tree {
    /// With no class it starts at the top of the tree. Gives the object that was clicked.
    pub fn show(&mut self, ui: &mut Ui, class: Option<&str>, answers: &mut Answers, look: Look) -> Option<NodeId> {
        let Look { snapshot, text, .. } = look;
        let top = class.map_or(self.under(Branch::Top), |class| Listed::Instances(class.to_owned()));
        let Some(top) = self.level(0, top, answers) else { return working(ui, text) };
        if top.entries.is_empty() {
            placeholder(ui, tr!(text, "dump-view-no-objects"));
            return None;
        }
        let visible = self.visible(top, answers);
        let line = |index: usize| {
            let (level, index) = &visible[index];
            let entry @ Entry { row, .. } = &level.entries[*index];
            let share = row.retained.share_of(snapshot.totals.reachable());
            let retained = match entry.is_garbage {
                true => [text.reach(None), String::new()],
                false => [row.retained.to_string(), format!("{}%", text.percent(share))],
            };
            Line {
                name: entry.name(snapshot, text),
                note: if self.can_lengthen(level, entry) { tr!(text, "dump-view-show-more") } else { entry.note(text) },
                figures: [row.shallow.to_string()].into_iter().chain(retained).collect(),
                share,
                depth: Some(level.depth),
                is_open: row.has_rows.then(|| self.open.contains(&row.branch)),
                is_selected: look.is_selected(entry.object),
            }
        };
        let names = if class.is_some() { "dump-view-instance" } else { "dump-view-object" };
        let heads = [names, "dump-shallow", "dump-retained", "dump-view-share"];
        let (index, click) = Table { heads: &heads, sort: None, rows: visible.len(), text }.show(ui, line)?;
        let (level, index) = &visible[index];
        let entry @ &Entry { row, object, .. } = &level.entries[*index];
        if self.can_lengthen(level, entry) {
            self.lengths.insert(level.listed.clone(), self.length(&level.listed) * GROWTH);
        }
        if (click == Click::Toggle || object.is_none()) && row.has_rows && !self.open.remove(&row.branch) {
            self.open.insert(row.branch);
        }
        ui.request_repaint();
        object.filter(|_| click == Click::Select)
    }

    fn under(&self, branch: Branch) -> Listed {
        Listed::Under(branch, !self.shows_insides)
    }

    fn length(&self, listed: &Listed) -> usize {
        self.lengths.get(listed).copied().unwrap_or(Snapshot::USUAL_ROWS)
    }

    fn can_lengthen(&self, level: &Level, entry: &Entry) -> bool {
        entry.row.branch == Branch::Rest && !entry.is_garbage && self.length(&level.listed) < LONGEST
    }

    /// Until a longer list is there, the shorter one stays.
    fn level(&self, depth: usize, listed: Listed, answers: &mut Answers) -> Option<Rc<Level>> {
        let length = self.length(&listed);
        let mut lengths = [length, (length / GROWTH).max(Snapshot::USUAL_ROWS)].into_iter();
        let entries = lengths.find_map(|most| answers.entries_up_to(most, listed.clone()))?;
        Some(Rc::new(Level { depth, listed, entries }))
    }

    fn visible(&self, top: Rc<Level>, answers: &mut Answers) -> Vec<Visible> {
        let siblings = |level: Rc<Level>| (0..level.entries.len()).rev().map(move |at| (level.clone(), at));
        let (mut visible, mut waiting) = (Vec::new(), Vec::from_iter(siblings(top)));
        while let Some((level, index)) = waiting.pop() {
            let branch = level.entries[index].row.branch;
            if self.open.contains(&branch) {
                waiting.extend(self.level(level.depth + 1, self.under(branch), answers).into_iter().flat_map(siblings));
            }
            visible.push((level, index));
        }
        visible
    }
}

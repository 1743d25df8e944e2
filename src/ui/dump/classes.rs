//! The tables by class: what there is, and what has grown.

use super::loading::{Loading, Origin};
use super::table::{Line, Sort, Table};
use super::{DumpAction, Role, bar};
use crate::graph::{ClassTally, Growth, Histogram};
use crate::text::Text;
use crate::tr;
use crate::ui::action::Action;
use crate::ui::widgets::placeholder;
use crate::units::Bytes;
use egui::{Label, TextEdit, Ui};
use std::cmp::Reverse;

/// Which rows match the search, in which order.
pub struct Listing {
    sort: Sort,
    made_for: Option<(String, Sort)>,
    order: Vec<usize>,
}

impl Default for Listing {
    fn default() -> Self {
        Self { sort: Sort { column: 2, is_reversed: false }, made_for: None, order: Vec::new() }
    }
}

impl Listing {
    pub fn forget_rows(&mut self) {
        self.made_for = None;
    }

    fn arrange<'a>(&mut self, search: &str, rows: usize, row: impl Fn(usize) -> (&'a str, [i128; 4])) {
        let wanted = (search.trim().to_lowercase(), self.sort);
        if self.made_for.as_ref() == Some(&wanted) {
            return;
        }
        self.order = (0..rows).filter(|&index| row(index).0.to_lowercase().contains(&wanted.0)).collect();
        match self.sort.column.checked_sub(1) {
            None => self.order.sort_by_key(|&index| row(index).0),
            Some(figure) => self.order.sort_by_key(|&index| Reverse(row(index).1[figure])),
        }
        if self.sort.is_reversed {
            self.order.reverse();
        }
        self.made_for = Some(wanted);
    }

    /// Gives the row that was clicked.
    fn show(&mut self, ui: &mut Ui, heads: &[&'static str], text: Text, line: impl Fn(usize) -> Line) -> Option<usize> {
        let Self { sort, order, made_for } = self;
        if let Some((search, _)) = made_for.as_ref().filter(|_| order.is_empty()) {
            let id = if search.is_empty() { "dump-view-no-growth" } else { "dump-no-such-class" };
            placeholder(ui, tr!(text, id, text = search));
            return None;
        }
        let table = Table { heads, sort: Some(sort), rows: order.len(), text };
        table.show(ui, |index| line(order[index])).map(|(index, _)| order[index])
    }
}

pub fn search_field(ui: &mut Ui, search: &str, text: Text, actions: &mut Vec<Action>) {
    let (mut typed, name) = (search.to_owned(), tr!(text, "dump-view-search"));
    let field = TextEdit::singleline(&mut typed).hint_text(&name).desired_width(200.0);
    if ui.add(field).accessible_name(name).changed() {
        actions.push(Action::Dump(DumpAction::Search(typed)));
    }
}

/// Gives the class that was clicked.
pub fn histogram(ui: &mut Ui, listing: &mut Listing, all: &Histogram, search: &str, text: Text) -> Option<String> {
    let (classes, size) = (&all.classes, |size: Option<Bytes>| i128::from(size.unwrap_or_default().get()));
    listing.arrange(search, classes.len(), |index| {
        let ClassTally { name, instances, bytes, retained, garbage } = &classes[index];
        (name, [(*instances).into(), bytes.get().into(), size(*retained), size(*garbage)])
    });
    let line = |index: usize| {
        let ClassTally { name, instances, bytes, retained, garbage } = &classes[index];
        let later = [retained, garbage].map(|size| size.map_or("…".to_owned(), |size| size.to_string()));
        let figures = [text.count(*instances), bytes.to_string()].into_iter().chain(later).collect();
        Line { name: name.clone(), figures, share: bytes.share_of(classes[0].bytes), ..Line::default() }
    };
    let heads = ["dump-class", "dump-instances", "dump-shallow", "dump-retained", "dump-garbage"];
    listing.show(ui, &heads, text, line).map(|index| classes[index].name.clone())
}

#[derive(Default)]
pub struct Comparison {
    listing: Listing,
    growth: Option<Vec<Growth>>,
}

impl Comparison {
    /// Gives the class that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        [earlier, shown]: [Option<&Loading>; 2],
        search: &str,
        text: Text,
        actions: &mut Vec<Action>,
    ) -> Option<String> {
        let now = shown?.counted.as_ref()?;
        let is_model = matches!(now.origin, Origin::Model { .. });
        let Some(earlier) = earlier else {
            ui.label(tr!(text, if is_model { "dump-view-compare-model" } else { "dump-view-compare-file" }));
            ui.horizontal(|ui| bar::choosers(ui, Role::Earlier, text, actions));
            return None;
        };
        let Some(before) = &earlier.counted else {
            bar::waiting(ui, earlier, Role::Earlier, text, actions);
            return None;
        };
        let growth = self.growth.get_or_insert_with(|| now.histogram.growth_since(&before.histogram));
        ui.horizontal(|ui| {
            search_field(ui, search, text, actions);
            bar::choosers(ui, Role::Earlier, text, actions);
            let added = text.growth(growth.iter().map(Growth::added_bytes).sum(), true);
            let id = if is_model { "dump-view-grown-live" } else { "dump-view-grown" };
            ui.add(Label::new(tr!(text, id, name = earlier.name(text), added = added)).truncate());
        });
        bar::damage(ui, earlier, text);
        self.listing.arrange(search, growth.len(), |index| {
            let class @ Growth { name, bytes, .. } = &growth[index];
            (name, [class.added_instances(), class.added_bytes(), bytes[0].get().into(), bytes[1].get().into()])
        });
        let line = |index: usize| {
            let class @ Growth { name, bytes, .. } = &growth[index];
            let added = [text.growth(class.added_instances(), false), text.growth(class.added_bytes(), true)];
            let figures = [added, bytes.map(|size| size.to_string())].concat();
            let share = class.added_bytes() as f64 / growth[0].added_bytes().max(1) as f64;
            Line { name: name.clone(), figures, share, ..Line::default() }
        };
        let heads =
            ["dump-view-changed-class", "dump-instances", "dump-shallow", "dump-view-before", "dump-view-after"];
        self.listing.show(ui, &heads, text, line).map(|index| growth[index].name.clone())
    }
}

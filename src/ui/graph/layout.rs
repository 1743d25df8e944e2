//! Gives each item a cell of a grid, and lets it keep that cell for as long as it is shown.
//!
//! Roots stand in the first column and references run to the right. Cells cannot overlap, and the gutters between them
//! are left to the lines.

use crate::graph::{Item, Key, Outline, Subject};
use egui::{Rect, Vec2, pos2, vec2};
use rustc_hash::FxHashMap;

pub(super) const GUTTER: Vec2 = vec2(50.0, 13.0);
const BOX: Vec2 = vec2(120.0, 32.0);
const ROOT_WIDTH: f32 = 94.0;
/// Narrower than the others, since the line from a root has no label.
const ROOT_GUTTER: f32 = 20.0;

/// How many objects fit beside a root.
pub fn boxes_in_row(width: f32) -> usize {
    ((width - ROOT_WIDTH - ROOT_GUTTER + GUTTER.x / 2.0) / (BOX.x + GUTTER.x)) as usize
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    pub column: u32,
    pub row: u32,
}

impl Cell {
    pub fn rect(self) -> Rect {
        let top = self.row as f32 * (BOX.y + GUTTER.y);
        match self.column.checked_sub(1) {
            None => Rect::from_min_size(pos2(0.0, top), vec2(ROOT_WIDTH, BOX.y)),
            Some(step) => {
                Rect::from_min_size(pos2(ROOT_WIDTH + ROOT_GUTTER + step as f32 * (BOX.x + GUTTER.x), top), BOX)
            }
        }
    }

    /// The width of the gutter on its right.
    pub fn gutter(self) -> f32 {
        if self.column == 0 { ROOT_GUTTER } else { GUTTER.x }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    cells: FxHashMap<Key, Cell>,
}

impl Layout {
    /// The cell of each item.
    pub fn arrange(&mut self, outline: &Outline) -> Vec<Cell> {
        let kept: Vec<_> = outline.items.iter().map(|item| self.cells.get(&item.key).copied()).collect();
        let taken = kept.iter().enumerate().filter_map(|(index, cell)| Some(((*cell)?, index))).collect();
        let mut grid = Grid { outline, cells: kept, taken };
        let (roots, others): (Vec<_>, Vec<_>) = grid.children(None).partition(|&index| outline.items[index].is_root());
        for index in roots.into_iter().chain(others) {
            grid.place(index, None);
        }
        let cells: Vec<_> = grid.cells.into_iter().flatten().collect();
        self.cells = outline.items.iter().map(|item| item.key).zip(cells.iter().copied()).collect();
        cells
    }
}

struct Grid<'a> {
    outline: &'a Outline,
    cells: Vec<Option<Cell>>,
    taken: FxHashMap<Cell, usize>,
}

impl<'a> Grid<'a> {
    fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let items = &self.outline.items;
        (0..items.len()).filter(move |&index| items[index].parent == parent)
    }

    /// Depth first, so that a new tree comes out tidy. `parent` is its cell, and whether that is new too.
    fn place(&mut self, index: usize, parent: Option<(Cell, bool)>) {
        let is_new = self.cells[index].is_none();
        let cell = self.cells[index].unwrap_or_else(|| match parent {
            Some((parent, true)) => self.first_clear(parent.column + 1, parent.row, |_| true),
            Some((parent, false)) => self.nearest_free(parent.column + 1, parent.row),
            None if self.outline.items[index].is_root() => self.for_root(index),
            None => self.for_garbage(index),
        });
        self.cells[index] = Some(cell);
        self.taken.insert(cell, index);
        for child in self.children(Some(index)) {
            self.place(child, Some((cell, is_new)));
        }
    }

    fn for_root(&self, index: usize) -> Cell {
        let targets = self.outline.links.iter().filter(|link| link.from == index);
        match targets.filter_map(|link| self.cells[link.to]).next() {
            Some(target) => self.nearest_free(0, target.row),
            None => self.first_clear(0, 0, |_| true),
        }
    }

    /// Never beside a variable, where it would seem to be held. Two that hold nothing share a row.
    fn for_garbage(&self, index: usize) -> Cell {
        let is_lone = |index: usize| self.outline.links.iter().all(|link| link.from != index && link.to != index);
        let would_mislead = |item: &Item| matches!(item.subject, Subject::Root { .. }) || !is_lone(index);
        let at = |column, row| self.taken.get(&Cell { column, row }).copied();
        let own_row =
            self.first_clear(1, 0, |row| !at(0, row).is_some_and(|at| would_mislead(&self.outline.items[at])));
        let shared_row = (0..own_row.row).find(|&row| at(1, row).is_some_and(is_lone) && at(2, row).is_none());
        shared_row.filter(|_| is_lone(index)).map_or(own_row, |row| Cell { column: 2, row })
    }

    /// The first suitable row, from `row` down, that is empty from `column` on.
    fn first_clear(&self, column: u32, mut row: u32, suits: impl Fn(u32) -> bool) -> Cell {
        while !suits(row) || self.taken.keys().any(|cell| cell.row == row && cell.column >= column) {
            row += 1;
        }
        Cell { column, row }
    }

    fn nearest_free(&self, column: u32, row: u32) -> Cell {
        let rows = (0..).flat_map(|distance| [Some(row + distance), row.checked_sub(distance)]).flatten();
        rows.map(|row| Cell { column, row }).find(|cell| !self.taken.contains_key(cell)).unwrap_or(Cell { column, row })
    }
}

//! Where the roots and objects of a collection stand: once for all its steps, so that nothing jumps.

use crate::graph::Serial;
use crate::heap::journal::Change;
use crate::simulation::inside::{Inside, RootLink};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A deeper chain goes on in the next row.
const COLUMNS: usize = 5;

/// Columns and rows. Roots have the first column.
#[derive(Default)]
pub struct Grid {
    pub roots: Vec<(RootLink, usize)>,
    pub objects: BTreeMap<Serial, (usize, usize)>,
    pub size: (usize, usize),
}

impl Grid {
    pub fn new(inside: &Inside) -> Self {
        let before = &inside.before;
        let later = inside.steps.iter().flat_map(|beat| &beat.changes);
        let later = later.filter_map(|change| if let Change::Roots(roots) = change { Some(roots) } else { None });
        let mut roots = Vec::<&RootLink>::new();
        for root in before.roots.iter().chain(later.flatten()) {
            if !roots.contains(&root) {
                roots.push(root);
            }
        }
        let targets = |serial| before.parts(serial).flat_map(|(_, piece)| &piece.links).map(|link| link.target);
        let all: BTreeSet<_> = before.pieces.keys().map(|id| id.0).collect();
        let held: BTreeSet<_> = all.iter().flat_map(|&serial| targets(serial)).collect();

        // Each object stands beside the holder on its shortest way from a root. Then come the trees that no root holds.
        let (mut children, mut seen, mut tops) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new(), Vec::new());
        let unheld = all.iter().filter(|serial| !held.contains(serial)).chain(&all).map(|&serial| vec![serial]);
        for starts in [roots.iter().map(|root| root.target).collect()].into_iter().chain(unheld) {
            let mut queue: VecDeque<_> = starts.into_iter().filter(|&serial| seen.insert(serial)).collect();
            tops.extend(&queue);
            while let Some(holder) = queue.pop_front() {
                let new: Vec<_> = targets(holder).filter(|&target| seen.insert(target)).collect();
                queue.extend(&new);
                children.insert(holder, new);
            }
        }

        let (mut grid, mut loose) = (Self::default(), Vec::new());
        for top in tops {
            let own: Vec<_> = roots.iter().filter(|root| root.target == top).collect();
            if own.is_empty() && children[&top].is_empty() {
                loose.push(top);
                continue;
            }
            let row = grid.size.1;
            grid.roots.extend(own.iter().enumerate().map(|(index, &&root)| (root.clone(), row + index)));
            grid.size.1 = grid.plant(top, 1, row, &children).max(row + own.len());
        }
        let (first_row, first_column) = (grid.size.1, usize::from(!roots.is_empty()));
        for (index, serial) in loose.into_iter().enumerate() {
            let across = COLUMNS - first_column;
            grid.put(serial, first_column + index % across, first_row + index / across);
        }
        grid
    }

    fn put(&mut self, serial: Serial, column: usize, row: usize) {
        self.objects.insert(serial, (column, row));
        self.size = (self.size.0.max(column + 1), self.size.1.max(row + 1));
    }

    /// Tells the first row below the tree.
    fn plant(&mut self, top: Serial, column: usize, row: usize, children: &BTreeMap<Serial, Vec<Serial>>) -> usize {
        self.put(top, column, row);
        let (next, first) = if column + 1 < COLUMNS { (column + 1, row) } else { (2, row + 1) };
        children[&top].iter().fold(first, |row, &child| self.plant(child, next, row, children)).max(row + 1)
    }
}

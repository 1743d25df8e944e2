//! The dominator tree one level at a time, with what is many grouped by class.

use super::{NodeId, Place, Snapshot, suspects};
use crate::units::Bytes;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Up to this many objects of one class get a row each.
const FEW: usize = 3;

/// Something in the tree that may have rows under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Branch {
    /// What no single object dominates.
    Top,
    Object(Place),
    /// The objects of one class under a parent; `sample` is the largest.
    Group {
        parent: Option<Place>,
        sample: NodeId,
    },
    /// The insides of the parent's collection, or the links of its chain. Their contents are beside this row.
    Folded,
    /// The smallest, beyond those listed.
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub branch: Branch,
    /// The object, or the largest of those that the row stands for.
    pub node: NodeId,
    pub objects: u64,
    pub shallow: Bytes,
    pub retained: Bytes,
    pub has_rows: bool,
}

impl Row {
    /// `self` must be the larger.
    fn absorb(&mut self, other: &Self) {
        self.objects += other.objects;
        self.shallow += other.shallow;
        self.retained += other.retained;
    }
}

impl Snapshot {
    /// Unless more are asked for, the rows beyond these are summed up in one.
    pub const USUAL_ROWS: usize = 200;

    /// Largest first. With `folds`, a collection's elements and a chain's contents come directly under it.
    pub fn rows(&self, branch: Branch, folds: bool) -> Vec<Row> {
        self.rows_up_to(Self::USUAL_ROWS, branch, folds)
    }

    pub fn rows_up_to(&self, listed: usize, branch: Branch, folds: bool) -> Vec<Row> {
        let least = suspects::least(self.totals.reachable());
        // One that is as large as a suspect must not hide in a group.
        let kind = |row: &Row| {
            (
                self.names.of_class[self.graph().class_id(row.node).0 as usize],
                (row.retained >= least).then_some(row.node),
            )
        };
        let parent = match branch {
            Branch::Top => None,
            Branch::Object(place) => Some(place),
            Branch::Group { parent, sample } => {
                let own = (self.names.of_class[self.graph().class_id(sample).0 as usize], None);
                let all = self.unfolded(parent, folds, |_| {}).map(|place| self.row(place));
                return largest(listed, all.filter(|row| kind(row) == own));
            }
            Branch::Folded | Branch::Rest => return Vec::new(),
        };
        let mut folded: Option<Row> = None;
        let fold = |place| {
            let own = self.row(place);
            let own = Row { branch: Branch::Folded, retained: own.shallow, has_rows: false, ..own };
            folded.as_mut().map(|sum| sum.absorb(&own)).unwrap_or_else(|| folded = Some(own));
        };
        // For each class its sum, its largest object's size, and its first few objects.
        let mut classes = FxHashMap::<_, (Row, Bytes, Vec<Row>)>::default();
        for row in self.unfolded(parent, folds, fold).map(|place| self.row(place)) {
            let empty = Row { objects: 0, shallow: Bytes::ZERO, retained: Bytes::ZERO, has_rows: true, ..row };
            let (sum, most, few) = classes.entry(kind(&row)).or_insert((empty, Bytes::ZERO, Vec::new()));
            if row.retained > *most {
                (sum.node, *most) = (row.node, row.retained);
            }
            sum.absorb(&row);
            few.extend((few.len() <= FEW).then_some(row));
        }
        let rows = classes.into_values().flat_map(|(sum, _, few)| match few.len() {
            ..=FEW => few,
            _ => vec![Row { branch: Branch::Group { parent, sample: sum.node }, ..sum }],
        });
        largest(listed, rows.chain(folded))
    }

    /// The reachable instances of the classes of one name, largest first.
    pub fn instances(&self, class: &str) -> Vec<Row> {
        self.instances_up_to(Self::USUAL_ROWS, class)
    }

    pub fn instances_up_to(&self, listed: usize, class: &str) -> Vec<Row> {
        let graph = self.graph();
        let is_wanted: Vec<_> = graph.classes.iter().map(|other| other.name == class).collect();
        let all = self.dominators.descendants(None);
        largest(
            listed,
            all.filter(|&place| is_wanted[graph.class_id(self.dominators.node(place)).0 as usize])
                .map(|place| self.row(place)),
        )
    }

    pub fn row(&self, place: Place) -> Row {
        let (node, has_rows) = (self.dominators.node(place), !self.dominators.is_leaf(place));
        let (objects, shallow) = (self.graph().count(node), self.graph().size(node));
        Row {
            branch: Branch::Object(place),
            node,
            objects,
            shallow,
            retained: self.dominators.retained(place),
            has_rows,
        }
    }

    /// The children of `parent`, where one that folds gives way to its own.
    fn unfolded(&self, parent: Option<Place>, folds: bool, mut fold: impl FnMut(Place)) -> impl Iterator<Item = Place> {
        let (graph, tree) = (self.graph(), &self.dominators);
        let own = parent.filter(|_| folds).map(|parent| graph.class_of(tree.node(parent)));
        let is_collection = own.is_some_and(|own| own.is_collection());
        let folds_in = |class: &super::Class| match own {
            Some(_) if is_collection => class.is_collection_part(),
            Some(own) => !own.is_array && class.name == own.name,
            None => false,
        };
        let (is_folded, mut places): (Vec<_>, _) = (graph.classes.iter().map(folds_in).collect(), tree.under(parent));
        std::iter::from_fn(move || {
            loop {
                let place = Place(places.next()?);
                if !is_folded[graph.class_id(tree.node(place)).0 as usize] {
                    places.start = tree.end(place);
                    return Some(place);
                }
                fold(place);
            }
        })
    }
}

/// It holds few rows at a time, however many there are.
fn largest(listed: usize, rows: impl Iterator<Item = Row>) -> Vec<Row> {
    let (mut kept, mut rest) = (Vec::new(), None::<Row>);
    let order = |row: &Row| (Reverse(row.retained), row.node);
    let mut trim = |kept: &mut Vec<Row>| {
        if kept.len() > listed {
            kept.select_nth_unstable_by_key(listed, order);
        }
        for row in kept.drain(listed.min(kept.len())..) {
            match &mut rest {
                Some(sum) => sum.absorb(&row),
                None => rest = Some(Row { branch: Branch::Rest, has_rows: false, ..row }),
            }
        }
    };
    for row in rows {
        kept.push(row);
        if kept.len() == 8 * listed {
            trim(&mut kept);
        }
    }
    trim(&mut kept);
    kept.sort_by_key(order);
    kept.extend(rest);
    kept
}

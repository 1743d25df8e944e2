//! The words of the heap dump's screen.

use super::graph::{simple_name, thousands};
use super::{Explanation, Text};
use crate::graph::{Branch, NodeId, ObjectGraph, Row, Trail};
use crate::hotspot::hprof::Stamp;
use crate::tr;
use std::path::Path;

impl Text {
    /// "Order #12", or "class Order" for a class's own object.
    pub fn dumped_object(self, graph: &ObjectGraph, id: NodeId) -> String {
        let mirrored = graph.class_of(id).mirrors.as_deref();
        mirrored.map_or_else(|| self.object(graph, id), |class| format!("class {}", simple_name(class)))
    }

    /// A row that stands for several objects.
    pub fn dumped_crowd(self, graph: &ObjectGraph, row: &Row) -> String {
        match row.branch {
            Branch::Folded => tr!(self, "dump-view-folded", count = thousands(row.objects)),
            Branch::Rest => tr!(self, "dump-view-rest", count = thousands(row.objects)),
            _ => self.objects(row.objects, simple_name(&graph.class_of(row.node).name)),
        }
    }

    /// "static Shop.OPEN → java.util.HashMap › table (through 2 objects) → shop.Session"
    pub fn trail(self, graph: &ObjectGraph, trail: &Trail) -> String {
        let steps: Vec<_> = trail.steps.iter().map(|step| self.trail_step(graph, step)).collect();
        format!("{} {}", self.root_in_brief(&trail.root), steps.join(" › "))
    }

    pub fn dump_moved(self, path: &Path) -> Explanation {
        let cause = tr!(self, "dump-view-moved", path = path.display().to_string());
        Explanation::new(cause, tr!(self, "dump-view-moved-fix"))
    }

    pub fn dump_replaced(self, path: &Path, was: Stamp, is: Stamp) -> Explanation {
        let id = if was.bytes == is.bytes { "dump-view-touched" } else { "dump-view-resized" };
        let (path, was, is) = (path.display().to_string(), thousands(was.bytes), thousands(is.bytes));
        let cause = tr!(self, id, path = path, was = was, is = is);
        Explanation::new(cause, tr!(self, "dump-view-changed-fix"))
    }
}

//! The words of the plots and the object graph.

use super::Text;
use crate::graph::{Item, NodeId, ObjectGraph, RootKind, Strength, Subject};
use crate::timeline::{Age, PauseKind, Space};
use crate::tr;

impl Text {
    pub fn pin_kind(self, kind: PauseKind) -> String {
        tr!(
            self,
            match kind {
                PauseKind::Young => "plot-young",
                PauseKind::Mixed => "plot-mixed",
                PauseKind::Full => "plot-full",
                PauseKind::Other => "plot-other",
            }
        )
    }

    pub fn space_or_heap(self, space: Option<Space>) -> String {
        space.map_or_else(|| tr!(self, "plot-heap"), |space| self.space(space))
    }

    pub fn space_help(self, space: Option<Space>) -> String {
        match space {
            Some(Space::Eden) => tr!(self, "plot-eden-help"),
            Some(Space::Survivor) => tr!(self, "plot-survivor-help"),
            Some(Space::Old) => tr!(self, "plot-old-help"),
            None => tr!(self, "plot-heap-help"),
        }
    }

    pub fn pause_kind_help(self, kind: PauseKind) -> String {
        match kind {
            PauseKind::Young => tr!(self, "plot-young-help"),
            PauseKind::Mixed => tr!(self, "plot-mixed-help"),
            PauseKind::Full => tr!(self, "plot-full-help"),
            PauseKind::Other => tr!(self, "plot-other-help"),
        }
    }

    /// The name of a kind of reference, or of garbage.
    pub fn reach(self, reach: Option<Strength>) -> String {
        tr!(self, &format!("graph-{}", reach_id(reach)))
    }

    pub fn reach_help(self, reach: Option<Strength>) -> String {
        tr!(self, &format!("graph-{}-help", reach_id(reach)))
    }

    pub fn root_name(self, kind: RootKind, name: &str) -> String {
        match kind {
            _ if !name.is_empty() => name.to_owned(),
            RootKind::Constant => tr!(self, "graph-constant"),
            RootKind::Jvm => tr!(self, "graph-jvm"),
            RootKind::Local => tr!(self, "dump-unnamed-local"),
            _ => tr!(self, "graph-temporary"),
        }
    }

    /// What kind of root it is, and whose: "local in main()".
    pub fn root_place(self, kind: RootKind, owner: &str) -> String {
        match kind {
            RootKind::Local => tr!(self, "graph-root-local", owner = owner),
            RootKind::Operand => tr!(self, "graph-root-operand", owner = owner),
            RootKind::Static => tr!(self, "graph-root-static", owner = owner),
            RootKind::Constant => tr!(self, "graph-root-constant"),
            RootKind::Thread => tr!(self, "graph-root-thread"),
            RootKind::Monitor => tr!(self, "graph-root-monitor", owner = owner),
            RootKind::Jvm => tr!(self, "graph-root-jvm"),
        }
    }

    /// The first line of an item's box.
    pub fn item_title(self, item: &Item) -> String {
        match &item.subject {
            Subject::Root { kind, name, .. } => self.root_name(*kind, name),
            Subject::MoreRoots(count) => tr!(self, "graph-more-roots", count = *count),
            Subject::Jvm => tr!(self, "graph-jvm"),
            Subject::Object { class, .. } | Subject::Group { class } => self.objects(item.members, simple_name(class)),
            Subject::Rest => {
                let count = item.contents.objects;
                tr!(self, "graph-rest", count = count, digits = thousands(count))
            }
        }
    }

    /// The second line: "2 MB · Survivor · age 3".
    pub fn item_caption(self, item: &Item) -> String {
        if let Subject::Root { kind, owner, .. } = &item.subject {
            return self.root_place(*kind, owner);
        }
        let mut parts = vec![item.contents.bytes().to_string()];
        let spaces: Vec<_> = item.contents.spaces().filter_map(|(space, _)| space).collect();
        match (item.reach, &spaces[..], item.contents.ages) {
            _ if item.is_root() => {}
            (None, ..) => parts.push(tr!(self, "graph-is-garbage")),
            (_, [Space::Survivor], Some(ages)) => parts.push(self.ages(ages)),
            (_, [space], _) => parts.push(self.space_or_heap(Some(*space))),
            (_, [], _) => {}
            _ => parts.push(tr!(self, "graph-spaces", count = spaces.len())),
        }
        parts.splice(0..0, item.colours().map(|colour| self.colour(colour)));
        parts.join(" · ")
    }

    /// For those who cannot see the box.
    pub fn item_name(self, item: &Item) -> String {
        format!("{}, {}", self.item_title(item), self.item_caption(item))
    }

    /// The title, with nothing shortened.
    pub fn item_heading(self, item: &Item) -> String {
        match &item.subject {
            Subject::Object { serial, class } => format!("{} #{}", self.objects(item.members, class), serial.0),
            Subject::Group { class } => self.objects(item.members, class),
            _ => self.item_title(item),
        }
    }

    /// All that there is to say about an item, a line each.
    pub fn item_facts(self, item: &Item) -> Vec<String> {
        let mut facts = match &item.subject {
            Subject::Root { kind, owner, .. } => vec![self.root_place(*kind, owner), tr!(self, "graph-root-help")],
            Subject::MoreRoots(_) => vec![tr!(self, "graph-root-help")],
            Subject::Jvm => vec![tr!(self, "graph-jvm-help")],
            _ if item.reach == Some(Strength::Strong) => Vec::new(),
            _ => vec![self.reach_help(item.reach)],
        };
        facts.extend(item.colours().map(|colour| self.colour_help(colour)));
        let spaces = item.contents.spaces();
        facts.extend(
            spaces.map(|(space, bytes)| tr!(self, "graph-in-space", space = self.space_or_heap(space), bytes = bytes)),
        );
        facts.extend(item.contents.ages.map(|ages| self.ages(ages)));
        let folded = item.contents.objects - item.members;
        if folded > 0 && item.subject != Subject::Rest {
            facts.push(tr!(self, "graph-folded", count = folded, digits = thousands(folded)));
        }
        facts
    }

    /// "Order", or "4,096 × Order".
    pub fn objects(self, count: u64, class: &str) -> String {
        if count == 1 { class.to_owned() } else { format!("{} × {class}", thousands(count)) }
    }

    /// Tells one object from the others of its class: "Order #12".
    pub fn object(self, graph: &ObjectGraph, id: NodeId) -> String {
        let node = graph.node(id);
        format!("{} #{}", self.objects(node.count, simple_name(&graph.class_of(id).name)), node.serial.0)
    }

    fn ages(self, (youngest, oldest): (Age, Age)) -> String {
        let age = if youngest == oldest { oldest.to_string() } else { format!("{youngest}–{oldest}") };
        tr!(self, "graph-survivor-age", age = age)
    }
}

fn reach_id(reach: Option<Strength>) -> &'static str {
    match reach {
        Some(Strength::Strong) => "strong",
        Some(Strength::Soft) => "soft",
        Some(Strength::Weak) => "weak",
        Some(Strength::Final) => "final",
        Some(Strength::Phantom) => "phantom",
        None => "garbage",
    }
}

/// Without its package and its outer classes, as a program writes it. An anonymous class has only its outer one's name.
pub(super) fn simple_name(class: &str) -> &str {
    let name = class.rsplit('.').next().unwrap_or(class);
    name.rsplit('$').next().filter(|inner| inner.starts_with(char::is_alphabetic)).unwrap_or(name)
}

pub(super) fn thousands(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", thousands(count / 1000), count % 1000) }
}

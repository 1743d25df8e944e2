//! Words about heap dumps: their suspects, their layout, and what went wrong in reading one.

use super::graph::{simple_name, thousands};
use super::{Explanation, Text, key};
use crate::graph::{Grip, NodeId, ObjectGraph, Root, RootKind, Slot, Stage, Step, Strength, Suspect, Totals, Trail};
use crate::hotspot::hprof::{Damage, DumpError, Facts, LARGEST_UNZIPPED, MOST_OBJECTS, MOST_REFERENCES, Packing};
use crate::tr;
use crate::units::Bytes;
use strum::VariantArray;

impl Text {
    /// "static SessionRegistry.OPEN holds 50,000 Session, 9% of the heap (52 MB)."
    pub fn suspect(self, graph: &ObjectGraph, suspect: &Suspect) -> String {
        let Suspect { trail, retained, share, grip, elements, classes, threads, .. } = suspect;
        let holder = match (grip, &suspect.key) {
            (Grip::ThreadLocal, Some(key)) => tr!(self, "dump-thread-local", holder = self.holder(graph, key)),
            (Grip::ThreadLocal, None) => tr!(self, "dump-thread-local-lost"),
            _ => self.holder(graph, trail),
        };
        let class = match suspect.class(graph).split_once("$$Lambda") {
            Some((host, _)) => format!("{}$$Lambda", simple_name(host)),
            None => simple_name(suspect.class(graph)).to_owned(),
        };
        let objects = match elements {
            Some((_, count)) => tr!(self, "dump-many", count = thousands(*count), class = class),
            None => tr!(self, "dump-one", class = class),
        };
        let (id, percent) = (format!("dump-suspect-{}", key(grip)), (share * 100.0).round() as u64);
        let sentence =
            tr!(self, &id, holder = holder, objects = objects, percent = percent, size = *retained, threads = *threads);
        let sharer = suspect.sharer.iter().map(|other| tr!(self, "dump-sharer", holder = self.holder(graph, other)));
        let sentence = self.sentences([sentence].into_iter().chain(sharer));
        match classes {
            ..=1 => sentence,
            _ => tr!(self, "dump-suspect-classes", sentence = sentence, count = thousands(*classes)),
        }
    }

    /// "static Bus.INSTANCE → listeners"
    fn holder(self, graph: &ObjectGraph, trail: &Trail) -> String {
        let field = |[before, step]: &[Step; 2]| match &step.via {
            // Nobody knows a map by its `table`.
            _ if step.folded > 0 && graph.class_of(before.node).is_collection() => Some(Slot::Elements),
            via => via.clone(),
        };
        let fields: Vec<_> = trail.steps.array_windows().filter_map(field).collect();
        // The last field is the one that a person looks for in the code.
        let way = match &fields[..] {
            [_, _, _, .., last] => format!(" → … → {last}"),
            all => all.iter().map(|field| format!(" → {field}")).collect(),
        };
        self.root_in_brief(&trail.root) + &way
    }

    /// "static SessionRegistry.OPEN", "orders (local in main())".
    pub fn root_in_brief(self, Root { kind, owner, name, .. }: &Root) -> String {
        match kind {
            RootKind::Static => format!("static {}.{name}", simple_name(owner)),
            RootKind::Thread if !name.is_empty() => tr!(self, "dump-root-thread", name = name),
            RootKind::Local if owner.is_empty() => name.clone(),
            RootKind::Jvm | RootKind::Constant => tr!(self, "dump-root-jvm"),
            RootKind::Local | RootKind::Operand if name.is_empty() => tr!(self, "dump-root-frame", owner = owner),
            RootKind::Local | RootKind::Operand => format!("{name} ({})", self.root_place(*kind, owner)),
            _ => self.root_place(*kind, owner),
        }
    }

    /// The full name of an object's class, or "class a.B" for a class's own object.
    pub fn class_of(self, graph: &ObjectGraph, id: NodeId) -> String {
        let class = graph.class_of(id);
        class.mirrors.as_ref().map_or_else(|| class.name.clone(), |mirrored| format!("class {mirrored}"))
    }

    /// "table (through 2 objects) → a.B"
    pub fn trail_step(self, graph: &ObjectGraph, step: &Step) -> String {
        let mut parts: Vec<_> = step.via.iter().map(ToString::to_string).collect();
        parts.extend((step.strength > Strength::Strong).then(|| format!("({})", self.reach(Some(step.strength)))));
        parts.extend(
            (step.folded > 0)
                .then(|| tr!(self, "dump-folded", count = step.folded, digits = thousands(step.folded as u64))),
        );
        parts.extend(["→".to_owned(), self.class_of(graph, step.node)]);
        parts.join(" ")
    }

    /// "strong 600 MB · soft 4 MB · garbage 12 MB"
    pub fn reach_totals(self, totals: &Totals) -> String {
        let all = Strength::VARIANTS.iter().copied().map(Some).chain([None]);
        let shown = all.filter(|&reach| !totals.of(reach).is_zero() || reach.is_none());
        shown.map(|reach| format!("{} {}", self.reach(reach), totals.of(reach))).collect::<Vec<_>>().join(" · ")
    }

    /// Grouped in thousands.
    pub fn count(self, count: u64) -> String {
        thousands(count)
    }

    /// "+1,200" or "−3 MB".
    pub fn growth(self, added: i128, is_bytes: bool) -> String {
        let amount = added.unsigned_abs() as u64;
        let amount = if is_bytes { Bytes::new(amount).to_string() } else { thousands(amount) };
        format!("{}{amount}", ["−", "", "+"][(added.signum() + 1) as usize])
    }

    pub fn packing(self, Packing { header, compressed_oops }: Packing) -> String {
        tr!(self, "dump-packing", header = header as u8, reference = if compressed_oops { 4_u8 } else { 8 })
    }

    /// The layout in use, and how it is known.
    pub fn dump_layout(self, facts: &Facts) -> String {
        let used = Packing::of(facts.layout);
        let id = match facts.inferred {
            Some(inferred) if inferred == used => "dump-layout-inferred",
            Some(_) => "dump-layout-chosen",
            None => "dump-layout-assumed",
        };
        tr!(self, id, packing = self.packing(used), alignment = u32::from(facts.layout.alignment))
    }

    pub fn dump_stage(self, stage: Stage) -> String {
        tr!(self, &format!("dump-stage-{}", key(stage)))
    }

    pub fn dump_damage(self, damage: Damage) -> String {
        match damage {
            Damage::CutOff { at } => tr!(self, "dump-cut-off", size = Bytes::new(at)),
            Damage::Unreadable { at } => tr!(self, "dump-unreadable", at = thousands(at)),
        }
    }

    pub fn dump_error(self, error: &DumpError) -> Explanation {
        let both = |id: &str| (tr!(self, id), Some(tr!(self, &format!("{id}-fix"))));
        let (cause, fix) = match error {
            DumpError::Read(error) => return self.read_error(error),
            DumpError::NotADump => both("dump-not-a-dump"),
            DumpError::Android => both("dump-android"),
            DumpError::NoObjects(None) => both("dump-no-objects"),
            DumpError::NoObjects(Some(Damage::CutOff { at } | Damage::Unreadable { at })) => {
                (tr!(self, "dump-breaks-off", at = thousands(*at)), Some(tr!(self, "dump-no-objects-fix")))
            }
            DumpError::Changed => both("dump-changed"),
            DumpError::TooLarge => {
                let (objects, references) = (thousands(MOST_OBJECTS), thousands(MOST_REFERENCES));
                (tr!(self, "dump-too-large", objects = objects, references = references, size = LARGEST_UNZIPPED), None)
            }
            &DumpError::NoMemory(needed) => {
                (tr!(self, "dump-no-memory", needed = needed), Some(tr!(self, "dump-no-memory-fix")))
            }
            DumpError::Unzip(error) => {
                (tr!(self, "dump-unzip", cause = self.io_error(error)), Some(tr!(self, "dump-unzip-fix")))
            }
            DumpError::Cancelled => (tr!(self, "gclog-cancelled"), None),
        };
        Explanation { cause, fix }
    }
}

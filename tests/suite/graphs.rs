//! Reachability and the outline, on hand-made and random graphs.

use std::collections::HashSet;
use strum::VariantArray;
use tenure::graph::*;
use tenure::text::Text;
use tenure::timeline::Space;
use tenure::units::Bytes;

/// Builds a graph from class names. A field named after a strength has that strength, and a number is an array index.
#[derive(Default)]
pub struct Sketch {
    pub graph: ObjectGraph,
    pub nodes: Vec<Node>,
    edges: Vec<Vec<NodeId>>,
}

impl Sketch {
    pub fn object(&mut self, name: &str, size: u64) -> NodeId {
        let classes = &mut self.graph.classes;
        let class = classes.iter().position(|class| class.name == name).unwrap_or_else(|| {
            let (is_array, is_library) = (name.ends_with("[]"), name.starts_with("java.") || name == "byte[]");
            classes.push(Class { name: name.to_owned(), is_array, is_library, ..Class::default() });
            classes.len() - 1
        });
        let (id, class, size) = (self.edges.len() as u32, ClassId(class as u32), Bytes::new(size));
        let (space, age) = (Some(Space::Eden), Some(0));
        self.nodes.push(Node { serial: Serial(id), class, size, count: 1, space, age });
        self.edges.push(Vec::new());
        NodeId(id)
    }

    pub fn refer(&mut self, holder: NodeId, name: &str, target: NodeId) {
        let class = self.nodes[holder.0 as usize].class;
        let fields = &mut self.graph.classes[class.0 as usize].fields;
        let slot = name.parse().ok().or(fields.iter().position(|field| field.name == name)).unwrap_or_else(|| {
            let strength = Strength::VARIANTS.iter().copied().find(|strength| format!("{strength:?}") == name);
            fields.push(Field { name: name.to_owned(), strength: strength.unwrap_or(Strength::Strong) });
            fields.len() - 1
        });
        let slots = &mut self.edges[holder.0 as usize];
        slots.resize(slots.len().max(slot + 1), NodeId::NULL);
        slots[slot] = target;
    }

    pub fn child(&mut self, holder: NodeId, field: &str, class: &str, size: u64) -> NodeId {
        let child = self.object(class, size);
        self.refer(holder, field, child);
        child
    }

    pub fn rooted(&mut self, kind: RootKind, name: &str, class: &str, size: u64) -> NodeId {
        let target = self.object(class, size);
        self.graph.roots.push(Root { kind, owner: "main()".to_owned(), name: name.to_owned(), target });
        target
    }

    pub fn finish(&self) -> ObjectGraph {
        let mut graph = self.graph.clone();
        self.nodes.iter().zip(&self.edges).for_each(|(&node, slots)| _ = graph.push(node, slots.iter().copied()));
        graph
    }

    pub fn analyse(&self) -> Analysis {
        Analysis::new(self.finish())
    }

    pub fn orders(count: usize) -> Self {
        let mut sketch = Self::default();
        let list = sketch.rooted(RootKind::Local, "orders", "java.util.ArrayList", 24);
        let array = sketch.child(list, "elementData", "java.lang.Object[]", 1000);
        for index in 0..count {
            let order = sketch.child(array, &index.to_string(), "Shop$Order", 16);
            sketch.child(order, "payload", "byte[]", 1024);
        }
        sketch
    }

    pub fn random(random: &mut fastrand::Rng) -> Self {
        let mut sketch = Self::default();
        let classes = ["A", "B", "C", "D", "E", "F", "A[]", "java.util.Map", "java.util.Map$Node", "java.lang.String"];
        let count = 1 + (random.u32(..600) >> random.u32(..6));
        for id in 0..count as usize {
            sketch.object(classes[random.usize(..classes.len())], random.u64(16..9000));
            sketch.nodes[id].space = Some(Space::VARIANTS[random.usize(..3)]);
        }
        for _ in 0..random.u32(..=2 * count) {
            let [holder, target] = [(); 2].map(|()| NodeId(random.u32(..count)));
            let fields = ["next", "value", "left", "right", "next", "left", "Soft", "Weak", "Final", "Phantom"];
            let field = if sketch.graph.classes[sketch.nodes[holder.0 as usize].class.0 as usize].is_array {
                "0"
            } else {
                fields[random.usize(..fields.len())]
            };
            sketch.refer(holder, field, target);
        }
        for _ in 0..random.u32(..200) >> random.u32(..7) {
            let (kind, target) =
                (RootKind::VARIANTS[random.usize(..RootKind::VARIANTS.len())], NodeId(random.u32(..count)));
            sketch.graph.roots.push(Root { kind, owner: "main()".to_owned(), name: "x".to_owned(), target });
        }
        sketch
    }
}

fn titles(outline: &Outline) -> Vec<String> {
    outline.items.iter().map(|item| Text::default().item_title(item)).collect()
}

fn outline(sketch: &Sketch) -> Outline {
    Outline::new(&sketch.analyse(), &Folds::default(), None)
}

/// What the roots reach through references of at least this strength, by repeating until nothing is added.
fn reached(graph: &ObjectGraph, weakest: Strength) -> HashSet<NodeId> {
    let mut reached: HashSet<_> = graph.roots.iter().map(|root| root.target).collect();
    loop {
        let before = reached.clone();
        for &holder in &before {
            let edges = graph.edges_of(holder).filter(|&edge| graph.strength(holder, edge) <= weakest);
            reached.extend(edges.map(|edge| edge.target));
        }
        if reached.len() == before.len() {
            return reached;
        }
    }
}

#[test]
fn reach_and_paths_follow_the_definition() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let analysis = Sketch::random(&mut random).analyse();
        let graph = analysis.graph();
        let levels: Vec<_> = Strength::VARIANTS.iter().map(|&level| (level, reached(graph, level))).collect();
        for id in graph.ids() {
            let expected = levels.iter().find(|(_, reached)| reached.contains(&id)).map(|(level, _)| *level);
            assert_eq!(analysis.reach(id), expected);
            let Standing::Reachable { strength, root, path } = analysis.account(Serial(id.0)).unwrap().standing.clone()
            else {
                assert_eq!(expected, None);
                continue;
            };
            let mut end = Some(root.target);
            for hop in path {
                let at = end.take();
                let Hop::Reference { holder, edge } = hop else { continue };
                assert!(at.is_none_or(|at| at == holder) && graph.edges_of(holder).any(|own| own == edge));
                assert!(graph.strength(holder, edge) <= strength);
                end = Some(edge.target);
            }
            assert_eq!((end, Some(strength)), (Some(id), expected));
        }
    }
}

#[test]
fn an_outline_holds_every_byte_once_however_it_is_folded() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..100 {
        let analysis = Sketch::random(&mut random).analyse();
        let (nodes, mut folds) = (analysis.graph().nodes().collect::<Vec<_>>(), Folds::default());
        for _ in 0..12 {
            let selected = random.bool().then(|| Serial(random.u32(..nodes.len() as u32)));
            let Outline { items, .. } = Outline::new(&analysis, &folds, selected);
            for space in Space::VARIANTS.iter().copied().map(Some) {
                let shown = items.iter().flat_map(|item| item.contents.spaces()).filter(|part| part.0 == space);
                let held = nodes.iter().filter(|node| node.space == space).map(|node| node.size);
                assert_eq!(shown.map(|(_, bytes)| bytes).sum::<Bytes>(), held.sum());
            }
            assert!(items.len() <= Outline::MOST_ITEMS);
            assert_eq!(items.iter().map(|item| item.key).collect::<HashSet<_>>().len(), items.len());
            assert!(selected.is_none() || items.iter().any(|item| item.serial() == selected));
            for (index, item) in items.iter().enumerate() {
                assert!(item.parent < Some(index));
                if random.u8(..12) == 0 { folds.fold(item) } else { folds.expand(item) }
            }
        }
    }
}

#[test]
fn a_collection_goes_straight_to_its_elements_and_opens_step_by_step() {
    let analysis = Sketch::orders(4096).analyse();
    let mut folds = Folds::default();
    let first = Outline::new(&analysis, &folds, None);
    assert_eq!(titles(&first), ["orders", "ArrayList", "4,096 × Order", "4,096 × byte[]"]);
    assert_eq!(first.items[1].contents.bytes(), Bytes::new(1024));
    assert_eq!(first.items[3].contents.bytes(), Bytes::mib(4));

    folds.expand(&first.items[2]);
    assert_eq!(
        titles(&Outline::new(&analysis, &folds, None))[2..7],
        ["Order", "Order", "Order", "Order", "4,092 × Order"]
    );
    folds.fold(&first.items[1]);
    assert_eq!(Outline::new(&analysis, &folds, None), first);
    folds.expand(&first.items[1]);
    assert_eq!(titles(&Outline::new(&analysis, &folds, None))[1..4], ["ArrayList", "Object[]", "4,096 × Order"]);
}

#[test]
fn a_map_shows_its_keys_and_values() {
    let mut sketch = Sketch::default();
    let map = sketch.rooted(RootKind::Static, "cache", "java.util.HashMap", 48);
    let table = sketch.child(map, "table", "java.util.HashMap$Node[]", 80);
    for index in 0..10 {
        let node = sketch.child(table, &index.to_string(), "java.util.HashMap$Node", 32);
        let key = sketch.child(node, "key", "java.lang.String", 24);
        sketch.child(key, "value", "byte[]", 24);
        sketch.child(node, "value", "byte[]", 100);
    }
    let outline = outline(&sketch);
    assert_eq!(titles(&outline), ["cache", "HashMap", "10 × String", "10 × byte[]"]);
    let slots: Vec<_> = outline.links.iter().flat_map(|link| &link.slots).map(Slot::to_string).collect();
    assert_eq!(slots, ["key", "value"]);
}

#[test]
fn a_long_chain_is_one_group_and_its_path_is_shortened() {
    let mut sketch = Sketch::default();
    let head = sketch.rooted(RootKind::Local, "head", "Link", 16);
    let tail = (0..100_000).fold(head, |link, _| sketch.child(link, "next", "Link", 16));
    assert_eq!(titles(&outline(&sketch)), ["head", "Link", "100,000 × Link"]);
    let account = sketch.analyse().account(Serial(tail.0)).unwrap();
    assert!(matches!(&account.standing, Standing::Reachable { path, .. } if path[4] == Hop::Skipped(99_992)));
}

#[test]
fn a_dead_cycle_is_shown_as_a_cycle() {
    let mut sketch = Sketch::default();
    let left = sketch.object("Cycle", 24);
    let right = sketch.child(left, "partner", "Cycle", 24);
    sketch.refer(right, "partner", left);
    let ballast = sketch.child(right, "ballast", "byte[]", 1 << 20);
    sketch.nodes[left.0 as usize].space = Some(Space::Old);
    let outline = outline(&sketch);
    assert_eq!(titles(&outline), ["Cycle", "Cycle", "byte[]"]);
    assert_eq!(outline.links.iter().map(|link| (link.from, link.to)).collect::<Vec<_>>(), [(0, 1), (1, 0), (1, 2)]);

    let standing = |id: NodeId| sketch.analyse().account(Serial(id.0)).unwrap().standing.clone();
    assert!(matches!(standing(left), Standing::Garbage { is_in_cycle: true, is_kept_by_old: false, .. }));
    assert!(matches!(standing(ballast), Standing::Garbage { is_in_cycle: false, is_kept_by_old: true, .. }));
}

#[test]
fn the_jvm_is_folded_away_but_not_what_awaits_a_finalizer() {
    let mut sketch = Sketch::default();
    sketch.rooted(RootKind::Constant, "", "java.lang.String", 24);
    let finalizer = sketch.rooted(RootKind::Jvm, "unfinalized", "java.lang.ref.Finalizer", 40);
    sketch.child(finalizer, "Final", "Resurrection", 16);
    let outline = outline(&sketch);
    assert_eq!(titles(&outline), ["JVM internals", "Resurrection"]);
    assert_eq!((outline.items[1].reach, outline.links[0].strength), (Some(Strength::Final), Strength::Final));
}

//! Random programs against a shadow copy of their object graph, on every collector.

use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};
use tenure::collectors::{self, Allocation, Collector, World};
use tenure::graph::Serial;
use tenure::heap::{FrozenHeap, Heap, Ref, ShapeId};
use tenure::jvm::{self, CommandLine, FieldType, Jdk, Machine, Primitive};
use tenure::timeline::TextbookReason::{Copied, Swept};
use tenure::timeline::{Caller, Pause, Reason, Space, Timeline};
use tenure::units::{Bytes, Time};

const COLLECTORS: &[(&str, &[Jdk])] = &[
    ("--textbook=reference-counting", &[Jdk::V21]),
    ("--textbook=mark-sweep", &[Jdk::V21]),
    ("--textbook=semispace", &[Jdk::V21]),
    ("--textbook=mark-compact", &[Jdk::V21]),
    ("-XX:+UseConcMarkSweepGC -XX:CMSInitiatingOccupancyFraction=10 -XX:CMSWaitDuration=20 --barrier=satb", &[Jdk::V8]),
    ("-XX:+UnlockExperimentalVMOptions -XX:+UseZGC", &[Jdk::V11, Jdk::V17, Jdk::V21]),
    ("-XX:+UseZGC -XX:+ZGenerational", &[Jdk::V21, Jdk::V25]),
    ("-XX:+UseShenandoahGC", &[Jdk::V17, Jdk::V25]),
    ("-XX:+UseShenandoahGC -XX:+UnlockExperimentalVMOptions -XX:-ShenandoahPacing", &[Jdk::V21]),
    ("-XX:+UseSerialGC", &[Jdk::V8, Jdk::V21, Jdk::V25]),
    ("-XX:+UseParallelGC", &[Jdk::V8, Jdk::V21, Jdk::V25]),
    ("-XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy", &[Jdk::V11, Jdk::V17]),
    ("-XX:+UseParallelGC -XX:-UseParallelOldGC", &[Jdk::V8]),
    ("-XX:+UseParNewGC", &[Jdk::V8]),
    ("-XX:+UseConcMarkSweepGC -XX:CMSInitiatingOccupancyFraction=10 -XX:CMSWaitDuration=20", &[Jdk::V8, Jdk::V11]),
    ("-XX:+UseConcMarkSweepGC -XX:+CMSScavengeBeforeRemark -XX:+ExplicitGCInvokesConcurrent", &[Jdk::V8, Jdk::V11]),
    ("-XX:+UseConcMarkSweepGC -XX:-UseCMSCompactAtFullCollection", &[Jdk::V8]),
    ("-XX:+UseG1GC", &[Jdk::V8, Jdk::V11, Jdk::V17, Jdk::V21, Jdk::V25]),
    (
        "-XX:+UseG1GC -Xmn1m -XX:InitiatingHeapOccupancyPercent=0 -XX:G1HeapWastePercent=0",
        &[Jdk::V8, Jdk::V17, Jdk::V25],
    ),
    ("-XX:+UseG1GC -XX:+ExplicitGCInvokesConcurrent -XX:G1PeriodicGCInterval=20", &[Jdk::V17, Jdk::V21]),
];
const SLOTS: u32 = 4;

/// What an object must still hold: its references, or the number written into its last element.
enum Contents {
    Holder([Option<Serial>; SLOTS as usize]),
    Data(u64),
}

struct Mutator {
    heap: Heap,
    collector: Box<dyn Collector>,
    timeline: Timeline,
    now: Time,
    /// In nanoseconds. With short steps, many references change during one marking.
    longest_step: u64,
    paused: Time,
    roots: Vec<Ref>,
    shadow: BTreeMap<Serial, Contents>,
    holder: ShapeId,
    data: ShapeId,
    random: Rng,
}

impl Mutator {
    fn new(collector: &str, jdk: Jdk, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let max = random.u32(8..24);
        let flags = format!(
            "{collector} -Xms{}m -Xmx{max}m -XX:NewRatio={} -XX:SurvivorRatio={} -XX:MaxTenuringThreshold={} {}",
            random.u32(6..=max),
            random.u32(1..4),
            random.u32(1..9).min(if collector.contains("ZGC") { max / 2 } else { max }),
            random.choice([0, 1, 3, 15]).unwrap(),
            random.choice(["", "-XX:-UseTLAB", "-XX:PretenureSizeThreshold=60k"]).unwrap(),
        );
        println!("JDK {jdk:?}, seed {seed}: {flags}");
        let settings = jvm::resolve(&CommandLine::parse(&flags), jdk, Machine::default()).unwrap();
        let mut heap = Heap::new(settings.layout, Bytes::ZERO);
        Self {
            collector: collectors::start(&settings, &mut heap),
            holder: heap.define_array("Object[]", true, FieldType::Reference),
            data: heap.define_array("long[]", true, FieldType::Primitive(Primitive::Long)),
            heap,
            timeline: Timeline::default(),
            now: Time::ZERO,
            longest_step: if collector.contains("G1HeapWaste") { 30_000 } else { 2_000_000 },
            paused: Time::ZERO,
            roots: vec![Ref::NULL; random.usize(8..200)],
            shadow: BTreeMap::new(),
            random,
        }
    }

    fn in_world<T>(&mut self, turn: impl FnOnce(&mut dyn Collector, &mut World) -> T) -> T {
        let (pauses, sweeps) = (self.timeline.pauses.len(), self.heap.sweeps());
        let roots = &|roots: &mut Vec<Ref>| roots.extend(&self.roots);
        let (heap, paused, timeline) = (&mut self.heap, &mut self.paused, &mut self.timeline);
        let result =
            turn(self.collector.as_mut(), &mut World { heap, roots, now: self.now, line: None, paused, timeline });
        if self.timeline.pauses.len() > pauses || self.heap.sweeps() > sweeps {
            self.check();
        }
        result
    }

    fn allocate(&mut self, shape: ShapeId, length: u32) -> Option<Ref> {
        loop {
            let size = match self.heap.create(self.heap.array(shape, length)) {
                Ok(array) => return Some(array),
                Err(size) => size,
            };
            if let Allocation::Refused(_) = self.in_world(|collector, world| collector.allocate(world, size)) {
                self.roots.fill(Ref::NULL);
                return None;
            }
        }
    }

    /// A reachable object a few references from a root, or null.
    fn pick(&mut self) -> Ref {
        let mut object = self.roots[self.random.usize(..self.roots.len())];
        while self.is_holder(object) && self.random.u8(..3) > 0 {
            object = self.heap.reference_at(object, self.random.u32(..SLOTS));
        }
        object
    }

    fn is_holder(&self, object: Ref) -> bool {
        !object.is_null() && self.heap.shape_of(object) == self.holder
    }

    fn serial(&self, object: Ref) -> Option<Serial> {
        (!object.is_null()).then(|| self.heap.serial(object))
    }

    fn create(&mut self) -> Option<Ref> {
        let (object, contents) = if self.random.bool() {
            (self.allocate(self.holder, SLOTS)?, Contents::Holder([None; SLOTS as usize]))
        } else {
            let longest = 1 << self.random.u32(1..18);
            let (length, value) = (self.random.u32(1..longest), self.random.u64(..));
            let array = self.allocate(self.data, length)?;
            self.heap.set_element(array, length - 1, value);
            (array, Contents::Data(value))
        };
        self.shadow.insert(self.heap.serial(object), contents);
        Some(object)
    }

    fn act(&mut self) {
        self.now += Time::from_nanos(self.random.u64(..self.longest_step));
        while self.collector.next_event().is_some_and(|event| event <= self.now) {
            self.in_world(|collector, world| collector.advance(world));
        }
        let value = match self.random.u32(..1000) {
            0 => {
                return self.in_world(|collector, world| {
                    collector.collect(world, collectors::Request::Explicit(Caller::Program))
                });
            }
            1..700 => self.create().unwrap_or(Ref::NULL),
            _ => self.pick(),
        };
        let (holder, slot) = (self.pick(), self.random.u32(..SLOTS));
        if self.is_holder(holder) {
            self.heap.set_reference_at(holder, slot, value);
            let target = self.serial(value);
            let Some(Contents::Holder(slots)) = self.shadow.get_mut(&self.heap.serial(holder)) else {
                panic!("unknown holder")
            };
            slots[slot as usize] = target;
        } else if self.random.u8(..4) == 0 {
            let root = self.random.usize(..self.roots.len());
            self.roots[root] = value;
        }
    }

    /// Walks the heap from the roots, comparing each object with its shadow.
    fn reachable(&self) -> BTreeSet<Serial> {
        let (mut seen, mut work) = (BTreeSet::new(), self.roots.clone());
        while let Some(object) = work.pop() {
            let Some(serial) = self.serial(object).filter(|&serial| seen.insert(serial)) else { continue };
            match self.shadow.get(&serial).expect("a reachable object was freed") {
                Contents::Data(value) => assert_eq!(self.heap.element(object, self.heap.length(object) - 1), *value),
                Contents::Holder(slots) => {
                    let targets: Vec<_> = (0..SLOTS).map(|slot| self.heap.reference_at(object, slot)).collect();
                    assert_eq!(targets.iter().map(|&target| self.serial(target)).collect::<Vec<_>>(), slots);
                    work.extend(targets);
                }
            }
        }
        seen
    }

    fn check(&self) {
        let (reachable, graph) = (self.reachable(), self.heap.graph(Vec::new(), self.now));
        let present: BTreeSet<_> =
            graph.nodes().map(|node| node.serial).filter(|id| self.shadow.contains_key(id)).collect();
        assert!(reachable.is_subset(&present), "a reachable object is in no space");
        let occupancy = self.collector.occupancy(&self.heap);
        assert!(graph.nodes().map(|node| node.size).sum::<Bytes>() <= occupancy.heap.used);
        let mut total = Bytes::ZERO;
        for space in [Space::Eden, Space::Survivor, Space::Old].into_iter().filter(|_| occupancy.old.is_some()) {
            let held: Bytes = graph.nodes().filter(|node| node.space == Some(space)).map(|node| node.size).sum();
            let used = occupancy.of(space).unwrap().used;
            assert!(held <= used, "{space:?} holds {held} in {used}");
            total += used;
        }
        assert!(occupancy.old.is_none() || total == occupancy.heap.used, "{occupancy:?}");
        for usage in
            [occupancy.eden, occupancy.old].into_iter().flatten().chain(occupancy.survivors.into_iter().flatten())
        {
            assert!(usage.used <= usage.capacity, "{occupancy:?}");
        }
        let has_compacted = |pause: &Pause| {
            pause
                .reasons
                .iter()
                .any(|why| matches!(why, Reason::Compacted { .. } | Reason::Textbook(Swept { .. } | Copied { .. })))
        };
        if self.timeline.pauses.last().is_some_and(|pause| has_compacted(pause) && pause.at == self.now) {
            assert_eq!(present, reachable, "a full collection left garbage");
        }
    }
}

#[test]
fn no_reachable_object_is_lost_and_bytes_add_up() {
    for &(collector, jdks) in COLLECTORS {
        let (mut kinds, mut cycles) = (BTreeSet::new(), 0);
        for (&jdk, seed) in jdks.iter().cycle().zip(0..24) {
            let mut mutator = Mutator::new(collector, jdk, seed);
            for _ in 0..6000 {
                mutator.act();
            }
            mutator.reachable();
            kinds.extend(mutator.timeline.pauses.iter().map(|pause| (pause.kind, pause.step.map(<&str>::from))));
            cycles += mutator.timeline.cycles();
        }
        assert!(cycles > 24 || !collector.contains("ConcMarkSweep"), "{collector} had {cycles} cycles");
        assert!(cycles > 24 && kinds.len() == 7 || !collector.contains("G1HeapWaste"), "{cycles} cycles, {kinds:?}");
        assert!(kinds.len() >= if collector.contains("textbook") { 1 } else { 2 }, "{collector} only had {kinds:?}");
    }
}

#[test]
fn a_checkpoint_restores_the_same_objects() {
    let mut mutator = Mutator::new("-XX:+UseSerialGC", Jdk::V17, 99);
    let mut previous = None;
    for _ in 0..10 {
        (0..1000).for_each(|_| mutator.act());
        let before = mutator.heap.graph(Vec::new(), mutator.now);
        let frozen = FrozenHeap::new(&mut mutator.heap, previous.as_ref());
        mutator.heap = frozen.thaw(Some(&mut mutator.heap));
        assert_eq!(mutator.heap.graph(Vec::new(), mutator.now), before);
        mutator.reachable();
        previous = Some(frozen);
    }
}

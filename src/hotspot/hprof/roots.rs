//! The GC roots and the threads of a dump.
//!
//! The static fields of a class that is never unloaded are roots, as in the model. Any other class is an object that
//! holds its statics and is held by its loader and its instances, so a leak of class loaders shows as one.

use super::Parsed;
use super::addresses::Addresses;
use super::records::{ClassDump, RootPlace};
use super::values::DumpValues;
use crate::graph::{Frame, NodeId, ObjectGraph, Root, RootKind, ThreadTrace};
use indexmap::IndexMap;

/// Each name takes a read of the file. Threads beyond these go by their numbers.
const MOST_NAMED_THREADS: usize = 5_000;
/// Of a thread, in characters.
const LONGEST_NAME: usize = 200;

/// What is held, by node.
pub struct Held {
    lasting_classes: Vec<NodeId>,
    /// A method that is running keeps its class.
    running_classes: Vec<NodeId>,
    records: Vec<(NodeId, RootPlace)>,
}

impl Held {
    /// `lasting` is by class dump.
    pub fn new(Parsed { contents, census, .. }: &Parsed, addresses: &Addresses, lasting: &[bool]) -> Self {
        let present = |id: u64| Some(addresses.node(id)).filter(|&node| node != NodeId::NULL);
        let lasting = census.classes.iter().zip(lasting).filter(|(_, lasts)| **lasts);
        let running =
            contents.frames.values().filter_map(|frame| present(*contents.class_by_serial.get(&frame.class_serial)?));
        let mut running_classes: Vec<_> = running.collect();
        running_classes.sort_unstable();
        running_classes.dedup();
        Self {
            lasting_classes: lasting.filter_map(|(class, _)| present(class.id)).collect(),
            running_classes,
            records: census.roots.iter().filter_map(|root| Some((present(root.id)?, root.place))).collect(),
        }
    }
}

/// Statics come first, so that of two paths of one length the one with a name is shown.
pub fn add(graph: &mut ObjectGraph, held: &Held, values: &DumpValues) -> Vec<ThreadTrace> {
    let root =
        |kind, owner: &str, name: &str, target| Root { kind, owner: owner.to_owned(), name: name.to_owned(), target };
    let mut roots = Vec::new();
    for &mirror in &held.lasting_classes {
        let Some(owner) = &graph.class_of(mirror).mirrors else { continue };
        let statics = graph.edges_of(mirror).filter(|edge| edge.slot as usize >= ClassDump::OWN_SLOTS.len());
        let named = statics.filter_map(|edge| Some((&graph.field(mirror, edge)?.name, edge.target)));
        roots.extend(
            named
                .filter(|(name, _)| !name.starts_with('<'))
                .map(|(name, target)| root(RootKind::Static, owner, name, target)),
        );
    }
    let mut threads = threads(graph, held, values);
    for &(target, place) in &held.records {
        roots.push(match place {
            RootPlace::Jvm => root(RootKind::Jvm, "JVM", "", target),
            RootPlace::JniGlobal => root(RootKind::Jvm, "JVM", "JNI", target),
            RootPlace::Monitor => root(RootKind::Monitor, "JVM", "", target),
            RootPlace::Thread { thread, .. } => {
                let name = threads.get(&thread).map_or("", |thread| &thread.name);
                root(RootKind::Thread, name, name, target)
            }
            RootPlace::Frame { thread, depth } => {
                match threads.get_mut(&thread).and_then(|thread| thread.frames.get_mut(depth as usize)) {
                    Some(frame) => {
                        frame.locals.push((String::new(), target));
                        root(RootKind::Local, &format!("{}()", frame.method), "", target)
                    }
                    None => root(RootKind::Jvm, "JVM", "JNI", target),
                }
            }
        });
    }
    let classes = held.lasting_classes.iter().chain(&held.running_classes);
    roots.extend(classes.map(|&mirror| root(RootKind::Jvm, "JVM", "", mirror)));
    graph.roots = roots;
    threads.into_values().collect()
}

/// By serial number, with no locals yet.
fn threads(graph: &ObjectGraph, held: &Held, values: &DumpValues) -> IndexMap<u32, ThreadTrace> {
    let contents = &values.0.contents;
    let frame = |id: &u64| {
        let Some(record) = contents.frames.get(id) else { return Frame::default() };
        let class =
            contents.class_name(contents.class_by_serial.get(&record.class_serial).copied().unwrap_or_default());
        Frame { method: format!("{class}.{}", contents.name(record.method)), line: record.line, locals: Vec::new() }
    };
    // Each trace serves one thread, so a damaged file cannot make a million copies of a long one.
    let (mut traces, mut threads): (rustc_hash::FxHashMap<_, _>, _) =
        (contents.traces.iter().collect(), IndexMap::new());
    for &(object, place) in &held.records {
        if let RootPlace::Thread { thread, trace } = place
            && !threads.contains_key(&thread)
        {
            let name =
                (threads.len() < MOST_NAMED_THREADS).then(|| values.text(graph, graph.target_of(object, "name")?));
            let name = name.flatten().filter(|name| !name.is_empty()).map_or_else(
                || format!("#{thread}"),
                |name| format!("{name:.LONGEST_NAME$}").replace(char::is_control, " "),
            );
            let frames = traces.remove(&trace).into_iter().flatten().map(frame).collect();
            threads.insert(thread, ThreadTrace { name, object: Some(object), frames });
        }
    }
    threads
}

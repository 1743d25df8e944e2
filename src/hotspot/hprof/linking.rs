//! The second and third passes: one gives every object a node, and the other turns ids into references between nodes.

use super::addresses::Addresses;
use super::census::{Chunk, Meter};
use super::classes::Shape;
use super::records::{BUFFER, Form, Record};
use super::roots::Held;
use super::window::{Stop, Window, number};
use super::{DumpError, MOST_REFERENCES, Parsed};
use crate::graph::{Class, ClassId, Columns, Field, NodeId, ObjectGraph, Progress, Sizes, Stage, Strength};
use crate::jvm::{FieldType, Layout};
use rayon::prelude::*;

/// The loaders that last as long as the JVM, beside the boot loader.
const LASTING_LOADERS: [&str; 4] = [
    "jdk.internal.loader.ClassLoaders$AppClassLoader",
    "jdk.internal.loader.ClassLoaders$PlatformClassLoader",
    "sun.misc.Launcher$AppClassLoader",
    "sun.misc.Launcher$ExtClassLoader",
];
const IDS_AT_A_TIME: usize = 512;

/// With no roots yet.
pub fn graph(dump: &Parsed, layout: Layout, progress: Progress) -> Result<(ObjectGraph, Held), DumpError> {
    let (mut columns, addresses) = index(dump, progress)?;
    let shapes = &dump.catalogue.shapes;
    let is_lasting = |loader: u64| match addresses.node(loader) {
        NodeId::NULL => true,
        node => LASTING_LOADERS.contains(&&shapes[columns.classes[node.0 as usize].0 as usize].class.name[..]),
    };
    let lasting: Vec<_> = dump.census.classes.iter().map(|class| is_lasting(class.loader)).collect();
    // An instance keeps its class alive, which matters only for a class that could be unloaded.
    let own_class = |shape: &Shape| match shape.form? {
        Form::Instance(id) if !lasting[dump.catalogue.of_mirror.get(&id)?.0 as usize] => Some(id),
        _ => None,
    };
    let own_classes: Vec<_> = shapes.iter().map(own_class).collect();
    let class = |(shape, own): (&Shape, &Option<u64>)| {
        let mut class = shape.class.clone();
        class.fields.extend(own.map(|_| Field { name: "<class>".to_owned(), strength: Strength::Strong }));
        class
    };
    let classes: Vec<_> = shapes.iter().zip(&own_classes).map(class).collect();
    measure(&mut columns, shapes, &classes, layout)?;
    link(dump, &mut columns, &addresses, &own_classes, progress)?;
    Ok((ObjectGraph::new(classes, Vec::new(), columns), Held::new(dump, &addresses, &lasting)))
}

/// One piece of `column` for each of these lengths.
fn pieces<T>(mut column: &mut [T], lengths: impl Iterator<Item = usize>) -> Vec<&mut [T]> {
    lengths.map(|length| column.split_off_mut(..length).unwrap_or_default()).collect()
}

/// The next object or class.
#[inline(always)]
pub fn next_node(window: &mut Window) -> Result<Record, Stop> {
    loop {
        match window.record()? {
            Record::Root(_) => {}
            node => return Ok(node),
        }
    }
}

fn each_chunk<Part: Send>(
    dump: &Parsed,
    parts: impl IndexedParallelIterator<Item = Part>,
    meter: Meter,
    read: impl Fn(&mut Window, &Chunk, Part) -> Result<(), Stop> + Sync,
) -> Result<(), DumpError> {
    let window = || Window::new(&dump.source, BUFFER, dump.contents.id_size);
    dump.census.chunks.par_iter().zip(parts).try_for_each_init(window, |window, (chunk, part)| {
        window.move_to(chunk.bytes.clone());
        read(window, chunk, part)?;
        meter.add(&chunk.bytes)
    })
}

/// For now, the column of slot ends holds each array's length.
fn index(dump: &Parsed, progress: Progress) -> Result<(Columns, Addresses), DumpError> {
    let (count, catalogue) = (dump.census.objects() as usize, &dump.catalogue);
    let (mut addresses, mut classes, mut lengths) = (vec![0; count], vec![ClassId(0); count], vec![0; count]);
    let counts = || dump.census.chunks.iter().map(|chunk| chunk.nodes.len());
    let parts = (pieces(&mut addresses, counts()), pieces(&mut classes, counts()), pieces(&mut lengths, counts()));
    let meter = Meter::new(&dump.source, Stage::Indexing, progress);
    each_chunk(dump, parts.into_par_iter(), meter, |window, _, (addresses, classes, lengths)| {
        for ((address, class), length) in addresses.iter_mut().zip(classes).zip(lengths) {
            let known;
            (*address, known, *length) = match next_node(window)? {
                Record::Object(object) => {
                    window.skip(object.body)?;
                    (object.id, catalogue.of_form.get(&object.form), object.length)
                }
                Record::Class(dump) => (dump.id, catalogue.of_mirror.get(&dump.id), 0),
                Record::Root(_) => return Err(Stop::Unknown),
            };
            *class = *known.ok_or(Stop::Unknown)?;
        }
        Ok(())
    })?;
    Ok((Columns { classes, slot_ends: lengths, ..Columns::default() }, Addresses::new(&addresses)))
}

fn measure(columns: &mut Columns, shapes: &[Shape], classes: &[Class], layout: Layout) -> Result<(), DumpError> {
    let mut slots = 0;
    columns.sizes = Sizes::zeroes(columns.classes.len());
    for (index, (class, end)) in columns.classes.iter().zip(&mut columns.slot_ends).enumerate() {
        let (shape, length) = (&shapes[class.0 as usize], *end);
        let (size, own_slots) = match shape.form {
            Some(Form::References(_)) => (layout.array_size(FieldType::Reference, length), u64::from(length)),
            Some(Form::Primitives(element)) => (layout.array_size(FieldType::Primitive(element), length), 0),
            Some(Form::Instance(_)) | None => (shape.size, classes[class.0 as usize].fields.len() as u64),
        };
        slots += own_slots;
        if slots > MOST_REFERENCES {
            return Err(DumpError::TooLarge);
        }
        columns.sizes.set(index, size);
        *end = slots as u32;
    }
    Ok(())
}

fn link(
    dump: &Parsed,
    Columns { classes, slot_ends, slots, .. }: &mut Columns,
    addresses: &Addresses,
    own_classes: &[Option<u64>],
    progress: Progress,
) -> Result<(), DumpError> {
    let start_of = |node: usize| node.checked_sub(1).map_or(0, |previous| slot_ends[previous] as usize);
    *slots = vec![NodeId::NULL; start_of(slot_ends.len())];
    let counts = dump.census.chunks.iter().map(|chunk| start_of(chunk.nodes.end) - start_of(chunk.nodes.start));
    let (id_size, meter) = (dump.contents.id_size, Meter::new(&dump.source, Stage::Linking, progress));
    each_chunk(dump, pieces(slots, counts).into_par_iter(), meter, |window, chunk, mut slots| {
        let mut ids = Vec::new();
        let mut resolve = |ids: &mut Vec<u64>| {
            addresses.fill(slots.split_off_mut(..ids.len()).unwrap_or_default(), ids);
            ids.clear();
        };
        for node in chunk.nodes.clone() {
            let mut owed = start_of(node + 1) - start_of(node);
            let first = ids.len();
            match next_node(window)? {
                Record::Object(object) if owed == 0 => window.skip(object.body)?,
                Record::Object(object) if matches!(object.form, Form::Instance(_)) => {
                    let (class, end) = (classes[node].0 as usize, window.position() + object.body);
                    let shape = &dump.catalogue.shapes[class];
                    let body = window.take(shape.body)?;
                    ids.extend(shape.reference_offsets.iter().map(|&at| number(&body[at as usize..][..id_size])));
                    ids.extend(own_classes[class]);
                    window.skip(end.checked_sub(window.position()).ok_or(Stop::Short)?)?;
                }
                Record::Object(_) => {
                    while owed > 0 {
                        let count = owed.min(IDS_AT_A_TIME);
                        ids.extend(window.take(count * id_size)?.chunks_exact(id_size).map(number));
                        owed -= count;
                        if ids.len() >= IDS_AT_A_TIME {
                            resolve(&mut ids);
                        }
                    }
                    continue;
                }
                Record::Class(class) => ids.extend(class.references()),
                Record::Root(_) => {}
            }
            // A file that has changed since it was measured must not shift the slots of the next node.
            ids.resize(first + owed, 0);
            if ids.len() >= IDS_AT_A_TIME {
                resolve(&mut ids);
            }
        }
        resolve(&mut ids);
        Ok(())
    })
}

//! The values inside one object, read from the file when someone looks.

use super::Parsed;
use super::linking::next_node;
use super::records::{Form, Object, Record, width};
use super::window::{Stop, Window, number};
use crate::graph::{FieldValue, Inspection, NodeId, ObjectGraph, Serial, Values};
use crate::jvm::{FieldType, Primitive};
use std::sync::Arc;

const BUFFER: usize = 32 << 10;
/// In bytes, of a string or an array.
const MOST_TEXT: u64 = 4096;

pub struct DumpValues(pub Arc<Parsed>);

impl Values for DumpValues {
    fn inspect(&self, graph: &ObjectGraph, id: NodeId) -> Option<Inspection> {
        self.0.source.check_unchanged().ok()?;
        let (fields, length) = self.fields(graph, id).ok()?;
        let mut targets = graph.slots_of(id).iter();
        if graph.class_of(id).mirrors.is_some() {
            targets.nth(super::records::ClassDump::OWN_SLOTS.len() - 1);
        }
        let value = |(name, kind, bits)| match kind {
            FieldType::Primitive(primitive) => (name, FieldValue::of_bits(primitive, bits)),
            FieldType::Reference => match targets.next().filter(|&&target| target != NodeId::NULL) {
                Some(target) => (name, FieldValue::Object(Serial(target.0))),
                None if bits == 0 => (name, FieldValue::Null),
                // The dump lacks the object.
                None => (name, FieldValue::Plain(format!("{bits:#x}"))),
            },
        };
        Some(Inspection { fields: fields.into_iter().map(value).collect(), length, text: self.text(graph, id) })
    }
}

type Fields = Vec<(String, FieldType, u64)>;

impl DumpValues {
    /// The window stands at the record's body.
    fn find(&self, id: NodeId) -> Result<(Window<'_>, Record), Stop> {
        let (chunks, node) = (&self.0.census.chunks, id.0 as usize);
        let chunk = chunks.get(chunks.partition_point(|chunk| chunk.nodes.end <= node)).ok_or(Stop::Short)?;
        let mut window = Window::new(&self.0.source, BUFFER, self.0.contents.id_size);
        window.move_to(chunk.bytes.clone());
        for _ in chunk.nodes.start..node {
            if let Record::Object(object) = next_node(&mut window)? {
                window.skip(object.body)?;
            }
        }
        let record = next_node(&mut window)?;
        Ok((window, record))
    }

    /// With the length, if it is an array.
    fn fields(&self, graph: &ObjectGraph, id: NodeId) -> Result<(Fields, Option<u32>), Stop> {
        let (contents, (mut window, record)) = (&self.0.contents, self.find(id)?);
        let mut read = |(name, kind)| Ok((name, kind, window.number(width(kind, contents.id_size))?));
        let (element, length) = match record {
            Record::Object(Object { form: Form::References(_), length, .. }) => (FieldType::Reference, length),
            Record::Object(Object { form: Form::Primitives(element), length, .. }) => {
                (FieldType::Primitive(element), length)
            }
            Record::Class(class) => {
                return Ok((
                    class.statics.iter().map(|&(name, kind, bits)| (contents.name(name), kind, bits)).collect(),
                    None,
                ));
            }
            _ => {
                let fields = self.0.catalogue.shapes[graph.class_id(id).0 as usize].fields.iter();
                return Ok((
                    fields.map(|&(name, kind)| read((contents.name(name), kind))).collect::<Result<_, _>>()?,
                    None,
                ));
            }
        };
        let elements = (0..length.min(Inspection::MOST_ELEMENTS)).map(|index| read((format!("[{index}]"), element)));
        Ok((elements.collect::<Result<_, _>>()?, Some(length)))
    }

    /// Of a string, a string builder, a `char[]`, or a `byte[]` that is readable UTF-8.
    pub fn text(&self, graph: &ObjectGraph, id: NodeId) -> Option<String> {
        let (array, fields) = match &graph.class_of(id).name[..] {
            "char[]" | "byte[]" => (id, Vec::new()),
            "java.lang.String" | "java.lang.StringBuilder" | "java.lang.StringBuffer" => {
                (graph.target_of(id, "value")?, self.fields(graph, id).ok()?.0)
            }
            _ => return None,
        };
        let field = |name: &str| fields.iter().find(|field| field.0 == name).map(|field| field.2);
        let (mut window, Record::Object(object)) = self.find(array).ok()? else { return None };
        let bytes = window.take(object.body.min(MOST_TEXT) as usize).ok()?;
        let pairs = bytes.as_chunks::<2>().0.iter();
        let mut units: Vec<u16> = match (object.form, field("coder")) {
            (Form::Primitives(Primitive::Char), _) => pairs.map(|pair| number(pair) as u16).collect(),
            (_, Some(0)) => bytes.iter().copied().map(u16::from).collect(),
            (_, Some(_)) => pairs.copied().map(u16::from_le_bytes).collect(),
            (_, None) => {
                let start = bytes.utf8_chunks().next()?.valid();
                let is_readable = start.len() + 3 >= bytes.len()
                    && start.chars().all(|letter| letter.is_whitespace() || !letter.is_control());
                return (is_readable && !start.is_empty()).then(|| start.to_owned());
            }
        };
        units.truncate(field("count").map_or(usize::MAX, |count| count as usize));
        Some(String::from_utf16_lossy(&units))
    }
}

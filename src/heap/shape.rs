//! What the heap knows of a class: its size and where its references are.

use super::elements::holds_references;
use super::header::{FIRST_ELEMENT, FIRST_FIELD, Header};
use super::{Heap, Ref};
use crate::graph::Strength;
use crate::jvm::{FieldType, Primitive};
use crate::units::Bytes;

/// Shapes are numbered from 0 in the order of their definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShapeId(pub u16);

/// Where a field is kept, in words from the start of its object. It is the same under all flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slot(pub u32);

#[derive(Clone)]
pub struct Shape {
    pub name: String,
    pub is_library: bool,
    /// Inherited ones first.
    pub fields: Vec<(String, FieldType)>,
    /// One for each of `fields`.
    pub slots: Vec<Slot>,
    pub element: Option<FieldType>,
    /// Set for a `java.lang.ref.Reference`, whose first field is its referent.
    pub strength: Option<Strength>,
    pub(super) references: Vec<Slot>,
    pub(super) header: Header,
    /// Of an instance in the simulated heap.
    pub size: Bytes,
    /// In the arena, without any elements.
    pub(super) words: usize,
}

/// A field or element takes 2 to this power of bytes in the arena.
fn width_log(field: FieldType) -> u32 {
    match field {
        FieldType::Primitive(Primitive::Boolean | Primitive::Byte) => 0,
        FieldType::Primitive(Primitive::Char | Primitive::Short) => 1,
        FieldType::Primitive(Primitive::Int | Primitive::Float) | FieldType::Reference => 2,
        FieldType::Primitive(Primitive::Long | Primitive::Double) => 3,
    }
}

impl Slot {
    /// The slots of these fields, in order, and then the first slot after them.
    pub fn sequence(fields: impl IntoIterator<Item = FieldType>) -> Vec<Slot> {
        let mut slots = vec![FIRST_FIELD];
        let mut next = FIRST_FIELD.0;
        for field in fields {
            next += if width_log(field) == 3 { 2 } else { 1 };
            slots.push(Slot(next));
        }
        slots
    }
}

impl Heap {
    /// `chain` holds the instance fields of each class from the topmost superclass down.
    pub fn define_instance(
        &mut self,
        name: impl Into<String>,
        is_library: bool,
        chain: &[Vec<(String, FieldType)>],
        strength: Option<Strength>,
    ) -> ShapeId {
        let types: Vec<Vec<_>> = chain.iter().map(|class| class.iter().map(|field| field.1).collect()).collect();
        let fields = chain.concat();
        let mut slots = Slot::sequence(types.concat());
        let words = slots.pop().unwrap_or(FIRST_FIELD).0 as usize;
        let held = fields.iter().zip(&slots).filter(|(field, _)| field.1 == FieldType::Reference);
        let references = held.map(|(_, &slot)| slot).collect();
        self.define(Shape {
            name: name.into(),
            is_library,
            fields,
            slots,
            element: None,
            strength,
            references,
            header: Header::new(self.next_shape(), 0),
            size: self.layout.instance_size(&types),
            words,
        })
    }

    pub fn define_array(&mut self, name: impl Into<String>, is_library: bool, element: FieldType) -> ShapeId {
        self.define(Shape {
            name: name.into(),
            is_library,
            fields: Vec::new(),
            slots: Vec::new(),
            element: Some(element),
            strength: None,
            references: Vec::new(),
            header: Header::new(self.next_shape(), width_log(element)),
            size: Bytes::ZERO,
            words: FIRST_ELEMENT.0 as usize,
        })
    }

    #[inline]
    pub fn shape(&self, id: ShapeId) -> &Shape {
        &self.shapes[usize::from(id.0)]
    }

    /// Whether an object has any field or element that is a reference.
    #[inline]
    pub(super) fn may_refer(&self, object: Ref) -> bool {
        let shape = self.shape(self.shape_of(object));
        !shape.references.is_empty() || holds_references(shape)
    }

    fn next_shape(&self) -> ShapeId {
        ShapeId(self.shapes.len() as u16)
    }

    fn define(&mut self, shape: Shape) -> ShapeId {
        let id = self.next_shape();
        self.shapes.push(shape);
        id
    }
}

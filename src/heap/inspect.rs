//! The values inside one object, for a person to read.

use super::{Heap, Ref};
use crate::graph::Serial;
use crate::jvm::{FieldType, Primitive};

const MOST_ELEMENTS: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue {
    Null,
    Object(Serial),
    Plain(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inspection {
    /// Of an array, its first elements.
    pub fields: Vec<(String, FieldValue)>,
    pub length: Option<u32>,
    /// The start of a string.
    pub text: Option<String>,
}

impl Heap {
    pub fn inspect(&self, serial: Serial) -> Option<Inspection> {
        let block = self.blocks().find(|&block| self.block_serial(block) == serial)?;
        let Some(object) = block.object() else { return Some(Inspection::default()) };
        let shape = self.shape(self.shape_of(object));
        if let Some(element) = shape.element {
            let length = self.length(object);
            let shown = 0..length.min(MOST_ELEMENTS);
            let fields = shown.map(|index| (format!("[{index}]"), self.value(element, self.element(object, index))));
            return Some(Inspection { fields: fields.collect(), length: Some(length), text: None });
        }
        let fields = shape.fields.iter().zip(&shape.slots).map(|((name, kind), &slot)| {
            let is_wide = matches!(kind, FieldType::Primitive(Primitive::Long | Primitive::Double));
            let bits = if is_wide { self.long(object, slot) } else { self.word(object, slot).into() };
            (name.clone(), self.value(*kind, bits))
        });
        Some(Inspection { fields: fields.collect(), length: None, text: self.text(object) })
    }

    fn value(&self, kind: FieldType, bits: u64) -> FieldValue {
        let FieldType::Primitive(primitive) = kind else {
            let target = Ref::from_bits(bits as u32);
            return if target.is_null() { FieldValue::Null } else { FieldValue::Object(self.serial(target)) };
        };
        FieldValue::Plain(match primitive {
            Primitive::Boolean => (bits != 0).to_string(),
            Primitive::Byte => (bits as i8).to_string(),
            Primitive::Short => (bits as i16).to_string(),
            Primitive::Char => format!("{:?}", char::from_u32(bits as u32).unwrap_or(char::REPLACEMENT_CHARACTER)),
            Primitive::Int => (bits as i32).to_string(),
            Primitive::Long => (bits as i64).to_string(),
            Primitive::Float => format!("{:?}", f32::from_bits(bits as u32)),
            Primitive::Double => format!("{:?}", f64::from_bits(bits)),
        })
    }

    /// A string holds chars, or bytes that its `coder` says to read one or two at a time.
    fn text(&self, object: Ref) -> Option<String> {
        let shape = Some(self.shape(self.shape_of(object))).filter(|shape| shape.name == "java.lang.String")?;
        let slot = |name: &str| Some(shape.slots[shape.fields.iter().position(|field| field.0 == name)?]);
        let value = Some(self.reference(object, slot("value")?)).filter(|value| !value.is_null())?;
        let step = if slot("coder").is_some_and(|coder| self.word(object, coder) != 0) { 2 } else { 1 };
        let unit = |index| (0..step).map(|part| (self.element(value, index * step + part) as u16) << (8 * part)).sum();
        let units: Vec<u16> = (0..(self.length(value) / step).min(MOST_ELEMENTS)).map(unit).collect();
        Some(String::from_utf16_lossy(&units))
    }
}

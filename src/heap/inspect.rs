//! The values inside one object, for a person to read.

use super::{Heap, Ref};
use crate::graph::{FieldValue, Inspection, Serial};
use crate::jvm::{FieldType, Primitive};

impl Heap {
    pub fn inspect(&self, serial: Serial) -> Option<Inspection> {
        let block = self.blocks().find(|&block| self.block_serial(block) == serial)?;
        let Some(object) = block.object() else { return Some(Inspection::default()) };
        let shape = self.shape(self.shape_of(object));
        if let Some(element) = shape.element {
            let length = self.length(object);
            let shown = 0..length.min(Inspection::MOST_ELEMENTS);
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
        FieldValue::of_bits(primitive, bits)
    }

    /// A string holds chars, or bytes that its `coder` says to read one or two at a time.
    fn text(&self, object: Ref) -> Option<String> {
        let shape = Some(self.shape(self.shape_of(object))).filter(|shape| shape.name == "java.lang.String")?;
        let slot = |name: &str| Some(shape.slots[shape.fields.iter().position(|field| field.0 == name)?]);
        let value = Some(self.reference(object, slot("value")?)).filter(|value| !value.is_null())?;
        let step = if slot("coder").is_some_and(|coder| self.word(object, coder) != 0) { 2 } else { 1 };
        let unit = |index| (0..step).map(|part| (self.element(value, index * step + part) as u16) << (8 * part)).sum();
        let units: Vec<u16> = (0..(self.length(value) / step).min(Inspection::MOST_ELEMENTS)).map(unit).collect();
        Some(String::from_utf16_lossy(&units))
    }
}

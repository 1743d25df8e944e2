//! How large objects are.

use crate::units::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Float,
    Long,
    Double,
}

impl Primitive {
    /// In bytes.
    #[inline]
    pub fn width(self) -> u8 {
        match self {
            Self::Boolean | Self::Byte => 1,
            Self::Char | Self::Short => 2,
            Self::Int | Self::Float => 4,
            Self::Long | Self::Double => 8,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldType {
    Primitive(Primitive),
    Reference,
}

/// Sizes in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub header: u8,
    pub reference: u8,
    /// A power of two.
    pub alignment: u16,
    /// Whether a subclass may put fields into the gaps that its superclasses leave.
    pub fills_inherited_gaps: bool,
    /// Whether narrow elements may start right after an array's length, instead of at the next word.
    pub packs_array_base: bool,
}

impl Layout {
    pub fn reference_size(self) -> Bytes {
        Bytes::new(self.reference.into())
    }

    #[inline]
    fn width(self, field: FieldType) -> u64 {
        match field {
            FieldType::Reference => self.reference.into(),
            FieldType::Primitive(primitive) => primitive.width().into(),
        }
    }

    #[inline]
    fn aligned(self, size: u64) -> Bytes {
        let mask = u64::from(self.alignment) - 1;
        Bytes::new((size + mask) & !mask)
    }

    /// `chain` holds the instance fields of each class, from the topmost superclass down.
    pub fn instance_size(self, chain: &[Vec<FieldType>]) -> Bytes {
        let mut taken = vec![true; self.header.into()];
        // By width, the offset below which there is no gap for it.
        let mut searched = [0; 9];
        for class in chain {
            if !self.fills_inherited_gaps {
                let end = taken.len().next_multiple_of(self.reference.into());
                taken.resize(end, true);
                searched = std::array::from_fn(|width| end.next_multiple_of(width.max(1)));
            }
            // Primitives go first, widest first, each into the lowest aligned gap.
            let mut fields = class.clone();
            fields.sort_by_key(|&field| (field == FieldType::Reference, std::cmp::Reverse(self.width(field))));
            for width in fields.into_iter().map(|field| self.width(field) as usize) {
                let is_free = |&start: &usize| !taken.iter().skip(start).take(width).any(|&byte| byte);
                let start = (searched[width]..).step_by(width).find(is_free).unwrap_or_default();
                searched[width] = start;
                taken.resize(taken.len().max(start + width), false);
                taken[start..start + width].fill(true);
            }
        }
        self.aligned(taken.len() as u64)
    }

    #[inline]
    pub fn array_size(self, element: FieldType, length: u32) -> Bytes {
        let width = self.width(element);
        let step = if self.packs_array_base { width } else { 8 };
        self.aligned(((u64::from(self.header) + 4 + step - 1) & !(step - 1)) + width * u64::from(length))
    }
}

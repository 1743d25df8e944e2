//! How the JVM that wrote a dump laid its objects out.
//!
//! The format does not say. But `Unsafe` keeps the offset of an array's first element and the size of a reference in
//! static fields, and those are in every dump.

use super::contents::Contents;
use super::records::ClassDump;
use crate::jvm::Layout;
use serde::{Deserialize, Serialize};

/// With fewer addresses than this, a larger alignment could be chance.
const ENOUGH_ADDRESSES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray, strum::FromRepr)]
#[repr(u8)]
pub enum Header {
    /// With `-XX:+UseCompactObjectHeaders`, or on a 32-bit JVM.
    Compact = 8,
    Usual = 12,
    /// With `-XX:-UseCompressedClassPointers`.
    Wide = 16,
}

/// The part of a layout that a person may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Packing {
    pub header: Header,
    pub compressed_oops: bool,
}

impl Packing {
    pub fn of(layout: Layout) -> Self {
        let header = Header::from_repr(layout.header).unwrap_or(Header::Wide);
        Self { header, compressed_oops: layout.reference == 4 }
    }
}

/// The layout to use, and the packing that the classes tell.
pub fn infer(contents: &Contents, classes: &[ClassDump], chosen: Option<Packing>) -> (Layout, Option<Packing>) {
    let named = |name: &'static str| classes.iter().filter(move |class| contents.is_class(class.id, name));
    let constant = |name: &str| {
        let statics =
            named("jdk/internal/misc/Unsafe").chain(named("sun/misc/Unsafe")).flat_map(|class| &class.statics);
        // They are zero in a class that is loaded and not initialised.
        statics.filter(|field| contents.is_named(field.0, name)).map(|field| field.2).find(|&bits| bits != 0)
    };
    let base = constant("ARRAY_BYTE_BASE_OFFSET");
    let inferred = base.zip(constant("ARRAY_OBJECT_INDEX_SCALE")).map(|(base, reference)| Packing {
        header: match base {
            ..=12 => Header::Compact,
            13..=16 => Header::Usual,
            _ => Header::Wide,
        },
        compressed_oops: reference == 4,
    });
    let usual =
        Packing { header: if contents.id_size == 4 { Header::Compact } else { Header::Usual }, compressed_oops: true };
    let Packing { header, compressed_oops } = chosen.or(inferred).unwrap_or(usual);
    let common_zeros = classes.iter().fold(0, |all, class| all | class.id).trailing_zeros();
    let layout = Layout {
        header: header as u8,
        reference: if compressed_oops { 4 } else { 8 },
        alignment: 1 << if classes.len() < ENOUGH_ADDRESSES { 3 } else { common_zeros.clamp(3, 8) },
        // Both came with JDK 15.
        fills_inherited_gaps: named("java/lang/Class")
            .flat_map(|class| &class.fields)
            .any(|field| contents.is_named(field.0, "classData")),
        packs_array_base: header == Header::Compact || base == Some(20),
    };
    (layout, inferred)
}

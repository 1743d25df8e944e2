//! The records inside a segment of the heap: objects, classes and roots.

use super::window::{HEAD, Stop, Window, number};
use crate::jvm::{FieldType, Primitive};

/// Small enough to stay in the processor's cache between the read and the parse.
pub const BUFFER: usize = 256 << 10;

/// An object's body is left unread, and the caller must take or skip it.
pub enum Record {
    Object(Object),
    Class(Box<ClassDump>),
    Root(RootRecord),
}

#[derive(Clone, Copy)]
pub struct Object {
    pub id: u64,
    pub form: Form,
    /// Of an array in elements, and of an instance in bytes.
    pub length: u32,
    /// In bytes.
    pub body: u64,
}

/// With the id of the class, where the record has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Instance(u64),
    References(u64),
    Primitives(Primitive),
}

pub struct ClassDump {
    pub id: u64,
    pub parent: u64,
    pub loader: u64,
    pub signers: u64,
    pub domain: u64,
    /// Each with the id of its name, and its bits.
    pub statics: Vec<(u64, FieldType, u64)>,
    pub fields: Vec<(u64, FieldType)>,
}

#[derive(Clone, Copy)]
pub struct RootRecord {
    pub id: u64,
    pub place: RootPlace,
}

#[derive(Clone, Copy)]
pub enum RootPlace {
    Jvm,
    JniGlobal,
    Monitor,
    /// The depth counts from the innermost frame.
    Frame {
        thread: u32,
        depth: u32,
    },
    Thread {
        thread: u32,
        trace: u32,
    },
}

fn field_type(tag: u8) -> Result<FieldType, Stop> {
    use Primitive::*;
    match tag {
        2 => Ok(FieldType::Reference),
        4..=11 => {
            Ok(FieldType::Primitive([Boolean, Char, Float, Double, Byte, Short, Int, Long][usize::from(tag) - 4]))
        }
        _ => Err(Stop::Unknown),
    }
}

/// In the file, where a reference is as wide as an id.
#[inline]
pub fn width(kind: FieldType, id_size: usize) -> usize {
    match kind {
        FieldType::Reference => id_size,
        FieldType::Primitive(primitive) => primitive.width().into(),
    }
}

/// The object, and the length of its record up to the body.
#[inline(always)]
fn object<const ID: usize>(head: &[u8; HEAD]) -> Result<Option<(Object, usize)>, Stop> {
    let (id, rest) = (number(&head[1..=ID]), &head[ID + 5..]);
    let (form, length, element, used) = match head[0] {
        0x21 => (Form::Instance(number(&rest[..ID])), number(&rest[ID..ID + 4]), 1, ID + 4),
        0x22 => (Form::References(number(&rest[4..4 + ID])), number(&rest[..4]), ID, ID + 4),
        0x23 => {
            let FieldType::Primitive(primitive) = field_type(rest[4])? else { return Err(Stop::Unknown) };
            (Form::Primitives(primitive), number(&rest[..4]), primitive.width().into(), 5)
        }
        _ => return Ok(None),
    };
    Ok(Some((Object { id, form, length: length as u32, body: length * element as u64 }, ID + 5 + used)))
}

impl Window<'_> {
    /// An object is given only if all of it is there.
    #[inline(always)]
    pub fn record(&mut self) -> Result<Record, Stop> {
        let (is_wide, head) = (self.id_size == 8, self.head()?);
        match if is_wide { object::<8>(head)? } else { object::<4>(head)? } {
            Some((object, used)) => {
                self.skip(used as u64)?;
                if object.body > self.left() { Err(Stop::Short) } else { Ok(Record::Object(object)) }
            }
            None => self.rare_record(),
        }
    }

    #[cold]
    fn rare_record(&mut self) -> Result<Record, Stop> {
        let (tag, id) = (self.number(1)?, self.id()?);
        let place = match tag {
            0x20 => return Ok(Record::Class(Box::new(self.class_dump(id)?))),
            0xff | 0x05 => RootPlace::Jvm,
            0x01 => self.id().map(|_| RootPlace::JniGlobal)?,
            0x02 | 0x03 => RootPlace::Frame { thread: self.u32()?, depth: self.u32()? },
            0x04 | 0x06 => RootPlace::Frame { thread: self.u32()?, depth: u32::MAX },
            0x07 => RootPlace::Monitor,
            0x08 => RootPlace::Thread { thread: self.u32()?, trace: self.u32()? },
            _ => return Err(Stop::Unknown),
        };
        Ok(Record::Root(RootRecord { id, place }))
    }

    fn class_dump(&mut self, id: u64) -> Result<ClassDump, Stop> {
        self.skip(4)?;
        let (parent, loader, signers, domain) = (self.id()?, self.id()?, self.id()?, self.id()?);
        self.skip(2 * self.id_size as u64 + 4)?;
        for _constant in 0..self.number(2)? {
            self.skip(2)?;
            self.typed_value()?;
        }
        let mut class = ClassDump { id, parent, loader, signers, domain, statics: Vec::new(), fields: Vec::new() };
        for _ in 0..self.number(2)? {
            let (name, (kind, bits)) = (self.id()?, self.typed_value()?);
            class.statics.push((name, kind, bits));
        }
        for _ in 0..self.number(2)? {
            class.fields.push((self.id()?, field_type(self.number(1)? as u8)?));
        }
        Ok(class)
    }

    fn typed_value(&mut self) -> Result<(FieldType, u64), Stop> {
        let kind = field_type(self.number(1)? as u8)?;
        Ok((kind, self.number(width(kind, self.id_size))?))
    }
}

impl ClassDump {
    /// The names of the first few of [`Self::references`]. The rest are its static fields.
    pub const OWN_SLOTS: [&str; 4] = ["<super>", "<loader>", "<signers>", "<protection domain>"];

    pub fn references(&self) -> impl Iterator<Item = u64> {
        let statics = self.statics.iter().filter(|field| field.1 == FieldType::Reference).map(|field| field.2);
        [self.parent, self.loader, self.signers, self.domain].into_iter().chain(statics)
    }
}

//! What a snapshot has beyond its graph: the values inside objects, and the threads' stacks.

use super::{NodeId, ObjectGraph, Serial};
use crate::jvm::Primitive;

#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue {
    Null,
    Object(Serial),
    Plain(String),
}

impl FieldValue {
    pub fn of_bits(primitive: Primitive, bits: u64) -> Self {
        Self::Plain(match primitive {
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
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inspection {
    /// Of an array, its first elements.
    pub fields: Vec<(String, FieldValue)>,
    pub length: Option<u32>,
    /// The start of a string, or of an array that reads as text.
    pub text: Option<String>,
}

impl Inspection {
    pub const MOST_ELEMENTS: u32 = 200;
}

/// Values are read when they are looked at, and never kept with the graph.
pub trait Values: Send + Sync {
    /// `None` if they can no longer be read.
    fn inspect(&self, graph: &ObjectGraph, id: NodeId) -> Option<Inspection>;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThreadTrace {
    pub name: String,
    pub object: Option<NodeId>,
    /// Innermost first.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// `a.B.main`
    pub method: String,
    pub line: Option<u32>,
    /// The objects that it holds. A real dump has no names for them.
    pub locals: Vec<(String, NodeId)>,
}

impl std::fmt::Display for Frame {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}", self.method)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

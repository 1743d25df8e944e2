//! The objects, references and roots of a heap at one instant.

mod objects;

pub use objects::{Class, ClassId, Edge, Field, Node, NodeId, ObjectGraph, Root, RootKind, Serial, Strength};

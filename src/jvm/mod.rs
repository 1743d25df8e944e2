//! The JVM as its flags and its release define it.

mod layout;

pub use layout::{FieldType, Layout, Primitive};

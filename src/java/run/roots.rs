//! What the program holds: locals, statics and constants.

use super::thread::Frame;
use super::{Execution, to_ref};
use crate::graph::RootKind;
use crate::heap::{NamedRoot, Ref};
use crate::java::op::Register;

impl Execution {
    /// Each thread's frames, innermost first.
    fn stack_roots(&self) -> impl Iterator<Item = (Frame, Register, Ref)> {
        self.threads.iter().flat_map(move |thread| {
            thread.all_frames().flat_map(move |frame| {
                let registers = &self.program.reference_maps[self.program.site(frame.at).references as usize];
                let value = move |register| to_ref(thread.registers[frame.base as usize + usize::from(register)]);
                registers.iter().map(move |&register| (frame, register, value(register)))
            })
        })
    }

    pub fn roots(&self, roots: &mut Vec<Ref>) {
        let statics = self.program.statics.iter().zip(&self.statics).filter(|(info, _)| info.is_reference);
        roots.extend(self.stack_roots().map(|root| root.2));
        roots.extend(statics.map(|(_, &bits)| to_ref(bits)));
        roots.extend(&self.literals);
        roots.push(self.spare_error.object);
    }

    pub fn named_roots(&self) -> Vec<NamedRoot> {
        let root =
            |kind, owner: &str, name: &str, object| NamedRoot { kind, owner: owner.into(), name: name.into(), object };
        let mut roots = Vec::new();
        for (frame, register, object) in self.stack_roots().filter(|root| !root.2.is_null()) {
            let method = self.program.method_at(frame.at);
            let class = method.class.rsplit(['.', '$']).next().unwrap_or_default();
            let owner = match (method.name.as_str(), self.program.site(frame.at).line) {
                ("<init>", _) => format!("new {class}()"),
                (name, Some(_)) => format!("{name}()"),
                (name, None) => format!("{class}.{name}()"),
            };
            let variable = method.variables.iter().rfind(|entry| entry.0 <= frame.at && entry.1 == register);
            roots.push(match variable.filter(|_| register < method.slots) {
                Some(variable) => root(RootKind::Local, &owner, &variable.2, object),
                None => root(RootKind::Operand, &owner, "", object),
            });
        }
        for (info, &bits) in self.program.statics.iter().zip(&self.statics).filter(|(info, _)| info.is_reference) {
            let kind = if info.is_library { RootKind::Jvm } else { RootKind::Static };
            roots.push(root(kind, &info.class, &info.name, to_ref(bits)));
        }
        for (units, &object) in self.program.literals.iter().zip(&self.literals).filter(|pair| !pair.1.is_null()) {
            let start = String::from_utf16_lossy(&units[..units.len().min(24)]);
            roots.push(root(RootKind::Constant, "", &format!("{start:?}"), object));
        }
        roots.push(root(RootKind::Jvm, "JVM", "OutOfMemoryError", self.spare_error.object));
        roots
    }
}

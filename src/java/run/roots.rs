//! What the program holds: locals, statics and constants.

use super::thread::{Frame, MAIN};
use super::{Execution, to_ref};
use crate::graph::RootKind;
use crate::heap::{NamedRoot, Ref};
use crate::java::op::Register;

impl Execution {
    /// Each thread's frames, innermost first.
    fn stack_roots(&self) -> impl Iterator<Item = (usize, Frame, Register, Ref)> {
        self.threads.iter().enumerate().flat_map(move |(index, thread)| {
            thread.all_frames().flat_map(move |frame| {
                thread.references(&self.program, frame).map(move |(register, object)| (index, frame, register, object))
            })
        })
    }

    pub fn roots(&self, roots: &mut Vec<Ref>) {
        let statics = self.program.statics.iter().zip(&self.statics).filter(|(info, _)| info.is_reference);
        roots.extend(self.stack_roots().map(|root| root.3));
        roots.extend(self.threads.iter().map(|thread| thread.object));
        roots.extend(self.monitors.iter().map(|monitor| monitor.object));
        roots.extend(statics.map(|(_, &bits)| to_ref(bits)));
        roots.extend(&self.literals);
        roots.push(self.spare_error.object);
    }

    pub fn named_roots(&self) -> Vec<NamedRoot> {
        let root =
            |kind, owner: &str, name: &str, object| NamedRoot { kind, owner: owner.into(), name: name.into(), object };
        let mut roots = Vec::new();
        for (thread, frame, register, object) in self.stack_roots().filter(|root| !root.3.is_null()) {
            let method = self.program.method_at(frame.at);
            let class = method.class.rsplit(['.', '$']).next().unwrap_or_default();
            let owner = match (method.name.as_str(), self.program.site(frame.at).line) {
                ("<init>", _) => format!("new {class}()"),
                (name, Some(_)) => format!("{name}()"),
                (name, None) => format!("{class}.{name}()"),
            };
            let owner = if thread == MAIN { owner } else { format!("{owner} · {}", self.threads[thread].name) };
            roots.push(match method.variable(frame.at, register) {
                Some(name) => root(RootKind::Local, &owner, name, object),
                None => root(RootKind::Operand, &owner, "", object),
            });
        }
        roots.extend(self.threads.iter().map(|thread| root(RootKind::Thread, "", &thread.name, thread.object)));
        for monitor in &self.monitors {
            roots.push(root(RootKind::Monitor, &self.threads[monitor.owner].name, "synchronized", monitor.object));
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

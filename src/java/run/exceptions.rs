//! Throwing, and the exceptions that the JVM itself raises.

use super::interpret::Exit;
use super::{Ending, Execution, to_bits};
use crate::heap::{Heap, Ref, ShapeId};
use crate::java::op::Address;
use crate::java::program::Program;

/// As HotSpot's `MaxJavaStackTraceDepth`.
pub const LONGEST_TRACE: usize = 1024;
const LENT_FRAMES: usize = 100;

#[derive(Clone, Copy)]
pub enum Fault {
    Null,
    Index { index: i64, length: u32 },
    NegativeSize(i64),
    Division,
    Cast { shape: ShapeId, test: u32 },
    Store(ShapeId),
    Range,
    StackOverflow,
    OutOfMemory(&'static str),
}

/// The `OutOfMemoryError` is made in advance, since there is no room when it is needed. A program that cannot catch
/// it gets none.
#[derive(Clone, Default)]
pub struct SpareError {
    pub object: Ref,
    pub message: String,
    pub trace: Vec<Address>,
}

pub fn trace_text(program: &Program, trace: &[Address]) -> String {
    let line = |&at: &Address| {
        let (method, line) = (program.method_at(at), program.site(at).line.unwrap_or_default());
        format!("\tat {}.{}({}:{line})\n", method.class, method.name, program.file)
    };
    trace.iter().map(line).collect()
}

impl Execution {
    /// Throws an `OutOfMemoryError` from the allocation that has just stopped.
    pub fn fail_allocation(&mut self, heap: &Heap, message: &str) {
        self.run_out_of_memory(heap, message);
    }

    pub(super) fn raise(&mut self, heap: &Heap, fault: Fault) -> Exit {
        // The numbers are the cases of `Vm.raise`.
        let (kind, message) = match fault {
            Fault::OutOfMemory(message) => return self.run_out_of_memory(heap, message),
            Fault::StackOverflow if self.thread().lent_frames > 0 => return self.die_of("StackOverflowError", None),
            Fault::Null => (0, self.thread().pc.and_then(|pc| self.program.null_messages.get(&pc).cloned())),
            Fault::Index { index, .. } if !self.gives_details() => (1, Some(index.to_string())),
            Fault::Index { index, length } => (1, Some(format!("Index {index} out of bounds for length {length}"))),
            Fault::Range => (1, None),
            Fault::NegativeSize(length) => (2, self.gives_details().then(|| length.to_string())),
            Fault::Division => (3, Some("/ by zero".to_owned())),
            Fault::Cast { shape, test } => (4, Some(self.cast_message(shape, test))),
            Fault::Store(shape) => (5, Some(self.program.shape(shape).binary_name.clone())),
            Fault::StackOverflow => (6, None),
        };
        let thread = &mut self.threads[self.running];
        if matches!(fault, Fault::StackOverflow) {
            thread.lent_frames = LENT_FRAMES;
        }
        thread.text = message.unwrap_or_default().encode_utf16().collect();
        thread.call_hook(&self.program, self.program.hooks.raise, kind);
        Exit::Yielded
    }

    fn gives_details(&self) -> bool {
        self.jdk.release().detailed_exception_messages
    }

    fn cast_message(&self, shape: ShapeId, test: u32) -> String {
        let (found, wanted) = (self.program.shape(shape), &self.program.tests[test as usize]);
        let (from, to) = (&found.binary_name, &wanted.binary_name);
        let home = |is_library| match is_library {
            true => "module java.base of loader 'bootstrap'",
            false => "unnamed module of loader 'app'",
        };
        let homes = match (home(found.is_library), home(wanted.is_library)) {
            _ if !self.gives_details() => return format!("{from} cannot be cast to {to}"),
            (first, second) if first == second => format!("{from} and {to} are in {first}"),
            (first, second) => format!("{from} is in {first}; {to} is in {second}"),
        };
        format!("class {from} cannot be cast to class {to} ({homes})")
    }

    fn run_out_of_memory(&mut self, heap: &Heap, message: &str) -> Exit {
        self.spare_error.message = message.to_owned();
        self.spare_error.trace = self.thread().trace(&self.program).take(LONGEST_TRACE).collect();
        match self.spare_error.object {
            Ref::NULL => self.die_of("OutOfMemoryError", Some(message)),
            error => self.throw(heap, error),
        }
    }

    pub(super) fn throw(&mut self, heap: &Heap, exception: Ref) -> Exit {
        let (program, shape) = (&self.program, heap.shape_of(exception));
        let thread = &mut self.threads[self.running];
        thread.text.clear();
        let caught = thread.all_frames().enumerate().find_map(|(depth, frame)| {
            program.handlers_from(program.site(frame.at).handler).find_map(|handler| {
                let clause =
                    handler.clauses.iter().find(|clause| clause.0.is_none_or(|test| program.passes(test, shape)))?;
                Some((depth, frame.base as usize, handler.register, clause.1))
            })
        });
        if let Some((depth, base, register, target)) = caught {
            thread.frames.truncate(thread.frames.len() - depth);
            (thread.pc, thread.base, thread.lent_frames) = (Some(target), base, 0);
            thread.registers[base + usize::from(register)] = to_bits(exception);
        } else if exception == self.spare_error.object {
            return self.die_of_spare_error();
        } else if thread.is_dying {
            return self.die(Ending::Exception { description: self.program.shape(shape).binary_name.clone() });
        } else {
            // The frames stay, so that the end of the run shows what they held.
            (thread.is_dying, thread.lent_frames) = (true, LENT_FRAMES);
            thread.call_hook(program, program.hooks.uncaught, to_bits(exception));
        }
        Exit::Yielded
    }

    fn die_of_spare_error(&mut self) -> Exit {
        let trace = trace_text(&self.program, &self.spare_error.trace);
        self.report_death("OutOfMemoryError", Some(&self.spare_error.message.clone()), &trace)
    }

    fn die_of(&mut self, error: &str, message: Option<&str>) -> Exit {
        let trace: Vec<_> = self.thread().trace(&self.program).take(LONGEST_TRACE).collect();
        self.report_death(error, message, &trace_text(&self.program, &trace))
    }

    /// Prints what `printStackTrace` would, without allocating. Only running out of memory comes with a message.
    fn report_death(&mut self, error: &str, message: Option<&str>, trace: &str) -> Exit {
        let description = format!("java.lang.{error}{}", message.map(|text| format!(": {text}")).unwrap_or_default());
        self.output.print(&format!("Exception in thread \"{}\" {description}\n{trace}", self.thread().name), true);
        self.die(
            message.map_or(Ending::Exception { description }, |text| Ending::OutOfMemory { message: text.to_owned() }),
        )
    }

    fn die(&mut self, ending: Ending) -> Exit {
        self.finish_thread(ending);
        Exit::Yielded
    }
}

//! The threads and classes of a running program, for a person to look at.

use super::Execution;
use super::thread::State;
use crate::graph::Serial;
use crate::heap::Heap;
use crate::java::op::Op;

/// The frames beyond these are only counted.
const MOST_FRAMES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    Running,
    /// It can run, and waits for its turn.
    Runnable,
    Sleeping,
    Waiting,
    Blocked,
    Ended,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StackFrame {
    pub class: String,
    pub method: String,
    /// `None` in the library.
    pub line: Option<u32>,
    /// Counted in Tenure's instructions from the start of the method.
    pub counter: u32,
    /// The locals that hold objects.
    pub locals: Vec<(String, Serial)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ThreadStack {
    pub name: String,
    pub is_daemon: bool,
    pub activity: Activity,
    /// Whether it is inside a `native` method.
    pub is_in_native: bool,
    /// Innermost first.
    pub frames: Vec<StackFrame>,
    pub depth: usize,
    pub monitors: Vec<Serial>,
}

impl Execution {
    pub fn stacks(&self, heap: &Heap) -> Vec<ThreadStack> {
        let program = &self.program;
        let with_frames = self.threads.iter().enumerate().filter(|(_, thread)| thread.pc.is_some());
        let stack = |(index, thread): (usize, &super::thread::Thread)| {
            let frames = thread.all_frames().take(MOST_FRAMES).map(|frame| {
                let (method, site) = (program.method_at(frame.at), program.site(frame.at));
                let held = thread.references(program, frame).filter(|(_, object)| !object.is_null());
                let named = held.filter_map(|(register, object)| {
                    Some((method.variable(frame.at, register)?.to_owned(), heap.serial(object)))
                });
                let (class, counter) = (method.class.clone(), frame.at - method.start);
                StackFrame { class, method: method.name.clone(), line: site.line, counter, locals: named.collect() }
            });
            let activity = match thread.state {
                State::Idle => Activity::Ended,
                State::Ready(_) if index == self.running => Activity::Running,
                State::Ready(_) => Activity::Runnable,
                State::Waiting { on, .. } if on.is_null() => Activity::Sleeping,
                State::Waiting { .. } => Activity::Waiting,
                State::Blocked(_) => Activity::Blocked,
            };
            let last = thread.pc.and_then(|pc| program.code.get((pc as usize).checked_sub(1)?));
            let monitors = self.monitors.iter().filter(|monitor| monitor.owner == index);
            ThreadStack {
                name: thread.name.clone(),
                is_daemon: thread.is_daemon,
                activity,
                is_in_native: matches!(last, Some(Op::Native { .. })),
                frames: frames.collect(),
                depth: thread.frames.len() + 1,
                monitors: monitors.map(|monitor| heap.serial(monitor.object)).collect(),
            }
        };
        with_frames.map(stack).collect()
    }

    /// The classes of the source, each with whether its static initializer has begun. `None` if it has none.
    pub fn source_classes(&self) -> Vec<(String, Option<bool>)> {
        let classes = self.program.classes.iter();
        classes
            .map(|(name, initializer)| {
                (name.clone(), initializer.map(|index| self.initialized.get(index as usize) == Some(&true)))
            })
            .collect()
    }
}

//! The `native` methods about threads and time.

use super::exceptions::Fault;
use super::interpret::Exit;
use super::natives::{Arguments, DONE, Outcome};
use super::thread::State;
use super::{Ending, Execution, to_bits, to_ref};
use crate::heap::Ref;
use crate::java::native::Native;

impl Execution {
    /// `None` for a native of another kind.
    pub(super) fn on_threads(
        &mut self,
        native: Native,
        [first, second, ..]: Arguments,
    ) -> Option<Result<Outcome, Fault>> {
        let (object, now) = (to_ref(first), self.clock.now);
        let after = |nanos: i64| now.saturating_add(nanos.max(0) as u64);
        let value = match native {
            Native::CurrentThread => to_bits(self.thread().object),
            Native::IsAlive => self.thread_of(object).is_some().into(),
            Native::IsInterrupted => {
                self.thread_of(object).is_some_and(|index| self.threads[index].is_interrupted).into()
            }
            Native::TakeInterrupt => std::mem::take(&mut self.thread_mut().is_interrupted).into(),
            Native::EnterMonitor if object.is_null() => return Some(Err(Fault::Null)),
            Native::EnterMonitor => {
                return Some(Ok(if self.enter_monitor(object) { DONE } else { Outcome::Again(Exit::Yielded) }));
            }
            Native::LeaveMonitor => self.leave_monitor(object, second as u32).into(),
            Native::StartThread => {
                let name = self.take_text();
                let has_started = self.start_thread(object, name, second != 0);
                return Some(Ok(Outcome::Yield(has_started.into())));
            }
            _ => {
                match native {
                    Native::AdoptThread => self.thread_mut().object = object,
                    Native::NameThread => {
                        let name = self.take_text();
                        self.thread_of(object).into_iter().for_each(|index| self.threads[index].name.clone_from(&name));
                    }
                    Native::Interrupt => self.interrupt(object),
                    Native::Signal => self.signal(object, second != 0),
                    Native::StartFinalizer => self.start_finalizer(),
                    Native::Sleep => {
                        self.thread_mut().state = State::Waiting { on: Ref::NULL, until: Some(after(first)) }
                    }
                    Native::AwaitSignal => {
                        self.thread_mut().state =
                            State::Waiting { on: object, until: (second > 0).then(|| after(second)) }
                    }
                    Native::Exit => self.end(Ending::Completed),
                    Native::Die if first == 0 => {
                        let description = self.take_text();
                        self.finish_thread(Ending::Exception { description });
                    }
                    Native::Die => {
                        let message = self.take_text();
                        self.finish_thread(Ending::OutOfMemory { message });
                    }
                    _ => return None,
                }
                return Some(Ok(Outcome::Yield(0)));
            }
        };
        // Leaving a monitor may have ended this turn.
        Some(Ok(if native == Native::LeaveMonitor { Outcome::Yield(value) } else { Outcome::Value(value) }))
    }
}

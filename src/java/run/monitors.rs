//! The locks of `synchronized`.

use super::Execution;
use super::thread::State;
use crate::heap::Ref;

#[derive(Clone, Copy)]
pub struct Monitor {
    pub object: Ref,
    pub owner: usize,
    /// Zero while the thread that it was handed to has not run yet.
    depth: u32,
}

impl Execution {
    /// If another thread holds it, this one is blocked, and must try again when it wakes.
    pub(super) fn enter_monitor(&mut self, object: Ref) -> bool {
        match self.monitors.iter_mut().rfind(|monitor| monitor.object == object) {
            Some(monitor) if monitor.owner == self.running => monitor.depth += 1,
            Some(_) => self.thread_mut().state = State::Blocked(object),
            None => self.monitors.push(Monitor { object, owner: self.running, depth: 1 }),
        }
        self.thread().state != State::Blocked(object)
    }

    /// Leaves it up to `times` times. Tells how deep the running thread was in it before.
    pub(super) fn leave_monitor(&mut self, object: Ref, times: u32) -> u32 {
        let own = self.monitors.iter().rposition(|monitor| (monitor.object, monitor.owner) == (object, self.running));
        let Some(index) = own else { return 0 };
        let depth = self.monitors[index].depth;
        self.monitors[index].depth = depth.saturating_sub(times);
        if times >= depth {
            // Handing it over keeps a thread that locks in a loop from shutting the others out.
            match self.next_thread(|thread| thread.state == State::Blocked(object)) {
                Some(next) => {
                    self.monitors[index].owner = next;
                    self.wake_now(next);
                }
                None => drop(self.monitors.remove(index)),
            }
        }
        depth
    }

    fn wake_now(&mut self, index: usize) {
        self.wake(index);
        self.threads[index].state = State::Ready(self.clock.now);
    }

    pub(super) fn release_monitors(&mut self) {
        while let Some(monitor) = self.monitors.iter().find(|monitor| monitor.owner == self.running) {
            self.leave_monitor(monitor.object, u32::MAX);
        }
    }
}

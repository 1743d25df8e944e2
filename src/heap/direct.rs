use crate::timeline::Usage;
use crate::units::Bytes;

/// The memory behind direct buffers. It lies outside the heap, and is freed only after a collection finds them dead.
#[derive(Clone, Copy, Debug)]
pub struct DirectMemory(Usage);

impl DirectMemory {
    pub fn new(limit: Bytes) -> Self {
        Self(Usage { used: Bytes::ZERO, capacity: limit })
    }

    pub fn reserve(&mut self, size: Bytes) -> bool {
        let fits = size <= self.0.free();
        if fits {
            self.0.used += size;
        }
        fits
    }

    pub fn release(&mut self, size: Bytes) {
        self.0.used -= size;
    }

    pub fn set_limit(&mut self, limit: Bytes) {
        self.0.capacity = limit;
    }

    pub fn usage(self) -> Usage {
        self.0
    }
}

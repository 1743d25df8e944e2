//! The system's allocator, with Linux asked for huge pages under large blocks.
//!
//! The search of a dump of several gigabytes jumps all over its arrays. With pages of 4 KB, most jumps also miss the
//! processor's cache of page addresses, and the time grows faster than the dump.

use std::alloc::{GlobalAlloc, Layout, System};

const LARGE: usize = 4 << 20;

pub struct HugePages;

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !block.is_null() {
        advise(block, size);
    }
    block
}

#[cold]
fn advise(block: *mut u8, size: usize) {
    // SAFETY: the range is the mapped pages that the block touches. The advice changes no byte and may be refused.
    unsafe {
        let before = block.addr() % libc::sysconf(libc::_SC_PAGESIZE).max(1) as usize;
        libc::madvise(block.wrapping_sub(before).cast(), before + size, libc::MADV_HUGEPAGE);
    }
}

// SAFETY: each call goes to `System` unchanged.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

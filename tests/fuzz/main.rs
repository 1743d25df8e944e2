//! The targets, for libFuzzer. `tests/fuzz/run` builds and starts it.

#![no_main]
#![allow(dead_code, reason = "the suite uses the rest of these modules")]

mod inputs;
mod targets;
#[path = "../suite/dumps/writer.rs"]
mod writer;

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, slice};
use targets::Target;

static TARGET: LazyLock<Target> = LazyLock::new(|| env::var("FUZZ_TARGET").unwrap().parse().expect("a target's name"));
static SEEDS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| inputs::seeds(*TARGET));

unsafe extern "C" {
    fn LLVMFuzzerMutate(data: *mut u8, size: usize, room: usize) -> usize;
}

#[unsafe(no_mangle)]
extern "C" fn LLVMFuzzerInitialize() -> i32 {
    for (index, seed) in SEEDS.iter().enumerate() {
        fs::write(Path::new("corpus").join(format!("seed-{index}")), seed).unwrap();
    }
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn LLVMFuzzerTestOneInput(data: *const u8, size: usize) -> i32 {
    // SAFETY: libFuzzer lends that many bytes.
    TARGET.accepts(unsafe { slice::from_raw_parts(data, size) });
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn LLVMFuzzerCustomMutator(data: *mut u8, size: usize, room: usize, seed: u32) -> usize {
    let mut random = fastrand::Rng::with_seed(seed.into());
    if random.u8(..3) == 0 {
        // SAFETY: the arguments are libFuzzer's own.
        return unsafe { LLVMFuzzerMutate(data, size, room) };
    }
    // SAFETY: the buffer has `room` bytes, of which `size` are the input.
    let buffer = unsafe { slice::from_raw_parts_mut(data, room.max(size)) };
    let mut damaged = inputs::damage(*TARGET, &buffer[..size], &SEEDS[random.usize(..SEEDS.len())], &mut random);
    damaged.truncate(room);
    buffer[..damaged.len()].copy_from_slice(&damaged);
    damaged.len()
}

//! The signals that would otherwise end the process in the middle of a job.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use signal_hook::consts::{SIGINT, SIGTERM};

/// From now on, each of `signals` only sets the flag.
pub fn catch(signals: &[c_int]) -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    signals.iter().try_for_each(|&signal| signal_hook::flag::register(signal, flag.clone()).map(drop))?;
    Ok(flag)
}

/// A write beyond `ulimit -f` then fails as on a full disk, and can be explained.
pub fn outlast_file_size_limit() {
    #[cfg(unix)]
    drop(catch(&[signal_hook::consts::SIGXFSZ]));
}

//! Tells a log that Tenure wrote, which can be made again, from a real one, which cannot.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// By how it begins. An empty file counts.
pub fn is_own(path: &Path) -> bool {
    let mut head = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut head)).is_ok();
    let head = String::from_utf8_lossy(&head);
    is_read
        && (head.is_empty()
            || ["(Tenure model)", "-Tenure-model "].iter().any(|mark| head.contains(mark))
            // The formats without a version. A JVM takes time to start, and spells its flags in full.
            || head.starts_with("[0.000s][info][gc] Using ")
            || head.starts_with("CommandLine flags: ") && head.contains(" -Xmx"))
}

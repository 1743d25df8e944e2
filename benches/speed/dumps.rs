//! A large heap dump, against hprof-slurp and hprof-analyzer.

use crate::inputs::{dump, dump_of};
use crate::measure::{installed, process, ratio, tenure};
use crate::scale::Scale;
use std::path::Path;

pub fn read() {
    let (large, larger) = (dump(Scale::Large), dump_of(3000));
    let megabytes = |dump: &Path| dump.metadata().unwrap().len() >> 20;
    println!("  {} MB", megabytes(&large));
    let counted = process("tenure dump --histogram", 7, tenure().args(["dump", "--histogram"]).arg(&large));
    if let Some(mut slurp) = installed("hprof-slurp") {
        ratio(process("hprof-slurp", 7, slurp.arg(&large)).time, counted.time);
    }
    let whole = process("tenure dump", 3, tenure().arg("dump").arg(&large));
    if let Some(mut analyzer) = installed("hprof-analyzer") {
        ratio(process("hprof-analyzer", 1, analyzer.arg(&large)).time, whole.time);
    }
    let cost = process(&format!("tenure dump, {} MB", megabytes(&larger)), 1, tenure().arg("dump").arg(&larger));
    println!("  {:<40} {:>9.2}×", "which costs", cost.time.div_duration_f64(whole.time));
}

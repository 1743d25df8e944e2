//! Fitting a workload to the large logs of `logs.rs`.

use crate::measure::{process, show, tenure, timed};
use std::ops::ControlFlow;
use tenure::hotspot::log;
use tenure::tuning;

pub fn big_logs() {
    let logs = crate::logs::big();
    for path in &logs {
        println!("  {}, {} MB", path.display(), path.metadata().unwrap().len() / 1_000_000);
        process("tenure run: read, fit and run", 3, tenure().arg("run").arg(path));
    }
    // Last, since a child's peak memory starts from this process's.
    for path in &logs {
        let real = log::read(&[path], &mut |_| ControlFlow::Continue(())).unwrap().remove(0);
        let (time, _) = timed(|| tuning::fit(&real, || false).unwrap());
        show(&format!("{}, the fit and its replay", path.file_name().unwrap().display()), time);
    }
}

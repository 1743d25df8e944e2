//! A day of a busy service on G1. The target is 1 s in a 4 GB heap, and no more for each collection in a larger one.

use crate::measure::{project, record, show, timed};
use tenure::simulation::Inputs;

pub fn service_day() {
    let day = tenure::session::open(&project("benches/service-day.ron"), None).expect("it opens").session.inputs;
    for heap in ["-Xms4g -Xmx4g", "-Xms4g -Xmx4g -Xmn1g", "-Xms64g -Xmx64g", "-Xms64g -Xmx64g -XX:G1HeapRegionSize=2m"]
    {
        let (time, run) = timed(|| record(&Inputs { flags: format!("-XX:+UseG1GC {heap}"), ..day.clone() }));
        let pauses = run.timeline.pauses.len();
        show(heap, time);
        show(&format!("  each of {pauses} pauses"), time / pauses as u32);
    }
}

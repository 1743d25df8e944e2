//! A day of a busy service under ZGC and Shenandoah.

use crate::measure::{project, record, show, timed};
use tenure::simulation::Inputs;

pub fn service_day() {
    let opened = tenure::session::open(&project("benches/service-day.ron"), None).expect("the workload is sound");
    for collector in ["-XX:+UseZGC", "-XX:+UseZGC -XX:+ZGenerational", "-XX:+UseShenandoahGC"] {
        for heap in ["4g", "64g"] {
            let flags = format!("{collector} -Xms{heap} -Xmx{heap}");
            let inputs = Inputs { flags, ..opened.session.inputs.clone() };
            let runs = (0..3).map(|_| timed(|| record(&inputs).timeline.cycles()));
            let (time, cycles) = runs.min().expect("there are runs");
            show(&format!("{collector} {heap}"), time);
            show(&format!("  each of {cycles} cycles"), time / cycles as u32);
        }
    }
}

//! Times Tenure beside its peers, in one run. `cargo bench` runs all, and `cargo bench -- NAME` those whose name has it.

mod dumps;
mod fit;
mod g1;
mod logs;
mod low_pause;
mod measure;
mod programs;
mod tune;
mod workloads;

const BENCHMARKS: &[(&str, fn())] = &[
    ("logs", logs::load),
    ("fit", fit::big_logs),
    ("dump", dumps::read),
    ("demo", programs::short_demo),
    ("trees", programs::trees),
    ("day", workloads::service_day),
    ("low-pause", low_pause::service_day),
    ("seek", programs::seek),
    ("g1", g1::service_day),
    ("pan", logs::pan),
    ("samples", programs::samples),
    ("tune", tune::an_hour),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, benchmark) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|part| name.contains(part.as_str())) {
            println!("{name}");
            benchmark();
        }
    }
}

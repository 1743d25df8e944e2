//! The product, tested from outside.

mod cli;
mod cms;
mod digest;
mod disk;
mod dominators;
mod drills;
mod dumps;
mod figures;
mod findings;
mod fit;
mod flags;
mod g1;
mod graphs;
mod heap;
mod inside;
mod java;
mod layers;
mod lessons;
mod live;
mod log_mishaps;
mod log_spaces;
mod logs;
mod low_pause;
mod search;
mod sessions;
mod simulation;
mod textbook;
mod timelines;
mod tuning;
#[cfg(target_os = "linux")]
mod verify;
mod version_1;
mod views;
mod window;
mod workloads;
mod written_logs;

//! Tenure shows what the JVM's garbage collector does to a heap, and why.
//!
//! A module uses only those declared above it; `docs/architecture.md` says what each is for.

pub mod units;

pub mod jvm;

pub mod timeline;

pub mod graph;

pub mod heap;

pub mod collectors;

pub mod java;

pub mod workload;

pub mod simulation;

pub mod hotspot;

pub mod tuning;

pub mod learn;

pub mod session;

pub mod text;

pub mod report;

pub mod cli;

pub mod ui;

//! The product, tested from outside.

mod graphs;
mod timelines;
mod views;

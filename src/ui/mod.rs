//! The window. Views read data and return [`action::Action`]s, which [`App`] applies; slow work is left to workers.

pub mod graph;
pub mod palette;
pub mod plots;

mod action;
mod app;
mod compare;
mod divider;
mod dump;
mod explore;
mod files;
mod findings;
mod focus;
mod help;
mod inside;
mod launch;
mod learn;
mod legend;
mod libraries;
mod live;
mod log;
mod menu;
mod mode;
mod monitor;
mod notes;
mod panes;
mod real;
mod regions;
mod shortcuts;
mod theme;
mod what_if;
mod widgets;
mod worker;

pub use app::{App, Startup};
pub use launch::launch;
pub use worker::{Task, before_each_job};

//! The window. Views read data and return [`action::Action`]s, which [`App`] applies; slow work is left to workers.

pub mod graph;
pub mod palette;
pub mod plots;

mod action;
mod app;
mod compare;
mod dump;
mod explore;
mod files;
mod findings;
mod help;
mod inside;
mod learn;
mod legend;
mod live;
mod log;
mod menu;
mod mode;
mod monitor;
mod panes;
mod regions;
mod shortcuts;
mod theme;
mod what_if;
mod widgets;
mod worker;

pub use app::{App, Startup};

use crate::session::Recovery;
use crate::text::{Language, Text};
use crate::tr;
use encoding_rs::Encoding;
use std::path::PathBuf;

/// Opens the window and returns when it closes. The error is a sentence for the terminal.
pub fn launch(
    file: Option<PathBuf>,
    encoding: Option<&'static Encoding>,
    language: Option<Language>,
) -> Result<(), String> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("tenure")
        .with_title("Tenure")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([800.0, 480.0]);
    let options = eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    let startup = Startup { file, encoding, language, recovery: Recovery::for_user(), processes: None };
    eframe::run_native("tenure", options, Box::new(|creation| Ok(Box::new(App::new(creation, startup))))).map_err(
        |error| {
            let text = Text::new(language.unwrap_or_else(Language::of_system));
            match error {
                eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => tr!(text, "window-no-display"),
                _ => tr!(text, "window-no-graphics", cause = error.to_string()),
            }
        },
    )
}

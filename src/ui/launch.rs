//! Opens the real window, or says what keeps it from opening.

use super::worker::Crash;
use super::{App, Startup, libraries};
use crate::session::Recovery;
use crate::text::{Language, Text};
use crate::tr;
use encoding_rs::Encoding;
use std::path::PathBuf;

/// Returns when the window closes. The error is a sentence for the terminal.
pub fn launch(
    file: Option<PathBuf>,
    encoding: Option<&'static Encoding>,
    language: Option<Language>,
) -> Result<(), String> {
    let text = Text::new(language.unwrap_or_else(Language::of_system));
    if let Some(lack) = libraries::lacks_keyboard().then(|| libraries::missing(text)).flatten() {
        return Err(lack);
    }
    let startup = Startup { file, encoding, language, recovery: Recovery::for_user(), processes: None };
    match Crash::catch(|| run(startup)) {
        Ok(opened) => opened.map_err(|error| libraries::missing(text).unwrap_or_else(|| refusal(&error, text))),
        Err(crash) => Err(tr!(text, "launch-crashed", cause = crash.0)),
    }
}

fn run(startup: Startup) -> eframe::Result {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("tenure")
        .with_title("Tenure")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/tenure.png")).unwrap_or_default())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([800.0, 480.0]);
    let options = eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    eframe::run_native("tenure", options, Box::new(|creation| Ok(Box::new(App::new(creation, startup)))))
}

fn refusal(error: &eframe::Error, text: Text) -> String {
    match (error, libraries::display()) {
        (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_), None) => tr!(text, "window-no-display"),
        (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_), Some((variable, value))) => {
            tr!(text, "launch-display-refused", variable = variable, value = value)
        }
        _ => tr!(text, "window-no-graphics", cause = error.to_string()),
    }
}

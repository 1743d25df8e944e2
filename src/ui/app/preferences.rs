//! What is remembered from one start to the next.

use crate::text::Language;
use crate::ui::learn::Achieved;
use crate::ui::panes::Panes;
use eframe::Storage;
use egui::{Context, ThemePreference, Vec2, ViewportCommand};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

/// Dragging the window's edge changes it in every frame, which is too often for a disk.
const AFTER_CHANGE: Duration = Duration::from_millis(500);
const OTHERWISE: Duration = Duration::from_secs(30);

/// eframe stores the theme, the scale and the window's size beside these.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub language: Option<Language>,
    pub recent: Vec<PathBuf>,
    pub panes: Panes,
    pub achieved: Achieved,
    /// From then on the window's size is the person's choice.
    has_met_screen: bool,
}

impl Preferences {
    pub fn load(storage: Option<&dyn Storage>) -> Self {
        storage.and_then(|storage| eframe::get_value(storage, eframe::APP_KEY)).unwrap_or_default()
    }

    /// At the first start, maximises a window whose bottom line a title bar would push off the screen.
    pub fn meet_screen(&mut self, window: &Context) {
        const BARS: f32 = 80.0;
        if let Some(screen) = window.input(|input| input.viewport().monitor_size)
            && !std::mem::replace(&mut self.has_met_screen, true)
            && screen.y < window.content_rect().height() + BARS
        {
            window.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }
}

/// Has a change stored at once. eframe alone would wait for a clean exit, which a logout does not give.
#[derive(Default)]
pub struct Keeper {
    seen: Option<(Preferences, (ThemePreference, f32, Vec2))>,
    has_news: bool,
}

impl Keeper {
    pub fn watch(&mut self, window: &Context, preferences: &Preferences) {
        let theme = window.options(|options| options.theme_preference);
        let looks = (theme, window.zoom_factor(), window.content_rect().size());
        if self.seen.as_ref().is_none_or(|seen| seen.0 != *preferences || seen.1 != looks) {
            self.has_news |= self.seen.replace((preferences.clone(), looks)).is_some();
        }
        // eframe stores only after a frame.
        if self.has_news {
            window.request_repaint_after(AFTER_CHANGE);
        }
    }

    pub fn interval(&self) -> Duration {
        if self.has_news { AFTER_CHANGE } else { OTHERWISE }
    }

    pub fn save(&mut self, preferences: &Preferences, storage: &mut dyn Storage) {
        eframe::set_value(storage, eframe::APP_KEY, preferences);
        self.has_news = false;
    }
}

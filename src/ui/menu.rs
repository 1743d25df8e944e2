//! The menu bar.

use super::action::{Action, FileAction, Purpose};
use super::files::{ENCODINGS, Files};
use super::help::Topic;
use super::live::LiveAction;
use super::mode::{self, Mode};
use super::shortcuts::Command;
use super::theme::colors;
use crate::session;
use crate::text::{Language, Text};
use crate::tr;
use egui::{Align, Button, Label, Layout, MenuBar, RichText, ThemePreference, Ui};
use strum::VariantArray;

const SCALES: [f32; 7] = [0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0];

pub fn bar(ui: &mut Ui, files: &Files, mode: Mode, text: Text, actions: &mut Vec<Action>) {
    let mut menu = Menu { text, actions };
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.menu_button(tr!(text, "window-menu-file"), |ui| menu.file(ui, files));
        ui.menu_button(tr!(text, "window-menu-samples"), |ui| menu.samples(ui));
        ui.menu_button(tr!(text, "window-menu-view"), |ui| menu.view(ui));
        ui.menu_button(tr!(text, "window-menu-help"), |ui| menu.help(ui));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            mode::switch(ui, mode, &files.document.session, text, menu.actions);
            ui.add_space(12.0);
            if mode == Mode::Monitor {
                if ui.add(Button::new(tr!(text, "watch-menu")).fill(colors(ui).control)).clicked() {
                    menu.actions.push(Action::Live(LiveAction::OpenList));
                }
                ui.add_space(12.0);
            }
            ui.add(Label::new(RichText::new(files.document.caption(text)).weak()).selectable(false).truncate());
        });
    });
}

struct Menu<'a> {
    text: Text,
    actions: &'a mut Vec<Action>,
}

impl Menu<'_> {
    fn file(&mut self, ui: &mut Ui, files: &Files) {
        let text = self.text;
        self.command(ui, Command::New);
        self.item(ui, tr!(text, "form-new"), Action::File(FileAction::NewWorkload));
        ui.menu_button(tr!(text, "window-menu-open-sample"), |ui| self.samples(ui));
        self.command(ui, Command::Open);
        self.command(ui, Command::OpenPath);
        ui.add_enabled_ui(!files.recent.is_empty(), |ui| {
            ui.menu_button(tr!(text, "window-menu-recent"), |ui| {
                for path in &files.recent {
                    self.item(ui, path.display().to_string(), Action::File(FileAction::Open(path.clone(), None)));
                }
            });
        });
        ui.add_enabled_ui(files.document.origin.is_some(), |ui| {
            ui.menu_button(tr!(text, "window-menu-reopen"), |ui| {
                let Some(path) = &files.document.origin else { return };
                for encoding in ENCODINGS {
                    self.item(
                        ui,
                        encoding.name().to_owned(),
                        Action::File(FileAction::Open(path.clone(), Some(encoding))),
                    );
                }
            });
        });
        self.item(ui, tr!(text, "watch-menu"), Action::Live(LiveAction::OpenList));
        ui.separator();
        self.command(ui, Command::Save);
        self.command(ui, Command::SaveAs);
        self.item(ui, tr!(text, "window-menu-save-path"), Action::File(FileAction::TypePath(Purpose::Save)));
        ui.add_enabled_ui(!files.document.session.hides_fault(), |ui| {
            super::findings::share_menu(ui, text, self.actions)
        });
        ui.separator();
        self.command(ui, Command::Quit);
    }

    fn samples(&mut self, ui: &mut Ui) {
        for (index, sample) in session::samples().iter().enumerate() {
            self.item(ui, self.text.sample_title(sample.id), Action::File(FileAction::Sample(index)));
        }
    }

    fn view(&mut self, ui: &mut Ui) {
        let text = self.text;
        ui.weak(tr!(text, "window-menu-language"));
        for &language in Language::VARIANTS {
            self.choice(ui, language == text.language(), language.own_name().to_owned(), Action::SetLanguage(language));
        }
        ui.separator();
        ui.weak(tr!(text, "window-menu-theme"));
        let current = ui.options(|options| options.theme_preference);
        for (theme, id) in [
            (ThemePreference::System, "window-theme-system"),
            (ThemePreference::Light, "window-theme-light"),
            (ThemePreference::Dark, "window-theme-dark"),
        ] {
            self.choice(ui, theme == current, tr!(text, id), Action::SetTheme(theme));
        }
        ui.separator();
        ui.menu_button(tr!(text, "window-menu-scale"), |ui| {
            for scale in SCALES {
                let is_current = (ui.zoom_factor() - scale).abs() < 0.01;
                self.choice(ui, is_current, format!("{:.0}%", scale * 100.0), Action::SetScale(scale));
            }
        });
        self.item(ui, tr!(text, "window-menu-reset-layout"), Action::ResetLayout);
    }

    fn help(&mut self, ui: &mut Ui) {
        self.item(ui, Topic::Tour.title(self.text), Action::Help(Some(Topic::Tour)));
        self.command(ui, Command::Shortcuts);
        self.item(ui, Topic::About.title(self.text), Action::Help(Some(Topic::About)));
    }

    /// egui closes a menu by itself only for the pointer.
    fn choose(&mut self, ui: &Ui, action: Action) {
        self.actions.push(action);
        ui.close();
    }

    fn command(&mut self, ui: &mut Ui, command: Command) {
        if ui.add(Button::new(command.name(self.text)).shortcut_text(command.keys(ui))).clicked() {
            self.choose(ui, command.action());
        }
    }

    fn item(&mut self, ui: &mut Ui, name: String, action: Action) {
        if ui.add(Button::new(name).wrap_mode(egui::TextWrapMode::Extend)).clicked() {
            self.choose(ui, action);
        }
    }

    fn choice(&mut self, ui: &mut Ui, is_current: bool, name: String, action: Action) {
        if ui.radio(is_current, name).clicked() {
            self.choose(ui, action);
        }
    }
}

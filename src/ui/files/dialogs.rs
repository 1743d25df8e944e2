//! The questions that opening and saving may ask.

use super::{Document, ENCODINGS};
use crate::hotspot::log::Progress;
use crate::session::Session;
use crate::text::{Explanation, Text};
use crate::tr;
use crate::ui::action::{FileAction, Purpose};
use crate::ui::theme::colors;
use crate::ui::widgets::{explanation, modal};
use crate::units::Bytes;
use egui::text::{CCursor, CCursorRange};
use egui::{Align, Align2, Button, FontId, Id, Key, Label, LayerId, Layout, Order, RichText, TextEdit, Ui};
use std::path::PathBuf;

pub enum Dialog {
    Unsaved,
    Reading(String, Progress),
    Path { purpose: Purpose, typed: String, lacks_dialog: bool, is_new: bool },
    Replace(PathBuf),
    Problem { title: String, explanation: Explanation, reopen: Option<PathBuf> },
    Recover(Box<Session>),
}

/// So that typing replaces the suggested name, and keeps its folder and its extension.
fn select_name(ui: &Ui, field: Id, path: &str) {
    let name = path.rfind(std::path::is_separator).map_or(0, |separator| separator + 1);
    let end = path[name..].rfind('.').map_or(path.len(), |dot| name + dot);
    let [start, end] = [name, end].map(|byte| CCursor::new(path[..byte].chars().count()));
    let mut state = TextEdit::load_state(ui, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ui, field);
}

impl Dialog {
    pub fn show(&mut self, ui: &mut Ui, document: &Document, text: Text) -> Option<FileAction> {
        let (answer, is_dismissed) = modal(ui, "file", 460.0, |ui| self.contents(ui, document, text));
        answer.or(is_dismissed.then_some(FileAction::Cancel))
    }

    fn contents(&mut self, ui: &mut Ui, document: &Document, text: Text) -> Option<FileAction> {
        let cancel = ("window-cancel", FileAction::Cancel);
        match self {
            Self::Unsaved => {
                ui.heading(tr!(text, "window-unsaved", name = document.name(text)));
                ui.label(tr!(text, "window-unsaved-help"));
                buttons(ui, text, [("window-save", FileAction::Save), ("window-discard", FileAction::Discard), cancel])
            }
            Self::Reading(name, Progress { done, total }) => {
                ui.heading(tr!(text, "log-reading", name = &*name));
                if let Some(total) = total {
                    ui.add(egui::ProgressBar::new(*done as f32 / (*total).max(1) as f32));
                }
                ui.label(tr!(text, "log-reading-done", done = Bytes::new(*done)));
                buttons(ui, text, [cancel])
            }
            Self::Path { purpose, typed, lacks_dialog, is_new } => {
                ui.heading(title(*purpose, text));
                if *lacks_dialog {
                    ui.weak(tr!(text, "window-no-file-dialog"));
                }
                let label = ui.label(tr!(text, wording(*purpose).1));
                let field = ui.add(TextEdit::singleline(typed).desired_width(f32::INFINITY)).labelled_by(label.id);
                if std::mem::take(is_new) {
                    field.request_focus();
                    select_name(ui, field.id, typed);
                }
                let path = typed_path(typed);
                let is_given = !path.as_os_str().is_empty();
                let go = match purpose {
                    Purpose::Open => ("window-open", FileAction::Open(path, None)),
                    Purpose::PinLog => ("window-open", FileAction::PinLog(path)),
                    Purpose::Export | Purpose::Program | Purpose::Share(_) => {
                        ("window-save", FileAction::ExportTo(path))
                    }
                    Purpose::HeapDump => ("window-save", FileAction::DumpTo(path)),
                    Purpose::ReadDump(role) => ("window-open", FileAction::ReadDump(*role, path)),
                    Purpose::Save => ("window-save", FileAction::SaveAs(path)),
                };
                let entered =
                    (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))).then(|| go.1.clone());
                buttons(ui, text, [go, cancel])
                    .or(entered)
                    .filter(|answer| is_given || matches!(answer, FileAction::Cancel))
            }
            Self::Replace(path) => {
                ui.heading(tr!(text, "window-replace-question"));
                ui.label(tr!(text, "window-replace-help", path = path.display().to_string()));
                buttons(ui, text, [("window-replace", FileAction::Overwrite(path.clone())), cancel])
            }
            Self::Problem { title, explanation: problem, reopen } => {
                ui.heading(&*title);
                explanation(ui, problem);
                let reopened = reopen.as_ref().and_then(|path| {
                    ui.label(tr!(text, "window-menu-reopen"));
                    let choose = |ui: &mut Ui| {
                        ENCODINGS.into_iter().filter(|encoding| ui.button(encoding.name()).clicked()).last()
                    };
                    Some(FileAction::Open(path.clone(), Some(ui.horizontal_wrapped(choose).inner?)))
                });
                buttons(ui, text, [("window-close", FileAction::Cancel)]).or(reopened)
            }
            Self::Recover(session) => {
                ui.heading(tr!(text, "window-recover-question"));
                ui.label(tr!(text, "window-recover-help"));
                let code = session.inputs.source.code().unwrap_or_default();
                let opening = code.lines().filter(|line| !line.trim().is_empty()).take(4);
                for line in
                    [&*session.title, &session.inputs.flags].into_iter().chain(opening).filter(|line| !line.is_empty())
                {
                    ui.add(Label::new(RichText::new(line).monospace().weak()).truncate());
                }
                let later = ("window-recover-later", FileAction::Cancel);
                buttons(
                    ui,
                    text,
                    [("window-recover", FileAction::Recover), ("window-recover-discard", FileAction::Discard), later],
                )
            }
        }
    }
}

pub fn title(purpose: Purpose, text: Text) -> String {
    tr!(text, wording(purpose).0)
}

/// The ids of the title, and of the label of a typed path.
fn wording(purpose: Purpose) -> (&'static str, &'static str) {
    match purpose {
        Purpose::Open => ("window-open-title", "window-path-open"),
        Purpose::Save => ("window-save-title", "window-path-save"),
        Purpose::PinLog => ("log-pin-title", "log-pin-path"),
        Purpose::HeapDump => ("watch-dump-title", "watch-dump-path"),
        Purpose::ReadDump(_) => ("dump-view-file-title", "dump-view-file-path"),
        Purpose::Share(_) => ("share-title", "share-path"),
        Purpose::Program => ("verify-save-title", "verify-save-path"),
        Purpose::Export => ("log-save-title", "log-save-path"),
    }
}

/// From the right; the first is the one to press.
fn buttons<const N: usize>(ui: &mut Ui, text: Text, answers: [(&str, FileAction); N]) -> Option<FileAction> {
    ui.add_space(6.0);
    let mut chosen = None;
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
        for (index, (id, answer)) in answers.into_iter().enumerate() {
            let button = Button::new(tr!(text, id)).min_size(egui::vec2(0.0, 24.0));
            if ui.add(if index == 0 { button.fill(colors(ui).selection) } else { button }).clicked() {
                chosen = Some(answer);
            }
        }
    });
    chosen
}

/// As a shell or a file manager would have it: with quotes around it, or from the home folder.
pub fn typed_path(typed: &str) -> PathBuf {
    let path = typed.trim().trim_matches(['"', '\'']);
    match path.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path.into(),
    }
}

pub fn drop_target(ui: &Ui, text: Text) {
    let (painter, window) = (ui.layer_painter(LayerId::new(Order::Foreground, Id::unique("drop"))), ui.content_rect());
    painter.rect_filled(window, 0, colors(ui).desk.gamma_multiply(0.85));
    painter.text(
        window.center(),
        Align2::CENTER_CENTER,
        tr!(text, "window-drop"),
        FontId::proportional(20.0),
        colors(ui).text,
    );
}

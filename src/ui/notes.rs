//! The session's title and notes.

use super::action::Action;
use super::focus::Keyed;
use crate::session::Session;
use crate::text::Text;
use crate::tr;
use egui::{Frame, ScrollArea, TextEdit, Ui};

pub fn show(ui: &mut Ui, session: &Session, text: Text, actions: &mut Vec<Action>) {
    ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
        let (mut title, mut notes) = (session.title.clone(), session.notes.clone());
        let field = TextEdit::singleline(&mut title).font(egui::TextStyle::Heading).frame(Frame::NONE);
        let field = field.desired_width(f32::INFINITY).hint_text(tr!(text, "window-title"));
        if ui.add(field).accessible_name(tr!(text, "window-title")).changed() {
            actions.push(Action::SetTitle(title));
        }
        let field = TextEdit::multiline(&mut notes).frame(Frame::NONE).desired_width(f32::INFINITY);
        let field = field.hint_text(tr!(text, "window-notes-hint"));
        if ui.add(field).accessible_name(tr!(text, "window-notes")).changed() {
            actions.push(Action::SetNotes(notes));
        }
    });
}

//! The field in which the JVM's flags are typed or pasted.

use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, Gesture};
use crate::ui::explore::Setup;
use crate::ui::theme::colors;
use egui::text::LayoutJob;
use egui::{FontId, Id, ScrollArea, TextBuffer, TextEdit, Ui};

const FONT: FontId = FontId::monospace(11.0);
const TALLEST: f32 = 112.0;

fn id() -> Id {
    Id::unique("command line")
}

pub fn has_focus(ui: &Ui) -> bool {
    ui.memory(|memory| memory.has_focus(id()))
}

pub fn show(ui: &mut Ui, setup: &Setup, text: Text, actions: &mut Vec<Action>) {
    let label = ui.weak(tr!(text, "window-command-line"));
    let mut flags = setup.flags.clone();
    let mut layouter = |ui: &Ui, buffer: &dyn TextBuffer, width: f32| {
        let columns = (width / ui.fonts_mut(|fonts| fonts.glyph_width(&FONT, 'X'))) as usize;
        let mut job = LayoutJob::simple(wrapped(buffer.as_str(), columns), FONT, colors(ui).text, width);
        job.wrap.break_anywhere = true;
        ui.painter().layout_job(job)
    };
    let field = TextEdit::multiline(&mut flags).id(id()).font(FONT).desired_rows(3).desired_width(f32::INFINITY);
    let field = field.hint_text(tr!(text, "window-command-line-hint")).layouter(&mut layouter);
    let area = ScrollArea::vertical().id_salt(id()).max_height(TALLEST).min_scrolled_height(TALLEST);
    let response = area.show(ui, |ui| ui.add(field).labelled_by(label.id)).inner;
    if response.changed() {
        actions.push(Action::Change(Setup { flags, ..setup.clone() }, Gesture::Typing));
    }
    if response.lost_focus() {
        actions.push(Action::EndGesture(Gesture::Typing));
    }
}

/// egui would break a long option after its dash. Showing a space as a line end keeps every character at its index.
fn wrapped(line: &str, columns: usize) -> String {
    let (mut wrapped, mut column) = (String::with_capacity(line.len()), 0);
    for (index, word) in line.split(' ').enumerate() {
        if index > 0 {
            let fits = column + 1 + word.chars().take_while(|&letter| letter != '\n').count() <= columns;
            wrapped.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        wrapped.push_str(word);
        column = word.chars().fold(column, |column, letter| if letter == '\n' { 0 } else { column + 1 });
    }
    wrapped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_only_between_options() {
        assert_eq!(wrapped("-Xms1g -Xmx1g -XX:+UseSerialGC -ea", 14), "-Xms1g -Xmx1g\n-XX:+UseSerialGC\n-ea");
    }
}

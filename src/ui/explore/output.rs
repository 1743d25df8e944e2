//! What the program has printed by the cursor.

use super::scenes::Moment;
use crate::simulation::Outcome;
use crate::text::Text;
use crate::tr;
use crate::ui::focus::Keyed;
use egui::{Label, RichText, ScrollArea, TextStyle, Ui};

/// Laying out a line costs by its length, seen or not.
const LONGEST_LINE: usize = 4000;

pub fn show(ui: &mut Ui, moment: &Moment, text: Text) {
    let (console, starts) = (&moment.scene.console, &moment.console_lines);
    if console.is_empty() {
        let is_silent = moment.run.console.is_empty() && moment.run.outcome != Outcome::Running;
        ui.weak(tr!(text, if is_silent { "window-output-never" } else { "window-output-not-yet" }));
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = ui.text_style_height(&TextStyle::Monospace);
    let area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true).animated(false);
    area.keyed_rows(ui, text, height, starts.len(), |ui, rows| {
        for row in rows {
            let line = console[starts[row]..starts.get(row + 1).copied().unwrap_or(console.len())].trim_end();
            let (shown, rest) = line.split_at(line.floor_char_boundary(LONGEST_LINE));
            let line = format!("{shown}{}", if rest.is_empty() { "" } else { "…" });
            ui.add(Label::new(RichText::new(line).monospace().line_height(Some(height))).extend());
        }
    });
}

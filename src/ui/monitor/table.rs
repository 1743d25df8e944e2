//! The last lines that `jstat -gcutil -t` would have printed.

use crate::session::counters::{COLUMNS, Counters};
use crate::text::Text;
use crate::tr;
use crate::ui::focus::Keyed;
use crate::ui::theme::colors;
use crate::units::Time;
use egui::{Label, RichText, ScrollArea, TextStyle, Ui};

/// In characters, with room for a year of uptime and a million collections.
const WIDTHS: [usize; COLUMNS.len()] = [10, 7, 7, 7, 7, 7, 7, 7, 10, 7, 10, 7, 10, 10];

fn line(cells: &[impl AsRef<str>]) -> String {
    cells.iter().zip(WIDTHS).map(|(cell, width)| format!(" {:>1$}", cell.as_ref(), width - 1)).collect()
}

/// A line for each multiple of `interval`, and the last for the present.
pub fn show(ui: &mut Ui, counters: &Counters, interval: Time, text: Text) {
    let now = counters.at;
    let height = ui.text_style_height(&TextStyle::Monospace).ceil() + 1.0;
    let room = ((ui.available_height() / height) as u64).saturating_sub(2);
    let passed = now.nanos().div_ceil(interval.nanos());
    let instants = (passed.saturating_sub(room)..passed).map(|step| interval * step).chain([now]);
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::horizontal().auto_shrink(false).keyed(ui, text, |ui| {
        let colors = colors(ui);
        let mut print = |line: String, colour| {
            ui.add(Label::new(RichText::new(line).monospace().line_height(Some(height)).color(colour)).extend())
        };
        print(line(&COLUMNS), colors.weak).on_hover_text(tr!(text, "monitor-jstat-help"));
        for at in instants {
            let counters = Counters::new(counters.run, counters.outset, at);
            print(line(&counters.gcutil()), if at == now { colors.strong } else { colors.text });
        }
    });
}

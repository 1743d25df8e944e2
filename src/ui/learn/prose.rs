//! A paragraph with code between backticks, and with the glossary's terms explained on hover.

use crate::text::Text;
use crate::ui::theme::colors;
use egui::text::LayoutJob;
use egui::{FontId, Label, Stroke, TextFormat, TextStyle, Tooltip, Ui};

pub fn prose(ui: &mut Ui, words: &str, text: Text) {
    let (colors, plain) = (colors(ui), words.replace('`', ""));
    let body = TextFormat::simple(TextStyle::Body.resolve(ui.style()), colors.text);
    let code = TextFormat::simple(FontId::monospace(body.font_id.size - 1.5), colors.strong);
    let (mut job, mut explained, terms) = (LayoutJob::default(), Vec::new(), text.terms_in(&plain));
    for (index, piece) in words.split('`').enumerate() {
        let (mut start, end) = (job.text.len(), job.text.len() + piece.len());
        if index % 2 == 1 {
            job.append(piece, 0.0, code.clone());
            continue;
        }
        let whole = start;
        for (place, term) in terms.iter().filter(|(place, _)| place.start >= whole && place.end <= end) {
            job.append(&plain[start..place.start], 0.0, body.clone());
            job.append(
                &plain[place.clone()],
                0.0,
                TextFormat { underline: Stroke::new(1.0, colors.accent.gamma_multiply(0.6)), ..body.clone() },
            );
            explained.push((place.clone(), *term));
            start = place.end;
        }
        job.append(&plain[start..end], 0.0, body.clone());
    }
    job.wrap.max_width = ui.available_width();
    let galley = ui.painter().layout_job(job);
    let label = ui.add(Label::new(galley.clone()));
    let Some(pointer) = label.hover_pos() else { return };
    let letter = usize::from(galley.cursor_from_pos(pointer - label.rect.min).index);
    let at = plain.char_indices().nth(letter).map_or(plain.len(), |(at, _)| at);
    if let Some((_, term)) = explained.iter().find(|(place, _)| place.contains(&at)) {
        Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), label.id, egui::PopupAnchor::Pointer).gap(14.0).show(
            |ui| {
                ui.set_max_width(320.0);
                ui.strong(&term.spellings[0]);
                ui.label(&term.meaning);
            },
        );
    }
}

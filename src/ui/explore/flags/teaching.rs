//! The controls of Tenure's own options: the textbook collectors and the barrier switch.

use super::Form;
use crate::jvm::{BarrierSwitch, Collector, Settings, Textbook};
use crate::tr;
use egui::{ComboBox, Ui};
use strum::VariantArray;

impl Form<'_> {
    /// The end of the list of collectors.
    pub(super) fn textbook_entries(&mut self, ui: &mut Ui, current: Option<Textbook>) {
        ui.separator();
        ui.weak(tr!(self.text, "textbook-heading"));
        for &kind in Textbook::VARIANTS {
            let entry = ui.selectable_label(current == Some(kind), self.text.textbook_name(kind));
            if entry.on_hover_text(self.text.textbook_help(kind)).clicked() {
                self.edit(|line| line.choose_textbook(kind));
            }
        }
    }

    pub(super) fn barrier(&mut self, ui: &mut Ui, settings: Option<&Settings>) {
        let Some(settings) = settings.filter(|settings| settings.collector == Collector::Cms) else { return };
        let text = self.text;
        ui.horizontal(|ui| {
            ui.label(tr!(text, "barrier-label")).on_hover_text(tr!(text, "barrier-help"));
            let list = ComboBox::from_id_salt("barrier").width(ui.available_width()).truncate();
            let list = list.selected_text(text.barrier_name(settings.barrier)).show_ui(ui, |ui| {
                for barrier in [None].into_iter().chain(BarrierSwitch::VARIANTS.iter().copied().map(Some)) {
                    if ui.selectable_label(settings.barrier == barrier, text.barrier_name(barrier)).clicked() {
                        self.edit(|line| line.set_barrier(barrier));
                    }
                }
            });
            list.response.accessible_name(tr!(text, "barrier-label")).on_hover_text(tr!(text, "barrier-help"));
        });
    }
}

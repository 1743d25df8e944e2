//! The list of a run's findings, which shares a pane with the explanation of a pause, and the ways to pass a run on.

mod share;

pub use share::{Form, Parcel, Sharer, share_menu};

use super::action::Action;
use super::palette;
use super::plots::{PlotAction, Plots};
use super::theme::colors;
use super::widgets::{callout, placeholder};
use crate::text::Text;
use crate::tr;
use crate::tuning::findings::{Evidence, Finding, Kind};
use crate::ui::focus::Keyed;
use egui::{Button, Label, RichText, ScrollArea, Ui};

/// The choice is a kind, so that it outlasts a change of flags.
#[derive(Default)]
pub struct FindingList {
    pub is_open: bool,
    chosen: Option<Kind>,
    /// As last drawn.
    shown: Option<Kind>,
}

impl FindingList {
    /// The first, unless another was chosen.
    pub fn selected<'a>(&self, findings: &'a [Finding]) -> Option<&'a Finding> {
        findings.iter().find(|finding| Some(finding.kind) == self.chosen).or(findings.first()).filter(|_| self.is_open)
    }

    pub fn marks<'a>(&self, findings: &'a [Finding]) -> Option<&'a Evidence> {
        self.selected(findings).map(|finding| &finding.evidence)
    }

    /// Whoever clicks a pause wants it explained.
    pub fn give_way_to(&mut self, asked: Option<PlotAction>) {
        self.is_open &= !matches!(asked, Some(PlotAction::SelectPause(_)));
    }

    /// For the pane's header. It shows the count while the list is closed, and only the number where it `is_tight`.
    pub fn switch(&mut self, ui: &mut Ui, findings: &[Finding], plots: &mut Plots, is_tight: bool, text: Text) {
        let name = tr!(text, if self.is_open { "findings-close" } else { "findings-count" }, count = findings.len());
        let button = Button::new(if is_tight && !self.is_open { findings.len().to_string() } else { name.clone() });
        let button = match findings {
            _ if self.is_open => button,
            [] if is_tight => return,
            [] => button.frame_when_inactive(false),
            _ => button.fill(palette::mark(ui.visuals().dark_mode).gamma_multiply(0.3)),
        };
        if ui.add(button.small()).accessible_name(&name).clicked() {
            (self.is_open, self.shown) = (!self.is_open, None);
            if self.marks(findings).is_some() {
                plots.set_range(None);
            }
        }
    }

    /// `can_try` is whether [`Action::TryFlags`] means anything for this run. Gives a finding that has just been selected.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        findings: &'a [Finding],
        can_try: bool,
        text: Text,
        actions: &mut Vec<Action>,
    ) -> Option<&'a Finding> {
        let Some(selected) = self.selected(findings) else {
            placeholder(ui, tr!(text, "findings-none"));
            return None;
        };
        ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
            for finding in findings {
                let is_selected = finding.kind == selected.kind;
                let title = Button::selectable(is_selected, (text.finding_title(finding.kind), egui::Atom::grow()));
                if ui.add(title.wrap().min_size(egui::vec2(ui.available_width(), 0.0))).clicked() {
                    self.chosen = Some(finding.kind);
                }
                if is_selected {
                    callout(ui, palette::mark(ui.visuals().dark_mode), |ui| {
                        details(ui, finding, can_try, text, actions)
                    });
                }
            }
        });
        (self.shown.replace(selected.kind) != Some(selected.kind)).then_some(selected)
    }
}

fn details(ui: &mut Ui, finding: &Finding, can_try: bool, text: Text, actions: &mut Vec<Action>) {
    ui.label(text.finding_summary(finding));
    ui.label(RichText::new(text.advice(finding.remedy.advice)).color(colors(ui).strong));
    let Some(flags) = text.changed_flags(&finding.remedy) else { return };
    ui.add(Label::new(RichText::new(flags).monospace().color(colors(ui).accent)).wrap());
    if can_try
        && ui
            .add(Button::new(tr!(text, "findings-try")).fill(colors(ui).selection))
            .on_hover_text(tr!(text, "findings-try-help"))
            .clicked()
    {
        actions.push(Action::TryFlags(finding.remedy.changes.clone()));
    }
}

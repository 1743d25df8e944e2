//! The form that edits a workload, where a program has its editor.

mod curves;
mod fields;
mod load;
mod quantity;
mod site;

use super::Setup;
use crate::simulation::Inputs;
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, Gesture};
use crate::ui::focus::Keyed;
use crate::ui::theme::colors;
use crate::ui::widgets::{callout, explanation, placeholder};
use crate::units::Time;
use crate::workload::{Amount, RequestStream, Workload};
use egui::{Button, Frame, Panel, ScrollArea, Ui, UiBuilder};
use fields::{Fields, Mistake};
use strum::VariantArray;

const FIELDS_WIDTH: f32 = 268.0;
/// With less room than this beside the fields, there is no curve.
const NARROWEST_CURVE: f32 = 90.0;

#[derive(Clone, Copy, Default, PartialEq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Page {
    #[default]
    Sites,
    Load,
    Service,
}

#[derive(Default)]
pub struct Form {
    page: Page,
    site: usize,
    mistake: Option<Mistake>,
}

impl Form {
    /// Fills `ui` from right to left.
    pub fn tabs(&mut self, ui: &mut Ui, text: Text) {
        for &page in Page::VARIANTS.iter().rev() {
            let name = tr!(text, &format!("form-page-{}", <&str>::from(page)));
            if ui.add(Button::selectable(page == self.page, name).small()).clicked() {
                (self.page, self.mistake) = (page, None);
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, workload: &Workload, inputs: &Inputs, text: Text, actions: &mut Vec<Action>) {
        self.problem(ui, workload, text);
        let (mut edited, mut fields) = (workload.clone(), Fields::new(text));
        if self.page == Page::Sites {
            self.site_picker(&fields, ui, &mut edited);
        }
        let whole = ui.available_rect_before_wrap();
        let has_curve = self.page != Page::Service && whole.width() >= FIELDS_WIDTH + NARROWEST_CURVE;
        let (left, right) =
            whole.split_left_right_at_x(if has_curve { whole.left() + FIELDS_WIDTH } else { whole.right() });
        let scope = UiBuilder::new().max_rect(left).id_salt((self.page as u8, self.site));
        ui.scope_builder(scope, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).keyed(ui, text, |ui| {
                match (self.page, edited.sites.get_mut(self.site)) {
                    (Page::Sites, Some(site)) => site::show(&mut fields, ui, site),
                    (Page::Sites, None) => placeholder(ui, fields.name("no-sites")),
                    (Page::Load, _) => load::show(&mut fields, ui, &mut edited.load, workload.duration),
                    (Page::Service, _) => service(&mut fields, ui, &mut edited),
                }
            });
        });
        if has_curve && edited.check().is_ok() {
            let area = right.with_min_x(right.left() + 6.0);
            match (self.page, edited.sites.get(self.site)) {
                (Page::Sites, Some(site)) => curves::survival(ui, area, &edited, site, text),
                (Page::Load, _) => curves::load(ui, area, &edited, text),
                _ => {}
            }
        }
        if edited != *workload {
            self.mistake = None;
            actions
                .push(Action::Change(Setup { workload: Some(Box::new(edited)), ..Setup::of(inputs) }, fields.gesture));
        }
        actions.extend(fields.has_ended_typing.then_some(Action::EndGesture(Gesture::Typing)));
        self.mistake = fields.mistake.or(self.mistake.take());
    }

    fn problem(&self, ui: &mut Ui, workload: &Workload, text: Text) {
        let mistyped = self.mistake.as_ref().map(|mistake| crate::text::Explanation {
            cause: tr!(text, "form-mistake", field = &mistake.field, cause = text.unit_error(&mistake.error)),
            fix: None,
        });
        let problem = mistyped.or_else(|| workload.check().err().map(|flaw| text.workload_flaw(&flaw)));
        // Always there, so that the fields keep their identity, and a drag goes on, when a problem comes or goes.
        Panel::bottom("problem").frame(Frame::NONE).min_size(0.0).show_separator_line(false).show(ui, |ui| {
            if let Some(problem) = problem {
                callout(ui, colors(ui).error, |ui| explanation(ui, &problem));
            }
        });
    }

    fn site_picker(&mut self, fields: &Fields, ui: &mut Ui, workload: &mut Workload) {
        let sites = &mut workload.sites;
        ScrollArea::horizontal().id_salt("sites").keyed(ui, fields.text, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                let mut removed = None;
                for (index, site) in sites.iter().enumerate() {
                    let name =
                        if site.name.trim().is_empty() { fields.numbered("site", index) } else { site.name.clone() };
                    if ui.selectable_label(index == self.site, &name).clicked() {
                        self.site = index;
                    } else if index == self.site && fields.remove(ui, &name) {
                        removed = Some(index);
                    }
                }
                if let Some(index) = removed {
                    sites.remove(index);
                }
                if fields.add(ui, "add-site") {
                    self.site = sites.len();
                    sites.push(site::another(sites));
                }
            });
        });
        self.site = self.site.min(sites.len().saturating_sub(1));
    }
}

fn service(fields: &mut Fields, ui: &mut Ui, workload: &mut Workload) {
    ui.columns_const(|[left, right]| {
        left.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            fields.line_row(ui, "name", "", &mut workload.name);
            fields.value_row(ui, "duration", &mut workload.duration);
            fields.value_row(ui, "resident", &mut workload.resident);
            fields.value_row(ui, "classes", &mut workload.classes);
            if let Some(period) =
                fields.optional(ui, "system-gc", &mut workload.system_gc_every, workload.duration / 24)
            {
                fields.value_row(ui, "gc-period", period);
            }
        });
        right.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            let usual = RequestStream {
                per_second: Amount::new(1_000.0),
                service_time: Time::from_millis(20),
                workers: RequestStream::usual_workers(),
            };
            if let Some(requests) = fields.optional(ui, "requests", &mut workload.requests, usual) {
                fields.value_row(ui, "per-second", &mut requests.per_second);
                fields.value_row(ui, "service-time", &mut requests.service_time);
                fields.value_row(ui, "workers", &mut requests.workers);
            }
        });
    });
    ui.add_space(4.0);
    ui.weak(tr!(fields.text, "form-live", live = workload.live_estimate()));
}

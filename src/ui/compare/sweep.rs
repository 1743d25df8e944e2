//! Sweeps one flag, and plots a figure against it. A click on a point applies its value.

use super::chart;
use super::curve::{Curve, whole};
use super::screen::Facts;
use super::trials::Trials;
use crate::jvm::{self, CommandLine, Flag, Settings};
use crate::simulation::Inputs;
use crate::text::Text;
use crate::timeline::Figure;
use crate::tr;
use crate::tuning::{Depth, Sweep};
use crate::ui::action::{Action, Gesture};
use crate::ui::explore::Setup;
use crate::ui::theme::colors;
use crate::ui::widgets::explanation;
use egui::{Button, ComboBox, DragValue, Label, RichText, TextEdit, Ui};
use strum::VariantArray;

pub struct Sweeper {
    pub trials: Trials,
    form: Option<Form>,
    figure: Figure,
    /// The last sweep that was started, and the inputs of its first point.
    swept: Option<(Sweep, Inputs)>,
}

struct Form {
    flag: Flag,
    ends: [String; 2],
    steps: u32,
}

impl Form {
    fn around(flag: Flag, settings: &Settings) -> Self {
        let Sweep { from, to, steps, .. } = Sweep::around(flag, settings);
        Self { flag, ends: [from, to].map(|end| flag.kind().value_of(end).to_string()), steps }
    }

    /// The sweep that the fields spell, or what is wrong with them.
    fn show(&mut self, ui: &mut Ui, settings: &Settings, text: Text) -> Result<Sweep, String> {
        let list = ComboBox::from_id_salt("flag").width(110.0).height(360.0).selected_text(self.flag.label());
        let list = list.show_ui(ui, |ui| {
            for flag in Sweep::flags(settings) {
                if ui.selectable_label(flag == self.flag, flag.label()).on_hover_text(text.flag_help(flag)).clicked() {
                    *self = Self::around(flag, settings);
                }
            }
        });
        list.response.accessible_name(tr!(text, "compare-sweep-flag")).on_hover_text(text.flag_help(self.flag));
        for (end, id) in self.ends.iter_mut().zip(["compare-from", "compare-to"]) {
            let label = ui.weak(tr!(text, id));
            ui.add(TextEdit::singleline(end).desired_width(52.0)).labelled_by(label.id);
        }
        let label = ui.weak(tr!(text, "compare-steps"));
        ui.add(DragValue::new(&mut self.steps).range(2..=Sweep::MOST_STEPS)).labelled_by(label.id);
        let [from, to] = self.ends.each_ref().map(|typed| {
            Sweep::read_end(self.flag, typed, settings.jdk).ok_or_else(|| {
                let [_, example] = Self::around(self.flag, settings).ends;
                tr!(text, "compare-bad-end", found = typed, flag = self.flag.label(), example = example)
            })
        });
        Ok(Sweep { flag: self.flag, from: from?, to: to?, steps: self.steps })
    }
}

impl Sweeper {
    pub fn new(window: &egui::Context) -> Self {
        Self { trials: Trials::new(window, Depth::Figures), form: None, figure: Figure::TotalPause, swept: None }
    }

    pub fn show(&mut self, ui: &mut Ui, Facts { session, text, .. }: Facts, actions: &mut Vec<Action>) {
        let inputs = &session.inputs;
        let settings = match jvm::resolve(&CommandLine::parse(&inputs.flags), inputs.jdk, inputs.machine) {
            Ok(settings) => settings,
            Err(error) => return explanation(ui, &text.flag_error(&error)),
        };
        let mistake = ui.horizontal_wrapped(|ui| self.controls(ui, inputs, &settings, text)).inner;
        let crash = self.trials.crash.as_ref().map(|crash| crash.message(text));
        if let Some(problem) = mistake.or(crash) {
            ui.colored_label(colors(ui).error, problem);
        }
        let Some((sweep, first)) = &self.swept else {
            ui.add_space(6.0);
            return drop(ui.weak(tr!(text, "compare-sweep-help")));
        };
        let points: Vec<_> = sweep.values().into_iter().zip(self.trials.all()).collect();
        let is_stale = sweep.at(points[0].0, inputs) != *first;
        let runs = || points.iter().filter_map(|point| whole(point.1));
        let is_known = |&figure: &Figure| runs().any(|run| run.figures.get(figure).is_some());
        let offered: Vec<_> = Figure::VARIANTS.iter().copied().filter(is_known).collect();
        ui.horizontal(|ui| {
            let picked = chart::pick_figure(ui, tr!(text, "compare-sweep-figure"), self.figure, &offered, text);
            self.figure = picked.unwrap_or(self.figure);
            let done = points.iter().filter(|point| point.1.is_some()).count();
            let status = match done < points.len() {
                _ if is_stale => RichText::new(tr!(text, "compare-sweep-stale")).color(colors(ui).warning),
                true => RichText::new(tr!(text, "compare-sweep-progress", done = done, all = points.len())).weak(),
                false => RichText::new(tr!(text, "compare-sweep-click", flag = sweep.flag.label())).weak(),
            };
            ui.add(Label::new(status).truncate());
        });
        ui.multiply_opacity(if is_stale { 0.4 } else { 1.0 });
        let (now, limit) = (settings.value(sweep.flag), session.goals.limit(self.figure));
        let curve = Curve { flag: sweep.flag, figure: self.figure, points: &points, now, limit };
        if let Some(value) = curve.show(ui, text) {
            actions.push(Action::Change(Setup::of(&sweep.at(value, inputs)), Gesture::Click));
        }
    }

    /// Gives the mistake in them, if there is one.
    fn controls(&mut self, ui: &mut Ui, inputs: &Inputs, settings: &Settings, text: Text) -> Option<String> {
        self.form.take_if(|form| !Sweep::flags(settings).contains(&form.flag));
        let usual = if settings.heeds(Flag::NewSize) { Flag::NewSize } else { Flag::MaxHeapSize };
        let asked = self.form.get_or_insert_with(|| Form::around(usual, settings)).show(ui, settings, text);
        if self.trials.is_working() {
            if ui.button(tr!(text, "compare-sweep-stop")).clicked() {
                self.trials.cancel();
            }
        } else if ui.add_enabled(asked.is_ok(), Button::new(tr!(text, "compare-sweep-start"))).clicked()
            && let Ok(sweep) = asked
        {
            let all: Vec<_> = sweep.values().into_iter().map(|value| sweep.at(value, inputs)).collect();
            self.swept = all.first().map(|first| (sweep, first.clone()));
            self.trials.want_again(all);
        }
        asked.err()
    }
}

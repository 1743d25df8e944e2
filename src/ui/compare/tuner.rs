//! Searches for flags that meet the goals, and shows the advice above the trade-off.

use super::front::Front;
use super::goals;
use super::screen::Facts;
use crate::jvm::Collector;
use crate::session::Session;
use crate::simulation::{Inputs, Refusal};
use crate::text::Text;
use crate::tr;
use crate::tuning::search::{Advice, Search, Tuned, Watcher};
use crate::ui::action::{Action, Gesture};
use crate::ui::explore::Setup;
use crate::ui::focus::Keyed;
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::ui::widgets::{callout, explanation};
use crate::ui::worker::{Crash, Job, Task, Worker};
use egui::{Button, Grid, Label, RichText, ScrollArea, Ui};

type Ended = (Search, Result<Tuned, Refusal>);

enum Reply {
    Tried(usize),
    Ended(Box<Ended>),
}

impl Watcher for Job<Reply> {
    fn is_cancelled(&self) -> bool {
        self.is_superseded()
    }

    fn has_tried(&self, runs: usize) {
        self.reply(Reply::Tried(runs));
    }
}

pub struct Tuner {
    /// `None` stops a search.
    worker: Worker<Option<Search>, Reply>,
    pub is_shown: bool,
    /// As in [`Search`].
    pub keeps_heap: bool,
    left_out: Vec<Collector>,
    runs: usize,
    ended: Option<Box<Ended>>,
    crash: Option<Crash>,
    front: Front,
}

impl Tuner {
    pub fn new(window: &egui::Context) -> Self {
        let worker = Worker::spawn(window, Task::Tune, |(): &mut (), search: Option<Search>, job| {
            if let Some(search) = search
                && let Some(ended) = search.run(job).transpose()
            {
                job.reply(Reply::Ended(Box::new((search, ended))));
            }
        });
        Self {
            worker,
            is_shown: false,
            keeps_heap: false,
            left_out: Vec::new(),
            runs: 0,
            ended: None,
            crash: None,
            front: Front::default(),
        }
    }

    pub fn receive(&mut self) {
        while let Some(reply) = self.worker.receive() {
            match reply {
                Ok(Reply::Tried(runs)) => self.runs = runs,
                Ok(Reply::Ended(ended)) => self.ended = Some(ended),
                Err(crash) => self.crash = Some(crash),
            }
        }
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn start(&mut self, session: &Session) {
        (self.is_shown, self.runs, self.crash) = (true, 0, None);
        self.worker.request(Some(self.search(session)));
    }

    fn search(&self, session: &Session) -> Search {
        let mut search = Search { keeps_heap: self.keeps_heap, ..Search::new(session.inputs.clone(), session.goals) };
        if search.collectors.iter().any(|collector| !self.left_out.contains(collector)) {
            search.collectors.retain(|collector| !self.left_out.contains(collector));
        }
        search
    }

    pub fn show(&mut self, ui: &mut Ui, Facts { session, text, .. }: Facts, actions: &mut Vec<Action>) {
        let mut asked = self.search(session);
        ui.horizontal_wrapped(|ui| self.controls(ui, session, &asked.collectors, text));
        if let Some(crash) = &self.crash {
            ui.colored_label(colors(ui).error, crash.message(text));
        }
        if self.is_working() {
            return drop(ui.weak(tr!(text, "tune-progress", runs = self.runs)));
        }
        let (search, tuned) = match self.ended.as_deref() {
            Some((search, Ok(tuned))) => (search, tuned),
            Some((_, Err(refusal))) => return explanation(ui, &text.refusal(refusal)),
            None => return drop(ui.weak(tr!(text, "tune-help"))),
        };
        // Applying a point changes the flags, and must not spoil the others.
        asked.inputs.flags.clone_from(&search.inputs.flags);
        if asked == *search {
            ui.weak(tr!(text, "tune-tried", runs = tuned.runs, ceiling = tuned.ceiling));
        } else {
            ui.colored_label(colors(ui).warning, tr!(text, "tune-stale"));
            ui.multiply_opacity(0.5);
        }
        let in_force = &session.inputs.flags;
        let shown = ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
            let advised = advice(ui, tuned, search, in_force, text);
            self.front.show(ui, tuned, &search.goals, in_force, text).or(advised)
        });
        if let Some(flags) = shown {
            actions.push(Action::Change(Setup::of(&Inputs { flags, ..session.inputs.clone() }), Gesture::Click));
        }
    }

    fn controls(&mut self, ui: &mut Ui, session: &Session, searched: &[Collector], text: Text) {
        if self.is_working() {
            if ui.button(tr!(text, "compare-sweep-stop")).clicked() {
                self.worker.request(None);
            }
        } else if ui.button(tr!(text, "tune-start")).clicked() {
            self.start(session);
        }
        for collector in crate::tuning::search::collectors_of(session.inputs.jdk) {
            let mut is_in = searched.contains(&collector);
            let name = RichText::new(collector.name()).color(palette::run(collector as usize, ui.visuals().dark_mode));
            if ui.add_enabled(searched != [collector], egui::Checkbox::new(&mut is_in, name)).changed() {
                self.left_out.retain(|&other| other != collector);
                self.left_out.extend((!is_in).then_some(collector));
            }
        }
    }
}

impl Drop for Tuner {
    fn drop(&mut self) {
        self.worker.request(None);
    }
}

/// Gives the advised flags if they are to be applied.
fn advice(ui: &mut Ui, tuned: &Tuned, search: &Search, in_force: &str, text: Text) -> Option<String> {
    let colour = match tuned.advice {
        Advice::Meets(_) => colors(ui).better,
        Advice::Barely(_) => colors(ui).warning,
        Advice::Misses(_) | Advice::NothingEnds | Advice::TooShort => colors(ui).error,
        Advice::NoGoals => colors(ui).accent,
    };
    let applied = callout(ui, colour, |ui| {
        ui.label(text.advice_heading(tuned));
        let flags = &tuned.advice.candidate()?.flags;
        let buttons = ui.horizontal_wrapped(|ui| {
            for word in flags.split_whitespace() {
                ui.add(Label::new(RichText::new(word).monospace().color(colors(ui).strong)).extend());
            }
            let apply =
                Button::new(tr!(text, if flags == in_force { "compare-current" } else { "compare-apply" })).small();
            let apply = ui.add_enabled(flags != in_force, apply).accessible_name(tr!(text, "tune-apply-advice"));
            if ui.small_button(tr!(text, "tune-copy")).clicked() {
                ui.copy_text(flags.clone());
            }
            apply.clicked()
        });
        buttons.inner.then(|| flags.clone())
    });
    Grid::new("advice").striped(true).spacing([14.0, 1.0]).min_row_height(16.0).show(ui, |ui| {
        for row in text.advice_table(tuned, search).unwrap_or_default() {
            for (value, is_met) in row {
                match is_met {
                    Some(is_met) => {
                        ui.colored_label(goals::colour(ui, is_met), format!("{value} {}", goals::mark(is_met)))
                    }
                    None => ui.label(value),
                };
            }
            ui.end_row();
        }
    });
    text.advice_remarks(tuned, search).into_iter().for_each(|remark| drop(ui.weak(remark)));
    applied
}

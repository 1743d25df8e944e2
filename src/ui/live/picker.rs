//! The list of the JVMs that are running on this machine.

use super::LiveAction;
use crate::hotspot::live::{Jvm, Processes, WatchError};
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, FileAction};
use crate::ui::focus::Keyed;
use crate::ui::theme::colors;
use crate::ui::widgets::{explanation, modal};
use crate::ui::worker::{Crash, Task, Worker};
use egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui};
use std::time::{Duration, Instant};

const REFRESH_EVERY: Duration = Duration::from_secs(2);

type Listing = Result<Vec<Jvm>, WatchError>;

pub struct Picker {
    worker: Worker<(), Listing>,
    asked: Instant,
    listing: Option<Result<Listing, Crash>>,
}

impl Picker {
    pub fn new(window: &egui::Context, processes: Processes) -> Self {
        let worker = Worker::spawn(window, Task::ListJvms, move |(): &mut (), (), job| {
            job.reply(match processes.jvm(0) {
                Err(error @ WatchError::NoProcessTable) => Err(error),
                _ => Ok(processes.jvms()),
            });
        });
        worker.request(());
        Self { worker, asked: Instant::now(), listing: None }
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn show(&mut self, ui: &Ui, text: Text, actions: &mut Vec<Action>) {
        while let Some(listing) = self.worker.receive() {
            self.listing = Some(listing);
        }
        if self.asked.elapsed() >= REFRESH_EVERY && !self.worker.is_busy() {
            self.asked = Instant::now();
            self.worker.request(());
        }
        ui.request_repaint_after(REFRESH_EVERY);
        let (is_closed, is_dismissed) = modal(ui, "jvms", 600.0, |ui| {
            ui.heading(tr!(text, "watch-title"));
            ui.weak(tr!(text, "watch-help"));
            match &self.listing {
                None => drop(ui.label(tr!(text, "watch-looking"))),
                Some(Err(crash)) => drop(ui.colored_label(colors(ui).error, crash.message(text))),
                Some(Ok(Err(error))) => explanation(ui, &text.watch_error(0, *error)),
                Some(Ok(Ok(jvms))) if jvms.is_empty() => drop(ui.label(tr!(text, "watch-none"))),
                Some(Ok(Ok(jvms))) => {
                    let list = ScrollArea::vertical().max_height(ui.content_rect().height() - 220.0);
                    list.keyed(ui, text, |ui| jvms.iter().for_each(|jvm| row(ui, jvm, text, actions)));
                }
            }
            ui.separator();
            from_right(ui, |ui| ui.button(tr!(text, "window-close")).clicked())
        });
        if is_closed || is_dismissed {
            actions.push(Action::Live(LiveAction::CloseList));
        }
    }
}

fn from_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = egui::vec2(ui.available_width(), 24.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), contents).inner
}

fn row(ui: &mut Ui, jvm: &Jvm, text: Text, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.separator();
    let name = text.jvm_name(&jvm.main, jvm.pid);
    // By its process, so that a click stays with its JVM when the list changes.
    ui.push_id(jvm.pid, |ui| {
        from_right(ui, |ui| {
            let button = ui.add_enabled(jvm.facts.is_ok(), Button::new(tr!(text, "watch-go")));
            if button.accessible_name(tr!(text, "watch-this", name = &name)).clicked() {
                actions.push(Action::File(FileAction::Watch(Box::new(jvm.clone()))));
            }
            if jvm.in_container {
                ui.weak(tr!(text, "watch-in-container"));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(&name).strong()).truncate()).on_hover_text(&jvm.main);
            });
        });
    });
    match &jvm.facts {
        Ok(facts) => ui.weak(text.jvm_facts(facts)),
        Err(missing) => ui.colored_label(colors(ui).warning, super::sentence(text.missing_counters(*missing))),
    };
}

//! The Log tab of a model's run: the log that HotSpot would have written.

use super::lines::LineView;
use crate::hotspot::Lines;
use crate::hotspot::writer::{self, Format};
use crate::session::View;
use crate::simulation::Run;
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, FileAction, Purpose};
use crate::ui::explore::explained_pause;
use crate::ui::findings::Parcel;
use crate::ui::widgets::{crashed, placeholder};
use crate::ui::worker::{Crash, Task, Worker};
use egui::{Button, Ui};
use std::ops::Range;
use std::sync::{Arc, Weak};
use strum::VariantArray;

struct Page {
    lines: Arc<Lines>,
    lines_of_pause: Vec<Range<usize>>,
}

/// A log is written only while it is looked at.
#[derive(Default)]
pub struct WrittenLog {
    worker: Option<Worker<(Arc<Run>, Format), Page>>,
    requested: Option<(Weak<Run>, Format)>,
    page: Option<Result<Page, Crash>>,
    chosen: Option<Format>,
    view: LineView,
}

impl WrittenLog {
    pub fn is_working(&self) -> bool {
        self.worker.as_ref().is_some_and(Worker::is_busy)
    }

    pub fn receive(&mut self) {
        while let Some(page) = self.worker.as_mut().and_then(Worker::receive) {
            self.page = Some(page);
        }
    }

    fn request(&mut self, window: &egui::Context, run: &Arc<Run>, format: Format) {
        let wanted = Arc::downgrade(run);
        if self.requested.as_ref().is_some_and(|(known, known_format)| known.ptr_eq(&wanted) && *known_format == format)
        {
            return;
        }
        self.requested = Some((wanted, format));
        let spawn = || {
            Worker::spawn(window, Task::WriteLog, |(): &mut (), (run, format): (Arc<Run>, Format), job| {
                let written = writer::write(&run.timeline, &run.settings, format);
                let lines = Arc::new(Lines::new(written.text.into_bytes()));
                job.reply(Page { lines, lines_of_pause: written.lines_of_pause });
            })
        };
        self.worker.get_or_insert_with(spawn).request((run.clone(), format));
    }

    pub fn show(&mut self, ui: &mut Ui, run: &Arc<Run>, view: &View, text: Text, actions: &mut Vec<Action>) {
        if run.settings.textbook.is_some() {
            return placeholder(ui, tr!(text, "log-no-textbook"));
        }
        let suits = |format: &Format| format.suits(run.settings.collector);
        let format = self.chosen.filter(suits).unwrap_or(Format::usual(run.settings.jdk));
        self.request(ui, run, format);
        ui.horizontal_wrapped(|ui| {
            for offered in Format::VARIANTS.iter().copied().filter(suits) {
                let button = Button::selectable(offered == format, offered.option()).small();
                if ui.add(button).on_hover_text(text.log_format_help(offered)).clicked() {
                    self.chosen = Some(offered);
                }
            }
            let Some(Ok(page)) = &self.page else { return };
            ui.menu_button(tr!(text, "log-save"), |ui| {
                for (id, is_typed) in [("log-save-browse", false), ("window-menu-save-path", true)] {
                    if ui.add_enabled(!self.is_working(), Button::new(tr!(text, id))).clicked() {
                        let parcel = Parcel::Lines(page.lines.clone());
                        actions.push(Action::File(FileAction::Export { purpose: Purpose::Export, parcel, is_typed }));
                    }
                }
            });
        });
        match &self.page {
            Some(Ok(page)) => {
                let pause = explained_pause(view, &run.timeline.pauses);
                let clicked = self.view.show(ui, &page.lines, &page.lines_of_pause, pause, text);
                actions.extend(clicked.map(|index| Action::SelectPause(Some(index))));
            }
            Some(Err(crash)) => {
                if crashed(ui, crash, text) {
                    (self.requested, self.page) = (None, None);
                    ui.request_repaint();
                }
            }
            None => placeholder(ui, tr!(text, "log-writing")),
        }
    }
}

//! Keeps the curves of the further plot that is on show. The last ones stay until the next are ready.

use super::runs::Runs;
use super::scenes::SameRun;
use crate::text::Text;
use crate::tr;
use crate::ui::plots::{Curves, Trend, pick_trend};
use crate::ui::worker::{Crash, Task, Worker};
use crate::units::Time;
use egui::Ui;

#[derive(Clone, PartialEq)]
struct Wanted {
    trend: Trend,
    run: SameRun,
    ghost: Option<SameRun>,
    range: Option<(Time, Time)>,
}

pub struct Trends {
    worker: Worker<Wanted, Curves>,
    requested: Option<Wanted>,
    pub curves: Option<Curves>,
}

impl Trends {
    pub fn new(window: &egui::Context) -> Self {
        let worker = Worker::spawn(window, Task::Trend, |(): &mut (), Wanted { trend, run, ghost, range }, job| {
            job.reply(Curves::new(trend, &run.0.timeline, ghost.as_ref().map(|ghost| &ghost.0.timeline), range));
        });
        Self { worker, requested: None, curves: None }
    }

    pub fn request(&mut self, choice: &TrendChoice, runs: &Runs, range: Option<(Time, Time)>) {
        let wanted = runs.shown().and_then(|shown| {
            let ghost = runs.ghost().map(|ghost| SameRun(ghost.run.clone()));
            Some(Wanted { trend: choice.shown(runs)?, run: SameRun(shown.run.clone()), ghost, range })
        });
        if wanted != self.requested {
            wanted.iter().for_each(|wanted| self.worker.request(wanted.clone()));
            self.requested = wanted;
        }
    }

    pub fn receive(&mut self) -> Result<(), Crash> {
        while let Some(curves) = self.worker.receive() {
            self.curves = Some(curves?);
        }
        Ok(())
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }
}

#[derive(Default)]
pub struct TrendChoice {
    chosen: Option<Trend>,
    /// Unless a person has said, a workload has the pane and a program, which needs the room, does not.
    pub is_open: Option<bool>,
}

impl TrendChoice {
    pub fn choose(&mut self, trend: Trend) {
        (self.chosen, self.is_open) = (Some(trend), Some(true));
    }

    pub fn shown(&self, runs: &Runs) -> Option<Trend> {
        let run = &runs.shown()?.run;
        let trend =
            self.chosen.filter(|trend| trend.matters(&run.timeline)).or_else(|| Trend::offered(&run.timeline).next());
        trend.filter(|_| self.is_open.unwrap_or(run.inputs.source.workload().is_some()))
    }

    pub fn picker(&mut self, ui: &mut Ui, runs: &Runs, curves: Option<&Curves>, text: Text) {
        let Some((current, shown)) = self.shown(runs).zip(runs.shown()) else { return };
        let picked = pick_trend(ui, current, &shown.run.timeline, curves, text, |ui| {
            ui.separator();
            if ui.selectable_label(false, tr!(text, "trend-close")).clicked() {
                self.is_open = Some(false);
            }
        });
        self.chosen = picked.or(self.chosen);
    }
}

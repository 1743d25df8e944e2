//! Keeps a trial for each of a list of inputs, and runs only those that it does not have.

use crate::simulation::Inputs;
use crate::tuning::{self, Depth, Trial};
use crate::ui::worker::{Crash, Task, Worker};

pub struct Trials {
    worker: Worker<Vec<Inputs>, (Inputs, Trial)>,
    wanted: Vec<Inputs>,
    done: Vec<(Inputs, Trial)>,
    pub crash: Option<Crash>,
}

impl Trials {
    pub fn new(window: &egui::Context, depth: Depth) -> Self {
        let worker = Worker::spawn(window, Task::Trials, move |(): &mut (), all: Vec<Inputs>, job| {
            let report = |index: usize, trial| job.reply((all[index].clone(), trial));
            tuning::try_each(&all, depth, || job.is_superseded(), report);
        });
        Self { worker, wanted: Vec::new(), done: Vec::new(), crash: None }
    }

    pub fn want(&mut self, wanted: Vec<Inputs>) {
        if wanted != self.wanted {
            self.want_again(wanted);
        }
    }

    pub fn want_again(&mut self, wanted: Vec<Inputs>) {
        self.done.retain(|done| wanted.contains(&done.0));
        self.worker.request(wanted.iter().filter(|inputs| self.get(inputs).is_none()).cloned().collect());
        (self.wanted, self.crash) = (wanted, None);
    }

    pub fn recover(&mut self) {
        if self.crash.is_some() {
            self.want_again(self.wanted.clone());
        }
    }

    /// Stops the runs under way, and keeps those that have ended.
    pub fn cancel(&self) {
        self.worker.request(Vec::new());
    }

    pub fn receive(&mut self) {
        while let Some(reply) = self.worker.receive() {
            match reply {
                Ok(done) => self.done.push(done),
                Err(crash) => self.crash = Some(crash),
            }
        }
    }

    /// For each of the wanted inputs, in order.
    pub fn all(&self) -> Vec<Option<&Trial>> {
        self.wanted.iter().map(|inputs| self.get(inputs)).collect()
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }

    fn get(&self, inputs: &Inputs) -> Option<&Trial> {
        self.done.iter().find(|done| done.0 == *inputs).map(|done| &done.1)
    }
}

impl Drop for Trials {
    fn drop(&mut self) {
        self.cancel();
    }
}

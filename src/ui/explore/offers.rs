//! Keeps the flags that the program's comments suggest.

use crate::jvm::{self, Offer};
use crate::simulation::Source;
use crate::ui::worker::{Crash, Task, Worker};

pub struct Offers {
    worker: Worker<String, Vec<Offer>>,
    searched: String,
    found: Vec<Offer>,
    is_dismissed: bool,
}

impl Offers {
    pub fn new(window: &egui::Context) -> Self {
        let worker = Worker::spawn(window, Task::Offers, |(): &mut (), code: String, job| {
            job.reply(jvm::flags_in_comments(&code))
        });
        Self { worker, searched: String::new(), found: Vec::new(), is_dismissed: false }
    }

    pub fn request(&mut self, source: &Source) {
        let code = source.code().unwrap_or_default();
        if self.searched != code {
            code.clone_into(&mut self.searched);
            self.worker.request(code.to_owned());
        }
    }

    pub fn receive(&mut self) -> Result<(), Crash> {
        while let Some(found) = self.worker.receive().transpose()? {
            self.is_dismissed &= found == self.found;
            self.found = found;
        }
        Ok(())
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn shown(&self) -> &[Offer] {
        if self.is_dismissed { &[] } else { &self.found }
    }

    /// Until the comments suggest something else.
    pub fn dismiss(&mut self) {
        self.is_dismissed = true;
    }
}

//! Reads a dump or takes the model's snapshot, on a worker: first its classes, and then the rest.

use crate::graph::{Cancelled, Histogram, Progress, Snapshot, Stage};
use crate::hotspot::hprof::{Dump, DumpError, Facts, Packing, Stamp};
use crate::session::DumpSource;
use crate::simulation::{Replay, Run};
use crate::text::{Explanation, Text};
use crate::tr;
use crate::ui::worker::{Crash, Job, Task, Worker};
use crate::units::Time;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// All that decides what is loaded.
#[derive(Clone)]
pub struct Subject {
    pub source: DumpSource,
    pub packing: Option<Packing>,
    /// For the model's heap.
    pub run: Option<Arc<Run>>,
    /// Otherwise its classes are enough.
    pub is_whole: bool,
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        let inputs = [self, other].map(|subject| subject.run.as_ref().map(|run| &run.inputs));
        (&self.source, self.packing, inputs[0]) == (&other.source, other.packing, inputs[1])
    }
}

#[derive(Clone, Copy)]
pub enum Origin {
    File(Facts),
    Model { at: Time, is_out_of_memory: bool },
}

pub struct Counted {
    pub origin: Origin,
    /// A JVM collects before it dumps, so for the sake of comparing, the model's has no garbage either.
    pub histogram: Histogram,
}

pub enum Trouble {
    Moved,
    Replaced { was: Stamp, is: Stamp },
    Unread(DumpError),
    Crashed(Crash),
}

enum Order {
    Go,
    Stop,
}

enum News {
    Progress(Stage, f64),
    Counted(Box<Counted>),
    Whole(Arc<Snapshot>),
    Trouble(Trouble),
}

pub struct Loading {
    pub subject: Subject,
    pub progress: Option<(Stage, f64)>,
    pub counted: Option<Box<Counted>>,
    pub snapshot: Option<Arc<Snapshot>>,
    pub trouble: Option<Trouble>,
    pub is_cancelled: bool,
    /// Last, so that it is the one to free the snapshot.
    worker: Worker<Order, News>,
}

impl Loading {
    pub fn start(window: &egui::Context, subject: Subject) -> Self {
        let own = subject.clone();
        let worker = Worker::spawn(window, Task::ReadDump, move |kept, order, job| {
            let Order::Go = order else { return };
            match serve(kept, &own, job) {
                Ok(()) | Err(Trouble::Unread(DumpError::Cancelled)) => {}
                Err(trouble) => job.reply(News::Trouble(trouble)),
            }
        });
        worker.request(Order::Go);
        Self { subject, progress: None, counted: None, snapshot: None, trouble: None, is_cancelled: false, worker }
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }

    /// Going on does not count the classes again.
    pub fn set_cancelled(&mut self, is_cancelled: bool) {
        self.worker.request(if is_cancelled { Order::Stop } else { Order::Go });
        (self.is_cancelled, self.progress) = (is_cancelled, None);
    }

    /// Gives `source` the stamp of a file that is read for the first time.
    pub fn receive(&mut self, source: &mut DumpSource) {
        while let Some(news) = self.worker.receive() {
            match news {
                Ok(News::Progress(stage, share)) => self.progress = Some((stage, share)),
                Ok(News::Counted(counted)) => self.counted = Some(counted),
                Ok(News::Whole(snapshot)) => self.snapshot = Some(snapshot),
                Ok(News::Trouble(trouble)) => self.trouble = Some(trouble),
                Err(crash) => self.trouble = Some(Trouble::Crashed(crash)),
            }
        }
        let is_own = *source == self.subject.source;
        if let (DumpSource::File { stamp: stamp @ None, .. }, Some(facts), true) = (&mut *source, self.facts(), is_own)
        {
            *stamp = Some(facts.stamp);
            self.subject.source = source.clone();
        }
    }

    pub fn facts(&self) -> Option<Facts> {
        match self.counted.as_ref()?.origin {
            Origin::File(facts) => Some(facts),
            Origin::Model { .. } => None,
        }
    }

    /// With retained sizes once they are known.
    pub fn histogram(&self) -> Option<&Histogram> {
        let whole = self.snapshot.as_ref().map(|snapshot| &snapshot.histogram);
        whole.or(self.counted.as_ref().map(|counted| &counted.histogram))
    }

    pub fn name(&self, text: Text) -> String {
        match (self.subject.source.path(), self.counted.as_ref().map(|counted| counted.origin)) {
            (Some(path), _) => path.file_name().unwrap_or(path.as_os_str()).display().to_string(),
            (_, Some(Origin::Model { at, is_out_of_memory: true })) => tr!(text, "dump-view-out-of-memory", at = at),
            (_, Some(Origin::Model { at, .. })) => tr!(text, "dump-view-model", at = at),
            _ => tr!(text, "window-mode-dump"),
        }
    }

    pub fn explanation(&self, text: Text) -> Option<Explanation> {
        let path = self.subject.source.path().unwrap_or(Path::new(""));
        Some(match self.trouble.as_ref()? {
            Trouble::Moved => text.dump_moved(path),
            Trouble::Replaced { was, is } => text.dump_replaced(path, *was, *is),
            Trouble::Unread(error) => text.dump_error(error),
            Trouble::Crashed(crash) => Explanation { cause: crash.message(text), fix: None },
        })
    }
}

impl Drop for Loading {
    fn drop(&mut self) {
        self.worker.request(Order::Stop);
    }
}

#[derive(Default)]
struct Kept {
    dump: Option<Dump>,
    snapshot: Option<Arc<Snapshot>>,
}

fn serve(kept: &mut Kept, subject: &Subject, job: &Job<News>) -> Result<(), Trouble> {
    if kept.snapshot.is_some() {
        return Ok(());
    }
    let told = AtomicU32::new(0);
    let progress = |stage: Stage, share: f64| {
        let step = 1 + stage as u32 * 1_000 + (share.clamp(0.0, 1.0) * 100.0) as u32;
        if told.fetch_max(step, Ordering::Relaxed) < step {
            job.reply(News::Progress(stage, share));
        }
        if job.is_superseded() { Err(Cancelled) } else { Ok(()) }
    };
    let snapshot = match (&subject.source, &subject.run) {
        (DumpSource::File { path, stamp }, _) => {
            if kept.dump.is_none() {
                check(path, *stamp)?;
                let mut dump = Dump::open(path, subject.packing, &progress).map_err(Trouble::Unread)?;
                let (origin, histogram) = (Origin::File(dump.facts), std::mem::take(&mut dump.histogram));
                job.reply(News::Counted(Box::new(Counted { origin, histogram })));
                kept.dump = subject.is_whole.then_some(dump);
            }
            kept.dump.as_ref().map(|dump| dump.snapshot(&progress)).transpose().map_err(Trouble::Unread)?
        }
        (source, Some(run)) => {
            let (counted, snapshot) = take(source, run, &progress).map_err(|stop| Trouble::Unread(stop.into()))?;
            job.reply(News::Counted(Box::new(counted)));
            subject.is_whole.then_some(snapshot)
        }
        (_, None) => None,
    };
    kept.snapshot = snapshot.map(Arc::new);
    kept.snapshot.iter().for_each(|snapshot| job.reply(News::Whole(snapshot.clone())));
    Ok(())
}

/// Whether the file is the one that the session was saved with.
fn check(path: &Path, stamp: Option<Stamp>) -> Result<(), Trouble> {
    match (Stamp::read(path), stamp) {
        (Err(error), _) if error.kind() == ErrorKind::NotFound => Err(Trouble::Moved),
        (Ok(is), Some(was)) if !is.is_same_dump(was) => Err(Trouble::Replaced { was, is }),
        _ => Ok(()),
    }
}

fn take(source: &DumpSource, run: &Arc<Run>, progress: Progress) -> Result<(Counted, Snapshot), Cancelled> {
    let (mut replay, end) = (Replay::new(run.clone()), run.timeline.end);
    let origin = if let DumpSource::Model { at } = *source {
        replay.seek(at);
        Origin::Model { at: at.min(end), is_out_of_memory: false }
    } else {
        replay.seek_out_of_memory();
        Origin::Model { at: run.out_of_memory_at.unwrap_or(end), is_out_of_memory: run.out_of_memory_at.is_some() }
    };
    let snapshot = replay.snapshot(progress)?;
    let graph = snapshot.graph();
    let live = graph.ids().filter(|&id| snapshot.analysis.reach(id).is_some());
    let histogram = Histogram::of_counts(live.map(|id| (&*graph.class_of(id).name, graph.count(id), graph.size(id))));
    Ok((Counted { origin, histogram }, snapshot))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simulation::{self, Inputs, Keep, Source};
    use std::ops::ControlFlow;

    #[test]
    fn cancelling_is_no_trouble_and_going_on_gives_the_whole_snapshot() {
        let code = "int[][] rows = new int[20_000][1]; Thread.sleep(9_000); rows[0][0]++;".to_owned();
        let inputs = Inputs::new(Source::Java { code, method: None });
        let run = simulation::record(&inputs, Keep::Timeline, &mut |_| ControlFlow::Continue(())).unwrap();
        let mut source = DumpSource::Model { at: Time::from_secs(5) };
        let subject = Subject { source: source.clone(), packing: None, run: Some(Arc::new(run)), is_whole: true };
        let mut loading = Loading::start(&egui::Context::default(), subject);
        for is_cancelled in [true, false] {
            loading.set_cancelled(is_cancelled);
            while loading.is_working() {
                loading.receive(&mut source);
                std::thread::yield_now();
            }
            assert!(loading.trouble.is_none());
        }
        let classes = &loading.snapshot.as_ref().unwrap().histogram.classes;
        assert!(classes.iter().any(|class| (&*class.name, class.instances) == ("int[]", 20_000)));
    }
}

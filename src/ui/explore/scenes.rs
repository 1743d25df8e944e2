//! Keeps a picture of the heap at the cursor. The last one stays until the next is ready.

use super::heap_tabs::Tab;
use crate::graph::{Analysis, Census, Folds, Inspection, Outline, Serial};
use crate::simulation::{DataAreas, LifeEvent, Replay, Run, Scene};
use crate::timeline::RegionDetail;
use crate::ui::regions;
use crate::ui::worker::{Crash, Job, Task, Worker};
use crate::units::Time;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Objects that take longer than this to gather are skipped for a while as the cursor moves on.
const QUICK: Duration = Duration::from_millis(30);

/// Compared by identity: runs are large, and never change.
#[derive(Clone)]
pub struct SameRun(pub Arc<Run>);

impl PartialEq for SameRun {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, PartialEq)]
pub struct Wanted {
    pub run: SameRun,
    pub at: Time,
    /// Statements to step over from there, negative for back.
    pub steps: i32,
    pub folds: Folds,
    pub selected: Option<Serial>,
    pub region: Option<usize>,
    pub tab: Tab,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub from: Time,
    pub count: i32,
    pub to: Time,
}

pub struct Moment {
    pub run: Arc<Run>,
    pub scene: Scene,
    /// Where each line of the console starts, so that only those in view are laid out.
    pub console_lines: Vec<usize>,
    pub region_key: Option<regions::Key>,
}

pub enum Picture {
    Program(Outline),
    Workload(Census),
}

pub struct Objects {
    pub at: Time,
    pub analysis: Arc<Analysis>,
    pub picture: Picture,
    pub selected: Option<Serial>,
    pub inspection: Option<Inspection>,
    pub region: Option<(usize, RegionDetail)>,
    pub areas: Option<DataAreas>,
}

enum Reply {
    Stepped(Step),
    Moment(Box<Moment>),
    Objects(Box<Objects>),
}

pub struct Scenes {
    worker: Worker<Wanted, Reply>,
    requested: Option<Wanted>,
    /// Apart from the other, since following an object may replay the whole run.
    biographer: Worker<(SameRun, Serial), (Serial, Vec<LifeEvent>)>,
    followed: Option<(SameRun, Serial)>,
    life: Option<(Serial, Vec<LifeEvent>)>,
    pub moment: Option<Box<Moment>>,
    pub objects: Option<Box<Objects>>,
}

impl Scenes {
    pub fn new(window: &egui::Context) -> Self {
        let biographer = Worker::spawn(window, Task::Life, |(): &mut (), (run, serial): (SameRun, Serial), job| {
            let mut life = run.0.life(serial, Time::MAX);
            // A cohort that is moved in pieces has the same event for each.
            life.dedup();
            job.reply((serial, life));
        });
        let worker = Worker::spawn(window, Task::Scene, Stage::serve);
        Self { worker, requested: None, biographer, followed: None, life: None, moment: None, objects: None }
    }

    pub fn request(&mut self, wanted: Wanted) {
        let followed = wanted.selected.map(|serial| (wanted.run.clone(), serial));
        if self.followed != followed {
            followed.iter().for_each(|followed| self.biographer.request(followed.clone()));
            self.followed = followed;
        }
        if self.requested.as_ref() != Some(&wanted) {
            self.requested = Some(wanted.clone());
            self.worker.request(wanted);
        }
    }

    pub fn clear(&mut self) {
        (self.requested, self.followed, self.life, self.moment, self.objects) = (None, None, None, None, None);
    }

    pub fn receive(&mut self, mut stepped: impl FnMut(Step)) -> Result<(), Crash> {
        while let Some(reply) = self.worker.receive() {
            match reply? {
                Reply::Stepped(step) => stepped(step),
                Reply::Moment(moment) => self.moment = Some(moment),
                Reply::Objects(objects) => self.objects = Some(objects),
            }
        }
        while let Some(life) = self.biographer.receive() {
            self.life = Some(life?);
        }
        Ok(())
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy() || self.biographer.is_busy()
    }

    /// What has happened to an object by `until`, once that is known.
    pub fn life(&self, serial: Serial, until: Time) -> Option<&[LifeEvent]> {
        let (_, events) = self.life.as_ref().filter(|(followed, _)| *followed == serial)?;
        Some(&events[..events.partition_point(|event| event.at <= until)])
    }
}

/// The worker's side.
#[derive(Default)]
struct Stage {
    replay: Option<Replay>,
    analysis: Option<(Time, Arc<Analysis>)>,
    rest_until: Option<Instant>,
}

impl Stage {
    fn serve(&mut self, wanted: Wanted, job: &Job<Reply>) {
        let SameRun(run) = wanted.run;
        if self.replay.take_if(|replay| !Arc::ptr_eq(replay.run(), &run)).is_some() {
            self.analysis = None;
        }
        let replay = self.replay.get_or_insert_with(|| Replay::new(run.clone()));
        replay.seek(wanted.at);
        for _ in 0..wanted.steps {
            replay.next_statement();
        }
        for _ in wanted.steps..0 {
            replay.previous_statement();
        }
        let scene = replay.scene();
        let at = scene.at;
        if wanted.steps != 0 {
            job.reply(Reply::Stepped(Step { from: wanted.at, count: wanted.steps, to: at }));
        }
        let start_of = |end: &mut usize, line: &str| Some(std::mem::replace(end, *end + line.len()));
        let console_lines = scene.console.split_inclusive('\n').scan(0, start_of).collect();
        let region_key = scene.regions.as_ref().map(|map| regions::Key::of(map, run.settings.collector));
        job.reply(Reply::Moment(Box::new(Moment { run: run.clone(), scene, console_lines, region_key })));

        let started = Instant::now();
        if job.is_superseded() && self.rest_until.is_some_and(|until| started < until) {
            return;
        }
        self.analysis.take_if(|(analysed, _)| *analysed != at);
        let (_, analysis) = self.analysis.get_or_insert_with(|| (at, Arc::new(Analysis::new(replay.graph()))));
        job.reply(Reply::Objects(Box::new(Objects {
            at,
            picture: match run.inputs.source.workload() {
                Some(workload) => {
                    let mut census = Census::new(analysis);
                    // What is resident never moves, so it comes after the sites that do.
                    census.sites.sort_by_key(|shown| workload.sites.iter().all(|site| site.name != shown.name));
                    Picture::Workload(census)
                }
                None => Picture::Program(Outline::new(analysis, &wanted.folds, wanted.selected)),
            },
            analysis: analysis.clone(),
            region: wanted.region.and_then(|index| Some((index, replay.region(index)?))),
            areas: (wanted.tab == Tab::Areas).then(|| replay.data_areas(analysis)).flatten(),
            selected: wanted.selected,
            inspection: wanted.selected.and_then(|serial| replay.inspect(serial)),
        })));
        let took = started.elapsed();
        self.rest_until = (took > QUICK).then(|| Instant::now() + took * 2);
    }
}

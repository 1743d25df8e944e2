//! The heap at any instant of a recorded run.

use super::state::{Standing, State};
use super::{DataAreas, Run, dump};
use crate::graph::{Analysis, Cancelled, Inspection, ObjectGraph, Progress, Serial, Snapshot};
use crate::timeline::{Ages, Occupancy, OldMap, RegionDetail, RegionMap, Timeline};
use crate::units::{Bytes, Time};
use std::sync::Arc;

/// What the views show at the cursor, but for the objects.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub at: Time,
    pub line: Option<u32>,
    pub console: String,
    pub occupancy: Occupancy,
    pub metaspace_threshold: Bytes,
    pub ages: Option<Ages>,
    pub old_map: Option<OldMap>,
    pub regions: Option<RegionMap>,
    /// How many pauses have happened.
    pub pauses: usize,
}

pub struct Replay {
    run: Arc<Run>,
    state: State,
    cursor: Time,
    /// Holds the last pause since the state was restored.
    recent: Timeline,
}

impl Replay {
    pub fn new(run: Arc<Run>) -> Self {
        let state = run.checkpoints.latest(|_| false).restore(None);
        let mut replay = Self { run, state, cursor: Time::ZERO, recent: Timeline::default() };
        replay.seek(Time::ZERO);
        replay
    }

    pub fn run(&self) -> &Arc<Run> {
        &self.run
    }

    /// At the instant of a pause, it stops right after that pause.
    pub fn seek(&mut self, to: Time) {
        let to = to.min(self.run.timeline.end);
        let checkpoint = self.run.checkpoints.latest(|checkpoint| checkpoint.at < to);
        if to < self.cursor || checkpoint.at > self.state.now() {
            self.state = checkpoint.restore(Some(&mut self.state.heap));
            self.recent = Timeline::default();
        }
        self.cursor = to;
        while self.state.step(to, &mut self.recent) {
            if self.recent.pauses.len() > 1 {
                self.recent =
                    Timeline { pauses: self.recent.pauses.pop().into_iter().collect(), ..Timeline::default() };
            }
        }
    }

    /// Moves to the first `OutOfMemoryError`, before it has unwound any frame, or to the end if there was none.
    pub fn seek_out_of_memory(&mut self) {
        let Some(at) = self.run.out_of_memory_at else { return self.seek(Time::MAX) };
        self.seek(at - Time::TICK);
        while self.state.actors.out_of_memory_at.is_none() && self.state.step(at, &mut self.recent) {}
        self.cursor = at;
    }

    /// Moves to the start of the next statement, or to the end of the run. `None` if it is there already.
    pub fn next_statement(&mut self) -> Option<Time> {
        self.state.actors.driver.program()?;
        let (start, end) = (self.cursor, self.run.timeline.end);
        let shown = (self.state.actors.standing == Standing::AtStatement).then(|| self.state.now());
        while self.cursor < end {
            let wakes_at =
                self.state.actors.driver.wakes_at().filter(|_| self.state.actors.standing == Standing::Asleep);
            self.seek(wakes_at.unwrap_or_default().max(self.state.now()).max(self.cursor + Time::TICK));
            if self.state.actors.standing == Standing::AtStatement && shown != Some(self.state.now()) {
                self.seek(self.state.now());
                break;
            }
        }
        (self.cursor > start).then_some(self.cursor)
    }

    /// Moves to the start of the statement before.
    pub fn previous_statement(&mut self) -> Option<Time> {
        let start = self.state.actors.driver.program()?.previous_statement()?;
        self.seek(start);
        Some(start)
    }

    pub fn line(&self) -> Option<u32> {
        self.state.actors.driver.line()
    }

    pub fn scene(&self) -> Scene {
        let actors = &self.state.actors;
        Scene {
            at: self.cursor,
            line: actors.driver.line(),
            console: actors.driver.console(),
            occupancy: self.state.occupancy(),
            metaspace_threshold: self.state.heap.metaspace.threshold,
            ages: actors.collector.ages(),
            old_map: actors.collector.old_map(&self.state.heap),
            regions: actors.collector.region_table().and_then(|_| actors.collector.regions(&self.state.present_heap())),
            pauses: actors.pauses,
        }
    }

    pub fn graph(&self) -> ObjectGraph {
        self.state.present_heap().graph(self.state.actors.driver.named_roots(), self.state.now())
    }

    /// What a heap dump would hold, garbage included.
    pub fn snapshot(&self, progress: Progress) -> Result<Snapshot, Cancelled> {
        dump::snapshot(&self.state, progress)
    }

    /// What one region of the scene's map holds. For a program this goes through every reference in the heap.
    pub fn region(&self, index: usize) -> Option<RegionDetail> {
        Some(self.state.actors.collector.region_table()?.detail(&self.state.present_heap(), index))
    }

    /// `analysis` is that of [`Self::graph`]. A workload has no stacks, and gives `None`.
    pub fn data_areas(&self, analysis: &Analysis) -> Option<DataAreas> {
        Some(DataAreas::new(self.state.actors.driver.program()?, &self.state.heap, analysis))
    }

    pub fn inspect(&self, serial: Serial) -> Option<Inspection> {
        self.state.present_heap().inspect(serial)
    }
}

//! Plays a workload. It jumps from one event to the next, so its cost follows the collections and not the bytes.
//!
//! Between events nothing is written to the heap. Where a run is cut therefore changes nothing of what follows.

use super::Workload;
use super::streams::{self, Kind, Stream};
use crate::heap::{Ending, Heap, Pool, Stop};
use crate::timeline::Caller;
use crate::units::{Bytes, Time};
use std::sync::Arc;

/// The object that finds Eden full. Any service has small ones.
const SMALL_OBJECT: Bytes = Bytes::new(64);

/// What has been asked of the collector.
#[derive(Clone, Copy)]
enum Asked {
    Buffer,
    /// Room for the next object of this stream, which the last buffer had none for.
    Starved(usize),
    Single(usize),
}

#[derive(Clone)]
pub struct Player {
    workload: Arc<Workload>,
    streams: Vec<Stream>,
    now: Time,
    /// Up to here, what was allocated is in the heap.
    settled: Time,
    /// The load's factor, and when it ends.
    load: (f64, Time),
    next_gc: Time,
    asked: Option<Asked>,
    starved: Option<usize>,
    failure: Option<String>,
    events: u64,
}

impl Player {
    /// `workload` must have passed its check. Objects of `largest_bulk` or more are allocated one by one.
    pub fn start(workload: Arc<Workload>, heap: &mut Heap, largest_bulk: Bytes) -> Self {
        Self {
            streams: streams::of(&workload, heap, largest_bulk),
            now: Time::ZERO,
            settled: Time::ZERO,
            load: workload.load_at(Time::ZERO),
            next_gc: workload.system_gc_every.unwrap_or(Time::MAX),
            asked: None,
            starved: None,
            failure: None,
            events: 0,
            workload,
        }
    }

    pub fn now(&self) -> Time {
        self.now
    }

    pub fn events(&self) -> u64 {
        self.events
    }

    pub fn fail_allocation(&mut self, message: String) {
        (self.failure, self.asked) = (Some(message), None);
    }

    pub fn run(&mut self, heap: &mut Heap, until: Time) -> Stop {
        match self.asked.take() {
            Some(Asked::Buffer) => heap.buffer_from_grant(SMALL_OBJECT),
            Some(Asked::Starved(index)) => {
                let stream = &mut self.streams[index];
                heap.allocate_cohort(stream.site, self.now..self.now, stream.object);
                stream.owed -= stream.object.as_f64();
            }
            Some(Asked::Single(index)) => {
                let stream = &mut self.streams[index];
                let (size, luck) = (stream.object, stream.next_single());
                heap.allocate_single(stream.site, self.now, size, luck);
                heap.return_buffer();
            }
            None => {}
        }
        loop {
            if let Some(stop) = self.demand(heap) {
                self.events += 1;
                return stop;
            }
            let buffer_ends = self.buffer_ends(heap);
            let next = self.next_event(heap).min(buffer_ends);
            if next > until {
                self.now = until.max(self.now);
                return Stop::Asleep;
            }
            (self.now, self.events) = (next, self.events + 1);
            self.settle(heap);
            if next == buffer_ends {
                heap.close_buffer();
            }
        }
    }

    fn rate_of(&self, stream: &Stream) -> f64 {
        match (self.settled < stream.ends, stream.is_steady) {
            (false, _) => 0.0,
            (true, true) => stream.rate,
            (true, false) => stream.rate * self.load.0,
        }
    }

    fn flow(&self) -> f64 {
        self.streams.iter().filter(|stream| !stream.is_single()).map(|stream| self.rate_of(stream)).sum()
    }

    fn after(&self, bytes: f64, rate: f64) -> Time {
        if rate > 0.0 {
            self.settled + Time::from_nanos((bytes / rate).ceil() as u64).max(Time::TICK)
        } else {
            Time::MAX
        }
    }

    /// What the JVM must do before time can go on.
    fn demand(&mut self, heap: &Heap) -> Option<Stop> {
        if let Some(message) = self.failure.clone() {
            return Some(Stop::Ended(Ending::OutOfMemory { message }));
        }
        if self.now >= self.workload.duration {
            return Some(Stop::Ended(Ending::Completed));
        }
        if self.now >= self.next_gc {
            self.next_gc += self.workload.system_gc_every.unwrap_or(Time::MAX);
            return Some(Stop::Collect(Caller::Program));
        }
        for (index, stream) in self.streams.iter().enumerate().filter(|(_, stream)| stream.whole_objects() > 0) {
            match stream.kind {
                Kind::Native(pool, size) if size > heap.room_in(pool) => return Some(Stop::Reserve(pool, size)),
                Kind::Single { .. } => {
                    self.asked = Some(Asked::Single(index));
                    return Some(Stop::Allocate(stream.object));
                }
                _ => {}
            }
        }
        (heap.buffer_free().is_zero() && self.flow() > 0.0).then(|| {
            let starved = self.starved.take().filter(|&index| self.streams[index].whole_objects() > 0);
            self.asked = Some(starved.map_or(Asked::Buffer, Asked::Starved));
            Stop::Allocate(starved.map_or(SMALL_OBJECT, |index| self.streams[index].object))
        })
    }

    fn buffer_ends(&self, heap: &Heap) -> Time {
        self.after(heap.buffer_free().as_f64(), self.flow())
    }

    fn next_event(&self, heap: &Heap) -> Time {
        let sharing = |pool: Pool| {
            self.streams.iter().filter(|other| matches!(other.kind, Kind::Native(own, _) if own == pool)).count()
        };
        let of_streams = self.streams.iter().map(|stream| {
            let ends = if stream.ends > self.settled { stream.ends } else { Time::MAX };
            let objects = match stream.kind {
                Kind::Bulk => return ends,
                Kind::Single { .. } => 1,
                // The first object that may not fit.
                Kind::Native(pool, size) => {
                    (heap.room_in(pool).get() / size.get() / sharing(pool) as u64).saturating_add(1)
                }
            };
            ends.min(self.after(stream.object.as_f64() * objects as f64 - stream.owed, self.rate_of(stream)))
        });
        of_streams.chain([self.workload.duration, self.load.1, self.next_gc]).min().unwrap_or(Time::MAX)
    }

    /// Puts what has been allocated since the last event into the buffer, one cohort for each stream.
    pub fn settle(&mut self, heap: &mut Heap) {
        let born = self.settled..self.now;
        if born.is_empty() {
            return;
        }
        let mut is_stuck = false;
        for index in 0..self.streams.len() {
            let due = self.rate_of(&self.streams[index]) * (born.end - born.start).nanos() as f64;
            let stream = &mut self.streams[index];
            stream.owed += due;
            let room = match stream.kind {
                Kind::Single { .. } => continue,
                Kind::Bulk => u64::MAX,
                Kind::Native(pool, size) => heap.room_in(pool).get() / size.get(),
            };
            let size =
                stream.object * stream.whole_objects().min(room).min(heap.buffer_free().get() / stream.object.get());
            if !size.is_zero() {
                heap.allocate_cohort(stream.site, born.clone(), size);
                stream.owed -= size.as_f64();
            } else if stream.whole_objects().min(room) > 0 {
                self.starved.get_or_insert(index);
                is_stuck |= stream.kind != Kind::Bulk;
            }
        }
        // An object that holds native memory is an event. It would recur at every tick while it does not fit.
        if is_stuck {
            heap.close_buffer();
        }
        self.settled = self.now;
        if self.now >= self.load.1 {
            self.load = self.workload.load_at(self.now);
        }
    }
}

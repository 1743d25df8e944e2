//! One reading of a JVM's counters, each taken for what it means under that collector.

use super::facts::unpadded;
use super::{Counters, Scheme};
use crate::timeline::{Ages, Cause, Occupancy, Population, Space, Usage};
use crate::units::{Bytes, Time};
use strum::VariantArray;

/// The pauses of one kind that have ended since the JVM started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub count: u64,
    pub time: Time,
    /// The uptimes at which the latest one began and ended.
    pub last: Option<(Time, Time)>,
}

/// What the collector does not count is `None`.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub uptime: Time,
    pub occupancy: Occupancy,
    pub young: Option<Work>,
    pub full: Option<Work>,
    /// The pauses of concurrent cycles. For Shenandoah, all safepoints.
    pub other: Option<Work>,
    /// How many phases Shenandoah has begun, whether they stop the program or not.
    pub phases: Option<u64>,
    /// Of the latest collection.
    pub cause: Cause,
    pub ages: Option<Ages>,
    pub population: Option<Population>,
}

impl Snapshot {
    /// `by_the_clock` is the uptime to assume where the JVM publishes none, as from JDK 25.
    pub fn read(counters: &Counters, scheme: Scheme, by_the_clock: Time) -> Self {
        let source = Source { counters, scheme };
        let [first, second, third] = [0, 1, 2].map(|index| source.work(index));
        let (young, full, other) = match scheme {
            // ZGC has no full pause. It files a pause under "minor" whenever a minor cycle is under way, even if the
            // pause belongs to a major one, so only the sum is sound.
            Scheme::Zgc | Scheme::GenerationalZgc => {
                (None, Some(Work::default()), first.into_iter().chain(third).reduce(Work::and))
            }
            // Its "full" counter times every phase, the concurrent ones too.
            Scheme::Shenandoah => (None, None, source.safepoints()),
            _ => (first, second, third),
        };
        let ended = [young, full, other].into_iter().filter_map(|work| Some(work?.last?.1)).max();
        // The published uptime is up to 50 ms old. A pause under way is left whole for a later snapshot.
        let now = source.time("sun.os.hrt.ticks").unwrap_or(by_the_clock);
        let stopped = (0..3).filter_map(|index| source.under_way(index)).min().filter(|_| scheme != Scheme::Shenandoah);
        let cause = counters.text("sun.gc.lastCause").filter(|cause| cause != "No GC");
        Self {
            uptime: stopped.unwrap_or(now).max(ended.unwrap_or_default()),
            occupancy: source.occupancy().unwrap_or_default(),
            young,
            full,
            other,
            phases: counters.number("sun.gc.collector.1.invocations").filter(|_| scheme == Scheme::Shenandoah),
            cause: cause.map_or(Cause::Unrecorded, |cause| Cause::named(&cause)),
            ages: source.ages(),
            population: source.population(),
        }
    }

    pub(super) fn works(&self) -> [Option<Work>; 3] {
        [self.young, self.full, self.other]
    }
}

impl Work {
    fn and(self, other: Self) -> Self {
        let count = self.count.saturating_add(other.count);
        Self { count, time: self.time + other.time, last: self.last.max(other.last) }
    }
}

struct Source<'a> {
    counters: &'a Counters<'a>,
    scheme: Scheme,
}

impl Source<'_> {
    fn time(&self, name: &str) -> Option<Time> {
        let nanos = u128::from(self.counters.number(name)?) * 1_000_000_000;
        let nanos = nanos.checked_div(self.counters.number("sun.os.hrt.frequency")?.into())?;
        Some(Time::from_nanos(nanos.try_into().ok()?))
    }

    fn entry_and_exit(&self, collector: u8) -> Option<(Time, Time)> {
        let time = |name| self.time(&format!("sun.gc.collector.{collector}.{name}"));
        time("lastEntryTime").zip(time("lastExitTime"))
    }

    fn under_way(&self, collector: u8) -> Option<Time> {
        self.entry_and_exit(collector).filter(|(entry, exit)| entry > exit).map(|(entry, _)| entry)
    }

    /// HotSpot counts a collection when it begins, and adds its time when it ends.
    fn work(&self, collector: u8) -> Option<Work> {
        let begun = self.counters.number(&format!("sun.gc.collector.{collector}.invocations"))?;
        Some(Work {
            count: begun.saturating_sub(self.under_way(collector).is_some().into()),
            time: self.time(&format!("sun.gc.collector.{collector}.time"))?,
            last: self.entry_and_exit(collector).filter(|(entry, exit)| entry <= exit && begun > 0),
        })
    }

    fn safepoints(&self) -> Option<Work> {
        Some(Work {
            count: self.counters.number("sun.rt.safepoints")?,
            time: self.time("sun.rt.safepointTime")?,
            last: None,
        })
    }

    fn usage(&self, name: &str) -> Option<Usage> {
        let number = |field| self.counters.number(&format!("sun.gc.{name}.{field}"));
        let used = Bytes::new(number("used")?);
        // The two are not written at the same instant.
        Some(Usage { used, capacity: unpadded(number("capacity")?).max(used) })
    }

    fn occupancy(&self) -> Option<Occupancy> {
        let space = |generation: u8, space: u8| self.usage(&format!("generation.{generation}.space.{space}"));
        let old = space(1, 0)?;
        // These counters stay at zero until the first collection.
        let metaspace = self.usage("metaspace").filter(|usage| !usage.used.is_zero());
        let whole = Occupancy { heap: old, metaspace, ..Occupancy::default() };
        if self.scheme.has_survivors() {
            let survivors = Some([space(0, 1)?, space(0, 2)?]);
            return Some(summed(Occupancy { eden: Some(space(0, 0)?), survivors, old: Some(old), ..whole }));
        }
        if self.scheme != Scheme::GenerationalZgc {
            return Some(whole);
        }
        // Old's "capacity" is just its use, and young's is all the rest. Either may take what is free.
        let young = space(0, 0)?;
        let heap = young + old;
        Some(Occupancy {
            heap,
            eden: Some(young),
            old: Some(Usage { capacity: heap.capacity - young.used, ..old }),
            ..whole
        })
    }

    fn ages(&self) -> Option<Ages> {
        let policy = |name| self.counters.number(&format!("sun.gc.policy.{name}"));
        let mut ages = Ages {
            threshold: policy("tenuringThreshold")?.try_into().ok()?,
            max_threshold: policy("maxTenuringThreshold")?.try_into().ok()?,
            desired: policy("desiredSurvivorSize").map(Bytes::new),
            ..Ages::default()
        };
        for (age, bytes) in ages.bytes.iter_mut().enumerate() {
            *bytes = Bytes::new(self.counters.number(&format!("sun.gc.generation.0.agetable.bytes.{age:02}"))?);
        }
        Some(ages)
    }

    fn population(&self) -> Option<Population> {
        let number = |name| self.counters.number(name);
        // Classes from the shared archive are counted apart.
        let classes = |own, shared| Some(number(own)? + number(shared).unwrap_or(0));
        let unloaded = classes("java.cls.unloadedClasses", "java.cls.sharedUnloadedClasses")?;
        Some(Population {
            classes: classes("java.cls.loadedClasses", "java.cls.sharedLoadedClasses")?.saturating_sub(unloaded),
            unloaded,
            threads: number("java.threads.live")?,
            daemons: number("java.threads.daemon")?,
        })
    }
}

/// With the heap as the sum of its spaces.
pub(super) fn summed(occupancy: Occupancy) -> Occupancy {
    let spaces = Space::VARIANTS.iter().filter_map(|&space| occupancy.of(space));
    Occupancy { heap: spaces.fold(Usage::default(), |sum, space| sum + space), ..occupancy }
}

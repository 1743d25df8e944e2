//! What a control for a flag needs to know: which flags get one, and how a change edits the command line.

use super::{Collector, CommandLine, Flag, FlagError, Jdk, Machine, Offer, Origin, Settings, Value, resolve};

impl Settings {
    /// Whether changing it could change this JVM's run.
    pub fn has_control(&self, flag: Flag) -> bool {
        flag.is_tunable() && flag.exists_in(self.jdk) && self.heeds(flag)
    }

    /// Whether tuning this collector starts with it.
    pub fn tunes_first(&self, flag: Flag) -> bool {
        use Flag::*;
        let own: &[Flag] = match self.collector {
            Collector::Serial | Collector::Parallel | Collector::Cms => &[NewSize, SurvivorRatio, MaxTenuringThreshold],
            Collector::G1 => &[NewSize, MaxGCPauseMillis, InitiatingHeapOccupancyPercent, G1HeapRegionSize],
            Collector::Zgc => &[SoftMaxHeapSize, ConcGCThreads, ZAllocationSpikeTolerance],
            Collector::Shenandoah => &[SoftMaxHeapSize, ConcGCThreads, ShenandoahGarbageThreshold],
        };
        matches!(flag, InitialHeapSize | MaxHeapSize) || own.contains(&flag)
    }

    /// G1 sizes its young generation anew in each pause, and pays these two no heed unless they are given.
    pub fn adapts(&self, flag: Flag) -> bool {
        self.collector == Collector::G1
            && matches!(flag, Flag::NewSize | Flag::MaxNewSize)
            && self.origin(flag) != Origin::User
    }
}

impl CommandLine {
    /// A flag that would now be in conflict, as `-Xmx` below `-Xms` is, is carried along.
    pub fn set_and_carry(&mut self, flag: Flag, value: Value, jdk: Jdk, machine: Machine) {
        self.set(flag, value, jdk);
        match resolve(self, jdk, machine) {
            Err(FlagError::Exceeds { flag: lower, limit, .. }) if lower == flag => self.set(limit, value, jdk),
            Err(FlagError::Exceeds { flag: lower, limit, .. }) if limit == flag => self.set(lower, value, jdk),
            _ => {}
        }
    }
}

impl Offer {
    /// Few comments name a collector, and then the one `in_use` stays.
    pub fn flags_keeping(&self, in_use: Option<Collector>, machine: Machine) -> String {
        let resolve = |flags: &str| resolve(&CommandLine::parse(flags), self.jdk, machine).ok();
        let names_one = resolve(&self.flags).is_some_and(|own| own.origin(own.collector.flag()) == Origin::User);
        let kept = in_use.map(|collector| format!("{} {}", collector.flag().spelled(Value::Switch(true)), self.flags));
        kept.filter(|flags| !names_one && resolve(flags).is_some()).unwrap_or_else(|| self.flags.clone())
    }
}

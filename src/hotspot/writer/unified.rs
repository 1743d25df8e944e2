//! The lines of `-Xlog:gc` and `-Xlog:gc*`, with the default decorators.

use super::records::{Collection, Event, Label, Record, Scope};
use super::{
    Change, Format, Log, cpu_seconds, desired_survivors, has_evacuation_failed, has_promotion_failed, level, mib,
};
use crate::jvm::Collector;
use crate::timeline::{CycleStep, Pause, PauseKind, PhaseKind, Space, StallKind};
use crate::units::{Bytes, Time};
use std::fmt;

impl Log<'_> {
    /// `-Xlog:gc` lets through only what has the one tag `gc`.
    fn tagged(&mut self, uptime: Time, tags: &str, message: fmt::Arguments) {
        self.at_level(uptime, "info", tags, message);
    }

    fn at_level(&mut self, uptime: Time, level: &str, tags: &str, message: fmt::Arguments) {
        let width = if self.format == Format::Brief { 2 } else { "gc,metaspace".len() };
        let widest = if self.format.has_ages() { "trace" } else { "info" }.len();
        if tags.len() <= width {
            self.line(format_args!("[{:.3}s][{level:widest$}][{tags:width$}] {message}", uptime.secs()));
        }
    }

    fn age_table(&mut self, pause: &Pause, id: usize) {
        let Some(ages) = self.ages(pause) else { return };
        let (end, mut rows) = (pause.uptime + pause.length, self.age_rows(ages));
        let desired = desired_survivors(ages, pause, "max threshold");
        self.at_level(end, "debug", "gc,age", format_args!("GC({id}) {desired}"));
        if self.settings.collector != Collector::Parallel {
            let rule = format!(" with threshold {} (max threshold {})", ages.threshold, ages.max_threshold);
            let has_rule = self.settings.jdk.release().titles_ages_with_threshold;
            rows.insert(0, format!("Age table{}", if has_rule { &rule } else { ":" }));
        }
        for row in rows {
            self.at_level(end, "trace", "gc,age", format_args!("GC({id}) {row}"));
        }
    }

    fn numbered(&mut self, uptime: Time, tags: &str, Label { id, generation }: Label, message: fmt::Arguments) {
        self.tagged(uptime, tags, format_args!("GC({id}) {generation}{message}"));
    }

    pub(super) fn unified_header(&mut self) {
        let settings = self.settings;
        let name = match settings.collector {
            Collector::Cms => "Concurrent Mark Sweep",
            Collector::Zgc => "The Z Garbage Collector",
            other => other.name(),
        };
        self.tagged(Time::ZERO, "gc", format_args!("Using {name}"));
        let mut fact = |message: fmt::Arguments| self.tagged(Time::ZERO, "gc,init", message);
        fact(format_args!("Version: {}+0-Tenure-model (release)", settings.jdk));
        fact(format_args!("CPUs: {0} total, {0} available", settings.machine.cpus));
        fact(format_args!("Memory: {}M", mib(settings.machine.ram)));
        if let Some(region) = settings.region {
            fact(format_args!("Heap Region Size: {}", region.exact().trim_end_matches('B')));
        }
        let heap = settings.heap;
        for (name, size) in [("Min", heap.min), ("Initial", heap.initial), ("Max", heap.max)] {
            fact(format_args!("Heap {name} Capacity: {}M", mib(size)));
        }
    }

    pub(super) fn unified(&mut self, Record { event, uptime, label }: Record) {
        let collector = self.settings.collector;
        let phase_tags = match collector {
            Collector::Zgc => "gc,phases",
            Collector::G1 => "gc,marking",
            _ => "gc",
        };
        match event {
            Event::Pause(pause) if collector == Collector::Zgc => {
                let name = self.pause_name(pause);
                let message = format_args!("Pause {name} {:.3}ms", pause.length.millis());
                self.numbered(uptime + pause.length, phase_tags, label, message);
            }
            Event::Pause(pause) => self.pause(pause, label),
            Event::PhaseStart(_) if collector == Collector::Zgc => {}
            Event::PhaseStart(phase) => {
                let (tags, name) =
                    (if collector == Collector::Shenandoah { "gc,start" } else { phase_tags }, phase.kind);
                self.numbered(uptime, tags, label, format_args!("Concurrent {}", phase_name(name, collector)));
            }
            Event::PhaseEnd(phase, length) => {
                let name = phase_name(phase.kind, collector);
                self.numbered(uptime, phase_tags, label, format_args!("Concurrent {name} {:.3}ms", length.millis()));
            }
            Event::Stall(stall) if collector == Collector::Zgc && stall.kind == StallKind::Allocation => {
                self.tagged(uptime, "gc", format_args!("Allocation Stall (main) {:.3}ms", stall.length.millis()));
            }
            Event::Stall(_) => {}
            Event::Opens(Collection { id, scope, cause, .. }) => {
                let tags = if scope == Scope::Whole { "gc,start" } else { "gc" };
                self.tagged(uptime, tags, format_args!("GC({id}) {} Collection ({cause})", scope_name(scope)));
            }
            Event::Closes(collection, used) => self.collection_summary(collection, used, uptime),
        }
    }

    fn collection_summary(&mut self, collection: Collection, after: Bytes, uptime: Time) {
        let Collection { id, scope, cause, began, used } = collection;
        let share = |used: Bytes| format!("{}M({:.0}%)", mib(used), 100.0 * used.share_of(self.settings.heap.max));
        let (name, before, after) = (scope_name(scope), share(used), share(after));
        let length = if scope == Scope::Whole { String::new() } else { format!(" {:.3}s", (uptime - began).secs()) };
        self.tagged(uptime, "gc", format_args!("GC({id}) {name} Collection ({cause}) {before}->{after}{length}"));
    }

    fn pause_name(&self, pause: &Pause) -> String {
        let (collector, cause) = (self.settings.collector, pause.cause);
        match (pause.kind, pause.step) {
            (PauseKind::Full, _) if collector == Collector::Shenandoah => "Full".to_owned(),
            (PauseKind::Full, _) => format!("Full ({cause})"),
            (_, Some(step @ (CycleStep::ConcurrentStart | CycleStep::PrepareMixed))) => {
                format!("Young ({step}) ({cause})")
            }
            (_, Some(step)) => step.to_string(),
            (PauseKind::Mixed, None) => format!("Young (Mixed) ({cause})"),
            _ if collector == Collector::G1 => format!("Young (Normal) ({cause})"),
            _ => format!("Young ({cause})"),
        }
    }

    fn pause(&mut self, pause: &Pause, label: Label) {
        let (name, end) = (self.pause_name(pause), pause.uptime + pause.length);
        let is_shenandoah = self.settings.collector == Collector::Shenandoah;
        self.numbered(pause.uptime, "gc,start", label, format_args!("Pause {name}"));
        if has_promotion_failed(pause) {
            self.tagged(end, "gc,promotion", format_args!("Promotion failed"));
        }
        let marker = self.settings.jdk.release().evacuation_failure_marker;
        if has_evacuation_failed(pause) && marker.is_none() {
            self.numbered(end, "gc", label, format_args!("To-space exhausted"));
        }
        self.age_table(pause, label.id);
        if self.format != Format::Brief && pause.kind != PauseKind::Other && !is_shenandoah {
            for message in self.spaces(pause) {
                self.numbered(end, "gc,heap", label, format_args!("{message}"));
            }
            if let Some(change) = Change::metaspace(pause) {
                let change = self.change(change);
                self.numbered(end, "gc,metaspace", label, format_args!("Metaspace: {change}"));
            }
        }
        let has_sizes = !is_shenandoah || pause.step.is_none() || pause.is_degenerated();
        let sizes = if has_sizes { format!(" {}", Change::heap(pause).in_mib()) } else { String::new() };
        let marker = marker.filter(|_| has_evacuation_failed(pause)).unwrap_or_default();
        self.numbered(end, "gc", label, format_args!("Pause {name}{marker}{sizes} {:.3}ms", pause.length.millis()));
        if !is_shenandoah {
            let (user, real) = (cpu_seconds(pause.cpu), pause.length.secs());
            self.numbered(end, "gc,cpu", label, format_args!("User={user:.2}s Sys=0.00s Real={real:.2}s"));
        }
    }

    fn change(&self, change: Change) -> String {
        if self.settings.jdk.release().logs_each_space {
            format!("{}->{}", level(change.0), level(change.1))
        } else {
            change.in_kib()
        }
    }

    fn spaces(&self, pause: &Pause) -> Vec<String> {
        let [eden, survivor, old] = [Space::Eden, Space::Survivor, Space::Old].map(|space| Change::space(pause, space));
        if let Some(region) = self.settings.region {
            let count = |bytes: Bytes| bytes.get().div_ceil(region.get());
            let counts = |Change(before, after)| format!("{}->{}", count(before.used), count(after.used));
            return vec![
                format!("Eden regions: {}({})", counts(eden), count(eden.1.capacity)),
                format!("Survivor regions: {}({})", counts(survivor), count(survivor.1.capacity)),
                format!("Old regions: {}", counts(old)),
            ];
        }
        let (young_name, old_name) = self.generation_names();
        let mut young = format!("{young_name}: {}", self.change(Change::young(pause)));
        if self.settings.jdk.release().logs_each_space {
            young += &format!(" Eden: {} From: {}", self.change(eden), self.change(survivor));
        }
        vec![young, format!("{old_name}: {}", self.change(old))]
    }
}

fn scope_name(scope: Scope) -> &'static str {
    match scope {
        Scope::Whole => "Garbage",
        Scope::Minor => "Minor",
        Scope::Major => "Major",
    }
}

fn phase_name(kind: PhaseKind, collector: Collector) -> String {
    match (collector, kind) {
        (Collector::Shenandoah, PhaseKind::Mark) => "marking".to_owned(),
        (Collector::Shenandoah, _) => kind.to_string().to_lowercase(),
        (_, PhaseKind::Undo) => "Cleanup for Next Mark".to_owned(),
        _ => kind.to_string(),
    }
}

//! The records of JDK 8's `-XX:+PrintGCDetails -XX:+PrintGCTimeStamps`.

use super::records::{Event, Record};
use super::{Change, Log, cpu_seconds, desired_survivors, has_evacuation_failed, has_promotion_failed, kib, level};
use crate::jvm::{Collector, Origin};
use crate::timeline::{Ages, CycleStep, Pause, PauseKind, Phase, PhaseKind, Reason, Space};
use crate::units::{Bytes, Time};

impl Log<'_> {
    pub(super) fn classic_header(&mut self) {
        let settings = self.settings;
        if !settings.jdk.release().has_unified_logging {
            self.line(format_args!("OpenJDK 64-Bit Server VM (Tenure model) for linux-amd64 JRE (1.8.0-model)"));
        }
        let set = settings.final_flags().into_iter().filter(|listed| listed.origin != Origin::Default);
        let flags: Vec<_> = set.map(|listed| settings.spelled(listed.flag)).collect();
        let (flags, ages) =
            (flags.join(" "), if self.format.has_ages() { " -XX:+PrintTenuringDistribution" } else { "" });
        self.line(format_args!("CommandLine flags: {flags} -XX:+PrintGCDetails -XX:+PrintGCTimeStamps{ages}"));
    }

    /// It breaks into the line of its pause. G1 lists the table of the pause before.
    fn tenuring(&self, pause: &Pause, table: Option<&Ages>) -> String {
        let Some(ages) = self.ages(pause) else { return String::new() };
        let rows = table.map(|table| self.age_rows(table)).unwrap_or_default();
        let rows: String = rows.into_iter().map(|row| row + "\n").collect();
        format!("\n{}\n{rows}", desired_survivors(ages, pause, "max"))
    }

    pub(super) fn classic(&mut self, Record { event, uptime, .. }: Record) {
        let (stamp, is_g1) = (format!("{:.3}: ", uptime.secs()), self.settings.collector == Collector::G1);
        match event {
            Event::Pause(pause) if is_g1 => self.g1_pause(pause, &stamp),
            Event::Pause(pause) => {
                let (body, times) = (self.generational_pause(pause, &stamp), times(pause.cpu, pause.length));
                self.line(format_args!("{stamp}[{body}, {}] {times}", seconds(pause.length)));
            }
            Event::PhaseStart(phase) | Event::PhaseEnd(phase, _) if is_g1 && phase.kind != PhaseKind::Mark => {}
            Event::PhaseStart(_) if is_g1 => self.line(format_args!("{stamp}[GC concurrent-mark-start]")),
            Event::PhaseEnd(_, length) if is_g1 => {
                self.line(format_args!("{stamp}[GC concurrent-mark-end, {}]", seconds(length)));
            }
            Event::PhaseStart(phase) => self.line(format_args!("{stamp}[{}-start]", cms_phase(phase))),
            Event::PhaseEnd(phase, length) => {
                let (name, own, times) = (cms_phase(phase), (phase.end - phase.start).secs(), times(phase.cpu, length));
                self.line(format_args!("{stamp}[{name}: {own:.3}/{:.3} secs] {times}", length.secs()));
            }
            Event::Stall(_) | Event::Opens(_) | Event::Closes(..) => {}
        }
    }

    fn generational_pause(&self, pause: &Pause, stamp: &str) -> String {
        let ((young_name, old_name), cause, took) = (self.generation_names(), pause.cause, seconds(pause.length));
        let [young, old, heap] =
            [Change::young(pause), Change::space(pause, Space::Old), Change::heap(pause)].map(Change::in_kib);
        let is_parallel = self.settings.collector == Collector::Parallel;
        let levels = || format!("{}] {}", level(pause.before.old.unwrap_or_default()), level(pause.before.heap));
        let (metaspace, has_failed) = (metaspace(pause), has_promotion_failed(pause));
        let ages = self.tenuring(pause, pause.ages.as_deref());
        match (pause.kind, pause.step) {
            (_, Some(CycleStep::InitialMark)) => format!("GC ({cause}) [1 CMS-initial-mark: {}", levels()),
            (_, Some(_)) => {
                let young = Change::young(pause).0;
                let (used, capacity) = (kib(young.used), kib(young.capacity));
                format!("GC ({cause}) [YG occupancy: {used} K ({capacity} K)][1 CMS-remark: {}", levels())
            }
            (PauseKind::Full, _) if is_parallel => {
                format!("Full GC ({cause}) [{young_name}: {young}] [{old_name}: {old}] {heap}{metaspace}")
            }
            (PauseKind::Full, _) => {
                let remark = pause.reasons.iter().find_map(|reason| match reason {
                    Reason::ConcurrentModeFailure { .. } => Some(" (concurrent mode failure)"),
                    Reason::CycleInterrupted { .. } => Some(" (concurrent mode interrupted)"),
                    _ => None,
                });
                let remark = remark.unwrap_or_default();
                format!("Full GC ({cause}) {stamp}[{old_name}{remark}: {old}, {took}] {heap}{metaspace}")
            }
            _ if is_parallel => {
                format!("GC ({cause}) {}{ages}[{young_name}: {young}] {heap}", if has_failed { "--" } else { "" })
            }
            _ => {
                let remark = if has_failed { " (promotion failed)" } else { "" };
                format!("GC ({cause}) {stamp}[{young_name}{remark}{ages}: {young}, {took}] {heap}")
            }
        }
    }

    fn g1_pause(&mut self, pause: &Pause, stamp: &str) {
        let (cause, heap) = (pause.cause, Change::heap(pause));
        let body = match (pause.kind, pause.step) {
            (PauseKind::Full, _) => format!("Full GC ({cause})  {}", heap.in_kib()),
            (PauseKind::Other, Some(CycleStep::Cleanup)) => format!("GC cleanup {}", heap.in_kib()),
            (PauseKind::Other, _) => "GC remark".to_owned(),
            (PauseKind::Mixed, _) => format!("GC pause ({cause}) (mixed)"),
            (_, Some(CycleStep::ConcurrentStart)) => format!("GC pause ({cause}) (young) (initial-mark)"),
            _ => format!("GC pause ({cause}) (young)"),
        };
        let ages = self.tenuring(pause, self.last_ages.as_ref());
        let failure = if has_evacuation_failed(pause) { " (to-space exhausted)" } else { "" };
        self.line(format_args!("{stamp}[{body}{ages}{failure}, {}]", seconds(pause.length)));
        self.last_ages = pause.ages.as_deref().cloned();
        if pause.kind != PauseKind::Other {
            let size = |bytes: Bytes| format!("{:.1}K", bytes.as_f64() / 1024.0);
            let both = |Change(before, after)| {
                let [a, b, c, d] = [before.used, before.capacity, after.used, after.capacity].map(size);
                format!("{a}({b})->{c}({d})")
            };
            let (eden, survivor) = (both(Change::space(pause, Space::Eden)), Change::space(pause, Space::Survivor));
            let (from, to, heap) = (size(survivor.0.used), size(survivor.1.used), both(heap));
            let rest = if pause.kind == PauseKind::Full { metaspace(pause) } else { String::new() };
            self.line(format_args!("   [Eden: {eden} Survivors: {from}->{to} Heap: {heap}]{rest}"));
        }
        self.line(format_args!(" {}", times(pause.cpu, pause.length)));
    }
}

fn cms_phase(phase: &Phase) -> String {
    format!("CMS-concurrent-{}", phase.kind.to_string().to_lowercase().replace(' ', "-"))
}

fn metaspace(pause: &Pause) -> String {
    Change::metaspace(pause).map(|change| format!(", [Metaspace: {}]", change.in_kib())).unwrap_or_default()
}

fn seconds(length: Time) -> String {
    format!("{:.7} secs", length.secs())
}

fn times(cpu: Option<Time>, real: Time) -> String {
    format!("[Times: user={:.2} sys=0.00, real={:.2} secs]", cpu_seconds(cpu), real.secs())
}

//! Writes a model's run as the log that HotSpot would have written.

mod classic;
mod own;
mod records;
mod unified;

pub use own::is_own;

use crate::jvm::{Collector, Jdk, Settings};
use crate::timeline::{Ages, G1Reason, Pause, PauseKind, Reason, Space, Timeline, Usage};
use crate::units::{Bytes, Time};
use records::{Event, Record};
use std::fmt::{self, Write};
use std::ops::Range;
use strum::VariantArray;

/// It parses from its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr, strum::EnumString)]
pub enum Format {
    #[strum(serialize = "gc")]
    Brief,
    #[strum(serialize = "gc*")]
    Detailed,
    #[strum(serialize = "gc+age")]
    DetailedWithAges,
    #[strum(serialize = "PrintGCDetails")]
    Classic,
    #[strum(serialize = "PrintTenuringDistribution")]
    ClassicWithAges,
}

impl Format {
    /// The most telling one that the JDK has.
    pub fn usual(jdk: Jdk) -> Self {
        if jdk.release().has_unified_logging { Self::Detailed } else { Self::Classic }
    }

    /// The option that asks a real JVM for it.
    pub fn option(self) -> &'static str {
        match self {
            Self::Brief => "-Xlog:gc",
            Self::Detailed => "-Xlog:gc*",
            Self::DetailedWithAges => "-Xlog:gc*,gc+age=trace",
            Self::Classic => "-XX:+PrintGCDetails",
            Self::ClassicWithAges => "-XX:+PrintTenuringDistribution",
        }
    }

    pub fn suits(self, collector: Collector) -> bool {
        matches!(self, Self::Brief | Self::Detailed) || !collector.is_low_pause()
    }

    fn is_classic(self) -> bool {
        matches!(self, Self::Classic | Self::ClassicWithAges)
    }

    fn has_ages(self) -> bool {
        matches!(self, Self::DetailedWithAges | Self::ClassicWithAges)
    }
}

#[derive(Debug, Default)]
pub struct Written {
    pub text: String,
    /// For each pause. Lines count from 1. Empty where the format leaves the pause out.
    pub lines_of_pause: Vec<Range<usize>>,
}

/// `format` must suit the collector.
pub fn write(timeline: &Timeline, settings: &Settings, format: Format) -> Written {
    let mut log = Log { settings, format, text: String::new(), lines: 0, last_ages: None };
    let mut lines_of_pause = Vec::with_capacity(timeline.pauses.len());
    if format.is_classic() {
        log.classic_header();
    } else {
        log.unified_header();
    }
    records::each(timeline, settings.collector, |record: Record| {
        let first = log.lines;
        if format.is_classic() {
            log.classic(record);
        } else {
            log.unified(record);
        }
        if matches!(record.event, Event::Pause(_)) {
            lines_of_pause.push(first + 1..log.lines + 1);
        }
    });
    Written { text: log.text, lines_of_pause }
}

struct Log<'a> {
    settings: &'a Settings,
    format: Format,
    text: String,
    lines: usize,
    /// As the last pause left them.
    last_ages: Option<Ages>,
}

impl Log<'_> {
    fn line(&mut self, line: fmt::Arguments) {
        let start = self.text.len();
        writeln!(self.text, "{line}").expect("a string takes any text");
        self.lines += memchr::memchr_iter(b'\n', &self.text.as_bytes()[start..]).count();
    }

    /// Of a young collection that succeeded, in a format that has them.
    fn ages<'p>(&self, pause: &'p Pause) -> Option<&'p Ages> {
        let is_young = matches!(pause.kind, PauseKind::Young | PauseKind::Mixed) && !has_promotion_failed(pause);
        pause.ages.as_deref().filter(|_| is_young && self.format.has_ages())
    }

    fn age_rows(&self, ages: &Ages) -> Vec<String> {
        let keeps_table = self.settings.collector != Collector::Parallel;
        let mut total = 0;
        let row = |(age, bytes): (usize, &Bytes)| {
            total += bytes.get();
            format!("- age {age:3}: {:10} bytes, {total:10} total", bytes.get())
        };
        ages.bytes.iter().enumerate().filter(|(_, bytes)| keeps_table && !bytes.is_zero()).map(row).collect()
    }

    /// The young and the old generation, for the collectors that log them by name.
    fn generation_names(&self) -> (&'static str, &'static str) {
        match self.settings.collector {
            Collector::Parallel => ("PSYoungGen", "ParOldGen"),
            Collector::Cms => ("ParNew", "CMS"),
            _ => ("DefNew", "Tenured"),
        }
    }
}

/// Something's size before and after a pause.
#[derive(Clone, Copy)]
struct Change(Usage, Usage);

impl Change {
    fn heap(pause: &Pause) -> Self {
        Self(pause.before.heap, pause.after.heap)
    }

    fn space(pause: &Pause, space: Space) -> Self {
        Self(pause.before.of(space).unwrap_or_default(), pause.after.of(space).unwrap_or_default())
    }

    fn young(pause: &Pause) -> Self {
        let (eden, survivor) = (Self::space(pause, Space::Eden), Self::space(pause, Space::Survivor));
        Self(eden.0 + survivor.0, eden.1 + survivor.1)
    }

    fn metaspace(pause: &Pause) -> Option<Self> {
        Some(Self(pause.before.metaspace?, pause.after.metaspace?))
    }

    fn in_kib(self) -> String {
        format!("{}K->{}", kib(self.0.used), level(self.1))
    }

    fn in_mib(self) -> String {
        format!("{}M->{}M({}M)", mib(self.0.used), mib(self.1.used), mib(self.1.capacity))
    }
}

fn level(usage: Usage) -> String {
    format!("{}K({}K)", kib(usage.used), kib(usage.capacity))
}

fn kib(bytes: Bytes) -> u64 {
    bytes.get() >> 10
}

fn mib(bytes: Bytes) -> u64 {
    bytes.get() >> 20
}

fn has_promotion_failed(pause: &Pause) -> bool {
    pause.reasons.iter().any(|reason| matches!(reason, Reason::PromotionFailed { .. }))
}

fn has_evacuation_failed(pause: &Pause) -> bool {
    pause.reasons.iter().any(|reason| matches!(reason, Reason::G1(G1Reason::EvacuationFailed { .. })))
}

/// `max` is what the format calls the highest threshold. Parallel aims at no share of the survivor space.
fn desired_survivors(ages: &Ages, pause: &Pause, max: &str) -> String {
    let desired = ages.desired.unwrap_or(Change::space(pause, Space::Survivor).1.capacity).get();
    format!("Desired survivor size {desired} bytes, new threshold {} ({max} {})", ages.threshold, ages.max_threshold)
}

/// The model does not tell user time from system time.
fn cpu_seconds(cpu: Option<Time>) -> f64 {
    cpu.unwrap_or_default().secs()
}

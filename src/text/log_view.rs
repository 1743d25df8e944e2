//! Words about logs in the window: their formats, their runs, and what a logged cause means.

use super::Text;
use crate::hotspot::live::Facts;
use crate::hotspot::log::GcLog;
use crate::hotspot::writer::Format;
use crate::timeline::{Cause, Pause, PauseKind, Usage};
use crate::tr;

impl Text {
    pub fn log_format_help(self, format: Format) -> String {
        match format {
            Format::Brief => tr!(self, "log-format-brief"),
            Format::Detailed => tr!(self, "log-format-detailed"),
            Format::DetailedWithAges => tr!(self, "log-format-detailed-ages"),
            Format::Classic => tr!(self, "log-format-classic"),
            Format::ClassicWithAges => tr!(self, "log-format-classic-ages"),
        }
    }

    /// A log does not give every capacity.
    pub fn usage(self, Usage { used, capacity }: Usage) -> String {
        if capacity.is_zero() { used.to_string() } else { tr!(self, "plot-usage", used = used, capacity = capacity) }
    }

    /// "Run 2: G1, 310 pauses".
    pub fn jvm_run(self, index: usize, run: &GcLog) -> String {
        let collector = run.collector.map_or("JVM", |collector| collector.name());
        tr!(self, "log-run", number = index + 1, collector = collector, count = run.timeline.pauses.len())
    }

    /// "orders.jar (4242)": a jar without its folder.
    pub fn jvm_name(self, main: &str, pid: u32) -> String {
        // A program that embeds a JVM has no main class.
        let main = main.rsplit('/').next().filter(|main| !main.is_empty()).unwrap_or("JVM");
        tr!(self, "watch-name", main = main, pid = pid.to_string())
    }

    /// "JDK 21.0.4 · G1 · heap up to 4 GB".
    pub fn jvm_facts(self, facts: &Facts) -> String {
        let collector = facts.collector().map(|collector| collector.name().to_owned());
        let heap = facts.heap_max.map(|size| tr!(self, "watch-heap", size = size));
        [Some(format!("JDK {}", facts.version)), collector, heap].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// As HotSpot logs it.
    pub fn cause(self, cause: Cause) -> String {
        if cause == Cause::Unrecorded { tr!(self, "log-cause-unknown") } else { cause.to_string() }
    }

    /// A log gives the cause by name only, so this holds for every pause with that cause.
    pub fn cause_meaning(self, pause: &Pause) -> Option<String> {
        let name = pause.cause.to_string().to_lowercase().replace([' ', '.'], "-").replace("()", "");
        let id = match (pause.cause, pause.kind) {
            (Cause::AllocationFailure, PauseKind::Full) => format!("log-cause-full-{name}"),
            // Shenandoah's degenerated pause, and a remark that holds a young collection, are neither.
            (Cause::AllocationFailure, PauseKind::Other) => return None,
            _ => format!("log-cause-{name}"),
        };
        self.has(&id).then(|| tr!(self, &id))
    }
}

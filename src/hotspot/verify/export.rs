//! A workload as a Java program that stands alone.

use crate::heap::Lifetime;
use crate::units::{Bytes, Time};
use crate::workload::{Amount, Load, Memory, Site, Workload};

pub(super) const CLASS: &str = "Workload";
const TEMPLATE: &str = include_str!("../../../assets/verify/Workload.java");
const PLACE: &str = "// The workload goes here.";
const LONGEST_NAME: usize = 100;
/// Near enough to the longest array.
const LARGEST_OBJECT: Bytes = Bytes::mib(2047);

/// `workload` must have passed its check. Its names end up in string literals, and all else is numbers.
pub fn java_program(workload: &Workload) -> String {
    let mut lines = vec![
        format!("duration = {:?};", workload.duration.millis()),
        format!("resident = {}L;", workload.resident.get().min(i64::MAX as u64)),
        format!("classes = {}L;", workload.classes.get().min(i64::MAX as u64)),
    ];
    lines.extend(workload.system_gc_every.map(|period| format!("systemGcEvery = {:?};", period.millis())));
    lines.extend(workload.sites.iter().flat_map(site));
    lines.extend(workload.load.iter().map(load));
    TEMPLATE.replacen(PLACE, &lines.join("\n        "), 1)
}

fn site(site: &Site) -> Vec<String> {
    let [least, most] = [site.object_size.least, site.object_size.most].map(|size| size.min(LARGEST_OBJECT).get());
    let (name, steady) = (literal(&site.name), site.steady);
    let memory = match site.memory {
        Memory::Heap => "HEAP",
        Memory::Direct => "DIRECT",
        Memory::Metaspace => "METASPACE",
    };
    let part = |(share, lifetime): (f64, Lifetime)| {
        let (life, time, sigma) = match lifetime {
            Lifetime::Fixed(life) => ("FIXED", life, 0.0),
            Lifetime::Exponential { mean } => ("EXPONENTIAL", mean, 0.0),
            Lifetime::LogNormal { median, sigma } => ("LOG_NORMAL", median, sigma),
            Lifetime::Soft { in_use } => ("SOFT", in_use, 0.0),
            Lifetime::Forever => ("FOREVER", Time::ZERO, 0.0),
        };
        let (rate, time) = (site.rate.bytes_per_second() * share, time.millis());
        format!("site({name}, Memory.{memory}, {rate:?}, {steady}, {least}, {most}, Life.{life}, {time:?}, {sigma:?});")
    };
    site.lifetime.parts().into_iter().map(part).collect()
}

fn load(load: &Load) -> String {
    let pairs = |pairs: &[(Time, Amount)]| {
        pairs
            .iter()
            .map(|(time, factor)| format!("{:?}, {:?}", time.millis(), factor.get()))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match load {
        Load::Daily(points) => format!("daily({});", pairs(points)),
        Load::Phases(phases) => format!("phases({});", pairs(phases)),
        Load::Bursts { every, length, factor } => {
            format!("bursts({:?}, {:?}, {:?});", every.millis(), length.millis(), factor.get())
        }
    }
}

/// `javac` reads `\u0022` as a quote before anything else, so what could end a literal is escaped in octal.
fn literal(name: &str) -> String {
    let visible: String =
        name.chars().take(LONGEST_NAME).map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    let escaped = visible.encode_utf16().map(|unit| match u8::try_from(unit).map(char::from) {
        Ok('"' | '\\') => format!("\\{unit:03o}"),
        Ok(letter) if letter.is_ascii() => letter.to_string(),
        _ => format!("\\u{unit:04x}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

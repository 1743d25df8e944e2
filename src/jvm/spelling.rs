//! The nearest right spelling of an option that a JVM refuses.

use super::command_line::shorthand;
use super::known::{self, Form, Type};
use super::words::{DASHES, Setting, lacks_dash};
use super::{Flag, Jdk, Kind, Value};
use crate::units::Bytes;
use strum::VariantArray;

/// Options that have gone, and what took over. One that ends in `=` or `:` keeps the value.
const SUCCESSORS: &[(&str, &str)] = &[
    ("-XX:PermSize=", "-XX:MetaspaceSize="),
    ("-XX:MaxPermSize=", "-XX:MaxMetaspaceSize="),
    ("-XX:+UseConcMarkSweepGC", "-XX:+UseG1GC"),
    ("-XX:+UseParallelOldGC", "-XX:+UseParallelGC"),
    ("-XX:+PrintTenuringDistribution", "-Xlog:gc+age=trace"),
    ("-XX:+PrintHeapAtGC", "-Xlog:gc+heap=debug"),
    ("-XX:+PrintGCDateStamps", "-Xlog:gc::time"),
    ("-XX:+PrintGCTimeStamps", "-Xlog:gc::uptime"),
    ("-XX:+PrintGCApplicationStoppedTime", "-Xlog:safepoint"),
    ("-XX:+PrintAdaptiveSizePolicy", "-Xlog:gc+ergo*=trace"),
    ("-XX:+PrintReferenceGC", "-Xlog:gc+ref=debug"),
    ("-XX:+TraceClassLoading", "-Xlog:class+load"),
    ("-XX:+TraceClassUnloading", "-Xlog:class+unload"),
    ("-Xlog:gc", "-XX:+PrintGCDetails"),
];

pub fn successor(word: &str) -> Option<String> {
    SUCCESSORS.iter().find_map(|(old, new)| {
        let rest = word.strip_prefix(old)?;
        Some(format!("{new}{}", if new.ends_with('=') { rest } else { "" }))
    })
}

/// Undoes what word processors and input methods do to punctuation.
pub fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        _ if DASHES.contains(&c) => '-',
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    };
    text.chars().map(plain).collect()
}

/// A guess. The caller checks that the JVM accepts it.
pub fn nearest(word: &str, jdk: Jdk) -> Option<String> {
    let word = plain(word);
    let word = if lacks_dash(&word) { format!("-{word}") } else { word };
    let body = word.trim_start_matches('-');
    let lower = body.to_ascii_lowercase();
    if let Some(rest) =
        ["xx:", "x:", "xx"].iter().find(|start| lower.starts_with(**start)).map(|start| &body[start.len()..])
    {
        return nearest_setting(&Setting::of(&format!("-XX:{rest}"))?, jdk);
    }
    for short in Flag::VARIANTS.iter().filter_map(|flag| flag.shorthand()).chain(["-Xss"]) {
        if let Some(value) = lower.strip_prefix(&short[1..].to_ascii_lowercase()) {
            return Some(format!("{short}{}", repair(Kind::Size, value.trim_start_matches(['=', ':']))?));
        }
    }
    let options = known::launcher_options().iter().filter(|option| option.is_in(jdk) && option.form != Form::Prefix);
    closest(&word, options.map(|option| option.spelling)).map(str::to_owned).filter(|_| shorthand(&word).is_none())
}

fn nearest_setting(setting: &Setting, jdk: Jdk) -> Option<String> {
    let name = closest(setting.name, known::names(jdk))?;
    let value = setting.value;
    Some(match known::working(name, jdk)?.holds {
        Type::Switch => {
            let is_off = setting.sign == Some(false) || value.is_some_and(|value| value.eq_ignore_ascii_case("false"));
            let is_meant_as_switch = value.is_none_or(|value| value.to_ascii_lowercase().parse::<bool>().is_ok());
            is_meant_as_switch.then(|| format!("-XX:{}{name}", if is_off { '-' } else { '+' }))?
        }
        Type::Text => format!("-XX:{name}={}", value?),
        Type::Decimal => format!("-XX:{name}={}", repair(Kind::Decimal, value?)?),
        Type::Signed | Type::Unsigned => {
            let kind = name.parse().map_or(if name.ends_with("Size") { Kind::Size } else { Kind::Number }, Flag::kind);
            format!("-XX:{name}={}", repair(kind, value?)?)
        }
    })
}

/// Reads a value as a person would: "1.5g", "512MB", "200ms", "75%".
fn repair(kind: Kind, text: &str) -> Option<Value> {
    let number =
        || text.trim_end_matches(|c: char| !c.is_ascii_digit()).parse().ok().map(|amount| kind.value_of(amount));
    if kind == Kind::Size { text.parse::<Bytes>().ok().map(Value::Size).or_else(number) } else { number() }
}

fn closest(word: &str, names: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    /// Longer than any real name, and the cost of comparing grows with length.
    const LONGEST: usize = 80;
    let word = Some(word.to_ascii_lowercase()).filter(|word| word.len() <= LONGEST)?;
    let most = word.len().div_ceil(4);
    let candidates = names.filter(|name| name.len().abs_diff(word.len()) <= most);
    let (distance, name) =
        candidates.map(|name| (strsim::osa_distance(&word, &name.to_ascii_lowercase()), name)).min()?;
    (distance <= most).then_some(name)
}

//! A workload as its RON file spells it. `docs/workloads.md` describes each field.

use super::Load;
use crate::heap;
use crate::units::{Bytes, Rate, Time, UnitError};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workload {
    #[serde(default)]
    pub name: String,
    pub duration: Time,
    /// Allocated at the start, and alive to the end.
    #[serde(default)]
    pub resident: Bytes,
    /// Class metadata that is loaded at the start, and stays.
    #[serde(default, skip_serializing_if = "is_default")]
    pub classes: Bytes,
    pub sites: Vec<Site>,
    /// Their factors multiply.
    #[serde(default, skip_serializing_if = "is_default")]
    pub load: Vec<Load>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub system_gc_every: Option<Time>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub requests: Option<RequestStream>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub name: String,
    pub rate: Rate,
    pub object_size: ObjectSize,
    pub lifetime: Lifetime,
    #[serde(default, skip_serializing_if = "is_default")]
    pub memory: Memory,
    /// Such as `static Sessions.open`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_by: String,
    /// Whether its rate is the same under any load.
    #[serde(default, skip_serializing_if = "is_default")]
    pub steady: bool,
}

/// Where a site's bytes lie. Outside the heap, each object has a small one in the heap that holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Memory {
    #[default]
    Heap,
    Direct,
    Metaspace,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Lifetime {
    Fixed(Time),
    /// With its mean.
    Exponential(Time),
    LogNormal {
        median: Time,
        p99: Time,
    },
    /// In use for this long, and then held only by a soft reference.
    Soft(Time),
    Forever,
    /// Shares in any unit, each with its lifetime.
    Mix(Vec<(Amount, Lifetime)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RequestStream {
    /// At a load of 1.
    pub per_second: Amount,
    pub service_time: Time,
    #[serde(default = "RequestStream::usual_workers")]
    pub workers: std::num::NonZeroU32,
}

impl RequestStream {
    /// As many as Tomcat has.
    pub fn usual_workers() -> std::num::NonZeroU32 {
        const { std::num::NonZeroU32::new(200).unwrap() }
    }
}

/// A factor, a share or a count: a number from 0 to [`Amount::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Amount(f64);

impl Amount {
    pub const MOST: f64 = 1e9;

    /// The nearest one to `number`.
    pub fn new(number: f64) -> Self {
        Self(if number > 0.0 { number.min(Self::MOST) } else { 0.0 })
    }

    pub fn get(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Amount {
    type Error = UnitError;

    fn try_from(number: f64) -> Result<Self, UnitError> {
        match number {
            0.0..=Self::MOST => Ok(Self(number)),
            ..0.0 => Err(UnitError::Negative { found: number.to_string() }),
            _ => Err(UnitError::TooLarge { found: number.to_string() }),
        }
    }
}

impl From<Amount> for f64 {
    fn from(amount: Amount) -> Self {
        amount.0
    }
}

/// One size, or sizes spread evenly over a range: `"1KB..4MB"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ObjectSize {
    pub least: Bytes,
    pub most: Bytes,
}

impl From<Bytes> for ObjectSize {
    fn from(size: Bytes) -> Self {
        Self { least: size, most: size }
    }
}

impl FromStr for ObjectSize {
    type Err = UnitError;

    fn from_str(text: &str) -> Result<Self, UnitError> {
        let (first, second) = text.split_once("..").unwrap_or((text, text));
        let (first, second): (Bytes, Bytes) = (first.parse()?, second.parse()?);
        Ok(Self { least: first.min(second), most: first.max(second) })
    }
}

impl TryFrom<String> for ObjectSize {
    type Error = UnitError;

    fn try_from(text: String) -> Result<Self, UnitError> {
        text.parse()
    }
}

impl From<ObjectSize> for String {
    fn from(ObjectSize { least, most }: ObjectSize) -> Self {
        if least == most { least.exact() } else { format!("{}..{}", least.exact(), most.exact()) }
    }
}

impl Site {
    pub fn new(name: impl Into<String>, rate: Rate, object_size: Bytes, lifetime: Lifetime) -> Self {
        let (name, object_size) = (name.into(), object_size.into());
        Self { name, rate, object_size, lifetime, memory: Memory::Heap, held_by: String::new(), steady: false }
    }
}

impl Workload {
    pub fn new(name: impl Into<String>, duration: Time, sites: Vec<Site>) -> Self {
        let (resident, classes, load, system_gc_every, requests) = Default::default();
        Self { name: name.into(), duration, resident, classes, sites, load, system_gc_every, requests }
    }

    /// About how much of the heap stays alive at a load of 1, leaving out leaks and soft caches.
    pub fn live_estimate(&self) -> Bytes {
        let live = |site: &Site| {
            let mean_life = site.lifetime.parts().into_iter().filter_map(|(share, curve)| {
                Some(share * curve.mean().filter(|&mean| mean < Time::MAX)?.min(self.duration).secs())
            });
            Bytes::new((site.rate.bytes_per_second() * mean_life.sum::<f64>()) as u64)
        };
        self.resident + self.sites.iter().filter(|site| site.memory == Memory::Heap).map(live).sum()
    }
}

impl Lifetime {
    /// The plain curves that it is made of, with shares that add up to 1.
    pub fn parts(&self) -> Vec<(f64, heap::Lifetime)> {
        let curve = match *self {
            Self::Fixed(life) => heap::Lifetime::Fixed(life),
            Self::Exponential(mean) => heap::Lifetime::Exponential { mean },
            Self::LogNormal { median, p99 } => heap::Lifetime::log_normal(median, p99),
            Self::Soft(in_use) => heap::Lifetime::Soft { in_use },
            Self::Forever => heap::Lifetime::Forever,
            Self::Mix(ref parts) => {
                let whole: f64 = parts.iter().map(|part| part.0.get()).sum();
                let scaled = |(share, lifetime): &(Amount, Self)| {
                    let share = share.get() / whole;
                    lifetime.parts().into_iter().map(move |(part, curve)| (part * share, curve))
                };
                return parts.iter().filter(|part| part.0.get() > 0.0).flat_map(scaled).collect();
            }
        };
        vec![(1.0, curve)]
    }

    /// The share still held strongly at this age.
    pub fn survival(&self, age: Time) -> f64 {
        self.parts().iter().map(|(share, curve)| share * curve.survival(age, age)).sum()
    }
}

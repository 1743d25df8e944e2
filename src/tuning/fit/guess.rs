//! The lifetimes that the search varies, and the workload that they stand for.

use super::outline::{Outline, Rise};
use super::trace::Trace;
use super::{median, rounding};
use crate::units::{Bytes, Rate, Time};
use crate::workload::{Amount, Lifetime, Load, Site, Workload};

/// What the sites that outlive the rest may take of all bytes.
const MOST_SHARE: f64 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Fixed,
    Exponential,
}

#[derive(Clone, Debug)]
pub struct Guess {
    /// Logarithms: the resident bytes, the live bytes of the short-lived site, and then for each longer-lived site its
    /// share of the rate and its live bytes; last, the rate of any leak. A log shows live bytes more directly than lifetimes.
    pub point: Vec<f64>,
    /// One for each longer-lived site.
    pub shapes: Vec<Shape>,
    pub leaks: bool,
}

impl Guess {
    /// Far apart in what a log leaves open, so that those which end up explaining it span the doubt.
    pub fn starts(trace: &Trace, outline: &Outline) -> Vec<Self> {
        // A floor also rises while a cache fills or garbage gathers, so a leak must do better than no leak.
        let (likelier, other) = match outline.rise {
            None => return Self::starts_with(0.0, trace, outline),
            Some(Rise { rate, is_steady: true }) => (rate, 0.0),
            Some(Rise { rate, is_steady: false }) => (0.0, rate),
        };
        let others = Self::starts_with(other, trace, outline).into_iter().take(2);
        Self::starts_with(likelier, trace, outline).into_iter().chain(others).collect()
    }

    fn starts_with(leak: f64, trace: &Trace, outline: &Outline) -> Vec<Self> {
        let (rate, least) = (outline.rate, Bytes::kib(256).as_f64());
        let eden = trace.eden.unwrap_or(rate * outline.duration / trace.floors.len().max(1) as f64);
        let brief = trace.survivors.map_or(eden / 50.0, |survivors| survivors / 2.0).max(least / 4.0);
        let floor = median(trace.floors.iter().map(|floor| floor.1 - leak * floor.0));
        let first = trace.opening.first().or(trace.floors.first()).map_or(least, |first| first.1);
        let share = |usual: f64| trace.growth.map_or(usual, |growth| (growth - leak / rate).clamp(0.001, 0.8));
        let splits = match floor {
            Some(floor) => {
                let (lasting, seen) = ((floor - brief).max(least), (1.0 - (first - brief) / floor).clamp(0.3, 0.7));
                [(seen, 0.03), (0.1, 0.005), (0.9, 0.1)]
                    .map(|(part, usual)| (lasting * (1.0 - part), share(usual), lasting * part))
            }
            None => [outline.duration / 5.0, 3.0 * eden / rate, outline.duration * 2.0]
                .map(|life| ((first - brief).max(least), share(0.01), share(0.01) * rate * life)),
        };
        let shaped = |(resident, share, live): (f64, f64, f64)| {
            let values = [resident, brief, share, live].into_iter().chain((leak > 0.0).then_some(leak));
            let point: Vec<_> = values.map(|value| value.max(f64::MIN_POSITIVE).ln()).collect();
            [Shape::Exponential, Shape::Fixed].map(|shape| Self {
                point: point.clone(),
                shapes: vec![shape],
                leaks: leak > 0.0,
            })
        };
        splits.into_iter().flat_map(shaped).collect()
    }

    /// With one more site: of a life between the two, or of a longer one that takes over part of what is resident.
    pub fn extended(&self, outline: &Outline) -> [Self; 2] {
        let [resident, brief, share, live] = std::array::from_fn(|index| self.point[index]);
        let (half, shapes) = (0.5f64.ln(), [&self.shapes[..], &[Shape::Exponential]].concat());
        let slow = resident + half - (outline.rate * outline.duration / 4.0).ln();
        [
            vec![resident, brief + half, share, live, share, brief],
            vec![resident + half, brief, share, live, slow.min(share), resident + half],
        ]
        .map(|point| Self {
            point: [&point, &self.point[4..]].concat(),
            shapes: shapes.clone(),
            leaks: self.leaks,
        })
    }

    pub fn resembles(&self, other: &Self) -> bool {
        let is_near = self.point.iter().zip(&other.point).all(|(own, other)| (own - other).abs() < 0.1);
        is_near && (&self.shapes, self.leaks) == (&other.shapes, other.leaks)
    }

    /// No lifetime is longer than `longest`.
    pub fn workload(&self, outline: &Outline, longest: f64) -> Workload {
        let value = |index: usize| self.point[index].exp();
        let site = |name, rate, lifetime| Site::new(name, rate, outline.object_size, lifetime);
        let large = outline.humongous.map_or(0.0, |humongous| humongous.0);
        let leak = if self.leaks { value(self.point.len() - 1).min(outline.rate / 2.0) } else { 0.0 };
        let room = (MOST_SHARE * (1.0 - large) - leak / outline.rate).max(0.0);
        let shrink = (room / (0..self.shapes.len()).map(|index| value(2 + 2 * index)).sum::<f64>()).min(1.0);
        let mut lasting: Vec<_> = (self.shapes.iter().enumerate())
            .map(|(index, &shape)| {
                let rate = rounding::rate((value(2 + 2 * index) * shrink * outline.rate).max(1.0));
                ((value(3 + 2 * index) / rate.bytes_per_second()).min(longest).max(1e-4), rate, shape)
            })
            .collect();
        lasting.sort_by(|a, b| b.0.total_cmp(&a.0));
        let named = lasting.into_iter().zip(["long-lived", "medium-lived"]).rev();
        let mut sites: Vec<_> = named
            .map(|((life, rate, shape), name)| match shape {
                Shape::Fixed => site(name, rate, Lifetime::Fixed(rounding::time(life, 2))),
                Shape::Exponential => site(name, rate, Lifetime::Exponential(rounding::time(life, 2))),
            })
            .collect();
        let brief = Lifetime::Exponential(rounding::time((value(1) / outline.rate).min(longest).max(1e-6), 2));
        if let Some((share, size)) = outline.humongous {
            sites.push(Site::new("humongous", rounding::rate(share * outline.rate), size, brief.clone()));
        }
        if leak >= 1.0 {
            sites.push(Site { steady: true, ..site("never freed", rounding::rate(leak), Lifetime::Forever) });
        }
        let rest = outline.rate - sites.iter().map(|site| site.rate.bytes_per_second()).sum::<f64>();
        sites.insert(0, site("short-lived", Rate::per_second(rounding::bytes(rest.max(1.0), 50.0)), brief));
        sites.extend_from_slice(&outline.class_sites);
        let resident = rounding::size(value(0));
        Workload {
            resident,
            classes: outline.classes,
            load: load(outline, resident.as_f64()),
            system_gc_every: outline.system_gc_every,
            ..Workload::new("", rounding::time(outline.duration, 3).max(Time::TICK), sites)
        }
    }
}

/// The sites rest while the JVM starts and allocates what is resident, so that the run keeps step with the real one.
fn load(outline: &Outline, resident: f64) -> Vec<Load> {
    let (first_end, first_factor) = outline.phases[0];
    let rest = |(at, allocated): (f64, f64)| at - (allocated - resident) / (outline.rate * first_factor).max(1.0);
    let rest = outline.warm.map_or(0.0, rest).min(first_end * 0.9);
    let rest = (rest > outline.duration / 1000.0).then_some((rest, 0.0));
    let mut start = Time::ZERO;
    let phase = |(end, factor): (f64, f64)| {
        let length = rounding::time(end - start.secs(), if start.is_zero() && factor == 0.0 { 2 } else { 3 });
        start += length;
        (length, Amount::new(rounding::significant(factor, 2)))
    };
    let phases: Vec<_> = rest.into_iter().chain(outline.phases.iter().copied()).map(phase).collect();
    if phases.len() > 1 { vec![Load::Phases(phases)] } else { Vec::new() }
}

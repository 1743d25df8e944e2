//! Where the marks of an axis go, and how an instant is written.

use super::Text;
use crate::timeline::{self, Timeline};
use crate::units::{Bytes, Time, WallClock};
use std::ops::RangeInclusive;

const SECOND: u64 = 1_000_000_000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// The distances between marks that read well on a clock, shortest first.
pub fn time_steps() -> impl Iterator<Item = Time> {
    let decimal = |unit: u64, decades| (0..decades).flat_map(move |n| [1, 2, 5].map(|step| step * 10u64.pow(n) * unit));
    let sixtieths = [SECOND, MINUTE].into_iter().flat_map(|unit| [1, 2, 5, 10, 15, 30].map(|step| step * unit));
    let hours = [1, 2, 3, 6, 12].map(|step| step * HOUR);
    decimal(1, 9).chain(sixtieths).chain(hours).chain(decimal(DAY, 5)).map(Time::from_nanos)
}

/// As many round instants as have room for their labels: times of day where the source has them.
pub fn time_marks(timeline: &Timeline, range: RangeInclusive<Time>, width: f32) -> Vec<(Time, String)> {
    const LEAST_ROOM: f32 = 64.0;
    let room = |step: Time| step.share_of(*range.end() - *range.start()) as f32 * width;
    let fitting = |step: Time| {
        let marks = times_of_day(timeline, &range, step).unwrap_or_else(|| {
            let multiples = range.start().nanos().div_ceil(step.nanos())..=range.end().nanos() / step.nanos();
            multiples.map(|n| step * n).map(|at| (at, instant(at))).collect()
        });
        marks.iter().all(|(_, label)| label.chars().count() as f32 * 6.0 + 24.0 <= room(step)).then_some(marks)
    };
    time_steps().filter(|&step| room(step) >= LEAST_ROOM).find_map(fitting).unwrap_or_default()
}

/// A pause takes no room on the axis, so of the marks that fall into one or close to it only the first is kept.
fn times_of_day(timeline: &Timeline, range: &RangeInclusive<Time>, step: Time) -> Option<Vec<(Time, String)>> {
    if step < Time::from_millis(1) {
        return None;
    }
    let mark_from = |at: Time| {
        let clock = timeline.wall_clock(at)?.round_up(step);
        Some((timeline.at_wall_clock(clock)?.max(at), clock))
    };
    let next = |&(at, _): &(Time, WallClock)| mark_from(at + step.scaled(0.8));
    let label = |clock: WallClock| if clock.is_midnight() { clock.date() } else { clock.time_of_day(step) };
    let marks = std::iter::successors(Some(mark_from(*range.start())?), next);
    Some(marks.take_while(|(at, _)| at < range.end()).map(|(at, clock)| (at, label(clock))).collect())
}

/// The vertical axis: from zero to `top`, in bytes or nanoseconds.
pub struct Scale {
    pub top: f64,
    pub marks: Vec<(f64, String)>,
}

impl Scale {
    const HEADROOM: f64 = 1.1;
    /// Room for the ring around the tallest pin.
    const TOP_MARGIN: f32 = 9.0;
    const MARK_SPACING: f32 = 22.0;
    const LABEL_HEIGHT: f32 = 10.0;

    pub fn bytes(highest: Bytes, height: f32) -> Self {
        let units = [0, 10, 20, 30, 40].map(|shift| 1u64 << shift);
        let steps = units.into_iter().flat_map(|unit| [1, 2, 5, 10, 20, 50, 100, 200].map(|step| step * unit));
        // Counted in halves, the marks beyond a unit's end are round too: 512 MB, 1 GB, 1.5 GB.
        let mut steps: Vec<u64> = steps.chain(units.map(|unit| 512 * unit)).collect();
        steps.sort_unstable();
        Self::new(highest.get(), height, steps.into_iter(), |mark| Bytes::new(mark).to_string())
    }

    pub fn time(highest: Time, height: f32) -> Self {
        Self::new(highest.nanos(), height, time_steps().map(Time::nanos), |mark| Time::from_nanos(mark).to_string())
    }

    /// For the values of a figure, in their own unit.
    pub fn figure(kind: timeline::Scale, highest: f64, height: f32, text: Text) -> Self {
        const MILLIONTHS: f64 = 1e6;
        let (scale, unit) = match kind {
            timeline::Scale::Seconds => (Self::time(Time::from_secs_f64(highest), height), SECOND as f64),
            timeline::Scale::Bytes | timeline::Scale::BytesPerSecond => {
                (Self::bytes(Bytes::new(highest as u64), height), 1.0)
            }
            timeline::Scale::Count | timeline::Scale::Share => {
                let steps = (2..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
                let label = |mark| text.amount(kind, mark as f64 / MILLIONTHS);
                (Self::new((highest * MILLIONTHS) as u64, height, steps, label), MILLIONTHS)
            }
        };
        Self {
            top: scale.top / unit,
            marks: scale.marks.into_iter().map(|(mark, label)| (mark / unit, label)).collect(),
        }
    }

    fn new(highest: u64, height: f32, steps: impl Iterator<Item = u64>, label: impl Fn(u64) -> String) -> Self {
        let top = highest.max(1) as f64 * Self::HEADROOM.max(f64::from(1.0 + Self::TOP_MARGIN / height.max(40.0)));
        let least = top * f64::from(Self::MARK_SPACING / height.max(1.0)).min(0.4);
        // A crowded scale is better than a bare one.
        let steps: Vec<_> = steps.take_while(|&step| step <= highest.max(1)).collect();
        let step = steps.iter().find(|&&step| step as f64 >= least).or(steps.last()).copied().unwrap_or(u64::MAX);
        let last = highest.saturating_add(highest / 20) / step;
        // Where labels would touch, the highest stands alone.
        let first = if (step as f64 / top) as f32 * height < Self::LABEL_HEIGHT { last.max(1) } else { 1 };
        let marks = (first..=last).map(|n| ((n * step) as f64, label(n * step)));
        Self { top, marks: marks.collect() }
    }
}

/// An instant with nothing rounded away, since two marks of a deep zoom differ only in their last digits.
pub fn instant(at: Time) -> String {
    let mut rest = at.nanos();
    let mut parts = Vec::new();
    for (unit, name) in [(DAY, "d"), (HOUR, "h"), (MINUTE, "min")] {
        if rest >= unit {
            parts.push(format!("{} {name}", rest / unit));
            rest %= unit;
        }
    }
    let small = [(SECOND, "s"), (1_000_000, "ms"), (1_000, "µs"), (1, "ns")];
    match small.into_iter().find(|(unit, _)| at.nanos() >= *unit) {
        Some((unit, name)) if rest > 0 => parts.push(format!("{} {name}", rest as f64 / unit as f64)),
        Some(_) => {}
        None => parts.push("0".to_owned()),
    }
    parts.join(" ")
}

/// Rounded in the first hour. From then on that would be too coarse, so it is "20:05:00", or "1 d 04:00:00".
pub fn clock(at: Time) -> String {
    if at.nanos() < HOUR {
        return at.to_string();
    }
    let (days, rest) = (at.nanos() / DAY, at.nanos() % DAY);
    let time = format!("{:02}:{:02}:{:02}", rest / HOUR, rest % HOUR / MINUTE, rest % MINUTE / SECOND);
    if days == 0 { time } else { format!("{days} d {time}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instants_keep_every_digit() {
        let written = [0, 1_500, 250_000_000, 90 * SECOND, HOUR + 5_000, DAY + 6 * HOUR];
        let written = written.map(|nanos| instant(Time::from_nanos(nanos)));
        assert_eq!(written, ["0", "1.5 µs", "250 ms", "1 min 30 s", "1 h 0.000005 s", "1 d 6 h"]);
    }

    #[test]
    fn a_log_with_dates_is_marked_at_round_times_of_day_that_allow_for_its_pauses() {
        let log = "[2027-01-02T23:58:40.000+0800][10.000s][gc] GC(0) Pause Full (System.gc()) 9M->1M(20M) 10000.000ms\n\
                   [2027-01-03T00:01:30.000+0800][180.000s][gc] GC(1) Pause Full (System.gc()) 9M->1M(20M) 1.000ms\n";
        let timeline = &crate::hotspot::log::read_text(log).unwrap()[0].timeline;
        let marks = time_marks(timeline, Time::ZERO..=timeline.end, 260.0);
        let marks: Vec<_> = marks.iter().map(|(at, label)| (at.secs().round(), &label[..])).collect();
        assert_eq!(marks, [(20.0, "23:59"), (80.0, "2027-01-03"), (140.0, "00:01")]);
    }

    #[test]
    fn a_scale_has_a_few_marks_at_any_magnitude() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let (highest, height) = (random.u64(8..1000) << random.u32(..38), random.u32(20..300) as f32);
            for scale in [Scale::bytes(Bytes::new(highest), height), Scale::time(Time::from_nanos(highest), height)] {
                assert!((1..=14).contains(&scale.marks.len()), "{highest} in {height}: {:?}", scale.marks);
                assert!(scale.marks.iter().all(|(mark, _)| *mark < scale.top));
            }
        }
    }
}

//! The plots as inline SVG. Each draws the extremes under each column, so its size does not grow with the run.

use super::html::Escaped;
use crate::text::Text;
use crate::text::axis::{self, Scale};
use crate::timeline::{Detail, Occupancy, Pause, PauseKind, Space, Stack, Timeline, Usage};
use crate::tr;
use crate::tuning::findings::Evidence;
use crate::units::{Bytes, Time};
use std::fmt::Write;
use std::ops::RangeInclusive;

const LEFT: u64 = 64;
const WIDTH: u64 = 840;
/// The row of the legend ends here.
const TOP: f64 = 24.0;
const HEIGHT: f64 = 150.0;
const FLOOR: f64 = TOP + HEIGHT;
const RING: u64 = 5;

pub(super) struct Plotter<'a> {
    timeline: &'a Timeline,
    detail: Detail,
    end: Time,
    has_times: bool,
    text: Text,
}

/// One plot while it is drawn. Writing to its string cannot fail.
struct Svg {
    markup: String,
    top: f64,
    legend_end: usize,
}

impl Svg {
    fn y(&self, value: f64) -> f64 {
        FLOOR - (value / self.top).min(1.0) * HEIGHT
    }

    fn key(&mut self, class: &str, name: String) {
        let (x, cells) = (self.legend_end, unicode_width::UnicodeWidthStr::width(&*name));
        _ = write!(self.markup, r#"<rect class="{class}" x="{x}" y="6" width="9" height="9"/>"#);
        _ = write!(self.markup, r#"<text x="{}" y="15">{}</text>"#, x + 14, Escaped(name));
        self.legend_end += 32 + cells * 13 / 2;
    }

    /// Filled down to the floor, but for the capacity.
    fn level(&mut self, class: &str, name: String, levels: impl Iterator<Item = (u64, Bytes)>) {
        let points: Vec<_> = levels.map(|(x, level)| (x, self.y(level.as_f64()).round())).collect();
        let (Some(first), Some(last)) = (points.first(), points.last()) else { return };
        let turns = points.array_windows().filter(|[a, b, c]| a.1 != b.1 || b.1 != c.1).map(|[_, turn, _]| turn);
        let line: String = [first].into_iter().chain(turns).chain([last]).map(|(x, y)| format!("{x},{y} ")).collect();
        _ = match class {
            "capacity" => write!(self.markup, r#"<polyline class="{class}" points="{line}"/>"#),
            _ => write!(
                self.markup,
                r#"<polygon class="{class}" points="{},{FLOOR} {line}{},{FLOOR}"/>"#,
                first.0, last.0
            ),
        };
        self.key(class, name);
    }
}

impl<'a> Plotter<'a> {
    pub fn new(timeline: &'a Timeline, has_times: bool, text: Text) -> Self {
        Self { timeline, detail: Detail::new(timeline), end: timeline.end.max(Time::TICK), has_times, text }
    }

    pub fn heap(&self, marks: &Evidence) -> Option<String> {
        let (timeline, text) = (self.timeline, self.text);
        let high = |(x, range)| Some((x, self.detail.extremes(timeline, range)?.high));
        let columns: Vec<(u64, Stack)> = self.columns(1).filter_map(high).collect();
        let highest = columns.iter().map(|(_, stack)| stack.capacity.max(stack.used)).max()?;
        let mut svg = self.begin(tr!(text, "plot-occupancy"), Scale::bytes(highest, HEIGHT as f32));
        for space in timeline.layers() {
            let class = space.map_or("heap".to_owned(), |space| format!("{space:?}").to_lowercase());
            let tops = columns.iter().map(|(x, stack)| (*x, stack.top_of(space.unwrap_or(Space::Eden))));
            svg.level(&class, text.space_or_heap(space), tops);
        }
        svg.level("capacity", tr!(text, "plot-capacity"), columns.iter().map(|(x, stack)| (*x, stack.capacity)));
        Some(self.finish(svg, marks, |pause| pause.after.is_recorded().then(|| pause.after.heap.used.as_f64())))
    }

    /// Memory outside the heap.
    pub fn pool(&self, name: &str, part: fn(&Occupancy) -> Option<Usage>, marks: &Evidence) -> Option<String> {
        let known = self.timeline.samples.iter().filter_map(|sample| Some((sample.at, part(&sample.occupancy)?.used)));
        let mut columns: Vec<_> = known.map(|(at, used)| (self.x(at), used)).collect();
        columns.dedup_by(|next, kept| (next.0 == kept.0).then(|| kept.1 = kept.1.max(next.1)).is_some());
        let mut svg =
            self.begin(name.to_owned(), Scale::bytes(columns.iter().map(|column| column.1).max()?, HEIGHT as f32));
        svg.level("pool", name.to_owned(), columns.into_iter());
        Some(self.finish(svg, marks, |pause| Some(part(&pause.after)?.used.as_f64())))
    }

    pub fn pauses(&self, marks: &Evidence) -> Option<String> {
        let (timeline, text) = (self.timeline, self.text);
        let shown = self.columns(2).flat_map(|(_, range)| self.detail.longest_pauses(timeline, range));
        let shown: Vec<_> = shown.map(|index| &timeline.pauses[index]).collect();
        let mut stalls: Vec<_> = timeline.stalls.iter().map(|stall| (self.x(stall.at), stall.length)).collect();
        stalls.dedup_by(|next, kept| (next.0 == kept.0).then(|| kept.1 = kept.1.max(next.1)).is_some());
        let longest = shown.iter().map(|pause| pause.length).chain(stalls.iter().map(|stall| stall.1)).max()?;
        let mut svg = self.begin(tr!(text, "plot-pauses"), Scale::time(longest, HEIGHT as f32));
        let mut pins = |class: &str, name, pins: Vec<(u64, Time)>| {
            let pin = |&(x, length): &(u64, Time)| {
                format!("M{x} {FLOOR}V{:.0}", svg.y(length.nanos() as f64).min(FLOOR - 2.0))
            };
            let path: String = pins.iter().map(pin).collect();
            if !path.is_empty() {
                _ = write!(svg.markup, r#"<path class="{class}" d="{path}"/>"#);
                svg.key(class, name);
            }
        };
        pins("stall", tr!(text, "report-stalls"), stalls);
        // The longer kinds first, so that they hide no others.
        for kind in [PauseKind::Full, PauseKind::Mixed, PauseKind::Young, PauseKind::Other] {
            let own = shown.iter().filter(|pause| pause.kind == kind).map(|pause| (self.x(pause.at), pause.length));
            pins(&format!("{kind:?}").to_lowercase(), text.pin_kind(kind), own.collect());
        }
        Some(self.finish(svg, marks, |pause| Some(pause.length.nanos() as f64)))
    }

    fn x(&self, at: Time) -> u64 {
        LEFT + (at.share_of(self.end).min(1.0) * WIDTH as f64).round() as u64
    }

    fn columns(&self, width: u64) -> impl Iterator<Item = (u64, RangeInclusive<Time>)> {
        let at = |x: u64| if x >= WIDTH { self.end } else { self.end.scaled(x as f64 / WIDTH as f64) };
        (0..WIDTH / width).map(move |column| (LEFT + column * width, at(column * width)..=at((column + 1) * width)))
    }

    fn begin(&self, name: String, scale: Scale) -> Svg {
        let (right, bottom, name) = (LEFT + WIDTH, FLOOR + 20.0, Escaped(name));
        let markup = format!(r#"<svg viewBox="0 0 {} {bottom}" role="img" aria-label="{name}">"#, right + 26);
        let mut svg = Svg { markup, top: scale.top, legend_end: LEFT as usize };
        _ = write!(svg.markup, r#"<rect class="canvas" x="{LEFT}" y="{TOP}" width="{WIDTH}" height="{HEIGHT}"/>"#);
        for (mark, label) in scale.marks {
            let (x, y) = (LEFT - 6, svg.y(mark).round());
            _ = write!(svg.markup, r#"<path class="grid" d="M{LEFT} {y}H{right}"/>"#);
            _ = write!(svg.markup, r#"<text x="{x}" y="{}" text-anchor="end">{}</text>"#, y + 4.0, Escaped(label));
        }
        let times = axis::time_marks(self.timeline, Time::ZERO..=self.end, WIDTH as f32);
        for (at, label) in times.into_iter().filter(|_| self.has_times) {
            let x = self.x(at);
            _ = write!(svg.markup, r#"<path class="grid" d="M{x} {TOP}V{FLOOR}"/>"#);
            _ = write!(
                svg.markup,
                r#"<text x="{x}" y="{}" text-anchor="middle">{}</text>"#,
                FLOOR + 15.0,
                Escaped(label)
            );
        }
        svg
    }

    fn finish(&self, mut svg: Svg, marks: &Evidence, value: impl Fn(&Pause) -> Option<f64>) -> String {
        let mut shades: Vec<_> =
            marks.ranges.iter().map(|range| (self.x(*range.start()), self.x(*range.end()))).collect();
        shades.dedup();
        for (left, right) in shades {
            let (x, width) = (left - 1, right - left + 2);
            _ = write!(svg.markup, r#"<rect class="shade" x="{x}" y="{TOP}" width="{width}" height="{HEIGHT}"/>"#);
        }
        for pause in self.columns(RING * 2).filter_map(|(_, range)| marks.first_pause_in(self.timeline, range)) {
            let Some(y) = value(pause).map(|value| svg.y(value)) else { continue };
            _ = write!(svg.markup, r#"<circle class="ring" cx="{}" cy="{y:.0}" r="{RING}"/>"#, self.x(pause.at));
        }
        if *marks != Evidence::default() {
            svg.key("ring", tr!(self.text, "findings-evidence"));
        }
        svg.markup + "</svg>"
    }
}

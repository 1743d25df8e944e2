//! The two curves beside the form: how long objects live, and how the load goes.

use crate::text::Text;
use crate::tr;
use crate::ui::legend::{self, SMALL};
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::units::Time;
use crate::workload::{Site, Workload};
use egui::{Align2, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2};

const YOUNGEST: Time = Time::from_millis(1);
/// Bursts may be far closer together than pixels. The first few changes in a column show its highs and lows.
const CHANGES_PER_COLUMN: usize = 8;

/// A square of shares, from 0 to 1 each way.
struct Sketch<'a> {
    ui: &'a Ui,
    area: Rect,
    response: Response,
}

impl<'a> Sketch<'a> {
    fn new(ui: &'a Ui, whole: Rect, title: String) -> Self {
        let area = Rect::from_min_max(whole.min + vec2(0.0, legend::HEIGHT), whole.max - vec2(0.0, 14.0));
        let response = ui.interact(area, ui.make_persistent_id("curve"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, &title));
        ui.painter().rect_filled(area, 3, palette::canvas(ui.visuals()));
        let sketch = Self { ui, area, response };
        sketch.caption(whole.min, Align2::LEFT_TOP, title);
        sketch
    }

    fn caption(&self, at: Pos2, align: Align2, words: String) {
        self.ui.painter().text(at, align, words, SMALL, palette::caption(self.ui.visuals().dark_mode));
    }

    fn place(&self, x: f64, y: f64) -> Pos2 {
        pos2(lerp(self.area.x_range(), x as f32), lerp(self.area.bottom() - 2.0..=self.area.top() + 15.0, y as f32))
    }

    fn columns(&self) -> impl Iterator<Item = f64> + use<> {
        let count = self.area.width().max(1.0) as u32;
        (0..=count).map(move |column| f64::from(column) / f64::from(count))
    }

    fn mark_x(&self, x: f64, label: String) {
        let foot = pos2(self.place(x, 0.0).x, self.area.bottom());
        self.ui.painter().vline(foot.x, self.area.y_range(), (1.0, colors(self.ui).line));
        let align = match x {
            ..0.1 => Align2::LEFT_TOP,
            0.9.. => Align2::RIGHT_TOP,
            _ => Align2::CENTER_TOP,
        };
        self.caption(foot, align, label);
    }

    fn mark_y(&self, y: f64, label: String) {
        let end = self.place(1.0, y);
        self.ui.painter().hline(self.area.x_range(), end.y, (1.0, colors(self.ui).line));
        self.caption(end - vec2(2.0, 0.0), Align2::RIGHT_BOTTOM, label);
    }

    fn read_out(self, words: impl FnOnce(f64) -> String) {
        if let Some(pointer) = self.response.hover_pos() {
            let x = remap_clamp(pointer.x, self.area.x_range(), 0.0..=1.0);
            self.response.on_hover_text_at_pointer(words(x.into()));
        }
    }
}

/// Ages are on a logarithmic axis. The other sites are drawn faintly, to compare with.
pub fn survival(ui: &Ui, whole: Rect, workload: &Workload, site: &Site, text: Text) {
    let sketch = Sketch::new(ui, whole, tr!(text, "form-survival"));
    let span = workload.duration.max(Time::from_secs(10)).share_of(YOUNGEST);
    let age = |x: f64| YOUNGEST.scaled(span.powf(x));
    for mark in [YOUNGEST, Time::from_secs(1), Time::from_secs(60), Time::from_secs(3_600)] {
        let x = mark.share_of(YOUNGEST).log(span);
        if x <= 1.0 {
            sketch.mark_x(x, mark.to_string());
        }
    }
    sketch.mark_y(0.5, "50%".to_owned());
    sketch.mark_y(1.0, "100%".to_owned());
    let faint = (1.0, palette::ghost(ui.visuals().dark_mode).gamma_multiply(0.5));
    for (site, stroke) in workload.sites.iter().map(|other| (other, faint)).chain([(site, (2.0, colors(ui).accent))]) {
        let points = sketch.columns().map(|x| sketch.place(x, site.lifetime.survival(age(x))));
        ui.painter().line(points.collect(), stroke);
    }
    sketch.read_out(|x| {
        tr!(text, "form-survival-at", percent = text.percent(site.lifetime.survival(age(x))), age = age(x))
    });
}

pub fn load(ui: &Ui, whole: Rect, workload: &Workload, text: Text) {
    let sketch = Sketch::new(ui, whole, tr!(text, "form-load-curve"));
    let (duration, mut levels) = (workload.duration, Vec::new());
    let pixel = duration.scaled(f64::from(1.0 / sketch.area.width().max(1.0)));
    for x in sketch.columns() {
        let start = duration.scaled(x).min(duration - Time::TICK);
        let next =
            |&(_, change): &(f64, Time)| (change < duration.min(start + pixel)).then(|| workload.load_at(change));
        let steps = std::iter::successors(Some(workload.load_at(start)), next).take(CHANGES_PER_COLUMN);
        levels.extend(steps.map(|(factor, _)| (x, factor)));
    }
    let peak = levels.iter().fold(1.0, |peak: f64, level| peak.max(level.1));
    for x in [0.0, 0.5, 1.0] {
        sketch.mark_x(x, duration.scaled(x).to_string());
    }
    sketch.mark_y(1.0, format!("×{peak:.1}"));
    if (1.3..8.0).contains(&peak) {
        sketch.mark_y(1.0 / peak, "×1".to_owned());
    }
    let points: Vec<_> = levels.into_iter().map(|(x, factor)| sketch.place(x, factor / peak)).collect();
    for pair in points.windows(2) {
        ui.painter().line_segment([pair[0], pair[1]], (1.5, colors(ui).accent));
    }
    sketch.read_out(|x| format!("{} · ×{:.2}", duration.scaled(x), workload.load_at(duration.scaled(x)).0));
}

//! A figure against the values of a flag. A point that was refused or broke down is a cross along the top.

use super::{chart, goals};
use crate::jvm::{Flag, Kind, Value};
use crate::text::Text;
use crate::timeline::{Figure, Scale};
use crate::tr;
use crate::tuning::{Column, Measured, Trial};
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::ui::widgets::Icon;
use egui::{CursorIcon, Rect, Role, Sense, Ui, Vec2, WidgetInfo};
use egui_plot::{HLine, Line, LineStyle, PlotPoint, VLine};

/// A run that came to its end.
pub fn whole(trial: Option<&Trial>) -> Option<&Measured> {
    trial?.as_ref().ok().filter(|run| !run.has_broken_down())
}

pub struct Curve<'a> {
    pub flag: Flag,
    pub figure: Figure,
    /// Never empty.
    pub points: &'a [(Value, Option<&'a Trial>)],
    pub now: Value,
    /// The figure's goal.
    pub limit: Option<f64>,
}

impl Curve<'_> {
    /// Gives the value of a point that was clicked.
    pub fn show(&self, ui: &mut Ui, text: Text) -> Option<Value> {
        let (is_dark, goal_colour) = (ui.visuals().dark_mode, goals::colour(ui, true));
        let (colour, figure) = (palette::run(0, is_dark), self.figure);
        let height_of = |trial| whole(trial)?.figures.get(figure);
        let (first, last) = (self.points[0].0.as_f64(), self.points[self.points.len() - 1].0.as_f64());
        let across = if self.flag.kind() == Kind::Size { Scale::Bytes } else { Scale::Count };
        let plot = chart::plot("sweep", across, figure.scale(), ui.available_height().max(40.0), text);
        let plot = plot.include_x(first).include_x(last).include_y(chart::anchor(figure)).show_x(false).show_y(false);
        let shown = plot.set_margin_fraction([0.06, 0.12].into()).show(ui, |plot| {
            let line = self.points.iter().filter_map(|&(value, trial)| Some([value.as_f64(), height_of(trial)?]));
            plot.line(Line::new("figure", line.collect::<Vec<_>>()).color(colour).width(1.5_f32));
            if (first..=last).contains(&self.now.as_f64()) {
                plot.vline(
                    VLine::new("now", self.now.as_f64())
                        .color(palette::ghost(is_dark))
                        .style(LineStyle::dashed_dense()),
                );
            }
            if let Some(limit) = self.limit {
                plot.hline(HLine::new("goal", limit).color(goal_colour).style(LineStyle::dashed_loose()));
            }
        });
        chart::name(&shown.response, tr!(text, "keys-plot-of", figure = text.figure_name(figure)));
        let mut clicked = None;
        for (index, &(value, trial)) in self.points.iter().enumerate() {
            let Some(tried) = trial else { continue };
            let (height, trouble) = (height_of(trial), text.trouble(tried));
            let mut centre =
                shown.transform.position_from_point(&PlotPoint::new(value.as_f64(), height.unwrap_or(0.0)));
            if height.is_none() {
                centre.y = shown.transform.frame().top() + 10.0;
            }
            let rect = Rect::from_center_size(centre, Vec2::splat(18.0));
            let reading =
                trouble.as_ref().map_or_else(|| text.figure_value(figure, height), |trouble| trouble.0.clone());
            let name = format!("{}: {reading}", self.flag.spelled(value));
            let response = ui.interact(rect, shown.response.id.with(index), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            match height {
                Some(_) => {
                    _ = ui.painter().circle_filled(
                        centre,
                        if response.hovered() || response.has_focus() { 6.0 } else { 4.0 },
                        colour,
                    )
                }
                None => Icon::Close.paint(ui, rect, colors(ui).error),
            }
            let help = trouble.map_or(name.clone(), |(_, why)| format!("{name}\n{why}"));
            if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(help).clicked() && tried.is_ok() {
                clicked = Some(value);
            }
        }
        clicked
    }
}

//! The trade-off that a search found, as a plot against the size of the heap and as a list. A click applies a point.

use super::{chart, goals};
use crate::text::Text;
use crate::timeline::{Figure, Scale};
use crate::tr;
use crate::tuning::search::{Candidate, Tuned};
use crate::tuning::{Column, Goals};
use crate::ui::palette;
use crate::ui::theme::colors;
use egui::{Button, Color32, CursorIcon, Grid, Rect, RichText, Role, Sense, Stroke, Ui, Vec2, WidgetInfo};
use egui_plot::{GridInput, GridMark, HLine, LineStyle, PlotPoint};

const HEIGHT: f32 = 170.0;
/// Where a time of zero lies on the logarithmic axis.
const SHORTEST: f64 = 1e-5;

#[derive(Default)]
pub struct Front {
    picked: Option<Figure>,
}

impl Front {
    /// Gives the flags of a point that was clicked.
    pub fn show(&mut self, ui: &mut Ui, tuned: &Tuned, goals: &Goals, in_force: &str, text: Text) -> Option<String> {
        if tuned.front.is_empty() {
            return None;
        }
        ui.separator();
        ui.weak(format!("{} {}", tr!(text, "tune-front"), tr!(text, "tune-click")));
        let figure = self.picked.filter(|figure| tuned.figures().contains(figure)).unwrap_or(tuned.latency);
        ui.horizontal(|ui| {
            self.picked =
                chart::pick_figure(ui, tr!(text, "tune-figure"), figure, &tuned.figures(), text).or(self.picked);
            ui.weak(tr!(text, "tune-against"));
        });
        let view = View { tuned, goals, in_force, text };
        let plotted = view.plot(ui, figure);
        view.list(ui).or(plotted).map(|point| point.flags.clone())
    }
}

struct View<'a> {
    tuned: &'a Tuned,
    goals: &'a Goals,
    in_force: &'a str,
    text: Text,
}

fn colour(ui: &Ui, point: &Candidate) -> Color32 {
    palette::run(point.run.settings.collector as usize, ui.visuals().dark_mode)
}

/// Marks at whole numbers, for an axis of logarithms.
fn whole_numbers(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let numbers = (low.ceil() as i32..=high.floor() as i32).take(64);
    numbers.map(|number| GridMark { value: number.into(), step_size: high - low }).collect()
}

impl<'a> View<'a> {
    /// The advice is the shortest line, so a longer one may have beaten it off the front.
    fn points(&self) -> impl Iterator<Item = &'a Candidate> + use<'a> {
        let front = &self.tuned.front;
        front
            .iter()
            .chain(self.tuned.advice.candidate().filter(|one| front.iter().all(|point| point.flags != one.flags)))
    }

    /// Heaps and pauses span orders of magnitude, so they are plotted by their logarithms.
    fn plot(&self, ui: &mut Ui, figure: Figure) -> Option<&'a Candidate> {
        let (text, is_time) = (self.text, figure.scale() == Scale::Seconds);
        let height = |value: f64| if is_time { value.max(SHORTEST).log10() } else { value };
        let place = |point: &Candidate| {
            PlotPoint::new(point.heap().as_f64().log2(), height(point.run.figure(figure).unwrap_or_default()))
        };
        let limit = self.goals.limit(figure).map(height);
        let mut plot = chart::plot("front", Scale::Bytes, figure.scale(), HEIGHT, text).show_x(false).show_y(false);
        plot = plot
            .x_grid_spacer(whole_numbers)
            .x_axis_formatter(move |mark, _| text.amount(Scale::Bytes, mark.value.exp2()));
        for PlotPoint { x, y } in self.points().map(place) {
            plot = plot.include_x(x.floor()).include_x(x.ceil());
            plot = if is_time { plot.include_y(y.floor()).include_y(y.ceil()) } else { plot.include_y(y) };
        }
        plot = match is_time {
            true => plot
                .y_grid_spacer(whole_numbers)
                .y_axis_formatter(move |mark, _| text.amount(Scale::Seconds, 10f64.powf(mark.value))),
            false => plot.include_y(chart::anchor(figure)),
        };
        let goal = limit
            .map(|limit| HLine::new("goal", limit).color(goals::colour(ui, true)).style(LineStyle::dashed_loose()));
        let plot = limit.into_iter().fold(plot, |plot, limit| plot.include_y(limit));
        let shown = plot
            .set_margin_fraction([0.07, 0.1].into())
            .show(ui, |plot| goal.into_iter().for_each(|goal| plot.hline(goal)));
        chart::name(&shown.response, tr!(text, "keys-plot-of", figure = text.figure_name(figure)));

        let mut clicked = None;
        for (index, point) in self.points().enumerate() {
            let centre = shown.transform.position_from_point(&place(point));
            let response = ui.interact(
                Rect::from_center_size(centre, Vec2::splat(11.0)),
                shown.response.id.with(index),
                Sense::click(),
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &point.flags));
            let (radius, colour) =
                (if response.hovered() || response.has_focus() { 6.0 } else { 4.0 }, colour(ui, point));
            let fill = if point.meets(self.goals) { colour } else { Color32::TRANSPARENT };
            ui.painter().circle(centre, radius, fill, Stroke::new(1.2, colour));
            if point.flags == self.in_force {
                ui.painter().circle_stroke(centre, radius + 3.5, Stroke::new(1.2, colors(ui).strong));
            }
            let readings = text.front_titles(self.tuned).into_iter().zip(text.front_row(self.tuned, point));
            let help = readings.fold(point.flags.clone(), |help, (name, value)| format!("{help}\n{name}: {value}"));
            if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(help).clicked() {
                clicked = Some(point);
            }
        }
        clicked
    }

    fn list(&self, ui: &mut Ui) -> Option<&'a Candidate> {
        let (text, mut clicked) = (self.text, None);
        Grid::new("front-list").striped(true).spacing([10.0, 1.0]).min_row_height(16.0).show(ui, |ui| {
            text.front_titles(self.tuned).into_iter().for_each(|title| drop(ui.weak(title)));
            ui.end_row();
            for point in &self.tuned.front {
                let [heap, collector, figures @ ..] = text.front_row(self.tuned, point);
                ui.label(heap);
                let name = RichText::new(collector).color(colour(ui, point));
                let button =
                    ui.add(Button::selectable(point.flags == self.in_force, name).frame_when_inactive(true).small());
                let help = tr!(text, "compare-apply-pin", name = &point.flags);
                if button.accessible_name(&help).on_hover_text(help).clicked() {
                    clicked = Some(point);
                }
                figures.into_iter().for_each(|value| drop(ui.label(value)));
                if let Some(standing) = text.standing(point, self.goals) {
                    ui.colored_label(goals::colour(ui, point.meets(self.goals)), standing);
                }
                ui.end_row();
            }
        });
        clicked
    }
}

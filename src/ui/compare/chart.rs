//! What the plots of this screen share: axes marked in a figure's own unit, and the list that picks the figure.

use crate::text::Text;
use crate::timeline::{Figure, Scale};
use crate::ui::plots::time_steps;
use crate::units::Time;
use egui::{ComboBox, Response, Role, Sense, Ui, WidgetInfo};
use egui_plot::{GridInput, GridMark, Plot};

const MOST_ACROSS: f64 = 5.0;

/// It always shows all of its data.
pub fn plot<'a>(id: &str, across: Scale, up: Scale, height: f32, text: Text) -> Plot<'a> {
    let most_up = f64::from(height / 42.0).clamp(3.0, 7.0);
    let label = move |scale, value: f64| match scale {
        _ if value < 0.0 || (scale == Scale::Share && value > 1.0 + 1e-9) => String::new(),
        Scale::Share => format!("{}%", (value * 1e8).round() / 1e6),
        _ => text.amount(scale, value),
    };
    Plot::new(id)
        .height(height)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_crosshair(false)
        .grid_color(egui::Color32::GRAY.gamma_multiply(0.3))
        .y_axis_min_width(62.0)
        .x_grid_spacer(move |input| marks(across, &input, MOST_ACROSS))
        .y_grid_spacer(move |input| marks(up, &input, most_up))
        .x_axis_formatter(move |mark, _| label(across, mark.value))
        .y_axis_formatter(move |mark, _| label(up, mark.value))
}

/// egui_plot gives a plot no name of its own.
pub fn name(plot: &Response, name: String) {
    plot.widget_info(|| WidgetInfo::labeled(Role::Figure, true, &name));
}

/// At most about `most`, at numbers that are round in this scale.
fn marks(scale: Scale, &GridInput { bounds: (low, high), .. }: &GridInput, most: f64) -> Vec<GridMark> {
    let least = (high - low) / most;
    let decade = 10f64.powf(least.log10().floor());
    let step = match scale {
        Scale::Bytes | Scale::BytesPerSecond => Some(least.log2().ceil().exp2()),
        Scale::Seconds => time_steps().map(Time::secs).find(|&step| step >= least),
        Scale::Count | Scale::Share => {
            [1.0, 2.0, 5.0, 10.0].map(|digit| digit * decade).into_iter().find(|&step| step >= least)
        }
    };
    let Some(step) = step.filter(|step| step.is_normal()) else { return Vec::new() };
    let values = (0..=most as u32 + 1).map(|index| ((low / step).ceil() + f64::from(index)) * step);
    // egui_plot fades the labels of marks that it takes for crowded, and these are not.
    values.filter(|&value| value <= high).map(|value| GridMark { value: value + 0.0, step_size: high - low }).collect()
}

/// Shares of time crowd near 100%, where an axis from zero would show nothing.
pub fn anchor(figure: Figure) -> f64 {
    f64::from(figure == Figure::Throughput)
}

pub fn pick_figure(ui: &mut Ui, name: String, shown: Figure, offered: &[Figure], text: Text) -> Option<Figure> {
    let list = ComboBox::from_id_salt(&name).width(150.0).height(420.0).selected_text(text.figure_name(shown));
    let list = list.show_ui(ui, |ui| {
        let mut is_clicked = |figure| ui.selectable_label(figure == shown, text.figure_name(figure)).clicked();
        offered.iter().fold(None, |picked, &figure| is_clicked(figure).then_some(figure).or(picked))
    });
    list.response.accessible_name(name);
    list.inner.flatten()
}

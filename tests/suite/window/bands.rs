//! Phases and stalls in the plot of pauses.

use egui::{Role, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tenure::text::Text;
use tenure::timeline::{Phase, PhaseKind, Stall, StallKind, Timeline};
use tenure::ui::plots::{PlotData, Plots, Plotted};
use tenure::units::Time;

#[test]
fn pointing_at_a_phase_or_a_stall_names_it_with_its_length() {
    let second = Time::from_secs;
    let phase = |kind, start, end| Phase { kind, start: second(start), end: second(end), cpu: None };
    let timeline = Timeline {
        phases: vec![phase(PhaseKind::Mark, 1, 4), phase(PhaseKind::Sweep, 6, 8)],
        stalls: vec![Stall { kind: StallKind::Allocation, at: second(5), length: Time::from_millis(40) }],
        end: second(10),
        ..Timeline::default()
    };
    let plotted = Plotted::new(&timeline);
    let data = PlotData::of(&timeline, &plotted);
    let show = |ui: &mut egui::Ui| _ = Plots::default().pauses(ui, &data, Text::default());
    let mut harness = Harness::builder().with_size([800.0, 140.0]).build_ui(show);
    harness.run();
    assert!(harness.query_by_label("Allocation stall").is_some() && harness.query_by_label("Reset").is_none());

    let plot = harness.get_by_role(Role::Figure).rect();
    let (band, top) = (plot.bottom() - 4.0, plot.top() + 9.0);
    for (share, y, words) in
        [(0.25, band, "Mark · 3 s"), (0.7, band, "Sweep · 2 s"), (0.5, top, "Allocation stall · 40 ms")]
    {
        harness.hover_at(pos2(egui::lerp(plot.x_range(), share), y));
        harness.run_steps(3);
        assert!(harness.query_by_label(words).is_some(), "{words}");
    }
}

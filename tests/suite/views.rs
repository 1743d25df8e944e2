//! The plots and the object graph, used with a pointer.

use crate::graphs::Sketch;
use crate::timelines::{occupancy, push_pause};
use egui::{Event, Modifiers, MouseWheelUnit, Pos2, Rect, TouchPhase, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tenure::graph::{Analysis, Outline, RootKind, Serial};
use tenure::graph::{FieldValue, Inspection};
use tenure::text::Text;
use tenure::timeline::{Ages, PauseKind, Timeline};
use tenure::ui::graph::{GraphAction, GraphView, object_details};
use tenure::ui::plots::{self, PlotAction, PlotData, Plots, Plotted};
use tenure::units::Time;

/// The window's own font, which has the arrows, is not loaded here.
fn harness<State>(
    size: Vec2,
    ui: impl FnMut(&mut egui::Ui, &mut State) + 'static,
    state: State,
) -> Harness<'static, State> {
    Harness::builder().with_size(size).allow_missing_glyphs().with_max_steps(100).build_ui_state(ui, state)
}

fn click_at<State>(harness: &mut Harness<State>, position: Pos2) {
    harness.hover_at(position);
    harness.run_steps(10);
    harness.drag_at(position);
    harness.drop_at(position);
    harness.run();
}

/// Ten seconds with a pause in each but the last, above one another as in the window.
fn both_plots() -> Harness<'static, (Plots, Option<PlotAction>)> {
    let mut timeline = Timeline::default();
    for second in 1..10 {
        let around = [occupancy(8000, second), occupancy(0, second + 1)];
        push_pause(&mut timeline, Time::from_secs(second), Time::from_millis(second), PauseKind::Young, around);
    }
    timeline.end = Time::from_secs(10);
    let plotted = Plotted::new(&timeline);
    let show = move |ui: &mut egui::Ui, (plots, action): &mut (Plots, Option<PlotAction>)| {
        let data = PlotData::of(&timeline, &plotted);
        let upper = ui.allocate_ui(vec2(750.0, 120.0), |ui| plots.occupancy(ui, &data, Text::default())).inner;
        *action = plots.pauses(ui, &data, Text::default()).or(upper).or(*action);
    };
    harness(vec2(766.0, 260.0), show, Default::default())
}

#[test]
fn a_click_seeks_or_selects_a_pause() {
    let mut harness = both_plots();
    let [upper, lower] = ["Heap use over time", "Pauses over time"].map(|name| harness.get_by_label(name).rect());
    click_at(&mut harness, upper.center());
    assert!(matches!(harness.state().1, Some(PlotAction::Seek(at)) if (at.secs() - 5.0).abs() < 0.02));
    click_at(&mut harness, lower.center() + vec2(3.0, 0.0));
    assert_eq!(harness.state().1, Some(PlotAction::SelectPause(4)));
}

#[test]
fn scrolling_zooms_around_the_pointer_and_a_button_leads_back() {
    let mut harness = both_plots();
    harness.hover_at(harness.get_by_label("Heap use over time").rect().center());
    let (unit, delta) = (MouseWheelUnit::Point, vec2(0.0, 200.0));
    harness.event(Event::MouseWheel {
        unit,
        delta,
        source: egui::MouseWheelSource::Wheel,
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    });
    harness.run();
    let (start, end) = harness.state().0.range().unwrap();
    assert!(start > Time::from_secs(3) && ((start + end).secs() - 10.0).abs() < 0.05, "{start} to {end}");
    harness.get_all_by_label("Whole run").next().unwrap().click();
    harness.run();
    assert_eq!(harness.state().0.range(), None);
}

#[test]
fn the_spaces_say_how_full_they_are() {
    let ages = Ages { threshold: 7, max_threshold: 15, ..Ages::default() };
    let show = move |ui: &mut egui::Ui, (): &mut ()| {
        plots::spaces(ui, &occupancy(2048, 512), Some(&ages), None, Text::default())
    };
    let harness = harness(vec2(766.0, 70.0), show, ());
    for label in ["Eden 2 MB / 8 MB", "S1 0 B / 1 MB", "Old 512 KB / 10 MB", "Ages · promoted at 7"] {
        assert!(harness.query_by_label(label).is_some(), "{label}");
    }
}

struct Explorer {
    analysis: Analysis,
    view: GraphView,
    selected: Option<Serial>,
}

fn explore(sketch: &Sketch, size: Vec2) -> Harness<'static, Explorer> {
    let show = |ui: &mut egui::Ui, state: &mut Explorer| {
        let outline = Outline::new(&state.analysis, state.view.folds(), state.selected);
        match state.view.show(ui, &outline, state.selected, Text::default()) {
            Some(GraphAction::Select(selected)) => state.selected = selected,
            Some(GraphAction::FoldsChanged) => ui.request_repaint(),
            None => {}
        }
    };
    harness(size, show, Explorer { analysis: sketch.analyse(), view: GraphView::default(), selected: None })
}

/// Only a box has both a title and a caption.
fn boxes(harness: &Harness<Explorer>) -> Vec<(String, Rect)> {
    let boxes = harness.query_all_by_label_contains(", ");
    boxes.map(|node| (node.accesskit_node().label().unwrap(), node.rect())).collect()
}

#[test]
fn a_group_expands_and_its_members_can_be_selected() {
    let mut harness = explore(&Sketch::orders(100), vec2(800.0, 400.0));
    harness.get_by_label("Expand 100 × Order").click();
    harness.run();
    assert!(harness.query_by_label("96 × Order, 1.5 KB · Eden").is_some());
    harness.get_all_by_label("Order, 16 B · Eden").next().unwrap().click();
    harness.run();
    assert_eq!(harness.state().selected, Some(Serial(2)));
    harness.get_by_label("Refold").click();
    harness.run();
    assert!(harness.query_by_label_contains("99 × Order, ").is_some(), "the selected object stays out of its group");
}

#[test]
fn boxes_stay_put_as_others_come_and_as_they_die() {
    let mut sketch = Sketch::orders(100);
    let mut harness = explore(&sketch, vec2(800.0, 400.0));
    let before = boxes(&harness);
    sketch.graph.roots.clear();
    sketch.rooted(RootKind::Local, "newcomer", "Invoice", 16);
    harness.state_mut().analysis = sketch.analyse();
    harness.run();
    let after = boxes(&harness);
    assert_eq!((before.len(), after.len()), (4, 5));
    for (name, rect) in &before[1..] {
        assert!(after.contains(&(name.replace("Eden", "garbage"), *rect)), "{name} is not in {after:?}");
    }
}

#[test]
fn boxes_never_overlap() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut harness = explore(&Sketch::default(), vec2(4000.0, 6000.0));
    for _ in 0..40 {
        harness.state_mut().analysis = Sketch::random(&mut random).analyse();
        harness.step();
        let (boxes, state) = (boxes(&harness), harness.state());
        assert_eq!(boxes.len(), Outline::new(&state.analysis, state.view.folds(), None).items.len());
        for (index, (name, rect)) in boxes.iter().enumerate() {
            assert!(boxes[..index].iter().all(|(_, other)| !other.intersects(*rect)), "{name}");
        }
    }
}

#[test]
fn details_lead_from_an_object_to_its_holders_and_fields() {
    let analysis = Sketch::orders(1).analyse();
    let fields = vec![("payload".to_owned(), FieldValue::Object(Serial(3)))];
    let inspection = Inspection { fields, ..Inspection::default() };
    let show = move |ui: &mut egui::Ui, action: &mut Option<GraphAction>| {
        *action = object_details(ui, &analysis, Serial(2), Some(&inspection), None, Text::default()).or(*action);
    };
    let mut harness = harness(vec2(300.0, 400.0), show, None);
    assert!(harness.query_by_label("Why it is alive").is_some() && harness.query_by_label("orders").is_some());
    for (link, serial) in [("ArrayList #0", 0), ("byte[] #3", 3)] {
        harness.get_by_label(link).click();
        harness.run();
        assert_eq!(*harness.state(), Some(GraphAction::Select(Some(Serial(serial)))));
    }
}

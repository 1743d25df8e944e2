//! The bar at the bottom: moving through time, Perform GC, Heap dump, and how the run ended.

use super::Setup;
use super::figures::Figures;
use super::pace::Pace;
use super::playback::{Playback, Played};
use super::screen::Facts;
use crate::jvm::Flag;
use crate::session::DumpSource;
use crate::simulation::{Outcome, Refusal, Source};
use crate::text::Text;
use crate::timeline::PauseKind;
use crate::tr;
use crate::ui::action::{Action, Gesture};
use crate::ui::compare::pin_button;
use crate::ui::dump::DumpAction;
use crate::ui::focus::Keyed;
use crate::ui::palette;
use crate::ui::plots::axis;
use crate::ui::shortcuts::Command;
use crate::ui::theme::colors;
use crate::ui::widgets::{Icon, icon_button, rail, tap};
use crate::units::Time;
use egui::{Align, Button, ComboBox, Frame, Label, Layout, Margin, Panel, Rect, RichText, Sense, Slider, Ui, vec2};

const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const ROW: f32 = 24.0;
/// More marks than this on the scrubber would be a smear.
const MOST_MARKS: usize = 120;
/// The share of the status line that the outcome may take from the figures.
const OUTCOME_SHARE: f32 = 0.4;

/// The bar itself, for a row of controls and a [`status_line`].
pub fn bar(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { left: 2, right: 4, top: 5, bottom: 3 });
    Panel::bottom("transport").show_separator_line(false).frame(frame).show(ui, contents);
}

pub fn status_line(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), 19.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui);
    });
}

pub(super) fn controls(ui: &mut Ui, facts: Facts, actions: &mut Vec<Action>) {
    let Facts { session, runs, playback, text, .. } = facts;
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), Layout::left_to_right(Align::Center), |ui| {
        if runs.shown().is_none() {
            ui.disable();
        }
        buttons(ui, playback.is_playing, session.inputs.source.workload().is_none(), text, actions);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            heap_dump(ui, facts, actions);
            perform_gc(ui, facts, actions);
            speed(ui, playback, runs.shown().map(|shown| &shown.pace), text, actions);
            clock(ui, session.view.cursor, runs.end(), text);
            if let Some(shown) = runs.shown() {
                scrubber(ui, shown, session.view.cursor, facts.is_live, text, actions);
            }
        });
    });
}

/// For a run that is history, and so cannot be asked to collect.
pub fn replay_controls(
    ui: &mut Ui,
    shown: &impl Played,
    playback: &Playback,
    cursor: Time,
    text: Text,
    actions: &mut Vec<Action>,
) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), Layout::left_to_right(Align::Center), |ui| {
        buttons(ui, playback.is_playing, false, text, actions);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            speed(ui, playback, Some(shown.pace()), text, actions);
            clock(ui, cursor, shown.end(), text);
            scrubber(ui, shown, cursor, false, text, actions);
        });
    });
}

fn buttons(ui: &mut Ui, is_playing: bool, has_statements: bool, text: Text, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for (icon, command) in [
        (Icon::Start, Command::Start),
        (Icon::PreviousCollection, Command::PreviousCollection),
        (Icon::PreviousStatement, Command::PreviousStatement),
        (if is_playing { Icon::Pause } else { Icon::Play }, Command::Play),
        (Icon::NextStatement, Command::NextStatement),
        (Icon::NextCollection, Command::NextCollection),
    ] {
        if matches!(icon, Icon::PreviousStatement | Icon::NextStatement) && !has_statements {
            continue;
        }
        let (name, width) = match icon {
            Icon::Play => (tr!(text, "window-play"), 44.0),
            Icon::Pause => (tr!(text, "window-pause"), 44.0),
            _ => (command.name(text), 28.0),
        };
        if icon_button(ui, icon, &name, vec2(width, ROW)).on_hover_text(command.tooltip(ui, text)).clicked() {
            actions.push(command.action());
        }
    }
    ui.add_space(8.0);
    ui.spacing_mut().item_spacing.x = 6.0;
    ui.spacing_mut().interact_size.y = ROW - 2.0;
}

fn clock(ui: &mut Ui, cursor: Time, end: Time, text: Text) {
    let clock = tr!(text, "window-clock", at = axis::clock(cursor.min(end)), end = end);
    ui.add_sized([122.0, ROW], Label::new(clock).selectable(false).truncate())
        .on_hover_text(tr!(text, "window-clock-help"));
}

fn scrubber(ui: &mut Ui, shown: &impl Played, cursor: Time, is_live: bool, text: Text, actions: &mut Vec<Action>) {
    let mut position = shown.pace().position(cursor);
    ui.spacing_mut().slider_width = ui.available_width().max(20.0);
    ui.spacing_mut().interact_size.y = 18.0;
    let slider = Slider::new(&mut position, 0.0..=1.0).show_value(false).smart_aim(false);
    let response = ui.add(slider).accessible_name(tr!(text, "window-scrubber"));
    if let Some(position) = tap(&response).map(f64::from).or(response.changed().then_some(position)) {
        actions.push(Action::Seek(shown.pace().time(position)));
    }
    let pauses = &shown.timeline().pauses;
    let rail = rail(&response);
    let is_known = |at: Time| !is_live || at <= cursor;
    let marked = pauses.iter().take_while(|pause| pauses.len() <= MOST_MARKS && is_known(pause.at));
    for pause in marked {
        let x = egui::lerp(rail.x_range(), shown.pace().position(pause.at) as f32);
        let height = if pause.kind == PauseKind::Full { 5.0 } else { 3.0 };
        let mark = Rect::from_min_size(egui::pos2(x - 1.0, rail.bottom() - 2.0), vec2(2.0, height));
        ui.painter().rect_filled(mark, 0, palette::pause(pause.kind, ui.visuals().dark_mode));
    }
}

fn speed(ui: &mut Ui, playback: &Playback, pace: Option<&Pace>, text: Text, actions: &mut Vec<Action>) {
    let name = |speed: f64| match pace {
        Some(pace @ Pace::Even(end)) => {
            tr!(text, "monitor-speed", speed = speed.to_string(), time = end.scaled(speed / playback.seconds_for(pace)))
        }
        _ => format!("{speed}×"),
    };
    let list =
        ComboBox::from_id_salt("speed").width(56.0).selected_text(format!("{}×", playback.speed)).show_ui(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for speed in SPEEDS {
                if ui.selectable_label(speed == playback.speed, name(speed)).clicked() {
                    actions.push(Action::SetSpeed(speed));
                }
            }
        });
    list.response.accessible_name(tr!(text, "window-speed")).on_hover_text(tr!(text, "window-speed-help"));
}

fn perform_gc(ui: &mut Ui, Facts { session, runs, text, .. }: Facts, actions: &mut Vec<Action>) {
    let clicks = &session.inputs.interventions;
    if !clicks.is_empty() {
        ui.menu_button(tr!(text, "window-clicks", count = clicks.len()), |ui| {
            let mut keep = |kept| {
                actions
                    .push(Action::Change(Setup { interventions: kept, ..Setup::of(&session.inputs) }, Gesture::Click));
            };
            if ui.button(tr!(text, "window-clicks-remove-all")).clicked() {
                keep(Vec::new());
            }
            egui::ScrollArea::vertical().max_height(300.0).keyed(ui, text, |ui| {
                for (index, click) in clicks.iter().enumerate() {
                    if ui.button(tr!(text, "window-clicks-remove", at = click.at())).clicked() {
                        keep([&clicks[..index], &clicks[index + 1..]].concat());
                    }
                }
            });
        });
    }
    let is_alive = runs.shown().is_some_and(|shown| shown.can_collect_at(session.view.cursor));
    let help =
        tr!(text, "window-with-keys", name = tr!(text, "window-perform-gc-help"), keys = Command::PerformGc.keys(ui));
    let button = ui.add_enabled(is_alive, Button::new(Command::PerformGc.name(text)));
    if button.on_hover_text(help).on_disabled_hover_text(tr!(text, "window-perform-gc-ended")).clicked() {
        actions.push(Action::PerformGc);
    }
}

fn heap_dump(ui: &mut Ui, facts @ Facts { session, runs, text, .. }: Facts, actions: &mut Vec<Action>) {
    let button = ui.add_enabled(!facts.is_stale(), Button::new(tr!(text, "dump-view-take")));
    if let Some(shown) = runs.shown().filter(|_| button.on_hover_text(tr!(text, "dump-view-take-help")).clicked()) {
        let at = session.view.cursor.min(shown.end());
        // By the end the error has unwound the stack, and with it what the locals held.
        let has_died = at == shown.end() && matches!(shown.run.outcome, Outcome::OutOfMemory { .. });
        let source = if has_died { DumpSource::OutOfMemory } else { DumpSource::Model { at } };
        actions.push(Action::Dump(DumpAction::Take(source)));
    }
}

pub(super) fn status(ui: &mut Ui, facts: Facts, figures: &mut Figures, actions: &mut Vec<Action>) {
    let Facts { session, runs, text, .. } = facts;
    status_line(ui, |ui| {
        let size = ui.max_rect().size();
        let room = if facts.is_stale() { size.x - 100.0 } else { size.x * OUTCOME_SHARE };
        let (message, offers) = outcome(ui, facts);
        ui.allocate_ui(vec2(room, size.y), |ui| {
            let label = ui.add(Label::new(message).truncate().selectable(false).sense(Sense::CLICK));
            if label.clicked() && runs.end() > Time::ZERO {
                actions.push(Action::SeekEnd);
            }
        });
        for (id, action) in offers {
            if ui.small_button(tr!(text, id)).clicked() {
                actions.push(action);
            }
        }
        if let Some(shown) = runs.shown().filter(|_| !facts.is_stale() && !facts.is_live) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                pin_button(ui, session, text, actions);
                figures.show(ui, shown, runs.ghost(), session, text);
            });
        }
    });
}

/// How the run ended or why there is none, and what can be done about it.
fn outcome(
    ui: &Ui,
    Facts { session, runs, crash, is_live, text, .. }: Facts,
) -> (RichText, Vec<(&'static str, Action)>) {
    let colors = colors(ui);
    if let Some(crash) = crash {
        let message = RichText::new(crash.message(text));
        return (message.color(colors.error), vec![("window-run-again", Action::RunAgain)]);
    }
    if matches!(&session.inputs.source, Source::Java { code, .. } if code.trim().is_empty()) {
        return (RichText::new(tr!(text, "window-no-program")).color(colors.weak), Vec::new());
    }
    if let Some(refused) = &runs.refused {
        let id = match refused.refusal {
            Refusal::Java(_) => "window-refused-program",
            Refusal::Workload(_) => "form-refused",
            _ => "window-refused-flags",
        };
        return (
            RichText::new(tr!(text, id, cause = text.refusal(&refused.refusal).cause)).color(colors.error),
            Vec::new(),
        );
    }
    let outcome = runs.shown().map_or(&Outcome::Running, |shown| &shown.run.outcome);
    let color = match outcome {
        Outcome::Running | Outcome::Completed => colors.weak,
        Outcome::Limit(_) => colors.warning,
        Outcome::OutOfMemory { .. } | Outcome::Exception { .. } | Outcome::Deadlock | Outcome::LostObject(_) => {
            colors.error
        }
    };
    let message = text.outcome(outcome);
    let message = match message {
        message if *outcome == Outcome::Running || session.view.cursor >= runs.end() => message,
        _ if is_live => String::new(),
        message => tr!(text, "window-outcome-ahead", at = runs.end(), outcome = message),
    };
    let can_continue = outcome.can_continue() && runs.current(&session.inputs).is_some();
    let is_dumped = runs.shown().is_some_and(|shown| {
        let has_happened = |at| !is_live || at <= session.view.cursor;
        shown.run.out_of_memory_at.is_some_and(has_happened)
            && shown.run.settings.is_on(Flag::HeapDumpOnOutOfMemoryError)
    });
    let dump = is_dumped.then_some(("dump-view-open-dumped", Action::Dump(DumpAction::Take(DumpSource::OutOfMemory))));
    let offers = can_continue.then_some(("window-continue", Action::Continue)).into_iter().chain(dump);
    (RichText::new(message).color(color), offers.collect())
}

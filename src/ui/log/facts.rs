//! What a log or a recording says about its JVM, and about one pause.

use super::lines::LineView;
use crate::hotspot::live::Recording;
use crate::hotspot::log::GcLog;
use crate::session::{LARGEST_FILE, LogText, RealRun};
use crate::text::Text;
use crate::tr;
use crate::tuning;
use crate::ui::action::{Action, FileAction};
use crate::ui::explore::why;
use crate::ui::theme::colors;
use crate::ui::widgets::callout;
use crate::units::Bytes;
use egui::text::LayoutJob;
use egui::{Button, ComboBox, FontId, Galley, Grid, RichText, Ui};
use std::sync::Arc;

/// A recording without pauses has had none yet.
pub fn lacks_pauses(real: &RealRun, run: &GcLog) -> bool {
    real.log().is_some() && tuning::lacks_pauses(run)
}

/// What to know before trusting a recording's plots.
fn caveats(recording: &Recording, text: Text) -> impl Iterator<Item = String> {
    let caveats = recording.facts().caveats().into_iter().map(move |caveat| text.caveat(caveat));
    caveats.chain(recording.is_shortened().then(|| tr!(text, "watch-shortened")))
}

/// For Monitor, which has no pane for the JVM.
pub fn in_brief(ui: &mut Ui, recording: &Recording, text: Text) {
    ui.horizontal_wrapped(|ui| {
        ui.label(text.jvm_facts(recording.facts()));
        caveats(recording, text).for_each(|caveat| drop(ui.weak(caveat)));
    });
}

pub fn jvm(ui: &mut Ui, log: &RealRun, index: usize, lines: &mut LineView, text: Text, actions: &mut Vec<Action>) {
    let run = log.run(index);
    if log.runs.len() > 1 {
        run_picker(ui, log, index, text, actions);
    }
    if let Some(set) = log.log().map(|log| &log.rotated_set).filter(|set| !set.is_empty())
        && ui.button(tr!(text, "log-open-set", count = set.len())).clicked()
    {
        actions.push(Action::File(FileAction::OpenLogs(set.clone())));
    }
    if let Some(facts) = log.recording().map(|recording| recording.facts()) {
        ui.strong(tr!(text, "watch-recorded", name = text.jvm_name(&facts.main, facts.pid)));
    }
    let rows = [
        ("log-jdk", run.jdk.map(|jdk| jdk.to_string())),
        ("log-collector", run.collector.map(|collector| collector.name().to_owned())),
        ("log-heap-max", run.heap_max.map(|size| size.to_string())),
        ("log-cpus", run.timeline.cpus.map(|cpus| cpus.to_string())),
        ("log-started", run.started.map(|started| started.to_string().replace('T', "\n"))),
        ("log-begins", run.has_times.then(|| run.begins.to_string())),
        ("log-length", run.has_times.then(|| run.timeline.end.to_string())),
    ];
    table(ui, "jvm", rows, text);
    for (id, applies) in [("log-no-times", !run.has_times), ("log-no-zgc-pauses", lacks_pauses(log, run))] {
        if applies {
            callout(ui, colors(ui).warning, |ui| ui.label(tr!(text, id)));
        }
    }
    ui.separator();
    match log.recording() {
        Some(recording) => {
            caveats(recording, text).for_each(|caveat| drop(ui.label(caveat)));
            ui.weak(tr!(text, "watch-kept"));
        }
        None => not_understood(ui, run, lines, text),
    }
    ui.separator();
    ui.weak(tr!(text, "log-flags"));
    match &run.flags {
        Some(flags) if flags.is_empty() => drop(ui.label(tr!(text, "watch-no-flags"))),
        Some(flags) => {
            ui.label(flag_lines(ui, flags));
            if ui.small_button(tr!(text, "log-copy-flags")).clicked() {
                ui.copy_text(flags.clone());
            }
        }
        None => drop(ui.label(tr!(text, "measure-unknown"))),
    }
    if let Some(LogText { lines, .. }) = log.log() {
        ui.separator();
        let size = Bytes::new(lines.size() as u64);
        ui.weak(tr!(text, "log-size", lines = lines.count(), size = size, most = LARGEST_FILE));
    }
}

/// Each row is the id of a name, and a value if it is known.
fn table(ui: &mut Ui, name: &str, rows: impl IntoIterator<Item = (&'static str, Option<String>)>, text: Text) {
    Grid::new(name).num_columns(2).min_row_height(0.0).show(ui, |ui| {
        for (id, value) in rows {
            ui.weak(tr!(text, id));
            ui.label(value.unwrap_or_else(|| tr!(text, "measure-unknown")));
            ui.end_row();
        }
    });
}

/// A flag to a line. One that is too long breaks at the edge: as words break, its dash would stay behind alone.
fn flag_lines(ui: &Ui, flags: &str) -> Arc<Galley> {
    let lines = flags.split_whitespace().collect::<Vec<_>>().join("\n");
    let mut job = LayoutJob::simple(lines, FontId::monospace(10.5), colors(ui).text, ui.available_width());
    job.wrap.break_anywhere = true;
    ui.painter().layout_job(job)
}

fn run_picker(ui: &mut Ui, log: &RealRun, index: usize, text: Text, actions: &mut Vec<Action>) {
    let current = tr!(text, "log-run-of", number = index.min(log.runs.len() - 1) + 1, count = log.runs.len());
    let list = ComboBox::from_id_salt("jvm-run").selected_text(current).show_ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (other, run) in log.runs.iter().enumerate() {
            if ui.selectable_label(other == index, text.jvm_run(other, run)).clicked() && other != index {
                actions.push(Action::SelectJvmRun(other));
            }
        }
    });
    list.response.accessible_name(tr!(text, "log-choose-run"));
}

fn not_understood(ui: &mut Ui, run: &GcLog, lines: &mut LineView, text: Text) {
    let unread = &run.not_understood;
    if unread.count == 0 {
        ui.label(tr!(text, "log-all-understood"));
        return;
    }
    callout(ui, colors(ui).warning, |ui| {
        ui.label(tr!(text, "log-unread", count = unread.count));
        for (number, line) in &unread.examples {
            let example = RichText::new(format!("{number}: {line}")).font(FontId::monospace(10.5));
            if ui.add(Button::new(example).frame(false).truncate()).clicked() {
                lines.go_to(*number);
            }
        }
    });
}

pub fn pause(ui: &mut Ui, run: &GcLog, index: usize, lines: &mut LineView, text: Text, actions: &mut Vec<Action>) {
    let pause = &run.timeline.pauses[index];
    why::heading(ui, &run.timeline.pauses, index, text, actions);
    why::before_and_after(ui, pause, text);
    ui.add_space(3.0);
    if let Some(meaning) = text.cause_meaning(pause) {
        ui.label(meaning);
    }
    for reason in &pause.reasons {
        ui.label(text.reason(reason));
    }
    let rows = [
        ("log-wall-clock", run.started.map(|started| started.after(pause.uptime).to_string().replace('T', "\n"))),
        ("log-uptime", run.has_times.then(|| format!("{:.3} s", pause.uptime.secs()))),
        ("log-promoted", pause.promoted.map(|bytes| bytes.to_string())),
        ("log-cpu", pause.cpu.map(|cpu| cpu.to_string())),
    ];
    table(ui, "pause", rows, text);
    if let Some(own) = run.lines_of_pause.get(index)
        && ui.link(tr!(text, "log-show-lines", first = own.start, count = own.len())).clicked()
    {
        lines.go_to(own.start);
    }
}

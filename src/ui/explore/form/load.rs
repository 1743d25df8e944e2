//! The fields of the load over time.

use super::fields::Fields;
use super::quantity::TimeOfDay;
use crate::units::Time;
use crate::workload::{Amount, Load};
use egui::Ui;

const HOUR: Time = Time::from_secs(3_600);

fn id(load: &Load) -> &'static str {
    match load {
        Load::Daily(_) => "daily",
        Load::Bursts { .. } => "bursts",
        Load::Phases(_) => "phases",
    }
}

/// One of each kind that shows within `duration`.
fn starters(duration: Time) -> [Load; 3] {
    let daily = [(4, 0.3), (12, 1.0), (20, 2.0)].map(|(hour, factor)| (HOUR * hour, Amount::new(factor)));
    [
        Load::Daily(daily.into()),
        Load::Bursts { every: duration / 6, length: duration / 60, factor: Amount::new(3.0) },
        Load::Phases(vec![(duration / 2, Amount::new(1.0)), (duration / 2, Amount::new(2.0))]),
    ]
}

pub fn show(fields: &mut Fields, ui: &mut Ui, loads: &mut Vec<Load>, duration: Time) {
    ui.horizontal_wrapped(|ui| {
        for load in starters(duration) {
            let name = fields.name(&format!("add-{}", id(&load)));
            if ui.small_button(name).on_hover_text(fields.name(&format!("{}-help", id(&load)))).clicked() {
                loads.push(load);
            }
        }
    });
    if loads.is_empty() {
        ui.weak(fields.name("no-load"));
    }
    let mut removed = None;
    for (index, load) in loads.iter_mut().enumerate() {
        ui.push_id(index, |ui| {
            fields.row(ui, id(load), |fields, ui, name| removed = removed.or(fields.remove(ui, name).then_some(index)));
            ui.indent("load", |ui| match load {
                Load::Daily(points) => steps(fields, ui, points, true),
                Load::Phases(phases) => steps(fields, ui, phases, false),
                Load::Bursts { every, length, factor } => {
                    fields.value_row(ui, "every", every);
                    fields.value_row(ui, "length", length);
                    fields.value_row(ui, "factor", factor);
                }
            });
        });
    }
    if let Some(index) = removed {
        loads.remove(index);
    }
}

fn steps(fields: &mut Fields, ui: &mut Ui, steps: &mut Vec<(Time, Amount)>, is_daily: bool) {
    let (mut removed, is_several) = (None, steps.len() > 1);
    for (index, (time, factor)) in steps.iter_mut().enumerate() {
        ui.horizontal(|ui| {
            let name = fields.numbered(if is_daily { "time-of-day" } else { "phase" }, index);
            if is_daily {
                let mut clock = TimeOfDay(*time);
                fields.value(ui, &name, &mut clock);
                *time = clock.0;
            } else {
                fields.value(ui, &name, time);
            }
            ui.weak("×");
            fields.value(ui, &fields.numbered("factor", index), factor);
            removed = removed.or((is_several && fields.remove(ui, &name)).then_some(index));
        });
    }
    if let Some(index) = removed {
        steps.remove(index);
    }
    if fields.add(ui, if is_daily { "add-point" } else { "add-phase" }) {
        let (time, factor) = steps.last().copied().unwrap_or((HOUR, Amount::new(1.0)));
        steps.push((if is_daily { (time + HOUR).min(HOUR * 24) } else { time }, factor));
    }
}

//! The fields of one allocation site.

use super::fields::Fields;
use crate::units::{Bytes, Rate, Time};
use crate::workload::{Amount, Lifetime, Memory, Site};
use egui::Ui;
use strum::VariantArray;

const USUAL_LIFE: Time = Time::from_secs(1);

/// Under a name that no other has, since the graph tells sites apart by name.
pub fn another(sites: &[Site]) -> Site {
    let mut names = (sites.len() + 1..).map(|number| format!("site{number}"));
    let name = names.find(|name| sites.iter().all(|site| site.name != *name)).unwrap_or_default();
    Site::new(name, Rate::per_second(Bytes::mib(1)), Bytes::kib(1), Lifetime::Exponential(USUAL_LIFE))
}

pub fn show(fields: &mut Fields, ui: &mut Ui, site: &mut Site) {
    fields.row(ui, "rate", |fields, ui, name| {
        fields.value(ui, name, &mut site.rate);
        fields.tick(ui, "steady", &mut site.steady);
    });
    fields.row(ui, "size", |fields, ui, name| {
        let size = &mut site.object_size;
        let mut most = (size.most > size.least).then_some(size.most);
        fields.value(ui, name, &mut size.least);
        if let Some(most) = fields.optional(ui, "size-range", &mut most, size.least * 16) {
            fields.value(ui, &fields.name("largest-size"), most);
        }
        size.most = most.unwrap_or(size.least).max(size.least);
    });
    fields.row(ui, "lifetime", |fields, ui, name| kind(fields, ui, name, &mut site.lifetime, true));
    details(fields, ui, "", &mut site.lifetime);
    fields.row(ui, "memory", |fields, ui, name| {
        fields.choice(ui, name, &mut site.memory, Memory::VARIANTS.to_vec(), |memory| match memory {
            Memory::Heap => "heap",
            Memory::Direct => "direct",
            Memory::Metaspace => "metaspace",
        });
    });
    fields.line_row(ui, "held-by", &fields.name("held-by-hint"), &mut site.held_by);
    fields.line_row(ui, "site-name", "", &mut site.name);
}

fn id(lifetime: &Lifetime) -> &'static str {
    match lifetime {
        Lifetime::Fixed(_) => "fixed",
        Lifetime::Exponential(_) => "exponential",
        Lifetime::LogNormal { .. } => "log-normal",
        Lifetime::Soft(_) => "soft",
        Lifetime::Forever => "forever",
        Lifetime::Mix(_) => "mix",
    }
}

/// The list of kinds, and the time of a kind that has only one. Another kind starts from the same time.
fn kind(fields: &mut Fields, ui: &mut Ui, name: &str, lifetime: &mut Lifetime, may_mix: bool) {
    let life = match *lifetime {
        Lifetime::Fixed(life) | Lifetime::Exponential(life) | Lifetime::Soft(life) => life,
        Lifetime::LogNormal { median, .. } => median,
        Lifetime::Forever | Lifetime::Mix(_) => USUAL_LIFE,
    };
    let mut kinds = vec![
        Lifetime::Fixed(life),
        Lifetime::Exponential(life),
        Lifetime::LogNormal { median: life, p99: life * 20 },
        Lifetime::Soft(life),
        Lifetime::Forever,
    ];
    let mix =
        || Lifetime::Mix(vec![(Amount::new(99.0), lifetime.clone()), (Amount::new(1.0), Lifetime::Fixed(life * 20))]);
    kinds.extend(may_mix.then(mix));
    fields.choice(ui, name, lifetime, kinds, id);
    if let Lifetime::Fixed(life) | Lifetime::Exponential(life) | Lifetime::Soft(life) = lifetime {
        fields.value(ui, &format!("{name}: {}", fields.name("time")), life);
    }
}

/// The rows below a kind. `part` ends the names of the controls of a part of a mix.
fn details(fields: &mut Fields, ui: &mut Ui, part: &str, lifetime: &mut Lifetime) {
    match lifetime {
        Lifetime::LogNormal { median, p99 } => {
            ui.indent(("log-normal", part), |ui| {
                ui.horizontal(|ui| {
                    for (id, time) in [("median", median), ("p99", p99)] {
                        ui.weak(fields.name(id));
                        fields.value(ui, &format!("{}{part}", fields.name(id)), time);
                    }
                });
            });
        }
        Lifetime::Mix(parts) => {
            ui.indent(("mix", part), |ui| mix(fields, ui, part, parts));
        }
        _ => {}
    }
}

fn mix(fields: &mut Fields, ui: &mut Ui, outer: &str, parts: &mut Vec<(Amount, Lifetime)>) {
    let (mut removed, is_several) = (None, parts.len() > 1);
    for (index, (share, lifetime)) in parts.iter_mut().enumerate() {
        let part = format!("{outer} {}", index + 1);
        ui.horizontal(|ui| {
            let name = format!("{}{part}", fields.name("lifetime"));
            fields.value(ui, &format!("{}{part}", fields.name("share")), share);
            kind(fields, ui, &name, lifetime, false);
            removed = removed.or((is_several && fields.remove(ui, &name)).then_some(index));
        });
        details(fields, ui, &part, lifetime);
    }
    if let Some(index) = removed {
        parts.remove(index);
    }
    if fields.add(ui, "add-part") {
        parts.push((Amount::new(1.0), Lifetime::Exponential(USUAL_LIFE)));
    }
}

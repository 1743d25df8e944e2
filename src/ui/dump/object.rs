//! The selected object: its size, its fields, and what refers to it.

use super::Look;
use super::answers::Details;
use crate::graph::{FieldValue, Inspection, NodeId, Referrers, Slot, Strength};
use crate::tr;
use crate::ui::focus::Keyed;
use crate::ui::palette;
use crate::ui::theme::colors;
use crate::ui::widgets::phrase;
use egui::{Label, RichText, ScrollArea, Ui};

/// Gives the object that was clicked.
pub fn details(ui: &mut Ui, details: &Details, is_file: bool, look: Look) -> Option<NodeId> {
    let area = ScrollArea::vertical().id_salt(details.id.0).auto_shrink(false);
    let contents = |ui: &mut Ui| {
        summary(ui, details, look);
        if details.inspection.is_none() && is_file {
            ui.colored_label(colors(ui).error, tr!(look.text, "dump-view-unreadable"));
        }
        fields(ui, details, details.inspection.as_ref()?, look)
    };
    area.keyed(ui, look.text, contents)
}

fn summary(ui: &mut Ui, &Details { id, retained, ref inspection, .. }: &Details, Look { snapshot, text, .. }: Look) {
    let (graph, reach) = (snapshot.graph(), snapshot.analysis.reach(id));
    ui.label(RichText::new(text.dumped_object(graph, id)).strong().size(15.0));
    ui.weak(text.class_of(graph, id));
    let mut facts = vec![format!("{} {}", tr!(text, "dump-shallow"), graph.size(id))];
    facts.extend(retained.map(|size| format!("{} {size}", tr!(text, "dump-retained"))));
    facts.extend(graph.node(id).space.map(|space| text.space(space)));
    let length = inspection.as_ref().and_then(|inspection| inspection.length);
    facts.extend(length.map(|length| tr!(text, "object-length", length = text.count(length.into()))));
    ui.label(facts.join(" · "));
    if reach != Some(Strength::Strong) {
        ui.colored_label(colors(ui).warning, text.reach_help(reach));
    }
    if let Some(string) = inspection.as_ref().and_then(|inspection| inspection.text.as_ref()) {
        ui.label(RichText::new(format!("{string:?}")).monospace().color(colors(ui).string));
    }
}

fn fields(ui: &mut Ui, details: &Details, inspection: &Inspection, look: Look) -> Option<NodeId> {
    let (Inspection { fields, length, .. }, text, mut clicked) = (inspection, look.text, None);
    ui.add_space(4.0);
    ui.strong(match *length {
        _ if fields.is_empty() => return None,
        Some(length) if length as usize > fields.len() => tr!(text, "object-first-elements", count = fields.len()),
        Some(_) => tr!(text, "object-elements"),
        None => tr!(text, "object-fields"),
    });
    for ((name, value), target) in fields.iter().zip(&details.targets) {
        line(ui, |ui| {
            ui.monospace(format!("{name} ="));
            match (value, target) {
                (_, Some((id, preview))) => {
                    clicked = link(ui, *id, look).or(clicked);
                    if let Some(preview) = preview {
                        ui.label(RichText::new(preview).color(colors(ui).string));
                    }
                }
                (FieldValue::Null, _) => drop(ui.weak("null")),
                (FieldValue::Plain(value), _) => drop(ui.monospace(value)),
                (FieldValue::Object(serial), _) => drop(ui.label(format!("#{}", serial.0))),
            }
        });
    }
    clicked
}

/// Gives the object that was clicked.
pub fn referrers(ui: &mut Ui, Referrers { roots, references, count }: &Referrers, look: Look) -> Option<NodeId> {
    let (graph, text, mut clicked) = (look.snapshot.graph(), look.text, None);
    ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
        for root in roots {
            line(ui, |ui| {
                ui.add(Label::new(text.root_in_brief(root)));
                ui.weak(tr!(text, "dump-view-root"));
            });
        }
        for &(holder, edge) in references {
            line(ui, |ui| {
                clicked = link(ui, holder, look).or(clicked);
                let (slot, strength) = (Slot::of(graph, holder, edge), graph.strength(holder, edge));
                ui.monospace(if matches!(slot, Slot::Field(_)) { format!(".{slot}") } else { slot.to_string() });
                if strength > Strength::Strong {
                    ui.colored_label(palette::strength(strength, ui.visuals().dark_mode), text.reach(Some(strength)));
                }
                if look.snapshot.analysis.reach(holder).is_none() {
                    ui.weak(text.reach(None));
                }
            });
        }
        match count - roots.len() - references.len() {
            0 if *count == 0 => drop(ui.weak(tr!(text, "dump-view-no-referrers"))),
            0 => {}
            more => drop(ui.weak(tr!(text, "dump-view-rest", count = text.count(more as u64)))),
        }
    });
    clicked
}

fn link(ui: &mut Ui, id: NodeId, Look { snapshot, text, .. }: Look) -> Option<NodeId> {
    let link = ui.link(text.dumped_object(snapshot.graph(), id));
    link.on_hover_text(text.class_of(snapshot.graph(), id)).clicked().then_some(id)
}

fn line(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().interact_size.y = 15.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    phrase(ui, contents);
}

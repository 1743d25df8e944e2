//! The selected object: why it is alive, its life so far, and its fields.

use super::GraphAction;
use crate::graph::{
    Analysis, Edge, FieldValue, Hop, Inspection, NodeId, ObjectGraph, Root, Serial, Slot, Standing, Strength,
};
use crate::simulation::LifeEvent;
use crate::text::Text;
use crate::timeline::Space;
use crate::tr;
use crate::ui::palette;
use crate::ui::widgets::phrase;
use egui::{CollapsingHeader, RichText, Ui};

/// Of a long life, this many events are told from its start and as many from its end.
const LIFE_END: usize = 10;
/// Any more fields than this start folded.
const FEW_FIELDS: usize = 24;

/// `inspection` and `life` are `None` while they are being worked out.
pub fn object_details(
    ui: &mut Ui,
    analysis: &Analysis,
    serial: Serial,
    inspection: Option<&Inspection>,
    life: Option<&[LifeEvent]>,
    text: Text,
) -> Option<GraphAction> {
    let mut details = Details { graph: analysis.graph(), text, action: None };
    let account = analysis.account(serial);
    match account.as_deref() {
        None => {
            ui.strong(tr!(text, "object-number", serial = serial.0));
            ui.label(tr!(text, "object-absent"));
        }
        Some(account) => {
            details.summary(ui, account.id, inspection);
            match &account.standing {
                Standing::Reachable { strength, root, path } => details.why_alive(ui, *strength, root, path),
                Standing::Garbage { referrers, is_in_cycle, is_kept_by_old } => {
                    details.why_garbage(ui, account.id, *is_in_cycle, *is_kept_by_old);
                    details.referrers(ui, referrers);
                }
            }
        }
    }
    details.life(ui, life);
    if let Some((account, inspection)) = account.zip(inspection) {
        details.fields(ui, account.id, inspection);
    }
    details.action
}

struct Details<'a> {
    graph: &'a ObjectGraph,
    text: Text,
    action: Option<GraphAction>,
}

impl Details<'_> {
    fn summary(&self, ui: &mut Ui, id: NodeId, inspection: Option<&Inspection>) {
        let (node, text) = (self.graph.node(id), self.text);
        ui.label(RichText::new(text.object(self.graph, id)).strong().size(15.0))
            .on_hover_text(&self.graph.class_of(id).name);
        let mut facts = vec![text.space_or_heap(node.space), node.size.to_string()];
        let age = node.age.filter(|_| node.space.is_some_and(Space::is_young));
        facts.extend(age.map(|age| tr!(text, "object-age", age = age)));
        let length = inspection.and_then(|inspection| inspection.length);
        facts.extend(length.map(|length| tr!(text, "object-length", length = length)));
        phrase(ui, |ui| {
            ui.colored_label(palette::space_or_heap(node.space, ui.visuals().dark_mode), "■");
            ui.label(facts.join(" · "));
        });
        if let Some(string) = inspection.and_then(|inspection| inspection.text.as_ref()) {
            ui.monospace(format!("{string:?}"));
        }
    }

    fn why_alive(&mut self, ui: &mut Ui, strength: Strength, root: &Root, path: &[Hop]) {
        let text = self.text;
        let is_strong = strength == Strength::Strong;
        heading(ui, if is_strong { tr!(text, "object-why-alive") } else { tr!(text, "object-why-here") });
        ui.label(if is_strong { tr!(text, "object-rooted") } else { text.reach_help(Some(strength)) });
        phrase(ui, |ui| {
            ui.strong(text.root_name(root.kind, &root.name));
            ui.label(format!("({}) →", text.root_place(root.kind, &root.owner)));
            self.link(ui, root.target);
        });
        for hop in path {
            phrase(ui, |ui| match *hop {
                Hop::Skipped(count) => drop(ui.weak(tr!(text, "object-skipped", count = count))),
                Hop::Reference { holder, edge } => {
                    self.slot(ui, holder, edge);
                    ui.label("→");
                    self.link(ui, edge.target);
                }
            });
        }
    }

    fn why_garbage(&self, ui: &mut Ui, id: NodeId, is_in_cycle: bool, is_kept_by_old: bool) {
        let text = self.text;
        heading(ui, tr!(text, "object-why-garbage"));
        ui.label(if is_in_cycle { tr!(text, "object-dead-cycle") } else { tr!(text, "object-unreachable") });
        ui.label(match self.graph.node(id).space {
            _ if is_kept_by_old => tr!(text, "object-kept-by-old"),
            Some(Space::Eden | Space::Survivor) => tr!(text, "object-waits-young"),
            Some(Space::Old) => tr!(text, "object-waits-old"),
            None => tr!(text, "object-waits"),
        });
    }

    fn referrers(&mut self, ui: &mut Ui, referrers: &[(NodeId, Edge)]) {
        if !referrers.is_empty() {
            ui.label(tr!(self.text, "object-referrers"));
        }
        for &(holder, edge) in referrers {
            phrase(ui, |ui| {
                self.link(ui, holder);
                self.slot(ui, holder, edge);
            });
        }
    }

    fn life(&self, ui: &mut Ui, life: Option<&[LifeEvent]>) {
        if life.is_some_and(<[_]>::is_empty) {
            return;
        }
        heading(ui, tr!(self.text, "object-life"));
        let Some(life) = life else { return drop(ui.weak(tr!(self.text, "object-life-pending"))) };
        let skipped = LIFE_END..life.len().saturating_sub(LIFE_END);
        for (index, event) in life.iter().enumerate() {
            if !skipped.contains(&index) {
                ui.label(self.text.happening(event));
            } else if index == skipped.start {
                ui.weak(tr!(self.text, "object-skipped", count = skipped.len()));
            }
        }
    }

    fn fields(&mut self, ui: &mut Ui, id: NodeId, inspection: &Inspection) {
        let (fields, graph) = (&inspection.fields, self.graph);
        let title = match inspection.length {
            _ if fields.is_empty() => return,
            Some(length) if length as usize > fields.len() => {
                tr!(self.text, "object-first-elements", count = fields.len())
            }
            Some(_) => tr!(self.text, "object-elements"),
            None => tr!(self.text, "object-fields"),
        };
        ui.add_space(6.0);
        let is_short = fields.len() <= FEW_FIELDS;
        CollapsingHeader::new(RichText::new(title).strong()).id_salt(is_short).default_open(is_short).show(ui, |ui| {
            for (name, value) in fields {
                phrase(ui, |ui| {
                    ui.monospace(format!("{name} ="));
                    match value {
                        FieldValue::Null => drop(ui.monospace("null")),
                        FieldValue::Plain(value) => drop(ui.monospace(value)),
                        FieldValue::Object(serial) => {
                            let mut targets = graph.edges_of(id).take(fields.len()).map(|edge| edge.target);
                            match targets.find(|&target| graph.node(target).serial == *serial) {
                                Some(target) => self.link(ui, target),
                                None => drop(ui.label(format!("#{}", serial.0))),
                            }
                        }
                    }
                });
            }
        });
    }

    fn slot(&self, ui: &mut Ui, holder: NodeId, edge: Edge) {
        let slot = Slot::of(self.graph, holder, edge);
        ui.monospace(if matches!(slot, Slot::Field(_)) { format!(".{slot}") } else { slot.to_string() });
        let strength = self.graph.strength(holder, edge);
        if strength != Strength::Strong {
            let colour = palette::strength(strength, ui.visuals().dark_mode);
            ui.colored_label(colour, format!("({})", self.text.reach(Some(strength))));
        }
    }

    fn link(&mut self, ui: &mut Ui, id: NodeId) {
        if ui.link(self.text.object(self.graph, id)).clicked() {
            self.action = Some(GraphAction::Select(Some(self.graph.node(id).serial)));
        }
    }
}

fn heading(ui: &mut Ui, title: String) {
    ui.add_space(6.0);
    ui.strong(title);
}

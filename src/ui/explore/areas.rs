//! The run-time data areas: each thread's stack, the heap, and Metaspace with its classes.

use crate::graph::Serial;
use crate::java::{StackFrame, ThreadStack};
use crate::simulation::{DataAreas, Holds, OwnClass};
use crate::text::Text;
use crate::timeline::{Occupancy, Usage};
use crate::tr;
use crate::ui::focus::Keyed;
use crate::ui::palette;
use crate::ui::widgets::{callout, swatch};
use egui::{CollapsingHeader, RichText, ScrollArea, Ui};

const MOST_THREADS: usize = 50;
const MOST_CLASSES: usize = 30;

struct View {
    text: Text,
    clicked: Option<Serial>,
}

/// Tells the object whose name was clicked.
pub fn show(ui: &mut Ui, areas: &DataAreas, occupancy: &Occupancy, text: Text) -> Option<Serial> {
    let mut view = View { text, clicked: None };
    ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
        ui.weak(tr!(text, "areas-per-thread"));
        for (index, thread) in areas.threads.iter().enumerate().take(MOST_THREADS) {
            view.thread(ui, index, thread);
        }
        view.more(ui, areas.threads.len(), MOST_THREADS);
        ui.add_space(4.0);
        ui.weak(tr!(text, "areas-shared"));
        let dark = ui.visuals().dark_mode;
        view.shared(ui, "areas-heap", occupancy.heap, palette::space_or_heap(None, dark));
        view.shared(ui, "areas-metaspace", occupancy.metaspace.unwrap_or_default(), palette::metaspace(dark));
        ui.indent("classes", |ui| view.classes(ui, areas));
    });
    view.clicked
}

/// The program's frames, under the library method that it is in. How that method does its work is Tenure's own affair.
fn as_java_shows(frames: &[StackFrame]) -> Vec<&StackFrame> {
    let inside = frames.iter().take_while(|frame| frame.line.is_none()).last();
    inside.into_iter().chain(frames.iter().filter(|frame| frame.line.is_some())).collect()
}

impl View {
    fn more(&self, ui: &mut Ui, count: usize, shown: usize) {
        if count > shown {
            ui.weak(tr!(self.text, "region-more", count = count - shown));
        }
    }

    fn shared(&self, ui: &mut Ui, id: &str, usage: Usage, colour: egui::Color32) {
        ui.horizontal_wrapped(|ui| {
            swatch(ui, colour);
            ui.label(tr!(self.text, id, used = usage.used));
        });
    }

    fn thread(&mut self, ui: &mut Ui, index: usize, thread: &ThreadStack) {
        let (text, activity) = (self.text, <&str>::from(thread.activity));
        let frames = as_java_shows(&thread.frames);
        let title = tr!(
            text,
            "areas-thread",
            name = &thread.name,
            activity = tr!(text, &format!("areas-{activity}")),
            depth = thread.depth - (thread.frames.len() - frames.len())
        );
        CollapsingHeader::new(title).id_salt((index, &thread.name)).default_open(index < 3).show(ui, |ui| {
            if thread.is_in_native {
                ui.weak(tr!(text, "areas-counter-undefined"));
            } else if let Some(top) = frames.first() {
                ui.weak(tr!(text, "areas-counter", method = &top.method, counter = top.counter));
            }
            ui.weak(tr!(text, if thread.is_in_native { "areas-native-busy" } else { "areas-native-empty" }));
            for &monitor in &thread.monitors {
                self.object(ui, tr!(text, "areas-monitor"), monitor);
            }
            frames.iter().for_each(|frame| self.frame(ui, frame));
            self.more(ui, thread.depth, thread.frames.len());
        });
    }

    fn frame(&mut self, ui: &mut Ui, frame: &StackFrame) {
        let name = format!("{}.{}()", frame.class.rsplit('.').next().unwrap_or_default(), frame.method);
        callout(ui, palette::ghost(ui.visuals().dark_mode), |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(name).monospace());
                if let Some(line) = frame.line {
                    ui.weak(tr!(self.text, "areas-line", line = line));
                }
                for (name, object) in &frame.locals {
                    self.object(ui, name.clone(), *object);
                }
            });
        });
    }

    fn object(&mut self, ui: &mut Ui, name: String, object: Serial) {
        if ui.link(name).on_hover_text(tr!(self.text, "areas-select")).clicked() {
            self.clicked = Some(object);
        }
    }

    fn classes(&mut self, ui: &mut Ui, areas: &DataAreas) {
        let text = self.text;
        for (name, state) in areas.source_classes.iter().take(MOST_CLASSES) {
            ui.label(tr!(text, &format!("areas-class-{}", <&str>::from(state)), name = name))
                .on_hover_text(tr!(text, "areas-application-loader"));
        }
        self.more(ui, areas.source_classes.len(), MOST_CLASSES);
        if areas.own_classes.is_empty() && areas.unloaded == 0 {
            ui.weak(tr!(text, "areas-application-loader"));
            return;
        }
        let dead = areas.own_classes.iter().filter(|class| class.holds == Holds::default()).count();
        ui.label(tr!(
            text,
            "areas-own-classes",
            kept = areas.own_classes.len() - dead,
            dead = dead,
            unloaded = areas.unloaded
        ));
        for class in areas.own_classes.iter().rev().take(MOST_CLASSES) {
            self.own_class(ui, class);
        }
        self.more(ui, areas.own_classes.len(), MOST_CLASSES);
    }

    fn own_class(&mut self, ui: &mut Ui, class: &OwnClass) {
        let Holds { instance, loader, class_object } = class.holds;
        let failing = [
            (instance, "areas-held-by-instance"),
            (loader, "areas-held-by-loader"),
            (class_object, "areas-held-by-class"),
            (class.holds == Holds::default(), "areas-unloadable"),
        ];
        ui.horizontal_wrapped(|ui| {
            self.object(ui, class.name.to_string(), class.mirror);
            ui.weak(class.metadata.to_string());
            for (_, id) in failing.into_iter().filter(|condition| condition.0) {
                ui.add_space(8.0);
                ui.label(tr!(self.text, id));
            }
        });
    }
}

//! The controls that the form is made of. Each edits a copy of the workload, and notes by which gesture.

use super::quantity::Quantity;
use crate::text::Text;
use crate::tr;
use crate::ui::action::Gesture;
use crate::ui::explore::flags::nearest_stop;
use crate::ui::widgets::{Icon, quiet_button};
use crate::units::UnitError;
use egui::{Checkbox, ComboBox, DragValue, Label, TextEdit, Ui, vec2};
use std::cell::Cell;

const LABEL_WIDTH: f32 = 66.0;
const STOPS_PER_POINT: f64 = 0.2;

/// A typed value that could not be read. The field keeps the value that it had.
pub struct Mistake {
    pub field: String,
    pub error: UnitError,
}

pub struct Fields {
    pub text: Text,
    pub gesture: Gesture,
    pub has_ended_typing: bool,
    pub mistake: Option<Mistake>,
}

impl Fields {
    pub fn new(text: Text) -> Self {
        Self { text, gesture: Gesture::Click, has_ended_typing: false, mistake: None }
    }

    pub fn name(&self, id: &str) -> String {
        tr!(self.text, &format!("form-{id}"))
    }

    fn help(&self, id: &str) -> String {
        self.name(&format!("{id}-help"))
    }

    /// A label with its help, and then the controls, which are given the label as their name.
    pub fn row(&mut self, ui: &mut Ui, id: &str, controls: impl FnOnce(&mut Self, &mut Ui, &str)) {
        let name = self.name(id);
        ui.horizontal(|ui| {
            ui.allocate_ui(vec2(LABEL_WIDTH, ui.spacing().interact_size.y), |ui| {
                ui.set_min_width(LABEL_WIDTH);
                ui.add(Label::new(&name).selectable(false).extend()).on_hover_text(self.help(id));
            });
            ui.push_id(id, |ui| controls(self, ui, &name));
        });
    }

    pub fn value_row(&mut self, ui: &mut Ui, id: &str, value: &mut impl Quantity) {
        self.row(ui, id, |fields, ui, name| fields.value(ui, name, value));
    }

    /// Dragged from one round value to the next, or clicked and typed with its unit.
    pub fn value<T: Quantity>(&mut self, ui: &mut Ui, name: &str, value: &mut T) {
        let (stops, written, typed) = (T::stops(), value.written(), Cell::new(None));
        let start = nearest_stop(&stops, value.amount()) as f64;
        let mut place = start;
        let drag = DragValue::new(&mut place)
            .range(0.0..=(stops.len() - 1) as f64)
            .speed(STOPS_PER_POINT)
            .update_while_editing(false)
            .custom_formatter(|_, _| written.clone())
            .custom_parser(|line| {
                typed.set(Some(line.to_owned()));
                None
            });
        let response = ui.add(drag).accessible_name(name).on_hover_text(self.name("value-help"));
        // What is shown is rounded, so reading it back untouched would change the value.
        if let Some(typed) = typed.take().filter(|typed| *typed != written) {
            match T::read(&typed) {
                Ok(read) => *value = read,
                Err(error) => self.mistake = Some(Mistake { field: name.to_owned(), error }),
            }
        } else if response.dragged() && place.round() != start {
            (*value, self.gesture) = (T::of(stops[place.round() as usize]), Gesture::Drag);
        } else if response.has_focus() && place != start {
            // An arrow key moves by a whole stop.
            *value = T::of(stops[(start + (place - start).signum()) as usize]);
        }
    }

    pub fn line_row(&mut self, ui: &mut Ui, id: &str, hint: &str, line: &mut String) {
        self.row(ui, id, |fields, ui, name| {
            let response = ui.add(TextEdit::singleline(line).hint_text(hint).desired_width(f32::INFINITY));
            if response.changed() {
                fields.gesture = Gesture::Typing;
            }
            fields.has_ended_typing |= response.accessible_name(name).lost_focus();
        });
    }

    pub fn tick(&self, ui: &mut Ui, id: &str, is_on: &mut bool) -> bool {
        ui.add(Checkbox::new(is_on, self.name(id))).on_hover_text(self.help(id)).changed()
    }

    /// A tick that switches between nothing and a value, which starts as `usual`.
    pub fn optional<'a, T>(&self, ui: &mut Ui, id: &str, value: &'a mut Option<T>, usual: T) -> Option<&'a mut T> {
        let mut is_on = value.is_some();
        if self.tick(ui, id, &mut is_on) {
            *value = is_on.then_some(usual);
        }
        value.as_mut()
    }

    /// `id` names the kind of a value. Choosing the kind that it is already keeps its numbers.
    pub fn choice<T>(&self, ui: &mut Ui, name: &str, value: &mut T, choices: Vec<T>, id: fn(&T) -> &'static str) {
        let list = ComboBox::from_id_salt(name).width(60.0).selected_text(self.name(id(value))).show_ui(ui, |ui| {
            for choice in choices {
                let is_current = id(&choice) == id(value);
                let item = ui.selectable_label(is_current, self.name(id(&choice)));
                if item.on_hover_text(self.help(id(&choice))).clicked() && !is_current {
                    *value = choice;
                }
            }
        });
        list.response.accessible_name(name).on_hover_text(self.help(id(value)));
    }

    pub fn add(&self, ui: &mut Ui, id: &str) -> bool {
        ui.small_button(self.name(id)).clicked()
    }

    pub fn remove(&self, ui: &mut Ui, what: &str) -> bool {
        quiet_button(ui, Icon::Close, &tr!(self.text, "form-remove", what = what)).clicked()
    }

    /// Such as "Share 2", to tell the controls of a list apart.
    pub fn numbered(&self, id: &str, index: usize) -> String {
        format!("{} {}", self.name(id), index + 1)
    }
}

//! The keyboard: one table serves the keys, the menus, the tooltips and the help page.

use super::action::{Action, Direction, FileAction, Purpose};
use super::help::Topic;
use crate::text::Text;
use crate::tr;
use crate::units::Time;
use egui::{Context, Key, KeyboardShortcut, Modifiers};
use strum::VariantArray;

/// Its name in kebab case ends the id of its message.
#[derive(Clone, Copy, PartialEq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    Play,
    NextStatement,
    PreviousStatement,
    NextCollection,
    PreviousCollection,
    Start,
    End,
    PerformGc,
    StepInside,
    Undo,
    Redo,
    RestorePane,
    New,
    Open,
    OpenPath,
    Save,
    SaveAs,
    Quit,
    Shortcuts,
}

impl Command {
    fn definition(self) -> (Modifiers, Key, Action) {
        const PLAIN: Modifiers = Modifiers::NONE;
        const COMMAND: Modifiers = Modifiers::COMMAND;
        match self {
            Self::Play => (PLAIN, Key::Space, Action::TogglePlay),
            Self::NextStatement => (PLAIN, Key::ArrowRight, Action::StepStatement(Direction::Forward)),
            Self::PreviousStatement => (PLAIN, Key::ArrowLeft, Action::StepStatement(Direction::Back)),
            Self::NextCollection => (Modifiers::SHIFT, Key::ArrowRight, Action::StepCollection(Direction::Forward)),
            Self::PreviousCollection => (Modifiers::SHIFT, Key::ArrowLeft, Action::StepCollection(Direction::Back)),
            Self::Start => (PLAIN, Key::Home, Action::Seek(Time::ZERO)),
            Self::End => (PLAIN, Key::End, Action::SeekEnd),
            Self::PerformGc => (PLAIN, Key::G, Action::PerformGc),
            Self::StepInside => (PLAIN, Key::I, Action::StepInside),
            Self::Undo => (COMMAND, Key::Z, Action::Undo),
            Self::Redo => (COMMAND | Modifiers::SHIFT, Key::Z, Action::Redo),
            Self::RestorePane => (PLAIN, Key::Escape, Action::RestorePane),
            Self::New => (COMMAND, Key::N, Action::File(FileAction::New)),
            Self::Open => (COMMAND, Key::O, Action::File(FileAction::Browse(Purpose::Open))),
            Self::OpenPath => (COMMAND, Key::L, Action::File(FileAction::TypePath(Purpose::Open))),
            Self::Save => (COMMAND, Key::S, Action::File(FileAction::Save)),
            Self::SaveAs => (COMMAND | Modifiers::SHIFT, Key::S, Action::File(FileAction::Browse(Purpose::Save))),
            Self::Quit => (COMMAND, Key::Q, Action::File(FileAction::Quit)),
            Self::Shortcuts => (PLAIN, Key::F1, Action::Help(Some(Topic::Shortcuts))),
        }
    }

    pub fn action(self) -> Action {
        self.definition().2
    }

    fn shortcut(self) -> KeyboardShortcut {
        let (modifiers, key, _) = self.definition();
        KeyboardShortcut::new(modifiers, key)
    }

    pub fn keys(self, context: &Context) -> String {
        context.format_shortcut(&self.shortcut())
    }

    pub fn name(self, text: Text) -> String {
        tr!(text, &format!("window-command-{}", <&str>::from(self)))
    }

    pub fn tooltip(self, context: &Context, text: Text) -> String {
        tr!(text, "window-with-keys", name = self.name(text), keys = self.keys(context))
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// egui drops the focus on Escape before a frame begins, and that Escape must do nothing more.
    had_focus: bool,
}

impl Keyboard {
    pub fn pressed(&self, context: &Context) -> Vec<Action> {
        if context.memory(|memory| memory.top_modal_layer().is_some()) {
            return Vec::new();
        }
        let is_leaving = self.had_focus && context.input(|input| input.key_pressed(Key::Escape));
        pressed(context, is_leaving || has_focus(context) || egui::Popup::is_any_open(context))
    }

    pub fn end_frame(&mut self, context: &Context) {
        self.had_focus = has_focus(context);
    }
}

fn has_focus(context: &Context) -> bool {
    context.memory(|memory| memory.focused().is_some())
}

/// A control that has the focus keeps the keys that it may need: a slider its arrows, a text field its undo.
fn pressed(context: &Context, has_focus: bool) -> Vec<Action> {
    let is_typing = context.text_edit_focused();
    let is_free = |command: &Command| match command.action() {
        Action::File(_) | Action::Help(_) => true,
        Action::Undo | Action::Redo => !is_typing,
        _ => !has_focus,
    };
    let mut actions = Vec::new();
    // A shortcut also matches with Shift held, so those that need Shift, which are listed later, get the first look.
    for command in Command::VARIANTS.iter().rev().copied().filter(is_free) {
        let KeyboardShortcut { modifiers, logical_key } = command.shortcut();
        let presses = context.input_mut(|input| input.count_and_consume_key(modifiers, logical_key));
        actions.extend(std::iter::repeat_n(command.action(), presses));
    }
    actions
}

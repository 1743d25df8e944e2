//! Everything that a person can ask of the window.

use super::compare::Tuning;
use super::dump::{DumpAction, Role};
use super::explore::Setup;
use super::findings::{Form, Parcel};
use super::help::Topic;
use super::learn::{DrillAction, LessonAction};
use super::live::LiveAction;
use super::mode::Mode;
use super::plots::PlotAction;
use super::what_if::WhatIfAction;
use crate::graph::Serial;
use crate::hotspot::live::Jvm;
use crate::learn::drill::Attempt;
use crate::text::Language;
use crate::tuning::findings::Change;
use crate::units::Time;
use encoding_rs::Encoding;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub enum Action {
    File(FileAction),
    Live(LiveAction),
    Lesson(LessonAction),
    Drill(DrillAction),
    WhatIf(WhatIfAction),
    Dump(DumpAction),
    SetMode(Mode),
    SetLanguage(Language),
    SetTheme(egui::ThemePreference),
    SetScale(f32),
    ResetLayout,
    RestorePane,
    /// `None` closes the page.
    Help(Option<Topic>),

    SetTitle(String),
    SetNotes(String),
    SetCode(String),
    SetMethod(String),
    Change(Setup, Gesture),
    EndGesture(Gesture),
    Undo,
    Redo,
    ResetFlags,
    /// The remedy of a finding.
    TryFlags(Vec<Change>),
    Share {
        form: Form,
        is_typed: bool,
    },
    DismissOffers,
    DropGhost,
    PerformGc,
    Continue,
    /// Whatever a fault has stopped.
    RunAgain,
    Tune(Tuning),

    TogglePlay,
    SetSpeed(f64),
    Seek(Time),
    SeekEnd,
    StepStatement(Direction),
    StepCollection(Direction),
    /// Into the collection that is explained, or back out of it.
    StepInside,
    GoToStep(usize),
    /// `None` follows the cursor.
    SelectPause(Option<usize>),
    SelectJvmRun(usize),
    SelectObject(Option<Serial>),
}

impl From<PlotAction> for Action {
    fn from(asked: PlotAction) -> Self {
        match asked {
            PlotAction::Seek(at) => Self::Seek(at),
            PlotAction::SelectPause(index) => Self::SelectPause(Some(index)),
        }
    }
}

#[derive(Clone, Debug)]
pub enum FileAction {
    New,
    NewWorkload,
    Sample(usize),
    Lesson(usize),
    Drill(Attempt),
    Browse(Purpose),
    TypePath(Purpose),
    Open(PathBuf, Option<&'static Encoding>),
    /// The files of a rotated set.
    OpenLogs(Vec<PathBuf>),
    /// Asks where to write it.
    Export {
        purpose: Purpose,
        parcel: Parcel,
        is_typed: bool,
    },
    ExportTo(PathBuf),
    PinLog(PathBuf),
    Watch(Box<Jvm>),
    DumpTo(PathBuf),
    ReadDump(Role, PathBuf),
    Save,
    /// Asks before it replaces another session.
    SaveAs(PathBuf),
    Overwrite(PathBuf),
    Quit,
    /// Answers to the question in hand.
    Discard,
    Recover,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    Export,
    Program,
    Share(Form),
    PinLog,
    HeapDump,
    ReadDump(Role),
}

/// Changes made in one gesture are one step to undo, and have one ghost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Click,
    Drag,
    Typing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Back,
    Forward,
}

//! What each action does to a model's session: edits of its source and flags, and moves of its cursor.

use super::{Arrival, Explorer, Setup, explained_pause};
use crate::session::Session;
use crate::simulation::{Intervention, Limit, Source};
use crate::text::{Language, Text};
use crate::tuning::findings::Change;
use crate::ui::action::{Action, Gesture};
use crate::ui::graph::GraphView;
use crate::ui::inside::Stepper;
use std::time::Instant;
use strum::VariantArray;

impl Explorer {
    /// Ignores an action that is not about a model's run.
    pub fn apply(&mut self, action: Action, session: &mut Session) {
        let (playback, view, shown) = (&mut self.playback, &mut session.view, self.runs.shown());
        match action {
            Action::TogglePlay => playback.toggle(view, shown),
            Action::SetSpeed(speed) => playback.speed = speed,
            Action::Seek(at) => playback.seek(view, at),
            Action::SeekEnd => playback.seek(view, self.runs.end()),
            Action::StepStatement(direction) => playback.step_statement(direction),
            Action::StepCollection(direction) => playback.step_collection(view, shown, direction),
            Action::SelectPause(pause) => playback.select_pause(view, shown, pause),
            Action::SelectObject(object) => view.selected_object = object,
            Action::StepInside => self.toggle_inside(session),

            Action::SetCode(code) => self.set_code(session, code),
            Action::SetMethod(method) => self.set_method(session, method),
            Action::Change(setup, gesture) => self.change(session, setup, gesture),
            Action::EndGesture(gesture) => self.history.end(gesture),
            Action::Undo => self.undo(session),
            Action::Redo => self.redo(session),
            Action::ResetFlags => self.change(session, self.history.opening_flags(&session.inputs), Gesture::Click),
            Action::TryFlags(changes) => self.try_flags(session, &changes),
            Action::DismissOffers => self.offers.dismiss(),
            Action::DropGhost => self.runs.drop_ghost(),
            Action::PerformGc => self.perform_gc(session),
            Action::Continue => self.go_on(session),
            _ => {}
        }
    }

    pub(super) fn set_code(&mut self, session: &mut Session, new_code: String) {
        let Source::Java { code, method } = &mut session.inputs.source else { return };
        let is_another_program = shared_ends(code, &new_code) * 2 < new_code.len().max(code.len());
        method.take_if(|_| is_another_program);
        *code = new_code;
        if is_another_program {
            forget_sample_words(session);
        }
        self.typed_at = Some(Instant::now());
        self.source_changed(session, is_another_program);
    }

    fn set_method(&mut self, session: &mut Session, name: String) {
        let Source::Java { method, .. } = &mut session.inputs.source else { return };
        *method = Some(name);
        self.source_changed(session, true);
    }

    fn source_changed(&mut self, session: &mut Session, is_another_program: bool) {
        self.runs.drop_ghost();
        self.crash = None;
        session.inputs.limit.stretches = Limit::default().stretches;
        (session.view.selected_object, session.view.selected_pause) = (None, None);
        if is_another_program {
            session.inputs.interventions.clear();
            self.views.plots.set_range(None);
            self.views.graph = GraphView::default();
            self.arrival = Some(Arrival::Play);
        } else if self.arrival.is_none() && session.view.cursor >= self.runs.end() {
            self.arrival = Some(Arrival::End);
        }
    }

    pub(super) fn change(&mut self, session: &mut Session, setup: Setup, gesture: Gesture) {
        let before = Setup::of(&session.inputs);
        if setup != before {
            let begins = self.history.record(before, gesture);
            self.set_up(session, setup, begins);
            self.typed_at = (gesture == Gesture::Typing).then(Instant::now);
        }
    }

    pub fn try_flags(&mut self, session: &mut Session, changes: &[Change]) {
        let flags = Change::apply_all(changes, &session.inputs.flags, session.inputs.jdk);
        self.change(session, Setup { flags, ..Setup::of(&session.inputs) }, Gesture::Click);
    }

    fn undo(&mut self, session: &mut Session) {
        if let Some(setup) = self.history.undo(Setup::of(&session.inputs)) {
            self.set_up(session, setup, true);
        }
    }

    fn redo(&mut self, session: &mut Session) {
        if let Some(setup) = self.history.redo(Setup::of(&session.inputs)) {
            self.set_up(session, setup, true);
        }
    }

    fn set_up(&mut self, session: &mut Session, setup: Setup, begins_step: bool) {
        if begins_step {
            self.runs.keep_as_ghost(&session.inputs);
        }
        if setup.workload.as_deref() != session.inputs.source.workload() {
            session.view.selected_object = None;
        }
        setup.put_into(&mut session.inputs);
        // The same number would be another collection now.
        session.view.selected_pause = None;
        self.crash = None;
    }

    fn perform_gc(&mut self, session: &mut Session) {
        let at = session.view.cursor;
        if self.runs.shown().is_some_and(|shown| shown.can_collect_at(at)) {
            let mut setup = Setup::of(&session.inputs);
            setup.interventions.push(Intervention::PerformGc { at });
            self.change(session, setup, Gesture::Click);
            self.arrival = Some(Arrival::CollectionFrom(at));
        }
    }

    pub(super) fn toggle_inside(&mut self, session: &Session) {
        let shown = self.runs.current(&session.inputs).filter(|_| self.stepper.is_none());
        self.stepper = shown.and_then(|shown| {
            let pause = explained_pause(&session.view, &shown.run.timeline.pauses)?;
            self.playback.stop();
            Some(Stepper::new(&self.window, shown.run.clone(), pause, session.view.selected_object))
        });
    }

    fn go_on(&mut self, session: &mut Session) {
        session.inputs.limit = session.inputs.limit.extended();
        self.runs.drop_ghost();
    }
}

/// How many bytes two texts have in common at their start and their end.
fn shared_ends(old: &str, new: &str) -> usize {
    let start = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    (start + end).min(old.len().min(new.len()))
}

/// A sample's title and notes are wrong for another program. What a person has written stays.
fn forget_sample_words(session: &mut Session) {
    for (sample, &language) in
        crate::session::samples().iter().flat_map(|sample| Language::VARIANTS.iter().map(move |each| (sample, each)))
    {
        let text = Text::new(language);
        for (own, given) in
            [(&mut session.title, text.sample_title(sample.id)), (&mut session.notes, text.sample_notes(sample.id))]
        {
            if *own == given {
                own.clear();
            }
        }
    }
}

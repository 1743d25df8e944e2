//! The one place where actions take effect.

use super::{App, Overlay};
use crate::text::Text;
use crate::ui::action::{Action, FileAction};
use crate::ui::dump::DumpAction;
use crate::ui::learn::{Guide, gives_away};
use crate::ui::live::{LiveAction, Picker};
use crate::ui::mode::Mode;
use crate::ui::panes::Panes;
use crate::ui::real::Real;
use crate::ui::what_if::WhatIfAction;
use egui::Context;

impl App {
    pub(super) fn apply(&mut self, action: Action, context: &Context) {
        let (shows_model, explores) = (self.shows_model(), self.mode.explores());
        let (explorer, session) = (&mut self.explorer, &mut self.files.document.session);
        if explores && explorer.stepper.as_mut().is_some_and(|stepper| stepper.take(&action)) {
            return;
        }
        let action = match self.real.as_mut().and_then(Real::viewer_on_show) {
            Some(viewer) => viewer.apply(action, &mut session.view),
            None => Some(action),
        };
        let Some(action) = action.filter(|action| !(session.hides_fault() && gives_away(action))) else { return };
        match (action, &mut self.real, &mut self.guide) {
            (Action::File(action), ..) => {
                if matches!(action, FileAction::New | FileAction::NewWorkload) {
                    self.mode = Mode::Explore;
                }
                self.overlay = None;
                self.files.apply(action, self.text);
            }
            (Action::Share { form, is_typed }, ..) => {
                let run = explorer.whole_run(session).filter(|_| shows_model);
                self.sharer.begin(form, is_typed, run, &mut self.files, context, self.text)
            }
            (Action::Live(LiveAction::OpenList), ..) => {
                self.overlay = Some(Overlay::Jvms(Picker::new(context, self.processes.clone())))
            }
            (Action::Live(LiveAction::CloseList), ..) => self.overlay = None,
            (Action::Help(topic), ..) => self.overlay = topic.map(Overlay::Help),

            (Action::Live(action), Some(Real { live: Some(live), .. }), _) => live.apply(action),
            (Action::WhatIf(WhatIfAction::FitAgain), Some(real), _) => real.what_if.fit_again(),
            (Action::WhatIf(WhatIfAction::KeepWorkload), ..) => self.files.keep_only_model(),
            (Action::TryFlags(changes), Some(real), _) if !shows_model => {
                real.what_if.try_flags(changes);
                self.mode = Mode::WhatIf;
            }
            (Action::Lesson(action), _, Some(Guide::Lesson(coach))) => {
                self.mode = coach.apply(action, session, explorer, &mut self.preferences.achieved).unwrap_or(self.mode)
            }
            (Action::Drill(action), _, Some(Guide::Drill(examiner))) => examiner.apply(action, session, explorer),
            (Action::Dump(DumpAction::Leave), ..) => self.mode = self.run_mode,
            (Action::Dump(action), ..) => {
                if matches!(action, DumpAction::Take(_)) {
                    explorer.playback.stop();
                    self.mode = Mode::Dump;
                }
                self.dump.apply(action, session);
            }
            (Action::RunAgain, real, guide) => {
                explorer.recover();
                self.comparer.recover();
                self.dump.recover();
                real.iter_mut().for_each(Real::recover);
                guide.iter_mut().for_each(Guide::recover);
            }

            (Action::SetMode(mode), ..) => self.mode = mode,
            (Action::SetLanguage(language), ..) => {
                self.files.document.translate(self.text, Text::new(language));
                self.text = Text::new(language);
                self.preferences.language = Some(language);
            }
            (Action::SetTheme(theme), ..) => context.set_theme(theme),
            (Action::SetScale(scale), ..) => context.set_zoom_factor(scale),
            (Action::ResetLayout, ..) => self.preferences.panes = Panes::default(),
            (Action::RestorePane, ..) if explores && explorer.stepper.is_some() => explorer.stepper = None,
            (Action::RestorePane, ..) => self.preferences.panes.restore(),

            (Action::SetTitle(title), ..) => session.title = title,
            (Action::SetNotes(notes), ..) => session.notes = notes,
            (Action::Tune(tuning), ..) => tuning.apply(session, self.text),
            (Action::StepInside, ..) if !explores => {}
            (action, ..) => explorer.apply(action, session),
        }
    }
}

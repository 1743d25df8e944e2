//! What the window has only while its session is a real JVM's run: the viewer, the fit, and the run's growth.

use super::action::Action;
use super::explore::Explorer;
use super::files::{Document, Files};
use super::live::{Live, LiveAction};
use super::log::RealViewer;
use super::mode::Mode;
use super::panes::{Pane, Panes};
use super::what_if::WhatIf;
use crate::session::{Session, View, WatchedJvm};
use crate::text::Text;
use egui::{Context, Frame, Margin, Panel, Ui};

pub struct Real {
    pub viewer: RealViewer,
    pub what_if: WhatIf,
    /// While the run may still grow.
    pub live: Option<Live>,
    /// The viewer then rests, and the screens show the workload that was fitted to the run.
    shows_model: bool,
}

impl Real {
    /// `None` for a session of the model.
    pub fn of(window: &Context, session: &Session, watched: Option<WatchedJvm>) -> Option<Self> {
        let run = session.real.as_ref()?;
        let viewer = RealViewer::new(window, run.clone(), &session.view, watched.is_some());
        Some(Self { viewer, what_if: WhatIf::new(window), live: Live::of(window, run, watched), shows_model: false })
    }

    pub fn shows_model(&self) -> bool {
        self.shows_model
    }

    pub fn viewer_on_show(&mut self) -> Option<&mut RealViewer> {
        (!self.shows_model).then_some(&mut self.viewer)
    }

    pub fn is_working(&self) -> bool {
        self.what_if.is_working()
            || self.live.as_ref().is_some_and(Live::is_working)
            || (!self.shows_model && self.viewer.is_working())
    }

    pub fn recover(&mut self) {
        self.viewer.recover();
        self.what_if.recover();
    }

    /// The bar of a run that grows, or the strip of What if.
    pub fn show_above(&self, ui: &mut Ui, mode: Mode, session: &Session, text: Text, actions: &mut Vec<Action>) {
        if let Some(live) = self.live.as_ref().filter(|live| live.has_grown() && !self.shows_model) {
            let frame = Frame::new().inner_margin(Margin { left: 8, right: 6, top: 0, bottom: 4 });
            Panel::top("live").show_separator_line(false).frame(frame).show(ui, |ui| {
                live.bar(ui, self.viewer.real(), !self.viewer.is_at_end(&session.view), text, actions);
            });
        }
        if mode == Mode::WhatIf {
            self.what_if.show_strip(ui, session, text, actions);
        }
    }

    pub fn follow_growth(&mut self, files: &mut Files) {
        let Some(live) = self.live.as_mut().filter(|_| !self.shows_model) else { return };
        if let Some(path) = files.dump_path.take() {
            live.apply(LiveAction::DumpHeap(path));
        }
        if let Some(grown) = (!files.is_leaving()).then(|| live.receive()).flatten() {
            let session = &mut files.document.session;
            self.viewer.grow(grown.clone(), &mut session.view);
            session.real = Some(grown);
        }
    }

    pub fn follow_fit(&mut self, document: &mut Document, explorer: &mut Explorer, text: Text) {
        let is_untouched = !self.what_if.is_ready() && !document.is_unsaved();
        self.what_if.follow(&mut document.session, explorer, text);
        if is_untouched {
            document.take_inputs_as_saved();
        }
    }

    /// What if, and Compare once there is a fit, show the model. The other modes show the real run.
    pub fn choose_run(&mut self, mode: Mode, view: &mut View, panes: &mut Panes) {
        let shows_model = self.what_if.is_ready() && matches!(mode, Mode::WhatIf | Mode::Compare);
        if std::mem::replace(&mut self.shows_model, shows_model) != shows_model {
            (view.selected_pause, view.selected_object) = (None, None);
            panes.point_at(None, if shows_model { &[Pane::Trend] } else { &[] });
        }
    }
}

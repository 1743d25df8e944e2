//! The window's screens. All of them look at the same session, at the same instant.

use super::action::Action;
use crate::session::Session;
use crate::text::Text;
use crate::tr;
use egui::Ui;
use strum::VariantArray;

/// In the order of the switch. Its name in kebab case ends the ids of its messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Explore,
    WhatIf,
    Compare,
    Monitor,
    Dump,
    Learn,
}

impl Mode {
    /// Whether it is the Explore screen of a model's run, if there is such a run.
    pub fn explores(self) -> bool {
        matches!(self, Self::Explore | Self::WhatIf)
    }

    pub fn suits(self, session: &Session) -> bool {
        match self {
            Self::Dump => session.dump.is_some(),
            Self::WhatIf => session.real.is_some(),
            Self::Learn => true,
            _ if session.hides_fault() => matches!(self, Self::Explore | Self::Monitor),
            _ => !session.is_only_dump(),
        }
    }
}

/// Fills `ui` from right to left.
pub fn switch(ui: &mut Ui, current: Mode, session: &Session, text: Text, actions: &mut Vec<Action>) {
    for &mode in Mode::VARIANTS.iter().rev().filter(|mode| mode.suits(session)) {
        let id = format!("window-mode-{}", <&str>::from(mode));
        let tab = ui.selectable_label(mode == current, tr!(text, &id));
        if tab.on_hover_text(tr!(text, &format!("{id}-help"))).clicked() {
            actions.push(Action::SetMode(mode));
        }
    }
}

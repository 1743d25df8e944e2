//! Options that the JVM accepts, and that change nothing.

use super::{Advice, Change, Evidence, Finding, Kind, Numbers, Remedy, Subject};
use crate::jvm::{Flag, Note};

pub(super) fn flags(subject: &Subject) -> Option<Finding> {
    let settings = subject.settings.as_ref().filter(|_| subject.is_jdk_exact)?;
    let removal = |note: &Note| match note {
        Note::Obsolete { word, .. } | Note::Ignored { word } => Some(Change::Drop(word.clone())),
        Note::Overridden { word, .. } | Note::AfterProgram { word, .. } => Some(Change::Drop(word.clone())),
        &(Note::NoEffect { flag, .. } | Note::Displaced { flag, .. }) => Some(Change::Unset(flag)),
        Note::PauseGoalOff { .. } => {
            subject.given(Flag::MaxGCPauseMillis).map(|_| Change::Unset(Flag::MaxGCPauseMillis))
        }
        _ => None,
    };
    let (notes, changes): (Vec<_>, Vec<_>) =
        settings.notes.iter().filter_map(|note| Some((note.clone(), removal(note)?))).unzip();
    (!notes.is_empty()).then(|| Finding {
        kind: Kind::IdleFlags,
        numbers: Numbers::Notes(notes),
        evidence: Evidence::default(),
        remedy: Remedy::with_flags(Advice::RemoveFlags, changes, subject),
    })
}

//! The colours that mean something, the same in every view.
//!
//! The hues are Okabe and Ito's, which stay apart under the common kinds of colour blindness. Pause kinds and
//! reference strengths also differ in shape, so colour is never the only sign.

use crate::graph::Strength;
use crate::timeline::{PauseKind, PhaseKind, Selection, Space, StallKind};
use egui::{Color32, Visuals};

fn themed(dark: bool, on_light: u32, on_dark: u32) -> Color32 {
    let [_, red, green, blue] = if dark { on_dark } else { on_light }.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn space(space: Space, dark: bool) -> Color32 {
    match space {
        Space::Eden => themed(dark, 0x1FAE86, 0x2FBF95),
        Space::Survivor => themed(dark, 0xE69F00, 0xF2BC3D),
        Space::Old => themed(dark, 0x0F62B0, 0x4A8DE8),
    }
}

/// For memory whose space is not known, and [`space`] otherwise.
pub fn space_or_heap(known: Option<Space>, dark: bool) -> Color32 {
    known.map_or(themed(dark, 0x6B8299, 0x8CA3BA), |known| space(known, dark))
}

pub fn humongous(dark: bool) -> Color32 {
    themed(dark, 0x7A5CC7, 0xAE97F0)
}

/// The mark on a region that is, will be or has been evacuated.
pub fn selection(selection: Selection, dark: bool) -> Option<Color32> {
    match selection {
        Selection::None => None,
        Selection::Candidate => Some(themed(dark, 0xF0E442, 0xF0E442)),
        Selection::Chosen => Some(pause(PauseKind::Full, dark)),
        Selection::Emptied => Some(caption(dark)),
    }
}

pub fn direct_memory(dark: bool) -> Color32 {
    themed(dark, 0xB85C93, 0xD98BB6)
}

pub fn metaspace(dark: bool) -> Color32 {
    themed(dark, 0x7A5CC7, 0xAE97F0)
}

/// The line over what is in use.
pub fn capacity(dark: bool) -> Color32 {
    emphasis(dark).gamma_multiply(0.7)
}

/// The phases of a cycle always come in this order, which tells them apart as well.
pub fn phase(kind: PhaseKind, dark: bool) -> Color32 {
    match kind {
        PhaseKind::Mark => themed(dark, 0x7A5CC7, 0xAE97F0),
        PhaseKind::Preclean | PhaseKind::SelectRelocationSet => themed(dark, 0xB85C93, 0xD98BB6),
        PhaseKind::AbortablePreclean | PhaseKind::RebuildRememberedSets | PhaseKind::UpdateReferences => {
            themed(dark, 0xE69F00, 0xF2BC3D)
        }
        PhaseKind::Sweep | PhaseKind::Relocate | PhaseKind::Evacuation => themed(dark, 0x1FAE86, 0x2FBF95),
        PhaseKind::Reset | PhaseKind::Undo => ghost(dark),
        PhaseKind::Cleanup => themed(dark, 0x8C6D46, 0xC9A677),
    }
}

pub fn stall(kind: StallKind, dark: bool) -> Color32 {
    match kind {
        StallKind::Allocation => themed(dark, 0xBF2530, 0xFF8585),
        StallKind::Requested => themed(dark, 0x7A5CC7, 0xAE97F0),
        StallKind::Pacing => themed(dark, 0xE69F00, 0xF2BC3D),
    }
}

pub fn pause(kind: PauseKind, dark: bool) -> Color32 {
    match kind {
        PauseKind::Young => themed(dark, 0x2B93D1, 0x56B4E9),
        PauseKind::Mixed => themed(dark, 0xB85C93, 0xD98BB6),
        PauseKind::Full => themed(dark, 0xD55E00, 0xFF7A33),
        PauseKind::Other => themed(dark, 0x7C8591, 0x939CA8),
    }
}

pub fn strength(strength: Strength, dark: bool) -> Color32 {
    match strength {
        Strength::Strong => themed(dark, 0x5F6670, 0x9AA3AF),
        Strength::Soft => themed(dark, 0xB85C93, 0xD98BB6),
        Strength::Weak => themed(dark, 0x2B93D1, 0x56B4E9),
        Strength::Final => themed(dark, 0xD55E00, 0xFF7A33),
        Strength::Phantom => themed(dark, 0x7A5CC7, 0xAE97F0),
    }
}

/// One of the runs that are compared.
pub fn run(index: usize, dark: bool) -> Color32 {
    const HUES: [(u32, u32); 7] = [
        (0x0F62B0, 0x56B4E9),
        (0xD55E00, 0xFF7A33),
        (0x00916A, 0x2FBF95),
        (0xB85C93, 0xD98BB6),
        (0xB88000, 0xF0E442),
        (0x7A5CC7, 0xAE97F0),
        (0x4D4D4D, 0xD9D9D9),
    ];
    let (on_light, on_dark) = HUES[index % HUES.len()];
    themed(dark, on_light, on_dark)
}

/// What a finding points at.
pub fn mark(dark: bool) -> Color32 {
    themed(dark, 0xC2185B, 0xFF80AB)
}

/// The previous run.
pub fn ghost(dark: bool) -> Color32 {
    themed(dark, 0x7C828C, 0xA4AAB4)
}

/// The time cursor and whatever is selected.
pub fn emphasis(dark: bool) -> Color32 {
    themed(dark, 0x15181D, 0xF5F7FA)
}

/// Captions and axis labels: quieter than a figure, yet readable at a small size.
pub fn caption(dark: bool) -> Color32 {
    themed(dark, 0x5A606A, 0xA0A7B1)
}

/// What plots and the graph are painted on.
pub fn canvas(visuals: &Visuals) -> Color32 {
    visuals.extreme_bg_color
}

/// An opaque tint of `colour`: the canvas at 0, the colour itself at 1.
pub fn tint(colour: Color32, amount: f32, visuals: &Visuals) -> Color32 {
    canvas(visuals).lerp_to_gamma(colour, amount)
}

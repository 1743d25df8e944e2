//! A timeline made ready to draw.

use super::chart::Chart;
use crate::timeline::{Detail, Extremes, PhaseKind, Timeline};
use crate::units::Time;
use egui::Rangef;
use std::ops::{Deref, RangeInclusive};
use std::sync::{Arc, Mutex, PoisonError};
use strum::VariantArray;

/// Its summary at every level of detail, and what the plots last took from that.
pub struct Plotted {
    detail: Detail,
    /// Those that occur.
    pub(super) phase_kinds: Vec<PhaseKind>,
    pub(super) occupancy: Columns<(f32, Extremes)>,
    /// Indices of pauses and of stalls.
    pub(super) pauses: Columns<usize>,
    pub(super) stalls: Columns<usize>,
    pub(super) phases: Columns<(f32, PhaseKind)>,
}

impl Plotted {
    pub fn new(timeline: &Timeline) -> Self {
        let occurs = |&kind: &PhaseKind| timeline.phases.iter().any(|phase| phase.kind == kind);
        let phase_kinds = PhaseKind::VARIANTS.iter().copied().filter(occurs).collect();
        let (occupancy, pauses, stalls, phases) = Default::default();
        Self { detail: Detail::new(timeline), phase_kinds, occupancy, pauses, stalls, phases }
    }
}

impl Deref for Plotted {
    type Target = Detail;

    fn deref(&self) -> &Detail {
        &self.detail
    }
}

/// The time in view, and where on the screen.
type Axis = (RangeInclusive<Time>, Rangef);

/// Most frames move only the cursor or the pointer, so what stands in a chart's columns is kept until its axis changes.
pub(super) struct Columns<T>(Mutex<Option<(Axis, Arc<[T]>)>>);

impl<T> Default for Columns<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Columns<T> {
    pub fn of(&self, chart: &Chart, find: impl FnOnce() -> Vec<T>) -> Arc<[T]> {
        let axis = (chart.range(), chart.area.x_range());
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|kept| kept.0 != axis);
        kept.get_or_insert_with(|| (axis, find().into())).1.clone()
    }
}

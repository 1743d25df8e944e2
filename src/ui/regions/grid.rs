//! Where each region stands in the map.

use egui::{Pos2, Rect, vec2};

const LARGEST_CELL: f32 = 56.0;
/// Smaller cells get no gap between them.
const GAPS_FROM: f32 = 5.0;
/// Of cells that are smaller than a point, one is drawn for each square of this side.
const SAMPLE: f32 = 1.5;

pub struct Grid {
    corner: Pos2,
    side: f32,
    pub columns: usize,
}

impl Grid {
    /// The largest squares that fit, in whole points where there is room for that.
    pub fn fitting(area: Rect, count: usize) -> Self {
        let size = area.size().max(vec2(1.0, 1.0));
        let holds = |&side: &f32| (size.x / side).floor() * (size.y / side).floor() >= count as f32;
        let smaller = |&side: &f32| Some(if side > 3.0 { side - 1.0 } else { side * 0.96 });
        let side = std::iter::successors(Some(LARGEST_CELL), smaller).find(holds).unwrap_or(LARGEST_CELL);
        Self { corner: area.min.round(), side, columns: ((size.x / side) as usize).max(1) }
    }

    /// Every so many rows and columns are drawn, so that the cost follows pixels.
    pub fn stride(&self) -> usize {
        if self.side < 1.0 { (SAMPLE / self.side).ceil() as usize } else { 1 }
    }

    /// The room of so many columns and rows, from a cell on.
    pub fn cells(&self, first: usize, columns: usize, rows: usize) -> Rect {
        let size = vec2(columns as f32, rows as f32) * self.side - vec2(self.gap(), self.gap());
        Rect::from_min_size(self.cell(first).min, size)
    }

    pub fn gap(&self) -> f32 {
        if self.side >= GAPS_FROM { 1.0 } else { 0.0 }
    }

    pub fn cell(&self, index: usize) -> Rect {
        let corner = self.corner + vec2((index % self.columns) as f32, (index / self.columns) as f32) * self.side;
        Rect::from_min_size(corner, vec2(self.side - self.gap(), self.side - self.gap()))
    }

    pub fn index_at(&self, place: Pos2) -> Option<usize> {
        let (column, row) = ((place.x - self.corner.x) / self.side, (place.y - self.corner.y) / self.side);
        (column >= 0.0 && row >= 0.0 && (column as usize) < self.columns)
            .then(|| row as usize * self.columns + column as usize)
    }
}

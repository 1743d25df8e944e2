//! White, grey and black: how far a concurrent marking has come with each object.

use crate::graph::{Colour, Item};
use crate::text::Text;
use crate::tr;
use crate::ui::legend::Legend;
use egui::{Color32, Painter, Pos2, Rect, Ui, vec2};
use strum::VariantArray;

/// The same in both themes, since the names are those of the colours. The two rims set it off from any ground.
fn disc(painter: &Painter, centre: Pos2, radius: f32, colour: Colour) {
    let fill = match colour {
        Colour::White => Color32::WHITE,
        Colour::Grey => Color32::from_gray(145),
        Colour::Black => Color32::BLACK,
    };
    painter.circle_filled(centre, radius + 1.8, Color32::from_gray(225));
    painter.circle(centre, radius, fill, (1.0, Color32::from_gray(40)));
}

/// On the top edge of an item's box, one for each colour among its members.
pub(super) fn paint(painter: &Painter, item: &Item, rect: Rect, zoom: f32) {
    for (index, colour) in item.colours().enumerate() {
        disc(painter, rect.right_top() + vec2(-18.0 - 15.0 * index as f32, 2.0) * zoom, 6.0 * zoom, colour);
    }
}

pub(super) fn legend(ui: &Ui, area: Rect, text: Text) {
    let mut legend = Legend::new(ui, area);
    for &colour in Colour::VARIANTS {
        let label = tr!(text, &format!("colour-{}-key", <&str>::from(colour)));
        legend.key(label, text.colour_help(colour), 12.0, |painter, rect| disc(painter, rect.center(), 4.0, colour));
    }
}

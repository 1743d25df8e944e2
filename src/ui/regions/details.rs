//! One region: how full it is, why it was or was not chosen, what it holds, and who refers into it.

use super::Key;
use crate::text::Text;
use crate::timeline::{RegionDetail, RegionMap};
use crate::tr;
use crate::ui::focus::Keyed;
use egui::{Label, ScrollArea, Ui};

const MOST_LISTED: usize = 12;

pub fn summary(ui: &mut Ui, (map, key): (&RegionMap, &Key), index: usize, text: Text) {
    let region = &map.regions[index];
    ui.strong(text.region_title(index * map.stride, region, key.collector));
    if map.stride > 1 {
        ui.weak(tr!(text, "region-stride", count = map.stride));
    }
    ui.label(tr!(text, "region-used", used = region.used, size = map.region_size));
    if !region.used.is_zero() {
        ui.label(match region.live {
            Some(live) => tr!(text, "region-live", live = live, share = text.percent(live.share_of(region.used))),
            None => tr!(text, "region-live-unknown"),
        });
    }
    let sentences = text
        .region_selection(region.selection)
        .into_iter()
        .chain(region.verdict.map(|verdict| text.region_verdict(verdict)));
    for sentence in sentences {
        ui.label(sentence);
    }
}

/// `detail` is `None` while it is on its way. A click on a referring region selects that.
pub fn details(
    ui: &mut Ui,
    (map, key): (&RegionMap, &Key),
    selected: &mut Option<usize>,
    detail: Option<&RegionDetail>,
    text: Text,
) {
    let Some(index) = selected.filter(|&index| index < map.regions.len()) else { return };
    ScrollArea::vertical().auto_shrink(false).keyed(ui, text, |ui| {
        summary(ui, (map, key), index, text);
        let Some(detail) = detail.filter(|detail| !detail.contents.is_empty()) else { return };
        ui.separator();
        ui.weak(tr!(text, "region-contents"));
        for holding in detail.contents.iter().take(MOST_LISTED) {
            let name = holding.name.rsplit('.').next().unwrap_or_default();
            ui.add(Label::new(format!("{} · {} × {name}", holding.bytes, holding.objects)).truncate());
        }
        if detail.contents.len() > MOST_LISTED {
            ui.weak(tr!(text, "region-more", count = detail.contents.len() - MOST_LISTED));
        }
        let Some(referrers) = &detail.referrers else { return };
        ui.separator();
        ui.weak(tr!(text, "region-referrers", count = referrers.len()));
        for &(other, count) in referrers.iter().take(MOST_LISTED) {
            let Some(region) = map.regions.get(other) else { continue };
            if ui
                .link(tr!(
                    text,
                    "region-referrer",
                    region = text.region_title(other * map.stride, region, key.collector),
                    count = count
                ))
                .clicked()
            {
                *selected = Some(other);
            }
        }
    });
}

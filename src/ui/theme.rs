//! Fonts, spacing and the colours of everything that is not data. Data colours are in `palette`.

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontId, Stroke, Style, TextStyle, Theme, Ui, vec2,
};

const CHINESE_FONT: &str = "Noto Sans CJK SC";

pub struct Colors {
    /// Behind the panes.
    pub desk: Color32,
    pub pane: Color32,
    /// Under plots and the graph.
    pub canvas: Color32,
    pub line: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub text: Color32,
    pub strong: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub selection: Color32,
    pub better: Color32,
    pub warning: Color32,
    pub error: Color32,
    pub keyword: Color32,
    pub type_name: Color32,
    pub string: Color32,
    pub number: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Colors = Colors {
    desk: rgb(0xeceef1),
    pane: rgb(0xffffff),
    canvas: rgb(0xf6f7f9),
    line: rgb(0xd8dce2),
    control: rgb(0xe3e6eb),
    hovered: rgb(0xd3d9e2),
    text: rgb(0x1c2128),
    strong: rgb(0x000000),
    weak: rgb(0x59626e),
    accent: rgb(0x0b5cc2),
    selection: rgb(0xb9d5f8),
    better: rgb(0x0d7050),
    warning: rgb(0x9a5700),
    error: rgb(0xbf2530),
    keyword: rgb(0x8a2bb0),
    type_name: rgb(0x0a6a80),
    string: rgb(0x1a7431),
    number: rgb(0xa34d00),
};

const DARK: Colors = Colors {
    desk: rgb(0x131519),
    pane: rgb(0x1d2026),
    canvas: rgb(0x14161b),
    line: rgb(0x30353e),
    control: rgb(0x323741),
    hovered: rgb(0x424956),
    text: rgb(0xd7dce3),
    strong: rgb(0xffffff),
    weak: rgb(0x959ead),
    accent: rgb(0x7db7ff),
    selection: rgb(0x2a5183),
    better: rgb(0x5fd0a5),
    warning: rgb(0xf0b354),
    error: rgb(0xff8585),
    keyword: rgb(0xcf9bf0),
    type_name: rgb(0x6ccbdc),
    string: rgb(0x98d08a),
    number: rgb(0xf0b080),
};

pub fn colors(ui: &Ui) -> &'static Colors {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn install(context: &Context) {
    // System fonts may have no Chinese, or draw it in Japanese shapes. They remain the fallback for rare characters.
    let chinese = FontData::from_static(include_bytes!("../../assets/fonts/NotoSansCJKsc-Subset.otf"));
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert(CHINESE_FONT.to_owned(), chinese.into());
    // Ahead of the icon fonts, which have full-width brackets of their own.
    for family in fonts.families.values_mut() {
        family.insert(family.len().min(1), CHINESE_FONT.to_owned());
    }
    context.set_fonts(fonts);
    context.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    context.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
}

fn dress(style: &mut Style, colors: &Colors) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(11.0)),
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Heading, FontId::proportional(16.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
    ]);
    style.spacing.item_spacing = vec2(6.0, 4.0);
    style.spacing.button_padding = vec2(6.0, 2.0);
    style.spacing.slider_rail_height = 4.0;
    style.spacing.tooltip_width = 360.0;
    style.spacing.scroll.floating_allocated_width = 7.0;
    style.spacing.scroll.bar_width = 6.0;
    style.spacing.scroll.dormant_handle_opacity = 0.35;

    let visuals = &mut style.visuals;
    visuals.panel_fill = colors.pane;
    visuals.extreme_bg_color = colors.canvas;
    visuals.window_fill = colors.pane;
    visuals.window_stroke = Stroke::new(1.0, colors.line);
    visuals.text_edit_bg_color = Some(colors.desk);
    visuals.weak_text_color = Some(colors.weak);
    visuals.hyperlink_color = colors.accent;
    visuals.warn_fg_color = colors.warning;
    visuals.error_fg_color = colors.error;
    visuals.selection.bg_fill = colors.selection;
    visuals.selection.stroke.color = colors.strong;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.indent_has_left_vline = false;
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = colors.line;
    widgets.noninteractive.fg_stroke.color = colors.text;
    for (state, fill, text) in [
        (&mut widgets.inactive, colors.control, colors.text),
        (&mut widgets.hovered, colors.hovered, colors.strong),
        (&mut widgets.active, colors.selection, colors.strong),
        (&mut widgets.open, colors.hovered, colors.strong),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.fg_stroke.color = text;
        state.corner_radius = CornerRadius::same(4);
    }
}

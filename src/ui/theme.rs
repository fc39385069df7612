//! The colours and typefaces that every screen shares.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId};

use crate::assets;

pub const CREAM: Color32 = Color32::from_rgb(0xf3, 0xe9, 0xd0);
pub const FADED: Color32 = Color32::from_rgb(0xb4, 0xb4, 0x9c);
pub const GOLD: Color32 = Color32::from_rgb(0xf5, 0xcd, 0x6e);
pub const MUTED_GOLD: Color32 = Color32::from_rgb(0x9c, 0x83, 0x4c);
pub const ORANGE: Color32 = Color32::from_rgb(0xd9, 0x6f, 0x1e);
pub const RED: Color32 = Color32::from_rgb(0xb3, 0x24, 0x2b);
pub const CORAL: Color32 = Color32::from_rgb(0xff, 0x85, 0x68);
pub const BLUE: Color32 = Color32::from_rgb(0x2a, 0x5c, 0xd6);
pub const CYAN: Color32 = Color32::from_rgb(0x62, 0xe2, 0xf5);
pub const GREEN: Color32 = Color32::from_rgb(0x9f, 0xdc, 0x7c);
/// The top of a button at rest.
pub const MOSS: Color32 = Color32::from_rgb(0x22, 0x35, 0x2b);
/// Lettering on gold.
pub const UMBER: Color32 = Color32::from_rgb(0x3a, 0x1c, 0x08);
/// The green-black of panels.
pub const INK: Color32 = Color32::from_rgb(0x08, 0x12, 0x0f);

static TITLE_FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("title".into()));

pub fn body(size: f32) -> FontId {
    FontId::new(size, FontFamily::Proportional)
}

pub fn title(size: f32) -> FontId {
    FontId::new(size, TITLE_FAMILY.clone())
}

/// For the Descent's ASCII.
pub fn glyphs(size: f32) -> FontId {
    FontId::new(size, FontFamily::Monospace)
}

/// As they now are: a browser may since have fetched more letters.
pub fn typefaces() -> FontDefinitions {
    let body = match assets::body_typeface() {
        Cow::Borrowed(bytes) => FontData::from_static(bytes),
        Cow::Owned(bytes) => FontData::from_owned(bytes),
    };
    let [title, glyphs] = [assets::TITLE_TYPEFACE, assets::GLYPH_TYPEFACE].map(FontData::from_static);
    let mut fonts = FontDefinitions::empty();
    for (name, typeface) in [("body", body), ("title", title), ("glyphs", glyphs)] {
        fonts.font_data.insert(name.into(), Arc::new(typeface));
    }
    fonts.families.insert(FontFamily::Proportional, vec!["body".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["glyphs".into(), "body".into()]);
    fonts.families.insert(TITLE_FAMILY.clone(), vec!["title".into(), "body".into()]);
    fonts
}

/// A fresh egui with the game's typefaces.
pub fn context() -> egui::Context {
    let context = egui::Context::default();
    context.set_fonts(typefaces());
    context.set_theme(egui::Theme::Dark);
    // A slow press is still a click; there is no long-press menu to tell it from.
    context.options_mut(|options| {
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 24.0;
    });
    context
}

//! The colours and typefaces that every screen shares.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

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

/// The plain typeface is broad, and at this size takes the room that the usual one would.
const PLAIN_BODY_SCALE: f32 = 0.91;

fn typeface(bytes: Cow<'static, [u8]>) -> FontData {
    match bytes {
        Cow::Borrowed(bytes) => FontData::from_static(bytes),
        Cow::Owned(bytes) => FontData::from_owned(bytes),
    }
}

/// As they now are: a browser may since have fetched more letters.
pub fn typefaces(is_plain: bool) -> FontDefinitions {
    let body = typeface(assets::body_typeface());
    let [title, glyphs] = [assets::TITLE_TYPEFACE, assets::GLYPH_TYPEFACE].map(FontData::from_static);
    let mut fonts = FontDefinitions::empty();
    for (name, typeface) in [("body", body), ("title", title), ("glyphs", glyphs)] {
        fonts.font_data.insert(name.into(), Arc::new(typeface));
    }
    fonts.families.insert(FontFamily::Proportional, vec!["body".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["glyphs".into(), "body".into()]);
    fonts.families.insert(TITLE_FAMILY.clone(), vec!["title".into(), "body".into()]);
    // The usual ones stay behind it, for the letters that it lacks.
    if let Some(plain) = is_plain.then(assets::plain_typeface).flatten().map(typeface) {
        for (name, family, scale) in
            [("plain", FontFamily::Proportional, PLAIN_BODY_SCALE), ("plain title", TITLE_FAMILY.clone(), 1.0)]
        {
            let tweak = FontTweak { scale, ..FontTweak::default() };
            fonts.font_data.insert(name.into(), Arc::new(plain.clone().tweak(tweak)));
            fonts.families.insert(family, vec![name.into(), "body".into()]);
        }
    }
    fonts
}

/// A fresh egui with the game's typefaces.
pub fn context(is_plain: bool) -> egui::Context {
    let context = egui::Context::default();
    context.set_fonts(typefaces(is_plain));
    context.set_theme(egui::Theme::Dark);
    // A slow press is still a click; there is no long-press menu to tell it from.
    context.options_mut(|options| {
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 24.0;
    });
    context
}

#[test]
fn every_colour_of_text_has_a_contrast_of_four_and_a_half_to_one() {
    let luminance = |colour: Color32| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for text in [CREAM, FADED, GOLD, CORAL, CYAN, GREEN] {
        assert!([INK, MOSS].into_iter().all(|plate| luminance(text) / luminance(plate) >= 4.5), "{text:?}");
    }
    assert!([GOLD, ORANGE.lerp_to_gamma(GOLD, 0.25)].into_iter().all(|lit| luminance(lit) / luminance(UMBER) >= 4.5));
}

//! A record of where one frame's interface drew things, so that what comes later can keep clear of them.

use std::cell::Cell;
use std::sync::Arc;

use egui::{Color32, Galley, Pos2, Rect, Vec2};

use super::emblem::Emblem;
use super::speech::transcript::Transcript;
use super::theme;

/// Why something in the world must stay in view. Those listed first get the best places for their arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Interest {
    Boss,
    /// Where the player is wanted next.
    Goal,
    Enemy,
    /// One of so many enemies that a panel which faded for each would never be seen.
    Crowd,
    Hero,
    /// Somewhere that the player may go.
    Landmark,
}

#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub interest: Interest,
    pub body: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub name: &'static str,
    pub rect: Rect,
    /// It is faded, or fading, for something under it.
    pub is_faded: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub interest: Interest,
    pub rect: Rect,
    pub way: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// It moves with the world, and may be anywhere.
    World,
    /// In the panel at this place among [`Drawn::panels`].
    Hud(usize),
    Modal,
    /// In a panel that a modal has displaced.
    Hidden,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub galley: Arc<Galley>,
    /// Round its letters, without the space between lines.
    pub ink: Rect,
    pub layer: Layer,
}

impl Text {
    /// Buttons and captions share the typeface of titles, and are smaller.
    pub fn is_title(&self) -> bool {
        let font = self.galley.job.sections.first().map(|section| &section.format.font_id);
        font.is_some_and(|font| font.size >= 17.0 && *font == theme::title(font.size))
    }
}

/// Where a notice went, which it keeps for as long as that stays as good a place.
#[derive(Clone, Debug)]
pub struct NoticePlace {
    pub text: String,
    pub rect: Rect,
    pub wrap_width: f32,
    pub cost: f32,
}

/// What something in the world offers.
#[derive(Debug)]
pub struct Placard {
    pub emblem: Emblem,
    pub name: String,
    pub line: String,
    /// The top of the thing, on the screen or off it.
    pub at: Pos2,
    /// The ground before it.
    pub foot: Pos2,
}

#[derive(Debug, Default)]
pub struct Drawn {
    /// A letter was drawn as `?`, for want of it in the typefaces.
    pub lacks_letters: Cell<bool>,
    /// A card was drawn without its picture, which a browser has yet to fetch.
    pub lacks_pictures: Cell<bool>,
    pub subjects: Vec<Subject>,
    pub panels: Vec<Panel>,
    pub modal: Option<Rect>,
    pub texts: Vec<Text>,
    pub arrows: Vec<Arrow>,
    pub notice: Option<NoticePlace>,
    pub(super) transcript: Transcript,
    /// Names that wait for the panels to be known.
    pub(super) name_plates: Vec<(String, [Pos2; 2], Color32)>,
    pub(super) placards: Vec<Placard>,
    /// The panel being drawn, and how solid its plate is.
    pub(super) within: Option<(Layer, f32)>,
}

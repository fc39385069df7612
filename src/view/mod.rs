//! What modes share in turning state and events into a [`crate::render::Scene`] and sound.
//!
//! Nothing here feeds back into the rules, so it is free to use frame time and ordinary trigonometry.

mod animator;
mod arena;
mod blasts;
mod built;
mod bursts;
mod effects;
mod figure;
pub mod follow;
mod framing;
mod ghost;
mod ground;
mod labels;
mod mod_model;
mod motif;
mod noise;
mod speck;
mod stage;
mod terrain;

pub use animator::{Animator, yaw_toward};
pub use arena::{ArenaView, BodyLook};
pub use built::Built;
pub use bursts::GOLD_LIGHT;
pub use effects::Effects;
pub use figure::{Figure, Slot};
pub use framing::{Bounds, Framing, Window};
pub use ghost::Ghost;
pub use ground::{DECAL_HEIGHT, dial, draw_ring, hero_ring, zone_decal};
pub use labels::{Label, Labels, Tone};
pub use mod_model::ModModel;
pub use motif::{Motif, Style, point_in};
pub use noise::{hash01, smooth_noise, variety};
pub use speck::Speck;
pub use stage::{Stage, StageView};
pub use terrain::{Cliff, Region, Slab, Terrain};

use glam::{Vec2, Vec3};

use crate::sound::Cue;

/// The hero, seen through whatever hides them.
pub const SILHOUETTE: Vec3 = Vec3::new(0.75, 0.62, 0.34);

/// What a view asks of the app, beyond the picture.
pub struct Feedback {
    /// Each with its pan, from -1 to 1.
    pub cues: Vec<(Cue, f32)>,
    pub hit_stop_seconds: f32,
    pub shake_metres: f32,
    /// From 0 to 1.
    pub rumble: f32,
}

impl Feedback {
    /// More cues than this in a frame could not be heard apart.
    const MAX_CUES: usize = 32;

    pub fn new() -> Self {
        Self { cues: Vec::with_capacity(Self::MAX_CUES), hit_stop_seconds: 0.0, shake_metres: 0.0, rumble: 0.0 }
    }

    pub fn clear(&mut self) {
        self.cues.clear();
        (self.hit_stop_seconds, self.shake_metres, self.rumble) = (0.0, 0.0, 0.0);
    }

    pub fn shake(&mut self, metres: f32) {
        self.shake_metres = self.shake_metres.max(metres);
    }

    pub fn play(&mut self, cue: Cue) {
        self.play_from(cue, 0.0);
    }

    /// `sideways` is how far to the hero's right the sound is made.
    pub fn play_from(&mut self, cue: Cue, sideways: f32) {
        if self.cues.len() < Self::MAX_CUES && self.cues.iter().filter(|(known, _)| *known == cue).count() < 3 {
            self.cues.push((cue, (sideways / 6.0).clamp(-1.0, 1.0)));
        }
    }
}

/// The point at a height above a place in the rules' world.
pub fn above(ground: Vec2, height: f32) -> Vec3 {
    Vec3::new(ground.x, height, ground.y)
}

/// The share of a gap that easing at `rate` a second closes in this time, whatever the frame rate.
pub fn easing(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}

/// From 0 at `from` smoothly up to 1 at `to`, as in WGSL.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A table's sRGB colour, as linear light.
pub fn light_colour([red, green, blue]: [u8; 3]) -> Vec3 {
    crate::render::srgb(u32::from_be_bytes([0, red, green, blue]))
}

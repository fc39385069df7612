//! A model fitted to a part in the game: scaled, stood on the ground, and with its clips matched to roles.

use glam::{Quat, Vec3, Vec3Swizzles};
use strum::EnumCount;

use crate::model::{Fit, Model, Role, Roles};
use crate::render::{ClipTime, ModelId, Models};

/// The parts that a player's own model can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Hero,
    Enemy,
}

impl Slot {
    pub fn height(self) -> f32 {
        match self {
            Self::Hero => 1.95,
            Self::Enemy => 2.15,
        }
    }

    /// Assumed for a run clip that does not say how fast it goes.
    pub fn natural_speed(self) -> f32 {
        match self {
            Self::Hero => 5.1,
            Self::Enemy => 2.6,
        }
    }
}

/// A beast is scaled by its length instead, once that is this many times the part's height.
const LONGEST: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Figure {
    pub model: ModelId,
    pub height: f32,
    pub scale: f32,
    /// Makes the model face +Z.
    pub turn: Quat,
    /// From the model's origin to the point that stands on the ground, in the world's units.
    pub foothold: Vec3,
    /// The ground covered by one loop of the run.
    pub stride_length: f32,
    /// Whether it has a spine, above which it can strike while its legs run.
    pub can_layer: bool,
    roles: Roles,
    clip_seconds: [f32; Role::COUNT],
}

impl Figure {
    pub fn new(id: ModelId, models: &Models, slot: Slot) -> Self {
        Self::fitted(id, models, slot, &models.get(id).fit)
    }

    /// As the player has turned and sized it, and chosen its clips.
    pub fn fitted(id: ModelId, models: &Models, slot: Slot, fit: &Fit) -> Self {
        Self::sized(id, models, slot, fit, true)
    }

    /// One of the game's own, which is made at its true size.
    pub fn as_made(id: ModelId, models: &Models, slot: Slot) -> Self {
        Self::sized(id, models, slot, &models.get(id).fit, false)
    }

    fn sized(id: ModelId, models: &Models, slot: Slot, fit: &Fit, is_scaled: bool) -> Self {
        let model: &Model = models.get(id);
        let roles = fit.roles;
        let clip = |role: Role| roles.clip(role).map(|clip| &model.clips[clip]);
        let mut standing = model.posed_bounds(&model.pose(clip(Role::Idle).map(|idle| (idle, 0.0))));
        // What hovers while it lives, and lies at zero once dead, is meant to fly.
        let lying = clip(Role::Death).map(|death| model.posed_bounds(&model.pose(Some((death, death.seconds)))));
        if !is_scaled || (standing.min.y > 0.0 && lying.is_some_and(|lying| lying.min.y.abs() < 0.1 * standing.max.y)) {
            standing.min.y = 0.0;
        }
        let size = standing.size();
        let height = slot.height() * f32::from(fit.size_percent) / 100.0;
        let scale = if is_scaled { height / size.y.max(size.xz().max_element() / LONGEST).max(1e-6) } else { 1.0 };
        // An origin under the body is the artist's choice of pivot, which a long weapon should not shift.
        let origin_is_under =
            standing.min.xz().cmplt(glam::Vec2::ZERO).all() && standing.max.xz().cmpgt(glam::Vec2::ZERO).all();
        let pivot = if origin_is_under { Vec3::ZERO } else { standing.centre() };
        let run_speed =
            clip(Role::Run).and_then(|run| run.ground_speed).map_or(slot.natural_speed(), |speed| speed * scale);
        Self {
            model: id,
            height: size.y * scale,
            scale,
            turn: fit.turn(),
            foothold: pivot.with_y(standing.min.y) * scale,
            stride_length: (run_speed * clip(Role::Run).map_or(0.6, |run| run.seconds)).max(0.1),
            can_layer: model.skeleton.bones.iter().any(|bone| bone.upper_body),
            clip_seconds: Role::each(|role| clip(role).map_or(0.0, |clip| clip.seconds)),
            roles,
        }
    }

    pub fn enlarged(self, factor: f32) -> Self {
        let (height, scale, foothold) = (self.height * factor, self.scale * factor, self.foothold * factor);
        Self { height, scale, foothold, stride_length: self.stride_length * factor, ..self }
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.clip(role).is_some()
    }

    pub fn seconds(&self, role: Role) -> f32 {
        self.clip_seconds[role as usize]
    }

    /// A role's clip at a share of its length, if the model has one.
    pub fn at(&self, role: Role, share: f32) -> Option<ClipTime> {
        self.roles.clip(role).map(|clip| ClipTime { clip, seconds: share * self.seconds(role) })
    }
}

//! The kinds of thing that the Chamber is built from, and what placing and drawing need to know of each.

use crate::assets::embedded_model;
use crate::model::{Model, ModelError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Prop {
    Oak,
    Rowan,
    Fir,
    Pillar,
    Brazier,
    Menhir,
    Boulder,
    Bush,
    Fern,
    Kerb,
    Mushrooms,
    Flowers,
    Tuft,
    ArenaFloor,
    ForestFloor,
}

impl Prop {
    pub fn load(self) -> Result<Model, ModelError> {
        match self {
            Self::Oak => embedded_model!("oak"),
            Self::Rowan => embedded_model!("rowan"),
            Self::Fir => embedded_model!("fir"),
            Self::Pillar => embedded_model!("pillar"),
            Self::Brazier => embedded_model!("brazier"),
            Self::Menhir => embedded_model!("menhir"),
            Self::Boulder => embedded_model!("boulder"),
            Self::Bush => embedded_model!("bush"),
            Self::Fern => embedded_model!("fern"),
            Self::Kerb => embedded_model!("kerb"),
            Self::Mushrooms => embedded_model!("mushrooms"),
            Self::Flowers => embedded_model!("flowers"),
            Self::Tuft => embedded_model!("tuft"),
            Self::ArenaFloor => embedded_model!("arena_floor"),
            Self::ForestFloor => embedded_model!("forest_floor"),
        }
    }

    pub fn is_tree(self) -> bool {
        matches!(self, Self::Oak | Self::Rowan | Self::Fir)
    }

    /// The radius of ground that it keeps to itself, at full size.
    pub fn footprint(self) -> f32 {
        match self {
            Self::Boulder => 1.1,
            Self::Fir => 1.0,
            Self::Oak | Self::Pillar | Self::Menhir => 0.8,
            Self::Brazier | Self::Bush => 0.6,
            Self::Rowan | Self::Fern => 0.45,
            Self::Mushrooms => 0.3,
            Self::Flowers | Self::Tuft => 0.12,
            Self::Kerb | Self::ArenaFloor | Self::ForestFloor => 0.0,
        }
    }

    /// The `(height, radius)` of discs that outline what it can hide, at full size.
    pub fn bulk(self) -> &'static [(f32, f32)] {
        match self {
            Self::Oak => &[(3.7, 2.7), (5.3, 1.3)],
            Self::Rowan => &[(3.5, 2.0), (5.2, 1.0)],
            Self::Fir => &[(1.1, 2.2), (6.3, 0.0)],
            Self::Pillar | Self::Menhir => &[(2.7, 0.5)],
            Self::Boulder | Self::Bush => &[(0.9, 1.0)],
            _ => &[],
        }
    }

    /// The wind moves a point by its height, so low plants need far more of it than trees do.
    pub fn sway(self) -> f32 {
        match self {
            Self::Oak | Self::Fir => 0.12,
            Self::Rowan => 0.18,
            Self::Bush => 0.3,
            Self::Fern => 0.7,
            Self::Flowers | Self::Tuft => 1.0,
            _ => 0.0,
        }
    }

    /// It casts a shadow only within this distance of the centre. Further out the gloom would hide it.
    pub fn shadow_range(self) -> f32 {
        match self {
            Self::Oak | Self::Rowan | Self::Fir => 21.5,
            Self::Pillar | Self::Brazier | Self::Menhir | Self::Boulder | Self::Kerb => f32::INFINITY,
            Self::Bush => 16.0,
            Self::Fern | Self::Mushrooms | Self::Flowers | Self::Tuft | Self::ArenaFloor | Self::ForestFloor => 0.0,
        }
    }
}

//! Painted ground as plain data: flat slabs, and a map of the materials and pools that lie on them.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, vec3};

#[derive(Clone, Debug, Default)]
pub struct Ground {
    /// Triangles. They are uploaded when the `Arc` is another than last frame's.
    pub slabs: Option<Arc<Vec<GroundVertex>>>,
    pub map: GroundMap,
    /// The first lies everywhere, and each of the others over those before it.
    pub materials: [Material; Self::MATERIALS],
    pub liquids: [Liquid; Self::LIQUIDS],
}

impl Ground {
    pub const MATERIALS: usize = 7;
    pub const LIQUIDS: usize = 3;
}

/// What a slab is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fill {
    /// Whatever the map says.
    #[default]
    Painted,
    Material(usize),
    Liquid(usize),
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct GroundVertex {
    pub position: Vec3,
    /// As `ground.wgsl` reads a [`Fill`].
    fill: u32,
}

impl GroundVertex {
    pub fn new(position: Vec3, fill: Fill) -> Self {
        let fill = match fill {
            Fill::Material(index) => index.min(Ground::MATERIALS - 1),
            Fill::Liquid(index) => Ground::MATERIALS + index.min(Ground::LIQUIDS - 1),
            Fill::Painted => Ground::MATERIALS + Ground::LIQUIDS,
        };
        Self { position, fill: fill as u32 }
    }

    pub(super) fn is_liquid(&self) -> bool {
        (Ground::MATERIALS..Ground::MATERIALS + Ground::LIQUIDS).contains(&(self.fill as usize))
    }
}

/// One number of a [`GroundMap`]'s texel, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub enum Channel {
    /// Of any material but the first. Its earliest stone shows at 0.3, and its last at 0.7.
    Cover(usize),
    /// Half of a brightness.
    Shade,
    Wet,
    /// A half on a liquid's shore, and a quarter more for each metre into it.
    Pool(usize),
}

/// A picture of the ground from above. It is coarse: the shader cuts each edge along the stones of a pattern.
#[derive(Clone, Debug, Default)]
pub struct GroundMap {
    /// Where the first texel's middle is.
    pub origin: Vec2,
    pub size: UVec2,
    /// [`Self::LAYERS`] pictures, one after another, of four channels each.
    pub texels: Vec<u8>,
    /// The texels are uploaded when this is not what it was.
    pub revision: u32,
}

impl GroundMap {
    pub const TEXEL: f32 = 0.25;
    pub const LAYERS: u32 = 3;

    /// Where in `texels` a channel of the first texel is. The next texel's is four further on.
    pub fn start_of(&self, channel: Channel) -> usize {
        let number = match channel {
            Channel::Cover(material) => material.clamp(1, Ground::MATERIALS - 1) - 1,
            Channel::Shade => 6,
            Channel::Wet => 7,
            Channel::Pool(liquid) => 8 + liquid.min(Ground::LIQUIDS - 1),
        };
        number / 4 * 4 * self.size.element_product() as usize + number % 4
    }

    /// Whether it has any pool or any wet ground.
    pub(super) fn is_wet(&self) -> bool {
        let is_used = |channel: Channel| {
            let from_first = self.texels.iter().skip(self.start_of(channel));
            from_first.step_by(4).take(self.size.element_product() as usize).any(|byte| *byte > 0)
        };
        is_used(Channel::Wet) || (0..Ground::LIQUIDS).any(|liquid| is_used(Channel::Pool(liquid)))
    }

    /// Becomes a copy of `other`, in the memory that it has.
    pub fn follow(&mut self, other: &Self) {
        if self.revision != other.revision {
            (self.origin, self.size, self.revision) = (other.origin, other.size, other.revision);
            self.texels.clone_from(&other.texels);
        }
    }
}

/// Matches the constants in `pattern.wgsl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Pattern {
    #[default]
    Earth,
    Moss,
    Grass,
    Gravel,
    /// Irregular, and about a metre across.
    Flagstones,
    /// Squared, in mixed sizes.
    Slabs,
    Cobbles,
    /// In a herringbone.
    Bricks,
    /// Octagons, with diamonds of the second colour.
    Tiles,
    /// A veined chequer of the two colours.
    Marble,
    Planks,
    /// Cracked plates, whose seams may glow.
    Basalt,
    /// Or ash.
    Sand,
    Snow,
    /// The shelves of a cave's floor.
    Rock,
}

#[derive(Clone, Copy, Debug)]
pub struct Material {
    pub pattern: Pattern,
    pub colour: Vec3,
    /// Stones and clumps vary toward this.
    pub second: Vec3,
    /// Of joints and cracks.
    pub seam: Vec3,
    /// How brightly those shine, in their own colour.
    pub glow: f32,
    pub scale: f32,
    pub gloss: f32,
    pub relief: f32,
}

impl Material {
    pub fn new(pattern: Pattern, colour: Vec3) -> Self {
        let (second, seam) = (colour * vec3(1.3, 1.2, 1.02), colour * vec3(0.3, 0.3, 0.34));
        Self { pattern, colour, second, seam, glow: 0.0, scale: 1.0, gloss: 0.0, relief: 1.0 }
    }
}

impl Default for Material {
    fn default() -> Self {
        Self::new(Pattern::Earth, vec3(0.16, 0.12, 0.08))
    }
}

/// Matches the constants in `liquid.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiquidKind {
    Water,
    Lava,
    Ice,
}

#[derive(Clone, Copy, Debug)]
pub struct Liquid {
    pub kind: LiquidKind,
    /// Near the shore, or where lava is hottest.
    pub shallow: Vec3,
    pub deep: Vec3,
    /// Foam, crust or frost.
    pub edge: Vec3,
    pub glow: f32,
    /// How far its surface lies below the ground.
    pub sunk: f32,
}

impl Liquid {
    pub const WATER: Self = Self {
        kind: LiquidKind::Water,
        shallow: vec3(0.05, 0.3, 0.3),
        deep: vec3(0.015, 0.13, 0.2),
        edge: vec3(0.5, 0.72, 0.72),
        glow: 0.0,
        sunk: 0.18,
    };
    pub const DEEP_WATER: Self = Self { shallow: vec3(0.01, 0.06, 0.14), deep: vec3(0.004, 0.02, 0.07), ..Self::WATER };
    pub const LAVA: Self = Self {
        kind: LiquidKind::Lava,
        shallow: vec3(1.0, 0.42, 0.03),
        deep: vec3(0.55, 0.05, 0.004),
        edge: vec3(0.035, 0.02, 0.02),
        glow: 1.6,
        sunk: 0.25,
    };
    pub const ICE: Self = Self {
        kind: LiquidKind::Ice,
        shallow: vec3(0.17, 0.4, 0.54),
        deep: vec3(0.05, 0.18, 0.35),
        edge: vec3(0.55, 0.7, 0.8),
        glow: 0.0,
        sunk: 0.06,
    };
}

impl Default for Liquid {
    fn default() -> Self {
        Self::WATER
    }
}

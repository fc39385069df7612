//! One particle or decal, laid out as `sprite.wgsl` reads it.

use bytemuck::NoUninit;
use glam::Vec3;

/// Matches the constants in `sprite.wgsl`. Each says what it makes of a sprite's `progress` and `detail`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, NoUninit)]
pub enum Shape {
    /// A soft round light, or a soft round stain.
    Glow,
    /// A cloud that wears away with `progress`; `detail` picks its lumps.
    Puff,
    Spark,
    /// An impact that hollows out with `progress`.
    Star,
    /// A solid diamond that `detail` narrows, as if tumbling.
    Flake,
    /// A shaft of light that fades along the axis.
    Beam,
    /// Full up to `progress`, and draining from `detail`.
    Bar,
    /// Wears away with `progress`; `detail` picks its lumps.
    DustRing,
    /// Sharpens with `progress`.
    ShockRing,
    /// Sweeps an arc of `detail` radians as `progress` runs.
    Crescent,
    /// An arc of `detail` radians, outlined.
    Sector,
    Runes,
    /// An outlined, hatched arc of `detail` radians, which fills outward with `progress`.
    Warning,
    /// The same for a strip of chevrons, whose width is `detail` of its length.
    Lane,
    /// A ring of `detail` dashes, full up to `progress`. With none it is broad.
    Dial,
    /// A disc that `detail` narrows, as if spinning.
    Coin,
    /// A stain with a bright, uneven edge; `detail` picks its lumps.
    Pool,
    /// A tongue of fire, whose tip `detail` bends from one side to the other.
    Flame,
    /// A spill with drops round it; `detail` picks its lumps.
    Splat,
    /// A burst of soot; `detail` picks its rays.
    Scorch,
    /// Cracks that run out from a blow; `detail` picks them.
    Crack,
    /// A ring with a dark edge, and a tip along the axis.
    Halo = 24,
    /// An arrowhead with a dark edge, which points down.
    Pointer,
    /// A ball with a dark rim and a white heart, which `detail` narrows.
    Bolt,
    /// A line with a hot core. With a `detail` of 1 it tapers away behind.
    Streak,
    /// A wispy disc, thickest near its edge.
    Haze,
    /// A dark disc with a thin line round it.
    Footing,
    /// A `Lane` as an arrow.
    Dart,
    /// A hatched square. The bits of `detail` give it an edge on the north, east, south and west, and `progress` urgency.
    WarnedCell = 32,
    /// Rings round a star of `detail` points.
    Sigil,
    /// The [`Token`] whose number is `detail`, with a dark edge.
    Token,
    /// A ragged, licking flame, in the sprite's colour at its edge and white-hot within; `detail` picks its shape.
    Blaze,
    /// A ring of rushing, broken light, which wears away with `progress`; `detail` picks its streaks.
    Nova,
    /// A thin ring with a dark edge.
    FootRing,
}

/// Small pictures. Matches `token` in `sprite.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Bubble,
    Chevron,
    Swirl,
    Snowflake,
    Heart,
    Leaf,
    Cross,
    Skull,
    Drop,
    Moon,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, NoUninit)]
pub struct Sprite {
    pub position: Vec3,
    /// Half the width.
    pub size: f32,
    /// A particle turns to this and is at least this long each way. A decal points along it, and it is a unit vector.
    pub axis: Vec3,
    /// How far toward the camera the sprite counts as being, so that it is not cut by the thing it marks.
    pub lift: f32,
    /// Linear light, which may be far over 1.
    pub colour: Vec3,
    /// 0 only adds light, and 1 hides what is behind.
    pub cover: f32,
    pub progress: f32,
    pub detail: f32,
    pub opacity: f32,
    pub shape: Shape,
    /// A particle fades over this height above the ground, which would otherwise cut it with a hard line.
    pub soft: f32,
}

impl Sprite {
    pub fn particle(shape: Shape, position: Vec3, size: f32, colour: Vec3) -> Self {
        let axis = Vec3::ZERO;
        Self {
            position,
            size,
            axis,
            lift: 0.0,
            colour,
            cover: 0.0,
            progress: 0.0,
            detail: 0.0,
            opacity: 1.0,
            shape,
            soft: 0.0,
        }
    }

    pub fn decal(shape: Shape, position: Vec3, size: f32, colour: Vec3) -> Self {
        Self { axis: Vec3::Z, ..Self::particle(shape, position, size, colour) }
    }
}

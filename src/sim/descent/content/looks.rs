//! How a biome looks and sounds, and what stands in for a look that a row leaves out. No rule reads these.

use glam::{Vec3, vec3};
use serde::Deserialize;

/// In sRGB.
pub type Colour = [u8; 3];

pub const STAND_IN_KIT: &str = "ruins";
pub const STAND_IN_TRAP: &str = "trap_spike";
pub const STAND_IN_FEATURE: &str = "shrine";

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BiomeLook {
    /// One of the kits of `scenery.toml`, which builds and dresses it in 3D.
    pub kit: String,
    pub music: String,
    /// In ASCII: the glyph's colour, then that behind it.
    pub wall_colours: [Colour; 2],
    pub floor_colours: [Colour; 2],
    /// Multipliers of the light at the edge of sight, and at the hero's feet.
    pub torchlight: [Vec3; 2],
    /// In 3D, as are those below. It multiplies the kit's own colours.
    pub wall_tint: Vec3,
    /// Of the seal on a boss's stairs.
    pub lamplight: Vec3,
    /// What distant things fade to.
    pub mist: Vec3,
    /// Of the gloom in a chasm.
    pub chasm_tint: Vec3,
    pub grass_tint: Vec3,
    pub water_tint: Vec3,
    /// Of a chasm's cliffs.
    pub rock_tint: Vec3,
}

impl Default for BiomeLook {
    fn default() -> Self {
        Self {
            kit: STAND_IN_KIT.into(),
            music: STAND_IN_KIT.into(),
            wall_colours: [[200; 3], [100; 3]],
            floor_colours: [[160; 3], [42; 3]],
            torchlight: [Vec3::splat(0.65), vec3(1.3, 1.2, 1.0)],
            wall_tint: Vec3::ONE,
            lamplight: vec3(1.0, 0.5, 0.12),
            mist: vec3(0.01, 0.024, 0.026),
            chasm_tint: vec3(0.002, 0.006, 0.008),
            grass_tint: vec3(0.3, 0.5, 0.12),
            water_tint: vec3(0.035, 0.15, 0.3),
            rock_tint: vec3(0.36, 0.32, 0.26),
        }
    }
}

//! A scene's light, air and colour, as plain data.

use glam::Vec3;

/// The linear light of a colour written as `0xRRGGBB`.
pub fn srgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::from([red, green, blue].map(egui::ecolor::linear_f32_from_gamma_u8))
}

/// Colours are linear light.
#[derive(Clone, Copy, Debug)]
pub struct Atmosphere {
    pub to_sun: Vec3,
    pub sun: Vec3,
    /// Ambient light from above.
    pub sky: Vec3,
    /// Ambient light from below.
    pub bounce: Vec3,
    pub rim: Vec3,
    /// How much of the sun drifting patches of shade take away.
    pub dapple: f32,
    /// How dark it is where things meet the ground, from 0 to 1.
    pub contact: f32,
    /// How strongly matt scenery is dabbed, pitted and cracked, from 0 to 1.
    pub weathering: f32,
    pub fog: Fog,
    pub mist: Mist,
    /// The colour that fog and empty space take at the top of the screen, where it differs from that at the bottom.
    pub horizon: Option<Vec3>,
    /// Shadows end this far in front of the camera.
    pub shadow_distance: f32,
    /// Nothing that receives a shadow is higher than this.
    pub shadow_ceiling: f32,
}

impl Default for Atmosphere {
    fn default() -> Self {
        Self {
            to_sun: Vec3::new(-0.5, 0.8, 0.45),
            sun: Vec3::new(1.25, 1.08, 0.82),
            sky: Vec3::new(0.3, 0.4, 0.52),
            bounce: Vec3::new(0.2, 0.2, 0.17),
            rim: Vec3::new(1.1, 1.4, 1.6),
            dapple: 0.0,
            contact: 0.7,
            weathering: 0.0,
            mist: Mist::default(),
            horizon: None,
            fog: Fog { colour: srgb(0x12292b), origin: Vec3::ZERO, start: 1e6, end: 2e6 },
            shadow_distance: 60.0,
            shadow_ceiling: 8.0,
        }
    }
}

/// Thickens evenly with distance from `origin`: the camera for a haze, the middle of a place to hide its edge.
#[derive(Clone, Copy, Debug)]
pub struct Fog {
    pub colour: Vec3,
    pub origin: Vec3,
    pub start: f32,
    pub end: f32,
}

/// Height fog: there is none above `top`, and it hides `density` of whatever is at `bottom` or lower.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mist {
    pub colour: Vec3,
    pub top: f32,
    pub bottom: f32,
    pub density: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub exposure: f32,
    pub saturation: f32,
    /// Above 1, spreads values away from a mid grey.
    pub contrast: f32,
    /// Multiplies the dark parts of the picture.
    pub shadows: Vec3,
    /// Multiplies the light parts.
    pub highlights: Vec3,
    pub vignette: f32,
    pub bloom: f32,
    /// Washed in from the corners of the screen.
    pub edge_colour: Vec3,
    pub edge_strength: f32,
}

impl Default for Grade {
    fn default() -> Self {
        Self {
            exposure: 1.0,
            saturation: 1.0,
            contrast: 1.0,
            shadows: Vec3::ONE,
            highlights: Vec3::ONE,
            vignette: 0.0,
            bloom: 0.0,
            edge_colour: Vec3::ZERO,
            edge_strength: 0.0,
        }
    }
}

/// A point light that casts no shadow.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub position: Vec3,
    pub colour: Vec3,
    pub range: f32,
}

/// Light and knowledge on a square grid, for the ground, its marks and the meshes that ask for it.
///
/// Both lists are in rows of [`Self::SIDE`], which run along +X. The first cell is centred on the origin.
#[derive(Clone, Debug)]
pub struct LightMap {
    pub cell_size: f32,
    /// Tints. Cells left out are black, unless all are.
    pub cells: Vec<Vec3>,
    /// 1 is seen, 0.5 remembered and 0 unknown. Cells left out are unknown, unless all are.
    pub sight: Vec<f32>,
    /// What is not seen turns grey, takes no lamplight, and is multiplied by this or by `unknown`.
    pub remembered: Vec3,
    pub unknown: Vec3,
}

impl LightMap {
    pub const SIDE: u32 = 64;

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.sight.is_empty()
    }
}

impl Default for LightMap {
    fn default() -> Self {
        let (remembered, unknown) = (Vec3::new(0.42, 0.52, 0.8), Vec3::new(0.08, 0.09, 0.14));
        Self { cell_size: 1.0, cells: Vec::new(), sight: Vec::new(), remembered, unknown }
    }
}

//! What each quality preset spends.

use glam::UVec2;

use super::preset::Preset;

/// As many as `frame.wgsl` has room for.
pub const MAX_LAMPS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    pub preset: Preset,
    /// Scales the world's resolution further. The interface is always drawn at the screen's own.
    pub render_scale: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub samples: u32,
    pub cascades: usize,
    pub shadow_map_size: u32,
    pub shadow_taps: u32,
    pub lamps: usize,
    pub bloom: bool,
    /// Whether shade and mist drift.
    pub dapple: bool,
    /// Whether meshes darken where they meet, as the painted ground always does.
    pub contact: bool,
    /// Whether a scene that can do without ink round its figures has it.
    pub spare_ink: bool,
    /// The side of each of the ground's patterns, in texels.
    pub pattern_size: u32,
    /// Blending between a texture's levels reads twice the texels.
    pub mip_filter: wgpu::MipmapFilterMode,
    /// How many pixels a level of detail may stray from the full mesh.
    pub detail_pixels: f32,
    /// The world is drawn at no more than this, so that a dense phone screen does not cost more than a monitor.
    pub max_pixels: u32,
    /// Whether the shaders have what [`super::Scene::has_extras`] lists. A processor pays even for a branch not taken.
    pub extras: bool,
}

impl Quality {
    pub const HIGH: Self = Self::new(Preset::High);

    pub const fn new(preset: Preset) -> Self {
        Self { preset, render_scale: 1.0 }
    }

    pub fn budget(&self) -> Budget {
        let high = Budget {
            samples: 4,
            cascades: 3,
            shadow_map_size: 2048,
            shadow_taps: 3,
            lamps: MAX_LAMPS,
            bloom: true,
            dapple: true,
            contact: true,
            spare_ink: true,
            pattern_size: 512,
            mip_filter: wgpu::MipmapFilterMode::Linear,
            detail_pixels: 0.6,
            max_pixels: 3840 * 2160,
            extras: false,
        };
        let medium = Budget {
            cascades: 2,
            spare_ink: false,
            shadow_map_size: 1536,
            shadow_taps: 2,
            detail_pixels: 0.9,
            max_pixels: 1600 * 900,
            ..high
        };
        match self.preset {
            Preset::High => high,
            Preset::Medium => medium,
            Preset::Low => Budget {
                samples: 1,
                cascades: 1,
                shadow_map_size: 1024,
                shadow_taps: 1,
                lamps: 24,
                bloom: false,
                dapple: false,
                contact: false,
                spare_ink: false,
                pattern_size: 256,
                mip_filter: wgpu::MipmapFilterMode::Nearest,
                detail_pixels: 2.4,
                max_pixels: 854 * 480,
                ..high
            },
        }
    }

    /// The size at which the world is drawn for a screen of this size.
    pub fn render_size(&self, screen: UVec2) -> UVec2 {
        let capped = (self.budget().max_pixels as f32 / screen.as_vec2().element_product()).sqrt().min(1.0);
        (screen.as_vec2() * capped * self.render_scale).round().as_uvec2().max(UVec2::ONE)
    }
}

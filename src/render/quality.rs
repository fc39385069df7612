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

/// What scenes have asked for so far. The shaders leave out the rest, as a processor pays even for a branch not taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effects {
    pub bloom: bool,
    pub dapple: bool,
    pub contact: bool,
    /// Mist, weathering, the horizon, the light map, and the grade's tints and contrast.
    pub extras: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub samples: u32,
    pub cascades: usize,
    pub shadow_map_size: u32,
    /// The radius of the shadows' filter, in texels. At 0 it takes one sample, and otherwise four.
    pub shadow_blur: f32,
    /// How many texels a shadow's mesh may stray from the full one.
    pub shadow_detail_texels: f32,
    pub lamps: usize,
    pub bloom: bool,
    /// Whether patches of shade drift over the ground.
    pub dapple: bool,
    /// Whether mist does.
    pub wisps: bool,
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
    /// A mesh whose triangles are no longer than this many pixels is lit at its vertices.
    pub miniature_pixels: f32,
    /// The world is drawn at no more than this, so that a dense phone screen does not cost more than a monitor.
    pub max_pixels: u32,
    /// See [`Effects::extras`].
    pub extras: bool,
}

impl Budget {
    /// With only these of the effects that it can afford.
    pub fn spent_on(self, Effects { bloom, dapple, contact, extras }: Effects) -> Self {
        Self {
            bloom: self.bloom && bloom,
            dapple: self.dapple && dapple,
            contact: self.contact && contact,
            extras,
            ..self
        }
    }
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
            shadow_blur: 1.6,
            shadow_detail_texels: 1.5,
            lamps: MAX_LAMPS,
            bloom: true,
            dapple: true,
            wisps: true,
            contact: true,
            spare_ink: true,
            pattern_size: 512,
            mip_filter: wgpu::MipmapFilterMode::Linear,
            detail_pixels: 0.6,
            miniature_pixels: 20.0,
            max_pixels: 3840 * 2160,
            extras: false,
        };
        let medium = Budget {
            cascades: 2,
            spare_ink: false,
            shadow_map_size: 1536,
            shadow_blur: 1.06,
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
                shadow_blur: 0.0,
                shadow_detail_texels: 3.0,
                lamps: 24,
                bloom: false,
                dapple: false,
                wisps: false,
                contact: false,
                spare_ink: false,
                pattern_size: 256,
                mip_filter: wgpu::MipmapFilterMode::Nearest,
                detail_pixels: 2.4,
                miniature_pixels: 30.0,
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

//! How a surface answers the light. Its colour comes from its vertices, or from the model's texture.

use glam::Vec2;
use image::{Rgb, RgbImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use crate::color::{Color, to_srgb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub name: &'static str,
    pub roughness: f32,
    /// The colour of the glow, as sRGB hex.
    pub emissive: u32,
    pub emissive_strength: f32,
    pub double_sided: bool,
    /// Whether the model's texture multiplies the vertex colours.
    pub textured: bool,
}

impl Material {
    pub const MATTE: Self = Self {
        name: "Matte",
        roughness: 0.9,
        emissive: 0,
        emissive_strength: 1.0,
        double_sided: false,
        textured: false,
    };
    pub const METAL: Self = Self { name: "Metal", roughness: 0.35, ..Self::MATTE };

    pub const fn glow(name: &'static str, emissive: u32, emissive_strength: f32) -> Self {
        Self { name, emissive, emissive_strength, ..Self::MATTE }
    }
}

/// An encoded base-colour image. It repeats outside 0..1.
pub struct Texture {
    pub mime_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Texture {
    /// A square image, with `paint` giving the colour at each UV; `quality` runs from 1 to 100.
    pub fn jpeg(size: u32, quality: u8, paint: impl Fn(Vec2) -> Color) -> Self {
        let mut bytes = Vec::new();
        // Colour at half the resolution, and codes fitted to the picture, save a quarter of the download.
        let mut encoder = Encoder::new(&mut bytes, quality);
        encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
        encoder.set_optimized_huffman_tables(true);
        let encoded = encoder.encode(&pixels(size, paint), size as u16, size as u16, ColorType::Rgb);
        encoded.expect("an RGB image encodes into memory");
        Self { mime_type: "image/jpeg", bytes }
    }
}

fn pixels(size: u32, paint: impl Fn(Vec2) -> Color) -> RgbImage {
    RgbImage::from_fn(size, size, |x, y| Rgb(to_srgb(paint((Vec2::new(x as f32, y as f32) + 0.5) / size as f32))))
}

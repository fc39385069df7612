//! The renderer, on whatever adapter is there. Without a GPU that is lavapipe, so the pictures are small.

mod devices;
mod layouts;
mod light;
mod materials;
mod skinning;
mod translation;

use std::sync::LazyLock;

use glam::{UVec2, Vec3, vec3};
use image::RgbaImage;

use super::*;
use crate::scenes::{ground, ground_model};

const SIZE: UVec2 = UVec2::new(256, 256);

pub fn gpu() -> Gpu {
    static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::headless().unwrap());
    GPU.clone()
}

fn offscreen() -> Offscreen {
    Offscreen::new(gpu(), SIZE, Quality::HIGH)
}

/// The colour at which a point of the world shows.
fn colour_at(picture: &RgbaImage, scene: &Scene, point: Vec3) -> Vec3 {
    let pixel = (scene.camera.screen_position(point, 1.0) * SIZE.as_vec2()).as_uvec2();
    Vec3::from_slice(&picture.get_pixel(pixel.x, pixel.y).0.map(f32::from))
}

/// How many pixels differ by more than dithering and rounding explain.
pub fn pixels_changed(a: &RgbaImage, b: &RgbaImage, tolerance: u8) -> usize {
    a.pixels().zip(b.pixels()).filter(|(a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > tolerance)).count()
}

//! The renderer, on whatever adapter is there. Without a GPU that is lavapipe, so the pictures are small.

mod blending;
mod devices;
mod ground;
mod lamps;
mod layouts;
mod light;
mod materials;
mod overlay;
mod shortcuts;
mod skinning;
mod translation;

use std::sync::LazyLock;

use glam::{UVec2, Vec3, vec3};
use image::RgbaImage;

use super::*;
use crate::model::MeshBuilder;
use crate::scenes::{ground, ground_model};

const SIZE: UVec2 = UVec2::new(256, 256);

pub fn gpu() -> Gpu {
    static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::headless().unwrap());
    GPU.clone()
}

fn offscreen() -> Offscreen {
    Offscreen::new(gpu(), SIZE, Quality::HIGH)
}

/// Grey ground, seen from the south as the game sees it.
fn yard() -> (Scene, Models) {
    let mut models = Models::default();
    let mut scene = Scene { camera: Camera::looking_at(Vec3::ZERO, vec3(0.0, 17.0, 13.5), 36.0), ..Scene::default() };
    scene.instances.push(ground(models.add(ground_model(Vec3::splat(0.2)).unwrap()), 60.0));
    (scene, models)
}

/// A box that stands on the origin and casts no shadow.
fn block(models: &mut Models, size: Vec3, colour: Vec3) -> Instance {
    let mut mesh = MeshBuilder::default();
    for normal in [Vec3::X, Vec3::Y, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
        let across = vec3(normal.y, normal.z, normal.x);
        let up = normal.cross(across);
        let corners = [-across - up, across - up, across + up, -across + up];
        mesh.quad(corners.map(|corner| (normal + corner + Vec3::Y) * size / 2.0), colour);
    }
    let look = Look { casts_shadow: false, ..Look::default() };
    Instance { look, ..Instance::new(models.add(mesh.finish()), Vec3::ZERO, 0.0) }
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

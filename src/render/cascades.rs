//! Fits shadow maps to the ground that the camera sees.
//!
//! A map that changed size, or moved by part of a texel, would redraw every shadow's edge and make it crawl.
//! So sizes are worked out relative to the eye, where travelling does not change them, and maps move by
//! whole texels.
//!
//! A slice of a wide view is longer than it is deep, so many rows of a square map would never be read. Only the middle
//! rows of each are kept, and these bands lie one under another in a single texture.

use glam::{Mat3, Mat4, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::{Atmosphere, Camera};
use crate::model::Bounds;

pub const MAX_CASCADES: usize = 3;
/// The ground dips a little below zero.
const FLOOR: f32 = -0.5;
/// The share of the shadowed depth over which one cascade fades into the next.
const SEAM_SHARE: f32 = 0.04;
/// Room for the filter, the lift along the normal, and the snap to texels.
const MARGIN_TEXELS: f32 = 10.0;
/// As far as the filter reaches from where it is aimed.
const FILTER_TEXELS: f32 = 3.0;
/// A band's height is a multiple of this, so that it seldom changes.
pub const ROW_STEP: u32 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cascade {
    /// The middle of the map, across the sunlight.
    pub centre: Vec2,
    pub side: f32,
    /// Half the size of the part that is ever sampled. Casters outside it are skipped.
    pub used: Vec2,
    /// The view depth at which this cascade ends.
    pub far: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Cascades {
    /// x and y are metres across the sunlight; z runs from 0 nearest the sun to 1.
    pub sun_from_world: Mat4,
    pub seam_width: f32,
    pub map_size: f32,
    /// Of each cascade's band. Any more than were fitted will serve too.
    pub rows: u32,
    cascades: [Cascade; MAX_CASCADES],
    count: usize,
}

impl Cascades {
    pub fn fit(camera: &Camera, aspect: f32, atmosphere: &Atmosphere, count: usize, map_size: u32) -> Self {
        let to_sun = atmosphere.to_sun.normalize_or(Vec3::Y);
        // Slices of the view are long in x, so maps whose rows run along x waste the least.
        let across = Vec3::X.reject_from_normalized(to_sun).normalize_or(Vec3::Z);
        let sun_axes = Mat3::from_cols(across, across.cross(to_sun), -to_sun).transpose();
        let eye = sun_axes * camera.eye;
        let rays = camera.edge_rays(aspect);
        let heights = [FLOOR, atmosphere.shadow_ceiling].map(|height| height - camera.eye.y);
        let slice = |near: f32, far: f32| Bounds::around(slice_corners(rays, near, far, heights).map(|p| sun_axes * p));

        // The near half of a top-down view is empty air, so the splits share out only the depths of the ground.
        let ground_depths = rays.map(|ray| if ray.y < 0.0 { heights[0] / ray.y } else { f32::INFINITY });
        let end = ground_depths.into_iter().fold(0.0, f32::max).min(atmosphere.shadow_distance).max(2.0 * camera.near);
        let start = ground_depths.into_iter().fold(end, f32::min).clamp(camera.near, 0.9 * end);
        let seam_width = (end - start) * SEAM_SHARE;
        let end = end + seam_width;

        let map_size = map_size as f32;
        let mut cascades = [Cascade { far: f32::MAX, side: 1.0, ..Cascade::default() }; MAX_CASCADES];
        let (mut near, mut rows) = (camera.near, ROW_STEP);
        for (index, cascade) in cascades.iter_mut().enumerate().take(count) {
            let far = start * (end / start).powf((index + 1) as f32 / count as f32);
            let seen = or_unit(slice(near, far));
            let side = round_up(seen.size().xy().max_element() / (1.0 - 2.0 * MARGIN_TEXELS / map_size));
            let texel = side / map_size;
            let centre = ((eye + seen.centre()).xy() / texel).round() * texel;
            *cascade = Cascade { centre, side, used: seen.size().xy() / 2.0 + MARGIN_TEXELS * texel, far };
            rows = rows.max((2.0 * cascade.used.y / texel).ceil().min(map_size) as u32);
            near = far - seam_width;
        }

        // Depth is snapped too, to whole steps of the map's sixteen bits.
        let seen = or_unit(slice(camera.near, end));
        let range = round_up(seen.size().z + 2.0 * atmosphere.shadow_ceiling);
        let step = range / f32::from(u16::MAX);
        let nearest = ((eye.z + seen.min.z - atmosphere.shadow_ceiling) / step).floor() * step;
        let sun_from_world = Mat4::from_scale(Vec3::new(1.0, 1.0, 1.0 / range))
            * Mat4::from_translation(Vec3::new(0.0, 0.0, -nearest))
            * Mat4::from_mat3(sun_axes);
        Self { sun_from_world, seam_width, map_size, rows: rows.next_multiple_of(ROW_STEP), cascades, count }
    }

    pub fn used(&self) -> &[Cascade] {
        &self.cascades[..self.count]
    }

    /// Each slot as `frame.wgsl` reads it. Unused ones end infinitely far away.
    pub fn uniform(&self) -> [Vec4; MAX_CASCADES] {
        self.cascades.map(|cascade| (-cascade.centre / cascade.side).extend(1.0 / cascade.side).extend(cascade.far))
    }

    /// As `ShadowBands` in `frame.wgsl`.
    pub fn bands(&self) -> Vec4 {
        let (height, count) = (self.rows as f32 / self.map_size, self.count as f32);
        Vec4::new(height / 2.0 - FILTER_TEXELS / self.map_size, 1.0 / (height * count), 0.0, 0.0)
    }

    /// Texture rows run down and clip space runs up, hence the flip.
    pub fn clip_from_world(&self, cascade: &Cascade) -> Mat4 {
        let scale = 2.0 / cascade.side;
        Mat4::from_scale(Vec3::new(scale, -scale * self.map_size / self.rows as f32, 1.0))
            * Mat4::from_translation(-cascade.centre.extend(0.0))
            * self.sun_from_world
    }
}

/// The corners of the part of a slice of the view that lies between two heights, all relative to the eye.
fn slice_corners(rays: [Vec3; 4], near: f32, far: f32, [low, high]: [f32; 2]) -> impl Iterator<Item = Vec3> {
    let edges = (0..4).flat_map(move |i| {
        let (ray, next) = (rays[i], rays[(i + 1) % 4]);
        [(ray * near, ray * far), (ray * near, next * near), (ray * far, next * far)]
    });
    edges.filter(move |(a, b)| a.y.max(b.y) >= low && a.y.min(b.y) <= high).flat_map(move |(a, b)| {
        let toward = |from: Vec3, to: Vec3| {
            let excess = from.y.clamp(low, high) - from.y;
            if excess == 0.0 { from } else { from.lerp(to, excess / (to.y - from.y)) }
        };
        [toward(a, b), toward(b, a)]
    })
}

/// A camera that sees no ground still needs a valid matrix.
fn or_unit(bounds: Bounds) -> Bounds {
    if bounds.size().is_finite() { bounds } else { Bounds { min: Vec3::ZERO, max: Vec3::ONE } }
}

/// Rounds up to sixteenths of an octave, so that a zooming camera changes the maps only now and then.
fn round_up(length: f32) -> f32 {
    ((length.max(0.01).log2() * 16.0).ceil() / 16.0).exp2()
}

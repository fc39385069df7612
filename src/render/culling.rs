//! Decides which views see an instance, and how large it is in each.

use glam::{Mat4, Vec3, Vec3Swizzles, Vec4};

use super::cascades::{Cascades, MAX_CASCADES};
use super::lamps::LampGrid;
use super::quality::Budget;
use super::{Camera, Emphasis, Instance, Scene, Substance};
use crate::model::{Model, Sphere};

/// The camera sees each instance in one of five views, by how it has to be drawn. This one has all the light there is.
pub const LIT_VIEW: usize = 0;
/// Matt scenery that no lamp reaches.
pub const PLAIN_VIEW: usize = 1;
/// Lit at its vertices.
pub const MINIATURE_VIEW: usize = 2;
pub const FADING_VIEW: usize = 3;
pub const TRANSLUCENT_VIEW: usize = 4;
pub const FIRST_CASCADE_VIEW: usize = 5;
pub const MAX_VIEWS: usize = FIRST_CASCADE_VIEW + MAX_CASCADES;
/// Matches `HOLE_RADIUS` in `mesh.wgsl`.
const HOLE_RADIUS: f32 = 1.7;

/// How a frame is looked at, apart from its scene's camera.
pub struct Views<'a> {
    pub aspect: f32,
    pub pixels_high: u32,
    pub budget: Budget,
    pub cascades: &'a Cascades,
    pub lamps: &'a LampGrid,
}

/// All that is the same for every instance, worked out once for a frame.
pub struct Culler<'a> {
    camera: &'a Camera,
    views: &'a Views<'a>,
    subject: Option<Vec3>,
    /// As rows, so that one product gives the distances to all four sides of the view.
    planes: Mat4,
    /// Magnification at a depth of 1.
    focal_length: f32,
    ground_depth: f32,
    /// The largest triangles that are lit at their vertices, in allowed errors.
    finest_grain: f32,
    /// In each cascade.
    shadow_magnification: [f32; MAX_CASCADES],
}

impl<'a> Culler<'a> {
    pub fn new(scene: &'a Scene, views: &'a Views<'a>) -> Self {
        let (camera, Views { budget, cascades, .. }) = (&scene.camera, views);
        let planes = camera.side_planes(views.aspect);
        let mut shadow_magnification = [0.0; MAX_CASCADES];
        for (magnification, cascade) in shadow_magnification.iter_mut().zip(cascades.used()) {
            *magnification = cascades.map_size / cascade.side / budget.shadow_detail_texels;
        }
        Self {
            camera,
            views,
            subject: scene.subject(),
            planes: Mat4::from_cols(planes[0], planes[1], planes[2], planes[3]).transpose(),
            focal_length: views.pixels_high as f32 / (2.0 * camera.half_height()) / budget.detail_pixels,
            ground_depth: camera.eye.y.abs() / camera.forward.y.abs(),
            finest_grain: budget.miniature_pixels / budget.detail_pixels,
            shadow_magnification,
        }
    }

    /// Tells `note` of each view that sees it, and its magnification there: the view's allowed errors to the model's
    /// unit.
    pub fn sight(&self, instance: &Instance, model: &Model, mut note: impl FnMut(usize, f32)) {
        let bounds @ Sphere { centre, radius } = bounds(instance, model);
        if (self.planes * centre.extend(1.0)).cmpgt(Vec4::splat(-radius)).all() {
            let (view, magnification) = self.in_camera(instance, model, bounds);
            note(view, magnification);
        }
        if instance.look.casts_shadow {
            let across = self.views.cascades.sun_from_world.transform_point3(centre).xy();
            for (index, cascade) in self.views.cascades.used().iter().enumerate() {
                if (across - cascade.centre).abs().cmplt(cascade.used + radius).all() {
                    note(FIRST_CASCADE_VIEW + index, self.shadow_magnification[index] * instance.scale);
                }
            }
        }
    }

    fn in_camera(&self, instance: &Instance, model: &Model, bounds: Sphere) -> (usize, f32) {
        let (camera, look, Sphere { centre, radius }) = (self.camera, &instance.look, bounds);
        let depth = ((centre - camera.eye).dot(camera.forward) - radius / 2.0).max(camera.near);
        let magnification_at = |depth: f32| self.focal_length * instance.scale / depth;
        // Whatever is about as far as the ground is judged as if it were, so that no light changes as it moves.
        let steady = magnification_at(if depth > 0.5 * self.ground_depth { self.ground_depth } else { depth });
        let is_fine = || look.backdrop || model.grain[model.detail_at(steady)] * steady <= self.finest_grain;
        let view = if look.opacity < 1.0 || look.substance != Substance::Solid {
            TRANSLUCENT_VIEW
        } else if look.fades && self.subject.is_some_and(|subject| is_between(bounds, camera.eye, subject)) {
            FADING_VIEW
        } else if !look.fades && look.emphasis != Emphasis::Subject && model.can_be_miniature() && is_fine() {
            MINIATURE_VIEW
        } else if is_matt_scenery(instance, model) && !self.views.lamps.reaches(centre.xz(), radius) {
            PLAIN_VIEW
        } else {
            LIT_VIEW
        };
        (view, magnification_at(depth))
    }
}

/// A figure that only runs needs far less room than its widest swing or its fall.
fn bounds(Instance { position, rotation, scale, pose, look, .. }: &Instance, model: &Model) -> Sphere {
    let only_clip = pose.playing.filter(|_| pose.leaving_share == 0.0 && pose.layer.is_none());
    let radius = only_clip.and_then(|at| model.baked.radius(at.clip)).unwrap_or(model.reach.radius);
    let centre = *position + *rotation * (model.reach.centre * *scale);
    Sphere { centre, radius: radius * scale * (1.0 + 0.4 * look.sway) }
}

fn is_matt_scenery(Instance { look, .. }: &Instance, model: &Model) -> bool {
    model.is_matt && !model.is_animated() && look.rim == 0.0 && look.emphasis == Emphasis::None
}

/// Whether a sphere reaches the hole that opens along the line of sight.
fn is_between(Sphere { centre, radius }: Sphere, eye: Vec3, subject: Vec3) -> bool {
    let toward_eye = (eye - subject).normalize_or(Vec3::Y);
    let nearest = subject + toward_eye * (centre - subject).dot(toward_eye).max(0.0);
    centre.distance(nearest) < radius + HOLE_RADIUS
}

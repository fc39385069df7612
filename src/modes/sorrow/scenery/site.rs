//! A room while it is being dressed: what has been stood in it, and whether a piece may stand somewhere.

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::ground::Ground;
use super::lights::Light;
use super::pieces::{Catalogue, Piece, Placing, Size};
use super::plan::Plan;
use super::themes::Theme;
use crate::render::{Instance, Look, srgb};
use crate::sim::Rng;
use crate::view::above;

/// A thing hides the ground this far north for each metre of its height: the cotangent of the camera's pitch.
const HIDDEN_PER_HEIGHT: f32 = 1.11;
/// Anything as low as this hides only feet.
const HARMLESS_HEIGHT: f32 = 1.05;
/// A grey model is about a quarter of white.
const TINT_GAIN: f32 = 4.0;
/// The theme's gloom is deepest this far from the floor.
const GLOOM_METRES: f32 = 8.0;

pub struct Site<'a> {
    pub plan: &'a Plan<'a>,
    pub ground: &'a Ground,
    pub theme: &'static Theme,
    pub rng: Rng,
    pub instances: Vec<Instance>,
    pub lights: Vec<Light>,
    catalogue: &'a Catalogue,
    /// The circles of ground that are taken.
    claims: Vec<(Vec2, f32)>,
    /// Each piece that has been chosen, once for each time.
    chosen: Vec<&'a Piece>,
}

impl<'a> Site<'a> {
    pub fn new(
        plan: &'a Plan<'a>,
        ground: &'a Ground,
        theme: &'static Theme,
        catalogue: &'a Catalogue,
        rng: Rng,
    ) -> Self {
        let (instances, lights, claims, chosen) = Default::default();
        Self { plan, ground, theme, rng, instances, lights, catalogue, claims, chosen }
    }

    /// The theme's pieces for a part.
    pub fn cast(&self, role: &str) -> &'static [String] {
        self.theme.pieces.get(role).map_or(&[], Vec::as_slice)
    }

    /// One of those that suit. The taller and the longer unused are the likelier, so a room shows all that it has.
    pub fn choose(&mut self, names: &[String], suits: &dyn Fn(&Self, Size) -> bool) -> Option<&'a Piece> {
        let catalogue = self.catalogue;
        let mut weights = Vec::new();
        for piece in names.iter().filter_map(|name| catalogue.get(name)).filter(|piece| suits(self, piece.size)) {
            let rest = self.chosen.iter().rev().take(12).take_while(|other| !std::ptr::eq(**other, piece)).count() + 1;
            weights.push((piece, ((1.0 + piece.size.height) * 10.0) as u32 * (rest * rest) as u32));
        }
        let piece = self.rng.weighted(weights.iter().copied())?;
        self.chosen.extend((!piece.size.is_flat()).then_some(piece));
        Some(piece)
    }

    pub fn any(&mut self, role: &str) -> Option<&'a Piece> {
        self.choose(self.cast(role), &|_, _| true)
    }

    /// Whether a column of this height and radius comes between the camera and a body on the floor.
    pub fn hides(&self, at: Vec2, height: f32, radius: f32) -> bool {
        [(0.55, 0.8), (0.8, 0.65), (1.0, 0.2)].into_iter().any(|(share, width)| {
            let shadow = (share * height - HARMLESS_HEIGHT) * HIDDEN_PER_HEIGHT;
            shadow > 0.0 && self.plan.clearance(at - Vec2::Y * shadow) < width * radius - 0.1
        })
    }

    pub fn is_free(&self, at: Vec2, radius: f32) -> bool {
        self.claims.iter().all(|(other, reach)| other.distance(at) >= radius + reach)
    }

    pub fn is_on_land(&self, at: Vec2, margin: f32) -> bool {
        self.ground.land.distance(at) < -margin
    }

    pub fn claim(&mut self, at: Vec2, radius: f32) {
        self.claims.push((at, radius));
    }

    pub fn stand(&mut self, piece: &Piece, at: Vec2, yaw: f32, scale: f32) {
        self.put(piece, Placing::at(above(at, 0.0), yaw, scale));
    }

    pub fn put(&mut self, piece: &Piece, whole: Placing) {
        let depth = (self.plan.clearance(whole.position.xz()) / GLOOM_METRES).clamp(0.0, 1.0);
        let warmth = self.rng.between(-0.07, 0.07);
        let own = vec3(1.0 + warmth, 1.0, 1.0 - warmth) * self.rng.between(0.88, 1.1);
        for part in &piece.parts {
            let placing = whole.then(part.placing);
            let family = self.theme.tints.get(part.name.split('_').next().unwrap_or_default());
            let dye = family.map_or(Vec3::ONE, |usual| srgb(placing.tint.unwrap_or(*usual)) * TINT_GAIN);
            let height = part.size.height * placing.scale;
            let look = Look {
                tint: dye * own * Vec3::ONE.lerp(self.theme.gloom, depth),
                sway: part.look.map_or(0.0, |look| look.sway),
                casts_shadow: height > 0.4,
                contact: if piece.size.is_flat() { 0.0 } else { 1.0 },
                fades: placing.position.y + height > 1.6,
                ..Look::default()
            };
            let instance = Instance::new(part.model, placing.position, placing.yaw);
            self.instances.push(Instance { scale: placing.scale, look, ..instance });
            if let Some(look) = part.look.filter(|look| look.light != Vec3::ZERO) {
                self.lights.push(Light {
                    position: placing.point(look.at + look.throw),
                    hearth: placing.point(look.at),
                    colour: look.light,
                    range: look.range * placing.scale.sqrt(),
                    halo: look.halo * placing.scale,
                    flame: look.flame * placing.scale,
                    haze: 0.0,
                });
            }
            if !piece.size.is_flat() && placing.position.y < 0.3 {
                self.claim(placing.position.xz(), 0.7 * placing.scale * part.size.foot.max(0.55 * part.size.spread));
            }
        }
    }
}

//! The recipes for effects, each a few layers: a shape that says what happened, then sparks, dust and light.

use glam::{Vec2, Vec3, vec3};

use super::above;
use super::effects::{Effects, Mote, Spray};
use super::ground::on_ground;
use crate::render::{Shape, Sprite};
use crate::sim::arena::Stats;

pub const GOLD_LIGHT: Vec3 = vec3(1.0, 0.56, 0.12);
pub const ORB_LIGHT: Vec3 = vec3(0.1, 0.42, 1.0);
const PALE_LIGHT: Vec3 = vec3(1.0, 0.86, 0.55);
const CRIT_LIGHT: Vec3 = vec3(1.0, 0.34, 0.02);
const WOUND_LIGHT: Vec3 = vec3(1.0, 0.07, 0.05);
const DUST: Vec3 = vec3(0.5, 0.43, 0.28);
pub(super) const ASH: Vec3 = vec3(0.025, 0.03, 0.025);

pub(super) fn light(shape: Shape, position: Vec3, size: f32, colour: Vec3, seconds: f32) -> Mote {
    Mote::particle(Sprite { lift: 0.9, ..Sprite::particle(shape, position, size, colour) }, seconds)
}

pub(super) fn smoke(position: Vec3, size: f32, colour: Vec3, opacity: f32, seconds: f32) -> Mote {
    let sprite =
        Sprite { cover: 1.0, opacity, lift: size, soft: size, ..Sprite::particle(Shape::Puff, position, size, colour) };
    Mote { drag: 5.0, gravity: -1.5, growth: 1.9, ..Mote::particle(sprite, seconds) }
}

pub(super) fn sparks(position: Vec3, velocity: Vec3, colour: Vec3) -> Mote {
    Mote { velocity, gravity: 12.0, drag: 3.5, ..light(Shape::Spark, position, 0.045, colour * 3.5, 0.34) }
}

pub(super) fn embers(position: Vec3, colour: Vec3, seconds: f32) -> Mote {
    Mote { gravity: -4.0, drag: 2.5, ..light(Shape::Flake, position, 0.05, colour * 3.0, seconds) }
}

impl Effects {
    pub(super) fn dust_ring(&mut self, place: Vec2, radius: f32, colour: Vec3) {
        let ring = Sprite {
            cover: 1.0,
            opacity: 0.3,
            detail: self.rng.unit(),
            ..on_ground(Shape::DustRing, place, radius / 3.0, colour)
        };
        self.add(Mote::decal(ring, 0.45).growing(3.0));
    }

    pub fn shock_ring(&mut self, place: Vec2, radius: f32, colour: Vec3, seconds: f32) {
        self.add(Mote::decal(on_ground(Shape::ShockRing, place, radius / 5.0, colour), seconds).growing(5.0));
    }

    /// The crescent and the outline on the ground are exactly the attack's range and arc.
    pub fn slash(&mut self, origin: Vec2, direction: Vec2, stats: &Stats, heavy: bool, backhand: bool) {
        let colour = if heavy { GOLD_LIGHT.lerp(CRIT_LIGHT, 0.15) * 1.4 } else { GOLD_LIGHT };
        let swept = |shape, colour| Sprite {
            axis: above(direction, 0.0),
            detail: stats.arc_radians,
            ..on_ground(shape, origin, stats.range, colour)
        };
        self.dust_ring(origin, 1.4, DUST);
        self.add(Mote::decal(swept(Shape::Sector, colour * 0.16), 0.2));
        // Lifted toward the camera, so that it passes in front of the bodies that it cuts.
        let blade =
            Sprite { position: above(origin, 0.45), lift: 0.5, cover: 0.8, ..swept(Shape::Crescent, colour * 1.5) };
        let blade = Sprite { detail: if backhand { -blade.detail } else { blade.detail }, ..blade };
        self.add(Mote::decal(blade, 0.24));
        let count = if heavy { 6 } else { 3 };
        for step in 0..count {
            let outward =
                Vec2::from_angle(stats.arc_radians * ((step as f32 + 0.5) / count as f32 - 0.5)).rotate(direction);
            let along = above(-outward.perp() * 3.0 + outward, 1.0);
            self.spray(
                sparks(above(origin + outward * stats.range * 0.9, 0.5), along, colour),
                Spray { count: 1, speed: 1.2, radius: 0.2 },
            );
        }
        self.flash(above(origin + direction * stats.range * 0.5, 1.2), colour * 0.6, stats.range + 1.5);
    }

    /// It is at the near edge of the body and below the face. However many are struck at once, only a few flare.
    pub fn hit(&mut self, place: Vec2, away: Vec2, critical: bool, heavy: bool) {
        let position = above(place - away * 0.45, 0.9);
        let colour = if critical { CRIT_LIGHT } else { PALE_LIGHT };
        let weight = if critical { 1.35 } else { 1.0 } * if heavy { 1.15 } else { 1.0 };
        let puff = smoke(position, 0.16 * weight, colour * if critical { 0.9 } else { 0.7 }, 0.6, 0.24);
        self.spray(Mote { velocity: above(away * 2.5, 0.0), ..puff }, Spray { count: 2, speed: 3.0, radius: 0.2 });
        if self.has_fewer(3, Shape::Star, false) {
            let mut star = light(Shape::Star, position, 0.34 * weight, colour.lerp(GOLD_LIGHT, 0.5), 0.12).growing(1.6);
            star.sprite.axis = above(self.rng.direction(), 0.3) * 0.01;
            self.add(star);
        }
        let spray = Spray { count: (4.0 * weight) as usize, speed: 7.0, radius: 0.1 };
        self.spray(sparks(position, above(away * 5.0, 2.0), colour.lerp(GOLD_LIGHT, 0.5)), spray);
    }

    pub fn death(&mut self, place: Vec2) {
        let [dust, glow] = self.grave;
        self.mark(Shape::Scorch, place, 0.85, ASH, 0.5);
        self.spray(smoke(above(place, 0.2), 0.22, dust, 0.6, 0.5), Spray { count: 5, speed: 5.0, radius: 0.5 });
        self.spray(embers(above(place, 0.8), glow, 0.8), Spray { count: 6, speed: 3.5, radius: 0.6 });
        let mut ash = embers(above(place, 1.0), ASH, 0.9);
        (ash.sprite.cover, ash.sprite.size, ash.gravity) = (1.0, 0.07, -1.5);
        self.spray(ash, Spray { count: 4, speed: 3.0, radius: 0.6 });
    }

    pub fn wound(&mut self, place: Vec2, away: Vec2) {
        let position = above(place, 1.1);
        self.add(light(Shape::Star, above(place - away * 0.5, 1.1), 0.6, WOUND_LIGHT * 1.6, 0.16).growing(1.5));
        self.spray(sparks(position, above(away * 4.0, 2.0), WOUND_LIGHT), Spray { count: 10, speed: 6.0, radius: 0.1 });
        self.flash(position, WOUND_LIGHT * 0.6, 3.0);
    }

    /// Where a club meets the ground.
    pub fn smash(&mut self, place: Vec2) {
        if self.has_fewer(4, Shape::DustRing, true) {
            self.dust_ring(place, 0.9, DUST);
        }
    }

    pub fn footfall(&mut self, place: Vec2) {
        self.spray(smoke(above(place, 0.12), 0.14, DUST, 0.4, 0.45), Spray { count: 2, speed: 0.8, radius: 0.1 });
    }

    pub fn orb_taken(&mut self, place: Vec2, colour: Vec3) {
        self.spray(embers(above(place, 0.8), colour, 0.5), Spray { count: 4, speed: 3.5, radius: 0.6 });
    }

    /// A pillar of light, for a level gained or a chest arriving.
    pub fn fanfare(&mut self, place: Vec2, colour: Vec3) {
        self.shock_ring(place, 2.4, colour * 1.2, 0.5);
        let mut beam = light(Shape::Beam, above(place, 2.6), 0.8, colour * 0.5, 0.7).growing(0.5);
        beam.sprite.axis = Vec3::Y * 3.2;
        self.add(beam);
        self.spray(embers(above(place, 0.7), colour, 1.3), Spray { count: 18, speed: 4.5, radius: 0.9 });
        self.flash(above(place, 1.5), colour * 1.5, 6.0);
    }

    /// One glint drifting up from somewhere in a circle.
    pub fn glimmer(&mut self, place: Vec2, radius: f32) {
        let position = above(place + self.rng.direction() * radius * self.rng.unit().sqrt(), 0.3);
        self.spray(embers(position, GOLD_LIGHT, 1.4), Spray { count: 1, speed: 0.3, radius: 0.0 });
    }
}

//! More recipes for effects: dashes, beams, and attacks that fill a shape on the ground.

use glam::{Vec2, Vec3};

use super::above;
use super::bursts::{embers, light, smoke, sparks};
use super::effects::{Effects, Mote, Spray};
use super::ground::on_ground;
use crate::render::{Shape, Sprite};
use crate::sim::arena::{Form, Zone};

impl Effects {
    /// An attack lands on all of a zone.
    pub fn blast(&mut self, zone: &Zone, colour: Vec3) {
        match zone.form {
            Form::Lane { half_width } => {
                self.beam([zone.origin, zone.origin + zone.direction * zone.reach], half_width, colour)
            }
            Form::Arc { radians, least_alignment } if least_alignment > -1.0 => {
                let blade = on_ground(Shape::Crescent, zone.origin, zone.reach, colour * 1.5);
                let axis = above(zone.direction, 0.0);
                self.add(Mote::decal(
                    Sprite {
                        position: above(zone.origin, 0.45),
                        axis,
                        detail: radians,
                        lift: 1.3,
                        cover: 0.35,
                        ..blade
                    },
                    0.3,
                ));
            }
            Form::Arc { .. } => {
                self.shock_ring(zone.origin, zone.reach, colour * 1.8, 0.35);
                self.dust_ring(zone.origin, zone.reach * 1.1, colour * 0.15 + 0.2);
                self.add(light(Shape::Glow, above(zone.origin, 0.5), zone.reach, colour * 0.6, 0.22));
                self.spray(
                    sparks(above(zone.origin, 0.3), Vec3::Y * 6.0, colour),
                    Spray { count: 16, speed: 7.0, radius: 0.6 * zone.reach },
                );
                self.flash(above(zone.origin, 1.0), colour * 2.0, zone.reach + 2.5);
            }
        }
    }

    pub fn beam(&mut self, [from, to]: [Vec2; 2], half_width: f32, colour: Vec3) {
        let mut streak =
            light(Shape::Glow, above(from.midpoint(to), 0.8), 1.3 * half_width, colour * 2.2, 0.26).growing(0.3);
        streak.sprite.axis = above(to - from, 0.0) * 0.68;
        self.add(streak);
        let count = (from.distance(to) * 0.8) as usize + 1;
        for step in 0..count {
            let place = above(from.lerp(to, (step as f32 + 0.5) / count as f32), 0.4);
            self.spray(sparks(place, Vec3::Y * 3.5, colour), Spray { count: 1, speed: 3.0, radius: half_width });
        }
    }

    pub fn lightning(&mut self, [from, to]: [Vec2; 2], colour: Vec3) {
        let mut last = from;
        for step in 1..=4 {
            let next = from.lerp(to, step as f32 / 4.0) + self.rng.direction() * if step < 4 { 0.5 } else { 0.0 };
            self.beam([std::mem::replace(&mut last, next), next], 0.16, colour * 1.6);
        }
    }

    /// Something small stops, or glances off.
    pub fn ping(&mut self, position: Vec3, colour: Vec3) {
        self.add(light(Shape::Star, position, 0.4, colour, 0.14).growing(1.6));
        self.spray(sparks(position, Vec3::Y, colour), Spray { count: 4, speed: 5.0, radius: 0.1 });
    }

    pub fn vanish(&mut self, place: Vec2, colour: Vec3) {
        self.spray(smoke(above(place, 0.8), 0.4, colour * 0.3, 0.7, 0.6), Spray { count: 6, speed: 4.0, radius: 0.6 });
        self.twinkle(place, colour);
    }

    pub fn twinkle(&mut self, place: Vec2, colour: Vec3) {
        self.spray(embers(above(place, 0.9), colour, 0.9), Spray { count: 9, speed: 2.5, radius: 0.6 });
    }

    /// One tick's worth of the wake of a dash.
    pub fn wake(&mut self, place: Vec2, direction: Vec2, colour: Vec3) {
        let mut streak = light(
            Shape::Glow,
            above(place + self.rng.direction() * 0.25, self.rng.between(0.3, 1.5)),
            0.13,
            colour,
            0.24,
        );
        streak.sprite.axis = above(direction, 0.0) * 0.9;
        self.add(streak);
    }
}

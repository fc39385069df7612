//! More recipes for effects: dashes, beams, and attacks that fill a shape on the ground.

use glam::{Vec2, Vec3};

use super::above;
use super::bursts::{ASH, embers, light, smoke, sparks};
use super::effects::{Effects, Mote, Spray};
use super::ground::{on_ground, zone_decal};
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
                        lift: 0.5,
                        cover: 0.7,
                        ..blade
                    },
                    0.24,
                ));
            }
            Form::Arc { .. } => {
                if self.has_fewer(4, Shape::ShockRing, true) {
                    self.shock_ring(zone.origin, zone.reach, colour * 1.4, 0.26);
                }
                self.spray(
                    sparks(above(zone.origin, 0.3), Vec3::Y * 6.0, colour),
                    Spray { count: 9, speed: 7.0, radius: 0.6 * zone.reach },
                );
                self.flash(above(zone.origin, 1.0), colour * 1.3, zone.reach.min(4.0) + 2.0);
            }
        }
    }

    /// An enemy's blow runs down its lane, which shows how wide it was and where it came from.
    pub fn run_down(&mut self, zone: &Zone, colour: Vec3) {
        if matches!(zone.form, Form::Lane { .. }) {
            self.add(Mote::decal(Sprite { cover: 0.7, ..zone_decal(zone, colour, 0.0) }, 0.2));
        }
    }

    /// What a heavy blow leaves: cracks, or soot where it burns.
    pub fn scar(&mut self, zone: &Zone, burns: bool) {
        if matches!(zone.form, Form::Arc { least_alignment, .. } if least_alignment <= -1.0) {
            let (shape, opacity) = if burns { (Shape::Scorch, 0.6) } else { (Shape::Crack, 0.5) };
            self.mark(shape, zone.origin, (0.8 * zone.reach).min(2.2), ASH, opacity);
        }
    }

    /// Only its core is drawn solid, and sparks show how wide it was.
    pub fn beam(&mut self, [from, to]: [Vec2; 2], half_width: f32, colour: Vec3) {
        self.streak([from, to], 0.22, (0.4 * half_width).clamp(0.07, 0.18), colour * 1.8, 0.2);
        let count = (from.distance(to) * 0.6) as usize + 1;
        for step in 0..count {
            let place = above(from.lerp(to, (step as f32 + 0.5) / count as f32), 0.4);
            self.spray(sparks(place, Vec3::Y * 3.5, colour), Spray { count: 1, speed: 3.0, radius: half_width });
        }
        self.flash(above(from.midpoint(to), 1.0), colour * 0.6, 4.5);
    }

    fn streak(&mut self, [from, to]: [Vec2; 2], height: f32, half_width: f32, colour: Vec3, seconds: f32) {
        let mut streak =
            light(Shape::Streak, above(from.midpoint(to), height), half_width, colour, seconds).growing(0.3);
        (streak.sprite.axis, streak.sprite.lift) = (above(to - from, 0.0) * 0.52, 0.0);
        self.add(streak);
    }

    pub fn lightning(&mut self, [from, to]: [Vec2; 2], colour: Vec3) {
        let mut last = from;
        for step in 1..=4 {
            let next = from.lerp(to, step as f32 / 4.0) + self.rng.direction() * if step < 4 { 0.4 } else { 0.0 };
            self.streak([std::mem::replace(&mut last, next), next], 0.8, 0.07, colour * 2.5, 0.18);
        }
        self.flash(above(to, 1.2), colour, 3.5);
    }

    /// Something small stops, or glances off.
    pub fn ping(&mut self, position: Vec3, colour: Vec3) {
        self.add(light(Shape::Star, position, 0.26, colour, 0.12).growing(1.6));
        self.spray(sparks(position, Vec3::Y, colour), Spray { count: 3, speed: 5.0, radius: 0.1 });
    }

    pub fn vanish(&mut self, place: Vec2, colour: Vec3) {
        self.spray(smoke(above(place, 0.5), 0.3, colour * 0.3, 0.5, 0.45), Spray { count: 4, speed: 4.0, radius: 0.6 });
        self.twinkle(place, colour);
    }

    pub fn twinkle(&mut self, place: Vec2, colour: Vec3) {
        self.spray(embers(above(place, 0.9), colour, 0.9), Spray { count: 6, speed: 2.5, radius: 0.6 });
    }

    /// One tick's worth of the wake of a dash.
    pub fn wake(&mut self, place: Vec2, direction: Vec2, colour: Vec3) {
        let mut streak = light(
            Shape::Glow,
            above(place + self.rng.direction() * 0.25, self.rng.between(0.3, 1.5)),
            0.07,
            colour,
            0.18,
        );
        streak.sprite.axis = above(direction, 0.0) * 0.9;
        self.add(streak);
    }
}

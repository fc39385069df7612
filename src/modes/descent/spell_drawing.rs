//! A spell in 3D. Its shape decides how it travels, and its elements what it is made of.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3};

use super::CELL;
use super::bolts::streak;
use super::elements::Element;
use super::gear::ItemModel;
use super::spells::{FLIGHT_SECONDS, LIFE_SECONDS, Spell};
use crate::render::{Instance, Lamp, Scene, Shape, Sprite};
use crate::sim::descent::content::Shape as Reach;
use crate::view::{DECAL_HEIGHT, above, hash01};

/// The height at which a spell flies.
const CHEST: f32 = 1.0;
/// How long a trail hangs in the air, and how long a cell erupts.
const TRAIL_SECONDS: f32 = 0.5;
const ERUPTION_SECONDS: f32 = 0.65;
const PIECES_A_METRE: f32 = 2.2;

/// From 1 down to 0 over so many seconds, and 0 before they begin.
fn left(age: f32, seconds: f32) -> f32 {
    if age < 0.0 { 0.0 } else { (1.0 - age / seconds).max(0.0) }
}

/// Fast at first, from 0 to 1.
fn thrown(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

impl Spell {
    pub fn draw(&self, scene: &mut Scene) {
        let (light, fade) = (self.look.light(), left(self.age, LIFE_SECONDS));
        let is_steel = self.look.elements[0] == Element::Steel;
        if self.has_sigil {
            let sigil = Sprite::decal(
                Shape::Sigil,
                above(self.from, DECAL_HEIGHT),
                0.5 + 0.65 * thrown(6.0 * self.age),
                light * 1.7,
            );
            let axis = above(Vec2::from_angle(1.2 * self.age), 0.0);
            scene.decals.push(Sprite { axis, detail: self.look.points.into(), cover: 0.6, opacity: fade, ..sigil });
        }
        match self.look.shape {
            Reach::Own | Reach::Kin => self.draw_helix(scene),
            Reach::Bolt => self.draw_flight(0.0, 0.17, scene),
            Reach::Beam => self.draw_flight(0.0, 0.27, scene),
            Reach::Burst if is_steel && self.missile.is_some() => {}
            Reach::Burst => {
                self.draw_flight(1.6, 0.1, scene);
                self.draw_ring(self.to, self.age - 0.6 * FLIGHT_SECONDS, scene);
            }
            Reach::Around if is_steel => self.draw_sweep(scene),
            Reach::Around => self.draw_ring(self.from, self.age, scene),
            Reach::Cone | Reach::Cross => self.draw_rays(scene),
        }
        for (index, place) in (0..).zip(&self.places) {
            self.draw_eruption(*place, index, scene);
        }
        if !is_steel {
            let reach = self.radius(self.to).min(4.0);
            for place in [self.to, self.from.midpoint(self.to)].into_iter().take(1 + usize::from(self.look.is_line())) {
                scene.lamps.push(Lamp {
                    position: above(place, 1.5),
                    colour: light * 1.5 * fade * fade,
                    range: 4.5 + reach,
                });
            }
        }
    }

    /// Of a circle that takes in its cells.
    fn radius(&self, centre: Vec2) -> f32 {
        self.places.iter().map(|place| place.distance(centre)).fold(0.0, f32::max) + CELL / 2.0
    }

    fn luck(&self, index: u32, purpose: u32) -> f32 {
        hash01(((31.0 * self.to.x + 977.0 * self.to.y) as u32).wrapping_add(8 * index + purpose))
    }

    /// One piece in three is of the second element. It swells quickly, and shrinks away as `life` runs down to 0.
    fn put_piece(&self, index: u32, position: Vec3, way: Vec3, size: f32, life: f32, scene: &mut Scene) {
        let element = self.look.elements[usize::from(index % 3 == 2)];
        let light = if element == self.look.elements[0] { self.look.light() } else { element.light(self.look.colour) };
        let size = size * (0.7 + 0.6 * self.luck(index, 0)) * (2.0 * life).min(1.0) * (12.0 * (1.0 - life)).min(1.0);
        scene.particles.extend((size > 0.01).then(|| element.piece(position, way, size, light, self.luck(index, 1))));
    }

    /// A line from the caster that bows up by `arc`: a missile or a ball of light, a trail, and pieces winding round it.
    fn draw_flight(&self, arc: f32, width: f32, scene: &mut Scene) {
        let (light, length) = (self.look.light(), self.from.distance(self.to).max(0.1));
        let start = self.from.move_towards(self.to, 0.5_f32.min(length / 2.0));
        let point = |share: f32| above(start.lerp(self.to, share), CHEST + arc * (PI * share).sin());
        let (flown, hanging) = ((self.age / FLIGHT_SECONDS).min(1.0), left(self.age, TRAIL_SECONDS));
        let is_thing = self.missile.is_some() || self.look.elements[0] == Element::Steel;
        // Lightning has a line of its own.
        if self.look.elements[0] != Element::Storm && hanging > 0.0 {
            let steps = length.ceil() + 4.0 * arc.ceil();
            for step in (0..steps as u32).map(|step| step as f32) {
                let width = if is_thing { 0.06 } else { width } * hanging * (0.45 + 0.55 * step / steps);
                streak([step, step + 1.0].map(|step| point(flown * step / steps)), width, light * 1.5, scene);
            }
        }
        let way = (point(flown) - point(flown - 0.05)).normalize_or(Vec3::X);
        match self.missile {
            Some(missile) if self.age < 2.0 * FLIGHT_SECONDS => {
                draw_missile(missile, point(flown) - 0.5 * way, way, scene)
            }
            None if flown < 1.0 => {
                let ball = Sprite::particle(Shape::Bolt, point(flown), if is_thing { 0.14 } else { 0.3 }, light * 2.0);
                scene.particles.push(Sprite { cover: 1.0, lift: 0.5, ..ball });
            }
            _ => {}
        }
        let (count, aside) =
            (if is_thing { 0.0 } else { PIECES_A_METRE * length }, way.cross(Vec3::Y).normalize_or(Vec3::X));
        for index in 0..count as u32 {
            let share = (index as f32 + 0.5) / count;
            let (age, turn) =
                (self.age - share * FLIGHT_SECONDS, TAU * index as f32 / f32::from(self.look.points.max(3)));
            let out = aside * (turn + 5.0 * age).cos() + Vec3::Y * (turn + 5.0 * age).sin();
            self.put_piece(
                index,
                point(share) + out * (0.22 + 0.7 * age),
                way,
                0.16,
                left(age, ERUPTION_SECONDS),
                scene,
            );
        }
    }

    /// Pieces wind up round the caster, in a shaft of light.
    fn draw_helix(&self, scene: &mut Scene) {
        let shaft = Sprite::particle(Shape::Beam, above(self.from - Vec2::Y * 0.6, 1.6), 1.0, self.look.light() * 0.55);
        scene.particles.push(Sprite { axis: Vec3::Y * 2.7, opacity: left(self.age, LIFE_SECONDS), ..shaft });
        for index in 0..8 {
            let (age, turn) = (
                self.age - 0.012 * index as f32,
                TAU * index as f32 / f32::from(self.look.points) + 0.4 * index as f32,
            );
            let position = above(self.from + Vec2::from_angle(turn + 4.0 * age) * 1.0, 0.15 * index as f32 + 1.3 * age);
            self.put_piece(index, position, Vec3::Y, 0.16, left(age, 0.75), scene);
        }
    }

    fn draw_ring(&self, centre: Vec2, age: f32, scene: &mut Scene) {
        let (life, radius) = (left(age, ERUPTION_SECONDS), self.radius(centre));
        let ring = Sprite::decal(Shape::Nova, above(centre, 0.2), radius * thrown(3.0 * age), self.look.light() * 1.8);
        let ring = Sprite { progress: 1.0 - life, detail: self.luck(0, 7), opacity: life.sqrt(), cover: 0.5, ..ring };
        scene.decals.extend((life > 0.0).then_some(ring));
    }

    /// A blade all the way round.
    fn draw_sweep(&self, scene: &mut Scene) {
        let (radius, progress) = (self.radius(self.from), self.age / TRAIL_SECONDS);
        let light = Element::Arcane.light(self.look.colour).lerp(self.look.light(), 0.4);
        for (turn, share) in
            [(0.0, 0.7), (0.5, 0.58), (PI, 0.7), (PI + 0.5, 0.58)].into_iter().filter(|_| progress < 1.0)
        {
            let blade = Sprite::decal(Shape::Crescent, above(self.from, 0.7), share * radius, light * 1.5 * share);
            let axis = above(Vec2::from_angle(turn + 9.0 * self.age), 0.0);
            scene.decals.push(Sprite { axis, detail: 2.9, progress: 0.1 + progress * progress, cover: 0.8, ..blade });
        }
    }

    /// A cone streams out of its caster, and a cross out of its middle.
    fn draw_rays(&self, scene: &mut Scene) {
        let is_cone = self.look.shape == Reach::Cone;
        let heart = above(if is_cone { self.from } else { self.to }, if is_cone { CHEST } else { 0.5 });
        for (index, place) in (0..).zip(&self.places) {
            let (end, life) = (above(*place, 0.5), left(self.age, TRAIL_SECONDS));
            let [tail, head] =
                [2.0 * self.age - 0.2, 7.0 * self.age].map(|share| heart.lerp(end, share.clamp(0.1, 1.0)));
            streak([tail, head], if is_cone { 0.025 } else { 0.16 } * life, self.look.light() * 1.3, scene);
            let along = thrown(self.age * (1.0 + 3.0 * self.luck(index, 6)));
            self.put_piece(index, heart.lerp(end, along), (end - heart).normalize_or(Vec3::Y), 0.24, life, scene);
        }
    }

    /// A glow on a cell, and pieces thrown from it. A lone cell has more of both, and a volley's has arrows.
    fn draw_eruption(&self, place: Vec2, number: u32, scene: &mut Scene) {
        let (age, light) = (self.age - self.arrival(place), self.look.light());
        let (life, is_steel) = (left(age, ERUPTION_SECONDS), self.look.elements[0] == Element::Steel);
        if let Some(arrow) = self.missile.filter(|_| is_steel && self.look.shape == Reach::Burst) {
            let way = (above(self.to - self.from, 0.0).normalize_or_zero() * 0.5 - Vec3::Y).normalize();
            let stuck = above(place + Vec2::from_angle(TAU * self.luck(number, 2)) * 0.35, 0.35);
            let position = stuck - way * (30.0 * (0.14 * self.luck(number, 3) - age)).max(0.0);
            draw_missile(arrow, position, way, scene);
            streak([position - way * 2.0, position], 0.03 * life, light, scene);
        }
        if life == 0.0 || matches!(self.look.shape, Reach::Own | Reach::Kin) {
            return;
        }
        let is_lone = self.places.len() == 1;
        if !is_steel {
            scene.decals.push(Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), CELL, light * 0.16 * life));
        }
        if is_lone && !is_steel {
            let shell = Sprite::particle(Shape::Nova, above(place, CHEST), 1.3 * thrown(4.0 * age), light * 2.2);
            scene.particles.push(Sprite { progress: 1.0 - life, opacity: life * life, lift: 0.8, ..shell });
        }
        let (rise, past) = (self.look.elements[0].matter().rise, 1.0 - life);
        let count = if is_lone { 6 } else { (14 / self.places.len() as u32).clamp(1, 3) };
        for index in (0..count).map(|index| 100 + number * count + index) {
            let out = Vec2::from_angle(TAU * self.luck(index, 2)) * (0.4 + 0.6 * self.luck(index, 3));
            let climb =
                if rise > 0.0 { rise * past } else { -rise * 4.0 * past * life } * (0.6 + 0.8 * self.luck(index, 4));
            let spread = if is_lone { 1.3 } else { 0.75 } * thrown(2.5 * past);
            let position = above(place + out * spread, if is_lone { 0.8 } else { 0.3 } + climb);
            self.put_piece(index, position, above(out, 0.7).normalize(), 0.17, life, scene);
        }
    }
}

fn draw_missile(missile: ItemModel, position: Vec3, way: Vec3, scene: &mut Scene) {
    let rotation = Quat::from_rotation_arc(Vec3::Y, way);
    scene
        .instances
        .push(Instance { rotation, ..Instance::new(missile.model, position - rotation * missile.centre, 0.0) });
}

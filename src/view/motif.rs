//! What the hero's boons are made of. Colour alone would not tell their families apart, so each has a form too.

use glam::{Vec2, Vec3};

use super::bursts::{light, smoke};
use super::effects::{Effects, Mote, Spray};
use super::{Speck, above};
use crate::render::{Shape, Sprite};
use crate::sim::arena::{Form, Zone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motif {
    Glass,
    Flame,
    Coin,
    Frost,
    Spark,
}

/// A motif in a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style(pub Motif, pub Vec3);

impl Style {
    /// One of its pieces, at rest. `turn` is how far it has tumbled, in radians.
    pub fn piece(self, position: Vec3, turn: f32) -> Sprite {
        let (Self(motif, colour), tumble) = (self, Vec3::new(turn.sin(), 1.0, turn.cos()));
        let (shape, size, axis, detail, brightness) = match motif {
            Motif::Glass => (Shape::Flake, 0.12, tumble * 0.15, 0.7, 1.7),
            Motif::Flame => (Shape::Flame, 0.16, Vec3::Y * 0.36, 0.5 + 0.5 * turn.sin(), 1.1),
            Motif::Coin => (Shape::Coin, 0.1, Vec3::ZERO, 1.0 + turn.sin(), 1.1),
            Motif::Frost => (Shape::Star, 0.14, tumble * 0.01, 0.0, 0.8),
            Motif::Spark => (Shape::Spark, 0.05, tumble * 0.2, 0.0, 2.5),
        };
        Sprite { axis, detail, cover: 0.8, lift: 0.6, ..Sprite::particle(shape, position, size, colour * brightness) }
    }

    /// One that hangs over a place for a speck's life. Frost settles, and the rest rise.
    pub fn drifting(self, speck: Speck, foot: Vec3) -> Sprite {
        let height = if self.0 == Motif::Frost { 1.0 - speck.age } else { speck.age };
        let piece = self.piece(foot + Vec3::Y * (0.15 + 0.6 * height), 6.0 * (speck.luck(5) + speck.age));
        Sprite { opacity: speck.presence(), ..piece }
    }
}

/// The point of a zone that is so far round or along it, and so far out from its middle. Both are from 0 to 1.
pub fn point_in(zone: &Zone, along: f32, out: f32) -> Vec2 {
    zone.origin
        + match zone.form {
            Form::Arc { radians, .. } => Vec2::from_angle(radians * (along - 0.5)) * zone.reach * out.sqrt(),
            Form::Lane { half_width } => Vec2::new(zone.reach * along, half_width * (2.0 * out - 1.0)),
        }
        .rotate(zone.direction)
}

impl Effects {
    /// Throws up a few pieces.
    pub fn flourish(&mut self, position: Vec3, style: Style, count: usize) {
        let (gravity, rise) = match style.0 {
            Motif::Flame => (-5.0, 1.2),
            Motif::Frost => (1.5, 1.0),
            Motif::Glass | Motif::Coin | Motif::Spark => (13.0, 3.0),
        };
        let piece = Mote::particle(style.piece(position, 0.0), 0.42);
        let piece = Mote { velocity: Vec3::Y * rise, gravity, drag: 2.0, ..piece };
        self.spray(piece, Spray { count, speed: 3.6, radius: 0.35 });
    }

    /// A boon's blow to a zone: a breath of light on the ground, and a few low pieces. It has no edge, as a warning has.
    pub fn wave(&mut self, zone: &Zone, style: Style, glow: f32) {
        match zone.form {
            Form::Arc { least_alignment, .. } if least_alignment <= -1.0 => {
                self.flash(above(zone.origin, 0.6), style.1 * 0.7 * glow.min(1.0), zone.reach.min(4.0) + 1.5)
            }
            _ => self.blast(zone, style.1 * 0.4 * glow),
        }
        for _ in 0..(3.0 * zone.reach * glow.sqrt()).clamp(1.0, 7.0) as usize {
            let place = point_in(zone, self.rng.unit(), self.rng.between(0.5, 1.0));
            self.flourish(above(place, 0.3), style, 1);
        }
    }

    /// Pieces fly from one place to another.
    pub fn pass(&mut self, [from, to]: [Vec2; 2], style: Style) {
        let piece = Mote::particle(style.piece(above(from, 1.1), 0.0), 0.3);
        self.spray(
            Mote { velocity: above(to - from, 0.0) * 4.0, ..piece },
            Spray { count: 2, speed: 1.0, radius: 0.4 },
        );
    }

    /// A shell of light that swells and breaks.
    pub fn bubble(&mut self, position: Vec3, radius: f32, colour: Vec3) {
        self.add(light(Shape::ShockRing, position, radius, colour * 1.2, 0.28).growing(1.6));
    }

    /// A boss sets foot in its arena. A heavy one breaks the ground.
    pub fn arrival(&mut self, place: Vec2, radius: f32, style: Style, is_heavy: bool) {
        self.shock_ring(place, radius + 5.0, style.1, 0.4);
        self.dust_ring(place, radius + 3.0, style.1 * 0.1 + 0.15);
        self.flash(above(place, 1.5), style.1 * 2.0, 8.0);
        if is_heavy {
            self.scar(&Zone::circle(place, radius + 2.0), false);
        }
        for step in 0..10 {
            let foot = place + Vec2::from_angle(0.63 * step as f32) * (radius + 0.9);
            self.flourish(above(foot, 0.4), style, 3);
            if is_heavy && step % 3 == 0 {
                self.rubble(foot, Vec3::splat(0.1));
            }
        }
    }

    /// Something solid comes apart.
    pub fn rubble(&mut self, place: Vec2, colour: Vec3) {
        let mut chip = light(Shape::Flake, above(place, 0.6), 0.13, colour, 0.8);
        (chip.sprite.cover, chip.velocity, chip.gravity) = (1.0, Vec3::Y * 4.0, 16.0);
        self.spray(chip, Spray { count: 9, speed: 4.0, radius: 0.4 });
        self.spray(smoke(above(place, 0.3), 0.3, colour * 0.7, 0.5, 0.6), Spray { count: 3, speed: 3.0, radius: 0.4 });
    }
}

//! Each place's light, fog and weather.

use glam::{Vec2, Vec3, vec3};

use crate::render::{Atmosphere, Fog, Scene, Shape, Sprite, srgb};
use crate::sim::sorrow::Realm;
use crate::sound::Place;
use crate::view::{Speck, above};

/// Weather fills a square this wide, which follows the hero by wrapping round.
const WEATHER_SPAN: f32 = 34.0;

pub struct Climate {
    pub kit: &'static str,
    pub music: Place,
    sun: Vec3,
    sky: Vec3,
    bounce: Vec3,
    fog: u32,
    /// Of its lamps and gates.
    pub glow: Vec3,
    /// Of its enemies' bolts and blows.
    pub malice: Vec3,
    weather: Weather,
}

struct Weather {
    shape: Shape,
    count: u32,
    /// How far a speck goes in its life.
    drift: Vec3,
    life_seconds: f32,
    size: f32,
    colour: Vec3,
    cover: f32,
    opacity: f32,
}

/// Limbo, then the realms.
pub static CLIMATES: [Climate; 5] = [
    Climate {
        kit: "limbo",
        music: Place::Limbo,
        sun: vec3(1.2, 1.08, 0.9),
        sky: vec3(0.36, 0.42, 0.52),
        bounce: vec3(0.22, 0.22, 0.24),
        fog: 0x39424b,
        glow: vec3(1.0, 0.66, 0.28),
        malice: vec3(1.0, 0.16, 0.5),
        weather: Weather {
            shape: Shape::Flake,
            count: 130,
            drift: vec3(3.0, -5.0, 1.0),
            life_seconds: 10.0,
            size: 0.06,
            colour: vec3(0.6, 0.6, 0.58),
            cover: 1.0,
            opacity: 0.7,
        },
    },
    Climate {
        kit: "denial",
        music: Place::Denial,
        sun: vec3(1.05, 1.0, 1.2),
        sky: vec3(0.36, 0.38, 0.6),
        bounce: vec3(0.24, 0.22, 0.32),
        fog: 0x45476b,
        glow: vec3(0.55, 0.4, 1.0),
        malice: vec3(1.0, 0.16, 0.62),
        weather: Weather {
            shape: Shape::Glow,
            count: 22,
            drift: vec3(7.0, -0.6, 1.5),
            life_seconds: 14.0,
            size: 3.6,
            colour: vec3(0.42, 0.42, 0.6),
            cover: 1.0,
            opacity: 0.16,
        },
    },
    Climate {
        kit: "anger",
        music: Place::Anger,
        sun: vec3(1.5, 1.08, 0.78),
        sky: vec3(0.4, 0.33, 0.38),
        bounce: vec3(0.6, 0.2, 0.06),
        fog: 0x2e0f0c,
        glow: vec3(1.0, 0.38, 0.06),
        malice: vec3(1.0, 0.42, 0.05),
        weather: Weather {
            shape: Shape::Flake,
            count: 120,
            drift: vec3(2.0, 6.0, -1.0),
            life_seconds: 4.5,
            size: 0.055,
            colour: vec3(3.0, 0.9, 0.12),
            cover: 0.0,
            opacity: 1.0,
        },
    },
    Climate {
        kit: "bargaining",
        music: Place::Bargaining,
        sun: vec3(1.5, 1.22, 0.78),
        sky: vec3(0.3, 0.42, 0.44),
        bounce: vec3(0.34, 0.27, 0.12),
        fog: 0x1f2a1e,
        glow: vec3(0.2, 1.0, 0.45),
        malice: vec3(1.0, 0.24, 0.1),
        weather: Weather {
            shape: Shape::Flake,
            count: 90,
            drift: vec3(-2.0, -3.0, 0.5),
            life_seconds: 8.0,
            size: 0.05,
            colour: vec3(1.8, 1.2, 0.3),
            cover: 0.0,
            opacity: 1.0,
        },
    },
    Climate {
        kit: "depression",
        music: Place::Depression,
        sun: vec3(0.85, 1.02, 1.25),
        sky: vec3(0.3, 0.42, 0.6),
        bounce: vec3(0.14, 0.2, 0.28),
        fog: 0x101e2e,
        glow: vec3(0.2, 0.65, 1.0),
        malice: vec3(0.75, 0.22, 1.0),
        weather: Weather {
            shape: Shape::Spark,
            count: 240,
            drift: vec3(-1.6, -7.0, 0.4),
            life_seconds: 0.55,
            size: 0.022,
            colour: vec3(0.4, 0.55, 0.75),
            cover: 0.3,
            opacity: 0.7,
        },
    },
];

pub fn index(realm: Option<Realm>) -> usize {
    realm.map_or(0, |realm| 1 + realm as usize)
}

impl Climate {
    pub fn draw(&self, hero: Vec2, scene: &mut Scene) {
        // The fog spreads from high over the hero, so that it takes the depths before it takes the floor.
        let fog = Fog { colour: srgb(self.fog), origin: above(hero, 14.0), start: 16.5, end: 33.0 };
        let (to_sun, sun, sky, bounce) = (vec3(-0.55, 0.76, 0.35).normalize(), self.sun, self.sky, self.bounce);
        scene.atmosphere = Atmosphere { to_sun, sun, sky, bounce, dapple: 0.3, fog, ..Atmosphere::default() };

        let (weather, seconds) = (&self.weather, scene.seconds);
        scene.particles.extend((0..weather.count).map(|index| {
            let speck = Speck::new(index, weather.life_seconds, seconds);
            let place =
                (Vec2::new(speck.luck(0), speck.luck(1)) * WEATHER_SPAN - hero).rem_euclid(Vec2::splat(WEATHER_SPAN));
            let is_streak = weather.shape == Shape::Spark;
            let sway = if is_streak { Vec3::ZERO } else { speck.wander(1.2) * 0.3 };
            let position = above(hero + place - WEATHER_SPAN / 2.0, 0.3 - weather.drift.y.min(0.0))
                + weather.drift * speck.age
                + sway;
            Sprite {
                axis: weather.drift * if is_streak { 0.07 } else { 0.0 },
                lift: weather.size,
                cover: weather.cover,
                opacity: weather.opacity * speck.presence(),
                detail: speck.luck(3),
                ..Sprite::particle(weather.shape, position, weather.size * (0.7 + 0.6 * speck.luck(4)), weather.colour)
            }
        }));
    }
}

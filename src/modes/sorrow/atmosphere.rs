//! Draws a place's light, fog and weather.

use glam::{Vec2, Vec3, vec3};

use crate::render::{Atmosphere, Fog, Scene, Shape, Sprite, srgb};
use crate::sim::sorrow::tables::{PlaceLook, WeatherKind};
use crate::view::{Speck, above};

/// Weather fills a square this wide, which follows the hero by wrapping round.
const WEATHER_SPAN: f32 = 34.0;

pub fn draw(look: &PlaceLook, hero: Vec2, scene: &mut Scene) {
    let [red, green, blue] = look.fog;
    // The fog spreads from high over the hero, so that it takes the depths before it takes the floor.
    let fog = Fog {
        colour: srgb(u32::from_be_bytes([0, red, green, blue])),
        origin: above(hero, 14.0),
        start: 16.5,
        end: 33.0,
    };
    let (to_sun, sun, sky, bounce) = (vec3(-0.55, 0.76, 0.35).normalize(), look.sun, look.sky, look.bounce);
    scene.atmosphere = Atmosphere { to_sun, sun, sky, bounce, dapple: 0.3, fog, ..Atmosphere::default() };

    let (weather, seconds) = (&look.weather, scene.seconds);
    let shape = match weather.kind {
        WeatherKind::Flakes => Shape::Flake,
        WeatherKind::Mist => Shape::Glow,
        WeatherKind::Rain => Shape::Spark,
    };
    scene.particles.extend((0..weather.count).map(|index| {
        let speck = Speck::new(index, weather.life_seconds, seconds);
        let place =
            (Vec2::new(speck.luck(0), speck.luck(1)) * WEATHER_SPAN - hero).rem_euclid(Vec2::splat(WEATHER_SPAN));
        let is_streak = weather.kind == WeatherKind::Rain;
        let sway = if is_streak { Vec3::ZERO } else { speck.wander(1.2) * 0.3 };
        let position =
            above(hero + place - WEATHER_SPAN / 2.0, 0.3 - weather.drift.y.min(0.0)) + weather.drift * speck.age + sway;
        Sprite {
            axis: weather.drift * if is_streak { 0.07 } else { 0.0 },
            lift: weather.size,
            cover: weather.cover,
            opacity: weather.opacity * speck.presence(),
            detail: speck.luck(3),
            ..Sprite::particle(shape, position, weather.size * (0.7 + 0.6 * speck.luck(4)), weather.colour)
        }
    }));
}

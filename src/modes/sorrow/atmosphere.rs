//! Draws a place's light, fog and weather.

use glam::{Vec2, Vec3};

use super::scenery::{TO_SUN, Theme};
use crate::render::{Atmosphere, Fog, Grade, Mist, Scene, Shape, Sprite, srgb};
use crate::sim::sorrow::tables::{PlaceLook, Weather, WeatherKind};
use crate::view::{Speck, above, light_colour};

/// Weather fills a square this wide, which follows the view by wrapping round.
const WEATHER_SPAN: f32 = 30.0;

pub fn grade(theme: &Theme) -> Grade {
    let Theme { shadows, highlights, contrast, saturation, .. } = *theme;
    Grade { shadows, highlights, contrast, saturation, vignette: 0.45, bloom: 0.8, ..Grade::default() }
}

pub fn draw(look: &PlaceLook, theme: &Theme, aspect: f32, scene: &mut Scene) {
    let [start, end] = theme.fog;
    let middle = scene.camera.ground_at(Vec2::splat(0.5), aspect);
    let fog = Fog { colour: light_colour(look.fog), origin: above(middle, 0.0), start, end };
    let (colour, top, bottom, density) = theme.mist;
    scene.atmosphere = Atmosphere {
        to_sun: TO_SUN.normalize(),
        weathering: 1.0,
        sun: look.sun * theme.sun,
        sky: look.sky * theme.sky,
        bounce: look.bounce,
        dapple: theme.dapple,
        fog,
        mist: Mist { colour: srgb(colour), top, bottom, density },
        ..Atmosphere::default()
    };
    draw_weather(&look.weather, 0, middle, scene);
    draw_weather(&theme.weather, look.weather.count, middle, scene);
}

fn draw_weather(weather: &Weather, first_speck: u32, middle: Vec2, scene: &mut Scene) {
    let seconds = scene.seconds;
    let shape = match weather.kind {
        WeatherKind::Flakes => Shape::Flake,
        WeatherKind::Mist => Shape::Glow,
        WeatherKind::Rain => Shape::Spark,
    };
    scene.particles.extend((0..weather.count).map(|index| {
        let speck = Speck::new(first_speck.wrapping_add(index), weather.life_seconds, seconds);
        let place =
            (Vec2::new(speck.luck(0), speck.luck(1)) * WEATHER_SPAN - middle).rem_euclid(Vec2::splat(WEATHER_SPAN));
        let is_streak = weather.kind == WeatherKind::Rain;
        let sway = if is_streak { Vec3::ZERO } else { speck.wander(1.2) * 0.3 };
        let position = above(middle + place - WEATHER_SPAN / 2.0, 0.3 - weather.drift.y.min(0.0))
            + weather.drift * speck.age
            + sway;
        Sprite {
            axis: weather.drift * if is_streak { 0.07 } else { 0.0 },
            lift: weather.size,
            soft: 0.4 * weather.size,
            cover: weather.cover,
            opacity: weather.opacity * speck.presence(),
            detail: speck.luck(3),
            ..Sprite::particle(shape, position, weather.size * (0.7 + 0.6 * speck.luck(4)), weather.colour)
        }
    }));
}

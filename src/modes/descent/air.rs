//! The light and air of a biome in 3D: its sun, fog and mist, the hero's lantern, motes, and the stars of the Void.

use glam::{Vec2, Vec3, vec3};

use super::cells::is_adrift;
use super::{CELL, DescentView, centre_of};
use crate::render::{Atmosphere, Fog, Grade, Lamp, LightMap, Mist, Scene, Shape, Sprite};
use crate::sim::descent::{HEIGHT, HERO_ID, Pos, Sight, WIDTH};
use crate::view::{Speck, above, hash01};

const STARS: u32 = 2600;
/// One star in so many lies in a nebula.
const STARS_A_NEBULA: u32 = 30;
/// How far the stars go on past the map.
const SKY_MARGIN: f32 = 24.0;
/// One cell in so many has a mote over it.
const CELLS_A_MOTE: usize = 5;

impl DescentView {
    /// `reach` is how far from `middle` anything can be made out.
    pub(super) fn set_air(&self, sight: &Sight, middle: Vec2, reach: f32, scene: &mut Scene) {
        let (kit, gloom) = (self.scenery.kit(sight.biome()), sight.biome().look.mist);
        let mist = if is_adrift(sight) {
            Mist { colour: kit.horizon, top: -2.0, bottom: -20.0, density: 0.9 }
        } else {
            Mist { colour: sight.biome().look.chasm_tint, top: -0.4, bottom: -3.6, density: 1.0 }
        };
        scene.atmosphere = Atmosphere {
            to_sun: kit.to_sun.normalize(),
            weathering: 1.0,
            sun: kit.sun,
            sky: kit.sky,
            bounce: kit.sky * 0.5,
            dapple: kit.dapple,
            contact: 0.9,
            fog: Fog { colour: gloom, origin: above(middle, 0.0), start: 0.35 * reach, end: 1.1 * reach },
            horizon: Some(kit.horizon),
            mist,
            ..scene.atmosphere
        };
        scene.grade = Grade {
            shadows: vec3(0.94, 0.97, 1.12),
            highlights: vec3(1.04, 1.0, 0.95),
            contrast: 1.1,
            bloom: 0.55,
            vignette: kit.vignette,
            ..scene.grade
        };
        (scene.light_map.remembered, scene.light_map.unknown) = (kit.remembered, kit.unknown);
    }

    pub(super) fn draw_air(&self, sight: &Sight, middle: Vec2, scene: &mut Scene) {
        let kit = self.scenery.kit(sight.biome());
        let hero = self.actors.living.get(&HERO_ID).map_or(self.focus, |hero| hero.place);
        let colour = kit.lantern * (1.0 + 0.04 * (7.0 * self.seconds).sin());
        scene.lamps.push(Lamp { position: above(hero + Vec2::Y * 0.9, 2.6), colour, range: kit.lantern_range });
        // Scenery is brightest round the hero, and dims toward the edge of sight.
        let ([far, near], reach) = (sight.biome().look.torchlight, sight.hero().sight as f32 * CELL);
        let cells = (0..LightMap::SIDE as i32).flat_map(|y| (0..LightMap::SIDE as i32).map(move |x| Pos::new(x, y)));
        scene.light_map.cells.extend(cells.map(|pos| near.lerp(far, (centre_of(pos).distance(hero) / reach).min(1.0))));
        for pos in Pos::all().step_by(CELLS_A_MOTE).filter(|pos| sight.is_visible(*pos)) {
            let speck = Speck::new(pos.index() as u32, 6.0, self.seconds);
            let position =
                above(centre_of(pos), 0.6 + 1.4 * speck.age) + speck.birthplace(0.0, 1.2) + 0.3 * speck.wander(1.0);
            let mote = Sprite::particle(Shape::Glow, position, 0.05 + 0.04 * speck.luck(3), kit.motes);
            scene.particles.push(Sprite { opacity: speck.presence(), ..mote });
        }
        if is_adrift(sight) {
            draw_stars(middle, scene);
        }
    }
}

/// They lie at many depths, so that they slide past each other as the camera moves.
fn draw_stars(middle: Vec2, scene: &mut Scene) {
    let sky = centre_of(Pos::new(WIDTH, HEIGHT)) + 2.0 * SKY_MARGIN;
    for star in 0..STARS {
        let luck = |purpose: u32| hash01(8 * star + purpose);
        let place = Vec2::new(luck(0), luck(1)) * sky - SKY_MARGIN;
        if place.distance(middle - Vec2::Y * 10.0) < 30.0 {
            let twinkle = 0.75 + 0.25 * (1.3 * scene.seconds + 40.0 * luck(2)).sin();
            let colour = vec3(1.6, 1.1, 0.9).lerp(vec3(0.8, 1.2, 2.0), luck(3)) * twinkle;
            let (position, size) = (above(place, -4.0 - 9.0 * luck(4)), 0.05 + 0.12 * luck(5).powi(4));
            scene.particles.push(Sprite::particle(Shape::Glow, position, size, colour));
            if star % STARS_A_NEBULA == 0 {
                let colour: Vec3 = if luck(6) < 0.5 { vec3(0.13, 0.02, 0.05) } else { vec3(0.0, 0.09, 0.13) };
                scene.decals.push(Sprite::decal(Shape::Glow, position, 6.0 + 5.0 * luck(7), colour));
            }
        }
    }
}

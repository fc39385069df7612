//! What lies on the ground for a while, in 3D: fire, smoke, gas, webs and hallowed ground.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::cells::quarter_turn;
use super::light::{FIRE, FUMES, HOLY_LIGHT, cell_noise};
use super::{DescentView, centre_of};
use crate::render::{Scene, Shape, Sprite};
use crate::sim::descent::{Cover, Pos, Sight};
use crate::view::{DECAL_HEIGHT, Speck, above};

impl DescentView {
    pub(super) fn draw_cover(&self, sight: &Sight, pos: Pos, cover: Cover, scene: &mut Scene) {
        let place = centre_of(pos);
        match cover {
            Cover::Web => _ = self.put(self.models.web, pos, quarter_turn(pos), false, scene),
            Cover::Smoke => {
                let height = 0.6 + 0.1 * (self.seconds + place.x).sin();
                let puff = Sprite::particle(Shape::Puff, above(place, height), 1.25, self.tint(pos) * 0.25);
                let detail = cell_noise(pos, 7);
                scene.particles.push(Sprite { cover: 1.0, opacity: 0.55, progress: 0.15, detail, ..puff });
            }
            Cover::Fire if sight.is_visible(pos) => draw_blaze(pos, scene),
            Cover::Fire => {}
            Cover::Gas => draw_gas(pos, self.tint(pos).y.clamp(0.3, 1.0), scene),
            Cover::Hallowed => draw_hallowed(pos, scene),
        }
    }
}

/// Most of it lies flat, where figures stand out of it and warnings are drawn over it.
fn draw_gas(pos: Pos, light: f32, scene: &mut Scene) {
    let (place, detail, colour) = (centre_of(pos), cell_noise(pos, 7), FUMES * 0.5 * light);
    let axis = above(Vec2::from_angle(TAU * detail + 0.25 * scene.seconds), 0.0);
    let bank = Sprite::decal(Shape::Puff, above(place, 0.2), 1.3, colour * 0.7);
    scene.decals.push(Sprite { axis, detail, cover: 1.0, opacity: 0.62, ..bank });
    for index in 0..3 {
        let speck = Speck::new(4 * pos.index() as u32 + index, 3.0, scene.seconds);
        let position = above(place, 0.35 + 0.5 * speck.age) + speck.birthplace(0.1, 0.6);
        let wisp = Sprite::particle(Shape::Puff, position, 0.4 + 0.3 * speck.age, colour * 1.3);
        scene.particles.push(Sprite { cover: 0.8, opacity: 0.22 * speck.presence(), detail: speck.luck(3), ..wisp });
    }
}

fn draw_hallowed(pos: Pos, scene: &mut Scene) {
    let (centre, pulse) = (above(centre_of(pos), DECAL_HEIGHT), 1.0 + 0.15 * (2.0 * scene.seconds).sin());
    scene.decals.push(Sprite::decal(Shape::Glow, centre, 1.5, HOLY_LIGHT * 0.13 * pulse));
    scene.decals.push(Sprite { cover: 0.3, ..Sprite::decal(Shape::Star, centre, 0.5, HOLY_LIGHT * 0.16 * pulse) });
    let speck = Speck::new(pos.index() as u32, 2.0, scene.seconds);
    let ray = Sprite::particle(Shape::Beam, centre + Vec3::Y * 0.7 + speck.birthplace(0.2, 0.65), 0.09, HOLY_LIGHT);
    scene.particles.push(Sprite { axis: Vec3::Y * 1.1, opacity: 0.4 * speck.presence(), ..ray });
}

/// A burning cell: a bed of embers, and tongues low enough to leave a figure's head clear.
fn draw_blaze(pos: Pos, scene: &mut Scene) {
    let centre = above(centre_of(pos), DECAL_HEIGHT);
    let bed = Sprite::decal(Shape::Puff, centre, 1.05, FIRE * 0.35);
    scene.decals.push(Sprite { cover: 0.8, opacity: 0.6, detail: cell_noise(pos, 7), ..bed });
    for index in 0..5 {
        let speck = Speck::new(8 * pos.index() as u32 + index, 0.9, scene.seconds);
        let height = (0.4 + 0.4 * speck.luck(3)) * speck.presence();
        let position = centre + speck.birthplace(0.15, 0.62) + Vec3::Y * 0.8 * height;
        let tongue = Sprite::particle(Shape::Flame, position, 0.42 * height, vec3(0.85, 0.22, 0.0));
        let detail = 0.5 + 0.5 * (TAU * (speck.age + speck.luck(4))).sin();
        scene.particles.push(Sprite { axis: Vec3::Y * 1.3 * height, detail, cover: 0.8, lift: 0.2, ..tongue });
    }
    draw_flames(centre + Vec3::Y * 0.3, 0.6, 3, scene);
}

/// So many small flames that rise from within `radius`, and their light on the floor.
pub fn draw_flames(centre: Vec3, radius: f32, count: u32, scene: &mut Scene) {
    scene.decals.push(Sprite::decal(Shape::Glow, centre.with_y(DECAL_HEIGHT), 1.8, FIRE * 0.025 * (count + 4) as f32));
    for index in 0..count {
        let speck = Speck::new((31.0 * centre.x + 977.0 * centre.z) as u32 + index, 0.7, scene.seconds);
        scene.particles.push(speck.flame(centre, radius, 1.0));
    }
}

//! What lies on the ground for a while, in 3D: fire, smoke, gas, webs and hallowed ground.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use super::cells::lay;
use super::light::{FIRE, FUMES, HOLY_LIGHT, cell_noise};
use super::{DescentView, centre_of};
use crate::render::{Lamp, Look, Scene, Shape, Sprite, Substance};
use crate::sim::descent::{Cover, Pos, Sight};
use crate::view::{DECAL_HEIGHT, Speck, above, hash01};

impl DescentView {
    pub(super) fn draw_cover(&self, sight: &Sight, pos: Pos, cover: Cover, scene: &mut Scene) {
        match cover {
            Cover::Web => {
                let web = lay(self.models.web, pos, 2.2 * cell_noise(pos, 6) - 1.1, false, scene);
                (web.scale, web.look.sway) = (0.85 + 0.35 * cell_noise(pos, 5), 0.5);
            }
            Cover::Smoke => self.draw_cloud(pos, Vec3::splat(0.5), 0.75, 0.7, scene),
            Cover::Fire if sight.is_visible(pos) => draw_blaze(pos, scene),
            Cover::Fire => {}
            Cover::Gas => self.draw_cloud(pos, FUMES * 0.9, 0.3, 0.55, scene),
            Cover::Hallowed => draw_hallowed(pos, scene),
        }
    }

    /// A billow that turns and breathes, with wisps that leave it. Gas lies low, so that figures stand out of it.
    fn draw_cloud(&self, pos: Pos, colour: Vec3, height: f32, opacity: f32, scene: &mut Scene) {
        let phase = TAU * cell_noise(pos, 7);
        let cloud = lay(self.models.terrain.cloud, pos, phase + 0.3 * self.seconds, false, scene);
        (cloud.position.y, cloud.scale) = (height, 1.15 + 0.1 * (1.2 * self.seconds + phase).sin());
        cloud.look = Look { tint: colour, opacity, substance: Substance::Gas, contact: 0.0, ..cloud.look };
        let speck = Speck::new(pos.index() as u32, 3.0, self.seconds);
        let position = above(centre_of(pos), height + 0.2 + 0.6 * speck.age) + speck.birthplace(0.1, 0.6);
        let wisp = Sprite::particle(Shape::Puff, position, 0.3 + 0.3 * speck.age, colour * self.tint(pos) * 0.6);
        scene.particles.push(Sprite { cover: 0.8, opacity: 0.3 * speck.presence(), detail: speck.luck(3), ..wisp });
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
    let (centre, detail) = (above(centre_of(pos), DECAL_HEIGHT), cell_noise(pos, 7));
    scene.marks.push(Sprite { detail, opacity: 0.8, ..Sprite::decal(Shape::Scorch, centre, 1.3, Vec3::splat(0.012)) });
    scene.decals.push(Sprite::decal(Shape::Glow, centre, 1.3, FIRE * FIRE * 0.25));
    for index in 0..2 {
        let speck = Speck::new(8 * pos.index() as u32 + index, 1.3, scene.seconds);
        let size = (0.22 + 0.16 * speck.luck(3)) * speck.presence();
        draw_tongue(centre + speck.birthplace(0.35, 0.62), size, speck.luck(4), scene);
    }
    // Every other cell is enough to light a field of it.
    let range = if (pos.x + pos.y) % 2 == 0 { 3.6 } else { 0.0 };
    draw_flame(Lamp { position: centre, colour: FIRE * 0.7, range }, 0.42, 1.0, scene);
}

fn draw_tongue(foot: Vec3, size: f32, detail: f32, scene: &mut Scene) {
    let axis = Vec3::Y * 1.7 * size;
    let tongue = Sprite::particle(Shape::Blaze, foot + 0.65 * axis, 1.1 * size, FIRE * 0.9);
    scene.particles.push(Sprite { axis, detail, cover: 0.85, lift: 0.3, ..tongue });
}

/// A fire of this size at a lamp, with its sparks and its flickering light.
pub fn draw_flame(lamp: Lamp, size: f32, strength: f32, scene: &mut Scene) {
    let (centre, seed) = (lamp.position, (31.0 * lamp.position.x + 977.0 * lamp.position.z) as u32);
    let phase = TAU * hash01(seed);
    let flicker = 0.5 * ((9.0 * scene.seconds + phase).sin() + (14.3 * scene.seconds + 2.0 * phase).sin());
    if lamp.range > 0.0 {
        // Out from its wall and up, where it lights the wall's face and the floor.
        let position = centre + vec3(0.0, 0.3, 0.3);
        scene.lamps.push(Lamp { position, colour: lamp.colour * strength * (1.0 + 0.1 * flicker), ..lamp });
    }
    let halo = Sprite::particle(Shape::Glow, centre + Vec3::Y * size, 3.2 * size, lamp.colour * 0.05 * strength);
    scene.particles.push(Sprite { lift: 0.5, ..halo });
    draw_tongue(centre, size * strength * (1.0 + 0.1 * flicker), phase / TAU, scene);
    for index in 0..2 {
        let speck = Speck::new(seed + index, 1.1, scene.seconds);
        let position = centre + speck.birthplace(0.0, size) + Vec3::Y * size * (1.0 + 4.0 * speck.age);
        let spark = Sprite::particle(Shape::Glow, position, 0.045, FIRE * 3.0);
        scene.particles.push(Sprite { opacity: strength * speck.presence(), ..spark });
    }
}

//! Draws what the hero walks up to: gates, hearts, a Soul, and Limbo's Tree, weapons and stall.

use glam::{Vec2, Vec3, vec3};

use super::scenery::RIM;
use super::{SorrowView, styles};
use crate::render::{Instance, Lamp, Look, ModelId, Scene, Shape, Sprite};
use crate::sim::sorrow::journey::Way;
use crate::sim::sorrow::limbo::{HEARING, HEARING_RANGE, MARK, STALL, STALL_RING, TREE};
use crate::sim::sorrow::map::Prize;
use crate::sim::sorrow::{Lesson, Phase, Sorrow};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, above, draw_ring};

pub const HEART_LIGHT: Vec3 = vec3(1.0, 0.1, 0.12);

/// Turns and bobs in its own light.
fn float(model: ModelId, position: Vec3, scale: f32, light: Vec3, scene: &mut Scene) {
    let position = position + Vec3::Y * 0.12 * (2.2 * scene.seconds + position.x).sin();
    let look = Look { rim: 0.6, ..Look::default() };
    scene.instances.push(Instance { scale, look, ..Instance::new(model, position, 1.3 * scene.seconds) });
    scene.particles.push(Sprite::particle(Shape::Glow, position, 0.9 * scale, light));
}

impl SorrowView {
    pub(super) fn draw_fixtures(&self, run: &Sorrow, scene: &mut Scene) {
        self.draw_gates(run, scene);
        self.draw_reward(run, scene);
        self.draw_signposts(run, scene);
        self.draw_props(run, scene);
        self.remains.draw(scene);
        for heart in &run.hearts {
            float(self.models.heart, above(*heart, 0.8), 1.3, HEART_LIGHT * 0.5, scene);
        }
        if let Phase::Triumph { soul: true, .. } = run.phase {
            let come = ((self.phase_seconds - 1.8) / 1.8).clamp(0.0, 1.0).powi(2);
            let position = above(self.last_boss_place.lerp(run.arena.hero.position, come), 1.4 + 1.6 * (1.0 - come));
            float(self.models.soul, position, 1.8 * self.phase_seconds.clamp(0.01, 1.0), GOLD_LIGHT, scene);
            scene.lamps.push(Lamp { position, colour: GOLD_LIGHT * 3.0, range: 7.0 });
        }
        if run.journey.is_none() {
            self.draw_limbo(run, scene);
        }
    }

    /// An open gate shines. One that leads to a room already cleared shines less, and the boss's burns.
    /// One with a sign has the sign's colour, and the long way's goes through those of all the realms.
    fn draw_gates(&self, run: &Sorrow, scene: &mut Scene) {
        for (door, way, _) in run.ways().filter(|(.., is_open)| *is_open) {
            let sign = run.signs().iter().copied().find(|sign| sign.door == Some(door.side)).or(run.taken_sign());
            let colour = match (way, run.journey) {
                (Way::Long, _) => {
                    let (realms, turn) = (run.tables().realms.rows(), 0.6 * scene.seconds);
                    let light = |ahead: usize| realms[(turn as usize + ahead) % realms.len()].look.lamp_light;
                    light(0).lerp(light(1), turn.fract()) + 0.25
                }
                (Way::Realm(realm), _) => run.tables().realms[realm].look.lamp_light,
                (Way::Room(node), Some(journey)) if journey.cleared & (1 << node) != 0 => Vec3::splat(0.16),
                (Way::Room(node), _) if run.map.0[usize::from(node)].prize == Prize::Soul => HEART_LIGHT,
                _ => sign.map_or(GOLD_LIGHT, |sign| styles::of_sign(&run.tables().signs[sign.kind])),
            };
            let place = door.position + door.side.outward().as_vec2() * RIM;
            let pulse = 1.0 + 0.15 * draw_ring(door.position, 0.9, colour * 0.7, scene);
            scene.particles.push(Sprite {
                axis: Vec3::Y * 2.2,
                lift: 0.3,
                ..Sprite::particle(Shape::Beam, above(place, 1.8), 1.2, colour * 1.1 * pulse)
            });
            scene.decals.push(Sprite::decal(Shape::Glow, above(door.position, DECAL_HEIGHT), 2.8, colour * 0.25));
        }
    }

    fn draw_limbo(&self, run: &Sorrow, scene: &mut Scene) {
        let roots = run.progress.roots(run.tables());
        let look = Look { sway: 0.04, rim: 0.25, ..Look::default() };
        scene.instances.push(Instance { look, ..Instance::new(self.models.tree(roots), above(TREE, 0.0), 0.0) });
        scene.lamps.push(Lamp {
            position: above(HEARING, 3.0),
            colour: GOLD_LIGHT * (0.5 + 0.35 * f32::from(roots)),
            range: 7.0,
        });
        if let Some(place) = objective(run).filter(|place| *place == MARK) {
            draw_ring(place, HEARING_RANGE, GOLD_LIGHT, scene);
        }
        if run.lesson.is_none_or(|lesson| lesson == Lesson::Listen) {
            let colour = if objective(run) == Some(HEARING) { GOLD_LIGHT } else { Vec3::splat(0.2) };
            draw_ring(HEARING, HEARING_RANGE, colour, scene);
        }
        // The stall stands from the start, since it blocks the way, but opens only after the lessons.
        if run.tables().has_signs() {
            scene.instances.push(Instance::new(self.models.stall, above(STALL, 0.0), 0.55));
        }
        if run.has_stall() {
            draw_ring(STALL_RING, HEARING_RANGE, self.arena.orb_style.0 * 0.4, scene);
            scene.lamps.push(Lamp { position: above(STALL + Vec2::ONE * 1.2, 2.0), colour: GOLD_LIGHT, range: 4.5 });
        }
        for (weapon, place) in run.pedestals() {
            scene
                .instances
                .push(Instance { scale: 1.35, ..Instance::new(self.models.pedestal, above(place, 0.0), 0.0) });
            if weapon != run.progress.weapon {
                float(
                    *self.models.weapons.get(&run.tables().weapons[weapon].look.model),
                    above(place, 2.2),
                    1.6,
                    GOLD_LIGHT * 0.15,
                    scene,
                );
            }
        }
    }
}

/// Where in Limbo the player is wanted.
pub fn objective(run: &Sorrow) -> Option<Vec2> {
    let has_business = run.topic().is_some() || run.tables().upgrades.ids().any(|upgrade| run.can_grow(upgrade));
    match run.lesson {
        _ if run.journey.is_some() => None,
        Some(Lesson::Move) => Some(MARK),
        Some(Lesson::Listen) | None => has_business.then_some(HEARING),
        Some(_) => None,
    }
}

//! The creatures in 3D, and the signs by which each is found and its side is told.

use glam::{Quat, Vec3, vec3};

use super::actors::{Actor, Actors};
use super::auras;
use super::models::DescentModels;
use super::signs::Standing;
use super::water::ripple;
use crate::render::{Emphasis, Instance, Look, Scene, Shape, Sprite, Substance};
use crate::sim::descent::content::{Mechanic, Tables};
use crate::sim::descent::{Attitude, HERO_ID};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, SILHOUETTE, above, hero_ring, variety};

/// How far a body drops into a chasm before it is gone.
const PLUNGE_DEPTH: f32 = 6.0;
/// A figure taller than this could hide the hero from the next cell, and so opens to show them.
const TALL: f32 = 2.3;

impl Actor {
    fn body(&self, tables: &Tables, models: &DescentModels, crumble: f32) -> Instance {
        let (seen, is_hero) = (&self.seen, self.seen.id == HERO_ID);
        let (figure, is_faint) = (models.figure(seen.model, is_hero), !seen.is_in_view || seen.is(Mechanic::Invisible));
        let status_tint = seen.statuses.iter().filter_map(|(status, _)| tables[status].tint).last();
        let tint = match seen.attitude {
            Attitude::Ally => vec3(0.55, 0.95, 1.35),
            _ if is_faint => vec3(0.7, 0.9, 1.3),
            Attitude::Hero => status_tint.map_or(Vec3::ONE, |tint| tint.lerp(Vec3::ONE, 0.6)),
            _ if !is_hero && seen.species.model == "hero" => status_tint.unwrap_or(vec3(0.5, 0.7, 1.2)),
            _ => status_tint.unwrap_or(Vec3::ONE),
        };
        let flash_colour = if is_hero { vec3(1.0, 0.1, 0.05) } else { vec3(1.0, 0.9, 0.75) };
        let emphasis = match seen.attitude {
            Attitude::Hero => Emphasis::Subject,
            _ if seen.is_foe() => Emphasis::Threat,
            _ => Emphasis::None,
        };
        let look = Look {
            tint,
            emphasis,
            flash: 0.4 * self.animator.flash,
            flash_colour,
            rim: if is_faint { 1.0 } else { 0.6 },
            crumble,
            opacity: if is_faint && !is_hero { 0.7 } else { 1.0 },
            // The player must find the hero even when nobody else can.
            substance: if is_faint && !is_hero { Substance::Glass } else { Substance::Solid },
            casts_shadow: !is_faint,
            fades: self.is_before_hero && figure.height > TALL,
            ..Look::default()
        };
        let instance = self.animator.instance(figure, self.feet(), look);
        let scale = instance.scale * self.stature(models).0;
        Instance { scale, position: instance.position + Vec3::Y * self.height, ..instance }
    }

    fn draw(&self, tables: &Tables, models: &DescentModels, crumble: f32, scene: &mut Scene) {
        let (seen, is_hero) = (&self.seen, self.seen.id == HERO_ID);
        let body = self.body(tables, models, crumble);
        scene.instances.push(body);
        scene.instances.extend(self.weapon.and_then(|weapon| models.gear.in_hand(&body, seen.model, weapon)));
        for (status, _) in seen.statuses.iter().filter(|_| seen.hp > 0 && seen.is_in_view) {
            auras::draw(&tables[status], above(self.feet(), self.height), self.stature(models).1, seen.id, scene);
        }
        if self.is_in_water() && seen.is_in_view {
            let age = (0.6 * scene.seconds + variety(seen.id)).fract();
            scene.decals.push(ripple(above(self.place, 0.0), 1.1, age, 1.0));
        }
        if is_hero {
            scene.decals.push(Sprite { axis: above(self.facing, 0.0), ..hero_ring(self.feet()) });
            scene.silhouette = Some(SILHOUETTE);
        }
        let standing = Standing::of(seen);
        let ring = match standing {
            _ if crumble > 0.0 || is_hero => return,
            Standing::Shielded => vec3(1.3, 0.7, 1.8),
            Standing::Friend => vec3(0.15, 0.7, 1.8),
            Standing::Foe => vec3(1.5, 0.16, 0.06),
            Standing::Leader => GOLD_LIGHT * 1.5,
        };
        // A dark pool parts each from the floor, and the ring on it tells its side and its cell.
        let (foot, radius) = (above(self.feet(), DECAL_HEIGHT), if seen.species.is_boss() { 1.15 } else { 0.64 });
        scene.decals.push(Sprite {
            cover: 1.0,
            opacity: 0.6,
            ..Sprite::decal(Shape::Glow, foot, 1.6 * radius, Vec3::ZERO)
        });
        for (size, dashes) in standing.rings() {
            let ring = Sprite::decal(Shape::FootRing, foot, size * radius, ring);
            scene.decals.push(Sprite { cover: 1.0, lift: 0.1, detail: f32::from(*dashes), ..ring });
        }
    }
}

impl Actors {
    /// Thins out whichever of these particles would cover the hero, and in a crowd hangs a pointer over them.
    pub fn keep_hero_clear(&self, first_particle: usize, models: &DescentModels, scene: &mut Scene) {
        let Some(hero) = self.living.get(&HERO_ID) else { return };
        let (height, forward) = (hero.stature(models).1, scene.camera.forward);
        let chest = above(hero.feet(), hero.height + 0.55 * height);
        for particle in &mut scene.particles[first_particle..] {
            let apart = (particle.position - chest).reject_from_normalized(forward).length();
            particle.opacity *= (2.2 * apart - 0.9).clamp(0.15, 1.0);
        }
        if self.living.values().filter(|actor| actor.seen.pos.distance(hero.seen.pos) == 1).count() >= 2 {
            let pointer = Sprite::particle(
                Shape::Pointer,
                above(hero.feet(), hero.height + height + 0.6),
                0.27,
                vec3(0.25, 1.15, 1.6),
            );
            scene.particles.push(Sprite { cover: 1.0, lift: 3.0, ..pointer });
        }
    }

    pub fn draw(&self, tables: &Tables, models: &DescentModels, scene: &mut Scene) {
        self.living.values().for_each(|actor| actor.draw(tables, models, 0.0, scene));
        self.fallen
            .iter()
            .for_each(|(actor, progress)| actor.draw(tables, models, (2.0 * progress - 1.0).max(1e-3), scene));
        for (actor, progress) in &self.plunging {
            let mut body = actor.body(tables, models, 0.0);
            body.position.y -= PLUNGE_DEPTH * progress * progress;
            body.rotation *= Quat::from_rotation_x(-2.4 * progress);
            (body.scale, body.look.tint) = (body.scale * (1.0 - progress.powi(3)), body.look.tint * (1.0 - progress));
            scene.instances.push(body);
        }
    }
}

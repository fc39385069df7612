//! Puts the hero, the enemies, their orbs and their health bars into a scene.

use glam::{Quat, Vec2, Vec3, vec3};

use super::{ArenaView, Body};
use crate::render::{Emphasis, Instance, Lamp, Look, Scene, Shape, Sprite};
use crate::sim::arena::Arena;
use crate::view::above;
use crate::view::effects::MAX_MOTES;
use crate::view::ground::DECAL_HEIGHT;

const ROOM_FOR_SCENERY: usize = 1024;
/// How much of a struck body's colour the flash takes. More, and a crowd under a sweep turns to one white shape.
const FLASH: f32 = 0.16;
/// Among more wounded enemies than this, a bar shows only for a while after a blow.
const FEW_BARS: usize = 5;
const BAR_SECONDS: f32 = 1.4;
/// Among more enemies than this, those beyond the front rank sink into shade, so that the ones who can strike stand out.
const HORDE: usize = 18;
const FRONT_RANK_METRES: f32 = 5.0;
const BACK_RANK_TINT: Vec3 = vec3(0.72, 0.76, 0.82);
/// The hero, behind something, is the colour of their ring.
const SEEN_THROUGH: Vec3 = vec3(0.1, 0.62, 1.0);
const WOUND_COLOUR: Vec3 = vec3(0.75, 0.02, 0.02);

impl ArenaView {
    /// Sizes an empty scene for the busiest frame that this room could bring, so that no frame allocates.
    pub fn make_room(&self, scene: &mut Scene) {
        let things = 2 * self.bodies.capacity() + ROOM_FOR_SCENERY;
        scene.instances.reserve(things);
        scene.decals.reserve(things + MAX_MOTES);
        scene.particles.reserve(things + MAX_MOTES);
        scene.lamps.reserve(256);
    }

    /// `lag` is the share of the last tick that has yet to be shown.
    pub fn draw(&self, arena: &Arena, lag: f32, scene: &mut Scene) {
        let enemies = &arena.enemies;
        scene.grade.edge_colour = WOUND_COLOUR;
        scene.grade.edge_strength = (0.4 * self.pain.powi(3)).max(0.2 * self.alarm());

        self.draw_hero(arena, lag, scene);
        let horde = (enemies.len().saturating_sub(HORDE) as f32 / 10.0).min(1.0);
        for (index, id) in enemies.id.iter().enumerate() {
            let look =
                Look { flash_colour: vec3(1.0, 0.9, 0.75), rim: 0.25, emphasis: Emphasis::Threat, ..Look::default() };
            let position = self.place_of(arena, index, lag);
            let behind = ((position.distance(arena.hero.position) - FRONT_RANK_METRES) / 3.0).clamp(0.0, 1.0);
            let look = Look { tint: Vec3::ONE.lerp(BACK_RANK_TINT, behind * horde), ..look };
            self.draw_body(&self.bodies[(id - self.first_id) as usize], position, look, scene);
        }
        for corpse in &self.corpses {
            // The dead darken at once, so that none is taken for the living.
            let tint = Vec3::splat((1.0 - 6.0 * corpse.progress).max(0.35));
            let crumble = (corpse.progress * 1.25 - 0.25).max(0.0);
            let look = Look { tint, crumble, flash_colour: self.effects.grave[1], ..Look::default() };
            self.draw_body(&corpse.body, corpse.position, look, scene);
        }
        self.effects.draw(scene);
        self.draw_orbs(arena, lag, scene);
        self.draw_health_bars(arena, lag, scene);
    }

    fn draw_body(&self, Body { animator, body_look, .. }: &Body, position: Vec2, look: Look, scene: &mut Scene) {
        let look = Look {
            tint: look.tint * body_look.tint,
            flash: if body_look.is_boss || look.emphasis == Emphasis::None {
                0.0
            } else {
                FLASH * animator.flash.powi(2)
            },
            rim: look.rim + 0.5 * animator.flash,
            crumble: look.crumble.max(body_look.crumble),
            casts_shadow: body_look.casts_shadow,
            contact: body_look.casts_shadow.into(),
            ..look
        };
        let mut instance = animator.instance(&self.enemy_figures[body_look.figure], position, look);
        instance.position.y += body_look.lift;
        instance.scale *= body_look.scale * body_look.presence;
        if body_look.spin != 0.0 {
            instance.rotation *= Quat::from_rotation_y(body_look.spin);
        }
        scene.instances.push(instance);
    }

    fn draw_hero(&self, arena: &Arena, lag: f32, scene: &mut Scene) {
        let hero = &arena.hero;
        let position = hero.position - hero.step * lag;
        let blinking = hero.invulnerable_ticks > 0 && !hero.is_dead();
        let blink = if blinking { (hero.invulnerable_ticks as f32 * 0.2).sin().powi(2) } else { 0.0 };
        let look = Look {
            flash: (0.2 * self.hero.flash).max(blink * if self.was_wounded { 0.07 } else { 0.02 }),
            flash_colour: Vec3::ONE.lerp(vec3(1.0, 0.1, 0.05), self.hero.flash),
            rim: 0.3,
            emphasis: Emphasis::Subject,
            ..Look::default()
        };
        scene.instances.push(self.hero.instance(&self.hero_figure, position, look));
        scene.silhouette = Some(SEEN_THROUGH);
    }

    fn draw_orbs(&self, arena: &Arena, lag: f32, scene: &mut Scene) {
        let light = self.orb_style.0;
        for (position, step) in arena.orbs.position.iter().zip(&arena.orbs.step) {
            let place = *position - *step * lag;
            let phase = scene.seconds * 3.0 + place.x + place.y;
            let centre = above(place, 0.75 + 0.13 * phase.sin());
            let look = Look { casts_shadow: false, ..Look::default() };
            scene.instances.push(Instance { scale: 1.25, look, ..Instance::new(self.orb, centre, phase) });
            scene.decals.push(Sprite::decal(Shape::Glow, above(place, DECAL_HEIGHT), 0.9, light * 0.22));
            let trail = above(*step, 0.0) * 9.0;
            scene.particles.push(Sprite {
                axis: trail,
                lift: 0.3,
                ..Sprite::particle(Shape::Glow, centre - trail / 3.0, 0.6, light * 0.9)
            });
        }
        if let Some(first) = arena.orbs.position.first() {
            scene.lamps.push(Lamp { position: above(*first, 0.9), colour: light * 1.2, range: 3.0 });
        }
    }

    fn draw_health_bars(&self, arena: &Arena, lag: f32, scene: &mut Scene) {
        let enemies = &arena.enemies;
        let wounded = (0..enemies.len()).filter(|index| enemies.hp[*index] < enemies.max_hp[*index]);
        let is_crowded = wounded.clone().count() > FEW_BARS;
        for index in wounded {
            let body = &self.bodies[(enemies.id[index] - self.first_id) as usize];
            let opacity = if is_crowded { (4.0 * (BAR_SECONDS - body.unstruck_seconds)).min(1.0) } else { 1.0 };
            if !body.body_look.has_bar || opacity <= 0.0 {
                continue;
            }
            let height = self.height_of(enemies.id[index]) + body.body_look.lift + 0.5;
            let position = above(self.place_of(arena, index, lag), height);
            scene.particles.push(Sprite {
                opacity,
                cover: 1.0,
                lift: 4.0,
                progress: enemies.hp[index] / enemies.max_hp[index],
                detail: body.drained_hp / enemies.max_hp[index],
                ..Sprite::particle(Shape::Bar, position, if is_crowded { 0.36 } else { 0.44 }, self.bar_colour)
            });
        }
    }
}

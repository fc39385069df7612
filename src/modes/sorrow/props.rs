//! Shows what the hero can strike in a room, standing and struck.

use glam::{Quat, Vec2, Vec3, vec3};

use super::SorrowView;
use super::remains::Exit;
use crate::render::{Instance, Look, Scene, Shape, Sprite};
use crate::sim::TICK_SECONDS;
use crate::sim::sorrow::Sorrow;
use crate::sim::sorrow::tables::{HeroEffect, PropKind};
use crate::sound::Cue;
use crate::view::{DECAL_HEIGHT, Feedback, GOLD_LIGHT, above, dial, hash01};

const CLAY: Vec3 = vec3(0.55, 0.24, 0.1);
const STONE: Vec3 = vec3(0.62, 0.55, 0.45);

impl SorrowView {
    pub(super) fn draw_props(&self, run: &Sorrow, scene: &mut Scene) {
        for prop in &run.props {
            let (kind, is_ready) = (&run.tables().props[prop.kind], prop.rest_ticks == 0);
            let seconds = kind.rearm_ticks.saturating_sub(prop.rest_ticks) as f32 * TICK_SECONDS;
            let ringing = if is_ready { 0.0 } else { (-2.0 * seconds).exp() };
            let tint = Vec3::splat(if is_ready { 1.0 } else { 0.55 });
            let look = Look { tint, rim: 0.5, flash: 0.5 * ringing, flash_colour: GOLD_LIGHT, ..Look::default() };
            let yaw = hash01(prop.position.x.to_bits() ^ prop.position.y.to_bits() >> 9) - 0.5;
            scene.instances.push(Instance {
                rotation: Quat::from_rotation_z(0.2 * ringing * (22.0 * seconds).sin()) * Quat::from_rotation_y(yaw),
                look,
                ..Instance::new(*self.models.props.get(&kind.look.model), above(prop.position, 0.0), 0.0)
            });
            if !is_ready {
                let share = 1.0 - prop.rest_ticks as f32 / kind.rearm_ticks.max(1) as f32;
                scene.decals.push(dial(prop.position, kind.radius + 0.55, GOLD_LIGHT * 0.5, share, 1));
            } else if !kind.effects.is_empty() {
                // One that can be turned on enemies stands in a light of its own.
                let colour = GOLD_LIGHT * (0.3 + 0.08 * (3.0 * scene.seconds).sin());
                scene.decals.push(Sprite::decal(Shape::Glow, above(prop.position, DECAL_HEIGHT), 1.6, colour));
            }
        }
    }

    pub(super) fn show_smash(
        &mut self,
        run: &Sorrow,
        kind: &PropKind,
        [place, direction]: [Vec2; 2],
        feedback: &mut Feedback,
    ) {
        let (model, effects) = (*self.models.props.get(&kind.look.model), &mut self.arena.effects);
        feedback.play_from(kind.look.sound.parse().unwrap_or(Cue::Shatter), place.x - run.arena.hero.position.x);
        feedback.shake(if kind.effects.is_empty() { 0.0 } else { 0.18 });
        if kind.rearm_ticks > 0 {
            (1..4).for_each(|ring| effects.bubble(above(place, 1.1), 0.7 * ring as f32, GOLD_LIGHT * 0.4));
        } else if kind.look.topples {
            let length = |effect: &HeroEffect| if let HeroEffect::Blast(blast) = effect { blast.length } else { 0.0 };
            let metres = kind.effects.iter().map(length).fold(3.0, f32::max) as u32;
            (1..=metres).step_by(2).for_each(|metre| effects.rubble(place + direction * metre as f32, STONE));
            self.remains.dismiss(model, place, Exit::Topples(direction));
        } else {
            effects.rubble(place, CLAY);
            self.remains.dismiss(model, place, Exit::Crumbles);
        }
    }
}

//! Draws what a cleared room pays, and the signs that promise what the next one will.

use glam::{Quat, Vec2, Vec3};

use super::{SorrowView, styles};
use crate::modes::chest;
use crate::render::{Instance, Lamp, Look, ModelId, Scene, Shape, Sprite};
use crate::sim::sorrow::journey::CHEST_RANGE;
use crate::sim::sorrow::signs::{SIGN_RANGE, SIGN_TICKS};
use crate::sim::sorrow::tables::Pays;
use crate::sim::sorrow::{Phase, Sorrow};
use crate::view::{DECAL_HEIGHT, Motif, Speck, Style, above, dial, draw_ring, easing};

/// A post stands at the far side of its ring, where the hero neither hides it nor walks through it.
const POST_OFFSET: Vec2 = Vec2::new(0.0, -0.65);

impl SorrowView {
    /// Of a waiting reward that is not in a chest.
    pub(super) fn reward_model(&self, run: &Sorrow) -> Option<ModelId> {
        match run.waiting_reward()?.pays {
            Pays::Heart => Some(self.models.heart),
            Pays::Peddler => Some(self.models.peddler),
            Pays::Spring => Some(self.models.spring),
            Pays::Memory => Some(self.models.memory),
            Pays::Boon | Pays::Rank | Pays::Shards => None,
        }
    }

    pub(super) fn draw_reward(&self, run: &Sorrow, scene: &mut Scene) {
        let (place, seconds) = (run.room.reward_spot, scene.seconds);
        let is_open = matches!(run.phase, Phase::Choosing { .. } | Phase::Offering | Phase::Remembering(_));
        if run.has_chest() {
            chest::draw(self.chest, place, CHEST_RANGE, is_open, self.phase_seconds, scene);
        }
        let Some(sign) = run.waiting_reward() else { return };
        let (colour, arrival) =
            (styles::of_sign(sign), if is_open { 1.0 } else { easing(9.0, self.phase_seconds + 0.01) });
        for index in 0..8 {
            let speck = Speck::new(index, 1.6, seconds);
            let foot = above(place, 0.8 * speck.age) + speck.birthplace(0.6, 1.3);
            scene.particles.push(Style(Motif::Glass, colour).drifting(speck, foot));
        }
        let Some(model) = self.reward_model(run) else { return };
        let (sway, bob) = ((1.4 * seconds).sin(), 1.3 + 0.12 * (2.2 * seconds).sin());
        let (height, scale, rotation) = match sign.pays {
            Pays::Peddler => (0.0, 1.15, Quat::from_rotation_z(0.04 * sway) * Quat::from_rotation_y(0.2 * sway)),
            Pays::Spring => (0.0, 1.15, Quat::IDENTITY),
            // They lean back, to face the camera.
            _ => (
                bob,
                if sign.pays == Pays::Heart { 2.2 } else { 1.4 },
                Quat::from_rotation_x(-0.6) * Quat::from_rotation_y(0.5 * sway),
            ),
        };
        let (position, look) = (above(place, height), Look { rim: 0.5, ..Look::default() });
        scene.instances.push(Instance {
            rotation,
            scale: scale * arrival,
            look,
            ..Instance::new(model, position, 0.0)
        });
        draw_ring(place, CHEST_RANGE * arrival, colour * 0.7, scene);
        scene.lamps.push(Lamp { position: above(place + Vec2::Y * 1.2, 1.8), colour: colour * 0.8, range: 4.5 });
    }

    /// A door's sign is the light in its gate.
    pub(super) fn draw_signposts(&self, run: &Sorrow, scene: &mut Scene) {
        let taken = run.taken_sign();
        for sign in run.signs().iter().filter(|sign| sign.door.is_none()) {
            let (colour, post) = (styles::of_sign(&run.tables().signs[sign.kind]), sign.position + POST_OFFSET);
            let (is_taken, flicker) = (taken == Some(*sign), 1.0 + 0.1 * (7.0 * scene.seconds + post.x).sin());
            let strength = if is_taken || taken.is_none() { 1.0 } else { 0.3 };
            let look = Look { tint: Vec3::splat(0.5 + 0.5 * strength), rim: 0.4, ..Look::default() };
            scene.instances.push(Instance { look, ..Instance::new(self.models.signpost, above(post, 0.0), 0.0) });
            for (size, light) in [(0.8, colour * 0.9), (0.3, colour * 2.0 + 0.6)] {
                let flame = Sprite::particle(Shape::Glow, above(post, 1.25), size * flicker, light * strength);
                scene.particles.push(Sprite { lift: 0.6, ..flame });
            }
            let is_under = sign.position.distance(run.arena.hero.position) <= SIGN_RANGE;
            let filled = if is_under { run.signs.standing_ticks as f32 / SIGN_TICKS as f32 } else { 0.0 };
            scene.decals.push(dial(
                sign.position,
                SIGN_RANGE + 0.3,
                colour * 2.0,
                if is_taken { 1.0 } else { filled },
                0,
            ));
            draw_ring(sign.position, SIGN_RANGE, colour * 0.6 * strength, scene);
            if is_taken {
                let beam = Sprite::particle(Shape::Beam, above(post, 2.6), 0.55, colour * flicker);
                scene.particles.push(Sprite { axis: Vec3::Y * 2.8, lift: 0.6, ..beam });
                scene.decals.push(Sprite::decal(Shape::Glow, above(sign.position, DECAL_HEIGHT), 2.8, colour * 0.3));
            }
        }
    }
}

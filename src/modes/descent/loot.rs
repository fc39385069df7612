//! Items, keys and gold on the floor, in 3D. An item hovers over a ring of its colour, which no dressing does.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::gear::ItemModel;
use super::light::cell_noise;
use super::{DescentView, centre_of, light_colour};
use crate::render::{Instance, Look, Scene, Shape, Sprite};
use crate::sim::descent::content::Category;
use crate::sim::descent::{Pos, Sight};
use crate::view::{DECAL_HEIGHT, GOLD_LIGHT, Speck, above};

/// The least and the most radius at which an item is shown, so that a ring is found and a spear stays in its cell.
const RADIUS: [f32; 2] = [0.48, 0.78];
/// It leans back by this much, to face the camera.
const RECLINE: f32 = 0.55;

impl DescentView {
    pub(super) fn draw_loot(&self, sight: &Sight, scene: &mut Scene) {
        for loot in sight.loot() {
            let light = if sight.is_visible(loot.pos) { 1.0 } else { 0.4 };
            match loot.item {
                Some(item) => {
                    let is_long = matches!(item.category, Category::Weapon | Category::Wand | Category::Throwable);
                    let (model, colour) = (self.models.gear.of_item(&item), light_colour(item.colour));
                    self.hover(model, loot.pos, if is_long { -0.85 } else { -0.12 }, colour, light, scene);
                }
                None if loot.is_key => {
                    let key = ItemModel { model: self.models.key, dye: None, centre: Vec3::ZERO, radius: RADIUS[0] };
                    self.hover(key, loot.pos, 0.9, GOLD_LIGHT, light, scene);
                }
                None => {
                    let heap =
                        Instance::new(self.models.gold, above(centre_of(loot.pos), 0.0), TAU * cell_noise(loot.pos, 8));
                    scene.instances.push(Instance {
                        scale: 1.25,
                        look: Look { tint: Vec3::splat(light), ..heap.look },
                        ..heap
                    });
                }
            }
            if sight.is_visible(loot.pos) {
                let speck = Speck::new(loot.pos.index() as u32, 1.6, self.seconds);
                let position = above(centre_of(loot.pos), 0.35 + 0.5 * speck.luck(3)) + speck.birthplace(0.15, 0.4);
                let glint = Sprite::particle(Shape::Star, position, 0.2 * speck.presence(), Vec3::new(1.0, 0.9, 0.6));
                scene.particles.push(Sprite { lift: 0.7, ..glint });
            }
        }
    }

    fn hover(&self, item: ItemModel, pos: Pos, roll: f32, colour: Vec3, light: f32, scene: &mut Scene) {
        let (place, phase) = (centre_of(pos), self.seconds + TAU * cell_noise(pos, 8));
        // It drops under whoever stands on it.
        let is_trodden = self.actors.living.values().any(|actor| actor.seen.pos == pos);
        let scale = item.radius.clamp(RADIUS[0], RADIUS[1]) / item.radius;
        let (height, recline) = if is_trodden { (0.15, 1.5) } else { (0.62 + 0.06 * (2.2 * phase).sin(), RECLINE) };
        let rotation =
            Quat::from_rotation_x(-recline) * Quat::from_rotation_y(0.3 * phase.sin()) * Quat::from_rotation_z(roll);
        let position = above(place, height) - rotation * item.centre * scale;
        let parts = [(Some(item.model), Vec3::ONE), (item.dye, colour * 1.25 + 0.02)];
        for (model, tint) in parts.into_iter().filter_map(|(model, tint)| Some((model?, tint * light))) {
            let look = Look { tint, rim: 0.5 * light, ..Look::default() };
            scene.instances.push(Instance { rotation, scale, look, ..Instance::new(model, position, 0.0) });
        }
        let (foot, colour) = (above(place, DECAL_HEIGHT), colour.lerp(GOLD_LIGHT, 0.25) * light);
        scene.decals.push(Sprite::decal(Shape::Glow, foot, 0.95, colour * 0.16));
        scene.decals.push(Sprite { progress: 0.7, ..Sprite::decal(Shape::ShockRing, foot, 0.5, colour * 1.5) });
    }
}

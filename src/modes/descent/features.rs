//! What stands and lies about in the dungeon, in 3D: fixtures and corpses.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::light::cell_noise;
use super::{DescentView, centre_of, light_colour};
use crate::render::{Lamp, Pose, Scene};
use crate::sim::descent::Sight;
use crate::sim::descent::content::FeatureKind;
use crate::view::above;

impl DescentView {
    pub(super) fn draw_features(&self, sight: &Sight, scene: &mut Scene) {
        for corpse in sight.corpses() {
            let bones = self.put(self.models.bones, corpse.pos, TAU * cell_noise(corpse.pos, 8), false, scene);
            (bones.scale, bones.look.tint) = (0.7, bones.look.tint * 0.3);
        }
        for feature in sight.features() {
            let (place, tint) = (centre_of(feature.pos), self.tint(feature.pos).max(Vec3::splat(0.4)));
            let instance =
                self.put(self.models.feature(feature.row), feature.pos, 0.0, feature.row.figure.is_none(), scene);
            instance.look.tint = tint * if feature.is_spent { 0.55 } else { 1.0 };
            if feature.kind == FeatureKind::Chest {
                (instance.scale, instance.pose) = (0.8, Pose::at(0, if feature.is_spent { 9.0 } else { 0.0 }));
            }
            if feature.kind.is_fixture() {
                instance.scale = 1.15;
            }
            if let Some(figure) = &feature.row.figure {
                self.draw_standing(figure, false, place, Vec2::Y, tint, scene);
            }
            if feature.kind.is_fixture() && !feature.is_spent {
                let colour = light_colour(feature.row.colour) * 0.5;
                scene.lamps.push(Lamp { position: above(place + Vec2::Y * 0.8, 2.2), colour, range: 5.0 });
            }
        }
    }
}

//! The models of items, and where a hand holds a weapon.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use glam::{Affine3A, Mat3, Quat, Vec3, vec3};
use strum::VariantArray;

use crate::assets::DESCENT;
use crate::model::{Model, ModelError, Role, Transform};
use crate::render::{ClipTime, Instance, ModelId, Models, Pose};
use crate::sim::Run;
use crate::sim::descent::content::{Category, ItemKind, Trait};
use crate::sim::descent::{Descent, ItemView};
use crate::view::ModModel;

/// By [`Category`], for a row that names no model, or one that is not there.
const STAND_INS: [&str; 8] = [
    "weapon_sword",
    "armour_leather",
    "item_ring",
    "item_amulet",
    "item_potion",
    "item_scroll",
    "item_wand",
    "item_throwable",
];
const BOW: &str = "weapon_bow";
const SPEAR: &str = "weapon_spear";
const ARROW: &str = "missile_arrow";
/// Where the forge puts every class's left wrist at rest, and how far along the arm from there its fist closes.
const WRIST: Vec3 = vec3(0.512, 0.793, 0.0);
const FIST_REACH: f32 = 0.102;
/// Any weapon but a bow is turned in the fist to show this way its flat, since its edge alone is only a line.
const TO_CAMERA: Vec3 = vec3(0.0, 0.6, 0.8);

#[derive(Clone, Copy)]
pub struct ItemModel {
    pub model: ModelId,
    /// A white part that takes the item's colour.
    pub dye: Option<ModelId>,
    /// Of a sphere round it.
    pub centre: Vec3,
    pub radius: f32,
}

#[derive(Clone)]
pub struct Gear {
    pub mod_models: Vec<ModModel>,
    named: BTreeMap<&'static str, ItemModel>,
    /// The classes' figures, each with the joints of its left hand and its right.
    bearers: Vec<(ModelId, Arc<Model>, [usize; 2])>,
}

/// Whether a weapon looses something, rather than reaching with itself.
pub fn shoots(weapon: &ItemKind) -> bool {
    weapon.traits.get(Trait::Range) > 1 && weapon.traits.has(Trait::Unwieldy)
}

/// The clip with which a class's figure uses a weapon, and whether it is then in the left hand.
pub fn handling(figure: &str, weapon: &ItemKind) -> (Role, bool) {
    match (figure, shoots(weapon)) {
        ("ranger", true) | ("bard", false) => (Role::Attack, true),
        ("ranger", false) => (Role::Backhand, false),
        (_, true) => (Role::Heavy, false),
        (_, false) => (Role::Attack, false),
    }
}

impl Gear {
    pub fn load(figures: impl Iterator<Item = ModelId>, models: &mut Models) -> Result<Self, ModelError> {
        let mut gear = Self { mod_models: Vec::new(), named: BTreeMap::new(), bearers: Vec::new() };
        for (name, category) in STAND_INS.into_iter().zip(Category::VARIANTS) {
            let dye = DESCENT.model(&format!("{}_dye", category.name())).ok().map(|dye| models.add(dye));
            gear.add(name, dye, models)?;
        }
        for name in [BOW, SPEAR, ARROW] {
            gear.add(name, None, models)?;
        }
        let rows = Descent::editions().iter().flat_map(|edition| edition.tables.items.rows());
        rows.filter_map(|row| row.model.as_deref()).for_each(|name| _ = gear.add(name, None, models));
        for id in figures {
            let model = models.shared(id);
            let wrist = |side: f32| {
                let mut rests =
                    model.skeleton.joints.iter().map(|joint| Vec3::from(joint.bone_from_mesh.inverse().translation));
                rests.position(|rest| rest.distance(WRIST * vec3(side, 1.0, 1.0)) < 0.01)
            };
            if let (Some(left), Some(right)) = (wrist(1.0), wrist(-1.0)) {
                gear.bearers.push((id, model, [left, right]));
            }
        }
        Ok(gear)
    }

    fn add(&mut self, name: &'static str, dye: Option<ModelId>, models: &mut Models) -> Result<(), ModelError> {
        if !self.named.contains_key(name) {
            let model = DESCENT.model(name)?;
            let (centre, radius) = (model.reach.centre, model.reach.radius.max(0.01));
            self.named.insert(name, ItemModel { model: models.add(model), dye, centre, radius });
        }
        Ok(())
    }

    pub fn of_kind(&self, kind: &ItemKind) -> ItemModel {
        let stand_in = match kind.category {
            Category::Weapon if shoots(kind) => BOW,
            Category::Weapon if kind.traits.get(Trait::Range) > 1 => SPEAR,
            category => STAND_INS[category as usize],
        };
        let modded = |name: &str| {
            let ModModel { prop, reach: (centre, radius), .. } = *ModModel::find(&self.mod_models, name)?;
            Some(ItemModel { model: prop?, dye: None, centre, radius })
        };
        kind.model
            .as_deref()
            .and_then(|name| modded(name).or(self.named.get(name).copied()))
            .unwrap_or(self.named[stand_in])
    }

    /// One that is not known shows only its category and its colour.
    pub fn of_item(&self, item: &ItemView) -> ItemModel {
        item.kind.map_or(self.named[STAND_INS[item.category as usize]], |kind| self.of_kind(kind))
    }

    pub fn arrow(&self) -> ItemModel {
        self.named[ARROW]
    }

    /// The weapon in the hand of a posed body. None for a beast, or for a player's own model, which brings its own.
    pub fn in_hand(&self, body: &Instance, figure: &str, weapon: &ItemKind) -> Option<Instance> {
        let (_, model, hands) = self.bearers.iter().find(|(id, ..)| *id == body.model)?;
        let is_left = handling(figure, weapon).1;
        let (side, joint) = if is_left { (1.0, hands[0]) } else { (-1.0, hands[1]) };
        let along_arm = vec3(side, -1.0, 0.0) * FRAC_1_SQRT_2;
        let upright = Mat3::from_cols(along_arm, Vec3::Z, along_arm.cross(Vec3::Z));
        let grip = Affine3A::from_mat3_translation(upright, WRIST * vec3(side, 1.0, 1.0) + along_arm * FIST_REACH);
        let (_, turn, place) = (posed_joint(model, &body.pose, joint) * grip).to_scale_rotation_translation();
        let rotation = body.rotation * turn;
        let seen_from = rotation.inverse() * TO_CAMERA;
        let twist = if shoots(weapon) { 0.0 } else { seen_from.x.atan2(seen_from.z) };
        Some(Instance {
            model: self.of_kind(weapon).model,
            position: body.position + body.rotation * place * body.scale,
            rotation: rotation * Quat::from_rotation_y(twist),
            pose: Pose::default(),
            ..*body
        })
    }
}

/// One joint's matrix, worked out as `pose.wgsl` does for them all.
fn posed_joint(model: &Model, pose: &Pose, joint: usize) -> Affine3A {
    let (bones, joint) = (&model.skeleton.bones, &model.skeleton.joints[joint]);
    let blend = |from: Transform, to: Transform, share: f32| Transform {
        translation: from.translation.lerp(to.translation, share),
        rotation: from.rotation.lerp(to.rotation, share),
        ..from
    };
    let sample = |bone: usize, time: Option<ClipTime>| {
        let frame = time.map_or(0.0, |time| model.baked.frame(time.clip, time.seconds));
        let [before, after] = [frame.floor(), frame.ceil()].map(|frame| {
            let baked = &model.baked.transforms[frame as usize * bones.len() + bone];
            let (translation, rotation) = (Vec3::from_slice(&baked.translation), Quat::from_array(baked.rotation));
            Transform { translation, rotation, scale: Vec3::ONE }
        });
        blend(before, after, frame.fract())
    };
    std::iter::successors(Some(joint.bone), |bone| bones[*bone].parent).fold(joint.bone_from_mesh, |matrix, bone| {
        let layer = if bones[bone].upper_body { pose.layer_share_above_spine } else { pose.layer_share_below_spine };
        let gait = blend(sample(bone, pose.playing), sample(bone, pose.leaving), pose.leaving_share);
        blend(gait, sample(bone, pose.layer), layer).matrix() * matrix
    })
}

//! Weapons and shields that a figure carries while it lives, and lets fall when it dies.

use glam::{Affine3, Mat3, Vec3, vec3};

use crate::model::Model;
use crate::rig::{Prop, Side, grip, placed};
use crate::shape::Mesh;

/// A prop in the middle of a fist, which comes to lie flat on that side of the body.
pub fn in_fist(side: Side, fist_size: f32, mesh: Mesh) -> Prop<'static> {
    let (name, parent, outward) = match side {
        Side::Left => ("Held.L", "Hand.L", 1.0),
        Side::Right => ("Held.R", "Hand.R", -1.0),
    };
    let dropped = placed([-90.0, -6.0 * outward, 0.0], [(0.45 + 1.5 * fist_size) * outward, 0.06, 0.2]);
    Prop { name, parent, offset: grip(fist_size) * vec3(-outward, 1.0, 1.0), mesh, dropped }
}

/// Arms a hand with a weapon drawn upward from the middle of its grip, with its edge toward +X.
/// Between blows the wrist rolls the edge outward, so that the flat of the blade shows.
pub fn wield(model: &mut Model, side: Side, fist_size: f32, weapon: Mesh) {
    let prop = in_fist(side, fist_size, weapon);
    let knuckles = prop.offset.normalize();
    let gripped = Affine3::from_mat3(Mat3::from_cols(knuckles, Vec3::Z, knuckles.cross(Vec3::Z)));
    let roll = 48_f32.to_radians().copysign(knuckles.x);
    prop.attach(model, |moment| moment.carried * gripped * Affine3::from_rotation_y(roll * (1.0 - moment.drawn())));
}

/// Hangs a shield that faces +Z before the left fist. It keeps its face tipped up to the camera, whatever the arm does.
pub fn bear_shield(model: &mut Model, fist_size: f32, shield: Mesh) {
    let before_fist = Affine3::from_translation(Vec3::Z * fist_size * 0.62);
    in_fist(Side::Left, fist_size, shield).attach(model, |moment| moment.turned(vec3(-26.0, 26.0, 0.0)) * before_fist);
}

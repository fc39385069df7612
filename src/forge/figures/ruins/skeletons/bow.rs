//! The archer's bow, whose string and arrow draw back through the wind-up.

use glam::{Affine3, Mat3, Vec3, vec3};

use crate::figures::armed::weapons::BOWSTRING;
use crate::figures::parts::spike;
use crate::figures::ruins::carry::in_fist;
use crate::figures::ruins::paints::{BONE, LEATHER, RED, STEEL, WOOD, coated};
use crate::figures::ruins::slight::FIST;
use crate::model::Model;
use crate::rig::{Moment, Prop, Side};
use crate::shape::{Mesh, Section, extrude, lathe, symmetrical, tube};

/// The middle of the string, from the grip. The bow is drawn upright, and shoots toward +Z.
const NOCK: Vec3 = vec3(0.0, 0.0, -0.22);
const HALF_STRING: f32 = 0.56;
const DRAW: f32 = 0.34;

pub fn arm_with(model: &mut Model) {
    let bow = in_fist(Side::Left, FIST, stave());
    let dropped = Affine3 { matrix3: bow.dropped.matrix3 * Mat3::from_rotation_y(90_f32.to_radians()), ..bow.dropped };
    let parent = bow.name;
    // It is held nearly flat, so that its curve shows from above.
    let held = |moment: &Moment| moment.turned(vec3(22.0, 16.0, 98.0).lerp(vec3(0.0, 0.0, 76.0), moment.drawn()));
    Prop { dropped, ..bow }.attach(model, held);

    let dropped = dropped * Affine3::from_translation(NOCK);
    let nocked = Prop { name: "Nock", parent, offset: NOCK, mesh: arrow(0.56).turned([90.0, 0.0, 0.0]), dropped };
    nocked.attach(model, |moment| {
        moment.carried * Affine3::from_translation(Vec3::NEG_Z * DRAW * (moment.drawn() - moment.struck()))
    });

    let nock = model.skeleton.joints.len() - 1;
    let ends = [-HALF_STRING, 0.0, HALF_STRING].map(|y| [0.0, y, 0.0, 0.012]);
    let string = tube(Section::round(3), &ends).mesh().uncapped().smooth().made_of(BOWSTRING);
    let grip = nock - 1;
    model.mesh += string.at(model.skeleton.position(nock)).bound_by(|v| if v.uv.y == 1.0 { nock } else { grip }.into());
}

/// Stands on its nock.
pub fn arrow(length: f32) -> Mesh {
    let shaft = lathe(Section::round(3), &[[0.016, 0.0], [0.016, length]]).uncapped().smooth().painted(BONE[1]);
    let vanes = extrude(&symmetrical(&[[0.0, 0.03], [0.055, 0.0], [0.05, 0.11], [0.0, 0.18]]), 0.025, 0.0);
    shaft + vanes.painted(RED[2]) + spike(0.045, 0.13).at([0.0, length, 0.0]).painted(STEEL[2])
}

fn stave() -> Mesh {
    let rings = [
        [0.0, 0.0, 0.0, 0.04],
        [0.0, 0.18, 0.02, 0.055],
        [0.0, 0.4, -0.08, 0.046],
        [0.0, HALF_STRING, NOCK.z, 0.036],
        [0.0, 0.68, -0.15, 0.0],
    ];
    let limb = tube(Section::round(5), &rings).curved(2).mesh().uncapped().smooth().painted(WOOD[2]);
    let limb = limb
        .where_faces(|face| face.uv.y < 0.5, |grip| coated(grip, LEATHER))
        .where_faces(|face| face.uv.y > 2.5, |tip| coated(tip, BONE));
    limb.clone() + limb.scaled([1.0, -1.0, 1.0])
}

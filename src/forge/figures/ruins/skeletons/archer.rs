//! The Skeleton Archer: hooded in green, with a full quiver and a bow as tall as itself.

use glam::{Vec3, vec3};

use super::{bones, bow};
use crate::clips::posture::{driven, with_left, with_right};
use crate::clips::{self, Blow};
use crate::figures::parts::{cuff, dagged};
use crate::figures::ruins::finished;
use crate::figures::ruins::moves::living;
use crate::figures::ruins::paints::{BONE, LEATHER, Paint, VOID, WOOD, coated};
use crate::figures::ruins::slight::{self, HEAD, scurry};
use crate::math::ramp;
use crate::model::Model;
use crate::rig::{Arm, Stance};
use crate::shape::{Mesh, Section, lathe};

const MOSS: Paint = [0x1c3428, 0x386444, 0x60905c];
const HOOD_TAIL: [Vec3; 2] = [vec3(0.0, 0.0, -0.32), vec3(0.0, 0.0, -0.64)];

const READY: Stance = Stance {
    left_arm: Arm::new([0.05, -0.4, 0.85], [-0.5, 0.8, 0.3]),
    right_arm: Arm::new([0.3, -0.65, 0.35], [-0.3, 0.7, 0.7]),
    ..slight::READY
};

pub fn build() -> Model {
    let (mut rig, body) = bones::body(MOSS, Mesh::default());
    let tail = rig.add_trailer("Hood", rig.head, &HOOD_TAIL.map(|point| point + HEAD), 1.0);
    let mantle = dagged(7, 0.09, &[[1.24, 0.1, 0.1], [1.21, 0.29, 0.21], [1.13, 0.37, 0.26]]).at([0.0, 0.0, -0.01]);
    let slung = quiver().turned([-8.0, 0.0, 38.0]).at([-0.12, 1.0, -0.29]);
    let mesh = body + tail.bind(hood().at(HEAD)) + (coated(mantle, MOSS) + slung).bound(rig.chest);

    let mut clips = living(&rig, READY, &scurry(READY), shot().attack(&rig, READY));
    clips.push(clips::topple(&rig, READY, 0.16));
    let mut model = finished(rig, mesh, clips);
    bow::arm_with(&mut model);
    model
}

/// It leans far back on the string, and lurches after the arrow.
fn shot() -> Blow {
    let aiming = |lean: f32, lunge: f32, string_hand: [f32; 3]| {
        let bow_arm = Arm::new([-0.1, 0.0, 0.97], [-0.7, 0.7, 0.0]).elbow([0.7, -0.7, 0.0]);
        let string_arm = Arm::new(string_hand, [0.0, 1.0, 0.0]).elbow([-0.7, 0.1, -0.8]);
        with_right(with_left(driven(READY, -48.0, lean, lunge), bow_arm), string_arm)
    };
    Blow {
        held: aiming(-14.0, -0.55, [0.25, 0.0, 0.55]),
        passing: aiming(0.0, 0.3, [-0.3, 0.1, 0.3]),
        landed: aiming(12.0, 0.8, [-0.7, 0.2, -0.35]),
    }
}

fn hood() -> Mesh {
    let profile = [
        [0.0, -0.66],
        [0.09, -0.44],
        [0.24, -0.27],
        [0.305, -0.1],
        [0.315, 0.07],
        [0.3, 0.14],
        [0.26, 0.13],
        [0.2, -0.06],
    ];
    // The crown rises to a peak over the brow, and the tail droops.
    let tailored = |p: Vec3| {
        let peak = ramp(0.16, 0.0, p.x.abs()) * ramp(0.1, 0.3, p.y) * ramp(-0.3, 0.1, p.z);
        p + vec3(0.0, 0.02 + 0.07 * peak - 0.14 * ramp(-0.35, -0.7, p.z), 0.05 * peak)
    };
    coated(lathe(Section::round(12), &profile).uncapped().turned([90.0, 0.0, 0.0]).warped(tailored), MOSS)
        .where_faces(|face| face.uv.y > 6.0, |lining| lining.painted(VOID))
}

fn quiver() -> Mesh {
    let case = coated(lathe(Section::round(6), &[[0.06, -0.3], [0.085, -0.25], [0.1, 0.24]]), WOOD);
    let bands = coated(cuff(6, 0.115, 0.12, 0.06), BONE).at([0.0, 0.2, 0.0])
        + coated(cuff(6, 0.105, 0.105, 0.06), LEATHER).at([0.0, -0.1, 0.0]);
    let stowed = |(fan, top): (f32, f32)| {
        bow::arrow(0.4).turned([180.0, fan * 5.0, 0.0]).at([0.0, top, 0.0]).turned([0.0, 0.0, fan])
    };
    case + bands + [(-11.0, 0.54), (0.0, 0.62), (11.0, 0.55)].into_iter().map(stowed).sum()
}

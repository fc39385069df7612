//! A pair of arms: binding what is drawn for them, and reaching with them.

use glam::{Affine3, Mat3, Vec3};

use super::Arm;
use super::limb::{Bend, Limb, LimbSize, Side, two_bones};
use crate::math::{facing, ramp};
use crate::shape::{Mesh, Weights};
use crate::skeleton::{JointId, Pose, Skeleton};

/// How far the arms stand out from the body at rest, in degrees: midway through their range, they bend best.
const SPREAD: f32 = 45.0;
/// Sines of the most that a wrist tips a weapon out along the arm, and back toward the elbow.
const WRIST_REACH: f32 = 0.85;
const WRIST_COCK: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Arms {
    limbs: [Limb; 2],
    chest: JointId,
    size: LimbSize,
}

impl Arms {
    pub(super) fn new(skeleton: &mut Skeleton, chest: JointId, size: LimbSize) -> Self {
        let span = spread(Side::Left) * Vec3::NEG_Y * size.length;
        Self { limbs: Limb::pair(skeleton, ["UpperArm", "Forearm", "Hand"], chest, size.root, span), chest, size }
    }

    /// Places and binds both arms, from a left one that hangs straight down from the origin and a [`Self::hand`].
    pub fn bind(&self, arm: Mesh, hand: Mesh) -> Mesh {
        let place = |side: Side| {
            let Limb { upper, lower, .. } = side.pick(self.limbs);
            let weights = |height: f32| Weights::chain(upper, &[(lower, 0.36, 0.6)], -height / self.size.length);
            self.hung(side, arm.clone().bound_by(|vertex| weights(vertex.position.y))) + self.hand(side, hand.clone())
        };
        Side::BOTH.into_iter().map(place).sum()
    }

    /// Places and binds a part drawn for a left hand that hangs from the origin, with its thumb toward +Z.
    pub fn hand(&self, side: Side, part: Mesh) -> Mesh {
        self.hung(side, part.at(Vec3::NEG_Y * self.size.length).bound(side.pick(self.limbs).end))
    }

    /// Places armour drawn over a left shoulder at the origin, which follows the arm only partly.
    pub fn shoulder(&self, side: Side, part: Mesh) -> Mesh {
        self.hung(side, part.bound_by(|_| Weights::from(self.chest).blend(side.pick(self.limbs).upper, 0.4)))
    }

    /// Binds cloth that lies over both shoulders, and lifts with the arms.
    pub fn over_shoulders(&self, part: Mesh) -> Mesh {
        let reach = self.size.root.x;
        part.bound_by(|vertex| {
            let arm = self.limbs[usize::from(vertex.position.x < 0.0)];
            Weights::from(self.chest).blend(arm.upper, 0.55 * ramp(reach * 0.7, reach * 1.6, vertex.position.x.abs()))
        })
    }

    fn hung(&self, side: Side, part: Mesh) -> Mesh {
        part.transformed(Affine3::from_mat3_translation(spread(Side::Left), self.size.root)).scaled(side.mirror())
    }

    pub(super) fn reach(&self, pose: &mut Pose, side: Side, arm: Arm) {
        let [reach, elbow, aim] = [arm.reach, arm.elbow, arm.aim].map(|direction| direction * side.mirror());
        let [upper, lower] = two_bones(reach, -elbow, Bend::Elbow);
        let aim = aim.normalize();
        let wrist = libm::asinf(aim.dot(lower.y_axis).clamp(-WRIST_REACH, WRIST_COCK));
        let hand = facing(lower.y_axis, aim) * Mat3::from_rotation_x(-wrist);
        let from_rest = spread(side).transpose();
        side.pick(self.limbs).set(pose, Mat3::IDENTITY, [upper, lower, hand].map(|frame| frame * from_rest));
    }
}

/// Turns an arm that hangs straight down into its rest pose.
fn spread(side: Side) -> Mat3 {
    Mat3::from_rotation_z(SPREAD.to_radians() * side.mirror().x)
}

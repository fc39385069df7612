//! What arms, legs and wings have in common: three joints on either side, and two-bone inverse kinematics.

use glam::{Mat3, Vec3, vec3};

use crate::math::facing;
use crate::skeleton::{JointId, Pose, Skeleton};

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn pick<T: Copy>(self, left_and_right: [T; 2]) -> T {
        left_and_right[self as usize]
    }

    /// Multiplies something written for the left into this side.
    pub(super) fn mirror(self) -> Vec3 {
        vec3(self.pick([1.0, -1.0]), 1.0, 1.0)
    }
}

/// An arm or a wing, in metres.
#[derive(Clone, Copy)]
pub struct LimbSize {
    /// Where the left one joins the body.
    pub root: Vec3,
    /// From there to the wrist, with the elbow halfway.
    pub length: f32,
}

#[derive(Clone, Copy)]
pub struct Limb {
    pub upper: JointId,
    pub lower: JointId,
    pub end: JointId,
}

impl Limb {
    /// Adds a straight left limb that covers `span` from `root`, and its mirror image.
    pub fn pair(skeleton: &mut Skeleton, names: [&str; 3], parent: JointId, root: Vec3, span: Vec3) -> [Self; 2] {
        Side::BOTH.map(|side| {
            let mut joint = |name: &str, parent: JointId, share: f32| {
                let name = format!("{name}.{}", side.pick(["L", "R"]));
                skeleton.add(name, Some(parent), (root + span * share) * side.mirror())
            };
            let upper = joint(names[0], parent, 0.0);
            let lower = joint(names[1], upper, 0.5);
            Self { upper, lower, end: joint(names[2], lower, 1.0) }
        })
    }

    /// Turns three frames, given in the same space as their `parent`, into each joint's own rotation.
    pub fn set(self, pose: &mut Pose, parent: Mat3, [upper, lower, end]: [Mat3; 3]) {
        pose.rotations[self.upper] = parent.transpose() * upper;
        pose.rotations[self.lower] = upper.transpose() * lower;
        pose.rotations[self.end] = lower.transpose() * end;
    }
}

/// Which way a limb's middle joint moves as it bends: a knee toward the front, and an elbow away from it.
#[derive(Clone, Copy)]
pub enum Bend {
    Knee,
    Elbow,
}

/// The frames of two equal bones that hang along -Y, and together cover `span`, in limb lengths.
pub fn two_bones(span: Vec3, front: Vec3, bend: Bend) -> [Mat3; 2] {
    let straight = facing(-span, front);
    let angle = libm::acosf(span.length().min(1.0));
    let angles = match bend {
        Bend::Knee => [-angle, angle],
        Bend::Elbow => [angle, -angle],
    };
    angles.map(|angle| straight * Mat3::from_rotation_x(angle))
}

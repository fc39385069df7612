//! A pair of wings: binding what is drawn for them, and spreading them.

use glam::{Vec3, vec3};

use super::Wing;
use super::limb::{Limb, LimbSize, Side};
use crate::math::rotation;
use crate::shape::{Mesh, Weights};
use crate::skeleton::{JointId, Pose, Skeleton};

#[derive(Clone, Copy)]
pub struct Wings {
    limbs: [Limb; 2],
    back: JointId,
    size: LimbSize,
}

impl Wings {
    pub fn new(skeleton: &mut Skeleton, back: JointId, size: LimbSize) -> Self {
        let limbs = Limb::pair(skeleton, ["Wing", "Forewing", "Wingtip"], back, size.root, Vec3::X * size.length);
        Self { limbs, back, size }
    }

    /// Places and binds both wings, from a left one drawn level, along +X from the origin.
    pub fn bind(&self, part: Mesh) -> Mesh {
        let place = |side: Side| {
            let wing = side.pick(self.limbs);
            let links = [(wing.upper, -0.1, 0.15), (wing.lower, 0.3, 0.7), (wing.end, 0.8, 1.2)];
            let bound = part.clone().bound_by(|v| Weights::chain(self.back, &links, v.position.x / self.size.length));
            bound.at(self.size.root).scaled(side.mirror())
        };
        Side::BOTH.into_iter().map(place).sum()
    }

    pub(super) fn spread(&self, pose: &mut Pose, side: Side, wing: Wing) {
        let limb = side.pick(self.limbs);
        let turn = |lift: f32| rotation(vec3(0.0, wing.sweep / 3.0, lift) * side.mirror().x);
        pose.rotations[limb.upper] = rotation(Vec3::X * wing.twist) * turn(wing.lift);
        pose.rotations[limb.lower] = turn(wing.curl);
        pose.rotations[limb.end] = turn(wing.curl);
    }
}

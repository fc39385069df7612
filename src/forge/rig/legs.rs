//! A pair of legs: binding what is drawn for them, and planting their feet.

use glam::{Vec3, vec3};

use super::limb::{Bend, Limb, Side, two_bones};
use super::{Foot, Rig};
use crate::math::{facing, ramp, rotation};
use crate::shape::{Mesh, Weights};
use crate::skeleton::{JointId, Pose, Skeleton};

/// Metres.
#[derive(Clone, Copy)]
pub struct LegSize {
    /// Where the left leg joins the body.
    pub root: Vec3,
    pub ankle_height: f32,
    /// How far the sole reaches behind and ahead of the ankle: the foot rolls about these edges.
    pub heel: f32,
    pub toe: f32,
}

impl LegSize {
    /// From the root to the ankle, with the knee halfway.
    pub(super) fn length(&self) -> f32 {
        self.root.y - self.ankle_height
    }
}

#[derive(Clone, Copy)]
pub struct Legs {
    limbs: [Limb; 2],
    parent: JointId,
    size: LegSize,
    bend: Bend,
}

impl Legs {
    pub(super) fn new(skeleton: &mut Skeleton, names: [&str; 3], parent: JointId, size: LegSize, bend: Bend) -> Self {
        Self { limbs: Limb::pair(skeleton, names, parent, size.root, Vec3::NEG_Y * size.length()), parent, size, bend }
    }

    /// Places and binds both legs, from a left one drawn standing on the origin.
    pub fn bind(&self, part: Mesh) -> Mesh {
        let place = |side: Side| {
            let leg = side.pick(self.limbs);
            let links = [(leg.lower, 0.62, 0.38), (leg.end, 0.16, 0.02)];
            let share = |height: f32| (height - self.size.ankle_height) / self.size.length();
            let bound = part.clone().bound_by(|vertex| Weights::chain(leg.upper, &links, share(vertex.position.y)));
            bound.at(self.size.root.with_y(0.0)).scaled(side.mirror())
        };
        Side::BOTH.into_iter().map(place).sum()
    }

    /// Lets what hangs below the hips of a bound torso follow the thighs, as a skirt does.
    pub fn skirted(&self, torso: Mesh) -> Mesh {
        let (hip, [left, right]) = (self.size.root, self.limbs.map(|leg| leg.upper));
        torso.bound_by(|vertex| {
            let thighs = Weights::from(right).blend(left, ramp(-0.7 * hip.x, 0.7 * hip.x, vertex.position.x));
            let hang = ramp(hip.y + 0.06, hip.y - self.size.length() * 0.35, vertex.position.y);
            vertex.weights.blend(thighs, hang * 0.9)
        })
    }

    pub(super) fn plant(&self, rig: &Rig, pose: &mut Pose, side: Side, foot: Foot) {
        let (leg, skeleton) = (side.pick(self.limbs), &rig.skeleton);
        let heading = rotation(Vec3::Y * foot.splay * side.mirror().x);
        let sole = heading * rotation(Vec3::X * foot.roll);
        let edge = vec3(0.0, -self.size.ankle_height, if foot.roll > 0.0 { self.size.toe } else { -self.size.heel });
        let ankle = skeleton.position(leg.end) + foot.place * side.mirror() * rig.unit + heading * edge - sole * edge;

        let body = skeleton.frame(pose, self.parent);
        let ankle = ankle.lerp(body.transform_point3(ankle - skeleton.position(self.parent)), foot.carried);
        let carried = |axis: Vec3| axis.lerp(body.matrix3 * axis, foot.carried);
        let sole = facing(carried(sole.y_axis), carried(sole.z_axis));

        let span = (ankle - skeleton.frame(pose, leg.upper).translation) / self.size.length();
        // The knee's hinge lies between the body's and the foot's, and stays defined however high the leg lifts.
        let hinge = body.matrix3.x_axis + sole.x_axis;
        let [thigh, shin] = two_bones(span, span.cross(hinge), self.bend);
        leg.set(pose, body.matrix3, [thigh, shin, sole]);
    }
}

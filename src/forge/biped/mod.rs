//! The rig that every two-legged figure shares.
//!
//! A figure gives its [`Proportions`], and hands the rig its parts to be placed and bound. The clips in
//! [`clips`] are written as [`Stance`]s, measured in the figure's own limbs, so they fit any proportions.

pub mod clips;
mod posing;
mod stance;

use glam::{Affine3, Mat3, Vec3, vec3};

use crate::math::ramp;
use crate::shape::{Mesh, Weights};
use crate::skeleton::{JointId, Skeleton};
pub use stance::{Arm, Foot, Stance};

/// How far the arms stand out from the body at rest, in degrees: midway through their range, they bend best.
const ARM_SPREAD: f32 = 45.0;

/// Metres. Heights are from the ground, and sideways measures are to the figure's left.
#[derive(Clone, Copy)]
pub struct Proportions {
    pub ankle_height: f32,
    /// How far the sole reaches behind and ahead of the ankle: the foot rolls about these edges.
    pub heel: f32,
    pub toe: f32,
    pub hip: Vec3,
    pub waist_height: f32,
    pub chest_height: f32,
    pub neck: Vec3,
    pub shoulder: Vec3,
    /// From the shoulder to the wrist, with the elbow halfway.
    pub arm_length: f32,
}

impl Proportions {
    /// From the hip to the ankle, with the knee halfway.
    pub fn leg_length(&self) -> f32 {
        self.hip.y - self.ankle_height
    }
}

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Multiplies something written for the left into this side.
    fn mirror(self) -> Vec3 {
        vec3([1.0, -1.0][self as usize], 1.0, 1.0)
    }

    /// Turns an arm that hangs straight down into its rest pose.
    fn arm_spread(self) -> Mat3 {
        Mat3::from_rotation_z(ARM_SPREAD.to_radians() * self.mirror().x)
    }
}

#[derive(Clone, Copy)]
struct Limb {
    upper: JointId,
    lower: JointId,
    end: JointId,
}

/// A chain of joints that follows the body late: a cloak, a plume or a tail.
#[derive(Clone)]
pub struct Trailer {
    joints: Vec<JointId>,
    points: Vec<Vec3>,
    looseness: f32,
}

impl Trailer {
    /// Binds a part along the chain. It passes from `anchor` to the first joint as it passes the first point.
    pub fn bind(&self, anchor: JointId, part: Mesh) -> Mesh {
        part.bound_by(|vertex| {
            self.joints.iter().zip(self.points.windows(2)).fold(Weights::from(anchor), |weights, (&joint, link)| {
                let along = link[1] - link[0];
                weights.blend(joint, ramp(-0.4, 0.5, (vertex.position - link[0]).dot(along) / along.length_squared()))
            })
        })
    }
}

pub struct Biped {
    pub skeleton: Skeleton,
    pub hips: JointId,
    pub chest: JointId,
    pub head: JointId,
    size: Proportions,
    spine: JointId,
    arms: [Limb; 2],
    legs: [Limb; 2],
    jaw: Option<JointId>,
    trailers: Vec<Trailer>,
}

impl Biped {
    pub fn new(size: Proportions) -> Self {
        let mut skeleton = Skeleton::default();
        let hips = skeleton.add("Hips", None, size.hip.with_x(0.0));
        let spine = skeleton.add("Spine", Some(hips), Vec3::Y * size.waist_height);
        let chest = skeleton.add("Chest", Some(spine), Vec3::Y * size.chest_height);
        let head = skeleton.add("Head", Some(chest), size.neck);
        let mut limb = |names: [&str; 3], side: Side, parent: JointId, root: Vec3, span: Vec3| {
            let (suffix, root) = (["L", "R"][side as usize], root * side.mirror());
            let upper = skeleton.add(format!("{}.{suffix}", names[0]), Some(parent), root);
            let lower = skeleton.add(format!("{}.{suffix}", names[1]), Some(upper), root + span / 2.0);
            let end = skeleton.add(format!("{}.{suffix}", names[2]), Some(lower), root + span);
            Limb { upper, lower, end }
        };
        let arms = Side::BOTH.map(|side| {
            let span = side.arm_spread() * Vec3::NEG_Y * size.arm_length;
            limb(["UpperArm", "Forearm", "Hand"], side, chest, size.shoulder, span)
        });
        let legs = Side::BOTH
            .map(|side| limb(["Thigh", "Shin", "Foot"], side, hips, size.hip, Vec3::NEG_Y * size.leg_length()));
        Self { skeleton, hips, chest, head, size, spine, arms, legs, jaw: None, trailers: Vec::new() }
    }

    pub fn add_jaw(&mut self, hinge: Vec3) -> JointId {
        *self.jaw.insert(self.skeleton.add("Jaw", Some(self.head), hinge))
    }

    /// Adds a joint at each of `points` but the last, which is the tip. A cloak's `looseness` is 1.
    pub fn add_trailer(&mut self, name: &str, parent: JointId, points: &[Vec3], looseness: f32) -> Trailer {
        let mut joints: Vec<JointId> = Vec::new();
        for (index, &point) in points[..points.len() - 1].iter().enumerate() {
            let parent = joints.last().copied().unwrap_or(parent);
            joints.push(self.skeleton.add(format!("{name}.{}", index + 1), Some(parent), point));
        }
        let trailer = Trailer { joints, points: points.to_vec(), looseness };
        self.trailers.push(trailer.clone());
        trailer
    }

    /// Binds a part drawn in place on the body. What hangs below the hips follows the thighs, as a skirt does.
    pub fn torso(&self, part: Mesh) -> Mesh {
        let Proportions { hip, waist_height: waist, chest_height: chest, .. } = self.size;
        let blend = (chest - waist) * 0.6;
        let links = [(self.spine, waist - blend * 0.3, waist + blend), (self.chest, chest - blend, chest + blend)];
        let [left, right] = self.legs.map(|leg| leg.upper);
        part.bound_by(|vertex| {
            let thighs = Weights::from(right).blend(left, ramp(-0.7 * hip.x, 0.7 * hip.x, vertex.position.x));
            let hang = ramp(hip.y + 0.06, hip.y - self.size.leg_length() * 0.35, vertex.position.y);
            Weights::chain(self.hips, &links, vertex.position.y).blend(thighs, hang * 0.9)
        })
    }

    /// Places and binds a part drawn for a left arm that hangs straight down from the origin.
    pub fn arm(&self, side: Side, part: Mesh) -> Mesh {
        let (arm, length) = (self.arms[side as usize], self.size.arm_length);
        let bound = part.bound_by(|v| Weights::chain(arm.upper, &[(arm.lower, 0.36, 0.6)], -v.position.y / length));
        self.along_arm(side, arm.upper, bound)
    }

    /// Places armour drawn as for [`Self::arm`], which follows the arm only partly.
    pub fn shoulder(&self, side: Side, part: Mesh) -> Mesh {
        let upper = self.arms[side as usize].upper;
        self.along_arm(side, upper, part.bound_by(|_| Weights::from(self.chest).blend(upper, 0.4)))
    }

    /// Places and binds a part drawn for a left hand that hangs from the origin, with its thumb toward +Z.
    pub fn hand(&self, side: Side, part: Mesh) -> Mesh {
        let hand = self.arms[side as usize].end;
        self.along_arm(side, hand, part.bound(hand))
    }

    fn along_arm(&self, side: Side, joint: JointId, part: Mesh) -> Mesh {
        part.scaled(side.mirror())
            .transformed(Affine3::from_mat3_translation(side.arm_spread(), self.skeleton.position(joint)))
    }

    /// Binds cloth that lies over both shoulders, and lifts with the arms.
    pub fn over_shoulders(&self, part: Mesh) -> Mesh {
        let reach = self.size.shoulder.x;
        part.bound_by(|vertex| {
            let arm = self.arms[usize::from(vertex.position.x < 0.0)];
            Weights::from(self.chest).blend(arm.upper, 0.55 * ramp(reach * 0.7, reach * 1.6, vertex.position.x.abs()))
        })
    }

    /// Places and binds two legs, from a left one drawn standing on the origin.
    pub fn legs(&self, part: Mesh) -> Mesh {
        let place = |side: Side| {
            let leg = self.legs[side as usize];
            let links = [(leg.lower, 0.62, 0.38), (leg.end, 0.16, 0.02)];
            let share = |height: f32| (height - self.size.ankle_height) / self.size.leg_length();
            let bound = part.clone().bound_by(|vertex| Weights::chain(leg.upper, &links, share(vertex.position.y)));
            bound.at(self.size.hip.with_y(0.0)).scaled(side.mirror())
        };
        Side::BOTH.into_iter().map(place).sum()
    }
}

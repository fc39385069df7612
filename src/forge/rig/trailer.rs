//! A chain of joints that follows the body late: a cloak, a plume or a tail.

use glam::{Vec3, vec3};

use super::Stance;
use crate::math::{ramp, rotation};
use crate::shape::{Mesh, Weights};
use crate::skeleton::{JointId, Pose, Skeleton};

/// How many seconds each joint is behind the one before.
const LAG: f32 = 0.05;
/// How much of the body's turn in that time a joint is left behind by.
const DRAG: Vec3 = vec3(0.25, 0.22, 0.4);

#[derive(Clone)]
pub struct Trailer {
    anchor: JointId,
    joints: Vec<JointId>,
    points: Vec<Vec3>,
    looseness: f32,
}

impl Trailer {
    pub(super) fn new(skeleton: &mut Skeleton, name: &str, anchor: JointId, points: &[Vec3], looseness: f32) -> Self {
        let mut joints: Vec<JointId> = Vec::new();
        for (index, &point) in points[..points.len() - 1].iter().enumerate() {
            let parent = joints.last().copied().unwrap_or(anchor);
            joints.push(skeleton.add(format!("{name}.{}", index + 1), Some(parent), point));
        }
        Self { anchor, joints, points: points.to_vec(), looseness }
    }

    /// Binds a part along the chain. Before the first point, it moves with the joint that the chain hangs from.
    pub fn bind(&self, part: Mesh) -> Mesh {
        part.bound_by(|vertex| {
            let links = self.joints.iter().zip(self.points.windows(2));
            links.fold(Weights::from(self.anchor), |weights, (&joint, link)| {
                let along = link[1] - link[0];
                weights.blend(joint, ramp(-0.4, 0.5, (vertex.position - link[0]).dot(along) / along.length_squared()))
            })
        })
    }

    /// Each joint takes an older stance from the `past`, so that a shake at the root travels out as a wave.
    pub(super) fn follow(&self, pose: &mut Pose, past: impl Fn(f32) -> Stance) {
        let turn = |stance: Stance| stance.hips + stance.torso;
        for (link, &joint) in self.joints.iter().enumerate() {
            let (now, before) = (past(link as f32 * LAG), past((link + 1) as f32 * LAG));
            let mut drag = (turn(before) - turn(now)) * DRAG;
            // Cloth may lift off the back, but not swing into it.
            drag.x = drag.x.max(0.0);
            // A wave grows toward the free end, as it does along a whip.
            let ripple = now.ripple * (0.5 + 0.5 * link as f32);
            pose.rotations[joint] = rotation((now.trail + ripple + drag) * self.looseness);
        }
    }
}

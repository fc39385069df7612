//! From stances to joint rotations: two-bone inverse kinematics for the limbs, and lag for what trails.

use glam::{Mat3, Vec3, vec3};

use super::{Arm, Biped, Foot, Limb, Side, Stance};
use crate::math::{facing, rotation};
use crate::skeleton::{Clip, Pose};

/// How many seconds each joint of a trailer is behind the one before.
const TRAIL_LAG: f32 = 0.05;
/// How much of the body's turn in that time a trailer's joint is left behind by.
const TRAIL_DRAG: Vec3 = vec3(0.25, 0.22, 0.4);
/// Sines of the most that a wrist tips a weapon out along the arm, and back toward the elbow.
const WRIST_REACH: f32 = 0.85;
const WRIST_COCK: f32 = 0.4;

impl Biped {
    /// Samples `motion`, a function of seconds that is also asked about times before 0.
    pub(super) fn clip(&self, name: &'static str, seconds: f32, rate: f32, motion: impl Fn(f32) -> Stance) -> Clip {
        Clip::sampled(name, seconds, rate, |time| {
            let mut pose = self.pose(&motion(time));
            self.trail(&mut pose, |ago| motion(time - ago));
            pose
        })
    }

    fn pose(&self, stance: &Stance) -> Pose {
        let mut pose = self.skeleton.rest_pose();
        pose.shifts[self.hips] = stance.shift * self.size.leg_length();
        pose.rotations[self.hips] = rotation(stance.hips);
        pose.rotations[self.spine] = rotation(stance.torso / 2.0);
        pose.rotations[self.chest] = rotation(stance.torso / 2.0).transpose() * rotation(stance.torso);
        pose.rotations[self.head] = rotation(stance.head);
        if let Some(jaw) = self.jaw {
            pose.rotations[jaw] = rotation(Vec3::X * stance.jaw);
        }
        self.reach(&mut pose, Side::Left, &stance.left_arm);
        self.reach(&mut pose, Side::Right, &stance.right_arm);
        self.plant(&mut pose, Side::Left, &stance.left_foot);
        self.plant(&mut pose, Side::Right, &stance.right_foot);
        pose
    }

    fn reach(&self, pose: &mut Pose, side: Side, arm: &Arm) {
        let [reach, elbow, aim] = [arm.reach, arm.elbow, arm.aim].map(|direction| direction * side.mirror());
        let [upper, lower] = two_bones(reach, -elbow, -1.0);
        let aim = aim.normalize();
        let bend = libm::asinf(aim.dot(lower.y_axis).clamp(-WRIST_REACH, WRIST_COCK));
        let hand = facing(lower.y_axis, aim) * Mat3::from_rotation_x(-bend);
        let from_rest = side.arm_spread().transpose();
        set_limb(pose, self.arms[side as usize], Mat3::IDENTITY, [upper, lower, hand].map(|frame| frame * from_rest));
    }

    fn plant(&self, pose: &mut Pose, side: Side, foot: &Foot) {
        let (leg, length) = (self.legs[side as usize], self.size.leg_length());
        let heading = rotation(Vec3::Y * foot.splay * side.mirror().x);
        let sole = heading * rotation(Vec3::X * foot.roll);
        let edge = vec3(0.0, -self.size.ankle_height, if foot.roll > 0.0 { self.size.toe } else { -self.size.heel });
        let ankle =
            self.skeleton.position(leg.end) + foot.place * side.mirror() * length + heading * edge - sole * edge;

        let hips = pose.rotations[self.hips];
        let span = (ankle - self.skeleton.frame(pose, leg.upper).translation) / length;
        // The knee's hinge lies between the hips' and the foot's, and stays defined however high the leg lifts.
        let hinge = hips.x_axis + heading.x_axis;
        let [thigh, shin] = two_bones(span, span.cross(hinge), 1.0);
        set_limb(pose, leg, hips, [thigh, shin, sole]);
    }

    fn trail(&self, pose: &mut Pose, past: impl Fn(f32) -> Stance) {
        let turn = |stance: Stance| stance.hips + stance.torso;
        for trailer in &self.trailers {
            for (link, &joint) in trailer.joints.iter().enumerate() {
                let (now, before) = (past(link as f32 * TRAIL_LAG), past((link + 1) as f32 * TRAIL_LAG));
                let mut drag = (turn(before) - turn(now)) * TRAIL_DRAG;
                // Cloth may lift off the back, but not swing into it.
                drag.x = drag.x.max(0.0);
                pose.rotations[joint] = rotation((now.trail + drag) * trailer.looseness);
            }
        }
    }
}

/// The frames of two equal bones that hang along -Y, and together cover `span`, in limb lengths.
/// The middle joint moves toward `front` if `bulge` is 1, and away from it if -1.
fn two_bones(span: Vec3, front: Vec3, bulge: f32) -> [Mat3; 2] {
    let straight = facing(-span, front);
    let angle = libm::acosf(span.length().min(1.0)) * bulge;
    [straight * Mat3::from_rotation_x(-angle), straight * Mat3::from_rotation_x(angle)]
}

/// Turns three frames, given in the same space as their `parent`, into each joint's own rotation.
fn set_limb(pose: &mut Pose, limb: Limb, parent: Mat3, [upper, lower, end]: [Mat3; 3]) {
    pose.rotations[limb.upper] = parent.transpose() * upper;
    pose.rotations[limb.lower] = upper.transpose() * lower;
    pose.rotations[limb.end] = lower.transpose() * end;
}

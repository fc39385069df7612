//! Joints, poses and clips.
//!
//! At rest no joint is turned, so every joint's axes are the model's: +X to the figure's left, +Y up, +Z ahead.

use glam::{Affine3, Mat3, Vec3};

/// An index into [`Skeleton::joints`].
pub type JointId = usize;

#[derive(Clone)]
pub struct Joint {
    pub name: String,
    pub parent: Option<JointId>,
    /// Where the joint is at rest, in the model's space.
    pub position: Vec3,
}

/// One tree of joints: the root first, and each parent before its children.
#[derive(Clone, Default)]
pub struct Skeleton {
    pub joints: Vec<Joint>,
}

impl Skeleton {
    pub fn add(&mut self, name: impl Into<String>, parent: Option<JointId>, position: Vec3) -> JointId {
        assert_eq!(parent.is_none(), self.joints.is_empty(), "the first joint, and no other, is the root");
        self.joints.push(Joint { name: name.into(), parent, position });
        self.joints.len() - 1
    }

    pub fn named(&self, name: &str) -> JointId {
        self.joints.iter().position(|joint| joint.name == name).unwrap_or_else(|| panic!("no joint is named {name}"))
    }

    pub fn position(&self, joint: JointId) -> Vec3 {
        self.joints[joint].position
    }

    /// Where a joint rests, measured from its parent.
    pub fn rest_offset(&self, joint: JointId) -> Vec3 {
        self.position(joint) - self.joints[joint].parent.map_or(Vec3::ZERO, |parent| self.position(parent))
    }

    pub fn rest_pose(&self) -> Pose {
        Pose { rotations: vec![Mat3::IDENTITY; self.joints.len()], shifts: vec![Vec3::ZERO; self.joints.len()] }
    }

    /// A posed joint's frame, in the model's space.
    pub fn frame(&self, pose: &Pose, joint: JointId) -> Affine3 {
        let local = Affine3::from_mat3_translation(pose.rotations[joint], self.rest_offset(joint) + pose.shifts[joint]);
        self.joints[joint].parent.map_or(local, |parent| self.frame(pose, parent) * local)
    }
}

/// How far each joint is turned and shifted from rest, in its parent's frame.
#[derive(Clone)]
pub struct Pose {
    pub rotations: Vec<Mat3>,
    pub shifts: Vec<Vec3>,
}

/// An animation, as evenly spaced poses from its start to its end.
pub struct Clip {
    pub name: &'static str,
    pub seconds: f32,
    pub poses: Vec<Pose>,
    /// For a gait: the speed over the ground, in metres a second, at which the feet do not slide.
    pub ground_speed: Option<f32>,
}

impl Clip {
    /// Samples `pose_at`, a function of the time in seconds, about `rate` times a second.
    pub fn sampled(name: &'static str, seconds: f32, rate: f32, pose_at: impl Fn(f32) -> Pose) -> Self {
        let steps = (seconds * rate).round().max(1.0) as usize;
        let poses = (0..=steps).map(|step| pose_at(seconds * (step as f32 / steps as f32))).collect();
        Self { name, seconds, poses, ground_speed: None }
    }
}

//! Bones, joints and plain CPU posing: the reference for `shaders/pose.wgsl`.

use glam::{Affine3A, Quat, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Transform {
    pub const IDENTITY: Self = Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    pub fn matrix(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    /// Blends rotations rather than matrices, so that limbs keep their length through a cross-fade.
    #[cfg(test)]
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        Self {
            translation: self.translation.lerp(other.translation, share),
            rotation: self.rotation.lerp(other.rotation, share),
            scale: self.scale.lerp(other.scale, share),
        }
    }
}

/// A node of the file that some vertex depends on.
#[derive(Clone, Debug)]
pub struct Bone {
    /// Always earlier in the list than its child.
    pub parent: Option<usize>,
    pub rest: Transform,
    /// Whether it is the spine or above it, and so follows a clip layered over a run.
    pub upper_body: bool,
}

/// One entry of the palette that vertices index. Two skins can bind the same bone differently.
#[derive(Clone, Debug)]
pub struct Joint {
    pub bone: usize,
    pub bone_from_mesh: Affine3A,
}

#[derive(Clone, Debug, Default)]
pub struct Skeleton {
    pub bones: Vec<Bone>,
    pub joints: Vec<Joint>,
}

impl Skeleton {
    pub fn rest_pose(&self) -> Vec<Transform> {
        self.bones.iter().map(|bone| bone.rest).collect()
    }

    /// Each bone's `model_from_bone` matrix for the given local transforms.
    pub fn matrices(&self, pose: &[Transform]) -> Vec<Affine3A> {
        let mut model_from_bone: Vec<Affine3A> = Vec::with_capacity(self.bones.len());
        for (bone, local) in self.bones.iter().zip(pose) {
            let parent = bone.parent.map_or(Affine3A::IDENTITY, |parent| model_from_bone[parent]);
            model_from_bone.push(parent * local.matrix());
        }
        model_from_bone
    }

    /// Each joint's `model_from_mesh` matrix for the given local transforms.
    pub fn palette(&self, pose: &[Transform]) -> Vec<Affine3A> {
        let model_from_bone = self.matrices(pose);
        self.joints.iter().map(|joint| model_from_bone[joint.bone] * joint.bone_from_mesh).collect()
    }
}

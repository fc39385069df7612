//! Clips resampled at even steps, so that the GPU finds any pose by arithmetic instead of a search.

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec3, Vec3A};

use super::{Bounds, Clip, ModelError, Skeleton, Sphere, Transform, Vertex, limits};

const FRAMES_A_SECOND: f32 = 60.0;
/// A cross-fade can swing a limb through places that neither clip reaches.
const BLEND_MARGIN: f32 = 0.08;

/// Matches `Transform` in `pose.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct BakedTransform {
    pub rotation: [f32; 4],
    pub translation: [f32; 4],
    pub scale: [f32; 4],
}

#[derive(Clone, Copy, Debug)]
struct Span {
    first_frame: f32,
    frames_a_second: f32,
    last_frame: f32,
    /// Of a sphere that holds every frame of it.
    radius: f32,
}

/// Frames of every bone's local transform. Frame 0 is the rest pose; the clips follow one another.
#[derive(Clone, Debug, Default)]
pub struct BakedClips {
    pub transforms: Vec<BakedTransform>,
    spans: Vec<Span>,
}

impl BakedClips {
    /// A clip that is not wanted shows the rest pose.
    pub(super) fn new(
        skeleton: &Skeleton,
        clips: &[Clip],
        is_wanted: &dyn Fn(usize) -> bool,
    ) -> Result<Self, ModelError> {
        let bones = skeleton.bones.len();
        let wanted = || (0..clips.len()).filter(|clip| is_wanted(*clip));
        limits::BAKED_TRANSFORMS.check(wanted().count() * bones)?;
        let seconds: f32 = wanted().map(|clip| clips[clip].seconds).sum();
        // `reach` visits every joint in every frame, and one bone can be many joints.
        let work_a_frame = bones.max(skeleton.joints.len());
        let rate = FRAMES_A_SECOND.min(limits::BAKE_BUDGET as f32 / (seconds * work_a_frame as f32));
        let mut baked = Self::default();
        baked.push(&skeleton.rest_pose());
        for (index, clip) in clips.iter().enumerate() {
            if !is_wanted(index) {
                baked.spans.push(Span { first_frame: 0.0, frames_a_second: 0.0, last_frame: 0.0, radius: 0.0 });
                continue;
            }
            let steps = (clip.seconds * rate).ceil().max(1.0);
            let first_frame = (baked.transforms.len() / bones.max(1)) as f32;
            let frames_a_second = if clip.seconds > 0.0 { steps / clip.seconds } else { 0.0 };
            baked.spans.push(Span { first_frame, frames_a_second, last_frame: first_frame + steps, radius: 0.0 });
            let mut pose = skeleton.rest_pose();
            for step in 0..=steps as usize {
                clip.apply(clip.seconds * step as f32 / steps, &mut pose);
                baked.push(&pose);
            }
        }
        Ok(baked)
    }

    fn push(&mut self, pose: &[Transform]) {
        self.transforms.extend(pose.iter().map(|local| BakedTransform {
            rotation: local.rotation.to_array(),
            translation: local.translation.extend(0.0).to_array(),
            scale: local.scale.extend(0.0).to_array(),
        }));
    }

    /// The fractional frame that shows a time in a clip; the rest pose for a clip that does not exist.
    pub fn frame(&self, clip: usize, seconds: f32) -> f32 {
        self.spans
            .get(clip)
            .map_or(0.0, |span| (span.first_frame + seconds.max(0.0) * span.frames_a_second).min(span.last_frame))
    }

    /// Of a sphere that holds one clip, round the centre of the model's own.
    pub fn radius(&self, clip: usize) -> Option<f32> {
        self.spans.get(clip).map(|span| span.radius)
    }

    /// Finds each clip's sphere, and gives one that holds them all. A vertex is a weighted mean of points, each in the
    /// box of one of its joints.
    pub(super) fn measure_reach(&mut self, skeleton: &Skeleton, vertices: &[Vertex], centre: Vec3) -> Sphere {
        if skeleton.bones.is_empty() {
            let radius = vertices.iter().map(|vertex| centre.distance(vertex.position.into())).fold(0.0, f32::max);
            self.spans.iter_mut().for_each(|span| span.radius = radius);
            return Sphere { centre, radius };
        }
        let boxes = Bounds::of_joints(vertices, skeleton.joints.len());
        let mut radii = Vec::new();
        for frame in self.transforms.chunks(skeleton.bones.len()) {
            let pose: Vec<Transform> = frame.iter().map(BakedTransform::unpack).collect();
            let mut radius: f32 = 0.0;
            for (matrix, held) in skeleton.palette(&pose).iter().zip(&boxes).filter(|(_, held)| held.min.is_finite()) {
                let half = Vec3::from(matrix.matrix3.abs() * Vec3A::from(held.size() / 2.0));
                radius = radius.max(((matrix.transform_point3(held.centre()) - centre).abs() + half).length());
            }
            radii.push(radius * (1.0 + BLEND_MARGIN));
        }
        let largest = |radii: &[f32]| radii.iter().copied().fold(0.0, f32::max);
        for span in &mut self.spans {
            span.radius = largest(&radii[span.first_frame as usize..=span.last_frame as usize]);
        }
        Sphere { centre, radius: largest(&radii) }
    }
}

impl BakedTransform {
    fn unpack(&self) -> Transform {
        Transform {
            translation: Vec3::from_slice(&self.translation),
            rotation: Quat::from_array(self.rotation),
            scale: Vec3::from_slice(&self.scale),
        }
    }
}

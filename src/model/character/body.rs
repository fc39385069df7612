//! A model's size and place as it stands, and a few points that follow its flesh through any pose.

use glam::{Affine3A, Vec3, Vec3Swizzles};

use crate::model::{Bounds, Clip, Draft, Skeleton, Transform};

/// Keeps what lies along the ground.
pub const GROUND: Vec3 = Vec3::new(1.0, 0.0, 1.0);

pub struct Body {
    /// The first pose of its idle, or the rest pose.
    pub standing: Vec<Transform>,
    pub bounds: Bounds,
    /// Its height, or most of a beast's length. Every distance is judged against this, so units do not matter.
    pub size: f32,
    /// For each joint that moves vertices, their middle in the mesh. Control bones have none, and so no say.
    markers: Vec<(usize, Vec3)>,
}

impl Body {
    pub fn new(draft: &Draft, idle: Option<&Clip>) -> Self {
        let standing = idle.map_or_else(|| draft.skeleton.rest_pose(), |clip| clip.pose(&draft.skeleton, 0.0));
        let palette = draft.skeleton.palette(&standing);
        let bounds = Bounds::around(draft.vertices.iter().map(|vertex| vertex.posed_position(&palette)));
        let mut boxes = vec![Bounds::EMPTY; palette.len()];
        for vertex in &draft.vertices {
            let heaviest = &mut boxes[usize::from(vertex.joints[0])];
            *heaviest = heaviest.with(vertex.position.into());
        }
        let used = boxes.iter().enumerate().filter(|(_, held)| held.min.is_finite());
        let markers = used.map(|(joint, held)| (joint, held.centre())).collect();
        let size = bounds.size().y.max(bounds.size().xz().max_element() / 1.5).max(f32::MIN_POSITIVE);
        Self { standing, bounds, size, markers }
    }

    /// The middle of the flesh that a bone moves, given each bone's `model_from_bone`.
    pub fn flesh_of(&self, bone: usize, skeleton: &Skeleton, bones: &[Affine3A]) -> Option<Vec3> {
        let (joint, middle) = self.markers.iter().find(|(joint, _)| skeleton.joints[*joint].bone == bone)?;
        Some((bones[bone] * skeleton.joints[*joint].bone_from_mesh).transform_point3(*middle))
    }

    pub fn markers(&self, skeleton: &Skeleton, pose: &[Transform]) -> Vec<Vec3> {
        let palette = skeleton.palette(pose);
        self.markers.iter().map(|(joint, middle)| palette[*joint].transform_point3(*middle)).collect()
    }
}

/// How far most of the markers have moved along the ground. A median, so that a thrown spear is no travel.
pub fn common_shift(from: &[Vec3], to: &[Vec3]) -> Vec3 {
    let median = |axis: usize| {
        let mut shifts: Vec<f32> = from.iter().zip(to).map(|(from, to)| to[axis] - from[axis]).collect();
        let middle = shifts.len().saturating_sub(1) / 2;
        let by_length = |a: &f32, b: &f32| a.abs().total_cmp(&b.abs());
        if shifts.is_empty() { 0.0 } else { *shifts.select_nth_unstable_by(middle, by_length).1 }
    };
    Some(Vec3::new(median(0), 0.0, median(2))).filter(|shift| shift.is_finite()).unwrap_or_default()
}

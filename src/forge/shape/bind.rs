//! Binding: which joints move each vertex, and by how much.

use crate::math::ramp;
use crate::skeleton::JointId;

/// Up to four joints, the strongest first, with shares that sum to 1.
#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [(JointId, f32); 4]);

impl From<JointId> for Weights {
    fn from(joint: JointId) -> Self {
        Self([(joint, 1.0), (0, 0.0), (0, 0.0), (0, 0.0)])
    }
}

impl Weights {
    /// Hands `share` of the influence over to `other`.
    pub fn blend(self, other: impl Into<Weights>, share: f32) -> Self {
        let scaled = |weights: Weights, factor: f32| weights.0.map(|(joint, weight)| (joint, weight * factor));
        let mut merged: Vec<(JointId, f32)> = Vec::new();
        for (joint, weight) in scaled(self, 1.0 - share).into_iter().chain(scaled(other.into(), share)) {
            match merged.iter_mut().find(|entry| entry.0 == joint) {
                Some(entry) => entry.1 += weight,
                None => merged.push((joint, weight)),
            }
        }
        merged.sort_by(|a, b| b.1.total_cmp(&a.1));
        merged.resize(4, (0, 0.0));
        let total: f32 = merged.iter().map(|entry| entry.1).sum();
        Self(std::array::from_fn(|i| (merged[i].0, merged[i].1 / total)))
    }

    /// Weights along a limb or a spine. It starts with `first`, and each link `(joint, from, to)`
    /// takes over smoothly as `at` goes from `from` to `to`.
    pub fn chain(first: JointId, links: &[(JointId, f32, f32)], at: f32) -> Self {
        links.iter().fold(first.into(), |weights, &(joint, from, to)| weights.blend(joint, ramp(from, to, at)))
    }
}

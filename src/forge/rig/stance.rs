//! A figure's posture in an animator's terms, and the curve that runs through key postures.
//!
//! Turns are degrees of (pitch forward, yaw to the left, roll to the right).

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, vec3};

/// A rig reads only the limbs that it has, so one clip can serve several body plans.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Stance {
    /// How far the hips are from rest, in the rig's `unit`.
    pub shift: Vec3,
    pub hips: Vec3,
    /// The turn of the chest against the hips.
    pub torso: Vec3,
    /// The turn of the head against the chest.
    pub head: Vec3,
    /// Degrees open.
    pub jaw: f32,
    /// The turn that the air gives to each joint of a cloak or plume; a positive pitch lifts it behind.
    pub trail: Vec3,
    /// A further turn of those joints, which grows toward the free end.
    pub ripple: Vec3,
    pub left_arm: Arm,
    pub right_arm: Arm,
    pub left_foot: Foot,
    pub right_foot: Foot,
    /// A beast's, left and right.
    pub forefeet: [Foot; 2],
    pub wings: Wing,
}

impl Stance {
    /// The figure as it was drawn, but with its arms hanging.
    pub const REST: Self = Self {
        shift: Vec3::ZERO,
        hips: Vec3::ZERO,
        torso: Vec3::ZERO,
        head: Vec3::ZERO,
        jaw: 0.0,
        trail: Vec3::ZERO,
        ripple: Vec3::ZERO,
        left_arm: Arm::HANGING,
        right_arm: Arm::HANGING,
        left_foot: Foot::REST,
        right_foot: Foot::REST,
        forefeet: [Foot::REST; 2],
        wings: Wing::new(0.0, 0.0, 0.0),
    };

    /// A `share` outside 0..1 carries on past either stance.
    pub fn blend(self, to: Self, share: f32) -> Self {
        let mut blended = [self];
        let targets: &[f32] = bytemuck::cast_slice(std::slice::from_ref(&to));
        for (number, target) in bytemuck::cast_slice_mut::<_, f32>(&mut blended).iter_mut().zip(targets) {
            *number += (target - *number) * share;
        }
        blended[0]
    }
}

/// Directions are (outward, up, ahead) in the chest's frame, so that one `Arm` suits either side.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Arm {
    /// From the shoulder to the wrist, in arm lengths.
    pub reach: Vec3,
    /// Which way the elbow points.
    pub elbow: Vec3,
    /// Which way the thumb, and so a weapon, points, as far as the wrist allows.
    pub aim: Vec3,
}

impl Arm {
    const HANGING: Self = Self::new([0.3, -0.9, 0.0], [0.0, 0.0, 1.0]);

    pub const fn new(reach: [f32; 3], aim: [f32; 3]) -> Self {
        Self { reach: Vec3::from_array(reach), elbow: vec3(0.5, -0.3, -0.8), aim: Vec3::from_array(aim) }
    }

    pub const fn elbow(self, elbow: [f32; 3]) -> Self {
        Self { elbow: Vec3::from_array(elbow), ..self }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Foot {
    /// How far the sole is from rest: (outward, up, ahead) in the rig's `unit`, whatever the hips do.
    pub place: Vec3,
    /// Degrees up onto the toe, or back onto the heel if negative.
    pub roll: f32,
    /// Degrees that the toe points outward.
    pub splay: f32,
    /// At 1 the foot has left the ground, and all of this is measured on the body instead.
    pub carried: f32,
}

impl Foot {
    pub const REST: Self = Self::flat(0.0, 0.0, 0.0);

    pub const fn flat(outward: f32, ahead: f32, splay: f32) -> Self {
        Self { place: vec3(outward, 0.0, ahead), roll: 0.0, splay, carried: 0.0 }
    }

    /// Drawn up toward the body, with the toes hanging.
    pub const fn tucked(outward: f32, up: f32, ahead: f32) -> Self {
        Self { place: vec3(outward, up, ahead), roll: 30.0, splay: 0.0, carried: 1.0 }
    }
}

/// Degrees, for both wings.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Wing {
    /// Upward at the shoulder.
    pub lift: f32,
    /// Upward at each joint beyond it.
    pub curl: f32,
    /// Backward, shared among the joints.
    pub sweep: f32,
    /// The leading edge dips, which turns the wing's back to the camera.
    pub twist: f32,
}

impl Wing {
    pub const fn new(lift: f32, curl: f32, sweep: f32) -> Self {
        Self { lift, curl, sweep, twist: 0.0 }
    }
}

/// The stance at `time` on a curve through (time, stance) keys. Each number flows through a key
/// that it passes and eases into one where it turns back, so it overshoots only where a key says so,
/// and a foot that is the same in two keys stays put between them.
pub fn through(keys: &[(f32, Stance)], time: f32) -> Stance {
    let last = keys.len() - 1;
    let from = keys[1..last].iter().take_while(|key| key.0 <= time).count();
    let span = keys[from + 1].0 - keys[from].0;
    let t = ((time - keys[from].0) / span).clamp(0.0, 1.0);
    let mut stance = [keys[from].1];
    for (channel, number) in bytemuck::cast_slice_mut::<_, f32>(&mut stance).iter_mut().enumerate() {
        let value = |key: usize| bytemuck::cast_slice::<_, f32>(std::slice::from_ref(&keys[key].1))[channel];
        let slope = |key: usize| (value(key + 1) - value(key)) / (keys[key + 1].0 - keys[key].0);
        let tangent = |key: usize| {
            let (before, after) = if key == 0 || key == last { (0.0, 0.0) } else { (slope(key - 1), slope(key)) };
            if before * after > 0.0 { 2.0 * before * after / (before + after) * span } else { 0.0 }
        };
        *number += (value(from + 1) - value(from)) * t * t * (3.0 - 2.0 * t)
            + t * (1.0 - t) * (tangent(from) * (1.0 - t) - tangent(from + 1) * t);
    }
    stance[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_meets_its_keys_and_never_overshoots_them() {
        let keys =
            [(0.0, 0.0), (0.1, 9.0), (0.9, 10.0), (1.0, 2.0)].map(|(time, jaw)| (time, Stance { jaw, ..Stance::REST }));
        assert!(keys.iter().all(|(time, key)| through(&keys, *time).jaw == key.jaw));
        assert!((-10..110).all(|step| (0.0..=10.0).contains(&through(&keys, step as f32 / 100.0).jaw)));
    }
}

//! Props: things that a figure carries, but that hang, drag or fall in their own way. Each has a joint of its own.

use glam::{Affine3, Mat3, Vec3, vec3};

use crate::math::{circle, facing, ramp, rotation};
use crate::model::Model;
use crate::shape::Mesh;

pub struct Prop<'a> {
    pub name: &'a str,
    /// The name of the joint that carries it.
    pub parent: &'a str,
    /// Where its pivot rests, measured from that joint.
    pub offset: Vec3,
    /// Drawn about the pivot.
    pub mesh: Mesh,
    /// Where it comes to lie when the figure dies.
    pub dropped: Affine3,
}

/// One frame of a clip, as a prop sees it.
pub struct Moment {
    pub clip: &'static str,
    /// How much of the clip has passed, from 0 to 1.
    pub share: f32,
    /// Where the prop would be if it were fixed to its parent.
    pub carried: Affine3,
}

impl Moment {
    /// Rises to 1 during a wind-up, and returns to 0 as the figure recovers from the blow.
    pub fn drawn(&self) -> f32 {
        match self.clip {
            "Windup" | "Gather" => ramp(0.1, 0.85, self.share),
            "Attack" | "Cast" => ramp(1.0, 0.55, self.share),
            _ => 0.0,
        }
    }

    /// Leaps to 1 as the blow lands, and returns to 0 with [`Self::drawn`].
    pub fn struck(&self) -> f32 {
        if matches!(self.clip, "Attack" | "Cast") { ramp(0.0, 0.24, self.share) * self.drawn() } else { 0.0 }
    }

    /// The swing of something that hangs, in degrees. It ends a clip as it began, so loops close.
    pub fn sway(&self, degrees: f32) -> Vec3 {
        let trailing = if self.clip == "Run" { 1.2 } else { 0.0 };
        vec3(trailing + 0.6 * circle(2.0 * self.share).y, 0.0, circle(self.share).y) * degrees
    }

    /// At the carried pivot, but turned against the ground instead of with the parent.
    pub fn turned(&self, degrees: Vec3) -> Affine3 {
        placed(degrees, self.carried.translation)
    }
}

impl Prop<'_> {
    /// Adds the prop to a finished figure. `place` gives its frame in the model's space.
    pub fn attach(self, model: &mut Model, place: impl Fn(&Moment) -> Affine3) {
        let skeleton = &mut model.skeleton;
        let parent = skeleton.named(self.parent);
        let pivot = skeleton.position(parent) + self.offset;
        let joint = skeleton.add(self.name, Some(parent), pivot);
        model.mesh += self.mesh.at(pivot).bound(joint);
        for clip in &mut model.clips {
            let last = (clip.poses.len() - 1) as f32;
            for (index, pose) in clip.poses.iter_mut().enumerate() {
                let (share, carrier) = (index as f32 / last, skeleton.frame(pose, parent));
                let carried = carrier * Affine3::from_translation(self.offset);
                let held = place(&Moment { clip: clip.name, share, carried });
                let frame = if clip.name == "Death" { falling(held, self.dropped, share) } else { held };
                let into_parent: Mat3 = carrier.matrix3.transpose();
                pose.rotations.push(into_parent * frame.matrix3);
                pose.shifts.push(into_parent * (frame.translation - carried.translation));
            }
        }
    }
}

pub fn placed(degrees: impl Into<Vec3>, at: impl Into<Vec3>) -> Affine3 {
    Affine3::from_mat3_translation(rotation(degrees.into()), at.into())
}

/// From the right wrist to the middle of its fist, at rest.
pub fn grip(fist_size: f32) -> Vec3 {
    vec3(-0.42, -0.42, 0.0) * fist_size
}

/// A prop slips away early in a death, and has landed before its end.
fn falling(held: Affine3, dropped: Affine3, share: f32) -> Affine3 {
    let (gone, fallen) = (ramp(0.05, 0.7, share), ramp(0.25, 0.75, share));
    let (from, to) = (held.matrix3, dropped.matrix3);
    let turn = facing(from.y_axis.lerp(to.y_axis, gone), from.z_axis.lerp(to.z_axis, gone));
    Affine3::from_mat3_translation(
        turn,
        held.translation + (dropped.translation - held.translation) * vec3(gone, fallen, gone),
    )
}

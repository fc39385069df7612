//! How the Void's limbless creatures move. Each is drawn upright, and its `READY` stance tips its face to the camera.

use glam::{Affine3, Vec3, vec3};

use crate::clips::{self, Blow, Flight, jolt};
use crate::model::Model;
use crate::rig::{Moment, Rig, Stance, Trunk};
use crate::shape::Mesh;
use crate::skeleton::Clip;

/// A rig that is all head, about `centre`. Its stances are in metres.
pub fn orb(centre: Vec3) -> Rig {
    let [hips, waist, chest, neck] = [0.03, 0.02, 0.01, 0.0].map(|below| centre - Vec3::Y * below);
    Rig::new(Trunk { hips, waist, chest, neck }, ["Spine", "Chest"], 1.0)
}

/// `ready`, moved `up` and `ahead`, with the head turned by these degrees instead.
pub const fn darted(ready: Stance, [up, ahead]: [f32; 2], head: [f32; 3]) -> Stance {
    Stance { shift: vec3(0.0, up, ahead), head: Vec3::from_array(head), ..ready }
}

/// An unhurried glide.
pub const fn drift(carriage: Stance) -> Flight {
    Flight { speed: 2.6, seconds: 1.2, bob: 0.05, flap: 0.0, flutter: 10.0, carriage }
}

/// All eight clips of an [`orb`].
pub fn adrift(rig: &Rig, ready: Stance, flight: &Flight, strike: &Blow, spell: &Blow) -> Vec<Clip> {
    let stung = Stance { shift: vec3(0.0, 0.08, -0.22), head: ready.head + vec3(-14.0, 22.0, 16.0), ..ready };
    let mut clips = vec![clips::hover(rig, ready, flight), clips::fly(rig, flight)];
    clips.extend(strike.attack(rig, ready));
    clips.extend([jolt(rig, ready, stung), plummet(rig, ready)]);
    clips.extend(spell.spell(rig, ready));
    clips
}

/// It shudders upward, drops on its back, and bounces once. `settled` finds how high it lies.
fn plummet(rig: &Rig, ready: Stance) -> Clip {
    let lying = |height: f32, pitch: f32| Stance {
        shift: vec3(0.0, rig.drop_to(height), -0.25),
        hips: vec3(pitch, 20.0, 0.0),
        ..Stance::REST
    };
    let risen = Stance { shift: vec3(0.0, 0.22, -0.1), hips: vec3(-10.0, -20.0, 14.0), ..ready };
    let keys =
        [(0.0, ready), (0.14, risen), (0.42, lying(0.0, -90.0)), (0.5, lying(0.2, -76.0)), (0.62, lying(0.0, -90.0))];
    rig.keyed("Death", 40.0, &keys)
}

/// A part with a joint of its own that, unlike a `Prop`, moves in its parent's frame and stays on in death.
pub struct Hinge<'a> {
    pub name: &'a str,
    pub parent: &'a str,
    /// Where its pivot rests, measured from that joint.
    pub offset: Vec3,
    /// Drawn about the pivot.
    pub mesh: Mesh,
}

impl Hinge<'_> {
    /// Adds the part to a finished figure. `moved` gives its turn and shift from rest.
    pub fn attach(self, model: &mut Model, moved: impl Fn(&Moment) -> Affine3) {
        let parent = model.skeleton.named(self.parent);
        let pivot = model.skeleton.position(parent) + self.offset;
        let joint = model.skeleton.add(self.name, Some(parent), pivot);
        model.mesh += self.mesh.at(pivot).bound(joint);
        for clip in &mut model.clips {
            let last = (clip.poses.len() - 1) as f32;
            for (index, pose) in clip.poses.iter_mut().enumerate() {
                let carried = model.skeleton.frame(pose, parent) * Affine3::from_translation(self.offset);
                let frame = moved(&Moment { clip: clip.name, share: index as f32 / last, carried });
                pose.rotations.push(frame.matrix3);
                pose.shifts.push(frame.translation);
            }
        }
    }
}

/// How far a move is held back: 1 at the end of a wind-up, and 0 again once the blow has landed.
pub fn coiled(moment: &Moment) -> f32 {
    moment.drawn() - moment.struck()
}

pub fn is_spell(moment: &Moment) -> bool {
    matches!(moment.clip, "Gather" | "Cast")
}

/// The share of a loop that has passed, and 0 in a clip that plays once.
pub fn cycle(moment: &Moment) -> f32 {
    if matches!(moment.clip, "Idle" | "Run") { moment.share } else { 0.0 }
}

/// The share of a death that has passed, and 0 in life.
pub fn dying(moment: &Moment) -> f32 {
    if moment.clip == "Death" { moment.share } else { 0.0 }
}

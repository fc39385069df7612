//! The rig under every figure: a trunk of four joints, and the limbs that its body plan hangs on them.
//!
//! A figure gives the proportions of one of the [`plans`], and hands its parts to the rig and to the limbs to be
//! placed and bound. Clips are written as [`Stance`]s, measured in the figure's own limbs, so they fit any proportions.

mod arms;
mod legs;
mod limb;
pub mod plans;
mod props;
mod stance;
mod trailer;
mod wings;

use glam::Vec3;

use crate::math::rotation;
use crate::model::Model;
use crate::shape::{Mesh, Weights};
use crate::skeleton::{Clip, JointId, Pose, Skeleton};
pub use arms::Arms;
use legs::Legs;
pub use limb::Side;
pub use props::{Moment, Prop, grip, placed};
use stance::through;
pub use stance::{Arm, Foot, Stance, Wing};
use trailer::Trailer;
pub use wings::Wings;

/// Where the joints of the trunk are at rest, in metres.
#[derive(Clone, Copy)]
pub struct Trunk {
    pub hips: Vec3,
    pub waist: Vec3,
    pub chest: Vec3,
    pub neck: Vec3,
}

pub struct Rig {
    pub hips: JointId,
    pub chest: JointId,
    pub head: JointId,
    /// The metres in one of a stance's lengths: a leg, or for a figure without legs half the height of its hips.
    pub unit: f32,
    pub skeleton: Skeleton,
    pub waist: JointId,
    jaw: Option<JointId>,
    arms: Option<Arms>,
    legs: Option<Legs>,
    forelegs: Option<Legs>,
    pub wings: Option<Wings>,
    trailers: Vec<Trailer>,
}

impl Rig {
    pub fn new(trunk: Trunk, [waist_name, chest_name]: [&str; 2], unit: f32) -> Self {
        let mut skeleton = Skeleton::default();
        let hips = skeleton.add("Hips", None, trunk.hips);
        let waist = skeleton.add(waist_name, Some(hips), trunk.waist);
        let chest = skeleton.add(chest_name, Some(waist), trunk.chest);
        let head = skeleton.add("Head", Some(chest), trunk.neck);
        let (jaw, arms, legs, forelegs, wings, trailers) = Default::default();
        Self { hips, chest, head, unit, skeleton, waist, jaw, arms, legs, forelegs, wings, trailers }
    }

    pub fn add_jaw(&mut self, hinge: Vec3) -> JointId {
        *self.jaw.insert(self.skeleton.add("Jaw", Some(self.head), hinge))
    }

    /// Adds a joint at each of `points` but the last, which is the tip. A cloak's `looseness` is about 1.
    pub fn add_trailer(&mut self, name: &str, parent: JointId, points: &[Vec3], looseness: f32) -> Trailer {
        let trailer = Trailer::new(&mut self.skeleton, name, parent, points, looseness);
        self.trailers.push(trailer.clone());
        trailer
    }

    /// Binds a part drawn in place on the trunk.
    pub fn torso(&self, part: Mesh) -> Mesh {
        let waist = self.skeleton.position(self.waist);
        let along = self.skeleton.position(self.chest) - waist;
        let links = [(self.waist, -0.18, 0.6), (self.chest, 0.4, 1.6)];
        part.bound_by(|v| Weights::chain(self.hips, &links, (v.position - waist).dot(along) / along.length_squared()))
    }

    /// The shift, in a stance's lengths, that brings the hips to `height` metres above the ground.
    pub fn drop_to(&self, height: f32) -> f32 {
        (height - self.skeleton.position(self.hips).y) / self.unit
    }

    /// Samples `motion`, a function of seconds that is also asked about times before 0.
    pub fn clip(&self, name: &'static str, seconds: f32, rate: f32, motion: impl Fn(f32) -> Stance) -> Clip {
        Clip::sampled(name, seconds, rate, |time| {
            let mut pose = self.pose(&motion(time));
            self.trailers.iter().for_each(|trailer| trailer.follow(&mut pose, |ago| motion(time - ago)));
            pose
        })
    }

    /// A clip through (time, stance) keys, which ends on the last.
    pub fn keyed(&self, name: &'static str, rate: f32, keys: &[(f32, Stance)]) -> Clip {
        self.clip(name, keys[keys.len() - 1].0, rate, |time| through(keys, time))
    }

    pub fn into_model(self, mesh: Mesh, clips: Vec<Clip>) -> Model {
        Model { mesh, skeleton: self.skeleton, clips, texture: None }
    }

    fn pose(&self, stance: &Stance) -> Pose {
        let mut pose = self.skeleton.rest_pose();
        pose.shifts[self.hips] = stance.shift * self.unit;
        pose.rotations[self.hips] = rotation(stance.hips);
        pose.rotations[self.waist] = rotation(stance.torso / 2.0);
        pose.rotations[self.chest] = rotation(stance.torso / 2.0).transpose() * rotation(stance.torso);
        pose.rotations[self.head] = rotation(stance.head);
        if let Some(jaw) = self.jaw {
            pose.rotations[jaw] = rotation(Vec3::X * stance.jaw);
        }
        for side in Side::BOTH {
            if let Some(arms) = &self.arms {
                arms.reach(&mut pose, side, side.pick([stance.left_arm, stance.right_arm]));
            }
            if let Some(legs) = &self.legs {
                legs.plant(self, &mut pose, side, side.pick([stance.left_foot, stance.right_foot]));
            }
            if let Some(forelegs) = &self.forelegs {
                forelegs.plant(self, &mut pose, side, side.pick(stance.forefeet));
            }
            if let Some(wings) = &self.wings {
                wings.spread(&mut pose, side, stance.wings);
            }
        }
        pose
    }
}

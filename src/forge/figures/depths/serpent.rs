//! A creature that is one [`Strand`] from end to end. It has no rig: its postures are all of its animation.

use glam::{Affine3, Vec3};

use super::strand::{Postures, Strand, fallen};
use crate::model::Model;
use crate::rig::Prop;
use crate::shape::Mesh;
use crate::skeleton::{Clip, Skeleton};

/// Each clip's name, seconds, and keys a second.
const CLIPS: [(&str, f32, f32); 8] = [
    ("Idle", 2.0, 10.0),
    ("Run", 0.6, 26.0),
    ("Windup", 0.35, 34.0),
    ("Attack", 0.55, 44.0),
    ("Hit", 0.25, 40.0),
    ("Death", 0.7, 30.0),
    ("Gather", 0.5, 24.0),
    ("Cast", 0.55, 44.0),
];

/// The last knot is its `Head`. It rolls by `keel` degrees as it dies.
pub fn serpent<const N: usize>(body: &Strand<N>, mesh: Mesh, postures: &Postures<N>, keel: f32) -> Model {
    let blank = |(name, seconds, rate)| Clip::sampled(name, seconds, rate, |_| Skeleton::default().rest_pose());
    let mut model = Model { clips: CLIPS.map(blank).into(), ..Model::default() };
    let name = |knot: usize| match knot {
        0 => "Hips".into(),
        1 => "Spine".into(),
        _ if knot == N - 1 => "Head".into(),
        _ => format!("Spine.{knot}"),
    };
    body.attach(&mut model, None, name, mesh, |moment| (postures.at(moment, 0.0), keel * fallen(moment)));
    model
}

/// Gives it the `ground` that it rises from, which stays where it is drawn whatever the body does.
pub fn rooted(mut model: Model, ground: Mesh) -> Model {
    let offset = Vec3::ZERO - model.skeleton.position(0);
    Prop { name: "Foot", parent: "Hips", offset, mesh: ground, dropped: Affine3::IDENTITY }
        .attach(&mut model, |_| Affine3::IDENTITY);
    model
}

//! What the creatures of the Ruins share: paints, blows, ways to carry arms, and a slight build.

pub mod carry;
pub mod moves;
pub mod paints;
mod pauldron;
pub mod slight;

use crate::figures::bargaining::kit::settled;
use crate::model::Model;
use crate::rig::Rig;
use crate::shape::Mesh;
use crate::skeleton::Clip;
pub use pauldron::pauldron;

const SHADOW: u32 = 0x807488;

/// The figure with its creases shaded, and with a death that rests on the ground.
pub fn finished(rig: Rig, mesh: Mesh, clips: Vec<Clip>) -> Model {
    settled(rig.into_model(mesh.occluded(0.16, SHADOW), clips))
}

/// The same figure and the same motion, `factor` times as large.
pub fn resized(mut model: Model, factor: f32) -> Model {
    model.mesh = model.mesh.scaled([factor; 3]);
    model.skeleton.joints.iter_mut().for_each(|joint| joint.position *= factor);
    for clip in &mut model.clips {
        clip.ground_speed = clip.ground_speed.map(|speed| speed * factor);
        clip.poses.iter_mut().flat_map(|pose| &mut pose.shifts).for_each(|shift| *shift *= factor);
    }
    model
}

//! The body plans. Each is a set of proportions, from which `rig` builds the joints and returns the limbs.
//!
//! The game layers a strike on the joint named `Spine` and all that hangs from it, so whatever carries a
//! figure along, be it legs or wings, hangs from a joint before that one.

use super::arms::Arms;
use super::legs::Legs;
use super::limb::Bend;
use super::wings::Wings;
use super::{Rig, Trunk};
pub use super::{legs::LegSize, limb::LimbSize};

/// The names of the waist and the chest, where the whole upper body strikes and where only the neck does.
const UPRIGHT: [&str; 2] = ["Spine", "Chest"];
const LEVEL: [&str; 2] = ["Back", "Spine"];
const LEG: [&str; 3] = ["Thigh", "Shin", "Foot"];

pub struct Biped {
    pub trunk: Trunk,
    pub arm: LimbSize,
    pub leg: LegSize,
}

impl Biped {
    pub fn rig(&self) -> (Rig, Arms, Legs) {
        let mut rig = Rig::new(self.trunk, UPRIGHT, self.leg.length());
        let arms = Arms::new(&mut rig.skeleton, rig.chest, self.arm);
        let legs = Legs::new(&mut rig.skeleton, LEG, rig.hips, self.leg, Bend::Knee);
        (Rig { arms: Some(arms), legs: Some(legs), ..rig }, arms, legs)
    }
}

pub struct Beast {
    pub trunk: Trunk,
    pub foreleg: LegSize,
    pub hind_leg: LegSize,
}

impl Beast {
    /// The forelegs come before the hind legs.
    pub fn rig(&self) -> (Rig, Legs, Legs) {
        let mut rig = Rig::new(self.trunk, LEVEL, self.hind_leg.length());
        let fore = Legs::new(&mut rig.skeleton, ["Foreleg", "Shank", "Paw"], rig.waist, self.foreleg, Bend::Elbow);
        let hind = Legs::new(&mut rig.skeleton, LEG, rig.hips, self.hind_leg, Bend::Knee);
        (Rig { forelegs: Some(fore), legs: Some(hind), ..rig }, fore, hind)
    }
}

/// A bird that runs: its legs bend backward, and its waist and chest are joints of its neck.
pub struct Bird {
    pub trunk: Trunk,
    pub wing: LimbSize,
    pub leg: LegSize,
}

impl Bird {
    pub fn rig(&self) -> (Rig, Wings, Legs) {
        let mut rig = Rig::new(self.trunk, UPRIGHT, self.leg.length());
        let wings = Wings::new(&mut rig.skeleton, rig.hips, self.wing);
        let legs = Legs::new(&mut rig.skeleton, LEG, rig.hips, self.leg, Bend::Elbow);
        (Rig { wings: Some(wings), legs: Some(legs), ..rig }, wings, legs)
    }
}

/// Drawn at the height at which it flies.
pub struct Flier {
    pub trunk: Trunk,
    pub wing: LimbSize,
}

impl Flier {
    pub fn rig(&self) -> (Rig, Wings) {
        let mut rig = Rig::new(self.trunk, LEVEL, self.trunk.hips.y / 2.0);
        let wings = Wings::new(&mut rig.skeleton, rig.waist, self.wing);
        (Rig { wings: Some(wings), ..rig }, wings)
    }
}

/// A biped's upper body, drawn at the height at which it floats. What hangs below is a trailer.
pub struct Floater {
    pub trunk: Trunk,
    pub arm: LimbSize,
}

impl Floater {
    pub fn rig(&self) -> (Rig, Arms) {
        let mut rig = Rig::new(self.trunk, UPRIGHT, self.trunk.hips.y / 2.0);
        let arms = Arms::new(&mut rig.skeleton, rig.chest, self.arm);
        (Rig { arms: Some(arms), ..rig }, arms)
    }
}

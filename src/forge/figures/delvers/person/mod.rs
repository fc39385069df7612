//! What the people share. They all have the ranger's skeleton, so a part drawn for one fits the others.

pub mod face;
pub mod garments;
pub mod manner;

use glam::{Vec3, vec3};

use crate::figures::parts::{fist, gripped};
use crate::figures::ranger::{FIST, GOLD, SIZE};
use crate::material::Material;
use crate::rig::{Rig, Side};
use crate::shape::{Mesh, Section, lathe};

/// The middle of the head.
pub const HEAD: Vec3 = vec3(0.0, 1.42, 0.02);

/// A shaded colour and a lit one.
pub type Dye = [u32; 2];

pub struct Outfit {
    /// Drawn about [`HEAD`].
    pub headgear: Mesh,
    /// Drawn in place, as is the `torso`.
    pub shoulders: Mesh,
    pub torso: Mesh,
    pub arm: Mesh,
    pub hand: Dye,
    pub leg: Mesh,
    /// In the left hand and the right, each drawn upward from its grip.
    pub held: [Mesh; 2],
}

impl Outfit {
    pub fn worn(self) -> (Rig, Mesh) {
        let (rig, arms, legs) = SIZE.rig();
        let hand = fist(FIST).graded(&[(-FIST, self.hand[1]), (-0.03, self.hand[0])]);
        let held = Side::BOTH.into_iter().zip(self.held).map(|(side, thing)| arms.hand(side, gripped(thing, FIST)));
        let mesh = self.headgear.at(HEAD).bound(rig.head)
            + arms.over_shoulders(self.shoulders)
            + legs.skirted(rig.torso(self.torso))
            + arms.bind(self.arm, hand)
            + legs.bind(self.leg)
            + held.sum();
        (rig, mesh)
    }
}

pub fn shaded(mesh: Mesh) -> Mesh {
    mesh.occluded(0.14, 0x8a7890)
}

pub fn gilded(part: Mesh) -> Mesh {
    part.painted(GOLD).made_of(Material::METAL)
}

/// A haft or a handle, from `[radius, height]` points.
pub fn rod(profile: &[[f32; 2]]) -> Mesh {
    lathe(Section::round(6), profile)
}

/// The outline of a star with a point at the top.
pub fn star(points: usize, outer: f32, inner: f32) -> Vec<[f32; 2]> {
    let radius = |corner: usize| if corner.is_multiple_of(2) { outer } else { inner };
    let corners = Section::round(points * 2).0.into_iter().enumerate();
    corners.map(|(corner, direction)| (direction * radius(corner)).to_array()).collect()
}

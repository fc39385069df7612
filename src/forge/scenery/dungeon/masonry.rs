//! Flagstones, brick courses and cap stones, from which the Ruins and the Crypt are built.

use glam::{Vec2, Vec3};

use super::HALF_CELL;
use super::relief::{CELL, Rect, corners, embossed, laid, on_every_side, patch};
use crate::color::{Color, hex};
use crate::math::ramp;
use crate::noise::{Dice, noise};
use crate::scenery::realms::paving::crack;
use crate::shape::Mesh;

const JOINT_DEPTH: f32 = 0.014;
/// Bricks stand out of a core that fills the cell, so that no gap can open between two walls.
pub const BRICK_RISE: f32 = 0.05;

pub struct Stone {
    /// Each stone is some mix of these.
    pub colors: [u32; 2],
    pub mortar: u32,
}

impl Stone {
    pub fn tone(&self, dice: &mut Dice) -> Color {
        hex(self.colors[0]).lerp(hex(self.colors[1]), dice.range(0.0, 1.0))
    }

    /// A floor tile of these outlines, whose faces are at y = 0.
    pub fn paved(&self, flags: impl IntoIterator<Item = Vec<[f32; 2]>>, dice: &mut Dice) -> Mesh {
        let flag = |outline: Vec<[f32; 2]>| embossed(&outline, 0.034, JOINT_DEPTH, self.tone(dice), 0.85);
        let tile = flags.into_iter().map(flag).sum::<Mesh>() + patch(&corners(CELL), self.mortar);
        // The joints on the border are darker than the rest, which is what shows the grid.
        mottled(laid(tile, -JOINT_DEPTH), 0.13).painted_by(|vertex| {
            vertex.color * (1.0 - 0.6 * ramp(0.735, HALF_CELL, vertex.position.x.abs().max(vertex.position.z.abs())))
        })
    }

    /// The mortar behind the bricks and under the caps.
    pub fn core(&self, height: f32) -> Mesh {
        on_every_side(HALF_CELL, |_| patch(&corners([-HALF_CELL, 0.0, HALF_CELL, height]), self.mortar))
            + laid(patch(&corners(CELL), self.mortar), height)
    }

    /// The camera never sees its underside, so it has none.
    pub fn brick(&self, rect: Rect, dice: &mut Dice) -> Mesh {
        embossed(&corners(rect), 0.04, BRICK_RISE * dice.range(0.6, 1.0), self.tone(dice), 0.5)
            .without(|face| face.normal.y < -0.3)
    }

    /// A row of bricks across a side of the cell, parted at `joints`.
    pub fn course(&self, bottom: f32, top: f32, joints: &[f32], dice: &mut Dice) -> Mesh {
        let inner = joints.iter().map(|joint| joint + dice.range(-0.07, 0.07));
        let ends: Vec<f32> = [-HALF_CELL].into_iter().chain(inner).chain([HALF_CELL]).collect();
        ends.windows(2).map(|ends| self.brick([ends[0], bottom - 0.02, ends[1], top], dice)).sum()
    }

    /// A thick stone on top of a wall, with a pale worn edge that draws it from above.
    pub fn cap(&self, outline: &[[f32; 2]], foot: f32, top: f32, dice: &mut Dice) -> Mesh {
        const BEVEL: f32 = 0.06;
        let tone = self.tone(dice);
        let flanks = embossed(outline, 0.0, top - BEVEL - foot, tone, 0.45).without(|face| face.normal.z > 0.9);
        let worn = |edge: Mesh| edge.painted_by(|vertex| vertex.color * 1.4);
        let crown = embossed(outline, BEVEL, BEVEL, tone, 0.45).where_faces(|face| face.normal.z < 0.9, worn);
        mottled(laid(flanks, foot) + laid(crown, top - BEVEL), 0.22)
    }
}

/// A rectangle with one corner knocked off.
pub fn chipped(rect: Rect, dice: &mut Dice) -> Vec<[f32; 2]> {
    let whole = corners(rect).map(Vec2::from);
    let lost = dice.range(0.0, 4.0) as usize;
    let toward = |step: usize| whole[(lost + step) % 4];
    let [before, after] = [3, 1].map(|step| toward(0).move_towards(toward(step), dice.range(0.05, 0.14)));
    [before, after, toward(1), toward(2), toward(3)].map(Vec2::into).to_vec()
}

pub fn mottled(stone: Mesh, strength: f32) -> Mesh {
    stone.painted_by(|vertex| vertex.color * (1.0 + strength * noise(3, vertex.position * 2.9)))
}

/// Tints the foot of a wall, which seats it on the floor.
pub fn damp(wall: Mesh, tint: u32, dry_height: f32) -> Mesh {
    wall.painted_by(|vertex| vertex.color * hex(tint).lerp(Vec3::ONE, ramp(0.0, dry_height, vertex.position.y)))
}

pub fn fissure(from: [f32; 2], to: [f32; 2], height: f32, color: u32, dice: &mut Dice) -> Mesh {
    crack(from.into(), to.into(), 0.014, height + 0.005, dice).painted(color)
}

//! Walls, which join the middles of neighbouring wall cells, and the posts and doorways in them.
//!
//! A wall is thinner than its cell. That leaves a strip at its foot where dressing can stand and nobody can.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3};

use super::catalogue::Spot;
use super::layout::{Builder, Piece};
use super::plan::Plan;
use crate::modes::descent::cells::{EAST, NORTH, SOUTH, WEST};
use crate::modes::descent::centre_of;
use crate::sim::descent::{Pos, Tile};

/// As the forge makes them.
pub const WALL_HEIGHT: f32 = 2.4;
/// How far a wall sinks when it is cut down.
pub const CUT: f32 = 1.72;
/// From the middle of a wall's cell to its face, and to the face of a post.
pub const FACE: f32 = 0.3;
const POST_FACE: f32 = 0.44;

impl Plan {
    /// Whether a wall runs from a cell to the next. It does if both are wall, and either has something open beside it.
    fn is_joined(&self, pos: Pos, step: Pos) -> bool {
        let sides = [Pos::new(step.y, step.x), Pos::new(-step.y, -step.x)];
        self.is_wall(pos)
            && self.is_wall(pos + step)
            && sides.into_iter().any(|side| self.is_open(pos + side) || self.is_open(pos + step + side))
    }

    /// Whether a wall runs straight through a cell at one height, and so needs no post there.
    pub fn is_straight(&self, pos: Pos) -> bool {
        let steps_down = |step: Pos| self.site(pos + step).is_low && !self.site(pos).is_low;
        [[EAST, WEST, NORTH, SOUTH], [NORTH, SOUTH, EAST, WEST]].into_iter().any(|[on, back, left, right]| {
            [on, back].into_iter().all(|step| self.is_joined(pos, step) && !steps_down(step))
                && !self.is_joined(pos, left)
                && !self.is_joined(pos, right)
        })
    }

    /// The yaw of the doorway in this cell.
    pub fn yaw_of_door(&self, pos: Pos) -> f32 {
        if self.is_open(pos + EAST) || self.is_open(pos + WEST) { FRAC_PI_2 } else { 0.0 }
    }

    /// The way to the open cell that lies diagonally in the angle of two walls, if this is such a corner.
    pub fn inside_corner(&self, pos: Pos) -> Option<Pos> {
        let is_angle = |way: &Pos| {
            self.is_open(pos + *way) && self.is_wall(pos + Pos::new(way.x, 0)) && self.is_wall(pos + Pos::new(0, way.y))
        };
        Pos::STEPS[4..].iter().copied().find(is_angle)
    }
}

impl Builder<'_> {
    pub fn build_wall(&mut self, pos: Pos, tint: Vec3) {
        let (plan, rough) = (self.plan, self.kit.rough);
        let stray = |purpose: u32| rough * (2.0 * plan.luck(pos, purpose) - 1.0);
        let mut raise = |spot: Spot, place: Vec2, yaw: f32, other: Pos| {
            let mut piece = Piece::at(place, yaw).riding([pos, other]);
            piece.instance.look.tint = tint;
            piece.instance.position.y -= stray(0).abs();
            self.set(self.any(spot, None, pos + other), piece);
        };
        for (step, yaw) in [(EAST, 0.0), (SOUTH, FRAC_PI_2)].into_iter().filter(|(step, _)| plan.is_joined(pos, *step))
        {
            let place = centre_of(pos) + centre_of(step) / 2.0 + centre_of(step).perp() * 0.3 * stray(1);
            raise(Spot::Wall, place, yaw + PI * plan.luck(pos, 2).round() + stray(3), pos + step);
        }
        if !plan.is_straight(pos) {
            // Earth and rock slump into a corner, and round it off.
            let slump = plan.inside_corner(pos).map_or(Vec2::ZERO, |way| centre_of(way) * rough);
            let yaw = if rough > 0.0 { TAU * plan.luck(pos, 4) } else { 0.0 };
            raise(Spot::Post, centre_of(pos) + slump, yaw, pos);
        }
        let is_by_a_door = [EAST, WEST].into_iter().any(|side| plan.tile(pos + side) == Some(Tile::Door));
        if is_by_a_door && plan.is_open(pos + SOUTH) && !plan.site(pos).is_low {
            let place = centre_of(pos) + Vec2::Y * (POST_FACE + rough);
            self.set(self.any(Spot::Doorside, None, pos), Piece::at(place, 0.0).riding([pos; 2]));
        }
    }

    /// Only a doorway in a tall back wall has an arch. Any other would hide more than it showed.
    pub fn build_doorway(&mut self, pos: Pos) {
        let mut frame = Piece::at(centre_of(pos), self.plan.yaw_of_door(pos));
        self.set(self.any(Spot::Jambs, None, pos), frame);
        let sides = [pos + EAST, pos + WEST];
        if sides.into_iter().all(|side| self.plan.is_wall(side) && !self.plan.site(side).is_low) {
            frame.instance.look.fades = true;
            self.set(self.any(Spot::Arch, None, pos), frame.riding(sides));
        }
    }
}

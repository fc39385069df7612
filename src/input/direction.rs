//! The four ways of moving, and of going through a menu.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    /// With y down the screen, like the world's z.
    pub fn vector(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X][self as usize]
    }

    pub fn nearest(to: Vec2) -> Self {
        match (to.x.abs() > to.y.abs(), to.x < 0.0, to.y < 0.0) {
            (true, true, _) => Self::Left,
            (true, false, _) => Self::Right,
            (false, _, true) => Self::Up,
            (false, _, false) => Self::Down,
        }
    }

    /// Whether it runs with reading order.
    pub fn is_onward(self) -> bool {
        matches!(self, Self::Down | Self::Right)
    }
}

//! The Descent's orders and abilities.

use egui::{Color32, Vec2, vec2};

use super::sketch::Paint::{Glow, Gold, Rose, Wood};
use super::sketch::Part::{self, Fill, Line, Mirrored, Oval, Round, Spun};
use super::{Pen, STEEL, WOOD, ellipse};
use crate::ui::theme::{CORAL, CREAM, GOLD, MUTED_GOLD, ORANGE, RED, UMBER};

pub const NOTE: &[Part] = &[
    Line(&[-28, 62, -28, -66], 16, Gold),
    Line(&[76, 42, 76, -86], 16, Gold),
    Fill(&[-36, -78, 84, -102, 84, -60, -36, -36], Gold),
    Oval([-58, 68, 38, 30], Rose),
    Oval([46, 48, 38, 30], Rose),
];
pub const SUN: &[Part] =
    &[Spun(8, &[Fill(&[0, -115, 19, -62, -19, -62], Gold)]), Oval([0, 0, 52, 52], Gold), Oval([0, 0, 40, 40], Glow)];
pub const PAW: &[Part] = &[
    Round(&[0, -28, 82, 62, 52, 100, -52, 100, -82, 62], Wood),
    Mirrored(&[Oval([31, -62, 24, 35], Wood), Oval([82, -14, 22, 30], Wood)]),
];

impl Pen<'_, '_> {
    pub(super) fn pack(&self) {
        self.fill(
            ellipse(vec2(0.0, 0.28), vec2(0.85, 0.72)),
            [GOLD.lerp_to_gamma(WOOD, 0.6), WOOD.lerp_to_gamma(UMBER, 0.4)],
        );
        self.fill(
            [vec2(-0.52, -0.98), vec2(0.52, -0.98), vec2(0.22, -0.4), vec2(-0.22, -0.4)],
            [GOLD.lerp_to_gamma(WOOD, 0.5), WOOD],
        );
        self.line([vec2(-0.36, -0.42), vec2(0.36, -0.42), vec2(0.5, 0.05)], 0.15, CREAM);
    }

    pub(super) fn compass(&self) {
        self.line(ellipse(Vec2::ZERO, Vec2::splat(0.92)).chain([vec2(0.92, 0.0)]), 0.14, GOLD);
        for (side, colours) in [(1.0, [CORAL, RED]), (-1.0, STEEL)] {
            self.fill([vec2(0.55, -0.55) * side, vec2(0.2, 0.2), vec2(-0.2, -0.2)], colours);
        }
    }

    pub(super) fn hourglass(&self) {
        for (side, colours) in [(-1.0, [Color32::from_white_alpha(110); 2]), (1.0, [GOLD, ORANGE])] {
            self.fill([Vec2::ZERO, vec2(-0.6, 0.85 * side), vec2(0.6, 0.85 * side)], colours);
            self.line([vec2(-0.75, 0.9 * side), vec2(0.75, 0.9 * side)], 0.18, MUTED_GOLD);
        }
    }

    pub(super) fn stairs(&self) {
        for top in [-0.8, -0.2, 0.4] {
            self.fill(
                [vec2(-0.95, top), vec2(top + 0.5, top), vec2(top + 0.5, top + 0.5), vec2(-0.95, top + 0.5)],
                STEEL,
            );
        }
    }
}

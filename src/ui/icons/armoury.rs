//! The Sorrow's weapons, treasures and boons.

use std::f32::consts::TAU;

use egui::{Color32, Vec2, vec2};

use super::{LEAF, Pen, STEEL, WOOD, curve, ellipse};
use crate::ui::theme::{BLUE, CORAL, CREAM, CYAN, GOLD, GREEN, MUTED_GOLD, ORANGE};

impl Pen<'_, '_> {
    pub(super) fn axe(&self) {
        self.line([vec2(0.0, -1.05), vec2(0.0, 1.25)], 0.18, WOOD);
        for side in [-1.0, 1.0] {
            let edge = curve(|share| vec2(side * (0.62 + 0.24 * (TAU / 2.0 * share).sin()), -1.05 + 1.15 * share));
            self.fill(std::iter::once(vec2(0.0, -0.48)).chain(edge), STEEL);
        }
        self.fill(ellipse(vec2(0.0, -0.48), Vec2::splat(0.2)), [GOLD, ORANGE]);
    }

    pub(super) fn bow(&self) {
        self.line([vec2(-1.1, 0.25), vec2(0.0, 0.75), vec2(1.1, 0.25)], 0.06, CREAM);
        self.line(curve(|share| vec2(2.2 * share - 1.1, 0.25 - 0.7 * (TAU / 2.0 * share).sin())), 0.2, WOOD);
        self.arrow(Vec2::UP, 1.05);
    }

    pub(super) fn arrow(&self, way: Vec2, length: f32) {
        let (tail, side) = (vec2(0.0, 0.85 * length), way.rot90());
        let tip = tail + way * 1.9 * length;
        self.line([tail, tip - way * 0.3], 0.11, GOLD);
        self.fill([tip, tip - way * 0.5 + side * 0.22, tip - way * 0.5 - side * 0.22], STEEL);
    }

    pub(super) fn shard(&self) {
        let (top, foot, middle) = (vec2(0.25, -1.0), vec2(-0.25, 1.0), vec2(0.02, -0.1));
        self.fill(
            [top, vec2(0.62, -0.1), vec2(0.3, 0.65), foot, vec2(-0.62, 0.15), vec2(-0.35, -0.55)],
            [GOLD.lerp_to_gamma(GREEN, 0.4), LEAF],
        );
        self.fill([top, middle, vec2(-0.62, 0.15), vec2(-0.35, -0.55)], [Color32::from_white_alpha(110); 2]);
    }

    pub(super) fn soul(&self) {
        for (size, colours) in [(1.0, [CREAM, ORANGE]), (0.55, [Color32::WHITE, GOLD])] {
            let outline =
                curve(|share| vec2(0.95 * (TAU * share).sin() * (TAU / 2.0 * share).sin(), -(TAU * share).cos()));
            self.fill(outline.take(24).map(|point| point * size + vec2(0.0, 0.7 * (1.0 - size))), colours);
        }
    }

    pub(super) fn lightning(&self) {
        for side in [-1.0, 1.0] {
            self.fill(
                [vec2(0.35, -1.1), vec2(-0.6, 0.18), vec2(0.12, 0.18)].map(|corner| corner * side),
                [CREAM, CYAN],
            );
        }
    }

    pub(super) fn burst(&self) {
        for (size, colours) in [(1.05, [CORAL, ORANGE]), (0.6, [CREAM, GOLD])] {
            self.fill(ellipse(Vec2::ZERO, Vec2::splat(0.5 * size)), colours);
            for ray in (0..8).map(|ray| Vec2::angled(TAU * ray as f32 / 8.0) * size) {
                self.fill([ray, 0.4 * ray + 0.24 * ray.rot90(), 0.4 * ray - 0.24 * ray.rot90()], colours);
            }
        }
    }

    pub(super) fn shield(&self) {
        let outline =
            [vec2(0.0, -1.0), vec2(0.8, -0.7), vec2(0.7, 0.35), vec2(0.0, 1.05), vec2(-0.7, 0.35), vec2(-0.8, -0.7)];
        self.fill(outline, [GOLD, MUTED_GOLD]);
        self.fill(outline.map(|corner| corner * 0.74), [CYAN, BLUE]);
    }

    pub(super) fn whirl(&self) {
        for half in [0.0, 0.5] {
            self.line(
                curve(|share| Vec2::angled(TAU * (0.8 * share + half)) * (0.12 + 0.85 * share)),
                0.18,
                if half > 0.0 { GOLD } else { CREAM },
            );
        }
    }
}

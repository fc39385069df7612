//! Icons that are lists of shapes and not code. Points are pairs of x and y, in hundredths of the icon's radius.

use std::f32::consts::{PI, TAU};

use egui::emath::Rot2;
use egui::{Color32, Vec2, vec2};

use super::{Pen, STEEL, WOOD, ellipse};
use crate::ui::theme::{BLUE, CORAL, CREAM, CYAN, FADED, GOLD, INK, ORANGE, RED, UMBER};

/// Each is shaded from the top of the icon to its foot.
#[derive(Clone, Copy)]
pub enum Paint {
    Gold,
    Glow,
    Fire,
    Ice,
    Steel,
    Bone,
    Wood,
    Rose,
    Dark,
    Shine,
    Shade,
}

impl Paint {
    fn colours(self) -> [Color32; 2] {
        match self {
            Self::Gold => [GOLD, GOLD.lerp_to_gamma(ORANGE, 0.7)],
            Self::Glow => [Color32::WHITE, GOLD],
            Self::Fire => [GOLD.lerp_to_gamma(CORAL, 0.6), ORANGE],
            Self::Ice => [CYAN.lerp_to_gamma(Color32::WHITE, 0.4), CYAN.lerp_to_gamma(BLUE, 0.55)],
            Self::Steel => STEEL,
            Self::Bone => [CREAM, FADED],
            Self::Wood => [WOOD.lerp_to_gamma(GOLD, 0.35), WOOD],
            Self::Rose => [CORAL, RED],
            Self::Dark => [UMBER, INK],
            Self::Shine => [Color32::from_white_alpha(170); 2],
            Self::Shade => [Color32::from_black_alpha(75); 2],
        }
    }
}

pub enum Part {
    /// Convex.
    Fill(&'static [i8], Paint),
    /// The same with its corners rounded, but for any that is given twice.
    Round(&'static [i8], Paint),
    /// These three have a width. The last swells from a point at each end.
    Line(&'static [i8], u8, Paint),
    Curve(&'static [i8], u8, Paint),
    Taper(&'static [i8], u8, Paint),
    /// A centre and two radii.
    Oval([i8; 4], Paint),
    Hoop([i8; 4], u8, Paint),
    /// Drawn on both sides.
    Mirrored(&'static [Part]),
    /// Drawn this many times round the centre.
    Spun(u8, &'static [Part]),
    /// By degrees, clockwise.
    Tilted(i8, &'static [Part]),
}

/// Cuts each corner off, twice over.
fn smoothed(mut points: Vec<Vec2>, is_closed: bool) -> Vec<Vec2> {
    for _ in 0..2 {
        let edges = points.iter().zip(points.iter().cycle().skip(1)).take(points.len() - usize::from(!is_closed));
        let mut cut = Vec::from_iter(edges.flat_map(|(a, b)| [*a + (*b - *a) * 0.25, *b + (*a - *b) * 0.25]));
        if !is_closed {
            cut.insert(0, points[0]);
            cut.extend(points.last());
        }
        points = cut;
    }
    points.dedup();
    points
}

impl Pen<'_, '_> {
    /// `side` is 1, or -1 for a mirror image.
    pub(super) fn sketch(&self, parts: &[Part], side: f32) {
        let point = |x: i8, y: i8| vec2(side * f32::from(x), f32::from(y)) / 100.0;
        let points = |pairs: &[i8]| Vec::from_iter(pairs.chunks_exact(2).map(|pair| point(pair[0], pair[1])));
        let oval = |[x, y, across, down]: [i8; 4]| Vec::from_iter(ellipse(point(x, y), point(across, down)));
        let stroke = |points: Vec<Vec2>, width: u8, paint: Paint| {
            let [top, foot] = paint.colours();
            self.line(points, f32::from(width) / 100.0, top.lerp_to_gamma(foot, 0.35))
        };
        let turned = |angle: f32| Pen { turn: self.turn * Rot2::from_angle(angle), ..*self };
        for part in parts {
            match *part {
                Part::Fill(pairs, paint) => self.fill(points(pairs), paint.colours()),
                Part::Round(pairs, paint) => self.fill(smoothed(points(pairs), true), paint.colours()),
                Part::Line(pairs, width, paint) => stroke(points(pairs), width, paint),
                Part::Curve(pairs, width, paint) => stroke(smoothed(points(pairs), false), width, paint),
                Part::Taper(pairs, width, paint) => self.taper(&smoothed(points(pairs), false), width, paint),
                Part::Oval(shape, paint) => self.fill(oval(shape), paint.colours()),
                Part::Hoop(shape, width, paint) => {
                    let mut outline = oval(shape);
                    outline.extend_from_within(..2);
                    stroke(outline, width, paint)
                }
                Part::Mirrored(parts) => [1.0, -1.0].into_iter().for_each(|side| self.sketch(parts, side)),
                Part::Spun(count, parts) => {
                    (0..count).for_each(|step| turned(TAU * f32::from(step) / f32::from(count)).sketch(parts, side))
                }
                Part::Tilted(degrees, parts) => turned(f32::from(degrees).to_radians()).sketch(parts, side),
            }
        }
    }

    /// It is hollow on one side, so it is filled in slices, which overlap to hide their seams.
    fn taper(&self, spine: &[Vec2], width: u8, paint: Paint) {
        let last = spine.len() - 1;
        let edge = |index: usize, side: f32| {
            let along = (spine[(index + 1).min(last)] - spine[index.saturating_sub(1)]).normalized();
            let swell = 0.02 + (PI * index as f32 / last as f32).sin();
            spine[index] + along.rot90() * side * swell * f32::from(width) / 200.0
        };
        for from in 0..last - 1 {
            let corners = [(0, 1.0), (1, 1.0), (2, 1.0), (2, -1.0), (1, -1.0), (0, -1.0)];
            self.fill(Vec::from_iter(corners.map(|(step, side)| edge(from + step, side))), paint.colours());
        }
    }
}

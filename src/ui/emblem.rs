//! An icon in a frame whose shape tells its rarity, with a pip for each rank.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::Canvas;
use super::icons::Icon;
use super::theme::{GOLD, INK, MUTED_GOLD};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    Round,
    Hexagon,
    Star,
}

impl Frame {
    pub fn colour(self) -> Color32 {
        match self {
            Self::Round => MUTED_GOLD,
            Self::Hexagon => Color32::from_rgb(0x9c, 0xd0, 0xff),
            Self::Star => Color32::from_rgb(0xe6, 0xa8, 0xff),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Emblem {
    pub icon: Icon,
    /// Without one, the icon keeps its own colours.
    pub tint: Option<Color32>,
    pub frame: Frame,
    /// How many pips are lit, and how many there are.
    pub pips: [u8; 2],
}

impl Emblem {
    pub fn plain(icon: Icon) -> Self {
        Self { icon, tint: None, frame: Frame::Round, pips: [0; 2] }
    }

    pub fn accent(&self) -> Color32 {
        self.tint.unwrap_or(GOLD)
    }
}

impl Canvas<'_> {
    /// `glow` runs from 0 to 1.
    pub fn emblem(&self, emblem: &Emblem, centre: Pos2, radius: f32, glow: f32) {
        let (accent, rim) = (emblem.accent(), emblem.frame.colour());
        if glow > 0.0 {
            let light = [0.9, 0.7, 0.25, 0.0].map(|strength| accent.gamma_multiply(strength * glow));
            self.radial(centre, 1.65 * radius, Vec2::ZERO, &light);
        }
        let polygon = |sides: u8, reach: f32, turn: f32| {
            let corner = |side| Vec2::angled(TAU * ((f32::from(side) + turn) / f32::from(sides) - 0.25));
            Vec::from_iter((0..sides).map(|side| centre + corner(side) * reach * radius))
        };
        let outline = match emblem.frame {
            Frame::Round => polygon(32, 0.94, 0.0),
            Frame::Hexagon => polygon(6, 1.06, 0.0),
            Frame::Star => {
                for turn in [0.0, 0.5] {
                    self.painter.add(Shape::convex_polygon(
                        polygon(4, 1.14, turn),
                        rim.lerp_to_gamma(INK, 0.25),
                        Stroke::NONE,
                    ));
                }
                polygon(8, 0.89, 0.5)
            }
        };
        let fill = INK.lerp_to_gamma(accent, 0.12 + 0.12 * glow);
        self.painter.add(Shape::convex_polygon(outline, fill, Stroke::new((0.075 * radius).max(1.0), rim)));
        self.tinted_icon(emblem.icon, centre, 0.62 * radius, emblem.tint);

        let [lit, count] = emblem.pips.map(|pips| pips.min(6));
        let size = (0.17 * radius).clamp(2.4, 5.5);
        for pip in 0..count {
            let at = centre + vec2((2.0 * f32::from(pip) + 1.0 - f32::from(count)) * size, 0.9 * radius);
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|corner| at + corner * size);
            let (fill, edge) = if pip < lit { (GOLD, INK) } else { (INK, MUTED_GOLD) };
            self.painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::new(0.8, edge)));
        }
    }
}

//! Between cells and the screen, in whichever view is on.

use egui::{Pos2, Rect, pos2, vec2};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{CELL, DescentView, centre_of};
use crate::render::Camera;
use crate::sim::descent::{Pos, Sight};
use crate::ui::Canvas;
use crate::view::above;

pub enum Projection {
    /// `origin` is the middle of the first cell, and `side` a cell's in points.
    Flat {
        origin: Pos2,
        side: f32,
    },
    Perspective {
        camera: Camera,
        screen: Rect,
    },
}

impl DescentView {
    pub(super) fn projection(&self, canvas: &Canvas<'_>) -> Projection {
        let screen = canvas.layout.screen;
        if self.is_3d {
            return Projection::Perspective { camera: canvas.camera, screen };
        }
        // Whole pixels keep the glyphs crisp.
        let pixel =
            |points: f32| (points * canvas.painter.pixels_per_point()).round() / canvas.painter.pixels_per_point();
        let (side, middle) = (pixel(self.zoom.cell_points(false)).max(1.0), self.frame().middle);
        let origin = screen.center() - vec2(middle.x, middle.y) * (side / CELL);
        Projection::Flat { origin: pos2(pixel(origin.x), pixel(origin.y)), side }
    }
}

impl Projection {
    pub fn point(&self, point: Vec3) -> Pos2 {
        match self {
            Self::Flat { origin, side } => *origin + egui::Vec2::from(point.xz().to_array()) * (side / CELL),
            Self::Perspective { camera, screen } => {
                screen.lerp_inside(egui::Vec2::from(camera.screen_position(point, screen.aspect_ratio()).to_array()))
            }
        }
    }

    /// A cell's corners, drawn in toward its middle to this share of its side.
    pub fn corners(&self, pos: Pos, share: f32) -> Vec<Pos2> {
        let corner = |way: (f32, f32)| self.point(above(centre_of(pos) + Vec2::from(way) * (share * CELL / 2.0), 0.0));
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner).into()
    }

    pub fn cell_at(&self, at: Pos2) -> Pos {
        let place = match self {
            Self::Flat { origin, side } => Vec2::from(<[f32; 2]>::from((at - *origin) / *side)),
            Self::Perspective { camera, screen } => {
                camera.ground_at(Vec2::new(at.x / screen.width(), at.y / screen.height()), screen.aspect_ratio()) / CELL
            }
        };
        let cell = place.round().clamp(Vec2::splat(-99.0), Vec2::splat(199.0)).as_ivec2();
        Pos::new(cell.x, cell.y)
    }

    /// As [`Self::cell_at`], but an enemy's body counts as its cell, though it stands in front of another.
    pub fn pick(&self, at: Pos2, sight: &Sight) -> Pos {
        let under = self.cell_at(at);
        let is_on_body = |pos: &Pos| {
            let [feet, chest] = [0.0, 0.9].map(|height| self.point(above(centre_of(*pos), height)));
            // The very middle of the cell behind can always be picked.
            at.distance(chest) < feet.distance(chest).min(3.0 * at.distance(self.point(above(centre_of(under), 0.0))))
        };
        let mut foes = sight.foes().into_iter().map(|foe| foe.pos);
        if sight.creature_at(under).is_some_and(|there| there.is_foe()) {
            under
        } else {
            foes.find(is_on_body).unwrap_or(under)
        }
    }
}

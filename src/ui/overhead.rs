//! The interface that points into the world: floating numbers, and edge markers for what is out of view.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Align, Align2, Color32, Pos2, Shape, Stroke, Vec2, vec2};
use glam::Vec3;

use super::Canvas;
use super::theme::{self, CORAL, CREAM, CYAN, GOLD, INK};
use crate::view::{Label, Tone};

const CRITICAL: Color32 = Color32::from_rgb(0xff, 0x9d, 0x33);
/// Things in nearly the same direction share a marker, so a crowd costs no more than this many.
const MARKER_DIRECTIONS: usize = 28;
const MARKER_RADIUS: f32 = 10.0;

impl Canvas<'_> {
    pub fn project(&self, point: Vec3) -> Pos2 {
        let screen = self.layout.screen;
        let share = self.camera.screen_position(point, screen.aspect_ratio());
        screen.lerp_inside(vec2(share.x, share.y))
    }

    pub fn labels(&mut self, labels: &[Label]) {
        self.labels_by(labels, Self::project);
    }

    pub fn labels_by(&mut self, labels: &[Label], project: impl Fn(&Self, Vec3) -> Pos2) {
        let numbers = self.damage_numbers;
        for label in labels.iter().filter(|label| numbers || !label.tone.is_damage_number()) {
            let (text, size, colour) = match label.tone {
                Tone::Damage(amount) => (format!("{amount:.0}"), 26.0, CREAM),
                Tone::Critical(amount) => (format!("{amount:.0}!"), 37.0, CRITICAL),
                Tone::Wound(amount) => (format!("−{amount:.0}"), 25.0, CORAL),
                Tone::Gold(amount) => (format!("+{amount} gold"), 21.0, GOLD),
                Tone::Healing(amount) => (format!("+{amount:.0}"), 23.0, theme::GREEN),
                Tone::Word(word) => (word.into(), 18.0, theme::FADED),
                Tone::Level(level) => (format!("Level {level}"), 25.0, CYAN),
            };
            let size = if self.layout.compact { 0.75 * size } else { size };
            let at =
                project(self, label.position) - vec2(0.0, size * (0.5 + 1.3 * easing::exponential_out(label.progress)));
            let galley = self.wrap(&text, theme::body(size), f32::INFINITY, Align::LEFT);
            self.faded(((1.0 - label.progress) * 3.0).min(1.0), |canvas| {
                let corner = at - galley.size() / 2.0;
                for offset in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.2, 1.2), vec2(-1.2, 1.2)] {
                    canvas.painter.galley(corner + offset, galley.clone(), INK);
                }
                canvas.place(&galley, at, Align2::CENTER_CENTER, colour);
            });
        }
    }

    /// A name on a dark plate, which reads over any ground.
    pub fn name_plate(&self, name: &str, at: Pos2, colour: Color32) {
        let name = self.wrap(name, theme::title(15.0), f32::INFINITY, Align::LEFT);
        let size = name.size() + vec2(16.0, 4.0);
        // One that is partly in view slides in, to be read whole.
        let is_near = self.layout.screen.expand2(size / 2.0).contains(at);
        let at = if is_near { self.layout.safe.shrink2(size / 2.0).clamp(at) } else { at };
        let plate = egui::Rect::from_center_size(at, size);
        self.painter.rect_filled(plate, 8.0, INK.gamma_multiply(0.8));
        self.place(&name, at, Align2::CENTER_CENTER, colour);
    }

    /// An arrow at the edge of the screen toward each point that is beyond it.
    pub fn edge_markers(&self, points: impl Iterator<Item = Vec3>, colour: Color32, scale: f32) {
        let (centre, radius) = (self.layout.screen.center(), MARKER_RADIUS * scale);
        let mut directions = [None; MARKER_DIRECTIONS];
        for at in points.map(|point| self.project(point)).filter(|at| !self.layout.safe.contains(*at)) {
            let outward = (at - centre).normalized();
            directions[((outward.angle() / TAU + 0.5) * MARKER_DIRECTIONS as f32) as usize % MARKER_DIRECTIONS]
                .get_or_insert(outward);
        }
        for outward in directions.into_iter().flatten() {
            let at = self.layout.marker_place(outward, radius);
            let corners = [(-0.35, 0.0), (-0.8, -0.85), (1.0, 0.0), (-0.8, 0.85)];
            let points =
                corners.map(|(along, across): (f32, f32)| at + (outward * along + outward.rot90() * across) * radius);
            self.painter.add(Shape::closed_line(points.to_vec(), Stroke::new(3.0, INK.gamma_multiply(0.8))));
            self.painter.add(Shape::convex_polygon(points.to_vec(), colour, Stroke::NONE));
        }
    }
}

impl super::Layout {
    /// The furthest that a marker can go from the centre in a direction before it meets the edge or the HUD.
    fn marker_place(&self, outward: Vec2, radius: f32) -> Pos2 {
        let (centre, room) = (self.screen.center(), self.safe.shrink(radius));
        // Where the ray enters and leaves a rectangle, as distances along it.
        let crossing = |rect: egui::Rect| {
            let (a, b) = ((rect.min - centre) / outward, (rect.max - centre) / outward);
            (a.min(b).max_elem(), a.max(b).min_elem())
        };
        let blocked = self
            .occupied()
            .map(|rect| crossing(rect.expand(1.2 * radius)))
            .into_iter()
            .filter(|(enter, leave)| 0.0 < *enter && enter < leave);
        centre + outward * blocked.fold(crossing(room).1, |reach, (enter, _)| reach.min(enter))
    }
}

//! The head of the screens that end a run: a sun or a skull in its rays, a title, the way down, and the tallies.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::ui_colour;
use crate::sim::descent::Sight;
use crate::ui::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CORAL, CREAM, FADED, GOLD, INK, MUTED_GOLD, ORANGE, RED};
use crate::view::Speck;

/// The height of the title alone, and with the emblem over it and the way down and the tallies under it.
pub const LEAST_HEIGHT: f32 = 44.0;
pub const FULL_HEIGHT: f32 = 190.0;
const RAYS: u32 = 14;
const EMBERS: u32 = 46;

pub struct Crest<'a> {
    pub title: &'a str,
    pub rect: Rect,
    pub seconds: f32,
}

impl Crest<'_> {
    /// Dims the game, and fills it with light and embers. Panels go over this.
    pub fn draw_glory(&self, sight: &Sight, canvas: &Canvas<'_>) {
        let (screen, centre) = (canvas.layout.screen, self.rect.center_top() + vec2(0.0, 30.0));
        let (light, strength) = if sight.has_won() { (GOLD, 1.0) } else { (RED, 0.6) };
        canvas.fill_downward(screen, 0.0, [INK.gamma_multiply(0.88), INK.gamma_multiply(0.7)]);
        let (mut rays, reach) = (Mesh::default(), 0.6 * screen.size().max_elem());
        for ray in 0..RAYS {
            let angle = TAU * ray as f32 / RAYS as f32 + 0.05 * self.seconds;
            rays.colored_vertex(centre, light.gamma_multiply(0.17 * strength));
            [-0.09, 0.09].into_iter().for_each(|aside| {
                rays.colored_vertex(centre + Vec2::angled(angle + aside) * reach, Color32::TRANSPARENT)
            });
            rays.add_triangle(3 * ray, 3 * ray + 1, 3 * ray + 2);
        }
        canvas.painter.add(rays);
        canvas.radial(
            centre,
            0.45 * reach,
            Vec2::ZERO,
            &[0.3, 0.1, 0.03, 0.0].map(|share| light.gamma_multiply(share * strength)),
        );
        for speck in (0..EMBERS).map(|index| Speck::new(index, 7.0, self.seconds)) {
            // They rise for a win, and fall as ash for a death.
            let (down, colour) = if sight.has_won() {
                (1.0 - speck.age, GOLD.lerp_to_gamma(ORANGE, speck.luck(4)))
            } else {
                (speck.age, FADED)
            };
            let at = screen.lerp_inside(vec2(speck.luck(0) + 0.02 * speck.wander(1.5).x, down));
            canvas.painter.circle_filled(at, 1.0 + 2.0 * speck.luck(1), colour.gamma_multiply(0.7 * speck.presence()));
        }
    }

    /// It leaves out what its rectangle has no height for: first the emblem, then the way down, then the tallies.
    pub fn draw(&self, sight: &Sight, canvas: &Canvas<'_>) {
        let (mut at, spare) = (self.rect.center_top(), self.rect.height() - LEAST_HEIGHT);
        let colour = if sight.has_won() { GOLD } else { CORAL };
        if self.rect.height() >= FULL_HEIGHT {
            let centre = at + vec2(0.0, 31.0);
            canvas.painter.circle(centre, 29.0, INK.gamma_multiply(0.85), Stroke::new(2.0, colour));
            canvas.icon(if sight.has_won() { Icon::Sun } else { Icon::Skull }, centre, 19.0);
            [-1.0, 1.0].into_iter().for_each(|side| canvas.flourish(centre + vec2(side * 92.0, 0.0), 56.0));
            at.y += 62.0;
        }
        let title =
            canvas.fitted(self.title, theme::title((self.rect.width() / 10.0).min(38.0).round()), self.rect.width());
        canvas.place(&title, at + vec2(0.0, LEAST_HEIGHT / 2.0), Align2::CENTER_CENTER, colour);
        at.y += LEAST_HEIGHT;
        if spare >= 78.0 {
            draw_way_down(sight, at + vec2(0.0, 13.0), self.rect.width().min(440.0) - 24.0, canvas);
            at.y += 30.0;
        }
        if spare >= 48.0 {
            let recap = sight.recap();
            let tallies = [
                ("Floor", u64::from(recap.depth), CREAM),
                ("Level", recap.level.into(), CREAM),
                ("Kills", recap.kills.into(), CREAM),
                ("Turns", recap.turns.into(), CREAM),
                ("Score", recap.score, GOLD),
            ];
            let stride = self.rect.width().min(460.0) / tallies.len() as f32;
            for (index, (name, figure, colour)) in tallies.into_iter().enumerate() {
                let x = at.x + stride * (index as f32 - 2.0);
                let figure = canvas.fitted(
                    &figure.to_string(),
                    theme::body(if stride < 80.0 { 19.0 } else { 25.0 }),
                    stride - 4.0,
                );
                canvas.place(&figure, pos2(x, at.y + 13.0), Align2::CENTER_CENTER, colour);
                canvas.text(name, theme::title(11.5), pos2(x, at.y + 36.0), Align2::CENTER_CENTER, FADED);
            }
        }
    }
}

/// A bead for each floor, in its biome's colour as far as the hero came. A boss's is a diamond.
fn draw_way_down(sight: &Sight, centre: Pos2, width: f32, canvas: &Canvas<'_>) {
    let (tables, last) = (sight.tables(), sight.tables().last_depth());
    let place = |depth: u8| centre + vec2(width * (f32::from(depth - 1) / f32::from(last.max(2) - 1) - 0.5), 0.0);
    canvas.painter.line_segment([place(1), place(last)], Stroke::new(1.0, MUTED_GOLD.gamma_multiply(0.5)));
    canvas.painter.line_segment([place(1), place(sight.depth())], Stroke::new(2.5, GOLD));
    for depth in 1..=last {
        let fill = if depth <= sight.depth() { ui_colour(tables.biome(depth).look.wall_colours[0]) } else { INK };
        let rim = Stroke::new(1.2, if depth <= sight.depth() { INK } else { MUTED_GOLD });
        if tables.species.rows().iter().any(|species| species.is_boss() && species.lives_on(depth)) {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|corner| place(depth) + corner * 9.0);
            canvas.painter.add(Shape::convex_polygon(corners.to_vec(), fill, rim));
        } else {
            canvas.painter.circle(place(depth), 5.0, fill, rim);
        }
    }
    canvas.painter.circle_stroke(place(sight.depth()), 11.5, Stroke::new(1.5, CREAM));
}

//! A song while it is kept up: a note round the singer for each verse, the ground that it reaches, and its refrain.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Stroke, vec2};
use glam::Vec2;

use super::projection::Projection;
use super::{CELL, DescentView, centre_of, light_colour, ui_colour};
use crate::render::{Scene, Shape, Sprite};
use crate::sim::descent::content::Stance;
use crate::sim::descent::{HERO_ID, Pos, Sight};
use crate::sound::Cue;
use crate::ui::Canvas;
use crate::ui::theme::INK;
use crate::view::{DECAL_HEIGHT, Feedback, above, dial};

/// The least time from one playing of a song's phrase to the next, in a fight and in peace.
const REFRAIN_SECONDS: [f32; 2] = [2.4, 7.0];

/// When a song's phrase was last played. It comes round only as turns pass, so a player who stops to think has quiet.
#[derive(Clone, Default)]
pub struct Refrain {
    turn: u32,
    seconds: f32,
}

fn song(sight: &Sight) -> Option<&'static Stance> {
    let hero = sight.hero();
    hero.stance.filter(|stance| stance.is_song() && hero.body.hp > 0)
}

/// The cells in view that a song works on in each turn.
fn earshot(sight: &Sight, song: &Stance) -> Vec<Pos> {
    song.aura.iter().flat_map(|aura| sight.area_of(aura)).filter(|pos| sight.is_visible(*pos)).collect()
}

impl Refrain {
    /// Notes that a stance's sound is played now, and returns it.
    pub fn start(&mut self, stance: &Stance, turn: u32, seconds: f32) -> Cue {
        *self = Self { turn, seconds };
        stance.sound.parse().unwrap_or(Cue::Spell)
    }

    pub fn follow(&mut self, sight: &Sight, seconds: f32, feedback: &mut Feedback) {
        let has_turned = std::mem::replace(&mut self.turn, sight.turns()) != sight.turns();
        let rest = REFRAIN_SECONDS[usize::from(sight.hero().stacks == 0)];
        if let Some(song) = song(sight).filter(|_| has_turned && seconds - self.seconds >= rest) {
            feedback.play(self.start(song, sight.turns(), seconds));
        }
    }
}

impl DescentView {
    /// In 3D, a ring at the singer's feet fills with the verses.
    pub(super) fn draw_song(&self, sight: &Sight, scene: &mut Scene) {
        let (Some(song), Some(singer)) = (song(sight), self.actors.living.get(&HERO_ID)) else { return };
        let (hero, colour) = (sight.hero(), light_colour(song.colour));
        let share = f32::from(hero.stacks) / f32::from(hero.max_stacks.max(1));
        scene.decals.push(dial(singer.place, 1.12, colour * 1.6, share, hero.max_stacks));
        for pos in earshot(sight, song) {
            let centre = above(centre_of(pos), DECAL_HEIGHT);
            scene.decals.push(Sprite::decal(Shape::Glow, centre, CELL, colour * (0.05 + 0.08 * share)));
        }
    }

    /// In both views. A song with no verses yet has one faint note.
    pub(super) fn draw_notes(&self, sight: &Sight, projection: &Projection, canvas: &Canvas<'_>) {
        let (Some(song), Some(singer)) = (song(sight), self.actors.living.get(&HERO_ID)) else { return };
        let (verses, colour) = (sight.hero().stacks, ui_colour(song.colour));
        for pos in earshot(sight, song).into_iter().filter(|_| !self.is_3d) {
            let cell = egui::Rect::from_points(&projection.corners(pos, 1.0));
            canvas.painter.rect_filled(cell, 0.0, colour.gamma_multiply(0.13));
        }
        let corners = projection.corners(singer.seen.pos, 1.0);
        let size = (corners[2].x - corners[3].x) * if self.is_3d { 0.24 } else { 0.36 };
        for note in 0..verses.max(1) {
            let turn = 0.9 * self.seconds + TAU * f32::from(note) / f32::from(verses.max(1));
            let place = singer.place + Vec2::from_angle(turn) * 0.72 * CELL;
            let at = projection.point(above(place, 1.3 + 0.15 * (3.0 * turn).sin()));
            draw_quaver(at, size, colour.gamma_multiply(if verses == 0 { 0.6 } else { 1.0 }), canvas);
        }
    }
}

/// With a dark edge, to show against any ground.
fn draw_quaver(at: Pos2, size: f32, colour: Color32, canvas: &Canvas<'_>) {
    let point = |x: f32, y: f32| at + vec2(x, y) * size;
    for (colour, edge) in [(INK.gamma_multiply(0.7), 1.0), (colour, 0.0)] {
        let stem = vec![point(0.02, 0.3), point(0.02, -0.5), point(0.34, -0.22), point(0.3, 0.0)];
        canvas.painter.line(stem, Stroke::new(0.12 * size + 2.0 * edge, colour));
        canvas.painter.circle_filled(point(-0.16, 0.3), 0.24 * size + edge, colour);
    }
}

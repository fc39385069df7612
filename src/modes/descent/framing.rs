//! What the screen is centred on, in both views: the hero, drawn toward what they see, with room for their enemies.

use glam::{Vec2, Vec3, vec2};

use super::zoom::Zoom;
use super::{CELL, DescentView, centre_of};
use crate::render::Camera;
use crate::sim::descent::{CreatureView, Pos, Sight, Tile};
use crate::view::{above, easing};

/// Low enough to see faces, and high enough to tell one row of cells from the next.
pub const PITCH_DEGREES: f32 = 48.0;
const FOV_DEGREES: f32 = 30.0;
/// How much of the way the view leans from the hero to the middle of what they see.
const LEAN: f32 = 0.8;
/// A remembered cell draws the view this much, against 1 for a cell in sight.
const MEMORY_WEIGHT: f32 = 0.2;
const LEAN_CELLS: i32 = 8;
/// The view makes room for enemies this near. Those further off are pointed at from its edge.
const HELD_CELLS: i32 = 7;
/// It also shows this much of the back wall of the hero's room, if that is this near.
const BACK_WALL_HEIGHT: f32 = 1.6;
const BACK_WALL_CELLS: i32 = 6;

/// Offsets from the hero, in metres on the ground. They know no screen, so a resized window is framed at once.
#[derive(Clone, Copy, Default)]
pub struct Framing {
    lean: Vec2,
    /// The corners of a box round the hero, the enemies in view and the warned cells.
    least: Vec2,
    most: Vec2,
    /// How far beyond the box their heads show in 3D: about as far up the screen as the ground that far behind.
    headroom: f32,
}

/// Where the middle of the screen is, and how far the view has drawn back, from 1.
pub struct Frame {
    pub middle: Vec2,
    pub drawn_back: f32,
}

impl Framing {
    /// Slower than the hero's own step, so that the room does not swing with each.
    pub fn ease_toward(&mut self, wanted: Self, seconds: f32) {
        self.lean = self.lean.lerp(wanted.lean, easing(3.0, seconds));
        let share = easing(4.5, seconds);
        (self.least, self.most) = (self.least.lerp(wanted.least, share), self.most.lerp(wanted.most, share));
        self.headroom += (wanted.headroom - self.headroom) * share;
    }

    fn fitted(&self, anchor: Vec2, zoom: &Zoom, is_3d: bool) -> Frame {
        let room = zoom.clear_cells(is_3d) * CELL;
        let least = self.least - vec2(0.0, if is_3d { self.headroom } else { 0.0 });
        let drawn_back = ((self.most - least) / 2.0 / room).max_element().clamp(1.0, zoom.most_drawn_back(is_3d));
        let room = room * drawn_back;
        // The offsets that hold the whole box. Where there are none, both ends meet at its middle.
        let middle = (least + self.most) / 2.0;
        let holding = self.lean.clamp((self.most - room).min(middle), (least + room).max(middle));
        let slack = (0.85 * room - 0.6 * CELL).max(Vec2::ZERO);
        // The row in front of the hero is tapped, so it stays above the buttons.
        let northward = (slack - vec2(0.0, 0.55 * CELL)).max(Vec2::ZERO);
        Frame { middle: anchor + holding.clamp(-northward, slack), drawn_back }
    }
}

/// The camera that shows so many metres from the top of the screen to its foot, at the distance of `middle`.
fn camera(middle: Vec2, metres_high: f32) -> Camera {
    let distance = metres_high / 2.0 / (FOV_DEGREES / 2.0).to_radians().tan();
    let (up, back) = PITCH_DEGREES.to_radians().sin_cos();
    Camera::looking_at(above(middle, 0.3), Vec3::new(0.0, up, back) * distance, FOV_DEGREES)
}

fn middle_of_what_is_known(sight: &Sight) -> Vec2 {
    let (hero, mut sum) = (sight.position(), Vec3::ZERO);
    for pos in hero.disc(LEAN_CELLS) {
        let weight = match sight.ground(pos).map(|ground| ground.tile) {
            None => 0.0,
            Some(tile) if tile != Tile::Chasm && sight.is_visible(pos) => 1.0,
            Some(_) => MEMORY_WEIGHT,
        };
        sum += centre_of(hero.offset_to(pos)).extend(1.0) * weight;
    }
    sum.truncate() / sum.z.max(1.0)
}

impl DescentView {
    pub(super) fn wanted_framing(&self, sight: &Sight) -> Framing {
        let hero = sight.position();
        let mut framing = Framing { lean: LEAN * middle_of_what_is_known(sight), ..Framing::default() };
        let mut top = 0.0_f32;
        let mut hold = |pos: Pos, height: f32| {
            // Perspective spreads out the near ground, so what is in front needs more room.
            let feet = centre_of(hero.offset_to(pos)) * vec2(1.0, if pos.y > hero.y { 1.25 } else { 1.0 });
            (framing.least, framing.most, top) =
                (framing.least.min(feet), framing.most.max(feet), top.min(feet.y - height));
        };
        let bodies = self.actors.living.values().map(|actor| &actor.seen);
        let is_held = |seen: &&CreatureView| {
            seen.pos == hero
                || (seen.is_foe()
                    && seen.is_in_view
                    && (seen.pos.distance(hero) <= HELD_CELLS || seen.species.is_boss()))
        };
        for seen in bodies.filter(is_held) {
            hold(seen.pos, self.models.figure(seen.model, seen.pos == hero).height);
        }
        let warned = sight.warnings().into_iter().flat_map(|warning| warning.cells);
        warned.filter(|pos| pos.distance(hero) <= 2).for_each(|pos| hold(pos, 0.0));
        // A room's dressing is on its back wall, which gives way to enemies far in front.
        let is_edge =
            |pos: &Pos| sight.ground(*pos).is_some_and(|ground| matches!(ground.tile, Tile::Wall | Tile::Chasm));
        let back = (1..=BACK_WALL_CELLS).map(|cells| hero + Pos::new(0, -cells)).find(is_edge);
        if let Some(back) = back.filter(|back| {
            sight.room_at(hero).is_some()
                && framing.most.y - centre_of(hero.offset_to(*back)).y <= CELL * BACK_WALL_CELLS as f32
        }) {
            top = top.min(centre_of(hero.offset_to(back)).y - BACK_WALL_HEIGHT);
        }
        Framing { headroom: framing.least.y - top, ..framing }
    }

    /// With no easing: on a new floor.
    pub(super) fn cut_to(&mut self, sight: &Sight) {
        self.framing = [self.wanted_framing(sight); 2];
        self.focus = centre_of(sight.position());
    }

    pub(super) fn frame(&self) -> Frame {
        self.framing[0].fitted(self.focus, &self.zoom, self.is_3d)
    }

    /// `closer` is 1 in play.
    pub(super) fn camera(&self, closer: f32) -> Camera {
        let Frame { middle, drawn_back } = self.frame();
        camera(middle, self.zoom.metres_high() * drawn_back / closer)
    }
}

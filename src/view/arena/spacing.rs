//! Draws overlapping bodies a little apart, since the rules let them stand closer than they are wide.

use glam::{Vec2, vec2};

use super::ArenaView;
use crate::sim::arena::Arena;
use crate::view::easing;

/// A body is never drawn further than this from where it is.
const MOST_LEAN_METRES: f32 = 0.8;
const HERO_GIRTH: f32 = 0.55;
/// Seen from the south, bodies hide each other over more of the ground's depth than of its width.
const FORESHORTENING: Vec2 = vec2(1.0, 0.75);
/// Every pair is compared, so a greater crowd is left as it stands.
const MOST_BODIES: usize = 48;

/// How far a body at an offset from another must go to leave a gap. It is smooth even as they cross.
fn clearance(offset: Vec2, gap: f32) -> Vec2 {
    let distance = (offset * FORESHORTENING).length();
    offset / offset.length().max(0.2) * (gap - distance).max(0.0)
}

impl ArenaView {
    /// Where the enemy at an index is drawn.
    pub fn place_of(&self, arena: &Arena, index: usize, lag: f32) -> Vec2 {
        let (enemies, hero) = (&arena.enemies, arena.hero.position - arena.hero.step * lag);
        let place = enemies.position[index] - enemies.step[index] * lag;
        let body = &self.bodies[(enemies.id[index] - self.first_id) as usize];
        let Some(girth) = body.body_look.girth else { return place };
        let lean = body.lean + clearance(place + body.lean - hero, girth + HERO_GIRTH);
        place + lean.clamp_length_max(MOST_LEAN_METRES)
    }

    pub(super) fn space_out(&mut self, arena: &Arena, seconds: f32) {
        let (enemies, first_id) = (&arena.enemies, self.first_id);
        let all = || enemies.id.iter().map(|id| (id - first_id) as usize).zip(&enemies.position).take(MOST_BODIES);
        for (own, place) in all() {
            let Some(girth) = self.bodies[own].body_look.girth else { continue };
            // The smaller of two gives more of the way.
            let pushes = all().filter_map(|(other, other_place)| {
                let other = self.bodies[other].body_look.girth?;
                Some(clearance(*place - *other_place, girth + other) * other / (girth + other))
            });
            let wanted = pushes.sum::<Vec2>().clamp_length_max(MOST_LEAN_METRES);
            self.bodies[own].lean = self.bodies[own].lean.lerp(wanted, easing(8.0, seconds));
        }
    }
}

#[test]
fn only_overlapping_bodies_are_parted_and_they_never_jump() {
    assert_eq!(clearance(vec2(2.0, 0.0), 1.5), Vec2::ZERO);
    assert_eq!(clearance(vec2(-1.0, 0.0), 1.5), vec2(-0.5, 0.0));
    assert!(clearance(vec2(0.01, 0.0), 1.5).distance(clearance(vec2(-0.01, 0.0), 1.5)) < 0.2);
}

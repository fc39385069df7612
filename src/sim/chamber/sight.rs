//! What a bot may know: the things on a player's screen, and nothing of timers or dice.

use glam::Vec2;

use super::{Boon, Chamber, OFFER_SIZE, Phase};

/// Every screen shows at least this far round the hero. Of an orc beyond it, an edge marker gives only the direction.
const CLEAR_VIEW: f32 = 6.0;
/// A person follows only the nearest few.
const MAX_WATCHED: usize = 12;

#[derive(Clone, Copy, Default)]
pub struct Sight {
    pub hero: Vec2,
    pub speed: f32,
    pub range: f32,
    pub health_share: f32,
    pub orc_speed: f32,
    orcs: [Vec2; MAX_WATCHED],
    orcs_watched: usize,
    /// The hero is shimmering as a room begins.
    pub opening_blink: bool,
    pub chest: bool,
    pub offer: Option<[Boon; OFFER_SIZE]>,
}

impl Sight {
    pub fn of(run: &Chamber) -> Self {
        let (hero, enemies) = (&run.arena.hero, &run.arena.enemies);
        let mut sight = Self {
            hero: hero.position,
            speed: hero.stats.speed,
            range: hero.stats.range,
            health_share: hero.hp.ceil() / hero.stats.max_hp,
            orc_speed: enemies.speed.first().copied().unwrap_or(0.0),
            opening_blink: run.ticks - run.room_began_at_tick < run.tuning().opening_grace_ticks,
            chest: matches!(run.phase, Phase::Cleared { .. }),
            offer: if let Phase::Choosing { offer } = run.phase { Some(offer) } else { None },
            ..Self::default()
        };
        // An insertion sort that keeps only the nearest.
        let mut distances = [f32::INFINITY; MAX_WATCHED];
        for position in &enemies.position {
            let offset = *position - hero.position;
            let distance = offset.length_squared();
            let mut place = sight.orcs_watched.min(MAX_WATCHED - 1);
            if distance < distances[place] {
                while place > 0 && distance < distances[place - 1] {
                    (distances[place], sight.orcs[place]) = (distances[place - 1], sight.orcs[place - 1]);
                    place -= 1;
                }
                (distances[place], sight.orcs[place]) = (distance, hero.position + offset.clamp_length_max(CLEAR_VIEW));
                sight.orcs_watched = (sight.orcs_watched + 1).min(MAX_WATCHED);
            }
        }
        sight
    }

    /// Nearest first.
    pub fn orcs(&self) -> &[Vec2] {
        &self.orcs[..self.orcs_watched]
    }

    /// From a place to the nearest orc.
    pub fn gap(&self, from: Vec2) -> f32 {
        self.orcs().iter().map(|orc| orc.distance_squared(from)).fold(f32::INFINITY, f32::min).sqrt()
    }

    /// Where things will be if the hero moves like this for a while and the orcs keep coming.
    pub fn foresee(&mut self, movement: Vec2, seconds: f32, arena_radius: f32) {
        self.hero = (self.hero + movement * (self.speed * seconds)).clamp_length_max(arena_radius);
        for orc in &mut self.orcs[..self.orcs_watched] {
            *orc = orc.move_towards(self.hero, self.orc_speed * seconds);
        }
    }
}

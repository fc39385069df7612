//! The bounds that a run read from a save must keep.

use super::{Phase, Sorrow};
use crate::sim::arena::{Form, MAX_SAVED_COUNT, Zone};

impl Sorrow {
    pub(super) fn validate(&mut self) -> bool {
        self.lay_out();
        let is_whole = |zone: &Zone| {
            let width = match zone.form {
                Form::Arc { radians, .. } => radians,
                Form::Lane { half_width } => half_width,
            };
            self.arena.holds(&[zone.origin])
                && zone.direction.is_normalized()
                && [zone.reach, width].iter().all(|size| (0.01..99.0).contains(size))
        };
        let (feet, foes) = (&self.footwork, &self.foes);
        self.journey.is_none_or(|_| self.node().is_some())
            && [self.legacy, self.start.legacy].iter().all(|legacy| legacy.bounded() == *legacy)
            && self.attempt.max(self.rooms_entered) < u32::MAX / 2
            && (self.journey.is_some() || !matches!(self.phase, Phase::Fighting | Phase::Triumph { .. }))
            && foes.iter().map(|foe| foe.id).eq(self.arena.enemies.id.iter().copied())
            && foes.iter().all(|foe| foe.facing.is_normalized() && self.arena.holds(&[foe.carried]))
            && self.threats.iter().all(|threat| is_whole(&threat.zone) && threat.warning_ticks <= MAX_SAVED_COUNT)
            && self.fires.iter().all(|fire| is_whole(&fire.zone))
            && self.shots.iter().all(|shot| {
                is_whole(&Zone::lane(shot.position, shot.direction, 1.0, 1.0)) && (0.0..1e6).contains(&shot.damage)
            })
            && self.arena.holds(&self.hearts)
            && self.arena.holds(&[feet.drag, self.rhythm.piercing_from.unwrap_or_default()])
            && feet.dash_ticks <= super::footwork::DASH_TICKS
            && (feet.dash_ticks == 0 || feet.dash_direction.is_normalized())
            && self.arena.radius == super::ARENA_RADIUS
            && self.arena.restore()
    }
}

//! The bounds that a run read from a save must keep.

use super::entities::{Cause, Threat};
use super::limbo::Topic;
use super::{Phase, Sorrow};
use crate::sim::arena::{Form, MAX_SAVED_COUNT, Zone};

impl Sorrow {
    /// Whether every id is a row of this run's edition.
    fn names_only_known_rows(&self) -> bool {
        let tables = self.tables();
        let is_known_threat = |threat: &Threat| {
            tables.enemies.contains(threat.kind)
                && threat.missile.is_none_or(|missile| tables.missiles.contains(missile))
                && threat.summons.is_none_or(|(kind, _)| tables.enemies.contains(kind))
        };
        let is_known_phase = match self.phase {
            Phase::Choosing { offer } => offer.iter().all(|boon| tables.boons.contains(*boon)),
            Phase::Talking(Topic::Fall(realm) | Topic::Victory(realm)) => tables.realms.contains(realm),
            _ => true,
        };
        let wounder = if let Some(Cause::Foe(kind)) = self.last_wound { Some(kind) } else { None };
        let shooters = self.shots.iter().filter_map(|shot| shot.shooter);
        is_known_phase
            && [&self.progress, &self.start.progress].iter().all(|progress| progress.bounded(tables) == **progress)
            && self.boons.fits(&tables.boons)
            && self.journey.is_none_or(|journey| tables.realms.contains(journey.realm))
            && self
                .foes
                .iter()
                .map(|foe| foe.kind)
                .chain(shooters)
                .chain(wounder)
                .all(|kind| tables.enemies.contains(kind))
            && self.threats.iter().all(is_known_threat)
            && self.shots.iter().all(|shot| tables.missiles.contains(shot.missile))
    }

    /// Also rebuilds all that a save leaves out.
    pub(super) fn validate(&mut self) -> bool {
        if !self.names_only_known_rows() {
            return false;
        }
        self.lay_out();
        self.stats = self.stats_with(&self.boons);
        let is_whole = |zone: &Zone| {
            let width = match zone.form {
                Form::Arc { radians, .. } => radians,
                Form::Lane { half_width } => half_width,
            };
            self.arena.holds(&[zone.origin])
                && zone.direction.is_normalized()
                && [zone.reach, width].iter().all(|size| (0.01..99.0).contains(size))
        };
        let (movement, foes) = (&self.movement, &self.foes);
        self.journey.is_none_or(|_| self.node().is_some())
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
            && self.arena.holds(&[movement.drag, self.combo.piercing_from.unwrap_or_default()])
            && movement.dash_ticks <= super::movement::DASH_TICKS
            && (movement.dash_ticks == 0 || movement.dash_direction.is_normalized())
            && self.arena.radius == super::ARENA_RADIUS
            && self.arena.restore()
    }
}

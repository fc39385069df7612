//! The bounds that a run read from a save must keep.

use glam::Vec2;

use super::entities::{Cause, Foe, Threat};
use super::limbo::Topic;
use super::offers::Item;
use super::tables::BoonKind;
use super::{Phase, Sorrow};
use crate::sim::arena::{Form, MAX_SAVED_COUNT, Zone};

/// In metres: farther than the fastest shot of a mod can fly.
const MOD_REACH: f32 = 2000.0;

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
            Phase::Remembering(memory) => tables.memories.contains(memory),
            Phase::Offering => !self.offer.is_empty(),
            _ => true,
        };
        let wounder = if let Some(Cause::Foe(kind)) = self.last_wound { Some(kind) } else { None };
        let shooters = self.shots.iter().filter_map(|shot| shot.shooter);
        is_known_phase
            && [&self.progress, &self.start.progress].iter().all(|progress| progress.bounded(tables) == **progress)
            && self.boons.fits(&tables.boons)
            && self.boons.iter().all(|(boon, _)| tables.boons[boon].kind == BoonKind::Boon)
            && self.names_only_known_rewards()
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

    fn names_only_known_rewards(&self) -> bool {
        let tables = self.tables();
        let is_known_item = |item: Item| match item {
            Item::Boon(boon, rarity) => tables.boons.contains(boon) && tables.rarities.contains(rarity),
            Item::Rank(boon) => tables.boons.contains(boon),
            Item::Healing(_) => true,
        };
        let mut signs = self.signs.posted.iter().map(|sign| sign.kind).chain(self.reward);
        signs.all(|sign| tables.signs.contains(sign))
            && self.offer.iter().all(|ware| is_known_item(ware.item))
            && self.gains.rarities.iter().all(|(_, rarity)| usize::from(rarity) < tables.rarities.rows().len())
            && self.gains.memory.is_none_or(|memory| tables.memories.contains(memory))
            && self.tally.boons.fits(&tables.boons)
            && self.tally.enemies.fits(&tables.enemies)
            && self.foes.iter().filter_map(|foe| foe.mark).all(|mark| tables.marks.contains(mark))
            && self.fields.iter().all(|field| tables.boons.get(field.boon).is_some_and(|boon| boon.field.is_some()))
            && self.props.iter().all(|prop| tables.props.contains(prop.kind))
            && (!self.is_long_way || tables.long_way.is_some())
    }

    /// Among the signs that have been posted here.
    fn has_way_on(&self) -> bool {
        self.signs().iter().any(|sign| self.ways().any(|(door, ..)| sign.door.is_none_or(|side| side == door.side)))
    }

    fn is_sound(&self, foe: &Foe) -> bool {
        foe.facing.is_normalized()
            && self.arena.holds(&[foe.carried, foe.statuses.mistaken])
            && foe.statuses.is_sound()
            && foe.loot <= MAX_SAVED_COUNT
            && [foe.pace_saved, foe.protection].iter().all(|share| (0.0..=1.0).contains(share))
            && (0.0..=9.0).contains(&foe.rally)
    }

    /// Also rebuilds all that a save leaves out.
    pub(super) fn validate(&mut self) -> bool {
        if !self.names_only_known_rows() {
            return false;
        }
        self.lay_out();
        self.recall_stats();
        // A mod's attacks and shots may reach far beyond the room.
        let is_modded = self.edition.mods.is_some();
        let is_near = |point: Vec2| self.arena.holds(&[point]) || (is_modded && point.length() < MOD_REACH);
        let sizes = if is_modded { 0.0..MOD_REACH } else { 0.01..99.0 };
        let is_whole = |zone: &Zone| {
            let width = match zone.form {
                Form::Arc { radians, .. } => radians,
                Form::Lane { half_width } => half_width,
            };
            is_near(zone.origin)
                && zone.direction.is_normalized()
                && [zone.reach, width].iter().all(|size| sizes.contains(size))
        };
        let (movement, foes) = (&self.movement, &self.foes);
        self.journey.is_none_or(|_| self.node().is_some())
            && self.attempt.max(self.rooms_entered) < u32::MAX / 2
            && (self.journey.is_some() || !matches!(self.phase, Phase::Fighting | Phase::Triumph { .. }))
            && foes.iter().map(|foe| foe.id).eq(self.arena.enemies.id.iter().copied())
            && foes.iter().all(|foe| self.is_sound(foe))
            && self.threats.iter().all(|threat| is_whole(&threat.zone) && threat.warning_ticks <= MAX_SAVED_COUNT)
            && self.fires.iter().all(|fire| is_whole(&fire.zone))
            && self.traps.iter().all(|trap| is_whole(&trap.zone))
            && self.fields.iter().all(|field| is_whole(&field.zone) && (0.0..1e7).contains(&field.damage))
            && self.doubles.iter().all(|double| is_whole(&Zone::lane(double.position, double.facing, 1.0, 1.0)))
            && self
                .props
                .iter()
                .all(|prop| is_whole(&Zone::lane(prop.position, prop.struck.unwrap_or(Vec2::Y), 1.0, 1.0)))
            && (self.signs.node.is_none()
                || self.signs.node != self.journey.map(|journey| journey.node)
                || self.has_way_on())
            && (self.may_refuse() || self.offer.iter().all(|ware| self.can_buy(ware)))
            && self.signs.posted.iter().all(|sign| self.arena.holds(&[sign.position]))
            && (0.0..=2.0).contains(&self.gains.mercy_saved)
            && self.shots.iter().all(|shot| (-0.9..=9.0).contains(&shot.haste))
            && self.shots.iter().all(|shot| {
                is_whole(&Zone::lane(shot.position, shot.direction, 1.0, 1.0)) && (0.0..1e6).contains(&shot.damage)
            })
            && self.arena.holds(&self.hearts)
            && is_near(movement.drag)
            && self.arena.holds(&[movement.dash_from, self.combo.piercing_from.unwrap_or_default()])
            && movement.dash_ticks <= super::movement::DASH_TICKS
            && (movement.dash_ticks == 0 || movement.dash_direction.is_normalized())
            && self.arena.radius == super::ARENA_RADIUS
            && self.arena.restore()
    }
}

//! What the hero's boons leave standing in a room: doubles, and fields on the ground.

use glam::Vec2;

use super::Sorrow;
use super::blows::Blow;
use super::effects::{MAX_SHOTS, Source, blast_zone};
use super::entities::{Double, Field, Foe, Origin, Shot};
use super::events::SorrowEvent;
use super::tables::Trigger;
use super::triggers::PULSE_TICKS;
use crate::sim::arena::Zone;

pub(super) const MAX_DOUBLES: usize = 4;
pub(super) const MAX_FIELDS: usize = 16;
/// Within what a save may hold.
const MAX_FIELD_DAMAGE: f32 = 9e6;
/// An enemy takes a double this near for the hero.
const DOUBLE_RANGE: f32 = 7.0;
/// A double cannot close in, so it reaches further than the hero.
const ECHO_EXTRA_REACH: f32 = 1.2;

impl Sorrow {
    /// Where an enemy believes the hero to be.
    pub fn target_of(&self, foe: &Foe, place: Vec2) -> Vec2 {
        let doubles = self.doubles.iter().map(|double| double.position);
        let nearest = doubles.min_by(|a, b| a.distance(place).total_cmp(&b.distance(place)));
        let mistaken = (foe.statuses.daze_ticks > 0).then_some(foe.statuses.mistaken);
        nearest.filter(|double| double.distance(place) < DOUBLE_RANGE).or(mistaken).unwrap_or(self.arena.hero.position)
    }

    pub(super) fn leave_double(&mut self, source: Source, ticks_left: u32) {
        if self.doubles.len() >= MAX_DOUBLES {
            self.fade_double(0);
        }
        self.doubles.push(Double { position: source.place, facing: source.direction, ticks_left });
    }

    fn fade_double(&mut self, index: usize) {
        let double = self.doubles.remove(index);
        self.events.push(SorrowEvent::DoubleFaded(double.position));
        self.trigger_soon(Trigger::DoubleFades, self.at_double(double));
    }

    fn at_double(&self, double: Double) -> Source {
        Source::at(double.position, double.facing, self.arena.hero.stats.attack)
    }

    pub(super) fn echo(&mut self, damage: f32) -> bool {
        let stats = self.arena.hero.stats;
        for index in 0..self.doubles.len() {
            let Double { position: from, facing, .. } = self.doubles[index];
            let nearest = self.arena.enemies.nearest(from, stats.aim_range).and_then(Vec2::try_normalize);
            let direction = nearest.unwrap_or(facing);
            self.doubles[index].facing = direction;
            let zone = Zone::arc(from, direction, stats.range + ECHO_EXTRA_REACH, stats.arc_radians);
            self.events.push(SorrowEvent::Echoed(zone));
            match self.missile() {
                Some(_) if self.shots.len() >= MAX_SHOTS => {}
                Some(missile) => {
                    let shot = Shot::new(self.tables(), missile, from, direction, damage);
                    self.shots.push(Shot { origin: Origin::Attack, ..shot });
                }
                None => self.land_on_zone(Blow { damage, from, origin: Origin::Attack, ..Blow::default() }, zone),
            }
        }
        !self.doubles.is_empty()
    }

    pub(super) fn leave_field(&mut self, source: Source) {
        let Some((boon, kind)) = source.boon.and_then(|id| Some((id, self.tables().boons[id].field.as_ref()?))) else {
            return;
        };
        if self.fields.len() >= MAX_FIELDS {
            self.fields.remove(0);
        }
        let field = |zone| Field { boon, zone, damage: source.damage.min(MAX_FIELD_DAMAGE), ticks_left: kind.ticks };
        self.fields.extend(blast_zone(&kind.blast, &source).map(field));
    }

    pub(super) fn update_fields(&mut self) {
        for index in (0..self.doubles.len()).rev() {
            self.doubles[index].ticks_left = self.doubles[index].ticks_left.saturating_sub(1);
            match self.doubles[index] {
                Double { ticks_left: 0, .. } => self.fade_double(index),
                double if double.ticks_left.is_multiple_of(PULSE_TICKS) => {
                    self.trigger_soon(Trigger::DoublePulse, self.at_double(double))
                }
                _ => {}
            }
        }
        for index in 0..self.fields.len() {
            self.fields[index].ticks_left = self.fields[index].ticks_left.saturating_sub(1);
            let Field { boon, zone, damage, ticks_left } = self.fields[index];
            let kind = self.tables().boons[boon].field.as_ref();
            if let Some(kind) = kind.filter(|kind| ticks_left.is_multiple_of(kind.pulse_ticks)) {
                let strength = self.strength_of(boon);
                let source =
                    Source { strength, origin: Origin::Status, ..Source::at(zone.origin, zone.direction, damage) };
                let has_touched = self.land_blast(&kind.blast, zone, source);
                self.events.push(SorrowEvent::FieldPulsed { boon, zone, has_touched });
            }
        }
        self.fields.retain(|field| field.ticks_left > 0);
    }
}

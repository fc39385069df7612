//! Carries out the effects of boons, heavy attacks and props.

use glam::Vec2;

use super::Sorrow;
use super::blows::Blow;
use super::entities::{Foe, FoeState, MAX_DAMAGE, Origin, Shot};
use super::events::SorrowEvent;
use super::movement::DASH_TICKS;
use super::tables::{Blast, Boon, Chain, Dose, HeroEffect, Missile, Stat, Status, Trigger, Volley};
use crate::sim::arena::{Form, Zone};
use crate::sim::table::Id;
use crate::sim::{TICK_SECONDS, TICKS_A_SECOND, rng};

/// How near a swing must come to a shot to turn it.
const DEFLECT_RADIUS: f32 = 0.3;
/// Of a status that spreads, and of a chain's leap.
const NEIGHBOUR_RANGE: f32 = 4.5;
const LAST_BREATH: f32 = 1e-3;
const BOSS_EXECUTION_SHARE: f32 = 1.0 / 3.0;
pub const MAX_SHOTS: usize = 240;
/// What a hit hands on to the boons that it triggers, so that shares of shares stay finite.
const MAX_HANDED_ON: f32 = 1e9;

/// What sets an effect off.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub place: Vec2,
    pub direction: Vec2,
    pub damage: f32,
    /// The ground that it covered, if it was a swing or a dash.
    pub path: Option<Zone>,
    /// As it was then. It may be dead by now.
    pub target: Option<Foe>,
    /// Of the blows that come of it.
    pub origin: Origin,
    pub boon: Option<Id<Boon>>,
    pub strength: f32,
}

impl Source {
    pub fn at(place: Vec2, direction: Vec2, damage: f32) -> Self {
        Self { place, direction, damage, path: None, target: None, origin: Origin::Boon, boon: None, strength: 1.0 }
    }

    pub fn dose(&self, dose: Dose) -> (Status, f32) {
        (dose.status, (dose.amount + dose.share * self.damage) * self.strength)
    }
}

impl Blow {
    /// One that no shield stops.
    fn of(source: &Source, damage: f32) -> Self {
        Self {
            damage: damage.min(MAX_DAMAGE),
            from: source.place,
            breaks_guard: true,
            origin: source.origin,
            ..Self::default()
        }
    }
}

impl Sorrow {
    pub(super) fn at_hero(&self) -> Source {
        let hero = &self.arena.hero;
        Source::at(hero.position, hero.facing, hero.stats.attack)
    }

    pub(super) fn at_foe(&self, foe: Foe, place: Vec2, damage: f32) -> Source {
        let direction = (place - self.arena.hero.position).normalize_or(Vec2::Y);
        Source { target: Some(foe), ..Source::at(place, direction, damage.min(MAX_HANDED_ON)) }
    }

    /// What the weapon shoots, as the boons have changed it.
    pub(super) fn missile(&self) -> Option<Id<Missile>> {
        let changed = self.boons.iter().filter_map(|(id, _)| self.tables().boons[id].missile.as_ref()).last();
        self.weapon().missile.as_ref().map(|own| changed.unwrap_or(own).id)
    }

    /// Returns whether there was anything for it to do.
    pub(super) fn apply(&mut self, effect: &'static HeroEffect, source: Source) -> bool {
        let strength = source.strength;
        match effect {
            HeroEffect::Heal(hearts) => self.arena.hero.heal(*hearts),
            HeroEffect::Shoot(volley) => self.shoot(volley, source),
            HeroEffect::Blast(blast) => return self.blast(blast, source),
            HeroEffect::Deflect { missile, share } => return self.deflect(missile.id, share * strength, source),
            HeroEffect::PiercingDash => self.pierce(source),
            HeroEffect::Double(seconds) => self.leave_double(source, ticks(seconds * strength)),
            HeroEffect::Echo(share) => return self.echo(source.damage * share * strength),
            HeroEffect::Field => self.leave_field(source),
            HeroEffect::Buff => source.boon.into_iter().for_each(|boon| self.stack_buff(boon)),
            HeroEffect::Guard(most) if self.gains.guards >= *most => return false,
            HeroEffect::Guard(_) => self.gains.guards += 1,
            // The dash under way must end first.
            HeroEffect::ReadyDash => self.movement.dash_cooldown_ticks = self.movement.dash_ticks + 1,
            HeroEffect::HastenHeavy(seconds) => {
                let left = &mut self.combo.heavy_cooldown_ticks;
                return std::mem::replace(left, left.saturating_sub(ticks(seconds * strength))) > 0;
            }
            HeroEffect::Shards(count) => self.scatter_shards(source.place, (count * strength) as u32),
            HeroEffect::Deepen(count) => return self.deepen_at_random(*count),
            HeroEffect::Forget => return self.forget_at_random(source.boon),
            _ => return source.target.is_some_and(|target| self.apply_to(&target, effect, source)),
        }
        true
    }

    fn apply_to(&mut self, target: &Foe, effect: &HeroEffect, source: Source) -> bool {
        let (strength, index) = (source.strength, self.index_of(target.id));
        let blow = |damage: f32| Blow::of(&source, damage);
        match (effect, index) {
            (HeroEffect::Spread(status, share), _) => {
                let dose = (*status, target.statuses.amount(*status) * share * strength);
                return self.spread(dose, target.id, source.place);
            }
            (HeroEffect::Chain(leaps, share), _) => {
                let chain = Chain { leaps: usize::from(*leaps), range: NEIGHBOUR_RANGE };
                return self.chain_from(target.id, source.place, blow(source.damage * share * strength), chain);
            }
            (HeroEffect::Strike(share), Some(_)) => self.land_on(target.id, blow(source.damage * share * strength)),
            (HeroEffect::Inflict(dose), Some(index)) => {
                let (status, amount) = source.dose(*dose);
                let (statuses, before) = (&mut self.foes[index].statuses, target.statuses);
                statuses.add(status, amount, self.arena.hero.position, &self.stats);
                return *statuses != before;
            }
            (HeroEffect::Consume(status, damage), Some(index)) => {
                let amount = self.foes[index].statuses.take(*status);
                match status {
                    _ if amount <= 0.0 => return false,
                    Status::Debt => self.collect_debt(target.id, amount, damage * strength),
                    _ => self.land_on(target.id, blow(amount * damage * strength * self.stats[Stat::Damage])),
                }
            }
            (HeroEffect::Execute(share), Some(index)) => {
                let (hp, max_hp) = (self.arena.enemies.hp[index], self.arena.enemies.max_hp[index]);
                let share = share * strength * if self.kind_of(target).boss { BOSS_EXECUTION_SHARE } else { 1.0 };
                if hp > share * max_hp {
                    return false;
                }
                // So that whatever share gets through its armour is enough.
                self.arena.enemies.hp[index] = hp.min(LAST_BREATH);
                self.land_on(target.id, blow(hp));
            }
            (HeroEffect::Freeze(ticks), Some(index)) => return self.hold_still(index, *ticks, true),
            _ => return false,
        }
        true
    }

    fn shoot(&mut self, volley: &Volley, source: Source) {
        let Some(missile) = volley.missile.as_ref().map(|missile| missile.id).or_else(|| self.missile()) else {
            return;
        };
        let damage = (volley.damage * self.stats[Stat::Damage] + source.damage * volley.share) * source.strength;
        let (count, aim) = (volley.count.max(1), source.direction);
        let origin = if volley.counts_as_attack { Origin::Attack } else { source.origin };
        for index in (0..count).take(MAX_SHOTS.saturating_sub(self.shots.len())) {
            let across = (f32::from(index) - f32::from(count - 1) / 2.0) / f32::from(count);
            let radians = volley.radians + across * volley.spread;
            let direction = if radians == 0.0 { aim } else { rng::direction(radians).rotate(aim) };
            let shot = Shot::new(self.tables(), missile, source.place, direction, damage.min(MAX_DAMAGE));
            // One that starts inside its target is meant for the others, unless it can turn back.
            let left = source.target.filter(|_| self.tables().missiles[missile].seeks == 0.0).map_or(0, |foe| foe.id);
            self.shots.push(Shot { origin, pierced: [left, 0, 0, 0], ..shot });
        }
    }

    pub(super) fn blast(&mut self, blast: &'static Blast, source: Source) -> bool {
        let Some(zone) = blast_zone(blast, &source) else { return false };
        self.events.push(SorrowEvent::Blasted { blast, zone, boon: source.boon });
        self.land_blast(blast, zone, source);
        true
    }

    /// Returns whether it touched an enemy.
    pub(super) fn land_blast(&mut self, blast: &Blast, zone: Zone, source: Source) -> bool {
        let damage = (blast.damage * self.stats[Stat::Damage] + blast.share * source.damage) * source.strength;
        let (push, breaks_guard, stagger_ticks) = (blast.push, blast.breaks_guard, blast.stagger_ticks);
        let inflicts = blast.inflicts.map(|dose| source.dose(dose));
        let blow =
            Blow { damage, from: zone.origin, push, breaks_guard, stagger_ticks, inflicts, origin: source.origin };
        let mut has_touched = false;
        for index in 0..self.foes.len() {
            let (foe, hold_ticks) = (&self.foes[index], blast.stun_ticks.max(blast.freeze_ticks));
            if foe.is_present() && zone.covers(self.arena.enemies.position[index], self.kind_of(foe).radius) {
                has_touched = true;
                _ = hold_ticks > 0 && self.hold_still(index, hold_ticks, blast.freeze_ticks > 0);
            }
        }
        self.land_on_zone(blow, zone);
        if blast.clears_shots {
            let cleared = self.shots.extract_if(.., |shot| shot.is_hostile() && zone.covers(shot.position, 0.0));
            self.events.extend(cleared.map(SorrowEvent::Spent));
        }
        has_touched
    }

    fn deflect(&mut self, missile: Id<Missile>, share: f32, source: Source) -> bool {
        let (tables, mut has_turned) = (self.tables(), false);
        // A dash's path is judged as it ends, by when a shot that it met has flown on.
        let is_met = |shot: &Shot| match source.path {
            Some(path @ Zone { form: Form::Lane { .. }, .. }) => {
                let before = shot.position - shot.velocity(tables) * (DASH_TICKS as f32 * TICK_SECONDS);
                [shot.position, before].into_iter().any(|place| path.covers(place, DEFLECT_RADIUS))
            }
            path => path.is_some_and(|path| path.covers(shot.position, DEFLECT_RADIUS)),
        };
        for shot in self.shots.iter_mut().filter(|shot| shot.is_hostile() && is_met(shot)) {
            *shot = Shot::new(tables, missile, shot.position, -shot.direction, share * source.damage);
            has_turned = true;
        }
        has_turned
    }

    fn pierce(&mut self, source: Source) {
        if self.movement.dash_ticks == 0 {
            self.dash(source.direction);
        }
        let (direction, ticks_gone) = (self.movement.dash_direction, DASH_TICKS - self.movement.dash_ticks);
        self.combo.piercing_from = Some(source.place - direction * ticks_gone as f32 * self.arena.hero.step.length());
    }

    fn spread(&mut self, (status, amount): (Status, f32), from_id: u32, from: Vec2) -> bool {
        let mut has_spread = false;
        for (foe, place) in self.foes.iter_mut().zip(&self.arena.enemies.position) {
            if amount > 0.0 && foe.id != from_id && foe.is_present() && place.distance(from) <= NEIGHBOUR_RANGE {
                foe.statuses.add(status, amount, self.arena.hero.position, &self.stats);
                self.events.push(SorrowEvent::Spread(status, [from, *place]));
                has_spread = true;
            }
        }
        has_spread
    }

    /// Stuns any enemy but a boss, and calls off its move.
    fn hold_still(&mut self, index: usize, ticks: u32, is_frozen: bool) -> bool {
        let (is_boss, foe) = (self.kind_of(&self.foes[index]).boss, &mut self.foes[index]);
        if is_boss || !foe.is_present() {
            return false;
        }
        foe.begin(FoeState::Stunned, ticks);
        (foe.carried, foe.statuses.frozen_ticks) = (Vec2::ZERO, if is_frozen { ticks } else { 0 });
        self.threats.retain(|threat| threat.maker != foe.id);
        self.events.extend(is_frozen.then_some(SorrowEvent::Froze(foe.id)));
        true
    }

    /// What follows from a debt is of the debt alone, so that a penalty is never lent again.
    pub(super) fn collect_debt(&mut self, id: u32, debt: f32, penalty: f32) {
        let Some((foe, place)) = self.find_foe(id) else { return };
        let source = self.at_foe(foe, place, debt);
        self.events.push(SorrowEvent::Suffered(id, Status::Debt));
        self.land_on(id, Blow { origin: Origin::Status, ..Blow::of(&source, debt * penalty) });
        self.trigger_soon(Trigger::DebtDue, source);
    }
}

pub fn blast_zone(blast: &Blast, source: &Source) -> Option<Zone> {
    let place = if blast.ahead == 0.0 { source.place } else { source.place + source.direction * blast.ahead };
    match blast.length {
        _ if blast.along_path => source.path,
        0.0 => Some(Zone::circle(place, blast.radius)),
        length => Some(Zone::lane(place, source.direction, length, blast.radius)),
    }
}

fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_A_SECOND as f32) as u32
}

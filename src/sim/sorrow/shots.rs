//! Moves the hero's arrows and the enemies' bolts, and lands them.

use glam::Vec2;

use super::Sorrow;
use super::blows::Blow;
use super::effects::Source;
use super::entities::{Cause, Origin, Shot};
use super::events::SorrowEvent;
use super::movement::HERO_HIT_RADIUS;
use super::tables::{Chain, MAX_CHAIN_LEAPS};
use crate::sim::TICK_SECONDS;
use crate::sim::arena::Zone;

const SEEK_RANGE: f32 = 9.0;
/// A seeker flies straight for this far, so that it is seen to leave.
const SEEK_AFTER: f32 = 1.5;

impl Sorrow {
    pub(super) fn fly_shots(&mut self) {
        let tables = self.tables();
        // A blow can end the fight, which empties the air.
        let mut index = 0;
        while let Some(mut shot) = self.shots.get(index).copied() {
            self.steer(&mut shot);
            shot.position += shot.velocity(tables) * TICK_SECONDS;
            shot.range_left -= tables.missiles[shot.missile].speed * TICK_SECONDS;
            let has_ended = shot.range_left <= 0.0 || self.room.tile_at(shot.position).is_solid();
            let is_spent = if has_ended { !self.turn_back(&mut shot) } else { self.collide(&mut shot) };
            match self.shots.get_mut(index) {
                Some(flying) if !is_spent => (*flying, index) = (shot, index + 1),
                Some(_) => self.events.push(SorrowEvent::Spent(self.shots.remove(index))),
                None => {}
            }
        }
    }

    fn steer(&self, shot: &mut Shot) {
        let missile = &self.tables().missiles[shot.missile];
        if missile.seeks > 0.0 {
            let toward = match shot.shooter {
                Some(_) => Some(self.arena.hero.position - shot.position),
                None => self.arena.enemies.nearest(shot.position, SEEK_RANGE),
            };
            let toward = toward.unwrap_or_default().normalize_or_zero();
            let rate = if missile.range - shot.range_left < SEEK_AFTER { 0.0 } else { missile.seeks };
            shot.direction = (shot.direction + toward * rate).normalize_or(shot.direction);
        }
    }

    fn turn_back(&self, shot: &mut Shot) -> bool {
        let missile = &self.tables().missiles[shot.missile];
        let turns = missile.returns && !shot.has_returned;
        if turns {
            (shot.direction, shot.range_left) = (-shot.direction, missile.range - shot.range_left);
            shot.position += shot.velocity(self.tables()) * TICK_SECONDS;
            (shot.has_returned, shot.pierced) = (true, [0; 4]);
        }
        turns
    }

    /// Returns whether something stopped it.
    fn collide(&mut self, shot: &mut Shot) -> bool {
        let missile = &self.tables().missiles[shot.missile];
        if let Some(shooter) = shot.shooter {
            let is_near = shot.position.distance(self.arena.hero.position) < missile.radius + HERO_HIT_RADIUS;
            return is_near && self.wound(shot.position, Cause::Foe(shooter));
        }
        if missile.seeks > 0.0 && missile.range - shot.range_left < SEEK_AFTER {
            return false;
        }
        if shot.origin.is_weapon() && self.strike_props(Zone::circle(shot.position, missile.radius)) && !missile.pierces
        {
            return true;
        }
        let touched = self.foes.iter().zip(&self.arena.enemies.position).find(|(foe, position)| {
            let is_near = position.distance(shot.position) < missile.radius + self.kind_of(foe).radius;
            is_near && foe.is_present() && !shot.pierced.contains(&foe.id)
        });
        let Some((id, position)) = touched.map(|(foe, position)| (foe.id, *position)) else { return false };
        let source = Source::at(position, shot.direction, shot.damage);
        let blow = Blow {
            damage: shot.damage,
            from: position - shot.direction,
            push: missile.push,
            breaks_guard: missile.breaks_guard,
            stagger_ticks: 0,
            inflicts: missile.inflicts.map(|dose| source.dose(dose)),
            origin: shot.origin,
        };
        self.land_on(id, blow);
        missile.chain.into_iter().for_each(|chain| _ = self.chain_from(id, position, blow, chain));
        missile.blast.iter().for_each(|blast| _ = self.blast(blast, Source { origin: Origin::Boon, ..source }));
        shot.pierced.rotate_right(1);
        shot.pierced[0] = id;
        !missile.pierces
    }

    /// Returns whether it leapt at all.
    pub(super) fn chain_from(&mut self, first: u32, mut from: Vec2, blow: Blow, chain: Chain) -> bool {
        let mut struck = [first; MAX_CHAIN_LEAPS + 1];
        for leap in 1..=chain.leaps.min(MAX_CHAIN_LEAPS) {
            let others = self.foes.iter().zip(&self.arena.enemies.position);
            let fresh = others.filter(|(foe, _)| !struck.contains(&foe.id) && foe.is_present());
            let near = fresh.map(|(foe, to)| (foe.id, *to)).filter(|(_, to)| to.distance(from) <= chain.range);
            let Some((id, to)) = near.min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from))) else {
                return leap > 1;
            };
            self.events.push(SorrowEvent::Chained([from, to]));
            self.land_on(id, Blow { from, ..blow });
            (struck[leap], from) = (id, to);
        }
        true
    }
}

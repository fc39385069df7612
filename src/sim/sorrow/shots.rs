//! Moves the hero's arrows and the enemies' bolts, and lands them.

use glam::Vec2;

use super::Sorrow;
use super::blows::Blow;
use super::entities::{Cause, FoeState, Shot};
use super::events::SorrowEvent;
use super::movement::HERO_HIT_RADIUS;
use super::tables::{Chain, MAX_CHAIN_LEAPS};
use crate::sim::TICK_SECONDS;

impl Sorrow {
    pub(super) fn fly_shots(&mut self) {
        let tables = self.tables();
        // A blow can end the fight, which empties the air.
        let mut index = 0;
        while let Some(mut shot) = self.shots.get(index).copied() {
            shot.position += shot.velocity(tables) * TICK_SECONDS;
            shot.range_left -= tables.missiles[shot.missile].speed * TICK_SECONDS;
            let is_spent =
                shot.range_left <= 0.0 || self.room.tile_at(shot.position).is_solid() || self.collide(&mut shot);
            match self.shots.get_mut(index) {
                Some(flying) if !is_spent => (*flying, index) = (shot, index + 1),
                Some(_) => self.events.push(SorrowEvent::Spent(self.shots.remove(index))),
                None => {}
            }
        }
    }

    /// Returns whether something stopped it.
    fn collide(&mut self, shot: &mut Shot) -> bool {
        let missile = &self.tables().missiles[shot.missile];
        if let Some(shooter) = shot.shooter {
            let is_near = shot.position.distance(self.arena.hero.position) < missile.radius + HERO_HIT_RADIUS;
            return is_near && self.wound(shot.position, Cause::Foe(shooter));
        }
        let touched = self.foes.iter().zip(&self.arena.enemies.position).find(|(foe, position)| {
            let is_near = position.distance(shot.position) < missile.radius + self.kind_of(foe).radius;
            is_near && foe.state != FoeState::Arriving && !shot.pierced.contains(&foe.id)
        });
        let Some((id, position)) = touched.map(|(foe, position)| (foe.id, *position)) else { return false };
        let blow = Blow {
            damage: shot.damage,
            from: position - shot.direction,
            push: missile.push,
            breaks_guard: missile.breaks_guard,
            stagger_ticks: 0,
        };
        self.land(blow, |foe, _| foe.id == id);
        missile.chain.into_iter().for_each(|chain| self.chain_from(id, position, blow, chain));
        shot.pierced.rotate_right(1);
        shot.pierced[0] = id;
        !missile.pierces
    }

    fn chain_from(&mut self, first: u32, mut from: Vec2, blow: Blow, chain: Chain) {
        let mut struck = [first; MAX_CHAIN_LEAPS + 1];
        for leap in 1..=chain.leaps {
            let others = self.foes.iter().zip(&self.arena.enemies.position);
            let fresh = others.filter(|(foe, _)| !struck.contains(&foe.id) && foe.state != FoeState::Arriving);
            let near = fresh.map(|(foe, to)| (foe.id, *to)).filter(|(_, to)| to.distance(from) <= chain.range);
            let Some((id, to)) = near.min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from))) else { return };
            self.events.push(SorrowEvent::Chained([from, to]));
            self.land(Blow { from, ..blow }, |foe, _| foe.id == id);
            (struck[leap], from) = (id, to);
        }
    }
}

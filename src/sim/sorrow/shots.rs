//! Things in flight: the hero's arrows and the enemies' bolts.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::attacks::Blow;
use super::foes::Doing;
use super::{Cause, Happening, Kind, Sorrow, Weapon};
use crate::sim::TICK_SECONDS;

const CHAIN_LEAPS: usize = 4;
const CHAIN_RANGE: f32 = 6.5;
/// The hero is a smaller target than their body is, so that a near miss is a miss.
pub const HERO_MARK: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missile {
    Arrow,
    PiercingArrow,
    ChainArrow,
    Wave,
    /// A bolt that the sword sent back.
    Turned,
    Bolt(Kind),
    SlowBolt(Kind),
}

impl Missile {
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Bolt(_) | Self::SlowBolt(_))
    }

    fn pierces(self) -> bool {
        matches!(self, Self::PiercingArrow | Self::Wave)
    }

    /// Its speed, its range and its radius.
    pub fn flight(self) -> [f32; 3] {
        match self {
            Self::Arrow | Self::PiercingArrow | Self::ChainArrow => [26.0, Weapon::Bow.arms().range + 1.0, 0.25],
            Self::Wave => [14.0, 8.0, 1.0],
            Self::Turned => [15.0, 14.0, 0.5],
            Self::Bolt(_) => [7.5, 18.0, 0.22],
            Self::SlowBolt(_) => [4.6, 13.0, 0.22],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub missile: Missile,
    pub position: Vec2,
    pub direction: Vec2,
    pub damage: f32,
    pub range_left: f32,
    /// The last few enemies that it went through, which it does not strike again.
    pierced: [u32; 4],
}

impl Shot {
    pub fn new(missile: Missile, position: Vec2, direction: Vec2, damage: f32) -> Self {
        Self { missile, position, direction, damage, range_left: missile.flight()[1], pierced: [0; 4] }
    }

    pub fn velocity(&self) -> Vec2 {
        self.direction * self.missile.flight()[0]
    }
}

impl Sorrow {
    pub(super) fn fly_shots(&mut self) {
        // A blow can end the fight, which empties the air.
        let mut index = 0;
        while let Some(mut shot) = self.shots.get(index).copied() {
            shot.position += shot.velocity() * TICK_SECONDS;
            shot.range_left -= shot.missile.flight()[0] * TICK_SECONDS;
            let is_spent =
                shot.range_left <= 0.0 || self.room.tile_at(shot.position).is_solid() || self.meet(&mut shot);
            match self.shots.get_mut(index) {
                Some(flying) if !is_spent => (*flying, index) = (shot, index + 1),
                Some(_) => self.news.push(Happening::Spent(self.shots.remove(index))),
                None => {}
            }
        }
    }

    /// Returns whether something stopped it.
    fn meet(&mut self, shot: &mut Shot) -> bool {
        let radius = shot.missile.flight()[2];
        if let Missile::Bolt(kind) | Missile::SlowBolt(kind) = shot.missile {
            let is_near = shot.position.distance(self.arena.hero.position) < radius + HERO_MARK;
            return is_near && self.wound(shot.position, Cause::Foe(kind));
        }
        let touched = self.foes.iter().zip(&self.arena.enemies.position).find(|(foe, position)| {
            let is_near = position.distance(shot.position) < radius + foe.kind.species().radius;
            is_near && foe.doing != Doing::Arriving && !shot.pierced.contains(&foe.id)
        });
        let Some((id, position)) = touched.map(|(foe, position)| (foe.id, *position)) else { return false };
        let breaks_guard = shot.missile.pierces() || shot.missile == Missile::ChainArrow;
        let blow = Blow {
            damage: shot.damage,
            from: position - shot.direction,
            push: Weapon::Bow.arms().push,
            breaks_guard,
            staggers: false,
        };
        self.land(blow, |foe, _| foe.id == id);
        if shot.missile == Missile::ChainArrow {
            self.chain_from(id, position, blow);
        }
        shot.pierced.rotate_right(1);
        shot.pierced[0] = id;
        !shot.missile.pierces()
    }

    fn chain_from(&mut self, first: u32, mut from: Vec2, blow: Blow) {
        let mut struck = [first; CHAIN_LEAPS + 1];
        for leap in 1..=CHAIN_LEAPS {
            let others = self.foes.iter().zip(&self.arena.enemies.position);
            let fresh = others.filter(|(foe, _)| !struck.contains(&foe.id) && foe.doing != Doing::Arriving);
            let near = fresh.map(|(foe, to)| (foe.id, *to)).filter(|(_, to)| to.distance(from) <= CHAIN_RANGE);
            let Some((id, to)) = near.min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from))) else { return };
            self.news.push(Happening::Chained([from, to]));
            self.land(Blow { from, ..blow }, |foe, _| foe.id == id);
            (struck[leap], from) = (id, to);
        }
    }
}

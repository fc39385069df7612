//! A run through a realm: its rooms, their waves, their prizes and their doors.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::effects::Source;
use super::events::SorrowEvent;
use super::map::{Map, Node, Prize};
use super::progress::LastRun;
use super::room::{Door, ENTRANCE_CLEARANCE, Room, Side};
use super::tables::{Boon, Realm, Trigger};
use super::{Phase, Sorrow};
use crate::sim::arena::Hero;
use crate::sim::table::Id;
use crate::sim::{Rng, Stream};

pub const CHEST_RANGE: f32 = 1.9;
const DOOR_RANGE: f32 = 1.0;
/// The hero stands this far in from the door that they came by.
const THRESHOLD: f32 = 1.7;
const OPENING_GRACE_TICKS: u32 = 60;
const FIRST_WAVE_TICKS: u32 = 40;
const SPAWN_CLEARANCE: f32 = 4.5;
pub const TRIUMPH_TICKS: u32 = 380;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    pub realm: Id<Realm>,
    pub node: u8,
    /// The door that the hero came in by.
    pub entrance: Side,
    /// A bit for each node whose enemies are dead, and one for each whose chest has been opened.
    pub cleared: u32,
    pub opened: u32,
}

/// Where a door goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Room(u8),
    Realm(Id<Realm>),
}

impl Sorrow {
    pub fn node(&self) -> Option<&Node> {
        self.map.0.get(usize::from(self.journey?.node))
    }

    /// Each room of each attempt has streams of its own.
    pub fn rng(&self, stream: Stream, purpose: u8) -> Rng {
        let node = self.journey.map_or(u8::MAX, |journey| journey.node);
        Rng::new(self.seed, stream, [self.attempt, u32::from_le_bytes([node, purpose, 0, 0])])
    }

    /// The map and the room follow from the seed, so a save holds neither.
    pub(super) fn lay_out(&mut self) {
        let map_rng = Rng::new(self.seed, Stream::Layout, [self.attempt, u32::MAX]);
        let tables = self.tables();
        self.map = self.realm().map_or_else(Map::default, |realm| Map::new(tables, realm, map_rng));
        let layout = self.node().map_or(tables.limbo.layout.id, |node| node.layout);
        self.room = Room::new(&tables.layouts[layout], self.rng(Stream::Layout, 0));
        if let Some(door) = self.node().and_then(|node| self.room.door(node.entrance)) {
            self.room.spawns.retain(|spawn| spawn.distance(door.position) >= ENTRANCE_CLEARANCE);
        }
        self.flow = Default::default();
    }

    pub(super) fn enter_realm(&mut self, realm: Id<Realm>) {
        self.journey = Some(Journey { realm, node: 0, entrance: Side::South, cleared: 0, opened: 0 });
        self.arena.hero.heal(f32::MAX);
        self.enter_room();
    }

    /// Builds the room that the journey is at, or Limbo, and stands the hero inside its door.
    pub(super) fn enter_room(&mut self) {
        self.collect_all_shards();
        self.lay_out();
        self.clear_projectiles();
        self.arena.enemies.clear();
        self.foes.clear();
        self.hearts.clear();
        (self.movement, self.combo, self.room_ticks, self.respawn_ticks) = Default::default();
        self.rooms_entered += 1;
        self.arena.dice = self.rng(Stream::Combat, 0);

        let side = self.journey.map_or(Side::South, |journey| journey.entrance);
        let (inward, hp) = (side.opposite().outward().as_vec2(), self.arena.hero.hp);
        self.sum_stats();
        let hero = &mut self.arena.hero;
        *hero = Hero::new(hero.stats);
        hero.position = self.room.door(side).map_or(self.room.reward_spot, |door| door.position + inward * THRESHOLD);
        (hero.heading, hero.facing, hero.invulnerable_ticks) = (inward, inward, OPENING_GRACE_TICKS);

        let fight = self.journey.zip(self.node()).filter(|(journey, _)| journey.cleared & (1 << journey.node) == 0);
        let fight = fight.map(|(journey, node)| (&self.tables().realms[journey.realm], node.depth, node.prize));
        self.waves_left = match fight {
            Some((_, _, Prize::Soul)) => 1,
            Some((realm, depth, _)) => (realm.at(realm.waves, depth) + self.rng(Stream::Layout, 1).unit()) as u8,
            None => 0,
        };
        // Hearts are refilled in Limbo and before a boss.
        if self.node().is_some_and(|node| node.prize != Prize::Soul) {
            self.arena.hero.hp = hp;
        }
        self.phase = if self.waves_left > 0 { Phase::Fighting } else { Phase::Calm };
        self.events.push(SorrowEvent::Entered);
    }

    fn clear_projectiles(&mut self) {
        self.threats.clear();
        self.shots.clear();
        self.fires.clear();
    }

    /// A spawn point away from the hero and from other enemies, or failing that the best there is.
    pub(super) fn free_spawn(&mut self) -> Vec2 {
        let (hero, others) = (self.arena.hero.position, &self.arena.enemies.position);
        let weight = |spawn: &Vec2| match (
            spawn.distance(hero) >= SPAWN_CLEARANCE,
            others.iter().all(|other| other.distance(*spawn) > 1.5),
        ) {
            (true, true) => 100_000,
            (true, false) => 300,
            (false, _) => 1,
        };
        self.arena
            .dice
            .weighted(self.room.spawns.iter().map(|spawn| (*spawn, weight(spawn))))
            .unwrap_or(self.room.reward_spot)
    }

    fn send_wave(&mut self, realm: &Realm, depth: u8) {
        let mut rng = self.rng(Stream::Layout, 2u8.saturating_add(self.waves_left));
        self.waves_left -= 1;
        if depth > realm.rooms {
            return self.summon(realm.boss.id, self.room.reward_spot, 1.0, false);
        }
        let natives =
            realm.natives.iter().map(|native| (native.enemy.id, (100.0 * realm.at(native.weight, depth)) as u32));
        for _ in 0..(realm.at(realm.wave_size, depth) + rng.unit()) as u32 {
            let kind = rng.weighted(natives.clone()).unwrap_or(realm.natives[0].enemy.id);
            let place = self.free_spawn();
            self.summon(kind, place, realm.at(realm.health, depth), rng.chance(realm.at(realm.tough_share, depth)));
        }
    }

    /// Sends waves, and ends the fight when they are spent.
    pub(super) fn update_fight(&mut self) {
        let Some((journey, &Node { depth, prize, .. })) = self.journey.zip(self.node()) else { return };
        let realm = &self.tables().realms[journey.realm];
        if self.waves_left > 0 {
            if self.foes.len() <= realm.next_wave_at && self.room_ticks >= FIRST_WAVE_TICKS {
                self.send_wave(realm, depth);
            }
            return;
        }
        if prize == Prize::Soul && !self.foes.iter().any(|foe| self.kind_of(foe).boss) {
            self.dismiss(|_| true);
        }
        if !self.foes.is_empty() {
            return;
        }
        self.journey = Some(Journey { cleared: journey.cleared | (1 << journey.node), ..journey });
        self.clear_projectiles();
        self.phase = Phase::Calm;
        self.events.push(SorrowEvent::Cleared);
        match prize {
            Prize::Hoard => {
                self.scatter_shards(self.room.reward_spot, realm.hoard_shards.into());
                self.hearts.push(self.room.reward_spot);
            }
            Prize::Soul => {
                let soul = self.progress.realms_beaten <= journey.realm.index();
                self.progress.realms_beaten += u8::from(soul);
                self.realm_rooms.set(journey.realm, depth - 1);
                self.note_last_run(LastRun::Prevailed(journey.realm));
                self.phase = Phase::Triumph { ticks_left: TRIUMPH_TICKS, soul };
            }
            Prize::Chest | Prize::Nothing => {}
        }
    }

    pub fn has_chest(&self) -> bool {
        let is_shut =
            self.journey.is_some_and(|journey| (journey.cleared & !journey.opened) & (1 << journey.node) != 0);
        is_shut && self.node().is_some_and(|node| node.prize == Prize::Chest)
    }

    /// The room's doors that lead anywhere, and whether each is open.
    pub fn ways(&self) -> impl Iterator<Item = (Door, Way, bool)> + Clone {
        self.room.doors.iter().enumerate().filter_map(|(index, door)| match self.node() {
            Some(node) => Some((
                *door,
                Way::Room(node.exits[door.side as usize]?),
                self.phase == Phase::Calm && !self.has_chest(),
            )),
            None => self
                .tables()
                .realms
                .ids()
                .nth(index)
                .map(|realm| (*door, Way::Realm(realm), self.progress.is_open(realm))),
        })
    }

    /// Opens the chest or takes a door, if the hero has reached one.
    pub(super) fn use_chest_or_door(&mut self) {
        let hero = self.arena.hero.position;
        if self.has_chest() && hero.distance(self.room.reward_spot) <= CHEST_RANGE && self.arena.orbs.xp.is_empty() {
            self.phase = Phase::Choosing { offer: self.draw_offer(self.rng(Stream::Loot, 0)) };
            return self.events.push(SorrowEvent::Offered);
        }
        let reached = self.ways().find(|(door, _, is_open)| *is_open && door.position.distance(hero) <= DOOR_RANGE);
        match (reached, &mut self.journey) {
            (Some((_, Way::Realm(realm), _)), _) => self.enter_realm(realm),
            (Some((door, Way::Room(node), _)), Some(journey)) => {
                (journey.node, journey.entrance) = (node, door.side.opposite());
                self.enter_room();
            }
            _ => {}
        }
    }

    pub(super) fn take(&mut self, boon: Id<Boon>) {
        self.boons = std::mem::take(&mut self.boons).with(boon);
        self.sum_stats();
        let source = Source { direction: self.arena.hero.facing, damage: self.arena.hero.stats.attack, swing: None };
        self.tables().boons[boon].effects(Trigger::Take).iter().for_each(|effect| self.apply(effect, source));
        self.journey.iter_mut().for_each(|journey| journey.opened |= 1 << journey.node);
        self.phase = Phase::Calm;
        self.events.push(SorrowEvent::Took(boon));
    }
}

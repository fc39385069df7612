//! A run through a realm: its rooms, their prizes and their doors.

use serde::{Deserialize, Serialize};

use super::ai::MAX_FOES;
use super::effects::MAX_SHOTS;
use super::events::SorrowEvent;
use super::fields::{MAX_DOUBLES, MAX_FIELDS};
use super::map::{Map, Node, Prize};
use super::progress::LastRun;
use super::room::{Door, ENTRANCE_CLEARANCE, Room, Side};
use super::tables::{Pays, Realm, Trigger};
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
    /// Limbo's last gate, through every realm.
    Long,
}

impl Sorrow {
    pub fn node(&self) -> Option<&Node> {
        self.map.0.get(usize::from(self.journey?.node))
    }

    /// Each room of each attempt has streams of its own.
    pub fn rng(&self, stream: Stream, purpose: u8) -> Rng {
        let node = self.journey.map_or(u8::MAX, |journey| journey.node);
        Rng::new(self.seed, stream, [self.attempt, u32::from_le_bytes([node, purpose, self.realms_crossed(), 0])])
    }

    fn realms_crossed(&self) -> u8 {
        self.journey.filter(|_| self.is_long_way).map_or(0, |journey| journey.realm.index())
    }

    /// The map and the room follow from the seed, so a save holds neither.
    pub(super) fn lay_out(&mut self) {
        let map_rng = Rng::new(self.seed, Stream::Layout, [self.attempt, u32::MAX - u32::from(self.realms_crossed())]);
        let tables = self.tables();
        self.map = self.realm().map_or_else(Map::default, |realm| Map::new(tables, realm, map_rng));
        let layout = self.node().map_or(tables.limbo.layout.id, |node| node.layout);
        self.room = Room::new(&tables.layouts[layout], self.rng(Stream::Layout, 0));
        if let Some(door) = self.node().and_then(|node| self.room.door(node.entrance)) {
            self.room.spawns.retain(|spawn| spawn.distance(door.position) >= ENTRANCE_CLEARANCE);
        }
        self.flow = Default::default();
    }

    pub(super) fn begin_journey(&mut self, realm: Id<Realm>) {
        self.gains.shards_before = self.progress.shards_gathered;
        self.sum_stats();
        self.arena.hero.heal(f32::MAX);
        self.enter_realm(realm);
    }

    pub(super) fn enter_realm(&mut self, realm: Id<Realm>) {
        self.journey = Some(Journey { realm, node: 0, entrance: Side::South, cleared: 0, opened: 0 });
        (self.signs, self.reward) = (Default::default(), self.tables().signs.ids().next());
        self.refill();
        self.enter_room();
    }

    fn refill(&mut self) {
        self.arena.hero.heal(self.healing(f32::MAX));
    }

    /// Builds the room that the journey is at, or Limbo, and stands the hero inside its door.
    pub(super) fn enter_room(&mut self) {
        self.collect_all_shards();
        self.lay_out();
        self.clear_projectiles();
        self.arena.enemies.clear();
        self.foes.clear();
        self.hearts.clear();
        self.props.clear();
        self.pending.clear();
        (self.movement, self.combo, self.room_ticks, self.respawn_ticks) = Default::default();
        self.reserve();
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
            Some((_, _, Prize::Soul | Prize::LesserBoss)) => 1,
            Some((realm, depth, _)) => (realm.at(realm.waves, depth) + self.rng(Stream::Layout, 1).unit()) as u8,
            None => 0,
        };
        // Hearts are refilled in Limbo and before a boss.
        if let Some(prize) = self.node().map(|node| node.prize) {
            self.arena.hero.hp = hp.min(self.arena.hero.stats.max_hp);
            if prize == Prize::Soul {
                self.refill();
            }
        }
        self.phase = if self.waves_left > 0 { Phase::Fighting } else { Phase::Calm };
        self.events.push(SorrowEvent::Entered);
        if self.waves_left > 0 {
            self.sum_stats();
            self.place_props();
            self.trigger(Trigger::FightStart, self.at_hero());
        }
    }

    /// Makes room for any fight of our own tables, so that play allocates nothing.
    fn reserve(&mut self) {
        self.arena.reserve_for(MAX_FOES);
        self.tally.enemies.reserve();
        self.foes.reserve(MAX_FOES);
        self.intents.reserve(MAX_FOES);
        self.pending.reserve(MAX_FOES);
        self.threats.reserve(MAX_FOES);
        self.fires.reserve(MAX_FOES);
        self.traps.reserve(MAX_FOES);
        self.hearts.reserve(MAX_FOES);
        self.events.reserve(2 * MAX_FOES);
        self.shots.reserve(2 * MAX_SHOTS);
        self.fields.reserve(MAX_FIELDS);
        self.doubles.reserve(MAX_DOUBLES);
    }

    fn clear_projectiles(&mut self) {
        self.threats.clear();
        self.shots.clear();
        self.fires.clear();
        self.traps.clear();
        self.fields.clear();
        self.doubles.clear();
    }

    /// Sends waves, and ends the fight when they are spent.
    pub(super) fn update_fight(&mut self) {
        let Some((journey, &Node { depth, prize, .. })) = self.journey.zip(self.node()) else { return };
        let realm = &self.tables().realms[journey.realm];
        if self.waves_left > 0 {
            if self.foes.len() <= realm.next_wave_at + realm.at(realm.wave_overlap, depth) as usize
                && self.room_ticks >= FIRST_WAVE_TICKS
            {
                self.send_wave(realm, depth, prize);
            }
            return;
        }
        if matches!(prize, Prize::Soul | Prize::LesserBoss) && !self.foes.iter().any(|foe| self.kind_of(foe).boss) {
            self.dismiss(|_| true);
        }
        if !self.foes.is_empty() {
            return;
        }
        self.journey = Some(Journey { cleared: journey.cleared | (1 << journey.node), ..journey });
        self.clear_projectiles();
        self.phase = Phase::Calm;
        self.events.push(SorrowEvent::Cleared);
        if self.tables().has_signs() {
            self.sum_stats();
            self.trigger(Trigger::Cleared, self.at_hero());
            self.drop_reward();
        }
        match prize {
            Prize::Hoard => {
                self.scatter_shards(self.room.reward_spot, realm.hoard_shards.into());
                self.hearts.push(self.room.reward_spot);
            }
            Prize::Soul => {
                let soul = self.progress.realms_beaten <= journey.realm.index();
                self.progress.realms_beaten += u8::from(soul);
                self.realm_rooms.set(journey.realm, depth - 1);
                if self.is_long_way && journey.realm.index() + 1 < self.tables().souls() {
                    self.trigger(Trigger::BossBeaten, self.at_hero());
                } else {
                    self.note_last_run(LastRun::Prevailed(journey.realm));
                    self.note_facts();
                    if self.is_long_way {
                        self.record_load();
                    }
                }
                self.phase = Phase::Triumph { ticks_left: TRIUMPH_TICKS, soul };
            }
            Prize::LesserBoss => self.hearts.push(self.room.reward_spot),
            Prize::Chest | Prize::Nothing => {}
        }
    }

    pub fn has_chest(&self) -> bool {
        let is_shut =
            self.journey.is_some_and(|journey| (journey.cleared & !journey.opened) & (1 << journey.node) != 0);
        let holds_boons = self.waiting_reward().is_some_and(|sign| matches!(sign.pays, Pays::Boon | Pays::Rank));
        holds_boons || (is_shut && self.node().is_some_and(|node| node.prize == Prize::Chest))
    }

    /// Whether a chest, or any other reward, waits at the room's `reward_spot`.
    pub fn has_reward(&self) -> bool {
        self.has_chest() || self.waiting_reward().is_some()
    }

    /// The room's doors that lead anywhere, and whether each is open.
    pub fn ways(&self) -> impl Iterator<Item = (Door, Way, bool)> + Clone {
        self.room.doors.iter().enumerate().filter_map(|(index, door)| match self.node() {
            Some(node) => {
                let is_signed = !self.needs_sign() || self.sign_for(door.side).is_some();
                let is_open = self.phase == Phase::Calm && !self.has_reward() && is_signed;
                Some((*door, Way::Room(node.exits[door.side as usize]?), is_open))
            }
            None => match self.tables().realms.ids().nth(index) {
                Some(realm) => Some((*door, Way::Realm(realm), self.progress.is_open(realm))),
                None => self.tables().long_way.as_ref().map(|_| (*door, Way::Long, self.progress.accepted)),
            },
        })
    }

    /// Opens the reward or takes a door, if the hero has reached one.
    pub(super) fn use_chest_or_door(&mut self) {
        let hero = self.arena.hero.position;
        if self.has_reward() && hero.distance(self.room.reward_spot) <= CHEST_RANGE && self.arena.orbs.xp.is_empty() {
            if let Some(sign) = self.waiting_reward() {
                return self.open_reward(sign);
            }
            self.phase = Phase::Choosing { offer: self.draw_offer(self.rng(Stream::Loot, 0)) };
            return self.events.push(SorrowEvent::Offered);
        }
        match self.door_reached() {
            Some((_, Way::Realm(realm))) => self.begin_journey(realm),
            Some((door, Way::Room(node))) => self.go_through(door, node),
            Some((_, Way::Long)) | None => {}
        }
    }

    pub(super) fn door_reached(&self) -> Option<(Door, Way)> {
        let is_near = |door: &Door| door.position.distance(self.arena.hero.position) <= DOOR_RANGE;
        self.ways().find(|(door, _, is_open)| *is_open && is_near(door)).map(|(door, way, _)| (door, way))
    }

    fn go_through(&mut self, door: Door, node: u8) {
        self.reward = self.sign_for(door.side).map(|sign| sign.kind);
        // A blind way is tried once.
        if self.reward.is_some() {
            self.signs.posted.retain(|sign| sign.door != Some(door.side));
        }
        let (Some(journey), next) = (&mut self.journey, &self.map.0[usize::from(node)]) else { return };
        let way_back = Side::all().find(|side| next.exits[*side as usize] == Some(journey.node));
        (journey.node, journey.entrance) = (node, way_back.unwrap_or(next.entrance));
        self.enter_room();
    }
}

//! The choice after each room: which signs are posted, where they stand, and how one is taken.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::events::SorrowEvent;
use super::map::Prize;
use super::room::{self, Side, Tile};
use super::tables::{Pays, SignKind, Stat, StatBlock};
use super::{Phase, Sorrow};
use crate::sim::table::Id;
use crate::sim::{Rng, Stream};

pub const SIGN_RANGE: f32 = 1.0;
/// The hero stands this long in a sign's ring, so that crossing one takes nothing.
pub const SIGN_TICKS: u32 = 45;
const MAX_SIGNS: i32 = 3;
const BOON_FIRST_CHANCE: f32 = 0.85;
/// A family that the hero already holds is this many times as likely.
const HELD_FAMILY_WEIGHT: u32 = 2;
const SPACING: f32 = 3.9;
const DOOR_GAP: f32 = 3.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sign {
    pub kind: Id<SignKind>,
    pub position: Vec2,
    /// Where rooms fork, a sign is its door's, and going through takes it.
    pub door: Option<Side>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Signs {
    /// They wait here while the hero tries a blind way.
    pub node: Option<u8>,
    pub posted: Vec<Sign>,
    /// A place in `posted`. Another may be taken instead, until the hero leaves.
    pub taken: Option<u8>,
    pub standing_ticks: u32,
}

impl Sorrow {
    /// Those that stand in this room.
    pub fn signs(&self) -> &[Sign] {
        let is_here = self.journey.is_some_and(|journey| self.signs.node == Some(journey.node));
        if is_here { &self.signs.posted } else { &[] }
    }

    pub fn taken_sign(&self) -> Option<Sign> {
        self.signs().get(usize::from(self.signs.taken?)).copied()
    }

    /// What the room behind a door will pay, as far as it has been settled.
    pub(super) fn sign_for(&self, door: Side) -> Option<Sign> {
        self.signs().iter().copied().find(|sign| sign.door == Some(door)).or(self.taken_sign())
    }

    /// Whether a sign must be taken to go on from here. None leads to a boss, or back from a blind way.
    pub(super) fn needs_sign(&self) -> bool {
        let is_before_boss = |depth: u8| self.realm().is_some_and(|realm| depth >= realm.rooms);
        let has_choice = self.node().is_some_and(|node| node.prize != Prize::Hoard && !is_before_boss(node.depth));
        self.tables().has_signs() && has_choice
    }

    pub(super) fn update_signs(&mut self) {
        if self.phase != Phase::Calm || !self.needs_sign() || self.waiting_reward().is_some() {
            return;
        }
        if self.signs.node != self.journey.map(|journey| journey.node) {
            self.post_signs();
        }
        let hero = self.arena.hero.position;
        let under = (0..).zip(self.signs()).find(|(_, sign)| sign.position.distance(hero) <= SIGN_RANGE);
        let fresh = under.filter(|(place, sign)| sign.door.is_none() && Some(*place) != self.signs.taken);
        let (fresh, signs) = (fresh.map(|(place, sign)| (place, *sign)), &mut self.signs);
        signs.standing_ticks = if fresh.is_some() { signs.standing_ticks.saturating_add(1) } else { 0 };
        if let Some((place, sign)) = fresh.filter(|_| signs.standing_ticks >= SIGN_TICKS) {
            (signs.taken, signs.standing_ticks) = (Some(place), 0);
            self.events.push(SorrowEvent::SignTaken(sign.position));
        }
    }

    fn post_signs(&mut self) {
        let mut rng = self.rng(Stream::Loot, 1);
        let count =
            (2 + rng.below(2) as i32).saturating_add(self.stats[Stat::Signs] as i32).clamp(1, MAX_SIGNS) as usize;
        let mut kinds: Vec<Id<SignKind>> = Vec::new();
        for drawn in 0..count {
            let wants_boon = drawn == 0 && rng.chance(BOON_FIRST_CHANCE * (1.0 + self.stats[Stat::BoonSigns]));
            let open = self.tables().signs.iter().filter(|(id, kind)| !kinds.contains(id) && self.can_post(*id, kind));
            let open: Vec<_> = open.map(|(id, kind)| (id, self.sign_weight(kind))).collect();
            let boons = open.iter().copied().filter(|(id, _)| wants_boon && self.tables().signs[*id].family.is_some());
            let kind = rng.weighted(boons).or_else(|| rng.weighted(open.iter().copied()));
            kinds.insert(rng.below(drawn as u32 + 1).min(kinds.len() as u32) as usize, kind.unwrap_or_default());
        }
        let places = if self.realm().is_some_and(|realm| realm.forks) {
            self.forks(count, &mut rng)
        } else {
            self.stands(count)
        };
        let posted = kinds.into_iter().zip(places).map(|(kind, (position, door))| Sign { kind, position, door });
        self.signs =
            Signs { node: self.journey.map(|journey| journey.node), posted: posted.collect(), ..Signs::default() };
        self.events.push(SorrowEvent::SignsPosted);
    }

    fn can_post(&self, id: Id<SignKind>, kind: &SignKind) -> bool {
        let Some((journey, node)) = self.journey.zip(self.node()) else { return false };
        let is_possible = match kind.pays {
            Pays::Boon => self.boons_open(kind.family.as_ref().map(|family| family.id)).next().is_some(),
            Pays::Rank => self.deepenable().next().is_some(),
            Pays::Memory => self.next_memory().is_some(),
            Pays::Shards | Pays::Heart | Pays::Peddler | Pays::Spring => true,
        };
        // A boss's room has no waves to make harder.
        let is_before_lesser_boss = node.depth + 1 == self.tables().realms[journey.realm].lesser_boss_room;
        is_possible
            && (!is_before_lesser_boss || kind.ordeal == StatBlock::default())
            && (!matches!(kind.pays, Pays::Spring | Pays::Heart) || self.can_heal())
            && (kind.pays == Pays::Boon || self.reward != Some(id))
            && kind.realm.as_ref().is_none_or(|realm| realm.id == journey.realm)
            && node.depth + 1 >= kind.from_room
    }

    fn sign_weight(&self, kind: &SignKind) -> u32 {
        let is_held = kind.family.as_ref().is_some_and(|family| self.boons_of(family.id) > 0);
        let share = if kind.pays == Pays::Boon { 1.0 + self.stats[Stat::BoonSigns] } else { 1.0 };
        let weight = u32::from(kind.weight) * if is_held { HELD_FAMILY_WEIGHT } else { 1 };
        weight.saturating_mul((100.0 * share) as u32)
    }

    /// So many doors, of which one at least leads on.
    fn forks(&self, count: usize, rng: &mut Rng) -> Vec<(Vec2, Option<Side>)> {
        let Some(node) = self.node() else { return Vec::new() };
        let is_blind = |side: Side| {
            node.exits[side as usize].is_some_and(|next| self.map.0[usize::from(next)].prize == Prize::Hoard)
        };
        let mut doors: Vec<_> =
            self.room.doors.iter().filter(|door| node.exits[door.side as usize].is_some()).collect();
        while doors.len() > count {
            let spare = rng.pick((0..doors.len()).filter(|door| is_blind(doors[*door].side) == (count == 1)));
            doors.remove(spare.unwrap_or_else(|| rng.below(doors.len() as u32) as usize));
        }
        doors.into_iter().map(|door| (door.position, Some(door.side))).collect()
    }

    /// So many places on plain floor, apart from each other, as near the way out as they can be.
    fn stands(&self, count: usize) -> Vec<(Vec2, Option<Side>)> {
        let exit = self.ways().next().map(|(door, ..)| door);
        let (door, inward) = exit.map_or_else(Default::default, |door| (door.position, -door.side.outward().as_vec2()));
        let floor = room::cells().filter(|cell| self.room.tile(*cell) == Tile::Floor).map(room::centre_of);
        let is_clear = |place: &Vec2| self.props.iter().all(|prop| prop.position != *place);
        let mut floor: Vec<Vec2> = floor.filter(|place| place.distance(door) >= DOOR_GAP).filter(is_clear).collect();
        // A row across the door's front is cheapest.
        let cost = |place: &Vec2| place.distance(door) + ((*place - door).dot(inward) - 2.0 * room::CELL).abs();
        floor.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let mut stands: Vec<(Vec2, Option<Side>)> = Vec::new();
        for place in floor {
            if stands.len() < count && stands.iter().all(|(other, _)| other.distance(place) >= SPACING) {
                stands.push((place, None));
            }
        }
        stands
    }
}

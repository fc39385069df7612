//! Fills a dug floor with special rooms, treasure, traps and enemies.

use super::{Feature, Floor, Treasure, random_native};
use crate::sim::Rng;
use crate::sim::descent::content::{Category, Disguise, FeatureKind, Rank, Species, Tables, Trait, Traits};
use crate::sim::descent::creature::{AiState, Creature};
use crate::sim::descent::dice::Dice;
use crate::sim::descent::grid::{Cover, Pos, Rect, Tile};
use crate::sim::descent::item::Item;
use crate::sim::table::Id;

const HOARDS: i32 = 3;
const UNIQUE_PERCENT: i32 = 70;
const MIMIC_PERCENT: i32 = 40;
const ASLEEP_PERCENT: i32 = 65;
/// However many of a mod's ranks add to a count.
const MOST_OF_A_KIND: i32 = 250;

pub struct Populator<'a> {
    pub tables: &'static Tables,
    pub floor: &'a mut Floor,
    pub rng: Rng,
    /// The modifier's and the event's, for the floor and for its enemies.
    pub traits: Traits,
    pub foe_traits: Traits,
}

impl Populator<'_> {
    pub fn fill(mut self, boss: Option<Id<Species>>) {
        if let Some(boss) = boss {
            self.spawn(boss, self.floor.exit, AiState::Asleep);
        }
        let everywhere = self.floor.rooms.clone();
        let mut dens: Vec<Rect> = everywhere[usize::from(boss.is_some())..].to_vec();
        dens.retain(|room| *room != self.floor.start_room);
        self.place_special_rooms(&mut dens);
        self.place_treasure(&everywhere);
        self.place_traps(&dens);
        self.place_enemies(&dens);
        self.place_mimics(&dens);
    }

    fn count(&self, usual: i32, extra: Trait) -> i32 {
        (usual + self.traits.get(extra)).min(MOST_OF_A_KIND)
    }

    /// A cell of one of the rooms, if a fair search finds one that fits.
    fn spot(&mut self, rooms: &[Rect], fits: fn(&Floor, Pos) -> bool) -> Option<Pos> {
        (0..200).find_map(|_| {
            let room = rooms.get(self.rng.below(rooms.len() as u32) as usize)?;
            let pos = Pos::new(self.rng.roll(room.min.x, room.max.x), self.rng.roll(room.min.y, room.max.y));
            fits(self.floor, pos).then_some(pos)
        })
    }

    /// Takes its rooms out of `dens`, so that nothing but a guard waits in them.
    fn place_special_rooms(&mut self, dens: &mut Vec<Rect>) {
        let (depth, plan) = (self.floor.depth, self.tables.floor(self.floor.depth));
        let mut kinds = Vec::new();
        if (plan.shop || self.traits.has(Trait::Shop)) && !self.traits.has(Trait::NoShop) {
            kinds.push(FeatureKind::Shop);
        }
        for _ in 0..self.count(plan.rooms, Trait::Rooms) {
            let unused =
                self.tables.features.rows().iter().filter(|row| row.from <= depth && !kinds.contains(&row.kind));
            kinds.extend(self.rng.weighted(unused.map(|row| (row.kind, row.weight))));
        }
        for kind in kinds.into_iter().take(dens.len().saturating_sub(3)) {
            let Some(room) = self.rng.pick(dens.iter().copied().filter(|room| self.floor.is_clearing(room.centre())))
            else {
                return;
            };
            dens.retain(|den| *den != room);
            self.floor.ground_mut(room.centre()).tile = Tile::Fixture;
            self.place_feature(kind, room.centre());
            for _ in 0..self.tables.feature(kind).guards {
                let guard = random_native(self.tables, &mut self.rng, depth, false);
                if let Some(guard) = self.spot(&[room], is_lair).and_then(|pos| self.spawn(guard, pos, AiState::Asleep))
                {
                    guard.make_champion();
                }
            }
        }
    }

    fn place_feature(&mut self, kind: FeatureKind, pos: Pos) {
        let row = self.tables.feature(kind);
        let mut stock: Vec<Item> = Vec::new();
        if kind == FeatureKind::Shop {
            stock.push(Item::health_potion(self.tables));
        }
        for category in &row.stock {
            let rolls =
                (0..8).map(|_| Item::random(self.tables, &mut self.rng, *category, self.floor.depth + row.quality));
            let fresh = { rolls }.find(|item| stock.iter().all(|other| other.kind != item.kind));
            stock.extend(fresh);
        }
        // The health potion's place on the shelf must not give it away.
        if kind == FeatureKind::Shop && stock.len() > 1 && (pos.x + pos.y) % 2 == 1 {
            stock.swap(0, 1);
        }
        let mut unshown = row.offers.ids().collect();
        let offers = (0..row.shown).filter_map(|_| self.rng.take(&mut unshown)).collect();
        self.floor.features.push(Feature { kind, pos, stock, offers, ..Feature::default() });
    }

    fn place_treasure(&mut self, rooms: &[Rect]) {
        let depth = self.floor.depth;
        // The start is always reachable, so the promised potion has a place even if no other is found.
        let pos = self.spot(rooms, Floor::is_bare).unwrap_or(self.floor.start());
        self.floor.leave(pos, Treasure::Item(Item::health_potion(self.tables)));

        let mut treasures = Vec::new();
        for _ in 0..self.count(self.tables.floor(depth).items, Trait::Items) {
            treasures.push(Treasure::Item(Item::any(self.tables, &mut self.rng, depth)));
        }
        for _ in 0..self.count(0, Trait::Potions) {
            treasures.push(Treasure::Item(Item::random(self.tables, &mut self.rng, Category::Potion, depth)));
        }
        for _ in 0..self.count(HOARDS, Trait::Hoards) {
            treasures.push(Treasure::Gold((self.rng.roll(8, 20) + 2 * i32::from(depth)) as u32));
        }
        for treasure in treasures {
            self.spot(rooms, Floor::is_bare).into_iter().for_each(|pos| self.floor.leave(pos, treasure));
        }
        if let Some(pos) = self.spot(rooms, Floor::is_clearing) {
            let chests = &self.tables.rules.chests;
            let stock =
                vec![Item::random(self.tables, &mut self.rng, chests[usize::from(depth) % chests.len()], depth + 1)];
            self.floor.features.push(Feature { kind: FeatureKind::Chest, pos, stock, ..Feature::default() });
        }
        let floors_a_gift = self.traits.get(Trait::Gifts);
        if floors_a_gift > 0 && i32::from(depth - 1) % floors_a_gift == 0 {
            for gift in [Item::prize(self.tables, &mut self.rng, depth), Item::health_potion(self.tables)] {
                let pos = self.spot(&[self.floor.start_room], Floor::is_bare).unwrap_or(self.floor.start());
                self.floor.leave(pos, Treasure::Item(gift));
            }
        }
    }

    fn place_traps(&mut self, dens: &[Rect]) {
        let depth = self.floor.depth;
        for _ in 0..self.count(self.tables.floor(depth).traps, Trait::Traps) {
            let trap = self.rng.pick(self.tables.traps.ids().filter(|trap| self.tables[*trap].from <= depth));
            self.spot(dens, Floor::is_clearing).into_iter().for_each(|pos| self.floor.ground_mut(pos).trap = trap);
        }
        for _ in 0..self.count(0, Trait::Webs) {
            self.spot(dens, Floor::is_bare)
                .into_iter()
                .for_each(|pos| self.floor.ground_mut(pos).cover = Some(Cover::Web));
        }
    }

    fn spawn(&mut self, species: Id<Species>, pos: Pos, ai: AiState) -> Option<&mut Creature> {
        let index = self
            .floor
            .add(Creature { ai, ..Creature::new(self.tables, species, pos, self.floor.depth, &self.foe_traits) })?;
        Some(&mut self.floor.creatures[index])
    }

    fn place_enemies(&mut self, dens: &[Rect]) {
        let depth = self.floor.depth;
        let mut left = self.count(self.tables.floor(depth).enemies, Trait::Enemies);
        let mut unvisited = Vec::new();
        let mut has_leader = false;
        for _ in 0..100 {
            if left <= 0 {
                break;
            }
            // Every room gets a group before any gets a second.
            if unvisited.is_empty() {
                unvisited = dens.to_vec();
            }
            let Some(room) = self.rng.take(&mut unvisited) else { break };
            let is_stray = self.rng.percent(self.traits.get(Trait::Strays));
            let head = random_native(self.tables, &mut self.rng, depth + 2 * u8::from(is_stray), !has_leader);
            let row = &self.tables[head];
            has_leader |= row.rank == Rank::Leader;
            let is_asleep = self.rng.percent(ASLEEP_PERCENT) && !self.traits.has(Trait::Awake);
            let ai = if is_asleep || row.traits.has(Trait::Ambush) { AiState::Asleep } else { AiState::Wandering };
            let pack = row.pack.iter().map(|member| member.id);
            for species in std::iter::once(head).chain(pack).take(left as usize) {
                let is_champion = self.rng.percent(self.traits.get(Trait::Champions));
                if let Some(creature) = self.spot(&[room], is_lair).and_then(|pos| self.spawn(species, pos, ai)) {
                    left -= 1;
                    if is_champion {
                        creature.make_champion();
                    }
                }
            }
        }
        let unique =
            self.tables.species.iter().find(|(_, species)| species.rank == Rank::Unique && species.lives_on(depth));
        if let Some((unique, _)) = unique.filter(|_| self.rng.percent(UNIQUE_PERCENT)) {
            self.place_bearer(unique, dens, AiState::Asleep);
        }
        let far_den = dens.iter().copied().max_by_key(|den| den.centre().distance_squared(self.floor.start()));
        let hunter = random_native(self.tables, &mut self.rng, depth, false);
        for _ in 0..self.count(0, Trait::Hunters) {
            self.spot(far_den.as_slice(), is_lair).and_then(|pos| self.spawn(hunter, pos, AiState::Hunting(u8::MAX)));
        }
    }

    /// A creature that carries a prize.
    fn place_bearer(&mut self, species: Id<Species>, dens: &[Rect], ai: AiState) {
        let prize = Item::prize(self.tables, &mut self.rng, self.floor.depth);
        if let Some(creature) = self.spot(dens, is_lair).and_then(|pos| self.spawn(species, pos, ai)) {
            creature.loot = Some(prize);
        }
    }

    fn place_mimics(&mut self, dens: &[Rect]) {
        let depth = self.floor.depth;
        let usual = self.rng.percent(MIMIC_PERCENT).into();
        for _ in 0..self.count(usual, Trait::Mimics) {
            let mimics = self.tables.species.iter().filter(|(_, row)| row.disguise.is_some() && row.lives_on(depth));
            let Some((species, row)) = self.rng.pick(mimics) else { return };
            let pos = if row.disguise == Some(Disguise::Door) {
                let is_door = |pos: &Pos| self.floor.tile(*pos) == Tile::Door && self.floor.is_far_from_start(*pos);
                self.rng.pick(Pos::all().filter(is_door))
            } else {
                self.spot(dens, |floor, pos| floor.is_clearing(pos) && floor.is_far_from_start(pos))
            };
            let bait = Item::any(self.tables, &mut self.rng, depth);
            if let Some(mimic) = pos.and_then(|pos| self.spawn(species, pos, AiState::Disguised)) {
                mimic.loot = Some(bait);
            }
        }
    }
}

fn is_lair(floor: &Floor, pos: Pos) -> bool {
    floor.is_far_from_start(pos) && floor.is_bare(pos)
}

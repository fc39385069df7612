//! One run's rooms through a realm: a path to the boss, and perhaps branches that end blind.

use glam::IVec2;

use super::room::Side;
use super::tables::{Layout, Realm, Tables};
use crate::sim::Rng;
use crate::sim::table::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Nothing,
    Chest,
    /// The end of a blind branch pays in shards and a heart.
    Hoard,
    Soul,
    LesserBoss,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub cell: IVec2,
    /// From 1. Off the path, that of the room that the branch leaves.
    pub depth: u8,
    pub layout: Id<Layout>,
    /// The door that the hero first comes in by.
    pub entrance: Side,
    /// By [`Side`], the room that each door leads to.
    pub exits: [Option<u8>; 4],
    pub prize: Prize,
}

/// The path comes first, in order, and ends with the boss.
#[derive(Clone, Debug, Default)]
pub struct Map(pub Vec<Node>);

impl Map {
    pub fn new(tables: &Tables, realm: &Realm, mut rng: Rng) -> Self {
        let mut map = Self::default();
        map.0.push(Node {
            cell: IVec2::ZERO,
            depth: 1,
            layout: Id::default(),
            entrance: Side::South,
            exits: [None; 4],
            prize: Prize::Nothing,
        });
        for depth in 2..=realm.rooms + 1 {
            // The path never turns south, so north is always free.
            let ways = if depth > realm.rooms || realm.forks {
                &[Side::North][..]
            } else {
                &[Side::North, Side::East, Side::West]
            };
            let side =
                rng.pick(ways.iter().copied().filter(|side| map.is_free(depth - 2, *side))).unwrap_or(Side::North);
            let prize = match depth {
                _ if depth > realm.rooms => Prize::Soul,
                _ if depth == realm.lesser_boss_room && realm.lesser_boss.is_some() => Prize::LesserBoss,
                _ if depth.is_multiple_of(realm.rooms_a_chest) => Prize::Chest,
                _ => Prize::Nothing,
            };
            map.attach(depth - 2, side, depth, prize, realm.branches > 0 && !realm.forks && prize != Prize::Soul);
        }
        let stretch = realm.rooms / realm.branches.max(1);
        let stretches = (0..realm.branches).map(|branch| branch * stretch..(branch + 1) * stretch);
        match realm.forks {
            true => map.fork(realm.rooms, stretches, &mut rng),
            false => stretches.for_each(|rooms| map.branch(rooms, &mut rng)),
        }
        map.choose_layouts(tables, realm, &mut rng);
        map
    }

    fn is_free(&self, from: u8, side: Side) -> bool {
        let from = &self.0[usize::from(from)];
        side != from.entrance && self.0.iter().all(|node| node.cell != from.cell + side.outward())
    }

    fn attach(&mut self, from: u8, side: Side, depth: u8, prize: Prize, leads_back: bool) -> u8 {
        let (index, mut exits) = (self.0.len() as u8, [None; 4]);
        exits[side.opposite() as usize] = leads_back.then_some(from);
        self.0[usize::from(from)].exits[side as usize] = Some(index);
        let cell = self.0[usize::from(from)].cell + side.outward();
        self.0.push(Node { cell, depth, layout: Id::default(), entrance: side.opposite(), exits, prize });
        index
    }

    /// A branch leaves one of these rooms, and is one room long or two.
    fn branch(&mut self, mut from: std::ops::Range<u8>, rng: &mut Rng) {
        let mut end = None;
        for _ in 0..1 + rng.below(2) {
            let ways = from.clone().flat_map(|room| Side::all().map(move |side| (room, side)));
            let Some((room, side)) = rng.pick(ways.filter(|(room, side)| self.is_free(*room, *side))) else { break };
            let added = self.attach(room, side, self.0[usize::from(room)].depth, Prize::Nothing, true);
            (from, end) = (added..added + 1, Some(added));
        }
        end.into_iter().for_each(|end| self.0[usize::from(end)].prize = Prize::Hoard);
    }

    /// Every room but the last gets three ways on. In one room of each stretch, one of them is blind.
    fn fork(&mut self, rooms: u8, stretches: impl Iterator<Item = std::ops::Range<u8>>, rng: &mut Rng) {
        for room in 0..rooms - 1 {
            self.0[usize::from(room)].exits = [Some(room + 1), Some(room + 1), None, Some(room + 1)];
        }
        for stretch in stretches {
            let Some(room) = rng.pick(stretch.filter(|room| (1..rooms - 1).contains(room))) else { continue };
            let side = [Side::North, Side::East, Side::West][rng.below(3) as usize];
            let (index, from) = (self.0.len() as u8, &mut self.0[usize::from(room)]);
            from.exits[side as usize] = Some(index);
            let (cell, exits) =
                (from.cell + if side == Side::West { IVec2::NEG_X } else { IVec2::X }, [None, None, Some(room), None]);
            let blind = Node { cell, exits, prize: Prize::Hoard, ..from.clone() };
            self.0.push(blind);
        }
    }

    /// Layouts near the room's intricacy are likeliest, and one that the run has had is unlikely.
    fn choose_layouts(&mut self, tables: &Tables, realm: &Realm, rng: &mut Rng) {
        for index in 0..self.0.len() {
            let node = &self.0[index];
            let wanted = if node.prize == Prize::LesserBoss { -0.4 } else { realm.at(realm.intricacy, node.depth) };
            let weights = tables.layouts.iter().filter_map(|(id, layout)| {
                let fit = (1.3 - (f32::from(layout.intricacy?) - wanted).abs()).max(0.0);
                let is_used = self.0[..index].iter().any(|node| node.layout == id);
                Some((id, (fit * if is_used { 10.0 } else { 1000.0 }) as u32))
            });
            // Where none fits, any will do: a boss's room has no doors onward.
            let any = || tables.layouts.ids().find(|id| tables.layouts[*id].intricacy.is_some());
            let pooled = rng.weighted(weights).or_else(any).filter(|_| self.0[index].prize != Prize::Soul);
            self.0[index].layout = pooled.unwrap_or(realm.boss_layout.id);
        }
    }
}

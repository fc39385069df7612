//! Making a hero: the choices before a run begins.

use super::content::{Modifier, Tables, Unlock};
use super::dice::Dice;
use super::events::Event;
use super::hero::Hero;
use super::{Command, Descent, Phase};
use crate::sim::table::Id;
use crate::sim::{Encoding, Rng, Stream};

fn open_modifiers(tables: &Tables, unlocks: &[Id<Unlock>]) -> Vec<Id<Modifier>> {
    tables.modifiers.ids().filter(|id| tables.is_open(unlocks, |unlock| unlock.opens_modifier(*id))).collect()
}

/// Rerolls go through every open modifier, in an order set by the seed, before any comes again.
pub fn rolled_modifier(tables: &Tables, unlocks: &[Id<Unlock>], seed: u64, rerolls: u8) -> Id<Modifier> {
    let mut rng = Rng::new(seed, Stream::Loot, [0, 0]);
    let mut unrolled = open_modifiers(tables, unlocks);
    (0..=rerolls).filter_map(|_| rng.take(&mut unrolled)).last().unwrap_or_default()
}

impl Descent {
    pub(super) fn create(&mut self, command: Command) -> Result<(), &'static str> {
        let Hero { tables, mut class, mut background, mut modifier, mut rerolls, mut rank, mut weapon, .. } = self.hero;
        let unlocks = &self.start.unlocks;
        match command {
            Command::PickClass(id) if tables.classes.contains(id) => class = id,
            Command::PickBackground(id) if tables.backgrounds.contains(id) => background = id,
            Command::PickRank(picked) if picked <= self.start.max_rank => rank = picked,
            Command::PickWeapon(picked) if picked.is_none_or(|id| self.start.has_weapon(tables, id)) => weapon = picked,
            Command::PickRank(_) | Command::PickWeapon(_) => return Err("You have not earned that yet."),
            Command::PickMercy(is_on) => self.has_mercy = is_on,
            Command::Reroll if self.start.modifier.is_some() => return Err("This run's modifier is fixed."),
            Command::Reroll => {
                rerolls = rerolls.wrapping_add(1) % open_modifiers(tables, unlocks).len() as u8;
                modifier = rolled_modifier(tables, unlocks, self.seed, rerolls);
            }
            Command::Begin => {
                self.begin();
                return Ok(());
            }
            _ => return Err("Choose a class and a background, then begin."),
        }
        self.hero = Hero::new(tables, class, background, modifier, rerolls).with_progress(unlocks, rank, weapon);
        self.refresh_hero();
        Ok(())
    }

    /// Rules 1's snapshot has no room for it.
    pub(super) fn can_have_mercy(&self) -> bool {
        self.edition.encoding != Encoding::Rules1
    }

    /// The command that would give the hero being made Mercy, or take it away, unless they are as wanted.
    pub fn order_for_mercy(&self, is_wanted: bool) -> Option<Command> {
        let is_open = self.phase == Phase::Creating && self.can_have_mercy();
        (is_open && self.has_mercy != is_wanted).then_some(Command::PickMercy(is_wanted))
    }

    pub(super) fn begin(&mut self) {
        self.phase = Phase::Delving;
        self.log.clear();
        self.events.push(Event::Began);
        self.enter_floor(1);
        self.refresh_hero();
    }
}

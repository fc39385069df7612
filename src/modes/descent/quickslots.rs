//! Four kinds of item kept to hand, and the last throw. Both follow a kind, since a place in the pack moves.

use crate::input::Action;
use crate::sim::descent::content::{Category, Effect};
use crate::sim::descent::{Command, ItemView, Phase, Sight};

pub const QUICKSLOTS: usize = Action::QUICKSLOTS.len();
/// The first is kept for the health potion, so that one key always heals.
const HEALING_SLOT: usize = 0;
/// A slot that has run out keeps its kind for this long, and through any fight, so that a spare press uses nothing else.
const VACANT_TURNS: u32 = 5;

#[derive(Clone, Copy)]
struct Slot {
    kind: ItemView,
    /// The player chose it, so it waits for more however long that takes.
    is_pinned: bool,
    last_held_turn: u32,
}

#[derive(Clone, Copy)]
struct Throw {
    kind: ItemView,
    victim: Option<u32>,
}

#[derive(Clone, Default)]
pub struct Quickslots {
    slots: [Option<Slot>; QUICKSLOTS],
    last_throw: Option<Throw>,
}

impl Quickslots {
    pub fn kind(&self, slot: usize) -> Option<ItemView> {
        Some((*self.slots.get(slot)?)?.kind)
    }

    pub fn slot_of(&self, item: &ItemView) -> Option<usize> {
        self.slots.iter().position(|slot| slot.is_some_and(|slot| slot.kind.is_same_kind(item)))
    }

    pub fn last_thrown(&self) -> Option<ItemView> {
        self.last_throw.map(|throw| throw.kind)
    }

    /// A kind that was in another slot changes places with this one's.
    pub fn assign(&mut self, slot: usize, kind: ItemView) {
        if let Some(other) = self.slot_of(&kind) {
            self.slots.swap(slot, other);
        }
        self.slots[slot] = Some(Slot { kind, is_pinned: true, last_held_turn: 0 });
    }

    /// Gives free slots to what is carried, the most useful first.
    pub fn follow(&mut self, sight: &Sight) {
        if sight.phase() != Phase::Delving {
            return;
        }
        let (mut pack, turn, is_calm) = (sight.pack(), sight.turns(), sight.foes().is_empty());
        for slot in self.slots.iter_mut().flatten() {
            if let Some(held) = pack.iter().find(|item| item.is_same_kind(&slot.kind)) {
                (slot.kind, slot.last_held_turn) = (*held, turn);
            }
        }
        let is_vacant = |slot: &Option<Slot>| {
            slot.is_none_or(|slot| {
                !slot.is_pinned && is_calm && turn.saturating_sub(slot.last_held_turn) >= VACANT_TURNS
            })
        };
        // To drink an unknown potion is a gamble, which is for the player to take.
        pack.retain(|item| !item.category.is_worn() && item.kind.is_some());
        pack.sort_by_key(|item| (!heals(item, sight), !is_thrown(item, sight), item.category != Category::Wand));
        for kind in pack {
            let mut open = (0..QUICKSLOTS).filter(|slot| *slot != HEALING_SLOT || heals(&kind, sight));
            if let Some(slot) =
                open.find(|slot| is_vacant(&self.slots[*slot])).filter(|_| self.slot_of(&kind).is_none())
            {
                self.slots[slot] = Some(Slot { kind, is_pinned: false, last_held_turn: turn });
            }
        }
    }

    /// What a press of this slot asks for, still unaimed, or why it can ask for nothing.
    pub fn command(&self, slot: usize, sight: &Sight) -> Result<Command, String> {
        let kind = self.kind(slot).ok_or("That quickslot is empty. Fill it from the pack.")?;
        let (place, item) = find(&kind, sight)?;
        Ok(if is_thrown(&item, sight) { Command::Throw(place, None) } else { Command::Use(place, None) })
    }

    /// Call with every command, before it is carried out.
    pub fn note(&mut self, command: Command, sight: &Sight) {
        let (Command::Throw(place, target) | Command::Use(place, target)) = command else { return };
        let is_hurled = |item: &ItemView| matches!(command, Command::Throw(..)) || item.category == Category::Throwable;
        if let Some(kind) = sight.pack().get(usize::from(place)).copied().filter(is_hurled) {
            let victim = target.and_then(|pos| sight.creature_at(pos)).map(|victim| victim.id);
            self.last_throw = Some(Throw { kind, victim });
        }
    }

    /// The same kind of item at the same enemy, or at the nearest once that one is out of view.
    pub fn throw_again(&self, sight: &Sight) -> Result<Command, String> {
        let Throw { kind, victim } = self.last_throw.ok_or("You have thrown nothing yet.")?;
        let ((place, _), foes) = (find(&kind, sight)?, sight.foes());
        let foe = foes.iter().find(|foe| Some(foe.id) == victim).or(foes.first()).ok_or("No enemy is in view.")?;
        let command = Command::Throw(place, Some(foe.pos));
        sight.preview(command)?;
        Ok(command)
    }
}

/// How many of a kind are carried, or how many charges.
pub fn count(kind: &ItemView, sight: &Sight) -> u32 {
    sight.pack().iter().filter(|item| item.is_same_kind(kind)).map(|item| u32::from(item.count)).sum()
}

/// The smallest stack, or the wand that is nearest to crumbling, which frees a place in the pack soonest.
fn find(kind: &ItemView, sight: &Sight) -> Result<(u8, ItemView), String> {
    let held = (0..).zip(sight.pack()).filter(|(_, item)| item.is_same_kind(kind));
    held.min_by_key(|(_, item)| item.count).ok_or_else(|| format!("You have no {} left.", sight.kind_name(kind)))
}

fn heals(item: &ItemView, sight: &Sight) -> bool {
    let tables = sight.tables();
    item.kind.is_some_and(|kind| kind.name == tables[tables.rules.health_potion.id].name)
}

/// A potion is thrown only once it is known to do harm.
fn is_thrown(item: &ItemView, sight: &Sight) -> bool {
    let harms = |effect: &Effect| effect.is_harmful(sight.tables()) || matches!(effect, Effect::Cover(..));
    match item.category {
        Category::Potion => item.kind.is_some_and(|kind| kind.power.effects.iter().any(harms)),
        category => category == Category::Throwable,
    }
}

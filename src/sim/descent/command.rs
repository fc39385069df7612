//! Everything that a player can do, and how it is packed into an [`Input`].

use super::content::{Background, Category, Class, Unlock};
use super::grid::Pos;
use crate::sim::Input;
use crate::sim::table::Id;

/// A number is an index: into the open prompt's options, or the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    PickClass(Id<Class>),
    PickBackground(Id<Background>),
    /// How many ranks of challenge to take on.
    PickRank(u8),
    /// An unlocked weapon in place of the class's own.
    PickWeapon(Option<Id<Unlock>>),
    /// An assist, which doubles the hero's health.
    PickMercy(bool),
    Reroll,
    Begin,
    /// One of [`Pos::STEPS`]: a walk, a blow, or a bump into a fixture, a chest, a grate or a prop.
    Step(Pos),
    /// Also searches for traps and secret doors nearby.
    Wait,
    Descend,
    PickUp,
    /// A blow at a cell within the weapon's range. Here and below, no target means the nearest enemy.
    Attack(Option<Pos>),
    Ability(Option<Pos>),
    /// Puts on gear, or drinks, reads, zaps or hurls.
    Use(u8, Option<Pos>),
    /// A potion or a throwable.
    Throw(u8, Option<Pos>),
    Drop(u8),
    /// Takes off the gear of one of [`Category::WORN`].
    Remove(Category),
    Choose(u8),
    Close,
}

// `Input::choice` holds the verb in its high three bits and the index in its low five.
const INDEX_BITS: u8 = 5;
const INDEX_MASK: u8 = (1 << INDEX_BITS) - 1;
const CHOOSE: u8 = 0;
const USE: u8 = 1;
const THROW: u8 = 2;
const DROP: u8 = 3;
const REMOVE: u8 = 4;
const CLASS: u8 = 5;
const BACKGROUND: u8 = 6;
/// Those with no index of their own, which use it to tell themselves apart.
const PLAIN: u8 = 7;

impl Command {
    pub fn target(self) -> Option<Pos> {
        match self {
            Self::Attack(target) | Self::Ability(target) | Self::Use(_, target) | Self::Throw(_, target) => target,
            _ => None,
        }
    }

    /// A command that takes no target stays as it is.
    pub fn aimed_at(mut self, pos: Pos) -> Self {
        if let Self::Attack(target) | Self::Ability(target) | Self::Use(_, target) | Self::Throw(_, target) = &mut self
        {
            *target = Some(pos);
        }
        self
    }

    /// None for an input that means nothing here.
    pub fn from_input(input: Input) -> Option<Self> {
        let Some(choice) = input.choice else {
            let step = Pos::new(input.stride[0].into(), input.stride[1].into());
            return Pos::STEPS.contains(&step).then_some(Self::Step(step));
        };
        // The corner is always wall, so zero is free to mean no target.
        let target = (input.aim != [0; 2]).then(|| Pos::new(input.aim[0].into(), input.aim[1].into()));
        Some(match (choice >> INDEX_BITS, choice & INDEX_MASK) {
            (CHOOSE, index) => Self::Choose(index),
            (USE, index) => Self::Use(index, target),
            (THROW, index) => Self::Throw(index, target),
            (DROP, index) => Self::Drop(index),
            (REMOVE, index) => Self::Remove(*Category::WORN.get(usize::from(index))?),
            (CLASS, index) => Self::PickClass(Id::new(index)),
            (BACKGROUND, index) => Self::PickBackground(Id::new(index)),
            (_, 0) => Self::Wait,
            (_, 1) => Self::Descend,
            (_, 2) => Self::PickUp,
            (_, 3) => Self::Attack(target),
            (_, 4) => Self::Ability(target),
            (_, 5) => Self::Close,
            (_, 6) => Self::Reroll,
            (_, 7) => Self::Begin,
            (_, 8) => Self::PickRank(input.aim[0].max(0) as u8),
            (_, 9) => Self::PickWeapon((input.aim[0].max(0) as u8).checked_sub(1).map(Id::new)),
            (_, 10) => Self::PickMercy(false),
            (_, 11) => Self::PickMercy(true),
            _ => return None,
        })
    }
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        let pair = |pos: Pos| [pos.x, pos.y].map(|along| along.clamp(i8::MIN.into(), i8::MAX.into()) as i8);
        let (verb, index, target) = match command {
            Command::Step(step) => return Self { stride: pair(step), ..Self::IDLE },
            Command::Choose(index) => (CHOOSE, index, None),
            Command::Use(index, target) => (USE, index, target),
            Command::Throw(index, target) => (THROW, index, target),
            Command::Drop(index) => (DROP, index, None),
            Command::Remove(category) => (REMOVE, category as u8, None),
            Command::PickClass(class) => (CLASS, class.index(), None),
            Command::PickBackground(background) => (BACKGROUND, background.index(), None),
            Command::Wait => (PLAIN, 0, None),
            Command::Descend => (PLAIN, 1, None),
            Command::PickUp => (PLAIN, 2, None),
            Command::Attack(target) => (PLAIN, 3, target),
            Command::Ability(target) => (PLAIN, 4, target),
            Command::Close => (PLAIN, 5, None),
            Command::Reroll => (PLAIN, 6, None),
            Command::Begin => (PLAIN, 7, None),
            Command::PickMercy(is_on) => (PLAIN, 10 + u8::from(is_on), None),
            // These two keep their number where a target would be.
            Command::PickRank(rank) => (PLAIN, 8, Some(Pos::new(rank.into(), 0))),
            Command::PickWeapon(unlock) => (PLAIN, 9, unlock.map(|id| Pos::new(i32::from(id.index()) + 1, 0))),
        };
        Self {
            choice: Some((verb << INDEX_BITS) | index.min(INDEX_MASK)),
            aim: target.map_or([0; 2], pair),
            ..Self::IDLE
        }
    }
}

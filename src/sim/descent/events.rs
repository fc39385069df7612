//! What the last step brought about, as events for animation and sound and as lines for the log.
//! Both hold only what the hero could perceive.

use serde::{Deserialize, Serialize};

use super::Descent;
use super::content::{Category, Colour, FeatureKind, Shape, Stance, Status};
use super::creature::HERO;
use super::grid::{Cover, Pos, Tile};
use crate::sim::table::Id;

pub const MAX_LINES: usize = 100;

/// Creatures are named by id. The hero's is [`HERO_ID`](super::HERO_ID).
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Began,
    Descended,
    Moved {
        id: u32,
        from: Pos,
        to: Pos,
    },
    Teleported {
        id: u32,
        from: Pos,
        to: Pos,
    },
    /// A blow, close or shot. If it lands, `Hurt` follows.
    Attacked {
        id: u32,
        from: Pos,
        to: Pos,
        is_shot: bool,
    },
    Missed {
        id: u32,
        at: Pos,
    },
    Hurt {
        id: u32,
        at: Pos,
        damage: i32,
        is_critical: bool,
        harm: Harm,
    },
    Healed {
        id: u32,
        at: Pos,
        amount: i32,
    },
    Died {
        id: u32,
        at: Pos,
        model: &'static str,
    },
    /// It would have died.
    Rose {
        id: u32,
        at: Pos,
    },
    Afflicted {
        id: u32,
        at: Pos,
        status: Id<Status>,
    },
    /// An ability or an item takes effect on `cells`. A line's are in order.
    Cast {
        id: u32,
        name: &'static str,
        from: Pos,
        shape: Shape,
        cells: Vec<Pos>,
        colour: Colour,
    },
    /// An attack is announced.
    Warned {
        id: u32,
        name: &'static str,
    },
    Covered {
        cover: Cover,
    },
    Noticed {
        id: u32,
        at: Pos,
    },
    Unmasked {
        id: u32,
        at: Pos,
    },
    Summoned {
        id: u32,
        at: Pos,
    },
    /// A boss comes into view, or enters a later phase (from 1).
    Boss {
        id: u32,
        phase: u8,
    },
    Opened {
        at: Pos,
    },
    FoundTrap {
        at: Pos,
    },
    Trap {
        at: Pos,
        name: &'static str,
    },
    /// Gold has no category.
    PickedUp {
        at: Pos,
        category: Option<Category>,
    },
    Used {
        category: Category,
    },
    Equipped {
        category: Category,
    },
    Dropped,
    /// A prompt opens, a chest is opened or a gravestone is read.
    Visited {
        kind: FeatureKind,
    },
    /// An option of a fixture is taken.
    Accepted {
        kind: FeatureKind,
    },
    Levelled,
    TookPerk,
    Streak {
        kills: u8,
    },
    Refused,
    Won,
    /// A door swings to.
    Shut {
        at: Pos,
    },
    /// Into the chasm `at`. No `Died` follows.
    Fell {
        id: u32,
        at: Pos,
        model: &'static str,
    },
    Shocked {
        cells: Vec<Pos>,
    },
    Exploded {
        cells: Vec<Pos>,
    },
    /// A brazier, a pod or a crystal, which is then gone.
    Struck {
        at: Pos,
        tile: Tile,
    },
    FoundDoor {
        at: Pos,
    },
    Unlocked {
        at: Pos,
    },
    TookKey {
        at: Pos,
    },
    /// The hero takes up a song or a form, or ends one.
    StanceChanged {
        stance: Option<&'static Stance>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    Blow,
    Magic,
    Poison,
    Fire,
    Lightning,
    Thorns,
    /// A share of full health: a trap, a price in blood or a boss's great attack.
    Wound,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// Something that needs an answer now.
    Warning,
    Story,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    pub turn: u32,
    /// How many times in a row it was said.
    pub count: u8,
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

impl Descent {
    pub(super) fn say(&mut self, tone: Tone, text: String) {
        let (text, turn) = (capitalised(text), self.turns);
        if let Some(last) = self.log.last_mut().filter(|last| last.text == text) {
            (last.count, last.turn) = (last.count.saturating_add(1), turn);
            return;
        }
        if self.log.len() >= MAX_LINES {
            self.log.remove(0);
        }
        self.log.push(Line { text, tone, turn, count: 1 });
    }

    /// Logs "the rat flees" or "you flee", if the hero can see it. `rest` ends the sentence.
    pub(super) fn narrate(&mut self, tone: Tone, who: usize, [you, it]: [&str; 2], rest: &str) {
        if self.perceives(who) {
            self.say(tone, format!("{} {}{rest}", self.name_of(who), if who == HERO { you } else { it }));
        }
    }

    /// Records an event, if the hero can see whom it befalls.
    pub(super) fn show(&mut self, who: usize, event: Event) {
        if self.perceives(who) {
            self.events.push(event);
        }
    }

    pub(super) fn name_of(&self, who: usize) -> String {
        let creature = &self.floor.creatures[who];
        match who {
            HERO => "you".into(),
            _ if !self.perceives(who) => "something".into(),
            _ => self.species_of(who).title(if creature.is_loyal() { "your" } else { "the" }),
        }
    }

    /// How the player feels about harm to this creature.
    pub(super) fn tone_of_harm(&self, who: usize) -> Tone {
        if who == HERO { Tone::Bad } else { Tone::Plain }
    }
}

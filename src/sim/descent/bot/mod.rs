//! The bots. Past [`Bot::input`] they hold only a [`Sight`], so they know what a player knows and no more.

mod battle;
mod stances;
mod tactics;
mod terrain;
mod upkeep;
mod valuation;

use serde::{Deserialize, Serialize};

use super::autopilot::Route;
use super::content::{Background, Stance};
use super::{Command, Descent, Phase, Pos, PromptKind, Sight};
use crate::sim::table::Id;
use crate::sim::{Bot, Input, Rng, Skill, Stream};

/// After this many commands that take no turn, a bot does whatever must take one, so that every run ends.
const MAX_FREE_COMMANDS: u32 = 30;

/// After this many turns on one floor, a bot stops resting, falling back and exploring, so that no stand-off lasts for ever.
const MAX_CAREFUL_TURNS: u32 = 4000;

/// What a bot plays without, which shows what that is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Handicap {
    Abilities,
    Consumables,
    /// It neither falls back to corridors nor runs.
    Retreat,
    /// It only walks and attacks.
    Everything,
}

impl std::str::FromStr for Handicap {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "abilities" => Ok(Self::Abilities),
            "consumables" => Ok(Self::Consumables),
            "retreat" => Ok(Self::Retreat),
            "everything" => Ok(Self::Everything),
            _ => Err("a bot can do without abilities, consumables, retreat or everything"),
        }
    }
}

/// How a bot plays. A percentage is how often it thinks of the thing when it would help.
#[derive(Clone, Copy, Default)]
struct Habits {
    ability_percent: i32,
    /// Stepping out of an announced attack.
    dodge_percent: i32,
    /// Reaching for a scroll, a wand or a fighting potion.
    tool_percent: i32,
    /// Falling back to a corridor. At zero it never runs, either.
    retreat_percent: i32,
    drinks: bool,
    /// It equips, shops and visits special rooms.
    gathers: bool,
    /// It counts the next turn's blows, picks its targets, saves its casts and lets enemies come to it, instead of
    /// going by the health bar and the nearest enemy.
    calculates: bool,
    /// It rests when below this share of its health.
    rest_percent: i32,
}

impl Habits {
    const SKILLED: Self = Self {
        ability_percent: 100,
        dodge_percent: 100,
        tool_percent: 100,
        drinks: true,
        retreat_percent: 100,
        gathers: true,
        calculates: true,
        rest_percent: 90,
    };
    const NOVICE: Self = Self {
        ability_percent: 70,
        dodge_percent: 90,
        tool_percent: 50,
        retreat_percent: 40,
        calculates: false,
        rest_percent: 80,
        ..Self::SKILLED
    };

    fn without(self, handicap: Option<Handicap>) -> Self {
        match handicap {
            None => self,
            Some(Handicap::Abilities) => Self { ability_percent: 0, ..self },
            Some(Handicap::Consumables) => Self { tool_percent: 0, drinks: false, ..self },
            Some(Handicap::Retreat) => Self { retreat_percent: 0, ..self },
            Some(Handicap::Everything) => Self::default(),
        }
    }
}

/// What a bot remembers of the floor that it is on.
#[derive(Default)]
struct FloorMemory {
    depth: u8,
    arrival_turn: u32,
    route: Route,
    visited: Vec<Pos>,
    is_explored: bool,
    is_resting: bool,
    /// Where an enemy was last seen.
    last_seen_enemy: Option<Pos>,
    /// A corridor cell to which it is falling back, and the turns for which it will hold it.
    stand: Option<Pos>,
    hold_turns: u8,
    retreats: u8,
    /// For which a boss that has slipped from view is still thought near.
    boss_turns: u8,
    /// Turns of manoeuvre since it last dealt a blow. Past a limit it stops being clever.
    idle_turns: u32,
    /// Since it last dealt a blow.
    dodges: u32,
    /// Spent waiting for fire or gas to clear a way.
    blocked_turns: u32,
}

pub struct DescentBot {
    skill: Skill,
    habits: Habits,
    rng: Rng,
    /// Drawn first of all, once it has seen which there are.
    background: Option<Id<Background>>,
    /// Why it opened the ability's prompt.
    wanted_stance: Option<&'static Stance>,
    /// Whether it goes on after the win.
    is_extended: bool,
    memory: FloorMemory,
    last_turn: u32,
    free_commands: u32,
}

impl Bot<Descent> for DescentBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            habits: Habits::default(),
            rng: Rng::new(seed, Stream::Bot, [0; 2]),
            background: None,
            wanted_stance: None,
            is_extended: false,
            memory: FloorMemory::default(),
            last_turn: 0,
            free_commands: 0,
        }
    }

    fn input(&mut self, run: &Descent) -> Input {
        self.habits =
            if self.skill == Skill::Novice { Habits::NOVICE } else { Habits::SKILLED }.without(run.start.handicap);
        self.is_extended = run.start.is_extended;
        self.command(&run.sight()).into()
    }
}

impl DescentBot {
    fn has_overstayed(&self, sight: &Sight) -> bool {
        sight.turns().saturating_sub(self.memory.arrival_turn) > MAX_CAREFUL_TURNS
    }

    fn command(&mut self, sight: &Sight) -> Command {
        let backgrounds = sight.tables().backgrounds.ids();
        let background = *self.background.get_or_insert_with(|| self.rng.pick(backgrounds).unwrap_or_default());
        if sight.phase() == Phase::Creating {
            let is_chosen = sight.hero().background_id == background;
            return if is_chosen { Command::Begin } else { Command::PickBackground(background) };
        }
        let has_stalled = std::mem::replace(&mut self.last_turn, sight.turns()) == sight.turns();
        self.free_commands = if has_stalled { self.free_commands + 1 } else { 0 };
        let is_passive = self.skill == Skill::Idle || self.free_commands > MAX_FREE_COMMANDS;
        if self.memory.depth != sight.depth() {
            self.memory = FloorMemory { depth: sight.depth(), arrival_turn: sight.turns(), ..FloorMemory::default() };
        }
        if self.has_overstayed(sight) {
            (self.habits.rest_percent, self.habits.retreat_percent) = (0, 0);
        }
        match sight.prompt() {
            Some(prompt) => {
                let choice = match prompt.kind {
                    PromptKind::GoOn => Some(self.is_extended.into()),
                    _ if is_passive => None,
                    PromptKind::Stance => self.choose_stance(&prompt),
                    PromptKind::Perk | PromptKind::Fixture => self.choose(sight, &prompt),
                };
                choice.map_or(if prompt.can_close { Command::Close } else { Command::Choose(0) }, Command::Choose)
            }
            None if is_passive => Command::Wait,
            None => self.fight(sight).or_else(|| self.do_upkeep(sight)).unwrap_or(Command::Wait),
        }
    }
}

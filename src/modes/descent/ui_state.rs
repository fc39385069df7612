//! What the player has open and has ordered. Each order becomes commands only as its turn comes.

use std::collections::VecDeque;

use super::quickslots::Quickslots;
use super::ways::{approach, props_in_reach};
use crate::input::Caution;
use crate::sim::descent::{Attitude, AutoAction, Autopilot, Command, Ground, Pos, Sight, Stop, Tile, is_safe};

/// More than a frame's worth of typing is a stuck key.
const MAX_ORDERS: usize = 16;
/// Between the steps of a walk, and of a rest.
const WALK_SECONDS: f32 = 0.055;
const REST_SECONDS: f32 = 0.008;
/// The view follows a cursor that is further than this from the hero.
const NEAR_CELLS: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Screen {
    #[default]
    Play,
    Aim(Aim),
    /// With the row that it opens on.
    Pack(usize),
    /// The quickslots, one of which is to hold this row of the pack.
    Assign(usize),
    /// With the place that is chosen on it.
    Map(Option<Pos>),
    Page(Page),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Examine(Pos),
    Character,
    /// So many pages back.
    Log(usize),
    Help,
    InView,
    Orders,
}

/// A cursor on the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// What is being aimed, or none for a look.
    pub command: Option<Command>,
    pub cursor: Pos,
    /// By keys or a pad. The view must not slide under a pointer.
    pub is_steered: bool,
}

impl Aim {
    /// On the nearest enemy, or failing that the nearest prop that it could strike.
    pub fn new(command: Option<Command>, sight: &Sight) -> Self {
        let prop = || props_in_reach(sight, command?).first().copied();
        let cursor = sight.foes().first().map(|foe| foe.pos).or_else(prop);
        Self { command, cursor: cursor.unwrap_or(sight.position()), is_steered: false }
    }
}

/// In the order that they come. One with nothing to offer is passed over.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, strum::VariantArray)]
pub enum CreationStep {
    #[default]
    Class,
    /// The class's songs or forms, which are only read.
    Stances,
    Background,
    Weapon,
    Rank,
    Modifier,
    /// ASCII or 3D.
    View,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Do(Command),
    /// A held key's step, which never walks into danger.
    Stride(Pos),
    Go(AutoAction),
    /// Strikes the nearest enemy, or steps toward it.
    Fight,
    ThrowAgain,
    /// Descends, picks up, or walks to the stairs. A button that also fights or explores must have rested first.
    Interact {
        is_mashable: bool,
    },
}

#[derive(Clone, Default)]
pub struct UiState {
    pub screen: Screen,
    pub creation_step: CreationStep,
    /// Where the last frame wanted the 3D picture of [`CreationStep::View`], in shares of the screen.
    pub sample_frame: Option<egui::Rect>,
    /// The model that stands in the hero's place while one of their forms is being read about.
    pub shown_form: Option<&'static str>,
    pub has_read_recap: bool,
    pub wants_other_view: bool,
    pub quickslots: Quickslots,
    /// A word from the interface that is no part of the run, and its age.
    pub note: (String, f32),
    /// For the commentary to take: the notes since it last spoke, and what a step has walked into.
    pub unspoken: String,
    pub bumped: Option<Pos>,
    orders: VecDeque<Order>,
    autopilot: Option<(Autopilot, AutoAction)>,
    /// The time that the autopilot has in hand.
    autopilot_seconds: f32,
    /// Since the last turn, and since the last order.
    shown_seconds: f32,
    paused_seconds: f32,
    /// The trap, fire, gas or rift that the player has just been warned of.
    warned_of: Option<Pos>,
}

impl UiState {
    /// Anything new calls off a walk or a rest.
    pub fn give(&mut self, order: Order) {
        self.autopilot = None;
        self.orders.extend((self.orders.len() < MAX_ORDERS).then_some(order));
    }

    /// Asks for a target if the command needs one, and otherwise gives it.
    pub fn aim_or_do(&mut self, command: Command, sight: &Sight) {
        let hero = sight.hero();
        let is_hindered = matches!(command, Command::Ability(_)) && (hero.cooldown > 0 || hero.casts_left == Some(0));
        if sight.range_of(command).is_some() && !is_hindered {
            self.screen = Screen::Aim(Aim::new(Some(command), sight));
        } else {
            self.screen = Screen::Play;
            self.give(Order::Do(command));
        }
    }

    /// Walks to a place, or to its side if it would be unwise to walk into.
    pub fn go_to(&mut self, place: Pos, sight: &Sight) {
        match approach(sight, place).as_deref() {
            Some([goal, ..]) => self.give(Order::Go(AutoAction::Travel(*goal))),
            Some([]) => self.tell("You are there."),
            None => self.tell(Stop::NoWay.message().unwrap_or_default()),
        }
    }

    /// Returns whether there was a walk or a rest to call off.
    pub fn halt(&mut self) -> bool {
        self.autopilot.take().is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.orders.is_empty() && self.autopilot.is_none()
    }

    pub fn tell(&mut self, note: impl Into<String>) {
        self.note = (note.into(), 0.0);
        if !self.unspoken.contains(&self.note.0) {
            self.unspoken = format!("{} {}", self.unspoken, self.note.0);
        }
    }

    pub fn far_cursor(&self, hero: Pos) -> Option<Pos> {
        let Screen::Aim(Aim { cursor, is_steered: true, .. }) = self.screen else { return None };
        (cursor.distance(hero) > NEAR_CELLS).then_some(cursor)
    }

    pub fn advance(&mut self, seconds: f32) {
        self.note.1 += seconds;
        self.autopilot_seconds += seconds;
        self.shown_seconds += seconds;
        self.paused_seconds += seconds;
    }

    pub fn next_command(&mut self, sight: &Sight) -> Option<Command> {
        while let Some(order) = self.orders.pop_front() {
            // Keys that were meant for the floor must not answer, or be refused by, a prompt that has opened since.
            let is_answer = matches!(order, Order::Do(Command::Choose(_) | Command::Close));
            let command = (sight.is_prompting() == is_answer).then(|| self.resolve(order, sight)).flatten();
            self.paused_seconds = 0.0;
            if let Some(command) = command {
                self.shown_seconds = 0.0;
                self.quickslots.note(command, sight);
                return Some(command);
            }
        }
        self.steer(sight)
    }

    fn resolve(&mut self, order: Order, sight: &Sight) -> Option<Command> {
        let (hero, warned_of) = (sight.position(), self.warned_of.take());
        match order {
            Order::Do(Command::Step(step)) => {
                let tile = sight.ground(hero + step)?.tile;
                if let Some(warning) = warning_of(hero + step, sight).filter(|_| warned_of != Some(hero + step)) {
                    self.warned_of = Some(hero + step);
                    self.tell(format!("{warning} Step there again if you mean it."));
                    return None;
                }
                self.bumped = Some(hero + step).filter(|pos| !tile.is_walkable() && sight.creature_at(*pos).is_none());
                // Living terrain answers a bump, and any wall may be a secret door.
                let is_inert = !tile.is_walkable() && tile != Tile::Fixture && !sight.tables().rules.living_terrain;
                (!is_inert).then_some(Command::Step(step))
            }
            Order::Do(command) => Some(command),
            Order::Stride(step) => {
                let is_calm = sight.foes().iter().all(|foe| foe.attitude == Attitude::Asleep && foe.pos != hero + step);
                (is_calm && sight.warnings().is_empty() && is_safe(sight, hero + step)).then_some(Command::Step(step))
            }
            Order::Go(action) => {
                (self.autopilot, self.autopilot_seconds) =
                    (Some((Autopilot::new(action, sight), action)), WALK_SECONDS);
                self.steer(sight)
            }
            Order::ThrowAgain => self.quickslots.throw_again(sight).map_err(|why| self.tell(why)).ok(),
            Order::Fight if sight.preview(Command::Attack(None)).is_ok() => Some(Command::Attack(None)),
            Order::Fight => {
                let step = sight
                    .foes()
                    .first()
                    .ok_or(Stop::Arrived)
                    .and_then(|foe| Autopilot::new(AutoAction::Travel(foe.pos), sight).next(sight));
                step.inspect_err(|stop| self.tell(stop.message().unwrap_or("No enemy is in view.".into()))).ok()
            }
            Order::Interact { is_mashable: true }
                if !Caution::STAIRS.is_met(self.shown_seconds, self.paused_seconds) =>
            {
                let what = if sight.stairs() == Some(hero) { "descend" } else { "pick that up" };
                self.tell(format!("Pause, then press again to {what}."));
                None
            }
            Order::Interact { .. } if sight.stairs() == Some(hero) => Some(Command::Descend),
            Order::Interact { .. } if sight.loot().iter().any(|loot| loot.pos == hero) => Some(Command::PickUp),
            Order::Interact { .. } => {
                let stairs =
                    sight.stairs().ok_or(()).inspect_err(|()| self.tell("You have not found the stairs yet.")).ok()?;
                self.resolve(Order::Go(AutoAction::Travel(stairs)), sight)
            }
        }
    }

    fn steer(&mut self, sight: &Sight) -> Option<Command> {
        let (autopilot, action) = self.autopilot.as_mut()?;
        let pace = if *action == AutoAction::Rest { REST_SECONDS } else { WALK_SECONDS };
        if self.autopilot_seconds < pace {
            return None;
        }
        (self.autopilot_seconds, self.shown_seconds) = (self.autopilot_seconds - pace, 0.0);
        let stop = match autopilot.next(sight) {
            Ok(command) => return Some(command),
            Err(stop) => stop,
        };
        self.autopilot = None;
        stop.message().into_iter().for_each(|message| self.tell(message));
        let stairs = sight.stairs().filter(|_| stop == Stop::Explored)?;
        let unvisited = sight.features().into_iter().filter(|feature| feature.kind.is_fixture() && !feature.is_spent);
        let names: Vec<&str> = unvisited.map(|feature| &*feature.row.name).collect();
        if !names.is_empty() {
            self.tell(format!("All is explored. Still on this floor: {}.", names.join(", ")));
        }
        self.resolve(Order::Go(AutoAction::Travel(stairs)), sight)
    }
}

/// Why a step there should be made twice, if it should.
fn warning_of(pos: Pos, sight: &Sight) -> Option<&'static str> {
    let ground = sight.ground(pos).filter(|ground| ground.tile.is_walkable() && sight.creature_at(pos).is_none())?;
    // The way out of a cloud lies through it.
    let is_leaving =
        sight.tables().rules.living_terrain && sight.ground(sight.position()).is_some_and(Ground::is_hazard);
    if ground.trap.is_some() || (ground.is_hazard() && !is_leaving) {
        return Some("That would hurt.");
    }
    (ground.tile == Tile::Rift).then_some("That rift leads elsewhere.")
}

//! Walks, explores and rests on the player's behalf, from what the player knows, and stops at danger.

use super::content::{Mechanic, title};
use super::grid::{CELLS, Cover, Pos, Tile};
use super::{Attitude, Command, Event, Ground, Phase, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoAction {
    /// It ends by bumping whatever stands there.
    Travel(Pos),
    /// To the nearest treasure, chest, gravestone or unseen place, until there is none.
    Explore,
    /// Until healed and rid of ailments, with the ability ready.
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Arrived,
    Explored,
    Rested,
    /// With its name.
    Enemy(&'static str),
    Hurt,
    /// A trap was found or sprung, or an attack announced.
    Hazard,
    Confused,
    NoWay,
    /// A prompt is open, or the run is not under way.
    Busy,
}

impl Stop {
    /// For the player, where it needs saying.
    pub fn message(self) -> Option<String> {
        Some(match self {
            Self::Arrived | Self::Busy => return None,
            Self::Explored => "There is nothing left to explore.".into(),
            Self::Rested => "More rest would do no good.".into(),
            Self::Enemy(name) => format!("There is an enemy in view: {}.", title(name, "a")),
            Self::Hurt => "You stop, hurt.".into(),
            Self::Hazard => "You stop: there is danger here.".into(),
            Self::Confused => "You are too confused to find the way.".into(),
            Self::NoWay => "You know of no safe way there.".into(),
        })
    }
}

/// Ask it for a command, carry that out, and ask again until it stops.
#[derive(Clone)]
pub struct Autopilot {
    action: AutoAction,
    route: Route,
    /// The hero's health at the last command, once there has been one.
    last_hp: Option<i32>,
    /// Sleepers that the player had already seen do not stop it, and nor does poison that they knew of.
    known_sleepers: Vec<u32>,
    was_poisoned: bool,
    has_arrived: bool,
}

impl Autopilot {
    pub fn new(action: AutoAction, sight: &Sight) -> Self {
        let known_sleepers = sight.foes().iter().map(|foe| foe.id).collect();
        let was_poisoned = sight.hero().body.is(Mechanic::Poison);
        Self { action, route: Route::default(), last_hp: None, known_sleepers, was_poisoned, has_arrived: false }
    }

    pub fn next(&mut self, sight: &Sight) -> Result<Command, Stop> {
        self.reason_to_stop(sight).map_or(Ok(()), Err)?;
        let hero = sight.hero();
        self.last_hp = Some(hero.body.hp);
        match self.action {
            AutoAction::Rest => {
                let is_ailing = hero.body.statuses.iter().any(|(status, _)| sight.tables()[status].harmful);
                let is_needed =
                    is_ailing || hero.cooldown > 0 || (hero.can_regenerate && hero.body.hp < hero.body.max_hp);
                if is_needed { Ok(Command::Wait) } else { Err(Stop::Rested) }
            }
            AutoAction::Travel(goal) if self.has_arrived || goal == hero.body.pos => Err(Stop::Arrived),
            _ if hero.body.is(Mechanic::Confusion) => Err(Stop::Confused),
            AutoAction::Travel(goal) => {
                let step = self.route.towards(sight, &|pos| pos == goal).ok_or(Stop::NoWay)?;
                let is_held = sight.ground(hero.body.pos).is_some_and(|ground| ground.cover == Some(Cover::Web));
                self.has_arrived = hero.body.pos + step == goal && !is_held;
                Ok(Command::Step(step))
            }
            AutoAction::Explore => self.route.explore(sight).ok_or(Stop::Explored),
        }
    }

    fn reason_to_stop(&self, sight: &Sight) -> Option<Stop> {
        if sight.phase() != Phase::Delving || sight.is_prompting() {
            return Some(Stop::Busy);
        }
        // A click always takes one step, so that a player can move by mouse or touch in a fight.
        if self.last_hp.is_none() && matches!(self.action, AutoAction::Travel(_)) {
            return None;
        }
        let hero = sight.hero();
        let excused = if self.was_poisoned { hero.poison_damage } else { 0 };
        let is_hazard =
            |event: &Event| matches!(event, Event::FoundTrap { .. } | Event::Trap { .. } | Event::Warned { .. });
        let is_in_danger = sight.ground(hero.body.pos).is_some_and(Ground::is_hazard);
        let foes = sight.foes();
        match foes.iter().find(|foe| foe.attitude != Attitude::Asleep || !self.known_sleepers.contains(&foe.id)) {
            Some(foe) => Some(Stop::Enemy(foe.name)),
            None if self.last_hp.is_some_and(|hp| hero.body.hp + excused < hp) => Some(Stop::Hurt),
            None if is_in_danger && (self.last_hp.is_some() || self.action == AutoAction::Rest) => Some(Stop::Hazard),
            None => (self.last_hp.is_some() && sight.events().iter().any(is_hazard)).then_some(Stop::Hazard),
        }
    }
}

/// A way over known ground, kept while it stays good.
#[derive(Default, Clone)]
pub struct Route {
    /// Goal first.
    cells: Vec<Pos>,
    treasures: usize,
}

impl Route {
    /// The next step to the nearest goal.
    pub fn towards(&mut self, sight: &Sight, is_goal: &dyn Fn(Pos) -> bool) -> Option<Pos> {
        let from = sight.position();
        self.cells.pop_if(|next| *next == from);
        let is_open =
            |next: &Pos| next.distance(from) == 1 && is_safe(sight, *next) && sight.creature_at(*next).is_none();
        if !self.cells.first().is_some_and(|goal| is_goal(*goal)) || !self.cells.last().is_some_and(is_open) {
            self.cells = way_to(sight, is_goal, i32::MAX).unwrap_or_default();
        }
        self.cells.last().map(|next| from.offset_to(*next))
    }

    pub fn explore(&mut self, sight: &Sight) -> Option<Command> {
        let loot = sight
            .loot()
            .into_iter()
            .filter(|loot| !loot.was_dropped && loot.item.is_none_or(|item| sight.has_room_for(&item)));
        let unvisited = sight.features().into_iter().filter(|feature| !feature.kind.is_fixture() && !feature.is_spent);
        let mut treasures: Vec<Pos> = loot.map(|loot| loot.pos).collect();
        if treasures.contains(&sight.position()) {
            return Some(Command::PickUp);
        }
        treasures.extend(unvisited.map(|feature| feature.pos));
        if std::mem::replace(&mut self.treasures, treasures.len()) != treasures.len() {
            self.cells.clear();
        }
        let is_frontier = |pos: Pos| pos.neighbours().iter().any(|near| sight.ground(*near).is_none());
        let has_key = sight.keys() > 0;
        let can_unlock = |pos: Pos| has_key && sight.ground(pos).is_some_and(|ground| ground.tile == Tile::Grate);
        self.towards(sight, &|pos| {
            can_unlock(pos) || (is_safe(sight, pos) && (treasures.contains(&pos) || is_frontier(pos)))
        })
        .map(Command::Step)
    }
}

/// Known to be walkable, with no known trap, fire, gas or rift.
pub fn is_safe(sight: &Sight, pos: Pos) -> bool {
    sight.ground(pos).is_some_and(|ground| {
        ground.tile.is_walkable() && ground.trap.is_none() && !ground.is_hazard() && ground.tile != Tile::Rift
    })
}

/// The way to the nearest goal other than the hero's own cell, goal first. It goes round enemies in view, and only
/// the goal itself may be unsafe.
pub fn way_to(sight: &Sight, is_goal: &dyn Fn(Pos) -> bool, max_steps: i32) -> Option<Vec<Pos>> {
    const UNREACHED: u8 = u8::MAX;
    let (from, foes) = (sight.position(), sight.foes());
    let (mut came_by, mut queue) = ([UNREACHED; CELLS], Vec::with_capacity(128));
    let has_foe = |pos: Pos| foes.iter().any(|foe| foe.pos == pos);
    // A flyer keeps to the ground, but one that is off it has to find its way back.
    let is_aloft = sight.is_over_chasm();
    came_by[from.index()] = 0;
    queue.push((from, 0));
    let mut head = 0;
    while let Some((pos, steps)) = queue.get(head).copied().filter(|(_, steps)| *steps < max_steps) {
        head += 1;
        for (way, next) in (0..).zip(pos.neighbours()) {
            if came_by[next.index()] != UNREACHED {
                continue;
            }
            came_by[next.index()] = way;
            let can_bump = |tile| matches!(tile, Tile::Fixture | Tile::Grate) || (tile == Tile::Chasm && has_foe(next));
            if sight.ground(next).is_some_and(|ground| ground.tile.is_walkable() || can_bump(ground.tile))
                && is_goal(next)
            {
                let back = |pos: &Pos| Some(Pos::STEPS[usize::from(came_by[pos.index()])].offset_to(*pos));
                return Some(std::iter::successors(Some(next), back).take_while(|pos| *pos != from).collect());
            }
            let can_fly = is_aloft && sight.ground(next).is_some_and(|ground| ground.tile == Tile::Chasm);
            if (can_fly || is_safe(sight, next)) && !has_foe(next) {
                queue.push((next, steps + 1));
            }
        }
    }
    None
}

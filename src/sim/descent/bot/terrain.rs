//! How a bot turns the ground on its enemies, and gets past it.

use super::DescentBot;
use super::battle::Battle;
use crate::sim::descent::content::Trait;
use crate::sim::descent::{Command, Ground, Pos, Sight, Tile, way_to};

/// On a floor, after which it takes what it cannot reach for lost.
const MAX_BLOCKED_TURNS: u32 = 60;
/// What a rift must save to be worth walking to.
const SHORTCUT_CELLS: i32 = 6;

impl Battle<'_> {
    /// The best prop in reach to strike, and what that would be worth.
    pub fn best_prop(&self) -> Option<(i32, Command)> {
        let (sight, here) = (self.sight, self.hero.body.pos);
        let worths = here.disc(self.hero.range).filter_map(|prop| {
            let (cells, damage) = sight.prop_effect(prop)?;
            let tile = sight.ground(prop)?.tile;
            let immunity = match tile {
                Tile::Brazier => Trait::Fireproof,
                Tile::Pod => Trait::Antidote,
                _ => Trait::Insulated,
            };
            let is_wet = sight.ground(here)?.tile.is_water();
            let harms_self = cells.contains(&here) && (tile != Tile::Crystal || is_wet);
            let caught = self.foes.iter().filter(|foe| cells.contains(&foe.view.pos));
            let harmed = caught.filter(|foe| sight.trait_at(foe.view.pos, immunity) <= 0);
            // Fire and gas are good for about two turns, and then bar the way.
            let turns = if tile == Tile::Crystal { 1 } else { 2 };
            let worth = harmed.map(|foe| (damage * turns).min(foe.view.hp)).sum();
            (!harms_self).then_some((worth, Command::Attack(Some(prop))))
        });
        worths.filter(|(_, command)| sight.preview(*command).is_ok()).max_by_key(|(worth, _)| *worth)
    }
}

impl DescentBot {
    pub(super) fn await_clear_way(&mut self, sight: &Sight) -> Option<Command> {
        let is_blocked = self.memory.blocked_turns < MAX_BLOCKED_TURNS
            && Pos::all().any(|pos| sight.ground(pos).is_some_and(Ground::is_hazard));
        self.memory.blocked_turns += u32::from(is_blocked);
        is_blocked.then_some(Command::Wait)
    }

    /// A step towards a rift whose twin is much nearer to a goal.
    pub(super) fn take_shortcut(&mut self, sight: &Sight, goal: Pos) -> Option<Command> {
        let here = sight.position();
        let saves = |rift: &Pos| {
            let length = |twin: Pos| here.distance(*rift) + twin.distance(goal) + SHORTCUT_CELLS;
            *rift != here && sight.rift_twin(*rift).is_some_and(|twin| length(twin) < here.distance(goal))
        };
        let rift = here.disc(5).filter(|rift| !self.memory.visited.contains(rift)).find(saves)?;
        let step = way_to(sight, &|pos| pos == rift, 5)?.pop()?;
        // Once each, so that the walk to the goal cannot keep leading back to it.
        self.memory.visited.extend((step == rift).then_some(rift));
        Some(Command::Step(here.offset_to(step)))
    }
}

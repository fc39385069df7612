//! The abilities of enemies: when one is worth using, and the warning that comes before a great one.

use super::Descent;
use super::content::{Ability, Effect, Shape};
use super::creature::Windup;
use super::events::{Event, Tone};
use super::grid::{Cover, Pos};
use super::journal::Counter;
use super::powers::Casting;
use crate::sim::table::Id;

const MAX_SUMMONS: usize = 5;
/// Enough to run the length of a lance down a corridor.
const LONGEST_WARNING: u8 = 9;
/// For a hero who is walled in by enemies, and must cut a way out.
const CORNERED_WARNING: u8 = 3;

impl Descent {
    /// Uses or announces the first of its abilities that is ready and would do some good.
    pub(super) fn try_abilities(&mut self, who: usize) -> bool {
        let creature = &self.floor.creatures[who];
        let ready = self.species_of(who).abilities.iter().filter(|(id, ability)| {
            creature.cooldowns[usize::from(id.index())] == 0
                && ability.phase.is_none_or(|phase| phase == creature.phase + 1)
        });
        let Some((id, ability, cells)) =
            { ready }.find_map(|(id, ability)| Some((id, ability, self.worthwhile_area(who, ability)?)))
        else {
            return false;
        };
        let turns = ability.warning.max(self.turns_to_clear(&cells));
        let creature = &mut self.floor.creatures[who];
        creature.cooldowns[usize::from(id.index())] = ability.cooldown;
        if ability.warning == 0 {
            self.use_enemy_ability(who, id, cells);
        } else {
            creature.windup = Some(Windup { ability: id, cells, turns });
            self.events.push(Event::Warned { id: creature.id, name: &ability.name });
            self.narrate(Tone::Warning, who, ["ready", "readies"], &format!(" {}!", ability.name));
        }
        true
    }

    /// How long the hero needs to get out of some cells, so that a warning is always long enough to heed.
    pub(super) fn turns_to_clear(&self, cells: &[Pos]) -> u8 {
        let mut reached = vec![self.body().pos];
        let is_held = self.floor.ground(self.body().pos).cover == Some(Cover::Web);
        let is_harmless = |pos: &Pos| {
            let known = self.floor.cells[pos.index()].memory.unwrap_or_default();
            known.trap.is_none() && !known.is_hazard()
        };
        for turns in 1 + u8::from(is_held)..=LONGEST_WARNING {
            reached = Pos::around(&reached, |pos| self.floor.is_free(*pos));
            if reached.iter().any(|pos| !cells.contains(pos) && is_harmless(pos)) {
                return turns;
            }
        }
        CORNERED_WARNING
    }

    fn worthwhile_area(&self, who: usize, ability: &Ability) -> Option<Vec<Pos>> {
        let (power, hero, creature) = (&ability.power, self.body().pos, &self.floor.creatures[who]);
        let distance = creature.pos.distance(hero);
        let is_wanted = match power.effects.first()? {
            Effect::Summon(..) => self.summons_standing() < MAX_SUMMONS,
            Effect::Raise => self.corpse_for(who).is_some(),
            Effect::Heal(_) if power.shape == Shape::Own => creature.is_bloodied(),
            Effect::Leap | Effect::Pull(_) => distance > 2,
            _ => true,
        };
        if !is_wanted || (power.needs_target() && distance > power.range) {
            return None;
        }
        let cells = self.reach_of_area(power, self.area(who, power, hero));
        let is_fellow =
            |pos: &Pos| self.floor.occupant(*pos).is_some_and(|other| !self.floor.creatures[other].is_loyal());
        let is_of_use = match power.shape {
            Shape::Own | Shape::Kin => cells.iter().any(is_fellow),
            _ => cells.contains(&hero),
        };
        is_of_use.then_some(cells)
    }

    pub(super) fn use_enemy_ability(&mut self, who: usize, id: Id<Ability>, cells: Vec<Pos>) {
        let species = self.species_of(who);
        let Some(ability) = species.abilities.get(id) else { return };
        if ability.warning > 0 && !cells.contains(&self.body().pos) {
            self.journal.count(Counter::Dodges);
        }
        self.narrate(Tone::Plain, who, ["use", "uses"], &format!(" {}.", ability.name));
        self.cast(&Casting { user: who, name: &ability.name, colour: species.colour, power: &ability.power }, cells);
        self.floor.creatures[who].stagger = ability.recovery;
    }
}

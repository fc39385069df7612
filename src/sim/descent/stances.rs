//! Songs and forms: taking one up, keeping it up, and ending it.

use super::Descent;
use super::content::{Effect, Power, Stance, Trait};
use super::creature::HERO;
use super::dice::share;
use super::events::{Event, Tone};
use super::journal::Counter;
use super::powers::Casting;
use crate::sim::table::Id;

/// The fewest stacks with which a song can end in its finale.
pub const FINALE_STACKS: u8 = 3;
pub const MAX_STACKS: u8 = 20;
/// The most turns in one place that count towards standing firm.
pub const MAX_STILL_TURNS: u8 = 4;

impl Descent {
    pub(super) fn max_stacks(&self, stance: &Stance) -> u8 {
        let extra = if stance.is_song() { self.traits.get(Trait::Verses) } else { 0 };
        (i32::from(stance.max_stacks) + extra).clamp(0, MAX_STACKS.into()) as u8
    }

    pub(super) fn barrier_of(&self, stance: &Stance) -> i32 {
        share(share(self.body().max_hp, stance.barrier), 100 + self.traits.get(Trait::Hide)).min(9999)
    }

    pub(super) fn turns_of(&self, stance: &Stance) -> u8 {
        if stance.is_song() {
            0
        } else {
            (i32::from(stance.turns) + self.traits.get(Trait::Lasting)).clamp(1, 99) as u8
        }
    }

    /// A form's opening or a song's finale, as the perks have shaped it. A song's is as strong as it would be now.
    pub(super) fn stance_power(&self, stance: &Stance) -> Power {
        let stacks = if stance.is_song() { self.hero.stacks.max(FINALE_STACKS) } else { 1 };
        let mut power = self.shaped_by_perks(stance.power.multiplied(stacks));
        // Lightning falls on cells, so it comes before a push. Whatever came after a sleep would end it.
        power.effects.sort_by_key(|effect| (*effect == Effect::Sleep, !matches!(effect, Effect::Shock(_))));
        power
    }

    /// Going straight from one to another keeps half of the stacks, and what is left of the time and the barrier.
    pub(super) fn take_stance(&mut self, id: Id<Stance>) {
        let stance = &self.hero.class().stances[id];
        let (barrier, turns) = (self.barrier_of(stance), self.turns_of(stance));
        let hero = &mut self.hero;
        let is_fresh = hero.stance.replace(id).is_none();
        (hero.stacks, hero.barrier) = (hero.stacks / 2, if is_fresh { barrier } else { barrier.min(hero.barrier) });
        // This turn's end takes one off.
        hero.stance_turns = if is_fresh && turns > 0 { turns + 1 } else { hero.stance_turns };
        self.note_stance_change();
        if stance.is_song() {
            return self.say(Tone::Plain, format!("You strike up the {}.", stance.name));
        }
        self.journal.count(Counter::Shifts);
        self.say(Tone::Plain, format!("You take the shape of the {}.", stance.name));
        if is_fresh {
            self.cast_own(stance, &self.stance_power(stance));
        }
    }

    pub(super) fn play_finale(&mut self) {
        let Some(stance) = self.hero.stance() else { return };
        self.say(Tone::Plain, format!("You end the {} with {}.", stance.name, stance.power_name));
        self.journal.count(Counter::Finales);
        self.cast_own(stance, &self.stance_power(stance));
        self.drop_stance();
        self.hero.cooldown = self.ability_cooldown() + 1;
    }

    /// A song that is broken off can be begun again at once, and a form cannot.
    pub(super) fn end_stance(&mut self) {
        let Some(stance) = self.hero.stance() else { return };
        self.drop_stance();
        if stance.is_song() {
            return self.say(Tone::Plain, format!("You break off the {}.", stance.name));
        }
        self.hero.cooldown = self.ability_cooldown() + 1;
        self.say(Tone::Plain, "You return to your own shape.".into());
    }

    fn drop_stance(&mut self) {
        let hero = &mut self.hero;
        (hero.stance, hero.stacks, hero.stance_turns, hero.barrier) = (None, 0, 0, 0);
        self.note_stance_change();
    }

    fn note_stance_change(&mut self) {
        self.sum_traits();
        self.view.is_stale = true;
        self.events.push(Event::StanceChanged { stance: self.hero.stance() });
    }

    fn cast_own(&mut self, stance: &'static Stance, power: &Power) {
        let cells = self.area(HERO, power, self.body().pos);
        self.cast(&Casting { user: HERO, name: &stance.power_name, colour: stance.colour, power }, cells);
    }

    pub(super) fn add_stacks(&mut self, change: i32) {
        let Some(most) = self.hero.stance().map(|stance| self.max_stacks(stance)) else { return };
        let stacks = (i32::from(self.hero.stacks) + change).clamp(0, most.into()) as u8;
        if std::mem::replace(&mut self.hero.stacks, stacks) != stacks {
            self.sum_traits();
        }
    }

    /// What is left of a wound once a form's barrier has taken its share. An enemy's wound also costs a song a stack.
    pub(super) fn absorb_wound(&mut self, damage: i32, is_from_enemy: bool) -> i32 {
        if is_from_enemy && !self.traits.has(Trait::Composure) {
            self.add_stacks(-1);
        }
        let absorbed = damage.min(self.hero.barrier);
        self.hero.barrier -= absorbed;
        if absorbed > 0 && self.hero.barrier == 0 {
            self.end_stance();
        }
        damage - absorbed
    }

    /// Before the enemies act.
    pub(super) fn keep_up_stance(&mut self, is_fighting: bool) {
        let Some(stance) = self.hero.stance() else { return };
        self.add_stacks(if is_fighting { 1 } else { -1 });
        let Some(aura) = stance.aura.as_ref().filter(|_| self.hero.stacks > 0) else { return };
        let (aura, from) = (aura.multiplied(self.hero.stacks), self.body().pos);
        let cells = self.area(HERO, &aura, from);
        if cells.iter().filter_map(|pos| self.floor.occupant(*pos)).any(|who| self.is_foe_in_view(who)) {
            self.cast(&Casting { user: HERO, name: &stance.name, colour: stance.colour, power: &aura }, cells);
        }
    }

    /// After they have.
    pub(super) fn count_down_stance(&mut self) {
        if self.hero.stance_turns == 1 {
            self.end_stance();
        }
        self.hero.stance_turns = self.hero.stance_turns.saturating_sub(1);
    }

    pub(super) fn set_still_turns(&mut self, turns: u8) {
        let turns = turns.min(MAX_STILL_TURNS);
        let stands_firm = self.traits.has(Trait::Firmness) || self.traits.has(Trait::Zeal);
        if std::mem::replace(&mut self.hero.still_turns, turns) != turns && stands_firm {
            self.sum_traits();
        }
    }
}

//! Which song or form a bot takes, and when it ends one. It goes by their traits, so it can play any class that has them.

use super::DescentBot;
use super::battle::Battle;
use crate::sim::descent::content::{Power, Stance, Trait};
use crate::sim::descent::dice::{Dice, share};
use crate::sim::descent::stances::FINALE_STACKS;
use crate::sim::descent::{Command, Prompt, Subject};

/// What a song is expected to hold through a fight.
const USUAL_STACKS: i32 = 3;

impl Battle<'_> {
    fn power_worth(&self, power: &Power) -> i32 {
        self.worth_of(power, &self.sight.area_of(power))
    }

    /// The damage that it would deal or spare in a turn of this fight, in hundredths.
    fn stance_worth(&self, stance: &Stance) -> i32 {
        let amount = |name| stance.traits.get(name) + USUAL_STACKS * stance.stack_traits.get(name);
        let Some(foe) = self.hunters().next() else { return amount(Trait::AttackPercent) };
        let near = self.hunters().filter(|foe| foe.distance <= 3).count() as i32;
        let shooters = self.hunters().filter(|foe| foe.reach > 1).count() as i32;
        let can_be_poisoned = self.sight.trait_at(foe.view.pos, Trait::Antidote) <= 0;
        let armour = self.sight.trait_at(foe.view.pos, Trait::Armour);
        let sharper = amount(Trait::AttackPercent)
            + amount(Trait::Critical)
            + amount(Trait::Sweep) * (near - 1).clamp(0, 2)
            + amount(Trait::Pierce) * armour / 20
            + amount(Trait::Swift) * 30 * shooters;
        let aura = stance.aura.iter().flat_map(|aura| aura.multiplied(USUAL_STACKS as u8).effects);
        let aura: i64 = aura.map(|effect| i64::from(self.worth_against(&effect, foe)) * i64::from(near.max(1))).sum();
        let dealt = i64::from(foe.dealt) * i64::from(sharper)
            + 100 * aura
            + i64::from(amount(Trait::Venom) * self.hero.poison_damage * i32::from(can_be_poisoned));

        let (body, taken) = (self.hero.body, self.hunters().take(2).map(|foe| foe.taken).sum::<i32>());
        let spared = taken * (amount(Trait::Evasion) + 3 * amount(Trait::Armour) + amount(Trait::Chill) / 2)
            + body.max_hp * amount(Trait::Regeneration) / 10
            + 100 * share(body.max_hp, stance.barrier).min(self.cost()) / 12;
        super::battle::bounded(dealt + i64::from(spared) * if body.hp * 2 < body.max_hp { 3 } else { 1 })
    }
}

impl DescentBot {
    /// Opens the ability's prompt, if there is something in it to take.
    pub(super) fn change_stance(&mut self, battle: &Battle) -> Option<Command> {
        let (sight, hero) = (battle.sight, &battle.hero);
        let best = hero.class.stances.rows().iter().max_by_key(|stance| battle.stance_worth(stance))?;
        let wanted = match hero.stance {
            None if best.is_song() => true,
            // A form is kept for a fight that would hurt, and taken as the enemy arrives.
            None => {
                let is_worthwhile = !self.habits.calculates || battle.cost() * 8 > hero.body.hp;
                let is_joined = battle.hunters().any(|foe| foe.distance <= foe.reach);
                is_joined && is_worthwhile
            }
            Some(stance) if !stance.is_song() => false,
            Some(song) => {
                // The silence that follows a finale costs what the song would have given.
                let lost = battle.stance_worth(song) * battle.blows_left().min(4) / 100;
                let blow = battle.foes.first().map_or(0, |foe| foe.dealt);
                let least = if self.habits.calculates { 2 * blow + lost } else { blow };
                if hero.stacks >= FINALE_STACKS && battle.power_worth(&sight.stance_power(song)) > least {
                    return self.ask_for(battle, song);
                }
                // Changing costs half of the verses.
                let has_time = hero.stacks <= 1 || battle.blows_left() > 8;
                has_time && battle.stance_worth(best) > battle.stance_worth(song) * 3 / 2 && best != song
            }
        };
        wanted.then(|| self.ask_for(battle, best))?
    }

    fn ask_for(&mut self, battle: &Battle, stance: &'static Stance) -> Option<Command> {
        battle.sight.preview(Command::Ability(None)).ok().filter(|_| self.rng.percent(self.habits.ability_percent))?;
        self.wanted_stance = Some(stance);
        Some(Command::Ability(None))
    }

    /// The option that takes up the wanted stance, or that ends it if it is the present one.
    pub(super) fn choose_stance(&mut self, prompt: &Prompt) -> Option<u8> {
        let wanted = self.wanted_stance.take()?;
        let is_wanted = |subject| matches!(subject, Subject::Stance(it) | Subject::EndStance(it) if it == wanted);
        (0..)
            .zip(&prompt.options)
            .find(|(_, choice)| choice.enabled && is_wanted(choice.subject))
            .map(|(index, _)| index)
    }
}

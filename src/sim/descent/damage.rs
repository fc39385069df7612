//! What can happen to a creature: damage, healing and death, and what the hero gains by a kill.

use super::content::{Mechanic, Trait};
use super::creature::{AiState, Creature, HERO, Origin};
use super::dice::{Dice, share};
use super::events::{Event, Harm, Tone};
use super::floor::{Corpse, Treasure};
use super::graves::Killer;
use super::grid::{Cover, Pos};
use super::hero::{count_up, grant};
use super::item::Item;
use super::journal::Counter;
use super::{Descent, Phase};
use crate::sim::{Rng, Stream};

pub const MAX_CORPSES: usize = 40;
/// A streak ends after this many turns without a kill.
const STREAK_TURNS: i32 = 8;

impl Descent {
    pub(super) fn past_shield(&self, who: usize, damage: i32) -> i32 {
        if self.is_shielded(who) { share(damage, 100 - self.trait_of(who, Trait::Shielded)).max(1) } else { damage }
    }

    pub(super) fn is_shielded(&self, who: usize) -> bool {
        self.trait_of(who, Trait::Shielded) > 0 && self.summons_standing() > 0
    }

    pub(super) fn summons_standing(&self) -> usize {
        let is_summons = |other: &&Creature| other.origin != Origin::Native && other.is_alive() && !other.is_loyal();
        self.floor.creatures.iter().filter(is_summons).count()
    }

    /// Magic or fire, less the victim's ward and shield.
    pub(super) fn past_ward(&self, who: usize, damage: i32) -> i32 {
        self.past_shield(who, share(damage, 100 - self.trait_of(who, Trait::Ward).min(80)).max(1))
    }

    pub(super) fn hurt_by_magic(&mut self, who: usize, damage: i32, harm: Harm, by: Option<usize>) {
        let damage = self.past_ward(who, damage);
        self.wake(who);
        let cause = match harm {
            Harm::Fire => "fire",
            Harm::Lightning => "lightning",
            _ => "magic",
        };
        self.narrate(self.tone_of_harm(who), who, ["take", "takes"], &format!(" {damage} from {cause}."));
        self.hurt(who, damage, harm, false, by);
    }

    pub(super) fn hurt(&mut self, who: usize, damage: i32, harm: Harm, is_critical: bool, by: Option<usize>) {
        let killer = match by {
            Some(by) if by != who => Killer::Creature(self.floor.creatures[by].species),
            _ if harm == Harm::Fire => Killer::Fire,
            _ => Killer::Mishap,
        };
        let Creature { id, pos: at, hp, .. } = self.floor.creatures[who];
        let damage = if who == HERO && killer == Killer::Mishap { damage.min(hp - 1) } else { damage };
        // The turn that wins the run cannot also end it.
        if hp <= 0 || damage <= 0 || self.phase != Phase::Delving || (who == HERO && self.is_choosing_to_go_on) {
            return;
        }
        let was_bloodied = self.floor.creatures[who].is_bloodied();
        self.show(who, Event::Hurt { id, at, damage, is_critical, harm });
        let damage =
            if who == HERO { self.absorb_wound(damage, matches!(killer, Killer::Creature(_))) } else { damage };
        self.floor.creatures[who].hp = (hp - damage).clamp(0, self.floor.creatures[who].max_hp);
        if who == HERO {
            count_up(&mut self.hero.tally.damage_taken, damage as u32);
            self.hero.calm_turns = 0;
        } else if by == Some(HERO) {
            count_up(&mut self.hero.tally.damage_dealt, damage as u32);
        }
        if damage >= hp {
            self.die(who, killer, by);
            return self.count_kill_by(who, harm);
        }
        let rage = self.trait_of(who, Trait::Rage);
        if rage > 0 && !was_bloodied && self.floor.creatures[who].is_bloodied() {
            self.inflict(who, Mechanic::Berserk, rage.min(99) as u8);
        }
        self.advance_phase(who);
    }

    fn count_kill_by(&mut self, who: usize, harm: Harm) {
        let creature = &self.floor.creatures[who];
        match harm {
            _ if creature.is_alive() || creature.is_loyal() => {}
            Harm::Fire => self.journal.count(Counter::FireKills),
            Harm::Lightning => self.journal.count(Counter::LightningKills),
            Harm::Poison if self.floor.ground(creature.pos).cover == Some(Cover::Gas) => {
                self.journal.count(Counter::GasKills)
            }
            _ => {}
        }
    }

    fn advance_phase(&mut self, who: usize) {
        let phases = &self.species_of(who).phases;
        let creature = &mut self.floor.creatures[who];
        let due = (creature.max_hp - creature.hp) * (phases.len() as i32 + 1) / creature.max_hp;
        if let Some(text) = phases.get(usize::from(creature.phase)).filter(|_| due > creature.phase.into()) {
            creature.phase += 1;
            self.events.push(Event::Boss { id: creature.id, phase: creature.phase + 1 });
            self.say(Tone::Warning, text.clone());
        }
    }

    /// What this much healing comes to for the hero just now.
    pub(super) fn healing_of(&self, amount: i32) -> i32 {
        let foes = (0..self.floor.creatures.len()).filter(|who| self.is_foe_in_view(*who));
        let wither = foes.map(|foe| self.trait_of(foe, Trait::Wither)).max().unwrap_or(0);
        share(share(amount, 100 + self.traits.get(Trait::Healing)), 100 - wither)
    }

    pub(super) fn heal(&mut self, who: usize, amount: i32) {
        let amount = if who == HERO && amount > 0 { self.healing_of(amount).max(1) } else { amount };
        let creature = &mut self.floor.creatures[who];
        let amount = amount.min(creature.max_hp - creature.hp);
        if amount > 0 && creature.is_alive() {
            creature.hp += amount;
            let event = Event::Healed { id: creature.id, at: creature.pos, amount };
            self.show(who, event);
        }
    }

    /// Neither the hero nor a boss can be robbed of a turn, frightened, lulled or thrown about by a spell.
    pub(super) fn can_be_controlled(&self, who: usize) -> bool {
        who != HERO && !self.is_boss(who)
    }

    pub(super) fn stagger(&mut self, who: usize, turns: u8) {
        if self.can_be_controlled(who) {
            let creature = &mut self.floor.creatures[who];
            (creature.stagger, creature.windup) = (creature.stagger.max(turns), None);
        }
    }

    pub(super) fn frighten(&mut self, who: usize, turns: u8) {
        if self.can_be_controlled(who) && !matches!(self.floor.creatures[who].ai, AiState::Loyal | AiState::Disguised) {
            self.floor.creatures[who].ai = AiState::Fleeing(turns);
            self.narrate(Tone::Plain, who, ["flee", "flees"], ".");
        }
    }

    fn die(&mut self, who: usize, killer: Killer, by: Option<usize>) {
        let undying = self.trait_of(who, Trait::Undying);
        let creature = &mut self.floor.creatures[who];
        let Creature { id, pos: at, .. } = *creature;
        if undying > 0 && !creature.has_risen {
            (creature.has_risen, creature.hp) = (true, share(creature.max_hp, undying).clamp(1, creature.max_hp));
            self.stagger(who, 1);
            self.show(who, Event::Rose { id, at });
            return self.narrate(Tone::Warning, who, ["rise", "rises"], " again!");
        }
        self.show(who, Event::Died { id, at, model: self.model_of(who) });
        self.narrate(
            if self.floor.creatures[who].is_loyal() { Tone::Bad } else { Tone::Good },
            who,
            ["die", "dies"],
            ".",
        );
        if who == HERO {
            self.phase = Phase::Dead(killer);
            return;
        }
        self.floor.vacate(at);
        if self.view.contains(at) {
            self.heal_share(HERO, self.traits.get(Trait::Pact));
        }
        if !self.floor.creatures[who].is_loyal() {
            self.leave_remains(who);
            self.reward_kill(who);
        }
        if let Some(by) = by.filter(|by| *by != who) {
            self.heal_share(by, self.trait_of(by, Trait::Feast));
            let vanish = self.trait_of(by, Trait::Vanish);
            if vanish > 0 {
                self.inflict(by, Mechanic::Invisible, vanish.min(99) as u8);
            }
        }
    }

    pub(super) fn heal_share(&mut self, who: usize, percent: i32) {
        if percent > 0 {
            self.heal(who, share(self.floor.creatures[who].max_hp, percent).max(1));
        }
    }

    pub(super) fn drop_belongings(&mut self, who: usize) {
        let Creature { pos, loot, gold, .. } = self.floor.creatures[who];
        loot.into_iter().for_each(|item| self.floor.leave(pos, Treasure::Item(item)));
        if gold > 0 {
            self.floor.leave(pos, Treasure::Gold(gold));
        }
    }

    fn leave_remains(&mut self, who: usize) {
        let Creature { pos, species, origin, .. } = self.floor.creatures[who];
        self.drop_belongings(who);
        if self.is_boss(who) {
            return self.defeat_boss(pos);
        }
        if origin != Origin::Raised
            && self.floor.tile(pos).is_walkable()
            && species != self.tables().rules.reflection.id
        {
            self.floor.corpses.insert(0, Corpse { pos, species });
            self.floor.corpses.truncate(MAX_CORPSES);
        }
        let spores = self.trait_of(who, Trait::Spores);
        if spores > 0 {
            let mut beside = self.floor.creatures_near(pos, 1);
            beside.retain(|other| self.floor.creatures[*other].is_loyal());
            beside.into_iter().for_each(|other| self.inflict(other, Mechanic::Poison, spores.min(99) as u8));
        }
        let fumes = self.trait_of(who, Trait::Fumes);
        if fumes > 0 {
            self.lay_cover(&[pos], Cover::Gas, fumes.min(99) as u8);
        }
        if self.trait_of(who, Trait::Leader) > 0 {
            self.floor.creatures_near(pos, 5).into_iter().for_each(|follower| self.frighten(follower, 4));
        }
    }

    fn defeat_boss(&mut self, pos: Pos) {
        if self.claim_victory() {
            return;
        }
        let mut rng = Rng::new(self.seed, Stream::Loot, [self.floor.depth.into(), 1]);
        self.floor.leave(pos, Treasure::Item(Item::prize(self.tables(), &mut rng, self.floor.depth)));
        self.floor.leave(pos, Treasure::Gold(20 * u32::from(self.floor.depth)));
        self.say(Tone::Story, "The seal on the stairs breaks.".into());
    }

    /// Whoever or whatever struck the blow.
    pub(super) fn reward_kill(&mut self, who: usize) {
        let (creature, depth) = (&self.floor.creatures[who], u32::from(self.floor.depth));
        let is_native = creature.origin == Origin::Native;
        let xp = self.species_of(who).xp * depth * (u32::from(is_native) << u32::from(creature.is_champion));
        self.journal.kill(creature.species);
        self.add_stacks(self.traits.get(Trait::Encore));
        let hero = &mut self.hero;
        count_up(&mut hero.tally.kills, 1);
        hero.streak = hero.streak.saturating_add(1);
        hero.streak_turns = (STREAK_TURNS + self.traits.get(Trait::Momentum)).clamp(1, 99) as u8 + 1;
        hero.tally.best_streak = hero.tally.best_streak.max(hero.streak);

        let kills = hero.streak;
        let bonus = match kills {
            3 => xp,
            7.. => 3 * xp,
            _ => 0,
        };
        if matches!(kills, 3 | 5 | 7..) {
            self.events.push(Event::Streak { kills });
            let reward = if bonus > 0 { format!(", and gain {bonus} experience") } else { String::new() };
            self.say(Tone::Good, format!("You have killed {kills} in a row{reward}!"));
        }
        if kills == 5 {
            self.inflict(HERO, Mechanic::Strengthen, 10);
        }
        self.gain_xp(xp + bonus);
        if is_native {
            self.gain_gold(self.traits.get(Trait::Bounty).max(0) as u32 * depth);
            if self.rng.percent(self.traits.get(Trait::Harvest)) {
                grant(&mut self.hero.gains, Trait::Health, 1);
                self.sum_traits();
            }
        }
    }
}

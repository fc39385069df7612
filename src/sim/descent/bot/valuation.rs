//! What a bot thinks gear, perks, offers and wares are worth. The unit is a tenth of a point of attack.

use super::DescentBot;
use crate::sim::descent::content::{Category, Effect, FeatureKind, Trait, Traits};
use crate::sim::descent::dice::Dice;
use crate::sim::descent::{Choice, ItemView, Prompt, Sight, Subject};

/// Of so much of a trait, to a hero with this much attack.
fn trait_worth(name: Trait, amount: i32, attack: i32) -> i32 {
    use Trait::*;
    // Of 100% more damage.
    let share = |percent: i32| (amount * attack).saturating_mul(percent) / 1000;
    match name {
        Attack => 10 * amount,
        Armour => amount * attack / 3,
        Health => 2 * amount,
        Range => (amount - 1).min(3) * attack,
        Unwieldy => -share(60),
        AttackPercent | HealthPercent | Critical | Accuracy => share(100),
        Evasion | Drain => share(130),
        Stagger | Daze | Thorns | Chill | Fade | Learning | Undying => share(60),
        Power | Haste | Ward | Execute | Frenzy | Mastery => share(30),
        Pierce | Venom | Riposte | Sweep | Knockback | Harvest | Healing | Thrift => share(20),
        Backstab | Deflect | Stealth | Potency | Greed | Haggle => share(10),
        Regeneration | Feast | Pact | Vanish | Casts | Rage => share(250),
        Steadfast | Clarity | Antidote | Servants | Radius => share(1000),
        Ignite | Arc | Hide => share(25),
        Flammable => -share(5),
        Firmness => amount * attack * 2 / 3,
        Zeal => share(200),
        Verses | Encore | Lasting => share(500),
        _ => amount.signum() * 3,
    }
}

pub fn heals(item: &ItemView) -> bool {
    item.kind.is_some_and(|kind| matches!(kind.power.effects[..], [Effect::Heal(_), ..]))
}

/// Whether it is best used at once, out of any fight.
pub fn is_lasting(item: &ItemView) -> bool {
    let lasts = |effect: &Effect| {
        matches!(
            effect,
            Effect::Gain(..) | Effect::Learn(_) | Effect::Enchant(_) | Effect::Map | Effect::Boon(Trait::Telepathy, _)
        )
    };
    item.kind.is_some_and(|kind| kind.power.effects.iter().any(lasts))
}

impl DescentBot {
    fn traits_worth(&self, sight: &Sight, traits: &Traits) -> i32 {
        let attack = 6 + 2 * sight.hero().level as i32;
        let marksmanship =
            (traits.get(Trait::Range) - 1).clamp(0, 4) * sight.traits().get(Trait::Marksman) * attack / 40;
        marksmanship + traits.iter().map(|(name, amount)| trait_worth(name, amount, attack)).sum::<i32>()
    }

    /// How much better it is than what is worn in its place.
    pub(super) fn upgrade(&self, sight: &Sight, gear: &ItemView) -> i32 {
        let worth = |item: &ItemView| 1 + self.traits_worth(sight, &sight.item_traits(item));
        worth(gear) - sight.worn(gear.category).map_or(0, |worn| worth(&worn))
    }

    pub(super) fn item_worth(&self, sight: &Sight, item: &ItemView) -> i32 {
        match item.category {
            category if category.is_worn() => self.upgrade(sight, item),
            _ if !self.habits.drinks => 0,
            _ if heals(item) => 30,
            _ if is_lasting(item) => 18,
            Category::Wand => 16,
            _ => 9,
        }
    }

    fn effect_worth(&self, sight: &Sight, effect: &Effect) -> i32 {
        let hero = sight.hero();
        match *effect {
            Effect::Gain(name, amount) => trait_worth(name, amount.into(), hero.attack),
            Effect::Boon(name, amount) => trait_worth(name, amount.into(), hero.attack) / 5,
            Effect::Enchant(_) => 20,
            Effect::Learn(percent) => percent / 4,
            Effect::Gift(_) | Effect::Summon(..) => 10,
            Effect::Challenge(_) | Effect::Reflect => {
                let is_ready = sight.pack().iter().any(heals) && hero.body.hp * 10 >= hero.body.max_hp * 9;
                if is_ready || !self.habits.calculates { 20 } else { -99 }
            }
            Effect::Harm(_) | Effect::Alarm => -2,
            _ => 4,
        }
    }

    fn choice_worth(&mut self, sight: &Sight, choice: &Choice) -> i32 {
        match choice.subject {
            // A bot is given an unlock only to try it.
            Subject::Perk(perk) if sight.tables().unlocks.find(&perk.name).is_some() => 100,
            // Perks are meant to be near equals, so taste decides as much as arithmetic.
            Subject::Perk(perk) => {
                let added = 15 * (perk.effects.len() + perk.own.len()) as i32;
                (self.traits_worth(sight, &perk.traits) + added).clamp(1, 30) + self.rng.roll(0, 40)
            }
            Subject::Item(item) => self.item_worth(sight, &item),
            Subject::Offer(offer) => {
                offer.effects.iter().map(|effect| self.effect_worth(sight, effect)).fold(0, i32::saturating_add)
            }
            Subject::Transmute(item) if item.category.is_worn() => 5 + i32::from(item.plus),
            Subject::Transmute(item) => i32::from(
                item.kind.is_some_and(|kind| kind.power.effects.iter().all(|effect| effect.is_harmful(sight.tables()))),
            ),
            Subject::Stance(_) | Subject::EndStance(_) | Subject::GoOn(_) => 0,
        }
    }

    /// The option that gives most for its price, if any gives enough.
    pub(super) fn choose(&mut self, sight: &Sight, prompt: &Prompt) -> Option<u8> {
        let least = if prompt.feature == Some(FeatureKind::Shop) { 8 } else { 1 };
        let options = (0..).zip(&prompt.options).filter(|(_, choice)| choice.enabled);
        let worths =
            options.map(|(index, choice)| (index, self.choice_worth(sight, choice), choice.price.unwrap_or(0) as i32));
        let best = worths
            .filter(|(_, worth, _)| *worth >= least)
            .max_by_key(|(_, worth, price)| i64::from(*worth) * 1000 / i64::from(*price + 60));
        best.map(|(index, ..)| index)
    }
}

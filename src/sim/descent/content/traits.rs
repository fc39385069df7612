//! The lasting qualities that classes, perks, gear, modifiers, events and creatures are all built from.
//!
//! A creature's traits are the sum of its sources, and a trait means the same whoever has it.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::sim::descent::plurals::singular_after_one;

macro_rules! traits {
    ($($name:ident $text:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        pub enum Trait { $(#[doc = $text] #[cfg_attr(test, schemars(description = $text))] $name,)* }

        impl Trait {
            const TEXTS: &[&str] = &[$($text,)*];
        }
    };
}

// In a text, `±` stands for the amount with its sign, and `#` for the amount alone.
traits! {
    Health "± health",
    HealthPercent "±% health",
    Attack "± attack",
    AttackPercent "±% attack",
    Armour "± armour",
    Accuracy "±% to hit",
    Evasion "±% to dodge",
    Critical "#% of blows do double damage",
    Pierce "blows ignore #% of armour",
    Range "strikes from # cells away",
    Unwieldy "close blows do #% less damage",
    Marksman "±% damage from a distance",
    Drain "heals #% of the damage dealt",
    Thorns "returns #% of close blows",
    Venom "#% of blows poison",
    Daze "#% of blows confuse",
    Chill "#% of blows slow",
    Knockback "#% of blows knock back",
    Stagger "#% of blows cost the victim a turn",
    Sweep "close blows also hit others alongside for #%",
    Backstab "±% damage to the unaware and the confused",
    Frenzy "±% damage while below half health",
    Execute "±% damage to those below half health",
    Riposte "answers #% of close blows that miss",
    Deflect "turns aside #% of shots",
    Ward "takes #% less from magic and fire",
    Steadfast "cannot be flanked",
    Antidote "cannot be poisoned",
    Clarity "cannot be confused or slowed",
    Regeneration "heals #% of full health in ten turns, even in a fight",
    Undying "rises from death with #% health, only once whatever grants it",
    Vanish "turns of invisibility after a kill: #",
    Fade "#% of blows taken turn the wearer invisible",
    Feast "a kill heals #% of full health",
    Rage "goes berserk for # turns on falling below half health",
    Nimble "passes through webs",
    Fireproof "unharmed by burning ground",
    Flammable "takes #% more from fire",
    Insulated "unharmed by lightning",
    Flying "flies over chasms, deep water and traps",
    Swimmer "fights freely in deep water, and hides there",
    Anchored "cannot be pushed or pulled",
    Ignite "#% of blows set fire to the victim's ground",
    Arc "#% of blows send lightning through the victim, and any water there",
    Woodcraft "leaves tall grass standing, and heals #% of full health a turn in any grass",

    Speed "±% speed",
    Erratic "flits at random #% of the time",
    Coward "flees below #% health",
    Skirmish "backs away #% of the time",
    Howl "alerts others within # cells",
    Leader "its pack does ±% damage, and scatters when it dies",
    Ambush "lies still until the hero is within # cells",
    Unseen "cannot be seen from beyond # cells",
    Steal "steals #% of the hero's gold and runs",
    Split "splits in two when struck",
    Spores "poisons those beside it for # turns when it dies",
    Wither "the hero heals #% less in its sight",
    Shielded "takes #% less damage while its summons stand",
    Rooted "never takes a step",
    Fumes "leaves gas for # turns when it dies",
    Nullify "the hero's ability fails within # cells of it",

    Sight "± cells of sight",
    Stealth "±% stealth",
    TrapSense "sees every trap in view",
    Telepathy "senses creatures within # cells",
    Mapped "the floor's map is known",
    Silence "enemies cannot alert each other",
    Learning "±% experience",
    Greed "±% gold found",
    Bounty "a kill pays # gold for each floor down",
    Haggle "prices are #% lower",
    Potency "±% from potions",
    IronGut "harmful potions do nothing when drunk",
    Healing "±% healing",
    Restless "rest does not heal",
    Harvest "#% of kills add 1 to full health",
    Pact "heals #% of full health when anything dies in sight",
    Momentum "kill streaks last ± turns",
    Thrift "#% of scrolls, charges and missiles are not used up",
    Brittle "weapon and armour lose a point, or break, every # blows",
    Haste "the ability returns #% sooner",
    Casts "± casts a floor",
    Power "±% magic",
    Radius "the ability spreads ± cell",
    Servants "± to the limit of servants",
    Mastery "servants are ±% stronger",
    Swift "every other step takes no time",
    Firmness "± armour for each turn in one place, up to four",
    Zeal "±% attack for each turn in one place, up to four",
    Verses "songs build ± verses",
    Encore "a kill adds # verses",
    Composure "wounds cost no verses",
    Hide "forms have ±% hide",
    Lasting "forms last ± turns",

    Enemies "± enemies a floor",
    Hunters "# enemies track the hero from the start",
    Champions "#% of enemies are champions",
    Strays "#% of enemies come from two floors deeper",
    Awake "no enemy starts asleep",
    Wanderers "± enemies wander in later",
    Mimics "± mimics a floor",
    Traps "± traps a floor",
    Webs "# webs a floor",
    Items "± items a floor",
    Potions "± potions a floor",
    Hoards "± heaps of gold a floor",
    Rooms "special rooms a floor: ±",
    Shop "the floor has a shop",
    NoShop "no floor has a shop",
    Gifts "gifts wait on one floor in #",
    Eventful "every floor has an event",
    Thickets "± patches of tall grass a floor",
    Pools "± pools a floor",
    Chasms "± chasms a floor",
}

impl Trait {
    /// Whether its text reads as well for a loss as for a gain.
    pub fn is_signed(self) -> bool {
        Self::TEXTS[self as usize].contains('±')
    }

    /// Whether its bearer would rather have less of it.
    pub fn is_drawback(self) -> bool {
        matches!(self, Self::Unwieldy | Self::Flammable)
    }

    pub fn describe(self, amount: i32) -> String {
        let text = Self::TEXTS[self as usize].replace('±', &format!("{amount:+}"));
        singular_after_one(&text.replace('#', &amount.to_string()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "BTreeMap<Trait, i16>")]
pub struct Traits([i16; Trait::VARIANTS.len()]);

impl Traits {
    pub fn get(&self, name: Trait) -> i32 {
        self.0[name as usize].into()
    }

    pub fn has(&self, name: Trait) -> bool {
        self.get(name) > 0
    }

    pub fn add(&mut self, name: Trait, amount: i16) {
        self.0[name as usize] = self.0[name as usize].saturating_add(amount);
    }

    /// Those that are not zero.
    pub fn iter(&self) -> impl Iterator<Item = (Trait, i32)> {
        Trait::VARIANTS.iter().map(|name| (*name, self.get(*name))).filter(|(_, amount)| *amount != 0)
    }

    /// A phrase for each.
    pub fn describe(&self) -> Vec<String> {
        self.iter().map(|(name, amount)| name.describe(amount)).collect()
    }
}

impl Default for Traits {
    fn default() -> Self {
        Self([0; _])
    }
}

impl From<BTreeMap<Trait, i16>> for Traits {
    fn from(amounts: BTreeMap<Trait, i16>) -> Self {
        let mut traits = Self::default();
        amounts.into_iter().for_each(|(name, amount)| traits.add(name, amount));
        traits
    }
}

impl AddAssign<&Self> for Traits {
    fn add_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, amount)| *sum = sum.saturating_add(amount));
    }
}

//! What earlier runs open for later ones.

use serde::Deserialize;

use super::{Class, ItemKind, Modifier, Perk, Tables};
use crate::sim::career::Goal;
use crate::sim::table::{Id, Link};

/// It opens just one thing: a starting weapon, a modifier, or a perk of a class.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Unlock {
    pub name: String,
    /// How it is earned.
    pub text: String,
    pub goal: Goal,
    pub weapon: Option<Link<ItemKind>>,
    pub modifier: Option<Link<Modifier>>,
    pub class: Option<Link<Class>>,
    /// Linking moves it to the end of the class's own, and leaves its id here.
    pub(super) perk: Option<Perk>,
    #[serde(skip)]
    pub perk_id: Option<Id<Perk>>,
}

impl Unlock {
    pub fn opens_perk(&self, class: Id<Class>, perk: Id<Perk>) -> bool {
        self.perk_id == Some(perk) && self.class.as_ref().is_some_and(|own| own.id == class)
    }

    pub fn opens_modifier(&self, modifier: Id<Modifier>) -> bool {
        self.modifier.as_ref().is_some_and(|own| own.id == modifier)
    }

    /// What it opens, in a sentence or two.
    pub fn describe(&self, tables: &Tables) -> String {
        if let Some(weapon) = self.weapon.as_ref().map(|weapon| &tables[weapon.id]) {
            format!("Any class may start with a {}. {}", weapon.name, weapon.text)
        } else if let Some(modifier) = self.modifier.as_ref().map(|modifier| &tables[modifier.id]) {
            format!("The modifier {} can be rolled. {}", modifier.name, modifier.text)
        } else if let Some((class, perk)) = self.class.as_ref().map(|class| &tables[class.id]).zip(self.perk_id) {
            format!("The {} may learn {}. {}", class.name, class.perks[perk].name, class.perks[perk].text)
        } else {
            String::new()
        }
    }
}

impl Tables {
    /// Whether something that an unlock might open is open to a player who has earned these.
    pub fn is_open(&self, earned: &[Id<Unlock>], opens: impl Fn(&Unlock) -> bool) -> bool {
        self.unlocks.iter().all(|(id, unlock)| !opens(unlock) || earned.contains(&id))
    }
}

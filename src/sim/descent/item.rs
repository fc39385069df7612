//! One thing that can be carried, and the rolls that make one.

use serde::{Deserialize, Serialize};

use super::content::{Affix, Category, ItemKind, Tables, Trait, Traits};
use super::dice::Dice;
use crate::sim::Rng;
use crate::sim::table::Id;

pub const MAX_PLUS: u8 = 20;
pub const MAX_STACK: u8 = 99;
/// The attack or armour that each plus adds.
const POINTS_A_PLUS: i16 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    pub kind: Id<ItemKind>,
    pub plus: u8,
    /// The size of a stack, or a wand's charges.
    pub count: u8,
    /// Blows borne under the Brittle modifier.
    pub wear: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub affix: Option<Id<Affix>>,
}

impl Item {
    pub fn new(tables: &Tables, kind: Id<ItemKind>) -> Self {
        Self { kind, plus: 0, count: tables[kind].count.unwrap_or(1), wear: 0, affix: None }
    }

    pub fn health_potion(tables: &Tables) -> Self {
        Self::new(tables, tables.rules.health_potion.id)
    }

    /// As found on a floor. Weapons and armour are better further down.
    pub fn random(tables: &Tables, rng: &mut Rng, category: Category, depth: u8) -> Self {
        let fitting = tables.items.iter().filter(|(_, kind)| kind.category == category && kind.from <= depth);
        let kind = rng.weighted(fitting.map(|(id, kind)| (id, kind.weight))).unwrap_or(tables.rules.health_potion.id);
        let plus = ((i32::from(depth) + rng.roll(-1, 2)) / 3).min(MAX_PLUS.into());
        if category > Category::Armour {
            return Self::new(tables, kind);
        }
        let has_affix = !tables[kind].is_named() && rng.percent(tables.rules.affix_percent);
        let affixes = tables.affixes.ids().filter(|affix| tables[*affix].category == category);
        Self { plus: plus as u8, affix: has_affix.then(|| rng.pick(affixes)).flatten(), ..Self::new(tables, kind) }
    }

    pub fn any(tables: &Tables, rng: &mut Rng, depth: u8) -> Self {
        let category = rng.weighted(tables.rules.item_odds.iter().copied()).unwrap_or(Category::Potion);
        Self::random(tables, rng, category, depth)
    }

    /// Gear from deeper down, as a reward.
    pub fn prize(tables: &Tables, rng: &mut Rng, depth: u8) -> Self {
        let category = rng.pick(tables.rules.prizes.iter().copied()).unwrap_or_default();
        Self::random(tables, rng, category, depth + 3)
    }

    pub fn category(&self, tables: &Tables) -> Category {
        tables[self.kind].category
    }

    /// What it gives when worn.
    pub fn traits(&self, tables: &Tables) -> Traits {
        let mut traits = tables[self.kind].traits.clone();
        let raised = if self.category(tables) == Category::Weapon { Trait::Attack } else { Trait::Armour };
        traits.add(raised, i16::from(self.plus) * POINTS_A_PLUS);
        self.affix.iter().for_each(|affix| traits += &tables[*affix].traits);
        traits
    }

    pub fn price(&self, tables: &Tables) -> u32 {
        tables[self.kind].price + 25 * u32::from(self.plus)
    }

    pub fn is_valid(&self, tables: &Tables) -> bool {
        tables.items.contains(self.kind)
            && self.affix.is_none_or(|affix| tables.affixes.contains(affix))
            && self.plus <= MAX_PLUS
            && (1..=MAX_STACK).contains(&self.count)
    }
}

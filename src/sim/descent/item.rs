//! One thing that can be carried, and the rolls that make one.

use serde::{Deserialize, Serialize};

use super::content::{CONTENT, Category, ItemKind, Trait, Traits};
use super::dice::Dice;
use crate::sim::Rng;

pub const MAX_PLUS: u8 = 20;
pub const MAX_STACK: u8 = 99;
/// The attack or armour that each plus adds.
const POINTS_A_PLUS: i16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub kind: u8,
    pub plus: u8,
    /// The size of a stack, or a wand's charges.
    pub count: u8,
    /// Blows borne under the Brittle modifier.
    pub wear: u8,
}

impl Item {
    pub fn new(kind: u8) -> Self {
        Self { kind, plus: 0, count: CONTENT.items[usize::from(kind)].count.unwrap_or(1), wear: 0 }
    }

    /// As found on a floor. Weapons and armour are better further down.
    pub fn random(rng: &mut Rng, category: Category, depth: u8) -> Self {
        let fitting = (0..).zip(&CONTENT.items).filter(|(_, kind)| kind.category == category && kind.from <= depth);
        let kind = rng.weighted(fitting.map(|(index, kind)| (index, kind.weight))).unwrap_or(0);
        let plus = (i32::from(depth) + rng.roll(-1, 2)) / 3;
        Self { plus: if category <= Category::Armour { plus as u8 } else { 0 }, ..Self::new(kind) }
    }

    pub fn any(rng: &mut Rng, depth: u8) -> Self {
        use Category::*;
        let odds =
            [(Weapon, 10), (Armour, 9), (Ring, 5), (Amulet, 4), (Potion, 28), (Scroll, 24), (Wand, 7), (Throwable, 13)];
        let category = rng.weighted(odds.into_iter()).unwrap_or(Potion);
        Self::random(rng, category, depth)
    }

    /// Gear from deeper down, as a reward.
    pub fn prize(rng: &mut Rng, depth: u8) -> Self {
        let category = Category::WORN[rng.below(4) as usize];
        Self::random(rng, category, depth + 3)
    }

    pub fn entry(&self) -> &'static ItemKind {
        &CONTENT.items[usize::from(self.kind)]
    }

    pub fn category(&self) -> Category {
        self.entry().category
    }

    /// What it gives when worn.
    pub fn traits(&self) -> Traits {
        let mut traits = self.entry().traits.clone();
        let raised = if self.category() == Category::Weapon { Trait::Attack } else { Trait::Armour };
        traits.add(raised, i16::from(self.plus) * POINTS_A_PLUS);
        traits
    }

    pub fn price(&self) -> u32 {
        self.entry().price + 25 * u32::from(self.plus)
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.kind) < CONTENT.items.len() && self.plus <= MAX_PLUS && (1..=MAX_STACK).contains(&self.count)
    }
}

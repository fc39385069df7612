//! Boons, their families and their rarities. A keepsake and a Burden are rows of the same kind, held in other ways.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::effects::{FieldKind, HeroEffect};
use super::enemies::Mark;
use super::hero::Weapon;
use super::looks::{BoonLook, IconLook};
use super::missiles::Missile;
use super::stats::StatBlock;
use crate::sim::table::Link;

/// When a boon's effects happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// As it is taken.
    Take,
    /// After each light attack.
    Attack,
    /// After the last attack of the weapon's combo.
    ComboEnd,
    /// As a dash begins.
    DashStart,
    /// As a dash ends.
    DashEnd,
    /// An attack would have landed, but for the dash.
    Dodge,
    /// The hero is wounded.
    Wound,
    /// Twice a second in a fight.
    Pulse,
    /// As the hero enters a room with enemies in it.
    FightStart,
    /// The room's last enemy dies.
    Cleared,
    /// A boss dies.
    BossBeaten,
    /// Twice a second, where each double stands.
    DoublePulse,
    /// Where a double fades.
    DoubleFades,
    /// Where a prop is struck.
    Smash,
    /// The weapon's own blow lands. From here on, each has a target.
    Hit,
    /// The heavy attack lands.
    HeavyHit,
    /// The weapon's blow is critical.
    Crit,
    /// An enemy dies.
    Kill,
    /// An enemy's debt falls due.
    DebtDue,
    /// An enemy has all the chill that it can hold.
    FullChill,
    /// An enemy begins a move.
    EnemyMove,
}

/// A number about the target or the hero. As a condition it holds above zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Dazed,
    Burning,
    InDebt,
    ChillStacks,
    BurningAndChilled,
    /// It has not been struck yet.
    Unhurt,
    /// Beyond the first four.
    MetresAway,
    MissingHearts,
    StandingStill,
    /// Tens of shards found in this run, up to ten.
    ShardsFound,
    Unguarded,
    BossRoom,
}

/// What one boon gives and another can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Tag {
    Daze,
    Burn,
    Debt,
    Chill,
    Doubles,
    Crits,
    /// Given by the Tree.
    Heavy,
    /// Given by any five boons that can rise a rank.
    Boons,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoonKind {
    #[default]
    Boon,
    Keepsake,
    Burden,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Boon {
    pub name: String,
    pub text: String,
    /// By the table that a file puts it in.
    #[serde(skip)]
    pub kind: BoonKind,
    /// Whose signs offer it.
    pub family: Option<Link<Family>>,
    /// It is offered only to a hero with a boon of each of these families.
    pub pair: Vec<Link<Family>>,
    /// It is offered only with this one.
    pub weapon: Option<Link<Weapon>>,
    /// What it brings that other boons may need.
    pub gives: Vec<Tag>,
    /// It is offered only once all of these are given.
    pub needs: Vec<Tag>,
    /// Its card names the boons that give these, as it does for `needs`.
    pub likes: Vec<Tag>,
    /// With no family, how many a run may hold. Its stats then count for each, and its effects once.
    pub max: u8,
    /// How often it is offered, beside the others.
    pub weight: u16,
    /// A keepsake's, in shards.
    pub price: u16,

    /// Added to the hero's, and multiplied by its rank and rarity.
    pub stats: StatBlock,
    /// Stats that rank and rarity leave as they are.
    pub fixed: StatBlock,
    pub bonus: Option<Bonus>,
    /// What the weapon shoots instead of its own.
    pub missile: Option<Link<Missile>>,
    /// Every enemy but a boss has its traits.
    pub enemy_mark: Option<Link<Mark>>,

    /// What each trigger sets off.
    pub on: BTreeMap<Trigger, Vec<HeroEffect>>,
    /// Its effects happen only while this holds.
    pub only: Option<Measure>,
    /// They happen at each so many triggers.
    pub every: u8,
    /// They then wait this long.
    pub cooldown_ticks: u32,
    /// Each time costs so many.
    pub costs_shards: u16,
    /// Its strength shortens `every` and `cooldown_ticks`.
    pub quickens: bool,
    pub buff: Option<Buff>,
    pub field: Option<FieldKind>,

    /// The skilled bot takes the highest on offer.
    pub bot_worth: u8,
    pub look: BoonLook,
}

impl Default for Boon {
    fn default() -> Self {
        let (name, text, kind, family, pair, weapon, gives, needs, likes, price, look) = Default::default();
        let (stats, fixed, bonus, missile, enemy_mark) = Default::default();
        let (on, only, every, cooldown_ticks, costs_shards, quickens, buff, field) = Default::default();
        Self {
            name,
            text,
            kind,
            family,
            pair,
            weapon,
            gives,
            needs,
            likes,
            max: 1,
            weight: 1,
            price,
            stats,
            fixed,
            bonus,
            missile,
            enemy_mark,
            on,
            only,
            every,
            cooldown_ticks,
            costs_shards,
            quickens,
            buff,
            field,
            bot_worth: 1,
            look,
        }
    }
}

impl Boon {
    pub fn effects(&self, trigger: Trigger) -> &[HeroEffect] {
        self.on.get(&trigger).map_or(&[], Vec::as_slice)
    }

    /// Whether either gives what the other can use.
    pub fn works_with(&self, other: &Self) -> bool {
        let uses =
            |user: &Self, giver: &Self| user.needs.iter().chain(&user.likes).any(|tag| giver.gives.contains(tag));
        self.name != other.name && (uses(self, other) || uses(other, self))
    }

    /// How many triggers it lets pass, and how many ticks it waits, at this strength.
    pub fn rhythm(&self, strength: f32) -> (u8, u32) {
        let pace = if self.quickens { strength } else { 1.0 };
        ((f32::from(self.every) / pace).ceil() as u8, (self.cooldown_ticks as f32 / pace) as u32)
    }
}

/// The weapon deals this share more for each unit of a measure.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub per: Measure,
    pub damage: f32,
}

/// Stats that last a while, for each stack.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Buff {
    pub stats: StatBlock,
    pub ticks: u32,
    pub stacks: u8,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Family {
    pub name: String,
    /// Explains its status.
    pub text: String,
    /// How deep its boons go. With only one, they have no rarity either.
    pub ranks: u8,
    /// What each rank after the first adds to a boon's strength.
    pub rank_strength: f32,
    /// Its boons have a cost, so only its own sign offers them, and they may be refused.
    pub is_costly: bool,
    pub look: IconLook,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rarity {
    pub name: String,
    pub strength: f32,
    pub weight: u16,
}

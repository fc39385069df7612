//! What a run starts with: from a player's earlier runs, from a bot's flags, and within which bounds.

use super::Start;
use super::content::{Tables, Unlock};
use super::graves::GRAVES_A_FLOOR;
use crate::sim::career::{Count, Goal};
use crate::sim::table::{Id, Row, Table};
use crate::sim::{BotOption, Earnings, Setup};

const CLASS: BotOption = BotOption {
    name: "class",
    value_name: Some("C"),
    help: "In the Descent: warrior, rogue, mage, ranger, necromancer, bard, paladin or druid",
};
const MODIFIER: BotOption = BotOption {
    name: "modifier",
    value_name: Some("NAME"),
    help: "In the Descent: this modifier, instead of the seed's",
};
const WITHOUT: BotOption = BotOption {
    name: "without",
    value_name: Some("WHAT"),
    help: "In the Descent: what the bot does without; a wrong one lists them all",
};
const EXTENDED: BotOption =
    BotOption { name: "extended", value_name: None, help: "In the Descent: go on below floor 10, to the last boss" };
const RANK: BotOption =
    BotOption { name: "rank", value_name: Some("N"), help: "In the Descent: so many ranks of challenge" };
const UNLOCK: BotOption = BotOption {
    name: "unlock",
    value_name: Some("NAME"),
    help: "In the Descent: use this unlocked weapon, perk or modifier; a wrong one lists them all",
};
pub const OPTIONS: &[BotOption] = &[CLASS, MODIFIER, WITHOUT, EXTENDED, RANK, UNLOCK];

/// The row of a name, or the error that lists them all.
fn row_named<T: Row>(table: &Table<T>, plural: &str, name: &str) -> Result<Id<T>, String> {
    let names = table.rows().iter().map(T::name).collect::<Vec<_>>().join(", ").to_lowercase();
    let error =
        if names.is_empty() { format!("these rules have no {plural}") } else { format!("the {plural} are {names}") };
    table.find(name).ok_or(error)
}

impl Start {
    /// Any win opens the first rank, and a win at a rank opens the next.
    pub(super) fn earned_by(tables: &Tables, runs: &[&Earnings]) -> Self {
        let best = |key: &str| Goal { count: Count::Best, of: key.into(), at_least: 0 }.progress(runs);
        let max_rank = best("rank").max(best("win:").min(1)).min(tables.ranks.rows().len() as u64) as u8;
        let unlocks = tables.unlocks.ids().filter(|unlock| tables[*unlock].goal.is_met(runs)).collect();
        Self { unlocks, max_rank, ..Self::default() }
    }

    pub(super) fn for_bot(tables: &Tables, setup: &Setup) -> Result<Self, String> {
        let unlock = setup.get(&UNLOCK).map(|name| row_named(&tables.unlocks, "unlocks", name)).transpose()?;
        let row = unlock.map(|unlock| &tables[unlock]);
        let class = setup.get(&CLASS).map(|name| row_named(&tables.classes, "classes", name)).transpose()?;
        let modifier = setup.get(&MODIFIER).map(|name| row_named(&tables.modifiers, "modifiers", name)).transpose()?;
        let ranks = tables.ranks.rows().len();
        let rank =
            setup.get(&RANK).map_or(Some(0), |rank| rank.parse().ok()).filter(|rank| usize::from(*rank) <= ranks);
        let rank: u8 = rank.ok_or_else(|| format!("under these rules --rank is from 0 to {ranks}"))?;
        let is_extended = setup.get(&EXTENDED).is_some();
        if is_extended && tables.win_depth() == tables.last_depth() {
            return Err(format!("these rules have no floor below {}", tables.last_depth()));
        }
        Ok(Self {
            graves: Vec::new(),
            modifier: modifier.or_else(|| Some(row?.modifier.as_ref()?.id)),
            class: class.or_else(|| Some(row?.class.as_ref()?.id)).unwrap_or_default(),
            handicap: setup.get(&WITHOUT).map(str::parse).transpose()?,
            unlocks: Vec::from_iter(unlock),
            max_rank: rank,
            rank,
            weapon: unlock.filter(|unlock| tables[*unlock].weapon.is_some()),
            is_extended,
        })
    }

    pub(super) fn has_weapon(&self, tables: &Tables, unlock: Id<Unlock>) -> bool {
        self.unlocks.contains(&unlock) && tables.unlocks.get(unlock).is_some_and(|row| row.weapon.is_some())
    }

    /// As near to this one as the tables allow, since a replay may hold anything.
    pub(super) fn bounded(&self, tables: &Tables) -> Self {
        let max_rank = self.max_rank.min(tables.ranks.rows().len() as u8);
        Self {
            graves: self.graves.iter().copied().take(GRAVES_A_FLOOR * tables.floors.len()).collect(),
            modifier: self.modifier.filter(|modifier| tables.modifiers.contains(*modifier)),
            class: if tables.classes.contains(self.class) { self.class } else { Default::default() },
            handicap: self.handicap,
            unlocks: tables.unlocks.ids().filter(|unlock| self.unlocks.contains(unlock)).collect(),
            max_rank,
            rank: self.rank.min(max_rank),
            weapon: self.weapon.filter(|unlock| self.has_weapon(tables, *unlock)),
            is_extended: self.is_extended && tables.win_depth() < tables.last_depth(),
        }
    }
}

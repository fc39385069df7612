//! What a run starts with: from a bot's flags, or from the Daily's seed.

use super::progress::Progress;
use super::tables::Tables;
use super::{Start, long_way};
use crate::sim::table::Id;
use crate::sim::{BotOption, Rng, Setup, Stream};

const WEAPON: BotOption = BotOption { name: "weapon", value_name: Some("W"), help: "In the Sorrow: sword, axe or bow" };
const NO_UPGRADES: BotOption =
    BotOption { name: "no-upgrades", value_name: None, help: "In the Sorrow: the Tree grows nothing" };
const MERCY: BotOption = BotOption { name: "mercy", value_name: None, help: "In the Sorrow: play with Mercy on" };
const ACCEPTANCE: BotOption =
    BotOption { name: "acceptance", value_name: None, help: "In the Sorrow: play the run through all four realms" };
const BURDEN: BotOption =
    BotOption { name: "burden", value_name: Some("N"), help: "With --acceptance: the load of Burdens to carry" };
pub const OPTIONS: &[BotOption] = &[WEAPON, NO_UPGRADES, MERCY, ACCEPTANCE, BURDEN];

impl Start {
    pub(super) fn for_bot(tables: &Tables, setup: &Setup) -> Result<Self, String> {
        let weapon = setup.get(&WEAPON).map_or(Some(Id::default()), |name| tables.weapons.find(name));
        let weapon = weapon.ok_or_else(|| format!("the weapons are {}", tables.weapons.listed()))?;
        let [no_upgrades, mercy, is_long_way] = [NO_UPGRADES, MERCY, ACCEPTANCE].map(|flag| setup.get(&flag).is_some());
        let load = setup.get(&BURDEN).map(|load| load.parse().ok().filter(|load| *load <= tables.heaviest_load()));
        let mut progress = match load {
            _ if mercy && tables.mercy.is_none() => return Err("these rules have no Mercy".into()),
            _ if is_long_way && tables.long_way.is_none() => {
                return Err("these rules have no run after Acceptance".into());
            }
            Some(_) if !is_long_way => return Err("--burden needs --acceptance".into()),
            Some(None) => return Err(format!("--burden is a load from 0 to {}", tables.heaviest_load())),
            _ if is_long_way && !no_upgrades => Progress::finished(tables, weapon),
            _ => Progress { weapon, taught: is_long_way, ..Progress::default() },
        };
        (progress.mercy, progress.burdens) = (mercy, long_way::burdens_for(tables, load.flatten().unwrap_or(0)));
        Ok(Self { progress, campaign: !is_long_way, no_upgrades, is_long_way, is_daily: false })
    }

    pub(super) fn daily(tables: &Tables, seed: u64) -> Self {
        let weapon = Rng::new(seed, Stream::Loot, [u32::MAX; 2]).pick(tables.weapons.ids()).unwrap_or_default();
        Self { progress: Progress::finished(tables, weapon), is_long_way: true, is_daily: true, ..Self::default() }
    }
}

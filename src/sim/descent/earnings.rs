//! What the profile keeps of a run: its grave and its part of the player's career. Both go by names, which mean the same
//! in every edition. `docs/formats.md` lists the keys.
//!
//! A grave's key is `grave/Mage/creature/orc`, `grave/Mage/fire` or `grave/Mage/mishap`. Its number holds, from the lowest byte
//! up, the depth, the level and two bytes of [`Grave::number`].

use super::content::Tables;
use super::graves::{GRAVES_A_FLOOR, Grave, Killer};
use super::{Descent, Phase, rules1};
use crate::sim::table::{Id, Row, Table};
use crate::sim::{Earnings, Encoding, Run};

/// Ids that a table lacks have no name, and names that it lacks have an id beyond it.
fn name_of<T: Row>(table: &Table<T>, id: Id<T>) -> String {
    table.get(id).map_or(String::new(), |row| row.name().replace('/', " "))
}

fn id_of<T: Row>(table: &Table<T>, name: &str) -> Id<T> {
    table.find(name).unwrap_or(Id::new(u8::MAX))
}

fn write_grave(tables: &Tables, grave: Grave) -> (String, u64) {
    let killer = match grave.killer {
        Killer::Creature(species) => format!("creature/{}", name_of(&tables.species, species)),
        Killer::Fire => "fire".into(),
        Killer::Mishap => "mishap".into(),
    };
    let [low, high] = grave.number.to_le_bytes();
    let key = format!("grave/{}/{killer}", name_of(&tables.classes, grave.class));
    (key, u32::from_le_bytes([grave.depth, grave.level, low, high]).into())
}

fn read_grave(tables: &Tables, key: &str, amount: u64) -> Option<Grave> {
    let (class, killer) = key.strip_prefix("grave/")?.split_once('/')?;
    let killer = match killer {
        "fire" => Killer::Fire,
        "mishap" => Killer::Mishap,
        other => Killer::Creature(id_of(&tables.species, other.strip_prefix("creature/").unwrap_or(""))),
    };
    let [depth, level, low, high, ..] = amount.to_le_bytes();
    Some(Grave { depth, class: id_of(&tables.classes, class), level, killer, number: u16::from_le_bytes([low, high]) })
}

/// The newest few of each floor. A run that was resumed twice, and died twice, has one.
pub fn graves(tables: &Tables, runs: &[&Earnings]) -> Vec<Grave> {
    let first = &Descent::editions()[0].tables;
    // Rules 1's packing orders them by number, and settles ties the same way in every edition.
    let ranked = |(key, amount): (&String, &u64)| match key.as_str() {
        rules1::GRAVE_KEY => Some((*amount, write_grave(first, rules1::unpack_grave(*amount)))),
        _ => Some((rules1::pack_grave(read_grave(first, key, *amount)?), (key.clone(), *amount))),
    };
    let mut all: Vec<_> = runs.iter().filter_map(|run| run.iter().filter_map(ranked).max()).collect();
    all.sort();
    let mut graves: Vec<Grave> = Vec::new();
    for grave in all.iter().rev().filter_map(|(_, (key, amount))| read_grave(tables, key, *amount)) {
        let neighbours = graves.iter().filter(|other| other.depth == grave.depth).count();
        if (1..=tables.last_depth()).contains(&grave.depth) && neighbours < GRAVES_A_FLOOR {
            graves.push(grave);
        }
    }
    graves
}

impl Descent {
    pub(super) fn grave_earnings(&self) -> Earnings {
        let Phase::Dead(killer) = self.phase else { return Earnings::new() };
        let number = self.start.graves.iter().map(|grave| grave.number.saturating_add(1)).max().unwrap_or(0);
        let grave =
            Grave { depth: self.floor.depth, class: self.hero.class, level: self.hero.level as u8, killer, number };
        // The first release, which may share this profile, reads only its own packing.
        let packed =
            (self.edition.encoding == Encoding::Rules1).then(|| (rules1::GRAVE_KEY.into(), rules1::pack_grave(grave)));
        packed.into_iter().chain([write_grave(self.tables(), grave)]).collect()
    }

    /// None of these ever falls, since a profile keeps the greatest that it has seen of each.
    pub(super) fn career_earnings(&self) -> Earnings {
        let (tables, hero) = (self.tables(), &self.hero);
        if !tables.rules.keeps_career || self.phase == Phase::Creating {
            return Earnings::new();
        }
        let (class, depth) = (&hero.class().name, u64::from(self.floor.depth));
        let mut earned = vec![
            (format!("run:{class}"), 1),
            ("ended".into(), self.is_over().into()),
            ("depth".into(), depth),
            (format!("depth:{class}"), depth),
            (format!("score:{class}"), self.score()),
            ("level".into(), hero.level.into()),
            ("streak".into(), hero.tally.best_streak.into()),
            ("gold".into(), hero.tally.gold.into()),
            ("kills".into(), hero.tally.kills.into()),
            (format!("void:{class}"), self.deep_ending().is_some().into()),
        ];
        if let Some(turns) = self.won_at {
            earned.extend([
                (format!("win:{class}"), 1),
                (format!("win_with:{}", hero.modifier().name), 1),
                (format!("win_as:{}", hero.background().name), 1),
                ("win_turns".into(), turns.into()),
                ("rank".into(), u64::from(hero.rank) + 1),
                (format!("rank:{class}"), u64::from(hero.rank) + 1),
            ]);
        }
        earned.extend(match self.phase {
            Phase::Dead(Killer::Creature(species)) => {
                Some((format!("slain_by:{}", name_of(&tables.species, species)), 1))
            }
            Phase::Dead(Killer::Fire) => Some(("slain_by:fire".into(), 1)),
            _ => None,
        });
        earned.into_iter().filter(|(_, amount)| *amount > 0).chain(self.journal.earnings(tables)).collect()
    }
}

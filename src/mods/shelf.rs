//! Mods in their order, each checked on top of those before it that are switched on.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Mistake, Mod};
use crate::ruleset::{RULESETS, Ruleset};
use crate::sim::data::{Flaw, Node, letters};
use crate::sim::modding::{MODEL_KEYS, ModTables, model_name};

/// Models that any mode has: the Chamber's enemy, and whatever the hero wears.
const COMMON_MODELS: [&str; 2] = ["orc", "hero"];
const MAX_CLASHES: usize = 40;

/// A mod's place on the shelf.
#[derive(Clone)]
pub struct Slot {
    /// Its name among the player's files, or the path that it is read from.
    pub key: String,
    pub contents: Arc<Mod>,
    pub is_on: bool,
    /// It will be here at the next launch too.
    pub is_kept: bool,
}

pub struct Entry {
    pub slot: Slot,
    /// In the order of their files and lines, with warnings last.
    pub mistakes: Vec<Mistake>,
    /// Those whose tables it changes.
    pub modes: Vec<Ruleset>,
    /// With the other mods that are in play.
    pub clashes: Vec<Clash>,
}

/// Something that two mods both set. The later one has the last word.
#[derive(Debug, PartialEq)]
pub struct Clash {
    /// Such as `creature rat`.
    pub over: String,
    pub with: String,
    pub wins: bool,
}

#[derive(Default)]
pub struct Shelf {
    pub entries: Vec<Entry>,
    /// By mode, of the mods that are in play.
    tables: Vec<(&'static str, ModTables)>,
}

impl Entry {
    pub fn id(&self) -> u64 {
        xxhash_rust::xxh64::xxh64(self.slot.key.as_bytes(), 0)
    }

    pub fn name(&self) -> &str {
        &self.slot.contents.name
    }

    /// Why it cannot be played, if it cannot. It reads as the end of "cannot use NAME: …".
    pub fn refusal(&self) -> Option<String> {
        let first = self.mistakes.iter().find(|mistake| !mistake.is_warning)?;
        Some(match self.mistakes.iter().filter(|mistake| !mistake.is_warning).count() {
            1 => first.to_string(),
            count => format!("{first} (and {} more)", count - 1),
        })
    }

    pub fn is_in_play(&self) -> bool {
        self.slot.is_on && self.mistakes.iter().all(|mistake| mistake.is_warning)
    }
}

impl Shelf {
    /// Under an edition in the modes that have it, and elsewhere under the newest.
    pub fn new(slots: Vec<Slot>, rules: Option<u32>) -> Self {
        let mut shelf = Self::default();
        for slot in slots {
            let contents = &*slot.contents.clone();
            let modes = Vec::from_iter(RULESETS.iter().copied().filter(|mode| contents.changes(*mode)));
            let (mut mistakes, mut tables) = (contents.mistakes.clone(), Vec::new());
            for mode in &modes {
                let rules = rules.filter(|rules| (mode.choose_rules)(Some(*rules)).is_ok());
                let added = (mode.add_mod)(rules, shelf.tables(*mode).as_ref(), &contents.name, &contents.trees);
                mistakes.extend(added.mistakes.into_iter().map(|flaw| contents.mistake(flaw, false)));
                let warnings = added.warnings.into_iter().chain(shelf.unknown_models(contents, *mode));
                mistakes.extend(warnings.map(|flaw| contents.mistake(flaw, true)));
                tables.extend(added.tables.map(|tables| (mode.name, tables)));
            }
            mistakes.sort_unstable_by_key(|it| (it.is_warning, it.file.clone(), it.flaw.at.line, it.flaw.why.clone()));
            mistakes.dedup();
            let entry = Entry { slot, mistakes, modes, clashes: Vec::new() };
            shelf.tables.extend(tables.into_iter().filter(|_| entry.is_in_play()));
            shelf.entries.push(entry);
        }
        shelf.find_clashes();
        shelf
    }

    /// What a new run of a mode is played with.
    pub fn tables(&self, mode: Ruleset) -> Option<ModTables> {
        self.tables.iter().rfind(|(name, _)| *name == mode.name).map(|(_, tables)| tables.clone())
    }

    pub fn get(&self, id: u64) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id() == id)
    }

    pub fn in_play(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_in_play())
    }

    /// Of each name, the last mod's.
    pub fn models(&self) -> Vec<&(String, Arc<[u8]>)> {
        let mut models: Vec<&(String, _)> = Vec::new();
        for model in self.in_play().flat_map(|entry| &entry.slot.contents.models) {
            models.retain(|(name, _)| *name != model.0);
            models.push(model);
        }
        models
    }

    fn find_clashes(&mut self) {
        let subjects = Vec::from_iter(self.entries.iter().map(|entry| entry.slot.contents.subjects()));
        let plain = |names: &Vec<String>| Vec::from_iter(names.iter().map(|name| String::from_iter(letters(name))));
        let keys = Vec::from_iter(subjects.iter().map(plain));
        let known = Vec::from_iter(keys.iter().map(|keys| keys.iter().collect::<BTreeSet<&String>>()));
        for place in 0..self.entries.len() {
            let others = self.entries.iter().enumerate().filter(|(at, other)| *at != place && other.is_in_play());
            let clashes = others.flat_map(|(at, other)| {
                let theirs = &known[at];
                let shared = subjects[place].iter().zip(&keys[place]).filter(move |(_, key)| theirs.contains(key));
                shared.map(move |(over, _)| Clash { over: over.clone(), with: other.name().into(), wins: place > at })
            });
            self.entries[place].clashes = clashes.take(MAX_CLASHES).collect();
        }
    }

    fn unknown_models(&self, contents: &Mod, mode: Ruleset) -> Vec<Flaw> {
        let (mut ours, mut named) = (Vec::new(), Vec::new());
        (mode.own_files)().iter().for_each(|file| collect_models(file, &mut ours));
        contents.tables_of(mode).for_each(|(_, table)| collect_models(table, &mut named));
        let brought = self.models().into_iter().chain(&contents.models).map(|(name, _)| name.as_str());
        let known = Vec::from_iter(ours.iter().filter_map(|node| node.text()).chain(brought).chain(COMMON_MODELS));
        let check = |node: &Node| {
            let name = model_name(node.text()?);
            let flaw = (!known.contains(&&*name)).then(|| Flaw::unknown("model", &name, &known))?;
            Some(Flaw { why: format!("{}, so another stands in", flaw.why), ..flaw }.or_at(node.at))
        };
        named.into_iter().take(crate::sim::table::MAX_ROWS).filter_map(check).collect()
    }
}

fn collect_models<'a>(node: &'a Node, found: &mut Vec<&'a Node>) {
    found.extend(MODEL_KEYS.iter().filter_map(|key| node.get(key)));
    node.children().for_each(|child| collect_models(child, found));
}

impl Mod {
    fn tables_of(&self, mode: Ruleset) -> impl Iterator<Item = &(String, Node)> {
        let tables = self.trees.iter().flat_map(Node::entries);
        tables.filter(move |(key, _)| mode.mod_vocabulary.keys().any(|known| known == key))
    }

    fn changes(&self, mode: Ruleset) -> bool {
        self.tables_of(mode).next().is_some()
    }

    /// Everything that it adds or changes, such as `creature rat`.
    pub fn subjects(&self) -> Vec<String> {
        let mut subjects = Vec::from_iter(self.models.iter().map(|(name, _)| format!("model {name}")));
        for (key, table) in RULESETS.iter().flat_map(|mode| self.tables_of(*mode)) {
            let names = table.items().iter().map(|row| row.text_of("name")).filter(|name| !name.is_empty());
            let before = subjects.len();
            subjects.extend(
                names
                    .take(crate::sim::table::MAX_ROWS)
                    .map(|name| super::package::printable(&format!("{key} {name}"), 60)),
            );
            subjects.extend((subjects.len() == before).then(|| key.clone()));
        }
        subjects
    }
}

//! Adds a mod to those before it, and finds each of its mistakes.
//!
//! Reading tables stops at the first. So that one is mended or cut out, and they are read again.

use super::{Merger, ModRules, ModTables, NAMES};
use crate::sim::data::{Flaw, Node, Place, Value, is_same_name};

const MAX_MISTAKES: usize = 40;
/// Cutting one value out may leave the row round it unsound, which takes more readings.
const MAX_READINGS: usize = 4 * MAX_MISTAKES;
/// Over all readings, so that a huge mod is told fewer of its mistakes, and no later.
const MAX_VALUES_READ: usize = 400_000;

#[derive(Default)]
pub struct Added {
    /// With those of the earlier mods. Absent if this one has a mistake.
    pub tables: Option<ModTables>,
    pub mistakes: Vec<Flaw>,
    pub warnings: Vec<Flaw>,
}

impl Added {
    pub fn refused(flaw: Flaw) -> Self {
        Self { mistakes: vec![flaw], ..Self::default() }
    }
}

impl<T> ModRules<T> {
    /// The files are numbered from 1. `keep` makes tables last, and reads them as a replay would.
    pub(in crate::sim) fn add(
        &self,
        ours: &[Node],
        earlier: Option<&ModTables>,
        name: &str,
        files: &[Node],
        keep: &dyn Fn(&ModTables) -> Result<&'static T, Flaw>,
    ) -> Result<Added, Flaw> {
        let (rows, names) = earlier.map(ModTables::open).transpose()?.unwrap_or_default();
        let mut merger = Merger::new(self.vocabulary, ours, rows);
        files.iter().for_each(|file| merger.add_file(file));
        (self.complete)(&mut merger);
        let Merger { rows, mistakes, mut warnings, .. } = merger;
        let mut search = Search { rows, mistakes, damaged: Vec::new(), lost_names: Vec::new() };
        for _ in 0..(MAX_VALUES_READ / count_values(&search.rows)).clamp(1, MAX_READINGS) {
            let Err(flaw) = self.build(ours, &search.rows) else { break };
            if !search.note(flaw) || search.mistakes.len() >= MAX_MISTAKES {
                break;
            }
        }
        let Search { mut rows, mut mistakes, .. } = search;
        if !mistakes.is_empty() {
            mistakes.truncate(MAX_MISTAKES);
            return Ok(Added { tables: None, mistakes, warnings });
        }
        names.iter().map(String::as_str).chain([name]).for_each(|name| rows.push(NAMES, name.into()));
        let tables = ModTables(rows.to_toml().into());
        let built = keep(&tables)?;
        (self.try_out)(built).map_err(|flaw| located(flaw, &rows))?;
        warnings.extend((self.warnings)(built).into_iter().map(|flaw| located(flaw, &rows)).filter(is_the_mods));
        Ok(Added { tables: Some(tables), mistakes, warnings })
    }
}

fn count_values(node: &Node) -> usize {
    1 + node.children().map(count_values).sum::<usize>()
}

fn is_the_mods(flaw: &Flaw) -> bool {
    flaw.at.file > 0
}

/// Linking and checking know a row only by its name, and a table by its key.
fn located(flaw: Flaw, rows: &Node) -> Flaw {
    if is_the_mods(&flaw) {
        return flaw;
    }
    let is_wrong = |node: &Node| flaw.misspelt.as_ref().is_some_and(|words| node.text() == Some(&words[0]));
    let is_owner =
        |node: &Node| node.at.file > 0 && node.has("name") && is_same_name(node.text_of("name"), &flaw.owner);
    let owner = rows.find(&|node| is_owner(node) && node.find(&is_wrong).is_some()).or_else(|| rows.find(&is_owner));
    let floor = flaw.owner.strip_prefix("floor ").and_then(|depth| depth.parse::<usize>().ok()?.checked_sub(1));
    let owner = owner.or_else(|| rows.rows("floors").get(floor?)).or_else(|| rows.get(&flaw.owner)?.children().last());
    let word = owner.unwrap_or(rows).find(&|node| node.at.file > 0 && is_wrong(node));
    Flaw { at: word.or(owner).map_or(Place::default(), |node| node.at), ..flaw }
}

struct Search {
    rows: Node,
    mistakes: Vec<Flaw>,
    /// What has had something cut out of it. Whatever is wrong there next is our doing.
    damaged: Vec<Place>,
    /// Of the rows that have been cut out, which others may still name.
    lost_names: Vec<String>,
}

impl Search {
    /// Returns whether the rows are worth reading again.
    fn note(&mut self, flaw: Flaw) -> bool {
        let flaw = located(flaw, &self.rows);
        let is_lost = |wrong: &String| self.lost_names.iter().any(|name| is_same_name(name, wrong));
        let is_echo = self.damaged.contains(&flaw.at)
            || flaw.misspelt.as_ref().is_some_and(|words| is_lost(&words[0]))
            || (!is_the_mods(&flaw) && !self.mistakes.is_empty());
        let mut rows = std::mem::take(&mut self.rows);
        let has_changed = is_the_mods(&flaw) && self.mend(&mut rows, &flaw);
        self.rows = rows;
        self.mistakes.extend((!is_echo).then_some(flaw));
        has_changed
    }

    /// Puts the nearest word in a wrong one's place, or else cuts the value out. Returns whether it was found in there.
    fn mend(&mut self, node: &mut Node, flaw: &Flaw) -> bool {
        let respelt =
            |word: &str| flaw.misspelt.as_deref().filter(|[wrong, _]| wrong == word).map(|[_, it]| it.clone());
        let place = node.children().position(|child| child.at == flaw.at);
        let is_found = match (&mut node.value, place) {
            (Value::Table(entries), Some(place)) => {
                let (key, child) = entries.remove(place);
                match (respelt(&key), child.text().and_then(respelt)) {
                    (Some(key), _) => node.set(&key, child),
                    (None, Some(word)) => node.set(&key, Node { value: Value::Text(word), ..child }),
                    (None, None) => {}
                }
                true
            }
            (Value::List(items), Some(place)) => {
                match items[place].text().and_then(respelt) {
                    Some(word) => items[place].value = Value::Text(word),
                    None => self.lost_names.push(items.remove(place).text_of("name").into()),
                }
                true
            }
            (Value::Table(entries), None) => entries.iter_mut().any(|(_, child)| self.mend(child, flaw)),
            (Value::List(items), None) => items.iter_mut().any(|child| self.mend(child, flaw)),
            _ => false,
        };
        if is_found {
            self.damaged.extend([node.at, flaw.at]);
        }
        is_found
    }
}

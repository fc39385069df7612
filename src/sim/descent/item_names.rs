//! What items are called, in a list and in a sentence.

use super::Descent;
use super::content::{Category, title};
use super::item::Item;

fn plural(name: &str) -> String {
    let (head, tail) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    head.strip_suffix("fe").map_or_else(|| format!("{head}s{tail}"), |stem| format!("{stem}ves{tail}"))
}

impl Descent {
    /// With its affix and its plus. An unknown potion goes by its look.
    fn bare_name(&self, item: Item) -> String {
        let name = if self.hero.knows(item) { &self.tables()[item.kind].name } else { &self.look_of(item).name };
        let name = match item.affix.map(|affix| &self.tables()[affix].name) {
            Some(affix) if affix.starts_with("of ") => format!("{name} {affix}"),
            Some(affix) => format!("{affix} {name}"),
            None => name.clone(),
        };
        if item.plus > 0 { format!("{name} +{}", item.plus) } else { name }
    }

    /// As in "net ×2".
    pub(super) fn item_name(&self, item: Item) -> String {
        match self.bare_name(item) {
            name if item.category(self.tables()) == Category::Wand => format!("{name} ({})", item.count),
            name if item.count > 1 => format!("{name} ×{}", item.count),
            name => name,
        }
    }

    /// As in "2 nets", "a dagger", "some chain mail" or "Thornwhip".
    pub(super) fn item_phrase(&self, item: Item) -> String {
        let kind = &self.tables()[item.kind];
        match self.bare_name(item) {
            name if kind.is_named() => name,
            name if item.count > 1 && kind.category.stacks() => format!("{} {}", item.count, plural(&name)),
            name if kind.name.ends_with("armour") || kind.name.ends_with("mail") => format!("some {name}"),
            name => title(&name, "a"),
        }
    }

    /// As in "the dagger" or "Thornwhip".
    pub(super) fn the_item(&self, item: Item) -> String {
        let name = self.bare_name(item);
        if self.tables()[item.kind].is_named() { name } else { format!("the {name}") }
    }
}

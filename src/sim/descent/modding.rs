//! What mods may do in the Descent.

use super::content::{Rank, Tables};
use super::editions::sources;
use super::floor::{Floor, has_room_to_dig};
use crate::sim::data::{Flaw, Node, Value, is_same_name};
use crate::sim::modding::Merging::{Inner, Keys, Places, Rows, Whole};
use crate::sim::modding::{Merger, ModRules, Vocabulary};
use crate::sim::table::parse_all;

/// So many floors of each depth are made and judged when a mod is checked.
const FLOORS_TRIED: u64 = 4;

pub const VOCABULARY: Vocabulary = Vocabulary {
    tables: &[
        ("class", Rows(&["text", "kit", "traits", "ability"])),
        ("perk", Inner(&["text"])),
        ("stance", Inner(&["text", "power"])),
        ("background", Rows(&["text", "traits"])),
        ("modifier", Rows(&["text"])),
        ("event", Rows(&["text"])),
        ("rank", Rows(&["text"])),
        ("status", Rows(&[])),
        ("creature", Rows(&["text", "model", "glyph", "traits"])),
        ("ability", Inner(&["power"])),
        ("item", Rows(&["text", "category"])),
        ("affix", Rows(&["text", "category"])),
        ("looks", Rows(&[])),
        ("feature", Rows(&[])),
        ("offer", Inner(&["effects"])),
        ("trap", Rows(&[])),
        ("biome", Places(&[])),
        ("floors", Whole),
        ("unlock", Rows(&["text", "goal"])),
        ("rules", Keys),
    ],
    defaults: include_str!("../../../assets/mods/descent-defaults.toml"),
    limits: &[
        ("*traits.health", -1000.0, 5000.0),
        ("*traits.speed foes.speed", -90.0, 300.0),
        ("*traits.sight *traits.range *traits.radius foes.sight foes.range foes.radius", -20.0, 20.0),
        ("*traits.enemies *traits.hunters *traits.wanderers *traits.mimics *traits.traps *traits.webs", -60.0, 60.0),
        ("*traits.items *traits.potions *traits.hoards *traits.rooms *traits.servants", -30.0, 30.0),
        ("*traits.thickets *traits.pools *traits.chasms", -30.0, 30.0),
        ("*traits.* foes.*", -1000.0, 1000.0),
        ("gain boon", -100.0, 100.0),
        ("*colour *colours", 0.0, 255.0),
        ("tint", 0.0, 2.0),
        ("range radius quality guards summon challenge", 0.0, 20.0),
        ("sight", 1.0, 20.0),
        ("count", 1.0, 99.0),
        ("max_stacks", 0.0, 12.0),
        ("floors.health floors.attack", 1.0, 10_000.0),
        ("floors.* floors from", 0.0, 100.0),
        ("biome.rooms", 8.0, 30.0),
        ("pool_radius", 0.0, 6.0),
        ("*_percent", 0.0, 100.0),
        ("terrain.* loops winding", 0.0, 30.0),
        ("*", 0.0, 10_000.0),
    ],
};

pub const MOD_RULES: ModRules<Tables> = ModRules {
    vocabulary: VOCABULARY,
    files: |rules| parse_all(&sources(rules), |_, text| Node::parse(text, 0)),
    complete: |merger| {
        complete_classes(merger);
        complete_wildlife(merger);
        add_potion_looks(merger);
        place_biomes(merger);
    },
    read: |ours, rows| {
        let tables = Tables::with_mods(ours, rows)?;
        let cramped = tables.biomes.rows().iter().find(|biome| !has_room_to_dig(biome));
        cramped.map_or(Ok(()), |biome| Err(Flaw::of(&biome.name, "its rooms are too large for eight to fit")))?;
        Ok(tables)
    },
    try_out,
    warnings,
};

fn complete_classes(merger: &mut Merger<'_>) {
    let power = merger.default_of("power");
    for class in merger.rows.rows_mut("class").iter_mut().filter(|class| class.rows("stance").is_empty()) {
        class
            .get_mut("ability")
            .filter(|it| !it.has("power"))
            .into_iter()
            .for_each(|it| it.set("power", power.clone()));
    }
    // One of our unlocks may need a perk that its class has lost.
    for mut unlock in Vec::from_iter(merger.all("unlock").into_iter().cloned()) {
        let perks = merger.known("class", unlock.text_of("class")).map_or(&[][..], |class| class.rows("perk"));
        let needed = unlock.get_mut("perk").and_then(|perk| perk.take("needs")).filter(|needs| needs.at.file == 0);
        let is_there = |name: &str| perks.iter().any(|perk| is_same_name(perk.text_of("name"), name));
        if needed.is_some_and(|needed| needed.text().is_some_and(|name| !is_there(name))) {
            merger.add_row("unlock", &unlock);
        }
    }
}

/// What is new and says nothing of where it is found is found somewhere, unless another row brings it.
fn complete_wildlife(merger: &mut Merger<'_>) {
    for (table, defaults) in [("creature", "wild_creature"), ("item", "wild_item")] {
        let defaults = merger.default_of(defaults);
        for place in 0..merger.rows.rows(table).len() {
            let row = &merger.rows.rows(table)[place];
            let name = row.text_of("name");
            let brings_it = |node: &Node| {
                let mut named = ["pack", "summon", "kit"].into_iter().flat_map(|key| node.rows(key));
                named.any(|other| other.text().is_some_and(|other| is_same_name(other, name)))
            };
            let is_placed = row.has("disguise") || ["boss", "unique"].contains(&&*row.text_of("rank").to_lowercase());
            let is_wild =
                merger.our_row(table, name).is_none() && (row.has("floors") || merger.rows.find(&brings_it).is_none());
            let glyph = name.chars().find(char::is_ascii_graphic).unwrap_or('?').to_string();
            let row = &mut merger.rows.rows_mut(table)[place];
            for (key, node) in defaults.entries().iter().filter(|_| is_wild && !is_placed) {
                row.set(key, row.get(key).unwrap_or(node).clone());
            }
            if table == "creature" && !row.has("glyph") {
                row.set("glyph", &*glyph);
            }
            if table == "item" && !row.has("category") && row.has("power") {
                let why = "an item with a power needs a category: potion, scroll, wand or throwable";
                row.set("category", "wand");
                merger.mistakes.push(Flaw::at(merger.rows.rows(table)[place].at, why));
            }
        }
    }
}

fn add_potion_looks(merger: &mut Merger<'_>) {
    let potions = merger.all("item").iter().filter(|item| is_same_name(item.text_of("category"), "potion")).count();
    for look in merger.default_of("spare_looks").rows("rows") {
        if merger.all("looks").len() < potions {
            merger.add_row("looks", look);
        }
    }
}

/// A biome's `floors` are the first and the last that it takes over. A shorter dungeon is won on its last floor.
fn place_biomes(merger: &mut Merger<'_>) {
    for place in 0..merger.rows.rows("biome").len() {
        let biome = &mut merger.rows.rows_mut("biome")[place];
        let (Some(span), name) = (biome.take("floors"), biome.text_of("name").to_owned()) else { continue };
        let mut floors = merger.latest("floors").cloned().unwrap_or_default();
        let count = floors.items().len();
        match span.read::<[usize; 2]>() {
            Ok([first, last]) if 1 <= first && first <= last && last <= count => {
                floors.items_mut()[first - 1..last].iter_mut().for_each(|floor| floor.set("biome", &*name));
                merger.rows.set("floors", floors);
            }
            _ => {
                merger.mistakes.push(Flaw::at(span.at, format!("expected the first floor and the last, up to {count}")))
            }
        }
    }
    let (count, mut rules) = (merger.rows.rows("floors").len(), merger.rows.take("rules").unwrap_or_default());
    let win_depth = merger.latest("rules").and_then(|ours| ours.get("win_depth")?.number());
    if count > 0 && !rules.has("win_depth") && win_depth.is_some_and(|depth| depth > count as f64) {
        rules.set("win_depth", Value::Whole(count as i64));
    }
    if rules.value != Node::default().value {
        merger.rows.set("rules", rules);
    }
}

fn try_out(tables: &'static Tables) -> Result<(), Flaw> {
    for (seed, depth) in (0..FLOORS_TRIED).flat_map(|seed| (1..=tables.last_depth()).map(move |depth| (seed, depth))) {
        if let Some(why) = Floor::generate(tables, seed, depth, None).unfairness() {
            return Err(Flaw::of(&tables.biome(depth).name, format!("floor {depth} of seed {seed} is unfair: {why}")));
        }
    }
    Ok(())
}

fn warnings(tables: &Tables) -> Vec<Flaw> {
    let mut warnings = Vec::new();
    for class in tables.classes.rows() {
        let perks = class.perks.rows();
        let gap = (1..u8::MAX).find(|tier| perks.iter().all(|perk| perk.tier != *tier)).unwrap_or_default();
        let why = format!("it is never offered, since the class has no perk of tier {gap}");
        warnings.extend(perks.iter().filter(|perk| perk.tier > gap).map(|perk| Flaw::of(&perk.name, &why)));
    }
    for (id, biome) in tables.biomes.iter() {
        if tables.floors.iter().all(|floor| floor.biome.id != id) {
            warnings.push(Flaw::of(&biome.name, "no floor is in it; give it some, as in floors = [4, 6]"));
        }
    }
    let depths = || 1..=tables.last_depth();
    for (id, species) in tables.species.iter().filter(|(_, species)| species.floors != [0; 2]) {
        let first_of_rank = |depth| tables.species.iter().find(|(_, it)| it.rank == species.rank && it.lives_on(depth));
        let is_single = matches!(species.rank, Rank::Boss | Rank::Unique);
        let is_met =
            |depth| species.lives_on(depth) && (!is_single || first_of_rank(depth).is_some_and(|it| it.0 == id));
        if !depths().any(is_met) {
            warnings.push(Flaw::of(&species.name, "it is never met: it has no floor, or another of its rank has it"));
        }
    }
    warnings
}

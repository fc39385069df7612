//! Decides what each part of the wasm holds, as a linker decides what is dead.
//!
//! The first part is all that the exports lead to without passing a gate of `src/later.rs`, whether by calls, function
//! pointers or the addresses of constants. So nothing in it can reach what has yet to arrive.

use std::collections::{BTreeMap, BTreeSet};

use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, Module};

use crate::Outcome;
use crate::links::{Item, Links};

/// How the mangled name of a gate begins. The name of its part comes next.
const GATE: &str = "_ZN11ashen_delve5later4gate";

/// Functions go by their indices, so that one plan serves every copy of the module.
pub struct Plan {
    pub first: BTreeSet<Item>,
    /// What two of them need and the first does not is in both.
    pub later: BTreeMap<String, Part>,
    /// The function in each slot.
    pub table: BTreeMap<u32, usize>,
    /// Each with the new slot through which the first part calls it.
    pub gates: BTreeMap<usize, u32>,
}

#[derive(Default)]
pub struct Part {
    /// With its own gates.
    pub items: BTreeSet<Item>,
    /// The first part's functions that it calls.
    pub borrowed: BTreeSet<usize>,
}

struct Calls<'a>(&'a mut Vec<Item>);

impl Visitor<'_> for Calls<'_> {
    fn visit_function_id(&mut self, function: &FunctionId) {
        self.0.push(Item::Function(function.index()));
    }
}

/// What each item leads to.
struct Graph(BTreeMap<Item, Vec<Item>>);

impl Graph {
    fn new(module: &Module, links: &Links, table: &BTreeMap<u32, usize>) -> Self {
        let functions = module.funcs.iter().map(|function| {
            let named = function.name.as_ref().and_then(|name| links.of_functions.get(name));
            let mut items = named.cloned().unwrap_or_default();
            if let FunctionKind::Local(body) = &function.kind {
                dfs_in_order(&mut Calls(&mut items), body, body.entry_block());
            }
            (Item::Function(function.id().index()), items)
        });
        let slots = table.iter().map(|(slot, function)| (Item::Slot(*slot), vec![Item::Function(*function)]));
        let statics = links.statics.iter().enumerate().map(|(index, it)| (Item::Static(index), it.mentions.clone()));
        Self(functions.chain(slots).chain(statics).collect())
    }

    /// All that these lead to, and the items at which the search was stopped.
    fn reach(&self, mut open: Vec<Item>, stops: impl Fn(Item) -> bool) -> [BTreeSet<Item>; 2] {
        let [mut found, mut stopped] = [BTreeSet::new(), BTreeSet::new()];
        while let Some(item) = open.pop() {
            if stops(item) {
                stopped.insert(item);
            } else if found.insert(item) {
                open.extend(self.0.get(&item).into_iter().flatten());
            }
        }
        [found, stopped]
    }
}

fn part_behind(function_name: &str) -> Option<&str> {
    let rest = function_name.strip_prefix(GATE)?;
    let name = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    name.get(..rest[..rest.len() - name.len()].parse().ok()?)
}

fn table_of(module: &Module) -> Outcome<BTreeMap<u32, usize>> {
    let mut table = BTreeMap::new();
    for element in module.elements.iter() {
        let (ElementKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. }, ElementItems::Functions(list)) =
            (&element.kind, &element.items)
        else {
            Err("the table of functions is not a plain list")?
        };
        table.extend((*start as u32..).zip(list.iter().map(FunctionId::index)));
    }
    Ok(table)
}

/// What the page can call, and whatever cannot be traced to its owner.
fn roots(module: &Module, links: &Links) -> Vec<Item> {
    let exported = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(function) => Some(function),
        _ => None,
    });
    let imported =
        module.funcs.iter().filter(|it| matches!(it.kind, FunctionKind::Import(_))).map(|function| function.id());
    let names = BTreeSet::from_iter(module.funcs.iter().filter_map(|function| function.name.as_ref()));
    let of_renamed = links.of_functions.iter().filter(|(name, _)| !names.contains(name)).flat_map(|(_, items)| items);
    let functions = exported.chain(imported).chain(module.start).map(|id| Item::Function(id.index()));
    functions.chain(of_renamed.chain(&links.strays).copied()).collect()
}

impl Plan {
    pub fn new(module: &Module, links: &Links) -> Outcome<Self> {
        let table = table_of(module)?;
        let (graph, mut roots) = (Graph::new(module, links, &table), roots(module, links));
        let [traced, _] = graph.reach(roots.clone(), |_| false);
        roots.extend(table.keys().map(|slot| Item::Slot(*slot)).filter(|slot| !traced.contains(slot)));

        let named = module.funcs.iter().filter_map(|it| Some((it.id().index(), part_behind(it.name.as_ref()?)?)));
        let part_of = BTreeMap::from_iter(named.map(|(gate, part)| (Item::Function(gate), part)));
        let [first, _] = graph.reach(roots, |item| part_of.contains_key(&item));

        let mut later = BTreeMap::new();
        for name in BTreeSet::from_iter(part_of.values()) {
            let own = part_of.iter().filter(|(_, part)| *part == name).map(|(gate, _)| *gate).collect();
            let is_elsewhere = |item| first.contains(&item) || part_of.get(&item).is_some_and(|part| part != name);
            let [items, elsewhere] = graph.reach(own, is_elsewhere);
            later.insert(name.to_string(), Part { items, borrowed: functions_in(&elsewhere).collect() });
        }
        let main_table = module.tables.main_function_table()?.ok_or("it has no table of functions")?;
        let gates = functions_in(part_of.keys()).zip(module.tables.get(main_table).initial as u32..).collect();
        Ok(Self { first, later, table, gates })
    }
}

fn functions_in<'a>(items: impl IntoIterator<Item = &'a Item>) -> impl Iterator<Item = usize> {
    items.into_iter().filter_map(|item| if let Item::Function(index) = item { Some(*index) } else { None })
}

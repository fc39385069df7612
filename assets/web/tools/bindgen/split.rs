//! Cuts the code that draws the later modes out of the game's wasm, so that it downloads with their models.
//!
//! The first part calls into the later one through new places in its table of functions. The later one imports all that
//! it needs from the first, and fills those places as it is instantiated.

use std::collections::BTreeSet;

use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportedFunction, Module, ModuleConfig, TableId,
};

/// Nothing in these runs until their mode's pack has arrived.
const LATER_MODULES: [&str; 2] = ["ashen_delve::modes::sorrow::", "ashen_delve::modes::descent::"];
/// The compiler merges functions that are the same, so a small one may serve the Chamber too under another's name.
const FEWEST_INSTRUCTIONS: u64 = 150;
/// What the page calls the first part's exports, as it gives them to the later one.
const FIRST: &str = "first";

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// The same bytes give the same plan, whichever copy of the module it is made for.
struct Plan {
    /// The later functions that the first part calls.
    entries: BTreeSet<FunctionId>,
    /// The first part's functions that the later ones call.
    shared: BTreeSet<FunctionId>,
    table: TableId,
    first_place: u64,
}

struct Mentions<'a>(&'a mut Vec<FunctionId>);

impl Visitor<'_> for Mentions<'_> {
    fn visit_function_id(&mut self, function: &FunctionId) {
        self.0.push(*function);
    }
}

/// All that these functions lead to, and those at which the search was stopped.
fn reach(module: &Module, mut open: Vec<FunctionId>, stops: impl Fn(FunctionId) -> bool) -> [BTreeSet<FunctionId>; 2] {
    let mut found = [BTreeSet::new(), BTreeSet::new()];
    while let Some(id) = open.pop() {
        let is_stop = stops(id);
        if let (true, false, FunctionKind::Local(body)) =
            (found[usize::from(is_stop)].insert(id), is_stop, &module.funcs.get(id).kind)
        {
            dfs_in_order(&mut Mentions(&mut open), body, body.entry_block());
        }
    }
    found
}

impl Plan {
    fn new(module: &Module) -> Outcome<Self> {
        let exported = module.exports.iter().filter_map(|export| match export.item {
            ExportItem::Function(function) => Some(function),
            _ => None,
        });
        let in_tables = module.elements.iter().flat_map(|element| match &element.items {
            ElementItems::Functions(functions) => functions.as_slice(),
            ElementItems::Expressions(..) => &[],
        });
        let is_later = |id| {
            let function = module.funcs.get(id);
            let name = function.name.as_deref().unwrap_or_default().trim_start_matches('<');
            LATER_MODULES.iter().any(|later| name.starts_with(later))
                && matches!(&function.kind, FunctionKind::Local(body) if body.size() >= FEWEST_INSTRUCTIONS)
        };
        let [kept, entries] = reach(module, exported.chain(in_tables.copied()).chain(module.start).collect(), is_later);
        let is_first = |id| kept.contains(&id) || !matches!(module.funcs.get(id).kind, FunctionKind::Local(_));
        let [_, shared] = reach(module, entries.iter().copied().collect(), is_first);
        let table = module.tables.main_function_table()?.ok_or("it has no table of functions")?;
        Ok(Self { entries, shared, table, first_place: module.tables.get(table).initial })
    }
}

fn first_part(module: &mut Module, plan: Plan) {
    for (place, id) in (plan.first_place..).zip(&plan.entries) {
        let ty = module.funcs.get(*id).ty();
        let (params, results) = (module.types.params(ty).to_vec(), module.types.results(ty).to_vec());
        let arguments = Vec::from_iter(params.iter().map(|param| module.locals.add(*param)));
        let mut builder = FunctionBuilder::new(&mut module.types, &params, &results);
        let mut body = builder.func_body();
        arguments.iter().for_each(|argument| _ = body.local_get(*argument));
        body.i32_const(place as i32).call_indirect(ty, plan.table);
        module.funcs.get_mut(*id).kind = FunctionKind::Local(builder.local_func(arguments));
    }
    let table = module.tables.get_mut(plan.table);
    (table.initial, table.maximum) = (plan.first_place + plan.entries.len() as u64, None);
    plan.shared.iter().for_each(|id| _ = module.exports.add(&format!("f{}", id.index()), *id));
    module.memories.iter().for_each(|it| _ = module.exports.add(&format!("m{}", it.id().index()), it.id()));
    module.tables.iter().for_each(|it| _ = module.exports.add(&format!("t{}", it.id().index()), it.id()));
    module.globals.iter().for_each(|it| _ = module.exports.add(&format!("g{}", it.id().index()), it.id()));
}

fn later_part(module: &mut Module, plan: Plan) {
    Vec::from_iter(module.exports.iter().map(|it| it.id())).into_iter().for_each(|id| module.exports.delete(id));
    Vec::from_iter(module.elements.iter().map(|it| it.id())).into_iter().for_each(|id| module.elements.delete(id));
    Vec::from_iter(module.data.iter().map(|it| it.id())).into_iter().for_each(|id| module.data.delete(id));
    Vec::from_iter(module.imports.iter().map(|it| it.id())).into_iter().for_each(|id| module.imports.delete(id));
    module.start = None;
    for id in plan.shared {
        let (import, ty) = (module.imports.add(FIRST, &format!("f{}", id.index()), id), module.funcs.get(id).ty());
        module.funcs.get_mut(id).kind = FunctionKind::Import(ImportedFunction { import, ty });
    }
    for memory in module.memories.iter_mut() {
        memory.import = Some(module.imports.add(FIRST, &format!("m{}", memory.id().index()), memory.id()));
        memory.data_segments.clear();
    }
    for table in module.tables.iter_mut() {
        table.import = Some(module.imports.add(FIRST, &format!("t{}", table.id().index()), table.id()));
        table.maximum = None;
        table.elem_segments.clear();
    }
    for id in Vec::from_iter(module.globals.iter().map(|it| it.id())) {
        module.globals.get_mut(id).kind =
            GlobalKind::Import(module.imports.add(FIRST, &format!("g{}", id.index()), id));
    }
    let place =
        ElementKind::Active { table: plan.table, offset: ConstExpr::Value(Value::I32(plan.first_place as i32)) };
    let element = module.elements.add(place, ElementItems::Functions(plan.entries.into_iter().collect()));
    module.tables.get_mut(plan.table).elem_segments.insert(element);
}

/// The first part and the later one, from a module that still has its functions' names.
pub fn split(wasm: &[u8]) -> Outcome<[Vec<u8>; 2]> {
    let part = |cut: fn(&mut Module, Plan)| -> Outcome<_> {
        let mut module =
            ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(wasm)?;
        let plan = Plan::new(&module)?;
        cut(&mut module, plan);
        walrus::passes::gc::run(&mut module);
        Ok(module.emit_wasm())
    };
    Ok([part(first_part)?, part(later_part)?])
}

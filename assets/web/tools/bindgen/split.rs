//! Cuts the game's wasm into the parts of a [`Plan`].
//!
//! In the first part each gate becomes a call through a new slot of the table. A later part imports all that it needs
//! from the first, and as it is instantiated fills in its slots and its constants, at their original places.

use std::collections::BTreeSet;
use std::ops::Range;

use walrus::ir::Value;
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportedFunction, Module, ModuleConfig, TableId,
};

use crate::Outcome;
use crate::links::{Item, Links};
use crate::plan::{Part, Plan};

/// What the page calls the first part's exports, as it gives them to a later one.
const FIRST: &str = "first";
/// A segment's header takes about this much, so constants that are nearer share a segment.
const NARROW_GAP: u32 = 8;

/// One copy of the module, on its way to being a part.
struct Cut<'a> {
    module: Module,
    /// By index.
    functions: Vec<FunctionId>,
    table: TableId,
    links: &'a Links,
}

fn number(value: u32) -> ConstExpr {
    ConstExpr::Value(Value::I32(value as i32))
}

impl<'a> Cut<'a> {
    fn new(wasm: &[u8], links: &'a Links) -> Outcome<Self> {
        let module = ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(wasm)?;
        let table = module.tables.main_function_table()?.ok_or("it has no table of functions")?;
        Ok(Self { functions: module.funcs.iter().map(|function| function.id()).collect(), table, module, links })
    }

    fn first_part(mut self, plan: &Plan) -> Outcome<Vec<u8>> {
        plan.gates.iter().for_each(|(gate, slot)| self.call_through(self.functions[*gate], *slot));
        self.module.tables.get_mut(self.table).initial += plan.gates.len() as u64;
        let slots = plan.table.iter().filter(|(slot, _)| plan.first.contains(&Item::Slot(**slot)));
        self.fill_table(slots.map(|(slot, function)| (*slot, *function)).collect());
        for addresses in plan.later.values().flat_map(|part| constants(part, self.links)) {
            self.bytes_at(addresses)?.fill(0);
        }

        let module = &mut self.module;
        for index in BTreeSet::from_iter(plan.later.values().flat_map(|part| &part.borrowed)) {
            module.exports.add(&format!("f{index}"), self.functions[*index]);
        }
        module.memories.iter().for_each(|it| _ = module.exports.add(&format!("m{}", it.id().index()), it.id()));
        module.tables.iter().for_each(|it| _ = module.exports.add(&format!("t{}", it.id().index()), it.id()));
        module.globals.iter().for_each(|it| _ = module.exports.add(&format!("g{}", it.id().index()), it.id()));
        Ok(self.finish())
    }

    fn later_part(mut self, plan: &Plan, part: &Part) -> Outcome<Vec<u8>> {
        let slots = plan.table.iter().filter(|(slot, _)| part.items.contains(&Item::Slot(**slot)));
        let gates = plan.gates.iter().filter(|(gate, _)| part.items.contains(&Item::Function(**gate)));
        self.fill_table(slots.map(|(slot, it)| (*slot, *it)).chain(gates.map(|(it, slot)| (*slot, *it))).collect());
        self.keep_only_constants_of(part)?;

        let module = &mut self.module;
        Vec::from_iter(module.exports.iter().map(|it| it.id())).into_iter().for_each(|id| module.exports.delete(id));
        Vec::from_iter(module.imports.iter().map(|it| it.id())).into_iter().for_each(|id| module.imports.delete(id));
        module.start = None;
        for index in &part.borrowed {
            let id = self.functions[*index];
            let (import, ty) = (module.imports.add(FIRST, &format!("f{index}"), id), module.funcs.get(id).ty());
            module.funcs.get_mut(id).kind = FunctionKind::Import(ImportedFunction { import, ty });
        }
        for memory in module.memories.iter_mut() {
            memory.import = Some(module.imports.add(FIRST, &format!("m{}", memory.id().index()), memory.id()));
        }
        for table in module.tables.iter_mut() {
            table.import = Some(module.imports.add(FIRST, &format!("t{}", table.id().index()), table.id()));
        }
        for id in Vec::from_iter(module.globals.iter().map(|it| it.id())) {
            module.globals.get_mut(id).kind =
                GlobalKind::Import(module.imports.add(FIRST, &format!("g{}", id.index()), id));
        }
        Ok(self.finish())
    }

    /// Replaces a function's body with a call to whatever is in a slot.
    fn call_through(&mut self, function: FunctionId, slot: u32) {
        let (ty, module) = (self.module.funcs.get(function).ty(), &mut self.module);
        let (params, results) = (module.types.params(ty).to_vec(), module.types.results(ty).to_vec());
        let arguments = Vec::from_iter(params.iter().map(|param| module.locals.add(*param)));
        let mut builder = FunctionBuilder::new(&mut module.types, &params, &results);
        let mut body = builder.func_body();
        arguments.iter().for_each(|argument| _ = body.local_get(*argument));
        body.i32_const(slot as i32).call_indirect(ty, self.table);
        module.funcs.get_mut(function).kind = FunctionKind::Local(builder.local_func(arguments));
    }

    /// With only these functions. They come in order of their slots.
    fn fill_table(&mut self, slots: Vec<(u32, usize)>) {
        let (elements, table) = (&mut self.module.elements, self.module.tables.get_mut(self.table));
        table.maximum = None;
        std::mem::take(&mut table.elem_segments).into_iter().for_each(|id| elements.delete(id));
        for run in slots.chunk_by(|(slot, _), (next, _)| slot + 1 == *next) {
            let functions = ElementItems::Functions(run.iter().map(|(_, index)| self.functions[*index]).collect());
            let place = ElementKind::Active { table: self.table, offset: number(run[0].0) };
            table.elem_segments.insert(elements.add(place, functions));
        }
    }

    fn keep_only_constants_of(&mut self, part: &Part) -> Outcome<()> {
        let mut runs: Vec<Range<u32>> = Vec::new();
        for next in constants(part, self.links) {
            match runs.last_mut().filter(|last| next.start <= last.end + NARROW_GAP) {
                Some(last) => last.end = next.end,
                None => runs.push(next),
            }
        }
        let segments = runs.into_iter().map(|run| Ok((run.start, self.bytes_at(run)?.to_vec())));
        let segments: Vec<_> = segments.collect::<Outcome<_>>()?;
        let memory = self.module.memories.iter_mut().next().ok_or("it has no memory")?;
        std::mem::take(&mut memory.data_segments).into_iter().for_each(|id| self.module.data.delete(id));
        for (address, bytes) in segments {
            let place = DataKind::Active { memory: memory.id(), offset: number(address) };
            memory.data_segments.insert(self.module.data.add(place, bytes));
        }
        Ok(())
    }

    fn bytes_at(&mut self, addresses: Range<u32>) -> Outcome<&mut [u8]> {
        let found = self.module.data.iter().find_map(|data| {
            let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind else { return None };
            let range = addresses.start.checked_sub(start as u32)? as usize..(addresses.end - start as u32) as usize;
            (range.end <= data.value.len()).then_some((data.id(), range))
        });
        let (id, range) = found.ok_or("a constant lies outside the data")?;
        Ok(&mut self.module.data.get_mut(id).value[range])
    }

    fn finish(mut self) -> Vec<u8> {
        // These are the linker's notes.
        let notes = Vec::from_iter(self.module.customs.iter().map(|(id, _)| id));
        notes.into_iter().for_each(|id| _ = self.module.customs.delete(id));
        walrus::passes::gc::run(&mut self.module);
        self.module.emit_wasm()
    }
}

/// Their addresses, in order. Variables stay in the first part, where no arrival can reset them.
fn constants(part: &Part, links: &Links) -> impl Iterator<Item = Range<u32>> {
    let statics = part.items.iter().filter_map(|item| if let Item::Static(index) = item { Some(*index) } else { None });
    statics.map(|index| &links.statics[index]).filter(|it| it.is_constant).map(|it| it.addresses.clone())
}

/// Each part with its name. `linked` is what the linker wrote, and `bound` what wasm-bindgen made of that.
pub fn split(linked: &[u8], bound: &[u8]) -> Outcome<Vec<(String, Vec<u8>)>> {
    let links = Links::read(linked)?;
    let first = Cut::new(bound, &links)?;
    let plan = Plan::new(&first.module, &links)?;
    let mut parts = vec![(FIRST.to_owned(), first.first_part(&plan)?)];
    for (name, part) in &plan.later {
        parts.push((name.clone(), Cut::new(bound, &links)?.later_part(&plan, part)?));
    }
    Ok(parts)
}

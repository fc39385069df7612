//! Which constants and function pointers each function and each constant mentions.
//!
//! In finished wasm a pointer is a number like any other, so this reads the linker's notes, which `--emit-relocs` keeps.

use std::collections::BTreeMap;
use std::ops::Range;

use wasmparser::{
    BinaryReader, DataKind, KnownCustom, Linking, Name, Operator, Parser, Payload, RelocationEntry, RelocationType,
    SymbolInfo, TypeRef,
};

use crate::Outcome;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    /// By its index in the module that wasm-bindgen wrote.
    Function(usize),
    /// A place in the table of functions, which is what a function pointer holds.
    Slot(u32),
    /// One of [`Links::statics`].
    Static(usize),
}

/// A constant or a variable. Those that share bytes, as two strings with one ending do, count as one.
pub struct Static {
    pub addresses: Range<u32>,
    pub is_constant: bool,
    pub mentions: Vec<Item>,
}

#[derive(Default)]
pub struct Links {
    /// By name, since wasm-bindgen renumbers functions. It moves no slot and no static.
    pub of_functions: BTreeMap<String, Vec<Item>>,
    /// In order of address.
    pub statics: Vec<Static>,
    /// What is mentioned from no known place.
    pub strays: Vec<Item>,
}

/// What is needed of the linker's output. Ranges and starts are places in the file.
#[derive(Default)]
struct Sections<'a> {
    imported_functions: u32,
    code_start: usize,
    bodies: Vec<Range<usize>>,
    data_start: usize,
    /// Each with the address that it is loaded at.
    segments: Vec<(Range<usize>, u32)>,
    segment_names: Vec<&'a str>,
    function_names: BTreeMap<u32, &'a str>,
    symbols: Vec<SymbolInfo<'a>>,
    relocations: BTreeMap<&'a str, Vec<RelocationEntry>>,
}

impl<'a> Sections<'a> {
    fn read(wasm: &'a [u8]) -> Outcome<Self> {
        let mut found = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        found.imported_functions += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionStart { range, .. } => found.code_start = range.start,
                Payload::CodeSectionEntry(body) => found.bodies.push(body.range()),
                Payload::DataSection(segments) => {
                    found.data_start = segments.range().start;
                    for segment in segments {
                        let segment = segment?;
                        let DataKind::Active { offset_expr, .. } = segment.kind else { Err("a segment is passive")? };
                        let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
                            Err("a segment has no fixed address")?
                        };
                        found.segments.push((segment.range.end - segment.data.len()..segment.range.end, value as u32));
                    }
                }
                Payload::CustomSection(section) => found.read_custom(section.name(), section.as_known())?,
                _ => {}
            }
        }
        Ok(found)
    }

    fn read_custom(&mut self, name: &'a str, section: KnownCustom<'a>) -> Outcome<()> {
        match section {
            KnownCustom::Reloc(list) => {
                self.relocations.insert(name, list.entries().into_iter().collect::<Result<_, _>>()?);
            }
            KnownCustom::Linking(parts) => {
                for part in parts {
                    match part? {
                        Linking::SymbolTable(table) => self.symbols = table.into_iter().collect::<Result<_, _>>()?,
                        Linking::SegmentInfo(segments) => {
                            let names = segments.into_iter().map(|segment| segment.map(|segment| segment.name));
                            self.segment_names = names.collect::<Result<_, _>>()?;
                        }
                        _ => {}
                    }
                }
            }
            KnownCustom::Name(parts) => {
                for part in parts {
                    let Name::Function(names) = part? else { continue };
                    let pairs = names.into_iter().map(|named| named.map(|named| (named.index, named.name)));
                    self.function_names = pairs.collect::<Result<_, _>>()?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// None for a function's symbol, or one with no bytes in the file.
    fn as_static(&self, symbol: &SymbolInfo<'_>) -> Option<Static> {
        let SymbolInfo::Data { symbol: Some(place), .. } = symbol else { return None };
        let start = self.segments.get(place.index as usize)?.1 + place.offset;
        let is_constant = self.segment_names.get(place.index as usize) == Some(&".rodata");
        (place.size > 0).then(|| Static { addresses: start..start + place.size, is_constant, mentions: Vec::new() })
    }

    fn relocations(&self, name: &str) -> Outcome<&[RelocationEntry]> {
        Ok(self.relocations.get(name).ok_or("the game must be linked with --emit-relocs, as ./dev does")?)
    }
}

impl Links {
    pub fn read(wasm: &[u8]) -> Outcome<Self> {
        let (file, mut links) = (Sections::read(wasm)?, Self::default());
        let mut statics = Vec::from_iter(file.symbols.iter().filter_map(|symbol| file.as_static(symbol)));
        statics.sort_by_key(|it| it.addresses.start);
        for next in statics {
            match links.statics.last_mut().filter(|last| next.addresses.start < last.addresses.end) {
                Some(last) => last.addresses.end = last.addresses.end.max(next.addresses.end),
                None => links.statics.push(next),
            }
        }
        for relocation in file.relocations("reloc.CODE")? {
            let at = file.code_start + relocation.offset as usize;
            let Some(item) = links.target(&file, relocation, &wasm[at..])? else { continue };
            let function = file.imported_functions + file.bodies.partition_point(|body| body.end <= at) as u32;
            match file.function_names.get(&function) {
                Some(name) => links.of_functions.entry(name.to_string()).or_default().push(item),
                None => links.strays.push(item),
            }
        }
        for relocation in file.relocations("reloc.DATA")? {
            let at = file.data_start + relocation.offset as usize;
            let Some(item) = links.target(&file, relocation, &wasm[at..])? else { continue };
            let segment = file.segments.iter().find(|(bytes, _)| bytes.contains(&at));
            match segment.and_then(|(bytes, address)| links.static_at(address + (at - bytes.start) as u32)) {
                Some(owner) => links.statics[owner].mentions.push(item),
                None => links.strays.push(item),
            }
        }
        Ok(links)
    }

    fn static_at(&self, address: u32) -> Option<usize> {
        let index = self.statics.partition_point(|it| it.addresses.end <= address);
        self.statics.get(index).is_some_and(|it| it.addresses.contains(&address)).then_some(index)
    }

    /// `bytes` begin with the number that the linker filled in.
    fn target(&self, file: &Sections<'_>, relocation: &RelocationEntry, bytes: &[u8]) -> Outcome<Option<Item>> {
        use RelocationType::*;
        let mut number = BinaryReader::new(bytes, 0);
        Ok(match relocation.ty {
            TableIndexSleb => Some(Item::Slot(number.read_var_i32()? as u32)),
            TableIndexI32 => Some(Item::Slot(number.read_u32()?)),
            MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32 => {
                let symbol = file.as_static(&file.symbols[relocation.index as usize]);
                symbol.and_then(|it| self.static_at(it.addresses.start)).map(Item::Static)
            }
            // Calls are read from the code itself.
            FunctionIndexLeb | TypeIndexLeb | GlobalIndexLeb | TableNumberLeb => None,
            other => Err(format!("a relocation of the kind {other:?} cannot be followed"))?,
        })
    }
}

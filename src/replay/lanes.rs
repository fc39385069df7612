//! Packs a tape small enough for a link.
//!
//! Each field of [`Input`] is a lane, since a player's hands keep separate rhythms. A lane is two columns: the gaps
//! between its changes, and each new value's place among the values most recently seen. Each column is deflated by
//! itself, so that it gets a code that suits it.

use miniz_oxide::deflate::core::{self, CompressionStrategy, CompressorOxide, TDEFLFlush};
use miniz_oxide::inflate::decompress_slice_iter_to_slice;

use super::tape::Tape;
use crate::format::Fault;
use crate::sim::Input;

const MAX_UNPACKED_BYTES: usize = 16 << 20;
/// As a gap it means 255 steps with more to come, and as a place, that a new value follows in two bytes.
const ESCAPE: u8 = u8::MAX;
const MALFORMED: Fault = Fault::Malformed("its inputs cannot be read");

/// For each lane, its gaps and its values. Lanes that were never used may be left off the end.
pub type Packed = Vec<[Column; 2]>;
/// Its length when unpacked, and its deflated bytes.
type Column = (u32, Vec<u8>);

pub fn pack(tape: &Tape) -> Packed {
    let mut packed: Packed = (0..Input::LANES)
        .map(|lane| columns(tape, lane).map(|column| (column.len() as u32, deflate(&column))))
        .collect();
    while packed.pop_if(|[(gaps, _), _]| *gaps == 0).is_some() {}
    packed
}

fn columns(tape: &Tape, lane: usize) -> [Vec<u8>; 2] {
    let (mut gaps, mut values, mut recent, mut last_step) = (Vec::new(), Vec::new(), Recent::new(), 0);
    for (step, input) in tape.changes() {
        let value = input.to_lanes()[lane];
        if value != recent.current() {
            let gap = step - std::mem::replace(&mut last_step, *step);
            gaps.extend(std::iter::repeat_n(ESCAPE, (gap / 255) as usize).chain([(gap % 255) as u8]));
            match recent.0.iter().position(|known| *known == value) {
                Some(place) => values.push(place as u8),
                None => values.extend([ESCAPE].into_iter().chain(value.to_le_bytes())),
            }
            recent.promote(value);
        }
    }
    [gaps, values]
}

/// On short, noisy columns deflate's matches cost more than they save, so it is tried without them too.
fn deflate(column: &[u8]) -> Vec<u8> {
    let with = |strategy: CompressionStrategy| {
        let mut compressor = CompressorOxide::new(core::create_comp_flags_from_zip_params(6, -15, strategy as i32));
        let mut packed = Vec::new();
        core::compress_to_output(&mut compressor, column, TDEFLFlush::Finish, |bytes| {
            packed.extend(bytes);
            true
        });
        packed
    };
    if column.is_empty() {
        return Vec::new();
    }
    std::cmp::min_by_key(with(CompressionStrategy::Default), with(CompressionStrategy::HuffmanOnly), Vec::len)
}

pub fn unpack(packed: &Packed, steps: u32) -> Result<Tape, Fault> {
    if packed.as_flattened().iter().map(|(length, _)| u64::from(*length)).sum::<u64>() > MAX_UNPACKED_BYTES as u64 {
        return Err(Fault::over_size(MAX_UNPACKED_BYTES, " when unpacked"));
    }
    let lanes = packed.iter().map(|[gaps, values]| Lane::new(inflate(gaps)?, inflate(values)?));
    let mut lanes = lanes.collect::<Result<Vec<_>, _>>()?;
    let (mut tape, mut held) = (Tape::default(), [0; Input::LANES]);
    while let Some((index, step)) = next_change(&lanes) {
        if step >= steps {
            return Err(MALFORMED);
        }
        tape.hold(Input::from_lanes(held), step - tape.steps());
        held[index] = lanes[index].take()?;
    }
    tape.hold(Input::from_lanes(held), steps - tape.steps());
    Ok(tape)
}

fn next_change(lanes: &[Lane]) -> Option<(usize, u32)> {
    lanes.iter().enumerate().filter_map(|(index, lane)| Some((index, lane.due?))).min_by_key(|(_, step)| *step)
}

fn inflate((length, packed): &Column) -> Result<Vec<u8>, Fault> {
    let mut column = vec![0; *length as usize];
    let written = decompress_slice_iter_to_slice(&mut column, std::iter::once(&packed[..]), false, true);
    if column.is_empty() || written == Ok(column.len()) { Ok(column) } else { Err(MALFORMED) }
}

/// A lane being read.
struct Lane {
    gaps: std::vec::IntoIter<u8>,
    values: std::vec::IntoIter<u8>,
    recent: Recent,
    /// The step of its next change.
    due: Option<u32>,
}

impl Lane {
    fn new(gaps: Vec<u8>, values: Vec<u8>) -> Result<Self, Fault> {
        let mut lane = Self { gaps: gaps.into_iter(), values: values.into_iter(), recent: Recent::new(), due: Some(0) };
        lane.advance().map(|()| lane)
    }

    fn advance(&mut self) -> Result<(), Fault> {
        self.due = self.due.filter(|_| self.gaps.len() > 0);
        while let Some(due) = &mut self.due {
            let gap = self.gaps.next().ok_or(MALFORMED)?;
            *due = due.saturating_add(gap.into());
            if gap != ESCAPE {
                break;
            }
        }
        Ok(())
    }

    fn take(&mut self) -> Result<u16, Fault> {
        let mut next = || self.values.next().ok_or(MALFORMED);
        let value = match next()? {
            ESCAPE => u16::from_le_bytes([next()?, next()?]),
            place => *self.recent.0.get(usize::from(place)).ok_or(MALFORMED)?,
        };
        self.recent.promote(value);
        // A lane changes at most once a step, which bounds the work that a file can ask for.
        let step = self.due;
        self.advance()?;
        if self.due == step { Err(MALFORMED) } else { Ok(value) }
    }
}

/// A lane's latest values, newest first. It starts at zero.
struct Recent(Vec<u16>);

impl Recent {
    fn new() -> Self {
        Self(vec![0])
    }

    fn current(&self) -> u16 {
        self.0[0]
    }

    fn promote(&mut self, value: u16) {
        self.0.retain(|known| *known != value);
        self.0.insert(0, value);
        self.0.truncate(ESCAPE.into());
    }
}

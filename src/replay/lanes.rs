//! Packs a tape small enough for a link.
//!
//! Each field of [`Input`] is a lane, since a player's hands keep separate rhythms. A lane is two columns: the gaps
//! between its changes, and each new value's place among the values most recently seen. Each column is deflated by
//! itself, so that it gets a code that suits it.

use miniz_oxide::deflate::core::{self, CompressionStrategy, CompressorOxide, TDEFLFlush};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

use super::tape::Tape;
use crate::format::Fault;
use crate::sim::Input;

const MAX_UNPACKED_BYTES: usize = 16 << 20;
const CHUNK_BYTES: usize = 4096;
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
            match recent.promote(value) {
                Some(place) => values.push(place as u8),
                None => values.extend([ESCAPE].into_iter().chain(value.to_le_bytes())),
            }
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

/// Reads the lanes only as far as it is asked to. A few kilobytes can hold millions of changes.
pub struct Unpacker {
    lanes: Vec<Lane>,
    held: [u16; Input::LANES],
}

impl Unpacker {
    pub fn new(packed: Packed) -> Result<Self, Fault> {
        let bytes: u64 = packed.as_flattened().iter().map(|(length, _)| u64::from(*length)).sum();
        if bytes > MAX_UNPACKED_BYTES as u64 {
            return Err(Fault::over_size(MAX_UNPACKED_BYTES, " when unpacked"));
        }
        Ok(Self { lanes: packed.into_iter().map(Lane::new).collect::<Result<_, _>>()?, held: [0; Input::LANES] })
    }

    /// Lengthens the tape to this many steps.
    pub fn extend(&mut self, tape: &mut Tape, steps: u32) -> Result<(), Fault> {
        while let Some(step) = self.lanes.iter().filter_map(|lane| lane.due).min().filter(|step| *step < steps) {
            tape.hold(Input::from_lanes(self.held), step - tape.steps());
            for (lane, held) in self.lanes.iter_mut().zip(&mut self.held).filter(|(lane, _)| lane.due == Some(step)) {
                *held = lane.take()?;
            }
        }
        tape.hold(Input::from_lanes(self.held), steps - tape.steps());
        Ok(())
    }

    /// The same, where the lanes must end.
    pub fn finish(mut self, tape: &mut Tape, steps: u32) -> Result<(), Fault> {
        self.extend(tape, steps)?;
        for lane in &mut self.lanes {
            if lane.due.is_some() {
                return Err(MALFORMED);
            }
            lane.gaps.finish()?;
            lane.values.finish()?;
        }
        Ok(())
    }
}

/// A column being inflated, a chunk at a time.
struct ColumnReader {
    deflated: std::vec::IntoIter<u8>,
    /// Absent once its stream has ended.
    inflater: Option<Box<InflateState>>,
    /// How many of the bytes that it claims are yet to be inflated.
    bytes_left: usize,
    chunk: std::vec::IntoIter<u8>,
}

impl ColumnReader {
    fn new((length, deflated): Column) -> Self {
        Self {
            deflated: deflated.into_iter(),
            inflater: (length > 0).then(|| InflateState::new_boxed(DataFormat::Raw)),
            bytes_left: length as usize,
            chunk: Default::default(),
        }
    }

    fn is_spent(&self) -> bool {
        self.bytes_left + self.chunk.len() == 0
    }

    fn next(&mut self) -> Result<u8, Fault> {
        if self.chunk.len() == 0 {
            self.refill()?;
        }
        self.chunk.next().ok_or(MALFORMED)
    }

    /// Checks that the stream ends at the length that was claimed.
    fn finish(&mut self) -> Result<(), Fault> {
        while self.inflater.is_some() {
            self.refill()?;
        }
        Ok(())
    }

    fn refill(&mut self) -> Result<(), Fault> {
        let inflater = self.inflater.as_mut().ok_or(MALFORMED)?;
        let mut chunk = vec![0; CHUNK_BYTES];
        let result = inflate(inflater, self.deflated.as_slice(), &mut chunk, MZFlush::None);
        let has_ended = result.status.map_err(|_| MALFORMED)? == MZStatus::StreamEnd;
        self.bytes_left = self.bytes_left.checked_sub(result.bytes_written).ok_or(MALFORMED)?;
        if has_ended && self.bytes_left > 0 {
            return Err(MALFORMED);
        }
        self.inflater.take_if(|_| has_ended);
        self.deflated.by_ref().take(result.bytes_consumed).for_each(drop);
        chunk.truncate(result.bytes_written);
        self.chunk = chunk.into_iter();
        Ok(())
    }
}

/// A lane being read.
struct Lane {
    gaps: ColumnReader,
    values: ColumnReader,
    recent: Recent,
    /// The step of its next change.
    due: Option<u32>,
}

impl Lane {
    fn new(columns: [Column; 2]) -> Result<Self, Fault> {
        let [gaps, values] = columns.map(ColumnReader::new);
        let mut lane = Self { gaps, values, recent: Recent::new(), due: Some(0) };
        lane.advance().map(|()| lane)
    }

    fn advance(&mut self) -> Result<(), Fault> {
        self.due = self.due.filter(|_| !self.gaps.is_spent());
        while let Some(due) = &mut self.due {
            let gap = self.gaps.next()?;
            *due = due.saturating_add(gap.into());
            if gap != ESCAPE {
                break;
            }
        }
        Ok(())
    }

    fn take(&mut self) -> Result<u16, Fault> {
        match self.values.next()? {
            ESCAPE => _ = self.recent.promote(u16::from_le_bytes([self.values.next()?, self.values.next()?])),
            place if usize::from(place) < self.recent.0.len() => self.recent.promote_place(place.into()),
            _ => return Err(MALFORMED),
        }
        // A lane changes at most once a step, which bounds the work that a file can ask for.
        let step = self.due;
        self.advance()?;
        if self.due == step { Err(MALFORMED) } else { Ok(self.recent.current()) }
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

    /// Returns the place that it had, if any.
    fn promote(&mut self, value: u16) -> Option<usize> {
        let place = self.0.iter().position(|known| *known == value);
        match place {
            Some(place) => self.promote_place(place),
            None => {
                self.0.truncate(usize::from(ESCAPE) - 1);
                self.0.insert(0, value);
            }
        }
        place
    }

    fn promote_place(&mut self, place: usize) {
        let value = self.0[place];
        self.0.copy_within(..place, 1);
        self.0[0] = value;
    }
}

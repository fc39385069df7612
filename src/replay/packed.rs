//! A replay's file whose header has been checked, and whose inputs are still packed.

use super::lanes::{Packed, Unpacker};
use super::tape::Tape;
use super::{Header, MAX_HOURS, MAX_STEPS, Replay, STEPS_A_CHECK};
use crate::format::{self, Fault};
use crate::sim::Input;
use crate::sim::modding::{MAX_TABLE_BYTES, ModTables};

pub struct PackedReplay {
    /// With only the inputs that have been unpacked so far.
    replay: Replay,
    steps: u32,
    lanes: Unpacker,
}

impl PackedReplay {
    pub fn open(max_steps: u32, bytes: &[u8]) -> Result<Self, Fault> {
        let body = format::REPLAY.unwrap(bytes)?;
        let (_, _, lanes): (Header, u32, u32) = format::peek(body)?;
        if lanes as usize > Input::LANES {
            return Err(Fault::Newer { what: "input lanes", found: lanes, known: Input::LANES as u32 });
        }
        let ((header, steps, packed), rest): ((Header, u32, Packed), _) = format::take(body)?;
        let mods = match (format::stated_version(bytes), rest) {
            (_, []) => None,
            (Some(1), _) => return Err(format::UNREADABLE),
            (_, deflated) => Some(inflate_mods(deflated).ok_or(format::UNREADABLE)?),
        };
        if steps > MAX_STEPS {
            return Err(Fault::OverLimit(format!("{MAX_HOURS} hours in length")));
        }
        if steps > max_steps {
            return Err(Fault::OverLimit(format!("{max_steps} steps")));
        }
        if header.checks.len() != (steps / STEPS_A_CHECK) as usize {
            return Err(Fault::Malformed("its hashes do not span its length"));
        }
        Ok(Self { replay: Replay { header, mods, tape: Tape::default() }, steps, lanes: Unpacker::new(packed)? })
    }

    pub fn unpack(mut self) -> Result<Replay, Fault> {
        self.lanes.finish(&mut self.replay.tape, self.steps)?;
        Ok(self.replay)
    }
}

fn inflate_mods(deflated: &[u8]) -> Option<ModTables> {
    let text = miniz_oxide::inflate::decompress_to_vec_with_limit(deflated, MAX_TABLE_BYTES).ok()?;
    Some(ModTables(String::from_utf8(text).ok()?.into()))
}

#[cfg(feature = "server")]
impl PackedReplay {
    /// The replay before its first step.
    pub fn beginning(&self) -> &Replay {
        &self.replay
    }

    /// Unpacks no further than the next hash, so that a forgery costs only the steps up to where it goes wrong.
    pub fn play_out<R: crate::sim::Run>(mut self) -> Result<(Replay, R), Fault> {
        let mut verifier = super::Verifier::new(&self.replay)?;
        while self.steps - verifier.step > STEPS_A_CHECK {
            self.lanes.extend(&mut self.replay.tape, verifier.step + STEPS_A_CHECK)?;
            verifier.play(&self.replay, STEPS_A_CHECK, |_, _| {})?;
        }
        let replay = self.unpack()?;
        verifier.advance(&replay, STEPS_A_CHECK, |_, _| {})?;
        Ok((replay, verifier.run))
    }
}

//! A run as a record that anyone can check: its rules, seed, starting state and inputs, with hashes along the way.
//!
//! `docs/formats.md` gives the bytes.

mod course;
mod lanes;
pub mod link;
mod packed;
mod playback;
mod tape;
mod verifier;

#[cfg(test)]
pub mod tests;

pub use course::{Course, Mark, MarkKind, Splits, Visit};
pub use packed::PackedReplay;
pub use playback::{Keyframes, Playback};
pub use verifier::Verifier;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use crate::format::{self, Fault};
use crate::sim::modding::ModTables;
use crate::sim::{Edition, Input, Run, TICKS_A_SECOND};
use tape::Tape;

const MAX_HOURS: u32 = 6;
/// A run may go on past this, but its replay ends here.
pub const MAX_STEPS: u32 = MAX_HOURS * 3600 * TICKS_A_SECOND;
const STEPS_A_CHECK: u32 = 1000;

/// How a run was played, where that sets it apart from others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunFlags {
    /// The slowest that the game was set to run.
    pub speed_percent: u8,
    /// The first step at which a player took the controls of a replay.
    pub taken_over_at: Option<u32>,
}

impl RunFlags {
    /// A race is another's run taken over before its first step, so it is unranked and earns nothing.
    pub const RACE: Self = Self { speed_percent: 100, taken_over_at: Some(0) };

    pub fn is_race(self) -> bool {
        self.taken_over_at == Self::RACE.taken_over_at
    }
}

impl Default for RunFlags {
    fn default() -> Self {
        Self { speed_percent: 100, taken_over_at: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub mode: String,
    pub rules: u32,
    pub seed: u64,
    /// The mode's [`Run::Start`].
    start: Vec<u8>,
    pub flags: RunFlags,
    /// The low bits of the hash after every [`STEPS_A_CHECK`] steps, which find where a replay goes wrong.
    checks: Vec<[u8; 2]>,
    end_hash: [u8; 8],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub header: Header,
    pub mods: Option<ModTables>,
    tape: Tape,
}

impl Replay {
    pub fn begin<R: Run>(edition: &Edition<R>, seed: u64, start: &R::Start) -> Self {
        let header = Header {
            mode: R::MODE.into(),
            rules: edition.rules,
            seed,
            start: edition.encode(start),
            flags: RunFlags::default(),
            checks: Vec::new(),
            end_hash: [0; 8],
        };
        let mut replay =
            Self { header, mods: edition.mods.as_ref().map(|(tables, _)| tables.clone()), tape: Tape::default() };
        replay.reserve();
        replay
    }

    pub fn steps(&self) -> u32 {
        self.tape.steps()
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.tape.inputs()
    }

    /// The same for every run with this seed, starting state and mods.
    pub fn origin(&self) -> u64 {
        let seed = self.mods.iter().fold(self.header.seed, |seed, mods| xxh64(mods.0.as_bytes(), seed));
        xxh64(&self.header.start, seed)
    }

    /// How often the player changed their way of walking.
    #[cfg(feature = "server")]
    pub fn stride_changes(&self) -> usize {
        self.tape.changes().windows(2).filter(|pair| pair[0].1.stride != pair[1].1.stride).count()
    }

    /// Whether the player has done anything at all.
    pub fn is_untouched(&self) -> bool {
        self.tape.is_blank()
    }

    /// Makes room for a good while of play, so that ticks allocate nothing.
    pub fn reserve(&mut self) {
        self.tape.reserve();
        self.header.checks.reserve(256);
    }

    /// Takes down a step: its input, and the run after it.
    pub fn note(&mut self, input: Input, run: &impl Run) {
        if self.steps() < MAX_STEPS {
            self.tape.push(input);
            if self.steps().is_multiple_of(STEPS_A_CHECK) {
                self.header.end_hash = run.hash().to_le_bytes();
                self.header.checks.push(check_of(run));
            }
        }
    }

    /// A finished copy, given the run as it now stands.
    pub fn sealed(&self, run: &impl Run) -> Self {
        let mut replay = self.clone();
        if self.steps() < MAX_STEPS {
            replay.header.end_hash = run.hash().to_le_bytes();
        }
        replay
    }

    /// Drops all that follows a step, so that a player can go on from there.
    fn cut_at(&mut self, step: u32) {
        self.tape.truncate(step);
        self.header.checks.truncate((step / STEPS_A_CHECK) as usize);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = format::encode(&(&self.header, self.steps(), lanes::pack(&self.tape)));
        match &self.mods {
            None => format::REPLAY.at_version(1).wrap(&body),
            Some(mods) => {
                format::REPLAY.wrap(&[body, miniz_oxide::deflate::compress_to_vec(mods.0.as_bytes(), 9)].concat())
            }
        }
    }

    /// Checks the file, but not yet that it plays out.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        Self::within(MAX_STEPS, bytes)
    }

    /// The same, but refuses a longer replay before unpacking it.
    pub fn within(max_steps: u32, bytes: &[u8]) -> Result<Self, Fault> {
        PackedReplay::open(max_steps, bytes)?.unpack()
    }

    /// From a file's bytes, whether they are a replay or a text that holds a link to one.
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        let text = (!format::REPLAY.marks(bytes)).then(|| link::text_of(bytes));
        match text.filter(|text| link::resembles(text)) {
            Some(text) => link::read(&text),
            None => Self::from_bytes(bytes),
        }
    }

    fn edition<R: Run>(&self) -> Result<&'static Edition<R>, Fault> {
        let edition = match self.header.rules {
            _ if self.header.mode != R::MODE => Err(Fault::Malformed("it belongs to another mode")),
            0 => Err(Fault::Malformed("it names no version")),
            found => Edition::numbered(found).ok_or(Fault::Newer { what: "rules", found, known: R::newest().rules }),
        }?;
        let Some(mods) = &self.mods else { return Ok(edition) };
        edition.with_mods(mods).map_err(|flaw| Fault::BadMod(flaw.to_string()))
    }

    /// With the seed, these decide the run's first state.
    pub fn start<R: Run>(&self) -> Result<(&'static Edition<R>, R::Start), Fault> {
        let edition = self.edition::<R>()?;
        Ok((edition, edition.decode(&self.header.start).ok_or(format::UNREADABLE)?))
    }

    /// Re-simulates it, showing `watch` the start and each step, and fails as soon as a hash differs.
    pub fn play_out<R: Run>(&self, mut watch: impl FnMut(u32, &R)) -> Result<R, Fault> {
        let mut verifier = Verifier::new(self)?;
        watch(0, &verifier.run);
        verifier.advance(self, u32::MAX, watch)?;
        Ok(verifier.run)
    }

    /// The run in a snapshot that was saved with this replay. Nothing is re-simulated.
    pub fn restore<R: Run>(&self, snapshot: &[u8]) -> Result<R, Fault> {
        let edition = self.edition::<R>()?;
        let mut run: R = edition.decode(snapshot).ok_or(format::UNREADABLE)?;
        if run.restore(edition) {
            Ok(run)
        } else {
            Err(Fault::Malformed("it holds a state that the rules cannot reach"))
        }
    }
}

fn check_of(run: &impl Run) -> [u8; 2] {
    (run.hash() as u16).to_le_bytes()
}

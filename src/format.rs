//! The envelope round every binary file of the game, and the ways in which a file can be unusable.
//!
//! `ADLV`, a letter for the kind, the kind's version, the body's length, the body, and a checksum of all before it.
//! The envelope itself never changes, so any release can tell a damaged file from a newer one.

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh64::xxh64;

use crate::later::NotHere;

const MAGIC: &[u8; 4] = b"ADLV";
const HEAD_BYTES: usize = 10;
const CHECKSUM_BYTES: usize = 8;
const MEGABYTE: usize = 1 << 20;
pub const UNREADABLE: Fault = Fault::Malformed("its contents cannot be read");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    letter: u8,
    version: u8,
    pub name: &'static str,
    pub max_bytes: usize,
}

pub const REPLAY: Kind = Kind { letter: b'R', version: 2, name: "a replay", max_bytes: 8 * MEGABYTE };
pub const SAVE: Kind = Kind { letter: b'S', version: 1, name: "a suspended run", max_bytes: 16 * MEGABYTE };
pub const MOD: Kind = Kind { letter: b'M', version: 1, name: "a mod", max_bytes: 64 * MEGABYTE };
/// The store keeps a profile far smaller than this, but the first release did not.
pub const PROFILE: Kind = Kind { letter: b'P', version: 1, name: "a profile", max_bytes: 64 * MEGABYTE };
pub const EXPORT: Kind = Kind { letter: b'E', version: 2, name: "an exported profile", max_bytes: 256 * MEGABYTE };

/// Each reads as the end of "cannot use FILE: …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it is not {0} from Ashen Delve")]
    Foreign(&'static str),
    #[error("it is cut short")]
    CutShort,
    #[error("it has been changed or damaged: its checksum does not match")]
    Changed,
    #[error("it is damaged: {0}")]
    Malformed(&'static str),
    #[error("it is over the limit of {0}")]
    OverLimit(String),
    #[error("it is from a newer version of the game ({what} {found}, and this one knows {known}); update the game")]
    Newer { what: &'static str, found: u32, known: u32 },
    #[error("it is of the mode {0:?}, which this version does not have; update the game")]
    UnknownMode(String),
    #[error("its mod is unusable: {0}")]
    BadMod(String),
    #[error("it does not play out as recorded: it has gone another way by step {0}")]
    Diverged(u32),
    #[error(transparent)]
    NotHere(#[from] NotHere),
}

impl Fault {
    pub fn over_size(max_bytes: usize, of: &str) -> Self {
        Self::OverLimit(format!("{} MB{of}", max_bytes / MEGABYTE))
    }
}

impl Kind {
    /// Whether these bytes at least claim to be of this kind.
    pub fn marks(self, bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.first() == Some(&self.letter))
    }

    /// For a body that an earlier version can hold, so that earlier games can read it.
    pub const fn at_version(self, version: u8) -> Self {
        Self { version, ..self }
    }

    pub fn wrap(self, body: &[u8]) -> Vec<u8> {
        let mut bytes = [MAGIC, &[self.letter, self.version][..], &(body.len() as u32).to_le_bytes(), body].concat();
        bytes.extend(xxh64(&bytes, 0).to_le_bytes());
        bytes
    }

    pub fn unwrap(self, bytes: &[u8]) -> Result<&[u8], Fault> {
        if !self.marks(bytes) {
            return Err(if MAGIC.starts_with(bytes) { Fault::CutShort } else { Fault::Foreign(self.name) });
        }
        let length = stated_length(bytes).ok_or(Fault::CutShort)?;
        if length.max(bytes.len()) > self.max_bytes {
            return Err(Fault::over_size(self.max_bytes, ""));
        }
        let (sealed, checksum) = bytes.split_last_chunk().filter(|_| bytes.len() >= length).ok_or(Fault::CutShort)?;
        if bytes.len() > length || xxh64(sealed, 0) != u64::from_le_bytes(*checksum) {
            return Err(Fault::Changed);
        }
        check_version("format", bytes[MAGIC.len() + 1].into(), self.version.into())?;
        Ok(&sealed[HEAD_BYTES..])
    }
}

/// Which version of its kind a file says that it is.
pub fn stated_version(bytes: &[u8]) -> Option<u8> {
    bytes.get(MAGIC.len() + 1).copied()
}

/// How long a file says that it is.
pub fn stated_length(bytes: &[u8]) -> Option<usize> {
    let body = bytes.first_chunk::<HEAD_BYTES>()?.last_chunk()?;
    Some((u32::from_le_bytes(*body) as usize).saturating_add(HEAD_BYTES + CHECKSUM_BYTES))
}

/// Whether a dropped file is one of these rather than a model. A text, a mail or a shortcut may hold a link.
pub fn is_ours(name: &str, bytes: &[u8]) -> bool {
    let name = name.to_ascii_lowercase();
    bytes.starts_with(MAGIC)
        || [".delve", ".delveprofile", ".txt", ".eml", ".url", ".webloc"].iter().any(|ending| name.ends_with(ending))
}

pub fn holds_profile(bytes: &[u8]) -> bool {
    EXPORT.marks(bytes) || PROFILE.marks(bytes)
}

pub fn check_version(what: &'static str, found: u32, known: u32) -> Result<(), Fault> {
    match found {
        0 => Err(Fault::Malformed("it names no version")),
        _ if found > known => Err(Fault::Newer { what, found, known }),
        _ => Ok(()),
    }
}

/// In postcard's stable wire format, which cannot fail for the game's own types.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

/// The start of some bytes. A list's count can be checked this way before the list takes any memory.
pub fn peek<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    take(bytes).map(|(value, _)| value)
}

/// The same, and whatever follows it.
pub fn take<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), Fault> {
    postcard::take_from_bytes(bytes).map_err(|_| UNREADABLE)
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    match take(bytes)? {
        (value, []) => Ok(value),
        _ => Err(UNREADABLE),
    }
}

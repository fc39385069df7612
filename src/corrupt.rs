//! For tests: corrupts a file, by a seed, in the ways that disks, editors and links do.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::format::Kind;

/// A bound far below what a believed length would ask for.
const FRUGAL_BYTES: u64 = 4 << 20;

/// Each edit removes so many bytes at a place, and puts others there.
#[derive(Clone, Debug)]
pub struct Corruption(Vec<(Index, usize, Vec<u8>)>);

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn any() -> impl Strategy<Value = Corruption> {
    let byte = prop_oneof![prop::num::u8::ANY, prop::sample::select(&b"\xff\x7f\0\x01\"[]=#\n9"[..])];
    let overwrite = byte.clone().prop_map(|byte| (1, vec![byte]));
    let splice = (0..9usize, prop::collection::vec(byte, 0..9));
    let edit = prop_oneof![12 => overwrite, 3 => splice, 1 => Just((usize::MAX, Vec::new()))];
    let placed = (prop::arbitrary::any::<Index>(), edit).prop_map(|(at, (removed, added))| (at, removed, added));
    prop::collection::vec(placed, 1..4).prop_map(Corruption)
}

impl Corruption {
    pub fn apply(&self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for (at, removed, added) in &self.0 {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..at.saturating_add(*removed).min(bytes.len()), added.iter().copied());
        }
        bytes
    }

    /// Damages a file's body and seals it again, so that the checksum does not hide the parser.
    pub fn within(&self, kind: Kind, file: &[u8]) -> Vec<u8> {
        kind.wrap(&self.apply(kind.unwrap(file).unwrap()))
    }
}

#[track_caller]
pub fn assert_frugal(read: impl FnOnce()) {
    let used = allocation_counter::measure(read);
    assert!(used.bytes_max < FRUGAL_BYTES, "{used:?}");
}

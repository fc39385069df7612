//! Draco, meshopt, WebP and KTX2, each through a library. `src/bin/decoders.rs` builds this folder and
//! `compressed.rs` for the browser, so they use nothing else of the game.

mod draco;
mod meshopt;
mod picture;

use super::compressed::Job;

/// A library that panics on a damaged file fails that one job. In a browser it traps, and the page catches that.
pub fn decode(job: &Job, bytes: &[u8]) -> Result<Vec<u8>, String> {
    let work = || match job {
        Job::Meshopt { .. } => decode_meshopt(job, bytes),
        Job::Draco { attributes, max_bytes } => draco::decode(bytes, attributes, *max_bytes),
        Job::PictureSize => picture::size(bytes).map(|sides| sides.map(u32::to_le_bytes).concat()),
        Job::Picture => picture::pixels(bytes),
    };
    std::panic::catch_unwind(work).unwrap_or_else(|_| Err("its decoder gave up".into()))
}

/// All that the game's own models need, and small enough to be in a browser's first download.
pub fn decode_meshopt(job: &Job, bytes: &[u8]) -> Result<Vec<u8>, String> {
    let Job::Meshopt { mode, filter, count, stride } = job else { return Err("it is not meshopt".into()) };
    meshopt::decode(bytes, mode, filter, *count, *stride)
}

//! Gates to code that a browser downloads after it has begun to play. On a desktop they are always open.
//!
//! After linking, `assets/web/tools/bindgen` moves whatever can be reached only through a gate into a file of its own.
//! Anything that is also used outside one stays in the first download, so a call is never to code that is missing.

use std::sync::atomic::{AtomicBool, Ordering};

use strum::{EnumCount, EnumString};

/// Each has the name of the pack that it comes with.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Code {
    Sorrow,
    Descent,
    /// Follows the first frame: sound, what a player's own model needs, and the tables of the other modes.
    Extras,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the part of the game that it needs has yet to download")]
pub struct NotHere;

static IS_HERE: [AtomicBool; Code::COUNT] = [const { AtomicBool::new(cfg!(not(target_arch = "wasm32"))) }; Code::COUNT];

impl Code {
    pub fn note_arrival(self) {
        IS_HERE[self as usize].store(true, Ordering::Relaxed);
    }

    pub fn is_here(self) -> bool {
        IS_HERE[self as usize].load(Ordering::Relaxed)
    }
}

/// Does the work if its code is here. Inlined, so that only one gate is left in each caller.
#[inline(always)]
pub fn behind<T>(code: Option<Code>, work: impl FnOnce() -> T) -> Result<T, NotHere> {
    Ok(match code {
        None => work(),
        Some(code) if !code.is_here() => return Err(NotHere),
        Some(Code::Sorrow) => gate::sorrow(work),
        Some(Code::Descent) => gate::descent(work),
        Some(Code::Extras) => gate::extras(work),
    })
}

/// The splitter knows these by their names.
mod gate {
    macro_rules! gates {
        ($($name:ident),*) => {$(
            #[inline(never)]
            pub fn $name<T>(work: impl FnOnce() -> T) -> T {
                // The compiler merges functions that are the same, and this keeps any other from being so.
                std::hint::black_box(concat!("the gate to ", stringify!($name)));
                work()
            }
        )*};
    }
    gates!(sorrow, descent, extras);
}

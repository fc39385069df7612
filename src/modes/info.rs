//! A mode before any of it is loaded: its rules, and how to load its view.

use super::{MODES, Mode, Play, View};
use crate::assets::Pack;
use crate::format::Fault;
use crate::model::ModelError;
use crate::render::Models;
use crate::replay::Replay;
use crate::ruleset::Ruleset;
use crate::sim::Run;
use crate::store::SaveSlot;

type Start = fn(u64, &mut Models) -> Result<Box<dyn Mode>, ModelError>;

#[derive(Clone, Copy)]
pub struct ModeInfo {
    pub ruleset: Ruleset,
    pub pack: Option<Pack>,
    pub slot: SaveSlot,
    pub start: Start,
}

impl std::ops::Deref for ModeInfo {
    type Target = Ruleset;

    fn deref(&self) -> &Ruleset {
        &self.ruleset
    }
}

impl ModeInfo {
    pub(super) const fn of<V: View>() -> Self {
        Self {
            ruleset: Ruleset::of::<V::Run>(),
            pack: V::PACK,
            slot: SaveSlot {
                mode: V::Run::MODE,
                check: |run| Replay::from_bytes(&run.replay)?.restore::<V::Run>(&run.snapshot).map(drop),
            },
            start: |seed, models| Ok(Box::new(Play::<V>::new(V::Run::new(seed), models)?)),
        }
    }

    pub fn named(name: &str) -> Result<Self, String> {
        Ruleset::named(name)
            .map(|ruleset| MODES.iter().copied().find(|mode| mode.name == ruleset.name).unwrap_or(MODES[0]))
    }

    pub fn with_dailies() -> impl Iterator<Item = Self> + Clone {
        MODES.iter().copied().filter(|mode| mode.has_daily)
    }

    pub fn of_replay(replay: &Replay) -> Result<Self, Fault> {
        Self::named(Ruleset::of_replay(replay)?.name).map_err(Fault::UnknownMode)
    }
}

//! A mode's presentation before any of it is loaded.

use super::driver::Driver;
use super::loading::{Loading, RunSource};
use super::play::{Mode, Play};
use super::{MODES, View};
use crate::assets::Pack;
use crate::later::behind;
use crate::render::Models;
use crate::ruleset::Ruleset;
use crate::sim::Run;

type LoadView = fn(Box<dyn Driver>, &mut Models) -> Result<Box<dyn Mode>, String>;

#[derive(Clone, Copy)]
pub struct ModeInfo {
    name: &'static str,
    /// What must have arrived before a run of it or its view can load.
    pub pack: Option<Pack>,
    pub load_run: fn(RunSource) -> Result<Loading, String>,
    /// With its first run.
    pub load_view: LoadView,
    pub seconds_to_show: fn(&str) -> f32,
}

impl ModeInfo {
    pub(super) const fn showing<V: View>() -> Self {
        Self {
            name: V::Run::MODE,
            pack: V::PACK,
            load_run: |source| {
                behind(V::Run::CODE, || Loading::begin::<V::Run>(source)).map_err(|why| why.to_string())?
            },
            load_view: |driver, models| {
                behind(V::Run::CODE, || Play::<V>::load(driver, models)).map_err(|why| why.to_string())?
            },
            seconds_to_show: V::seconds_to_show,
        }
    }

    pub fn of(ruleset: Ruleset) -> Self {
        MODES.iter().copied().find(|mode| mode.name == ruleset.name).unwrap_or(MODES[0])
    }
}

#[test]
fn every_ruleset_has_a_view() {
    assert!(crate::ruleset::RULESETS.iter().all(|ruleset| ModeInfo::of(*ruleset).name == ruleset.name));
}

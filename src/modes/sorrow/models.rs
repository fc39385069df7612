//! The models of the Sorrow's figures and things, and how each enemy is shown.

use std::collections::BTreeMap;

use glam::{Vec3, vec3};

use super::{entrance, looks_like_boss, styles};
use crate::assets::{SORROW, SORROW_REST};
use crate::model::ModelError;
use crate::modes::late_models::LateModels;
use crate::render::{ModelId, Models};
use crate::sim::sorrow::ai::{ARRIVAL_TICKS, LEAP_TICKS};
use crate::sim::sorrow::statuses::MAX_CHILL;
use crate::sim::sorrow::tables::{Effect, Tables};
use crate::sim::sorrow::{Foe, FoeState, Sorrow};
use crate::sim::{Run, TICK_SECONDS};
use crate::view::{BodyLook, Figure, ModModel, Slot};

const TOUGH_TINT: Vec3 = vec3(1.2, 0.9, 0.55);
/// Most enemies are taller than the ranger was made.
const HERO_SCALE: f32 = 1.14;
/// The rules keep enemies less far apart than the broadest are wide.
pub(super) const COMMON_SCALE: f32 = 0.9;
const BOSS_SCALE: f32 = 1.12;
const FROZEN_TINT: Vec3 = vec3(0.6, 0.9, 1.35);
const SINKING_TICKS: f32 = 18.0;
/// The Tree has a model for each number of roots restored, up to this.
const MAX_ROOTS_SHOWN: u8 = 4;

/// What was loaded for the names that the editions' rows give. The first stands in for any other name.
#[derive(Clone)]
pub struct ByName<T> {
    pub all: Vec<T>,
    places: BTreeMap<&'static str, usize>,
    /// The names of those that follow ours.
    mods: Vec<String>,
}

impl<T> ByName<T> {
    pub fn load<N: IntoIterator<Item = &'static String>>(
        names: impl Fn(&'static Tables) -> N,
        mut load: impl FnMut(&'static str) -> Result<T, ModelError>,
    ) -> Result<Self, ModelError> {
        let (mut all, mut places) = (Vec::new(), BTreeMap::new());
        for name in Sorrow::editions().iter().flat_map(|edition| names(&edition.tables)) {
            if !places.contains_key(name.as_str()) {
                places.insert(name.as_str(), all.len());
                all.push(load(name)?);
            }
        }
        Ok(Self { all, places, mods: Vec::new() })
    }

    fn place(&self, name: &str) -> usize {
        let modded = self.mods.iter().position(|known| known == name && !name.is_empty());
        modded.map(|place| self.places.len() + place).or(self.places.get(name).copied()).unwrap_or(0)
    }

    pub fn set_mods(&mut self, models: &[ModModel], part: fn(&ModModel) -> Option<T>) {
        self.all.truncate(self.places.len());
        let (names, parts): (_, Vec<T>) =
            models.iter().filter_map(|model| Some((model.name.clone(), part(model)?))).unzip();
        self.mods = names;
        self.all.extend(parts);
    }

    pub fn get(&self, name: &str) -> &T {
        &self.all[self.place(name)]
    }
}

#[derive(Clone)]
pub struct SorrowModels {
    pub heroes: ByName<Figure>,
    pub weapons: ByName<ModelId>,
    /// The first is the one that a player's own enemy replaces.
    pub enemies: ByName<Figure>,
    late: LateModels,
    pub props: ByName<ModelId>,
    trees: Vec<ModelId>,
    pub pedestal: ModelId,
    pub heart: ModelId,
    pub soul: ModelId,
    pub arrow: ModelId,
    pub shard: ModelId,
    pub spikes: ModelId,
    pub axe: ModelId,
    pub ice: ModelId,
    pub mound: ModelId,
    pub signpost: ModelId,
    pub spring: ModelId,
    pub memory: ModelId,
    pub peddler: ModelId,
    pub stall: ModelId,
}

pub fn load(names: impl IntoIterator<Item = impl AsRef<str>>, models: &mut Models) -> Result<Vec<ModelId>, ModelError> {
    names.into_iter().map(|name| Ok(models.add(SORROW.model(name.as_ref())?))).collect()
}

impl SorrowModels {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        let weapons = |tables: &'static Tables| tables.weapons.rows().iter().map(|weapon| &weapon.look);
        let enemies = |tables: &'static Tables| {
            let first = &tables.enemies[tables.limbo.sparring_partner.id];
            std::iter::once(first).chain(tables.enemies.rows()).map(|kind| &kind.look.model)
        };
        let props = ByName::load(
            |tables| tables.props.rows().iter().map(|kind| &kind.look.model),
            |name| Ok(models.add(SORROW.model(name)?)),
        )?;
        let (mut late, mut first) = (LateModels::new([SORROW, SORROW_REST]), None);
        let enemies = ByName::load(enemies, |name| {
            let loaded = late.load(name)?.map(|model| Figure::as_made(models.add(model), models, Slot::Enemy));
            first = first.or(loaded);
            loaded.or(first).ok_or(ModelError::Empty)
        })?;
        let mut thing = |name| Ok::<_, ModelError>(models.add(SORROW.model(name)?));
        Ok(Self {
            pedestal: thing("pedestal")?,
            heart: thing("heart")?,
            soul: thing("soul")?,
            arrow: thing("arrow")?,
            shard: thing("shard")?,
            spikes: thing("denial_spikes")?,
            axe: thing("axe")?,
            ice: thing("ice")?,
            mound: thing("mound")?,
            signpost: thing("signpost")?,
            spring: thing("spring")?,
            memory: thing("memory")?,
            peddler: thing("peddler")?,
            stall: thing("keepsake_stall")?,
            props,
            heroes: ByName::load(
                |tables| weapons(tables).map(|look| &look.hero),
                |name| Ok(Figure::as_made(models.add(SORROW.model(name)?), models, Slot::Hero).enlarged(HERO_SCALE)),
            )?,
            weapons: ByName::load(
                |tables| weapons(tables).map(|look| &look.model),
                |name| Ok(models.add(SORROW.model(name)?)),
            )?,
            trees: load((0..=MAX_ROOTS_SHOWN).map(|roots| format!("tree_{roots}")), models)?,
            enemies,
            late,
        })
    }

    /// Returns its place among the enemies.
    pub fn take_late_enemy(&mut self, models: &mut Models) -> Option<usize> {
        let (name, model) = self.late.next_arrival()?;
        let place = *self.enemies.places.get(name)?;
        self.enemies.all[place] = Figure::as_made(models.add(model), models, Slot::Enemy);
        Some(place)
    }

    pub fn tree(&self, roots: u8) -> ModelId {
        self.trees[usize::from(roots.min(MAX_ROOTS_SHOWN))]
    }

    pub fn body_look(&self, run: &Sorrow, foe: &Foe) -> BodyLook {
        let (kind, sunk) = (run.kind_of(foe), sunk(run, foe));
        let mark_light = foe.mark.map(|mark| styles::light_of(run.tables().marks[mark].look.colour));
        let tough_tint = mark_light.map_or(TOUGH_TINT, |light| light * 0.25 + 0.85);
        let (figure, is_boss) = (self.enemies.place(&kind.look.model), looks_like_boss(run, foe));
        let body = BodyLook {
            figure,
            tint: kind.look.tint.unwrap_or(if foe.tough { tough_tint } else { Vec3::ONE }) * chill_tint(foe),
            is_frozen: foe.statuses.frozen_ticks > 0,
            scale: kind.look.scale.unwrap_or(1.0)
                * if is_boss {
                    BOSS_SCALE
                } else if foe.tough {
                    1.04
                } else {
                    COMMON_SCALE
                },
            presence: 1.0 - 0.99 * sunk,
            lift: lift(run, foe) - sunk,
            casts_shadow: !kind.look.shadowless,
            has_bar: !kind.boss && sunk == 0.0,
            crumble_seconds: if kind.boss { 2.4 } else { 0.5 },
            is_boss,
            girth: foe.is_present().then_some(1.2 * kind.radius + 0.3),
            ..BodyLook::default()
        };
        entrance::pose(run, foe, self.enemies.all[figure].height * body.scale, body)
    }
}

/// A tint keeps a figure's darks dark, as a wash of light would not.
fn chill_tint(Foe { statuses, .. }: &Foe) -> Vec3 {
    Vec3::ONE.lerp(FROZEN_TINT, if statuses.frozen_ticks > 0 { 1.0 } else { 0.5 * statuses.chill / MAX_CHILL })
}

/// From 0 to 1, as it burrows.
fn sunk(run: &Sorrow, foe: &Foe) -> f32 {
    let burrow = foe.next_move(run.tables()).filter(|_| foe.state == FoeState::Burrowing);
    burrow.map_or(0.0, |next| (next.warning_ticks.saturating_sub(foe.timer_ticks) as f32 / SINKING_TICKS).min(1.0))
}

/// It rises out of the ground as it arrives, and leaves it in a leap.
fn lift(run: &Sorrow, foe: &Foe) -> f32 {
    let is_leaping =
        foe.next_move(run.tables()).is_some_and(|next| next.effect == Effect::Leap) && foe.timer_ticks <= LEAP_TICKS;
    let seconds_left = foe.timer_ticks.min(ARRIVAL_TICKS) as f32 * TICK_SECONDS;
    match foe.state {
        FoeState::Arriving => -(14.0 + 16.0 * run.kind_of(foe).radius) * seconds_left * seconds_left,
        FoeState::Warning if is_leaping => {
            2.2 * (std::f32::consts::PI * foe.timer_ticks as f32 / LEAP_TICKS as f32).sin()
        }
        _ => 0.0,
    }
}

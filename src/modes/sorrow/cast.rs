//! The models of the Sorrow's figures and things, and how each enemy is shown.

use glam::{Vec3, vec3};

use crate::assets::SORROW;
use crate::model::ModelError;
use crate::render::{ModelId, Models};
use crate::sim::TICK_SECONDS;
use crate::sim::sorrow::bestiary::Effect;
use crate::sim::sorrow::foes::{ARRIVAL_TICKS, Doing, LEAP_TICKS};
use crate::sim::sorrow::{Foe, Kind, MAX_SOULS, Weapon};
use crate::view::{Figure, Guise, Slot};

/// The kinds that have a model of their own, named as they are.
const FIGURES: [Kind; 18] = {
    use Kind::*;
    [
        Veil, Moth, Hound, Unseeing, Imp, Salamander, Brute, Furnace, Bailiff, Usurer, Magpie, Broker, Drowned, Toad,
        Weeper, Weight, Effigy, Pledge,
    ]
};
const TOUGH_TINT: Vec3 = vec3(1.25, 0.62, 0.55);

pub struct Cast {
    /// These two are in the order of [`Weapon::ALL`].
    pub heroes: Vec<Figure>,
    pub weapons: Vec<ModelId>,
    /// By the number of roots restored.
    pub trees: Vec<ModelId>,
    pub pedestal: ModelId,
    pub heart: ModelId,
    pub soul: ModelId,
    pub arrow: ModelId,
}

pub fn load(names: impl IntoIterator<Item = impl AsRef<str>>, models: &mut Models) -> Result<Vec<ModelId>, ModelError> {
    names.into_iter().map(|name| Ok(models.add(SORROW.model(name.as_ref())?))).collect()
}

fn figures(
    names: impl IntoIterator<Item = impl AsRef<str>>,
    slot: Slot,
    models: &mut Models,
) -> Result<Vec<Figure>, ModelError> {
    Ok(load(names, models)?.into_iter().map(|id| Figure::as_made(id, models, slot)).collect())
}

pub fn enemy_figures(models: &mut Models) -> Result<Vec<Figure>, ModelError> {
    figures(FIGURES.map(|kind| format!("{kind:?}").to_lowercase()), Slot::Enemy, models)
}

impl Cast {
    pub fn load(models: &mut Models) -> Result<Self, ModelError> {
        let weapons = Weapon::ALL.map(|weapon| weapon.arms().name);
        let things = load(["pedestal", "heart", "soul", "arrow"], models)?;
        Ok(Self {
            heroes: figures(weapons.map(|weapon| format!("ranger_{weapon}")), Slot::Hero, models)?,
            weapons: load(weapons, models)?,
            trees: load((0..=MAX_SOULS).map(|roots| format!("tree_{roots}")), models)?,
            pedestal: things[0],
            heart: things[1],
            soul: things[2],
            arrow: things[3],
        })
    }
}

/// A reflection is the Unseeing to the life, but paler, and it casts no shadow.
pub fn guise(foe: &Foe) -> Guise {
    let (body, scale) = match foe.kind {
        Kind::Reflection => (Kind::Unseeing, 1.0),
        Kind::Toadling => (Kind::Toad, 0.5),
        kind => (kind, 1.0),
    };
    Guise {
        figure: FIGURES.iter().position(|figure| *figure == body).unwrap_or(0),
        tint: match foe.kind {
            Kind::Reflection => vec3(0.5, 0.72, 1.1),
            _ if foe.tough => TOUGH_TINT,
            _ => Vec3::ONE,
        },
        scale: scale * if foe.tough { 1.2 } else { 1.0 },
        lift: lift(foe),
        casts_shadow: foe.kind != Kind::Reflection,
        has_bar: !foe.kind.is_boss(),
        crumble_seconds: if foe.kind.is_boss() { 2.4 } else { 0.5 },
    }
}

/// It rises out of the ground as it arrives, and leaves it in a leap.
pub fn lift(foe: &Foe) -> f32 {
    let is_leaping = foe.next_move().is_some_and(|next| next.effect == Effect::Leap) && foe.timer_ticks <= LEAP_TICKS;
    let seconds_left = foe.timer_ticks.min(ARRIVAL_TICKS) as f32 * TICK_SECONDS;
    match foe.doing {
        Doing::Arriving => -(14.0 + 16.0 * foe.kind.species().radius) * seconds_left * seconds_left,
        Doing::Warning if is_leaping => 2.2 * (std::f32::consts::PI * foe.timer_ticks as f32 / LEAP_TICKS as f32).sin(),
        _ => 0.0,
    }
}

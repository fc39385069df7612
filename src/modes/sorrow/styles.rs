//! The colour, the motif and the sound of each boon and each status.

use glam::{Vec3, vec3};

use crate::sim::sorrow::tables::{Boon, Colour, SignKind, Status, Tables};
use crate::sim::table::Id;
use crate::sound::Cue;
use crate::view::{Motif, Style, light_colour};

pub const GUARD_LIGHT: Vec3 = vec3(0.55, 0.85, 1.0);
/// Red is for warnings, so the hero's light has at least this share as much green or blue.
const LEAST_OFF_RED: f32 = 0.4;

/// A row's colour as a light. It is deepened, since a pale colour that suits a card burns out to white.
pub fn light_of(colour: Colour) -> Vec3 {
    let light = light_colour(colour).powf(1.4).max(Vec3::splat(0.01));
    light / light.max_element()
}

pub fn of_sign(kind: &SignKind) -> Vec3 {
    light_of(kind.look.colour)
}

pub fn of_status(status: Status) -> Style {
    match status {
        Status::Daze => Style(Motif::Glass, vec3(0.5, 0.28, 1.0)),
        Status::Burn => Style(Motif::Flame, vec3(1.0, 0.4, 0.03)),
        Status::Debt => Style(Motif::Coin, vec3(1.0, 0.66, 0.08)),
        Status::Chill => Style(Motif::Frost, vec3(0.14, 0.58, 1.0)),
    }
}

/// A sound picks its motif, so that the two always agree.
pub fn motif_of(cue: Cue) -> Motif {
    match cue {
        Cue::Glass => Motif::Glass,
        Cue::Kindle => Motif::Flame,
        Cue::Clink => Motif::Coin,
        Cue::Rime => Motif::Frost,
        _ => Motif::Spark,
    }
}

/// Its family's, or each of a pair's.
pub fn of_boon(tables: &Tables, id: Id<Boon>) -> impl Iterator<Item = (Style, Cue)> {
    let boon = &tables.boons[id];
    let kin = boon.family.iter().chain(&boon.pair).map(|family| &tables.families[family.id].look);
    let own = (boon.family.is_none() && boon.pair.is_empty()).then_some((boon.look.colour, ""));
    kin.map(|look| (look.colour, look.sound.as_str())).chain(own).map(|(colour, sound)| {
        let (light, cue) = (light_of(colour), sound.parse().unwrap_or(Cue::Hone));
        let is_red = light.y.max(light.z) < LEAST_OFF_RED * light.x;
        (Style(motif_of(cue), if is_red { light.with_y(LEAST_OFF_RED * light.x) } else { light }), cue)
    })
}

pub fn first_of_boon(tables: &Tables, id: Id<Boon>) -> Style {
    of_boon(tables, id).next().map_or(Style(Motif::Spark, Vec3::ONE), |(style, _)| style)
}

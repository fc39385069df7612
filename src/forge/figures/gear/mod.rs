//! The Descent's weapons, armours and missiles, which lie on its floors. A weapon is also carried.
//!
//! A weapon or a missile is drawn upward from the middle of its grip, with its edge toward +X. An armour faces +Z.
//! Each class's first weapon is drawn beside its bearer, in `delvers`.

mod armours;
mod blades;
mod hafted;
mod missiles;
mod stock;

use super::delvers;
use crate::model::Asset;

/// Assets named `descent/PREFIXPIECE`, each built by the module's function `PIECE`.
macro_rules! pieces {
    ($prefix:literal, $module:ident: $($piece:ident)*) => {
        vec![$(Asset { name: concat!("descent/", $prefix, stringify!($piece)), build: || $module::$piece().into() }),*]
    };
}

pub fn all() -> Vec<Asset> {
    let sets = [
        pieces!("weapon_", delvers: dagger staff sickle lute blessed_hammer crook),
        pieces!("weapon_", blades: sword greatsword rapier parrying_dagger frostbrand soulstealer void_edge stormfang),
        pieces!("weapon_", hafted: mace spear axe hammer maul trident torch quarterstaff whip),
        pieces!("weapon_", missiles: bow longbow comet_bow sling),
        pieces!("missile_", missiles: arrow knife javelin dart net flask harpoon),
        pieces!("armour_", armours: robe leather mail scale plate hide thorns shadow wraith shell eel wing),
    ];
    sets.into_iter().flatten().collect()
}

#[test]
fn gear_is_cheap_and_a_weapon_passes_through_the_fist() {
    for asset in all() {
        let mesh = (asset.build)().mesh;
        assert!(mesh.triangles.len() < 900, "{}: {}", asset.name, mesh.triangles.len());
        let (low, high) = mesh
            .vertices()
            .fold((0.0_f32, 0.0_f32), |(low, high), vertex| (low.min(vertex.position.y), high.max(vertex.position.y)));
        assert!(!asset.name.contains("weapon_") || (low < -0.08 && high > 0.3), "{}: {low} to {high}", asset.name);
    }
}

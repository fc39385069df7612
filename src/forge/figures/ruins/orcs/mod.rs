//! The orcs of rank. They have the plain Orc's body, and are drawn at its size.

mod armour;
mod axes;
pub mod berserker;
pub mod captain;
pub mod warlord;

use crate::figures::orc::{Skin, head};
use crate::rig::Rig;
use crate::shape::Mesh;

/// Gives the rig a jaw, and binds a head that is drawn about its middle: the `skull` with all that it wears.
fn bound_head(rig: &mut Rig, skin: Skin, skull: Mesh) -> Mesh {
    let jaw = rig.add_jaw(head::PLACE.transform_point3(head::JAW_HINGE));
    skull.transformed(head::PLACE).bound(rig.head) + head::jaw(skin).transformed(head::PLACE).bound(jaw)
}

//! The Tree of Sorrow, and the things that the Sorrow leaves lying or standing in a room.

mod effigy;
pub(super) mod pickups;
mod pledge;
mod props;
mod rewards;
mod stand;
#[cfg(test)]
mod tests;
mod traders;
mod tree;

use glam::Vec3;

use crate::figures::armed::weapons;
use crate::model::{Asset, Model};
use crate::scenery::realms::shaded;
use crate::shape::Mesh;

pub fn all() -> Vec<Asset> {
    let asset = |name, build: fn() -> Model| Asset { name, build };
    vec![
        asset("sorrow/tree_0", || tree::build(0)),
        asset("sorrow/tree_1", || tree::build(1)),
        asset("sorrow/tree_2", || tree::build(2)),
        asset("sorrow/tree_3", || tree::build(3)),
        asset("sorrow/tree_4", || tree::build(4)),
        asset("sorrow/sword", || centred(weapons::sword())),
        asset("sorrow/axe", || centred(weapons::axe())),
        asset("sorrow/bow", || centred(weapons::bow())),
        asset("sorrow/pedestal", stand::pedestal),
        asset("sorrow/effigy", effigy::build),
        asset("sorrow/pledge", pledge::build),
        asset("sorrow/shard", || centred(pickups::shard())),
        asset("sorrow/heart", || centred(pickups::heart())),
        asset("sorrow/soul", || centred(pickups::soul())),
        asset("sorrow/arrow", || centred(pickups::arrow())),
        asset("sorrow/urn", || shaded(props::urn()).into()),
        asset("sorrow/keg", || shaded(props::keg()).into()),
        asset("sorrow/bell", || shaded(props::bell()).into()),
        asset("sorrow/cracked_column", || shaded(props::cracked_column()).into()),
        asset("sorrow/ice", || props::ice().into()),
        asset("sorrow/mound", || props::mound().into()),
        asset("sorrow/signpost", || shaded(rewards::signpost()).into()),
        asset("sorrow/spring", || shaded(rewards::spring()).into()),
        asset("sorrow/peddler", || shaded(traders::peddler()).into()),
        asset("sorrow/keepsake_stall", || shaded(traders::keepsake_stall()).into()),
        asset("sorrow/memory", || centred(rewards::memory())),
    ]
}

/// The least and the greatest corner of the box round a mesh.
pub(super) fn bounds(mesh: &Mesh) -> (Vec3, Vec3) {
    let points = mesh.vertices().map(|vertex| vertex.position);
    points.fold((Vec3::MAX, Vec3::MIN), |(min, max), point| (min.min(point), max.max(point)))
}

/// For a thing that floats or flies, and so turns about its middle.
pub(super) fn centred(mesh: Mesh) -> Model {
    let (min, max) = bounds(&mesh);
    mesh.at(-min.midpoint(max)).into()
}

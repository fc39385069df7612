//! The Tree of Sorrow, and the things that the Sorrow leaves lying or standing in a room.

mod effigy;
pub(super) mod pickups;
mod pledge;
mod stand;
#[cfg(test)]
mod tests;
mod tree;

use glam::Vec3;

use crate::figures::armed::weapons;
use crate::model::{Asset, Model};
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

//! Bargaining: a market among temples, where everything has been weighed, pawned and entered in a book.

use glam::{Vec2, Vec3, vec2, vec3};

use super::joinery::{DARK_TIMBER, GOLD, TIMBER, beam, hoop, metal, plank, sized, upended};
use super::ornaments::chain;
use super::paving::{CELL, LAYER, domed, fan, star};
use super::stonework::{Tones, cluster, crag, moulding, shard, slab, toned, turning};
use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::{SPIRAL, glow, raised};
use crate::shape::{Mesh, around, extrude};

const JADE: Tones = [0x14483c, 0x48a484];
/// Gold keeps a little light of its own, or it is only brown in the shade.
const GILT: Material = Material { roughness: 0.35, ..glow("Gilt", 0x704408, 0.35) };

fn gilded(mesh: Mesh) -> Mesh {
    toned(mesh, GOLD).made_of(GILT)
}

fn coin(radius: f32) -> Mesh {
    domed(star(3, radius, radius, 0.03), 0xd09428, 0xffe078).made_of(GILT)
}

/// Coins in a mound 0.8 m in radius, with a few jewels.
pub fn heap() -> Mesh {
    let dice = &mut Dice::new(4);
    let mound = crag(9, &[[0.8, 0.0], [0.45, 0.28], [0.0, 0.52]], [0x84500c, 0xd09c2c], dice).made_of(GILT);
    let coins = cluster(38, 0.8, 0.45, |out| {
        coin(0.1).turned([dice.range(-20.0, 20.0), 0.0, 0.0]).at([0.0, 0.54 - 0.52 * out, 0.0])
    });
    mound + coins + cluster(3, 0.4, 0.5, |out| shard(0.09, 0.2, JADE).at([0.0, 0.48 - 0.24 * out, 0.0]))
}

pub fn coins() -> Mesh {
    cluster(6, 0.4, 0.1, |_| coin(0.065)).painted_by(|vertex| vertex.color * 0.6).made_of(Material::METAL)
}

/// Promissory notes, dropped.
pub fn papers() -> Mesh {
    let oblong = |half: Vec2, layer: f32| fan(Vec2::ZERO, &CELL.map(|corner| corner * half), layer * LAYER);
    let note = |index: usize| {
        let line = |z: f32| oblong(vec2(0.08, 0.01), 3.0 + index as f32).painted(0x585040).at([0.0, 0.0, z]);
        let note =
            oblong(vec2(0.12, 0.16), 2.5 + index as f32).painted(0xa8a084) + line(-0.08) + line(-0.02) + line(0.04);
        note.turned([0.0, 71.0 * index as f32, 0.0])
            .at(raised(circle(index as f32 * SPIRAL) * 0.22 * index as f32, 0.0))
    };
    (0..3).map(note).sum()
}

/// Tottering piles of great coins.
pub fn stacks() -> Mesh {
    let dice = &mut Dice::new(5);
    let mut pile = |count: usize, x: f32, z: f32| -> Mesh {
        let mut laid = |index: usize| {
            let disc = gilded(turning(8, &[[0.26, 0.0], [0.26, 0.12]]));
            let face = if index + 1 == count { star(4, 0.17, 0.07, 0.13).painted(GOLD[0]) } else { Mesh::default() };
            (disc + face).at(raised(circle(dice.range(0.0, 1.0)) * 0.04 + vec2(x, z), 0.13 * index as f32))
        };
        (0..count).map(&mut laid).sum()
    };
    pile(7, -0.15, -0.2) + pile(4, 0.34, 0.0) + pile(2, -0.1, 0.34)
}

/// A jade strongbox, too full to shut.
pub fn coffer() -> Mesh {
    let strap = plank([0.05, 0.26, 0.37], GOLD).at([0.38, 0.26, 0.0]);
    let lid = slab([0.55, 0.36], 0.14, JADE)
        + plank([0.05, 0.08, 0.37], GOLD).at([0.38, 0.08, 0.0]).mirrored()
        + plank([0.5, 0.01, 0.32], DARK_TIMBER);
    slab([0.54, 0.35], 0.5, JADE)
        + strap.mirrored()
        + plank([0.08, 0.1, 0.02], GOLD).at([0.0, 0.36, 0.36])
        + lid.at([0.0, 0.0, 0.36]).turned([-105.0, 0.0, 0.0]).at([0.0, 0.5, -0.35])
        + heap().scaled([0.6, 0.5, 0.4]).at([0.0, 0.5, 0.0])
}

/// 2.6 m tall, and tipped by a pan of coins against a feather's weight.
pub fn scales() -> Mesh {
    let foot = toned(turning(8, &[[0.5, 0.0], [0.48, 0.14], [0.3, 0.2], [0.16, 0.5]]).faceted(), JADE);
    let stem = gilded(turning(
        8,
        &[[0.2, 0.48], [0.08, 0.62], [0.12, 1.1], [0.06, 1.3], [0.06, 2.15], [0.16, 2.3], [0.0, 2.65]],
    ));
    let arm = gilded(moulding(&[[-0.95, 1.95], [-0.5, 2.2], [0.0, 2.16], [0.5, 2.38], [0.95, 2.3]], 0.05, 0.05, GOLD));
    let pan = |x: f32, top: f32| {
        let dish = gilded(turning(10, &[[0.12, -0.14], [0.42, 0.0], [0.37, 0.0], [0.1, -0.08]]));
        (dish + around(3, beam([0.38, 0.0, 0.0], [0.0, 1.05, 0.0], 0.013, GOLD))).at([x, top - 1.05, 0.0])
    };
    let heart = toned(
        extrude(&[[0.0, 0.0], [0.17, 0.2], [0.1, 0.3], [0.0, 0.24], [-0.1, 0.3], [-0.17, 0.2]], 0.14, 0.05),
        [0x902030, 0xe05058],
    );
    foot + stem
        + arm
        + pan(-0.93, 1.95)
        + pan(0.93, 2.3)
        + heart.at([-0.93, 0.84, 0.0])
        + sized(heap(), 0.42).at([0.93, 1.22, 0.0])
}

/// 1.7 m tall, and nearly run out.
pub fn hourglass() -> Mesh {
    let end = toned(turning(8, &[[0.55, 0.0], [0.55, 0.1], [0.48, 0.16]]).faceted(), JADE);
    let sand = gilded(turning(8, &[[0.34, 0.16], [0.38, 0.36], [0.2, 0.62]]));
    let glass = turning(8, &[[0.2, 0.62], [0.05, 0.85], [0.28, 1.1], [0.38, 1.35], [0.32, 1.56]]).uncapped().smooth();
    end.clone()
        + end.at([0.0, 1.55, 0.0])
        + sand
        + metal(glass, [0x78b0a8, 0xd0f0e4])
        + around(4, beam([0.33, 0.1, 0.33], [0.33, 1.6, 0.33], 0.035, GOLD))
}

/// The Auctioneer's desk, with its gavel.
pub fn rostrum() -> Mesh {
    let gavel = upended(toned(turning(8, &[[0.13, -0.2], [0.1, -0.1], [0.1, 0.1], [0.13, 0.2]]), DARK_TIMBER))
        + beam([0.0; 3], [0.6, -0.08, 0.0], 0.03, TIMBER);
    slab([0.8, 0.5], 0.2, DARK_TIMBER)
        + slab([0.66, 0.4], 1.2, TIMBER)
        + plank([0.48, 0.36, 0.02], JADE).at([0.0, 0.68, 0.41])
        + upended(coin(0.24)).at([0.0, 0.68, 0.42])
        + slab([0.85, 0.52], 0.12, TIMBER).at([0.0, 1.2, 0.0])
        + gavel.turned([0.0, -25.0, 0.0]).at([-0.25, 1.45, 0.0])
}

/// A tangle that fills a cell, and lies low.
pub fn chains() -> Mesh {
    let tangle = [
        [[-0.85, -0.55], [-0.1, -0.5], [0.3, 0.3], [0.8, 0.65]],
        [[-0.7, 0.75], [-0.55, 0.1], [0.3, -0.2], [0.7, -0.75]],
        [[-0.3, -0.85], [-0.6, -0.2], [-0.1, 0.65], [0.85, 0.1]],
    ];
    let strand = |(path, colour): ([[f32; 2]; 4], u32)| chain(&path.map(|at| raised(at.into(), 0.06)), 8, colour);
    let shackle = |at: Vec3| hoop(8, 0.17, 0.04, [0x606068, 0xc0c0c8]).at(at);
    tangle.into_iter().zip([0xf0c050, 0xc8c8cc, 0xd89c40]).map(strand).sum::<Mesh>()
        + shackle(vec3(0.78, 0.06, 0.66))
        + shackle(vec3(-0.3, 0.06, -0.82))
}

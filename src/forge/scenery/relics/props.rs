//! What stands in a room to be struck, and the ice and earth that a fight throws up.

use glam::vec3;

use crate::material::Material;
use crate::math::circle;
use crate::noise::Dice;
use crate::scenery::realms::stonework::{cluster, shard, slab, stone, toned, turning};
use crate::scenery::{ROUGH, glow, raised};
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe, symmetrical, tube};

pub const WOOD: [u32; 2] = [0x4a3020, 0x8a5c34];
const IRON: u32 = 0x34323c;

/// Repaints the band of a lathe that starts at this point of its profile.
pub fn band(mesh: Mesh, ring: u8, paint: impl FnOnce(Mesh) -> Mesh) -> Mesh {
    mesh.where_faces(|face| face.uv.y as u8 == ring, paint)
}

pub fn urn() -> Mesh {
    let belly = [[0.26, 0.0], [0.2, 0.09], [0.39, 0.34], [0.45, 0.54], [0.43, 0.66], [0.35, 0.78], [0.18, 0.86]];
    let neck = [[0.18, 0.97], [0.29, 1.06], [0.21, 1.07], [0.0, 0.9]];
    let clay = turning(10, &[&belly[..], &neck].concat()).creased(50.0).graded(&[(0.0, 0x74402c), (0.8, 0xd88c54)]);
    let paints = [(3, 0x2c6c74), (5, 0xf0dcb0), (8, 0xf0dcb0), (9, 0x241418)];
    let painted = paints.into_iter().fold(clay, |clay, (ring, color)| band(clay, ring, |band| band.painted(color)));
    let handle = [[0.17, 0.95, 0.0, 0.04], [0.38, 1.0, 0.0, 0.045], [0.48, 0.87, 0.0, 0.045], [0.38, 0.7, 0.0, 0.04]];
    painted + tube(Section::round(4), &handle).mesh().uncapped().painted(0xc07844).made_of(ROUGH).mirrored()
}

/// A red powder keg with a flame on its side, and its fuse already glowing.
pub fn keg() -> Mesh {
    let fire = glow("Fuse", 0xffa018, 1.6);
    let profile = [[0.38, 0.0], [0.47, 0.25], [0.5, 0.5], [0.47, 0.75], [0.39, 1.0], [0.33, 1.0], [0.33, 0.94]];
    let staves = turning(10, &profile).faceted().graded(&[(0.0, 0x701c14), (0.9, 0xc8381c)]);
    let staves = staves.where_faces(
        |face| ((face.uv.x * 10.0) as u8).is_multiple_of(2),
        |stave| stave.painted_by(|vertex| vertex.color * 0.7),
    );
    let hoop = |profile: &[[f32; 2]]| turning(10, profile).uncapped().creased(40.0);
    let hoops = hoop(&[[0.44, 0.1], [0.48, 0.21], [0.44, 0.22]]) + hoop(&[[0.475, 0.8], [0.44, 0.92], [0.4, 0.93]]);
    let tongues = symmetrical(&[[0.0, 0.0], [0.13, 0.04], [0.19, 0.17], [0.15, 0.34], [0.08, 0.25], [0.0, 0.5]]);
    let emblem = glowing(extrude(&tongues, 0.08, 0.0), fire).turned([-5.0, 0.0, 0.0]).at([0.0, 0.28, 0.49]);
    let powder = turning(8, &[[0.33, 0.94], [0.2, 1.05], [0.0, 1.1]]).smooth().painted(0x1c1a20);
    let cord = [[0.0, 1.05, 0.0, 0.035], [0.03, 1.27, 0.0, 0.035], [0.18, 1.38, 0.0, 0.035]];
    let fuse = tube(Section::round(4), &cord).mesh().uncapped().painted(0xe8d8a8).made_of(ROUGH);
    let spark = glowing(ball([0.08; 3], 4), fire).at([0.21, 1.39, 0.0]);
    staves + hoops.painted(IRON) + emblem + powder + fuse + spark
}

/// The beam is short and the roof left off, so that the bell shows from above.
pub fn bell() -> Mesh {
    let post = slab([0.15, 0.3], 0.2, [0x5c5c6c, 0x9c9aa4]) + slab([0.075, 0.085], 2.0, WOOD);
    let yoke = symmetrical(&[[0.0, 0.0], [0.8, 0.0], [0.98, 0.26], [0.66, 0.16], [0.0, 0.2]]);
    let yoke = extrude(&yoke, 0.17, 0.0).painted(0x94643a).made_of(ROUGH).at([0.0, 1.9, 0.0]);
    let profile =
        [[0.5, 0.62], [0.53, 0.7], [0.41, 0.86], [0.35, 1.02], [0.31, 1.38], [0.22, 1.56], [0.06, 1.63], [0.05, 1.92]];
    let bronze = lathe(Section::round(12), &profile).smooth().graded(&[(0.6, 0xf0c058), (1.6, 0xc88c30)]);
    let bronze = band(bronze, 2, |verdigris| verdigris.painted(0x3c9484)).made_of(Material::METAL);
    post.at([0.66, 0.0, 0.0]).mirrored() + yoke + bronze + ball([0.11; 3], 6).painted(IRON).at([0.0, 0.52, 0.1])
}

/// Its drums have slipped, and its foot is eaten away to a waist.
pub fn cracked_column() -> Mesh {
    const MARBLE: [u32; 2] = [0xa89c8c, 0xece0c8];
    let dice = &mut Dice::new(5);
    let flutes = Section::radial(12, |turn| 1.0 + 0.07 * circle(turn * 6.0).x);
    let drum = |profile: &[[f32; 2]]| toned(lathe(flutes.clone(), profile).faceted().made_of(ROUGH), MARBLE);
    let raw = |mesh: Mesh| mesh.painted(0x584438);
    let stump = band(drum(&[[0.43, 0.15], [0.42, 0.42], [0.17, 0.62]]), 1, raw);
    let lower = band(drum(&[[0.17, 0.58], [0.41, 0.86], [0.39, 1.75]]), 0, raw);
    let upper = drum(&[[0.39, 1.78], [0.36, 2.72]])
        + band(drum(&[[0.43, 2.72], [0.44, 2.84], [0.22, 2.9], [0.0, 3.0]]), 2, raw);
    let bolt = [[0.0, 0.0], [0.2, 0.38], [0.04, 0.5], [0.16, 0.95], [-0.14, 0.44], [0.04, 0.34]];
    let crack = glowing(extrude(&bolt, 0.86, 0.0), glow("Crack", 0xffb040, 0.9));
    let shaft = lower + upper.turned([0.0, 18.0, 0.0]).at([0.08, 0.0, 0.0]) + crack.at([-0.04, 0.84, 0.0]);
    let rubble = |turn: f32| stone(0.13, 0.16, MARBLE, dice).at(raised(circle(turn) * 0.62, 0.0));
    slab([0.52, 0.52], 0.17, [0x686058, 0xb0a494])
        + stump
        + shaft.warped(|at| at + vec3(0.045 * (at.y - 0.6), 0.0, 0.0))
        + [0.08, 0.3, 0.47].map(rubble).into_iter().sum()
}

/// Closes round the legs of a frozen enemy that is a metre in radius.
pub fn ice() -> Mesh {
    let crystal = |index: usize| {
        let (out, height) = (circle(index as f32 / 7.0), if index.is_multiple_of(2) { 1.9 } else { 1.2 });
        shard(0.42, height, [0x3878b8, 0xd0f0ff]).pointing(raised(out * 0.3, 1.0)).at(raised(out * 0.8, -0.1))
    };
    (0..7).map(crystal).sum::<Mesh>().made_of(glow("Ice", 0x2870b0, 0.5))
}

/// The ground that heaves over a burrowing enemy.
pub fn mound() -> Mesh {
    let dice = &mut Dice::new(3);
    cluster(7, 0.62, 0.6, |out| stone(0.42 - 0.14 * out, 0.6 - 0.3 * out, [0x282028, 0x8c7868], dice))
}

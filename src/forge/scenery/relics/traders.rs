//! Those who take shards: the peddler of the realms, and Limbo's stall of keepsakes.

use glam::{Vec3, vec3};

use super::pickups::jewel;
use super::props::{WOOD, band};
use crate::material::Material;
use crate::math::circle;
use crate::scenery::realms::ornaments::candle;
use crate::scenery::realms::stonework::{shard, slab, turning};
use crate::scenery::{ROUGH, glow};
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe, rounded, sheet, stack, tube};

const LAMPLIGHT: Material = glow("Lamplight", 0xffc058, 1.6);
const BRASS: u32 = 0xd09838;
const CREAM: u32 = 0xecdcb4;
const TEAL: [(f32, u32); 2] = [(0.0, 0x184850), (1.3, 0x389c94)];

/// Hangs from the origin.
fn lantern() -> Mesh {
    let profile = [[0.1, -0.44], [0.13, -0.4], [0.16, -0.19], [0.2, -0.18], [0.03, -0.07], [0.02, 0.0]];
    band(lathe(Section::round(5), &profile).faceted().painted(0x5c3c20), 1, |glass| glowing(glass, LAMPLIGHT))
}

fn rod(rings: &[[f32; 4]], color: u32) -> Mesh {
    tube(Section::round(5), rings).mesh().painted(color)
}

pub fn peddler() -> Mesh {
    let robe = [[0.06, 0.0, 0.46, 0.4], [0.5, 0.03, 0.42, 0.37], [0.9, 0.1, 0.34, 0.29], [1.08, 0.14, 0.18, 0.17]];
    let robe = stack(Section::round(10), &robe).mesh().graded(&TEAL);
    let scarf = turning(8, &[[0.24, 0.9], [0.36, 0.98], [0.26, 1.1]]).uncapped().smooth().at([0.0, 0.0, 0.14]);
    let boots = ball([0.13, 0.1, 0.2], 6).at([0.19, 0.09, 0.34]).mirrored().painted(0x4c3020);
    let waving = rod(&[[-0.26, 0.88, 0.12, 0.11], [-0.52, 0.78, 0.26, 0.12], [-0.62, 0.98, 0.38, 0.14]], TEAL[1].1);
    let holding = rod(&[[0.26, 0.88, 0.12, 0.11], [0.48, 0.7, 0.24, 0.12], [0.6, 0.78, 0.4, 0.14]], TEAL[1].1);
    let hands = ball([0.11; 3], 6).at([-0.65, 1.09, 0.43]) + ball([0.11; 3], 6).at([0.66, 0.82, 0.48]);
    let crook = [[0.64, 0.0, 0.5, 0.035], [0.68, 1.7, 0.5, 0.04], [0.8, 1.95, 0.52, 0.04], [1.0, 1.88, 0.55, 0.03]];
    let staff = rod(&crook, WOOD[1]) + lantern().at([0.98, 1.88, 0.55]);
    let head = hood().turned([-24.0, 0.0, 6.0]).at([0.0, 1.34, 0.24]);
    robe + scarf.painted(0xe8a030) + boots + waving + holding + hands.painted(CREAM) + staff + head + pack()
}

/// A deep hood, with two smiling eyes in its dark and a white beard below them.
fn hood() -> Mesh {
    let profile = [[0.0, -0.44], [0.24, -0.24], [0.36, 0.0], [0.34, 0.22], [0.28, 0.27], [0.25, 0.18], [0.0, 0.2]];
    let cloth = lathe(Section::round(10), &profile).creased(60.0).painted(0x44b0a4);
    let cloth = band(cloth, 3, |hem| hem.painted(CREAM));
    let cloth = cloth.where_faces(|face| face.uv.y > 4.0, |dark| dark.painted(0x201828).made_of(ROUGH));
    let arch = [[-0.06, 0.0], [0.0, 0.03], [0.06, 0.0], [0.04, 0.06], [0.0, 0.08], [-0.04, 0.06]];
    let eyes = glowing(extrude(&arch, 0.02, 0.0), LAMPLIGHT).at([0.1, 0.02, 0.22]).mirrored();
    let beard = turning(6, &[[0.0, -0.42], [0.16, -0.2], [0.1, -0.07]]).smooth().scaled([1.0, 1.0, 0.6]);
    let nose = ball([0.06, 0.05, 0.06], 6).at([0.0, -0.04, 0.27]).painted(0xe8a080);
    cloth.turned([90.0, 0.0, 0.0]) + eyes + beard.painted(0xf4f0e8).at([0.0, 0.0, 0.28]) + nose
}

fn pack() -> Mesh {
    let sack = rounded([0.62, 0.72, 0.42], 0.45, 10).graded(&[(-0.7, 0x5c3c24), (0.6, 0xb88450)]);
    let roll = lathe(
        Section::round(7),
        &[[0.22, -0.72], [0.24, -0.4], [0.24, -0.28], [0.24, 0.28], [0.24, 0.4], [0.22, 0.72]],
    );
    let roll = [1, 3].into_iter().fold(roll.painted(0x9c4060), |roll, ring| band(roll, ring, |tie| tie.painted(CREAM)));
    let pot = turning(6, &[[0.1, 0.0], [0.2, 0.12], [0.12, 0.3], [0.16, 0.36]]).smooth().painted(BRASS);
    let scrolls = rod(&[[0.55, -0.2, 0.1, 0.07], [0.82, 0.62, 0.1, 0.09]], CREAM);
    let wares = roll.pointing([1.0, 0.08, 0.0]).at([0.0, 0.86, 0.0]) + pot.at([-0.76, 0.0, 0.12]) + scrolls;
    (sack + wares).turned([8.0, 0.0, 0.0]).at([0.0, 1.3, -0.52])
}

/// Three steps of shelves, so that all of them show from above, under a shallow awning. It is 2.4 m wide.
pub fn keepsake_stall() -> Mesh {
    let shelf = |step: usize| vec3(0.0, 0.5 + 0.34 * step as f32, 0.42 - 0.4 * step as f32);
    let shelves = (0..3).map(|step| slab([1.1, 0.21], shelf(step).y, WOOD).at(shelf(step).with_y(0.0)));
    let runner = extrude(&[[-0.7, 0.0], [0.0, -0.36], [0.7, 0.0]], 0.03, 0.0).painted(0x7c5cb0).at([0.0, 0.48, 0.65]);
    let posts = slab([0.06, 0.06], 2.3, WOOD).at([1.14, 0.0, -0.5]).mirrored();
    let canvas = sheet(8, 2, |uv| {
        let scallop = 0.06 * circle(4.0 * uv.x).x * (1.0 - uv.y);
        vec3(2.6 * uv.x - 1.3, 2.12 + 0.36 * uv.y.sqrt() + scallop, -0.12 - 0.66 * uv.y)
    });
    let awning =
        canvas.painted(0x7c5cb0).where_faces(|face| (face.uv.x * 8.0) as u8 % 2 == 1, |stripe| stripe.painted(CREAM));
    let awning = awning.made_of(Material { name: "Canvas", double_sided: true, ..ROUGH });
    let place = |(index, thing): (usize, Mesh)| {
        let across = (index % 3) as f32 - 1.0 + 0.2 * (1.0 - (index / 3) as f32);
        thing.at(shelf(index / 3) + Vec3::X * 0.7 * across)
    };
    let things = mementoes().into_iter().enumerate().map(place);
    shelves.chain(things).sum::<Mesh>() + runner + posts + awning + lantern().at([1.25, 2.1, -0.15])
}

fn mementoes() -> [Mesh; 9] {
    let turned = |profile: &[[f32; 2]], color: u32| turning(6, profile).creased(50.0).painted(color);
    let ring = lathe(Section::round(8), &[[0.09, 0.0], [0.14, -0.03], [0.14, 0.03], [0.09, 0.0]]).smooth();
    let feather = extrude(&[[0.0, 0.0], [0.1, 0.2], [0.12, 0.46], [-0.04, 0.26]], 0.02, 0.0).painted(0xf0f0f8);
    let bottle = turned(&[[0.1, 0.0], [0.14, 0.14], [0.04, 0.26], [0.05, 0.36]], 0);
    [
        slab([0.18, 0.13], 0.09, [0x80283c, 0xb84858]).turned([0.0, 20.0, 0.0]),
        ring.turned([60.0, 0.0, 0.0]).at([0.0, 0.13, 0.0]).painted(0xf0c040),
        turned(&[[0.08, 0.0], [0.15, 0.17], [0.12, 0.17], [0.0, 0.06]], 0xd8e8f0),
        candle(0.07, 0.22, LAMPLIGHT),
        glowing(bottle, jewel("Tincture", 0x30c8b0, 0.8)),
        turned(&[[0.15, 0.0], [0.08, 0.18], [0.02, 0.22], [0.03, 0.34]], BRASS),
        feather,
        turned(&[[0.12, 0.0], [0.02, 0.18], [0.12, 0.36]], 0xe8c888),
        glowing(shard(0.12, 0.42, WOOD), jewel("Quartz", 0xe878b0, 0.8)),
    ]
}

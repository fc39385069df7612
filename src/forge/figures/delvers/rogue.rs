//! The Rogue: a shock of pale hair, a black mask, a long orange scarf and a dagger in each hand.

use glam::{Vec3, vec3};

use super::person::face::{Face, ears, lock, scalp, skull};
use super::person::garments::{belt, bodice, booted, muffler, sleeve};
use super::person::manner::{Manner, forehand, loosing, sprint};
use super::person::{Dye, Outfit, gilded, rod};
use crate::clips::posture::driven;
use crate::figures::parts::{dagged, pouch, stud};
use crate::figures::ranger::{self, IVORY, LEATHER, LEATHER_DARK};
use crate::material::Material;
use crate::math::spline;
use crate::model::Model;
use crate::rig::{Arm, Foot, Stance};
use crate::shape::{Loft, Mesh, Section, ball, extrude, glowing, symmetrical};

const JADE: Dye = [0x157058, 0x38c08c];
const SAFFRON: Dye = [0xe0641c, 0xff9c28];
const HAIR: Dye = [0xa87030, 0xffeaa8];
const HIDE: Dye = [LEATHER_DARK, LEATHER];
const MASK: u32 = 0x20243a;
const VENOM: Material = Material::glow("Venom", 0x58ff78, 1.3);
const FACE: Face = Face {
    skin: [0xb87850, 0xeab080],
    cheek: 0xe08c68,
    iris: 0x38c060,
    brow: MASK,
    frown: 0.8,
    smile: 1.0,
    nose: 0.95,
};
/// The longer end of the scarf, which streams out to the left so that it shows from the front.
const SCARF: [Vec3; 5] = [
    vec3(0.05, 1.22, -0.18),
    vec3(0.22, 1.14, -0.31),
    vec3(0.42, 0.98, -0.34),
    vec3(0.52, 0.76, -0.33),
    vec3(0.7, 0.58, -0.36),
];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.22, 0.0),
    torso: vec3(12.0, 8.0, 0.0),
    head: vec3(-32.0, 4.0, 0.0),
    trail: vec3(-3.0, 0.0, 0.0),
    left_arm: Arm::new([0.5, -0.3, 0.55], [0.7, 0.75, 0.15]).elbow([0.3, -1.0, -0.5]),
    right_arm: Arm::new([0.68, -0.35, 0.3], [0.55, 0.75, 0.3]).elbow([0.2, -0.7, -0.8]),
    left_foot: Foot::flat(0.22, 0.22, 16.0),
    right_foot: Foot::flat(0.24, -0.2, 38.0),
    ..ranger::READY
};

pub fn build() -> Model {
    let outfit = Outfit {
        headgear: hair(),
        shoulders: muffler(SAFFRON) + capelet(),
        torso: jerkin(),
        arm: sleeve([0xcdb690, IVORY], HIDE),
        hand: [LEATHER, 0xd39a5e],
        leg: booted(0x38445c, HIDE, JADE[1]),
        held: [dagger().turned([0.0, 35.0, 0.0]), Mesh::default()],
    };
    let (mut rig, mut body) = outfit.worn();
    let short_end = SCARF.map(|point| SCARF[0] + (point - SCARF[0]) * vec3(-0.75, 0.75, 0.75));
    for (name, path) in [("Scarf", SCARF), ("ScarfEnd", short_end)] {
        body += rig.add_trailer(name, rig.chest, &path, 1.0).bind(scarf_end(&path));
    }

    let swept_back = Arm::new([0.7, -0.45, -0.2], [0.7, 0.0, -0.7]).elbow([-0.2, -1.0, -0.3]);
    let manner = Manner {
        ready: READY,
        gait: sprint([swept_back; 2], [0.25; 2]),
        strike: forehand(READY),
        ability: loosing(READY, scissors()),
    };
    manner.model(rig, body, FACE.mesh() + ears(FACE.skin) + mask())
}

/// Crosses both blades, and lunges as they fly apart.
fn scissors() -> [Stance; 2] {
    let both = |body: Stance, arm: Arm| Stance { left_arm: arm, right_arm: arm, ..body };
    [
        both(driven(READY, 0.0, 4.0, -0.3), Arm::new([-0.2, -0.1, 0.8], [-0.8, 0.7, 0.2])),
        both(driven(READY, 0.0, 20.0, 1.0), Arm::new([0.92, 0.15, 0.25], [0.8, 0.35, 0.6])),
    ]
}

fn mask() -> Mesh {
    let outline = [[0.0, -0.035], [0.08, -0.085], [0.17, -0.075], [0.225, -0.01], [0.225, 0.1], [0.0, 0.06]];
    let flick = extrude(&[[0.0, -0.04], [0.11, 0.09], [-0.03, 0.05]], 0.02, 0.0).turned([0.0, 25.0, 0.0]);
    (skull().decal(&outline, 0.002) + flick.at([0.195, 0.035, 0.15])).painted(MASK).mirrored()
}

fn hair() -> Mesh {
    let fringe = [
        ([[0.1, 0.24, 0.08], [0.03, 0.21, 0.22], [-0.05, 0.075, 0.262]], 0.085),
        ([[0.03, 0.25, 0.07], [-0.1, 0.22, 0.19], [-0.24, 0.11, 0.21]], 0.085),
        ([[0.08, 0.24, 0.07], [0.16, 0.19, 0.17], [0.23, 0.09, 0.19]], 0.07),
        ([[0.05, 0.2, 0.14], [0.0, 0.34, 0.11], [-0.12, 0.45, 0.0]], 0.095),
        ([[0.0, 0.22, 0.0], [0.02, 0.34, -0.1], [0.0, 0.42, -0.3]], 0.11),
        ([[0.0, 0.15, -0.15], [0.0, 0.2, -0.3], [0.0, 0.2, -0.48]], 0.11),
    ];
    let sides = [
        ([[0.11, 0.2, 0.05], [0.2, 0.28, -0.03], [0.3, 0.35, -0.17]], 0.09),
        ([[0.18, 0.1, 0.02], [0.27, 0.13, -0.08], [0.37, 0.16, -0.22]], 0.08),
        ([[0.12, 0.02, -0.15], [0.18, 0.0, -0.26], [0.23, -0.04, -0.38]], 0.09),
        ([[0.2, 0.15, 0.07], [0.228, 0.04, 0.1], [0.21, -0.1, 0.12]], 0.04),
    ];
    let grown = |(path, width)| lock(path, width, HAIR);
    scalp(HAIR) + fringe.into_iter().map(grown).sum() + sides.into_iter().map(grown).sum::<Mesh>().mirrored()
}

fn scarf_end(path: &[Vec3]) -> Mesh {
    let ribbon = path.iter().enumerate().fold(Loft::new(Section::boxy(4, 0.6)), |loft, (index, &point)| {
        loft.oval(point, spline(&[0.05, 0.095, 0.115, 0.125, 0.135], index as f32), 0.018)
    });
    (ribbon.front([0.0, 0.3, -1.0]).curved(2).mesh().graded(&[(0.2, SAFFRON[0]), (0.9, SAFFRON[1])]))
        .patched(|v| (v.uv.y - 3.6).abs() - 0.13, |stripe| stripe.painted(IVORY))
}

fn capelet() -> Mesh {
    dagged(7, 0.06, &[[1.19, 0.12, 0.09], [1.18, 0.26, 0.15], [1.11, 0.34, 0.2]])
        .graded(&[(1.0, JADE[0]), (1.14, JADE[1])])
}

fn jerkin() -> Mesh {
    let body = bodice(JADE);
    let tails = dagged(5, 0.12, &[[0.76, 0.175, 0.14], [0.68, 0.235, 0.2], [0.62, 0.265, 0.23]])
        .graded(&[(0.55, JADE[1]), (0.8, JADE[0])])
        .patched(|v| v.uv.y - 1.22, |hem| hem.painted(IVORY));
    let bandolier = body.strap([0.0, 0.94, 0.0], [0.55, 1.0, 0.0], 0.065, 0.02).painted(LEATHER);
    let phial = |x: f32| glowing(ball([0.024, 0.045, 0.024], 5), VENOM).at([x, 0.93 - 0.55 * x, 0.19 - 0.2 * x.abs()]);
    let purse = pouch([0.06, 0.065, 0.045], LEATHER, 0xd39a5e).turned([-12.0, -50.0, 0.0]).at([-0.18, 0.71, 0.135]);
    belt(&body, 0.137, LEATHER_DARK)
        + body
        + tails
        + bandolier
        + [-0.07, 0.0, 0.07].into_iter().map(phial).sum()
        + purse
}

pub fn dagger() -> Mesh {
    let outline = [[0.05, 0.1], [0.09, 0.28], [0.06, 0.44], [-0.07, 0.62], [-0.045, 0.4], [-0.07, 0.3], [-0.04, 0.1]];
    let blade = extrude(&outline, 0.045, 0.028)
        .painted(0x9cb4d0)
        .where_faces(|face| face.uv.y < 0.99, |edge| edge.painted(0xf6faff))
        .made_of(Material::METAL);
    let guard = extrude(&symmetrical(&[[0.0, 0.07], [0.09, 0.085], [0.125, 0.16], [0.0, 0.135]]), 0.06, 0.0);
    let gem = glowing(stud(0.028), VENOM).at([0.0, 0.108, 0.03]);
    let grip = rod(&[[0.0, -0.17], [0.042, -0.125], [0.024, -0.09], [0.024, 0.08]]);
    blade + gilded(guard + grip) + gem.clone() + gem.turned([0.0, 180.0, 0.0])
}

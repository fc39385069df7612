//! The Warrior: bright plate, a winged helm under a crimson plume, and a kite shield.

use glam::{Vec2, Vec3, vec3};

use super::person::face::{FAIR, Face, lock, moustache};
use super::person::garments::{belt, bodice, booted, cloak, sleeve};
use super::person::manner::{Manner, RAISED_ARM, exalting, forehand, sprint};
use super::person::{Dye, HEAD, Outfit, gilded, star};
use crate::figures::parts::{dagged, stud};
use crate::figures::ranger::{self, GOLD, IVORY, LEATHER_DARK, NAVY};
use crate::material::Material;
use crate::math::{circle, mix, ramp};
use crate::model::Model;
use crate::rig::{Arm, Foot, Stance};
use crate::shape::{Loft, Mesh, Section, extrude, lathe, sheet, symmetrical};

const STEEL: Dye = [0x8094b4, 0xdfe8f4];
const CRIMSON: Dye = [0xa01e28, 0xec4034];
const HAIR: Dye = [0x8a4418, 0xd8862c];
const FACE: Face =
    Face { skin: FAIR, cheek: 0xec987a, iris: 0x3a8cd0, brow: HAIR[0], frown: 1.0, smile: 0.0, nose: 1.3 };
const PLUME: [Vec3; 3] = [vec3(0.0, 0.46, -0.14), vec3(0.0, 0.36, -0.4), vec3(0.0, 0.02, -0.58)];

const READY: Stance = Stance {
    left_arm: Arm::new([0.34, -0.32, 0.6], [0.05, 1.0, -0.45]).elbow([1.0, -0.15, 0.3]),
    right_arm: Arm::new([0.52, -0.42, 0.48], [0.42, 0.9, 0.15]).elbow([0.2, -1.0, -0.4]),
    left_foot: Foot::flat(0.19, 0.18, 16.0),
    right_foot: Foot::flat(0.21, -0.16, 34.0),
    ..ranger::READY
};

pub fn build() -> Model {
    let outfit = Outfit {
        headgear: helm(),
        shoulders: pauldron().mirrored() + gorget(),
        torso: cuirass(),
        arm: sleeve(CRIMSON, STEEL),
        hand: STEEL,
        leg: booted(NAVY, STEEL, GOLD),
        held: [shield(), Mesh::default()],
    };
    let (mut rig, mut body) = outfit.worn();
    body += cloak(&mut rig, CRIMSON, GOLD);
    body += rig.add_trailer("Plume", rig.head, &PLUME.map(|point| point + HEAD), 0.7).bind(plume().at(HEAD));

    let braced = Arm { reach: vec3(0.52, -0.2, 0.6), ..READY.left_arm };
    let manner = Manner {
        ready: READY,
        gait: sprint([READY.left_arm, READY.right_arm], [0.1, 0.25]),
        strike: forehand(READY),
        ability: exalting(READY, [braced, RAISED_ARM]),
    };
    let goatee = lock([[0.0, -0.15, 0.17], [0.0, -0.2, 0.205], [0.0, -0.3, 0.235]], 0.075, HAIR);
    manner.model(rig, body, FACE.mesh() + moustache(0.1, HAIR) + goatee)
}

fn steel(part: Mesh, [low, high]: [f32; 2]) -> Mesh {
    part.graded(&[(low, STEEL[0]), (high, STEEL[1])]).made_of(Material::METAL)
}

fn helm() -> Mesh {
    let profile =
        [[0.2, 0.09], [0.285, 0.075], [0.285, 0.135], [0.265, 0.14], [0.235, 0.23], [0.14, 0.31], [0.0, 0.34]];
    let dome = steel(lathe(Section::round(14), &profile).uncapped().creased(45.0), [0.05, 0.26])
        .where_faces(|face| face.uv.y < 3.0, gilded);
    // It wraps from one cheek round the nape to the other, and closes in on the jaw.
    let guard = |uv: Vec2| {
        let gap = mix(0.105, 0.165, ramp(0.2, 0.8, uv.y));
        let around = circle(mix(gap, 1.0 - gap, uv.x));
        let radius = 0.268 + 0.05 * ramp(0.4, 0.0, uv.y) * ramp(0.6, -0.4, around.x);
        vec3(around.y * radius, mix(-0.19, 0.12, uv.y), around.x * radius)
    };
    let guard = steel(sheet(12, 3, guard), [-0.3, 0.05]).thickened(0.025, |lining| lining.painted(NAVY));
    let blaze = extrude(&symmetrical(&[[0.0, -0.1], [0.065, 0.04], [0.0, 0.17]]), 0.04, 0.016);
    let brow = (gilded(blaze) + stud(0.03).at([0.0, 0.04, 0.018]).painted(CRIMSON[1])).at([0.0, 0.115, 0.283]);
    let pinions =
        [[0.0, -0.05], [0.13, -0.02], [0.2, 0.07], [0.14, 0.07], [0.25, 0.19], [0.16, 0.17], [0.24, 0.34], [0.0, 0.12]];
    let wing = extrude(&pinions, 0.04, 0.0).graded(&[(-0.05, GOLD), (0.12, IVORY)]).turned([-12.0, 38.0, 0.0]);
    (dome + brow).turned([-6.0, 0.0, 0.0]) + guard + wing.at([0.255, 0.1, 0.0]).mirrored()
}

fn plume() -> Mesh {
    let tresses = Section::radial(10, |turn| 1.0 + 0.2 * circle(turn * 5.0).x);
    let crest = Loft::new(tresses)
        .ring([0.0, 0.28, 0.05], 0.04)
        .oval([0.0, 0.43, 0.03], 0.09, 0.1)
        .oval(PLUME[0], 0.125, 0.115)
        .oval(PLUME[1], 0.115, 0.11)
        .ring(PLUME[2], 0.0)
        .curved(2);
    crest.mesh().uncapped().creased(50.0).graded(&[(0.0, CRIMSON[0]), (0.45, CRIMSON[1])])
}

fn pauldron() -> Mesh {
    let profile = [[0.08, 0.0], [0.175, -0.03], [0.17, 0.005], [0.14, 0.075], [0.08, 0.12], [0.0, 0.13]];
    steel(lathe(Section::round(10), &profile).uncapped(), [-0.05, 0.08])
        .where_faces(|face| face.uv.y < 2.0, gilded)
        .turned([0.0, 0.0, -28.0])
        .at([0.28, 1.1, 0.0])
}

fn gorget() -> Mesh {
    lathe(Section::round(10), &[[0.2, 1.1], [0.205, 1.17], [0.15, 1.24]]).uncapped().painted(CRIMSON[1])
}

fn cuirass() -> Mesh {
    // A ridge down the breastplate splits it into a lit half and a shaded one.
    let ridge = |p: Vec3| p + Vec3::Z * 0.05 * ramp(0.15, 0.0, p.x.abs()) * ramp(0.8, 0.95, p.y) * ramp(0.0, 0.1, p.z);
    let plate = bodice(STEEL).warped(ridge).made_of(Material::METAL);
    let surcoat = dagged(6, 0.06, &[[0.76, 0.175, 0.14], [0.66, 0.235, 0.185], [0.57, 0.265, 0.21]])
        .graded(&[(0.55, CRIMSON[1]), (0.8, CRIMSON[0])])
        .patched(|v| v.uv.y - 1.3, |hem| hem.painted(GOLD));
    let badge = gilded(extrude(&star(4, 0.085, 0.038), 0.05, 0.016)).at([0.0, 0.975, 0.205]);
    belt(&plate, 0.137, LEATHER_DARK) + plate + badge + surcoat
}

/// It faces -Z, which in a fist is the back of the hand.
fn shield() -> Mesh {
    let outline = symmetrical(&[[0.0, -0.42], [0.17, -0.26], [0.265, -0.02], [0.27, 0.24], [0.0, 0.32]]);
    let field = extrude(&outline, 0.08, 0.0).scaled([0.82, 0.84, 1.0]);
    let sun = extrude(&star(8, 0.17, 0.085), 0.02, 0.0).painted(IVORY) + gilded(stud(0.075));
    let front = gilded(extrude(&outline, 0.06, 0.02))
        + field.graded(&[(-0.4, CRIMSON[0]), (0.1, CRIMSON[1])])
        + sun.at([0.0, 0.02, 0.044]);
    front.at([0.0, 0.0, 0.14]).turned([0.0, 162.0, 0.0])
}

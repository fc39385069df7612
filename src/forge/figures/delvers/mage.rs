//! The Mage: a wide, crooked hat over copper hair, violet robes, and a staff with a star of cold fire.

use glam::{Vec3, vec3};

use super::person::face::{FAIR, Face, lock, scalp};
use super::person::garments::{bell_sleeve, belt, bodice, booted, robe};
use super::person::manner::{Manner, RAISED_ARM, STAFF_ARM, exalting, forehand, sprint};
use super::person::{Dye, HEAD, Outfit, gilded, rod, shaded, star};
use crate::figures::parts::{dagged, horn, stud};
use crate::figures::ranger::{self, GOLD, IVORY, LEATHER, LEATHER_DARK, SIZE};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::{Arm, Foot, Prop, Stance, placed};
use crate::shape::{Mesh, Section, extrude, geosphere, glowing, lathe, rounded, tube};

const VIOLET: Dye = [0x4c40b4, 0x8c84f8];
const HAIR: Dye = [0x9c3414, 0xf07c30];
const ARCANE: Material = Material::glow("Arcane", 0x48d8ff, 2.2);
const FACE: Face =
    Face { skin: FAIR, cheek: 0xf49488, iris: 0x8c68f0, brow: HAIR[0], frown: 0.25, smile: 0.8, nose: 0.85 };
const BRAID: [Vec3; 4] = [vec3(0.0, 1.36, -0.2), vec3(0.0, 1.16, -0.3), vec3(0.0, 0.95, -0.32), vec3(0.0, 0.66, -0.34)];

const READY: Stance = Stance {
    shift: vec3(0.0, -0.07, 0.0),
    torso: vec3(0.0, 9.0, 0.0),
    head: vec3(-17.0, 3.0, 0.0),
    left_arm: Arm::new([0.55, -0.45, 0.45], [0.2, 1.0, 0.3]),
    right_arm: STAFF_ARM,
    left_foot: Foot::flat(0.08, 0.12, 12.0),
    right_foot: Foot::flat(0.1, -0.1, 28.0),
    ..ranger::READY
};

pub fn build() -> Model {
    let outfit = Outfit {
        headgear: hair(),
        shoulders: collar(),
        torso: gown(),
        arm: bell_sleeve(VIOLET, GOLD),
        hand: FAIR,
        leg: booted(VIOLET[0], [LEATHER_DARK, LEATHER], LEATHER),
        held: Default::default(),
    };
    let (mut rig, mut body) = outfit.worn();
    body += rig.add_trailer("Braid", rig.chest, &BRAID, 0.9).bind(braid());

    let manner = Manner {
        ready: READY,
        gait: sprint([ranger::SPRINT.carriage.left_arm, STAFF_ARM], [0.5, 0.1]),
        strike: forehand(READY),
        ability: exalting(READY, [Arm::new([0.35, 0.05, 0.92], [0.0, 1.0, 0.0]), RAISED_ARM]),
    };
    let mut model = manner.model(rig, body, FACE.mesh());
    let (offset, dropped) =
        (HEAD + vec3(0.0, 0.15, -0.04) - SIZE.trunk.neck, placed([6.0, 50.0, 0.0], [0.6, 0.04, 1.3]));
    Prop { name: "Hat", parent: "Head", offset, mesh: hat(), dropped }
        .attach(&mut model, |moment| moment.carried * placed([-13.0, 0.0, 5.0], Vec3::ZERO));
    model
}

/// Stands on the origin.
fn hat() -> Mesh {
    // The brim ripples, and is cocked in front to show the face to the camera.
    let wavy = |p: Vec3| {
        let outer = ramp(0.25, 0.55, p.with_y(0.0).length());
        let lift = 0.07 * ramp(0.1, 0.5, p.z) - 0.05 * ramp(0.2, 0.55, p.x.abs()) + 0.015 * circle(p.x * 2.2 + p.z).y;
        p * vec3(1.0, 1.0, 1.0 - 0.16 * outer * ramp(0.0, 0.2, p.z)) + Vec3::Y * lift * outer
    };
    let brim = lathe(Section::round(20), &[[0.2, 0.0], [0.52, -0.015], [0.535, 0.015], [0.49, 0.025], [0.25, 0.05]])
        .uncapped()
        .warped(wavy)
        .painted(VIOLET[1])
        .where_faces(|face| face.uv.y < 3.0, |edge| edge.painted(GOLD))
        .where_faces(|face| face.uv.y < 1.0, |underside| underside.painted(VIOLET[0]));
    let rings = [
        [0.0, 0.02, 0.0, 0.27],
        [0.0, 0.2, 0.0, 0.205],
        [0.02, 0.4, -0.01, 0.125],
        [0.12, 0.55, -0.03, 0.075],
        [0.28, 0.53, -0.05, 0.04],
        [0.37, 0.42, -0.06, 0.0],
    ];
    let crown = tube(Section::round(10), &rings).curved(2).mesh().uncapped().smooth();
    let band = lathe(Section::round(10), &[[0.28, 0.04], [0.25, 0.14], [0.21, 0.15]]).uncapped().painted(IVORY);
    let badge = gilded(extrude(&star(5, 0.115, 0.055), 0.04, 0.018)).turned([-18.0, 0.0, 0.0]).at([0.0, 0.19, 0.255]);
    let charm = glowing(geosphere(0), ARCANE).scaled([0.04; 3]).at([0.38, 0.39, -0.06]);
    shaded((brim + crown.graded(&[(0.0, VIOLET[0]), (0.35, VIOLET[1])]) + band + badge).at(Vec3::Y)).at(Vec3::NEG_Y)
        + charm
}

fn hair() -> Mesh {
    let grown = |(path, width)| lock(path, width, HAIR);
    let half = [
        ([[0.0, 0.21, 0.14], [0.09, 0.16, 0.205], [0.2, 0.06, 0.185]], 0.07),
        ([[0.17, 0.15, 0.07], [0.24, -0.04, 0.1], [0.2, -0.34, 0.19]], 0.07),
        ([[0.18, 0.1, -0.06], [0.26, -0.08, -0.06], [0.33, -0.23, -0.06]], 0.095),
    ];
    scalp(HAIR).scaled([1.0, 0.88, 1.0]) + half.into_iter().map(grown).sum::<Mesh>().mirrored()
}

fn braid() -> Mesh {
    let plait = |(point, size): (Vec3, f32)| rounded([size, 0.13, size * 0.8], 0.0, 6).at(point - Vec3::Y * 0.06);
    let plaits: Mesh = BRAID.into_iter().zip([0.12, 0.1, 0.08]).map(plait).sum();
    let tuft = lock([[0.0, 0.8, -0.33], [0.0, 0.72, -0.335], [0.0, 0.58, -0.35]], 0.07, HAIR);
    plaits.painted(HAIR[1]) + tuft + gilded(rod(&[[0.05, 0.76], [0.05, 0.81]])).at([0.0, 0.0, -0.325])
}

fn collar() -> Mesh {
    let cape = dagged(6, 0.08, &[[1.23, 0.12, 0.11], [1.18, 0.25, 0.185], [1.1, 0.33, 0.225]])
        .painted(IVORY)
        .patched(|v| v.uv.y - 1.25, |border| border.painted(GOLD));
    let brooch = gilded(stud(0.06)) + glowing(stud(0.038), ARCANE).at([0.0, 0.0, 0.028]);
    cape + brooch.turned([-35.0, 0.0, 0.0]).at([0.0, 1.12, 0.22])
}

fn gown() -> Mesh {
    let body = bodice(VIOLET);
    let covers = [[-0.08, -0.1], [0.08, -0.1], [0.08, 0.1], [-0.08, 0.1]];
    let book = extrude(&covers, 0.07, 0.012).painted(0xc03838)
        + extrude(&covers, 0.04, 0.0).scaled([0.95, 1.06, 1.0]).at([0.012, 0.0, 0.0]).painted(IVORY)
        + gilded(stud(0.036)).at([0.0, 0.0, 0.035]);
    belt(&body, 0.137, LEATHER)
        + body
        + robe(VIOLET, GOLD, IVORY)
        + book.turned([-22.0, 65.0, 8.0]).at([0.25, 0.68, 0.1])
}

pub fn staff() -> Mesh {
    const FIRE: Vec3 = vec3(0.0, 1.06, 0.0);
    let shaft =
        rod(&[[0.024, -0.62], [0.033, -0.2], [0.035, 0.45], [0.046, 0.8]]).graded(&[(-0.6, LEATHER), (0.6, 0xe0b070)]);
    let fittings =
        rod(&[[0.03, 0.7], [0.07, 0.78], [0.04, 0.86]]) + rod(&[[0.0, -0.68], [0.042, -0.58], [0.025, -0.54]]);
    let prong = horn(Section::round(4), [[0.02, 0.82, 0.0], [0.19, 1.0, 0.0], [0.09, 1.3, 0.0]], [0.035, 0.04]).mesh();
    let crescent = prong.mirrored().turned([0.0, 55.0, 0.0]);
    let orb = glowing(geosphere(1).faceted(), ARCANE).scaled([0.125; 3]).at(FIRE);
    let spark = glowing(rod(&[[0.0, 0.17], [0.03, 0.23], [0.0, 0.36]]), ARCANE).at(FIRE);
    shaft + gilded(fittings + crescent) + orb + spark
}

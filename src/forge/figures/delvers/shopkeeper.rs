//! The Shopkeeper: stout and beaming, with a lantern in his hand and his whole stock towering on his back.

use glam::{Vec3, vec3};

use super::person::face::{Face, ears, lock, moustache};
use super::person::garments::{belt, booted, sleeve};
use super::person::manner::{Manner, RAISED_ARM, exalting, forehand, trudge};
use super::person::{Dye, Outfit, gilded, rod, shaded};
use crate::figures::parts::{pouch, stud};
use crate::figures::ranger::{FIST, GOLD, IVORY, LEATHER, LEATHER_DARK, SCARLET};
use crate::material::Material;
use crate::model::Model;
use crate::rig::{Arm, Foot, Prop, Stance, grip, placed};
use crate::shape::{Mesh, Section, Vertex, around, ball, glowing, lathe, rounded, stack};

const TEAL: Dye = [0x186c78, 0x34b4b4];
const LINEN: Dye = [0xcdb690, IVORY];
const CANVAS: Dye = [0x946434, 0xd8a860];
const HAIR: Dye = [0x38201c, 0x6c4028];
const FLAME: Material = Material::glow("Flame", 0xffa828, 2.4);
const FACE: Face = Face {
    skin: [0xb87850, 0xeab080],
    cheek: 0xe87860,
    iris: 0x9c6428,
    brow: HAIR[0],
    frown: 0.0,
    smile: 1.0,
    nose: 1.8,
};

const READY: Stance = Stance {
    shift: vec3(0.0, -0.14, 0.0),
    torso: vec3(3.0, 0.0, 0.0),
    head: vec3(-18.0, 0.0, 0.0),
    left_arm: Arm::new([0.68, -0.42, 0.4], [0.0, 1.0, 0.4]),
    right_arm: Arm::new([0.72, 0.05, 0.55], [-0.3, 1.0, 0.0]).elbow([0.4, -1.0, -0.2]),
    left_foot: Foot::flat(0.16, 0.03, 26.0),
    right_foot: Foot::flat(0.16, -0.03, 26.0),
    ..Stance::REST
};

pub fn build() -> Model {
    let outfit = Outfit {
        headgear: turban(),
        shoulders: Mesh::default(),
        torso: paunch(),
        arm: sleeve(LINEN, [LEATHER_DARK, LEATHER]).scaled([1.2, 1.0, 1.2]),
        hand: FACE.skin,
        leg: booted(0x9c3030, [LEATHER_DARK, LEATHER], GOLD),
        held: Default::default(),
    };
    let (rig, body) = outfit.worn();
    let welcome = exalting(READY, [RAISED_ARM; 2]);
    let manner = Manner { ready: READY, gait: trudge(READY), strike: forehand(READY), ability: welcome };
    let jowls = (FACE.mesh() + ears(FACE.skin) + moustache(-0.06, HAIR).at([0.0, 0.0, 0.01])).scaled([1.12, 1.0, 1.0]);
    let mut model = manner.model(rig, body, jowls);

    let dropped = placed([-90.0, -30.0, 0.0], [0.55, 0.3, -0.3]);
    Prop { name: "Pack", parent: "Chest", offset: vec3(0.0, 0.05, -0.5), mesh: pack(), dropped }
        .attach(&mut model, |moment| moment.carried);
    let dropped = placed([0.0, 0.0, 0.0], [-0.8, 0.47, 0.6]);
    Prop { name: "Lantern", parent: "Hand.R", offset: grip(FIST), mesh: lantern(), dropped }
        .attach(&mut model, |moment| moment.turned(moment.sway(7.0)));
    model
}

fn turban() -> Mesh {
    let coil = ball([0.29, 0.115, 0.26], 10).graded(&[(-0.1, LINEN[0]), (0.04, LINEN[1])]);
    let wraps = coil.turned([-10.0, 0.0, 15.0]).at([0.01, 0.19, -0.01]).mirrored();
    let cap = ball([0.17, 0.14, 0.17], 8).at([0.0, 0.28, -0.04]).painted(SCARLET);
    let jewel = gilded(stud(0.062)) + stud(0.038).at([0.0, 0.0, 0.03]).painted(TEAL[1]);
    let feather = lock([[0.0, 0.24, 0.23], [0.0, 0.38, 0.22], [0.0, 0.5, 0.1]], 0.05, TEAL);
    wraps + cap + jewel.turned([-15.0, 0.0, 0.0]).at([0.0, 0.225, 0.24]) + feather
}

fn paunch() -> Mesh {
    let rings = [
        [0.5, 0.03, 0.2, 0.17],
        [0.6, 0.04, 0.33, 0.28],
        [0.78, 0.05, 0.37, 0.33],
        [0.95, 0.04, 0.33, 0.29],
        [1.12, 0.01, 0.25, 0.2],
        [1.24, 0.0, 0.14, 0.13],
    ];
    let belly = stack(Section::round(14), &rings).mesh().smooth().graded(&[(0.5, TEAL[0]), (0.95, TEAL[1])]);
    let girdle = belt(&belly, 0.38, SCARLET);
    let opening = |width: f32| move |v: &Vertex| v.position.x.abs() - width + (0.1 - v.position.z).max(0.0) * 2.0;
    let waistcoat =
        belly.patched(opening(0.15), |edge| edge.painted(GOLD).patched(opening(0.115), |shirt| shirt.painted(IVORY)));
    let purse = pouch([0.075, 0.08, 0.055], LEATHER, GOLD).turned([0.0, 48.0, 0.0]).at([0.31, 0.68, 0.32]);
    waistcoat + girdle + purse
}

/// Drawn about the middle of the knapsack.
fn pack() -> Mesh {
    let sack = rounded([0.42, 0.46, 0.27], 0.55, 12).graded(&[(-0.45, CANVAS[0]), (0.3, CANVAS[1])]);
    let strap = sack.strap([0.2, 0.0, 0.0], Vec3::X, 0.07, 0.018).painted(LEATHER_DARK);
    let pocket = pouch([0.1, 0.16, 0.15], LEATHER, TEAL[1]).at([0.48, -0.1, 0.0]);
    let pan = lathe(Section::round(8), &[[0.0, 0.0], [0.2, 0.0], [0.15, 0.07], [0.0, 0.07]]).pointing(Vec3::NEG_Z)
        + rod(&[[0.025, 0.15], [0.03, 0.42]]);
    let load = sack
        + (strap + pocket).mirrored()
        + pan.painted(0xd88048).made_of(Material::METAL).at([0.0, -0.08, -0.28])
        + rug().turned([0.0, 0.0, 86.0]).at([0.0, 0.58, 0.0])
        + keg().turned([0.0, 0.0, 7.0]).at([-0.17, 0.72, -0.02])
        + scroll().turned([0.0, 0.0, -24.0]).at([0.36, 0.62, -0.16])
        + scroll().turned([-8.0, 0.0, -6.0]).at([0.22, 0.76, -0.16]);
    let potions = potion(Material::glow("Healing", 0xff4060, 1.2)).at([0.24, 0.72, 0.08])
        + potion(Material::glow("Mana", 0x40a0ff, 1.2)).scaled([0.85; 3]).at([-0.22, 1.17, 0.0]);
    shaded(load.at(Vec3::Y)).at(Vec3::NEG_Y) + potions
}

fn rug() -> Mesh {
    let profile = [[0.0, -0.5], [0.09, -0.6], [0.16, -0.55], [0.17, -0.42], [0.15, -0.34], [0.17, 0.0]];
    let half = lathe(Section::round(8), &profile)
        .uncapped()
        .painted(SCARLET)
        .where_faces(|face| face.uv.y < 1.0 || (3.0..4.0).contains(&face.uv.y), |band| band.painted(GOLD));
    half.clone() + half.scaled([1.0, -1.0, 1.0])
}

fn keg() -> Mesh {
    let profile = [[0.18, 0.0], [0.215, 0.08], [0.23, 0.13], [0.23, 0.33], [0.215, 0.38], [0.18, 0.46]];
    let is_hoop = |ring: f32| (1.0..2.0).contains(&ring) || (3.0..4.0).contains(&ring);
    let staves = lathe(Section::round(9), &profile).faceted().graded(&[(0.0, LEATHER), (0.5, CANVAS[1])]);
    staves.where_faces(|face| is_hoop(face.uv.y), |hoop| hoop.painted(0x687488))
}

fn scroll() -> Mesh {
    rod(&[[0.055, 0.0], [0.045, 0.28], [0.045, 0.34], [0.06, 0.55]])
        .painted(IVORY)
        .where_faces(|face| (1.0..2.0).contains(&face.uv.y), |ribbon| ribbon.painted(TEAL[0]))
}

fn potion(brew: Material) -> Mesh {
    glowing(rod(&[[0.06, 0.0], [0.125, 0.09], [0.1, 0.18], [0.04, 0.23]]).smooth(), brew)
        + rod(&[[0.035, 0.22], [0.052, 0.33]]).painted(CANVAS[1])
}

/// Hangs by its handle from the origin.
fn lantern() -> Mesh {
    let roof = rod(&[[0.125, -0.2], [0.05, -0.12], [0.018, -0.09], [0.018, 0.0]]);
    let base = rod(&[[0.07, -0.47], [0.115, -0.44], [0.1, -0.41]]);
    let bars = around(6, lathe(Section::round(3), &[[0.014, -0.42], [0.014, -0.2]]).uncapped().at([0.0, 0.0, 0.112]));
    (roof + base + bars).faceted().painted(0xa87430).made_of(Material::METAL)
        + glowing(rod(&[[0.1, -0.42], [0.118, -0.2]]).uncapped(), FLAME)
}

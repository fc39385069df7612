//! The Paladin: white and gold plate under a halo, with a war hammer and a shield nearly as tall as she is.

pub mod gear;

use glam::{Vec3, vec3};

use super::person::face::{Face, ears, lock, scalp};
use super::person::garments::{belt, bodice, booted, cloak, sleeve};
use super::person::manner::{Manner, sprint};
use super::person::{Dye, HEAD, Outfit, gilded, star};
use crate::clips::Blow;
use crate::clips::posture::{driven, with_left, with_right};
use crate::figures::parts::{cuff, stud};
use crate::figures::ranger::{self, GOLD, LEATHER_DARK, SIZE};
use crate::material::Material;
use crate::model::Model;
use crate::rig::{Arm, Foot, Prop, Stance, placed};
use crate::shape::{Mesh, Section, ball, extrude, lathe, symmetrical};
use gear::{COBALT, MAIL, PLATE, halo, polished, shield};

const GILT: Dye = [0xc88420, 0xffd058];
const HAIR: Dye = [0x241820, 0x54383c];
const FACE: Face = Face {
    skin: [0x8c5434, 0xc8865c],
    cheek: 0xc87458,
    iris: 0xe8a020,
    brow: HAIR[0],
    frown: 0.55,
    smile: 0.4,
    nose: 1.0,
};

const SHIELD_ARM: Arm = Arm::new([0.42, -0.45, 0.6], [0.0, 1.0, -0.25]).elbow([1.0, -0.15, 0.3]);
const HAMMER_ARM: Arm = Arm::new([0.62, -0.45, 0.42], [0.36, 1.0, -0.16]).elbow([0.2, -1.0, -0.4]);

const READY: Stance = Stance {
    shift: vec3(0.0, -0.11, 0.0),
    hips: vec3(0.0, -6.0, 0.0),
    torso: vec3(0.0, 2.0, 0.0),
    head: vec3(-18.0, 4.0, 0.0),
    left_arm: SHIELD_ARM,
    right_arm: HAMMER_ARM,
    left_foot: Foot::flat(0.22, 0.1, 18.0),
    right_foot: Foot::flat(0.22, -0.08, 26.0),
    ..ranger::READY
};

pub fn build() -> Model {
    let outfit = Outfit {
        headgear: hair(),
        shoulders: pauldron().mirrored() + gilded(cuff(10, 0.22, 0.19, 0.12)).at([0.0, 1.12, 0.0]),
        torso: cuirass(),
        arm: sleeve(MAIL, GILT).made_of(Material::METAL),
        hand: MAIL,
        leg: booted(MAIL[0], [MAIL[1], PLATE[0]], GOLD),
        held: [shield(), Mesh::default()],
    };
    let (mut rig, mut body) = outfit.worn();
    body += cloak(&mut rig, COBALT, PLATE[1]);

    let gait = sprint([SHIELD_ARM, HAMMER_ARM], [0.06, 0.16]);
    let manner = Manner { ready: READY, gait, strike: smite(), ability: consecrate() };
    let mut model = manner.model(rig, body, FACE.mesh() + ears(FACE.skin));
    let offset = HEAD + vec3(0.0, 0.36, -0.05) - SIZE.trunk.neck;
    Prop { name: "Halo", parent: "Head", offset, mesh: halo(), dropped: placed(Vec3::ZERO, [0.3, 0.03, 1.55]) }
        .attach(&mut model, |moment| moment.turned(moment.sway(2.0) + Vec3::X * -10.0));
    model
}

/// The hammer arm in the model's own directions. The shield stays upright, however she bends.
fn swung(body: Stance, reach: [f32; 3], aim: [f32; 3]) -> Stance {
    let guard = Arm { reach: vec3(0.62, -0.2, 0.45), ..SHIELD_ARM };
    with_left(with_right(body, Arm::new(reach, aim).elbow([-0.5, -1.0, 0.0])), guard)
}

fn smite() -> Blow {
    Blow {
        held: swung(driven(READY, -36.0, -8.0, -0.35), [-0.75, 0.55, 0.0], [-0.4, 0.6, -0.8]),
        passing: swung(driven(READY, -4.0, 8.0, 0.5), [-0.55, 0.5, 0.6], [-0.3, 1.0, 0.1]),
        landed: swung(driven(READY, 36.0, 22.0, 1.0), [0.0, -0.15, 0.97], [0.15, 0.15, 1.0]),
    }
}

/// She holds the hammer to the sky, then drops into a crouch and brings it to the ground.
fn consecrate() -> Vec<(f32, Stance)> {
    let bent = |drop: f32, lean: f32| Stance {
        shift: vec3(0.0, -drop, 0.004 * lean),
        hips: vec3(0.3 * lean, 0.2 * lean, 0.0),
        torso: vec3(0.7 * lean, 0.3 * lean, 0.0),
        head: vec3(-20.0 - 0.4 * lean, -0.3 * lean, 0.0),
        trail: Vec3::X * (4.0 + 0.2 * lean.abs()),
        ..READY
    };
    let raised = |lean: f32| swung(bent(0.05, lean), [-0.5, 0.85, 0.15], [-0.2, 1.0, 0.02 * lean]);
    let falling = swung(bent(0.22, 14.0), [-0.35, 0.3, 0.88], [-0.1, 0.9, 0.5]);
    let grounded = |drop: f32| swung(bent(drop, 42.0), [-0.1, -0.72, 0.66], [0.05, -0.16, 1.0]);
    vec![
        (0.0, READY),
        (0.12, raised(-8.0)),
        (0.22, raised(-14.0)),
        (0.28, falling),
        (0.33, grounded(0.46)),
        (0.39, grounded(0.42)),
        (0.54, grounded(0.45)),
        (0.7, READY),
    ]
}

/// Swept back under a circlet, and gathered in a knot behind.
fn hair() -> Mesh {
    let swept = lock([[0.0, 0.22, 0.13], [0.12, 0.17, 0.18], [0.24, 0.0, 0.1]], 0.07, HAIR);
    let knot = ball([0.13, 0.12, 0.12], 8).graded(&[(-0.1, HAIR[0]), (0.2, HAIR[1])]).at([0.0, 0.06, -0.33]);
    let circlet = gilded(cuff(12, 0.258, 0.245, 0.05)) + stud(0.045).at([0.0, 0.025, 0.25]).painted(COBALT[1]);
    scalp(HAIR) + swept.mirrored() + knot + circlet.turned([-6.0, 0.0, 0.0]).at([0.0, 0.105, -0.005])
}

/// Two lames, one over the other.
fn pauldron() -> Mesh {
    let profile = [[0.09, 0.0], [0.2, -0.03], [0.198, 0.015], [0.165, 0.1], [0.09, 0.155], [0.0, 0.165]];
    let lame = polished(lathe(Section::round(10), &profile).uncapped(), [-0.08, 0.08])
        .where_faces(|face| face.uv.y < 2.0, gilded);
    let lower = lame
        .clone()
        .where_faces(|face| face.uv.y > 2.0, |under| under.painted(MAIL[1]))
        .scaled([0.8; 3])
        .turned([0.0, 0.0, -48.0])
        .at([0.37, 1.0, 0.0]);
    lame.turned([0.0, 0.0, -20.0]).at([0.31, 1.1, 0.0]) + lower
}

fn cuirass() -> Mesh {
    let plate = bodice([MAIL[0], PLATE[1]]).scaled([1.08, 1.0, 1.12]).made_of(Material::METAL);
    let fauld = |[radius, hem]: [f32; 2]| {
        let hoop =
            lathe(Section::round(12), &[[radius, hem], [radius - 0.012, hem + 0.03], [radius - 0.07, hem + 0.15]]);
        let shaded = hoop.uncapped().graded(&[(hem + 0.03, PLATE[1]), (hem + 0.15, MAIL[0])]);
        shaded.made_of(Material::METAL).where_faces(|face| face.uv.y < 1.0, gilded)
    };
    let faulds = (fauld([0.26, 0.62]) + fauld([0.3, 0.51])).scaled([1.0, 1.0, 0.8]);
    let tabard = extrude(&symmetrical(&[[0.0, -0.44], [0.12, -0.36], [0.09, 0.0]]), 0.02, 0.0).painted(COBALT[1]);
    let sun = gilded(extrude(&star(8, 0.1, 0.06), 0.04, 0.0)).at([0.0, 0.98, 0.19]);
    belt(&plate, 0.153, LEATHER_DARK) + plate + faulds + sun + tabard.turned([-18.0, 0.0, 0.0]).at([0.0, 0.74, 0.185])
}

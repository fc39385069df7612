//! The null knight: pale plates with nobody in them, held in the shape of a man by the black hole above the collar.

use glam::{Vec3, vec3};

use super::moves::cycle;
use super::parts::{eclipse, glint_on};
use super::{NOTHING, PORCELAIN};
use crate::clips::{self, Gait, TREAD};
use crate::figures::crypt::parts::{limb, prong, top_lit};
use crate::figures::finish::settled;
use crate::figures::parts::{dagged, fist, foot, spike};
use crate::figures::ruins::carry::wield;
use crate::figures::ruins::moves::{chop, cleave, living};
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Biped, LegSize, LimbSize};
use crate::rig::{Arm, Foot, Prop, Side, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, around, ball, extrude, glowing, lathe, sheet, stack, symmetrical};

const TRIM: u32 = 0x5830b0;
/// Dark plate, for whatever lies between two pale pieces.
const BLACKENED: [u32; 3] = [0x140c28, 0x3c3068, 0x605098];
const HORIZON: Material = Material::glow("Horizon", 0xffe0f8, 1.4);
const INFALL: Material = Material::glow("Infall", 0xff38b0, 1.1);

const SIZE: Biped = Biped {
    trunk: Trunk {
        hips: vec3(0.0, 0.88, 0.0),
        waist: vec3(0.0, 1.02, 0.0),
        chest: vec3(0.0, 1.28, 0.0),
        neck: vec3(0.0, 1.62, 0.0),
    },
    arm: LimbSize { root: vec3(0.44, 1.44, 0.0), length: 0.66 },
    leg: LegSize { root: vec3(0.18, 0.88, 0.0), ankle_height: 0.12, heel: 0.1, toe: 0.3 },
};
const FIST: f32 = 0.21;

const READY: Stance = Stance {
    shift: vec3(0.0, -0.1, 0.0),
    torso: vec3(-6.0, 0.0, 0.0),
    left_arm: Arm::new([0.4, -0.75, 0.25], [-0.4, 0.4, 0.9]),
    right_arm: Arm::new([0.25, -0.6, 0.5], [0.45, 1.0, -0.2]).elbow([0.3, -0.6, -0.7]),
    left_foot: Foot::flat(0.14, 0.12, 14.0),
    right_foot: Foot::flat(0.14, -0.1, 22.0),
    ..Stance::REST
};
const STRIDE: Gait = Gait {
    seconds: 0.68,
    heft: 0.4,
    swing: [0.3, 0.08],
    carriage: Stance {
        shift: vec3(0.0, -0.18, 0.0),
        torso: vec3(8.0, 0.0, 0.0),
        left_foot: Foot::flat(0.03, -0.04, 6.0),
        right_foot: Foot::flat(0.03, -0.04, 6.0),
        ..READY
    },
    ..TREAD
};

pub fn build() -> Model {
    let (rig, arms, legs) = SIZE.rig();
    let mesh = breastplate().bound(rig.chest)
        + legs.skirted(faulds().bound(rig.hips))
        + arms.bind(vambrace(), blackened(fist(FIST)))
        + Side::BOTH.into_iter().map(|side| arms.shoulder(side, pauldron())).sum()
        + legs.bind(leg());

    let mut clips = living(&rig, READY, &STRIDE, chop(READY).attack(&rig, READY));
    clips.push(clips::collapse(&rig, READY, 0.25));
    clips.extend(cleave(READY).spell(&rig, READY));
    let mut model = settled(rig.into_model(mesh.occluded(0.18, 0x403068), clips));
    wield(&mut model, Side::Right, FIST, blade());
    let dropped = placed(Vec3::ZERO, [0.0, 0.24, 1.45]);
    Prop { name: "Hole", parent: "Head", offset: vec3(0.0, 0.36, -0.04), mesh: black_hole(), dropped }
        .attach(&mut model, |moment| {
            moment.turned(vec3(-8.0, 0.0, 14.0)) * placed(Vec3::Y * 360.0 * cycle(moment), Vec3::ZERO)
        });
    model
}

fn plate(part: Mesh) -> Mesh {
    top_lit(part, [BLACKENED[0], 0xb8b0d8, PORCELAIN[2]]).made_of(Material::METAL)
}

fn blackened(part: Mesh) -> Mesh {
    top_lit(part, BLACKENED).made_of(Material::METAL)
}

/// With the arms of light that spiral into it.
fn black_hole() -> Mesh {
    let arm = sheet(1, 10, |uv| {
        let radius = 0.27 + 0.27 * uv.y + 0.12 * (1.0 - uv.y) * uv.x;
        let at = circle(0.5 * uv.y) * radius;
        vec3(at.x, 0.0, -at.y)
    });
    let disc = lathe(Section::round(16), &[[0.24, 0.0], [0.27, -0.02], [0.31, 0.0], [0.27, 0.02], [0.24, 0.0]]);
    eclipse(0.235, 0.022, 14, HORIZON)
        + glowing(disc, HORIZON)
        + glowing(around(3, arm.thickened(0.015, |back| back)), INFALL)
}

/// Open at the neck and at the waist, where there is nothing to see.
fn breastplate() -> Mesh {
    let rings = [
        [1.1, 0.02, 0.17, 0.14],
        [1.28, 0.04, 0.31, 0.26],
        [1.48, 0.02, 0.37, 0.27],
        [1.6, 0.0, 0.22, 0.18],
        [1.65, 0.0, 0.24, 0.2],
    ];
    let shell = plate(stack(Section::round(10), &rings).mesh().creased(28.0));
    let sign = glowing(glint_on(&shell, [0.0, 1.37, 0.15]), INFALL);
    let shell = shell.where_faces(|face| face.uv.y < 1.0, blackened);
    let shell = shell.where_faces(|face| face.uv.y > 3.0, |collar| collar.painted(TRIM));
    shell.where_faces(|face| face.uv.y > 3.99, |hollow| hollow.painted(NOTHING)) + sign
}

fn faulds() -> Mesh {
    let skirt = blackened(dagged(6, 0.16, &[[0.98, 0.2, 0.16], [0.92, 0.25, 0.2], [0.74, 0.35, 0.28]]));
    skirt.where_faces(|face| face.uv.y > 2.0, |belt| belt.painted(TRIM))
        + glowing(ball([0.18, 0.04, 0.14], 8), INFALL).at([0.0, 0.97, 0.0])
}

/// A shell that sweeps up to a horn, over a left shoulder at the origin.
fn pauldron() -> Mesh {
    let shell = plate(limb(10, &[[0.2, -0.06], [0.27, -0.06], [0.26, 0.0], [0.2, 0.12], [0.0, 0.19]]).creased(40.0));
    let horn = plate(prong(6, [[0.08, 0.06, 0.0], [0.3, 0.14, 0.0], [0.4, 0.42, 0.0]], [0.13, 0.085]));
    (shell.where_faces(|face| face.uv.y < 2.0, |rim| rim.painted(TRIM)) + horn)
        .turned([0.0, 0.0, -52.0])
        .at([0.04, 0.03, 0.0])
}

/// A tube of plate through `[radius, height]` points, whose upper end shows the light inside.
fn hollow(profile: &[[f32; 2]]) -> Mesh {
    let last = (profile.len() - 1) as f32;
    plate(limb(8, profile).creased(40.0)).where_faces(|face| face.uv.y > last - 0.01, |inside| glowing(inside, INFALL))
}

/// There is no upper arm.
fn vambrace() -> Mesh {
    hollow(&[[0.085, -0.66], [0.1, -0.54], [0.14, -0.38]]) + glowing(ball([0.05; 3], 6), INFALL).at([0.0, -0.27, 0.0])
}

fn leg() -> Mesh {
    let knee = spike(0.085, 0.22).faceted().pointing([0.0, 1.0, 0.5]).at([0.0, 0.38, 0.09]);
    hollow(&[[0.085, 0.16], [0.1, 0.28], [0.135, 0.42]])
        + blackened(limb(8, &[[0.09, 0.56], [0.125, 0.7], [0.12, 0.8]]))
        + plate(knee + foot(SIZE.leg.heel, SIZE.leg.toe, 0.11, 0.16))
}

/// A broad slice of the night with a burning edge, drawn upward from its grip.
fn blade() -> Mesh {
    let slab = extrude(&symmetrical(&[[0.15, 0.2], [0.21, 1.3], [0.0, 1.62]]), 0.07, 0.045);
    let stars = [[0.0, 0.5, 0.07], [0.05, 0.84, 0.055], [-0.03, 1.16, 0.1]]
        .into_iter()
        .map(|at| glint_on(&slab, at))
        .sum::<Mesh>();
    let guard = extrude(&symmetrical(&[[0.0, 0.08], [0.22, 0.12], [0.36, 0.4], [0.18, 0.25], [0.0, 0.24]]), 0.11, 0.02);
    slab.painted(0x201048).where_faces(|face| face.uv.y < 0.99, |edge| glowing(edge, INFALL))
        + glowing(stars.clone() + stars.turned([0.0, 180.0, 0.0]), HORIZON)
        + blackened(guard + ball([0.07; 3], 6).at([0.0, -0.3, 0.0]))
        + limb(6, &[[0.04, -0.28], [0.04, 0.1]]).painted(TRIM)
}

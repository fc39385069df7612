//! The Cultist: two eyes in the dark of a tall crimson hood, and a knife like a claw.

use glam::{Vec3, vec3};

use super::Habit;
use crate::clips;
use crate::figures::parts::{cuff, stud};
use crate::figures::ruins::carry::wield;
use crate::figures::ruins::finished;
use crate::figures::ruins::moves::{chop, living};
use crate::figures::ruins::paints::{BRASS, LEATHER, Paint, STEEL, VOID, coated, honed, plated};
use crate::figures::ruins::parts::rod;
use crate::figures::ruins::slight::{self, FIST, HEAD, scurry};
use crate::material::Material;
use crate::model::Model;
use crate::rig::{Arm, Side, Stance};
use crate::shape::{Mesh, Section, extrude, glowing, stack, tube};

const CRIMSON: Paint = [0x661430, 0xb42444, 0xe44c5c];
const HABIT: Habit = Habit {
    cloth: [0x48102c, 0x841c3c, 0xb42c4c],
    trim: BRASS,
    mantle: [0x1c1424, 0x443050, 0x6c547c],
    tatter: 0.05,
    skin: [0x94788c, 0xc8b0b8, 0xe8d8d8],
};
const ZEAL: Material = Material::glow("Zeal", 0xffc838, 1.7);
const PEAK: [Vec3; 2] = [vec3(0.0, 0.4, 0.0), vec3(0.0, 0.8, 0.0)];

const READY: Stance = Stance {
    head: vec3(-22.0, 4.0, 0.0),
    left_arm: Arm::new([0.3, -0.6, 0.45], [-0.5, 0.7, 0.4]),
    right_arm: Arm::new([0.58, -0.2, 0.5], [0.2, 0.9, -0.25]).elbow([0.2, -1.0, -0.4]),
    ..slight::READY
};

pub fn build() -> Model {
    let (mut rig, body) = HABIT.body();
    let peak = rig.add_trailer("Peak", rig.head, &PEAK.map(|point| point + HEAD), -0.8);
    let mesh = body + peak.bind(hood().at(HEAD)) + amulet().bound(rig.chest);

    let mut clips = living(&rig, READY, &scurry(READY), chop(READY).attack(&rig, READY));
    clips.push(clips::topple(&rig, READY, 0.2));
    let mut model = finished(rig, mesh, clips);
    wield(&mut model, Side::Right, FIST, dagger().scaled([1.25, 1.05, 1.0]));
    model
}

fn hood() -> Mesh {
    let rings = [
        [-0.24, 0.0, 0.2, 0.19],
        [-0.12, 0.0, 0.275, 0.255],
        [0.04, 0.0, 0.26, 0.235],
        [0.22, 0.0, 0.18, 0.17],
        [0.4, 0.01, 0.11, 0.11],
        [0.58, 0.01, 0.055, 0.055],
        [0.76, -0.04, 0.0, 0.0],
    ];
    let cloth = coated(stack(Section::round(12), &rings).mesh().smooth(), CRIMSON);
    let opening =
        cloth.decal(&[[0.0, -0.21], [0.16, -0.13], [0.17, 0.02], [0.0, 0.22], [-0.17, 0.02], [-0.16, -0.13]], 0.005);
    let eye = cloth.decal(&[[0.025, -0.045], [0.11, -0.055], [0.14, 0.045], [0.03, 0.01]], 0.012);
    let border = [
        [0.0, -0.22, 0.21, 0.022],
        [0.165, -0.13, 0.205, 0.026],
        [0.175, 0.02, 0.185, 0.026],
        [0.0, 0.23, 0.185, 0.026],
    ];
    let rim = plated(tube(Section::round(4), &border).curved(2).mesh().smooth(), BRASS);
    cloth + opening.painted(VOID) + (glowing(eye, ZEAL) + rim).mirrored()
}

fn amulet() -> Mesh {
    let setting = plated(extrude(&[[0.0, -0.11], [0.08, 0.0], [0.0, 0.09], [-0.08, 0.0]], 0.04, 0.015), BRASS);
    (setting + glowing(stud(0.04), ZEAL).at([0.0, 0.0, 0.02])).turned([-20.0, 0.0, 0.0]).at([0.0, 1.0, 0.34])
}

fn dagger() -> Mesh {
    let back = [[-0.05, 0.1], [-0.13, 0.27], [-0.13, 0.46], [-0.02, 0.63], [0.22, 0.7]];
    let belly = [[0.07, 0.55], [0.01, 0.42], [0.01, 0.28], [0.06, 0.1]];
    let blade = honed(extrude(&[&back[..], &belly].concat(), 0.045, 0.024), STEEL, -1.0);
    blade + plated(cuff(6, 0.06, 0.1, 0.05), BRASS).at([0.0, 0.07, 0.0]) + coated(rod(0.03, -0.13, 0.08), LEATHER)
}

//! The raincloud: a small, low cloud with a long face, which weeps on whatever is under it.

use glam::{Vec3, vec3};

use super::frost::{CYAN, DEEP, FROST, shaded};
use crate::clips::{self, Blow, Flight, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::ellipse;
use crate::material::Material;
use crate::model::Model;
use crate::rig::{Prop, Rig, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe};

const THUNDER: u32 = 0x9068bc;
const OVERCAST: u32 = 0xdcc4f0;
const LIGHTNING: Material = Material::glow("Lightning", 0xfff0a0, 1.8);

const MIDDLE: Vec3 = vec3(0.0, 1.42, 0.0);
const TRUNK: Trunk =
    Trunk { hips: MIDDLE, waist: vec3(0.0, 1.43, 0.0), chest: vec3(0.0, 1.44, 0.0), neck: vec3(0.0, 1.45, 0.0) };
const RAIN: [Vec3; 3] = [vec3(0.0, 1.2, 0.0), vec3(0.0, 0.75, 0.0), vec3(0.0, 0.3, 0.0)];

const READY: Stance = Stance::REST;

const DRIFT: Flight = Flight {
    speed: 2.4,
    seconds: 1.2,
    bob: 0.06,
    flap: 0.0,
    flutter: 6.0,
    carriage: Stance { hips: vec3(4.0, 0.0, 0.0), trail: vec3(9.0, 0.0, 0.0), ..READY },
};

const BROODING: Stance = Stance { shift: vec3(0.0, 0.4, -0.2), hips: vec3(-14.0, 0.0, 0.0), ..READY };
const STRIKING: Stance =
    Stance { shift: vec3(0.0, 0.0, 0.3), hips: vec3(10.0, 0.0, 0.0), trail: vec3(24.0, 0.0, 0.0), ..READY };

/// It twists like a wet cloth, and lets go.
const WRUNG: Stance = Stance {
    shift: vec3(0.0, 0.25, 0.0),
    hips: vec3(-10.0, 25.0, 16.0),
    head: vec3(0.0, -14.0, -12.0),
    trail: vec3(0.0, 28.0, 0.0),
    ..READY
};
const POURING: Stance =
    Stance { shift: vec3(0.0, -0.2, 0.0), head: vec3(0.0, 8.0, 6.0), trail: vec3(0.0, -20.0, 0.0), ..READY };

const BUFFETED: Stance = Stance { shift: vec3(0.0, 0.05, -0.2), hips: vec3(-16.0, 12.0, 12.0), ..READY };

pub fn build() -> Model {
    let mut rig = Rig::new(TRUNK, ["Spine", "Chest"], 1.0);
    let streaks = rig.add_trailer("Rain", rig.hips, &RAIN, 1.0);
    let cloud = face().at(MIDDLE).bound(rig.hips) + billows().at(MIDDLE).bound(rig.head);
    let mesh = shaded(cloud, 0.16) + streaks.bind(rain());

    let [windup, attack] = Blow::between(BROODING, STRIKING).attack(&rig, READY);
    let [gather, cast] = Blow::between(WRUNG, POURING).spell(&rig, READY);
    let (idle, run) = (clips::hover(&rig, READY, &DRIFT), clips::fly(&rig, &DRIFT));
    let (hit, death) = (jolt(&rig, READY, BUFFETED), clips::keel_over(&rig, READY, Vec3::X * -84.0, 0.3));
    let mut model = settled(rig.into_model(mesh, vec![idle, run, windup, attack, hit, death, gather, cast]));

    let dropped = placed([-90.0, 60.0, 0.0], [0.6, 0.04, -0.2]);
    Prop { name: "Bolt", parent: "Hips", offset: Vec3::ZERO, mesh: bolt(), dropped }.attach(&mut model, |moment| {
        // It lies across the inside of the cloud until it is wanted.
        let [out, hurled] =
            if matches!(moment.clip, "Windup" | "Attack") { [moment.drawn(), moment.struck()] } else { [0.0; 2] };
        let place = vec3(0.0, -0.55, 0.42) * out + vec3(0.0, -0.36, 0.1) * hurled;
        moment.carried * placed(vec3(-20.0 * out, 0.0, 90.0 * (1.0 - out)), place)
    });
    model
}

fn vapour(puffs: Mesh) -> Mesh {
    puffs.graded(&[(-0.22, THUNDER), (0.12, OVERCAST), (0.5, FROST)])
}

fn face() -> Mesh {
    let puff = ball([0.4, 0.34, 0.36], 16);
    let eye = puff.decal(&[[0.07, -0.02], [0.14, -0.07], [0.23, -0.04], [0.24, 0.04], [0.08, 0.13]], 0.005);
    let mouth = puff.decal(&[[0.0, -0.16], [0.13, -0.22], [0.08, -0.13], [0.0, -0.1]], 0.005);
    let glint = puff.decal(&ellipse([0.15, 0.005], [0.045, 0.045], 6), 0.01);
    let tears = puff.decal(&[[0.16, -0.24], [0.22, -0.24], [0.2, -0.06], [0.16, -0.06]], 0.01);
    let features = ((eye + mouth).painted(DEEP) + glowing(glint + tears, CYAN)).mirrored();
    let placed = |part: Mesh| part.turned([-34.0, 0.0, 0.0]).at([0.0, 0.02, 0.1]);
    vapour(placed(puff)) + placed(features)
}

fn billows() -> Mesh {
    let puffs = [
        [0.42, -0.04, 0.04, 0.26],
        [-0.42, -0.02, 0.02, 0.28],
        [0.64, -0.1, 0.0, 0.16],
        [-0.66, -0.1, 0.02, 0.16],
        [0.2, 0.22, -0.12, 0.27],
        [-0.2, 0.17, -0.15, 0.24],
        [0.2, -0.06, -0.22, 0.22],
        [-0.18, -0.08, -0.22, 0.21],
    ];
    vapour(puffs.into_iter().map(|[x, y, z, radius]| ball([radius, radius * 0.9, radius], 12).at([x, y, z])).sum())
}

fn rain() -> Mesh {
    let drop = |[x, y, z, length]: [f32; 4]| {
        lathe(Section::round(5), &[[0.0, 0.0], [0.036, 0.025], [0.042, 0.08], [0.0, length]]).smooth().at([x, y, z])
    };
    let drops = [
        [-0.48, 0.75, 0.12, 0.42],
        [-0.46, 0.34, 0.1, 0.3],
        [-0.24, 0.52, 0.26, 0.5],
        [0.0, 0.8, 0.3, 0.32],
        [0.02, 0.32, 0.28, 0.38],
        [0.25, 0.58, 0.24, 0.5],
        [0.48, 0.82, 0.1, 0.36],
        [0.47, 0.38, 0.1, 0.34],
        [-0.28, 0.42, -0.24, 0.5],
        [0.0, 0.66, -0.3, 0.45],
        [0.3, 0.36, -0.22, 0.5],
    ];
    glowing(drops.into_iter().map(drop).sum(), CYAN)
}

/// Points down, and is drawn about its middle.
fn bolt() -> Mesh {
    let outline =
        [[-0.05, 0.45], [0.16, 0.45], [0.04, 0.1], [0.18, 0.1], [-0.08, -0.52], [-0.01, -0.08], [-0.16, -0.08]];
    glowing(extrude(&outline, 0.08, 0.0), LIGHTNING)
}

//! The Sleeper: someone who will not get up, and the bed that has learnt to walk about with them.

use glam::{Affine3, Vec2, Vec3, vec3};

use super::frost::{CYAN, DEEP, FROST, PALE, SEAFOAM, SEAFOAM_SHADE, icicle, shaded};
use crate::clips::{self, Blow, Gait, TREAD, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::{ellipse, foot};
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Moment, Prop, Rig, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, Vertex, ball, extrude, glowing, lathe, rounded, sheet, symmetrical, tube};
use crate::skeleton::Clip;

const WOOD: u32 = 0xd4a878;
const WOOD_SHADE: u32 = 0x845840;
const NIGHT: u32 = 0x9458c0;
const SKIN: u32 = 0xe8d4f0;

const POST: LegSize = LegSize { root: vec3(0.76, 0.84, 1.02), ankle_height: 0.1, heel: 0.13, toe: 0.22 };
const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.85, 0.0),
        waist: vec3(0.0, 0.86, 0.0),
        chest: vec3(0.0, 1.2, -0.4),
        neck: vec3(0.0, 1.35, -0.45),
    },
    foreleg: POST,
    hind_leg: LegSize { root: vec3(0.76, 0.84, -1.02), ..POST },
};
const HEAD: Vec3 = vec3(0.0, 1.68, -0.44);

const READY: Stance = Stance {
    shift: vec3(0.0, -0.17, 0.0),
    left_foot: Foot::flat(0.16, -0.06, 30.0),
    right_foot: Foot::flat(0.16, -0.06, 30.0),
    forefeet: [Foot::flat(0.16, 0.1, 20.0); 2],
    ..Stance::REST
};

const PLOD: Gait = Gait {
    speed: 1.8,
    seconds: 0.66,
    contact: 0.48,
    bob: 0.04,
    heft: 0.3,
    waddle: 6.0,
    twist: 3.0,
    carriage: Stance { shift: vec3(0.0, -0.28, 0.0), ..READY },
    ..TREAD
};

const REARED: Stance = Stance {
    shift: vec3(0.0, 0.55, -0.3),
    hips: vec3(-34.0, 0.0, 0.0),
    head: vec3(16.0, 0.0, 0.0),
    forefeet: [Foot::tucked(0.2, 0.4, 0.5), Foot::tucked(0.2, 0.2, 0.3)],
    ..READY
};
const SLAMMED: Stance = Stance {
    shift: vec3(0.0, -0.36, 0.4),
    hips: vec3(9.0, 0.0, 0.0),
    head: vec3(24.0, 0.0, 0.0),
    forefeet: [Foot::flat(0.4, 0.7, 30.0); 2],
    ..READY
};

/// A long breath in, up on tiptoe, and everything sags.
const YAWNING: Stance =
    Stance { shift: vec3(0.0, -0.06, -0.1), hips: vec3(-4.0, 0.0, 0.0), head: vec3(-16.0, 0.0, 10.0), ..READY };
const SIGHING: Stance =
    Stance { shift: vec3(0.0, -0.45, 0.15), hips: vec3(5.0, 0.0, 0.0), head: vec3(18.0, 0.0, -6.0), ..READY };

const DISTURBED: Stance =
    Stance { shift: vec3(0.0, -0.26, -0.14), hips: vec3(-3.0, 3.0, 4.0), head: vec3(8.0, 28.0, 10.0), ..READY };

pub fn build() -> Model {
    let (rig, forelegs, hind_legs) = SIZE.rig();
    let frame = timber(rounded([0.8, 0.13, 1.06], 0.85, 12).at([0.0, 0.86, 0.0]));
    let mesh = frame.bound(rig.hips) + forelegs.bind(leg()) + hind_legs.bind(leg());

    let [windup, attack] = Blow::between(REARED, SLAMMED).attack(&rig, READY);
    let [gather, cast] = Blow::between(YAWNING, SIGHING).spell(&rig, READY);
    let (idle, run) = (clips::idle(&rig, READY, 4.0), clips::run(&rig, &PLOD));
    let clips = vec![idle, run, windup, attack, jolt(&rig, READY, DISTURBED), overturn(&rig), gather, cast];
    let mut model = settled(rig.into_model(mesh, clips));

    // When the bed dies the mattress slides off it, and the sleeper sleeps on.
    let on_floor = placed([0.0, 14.0, 0.0], [0.85, -0.84, 0.0]);
    let lolling = on_floor * placed([-44.0, 0.0, 0.0], HEAD - Vec3::Y * 0.12) * Affine3::from_translation(-HEAD);
    let flat =
        |z: f32, pitch: f32| placed([pitch, 0.0, 0.0], [-0.6, 0.14, z * 1.2]) * placed(Vec3::ZERO, [0.0, -0.85, -z]);
    let mut carry = |name, parent, part: Mesh, fallen: Affine3, moved: fn(&Moment) -> Vec3| {
        let pivot = model.skeleton.position(model.skeleton.named(parent));
        let dropped = fallen * Affine3::from_translation(pivot);
        let prop = Prop { name, parent, offset: Vec3::ZERO, mesh: part.at(-pivot), dropped };
        prop.attach(&mut model, |moment| moment.carried * Affine3::from_translation(moved(moment)));
    };
    carry("Headboard", "Hips", headboard(), flat(-1.02, -90.0), |_| Vec3::ZERO);
    carry("Footboard", "Hips", footboard(), flat(1.02, 90.0), |_| Vec3::ZERO);
    carry("Bedding", "Hips", bedding(), on_floor, |_| Vec3::ZERO);
    carry("Face", "Head", shaded(propped(face() + nightcap()), 0.12), lolling, |_| Vec3::ZERO);
    carry("Sigh", "Head", propped(glowing(ball([0.24; 3], 10), CYAN)), lolling, |moment| {
        let sighed = vec3(0.0, 0.18, 0.66) * moment.drawn() + vec3(0.0, 0.6, 0.45) * moment.struck();
        if matches!(moment.clip, "Gather" | "Cast") { sighed } else { Vec3::ZERO }
    });
    model
}

fn overturn(rig: &Rig) -> Clip {
    let rolled = |roll: f32, height: f32, kick: f32| Stance {
        shift: vec3(-roll / 140.0, rig.drop_to(height), 0.0),
        hips: vec3(0.0, 0.0, roll),
        left_foot: Foot::tucked(0.2, kick, -0.2),
        right_foot: Foot::tucked(0.2, 0.3, -kick),
        forefeet: [Foot::tucked(0.2, 0.3, kick), Foot::tucked(0.2, kick, 0.2)],
        ..Stance::REST
    };
    let keys = [
        (0.0, READY),
        (0.3, rolled(80.0, 1.2, 0.1)),
        (0.55, rolled(180.0, 0.15, 0.5)),
        (0.68, rolled(184.0, 0.3, 0.1)),
        (0.9, rolled(180.0, 0.15, 0.4)),
    ];
    rig.keyed("Death", 30.0, &keys)
}

fn timber(part: Mesh) -> Mesh {
    part.graded(&[(0.0, WOOD_SHADE), (1.3, WOOD)])
}

fn leg() -> Mesh {
    let profile = [[0.08, 0.12], [0.11, 0.26], [0.08, 0.36], [0.16, 0.47], [0.09, 0.58], [0.16, 0.74], [0.13, 0.9]];
    lathe(Section::round(7), &profile).uncapped().smooth().painted(WOOD)
        + foot(POST.heel, POST.toe, 0.16, 0.16).painted(PALE)
}

/// The two posts at one end of the bed, above its legs.
fn posts(height: f32, z: f32) -> Mesh {
    let profile = [[0.14, 0.76], [0.14, 1.1], [0.1, 1.16], [0.1, height - 0.12], [0.15, height - 0.06], [0.06, height]];
    let knob = ball([0.16; 3], 8).at([0.0, height + 0.12, 0.0]).painted(FROST);
    (timber(lathe(Section::round(7), &profile)) + knob).at([POST.root.x, 0.0, z]).mirrored()
}

fn headboard() -> Mesh {
    let outline = symmetrical(&[[0.72, 0.9], [0.72, 2.3], [0.56, 2.36], [0.46, 2.66], [0.24, 2.88], [0.0, 2.96]]);
    let board = timber(extrude(&outline, 0.16, 0.04));
    let panel = board.decal(&symmetrical(&[[0.55, 1.3], [0.55, 2.15], [0.33, 2.62], [0.0, 2.8]]), 0.005).painted(DEEP);
    let disc = |x: f32, y: f32, radius: f32, lift: f32| board.decal(&ellipse([x, y], [radius; 2], 12), lift);
    let moon = glowing(disc(0.0, 2.42, 0.25, 0.012), CYAN) + disc(0.11, 2.47, 0.19, 0.02).painted(DEEP);
    let carving = panel + moon;
    (board + carving.clone() + carving.turned([0.0, 180.0, 0.0])).at([0.0, 0.0, -1.04]) + posts(2.5, -1.02)
}

fn footboard() -> Mesh {
    let outline = symmetrical(&[[0.72, 0.78], [0.72, 1.2], [0.4, 1.24], [0.22, 1.38], [0.0, 1.42]]);
    let hung = |[x, length]: [f32; 2]| icicle(0.06, length).at([x, 0.82, 1.1]);
    let icicles: Mesh = [[-0.48, 0.22], [-0.2, 0.34], [0.12, 0.2], [0.42, 0.3]].into_iter().map(hung).sum();
    timber(extrude(&outline, 0.14, 0.04)).at([0.0, 0.0, 1.05]) + posts(1.4, 1.02) + icicles
}

fn bedding() -> Mesh {
    let mattress = rounded([0.74, 0.14, 0.98], 0.7, 12).at([0.0, 1.06, 0.0]).painted(PALE);
    let pillow = rounded([0.66, 0.17, 0.34], 0.5, 12).turned([32.0, 0.0, 0.0]).at([0.0, 1.36, -0.68]).painted(FROST);
    let hand = ball([0.12, 0.08, 0.11], 6).at([0.46, 1.5, -0.02]).painted(SKIN).mirrored();
    shaded(mattress + pillow + quilt() + hand, 0.2)
}

/// Patchwork, over a shoulder and a pair of drawn-up knees.
fn quilt() -> Mesh {
    let cloth = sheet(14, 11, |uv| {
        let (across, z) = (2.0 * uv.x - 1.0, 0.98 - 1.22 * uv.y);
        let x = 0.9 * circle(across / 4.0).y * 0.5 + 0.47 * across;
        let hump = |at: Vec2, radius: f32| ramp(radius, 0.0, Vec2::new(x, z).distance(at));
        let body = 0.34 * hump(Vec2::new(0.0, -0.15), 0.95) + 0.5 * hump(Vec2::new(0.12, 0.5), 0.6);
        let hem = ramp(0.62, 1.1, across.abs()) * (0.55 + 0.05 * circle(uv.y * 2.75).x);
        vec3(x, 1.24 + body - hem, z)
    });
    let patch = |face: &Vertex| ((face.uv.x * 7.0) as usize % 2, (face.uv.y * 5.5) as usize % 2);
    cloth
        .smooth()
        .painted(SEAFOAM)
        .where_faces(|face| patch(face) == (0, 0), |square| square.painted(NIGHT))
        .where_faces(|face| patch(face) == (1, 1), |square| square.painted(PALE))
        .where_faces(|face| face.uv.y > 9.0 / 11.0, |turned_down| turned_down.painted(FROST))
        .thickened(0.04, |lining| lining.painted(SEAFOAM_SHADE))
}

/// Lays a part of the head back against the pillow.
fn propped(part: Mesh) -> Mesh {
    part.scaled([1.1; 3]).turned([-42.0, 0.0, 8.0]).at(HEAD)
}

fn face() -> Mesh {
    let skull = ball([0.42, 0.37, 0.38], 12).painted(SKIN);
    let lash = skull.decal(&[[0.07, 0.05], [0.11, -0.03], [0.2, -0.06], [0.3, -0.02]], 0.008).painted(DEEP);
    let tear = glowing(skull.decal(&[[0.2, -0.22], [0.26, -0.2], [0.22, -0.05]], 0.006), CYAN);
    let mouth = skull.decal(&ellipse([0.0, -0.2], [0.06, 0.06], 8), 0.006).painted(DEEP);
    skull + (lash + tear).mirrored() + mouth + ball([0.07, 0.07, 0.08], 6).at([0.0, -0.06, 0.38]).painted(SKIN)
}

fn nightcap() -> Mesh {
    let rings = [
        [0.0, 0.17, 0.0, 0.39],
        [0.06, 0.4, 0.04, 0.29],
        [0.34, 0.52, 0.14, 0.18],
        [0.64, 0.36, 0.22, 0.1],
        [0.76, 0.08, 0.24, 0.04],
    ];
    let cap = tube(Section::round(10), &rings).curved(2).mesh().uncapped().smooth().painted(NIGHT);
    let cap = cap.where_faces(|face| face.uv.y.fract() > 0.5, |stripe| stripe.painted(FROST));
    let brim = lathe(Section::round(12), &[[0.36, 0.11], [0.44, 0.15], [0.43, 0.23], [0.34, 0.26]]).uncapped().smooth();
    cap + (brim + ball([0.13; 3], 8).at([0.77, 0.0, 0.24])).painted(FROST)
}

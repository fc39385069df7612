//! The angler: a deep-sea fish adrift in the air, mostly jaw, behind the only warm light in the realm.

use glam::{Vec3, vec3};

use super::frost::{CYAN, DEEP, FROST, PALE, SEAFOAM, crystal, shaded};
use crate::clips::{self, Blow, Flight, jolt};
use crate::color::gradient;
use crate::figures::finish::settled;
use crate::figures::parts::{ellipse, spike};
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::rig::plans::{Flier, LimbSize};
use crate::rig::{Prop, Rig, Stance, Trunk, Wing, placed};
use crate::shape::{Loft, Mesh, Section, Vertex, ball, glowing, lathe, sheet, tube};
use crate::skeleton::Clip;

const HIDE: u32 = 0xcc94e4;
const HIDE_SHADE: u32 = 0x7848a8;
const GULLET: u32 = 0x2c1c48;
const LURE: Material = Material::glow("Lure", 0xffe8a0, 2.2);

const SIZE: Flier = Flier {
    trunk: Trunk {
        hips: vec3(0.0, 1.0, -0.2),
        waist: vec3(0.0, 1.0, -0.18),
        chest: vec3(0.0, 1.0, -0.16),
        neck: vec3(0.0, 1.0, -0.14),
    },
    wing: LimbSize { root: vec3(0.42, 0.95, -0.3), length: 0.4 },
};
/// The middle of the mouth.
const MOUTH: Vec3 = vec3(0.0, 1.0, 0.14);

const READY: Stance =
    Stance { head: vec3(-24.0, 0.0, 0.0), jaw: 30.0, wings: Wing::new(0.0, 0.0, 40.0), ..Stance::REST };

const SWIM: Flight =
    Flight { speed: 2.4, seconds: 0.8, bob: 0.08, flap: 24.0, flutter: 0.0, carriage: Stance { jaw: 24.0, ..READY } };

const GAPING: Stance = Stance {
    shift: vec3(0.0, 0.25, -0.6),
    hips: vec3(-8.0, 0.0, 0.0),
    head: vec3(-46.0, 0.0, 0.0),
    jaw: 76.0,
    wings: Wing::new(30.0, 10.0, -30.0),
    ..READY
};
const BITING: Stance = Stance {
    shift: vec3(0.0, -0.3, 1.2),
    hips: vec3(6.0, 0.0, 0.0),
    head: vec3(-6.0, 0.0, 0.0),
    jaw: 4.0,
    wings: Wing::new(-10.0, 0.0, 110.0),
    ..READY
};

/// It lies low with its mouth shut and its light held out, and then breathes in.
const LURKING: Stance = Stance {
    shift: vec3(0.0, -0.45, 0.1),
    head: vec3(-4.0, 0.0, 0.0),
    jaw: 3.0,
    wings: Wing::new(34.0, 14.0, 0.0),
    ..READY
};
const INHALING: Stance = Stance { shift: vec3(0.0, 0.1, -0.5), wings: Wing::new(-10.0, -10.0, -60.0), ..GAPING };

const STUNG: Stance = Stance { shift: vec3(0.0, 0.1, -0.35), hips: vec3(-8.0, 16.0, 14.0), jaw: 48.0, ..READY };

pub fn build() -> Model {
    let (mut rig, wings) = SIZE.rig();
    let jaw = rig.add_jaw(MOUTH + vec3(0.0, 0.0, -0.32));
    let mesh = body().bound(rig.hips)
        + head().at(MOUTH).bound(rig.head)
        + wings.bind(fin(4, 0.55, 80.0).turned([-70.0, 0.0, 0.0]));
    let mesh = shaded(mesh, 0.12) + lower_jaw().at(MOUTH).bound(jaw);

    let [windup, attack] =
        Blow { passing: Stance { shift: vec3(0.0, 0.0, 0.4), ..GAPING }, held: GAPING, landed: BITING }
            .attack(&rig, READY);
    let [gather, cast] = Blow::between(LURKING, INHALING).spell(&rig, READY);
    let (idle, run) = (clips::hover(&rig, READY, &SWIM), clips::fly(&rig, &SWIM));
    let clips = vec![idle, run, windup, attack, jolt(&rig, READY, STUNG), belly_up(&rig), gather, cast];
    let mut model = settled(rig.into_model(mesh, clips));

    let dropped = placed([0.0, 10.0, -80.0], [0.0, 0.42, -0.78]);
    Prop { name: "Tail", parent: "Hips", offset: vec3(0.0, 0.05, -0.5), mesh: tail(), dropped }.attach(
        &mut model,
        |moment| {
            let beats = if moment.clip == "Idle" { 2.0 } else { 1.0 };
            moment.carried * placed(Vec3::Y * 26.0 * circle(beats * moment.share).y, Vec3::ZERO)
        },
    );
    let dropped = placed([0.0, 20.0, -84.0], [0.45, 0.1, 0.3]);
    Prop { name: "Lure", parent: "Head", offset: vec3(0.0, 0.44, 0.42), mesh: lure(), dropped }.attach(
        &mut model,
        |moment| {
            let dangled = if matches!(moment.clip, "Gather" | "Cast") { moment.drawn() - moment.struck() } else { 0.0 };
            moment.turned(moment.sway(7.0) + Vec3::X * (26.0 * dangled - 30.0 * moment.struck() - 4.0))
        },
    );
    model
}

fn belly_up(rig: &Rig) -> Clip {
    let rolled = |roll: f32, height: f32| Stance {
        shift: vec3(0.0, rig.drop_to(height), -0.3),
        hips: vec3(0.0, 0.0, roll),
        jaw: 8.0,
        wings: Wing::new(20.0, 12.0, 120.0),
        ..Stance::REST
    };
    let keys = [
        (0.0, READY),
        (0.18, rolled(-80.0, 1.3)),
        (0.42, rolled(-128.0, 0.42)),
        (0.5, rolled(-134.0, 0.54)),
        (0.62, rolled(-124.0, 0.42)),
    ];
    rig.keyed("Death", 36.0, &keys)
}

fn hide(vertex: &Vertex) -> Vec3 {
    gradient(&[(-0.8, PALE), (-0.1, HIDE_SHADE), (0.7, HIDE)], vertex.normal.y)
}

/// A ribbed fan in XY that opens along +X, `degrees` wide.
fn fin(ribs: usize, length: f32, degrees: f32) -> Mesh {
    let fan = sheet(2, ribs * 2, |uv| {
        let rib = circle(uv.y * ribs as f32).x;
        (circle((uv.y - 0.5) * degrees / 360.0) * (0.05 + uv.x * length * (0.9 + 0.1 * rib))).extend(0.02 * rib * uv.x)
    });
    fan.painted_by(|v| gradient(&[(0.0, HIDE), (0.5, SEAFOAM), (1.1, FROST)], v.uv.x)).thickened(0.02, |back| back)
}

fn body() -> Mesh {
    let spine = |[y, z, length]: [f32; 3]| crystal(0.07, length).pointing([0.0, 1.0, -0.9]).at([0.0, y, z]);
    let spines: Mesh = [[1.38, -0.42, 0.3], [1.28, -0.6, 0.28]].into_iter().map(spine).sum();
    // Its front is pressed flat, to keep it out of the mouth.
    let trunk = ball([0.51, 0.45, 0.62], 14).warped(|point| point.with_z(point.z.min(0.15)));
    trunk
        .painted_by(hide)
        .where_faces(|face| face.normal.z > 0.6, |throat| throat.painted(GULLET))
        .at([0.0, 1.04, -0.22])
        + spines
}

fn tail() -> Mesh {
    let stem = Loft::new(Section::round(8)).oval([0.0, 0.0, 0.1], 0.3, 0.3).oval([0.0, 0.03, -0.22], 0.17, 0.19);
    let stem = stem.oval([0.0, 0.08, -0.48], 0.06, 0.09).front(Vec3::Y).mesh().smooth().painted_by(hide);
    // The fin leans over, or it would be a mere line from above.
    stem + fin(4, 0.55, 105.0).turned([28.0, 90.0, 0.0]).at([0.0, 0.08, -0.36])
}

/// Half of the head, from the lip line to a dome of the given height, and lined with the gullet.
fn half_head(height: f32) -> Mesh {
    let profile =
        [[0.0, 0.4], [0.86, 0.0], [1.0, 0.0], [1.02, 0.12], [0.95, 0.2], [0.84, 0.58], [0.5, 0.9], [0.0, 1.0]];
    lathe(Section::round(18), &profile)
        .scaled([0.56, height, 0.52])
        .painted_by(hide)
        .where_faces(|face| face.uv.y < 4.0, |lip| lip.painted(SEAFOAM))
        .where_faces(|face| face.uv.y < 1.0, |mouth| mouth.painted(GULLET))
}

/// Both sides' teeth along the lip, from `[degrees from the front, length]`; a negative length hangs down.
fn teeth(row: &[[f32; 2]]) -> Mesh {
    let tooth = |&[bearing, length]: &[f32; 2]| {
        let fang = spike(0.055, length.abs()).pointing([0.0, length.signum(), 0.12]);
        fang.at([0.0, 0.0, 0.48]).turned([0.0, bearing, 0.0]).scaled([1.07, 1.0, 1.0])
    };
    row.iter().map(tooth).sum::<Mesh>().painted(FROST).mirrored()
}

fn head() -> Mesh {
    let globe = ball([0.14; 3], 10);
    let pupil = globe.decal(&ellipse([0.0, 0.0], [0.04, 0.04], 6), 0.005).painted(DEEP);
    let lid = ball([0.17, 0.15, 0.12], 10).at([0.0, 0.04, -0.08]).painted(HIDE_SHADE);
    let eye = (glowing(globe, CYAN) + pupil + lid).turned([-14.0, 32.0, -18.0]).at([0.29, 0.28, 0.29]);
    let spot = |[x, y, z]: [f32; 3]| glowing(ball([0.04; 3], 4), CYAN).at([x, y, z]);
    let spots: Mesh = [[0.42, 0.31, 0.02], [0.37, 0.33, -0.15], [0.2, 0.44, -0.1]].into_iter().map(spot).sum();
    half_head(0.5) + (eye + spots).mirrored() + teeth(&[[11.0, -0.2], [36.0, -0.16], [60.0, -0.14]])
}

fn lower_jaw() -> Mesh {
    let fangs = teeth(&[[9.0, 0.26], [28.0, 0.4], [48.0, 0.28], [68.0, 0.22]]);
    (half_head(-0.4) + fangs).scaled([1.08, 1.0, 1.2]).at([0.0, 0.0, 0.08])
}

/// Stands on the origin, and arches forward.
fn lure() -> Mesh {
    let rings = [[0.0, -0.08, 0.0, 0.06], [0.0, 0.38, 0.08, 0.04], [0.0, 0.62, 0.45, 0.03], [0.0, 0.46, 0.82, 0.03]];
    let rod = tube(Section::round(5), &rings).curved(3).mesh().smooth().graded(&[(0.0, HIDE), (0.5, PALE)]);
    rod + glowing(ball([0.14, 0.16, 0.14], 10), LURE).at([0.0, 0.34, 0.87])
}

//! The jellyfish: a pink, glowing bell that pulses in the air, over a skirt of stinging threads and frilled arms.

use glam::{Vec3, vec3};

use super::strand::{Postures, Strand};
use crate::clips::{self, Blow, Flight, jolt};
use crate::color::gradient;
use crate::figures::anger::joints::{add_joint, is_spell, swing};
use crate::figures::finish::settled;
use crate::material::Material;
use crate::math::{circle, ramp, rotation};
use crate::model::Model;
use crate::rig::{Moment, Rig, Stance, Trunk};
use crate::shape::{Mesh, Section, Weights, around, ball, glowing, lathe};
use crate::skeleton::Clip;

const GEL: Material = Material { roughness: 0.25, ..Material::glow("Gel", 0xf060b0, 0.22) };
const STING: Material = Material::glow("Sting", 0x70f0ff, 1.1);
const PINKS: [(f32, u32); 3] = [(0.0, 0xe058b0), (0.22, 0xf898d0), (0.5, 0xffd8ec)];

/// The height of the rim of the bell.
const RIM: f32 = 1.4;
const TRUNK: Trunk = Trunk {
    hips: vec3(0.0, RIM, 0.0),
    waist: vec3(0.0, RIM + 0.05, 0.0),
    chest: vec3(0.0, RIM + 0.1, 0.0),
    neck: vec3(0.0, RIM + 0.3, 0.0),
};
const LOBES: usize = 4;

/// It leans back, which shows the camera what hangs under it.
const READY: Stance = Stance { hips: vec3(-12.0, 0.0, 0.0), ..Stance::REST };
const DRIFT: Flight = Flight { speed: 1.8, seconds: 1.2, bob: 0.07, flap: 0.0, flutter: 0.0, carriage: Stance::REST };
const RISEN: Stance = Stance { shift: vec3(0.0, 0.25, -0.25), hips: vec3(10.0, 0.0, 0.0), ..READY };
const LASHING: Stance = Stance { shift: vec3(0.0, -0.15, 0.56), hips: vec3(-50.0, 0.0, 0.0), ..READY };
const FLARING: Stance = Stance { shift: vec3(0.0, -0.3, 0.0), hips: vec3(0.0, 30.0, 0.0), ..READY };
const STUNG: Stance = Stance { shift: vec3(0.0, 0.1, -0.25), hips: vec3(-24.0, 0.0, 12.0), ..READY };

/// Drawn for a thread at the front. They splay, or the bell would hide them from above.
const THREAD: Postures<5> = Postures {
    ready: [[0.0, RIM, 0.36], [0.05, 1.12, 0.44], [-0.06, 0.84, 0.42], [0.06, 0.58, 0.5], [-0.04, 0.36, 0.6]],
    held: [[0.0, RIM, 0.36], [0.0, 1.14, 0.3], [0.0, 0.9, 0.2], [0.0, 0.7, 0.3], [0.0, 0.78, 0.48]],
    landed: [[0.0, RIM, 0.36], [0.0, 1.08, 0.36], [0.0, 0.76, 0.32], [0.0, 0.44, 0.28], [0.0, 0.14, 0.3]],
    cast: [[0.0, RIM, 0.36], [0.0, 1.26, 0.64], [0.06, 1.16, 0.94], [-0.06, 1.16, 1.22], [0.04, 1.3, 1.48]],
    dead: [[0.0, RIM, 0.36], [0.05, 1.14, 0.2], [-0.06, 0.86, 0.14], [0.06, 0.58, 0.16], [-0.04, 0.34, 0.12]],
    sway: 0.07,
};

pub fn build() -> Model {
    // With a unit of 1, its stances are in metres.
    let rig = Rig::new(TRUNK, ["Spine", "Chest"], 1.0);
    let (hips, head) = (rig.hips, rig.head);
    let mut clips = vec![clips::hover(&rig, READY, &DRIFT), clips::fly(&rig, &DRIFT)];
    clips.extend(Blow::between(RISEN, LASHING).attack(&rig, READY));
    clips.extend([jolt(&rig, READY, STUNG), strand(&rig)]);
    clips.extend(Blow::between(RISEN, FLARING).spell(&rig, READY));
    let mut model = rig.into_model(Mesh::default(), clips);

    let lobes: [_; LOBES] = std::array::from_fn(|lobe| {
        let out = rotation(Vec3::Y * 360.0 * lobe as f32 / LOBES as f32).z_axis;
        add_joint(&mut model, format!("Lobe.{}", lobe + 1), hips, TRUNK.hips, |moment| {
            [Vec3::ZERO, out * pulse(moment)]
        })
    });
    model.mesh += bell()
        .bound_by(|vertex| {
            let at = vertex.position;
            let place = (libm::atan2f(at.x, at.z) / std::f32::consts::TAU + 1.0) * LOBES as f32;
            let lobe = |step: usize| lobes[(place as usize + step) % LOBES];
            let rim = Weights::from(lobe(0)).blend(lobe(1), place.fract());
            Weights::from(head).blend(rim, ramp(0.1, 0.6, at.with_y(0.0).length()))
        })
        .at([0.0, RIM, 0.0]);
    (0..4).for_each(|quarter| hang(&mut model, quarter));
    settled(model)
}

/// How far the rim is drawn outward, in metres.
fn pulse(moment: &Moment) -> f32 {
    match moment.clip {
        "Idle" => 0.07 * circle(2.0 * moment.share).y,
        "Run" => 0.1 * circle(moment.share).y,
        "Death" => -0.2 * ramp(0.2, 0.7, moment.share),
        _ => swing(moment, Vec3::X * -0.14, Vec3::X * if is_spell(moment) { 0.26 } else { 0.08 }).x,
    }
}

/// It drops, and lies on its side like one that the tide has left.
fn strand(rig: &Rig) -> Clip {
    let lying = |height: f32| Stance { shift: vec3(0.0, rig.drop_to(height), -0.4), hips: Vec3::X * -80.0, ..READY };
    rig.keyed("Death", 28.0, &[(0.0, READY), (0.12, RISEN), (0.42, lying(0.3)), (0.52, lying(0.42)), (0.7, lying(0.3))])
}

fn bell() -> Mesh {
    const SCALLOPS: f32 = 12.0;
    let profile =
        [[0.0, 0.12], [0.46, 0.02], [0.58, -0.08], [0.53, 0.03], [0.52, 0.16], [0.44, 0.33], [0.26, 0.46], [0.0, 0.51]];
    let dome = lathe(Section::round(24), &profile).each_vertex(|vertex| {
        let scallop = circle(SCALLOPS * vertex.uv.x).x * f32::from(vertex.uv.y == 2.0);
        vertex.position += vertex.position.with_y(-0.5) * 0.07 * scallop;
    });
    let is_stripe = |round: f32| ((round * 24.0) as usize).is_multiple_of(3);
    let dome = (dome.smooth().graded(&PINKS).made_of(GEL))
        .where_faces(|face| (3.0..6.0).contains(&face.uv.y) && is_stripe(face.uv.x), |stripe| stripe.painted(0xc040a8))
        .where_faces(|face| face.uv.y.floor() == 2.0, |frill| glowing(frill, STING));
    let petal = ball([0.07, 0.03, 0.1], 6).turned([14.0, 0.0, 0.0]).at([0.0, 0.485, 0.13]);
    dome + glowing(around(4, petal), STING).turned([0.0, 45.0, 0.0])
}

/// A stinging thread, `aside` degrees round the bell from its front.
fn thread(aside: f32) -> Mesh {
    let strand = Strand { knots: THREAD.ready, radii: [0.04, 0.036, 0.032, 0.028, 0.016], front: (0.0, Vec3::Z) };
    let flesh = strand.flesh(Section::round(4), 3).painted(0xe8e0ff).made_of(GEL);
    flesh.where_faces(|face| face.uv.y > 3.0, |tip| glowing(tip, STING)).turned([0.0, aside, 0.0])
}

fn frilled_arm() -> Mesh {
    let knots = THREAD.ready.map(|[x, y, z]| [x, y, 0.4 * z]);
    let strand = Strand { knots, radii: [0.08, 0.13, 0.12, 0.09, 0.0], front: (0.0, Vec3::Z) };
    let frill = strand.flesh(Section::round(6), 4).each_vertex(|vertex| {
        vertex.position += vertex.normal * 0.04 * circle(2.0 * vertex.uv.y + 3.0 * vertex.uv.x).x;
    });
    frill.creased(50.0).painted_by(|vertex| gradient(&[(0.0, 0xc850b8), (3.0, 0xffc8e8)], vertex.uv.y)).made_of(GEL)
}

/// Hangs a quarter of the skirt. Its two threads and its arm share one row of joints, which keeps the file small.
fn hang(model: &mut Model, quarter: usize) {
    let turn = Vec3::Y * 90.0 * quarter as f32;
    let placed = |at: Vec3| rotation(turn) * at;
    let knots = THREAD.ready.map(|at| placed(at.into()).into());
    let mesh = (thread(-22.0) + thread(22.0) + frilled_arm()).turned(turn);
    let name = |knot: usize| format!("Skirt{}.{}", quarter + 1, knot + 1);
    Strand { knots, radii: [0.0; 5], front: (0.0, Vec3::Z) }.attach(model, Some(0), name, mesh, |moment| {
        (THREAD.at(moment, 0.37 * quarter as f32).map(|at| moment.carried.transform_point3(placed(at))), 0.0)
    });
}

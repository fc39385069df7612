//! The Druid as a serpent: reared out of its coils, with a cobra's hood of leaves.
//!
//! The rig's trunk is only the part that rears. What lies on the ground is a chain of joints, each put on a curve.

use glam::{Affine3, Vec3, vec3};

use super::greenwood::{CREAM, SPRING, SUMMER, antlers, eyes, garland, leaf};
use crate::clips::{self, Blow};
use crate::figures::delvers::person::{Dye, shaded};
use crate::figures::finish::settled;
use crate::figures::parts::spike;
use crate::math::{circle, facing, mix, ramp};
use crate::model::Model;
use crate::rig::{Moment, Prop, Rig, Stance, Trunk};
use crate::shape::{Loft, Mesh, Section, Vertex, Weights, ball, extrude, symmetrical};
use crate::skeleton::{Clip, JointId};

const SCALES: Dye = [0x14845c, 0x30c078];
const DIAMOND: u32 = 0xffd848;
const TONGUE: u32 = 0xf04c6c;

const TRUNK: Trunk = Trunk {
    hips: vec3(0.18, 0.54, 0.22),
    waist: vec3(0.06, 0.8, 0.24),
    chest: vec3(0.0, 1.1, 0.04),
    neck: vec3(0.0, 1.42, -0.04),
};
const HEAD: Vec3 = vec3(0.0, 1.56, 0.12);
/// The joints of the coil, from the neck to the tip of the tail.
const LINKS: usize = 17;
/// It has no feet to plant, so like all that glides it keeps just off the ground.
const CLEARANCE: f32 = 0.06;

const READY: Stance = Stance { head: vec3(-10.0, 0.0, 0.0), jaw: 6.0, ..Stance::REST };
const STUNG: Stance = Stance { hips: vec3(-12.0, 0.0, 8.0), torso: vec3(-22.0, 14.0, 0.0), jaw: 34.0, ..READY };

pub fn build() -> Model {
    let mut rig = Rig::new(TRUNK, ["Spine", "Chest"], 1.0);
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.07, -0.06));
    let neck = [rig.hips, rig.waist, rig.chest, rig.head];
    let mesh = hood().bound(rig.chest) + head().at(HEAD).bound(rig.head) + lower_jaw().at(HEAD).bound(jaw);

    let [windup, attack] = bite().attack(&rig, READY);
    let (idle, hit) = (clips::idle(&rig, READY, 2.6), clips::jolt(&rig, READY, STUNG));
    let clips = vec![idle, slither(&rig), windup, attack, hiss(&rig), hit, wilt(&rig)];
    let mut model = rig.into_model(mesh, clips);
    let tail_first: Vec<JointId> = add_coil(&mut model).into_iter().rev().chain(neck).collect();
    model.mesh += shaded(body()).bound_by(|v| {
        let ring = (v.uv.y as usize).min(tail_first.len() - 2);
        Weights::from(tail_first[ring]).blend(tail_first[ring + 1], v.uv.y - ring as f32)
    });
    settled(model)
}

/// The body's radius, from the neck at 0 `along` it to the tip of the tail at 1. So for the curves below.
fn girth(along: f32) -> f32 {
    mix(0.165, 0.02, ramp(0.35, 1.08, along))
}

/// A spiral that widens, with its first turn lying on its second.
fn coiled(along: f32) -> Vec3 {
    let around = circle(1.55 * along) * (mix(0.25, 0.56, along) + 0.1 * ramp(0.85, 1.0, along));
    vec3(around.x, CLEARANCE + girth(along) + 0.2 * ramp(0.5, 0.0, along), -around.y)
}

/// Stretched out behind, in a wave that runs to the tail as `phase` goes from 0 to 1.
fn winding(along: f32, phase: f32) -> Vec3 {
    let swing = mix(0.08, 0.3, ramp(0.0, 0.4, along)) * circle(1.4 * along - phase).y;
    vec3(swing, CLEARANCE + 0.015 + girth(along), 0.3 - 1.8 * along)
}

/// Adds the chain, each link hanging from the last, so that the coil unwinds as one clip fades into another.
fn add_coil(model: &mut Model) -> Vec<JointId> {
    let mut links = vec![model.skeleton.named("Hips")];
    for link in 0..LINKS {
        let along = link as f32 / (LINKS - 1) as f32;
        let heading = |curve: &dyn Fn(f32) -> Vec3| facing(Vec3::Y, curve(along + 0.02) - curve(along - 0.02));
        let on = |curve: &dyn Fn(f32) -> Vec3| {
            Affine3::from_mat3_translation(heading(curve) * heading(&coiled).transpose(), curve(along))
        };
        let place = |moment: &Moment| match moment.clip {
            "Run" => on(&|along| winding(along, moment.share)),
            _ => {
                let flick = |along: f32| 0.09 * ramp(0.75, 1.0, along) * circle(2.0 * moment.share).y;
                on(&|along| coiled(along) * vec3(1.0 + flick(along), 1.0, 1.0 + flick(along)))
            }
        };
        let parent = model.skeleton.joints[links[link]].clone();
        let dropped = on(&|along| coiled(along) * vec3(1.15, 1.0, 1.15) - Vec3::Y * CLEARANCE);
        let (name, offset) = (format!("Coil.{}", link + 1), coiled(along) - parent.position);
        Prop { name: &name, parent: &parent.name, offset, mesh: Mesh::default(), dropped }.attach(model, place);
        // Rounding would otherwise double with each link, and make the tail shiver.
        let poses = model.clips.iter_mut().flat_map(|clip| &mut clip.poses);
        for turn in poses.filter_map(|pose| pose.rotations.last_mut()) {
            *turn = facing(turn.y_axis, turn.z_axis);
        }
        links.push(model.skeleton.named(&name));
    }
    links.split_off(1)
}

/// The neck rides the front of the wave, and sways against it to keep the head steady.
fn slither(rig: &Rig) -> Clip {
    const SECONDS: f32 = 0.5;
    let clip = rig.clip("Run", SECONDS, 32.0, |time| {
        let wave = circle(-time / SECONDS - 0.1);
        Stance {
            shift: winding(0.0, time / SECONDS) - coiled(0.0) + Vec3::X * 0.07,
            hips: vec3(12.0, 0.0, 9.0 * wave.y - 8.0),
            torso: vec3(6.0, 0.0, 8.0 - 14.0 * wave.y),
            head: vec3(-24.0, 0.0, 5.0 * wave.y),
            ..READY
        }
    });
    Clip { ground_speed: Some(4.2), ..clip }
}

fn bite() -> Blow {
    let lunging = |ahead: f32, pitch: f32, jaw: f32| Stance {
        shift: Vec3::Z * ahead,
        hips: Vec3::X * pitch * 0.55,
        torso: Vec3::X * pitch * 0.45,
        head: Vec3::X * (-0.8 * pitch - 8.0),
        jaw,
        ..READY
    };
    Blow { held: lunging(-0.05, -26.0, 40.0), passing: lunging(0.08, 24.0, 62.0), landed: lunging(0.2, 70.0, 8.0) }
}

/// It draws itself up and weaves, with its jaws wide.
fn hiss(rig: &Rig) -> Clip {
    let weaving = |roll: f32| Stance {
        shift: Vec3::Y * 0.18,
        hips: vec3(-6.0, 0.0, roll),
        torso: vec3(0.0, 0.0, -1.6 * roll),
        head: vec3(-26.0, 0.0, 0.6 * roll),
        jaw: 54.0,
        ..READY
    };
    let ducked = Stance { shift: Vec3::Y * -0.08, torso: Vec3::X * 24.0, ..READY };
    let keys = [
        (0.0, READY),
        (0.1, ducked),
        (0.22, weaving(18.0)),
        (0.36, weaving(-18.0)),
        (0.5, weaving(12.0)),
        (0.7, READY),
    ];
    rig.keyed("Cast", 50.0, &keys)
}

/// The neck sways, and falls out over the coils.
fn wilt(rig: &Rig) -> Clip {
    let fallen = |pitch: f32| Stance {
        shift: vec3(0.06, -0.1, 0.05),
        hips: vec3(pitch, 0.0, 0.0),
        torso: vec3(22.0, 0.0, 0.0),
        head: vec3(-92.0, 0.0, 8.0),
        jaw: 14.0,
        ..READY
    };
    rig.keyed(
        "Death",
        30.0,
        &[(0.0, READY), (0.2, STUNG), (0.58, fallen(96.0)), (0.7, fallen(88.0)), (0.9, fallen(96.0))],
    )
}

/// A ring at each joint, from the tail to the head. `uv.x` is 0 along the spine, and a half along the belly.
fn body() -> Mesh {
    let coil = (0..LINKS).rev().map(|link| link as f32 / (LINKS - 1) as f32).map(|along| (coiled(along), girth(along)));
    let neck = [(TRUNK.hips, 0.16), (TRUNK.waist, 0.15), (TRUNK.chest, 0.14), (TRUNK.neck + Vec3::Y * 0.1, 0.125)];
    let loft = coil.chain(neck).fold(Loft::new(Section::round(8)), |loft, (point, radius)| loft.ring(point, radius));
    let from_spine = |v: &Vertex| 0.5 - (v.uv.x - 0.5).abs();
    let diamond = |v: &Vertex| from_spine(v) * 4.0 + (v.uv.y - v.uv.y.round()).abs() - 0.46;
    (loft.front(Vec3::Y).curved(2).mesh().smooth().painted(SCALES[1]))
        .patched(diamond, |mark| mark.painted(DIAMOND))
        .where_faces(
            |face| from_spine(face) > 0.375,
            |belly| {
                belly.painted(CREAM[1]).where_faces(|face| face.uv.y.fract() < 0.5, |scute| scute.painted(CREAM[0]))
            },
        )
}

/// Leaves fan out from either side of the neck, and lean back with it to face the camera.
fn hood() -> Mesh {
    let rib = |(roll, length, dye): (f32, f32, Dye)| leaf(0.26, length, dye).turned([0.0, 0.0, -roll]);
    let outer = [(38.0, 0.52, SUMMER), (66.0, 0.52, SUMMER), (96.0, 0.46, SUMMER), (128.0, 0.42, SUMMER)];
    let inner: Mesh = [(52.0, 0.42, SPRING), (82.0, 0.4, SPRING), (114.0, 0.35, SPRING)].into_iter().map(rib).sum();
    let half =
        outer.into_iter().map(rib).sum::<Mesh>() + inner.clone().at([0.0, 0.0, 0.03]) + inner.at([0.0, 0.0, -0.03]);
    half.turned([0.0, -12.0, 0.0]).mirrored().turned([-16.0, 0.0, 0.0]).at([0.0, 1.27, -0.02])
}

fn head() -> Mesh {
    let scaly = |part: Mesh| part.graded(&[(-0.12, SCALES[0]), (0.1, SCALES[1])]);
    let skull = scaly(ball([0.25, 0.18, 0.24], 12));
    let snout = scaly(ball([0.165, 0.085, 0.25], 10).at([0.0, -0.045, 0.17]));
    let fang = spike(0.028, 0.16).pointing([0.0, -1.0, 0.1]).at([0.085, -0.08, 0.32]).painted(0xffffff);
    let nostril = ball([0.018; 3], 4).at([0.05, 0.0, 0.36]).painted(SUMMER[0]);
    let face = eyes(&skull, CREAM[1]) + skull + snout + (fang + nostril).mirrored();
    face.scaled([0.88; 3])
        + antlers(0.3).at([0.0, 0.14, -0.06])
        + garland(0.055).turned([-72.0, 0.0, 0.0]).at([0.0, 0.16, 0.05])
}

fn lower_jaw() -> Mesh {
    let chin = ball([0.14, 0.05, 0.23], 8)
        .painted(CREAM[1])
        .where_faces(|face| face.normal.y > 0.8, |mouth| mouth.painted(TONGUE));
    let fork =
        extrude(&symmetrical(&[[0.02, 0.0], [0.02, 0.2], [0.07, 0.33], [0.0, 0.24]]), 0.016, 0.0).painted(TONGUE);
    chin.at([0.0, -0.125, 0.11]) + fork.turned([96.0, 0.0, 0.0]).at([0.0, -0.09, 0.26])
}

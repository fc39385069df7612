//! The spiders: a thorax, a fanged head and an abdomen, slung between eight legs. Each kind is a [`Breed`].

pub mod hunter;
pub mod legs;
pub mod mother;
pub mod spiderling;

use glam::{Vec3, vec3};

use super::{BONE, GULLET, SHADOW};
use crate::clips::{self, Blow, jolt};
use crate::figures::finish::settled;
use crate::figures::parts::horn;
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::rig::{Rig, Stance, Trunk};
use crate::shape::{Mesh, Section, ball, glowing};
use crate::skeleton::Clip;
use legs::Legs;

const TRUNK: Trunk = Trunk {
    hips: vec3(0.0, 0.36, 0.04),
    waist: vec3(0.0, 0.37, 0.1),
    chest: vec3(0.0, 0.38, 0.16),
    neck: vec3(0.0, 0.4, 0.22),
};
const HEAD: Vec3 = vec3(0.0, 0.43, 0.34);
/// Where the abdomen hangs from the thorax, and a point just inside it.
const STALK: [Vec3; 2] = [vec3(0.0, 0.38, 0.0), vec3(0.0, 0.39, -0.04)];

const READY: Stance = Stance { head: vec3(-14.0, 0.0, 0.0), ..Stance::REST };
const STUNG: Stance = Stance {
    shift: vec3(0.0, -0.05, -0.14),
    hips: vec3(-6.0, 8.0, 5.0),
    head: vec3(-34.0, 14.0, 0.0),
    jaw: -30.0,
    trail: vec3(14.0, 0.0, 0.0),
    ..READY
};
/// The abdomen is thrust up and shaken, to lay or to spin.
const LAY: Blow = Blow { held: arched(-0.08, 26.0), passing: arched(0.0, 8.0), landed: arched(0.08, -16.0) };

const fn arched(height: f32, trail: f32) -> Stance {
    Stance { shift: vec3(0.0, height, 0.0), jaw: -40.0, trail: vec3(trail, 0.0, 0.0), ..READY }
}

struct Breed {
    /// Dark and light, for the head and the thorax.
    shell: [u32; 2],
    eye: Material,
    head_size: f32,
    /// Drawn about the middle of the head.
    crest: Mesh,
    /// Drawn in place.
    abdomen: Mesh,
    legs: Legs,
    /// How far the bite carries it, in metres.
    lunge: f32,
    /// Whether it has a boss's `Gather` and `Cast`.
    lays: bool,
}

fn hatched(breed: Breed) -> Model {
    // With a unit of 1, its stances are in metres.
    let mut rig = Rig::new(TRUNK, ["Back", "Spine"], 1.0);
    let on_neck = |part: Mesh| part.scaled([breed.head_size; 3]).at(HEAD);
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.04, 0.12) * breed.head_size);
    let stalk = rig.add_trailer("Abdomen", rig.hips, &STALK, 1.0);

    let [dark, light] = breed.shell;
    let thorax = ball([0.21, 0.14, 0.23], 10).graded(&[(-0.1, dark), (0.16, light)]).at([0.0, 0.37, 0.07]);
    let mesh = thorax.bound(rig.hips)
        + on_neck(head(breed.shell, breed.eye) + breed.crest).bound(rig.head)
        + on_neck(fangs(light)).bound(jaw);
    // The abdomen is left out of the occlusion, which would smudge the skin under its markings.
    let mesh = mesh.occluded(0.1, SHADOW) + stalk.bind(breed.abdomen);

    let mut clips = vec![clips::idle(&rig, READY, 2.2), scurry(&rig, &breed.legs)];
    clips.extend(bite(breed.lunge).attack(&rig, READY));
    clips.extend([jolt(&rig, READY, STUNG), curl_up(&rig)]);
    if breed.lays {
        clips.extend(LAY.spell(&rig, READY));
    }
    let mut model = rig.into_model(mesh, clips);
    breed.legs.attach(&mut model);
    settled(model)
}

/// An abdomen about the origin. `markings` cuts decals from its back, which it sees with +Y toward the tail.
fn abdomen(radii: Vec3, [dark, light]: [u32; 2], markings: impl Fn(&Mesh) -> Mesh) -> Mesh {
    let shell = ball([radii.x, radii.z, radii.y], 16);
    let on_back = |part: Mesh| part.turned([-90.0, 0.0, 0.0]);
    on_back(markings(&shell)) + on_back(shell).graded(&[(-0.7 * radii.y, dark), (0.8 * radii.y, light)])
}

fn head([dark, light]: [u32; 2], glow: Material) -> Mesh {
    let radii = vec3(0.2, 0.16, 0.17);
    let shell = ball(radii, 12).graded(&[(-0.12, dark), (0.14, light)]);
    let eye = |(toward, size): (Vec3, f32)| {
        let socket = ball([size * 1.35; 3], 8).at(toward.normalize() * (radii - size * 0.75)).painted(GULLET);
        socket + glowing(ball([size; 3], 8), glow).at(toward.normalize() * (radii - size * 0.1))
    };
    let eyes = [(vec3(0.38, 0.25, 0.9), 0.056), (vec3(0.8, 0.38, 0.5), 0.034), (vec3(0.27, 0.78, 0.58), 0.03)];
    shell + eyes.into_iter().map(eye).sum::<Mesh>().mirrored()
}

fn fangs(shell: u32) -> Mesh {
    let root = ball([0.06, 0.06, 0.075], 6).at([0.08, -0.07, 0.15]).painted(shell);
    let path = [[0.09, -0.07, 0.18], [0.115, -0.11, 0.28], [0.04, -0.2, 0.34]];
    (root + horn(Section::round(5), path, [0.046, 0.036]).mesh().uncapped().smooth().painted(BONE)).mirrored()
}

fn scurry(rig: &Rig, legs: &Legs) -> Clip {
    let clip = rig.clip("Run", legs.seconds, 24.0 / legs.seconds, |time| {
        let (stride, step) = (circle(time / legs.seconds), circle(2.0 * time / legs.seconds));
        Stance {
            shift: Vec3::Y * 0.014 * step.y,
            hips: vec3(2.0, 3.0 * stride.x, 2.0 * stride.y),
            trail: vec3(3.0 * step.x, -6.0 * stride.y, 0.0),
            jaw: -8.0 + 6.0 * step.x,
            ..READY
        }
    });
    Clip { ground_speed: Some(legs.speed), ..clip }
}

fn bite(lunge: f32) -> Blow {
    // The abdomen turns against the body, which keeps it off the ground.
    let poised = |up: f32, ahead: f32, pitch: f32, jaw: f32| Stance {
        shift: vec3(0.0, up, ahead),
        hips: Vec3::X * pitch,
        trail: Vec3::X * pitch * -0.8,
        jaw,
        ..READY
    };
    Blow {
        held: poised(0.08, -0.14, -30.0, -45.0),
        passing: poised(0.14, 0.5 * lunge, -10.0, -50.0),
        landed: poised(0.0, lunge, 9.0, 15.0),
    }
}

/// It flips onto its back, where the legs close over it.
fn curl_up(rig: &Rig) -> Clip {
    let rolled = |share: f32, height: f32| Stance {
        shift: vec3(0.0, rig.drop_to(height), -0.1 * share),
        hips: vec3(0.0, 0.0, 180.0 * share),
        head: Vec3::X * 20.0 * share,
        trail: Vec3::X * -34.0 * share,
        ..Stance::REST
    };
    let keys = [
        (0.0, READY),
        (0.16, rolled(0.5, 0.8)),
        (0.32, rolled(1.0, 0.14)),
        (0.42, rolled(1.05, 0.26)),
        (0.54, rolled(1.0, 0.14)),
        (0.8, rolled(1.0, 0.14)),
    ];
    rig.keyed("Death", 40.0, &keys)
}

//! The Ranger's hood and face, drawn about the middle of the head.

use glam::{Vec3, vec2, vec3};

use super::{AZURE, AZURE_SHADE, GOLD, IVORY, IVORY_SHADE, NAVY, SCARLET};
use crate::color::{gradient, hex};
use crate::figures::parts::ellipse;
use crate::material::Material;
use crate::math::{circle, ramp, rotation};
use crate::shape::{Loft, Mesh, Section, Vertex, ball, lathe, rounded, skin};

pub const CENTER: Vec3 = vec3(0.0, 1.42, 0.02);
pub const HOOD_TAIL: [Vec3; 3] = [vec3(0.0, 0.05, -0.32), vec3(0.0, 0.03, -0.5), vec3(0.0, -0.14, -0.7)];

const SKIN: u32 = 0xf2be94;
const SKIN_SHADE: u32 = 0xc4805e;
const BLUSH: u32 = 0xec987a;
const HAIR: u32 = 0x5e2414;
const HAIR_LIGHT: u32 = 0xb85422;
const INK: u32 = 0x2a1a1e;

pub struct Dyes {
    /// Low down, on top, and in the folds.
    cloth: [u32; 3],
    /// The seam and the rim.
    trim: [u32; 2],
}

pub const IVORY_HOOD: Dyes = Dyes { cloth: [IVORY_SHADE, IVORY, 0xb09470], trim: [AZURE_SHADE, AZURE] };
/// The Sorrow's enemies are pale, and none of them is blue.
pub const AZURE_HOOD: Dyes = Dyes { cloth: [0x2488dc, 0x40b8fc, AZURE_SHADE], trim: [IVORY, IVORY] };

/// The hood's rings from the tail forward, over the rim and back inside:
/// height, depth, radius, tilt, and how pointed the crown is.
const HOOD_RINGS: [[f32; 5]; 13] = [
    [-0.14, -0.7, 0.0, -55.0, 0.0],
    [-0.01, -0.59, 0.048, -35.0, 0.1],
    [0.05, -0.46, 0.085, -14.0, 0.16],
    [0.045, -0.33, 0.14, -6.0, 0.2],
    [0.025, -0.23, 0.222, -6.0, 0.16],
    [0.015, -0.13, 0.268, -4.0, 0.14],
    [0.0, -0.01, 0.288, -2.0, 0.14],
    [0.0, 0.078, 0.286, 0.0, 0.17],
    [0.0, 0.1, 0.292, 0.0, 0.18],
    [0.0, 0.11, 0.3, 0.0, 0.18],
    [0.0, 0.175, 0.288, 0.0, 0.2],
    [0.0, 0.188, 0.258, 0.0, 0.17],
    [0.0, -0.04, 0.2, 0.0, 0.1],
];

pub fn hood(&Dyes { cloth, trim }: &Dyes) -> Mesh {
    // The rim's colour runs back over the crown to a point, which shows from above where the hero faces.
    let peak = |margin: f32| move |v: &Vertex| v.position.x.abs() * 2.4 - v.position.z - margin;
    let dart = |crown: Mesh| {
        crown.patched(peak(0.17), |piping| piping.painted(GOLD)).patched(peak(0.12), |dart| dart.painted(trim[1]))
    };
    // From there a seam runs down to the tail, and widens to take in its tip.
    let seam = |back: Mesh| back.patched(|v| v.position.x.abs() - 0.036, |seam| seam.painted(trim[0]));
    let cloth = skin(&HOOD_RINGS.map(hood_ring))
        .uncapped()
        .creased(50.0)
        .painted_by(|v| {
            gradient(&[(-0.3, cloth[0]), (0.2, cloth[1])], v.position.y)
                .lerp(hex(cloth[2]), 0.6 * fold(v.uv.x, v.position.z))
        })
        .where_faces(|face| face.uv.y > 7.0, |piping| piping.painted(GOLD))
        .where_faces(|face| face.uv.x < 0.5 && face.uv.y < 7.0, seam)
        .where_faces(|face| face.uv.y < 1.0, |tip| tip.painted(trim[0]))
        .where_faces(|face| face.position.y > 0.15 && face.position.z > -0.23 && face.uv.y < 9.0, dart)
        .where_faces(|face| face.uv.y > 9.0, |rim| rim.painted(trim[1]))
        .where_faces(|face| face.uv.y > 11.0, |lining| lining.painted(NAVY));
    cloth + feather() + ball([0.042; 3], 6).at(HOOD_TAIL[2]).painted(GOLD)
}

fn hood_ring([height, depth, radius, tilt, peak]: [f32; 5]) -> Vec<Vec3> {
    let point = |side: usize| {
        let round = circle(side as f32 / 20.0);
        let crown = peak * (1.0 - round.x.abs() * 1.7).max(0.0) * round.y.max(0.0);
        // The opening is cut back at the cheeks to show the profile, and narrows to tuck into the scarf.
        let (opening, throat) = (ramp(-0.15, 0.15, depth), ramp(0.1, -1.0, round.y));
        let cut_back = opening * (0.16 * round.x * round.x + 0.3 * throat);
        let width = 1.02 - 0.07 * round.y - 0.12 * throat * opening;
        let flat = vec3(round.x * width, round.y * 0.94 + crown, crown * 0.5 - cut_back);
        vec3(0.0, height, depth)
            + rotation(Vec3::X * tilt) * flat * radius * (1.0 - 0.11 * fold(side as f32 / 20.0, depth))
    };
    (0..20).map(point).collect()
}

/// How deep in a fold the cloth is, from 0 to 1. The folds gather toward the tail.
fn fold(turn: f32, depth: f32) -> f32 {
    ramp(0.2, -1.0, circle((turn - 0.25) * 5.0).x) * ramp(0.04, -0.26, depth)
}

/// Far thicker than a real feather, so that it does not vanish edge-on.
fn feather() -> Mesh {
    let profile = [[0.15, 0.0], [0.4, 0.08], [0.9, 0.18], [1.0, 0.27], [0.7, 0.36], [0.0, 0.43]];
    let plume = lathe(Section::round(4), &profile)
        .scaled([0.07, 1.0, 0.024])
        .creased(30.0)
        .painted(SCARLET)
        .patched(|v| 0.28 + v.position.x.abs() * 0.8 - v.position.y, |tip| tip.painted(IVORY))
        .bent(60.0);
    let second = plume.clone().scaled([0.72; 3]).turned([0.0, 0.0, -32.0]);
    let pin = ball([0.034; 3], 6).painted(GOLD).made_of(Material::METAL);
    (plume + second + pin).turned([0.0, 105.0, 0.0]).turned([-32.0, 0.0, 2.0]).at([0.275, 0.12, 0.05])
}

pub fn face() -> Mesh {
    let skull = rounded([0.225, 0.215, 0.215], 0.18, 20)
        .warped(|point| {
            point * vec3(1.0 - 0.24 * ramp(-0.05, -0.22, point.y), 1.0 - 0.09 * ramp(0.0, -0.2, point.y), 1.0)
        })
        .at([0.0, -0.005, 0.012])
        .without(|face| face.position.z < -0.04)
        .painted_by(|v| {
            let from_cheek = vec2(v.position.x.abs(), v.position.y).distance(vec2(0.14, -0.085));
            gradient(&[(-0.22, SKIN_SHADE), (-0.12, SKIN), (0.06, SKIN), (0.16, SKIN_SHADE)], v.position.y)
                .lerp(hex(BLUSH), ramp(0.085, 0.0, from_cheek))
        });
    let nose = Loft::new(Section::round(6))
        .oval([0.0, -0.082, 0.218], 0.012, 0.01)
        .oval([0.0, -0.066, 0.224], 0.026, 0.03)
        .oval([0.0, -0.015, 0.216], 0.012, 0.012)
        .level()
        .mesh()
        .smooth()
        .graded(&[(-0.08, BLUSH), (-0.03, SKIN)]);
    let mouth = skull.decal(&[[-0.032, -0.116], [-0.005, -0.122], [0.026, -0.119], [0.042, -0.107]], 0.002);
    eye(&skull).mirrored() + mouth.painted(0x8a3c34) + nose + fringe() + skull
}

fn eye(skull: &Mesh) -> Mesh {
    let white = [
        [0.05, -0.034],
        [0.074, -0.052],
        [0.118, -0.05],
        [0.144, -0.02],
        [0.144, 0.026],
        [0.095, 0.026],
        [0.05, 0.008],
    ];
    let lash = [[0.044, 0.003], [0.146, 0.018], [0.162, 0.042], [0.095, 0.036], [0.046, 0.016]];
    let brow = [[0.034, 0.044], [0.156, 0.07], [0.112, 0.086], [0.032, 0.066]];
    skull.decal(&white, 0.002).painted(0xffffff)
        + skull.decal(&ellipse([0.089, -0.012], [0.032, 0.039], 10), 0.004).graded(&[(-0.065, 0x2a86a8), (-0.015, INK)])
        + skull.decal(&ellipse([0.098, -0.003], [0.009, 0.009], 5), 0.006).painted(0xffffff)
        + skull.decal(&lash, 0.006).painted(INK)
        + skull.decal(&brow, 0.004).painted(0x4c1c10)
}

/// Locks swept aside from a parting, and one down each cheek.
fn fringe() -> Mesh {
    let lock = |[root, middle, tip]: [[f32; 3]; 3], width: f32| {
        Loft::new(Section::round(4))
            .oval(root, width * 0.8, 0.03)
            .oval(middle, width, 0.034)
            .ring(tip, 0.0)
            .curved(2)
            .mesh()
            .uncapped()
            .creased(70.0)
            .painted_by(|v| gradient(&[(0.0, HAIR), (1.4, HAIR_LIGHT)], v.uv.y))
    };
    lock([[0.06, 0.24, 0.12], [0.01, 0.175, 0.215], [-0.04, 0.07, 0.246]], 0.064)
        + lock([[0.0, 0.24, 0.11], [-0.085, 0.175, 0.19], [-0.17, 0.085, 0.205]], 0.064)
        + lock([[0.04, 0.24, 0.11], [0.11, 0.175, 0.185], [0.165, 0.095, 0.205]], 0.058)
        + lock([[0.12, 0.19, 0.1], [0.208, 0.06, 0.135], [0.195, -0.14, 0.16]], 0.044).mirrored()
}

//! The boon chest: planks bound in gold, under a barrel lid that springs open on a glowing hoard.

use glam::{Vec2, Vec3, vec2, vec3};

use super::{ROUGH, SPIRAL, glow, raised};
use crate::color::gradient;
use crate::material::Material;
use crate::math::{circle, rotation, spline};
use crate::model::Model;
use crate::noise::{Dice, noise};
use crate::shape::{Mesh, Section, extrude, lathe, sheet, skin};
use crate::skeleton::{Clip, Skeleton};

pub const HALF_WIDTH: f32 = 0.6;
pub const HALF_DEPTH: f32 = 0.4;
/// The height at which the lid meets the box.
pub const SEAM: f32 = 0.54;
const LID_RISE: f32 = 0.36;
const COINS: usize = 20;
const OPEN_SECONDS: f32 = 0.45;

const PLANKS: [u32; 3] = [0x9c5634, 0xb0683c, 0x8a482e];
const GOLD: u32 = 0xe4bc48;
const DULL_GOLD: u32 = 0xb07c2c;
const HOARD: Material = glow("Hoard", 0xffa808, 0.28);
const COIN: Material = glow("Coin", 0xffdc48, 1.0);

pub fn build() -> Model {
    let mut skeleton = Skeleton::default();
    let root = skeleton.add("Root", None, Vec3::ZERO);
    let hinge = skeleton.add("Lid", Some(root), vec3(0.0, SEAM, -HALF_DEPTH));
    let lid = lid().at([0.0, SEAM, 0.0]).bound(hinge);
    let mesh = (trunk().bound(root) + lid).occluded(0.1, 0xa08088) + hoard().bound(root);

    let open = Clip::sampled("Open", OPEN_SECONDS, 40.0, |seconds| {
        let at = seconds / OPEN_SECONDS * 6.0;
        let mut pose = skeleton.rest_pose();
        pose.rotations[hinge] = rotation(Vec3::NEG_X * spline(&[0.0, 22.0, 92.0, 128.0, 112.0, 103.0, 108.0], at));
        pose.shifts[root].y = spline(&[0.0, 0.09, 0.12, 0.05, 0.0, 0.0, 0.0], at).max(0.0);
        pose
    });
    Model { mesh, skeleton, clips: vec![open], texture: None }
}

/// A rectangle at each `[outset, height]` of a profile, skinned: a lathe for square things.
fn moulding(profile: &[[f32; 2]]) -> Mesh {
    let ring = |&[outset, height]: &[f32; 2]| {
        let (x, z) = (HALF_WIDTH + outset, HALF_DEPTH + outset);
        vec![vec3(-x, height, z), vec3(x, height, z), vec3(x, height, -z), vec3(-x, height, -z)]
    };
    skin(&profile.iter().map(ring).collect::<Vec<_>>()).faceted()
}

fn block(half_width: f32, half_height: f32, depth: f32) -> Mesh {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    extrude(&corners.map(|[x, y]| [x * half_width, y * half_height]), depth, 0.018)
}

fn stud() -> Mesh {
    lathe(Section::round(4), &[[0.038, 0.0], [0.0, 0.035]]).uncapped().faceted().painted(0xffe8a0)
}

pub fn trunk() -> Mesh {
    let plank = |row: usize| {
        let foot = 0.1 + 0.125 * row as f32;
        moulding(&[[-0.02, foot], [0.0, foot + 0.015], [0.0, foot + 0.11], [-0.02, foot + 0.125]])
            .uncapped()
            .painted(PLANKS[row])
    };
    let band = |foot: f32, top: f32| {
        moulding(&[[-0.06, foot], [0.035, foot], [0.035, top - 0.02], [0.015, top], [-0.06, top], [-0.06, foot]])
    };
    let post = |z: f32| block(0.075, 0.245, 0.15).at([HALF_WIDTH - 0.025, 0.245, z * (HALF_DEPTH - 0.025)]);
    let metal = band(0.03, 0.11) + band(0.46, SEAM) + (post(1.0) + post(-1.0)).mirrored();
    let metal = metal.graded(&[(0.0, DULL_GOLD), (0.5, GOLD)]);
    let studs = [0.16, 0.36].map(|y| stud().pointing(Vec3::Z).at([HALF_WIDTH - 0.025, y, HALF_DEPTH + 0.05]));
    let metal = metal + studs.into_iter().sum::<Mesh>().mirrored();
    (0..3).map(plank).sum::<Mesh>().made_of(ROUGH) + metal.made_of(Material::METAL)
}

/// Drawn above the seam.
pub fn lid() -> Mesh {
    const STAVES: usize = 6;
    let arc = |stave: f32, outset: f32| circle(stave / STAVES as f32 / 2.0) * (vec2(HALF_DEPTH, LID_RISE) + outset);
    let across = |outline: &[[f32; 2]], width: f32| extrude(outline, width, 0.016).turned([0.0, 90.0, 0.0]);
    let arch = |outset: f32| (0..=STAVES).map(move |stave| arc(stave as f32, outset).to_array());
    let stave = |index: usize| {
        let (from, to) = (index as f32 + 0.04, index as f32 + 0.96);
        let outline = [arc(from, 0.0), arc(to, 0.0), arc(to, -0.07), arc(from, -0.07)].map(|point| point.to_array());
        across(&outline, 2.0 * HALF_WIDTH).painted(PLANKS[index % 3])
    };
    let end = across(&arch(-0.02).collect::<Vec<_>>(), 0.06).at([HALF_WIDTH - 0.03, 0.0, 0.0]).painted(PLANKS[2]);
    // A dark shell inside the staves shows in the gaps between them.
    let shell: Vec<_> = arch(-0.02).chain(arch(-0.05).rev()).collect();
    let shell = extrude(&shell, 2.0 * HALF_WIDTH - 0.1, 0.0).turned([0.0, 90.0, 0.0]).painted(0x38180f);
    let wood = (0..STAVES).map(stave).sum::<Mesh>() + shell + end.mirrored();

    let hoop: Vec<_> = arch(0.045).chain(arch(-0.085).rev()).collect();
    let rivet = |stave: usize| {
        let on = arc(stave as f32 + 0.5, 0.03);
        stud().pointing([0.0, on.y, on.x]).at([0.0, on.y, on.x])
    };
    let strap = |width: f32| across(&hoop, width).graded(&[(0.0, DULL_GOLD), (LID_RISE, GOLD)]);
    let straps = (strap(0.16) + (0..STAVES).map(rivet).sum()).at([HALF_WIDTH - 0.03, 0.0, 0.0]).mirrored();
    let lip =
        moulding(&[[-0.078, -0.01], [0.005, -0.01], [0.04, 0.025], [0.04, 0.07], [-0.078, 0.08], [-0.078, -0.01]]);
    let metal = straps + strap(0.13) + lip.painted(GOLD);
    wood.made_of(ROUGH) + metal.made_of(Material::METAL) + lock().at([0.0, 0.0, HALF_DEPTH + 0.06])
}

fn lock() -> Mesh {
    let shield = [[0.0, -0.22], [0.15, -0.09], [0.15, 0.11], [0.0, 0.16], [-0.15, 0.11], [-0.15, -0.09]];
    let jewel = extrude(&[[0.0, -0.12], [0.075, -0.01], [0.0, 0.09], [-0.075, -0.01]], 0.09, 0.04);
    extrude(&shield, 0.08, 0.025).painted(GOLD).made_of(Material::METAL)
        + jewel.at([0.0, 0.0, 0.04]).painted(0x20a090).made_of(glow("Jewel", 0x30e8d0, 0.9))
}

/// A lumpy heap whose facets catch the light, with loose coins on it.
fn hoard() -> Mesh {
    let surface = |at: Vec2| {
        raised(at * vec2(HALF_WIDTH - 0.05, HALF_DEPTH - 0.05), 0.46 + 0.24 * (1.0 - at * at).element_product())
    };
    let heap = sheet(8, 5, |uv| surface(vec2(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y)))
        .warped(|point| point + Vec3::Y * 0.035 * noise(1, point * 11.0))
        .faceted()
        .painted_by(|vertex| {
            gradient(&[(0.44, 0x502808), (0.7, 0xd8a820)], vertex.position.y + 0.1 * noise(2, vertex.normal * 9.0))
        });
    let dice = &mut Dice::new(3);
    let coin = |index: usize| {
        let at = circle(index as f32 * SPIRAL) * 0.85 * ((index as f32 + 0.5) / COINS as f32).sqrt();
        lathe(Section::round(6), &[[0.062, 0.0], [0.0, 0.008]])
            .uncapped()
            .turned([dice.range(10.0, 35.0), dice.range(0.0, 360.0), 0.0])
            .at(surface(at) + Vec3::Y * 0.04)
    };
    heap.made_of(HOARD) + (0..COINS).map(coin).sum::<Mesh>().painted(0xc0a020).made_of(COIN)
}

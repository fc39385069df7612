//! A skeleton's body. Its bones are thick, and its ribs close round a dark core, so that they show from afar.

use glam::vec3;

use crate::figures::parts::{dagged, ellipse, fist, foot};
use crate::figures::ruins::paints::{BONE, LEATHER, Paint, VOID, coated};
use crate::figures::ruins::parts::rod;
use crate::figures::ruins::slight::{FIST, HEAD, SIZE};
use crate::material::Material;
use crate::rig::{Rig, Side};
use crate::shape::{Mesh, Section, extrude, glowing, lathe, stack, tube};

const GRAVE_LIGHT: Material = Material::glow("GraveLight", 0x50d8ff, 1.6);

/// The rig and the bound body, with a `rag` of some colour about its hips and a `pauldron`, which may be empty.
pub fn body(rag: Paint, pauldron: Mesh) -> (Rig, Mesh) {
    let (mut rig, arms, legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEAD + vec3(0.0, -0.12, -0.06));
    let mesh = skull().at(HEAD).bound(rig.head)
        + mandible().at(HEAD).bound(jaw)
        + legs.skirted(rig.torso(ribcage() + loincloth(rag)))
        + arms.bind(arm(), coated(fist(FIST), BONE))
        + arms.shoulder(Side::Right, pauldron)
        + legs.bind(leg());
    (rig, mesh)
}

fn skull() -> Mesh {
    let rings = [
        [-0.2, 0.1, 0.13, 0.12],
        [-0.12, 0.08, 0.15, 0.15],
        [-0.085, 0.02, 0.23, 0.215],
        [0.02, 0.0, 0.24, 0.24],
        [0.13, -0.01, 0.235, 0.235],
        [0.215, -0.02, 0.17, 0.18],
        [0.255, -0.02, 0.07, 0.08],
    ];
    let dome = coated(stack(Section::boxy(12, 0.18), &rings).mesh().smooth(), BONE);
    let socket =
        dome.decal(&[[0.035, 0.0], [0.08, -0.05], [0.16, -0.045], [0.2, 0.02], [0.18, 0.115], [0.04, 0.07]], 0.004);
    let gap = |x: f32| dome.decal(&[[x - 0.008, -0.2], [x + 0.008, -0.2], [x, -0.125]], 0.004);
    let nose = dome.decal(&[[-0.035, -0.095], [0.035, -0.095], [0.0, -0.02]], 0.004);
    let crack = dome.decal(&[[0.07, 0.13], [0.105, 0.24], [0.075, 0.24]], 0.004).painted(BONE[0]);
    let eye = glowing(dome.decal(&ellipse([0.115, 0.02], [0.036, 0.038], 6), 0.009), GRAVE_LIGHT);
    let hollows = (socket + gap(0.028) + gap(0.082)).mirrored() + nose;
    dome + hollows.painted(VOID) + crack + eye.mirrored()
}

fn mandible() -> Mesh {
    let rings = [[-0.3, 0.12, 0.09, 0.09], [-0.26, 0.08, 0.15, 0.145], [-0.215, 0.07, 0.165, 0.15]];
    coated(stack(Section::boxy(8, 0.25), &rings).mesh(), BONE)
        .where_faces(|face| face.uv.y > 1.99, |mouth| mouth.painted(VOID))
}

fn ribcage() -> Mesh {
    let rib = |[y, radius]: [f32; 2]| {
        let profile = [[radius - 0.06, 0.0], [radius, -0.028], [radius - 0.008, 0.024], [radius - 0.06, 0.0]];
        lathe(Section::round(10), &profile).scaled([1.0, 1.0, 0.8]).turned([10.0, 0.0, 0.0]).at([0.0, y, 0.01])
    };
    let ribs: Mesh = [[0.87, 0.17], [0.96, 0.21], [1.05, 0.21]].into_iter().map(rib).sum();
    let collar = [[-0.27, 1.11, 0.0, 0.035], [0.0, 1.12, 0.08, 0.04], [0.27, 1.11, 0.0, 0.035]];
    let sternum = extrude(&[[0.0, 0.87], [0.045, 1.12], [-0.045, 1.12]], 0.04, 0.0).at([0.0, 0.0, 0.165]);
    let spine =
        [[0.0, 0.68, -0.02, 0.05], [0.0, 0.84, -0.07, 0.045], [0.0, 1.02, -0.14, 0.045], [0.0, 1.28, -0.02, 0.05]];
    let rods = tube(Section::round(5), &collar).mesh() + tube(Section::round(5), &spine).mesh();
    let core = stack(Section::round(8), &[[0.84, 0.0, 0.1, 0.07], [0.98, 0.0, 0.165, 0.125], [1.1, 0.0, 0.14, 0.1]]);
    coated(ribs + sternum + rods.smooth(), BONE) + core.mesh().painted(VOID)
}

fn loincloth(rag: Paint) -> Mesh {
    let belt = coated(rod(0.2, 0.66, 0.73).scaled([1.0, 1.0, 0.75]), LEATHER);
    belt + coated(dagged(5, 0.1, &[[0.68, 0.17, 0.13], [0.6, 0.22, 0.17], [0.54, 0.24, 0.19]]), rag)
}

/// A shaft with a knob at each end, between two heights.
fn long_bone(from: f32, to: f32, radius: f32) -> Mesh {
    let knob = radius * 1.7;
    let profile = [
        [radius, from],
        [knob, from + 0.03],
        [radius, from + 0.09],
        [radius, to - 0.09],
        [knob, to - 0.03],
        [radius, to],
    ];
    coated(lathe(Section::round(5), &profile).smooth(), BONE)
}

fn arm() -> Mesh {
    long_bone(-0.24, 0.05, 0.042) + long_bone(-0.48, -0.23, 0.036)
}

fn leg() -> Mesh {
    let sole = foot(SIZE.leg.heel, SIZE.leg.toe, 0.08, 0.1);
    long_bone(0.37, 0.66, 0.044) + long_bone(0.1, 0.38, 0.04) + coated(sole, BONE)
}

//! Armours, shown as if on a stand. Each has its own outline, since that is all that a phone shows.

use glam::Vec3;

use super::stock::{BONE, BRASS, HIDE, IRON, RED, STEEL, cord, metal};
use crate::figures::parts::{dagged, spike, stud};
use crate::material::Material;
use crate::shape::{Mesh, Section, ball, extrude, glowing, lathe, stack};

const PALE_FIRE: Material = Material::glow("PaleFire", 0x70e0ff, 1.4);

/// `uv.y` is 1 to 2 at the waist.
fn trunk(color: u32, belt: u32) -> Mesh {
    let rings = [[0.0, 0.0, 0.25, 0.17], [0.13, 0.0, 0.19, 0.13], [0.21, 0.0, 0.19, 0.13], [0.4, 0.0, 0.27, 0.19]];
    stack(Section::round(8), &[&rings[..], &[[0.54, 0.0, 0.25, 0.14], [0.6, 0.0, 0.11, 0.09]]].concat())
        .mesh()
        .creased(30.0)
        .painted(color)
        .where_faces(|face| (1.0..2.0).contains(&face.uv.y), |waist| waist.painted(belt))
        .where_faces(|face| face.uv.y > 4.99, |neck| neck.painted(0x181820))
        + metal(stud(0.055), BRASS).at([0.0, 0.17, 0.13])
}

fn pauldrons(radius: f32) -> Mesh {
    let dome = lathe(Section::round(7), &[[radius, 0.0], [0.8 * radius, 0.55 * radius], [0.0, 0.85 * radius]]);
    dome.turned([0.0, 0.0, -32.0]).at([0.29, 0.48, 0.0]).mirrored()
}

fn sleeves(length: f32, cuff: f32, [cloth, hem]: [u32; 2]) -> Mesh {
    let sleeve = lathe(Section::round(6), &[[cuff, -length], [cuff, 0.06 - length], [0.09, 0.0]]).painted(cloth);
    let sleeve = sleeve.where_faces(|face| face.uv.y < 1.0, |end| end.painted(hem));
    sleeve.turned([0.0, 0.0, 42.0]).at([0.2, 0.5, 0.0]).mirrored()
}

fn skirt(length: f32, tooth: f32, color: u32) -> Mesh {
    dagged(5, tooth, &[[0.12, 0.2, 0.14], [-length, 0.33, 0.21]]).painted(color)
}

/// Rows of overlapping plates down the chest.
fn scales(colors: [u32; 2]) -> Mesh {
    let plate = extrude(&[[0.0, -0.08], [0.06, -0.01], [0.06, 0.05], [-0.06, 0.05], [-0.06, -0.01]], 0.02, 0.0);
    let one = |index: usize| {
        let (row, column) = ((index / 3) as f32, (index % 3) as f32 - 1.0);
        let at = [0.125 * column, 0.29 + 0.1 * row, 0.19 - 0.04 * column.abs()];
        metal(plate.clone().turned([-14.0, 28.0 * column, 0.0]).at(at), colors[index % 2])
    };
    (0..9).map(one).sum()
}

fn hood(color: u32) -> Mesh {
    ball([0.18, 0.19, 0.16], 7).at([0.0, 0.72, 0.0]).painted(color)
        + ball([0.115, 0.12, 0.07], 6).at([0.0, 0.7, 0.115]).painted(0x100c18)
}

pub fn robe() -> Mesh {
    trunk(0x8c80f0, BRASS) + sleeves(0.36, 0.14, [0x7468d8, BRASS]) + skirt(0.3, 0.01, 0x7468d8)
}

pub fn leather() -> Mesh {
    let strap = extrude(&[[-0.2, 0.24], [-0.13, 0.22], [0.22, 0.52], [0.15, 0.55]], 0.37, 0.0).painted(HIDE);
    trunk(0xc88848, HIDE) + pauldrons(0.12).painted(0x94582c) + skirt(0.04, 0.08, 0x94582c) + strap
}

pub fn mail() -> Mesh {
    let links = (trunk(STEEL, HIDE) + skirt(0.12, 0.03, IRON)).made_of(Material::METAL);
    let link =
        |index: usize| stud(0.03).at([0.09 * (index % 4) as f32 - 0.135, 0.3 + 0.08 * (index / 4) as f32, 0.175]);
    links + sleeves(0.26, 0.1, [STEEL, IRON]) + (0..12).map(link).sum::<Mesh>().painted(IRON)
}

pub fn scale() -> Mesh {
    trunk(0x307860, HIDE) + scales([0x78d8b0, 0x50b090]) + metal(pauldrons(0.13), BRASS) + skirt(0.08, 0.1, 0x50b090)
}

pub fn plate() -> Mesh {
    metal(pauldrons(0.18), 0xe0e8f4)
        + trunk(0xd0dcec, HIDE).made_of(Material::METAL)
        + skirt(0.06, 0.02, 0x38589c)
        + metal(stud(0.09), BRASS).at([0.0, 0.41, 0.18])
}

pub fn hide() -> Mesh {
    let ruff = dagged(7, 0.1, &[[0.64, 0.14, 0.11], [0.5, 0.4, 0.24]]).painted(0xc8b088);
    let tusk = cord(&[[0.06, 0.44, 0.22, 0.035], [0.1, 0.32, 0.24, 0.03], [0.04, 0.24, 0.22, 0.004]], BONE);
    trunk(0x70a868, HIDE) + ruff + skirt(0.08, 0.14, 0x508050) + tusk.mirrored()
}

pub fn thorns() -> Mesh {
    let thorn = |[x, y, z]: [f32; 3]| spike(0.05, 0.24).pointing(Vec3::new(x, y - 0.3, z)).at([x, y, z]);
    let thorns: Mesh =
        [[0.26, 0.58, 0.0], [0.38, 0.52, 0.0], [0.13, 0.42, 0.15], [0.2, 0.05, 0.08]].into_iter().map(thorn).sum();
    trunk(0x68a840, RED).made_of(Material::METAL) + metal(pauldrons(0.16), 0x407830) + thorns.mirrored().painted(BONE)
}

pub fn shadow() -> Mesh {
    trunk(0x584890, 0x201830) + hood(0x7060b0) + skirt(0.2, 0.16, 0x40346c) + pauldrons(0.12).painted(0x7060b0)
}

pub fn wraith() -> Mesh {
    let eyes = glowing(stud(0.03), PALE_FIRE).at([0.045, 0.71, 0.18]).mirrored();
    trunk(0xb8e4f0, 0x68a0b8)
        + hood(0xd8f4fc)
        + eyes
        + skirt(0.16, 0.2, 0x88c0d8)
        + sleeves(0.3, 0.07, [0xb8e4f0, 0x68a0b8])
}

pub fn shell() -> Mesh {
    let claw = cord(&[[0.3, 0.52, 0.0, 0.08], [0.46, 0.66, 0.0, 0.07], [0.36, 0.84, 0.0, 0.005]], BONE);
    trunk(0xf08858, BONE) + pauldrons(0.2).painted(0xe06040) + scales([0xf8d8b0, 0xf0b888]) + claw.mirrored()
}

pub fn eel() -> Mesh {
    let fin = extrude(&[[0.2, 0.42], [0.5, 0.5], [0.38, 0.56], [0.46, 0.7], [0.16, 0.58]], 0.03, 0.0).painted(0xf8e060);
    trunk(0x48b0d0, 0xf8e060).made_of(Material::METAL) + fin.mirrored() + sleeves(0.36, 0.06, [0x3080b0, 0xf8e060])
}

pub fn wing() -> Mesh {
    let outline = [[0.0, -0.24], [0.12, 0.1], [0.36, 0.24], [0.62, 0.2], [0.42, 0.52], [0.12, 0.62], [0.0, 0.56]];
    let half = extrude(&outline, 0.07, 0.03)
        .painted(0x5088f0)
        .where_faces(|face| face.uv.y < 0.99, |rim| rim.painted(0xd0e8ff));
    let spots = glowing(stud(0.04).at([0.3, 0.4, 0.035]) + stud(0.03).at([0.14, 0.3, 0.035]), PALE_FIRE);
    (half + spots).mirrored() + metal(stud(0.07), BRASS).at([0.0, 0.54, 0.035])
}

//! The electric eel: a blue ribbon reared in an S, banded with yellow light. It swims just clear of the floor.

use glam::{Vec2, Vec3, vec3};

use super::parts::{EYESHINE, SLICK, fin};
use super::serpent::serpent;
use super::strand::{Postures, Strand};
use super::{GULLET, IVORY};
use crate::color::gradient;
use crate::figures::anger::joints::{add_joint, is_spell, swing};
use crate::figures::crypt::parts::top_lit;
use crate::figures::finish::settled;
use crate::figures::parts::{scowling_eye, spike};
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::rig::Moment;
use crate::shape::{Loft, Mesh, Section, extrude, glowing, sheet};

const HIDE: [u32; 3] = [0x88c8f0, 0x2c60d8, 0x3c80f0];
const FIN: [u32; 2] = [0x3078e0, 0x98f0f8];
const CHARGE: Material = Material::glow("Charge", 0xffe030, 1.3);

const HEAD: Vec3 = vec3(0.0, 1.56, -0.12);
/// Its front is the line of its back. The S leans away from the camera, which would otherwise flatten it.
const BODY: Strand<9> = Strand {
    knots: [
        [-0.72, 0.3, 0.36],
        [-0.26, 0.27, 0.6],
        [0.28, 0.28, 0.52],
        [0.5, 0.38, 0.16],
        [0.14, 0.56, -0.08],
        [-0.34, 0.78, -0.22],
        [-0.38, 1.16, -0.46],
        [-0.03, 1.5, -0.44],
        [HEAD.x, HEAD.y, HEAD.z],
    ],
    radii: [0.02, 0.1, 0.15, 0.18, 0.19, 0.19, 0.19, 0.19, 0.2],
    front: (8.0, Vec3::Y),
};

#[rustfmt::skip]
const POSTURES: Postures<9> = Postures {
    ready: BODY.knots,
    held: [
        [-0.6, 0.5, 0.4], [-0.2, 0.3, 0.56], [0.3, 0.28, 0.44], [0.52, 0.38, 0.06], [0.14, 0.56, -0.2],
        [-0.36, 0.76, -0.38], [-0.38, 1.1, -0.7], [-0.03, 1.46, -0.78], [0.0, 1.66, -0.5],
    ],
    landed: [
        [-0.7, 0.3, 0.2], [-0.26, 0.27, 0.4], [0.26, 0.28, 0.3], [0.42, 0.38, -0.06], [0.06, 0.56, -0.26],
        [-0.26, 0.86, -0.14], [-0.16, 1.1, 0.16], [-0.02, 1.06, 0.52], [0.0, 0.94, 0.84],
    ],
    cast: [
        [-0.7, 0.62, 0.3], [-0.3, 0.3, 0.5], [0.2, 0.28, 0.44], [0.36, 0.46, 0.1], [0.1, 0.82, -0.04],
        [-0.18, 1.2, -0.1], [-0.12, 1.6, -0.2], [0.0, 1.96, -0.12], [0.0, 2.16, 0.14],
    ],
    dead: [
        [-0.72, 0.08, 0.46], [-0.26, 0.12, 0.66], [0.28, 0.15, 0.56], [0.5, 0.18, 0.16], [0.12, 0.19, -0.12],
        [-0.38, 0.19, -0.3], [-0.42, 0.19, -0.78], [0.02, 0.19, -0.9], [0.32, 0.2, -0.76],
    ],
    sway: 0.08,
};

pub fn build() -> Model {
    let flesh = top_lit(BODY.flesh(Section::round(8), 4), HIDE).made_of(SLICK);
    let is_band = |along: f32| (1.0..7.6).contains(&along) && ((along * 4.0) as usize).is_multiple_of(3);
    let banded = flesh.where_faces(|face| is_band(face.uv.y), |band| glowing(band, CHARGE));
    let head = skull().at(HEAD).each_vertex(|vertex| vertex.uv.y = 8.0);
    let mut model = serpent(&BODY, banded + ribbon(1.0, 8.0) + ribbon(-1.0, 2.5) + head, &POSTURES, 100.0);

    let head = model.skeleton.named("Head");
    let gape = |moment: &Moment| {
        let landed = if is_spell(moment) { 34.0 } else { -22.0 };
        [swing(moment, Vec3::X * 24.0, Vec3::X * landed), Vec3::ZERO]
    };
    let jaw = add_joint(&mut model, "Jaw".into(), head, HEAD, gape);
    model.mesh += lower_jaw().at(HEAD).bound(jaw);
    for side in [1.0, -1.0] {
        let flare = |moment: &Moment| {
            let out = vec3(0.14 * side, 0.1, 0.0);
            [
                Vec3::Z * side * 7.0 * circle(4.0 * moment.share).y,
                swing(moment, out, 2.0 * out * f32::from(is_spell(moment))),
            ]
        };
        let name = if side > 0.0 { "Bolt.L" } else { "Bolt.R" };
        let joint = add_joint(&mut model, name.into(), head, HEAD, flare);
        model.mesh += bolt().scaled([side, 1.0, 1.0]).at(HEAD).bound(joint);
    }
    settled(model)
}

/// The fin that runs from its tail to a place `along` it: on its back for a `side` of 1, and under it for -1.
fn ribbon(side: f32, end: f32) -> Mesh {
    let rays = (end * 5.0) as usize;
    let web = sheet(1, rays, |uv: Vec2| {
        let (along, ray) = (uv.y * end, circle(uv.y * rays as f32 / 2.0).x);
        let height = (0.17 + 0.02 * ray) * ramp(end + 0.1, end - 0.7, along) * ramp(-0.3, 0.4, along);
        let out = 0.8 * BODY.radius(along) + uv.x * (height + 0.2 * BODY.radius(along));
        BODY.frame(along).transform_point3(vec3(0.025 * ray * uv.x, 0.0, side * out))
    });
    let web = web.painted_by(|vertex| gradient(&[(0.0, FIN[0]), (1.0, FIN[1])], vertex.uv.x));
    web.each_vertex(|vertex| vertex.uv.y *= end).thickened(0.015, |back| back)
}

/// Half of a head that points along +Z, from `[z, half-width, height]` rings. A negative height makes a lower jaw.
fn muzzle(rings: &[[f32; 3]]) -> Mesh {
    let ring =
        |loft: Loft, &[z, side, height]: &[f32; 3]| loft.oval([0.0, 0.35 * height, z], side, height.abs() * 0.75);
    top_lit(rings.iter().fold(Loft::new(Section::round(10)), ring).front(Vec3::Y).mesh().smooth(), HIDE).made_of(SLICK)
}

fn fangs(row: &[[f32; 2]], up: f32) -> Mesh {
    let fang = |&[x, z]: &[f32; 2]| spike(0.032, 0.14).pointing([0.2, up, 0.1]).at([x, 0.0, z]);
    row.iter().map(fang).sum::<Mesh>().painted(IVORY).mirrored()
}

fn skull() -> Mesh {
    let dome =
        muzzle(&[[-0.16, 0.15, 0.16], [0.04, 0.26, 0.25], [0.26, 0.23, 0.18], [0.46, 0.15, 0.11], [0.55, 0.06, 0.05]]);
    let eye = scowling_eye(0.088, EYESHINE, 0x183484).turned([-46.0, 38.0, 0.0]).at([0.135, 0.175, 0.25]);
    let pectoral = fin(3, 0.34, 75.0, FIN).turned([-60.0, 24.0, -16.0]).at([0.18, -0.06, -0.06]);
    dome + (eye + pectoral).mirrored() + fangs(&[[0.18, 0.28], [0.14, 0.39], [0.07, 0.49]], -1.0)
}

fn lower_jaw() -> Mesh {
    let chin = muzzle(&[[-0.08, 0.15, -0.12], [0.12, 0.22, -0.13], [0.4, 0.17, -0.09], [0.6, 0.07, -0.05]]);
    let lined = chin.where_faces(|face| face.normal.y > 0.7, |mouth| mouth.painted(GULLET));
    (lined + fangs(&[[0.14, 0.36], [0.1, 0.47], [0.04, 0.56]], 1.0)).turned([24.0, 0.0, 0.0]).at([0.0, -0.04, 0.0])
}

/// A fork of lightning that stands off the left of its head.
fn bolt() -> Mesh {
    let outline = [[0.0, 0.0], [0.13, 0.25], [0.03, 0.25], [0.12, 0.52], [-0.12, 0.17], [-0.01, 0.17]];
    glowing(extrude(&outline, 0.05, 0.0), CHARGE).turned([-35.0, 0.0, -42.0]).at([0.2, 0.2, -0.04])
}

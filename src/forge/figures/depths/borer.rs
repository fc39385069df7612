//! The borer: a worm as thick as a barrel, plated with sandstone. It arches out of a heap of rubble, jaws spread.

use glam::{Vec2, Vec3, vec3};

use super::parts::rubble;
use super::serpent::{rooted, serpent};
use super::strand::{Postures, Strand};
use super::{GULLET, IVORY};
use crate::color::gradient;
use crate::figures::anger::joints::{add_joint, is_spell, swing};
use crate::figures::crypt::parts::prong;
use crate::figures::parts::spike;
use crate::material::Material;
use crate::math::{circle, ramp};
use crate::model::Model;
use crate::noise::Dice;
use crate::rig::Moment;
use crate::shape::{Mesh, Section, Weights, around, glowing, lathe, sheet};

const PLATE: [(f32, u32); 3] = [(0.0, 0xf0d498), (0.5, 0xc08c4c), (1.0, 0x684024)];
const FLESH: u32 = 0xd87870;
const STONE: [u32; 2] = [0x384850, 0x8c9c9c];
const THROAT: Material = Material::glow("Throat", 0xff8020, 1.2);
const TUSKS: usize = 4;

/// Its front is the line of its back. It rises to one side of its head, which would otherwise hide the arch.
const BODY: Strand<6> = Strand {
    knots: [ROOT, RISE, [0.36, 0.9, -0.44], [0.2, 1.32, -0.58], [0.04, 1.54, -0.3], [0.0, 1.64, 0.06]],
    radii: [0.34, 0.31, 0.29, 0.29, 0.32, 0.36],
    front: (NECK, Vec3::Y),
};
const ROOT: [f32; 3] = [0.26, 0.14, -0.05];
const RISE: [f32; 3] = [0.31, 0.5, -0.14];
const NECK: f32 = 5.0;

#[rustfmt::skip]
const POSTURES: Postures<6> = Postures {
    ready: BODY.knots,
    held: [ROOT, RISE, [0.34, 0.8, -0.52], [0.2, 1.16, -0.8], [0.04, 1.52, -0.72], [0.0, 1.78, -0.44]],
    landed: [ROOT, [0.25, 0.51, -0.04], [0.18, 0.98, 0.06], [0.08, 1.26, 0.4], [0.0, 1.2, 0.78], [0.0, 1.04, 1.12]],
    cast: [ROOT, RISE, [0.24, 1.0, -0.2], [0.1, 1.45, -0.2], [0.02, 1.82, -0.1], [0.0, 2.12, 0.12]],
    dead: [
        [0.26, 0.34, -0.05], [-0.08, 0.34, 0.1], [-0.56, 0.34, 0.2], [-0.96, 0.34, -0.02], [-1.06, 0.38, -0.38],
        [-0.98, 0.42, -0.74],
    ],
    sway: 0.07,
};

pub fn build() -> Model {
    let plates: Mesh = (0..8).map(|index| plate(0.45 + 0.56 * index as f32)).sum();
    let mut model = serpent(&BODY, hide() + plates, &POSTURES, 0.0);

    // Four joints round the lip draw it wide, and clench it.
    let (head, mouth) = (model.skeleton.named("Head"), BODY.frame(NECK));
    let outward = |lip: usize| {
        let around = circle((lip as f32 + 0.5) / TUSKS as f32);
        mouth.matrix3 * vec3(around.y, 0.0, around.x)
    };
    let lips: [_; TUSKS] = std::array::from_fn(|lip| {
        let gape = |moment: &Moment| {
            let landed = if is_spell(moment) { 0.2 } else { -0.16 };
            let chewing = 0.03 * circle(2.0 * moment.share).y * f32::from(matches!(moment.clip, "Idle" | "Run"));
            [Vec3::ZERO, outward(lip) * chewing + swing(moment, outward(lip) * 0.12, outward(lip) * landed)]
        };
        add_joint(&mut model, format!("Lip.{}", lip + 1), head, mouth.translation, gape)
    });
    model.mesh += maw()
        .bound_by(|vertex| {
            let at = vertex.position;
            let place = (libm::atan2f(at.x, at.z) / std::f32::consts::TAU + 1.0) * TUSKS as f32 - 0.5;
            let lip = |step: usize| lips[(place as usize + step) % TUSKS];
            Weights::from(head).blend(Weights::from(lip(0)).blend(lip(1), place.fract()), (at.y / 0.2).clamp(0.0, 1.0))
        })
        .transformed(mouth);

    let dice = &mut Dice::new(5);
    let heap = lathe(Section::round(9), &[[0.64, 0.0], [0.3, 0.24]]).painted(STONE[0]);
    let ground = heap + rubble(9, 0.5, 0.22, STONE, dice) + rubble(7, 0.74, 0.09, STONE, dice);
    rooted(model, ground.at(Vec3::from(ROOT).with_y(0.0)))
}

/// One skin from the ground to the jaws: dark under the plates, and creased across the belly.
fn hide() -> Mesh {
    let skin = BODY.flesh(Section::round(12), 6).uncapped();
    skin.painted_by(|vertex| {
        let crease = 0.72 + 0.28 * circle(3.0 * vertex.uv.y).x;
        gradient(&[(0.1, 0x906858), (0.3, 0x503030)], (vertex.uv.x - 0.5).abs()) * crease
    })
}

/// A keeled shingle over its back, whose lower edge, at `along`, stands clear of the one below.
fn plate(along: f32) -> Mesh {
    let place = |uv: Vec2| {
        let across = 2.0 * uv.x - 1.0;
        let at = along + 0.66 * uv.y + 0.3 * across * across * (1.0 - uv.y);
        let out = circle(0.27 * across) * (BODY.radius(at) + 0.025 + 0.07 * (1.0 - uv.y));
        BODY.frame(at).transform_point3(vec3(out.y, 0.0, out.x))
    };
    let shingle = sheet(6, 2, place).painted_by(|vertex| gradient(&PLATE, vertex.uv.y));
    let shingle = shingle.each_vertex(|vertex| vertex.uv.y = along + 0.66 * vertex.uv.y);
    let keel = prong(4, [[0.0; 3], [0.0, 0.17, 0.02], [0.0, 0.32, 0.14]], [0.11, 0.075]).painted(0x583424);
    shingle.thickened(0.05, |back| back.painted(PLATE[2].1)) + BODY.stuck(keel, along + 0.25, 0.0)
}

/// Opens along +Y: four hooked jaws, round a throat that runs back into the dark of the neck.
fn maw() -> Mesh {
    let profile =
        [[0.35, -0.1], [0.41, 0.04], [0.42, 0.16], [0.36, 0.19], [0.3, 0.06], [0.22, -0.14], [0.1, -0.36], [0.0, -0.4]];
    let lining =
        [(0.0, PLATE[2].1), (1.0, PLATE[1].1), (2.0, PLATE[0].1), (3.0, FLESH), (4.0, GULLET), (5.0, 0x10040c)];
    // The lip is drawn out into a lobe for each jaw.
    let lobed = |at: Vec3| {
        let lobe = (2.0 * at.x * at.z).abs() / (at.x * at.x + at.z * at.z).max(1e-4);
        at + vec3(0.28 * at.x, 0.24, 0.28 * at.z) * lobe * lobe * ramp(-0.05, 0.19, at.y)
    };
    let funnel = lathe(Section::round(24), &profile)
        .uncapped()
        .warped(lobed)
        .smooth()
        .painted_by(|vertex| gradient(&lining, vertex.uv.y))
        .where_faces(|face| face.uv.y > 6.0, |throat| glowing(throat, THROAT));
    let tooth =
        |bearing: f32| spike(0.04, 0.15).pointing([0.0, 0.4, -1.0]).at([0.0, 0.19, 0.36]).turned([0.0, bearing, 0.0]);
    let tusk = prong(5, [[0.0, 0.32, 0.48], [0.0, 0.56, 0.49], [0.0, 0.74, 0.3]], [0.085, 0.065]);
    let jaw = tusk.turned([0.0, 45.0, 0.0]) + tooth(20.0) + tooth(70.0);
    funnel + around(TUSKS, jaw).painted(IVORY)
}

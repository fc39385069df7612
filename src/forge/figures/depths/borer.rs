//! The borer: a worm as thick as a barrel, plated with sandstone. It holds its round maw up out of a heap of rubble.

use glam::{Vec3, vec3};

use super::parts::rubble;
use super::serpent::{rooted, serpent};
use super::strand::{Postures, Strand};
use super::{GULLET, IVORY};
use crate::color::gradient;
use crate::figures::anger::joints::{add_joint, is_spell, swing};
use crate::figures::crypt::parts::prong;
use crate::figures::parts::spike;
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::noise::Dice;
use crate::rig::Moment;
use crate::shape::{Mesh, Section, Weights, around, glowing, lathe};

const PLATE: [(f32, u32); 3] = [(0.0, 0x70482c), (1.0, 0xb88c54), (2.0, 0xe8c890)];
const FLESH: u32 = 0xe07878;
const STONE: [u32; 2] = [0x384850, 0x8c9c9c];
const THROAT: Material = Material::glow("Throat", 0xff8020, 1.2);
const TUSKS: usize = 4;

/// Its maw is tipped up, to face the camera.
const BODY: Strand<5> = Strand {
    knots: [[0.0, 0.2, 0.1], [0.14, 0.54, -0.08], [0.14, 0.94, -0.36], [0.03, 1.36, -0.38], [0.0, 1.58, -0.1]],
    radii: [0.36, 0.33, 0.31, 0.33, 0.36],
    front: (4.0, Vec3::Y),
};

const POSTURES: Postures<5> = Postures {
    ready: BODY.knots,
    held: [[0.0, 0.2, 0.1], [0.1, 0.48, -0.08], [0.1, 0.76, -0.42], [0.03, 1.1, -0.66], [0.0, 1.44, -0.58]],
    landed: [[0.0, 0.2, 0.1], [0.03, 0.6, 0.08], [0.03, 0.98, 0.24], [0.0, 1.1, 0.66], [0.0, 0.96, 1.02]],
    cast: [[0.0, 0.2, 0.1], [0.02, 0.7, 0.04], [0.02, 1.2, -0.02], [0.0, 1.7, 0.04], [0.0, 2.06, 0.22]],
    dead: [[0.0, 0.36, 0.1], [-0.36, 0.39, 0.26], [-0.74, 0.39, 0.18], [-1.0, 0.41, -0.12], [-1.04, 0.42, -0.5]],
    sway: 0.07,
};

pub fn build() -> Model {
    let segments: Mesh = (0..7).map(|index| segment(0.3 + 0.54 * index as f32, index)).sum();
    let flesh = BODY.flesh(Section::round(8), 2).uncapped().painted(0x984850);
    let mut model = serpent(&BODY, flesh + segments, &POSTURES, 0.0);

    // Four joints round the lip draw it wide, and clench it.
    let (head, mouth) = (model.skeleton.named("Head"), BODY.frame(4.0));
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
    rooted(model, ground.at([0.0, 0.0, 0.08]))
}

/// A ring of armour that flares toward the head, with a thorn on each flank and one on the back.
fn segment(along: f32, index: usize) -> Mesh {
    let radius = BODY.radius(along);
    let profile = [[radius - 0.02, -0.11], [radius + 0.08, -0.02], [radius + 0.09, 0.07], [radius - 0.03, 0.1]];
    let ring = lathe(Section::round(10), &profile).uncapped().creased(30.0).painted_by(|v| gradient(&PLATE, v.uv.y));
    let thorn = |bearing: f32| BODY.stuck(spike(0.08, 0.28).painted(0x604030), along, bearing);
    let thorns = if index == 0 { Mesh::default() } else { thorn(-85.0) + thorn(0.0) + thorn(85.0) };
    BODY.threaded(ring.turned([0.0, 18.0 * index as f32, 0.0]), along) + thorns
}

/// Opens along +Y.
fn maw() -> Mesh {
    let outside = [[0.32, -0.16], [0.47, 0.02], [0.51, 0.2], [0.5, 0.3], [0.43, 0.33], [0.37, 0.27]];
    let funnel = lathe(Section::round(20), &[&outside[..], &[[0.13, 0.06], [0.0, 0.04]]].concat())
        .smooth()
        .painted_by(|vertex| gradient(&PLATE, vertex.uv.y))
        .where_faces(|face| face.uv.y > 2.0, |lip| lip.painted(FLESH))
        .where_faces(|face| face.uv.y > 5.0, |mouth| mouth.painted(GULLET))
        .where_faces(|face| face.uv.y > 6.0, |throat| glowing(throat, THROAT));
    let teeth = |count, radius: f32, height: f32, length: f32| {
        around(count, spike(0.3 * length, length).pointing([0.0, 0.45, -1.0]).at([0.0, height, radius]))
    };
    let tusk = prong(5, [[0.0, 0.1, 0.45], [0.0, 0.34, 0.63], [0.0, 0.62, 0.56]], [0.1, 0.075]);
    let ivory = teeth(12, 0.4, 0.28, 0.19) + teeth(8, 0.25, 0.15, 0.12) + around(TUSKS, tusk).turned([0.0, 45.0, 0.0]);
    funnel + ivory.painted(IVORY)
}

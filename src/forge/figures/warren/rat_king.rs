//! The Rat King: a huge rat in a crown and a stolen robe, whose five tails are tied in one knot.

use glam::{Vec2, Vec3, vec3};

use super::parts::skull;
use super::{BONE, CRIMSON, GOLD, GULLET};
use crate::color::gradient;
use crate::figures::finish::{resized, settled};
use crate::figures::parts::{cuff, spike, stud};
use crate::figures::rat::{self, PINK, PINK_SHADE};
use crate::material::Material;
use crate::math::{circle, mix, spline};
use crate::model::Model;
use crate::rig::{Prop, placed};
use crate::shape::{Loft, Mesh, Section, around, ball, extrude, glowing, sheet};

const RUBY: Material = Material::glow("Ruby", 0xff2848, 1.2);
const RUMP: Vec3 = vec3(0.0, 0.42, -0.5);
const KNOT: Vec3 = vec3(0.0, 0.6, -0.76);

pub fn build() -> Model {
    let (mut rig, body) = rat::tailless();
    let tails = rig.add_trailer("Tails", rig.hips, &[RUMP, KNOT], 0.9);
    let mesh = body + rig.torso(robe()) + rig.torso(ermine()) + tails.bind(knotted_tails());
    let mut model = settled(rat::animated(rig, mesh));

    let dropped = placed([0.0, 30.0, 0.0], [0.45, 0.0, 0.45]);
    let crown = Prop { name: "Crown", parent: "Head", offset: vec3(0.0, 0.2, 0.13), mesh: crown(), dropped };
    crown.attach(&mut model, |moment| moment.carried * placed([-6.0, 0.0, 9.0], Vec3::ZERO));
    resized(model, 1.25)
}

fn crown() -> Mesh {
    let point =
        extrude(&[[-0.075, 0.0], [0.075, 0.0], [0.0, 0.21]], 0.025, 0.0) + ball([0.028; 3], 5).at(Vec3::Y * 0.2);
    let points = around(5, point.turned([14.0, 0.0, 0.0]).at([0.0, 0.08, 0.125]));
    let gold = (cuff(10, 0.125, 0.148, 0.1) + points).graded(&[(-0.05, 0xd08c20), (0.12, GOLD)]);
    let velvet = ball([0.115, 0.08, 0.115], 8).at(Vec3::Y * 0.09).painted(CRIMSON);
    gold + velvet + glowing(stud(0.045), RUBY).at([0.0, 0.06, 0.138])
}

/// Draped from the shoulders to the rump, with a ragged hem down each flank.
fn robe() -> Mesh {
    const ROWS: usize = 8;
    let drape = |uv: Vec2| {
        let arch = spline(&[[0.27, 0.3], [0.33, 0.41], [0.35, 0.43], [0.29, 0.38]].map(Vec2::from), uv.y * 3.0);
        let reach = if ((uv.y * ROWS as f32).round() as usize).is_multiple_of(2) { 0.245 } else { 0.275 };
        let fold = 1.0 + 0.1 * uv.y * circle(uv.x * 5.0).x.max(0.0);
        let across = circle(mix(-reach, reach, uv.x)) * fold;
        vec3(across.y * arch.x, 0.48 + across.x * arch.y, mix(0.2, -0.47, uv.y))
    };
    sheet(10, ROWS, drape)
        .painted_by(|v| gradient(&[(-1.2, 0x801c34), (0.8, CRIMSON)], circle(v.uv.x * 5.0).x))
        .where_faces(|face| face.uv.y > 0.875 || !(0.1..0.9).contains(&face.uv.x), |hem| hem.painted(GOLD))
        .thickened(0.02, |lining| lining.painted(GULLET))
}

fn ermine() -> Mesh {
    let puff = |index: i32| {
        let across = circle(index as f32 * 0.095);
        let spot = spike(0.028, 0.07).at(Vec3::Y * 0.065).painted(GULLET);
        let outward = vec3(across.y, across.x, 0.0);
        (ball([0.105, 0.085, 0.1], 6).painted(BONE) + spot).pointing(outward).at(outward * 0.26 + vec3(0.0, 0.5, 0.19))
    };
    (-3..=3).map(puff).sum()
}

fn knotted_tails() -> Mesh {
    let tail = |index: i32| {
        let fan = circle(index as f32 * 0.105);
        let (out, curl) = (vec3(fan.y, fan.x * 0.6, -0.45 * fan.x), vec3(fan.x, -fan.y, 0.0) * 0.07);
        let loft = Loft::new(Section::round(5))
            .ring(RUMP + vec3(-0.12 * fan.y, 0.05 * fan.x, 0.03), 0.04)
            .ring(KNOT, 0.04)
            .ring(KNOT + out * 0.25 + curl, 0.04)
            .ring(KNOT + out * 0.42 - curl, 0.03)
            .ring(KNOT + out * 0.58 + curl + Vec3::Y * 0.05, 0.0);
        ringed(loft.front(Vec3::Y).curved(2))
    };
    // A trefoil, which closes on itself.
    let coil = (0..=24).fold(Loft::new(Section::round(5)), |coil, step| {
        let (round, through) = (circle(step as f32 / 12.0), circle(step as f32 / 8.0));
        coil.ring((round * (0.135 + 0.065 * through.x)).extend(0.085 * through.y), 0.04)
    });
    let knot = coil.mesh().uncapped().smooth().graded(&[(-0.2, PINK), (0.2, 0xf8c0b0)]).turned([-50.0, 0.0, 0.0])
        + skull(0.075).turned([-35.0, 0.0, 0.0]).at([0.0, 0.13, 0.03]);
    (-2..=2).map(tail).sum::<Mesh>() + knot.at(KNOT)
}

fn ringed(tail: Loft) -> Mesh {
    let skin = tail.mesh().uncapped().smooth().painted(PINK);
    skin.where_faces(|face| face.uv.y.fract() < 0.4, |ring| ring.painted(PINK_SHADE))
}

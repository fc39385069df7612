//! The kiln: a brick beehive on four iron legs, with one great stoke-hole and a broad chimney.

use glam::{Vec2, Vec3, vec3};

use super::joints::{add_joint, is_spell};
use super::parts::flame;
use super::{ASH, BONE, EMBER, MAGMA, PLUM, SHADOW, SOOT};
use crate::clips::{self, Blow, Gait, jolt};
use crate::color::hex;
use crate::figures::finish::settled;
use crate::figures::parts::foot;
use crate::math::{circle, spline};
use crate::model::Model;
use crate::noise::Dice;
use crate::rig::plans::{Beast, LegSize};
use crate::rig::{Foot, Moment, Prop, Stance, Trunk, placed};
use crate::shape::{Mesh, Section, extrude, glowing, lathe, skin, stack};

/// The most and the least burnt. Both are dull, so that the fire stands out.
const BRICK: [u32; 2] = [0x9860b0, 0xe8d4ec];

const SIZE: Beast = Beast {
    trunk: Trunk {
        hips: vec3(0.0, 0.9, 0.0),
        waist: vec3(0.0, 0.85, 0.42),
        chest: vec3(0.0, 0.8, 0.6),
        neck: vec3(0.0, 0.77, 0.74),
    },
    foreleg: LegSize { root: vec3(0.8, 0.8, 0.42), ankle_height: 0.1, heel: 0.14, toe: 0.26 },
    hind_leg: LegSize { root: vec3(0.8, 0.8, -0.42), ankle_height: 0.1, heel: 0.14, toe: 0.26 },
};
/// The `[radius, height]` of each joint between courses of brick, from the bottom up.
const COURSES: [[f32; 2]; 8] =
    [[0.74, 0.36], [0.79, 0.56], [0.79, 0.76], [0.75, 0.96], [0.68, 1.16], [0.57, 1.34], [0.42, 1.49], [0.22, 1.6]];
/// The dome above this course is a lid, which jumps when it coughs.
const LID: usize = 3;
/// How far the legs lift the brickwork above where it is drawn.
const RAISED: Vec3 = vec3(0.0, 0.35, 0.0);
const HEARTH: Vec3 = vec3(0.0, 0.72, 1.22);

const PLANTED: Foot = Foot::flat(0.4, 0.0, 28.0);
const READY: Stance = Stance {
    shift: vec3(0.0, -0.16, 0.0),
    left_foot: PLANTED,
    right_foot: PLANTED,
    forefeet: [PLANTED; 2],
    ..Stance::REST
};

const SHUFFLE: Gait = Gait {
    speed: 1.0,
    seconds: 0.56,
    contact: 0.55,
    lift: 0.25,
    kick: 0.0,
    bob: 0.04,
    heft: 0.5,
    waddle: 6.0,
    twist: 6.0,
    swing: [0.0; 2],
    flutter: 0.0,
    carriage: Stance { shift: vec3(0.0, -0.25, 0.0), ..READY },
};

const fn heaving(height: f32, ahead: f32, pitch: f32, jaw: f32) -> Stance {
    Stance { shift: vec3(0.0, height, ahead), hips: vec3(pitch, 0.0, 0.0), jaw, ..READY }
}

/// How far the lid stands off the walls.
fn pressure(moment: &Moment) -> f32 {
    let rattle = 0.012 * (1.0 - circle(3.0 * moment.share).x);
    rattle
        + if is_spell(moment) {
            0.15 * moment.drawn() + 0.2 * moment.struck()
        } else {
            0.1 * (moment.drawn() - moment.struck())
        }
}

pub fn build() -> Model {
    let (mut rig, forelegs, hind_legs) = SIZE.rig();
    let jaw = rig.add_jaw(HEARTH);
    let mesh = walls().at(RAISED).bound(rig.hips)
        + fire().at(HEARTH).bound(jaw)
        + forelegs.bind(leg())
        + hind_legs.bind(leg());

    let reared = Stance { forefeet: [Foot::tucked(0.2, 0.1, 0.2); 2], ..heaving(-0.1, -0.35, -16.0, -50.0) };
    let lunged = Stance { forefeet: [Foot::flat(0.4, 0.45, 28.0); 2], ..heaving(-0.26, 0.42, 5.0, 14.0) };
    let hopping = Foot::tucked(0.3, 0.0, 0.0);
    let coughed =
        Stance { left_foot: hopping, right_foot: hopping, forefeet: [hopping; 2], ..heaving(0.3, 0.15, -8.0, 30.0) };
    let mut clips = vec![clips::idle(&rig, READY, 2.8), clips::run(&rig, &SHUFFLE)];
    clips.extend(Blow::between(reared, lunged).attack(&rig, READY));
    clips.extend([
        jolt(&rig, READY, heaving(-0.24, -0.2, -6.0, 12.0)),
        clips::keel_over(&rig, READY, vec3(0.0, 0.0, 176.0), 0.0),
    ]);
    clips.extend(Blow::between(heaving(-0.5, -0.1, 3.0, -55.0), coughed).spell(&rig, READY));
    let mut model = settled(rig.into_model(mesh.occluded(0.1, SHADOW), clips));

    // A tongue of flame waits inside the walls.
    let (hips, throat) = (model.skeleton.named("Hips"), vec3(0.0, 0.66, -0.45) + RAISED);
    let belch =
        |moment: &Moment| [Vec3::ZERO, Vec3::Z * if moment.clip == "Attack" { 1.6 * moment.struck() } else { 0.0 }];
    let tongue = add_joint(&mut model, "Flame".into(), hips, throat, belch);
    model.mesh += flame(1.0).scaled([1.2, 1.1, 0.85]).turned([90.0, 0.0, 0.0]).at(throat).bound(tongue);

    let dropped = placed([-65.0, 0.0, 0.0], [0.0, 0.5, 2.1]);
    Prop { name: "Arch", parent: "Hips", offset: HEARTH - SIZE.trunk.hips, mesh: arch(), dropped }
        .attach(&mut model, |moment| moment.carried);

    let (eaves, peak) = (Vec3::Y * COURSES[LID][1], vec3(0.0, 1.44, -0.08));
    let lifted = |moment: &Moment, tilt: Vec3| moment.carried * placed(tilt, Vec3::Y * pressure(moment));
    let dropped = placed([0.0, 30.0, 0.0], [1.6, 0.0, 0.45]);
    Prop {
        name: "Dome",
        parent: "Hips",
        offset: eaves + RAISED - SIZE.trunk.hips,
        mesh: brickwork(LID, COURSES.len() - 1).at(-eaves),
        dropped,
    }
    .attach(&mut model, |moment| lifted(moment, Vec3::X * -40.0 * pressure(moment)));
    let dropped = placed([0.0, 30.0, 88.0], [-1.0, 0.46, 0.5]);
    Prop { name: "Chimney", parent: "Dome", offset: peak - eaves, mesh: chimney(), dropped }
        .attach(&mut model, |moment| moment.carried * placed(moment.sway(2.5), Vec3::Y * 0.3 * pressure(moment)));
    model
}

/// Courses `from` to `to` in a running bond, over a core that is `mortar`. Where a brick is missing the fire shows.
fn brickwork(from: usize, to: usize) -> Mesh {
    let mut dice = Dice::new(from as u32 + 3);
    let mut bricks = lathe(Section::round(12), &COURSES[from..=to]).smooth().painted(SOOT);
    for course in from..to {
        let count = if course < 5 { 12 } else { 8 };
        for index in 0..count {
            let corner = |across: f32, up: f32, proud: f32| {
                let at = spline(&COURSES.map(Vec2::from), course as f32 + 0.5 + up);
                let around = circle((index as f32 + 0.5 * (course % 2) as f32 + across) / count as f32);
                vec3(around.y * (at.x + proud), at.y + proud * (at.y - 0.8).max(0.0) * 1.6, around.x * (at.x + proud))
            };
            let ring = |side: f32, up: f32, proud: f32| {
                vec![
                    corner(-side, -up, proud),
                    corner(side, -up, proud),
                    corner(side, up, proud),
                    corner(-side, up, proud),
                ]
            };
            let luck = dice.range(0.0, 1.0);
            let brick =
                skin(&[ring(0.48, 0.47, 0.0), ring(0.43, 0.36, 0.05)]).without(|face| face.uv.y == 0.0).smooth();
            bricks += if luck < 0.1 && corner(0.0, 0.0, 0.0).z < 0.3 {
                glowing(brick, MAGMA)
            } else {
                brick.painted_by(|_| hex(BRICK[0]).lerp(hex(BRICK[1]), luck * (0.3 + 0.12 * course as f32)))
            };
        }
    }
    bricks
}

fn walls() -> Mesh {
    let plinth = lathe(Section::round(12), &[[0.6, 0.28], [0.82, 0.31], [0.83, 0.4], [0.7, 0.42]]).painted(PLUM);
    let fire = lathe(Section::round(12), &[[0.7, 0.965], [0.0, 1.05]]).uncapped();
    brickwork(0, LID) + plinth + glowing(fire, EMBER)
}

/// Pale stones round a black hole, drawn from its sill. It leans back, so that the hole shows from above.
fn arch() -> Mesh {
    let on_arch = |turn: f32, radius: f32| [circle(turn).x * radius, circle(turn).y * radius * 1.55];
    let stone = |index: usize| {
        let (from, to) = (index as f32 / 14.0 + 0.002, (index + 1) as f32 / 14.0 - 0.002);
        let outline = [on_arch(from, 0.55), on_arch(from, 0.68), on_arch(to, 0.68), on_arch(to, 0.55)];
        extrude(&outline, 0.56, 0.0).painted([BONE, ASH][index % 2]).at([0.0, 0.0, -0.26])
    };
    let outline: Vec<_> = (0..=7).map(|step| on_arch(step as f32 / 14.0, 0.57)).collect();
    let hole = extrude(&outline, 0.4, 0.0).painted(0x0c0808).at([0.0, 0.0, -0.26]);
    ((0..7).map(stone).sum::<Mesh>() + hole).turned([-25.0, 0.0, 0.0])
}

/// It is on the jaw, so it is sucked in before a cough and thrown out with it.
fn fire() -> Mesh {
    let tongue = |[x, height]: [f32; 2]| flame(height).scaled([1.0, 1.0, 0.45]).at([x, 0.0, 0.0]);
    [[-0.24, 0.4], [0.0, 0.62], [0.24, 0.4]].into_iter().map(tongue).sum::<Mesh>().turned([-22.0, 0.0, 0.0])
}

fn chimney() -> Mesh {
    let profile =
        [[0.52, -0.06], [0.48, 0.1], [0.38, 0.14], [0.36, 0.62], [0.46, 0.66], [0.46, 0.82], [0.34, 0.82], [0.0, 0.7]];
    let pot = lathe(Section::round(8), &profile).uncapped().creased(50.0).painted(ASH);
    let pot = pot
        .where_faces(|face| (2.0..3.0).contains(&face.uv.y), |stack| stack.painted(BRICK[0]))
        .where_faces(|face| face.uv.y > 6.0, |flue| flue.painted(SOOT));
    (pot + flame(0.5).at([0.0, 0.7, 0.0])).turned([-8.0, 0.0, -4.0])
}

fn leg() -> Mesh {
    let rings = [[0.1, 0.1], [0.34, 0.1], [0.45, 0.16], [0.56, 0.12], [0.8, 0.18], [0.92, 0.1]];
    let shank = stack(Section::round(6), &rings.map(|[y, radius]| [y, 0.0, radius, radius])).mesh();
    (shank + foot(SIZE.foreleg.heel, SIZE.foreleg.toe, 0.16, 0.14)).smooth().graded(&[(0.0, BONE), (0.8, ASH)])
}

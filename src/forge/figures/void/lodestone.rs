//! The lodestone: a horseshoe of red ore with pale poles and one eye, among the rocks that it has caught.

use glam::{Vec3, vec3};

use super::NOTHING;
use super::moves::{adrift, coiled, cycle, darted, drift, is_spell, orb};
use crate::clips::Blow;
use crate::figures::crypt::parts::top_lit;
use crate::figures::finish::settled;
use crate::figures::parts::{ellipse, spike};
use crate::material::Material;
use crate::math::circle;
use crate::model::Model;
use crate::noise::noise;
use crate::rig::{Prop, Stance, placed};
use crate::shape::{Mesh, Section, ball, geosphere, glowing, tube};

const ORE: [u32; 2] = [0xa82420, 0xf04830];
const POLE: u32 = 0xdce4f0;
const RUBBLE: [u32; 3] = [0x585068, 0x988c88, 0xd0c4b0];
const FIELD: Material = Material::glow("Field", 0x50d8ff, 1.4);

const CENTRE: Vec3 = vec3(0.0, 1.1, 0.0);
/// The left half of the horseshoe, from its pole up to the top of its arch.
const HALF: [[f32; 2]; 6] = [[0.35, -0.66], [0.38, -0.38], [0.46, -0.08], [0.46, 0.2], [0.29, 0.45], [0.0, 0.54]];
/// The size of each rock, and its height above the centre.
const ROCKS: [[f32; 2]; 7] =
    [[0.17, 0.0], [0.1, 0.14], [0.14, -0.14], [0.09, 0.05], [0.16, 0.12], [0.11, -0.1], [0.12, -0.02]];
const ORBIT: f32 = 0.92;

const READY: Stance = Stance { head: vec3(-54.0, 0.0, 0.0), ..Stance::REST };

pub fn build() -> Model {
    let rig = orb(CENTRE);
    let mesh = (horseshoe() + eye() + sparks()).at(CENTRE).bound(rig.head);
    let raised = darted(READY, [0.3, -0.22], [-112.0, 0.0, 0.0]);
    let ram = Blow::between(raised, darted(READY, [-0.15, 0.55], [-58.0, 0.0, 0.0]));
    // It holds its poles out to its prey, and hauls back.
    let pull =
        Blow::between(darted(READY, [0.1, 0.25], [-92.0, 0.0, 0.0]), darted(READY, [0.25, -0.45], [-74.0, 0.0, 0.0]));
    let clips = adrift(&rig, READY, &drift(darted(READY, [0.0, 0.0], [-70.0, 0.0, 0.0])), &ram, &pull);
    let mut model = settled(rig.into_model(mesh, clips));
    (0..ROCKS.len()).for_each(|index| add_rock(&mut model, index));
    model
}

/// The rocks circle it, swing wide as it winds up, and rush to its poles when it pulls.
fn add_rock(model: &mut Model, index: usize) {
    let ([size, height], start) = (ROCKS[index], index as f32 / ROCKS.len() as f32);
    let orbit = |turn: f32, radius: f32| vec3(circle(turn).x * radius, height, circle(turn).y * radius);
    let offset = orbit(start, ORBIT);
    let mesh = top_lit(hewn(geosphere(1), index as u32, 1.4, 0.3).scaled([size; 3]), RUBBLE);
    let dropped = placed(Vec3::ZERO, orbit(start, 1.05).with_y(0.7 * size));
    Prop { name: &format!("Rock{}", index + 1), parent: "Hips", offset, mesh, dropped }.attach(model, |moment| {
        let turn = start + cycle(moment) + 0.2 * moment.drawn();
        let circling = orbit(turn, ORBIT + 0.25 * coiled(moment));
        let caught = orbit(turn, 0.26) + Vec3::Z * 0.85;
        let place = circling.lerp(caught, if is_spell(moment) { moment.struck() } else { 0.0 });
        placed(Vec3::Y * -360.0 * cycle(moment), moment.carried.transform_point3(-offset) + place)
    });
}

/// Knocked out of true by up to `depth`, in dents of which `grain` fit in a metre.
fn hewn(solid: Mesh, seed: u32, grain: f32, depth: f32) -> Mesh {
    let stray = |at: Vec3| Vec3::from([0, 1, 2].map(|axis| noise(3 * seed + axis, at * grain)));
    solid.warped(|at| at + stray(at) * depth).faceted()
}

fn horseshoe() -> Mesh {
    let right = HALF.iter().rev().skip(1).map(|&[x, y]| [-x, y]);
    let rings: Vec<[f32; 4]> = HALF.into_iter().chain(right).map(|[x, y]| [x, y, 0.0, 0.185 + 0.03 * y]).collect();
    let stone = hewn(tube(Section::boxy(10, 0.5), &rings).curved(3).mesh(), 9, 6.0, 0.032);
    let from_pole = |along: f32| along.min(10.0 - along);
    let filing = |[x, z]: [f32; 2]| spike(0.04, 0.17).pointing([3.0 * x, -1.0, 3.0 * z]).at([0.35 + x, -0.64, z]);
    let filings: Mesh = [[0.1, 0.1], [-0.1, 0.1], [0.0, 0.0], [0.1, -0.1], [-0.1, -0.1]].into_iter().map(filing).sum();
    let crag = |[x, y, length]: [f32; 3]| spike(0.11, length).faceted().pointing([x, y, 0.0]).at([x, y, 0.0]);
    let crags: Mesh = [[0.2, 0.64, 0.22], [0.48, 0.46, 0.2]].into_iter().map(crag).sum();
    stone
        .graded(&[(-0.5, ORE[0]), (0.4, ORE[1])])
        .where_faces(|face| from_pole(face.uv.y) < 1.0, |pole| pole.painted(POLE).made_of(Material::METAL))
        + (filings.painted(POLE) + crags.painted(ORE[0])).mirrored()
}

fn eye() -> Mesh {
    let globe = ball([0.16, 0.125, 0.09], 12);
    let pupil = globe.decal(&ellipse([0.0, 0.0], [0.04, 0.085], 8), 0.005).painted(NOTHING);
    let socket = ball([0.22, 0.17, 0.06], 10).painted(0x380c14);
    (glowing(globe, FIELD) + pupil + socket).at([0.0, 0.52, 0.2])
}

/// Lightning across the gap between the poles.
fn sparks() -> Mesh {
    let bolt = |height: f32| {
        let rings = [[-0.24, 0.0], [-0.09, 0.07], [0.0, -0.05], [0.1, 0.05], [0.24, -0.02]];
        tube(Section::round(4), &rings.map(|[x, y]| [x, height + y, 0.04, 0.026])).mesh()
    };
    glowing(bolt(-0.56), FIELD)
}

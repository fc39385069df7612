//! The boughs and what grows on them. They keep behind and beside the face, and hang like a willow's.

use glam::{Vec3, vec3};

use super::{Life, SOULS, strand};
use crate::color::gradient;
use crate::math::{circle, facing};
use crate::noise::Dice;
use crate::scenery::foliage::{Leafage, leaf};
use crate::scenery::{SPIRAL, glow, raised};
use crate::shape::Mesh;

/// Where each bough leaves the trunk, bends, crests and ends, and how thick it starts.
const BOUGHS: [([Vec3; 4], f32); 7] = [
    ([vec3(0.5, 3.4, -0.7), vec3(1.7, 4.4, -0.5), vec3(2.8, 5.2, -0.2), vec3(3.9, 4.7, 0.1)], 0.55),
    ([vec3(-0.5, 3.3, -0.7), vec3(-1.7, 4.2, -0.6), vec3(-2.7, 5.1, -0.2), vec3(-3.9, 4.7, 0.0)], 0.55),
    ([vec3(0.0, 4.1, -1.0), vec3(-0.2, 5.5, -1.2), vec3(0.25, 6.7, -1.3), vec3(-0.1, 7.45, -1.0)], 0.62),
    ([vec3(-0.3, 4.1, -0.8), vec3(-1.0, 5.3, -0.8), vec3(-1.6, 6.4, -0.9), vec3(-2.7, 6.4, -0.9)], 0.48),
    ([vec3(0.3, 4.1, -0.8), vec3(1.1, 5.2, -0.9), vec3(1.7, 6.3, -0.8), vec3(2.8, 6.4, -1.0)], 0.48),
    ([vec3(0.3, 3.7, -1.2), vec3(1.1, 4.6, -2.0), vec3(1.6, 5.4, -2.6), vec3(2.6, 5.1, -3.2)], 0.44),
    ([vec3(-0.3, 3.7, -1.2), vec3(-1.0, 4.7, -2.0), vec3(-1.6, 5.4, -2.5), vec3(-2.5, 5.0, -3.2)], 0.44),
];
/// The leaves at each count of Souls, from deep shade to sunlit.
const LEAVES: [&[(f32, u32)]; SOULS + 1] = [
    &[(0.0, 0x484858), (1.0, 0xa4a4b0)],
    &[(0.0, 0x2c3c48), (0.5, 0x587870), (1.0, 0x9cb49c)],
    &[(0.0, 0x1c4040), (0.5, 0x488058), (1.0, 0x9cc070)],
    &[(0.0, 0x34502c), (0.5, 0x8ca038), (1.0, 0xe8d468)],
    &[(0.0, 0x6c3410), (0.35, 0xb07c14), (0.7, 0xe0b828), (1.05, 0xfcec98)],
];
/// The radius of a bough's main clump of leaves, at each count of Souls.
const CLUMP_RADII: [f32; SOULS + 1] = [0.0, 0.5, 0.78, 1.05, 1.25];

pub fn boughs(life: Life) -> Mesh {
    let dice = &mut Dice::new(21);
    let mut wood = Mesh::default();
    for ([fork, bend, crest, end], radius) in BOUGHS {
        wood += strand(6, &[(fork, radius), (bend, radius * 0.6), (crest, radius * 0.36), (end, 0.03)]);
        for (from, side) in [(bend.lerp(crest, 0.3), 1.0), (crest, -1.0)] {
            let aside = (end - fork).cross(Vec3::Y).normalize() * side * dice.range(0.9, 1.3);
            let elbow = from + aside * 0.55 + Vec3::Y * dice.range(0.3, 0.5);
            let tip = from + aside + (end - crest) * 0.5 + Vec3::Y * dice.range(0.1, 0.4);
            wood += strand(4, &[(from, radius * 0.28), (elbow, radius * 0.17), (tip, 0.0)]);
            // Leaves hide twigs, so only a bare Tree has them.
            for (index, root) in
                [elbow, elbow.midpoint(tip), crest.midpoint(end)].into_iter().enumerate().filter(|_| life.souls < 2)
            {
                let out = raised(circle(index as f32 * SPIRAL + from.x) * 0.6, 0.75) + (end - fork).with_y(0.0) * 0.1;
                let top = (root + out).with_y((root.y + out.y).min(7.85));
                wood += strand(3, &[(root, 0.07), (root.midpoint(top) + aside * 0.12, 0.045), (top, 0.0)]);
            }
        }
    }
    life.grained(wood, 0.36)
}

pub fn foliage(life: Life) -> Mesh {
    let dice = &mut Dice::new(22);
    let radius = CLUMP_RADII[life.souls];
    let fronds = fronds(life, dice);
    if life.souls == 0 {
        return fronds;
    }
    let crests = BOUGHS.iter().map(|(path, _)| (path[2].to_array(), radius));
    let ends =
        BOUGHS.iter().filter(|(path, _)| path[3].x.abs() > 1.0).map(|(path, _)| (path[3].to_array(), radius * 0.7));
    let clumps: Vec<([f32; 3], f32)> = crests.chain(ends).collect();
    let leafage =
        Leafage { colors: LEAVES[life.souls], leaf_length: 0.3 + 0.22 * radius, leaves_per_square_metre: 8.0 / radius };
    let blossoms_a_clump = [0, 0, 0, 1, 6][life.souls];
    fronds + leafage.crown(&clumps, dice) + clumps.iter().map(|clump| blossoms(clump, blossoms_a_clump, dice)).sum()
}

/// The withies that weep from the outer boughs: bare at first, and then strung with leaves.
fn fronds(life: Life, dice: &mut Dice) -> Mesh {
    let mut fronds = Mesh::default();
    // Bare withies must fill the outline that leaves fill later.
    let count = if life.souls == 0 { 7 } else { 2 };
    for ([_, _, crest, end], _) in BOUGHS.into_iter().filter(|(path, _)| path[3].x.abs() > 1.0) {
        for index in 0..count {
            let top = crest.lerp(end, 1.0 - index as f32 / count as f32);
            let out = raised(circle(index as f32 * SPIRAL) * 0.3, 0.0) + (end - crest).with_y(0.0) * 0.2;
            let (shoulder, length) = (top + out - Vec3::Y * 0.6, dice.range(1.0, 2.2));
            let tip = shoulder + out * 0.4 - Vec3::Y * length;
            let withy = strand(3, &[(top, 0.06), (shoulder, 0.06), (tip, 0.0)]);
            fronds += withy.painted_by(|vertex| life.bark(0.4 + 0.2 * vertex.uv.y));
            for step in 0..life.souls * 2 {
                let stalk = shoulder.lerp(tip, (step as f32 + 0.5) / (life.souls * 2) as f32);
                let hang = vec3(if step % 2 == 0 { 0.22 } else { -0.22 }, -0.44, 0.2);
                let light = dice.range(0.45, 0.8);
                fronds += leaf(stalk, stalk + hang, 0.14, vec3(0.0, 0.6, 0.8))
                    .painted_by(|vertex| gradient(LEAVES[life.souls], light + 0.2 * vertex.uv.y));
            }
        }
    }
    fronds
}

/// White flowers with a light of their own, on the side of a clump that the camera sees.
fn blossoms(&(center, radius): &([f32; 3], f32), count: usize, dice: &mut Dice) -> Mesh {
    let blossom = |index: usize| {
        let spread = circle(index as f32 * SPIRAL + center[0]) * 1.25 * ((index as f32 + 0.4) / count as f32).sqrt();
        let outward = (facing(vec3(0.0, 0.8, 0.6), Vec3::Z) * raised(spread, 1.0)).normalize();
        let heart = Vec3::from(center) + outward * vec3(1.0, 0.74, 1.0) * radius + outward * 0.17;
        let (frame, size, twist) = (facing(outward, Vec3::X), dice.range(0.22, 0.32), dice.range(0.0, 1.0));
        let tip = |petal: usize| heart + frame * raised(circle(petal as f32 / 5.0 + twist), 0.25) * size;
        (0..5).map(|petal| leaf(heart, tip(petal), size * 0.36, outward)).sum::<Mesh>()
    };
    let flowers: Mesh = (0..count).map(blossom).sum();
    flowers
        .painted_by(|v| gradient(&[(0.0, 0xf0c040), (0.55, 0xffffff)], v.uv.y))
        .made_of(glow("Blossom", 0xfff8e8, 0.45))
}

//! What the Druid's beasts keep of her, so that each is still seen to be the hero: antlers, leaves and green eyes.

use glam::vec3;

use crate::figures::delvers::person::face::INK;
use crate::figures::delvers::person::{Dye, star};
use crate::figures::parts::{ellipse, horn, stud};
use crate::material::Material;
use crate::math::circle;
use crate::shape::{Mesh, Section, extrude, lathe, tube};

pub const SPRING: Dye = [0x58ac2c, 0xb4ec50];
pub const SUMMER: Dye = [0x207434, 0x54bc40];
pub const CREAM: Dye = [0xd0b888, 0xfff2d4];
pub const SAP: Material = Material::glow("Sap", 0x98ff48, 1.4);

/// A leaf or a feather that stands on the origin, broad along X. `uv.y` runs from 0 to 3 at the tip.
pub fn leaf(width: f32, length: f32, [root, tip]: Dye) -> Mesh {
    lathe(Section::round(4), &[[0.0, 0.0], [0.85, 0.25], [1.0, 0.55], [0.0, 1.0]])
        .graded(&[(0.0, root), (0.75, tip)])
        .scaled([width / 2.0, length, width * 0.13])
        .creased(25.0)
}

/// Leaves that grow outward from a level ring about the origin, and hang `droop` degrees below it.
pub fn wreath(count: usize, radius: f32, length: f32, droop: f32, dye: Dye) -> Mesh {
    let grown = |index: usize| {
        let turn = (index as f32 + 0.5) / count as f32;
        let ruffle = circle(index as f32 * 0.4).x;
        leaf(0.58 * length, length * (1.0 + 0.08 * ruffle), dye)
            .turned([90.0 + droop + 6.0 * ruffle, 0.0, 10.0 * ruffle])
            .at([0.0, 0.0, radius])
            .turned([0.0, 360.0 * turn, 0.0])
    };
    (0..count).map(grown).sum()
}

/// A pair in leaf, which spreads from the crown of a head at the origin to about `size` either side.
pub fn antlers(size: f32) -> Mesh {
    let beam = [[0.2, -0.1, 0.0, 0.085], [0.42, 0.24, -0.04, 0.07], [0.8, 0.48, -0.14, 0.06], [1.0, 0.95, -0.2, 0.0]];
    let tine = |path| horn(Section::round(4), path, [0.06, 0.05]).mesh().uncapped();
    let bone = tube(Section::round(5), &beam).curved(2).mesh().uncapped()
        + tine([[0.4, 0.2, -0.04], [0.38, 0.48, 0.06], [0.28, 0.72, 0.08]])
        + tine([[0.66, 0.4, -0.1], [0.65, 0.68, -0.14], [0.58, 0.95, -0.22]])
        + tine([[0.74, 0.44, -0.12], [0.98, 0.44, 0.0], [1.16, 0.58, 0.1]]);
    let shoot = leaf(0.24, 0.42, SPRING).turned([50.0, 0.0, -60.0]).at([0.42, 0.2, 0.0]);
    (bone.smooth().graded(&[(-0.1, CREAM[0]), (0.5, CREAM[1])]) + shoot).scaled([size; 3]).mirrored()
}

/// A wild rose that faces +Z.
pub fn blossom(radius: f32) -> Mesh {
    extrude(&star(5, radius, radius * 0.68), 0.02, 0.0).painted(0xffb0d0)
        + stud(radius * 0.4).at([0.0, 0.0, 0.01]).painted(0xffdc48)
}

/// Round and green, where an enemy's glare. They are cut from a `skull` about the origin that is half a metre wide.
pub fn eyes(skull: &Mesh, brow: u32) -> Mesh {
    let disc = |x: f32, y: f32, radius: f32, lift: f32| skull.decal(&ellipse([x, y], [radius, radius * 1.1], 8), lift);
    let eye = disc(0.125, 0.05, 0.062, 0.003).painted(brow)
        + disc(0.125, 0.046, 0.048, 0.006).painted(SPRING[1])
        + disc(0.118, 0.046, 0.033, 0.009).painted(INK)
        + disc(0.13, 0.064, 0.012, 0.012).painted(0xffffff);
    eye.mirrored()
}

/// A rose between two leaves, for the brow of a beast. It faces +Z.
pub fn garland(size: f32) -> Mesh {
    let sprig = leaf(0.9 * size, 2.0 * size, SPRING).pointing(vec3(1.0, 0.2, -0.2)).mirrored();
    blossom(0.7 * size).at([0.0, 0.0, 0.015]) + sprig
}

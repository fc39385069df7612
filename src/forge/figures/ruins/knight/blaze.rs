//! The fire that the Knight has for a head.

use crate::material::Material;
use crate::shape::{Mesh, Section, around, ball, glowing, tube};

pub const FIRE: Material = Material::glow("Fire", 0xff6000, 1.5);
const HEART: Material = Material::glow("Heart", 0xffd030, 2.0);

/// Stands on the origin. Its tongues are thin and wavy, with gaps between them, or it would pass for a helmet.
pub fn blaze() -> Mesh {
    let wavy = [
        [0.0, 0.0, 0.0, 0.08],
        [0.0, 0.2, 0.03, 0.14],
        [0.06, 0.42, -0.02, 0.09],
        [-0.05, 0.62, -0.06, 0.05],
        [0.04, 0.86, -0.1, 0.0],
    ];
    let tongue = tube(Section::round(5), &wavy).curved(2).mesh().uncapped();
    let lick = |height: f32, yaw: f32| {
        let leaning = tongue.clone().scaled([0.55, height, 0.55]).turned([24.0, 0.0, 0.0]).at([0.0, 0.0, 0.08]);
        leaning.turned([0.0, yaw, 0.0])
    };
    let licks = around(2, lick(0.66, 80.0)) + lick(0.52, 170.0) + lick(0.36, 25.0) + lick(0.3, -35.0);
    let spark = |place: [f32; 3]| ball([0.035, 0.07, 0.035], 4).at(place);
    let sparks = spark([0.19, 0.78, -0.06]) + spark([-0.16, 0.88, -0.1]);
    let heart = glowing(tongue, HEART).where_faces(|face| face.uv.y > 2.5, |tip| glowing(tip, FIRE));
    heart + glowing(licks + sparks, FIRE)
}

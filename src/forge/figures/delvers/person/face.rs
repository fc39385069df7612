//! Faces and hair, drawn about the middle of the head.

use glam::{vec2, vec3};

use super::Dye;
use crate::color::{gradient, hex};
use crate::figures::parts::ellipse;
use crate::math::ramp;
use crate::shape::{Loft, Mesh, Section, ball, rounded};

pub const FAIR: Dye = [0xcc8a66, 0xf6c69e];
pub const INK: u32 = 0x2a1a1e;

pub struct Face {
    pub skin: Dye,
    pub cheek: u32,
    pub iris: u32,
    pub brow: u32,
    /// From 0, wide-eyed and mild, to 1, scowling.
    pub frown: f32,
    /// How far the corners of the mouth rise, from 0 to 1.
    pub smile: f32,
    /// 1 for a small nose.
    pub nose: f32,
}

impl Face {
    pub fn mesh(&self) -> Mesh {
        let [shade, lit] = self.skin;
        let skull = skull().painted_by(|v| {
            let from_cheek = vec2(v.position.x.abs(), v.position.y).distance(vec2(0.14, -0.085));
            gradient(&[(-0.23, shade), (-0.12, lit)], v.position.y)
                .lerp(hex(self.cheek), ramp(0.09, 0.0, from_cheek) * ramp(0.0, 0.1, v.position.z))
        });
        let nose = ball([0.026, 0.032, 0.03], 6).graded(&[(-0.02, self.cheek), (0.02, lit)]).scaled([self.nose; 3]);
        let rise = 0.012 * self.smile;
        let lip = skull
            .decal(&[[0.0, -0.133], [0.028, -0.13 + rise * 0.4], [0.052, -0.124 + rise], [0.0, -0.122]], 0.003)
            .painted(0x7c3030);
        (self.eye(&skull) + lip).mirrored() + nose.at([0.0, -0.06, 0.222]) + skull
    }

    fn eye(&self, skull: &Mesh) -> Mesh {
        let lid = 0.036 - 0.026 * self.frown;
        let white = [[0.048, -0.034], [0.072, -0.054], [0.12, -0.052], [0.146, -0.02], [0.146, 0.032], [0.048, lid]];
        let lash = [[0.042, lid - 0.005], [0.148, 0.024], [0.166, 0.048], [0.044, lid + 0.01]];
        let inner = 0.085 - 0.05 * self.frown;
        let brow = [[0.03, inner], [0.162, 0.074], [0.125, 0.098], [0.03, inner + 0.026]];
        let iris = skull.decal(&ellipse([0.09, -0.012], [0.032, 0.04], 8), 0.006);
        skull.decal(&white, 0.004).painted(0xffffff)
            + iris.graded(&[(-0.05, self.iris), (0.012, INK)])
            + skull.decal(&ellipse([0.1, -0.002], [0.01, 0.01], 4), 0.008).painted(0xffffff)
            + skull.decal(&lash, 0.008).painted(INK)
            + skull.decal(&brow, 0.006).painted(self.brow)
    }
}

/// The bare head, from which masks and paint are cut.
pub fn skull() -> Mesh {
    rounded([0.225, 0.215, 0.215], 0.18, 16)
        .warped(|point| point * vec3(1.0 - 0.2 * ramp(-0.05, -0.22, point.y), 1.0, 1.0))
        .at([0.0, -0.005, 0.012])
}

pub fn ears([shade, lit]: Dye) -> Mesh {
    ball([0.035, 0.055, 0.03], 6).graded(&[(-0.05, shade), (0.03, lit)]).at([0.232, -0.03, 0.04]).mirrored()
}

/// Hair over the crown and the nape. It meets the skull along a natural hairline.
pub fn scalp([shade, lit]: Dye) -> Mesh {
    ball([0.255, 0.245, 0.25], 12).graded(&[(-0.1, shade), (0.4, lit)]).at([0.0, 0.035, -0.04])
}

/// A lock of hair through a root, a middle and a tip, which lightens as it goes.
pub fn lock([root, middle, tip]: [[f32; 3]; 3], width: f32, [shade, lit]: Dye) -> Mesh {
    Loft::new(Section::round(4))
        .oval(root, width * 0.85, width * 0.55)
        .oval(middle, width, width * 0.6)
        .ring(tip, 0.0)
        .curved(2)
        .mesh()
        .uncapped()
        .creased(70.0)
        .painted_by(|v| gradient(&[(-0.3, shade), (1.5, lit)], v.uv.y))
}

pub fn moustache(droop: f32, hair: Dye) -> Mesh {
    lock([[0.0, -0.095, 0.235], [0.085, -0.125, 0.235], [0.2, -0.07 - droop, 0.2]], 0.045, hair).mirrored()
}

//! What the Warren's creatures wear, carry or have swallowed.

use glam::Vec3;

use super::{BONE, BONE_SHADE, GOLD, GULLET};
use crate::figures::parts::ellipse;
use crate::shape::{Loft, Mesh, Section, ball, lathe, rounded};

/// A skull about the origin that faces +Z.
pub fn skull(radius: f32) -> Mesh {
    let cranium = ball([1.0, 0.92, 1.0], 8);
    let socket = cranium.decal(&ellipse([0.4, -0.1], [0.28, 0.3], 6), 0.03).painted(GULLET);
    let teeth = rounded([0.6, 0.4, 0.5], 0.5, 6).at([0.0, -0.78, 0.4]);
    ((cranium + teeth).graded(&[(-1.4, BONE_SHADE), (-0.2, BONE)]) + socket.mirrored()).scaled([radius; 3])
}

/// A long bone that stands on the origin.
pub fn bone(length: f32) -> Mesh {
    let shaft = lathe(Section::round(5), &[[0.1, 0.0], [0.07, 0.5], [0.11, 0.92]]).uncapped().smooth();
    (shaft + ball([0.125; 3], 6).at([0.09, 0.95, 0.0]).mirrored()).scaled([length; 3]).painted(BONE)
}

/// A coin that lies flat about the origin.
pub fn coin(radius: f32) -> Mesh {
    lathe(Section::round(7), &[[1.0, -0.15], [1.0, 0.15]]).scaled([radius; 3]).painted(GOLD)
}

/// A straight, round bar.
pub fn rod(from: impl Into<Vec3>, to: impl Into<Vec3>, radius: f32) -> Mesh {
    Loft::new(Section::round(6)).ring(from, radius).ring(to, radius).mesh()
}

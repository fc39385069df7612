//! Small curves and rotations that give the same bits on every machine.

use std::f32::consts::TAU;
use std::ops::{Add, Mul};

use glam::{Mat3, Vec2, Vec3};

/// Rises smoothly from 0 at `from` to 1 at `to`; `from` may be the larger.
pub fn ramp(from: f32, to: f32, at: f32) -> f32 {
    let t = ((at - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The point of the unit circle after so many whole turns: (cosine, sine).
pub fn circle(turns: f32) -> Vec2 {
    Vec2::new(libm::cosf(turns * TAU), libm::sinf(turns * TAU))
}

/// A rotation in degrees: first the roll about Z, then the pitch about X, then the yaw about Y.
pub fn rotation(degrees: Vec3) -> Mat3 {
    let [pitch, yaw, roll] = degrees.to_array().map(f32::to_radians);
    Mat3::from_rotation_y(yaw) * Mat3::from_rotation_x(pitch) * Mat3::from_rotation_z(roll)
}

/// The rotation that takes +Y to `up`, and +Z as near to `front` as it then can.
pub fn facing(up: Vec3, front: Vec3) -> Mat3 {
    let y = up.normalize();
    let x = y.cross(front).try_normalize().unwrap_or_else(|| y.any_orthonormal_vector());
    Mat3::from_cols(x, y, x.cross(y))
}

/// A Catmull-Rom curve that passes through `points[i]` when `at` is `i`.
pub fn spline<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(points: &[T], at: f32) -> T {
    let last = points.len() - 1;
    let index = (at as usize).min(last - 1);
    let t = at - index as f32;
    let (from, to) = (points[index], points[index + 1]);
    let before = if index > 0 { points[index - 1] } else { from * 2.0 + to * -1.0 };
    let after = if index + 1 < last { points[index + 2] } else { to * 2.0 + from * -1.0 };
    before * (t * (t * (2.0 - t) - 1.0) / 2.0)
        + from * ((t * t * (3.0 * t - 5.0) + 2.0) / 2.0)
        + to * (t * (t * (4.0 - 3.0 * t) + 1.0) / 2.0)
        + after * (t * t * (t - 1.0) / 2.0)
}

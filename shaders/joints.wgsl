// What posing and drawing share.

// Matches `JOINTS_A_ROW` in `src/render/frame.rs`.
const JOINTS_A_ROW = 1024u;

// Where a joint's three texels start in the palettes.
fn joint_texel(joint: u32) -> vec2u {
    return vec2u(3u * (joint % JOINTS_A_ROW), joint / JOINTS_A_ROW);
}

// An affine transform as three rows, applied as `vec4f(point, 1.0) * joint`.
alias JointMatrix = mat3x4f;

fn rotate(rotation: vec4f, v: vec3f) -> vec3f {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

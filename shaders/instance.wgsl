// What the CPU uploads for each thing drawn. Matches `GpuInstance` in `src/render/batches.rs`.

struct Instance {
    position: vec3f,
    scale: f32,
    rotation: vec4f,
    // Fractional baked frames of the clip being left, the clip being played, and the clip layered on top.
    frames: vec3f,
    // Bytes: the share of the clip being left, then the layer's share above the spine and below it, and opacity.
    shares: u32,
    first_joint: u32,
    // Bytes: half of a colour multiplier, then a bit for whether the light map applies and two for a `Substance`.
    tint: u32,
    // Bytes: a colour, and how far the surface is washed to it.
    flash: u32,
    // Bytes: rim light, sway in the wind, crumbling to ash, and an `Emphasis`.
    effects: u32,
}

// An affine transform as three rows, applied as `vec4f(point, 1.0) * joint`.
alias JointMatrix = mat3x4f;

fn rotate(rotation: vec4f, v: vec3f) -> vec3f {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

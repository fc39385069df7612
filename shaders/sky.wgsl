// What shows where nothing solid does: the fog's gradient, with faint clouds.

struct Fragment {
    @builtin(position) pixel: vec4f,
}

// One triangle that covers the far plane.
@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Fragment {
    return Fragment(vec4f(vec2f(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0, 1.0, 1.0));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // They slide a little as the camera travels, and so seem far below.
    let p = in.pixel.xy * frame.inverse_height + frame.eye.xz * 0.02;
    let phases = p.x * vec3f(0.5, -0.3, 0.9) + p.y * vec3f(1.3, 2.1, -2.9) + frame.seconds * 0.01;
    let clouds = dot(waves(phases + 0.35 * waves(phases.yzx * 1.7)), vec3f(0.45, 0.35, 0.2));
    return vec4f(distant_colour(in.pixel.y * frame.inverse_height) * (0.82 + 0.4 * clouds), 1.0);
}

// Draws each footprint into the contact map, as a rounded box with a blurred edge.

// Matches `Blot` in `src/render/contact_pass.rs`.
struct Blot {
    @location(0) centre_and_across: vec4f,
    @location(1) half_blur_strength: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // In metres from the footprint's middle, along its own sides.
    @location(0) point: vec2f,
    @location(1) @interpolate(flat) half_blur_strength: vec4f,
}

@vertex
fn vertex(blot: Blot, @builtin(vertex_index) corner: u32) -> Fragment {
    let reach = blot.half_blur_strength.xy + blot.half_blur_strength.z;
    let point = (vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0) * reach;
    let across = blot.centre_and_across.zw;
    let place = blot.centre_and_across.xy + across * point.x + vec2f(-across.y, across.x) * point.y;
    let uv = within_area(frame.contact_area, place);
    return Fragment(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), point, blot.half_blur_strength);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let half_size = in.half_blur_strength.xy;
    let rounding = 0.8 * min(half_size.x, half_size.y);
    let outside = length(max(abs(in.point) - half_size + rounding, vec2f(0.0))) - rounding;
    let nearness = saturate(0.85 - 0.85 * outside / in.half_blur_strength.z);
    return vec4f(nearness * nearness * (1.9 - 0.9 * nearness) * in.half_blur_strength.w);
}

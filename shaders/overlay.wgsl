// The interface's triangles. Its colours are sRGB, already multiplied by alpha, and are blended as they are.

// What one of the interface's points is in clip space, across and down.
@group(0) @binding(0) var<uniform> point_size: vec4f;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var picture: texture_2d<f32>;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
    @location(1) @interpolate(linear) colour: vec4f,
}

@vertex
fn vertex(@location(0) place: vec2f, @location(1) uv: vec2f, @location(2) colour: vec4f) -> Fragment {
    return Fragment(vec4f(place * point_size.xy + vec2f(-1.0, 1.0), 0.0, 1.0), uv, colour);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // Just under half a step of noise breaks up a gradient's bands, and leaves a flat colour flat.
    let grain = (dither(in.pixel.xy) - 0.5) * (0.95 / 255.0);
    return in.colour * textureSampleLevel(picture, bilinear, in.uv, 0.0) + vec4f(vec3f(grain), 0.0);
}

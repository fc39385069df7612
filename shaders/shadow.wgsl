// Draws casters' depth into one cascade.

@group(1) @binding(0) var<uniform> clip_from_world: mat4x4f;

fn project(instance: Instance, position: vec3f, joints: vec4u, weights: vec4f) -> vec4f {
    var posed = position;
    if SKINNED {
        posed = vec4f(position, 1.0) * skin_matrix(instance, joints, weights);
    }
    let clip = clip_from_world * vec4f(place(instance, posed).position, 1.0);
    // A caster nearer the sun than the map reaches is flattened onto it, not clipped away.
    return vec4f(clip.xy, max(clip.z, 0.0), 1.0);
}

@vertex
fn solid(
    @location(0) position: vec3f,
    @location(1) joints: vec4u,
    @location(2) weights: vec4f,
    instance: Instance,
) -> @builtin(position) vec4f {
    return project(instance, position, joints, weights);
}

struct CutOut {
    @builtin(position) clip: vec4f,
    @location(0) uv_and_alpha: vec3f,
}

@vertex
fn cut_out(
    @location(0) position: vec3f,
    @location(1) joints: vec4u,
    @location(2) weights: vec4f,
    @location(4) colour: vec4f,
    @location(6) uv: vec2f,
    instance: Instance,
) -> CutOut {
    return CutOut(project(instance, position, joints, weights), vec3f(uv, colour.a));
}

@fragment
fn test_alpha(in: CutOut) {
    if in.uv_and_alpha.z * textureSample(base_colour, base_sampler, in.uv_and_alpha.xy).a < alpha_cutoff.x {
        discard;
    }
}

// Puts a vertex in the world. The camera's pass and the shadow pass share it, so shadows match their casters.

// `shaders.rs` adds the constants SKINNED, TEXTURED and CUT_OUT, so that plain meshes pay for nothing they do not use.

@group(0) @binding(1) var<storage, read> instances: array<Instance>;
@group(0) @binding(2) var<storage, read> palettes: array<JointMatrix>;

@group(2) @binding(0) var base_colour: texture_2d<f32>;
@group(2) @binding(1) var base_sampler: sampler;
@group(2) @binding(2) var<uniform> alpha_cutoff: vec4f;

fn skin_matrix(instance: u32, joints: vec4u, weights: vec4f) -> JointMatrix {
    let at = joints + instances[instance].first_joint;
    var skin = palettes[at.x] * weights.x;
    // Weights come heaviest first, and most vertices have only one or two.
    if weights.y > 0.0 {
        skin += palettes[at.y] * weights.y;
        if weights.z > 0.0 {
            skin += palettes[at.z] * weights.z + palettes[at.w] * weights.w;
        }
    }
    return skin;
}

struct Placed {
    position: vec3f,
    // How far this vertex has turned to ash, from 0 to 1.
    ash: f32,
}

fn place(instance: u32, posed: vec3f) -> Placed {
    let origin = instances[instance].position;
    var offset = rotate(instances[instance].rotation, posed * instances[instance].scale);
    let effects = unpack4x8unorm(instances[instance].effects);
    if effects.y > 0.0 {
        let phase = frame.seconds * 1.1 + dot(origin.xz, vec2f(0.35, 0.22));
        let gust = sin(phase) + 0.4 * sin(phase * 2.3 + offset.x + offset.z);
        offset += vec3f(0.12, 0.0, 0.06) * gust * effects.y * max(offset.y, 0.0);
    }
    var ash = 0.0;
    if effects.z > 0.0 {
        // Clumps fall at different moments. Moving vertices instead of discarding pixels keeps early depth tests.
        let clump = fract(sin(dot(floor(offset * 4.0), vec3f(12.9, 78.2, 37.7))) * 437.5);
        ash = saturate(effects.z * 1.6 - clump * 0.6);
        offset = mix(offset, vec3f(offset.x * 0.8, -0.1, offset.z * 0.8), ash * ash);
    }
    return Placed(origin + offset, ash);
}

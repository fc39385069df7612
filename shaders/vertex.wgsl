// Puts a vertex in the world. The camera's pass and the shadow pass share it, so shadows match their casters.

// `shaders.rs` adds the constants SKINNED, TEXTURED and CUT_OUT, so that plain meshes pay for nothing they do not use.

@group(0) @binding(1) var palettes: texture_2d<f32>;

@group(2) @binding(0) var base_colour: texture_2d<f32>;
@group(2) @binding(1) var base_sampler: sampler;
@group(2) @binding(2) var<uniform> alpha_cutoff: vec4f;

// Matches `GpuInstance` in `src/render/gpu_instance.rs`.
struct Instance {
    @location(8) position_and_scale: vec4f,
    @location(9) rotation: vec4f,
    @location(10) first_joint: u32,
    // Half of a colour multiplier, then opacity.
    @location(11) tint: vec4f,
    // A colour, and how far the surface is washed to it.
    @location(12) flash: vec4f,
    // Bytes: rim light, sway in the wind, and crumbling to ash. Then a bit for whether the light map applies, two for a
    // `Substance` and two for an `Emphasis`.
    @location(13) effects: u32,
}

fn joint_matrix(joint: u32) -> JointMatrix {
    let texel = joint_texel(joint);
    return JointMatrix(
        textureLoad(palettes, texel, 0),
        textureLoad(palettes, texel + vec2u(1u, 0u), 0),
        textureLoad(palettes, texel + vec2u(2u, 0u), 0),
    );
}

fn skin_matrix(instance: Instance, joints: vec4u, weights: vec4f) -> JointMatrix {
    var skin: JointMatrix;
    var joints_left = joints + instance.first_joint;
    var weights_left = weights;
    // Weights come heaviest first, and most vertices have only one or two. Tests are at the ends of loops because a
    // processor standing in for a GPU runs a loop's whole body to make one.
    loop {
        skin += joint_matrix(joints_left.x) * weights_left.x;
        continuing {
            joints_left = joints_left.yzwx;
            weights_left = vec4f(weights_left.yzw, 0.0);
            break if weights_left.x == 0.0;
        }
    }
    return skin;
}

struct Placed {
    position: vec3f,
    // How far this vertex has turned to ash, from 0 to 1.
    ash: f32,
}

fn place(instance: Instance, posed: vec3f) -> Placed {
    let origin = instance.position_and_scale.xyz;
    var offset = rotate(instance.rotation, posed * instance.position_and_scale.w);
    let effects = unpack4x8unorm(instance.effects);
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

// Builds every character's joint matrices from baked clips: one invocation a joint of a character.
//
// Each invocation walks from its joint to the root by itself. That repeats a little work, but needs no
// barriers and no shared memory, so a skeleton may have any number of joints.

// Matches `GpuPose` in `src/render/gpu_instance.rs`.
struct Pose {
    // Fractional baked frames of the clip being left, the clip being played, and the clip layered on top.
    frames: vec3f,
    // Bytes: the share of the clip being left, then the layer's share above the spine and below it.
    shares: u32,
}

struct Transform {
    rotation: vec4f,
    translation: vec3f,
    scale: vec3f,
}

struct Bone {
    parent: u32,
    upper_body: u32,
}

struct Joint {
    bone_from_mesh: mat4x3f,
    bone: u32,
}

struct Batch {
    first_pose: u32,
    pose_count: u32,
    first_joint: u32,
    joint_count: u32,
    bone_count: u32,
}

const NO_PARENT = 0xffffffffu;

@group(0) @binding(0) var<storage, read> poses: array<Pose>;
@group(0) @binding(1) var palettes: texture_storage_2d<rgba32float, write>;

@group(1) @binding(0) var<uniform> batch: Batch;
@group(1) @binding(1) var<storage, read> bones: array<Bone>;
@group(1) @binding(2) var<storage, read> joints: array<Joint>;
@group(1) @binding(3) var<storage, read> baked: array<Transform>;

fn blend(a: Transform, b: Transform, share: f32) -> Transform {
    let nearer = select(b.rotation, -b.rotation, dot(a.rotation, b.rotation) < 0.0);
    return Transform(
        normalize(mix(a.rotation, nearer, share)),
        mix(a.translation, b.translation, share),
        mix(a.scale, b.scale, share),
    );
}

fn sample_bone(bone: u32, frame: f32) -> Transform {
    let before = u32(floor(frame)) * batch.bone_count + bone;
    let after = u32(ceil(frame)) * batch.bone_count + bone;
    return blend(baked[before], baked[after], fract(frame));
}

fn local_transform(bone: u32, frames: vec3f, shares: vec4f) -> Transform {
    var local = sample_bone(bone, frames.y);
    if shares.x > 0.0 {
        local = blend(local, sample_bone(bone, frames.x), shares.x);
    }
    let layer = select(shares.z, shares.y, bones[bone].upper_body != 0u);
    if layer > 0.0 {
        local = blend(local, sample_bone(bone, frames.z), layer);
    }
    return local;
}

@compute @workgroup_size(64)
fn pose(@builtin(global_invocation_id) id: vec3u) {
    let member = id.x / batch.joint_count;
    if member >= batch.pose_count {
        return;
    }
    let index = batch.first_pose + member;
    let frames = poses[index].frames;
    let shares = unpack4x8unorm(poses[index].shares);
    let joint = id.x % batch.joint_count;

    var m = joints[joint].bone_from_mesh;
    for (var bone = joints[joint].bone; bone != NO_PARENT; bone = bones[bone].parent) {
        let local = local_transform(bone, frames, shares);
        m = mat4x3f(
            rotate(local.rotation, m[0] * local.scale),
            rotate(local.rotation, m[1] * local.scale),
            rotate(local.rotation, m[2] * local.scale),
            rotate(local.rotation, m[3] * local.scale) + local.translation,
        );
    }
    let rows = transpose(m);
    let texel = joint_texel(batch.first_joint + id.x);
    textureStore(palettes, texel, rows[0]);
    textureStore(palettes, texel + vec2u(1u, 0u), rows[1]);
    textureStore(palettes, texel + vec2u(2u, 0u), rows[2]);
}

// The forward pass for skinned and static meshes.

// `shaders.rs` adds the constant FACETED.

// Matches `Vertex::MAX_EMISSION`.
const MAX_EMISSION = 16.0;
// Match `Emphasis`.
const THREAT = 1u;
const SUBJECT = 2u;
// A triangle whose corners are all here is clipped away.
const NOWHERE = vec4f(2.0, 2.0, 2.0, 1.0);
const ASH = vec3f(0.05, 0.06, 0.05);
const EMBER = vec3f(0.5, 1.5, 0.35);
// Things nearer than this to a figure, such as grass at its feet, do not count as hiding it.
const SILHOUETTE_CLEARANCE = 0.6;
// An outline's width, as a share of its distance from the eye, and how far behind its figure it lies.
const OUTLINE_WIDTH = 0.0026;
const OUTLINE_SETBACK = 0.3;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) joints: vec4u,
    @location(2) weights: vec4f,
    @location(3) normal_and_gloss: vec4f,
    @location(4) colour: vec4f,
    @location(5) emission: vec4f,
    @location(6) uv: vec2f,
    @location(7) instance: u32,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    // With MSAA a pixel's centre can lie outside a thin triangle, where plain interpolation would overshoot.
    @location(1) @interpolate(perspective, centroid) normal: vec3f,
    @location(2) albedo: vec4f,
    @location(3) emission: vec3f,
    @location(4) uv: vec2f,
    @location(5) @interpolate(flat) gloss_and_rim: vec2f,
}

fn transform(in: Vertex) -> Fragment {
    var posed = in.position;
    var normal = in.normal_and_gloss.xyz;
    if SKINNED {
        let skin = skin_matrix(in.instance, in.joints, in.weights);
        posed = vec4f(posed, 1.0) * skin;
        // The cofactor matrix keeps normals square to a stretched or mirrored surface.
        let cofactor = mat3x3f(
            cross(skin[1].xyz, skin[2].xyz),
            cross(skin[2].xyz, skin[0].xyz),
            cross(skin[0].xyz, skin[1].xyz),
        );
        normal = (normal * cofactor) * sign(dot(skin[0].xyz, cofactor[0]));
        normal *= inverseSqrt(max(dot(normal, normal), 1e-30));
    }
    let placed = place(in.instance, posed);
    let tint_and_mapped = unpack4x8unorm(instances[in.instance].tint);
    var tint = 2.0 * tint_and_mapped.rgb;
    if !SKINNED && tint_and_mapped.a > 0.0 {
        tint *= mapped_light(placed.position);
    }
    let flash = unpack4x8unorm(instances[in.instance].flash);
    let glow = in.emission * in.emission;
    let albedo = mix(in.colour.rgb * in.colour.rgb * tint, ASH, saturate(placed.ash * 2.5));
    let embers = EMBER * saturate(1.0 - abs(placed.ash - 0.45) * 5.0);

    var out: Fragment;
    out.clip = frame.clip_from_world * vec4f(placed.position, 1.0);
    out.position = placed.position;
    out.normal = rotate(instances[in.instance].rotation, normal);
    out.albedo = vec4f(albedo * (1.0 - flash.a), in.colour.a);
    out.emission = glow.rgb * glow.a * MAX_EMISSION + embers + flash.rgb * flash.a * 1.5;
    out.uv = in.uv;
    out.gloss_and_rim = vec2f(in.normal_and_gloss.w, unpack4x8unorm(instances[in.instance].effects).x);
    return out;
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return transform(in);
}

@fragment
fn fragment(in: Fragment, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    var albedo = saturate(in.albedo);
    if TEXTURED {
        albedo *= textureSample(base_colour, base_sampler, in.uv);
    }
    var normal = select(-in.normal, in.normal, front);
    if FACETED {
        normal = cross(dpdy(in.position), dpdx(in.position));
    }
    if CUT_OUT && albedo.a < alpha_cutoff.x {
        discard;
    }
    normal *= inverseSqrt(max(dot(normal, normal), 1e-30));

    var light = albedo.rgb;
    if in.gloss_and_rim.x >= 0.0 {
        light = shade(in.position, normal, albedo.rgb, in.gloss_and_rim.x, in.gloss_and_rim.y);
    }
    if frame.tint_cascades != 0u {
        let cascade = vec3u(cascade_at(dot(in.position - frame.eye, frame.forward)));
        light *= select(vec3f(0.6), vec3f(2.0), cascade == vec3u(0u, 1u, 2u));
    }
    return vec4f(fogged(light + clamp(in.emission, vec3f(0.0), vec3f(MAX_EMISSION)), in.position), 1.0);
}

fn emphasis(instance: u32) -> u32 {
    return instances[instance].effects >> 24u;
}

// The silhouette is drawn only where the depth test says that something else is in front.
@vertex
fn silhouette_vertex(in: Vertex) -> Fragment {
    var out = transform(in);
    let nearer = out.position + normalize(frame.eye - out.position) * SILHOUETTE_CLEARANCE;
    out.clip = select(NOWHERE, frame.clip_from_world * vec4f(nearer, 1.0), emphasis(in.instance) == SUBJECT);
    return out;
}

fn cut_out(in: Fragment) {
    if CUT_OUT {
        if in.albedo.a * textureSample(base_colour, base_sampler, in.uv).a < alpha_cutoff.x {
            discard;
        }
    }
}

@fragment
fn silhouette_fragment(in: Fragment) -> @location(0) vec4f {
    cut_out(in);
    let edge = 1.0 - saturate(abs(dot(in.normal, frame.forward)));
    return vec4f(frame.silhouette_colour * (0.45 + 0.9 * edge), 1.0);
}

// An outline is the far side of a slightly swollen copy, which shows only round the edge.
@vertex
fn outline_vertex(in: Vertex) -> Fragment {
    var out = transform(in);
    let away = out.position - frame.eye;
    let swollen = out.position + out.normal * OUTLINE_WIDTH * length(away) + normalize(away) * OUTLINE_SETBACK;
    out.clip = select(NOWHERE, frame.clip_from_world * vec4f(swollen, 1.0), emphasis(in.instance) >= THREAT);
    out.emission = select(vec3f(1.1, 0.03, 0.05), vec3f(1.3), emphasis(in.instance) == SUBJECT);
    return out;
}

@fragment
fn outline_fragment(in: Fragment) -> @location(0) vec4f {
    cut_out(in);
    return vec4f(in.emission, 1.0);
}

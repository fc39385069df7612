// The forward pass for skinned and static meshes.

// `shaders.rs` adds the constants FACETED, CONTACT and SAMPLES.

// Matches `Vertex::MAX_EMISSION`.
const MAX_EMISSION = 16.0;
// Match `Emphasis`.
const THREAT = 1u;
const SUBJECT = 2u;
// Match `Substance`.
const GLASS = 1u;
const GAS = 2u;
// A triangle whose corners are all here is clipped away.
const NOWHERE = vec4f(2.0, 2.0, 2.0, 1.0);
const ASH = vec3f(0.05, 0.06, 0.05);
const EMBER = vec3f(0.5, 1.5, 0.35);
// Things nearer than this to a figure, such as grass at its feet, do not count as hiding it.
const SILHOUETTE_CLEARANCE = 0.6;
// An outline's width, as a share of its distance from the eye, and how far behind its figure it lies.
const OUTLINE_WIDTH = 0.0026;
const OUTLINE_SETBACK = 0.3;
const FILL_LIGHT = 0.3;
const INK_WIDTH = 0.0018;
const INK = vec3f(0.012, 0.008, 0.016);
// The subject counts as this much nearer the eye, so that what merely touches it does not cover it.
const SUBJECT_LEAD = 0.9;
// Of the hole that opens round the line of sight to the subject.
const HOLE_RADIUS = 1.7;
// Nothing higher than this is darkened by what stands near it.
const CONTACT_HEIGHT = 0.9;
// A figure's triangles are far smaller than a lamp's pool, so its vertices can gather the light for its pixels.
const LAMPS_BY_VERTEX = SKINNED && !TEXTURED && !FACETED;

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
    // Gloss, rim light, opacity, and bits: one for the light map, two for the `Substance` and one for weathering.
    @location(5) @interpolate(flat) finish: vec4f,
}

fn project(position: vec3f, instance: u32) -> vec4f {
    // Sliding along the line of sight changes only the depth. What is under the ground stays there.
    let lead = select(0.0, SUBJECT_LEAD * saturate(position.y * 3.0), emphasis(instance) == SUBJECT);
    return frame.clip_from_world * vec4f(position + normalize(frame.eye - position) * lead, 1.0);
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
    let tint = 2.0 * unpack4x8unorm(instances[in.instance].tint).rgb;
    normal = rotate(instances[in.instance].rotation, normal);
    var flash = unpack4x8unorm(instances[in.instance].flash);
    // A flash gathers at a figure's edge, so that its face and colours still show.
    let edge = 1.0 - abs(dot(normal, frame.forward));
    flash.a = saturate(flash.a * (0.45 + 1.5 * edge));
    let glow = in.emission * in.emission;
    let albedo = mix(in.colour.rgb * in.colour.rgb * tint, ASH, saturate(placed.ash * 2.5));
    // It burns away in the colour of its flash, unless that is the default white.
    let embers = select(1.5 * flash.rgb, EMBER, all(flash.rgb > vec3f(0.99))) * saturate(1.0 - abs(placed.ash - 0.45) * 5.0);

    var out: Fragment;
    out.clip = project(placed.position, in.instance);
    out.position = placed.position;
    out.normal = normal;
    out.albedo = vec4f(albedo * (1.0 - flash.a), in.colour.a);
    out.emission = glow.rgb * glow.a * MAX_EMISSION + embers + flash.rgb * flash.a * 1.5;
    // Those who matter are filled in from the front, as on a stage, so that no shadow or dim room swallows them.
    out.emission += albedo * select(0.0, FILL_LIGHT * (1.0 - edge), emphasis(in.instance) >= THREAT);
    out.uv = in.uv;
    if LAMPS_BY_VERTEX && in.normal_and_gloss.w >= 0.0 {
        out.emission += 0.75 * lamplit(out.albedo.rgb, lamplight(placed.position, normal));
    }
    let rim = unpack4x8unorm(instances[in.instance].effects).x;
    let opacity = unpack4x8unorm(instances[in.instance].shares).w;
    // Only matt scenery weathers: not metal, nor what sways or is picked out.
    let is_weathered = in.normal_and_gloss.w < 0.35 && instances[in.instance].effects == 0u;
    let bits = (instances[in.instance].tint >> 24u) | select(0u, 8u, is_weathered);
    out.finish = vec4f(in.normal_and_gloss.w, rim, opacity, f32(bits));
    return out;
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return transform(in);
}

// Dabs of lighter and darker paint, pits and hairline cracks, so that a broad face of rock is not blank.
fn weathering(position: vec3f) -> f32 {
    // Walls cut across this slanted projection, so theirs lie in level strata.
    let p = position.xz + position.y * vec2f(1.3, 2.1);
    let broad = noise(vec2f(p.x + 0.6 * p.y, p.y - 0.6 * p.x) * 1.15);
    let fine = noise(p * 5.3);
    let level = 0.8 * broad + 0.2 * fine;
    let dabs = smoothstep(0.34, 0.37, level) + smoothstep(0.6, 0.63, level) - 1.0;
    let crack = saturate(1.0 - abs(level - 0.36) * 70.0) * smoothstep(0.35, 0.6, fine);
    return 1.0 + frame.weathering * (0.15 * dabs - 0.4 * crack - 0.2 * smoothstep(0.86, 0.92, fine));
}

fn lit(in: Fragment, front: bool) -> vec3f {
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

    var sight = PLAIN_SIGHT;
    if EXTRAS && (u32(in.finish.w) & 1u) != 0u {
        sight = sight_at(in.position.xz);
    }
    var light = albedo.rgb * sight.tint;
    if in.finish.x >= 0.0 {
        if EXTRAS && CONTACT && !SKINNED && !TEXTURED && (u32(in.finish.w) & 8u) != 0u {
            light *= weathering(in.position);
        }
        var lamps = vec3f(0.0);
        if !LAMPS_BY_VERTEX {
            lamps = lamplight(in.position, normal) * sight.seen;
        }
        light = shade(in.position, normal, light, in.finish.x, in.finish.y, lamps);
        let height = abs(in.position.y);
        if CONTACT && frame.contact > 0.0 && height < CONTACT_HEIGHT {
            // A thing's own footprint is under it, so its top is spared and its sides look a little way out.
            let is_top = saturate(normal.y) * saturate(height * 6.0 - 0.4);
            let share = (1.0 - height / CONTACT_HEIGHT) * (1.0 - is_top);
            light *= contact_light(in.position.xz + normal.xz * 0.15, share);
        }
    }
    light += clamp(in.emission, vec3f(0.0), vec3f(MAX_EMISSION)) * mix(0.1 * sight.known, 1.0, sight.seen);
    if EXTRAS {
        light = recalled(light, sight);
    }
    if EXTRAS && frame.tint_cascades != 0u {
        let cascade = vec3u(cascade_at(dot(in.position - frame.eye, frame.forward)));
        light *= select(vec3f(0.6), vec3f(2.0), cascade == vec3u(0u, 1u, 2u));
    }
    return fogged(light, in.position, in.clip.y);
}

@fragment
fn fragment(in: Fragment, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    return vec4f(lit(in, front), 1.0);
}

struct Masked {
    @location(0) colour: vec4f,
    @builtin(sample_mask) samples: u32,
}

// Leaves out some of each pixel's samples instead of blending, so it needs no sorting and hides nothing drawn later.
@fragment
fn fading_fragment(in: Fragment, @builtin(front_facing) front: bool) -> Masked {
    let colour = vec4f(lit(in, front), 1.0);
    let offset = in.position - frame.subject;
    let toward_eye = normalize(frame.eye - frame.subject);
    let astray = length(offset - toward_eye * dot(offset, toward_eye)) / HOLE_RADIUS;
    let in_front = saturate(dot(offset.xz, normalize(toward_eye.xz + 1e-5)) * 3.0 - 0.6) * saturate(in.position.y * 4.0 - 1.0);
    let opacity = 1.0 - 0.75 * in_front * (1.0 - smoothstep(0.65, 1.0, astray));
    let kept = u32(opacity * f32(SAMPLES) + 0.01 + 0.98 * dither(in.clip.xy));
    if kept == 0u {
        discard;
    }
    return Masked(colour, (1u << kept) - 1u);
}

// It lies a little behind the surface, which then passes the depth test however the two pipelines round.
@vertex
fn near_side_vertex(in: Vertex) -> Fragment {
    var out = transform(in);
    let behind = out.position + normalize(out.position - frame.eye) * 0.02;
    out.clip = select(project(behind, in.instance), NOWHERE, substance(out) == GAS);
    return out;
}

fn substance(in: Fragment) -> u32 {
    return (u32(in.finish.w) >> 1u) & 3u;
}

@fragment
fn translucent_fragment(in: Fragment, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    var light = lit(in, front);
    var opacity = in.finish.z;
    let facing = saturate(abs(dot(in.normal, frame.forward)) / max(length(in.normal), 1e-6));
    if substance(in) == GLASS {
        let edge = (1.0 - facing) * (1.0 - facing);
        opacity = saturate(opacity * (0.7 + 2.0 * edge));
        light *= 1.0 + 1.5 * edge;
    } else if substance(in) == GAS {
        opacity *= smoothstep(0.1, 0.9, facing) * saturate(abs(in.position.y) * 4.0);
    }
    return vec4f(light, opacity);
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
    let width = select(OUTLINE_WIDTH, INK_WIDTH, frame.ink != 0u);
    let swollen = out.position + out.normal * width * length(away) + normalize(away) * OUTLINE_SETBACK;
    out.clip = select(NOWHERE, project(swollen, in.instance), emphasis(in.instance) >= THREAT);
    let bright = select(vec3f(1.1, 0.03, 0.05), vec3f(1.3), emphasis(in.instance) == SUBJECT);
    out.emission = select(bright, INK, frame.ink != 0u);
    return out;
}

@fragment
fn outline_fragment(in: Fragment) -> @location(0) vec4f {
    cut_out(in);
    return vec4f(in.emission, 1.0);
}

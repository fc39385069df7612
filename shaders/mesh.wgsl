// The forward pass for skinned and static meshes.

// `shaders.rs` adds the constants FACETED, DOUBLE_SIDED, CONTACT and SAMPLES.

// Matches `Vertex::MAX_EMISSION`.
const MAX_EMISSION = 16.0;
// Match `Emphasis`.
const THREAT = 1u;
const SUBJECT = 2u;
// Match `Substance`.
const GLASS = 1u;
const GAS = 2u;
const ASH = vec3f(0.05, 0.06, 0.05);
const EMBER = vec3f(0.5, 1.5, 0.35);
const FILL_LIGHT = 0.3;
// The subject counts as this much nearer the eye, so that what merely touches it does not cover it.
const SUBJECT_LEAD = 0.9;
// Of the hole that opens round the line of sight to the subject.
const HOLE_RADIUS = 1.7;
// Nothing higher than this is darkened by what stands near it.
const CONTACT_HEIGHT = 0.9;
const WEATHERS = EXTRAS && CONTACT && !SKINNED && !TEXTURED;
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
    @location(7) paint: vec4f,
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
    // A `SunProbe`.
    @location(6) sun_seen: vec4f,
    @location(7) sun_lift: vec3f,
}

fn project(position: vec3f, instance: Instance) -> vec4f {
    // Sliding along the line of sight changes only the depth. What is under the ground stays there.
    let lead = select(0.0, SUBJECT_LEAD * saturate(position.y * 3.0), emphasis(instance) == SUBJECT);
    return frame.clip_from_world * vec4f(position + normalize(frame.eye - position) * lead, 1.0);
}

fn transform(in: Vertex, instance: Instance) -> Fragment {
    var posed = in.position;
    var normal = in.normal_and_gloss.xyz;
    if SKINNED {
        let skin = skin_matrix(instance, in.joints, in.weights);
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
    let placed = place(instance, posed);
    let tint = 2.0 * instance.tint.rgb;
    normal = rotate(instance.rotation, normal);
    var flash = instance.flash;
    // A flash gathers at a figure's edge, so that its face and colours still show.
    let edge = 1.0 - abs(dot(normal, frame.forward));
    flash.a = saturate(flash.a * (0.45 + 1.5 * edge));
    let glow = in.emission * in.emission;
    let albedo = mix(in.colour.rgb * in.colour.rgb * tint, ASH, saturate(placed.ash * 2.5));
    // It burns away in the colour of its flash, unless that is the default white.
    let embers = select(1.5 * flash.rgb, EMBER, all(flash.rgb > vec3f(0.99))) * saturate(1.0 - abs(placed.ash - 0.45) * 5.0);

    var out: Fragment;
    out.clip = project(placed.position, instance);
    out.position = placed.position;
    out.normal = normal;
    out.albedo = vec4f(albedo * (1.0 - flash.a), in.colour.a);
    out.emission = glow.rgb * glow.a * MAX_EMISSION + embers + flash.rgb * flash.a * 1.5;
    // Those who matter are filled in from the front, as on a stage, so that no shadow or dim room swallows them.
    out.emission += albedo * select(0.0, FILL_LIGHT * (1.0 - edge), emphasis(instance) >= THREAT);
    out.uv = in.uv;
    let probe = sun_probe(placed.position, normal);
    out.sun_seen = probe.seen;
    out.sun_lift = probe.lift;
    if LAMPS_BY_VERTEX && in.normal_and_gloss.w >= 0.0 {
        out.emission += 0.75 * lamplit(out.albedo.rgb, lamplight(placed.position, normal));
    }
    let rim = unpack4x8unorm(instance.effects).x;
    // Only matt scenery weathers: not metal, nor what sways or is picked out.
    let is_weathered = in.normal_and_gloss.w < 0.35 && (instance.effects & 0xf8ffffffu) == 0u;
    let bits = ((instance.effects >> 24u) & 7u) | select(0u, 8u, is_weathered);
    out.finish = vec4f(in.normal_and_gloss.w, rim, instance.tint.a, f32(bits));
    return out;
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Fragment {
    return transform(in, instance);
}

// Dabs of lighter and darker paint, pits and hairline cracks, so that a broad face of rock is not blank.
// It gives the share by which the colour changes, at a place from `strata`.
fn weathering(p: vec2f) -> f32 {
    let broad = noise(vec2f(p.x + 0.6 * p.y, p.y - 0.6 * p.x) * 1.15);
    let fine = noise(p * 5.3);
    let level = 0.8 * broad + 0.2 * fine;
    let dabs = smoothstep(0.34, 0.37, level) + smoothstep(0.6, 0.63, level) - 1.0;
    let crack = saturate(1.0 - abs(level - 0.36) * 70.0) * smoothstep(0.35, 0.6, fine);
    return 0.15 * dabs - 0.4 * crack - 0.2 * smoothstep(0.86, 0.92, fine);
}

// Walls cut across this slanted projection, so their weathering lies level.
fn strata(position: vec3f) -> vec2f {
    return position.xz + position.y * vec2f(1.3, 2.1);
}

fn weathering_strength(in: Fragment) -> f32 {
    return select(0.0, frame.weathering, (u32(in.finish.w) & 8u) != 0u && in.finish.x >= 0.0);
}

// The light that leaves a point toward the eye. What `is_plain` is matt, and out of reach of any lamp.
fn radiance(in: Fragment, albedo: vec3f, normal: vec3f, sunlit: f32, is_plain: bool) -> vec3f {
    var sight = PLAIN_SIGHT;
    if EXTRAS && (u32(in.finish.w) & 1u) != 0u {
        sight = sight_at(in.position.xz);
    }
    let tinted = albedo * sight.tint;
    var light = tinted;
    if in.finish.x >= 0.0 {
        let gloss_and_rim = select(in.finish.xy, vec2f(0.0), is_plain);
        light = shade(in.position, normal, tinted, gloss_and_rim.x, gloss_and_rim.y, sunlit);
        if !LAMPS_BY_VERTEX && !is_plain {
            light += lamplit(tinted, lamplight(in.position, normal) * sight.seen);
        }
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
    return light;
}

fn lit(in: Fragment, front: bool, is_plain: bool) -> vec3f {
    var albedo = saturate(in.albedo);
    if TEXTURED {
        albedo *= textureSample(base_colour, base_sampler, in.uv);
    }
    let side = select(-1.0, 1.0, front || !DOUBLE_SIDED);
    var normal = in.normal * side;
    if FACETED {
        normal = cross(dpdy(in.position), dpdx(in.position));
    }
    if CUT_OUT && albedo.a < alpha_cutoff.x {
        discard;
    }
    normal *= inverseSqrt(max(dot(normal, normal), 1e-30));
    if WEATHERS && weathering_strength(in) > 0.0 {
        albedo *= 1.0 + frame.weathering * weathering(strata(in.position));
    }
    var probe = SunProbe(in.sun_seen, in.sun_lift * side);
    if FACETED {
        probe = sun_probe(in.position, normal);
    }
    let sunlit = sunlight(probe, in.position, normal, dither(in.clip.xy));
    return fogged(radiance(in, albedo.rgb, normal, sunlit, is_plain), in.position, in.clip.y);
}

@fragment
fn fragment(in: Fragment, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    return vec4f(lit(in, front, false), 1.0);
}

@fragment
fn plain_fragment(in: Fragment, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    return vec4f(lit(in, front, true), 1.0);
}

struct Masked {
    @location(0) colour: vec4f,
    @builtin(sample_mask) samples: u32,
}

// Leaves out some of each pixel's samples instead of blending, so it needs no sorting and hides nothing drawn later.
@fragment
fn fading_fragment(in: Fragment, @builtin(front_facing) front: bool) -> Masked {
    let colour = vec4f(lit(in, front, false), 1.0);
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

fn substance(in: Fragment) -> u32 {
    return (u32(in.finish.w) >> 1u) & 3u;
}

@fragment
fn translucent_fragment(in: Fragment, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    var light = lit(in, front, false);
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

fn emphasis(instance: Instance) -> u32 {
    return instance.effects >> 27u;
}

// Sun, cascaded shadows, ambient light, lamps, contact darkening, the light map and fog, all in linear light.

// `shaders.rs` adds the constants EXTRAS, CASCADES, DAPPLE, WISPS and SHADOW_BLUR, which is the radius of the shadows'
// filter in texels. Every sample names its level, so all of this may sit in a branch or in a vertex shader.

@group(0) @binding(2) var light_map: texture_2d<f32>;
@group(0) @binding(3) var bilinear: sampler;
// For each cell, a bit for each lamp that reaches it. See `src/render/lamps.rs`.
@group(0) @binding(4) var<storage, read> lamp_cells: array<vec2u>;
@group(1) @binding(0) var shadow_maps: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;
@group(1) @binding(2) var contact_map: texture_2d<f32>;

const LAMP_GRID_SIDE = 32u;
// Matches `Vertex::is_matt`.
const MATT = 0.15;

// Where to look in the shadow maps. It is linear across a triangle, so vertices can work it out for their pixels.
struct SunProbe {
    // The point as the sun sees it, then its depth in the camera's view.
    seen: vec4f,
    // Lifting it off its surface by the filter's reach stops acne without the gap that a depth bias leaves. This is for
    // a map one metre wide.
    lift: vec3f,
}

fn sun_probe(position: vec3f, normal: vec3f) -> SunProbe {
    let facing = dot(normal, frame.to_sun);
    let slope = sqrt(saturate(1.0 - facing * facing));
    let lift = normal * ((0.7 + 1.3 * (SHADOW_BLUR + 1.0) * slope) * frame.shadow_texel);
    let seen = vec4f((frame.sun_from_world * vec4f(position, 1.0)).xyz, dot(position - frame.eye, frame.forward));
    return SunProbe(seen, (frame.sun_from_world * vec4f(lift, 0.0)).xyz);
}

fn sample_cascade(cascade: Cascade, index: u32, probe: SunProbe) -> f32 {
    let seen = probe.seen.xyz + probe.lift / cascade.scale;
    let in_map = seen.xy * cascade.scale + cascade.offset;
    let stretch = vec2f(1.0, frame.shadow_bands.stretch);
    let centre = in_map * stretch + vec2f(0.5, (f32(index) + 0.5) / f32(CASCADES));
    var sunlit: f32;
    if SHADOW_BLUR == 0.0 {
        sunlit = textureSampleCompareLevel(shadow_maps, shadow_sampler, centre, seen.z);
    } else {
        // Each comparison already blends four texels. Their square is turned, so that no two share a row or a column.
        let radius = stretch * (SHADOW_BLUR * frame.shadow_texel);
        let arm = vec2f(1.0, 0.36) * radius;
        let other_arm = vec2f(-0.36, 1.0) * radius;
        sunlit = 0.25 * (
            textureSampleCompareLevel(shadow_maps, shadow_sampler, centre + arm, seen.z)
            + textureSampleCompareLevel(shadow_maps, shadow_sampler, centre - arm, seen.z)
            + textureSampleCompareLevel(shadow_maps, shadow_sampler, centre + other_arm, seen.z)
            + textureSampleCompareLevel(shadow_maps, shadow_sampler, centre - other_arm, seen.z)
        );
    }
    // Beyond its band lie another cascade's shadows.
    return select(sunlit, 1.0, abs(in_map.y) > frame.shadow_bands.reach);
}

// The cascade that covers a view depth, or `CASCADES` beyond the last.
fn cascade_at(depth: f32) -> u32 {
    let ends = vec3f(frame.cascades[0].far, frame.cascades[1].far, frame.cascades[2].far);
    return min(u32(dot(step(ends, vec3f(depth)), vec3f(1.0))), CASCADES);
}

// 1 in full sun and 0 in shadow. Near its end a cascade gives way to the next, sooner for a greater `luck`, so that
// they blend though each pixel reads only one. The last fades into sunlight.
fn sun_visibility(probe: SunProbe, luck: f32) -> f32 {
    let depth = probe.seen.w;
    let dithered = depth + luck * frame.seam_width;
    var cascade = frame.cascades[0];
    var index = 0u;
    if CASCADES > 1u && dithered > cascade.far {
        cascade = frame.cascades[1];
        index = 1u;
    }
    if CASCADES > 2u && dithered > cascade.far {
        cascade = frame.cascades[2];
        index = 2u;
    }
    let share = saturate((frame.cascades[CASCADES - 1u].far - depth) / frame.seam_width);
    return mix(1.0, sample_cascade(cascade, index, probe), share);
}

// Slow pools of light and shade, as if from a canopy far overhead.
fn dapple(position: vec3f) -> f32 {
    let p = position.xz - frame.to_sun.xz * position.y;
    let phases = vec3f(dot(p, vec2f(0.071, 0.023)), dot(p, vec2f(-0.043, 0.089)), dot(p, vec2f(0.097, -0.113)));
    let warp = waves(phases.yzx * 1.7 + frame.seconds * 0.021);
    let pools = dot(waves(phases + 0.22 * warp + frame.seconds * 0.008), vec3f(0.4, 0.35, 0.25));
    return 1.0 - frame.dapple * (1.0 - smoothstep(0.22, 0.62, pools));
}

// The share of the sun that reaches a surface.
fn sunlight(probe: SunProbe, position: vec3f, normal: vec3f, luck: f32) -> f32 {
    var share = 0.0;
    if dot(normal, frame.to_sun) > 0.0 {
        share = sun_visibility(probe, luck);
        if DAPPLE && frame.dapple > 0.0 {
            share *= dapple(position);
        }
    }
    return share;
}

fn lamplight(position: vec3f, normal: vec3f) -> vec3f {
    var light = vec3f(0.0);
    let cell = vec2u(clamp(within_area(frame.lamp_area, position.xz), vec2f(0.0), vec2f(f32(LAMP_GRID_SIDE - 1u))));
    var left = lamp_cells[cell.y * LAMP_GRID_SIDE + cell.x];
    if frame.lamp_count > 0u && (left.x | left.y) != 0u {
        loop {
            // WGSL has no 64-bit integers, so the second half waits until the first is spent.
            let is_first_half = left.x != 0u;
            let bits = select(left.y, left.x, is_first_half);
            let lamp = frame.lamps[firstTrailingBit(bits) + select(32u, 0u, is_first_half)];
            left = select(vec2u(0u, bits & (bits - 1u)), vec2u(bits & (bits - 1u), left.y), is_first_half);

            let to_lamp = lamp.position - position;
            let distance_squared = dot(to_lamp, to_lamp);
            let reach = saturate(1.0 - distance_squared * lamp.inverse_range_squared);
            let facing = saturate(0.2 + 0.85 * dot(normal, to_lamp) * inverseSqrt(distance_squared + 0.01));
            light += lamp.colour * (reach * reach * reach * facing);
            continuing {
                break if (left.x | left.y) == 0u;
            }
        }
    }
    return light;
}

// However many lamps crowd round a pale wall, it keeps its colour and its form instead of burning out. A dark
// floor takes a little more than its due, so that a fire still makes a pool on it.
fn lamplit(albedo: vec3f, lamps: vec3f) -> vec3f {
    let light = (albedo + 0.012) * lamps;
    return light * (1.7 / (1.0 + 3.0 * max(light.r, max(light.g, light.b))));
}

// What is left of the light at a place on the ground, among the things that stand round it.
fn contact_light(place: vec2f, share: f32) -> vec3f {
    let crowding = textureSampleLevel(contact_map, bilinear, within_area(frame.contact_area, place), 0.0).r;
    // Red goes first, so that it darkens toward the colour of shadow.
    return 1.0 - vec3f(1.0, 0.96, 0.86) * (crowding * frame.contact * share);
}

struct Sight {
    tint: vec3f,
    // Each from 0 to 1.
    seen: f32,
    known: f32,
}

const PLAIN_SIGHT = Sight(vec3f(1.0), 1.0, 1.0);

fn sight_at(place: vec2f) -> Sight {
    if !EXTRAS || frame.light_map_cell_size == 0.0 {
        return PLAIN_SIGHT;
    }
    let cell = place / frame.light_map_cell_size;
    let mapped = textureSampleLevel(light_map, bilinear, (cell + 0.5) / vec2f(textureDimensions(light_map)), 0.0);
    // The sampler repeats the first row and column for ever, but nothing is known out there.
    let level = mapped.a * saturate(1.0 + min(cell.x, cell.y));
    return Sight(2.0 * mapped.rgb, smoothstep(0.58, 0.92, level), smoothstep(0.02, 0.5, level));
}

// What is not seen loses its colour, and what is not known most of its light.
fn recalled(light: vec3f, sight: Sight) -> vec3f {
    let faded = mix(vec3f(luminance(light)), light, 0.2) * mix(frame.unknown, frame.remembered, sight.known);
    return mix(faded, light, sight.seen);
}

// A surface's light from the sun and the sky. `sunlit` is what `sunlight` gave.
fn shade(position: vec3f, normal: vec3f, albedo: vec3f, gloss: f32, rim: f32, sunlit: f32) -> vec3f {
    let facing = max(dot(normal, frame.to_sun), 0.0);
    // A quick rise from the terminator reads as painted form rather than as plastic.
    let sun = frame.sun_colour * (facing * (1.35 - 0.35 * facing) * sunlit);
    // The sky is brighter on the sun's side, so forms still turn where the sun does not reach.
    let sunward = 1.0 + 0.45 * dot(normal.xz, frame.to_sun.xz);
    let ambient = mix(frame.bounce_colour, frame.sky_colour, 0.5 + 0.5 * normal.y) * sunward;
    var light = albedo * (sun + ambient);
    if gloss > MATT || rim > 0.0 {
        let to_eye = normalize(frame.eye - position);
        let aligned = saturate(dot(normal, normalize(to_eye + frame.to_sun)));
        let tightness = 8.0 + 70.0 * gloss * gloss;
        // Schlick's stand-in for `pow(aligned, tightness)`, squared to shorten its tail.
        let lobe = aligned / (tightness - tightness * aligned + aligned);
        light += sun * mix(albedo, vec3f(1.0), 0.35) * (lobe * lobe * gloss * gloss * 1.2);
        let edge = 1.0 - saturate(dot(normal, to_eye));
        light += frame.rim_colour * (albedo + 0.25) * (rim * edge * edge * edge * saturate(0.75 + normal.y));
    }
    return light;
}

// The light that mist and fog add in front of a point, then the share of its own that they let through. `down` runs
// from 0 at the top of the picture to 1.
fn air(position: vec3f, down: f32) -> vec4f {
    var mist = 0.0;
    if EXTRAS && frame.mist_density > 0.0 {
        var thickness = saturate((frame.mist_top - position.y) * frame.mist_inverse_depth);
        if WISPS {
            let phases = position.x * vec3f(0.061, -0.037, 0.11) + position.z * vec3f(0.043, 0.097, -0.13);
            let wisps = dot(waves(phases + 0.3 * waves(phases.yzx * 1.3) + frame.seconds * 0.02), vec3f(0.6)) - 0.9;
            // Wisps move the middle of the layer, and leave its top clear and its bottom thick.
            thickness = saturate(thickness + 1.6 * wisps * thickness * (1.0 - thickness));
        }
        mist = thickness * frame.mist_density;
    }
    let fog = saturate((distance(position, frame.fog_origin) - frame.fog_start) * frame.fog_inverse_depth);
    if !EXTRAS {
        return vec4f(frame.fog_colour * fog, 1.0 - fog);
    }
    return mix(vec4f(frame.mist_colour * mist, 1.0 - mist), vec4f(distant_colour(down), 0.0), fog);
}

// `row` is the pixel's.
fn fogged(light: vec3f, position: vec3f, row: f32) -> vec3f {
    let between = air(position, row * frame.inverse_height);
    return light * between.a + between.rgb;
}

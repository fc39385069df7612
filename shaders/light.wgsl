// Sun, cascaded shadows, ambient light, lamps, contact darkening, the light map and fog, all in linear light.

// `shaders.rs` adds the constants EXTRAS, CASCADES, DAPPLE and SHADOW_TAPS. The shadow filter is that many comparisons
// wide, each already a blend of four texels.

@group(0) @binding(3) var light_map: texture_2d<f32>;
@group(0) @binding(4) var bilinear: sampler;
// For each cell, a bit for each lamp that reaches it. See `src/render/lamps.rs`.
@group(0) @binding(5) var<storage, read> lamp_cells: array<vec2u>;
@group(1) @binding(0) var shadow_maps: texture_depth_2d_array;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;
@group(1) @binding(2) var contact_map: texture_2d<f32>;

const LAMP_GRID_SIDE = 32u;
const TAP_SPACING_TEXELS = 1.6;

fn sample_cascade(index: u32, position: vec3f, normal: vec3f) -> f32 {
    let cascade = frame.cascades[index];
    let radius_texels = 0.5 * f32(SHADOW_TAPS - 1u) * TAP_SPACING_TEXELS;
    // Lifting the point off its surface by the filter's reach stops acne without the gap that a depth bias leaves.
    let facing = dot(normal, frame.to_sun);
    let slope = sqrt(saturate(1.0 - facing * facing));
    let lift = (0.7 + 1.3 * (radius_texels + 1.0) * slope) / (cascade.scale * frame.shadow_map_size);
    let seen = (frame.sun_from_world * vec4f(position + normal * lift, 1.0)).xyz;
    let centre = seen.xy * cascade.scale + cascade.offset;
    // The `Level` form needs no derivatives, so it may sit in a branch.
    if SHADOW_TAPS == 1u {
        return textureSampleCompareLevel(shadow_maps, shadow_sampler, centre, index, seen.z);
    }
    // Four corners first. Only where they disagree, on a shadow's edge, do four more fill in between them.
    var arm = vec2f(radius_texels / frame.shadow_map_size);
    var lit = 0.0;
    var taps = 0.0;
    loop {
        for (var corner = 0u; corner < 4u; corner++) {
            lit += textureSampleCompareLevel(shadow_maps, shadow_sampler, centre + arm, index, seen.z);
            arm = vec2f(-arm.y, arm.x);
        }
        continuing {
            taps += 4.0;
            arm = vec2f(0.7 * arm.x, 0.0);
            break if SHADOW_TAPS == 2u || taps == 8.0 || lit == 0.0 || lit == 4.0;
        }
    }
    return lit / taps;
}

// The cascade that covers a view depth, or `CASCADES` beyond the last.
fn cascade_at(depth: f32) -> u32 {
    let ends = vec3f(frame.cascades[0].far, frame.cascades[1].far, frame.cascades[2].far);
    return min(u32(dot(step(ends, vec3f(depth)), vec3f(1.0))), CASCADES);
}

// 1 in full sun and 0 in shadow. Near its end a cascade fades into the next, and the last into sunlight.
fn sun_visibility(position: vec3f, normal: vec3f) -> f32 {
    let depth = dot(position - frame.eye, frame.forward);
    var index = select(min(cascade_at(depth), CASCADES - 1u), 0u, CASCADES == 1u);
    var unaccounted = 1.0;
    var lit = 0.0;
    // The test is at the end because a processor standing in for a GPU runs a loop's whole body to make it.
    loop {
        let share = unaccounted * saturate((frame.cascades[index].far - depth) / frame.seam_width);
        lit += share * sample_cascade(index, position, normal);
        unaccounted -= share;
        continuing {
            index++;
            break if index >= CASCADES || unaccounted <= 0.0;
        }
    }
    return lit + unaccounted;
}

// Slow pools of light and shade, as if from a canopy far overhead.
fn dapple(position: vec3f) -> f32 {
    let p = position.xz - frame.to_sun.xz * position.y;
    let phases = vec3f(dot(p, vec2f(0.071, 0.023)), dot(p, vec2f(-0.043, 0.089)), dot(p, vec2f(0.097, -0.113)));
    let warp = waves(phases.yzx * 1.7 + frame.seconds * 0.021);
    let pools = dot(waves(phases + 0.22 * warp + frame.seconds * 0.008), vec3f(0.4, 0.35, 0.25));
    return 1.0 - frame.dapple * (1.0 - smoothstep(0.22, 0.62, pools));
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

fn shade(position: vec3f, normal: vec3f, albedo: vec3f, gloss: f32, rim: f32, lamps: vec3f) -> vec3f {
    let facing = dot(normal, frame.to_sun);
    var sun = vec3f(0.0);
    if facing > 0.0 {
        // A quick rise from the terminator reads as painted form rather than as plastic.
        sun = frame.sun_colour * (facing * (1.35 - 0.35 * facing) * sun_visibility(position, normal));
        if DAPPLE && frame.dapple > 0.0 {
            sun *= dapple(position);
        }
    }
    // The sky is brighter on the sun's side, so forms still turn where the sun does not reach.
    let sunward = 1.0 + 0.45 * dot(normal.xz, frame.to_sun.xz);
    let ambient = mix(frame.bounce_colour, frame.sky_colour, 0.5 + 0.5 * normal.y) * sunward;
    var light = albedo * (sun + ambient) + lamplit(albedo, lamps);
    if gloss > 0.15 || rim > 0.0 {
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

// `row` is the pixel's, down the picture.
fn fogged(light: vec3f, position: vec3f, row: f32) -> vec3f {
    var misted = light;
    if EXTRAS && frame.mist_density > 0.0 {
        var thickness = saturate((frame.mist_top - position.y) * frame.mist_inverse_depth);
        if DAPPLE {
            let phases = position.x * vec3f(0.061, -0.037, 0.11) + position.z * vec3f(0.043, 0.097, -0.13);
            let wisps = dot(waves(phases + 0.3 * waves(phases.yzx * 1.3) + frame.seconds * 0.02), vec3f(0.6)) - 0.9;
            // Wisps move the middle of the layer, and leave its top clear and its bottom thick.
            thickness = saturate(thickness + 1.6 * wisps * thickness * (1.0 - thickness));
        }
        misted = mix(light, frame.mist_colour, thickness * frame.mist_density);
    }
    let depth = distance(position, frame.fog_origin) - frame.fog_start;
    return mix(misted, select(frame.fog_colour, distant_colour(row), EXTRAS), saturate(depth * frame.fog_inverse_depth));
}

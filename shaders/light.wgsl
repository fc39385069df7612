// Sun, cascaded shadows, ambient light, lamps and fog, all in linear light.

// `shaders.rs` adds the constants CASCADES, DAPPLE and SHADOW_TAPS. The shadow filter is that many comparisons along
// each side, each already a blend of four texels.

@group(0) @binding(3) var light_map: texture_2d<f32>;
@group(0) @binding(4) var light_map_sampler: sampler;
@group(1) @binding(0) var shadow_maps: texture_depth_2d_array;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

const TAP_SPACING_TEXELS = 1.6;

fn sample_cascade(index: u32, position: vec3f, normal: vec3f) -> f32 {
    let cascade = frame.cascades[index];
    let radius_texels = 0.5 * f32(SHADOW_TAPS - 1u) * TAP_SPACING_TEXELS;
    // Lifting the point off its surface by the filter's reach stops acne without the gap that a depth bias leaves.
    let facing = dot(normal, frame.to_sun);
    let slope = sqrt(saturate(1.0 - facing * facing));
    let lift = (0.7 + 1.3 * (radius_texels + 1.0) * slope) / (cascade.scale * frame.shadow_map_size);
    let seen = (frame.sun_from_world * vec4f(position + normal * lift, 1.0)).xyz;
    let corner = seen.xy * cascade.scale + cascade.offset - radius_texels / frame.shadow_map_size;
    let spacing = TAP_SPACING_TEXELS / frame.shadow_map_size;
    var lit = 0.0;
    for (var y = 0u; y < SHADOW_TAPS; y++) {
        for (var x = 0u; x < SHADOW_TAPS; x++) {
            let uv = corner + vec2f(f32(x), f32(y)) * spacing;
            // The `Level` form needs no derivatives, so it may sit in a branch.
            lit += textureSampleCompareLevel(shadow_maps, shadow_sampler, uv, index, seen.z);
        }
    }
    return lit / f32(SHADOW_TAPS * SHADOW_TAPS);
}

// The cascade that covers a view depth, or `CASCADES` beyond the last.
fn cascade_at(depth: f32) -> u32 {
    let ends = vec3f(frame.cascades[0].far, frame.cascades[1].far, frame.cascades[2].far);
    return min(u32(dot(step(ends, vec3f(depth)), vec3f(1.0))), CASCADES);
}

// 1 in full sun and 0 in shadow. Near its end a cascade fades into the next, and the last into sunlight.
fn sun_visibility(position: vec3f, normal: vec3f) -> f32 {
    let depth = dot(position - frame.eye, frame.forward);
    var unaccounted = 1.0;
    var lit = 0.0;
    for (var index = cascade_at(depth); index < CASCADES && unaccounted > 0.0; index++) {
        let share = unaccounted * saturate((frame.cascades[index].far - depth) / frame.seam_width);
        lit += share * sample_cascade(index, position, normal);
        unaccounted -= share;
    }
    return lit + unaccounted;
}

// A smooth wave of period 1 between 0 and 1, for far less than a sine costs.
fn waves(x: vec3f) -> vec3f {
    let ramp = abs(fract(x) * 2.0 - 1.0);
    return ramp * ramp * (3.0 - 2.0 * ramp);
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
    for (var i = 0u; i < frame.lamp_count; i++) {
        let to_lamp = frame.lamps[i].position - position;
        let distance_squared = dot(to_lamp, to_lamp);
        let reach = saturate(1.0 - distance_squared * frame.lamps[i].inverse_range_squared);
        let facing = saturate(0.3 + 0.7 * dot(normal, to_lamp) * inverseSqrt(distance_squared + 0.01));
        light += frame.lamps[i].colour * (reach * reach * reach * facing);
    }
    return light;
}

// A vertex shader has no derivatives to pick a mip level by, so it must name one.
fn mapped_light(position: vec3f) -> vec3f {
    let uv = (position.xz / frame.light_map_cell_size + 0.5) / vec2f(textureDimensions(light_map));
    return 2.0 * textureSampleLevel(light_map, light_map_sampler, uv, 0.0).rgb;
}

fn shade(position: vec3f, normal: vec3f, albedo: vec3f, gloss: f32, rim: f32) -> vec3f {
    let facing = dot(normal, frame.to_sun);
    var sun = vec3f(0.0);
    if facing > 0.0 {
        // A quick rise from the terminator reads as painted form rather than as plastic.
        sun = frame.sun_colour * (facing * (1.35 - 0.35 * facing) * sun_visibility(position, normal));
        if DAPPLE && frame.dapple > 0.0 {
            sun *= dapple(position);
        }
    }
    let ambient = mix(frame.bounce_colour, frame.sky_colour, 0.5 + 0.5 * normal.y);
    var light = albedo * (sun + ambient + lamplight(position, normal));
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

fn fogged(light: vec3f, position: vec3f) -> vec3f {
    let depth = distance(position, frame.fog_origin) - frame.fog_start;
    return mix(light, frame.fog_colour, saturate(depth * frame.fog_inverse_depth));
}

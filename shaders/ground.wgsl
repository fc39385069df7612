// The painted ground: materials that lie over one another, then shade, wetness and pools.
//
// The map is coarse and the patterns are fine. Each edge is where the one passes a level that the other sets, so it
// follows the stones. Every sample names its mip level, and so may sit in a branch.

const MATERIALS = 7u;
const LIQUIDS = 3u;
// A slab's `fill` is a material, or a liquid after those, or this.
const PAINTED = MATERIALS + LIQUIDS;
const PATTERN_SIDE = 8.0;

struct Material {
    colour: vec3f,
    inverse_scale: f32,
    second: vec3f,
    gloss: f32,
    seam: vec3f,
    relief: f32,
    glow: vec3f,
    level_bias: f32,
}

// Matches `GroundUniform` in `src/render/ground_pass.rs`.
struct Ground {
    area: vec4f,
    materials: array<Material, MATERIALS>,
    liquids: array<Liquid, LIQUIDS>,
}

@group(2) @binding(0) var<uniform> ground: Ground;
// Its channels are those of `Channel` in `src/render/ground.rs`, four to a layer.
@group(2) @binding(1) var ground_map: texture_2d_array<f32>;
// Two layers for each material: see `Layers` in `pattern.wgsl`.
@group(2) @binding(2) var patterns: texture_2d_array<f32>;
@group(2) @binding(3) var repeating: sampler;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) @interpolate(flat) fill: u32,
    // A `SunProbe`.
    @location(2) sun_seen: vec4f,
    @location(3) sun_lift: vec3f,
}

struct Surface {
    albedo: vec3f,
    emission: vec3f,
    slope: vec2f,
    gloss: f32,
    // Low in joints and high on stones.
    tone: f32,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) fill: u32) -> Fragment {
    let probe = sun_probe(position, vec3f(0.0, 1.0, 0.0));
    return Fragment(frame.clip_from_world * vec4f(position, 1.0), position, fill, probe.seen, probe.lift);
}

fn mapped(place: vec2f, layer: u32) -> vec4f {
    return textureSampleLevel(ground_map, bilinear, within_area(ground.area, place), layer, 0.0);
}

// One of four channels, with no indexing by a variable, which some GPUs do through memory.
fn channel(texel: vec4f, index: u32) -> f32 {
    return dot(texel, vec4f(vec4u(index) == vec4u(0u, 1u, 2u, 3u)));
}

// A bit for each of four channels that is not empty.
fn present(covers: vec4f) -> u32 {
    return u32(dot(step(vec4f(0.03), covers), vec4f(1.0, 2.0, 4.0, 8.0)));
}

// Works down through the materials that are here until nothing more can show, so most pixels read one or two.
fn materials(place: vec2f, level: f32, low_covers: vec4f, high_covers: vec4f, lowest: u32) -> Surface {
    var out: Surface;
    var left = (1u << lowest) | (present(low_covers) << 1u) | ((present(high_covers) & 3u) << 5u);
    var unaccounted = 1.0;
    var shadow = 1.0;
    loop {
        let index = firstLeadingBit(left);
        left ^= 1u << index;
        let slot = index - 1u;
        let cover = select(channel(select(low_covers, high_covers, slot >= 4u), slot & 3u), 1.0, left == 0u);
        let material = ground.materials[index];
        let uv = place * material.inverse_scale / PATTERN_SIDE;
        let face = textureSampleLevel(patterns, repeating, uv, 2u * index, level + material.level_bias);
        var share = unaccounted;
        var brightness = shadow;
        if cover < 0.97 {
            // Not filtered, since half way between two stones' centres is neither's.
            let piece = textureLoad(patterns, vec2u(fract(uv) * 0.9999 * vec2f(textureDimensions(patterns))), 2u * index + 1u, 0);
            var margin = cover - 0.3 - 0.4 * piece.z;
            if piece.w == 0.0 {
                let centre = place + (fract(piece.xy - uv + 0.5) - 0.5) * PATTERN_SIDE / material.inverse_scale;
                margin += channel(mapped(centre, slot / 4u), slot & 3u) - cover;
                // Where stones thin out, what they lie on shows between them.
                let joint = saturate(1.0 - face.w * 4.0) * saturate((0.97 - cover) * 5.0) * f32(all(material.glow == vec3f(0.0)));
                share *= step(0.0, margin) * (1.0 - joint);
            } else {
                share *= saturate(0.5 + margin / (0.25 * piece.w));
                // A layer with a clean edge has thickness: it rounds off, and shades what lies just beyond it.
                let thickness = saturate(1.0 - 2.0 * piece.w);
                shadow *= 1.0 - 0.35 * saturate(1.0 + margin * 14.0) * thickness;
                brightness *= 1.0 - 0.25 * saturate(1.0 - margin * 12.0) * thickness;
            }
        }
        let seam = 1.0 - smoothstep(0.12, 0.42, face.w);
        let lightness = max(face.w, 0.4) / 0.7;
        let colour = mix(material.colour, material.second, face.z) * (lightness * lightness);
        out.albedo += mix(colour, max(material.seam - material.glow, vec3f(0.0)), seam) * (share * brightness);
        out.emission += material.glow * (seam * seam * share * saturate(cover * 8.0 - 4.2));
        out.slope += (face.xy - 0.5) * (3.0 * material.relief * share);
        out.gloss += material.gloss * (1.0 - seam) * share;
        out.tone += face.w * share;
        unaccounted -= share;
        continuing {
            break if left == 0u || unaccounted < 0.01;
        }
    }
    return out;
}

// Damp ground is darker, and where it is wettest a puddle fills the joints and then covers the stones.
fn wetted(dry: Surface, wetness: f32, noise: vec4f) -> Surface {
    var out = dry;
    let puddle = smoothstep(0.0, 0.03, 0.6 * wetness - 0.5 * dry.tone - noise.x * 0.75 + 0.12) * saturate(wetness * 4.0);
    let sheen = 0.02 + 0.22 * smoothstep(0.25, 0.6, noise.x);
    out.albedo *= 1.0 - 0.3 * wetness - 0.3 * puddle;
    out.emission += frame.sky_colour * (puddle * sheen);
    out.slope *= 1.0 - puddle;
    out.gloss = max(dry.gloss, 0.45 * wetness);
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return lit(in, true);
}

// For a place with no pool and no puddle.
@fragment
fn dry_fragment(in: Fragment) -> @location(0) vec4f {
    return lit(in, false);
}

fn lit(in: Fragment, is_wet: bool) -> vec4f {
    let place = in.position.xz;
    // Derivatives must be taken before any branch.
    let pixel = sqrt(length(dpdx(place)) * length(dpdy(place)));
    let level = log2(pixel * f32(textureDimensions(patterns).x) / PATTERN_SIDE);

    var covers = vec4f(0.0);
    // Two more covers, then shade and wetness.
    var paint = vec4f(0.0, 0.0, 0.5, 0.0);
    var pools = vec4f(vec4u(in.fill) == MATERIALS + vec4u(0u, 1u, 2u, 9u));
    if in.fill == PAINTED {
        covers = mapped(place, 0u);
        paint = mapped(place, 1u);
        if is_wet {
            pools = mapped(place, 2u);
        }
    }

    var surface: Surface;
    let depth = pool_depth(pools);
    if !is_wet || depth < BED_DEPTH {
        surface = materials(place, level, covers, paint, select(0u, in.fill, in.fill < MATERIALS));
        // Relief is painted in as well as lit, so that it shows in shade and under a lamp straight overhead.
        let relief = clamp(dot(surface.slope, vec2f(0.45, 0.3)), -0.3, 0.35);
        surface.albedo *= 2.0 * paint.z * (1.0 + relief);
        if is_wet && paint.w > 0.0 {
            surface = wetted(surface, paint.w, ripples(place * 1.3, level));
        }
    }
    if is_wet && depth > -BANK_WIDTH {
        surface = flooded(surface, in.position, pools, in.fill == PAINTED, level, pixel);
    }

    let sight = sight_at(place);
    let normal = normalize(vec3f(-surface.slope.x, 1.0, -surface.slope.y));
    let albedo = surface.albedo * sight.tint;
    let sunlit = sunlight(SunProbe(in.sun_seen, in.sun_lift), in.position, normal, dither(in.clip.xy));
    var light = shade(in.position, normal, albedo, surface.gloss, 0.0, sunlit);
    light += lamplit(albedo, lamplight(in.position, normal) * sight.seen);
    if frame.contact > 0.0 {
        light *= contact_light(place, saturate(1.0 - abs(in.position.y) * 2.0));
    }
    light = recalled(light + surface.emission * mix(0.3 * sight.known, 1.0, sight.seen), sight);
    return vec4f(fogged(light, in.position, in.clip.y), 1.0);
}

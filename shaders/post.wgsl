// From the linear HDR picture to the screen: bloom, tone mapping, grading and dithering.

// Matches `GradeUniform` in `src/render/post_passes.rs`.
struct Grade {
    edge_colour: vec3f,
    edge_strength: f32,
    shadows: vec3f,
    saturation: f32,
    highlights: vec3f,
    exposure: f32,
    contrast: f32,
    vignette: f32,
    bloom: f32,
}

// `shaders.rs` adds the constants BLOOM and EXTRAS.

@group(0) @binding(0) var<uniform> grade: Grade;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var source: texture_2d<f32>;
@group(0) @binding(3) var blurred: texture_2d<f32>;

// Blurred light below this does not bloom, so that only what really shines has a halo.
const BLOOM_THRESHOLD = 0.36;
const MID_GREY = 0.14;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
}

// One triangle that covers the screen.
@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Fragment {
    let uv = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0;
    return Fragment(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

// Four bilinear samples average sixteen texels.
fn box_blur(uv: vec2f, radius_texels: f32) -> vec3f {
    let reach = radius_texels / vec2f(textureDimensions(source));
    return 0.25 * (
        textureSampleLevel(source, bilinear, uv + reach, 0.0).rgb
        + textureSampleLevel(source, bilinear, uv - reach, 0.0).rgb
        + textureSampleLevel(source, bilinear, uv + vec2f(reach.x, -reach.y), 0.0).rgb
        + textureSampleLevel(source, bilinear, uv + vec2f(-reach.x, reach.y), 0.0).rgb
    );
}

@fragment
fn shrink(in: Fragment) -> @location(0) vec4f {
    return vec4f(box_blur(in.uv, 1.0), 1.0);
}

// Blended over the next larger level, so that the largest ends up holding blurs of every width.
@fragment
fn grow(in: Fragment) -> @location(0) vec4f {
    return vec4f(box_blur(in.uv, 0.6), 0.62);
}

// Leaves mid-tones as they were painted, rolls highlights off, and lets the brightest fade to white.
fn tone_map(light: vec3f) -> vec3f {
    let knee = 0.6;
    let peak = max(max(light.r, light.g), max(light.b, knee));
    let rolled = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    // A colour's weaker channels catch up with its strongest, so fire burns through yellow and not through pink.
    let bleached = min(light + 0.04 * (peak - rolled), vec3f(rolled));
    return mix(bleached, light * (rolled / peak), 1.0 / (1.0 + 0.5 * (peak - rolled)));
}

// The sRGB curve is applied here, and the target is never an sRGB format. A browser's canvas cannot be one,
// so this is what makes every platform show the same colours. Three roots match the curve within 0.4 of a step.
fn encode_srgb(linear: vec3f) -> vec3f {
    let root2 = sqrt(linear);
    let root4 = sqrt(root2);
    let curve = 0.662002687 * root2 + 0.684122060 * root4 - 0.323583601 * sqrt(root4) - 0.0225411470 * linear;
    return select(curve, linear * 12.92, linear < vec3f(0.0031308));
}

fn graded(light: vec3f, uv: vec2f) -> vec3f {
    let outward = 2.0 * dot(uv - 0.5, uv - 0.5);
    var colour = light * (grade.exposure * (1.0 - grade.vignette * outward));
    if EXTRAS {
        // 0 for black, a half for a mid grey, and toward 1 for the brightest.
        let brightness = luminance(colour);
        let level = brightness / (brightness + MID_GREY);
        let spread = max(1.0 + (grade.contrast - 1.0) * (4.0 * level - 2.0), 0.0);
        colour *= mix(grade.shadows, grade.highlights, smoothstep(0.1, 0.75, level)) * spread;
    }
    colour = tone_map(colour);
    colour = mix(vec3f(luminance(colour)), colour, grade.saturation);
    colour = mix(colour, grade.edge_colour, grade.edge_strength * outward * outward);
    return encode_srgb(saturate(colour));
}

fn finished(in: Fragment, sharp: vec3f) -> vec4f {
    var light = sharp;
    if BLOOM {
        let halo = textureSampleLevel(blurred, bilinear, in.uv, 0.0).rgb;
        let excess = max(max(halo.r, max(halo.g, halo.b)) - BLOOM_THRESHOLD, 0.0);
        light += halo * (excess / (excess + 1.0) * grade.bloom);
    }
    // Half a step of noise hides the bands that eight bits would draw across dark fog.
    return vec4f(graded(light, in.uv) + (dither(in.pixel.xy) - 0.5) / 255.0, 1.0);
}

// Onto a target of the picture's own size, which needs no filtering.
@fragment
fn finish(in: Fragment) -> @location(0) vec4f {
    return finished(in, textureLoad(source, vec2u(in.pixel.xy), 0).rgb);
}

@fragment
fn finish_and_stretch(in: Fragment) -> @location(0) vec4f {
    return finished(in, textureSampleLevel(source, bilinear, in.uv, 0.0).rgb);
}

// A picture far smaller than the screen is finished at its own size first.
@fragment
fn stretch(in: Fragment) -> @location(0) vec4f {
    return textureSampleLevel(source, bilinear, in.uv, 0.0);
}

// The blurred picture that the interface shows through its panels.
@fragment
fn backdrop(in: Fragment) -> @location(0) vec4f {
    return vec4f(graded(box_blur(in.uv, 1.0), in.uv), 1.0);
}

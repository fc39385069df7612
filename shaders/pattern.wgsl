// Paints the ground's tiling patterns, once. They hold no colour: `ground.wgsl` takes that from a place's materials.

// Match `Pattern` in `src/render/ground.rs`.
const EARTH = 0u;
const MOSS = 1u;
const GRASS = 2u;
const GRAVEL = 3u;
const FLAGSTONES = 4u;
const SLABS = 5u;
const COBBLES = 6u;
const BRICKS = 7u;
const TILES = 8u;
const MARBLE = 9u;
const PLANKS = 10u;
const BASALT = 11u;
const SAND = 12u;
const SNOW = 13u;
const ROCK = 14u;
// Not a material, but the noise that liquids move.
const RIPPLES = 15u;

@group(0) @binding(0) var larger_level: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) pattern: u32,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) pattern: u32) -> Fragment {
    let uv = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0;
    return Fragment(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv, pattern);
}

// One bilinear sample averages the four texels under this one.
@fragment
fn halve(in: Fragment) -> @location(0) vec4f {
    return textureSampleLevel(larger_level, bilinear, in.uv, 0.0);
}

// How a pattern is divided: into polygons, and into things that are strewn over it.
struct Layout {
    polygons: f32,
    rounding: f32,
    // How far their edges wander.
    warp: f32,
    strewn: f32,
    radii: vec2f,
    turn: f32,
    share: f32,
}

fn layout_of(pattern: u32) -> Layout {
    switch pattern {
        case MOSS: { return Layout(2.0, 1.0, 0.4, 30.0, vec2f(0.8, 0.7), 1.0, 1.0); }
        case GRASS: { return Layout(2.0, 1.0, 0.0, 32.0, vec2f(0.28, 1.1), 1.5, 1.0); }
        case GRAVEL: { return Layout(2.0, 1.0, 0.0, 26.0, vec2f(0.62, 0.44), 6.3, 0.7); }
        case SAND, SNOW: { return Layout(2.0, 1.0, 0.0, 24.0, vec2f(0.2, 0.15), 6.3, 0.1); }
        case FLAGSTONES: { return Layout(8.0, 0.03, 0.0, 1.0, vec2f(1.0), 0.0, 0.0); }
        case COBBLES: { return Layout(16.0, 0.035, 0.0, 1.0, vec2f(1.0), 0.0, 0.0); }
        case BASALT: { return Layout(6.0, 0.015, 0.4, 1.0, vec2f(1.0), 0.0, 0.0); }
        case ROCK: { return Layout(6.0, 0.01, 1.0, 1.0, vec2f(1.0), 0.0, 0.0); }
        case RIPPLES: { return Layout(8.0, 0.04, 1.0, 1.0, vec2f(1.0), 0.0, 0.0); }
        default: { return Layout(14.0, 0.012, 0.5, 16.0, vec2f(0.26, 0.18), 6.3, 0.2); }
    }
}

fn texel(pattern: u32, p: vec2f) -> Texel {
    let n = Noises(hills(p, vec2f(4.0), 1u), hills(p + 0.3, vec2f(11.0), 2u), hills(p + 0.1, vec2f(29.0), 3u));
    // The costly parts come before the switch, since a processor standing in for a GPU runs every one of its cases.
    let plan = layout_of(pattern);
    let bent = p + (n.middle.xy - 0.5) * mix(0.07, 0.3, plan.warp) + (n.fine.zw - 0.5) * mix(0.02, 0.07, plan.warp);
    let polygon = voronoi(bent, plan.polygons, plan.rounding, pattern);
    let strewn = scatter(bent, plan.strewn, plan.radii, plan.turn, plan.share, pattern);
    switch pattern {
        case MOSS: { return moss(strewn, n); }
        case GRASS: { return grass(strewn, n); }
        case GRAVEL: { return gravel(strewn, n); }
        case FLAGSTONES: { return stone(polygon, n, 0.016, 0.09, 1.0); }
        case SLABS: { return stone(ashlar(mix(p, bent, 0.4)), n, 0.02, 0.08, 0.9); }
        case COBBLES: { return stone(polygon, n, 0.004, 0.11, 0.3); }
        case BRICKS: { return stone(herringbone(mix(p, bent, 0.4)), n, 0.014, 0.06, 0.4); }
        case TILES: { return tiles(p, n); }
        case MARBLE: { return marble(p, n); }
        case PLANKS: { return planks(mix(p, bent, 0.15), n); }
        case BASALT: { return basalt(polygon, n); }
        case SAND: { return sand(p, strewn, n); }
        case SNOW: { return snow(p, strewn, n); }
        case ROCK: { return rock(polygon, n); }
        case RIPPLES: {
            let noises = vec2f(0.6 * n.broad.x + 0.4 * n.middle.w, n.fine.x);
            return Texel(0.0, polygon.depth * 2.0, polygon.luck.x, noises, 0.0, 0.0);
        }
        case EARTH, default: { return with_pebble(earth(polygon, n), strewn); }
    }
}

struct Layers {
    // Two slopes, variation and tone.
    @location(0) face: vec4f,
    // The stone's centre, rank and softness.
    @location(1) piece: vec4f,
}

@fragment
fn paint(in: Fragment) -> Layers {
    // Four samples in each texel smooth the edges and give the slope.
    let reach = 0.35 * PATTERN_SIDE * dpdx(in.uv.x);
    var face = vec4f(0.0);
    var last: Texel;
    for (var corner = 0u; corner < 4u; corner++) {
        let side = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0;
        last = texel(in.pattern, in.uv * PATTERN_SIDE + side * reach);
        face += 0.25 * vec4f(side * last.height / reach, last.variation, last.tone);
    }
    let slope = select(0.5 + face.xy / 3.0, last.centre, in.pattern == RIPPLES);
    return Layers(vec4f(slope, face.zw), vec4f(fract(last.centre / PATTERN_SIDE + 0.001), last.rank, last.softness));
}

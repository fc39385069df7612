// What each of the ground's patterns looks like at one point. `pattern.wgsl` chooses among them.

// The tone of a material's plain colour. 0 is its seam.
const PLAIN = 0.7;

struct Texel {
    // In metres.
    height: f32,
    tone: f32,
    // From the material's first colour to its second.
    variation: f32,
    // A stone's middle. The map is asked there whether it is present, so that it is there whole or not at all.
    centre: vec2f,
    // Where a material thins out, the parts with the highest go first.
    rank: f32,
    // How gradually they go. Stones have 0.
    softness: f32,
}

// Noise that every pattern uses, from broad to fine.
struct Noises {
    broad: vec4f,
    middle: vec4f,
    fine: vec4f,
}

// Noise cut into flat shapes with a clean edge, as a brush leaves, from -1 to 1.
fn dabs(broad: f32, fine: f32) -> f32 {
    let level = 0.75 * broad + 0.25 * fine;
    return smoothstep(0.38, 0.41, level) + smoothstep(0.6, 0.63, level) - 1.0;
}

// A thin line along which a noise crosses its middle.
fn vein(level: f32, width: f32) -> f32 {
    return 1.0 - smoothstep(0.4 * width, width, abs(level - 0.5));
}

// A laid stone: tilted a little, with a worn bevel and a joint round it. `wear` chips and cracks it.
fn stone(cell: Cell, n: Noises, joint: f32, bevel: f32, wear: f32) -> Texel {
    let nearness = saturate(0.4 - normalize(cell.to_centre + 1e-4).y);
    let depth = cell.depth - joint - wear * 0.05 * smoothstep(0.62, 0.9, n.fine.x);
    // The camera sees the near side of a stone, and more of it the prouder that stone stands.
    let side = bevel * (1.0 + nearness * (0.2 + 1.1 * cell.luck.z));
    let rise = saturate(depth / side);
    let tilt = dot(cell.to_centre, cell.luck.zw - 0.5) * (0.07 + 0.12 * wear);
    var tone = PLAIN + (cell.luck.y - 0.5) * 0.12 + 0.022 * dabs(n.middle.z, n.fine.z);
    // The bevel's shoulder is rubbed bright. Its foot is dirty, most on the side that faces the camera.
    let shoulder = saturate(1.0 - abs(depth - side) / bevel * 1.8);
    tone += 0.07 * shoulder - (0.06 + 0.17 * nearness) * (1.0 - smoothstep(0.55, 0.8, rise));
    tone += 0.07 * dot(cell.to_centre, cell.luck.wx - 0.5) + 0.035 * cell.to_centre.y + 0.05 * (n.broad.w - 0.5);
    // A few are split by a crack that runs in from the edge.
    let along = normalize(cell.luck.zy - 0.5 + 1e-3);
    let astray = dot(cell.to_centre, vec2f(-along.y, along.x)) + (n.fine.y - 0.5) * 0.14;
    let width = 0.022 * saturate(dot(cell.to_centre, along) * 2.5 + 0.35) * step(1.0 - 0.22 * wear, cell.luck.w);
    let crack = saturate((width - abs(astray)) * 90.0);
    tone = mix(0.2 * saturate(cell.depth / (joint + 0.012)), tone - 0.35 * crack, smoothstep(-0.012, 0.014, depth));
    let height = (0.55 * bevel * rise * (2.0 - rise)) + tilt * rise - 0.01 * crack + wear * (0.012 * n.middle.w + 0.004 * dabs(n.middle.z, n.fine.z));
    return Texel(height, tone, cell.luck.x * cell.luck.x, cell.centre, fract(cell.luck.y * 7.0 + cell.luck.x * 3.0), 0.0);
}

// Loose ground, which thins out in soft, ragged tongues.
fn loose(n: Noises, height: f32, tone: f32, softness: f32) -> Texel {
    let variation = saturate(0.35 + 0.3 * dabs(n.broad.x, n.middle.x));
    return Texel(height, tone, variation, vec2f(0.0), saturate(0.8 * n.broad.y + 0.65 * n.middle.y + 0.22 * n.fine.w - 0.33), softness);
}

// Sets a pebble into the ground, with a little shade round it.
fn with_pebble(ground: Texel, pebble: Cell) -> Texel {
    var out = ground;
    let on = smoothstep(-0.008, 0.008, pebble.depth);
    let shade = 0.12 * saturate(1.0 + pebble.depth / 0.04);
    out.tone = mix(ground.tone - shade, PLAIN + 0.1 * pebble.luck.y, on);
    out.variation = mix(ground.variation, pebble.luck.x, on);
    out.height += 0.05 * (1.0 - exp2(-max(pebble.depth, 0.0) * 30.0));
    return out;
}

// Here and there it has dried into plates.
fn earth(plate: Cell, n: Noises) -> Texel {
    let dry = smoothstep(0.5, 0.72, 0.75 * n.broad.w + 0.25 * n.middle.x);
    let crack = (1.0 - smoothstep(0.0, 0.03 * dry + 1e-3, plate.depth)) * dry;
    let dabbed = PLAIN + 0.028 * dabs(n.middle.z, n.fine.z) + 0.025 * dabs(n.broad.z, n.fine.y);
    let tone = dabbed + 0.07 * dry * (plate.luck.x - 0.3) - 0.17 * crack;
    return loose(n, 0.08 * n.middle.w + 0.012 * n.fine.x + 0.007 * dabs(n.middle.z, n.fine.z) - 0.012 * crack, tone, 0.2);
}

// Its pebbles stray further than the grit between them.
fn gravel(pebble: Cell, n: Noises) -> Texel {
    var out = with_pebble(loose(n, 0.0, PLAIN - 0.03 + 0.02 * dabs(n.middle.z, n.fine.z), 0.2), pebble);
    out.rank = mix(0.3 + 0.7 * out.rank, 0.6 * pebble.luck.z, saturate(1.0 + pebble.depth * 50.0));
    return out;
}

// A stepped ridge, as wind leaves: it climbs slowly and drops at once.
fn ridge(phase: f32) -> f32 {
    return smoothstep(0.0, 0.84, fract(phase)) - smoothstep(0.84, 1.0, fract(phase)) - 0.5;
}

fn sand(p: vec2f, pebble: Cell, n: Noises) -> Texel {
    let blown = 0.25 + 0.75 * smoothstep(0.3, 0.6, n.broad.z);
    let ripple = ridge(p.y * 2.0 + p.x * 0.5 + n.broad.y * 2.2 + n.middle.w * 0.9 + n.fine.y * 0.15) * blown;
    let tone = PLAIN + 0.04 * ripple + 0.02 * dabs(n.middle.z, n.fine.z);
    return with_pebble(loose(n, 0.03 * ripple + 0.1 * n.broad.w, tone, 0.2), pebble);
}

fn snow(p: vec2f, lump: Cell, n: Noises) -> Texel {
    let drift = ridge(p.y * 0.625 + p.x * 0.25 + n.broad.w * 1.6 + n.middle.w * 0.5 + n.fine.y * 0.08) * smoothstep(0.2, 0.5, n.middle.z);
    let dome = 1.0 - exp2(-max(lump.depth, 0.0) * 40.0);
    let tone = PLAIN + 0.02 + 0.045 * drift + 0.05 * dome;
    var out = loose(n, 0.08 * drift + 0.05 * n.middle.x + 0.012 * n.fine.x + 0.025 * dome, tone, 0.05);
    out.rank = saturate(0.9 * n.broad.y + 0.45 * n.middle.y + 0.1 * n.fine.w - 0.22);
    return out;
}

// Cushions of moss, which swell out of one another.
fn moss(cushion: Cell, n: Noises) -> Texel {
    let dome = 1.0 - exp2(-max(cushion.depth, 0.0) * 16.0);
    let lush = 0.5 + 0.8 * smoothstep(0.3, 0.7, n.middle.w);
    let tone = PLAIN + (0.08 * (dome - 0.6) + 0.2 * cushion.to_centre.y * dome) * lush + 0.035 * dabs(n.middle.z, n.fine.z);
    let variation = saturate(0.4 + 0.35 * dabs(n.broad.x, n.fine.x) + 0.3 * (cushion.luck.x - 0.5) * dome);
    return Texel(0.02 * dome * lush + 0.05 * n.middle.y, tone, variation, vec2f(0.0), saturate(0.6 * n.broad.y + 0.7 * n.middle.y - 0.25 * dome), 0.14);
}

// Blades that lie over one another, each darker toward its root.
fn grass(blade: Cell, n: Noises) -> Texel {
    let on = smoothstep(-0.01, 0.01, blade.depth);
    let lush = 0.55 + 0.75 * smoothstep(0.3, 0.6, n.middle.w);
    let tone = PLAIN + mix(-0.04, (blade.luck.y - 0.5) * 0.05 + blade.to_centre.y * 0.3, on) * lush + 0.07 * (n.middle.z - 0.5);
    let variation = saturate(1.3 * n.broad.x - 0.35 + 0.3 * (blade.luck.x - 0.5) * on);
    let rank = saturate(mix(0.3, 0.3 * blade.luck.x - 0.2, on) + n.middle.y);
    return Texel(0.015 * lush * (1.0 - exp2(-max(blade.depth, 0.0) * 14.0)), tone, variation, vec2f(0.0), rank, 0.14);
}

fn tiles(p: vec2f, n: Noises) -> Texel {
    let corner = round(p);
    let to_diamond = (0.24 - abs(p.x - corner.x) - abs(p.y - corner.y)) * 0.707;
    var cell = block(p, floor(p), floor(p) + 1.0, 0.0);
    cell.depth = min(cell.depth, -to_diamond);
    if to_diamond > 0.0 {
        cell = Cell(to_diamond, corner, corner - p, luck_of(corner, vec2f(PATTERN_SIDE), 1u));
    }
    var out = stone(cell, n, 0.012, 0.05, 0.4);
    out.variation = select(0.12 * cell.luck.x, 1.0, to_diamond > 0.0);
    return out;
}

fn marble(p: vec2f, n: Noises) -> Texel {
    let square = floor(p / 2.0);
    let cell = block(p, square * 2.0, square * 2.0 + 2.0, 0.05);
    var out = stone(cell, n, 0.01, 0.05, 0.25);
    let grain = fract(dot(p, sign(cell.luck.xy - 0.501)) * 0.4 + n.middle.x * 0.45 + n.fine.x * 0.08 + cell.luck.z);
    out.tone += (0.06 * vein(grain, 0.03) * n.broad.y + 0.025 * vein(grain, 0.25)) * step(0.03, cell.depth);
    // A band of the other colour is let in round each square.
    let band = saturate((0.025 - abs(cell.depth - 0.2)) * 80.0);
    out.variation = abs(2.0 * fract((square.x + square.y) * 0.5) - 0.7 * band);
    return out;
}

fn planks(p: vec2f, n: Noises) -> Texel {
    let cell = boards(p);
    var out = stone(cell, n, 0.012, 0.05, 0.2);
    let grain = hills(p + floor(cell.luck.xy * 8.0), vec2f(5.0, 72.0), 4u);
    let nail = length(abs(cell.to_centre) - vec2f(1.19, 0.11));
    out.tone += (0.03 * dabs(grain.x, grain.y) - 0.3 * saturate((0.035 - nail) * 70.0)) * step(0.03, cell.depth);
    return out;
}

// Only some of the cracks are open far enough to show what is under them.
fn basalt(cell: Cell, n: Noises) -> Texel {
    let open = smoothstep(0.42, 0.8, 0.7 * n.broad.z + 0.3 * n.middle.z);
    var out = stone(cell, n, 0.03 * open, 0.12, 0.0);
    out.height += dot(cell.to_centre, cell.luck.zw - 0.5) * 0.25 * saturate(cell.depth * 8.0) + 0.02 * n.middle.w;
    out.tone = max(out.tone, 0.42 * (1.0 - smoothstep(0.0, 0.5, open)));
    return out;
}

// Broad facets, some of which step down to the next.
fn rock(cell: Cell, n: Noises) -> Texel {
    let open = smoothstep(0.4, 0.62, n.middle.z);
    let rise = saturate(cell.depth / 0.14);
    let height = dot(cell.to_centre, cell.luck.zw - 0.5) * 0.3 * saturate(cell.depth * 25.0) * rise + 0.06 * rise * open;
    let tone = PLAIN + (cell.luck.y - 0.5) * 0.09 + 0.02 * dabs(n.middle.w, n.fine.w) - 0.06 * (1.0 - rise) * open;
    let crack = open * (1.0 - smoothstep(0.005, 0.035, cell.depth));
    return Texel(height, tone - 0.4 * crack, cell.luck.x * n.broad.x * 1.5, cell.centre, cell.luck.y, 0.0);
}

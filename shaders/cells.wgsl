// Ways to divide a pattern into stones. All of them repeat every `PATTERN_SIDE` metres.

// Matches `PATTERN_SIDE` in `ground.wgsl`.
const PATTERN_SIDE = 8.0;

struct Cell {
    // How far inside its edge the point is, in metres.
    depth: f32,
    centre: vec2f,
    to_centre: vec2f,
    // Four numbers from 0 to 1 that the whole cell shares.
    luck: vec4f,
}

// Integer arithmetic, so that every GPU lays the same stones.
fn luck_of(cell: vec2f, period: vec2f, seed: u32) -> vec4f {
    let wrapped = vec2u(cell - period * floor((cell + 0.5) / period) + 0.5);
    var bits = (wrapped.x * 0x9e3779b1u) ^ (wrapped.y * 0x85ebca6bu) ^ ((seed + 1u) * 0xc2b2ae35u);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return unpack4x8unorm(bits ^ (bits >> 16u));
}

// Four rolling noises from 0 to 1, with `count` hills along each side.
fn hills(p: vec2f, count: vec2f, seed: u32) -> vec4f {
    let cell = floor(p * count / PATTERN_SIDE);
    let t = smoothstep(vec2f(0.0), vec2f(1.0), p * count / PATTERN_SIDE - cell);
    let near = mix(luck_of(cell, count, seed), luck_of(cell + vec2f(1.0, 0.0), count, seed), t.x);
    let far = mix(luck_of(cell + vec2f(0.0, 1.0), count, seed), luck_of(cell + 1.0, count, seed), t.x);
    return mix(near, far, t.y);
}

fn neighbour(index: i32) -> vec2f {
    return vec2f(f32(index % 3 - 1), f32(index / 3 - 1));
}

// Alternate rows are shifted, as bricks are, so that cells have five to seven sides and never line up.
fn site(cell: vec2f, count: f32, seed: u32) -> vec2f {
    let scatter = (luck_of(cell, vec2f(count), seed).xy - 0.5) * 0.72;
    return cell + 0.5 + scatter + vec2f(fract(cell.y * 0.5) * 0.8 - 0.2, 0.0);
}

// Polygons that fit together, `count` along each side, which must be even. Corners are rounded by `rounding` metres.
fn voronoi(p: vec2f, count: f32, rounding: f32, seed: u32) -> Cell {
    let size = PATTERN_SIDE / count;
    let q = p / size;
    var own = vec2f(0.0);
    var to_centre = vec2f(9.0);
    for (var i = 0; i < 9; i++) {
        let cell = floor(q) + neighbour(i);
        let to_site = site(cell, count, seed) - q;
        if dot(to_site, to_site) < dot(to_centre, to_centre) {
            own = cell;
            to_centre = to_site;
        }
    }
    // A soft minimum of the distances to the borders with each neighbour.
    var closeness = 1e-30;
    for (var i = 0; i < 9; i++) {
        if i != 4 {
            let to_site = site(own + neighbour(i), count, seed) - q;
            closeness += exp2(-dot(0.5 * (to_site + to_centre), normalize(to_site - to_centre)) * size / rounding);
        }
    }
    return Cell(-log2(closeness) * rounding, site(own, count, seed) * size, to_centre * size, luck_of(own, vec2f(count), seed + 7u));
}

// Ellipses that overlap. Each is `radii` of a cell, and turned by up to `turn` radians. `share` of cells have one.
fn scatter(p: vec2f, count: f32, radii: vec2f, turn: f32, share: f32, seed: u32) -> Cell {
    let size = PATTERN_SIDE / count;
    var top = Cell(-1.0, p, vec2f(0.0), vec4f(0.5));
    var highest = -1.0;
    for (var i = 0; i < 9; i++) {
        let cell = floor(p / size) + neighbour(i);
        let place = luck_of(cell, vec2f(count), seed);
        let luck = luck_of(cell, vec2f(count), seed + 7u);
        let to_centre = (cell + 0.15 + 0.7 * place.xy) * size - p;
        let along = vec2f(cos((place.z - 0.5) * turn), sin((place.z - 0.5) * turn));
        let own_radii = radii * size * (0.6 + 0.4 * luck.w);
        let turned = vec2f(dot(to_centre, along), dot(to_centre, vec2f(-along.y, along.x)));
        let depth = (1.0 - length(turned / own_radii)) * min(own_radii.x, own_radii.y);
        // One that covers the point beats any that does not, and otherwise the nearest wins.
        let height = select(depth, 1.0 + luck.z, depth > 0.0);
        if place.w <= share && height > highest {
            highest = height;
            top = Cell(depth, p + to_centre, to_centre, luck);
        }
    }
    return top;
}

// The stone from `low` to `high`.
fn block(p: vec2f, low: vec2f, high: vec2f, rounding: f32) -> Cell {
    let centre = 0.5 * (low + high);
    let gap = abs(p - centre) - 0.5 * (high - low) + rounding;
    let depth = rounding - length(max(gap, vec2f(0.0))) - min(max(gap.x, gap.y), 0.0);
    return Cell(depth, centre, centre - p, luck_of(floor(centre * 8.0 + 0.37), vec2f(8.0 * PATTERN_SIDE), 3u));
}

// Squares of two metres, each cut into two, three or four stones.
fn ashlar(p: vec2f) -> Cell {
    let shift = vec2f(fract(floor(p.y / 2.0) * 0.5) * 2.0, 0.0);
    let square = floor((p + shift) / 2.0);
    let luck = luck_of(square, vec2f(PATTERN_SIDE / 2.0), 5u);
    var low = square * 2.0 - shift;
    var high = low + 2.0;
    let row_cut = low.y + 0.75 + 0.25 * floor(luck.x * 2.99);
    let is_far = p.y < row_cut;
    if is_far { high.y = row_cut; } else { low.y = row_cut; }
    let row_luck = select(luck.y, luck.z, is_far);
    if row_luck < 0.85 {
        let cut = low.x + 0.75 + 0.25 * floor(row_luck * 3.5);
        if p.x < cut { high.x = cut; } else { low.x = cut; }
    }
    return block(p, low, high, 0.1);
}

fn herringbone(p: vec2f) -> Cell {
    let width = 0.4;
    let cell = floor(p / width);
    let phase = i32(cell.x - cell.y) & 3;
    let low = cell - vec2f(f32(phase == 1), f32(phase == 2));
    return block(p, low * width, (low + select(vec2f(1.0, 2.0), vec2f(2.0, 1.0), phase < 2)) * width, 0.06);
}

// Rows of boards, whose ends are staggered.
fn boards(p: vec2f) -> Cell {
    let size = vec2f(PATTERN_SIDE / 3.0, 0.5);
    let row = floor(p.y / size.y);
    let shift = vec2f(luck_of(vec2f(0.0, row), PATTERN_SIDE / size, 2u).x * size.x, 0.0);
    let low = floor((p + shift) / size) * size - shift;
    return block(p, low, low + size, 0.04);
}

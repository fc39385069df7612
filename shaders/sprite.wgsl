// Particles and decals: quads whose shape is worked out for each pixel, so they are sharp at any size.
//
// Output is premultiplied, so one blend state serves both smoke (which covers) and glow (which only adds).

// Matches `Shape` in `src/render/sprite.rs`.
const GLOW = 0u;
const PUFF = 1u;
const SPARK = 2u;
const STAR = 3u;
const FLAKE = 4u;
const BEAM = 5u;
const BAR = 6u;
const DUST_RING = 7u;
const SHOCK_RING = 8u;
const CRESCENT = 9u;
const SECTOR = 10u;
const RUNES = 11u;
const WARNING = 12u;
const LANE = 13u;
const DIAL = 14u;
const COIN = 15u;
const POOL = 16u;
const FLAME = 17u;
const SPLAT = 18u;
const SCORCH = 19u;
const CRACK = 20u;
const HALO = 24u;
const POINTER = 25u;
const BOLT = 26u;
const STREAK = 27u;
const HAZE = 28u;
const FOOTING = 29u;
const DART = 30u;
const WARNED_CELL = 32u;
const SIGIL = 33u;
const TOKEN = 34u;
const BLAZE = 35u;
const NOVA = 36u;
const FOOT_RING = 37u;

const TAU = 6.2831853;

struct Sprite {
    @location(0) position_and_size: vec4f,
    @location(1) axis_and_lift: vec4f,
    @location(2) colour: vec4f,
    @location(3) progress_detail_opacity: vec3f,
    @location(4) shape: u32,
    @location(5) soft: f32,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    // From -1 to 1 across the quad, with y along the sprite's axis.
    @location(0) point: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
    @location(2) @interpolate(flat) progress_and_detail: vec2f,
    @location(3) @interpolate(flat) shape: u32,
    // Under 1 where a soft particle nears the ground.
    @location(4) clearance: f32,
    @location(5) position: vec3f,
}

fn corner_point(corner: u32) -> vec2f {
    return vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0;
}

fn project(sprite: Sprite, point: vec2f, position: vec3f) -> Fragment {
    // Sliding along the line of sight changes what hides the sprite, but not where it shows.
    let lifted = position + normalize(frame.eye - position) * sprite.axis_and_lift.w;
    let depth = distance(sprite.position_and_size.xyz, frame.fog_origin) - frame.fog_start;
    let strength = sprite.progress_detail_opacity.z * (1.0 - saturate(depth * frame.fog_inverse_depth));
    let clip = frame.clip_from_world * vec4f(lifted, 1.0);
    let clearance = select(1.0, lifted.y / sprite.soft, sprite.soft > 0.0);
    let colour = sprite.colour * strength;
    return Fragment(clip, point, colour, sprite.progress_detail_opacity.xy, sprite.shape, clearance, position);
}

// Faces the camera, turned and stretched to follow its axis.
@vertex
fn particle(sprite: Sprite, @builtin(vertex_index) corner: u32) -> Fragment {
    let size = sprite.position_and_size.w;
    let seen = sprite.axis_and_lift.xyz - frame.forward * dot(sprite.axis_and_lift.xyz, frame.forward);
    let stretch = length(seen);
    let along = select(cross(frame.right, frame.forward), seen / max(stretch, 1e-5), stretch > 1e-5);
    let point = corner_point(corner);
    let offset = cross(frame.forward, along) * point.x * size + along * point.y * max(size, stretch);
    return project(sprite, point, sprite.position_and_size.xyz + offset);
}

@vertex
fn decal(sprite: Sprite, @builtin(vertex_index) corner: u32) -> Fragment {
    return lay(sprite, corner);
}

// Paint always covers what is under it.
@vertex
fn mark(sprite: Sprite, @builtin(vertex_index) corner: u32) -> Fragment {
    var covering = sprite;
    covering.colour.a = 1.0;
    return lay(covering, corner);
}

// Lies flat, pointing along its axis.
fn lay(sprite: Sprite, corner: u32) -> Fragment {
    let along = sprite.axis_and_lift.xyz;
    let point = corner_point(corner) * vec2f(select(1.0, sprite.progress_detail_opacity.y, sprite.shape == LANE), 1.0);
    let offset = (vec3f(-along.z, 0.0, along.x) * point.x + along * point.y) * sprite.position_and_size.w;
    return project(sprite, point, sprite.position_and_size.xyz + offset);
}

// 1 where `depth` is positive, with an edge `softness` wide.
fn inside(depth: f32, softness: f32) -> f32 {
    return saturate(depth / softness + 0.5);
}

fn line(offset: f32, half_width: f32, pixel: f32) -> f32 {
    return inside(half_width - abs(offset), pixel);
}

// Each shape gives its coverage, and a brightness by which bright cores burn out to white.

fn puff(p: vec2f, progress: f32, seed: f32) -> vec2f {
    let lumps = noise(p * 2.1 + seed * 50.0);
    let body = 0.62 - length(p) + 0.36 * lumps - 0.5 * progress * progress * (1.4 - lumps);
    return vec2f(smoothstep(0.0, 0.22, body), 0.8 + 0.3 * p.y + 0.3 * lumps);
}

fn star(p: vec2f, progress: f32, pixel: f32) -> vec2f {
    let straight = sqrt(abs(p.x)) + sqrt(abs(p.y));
    let diagonal = 1.15 * (sqrt(abs(p.x + p.y)) + sqrt(abs(p.x - p.y)));
    let depth = 1.0 - min(straight, diagonal);
    let hollow = inside(length(p) - 0.7 * progress * progress, 0.1);
    return vec2f(inside(depth, 3.0 * pixel) * hollow, 1.0 + 4.0 * saturate(depth));
}

// `fill` is what is left and `drain` what was left a moment ago.
fn bar(p: vec2f, fill: f32, drain: f32, colour: vec4f, pixel: f32) -> vec4f {
    let depth = 0.14 - length(vec2f(max(abs(p.x) - 0.85, 0.0), p.y));
    let along = (p.x + 0.94) / 1.88;
    let lost = mix(vec3f(0.02, 0.01, 0.01), vec3f(1.0, 0.85, 0.6), inside(drain - along, pixel)) * colour.a;
    let within = mix(lost, colour.rgb * (1.0 + 3.0 * p.y), inside(fill - along, pixel));
    return vec4f(within * inside(depth - 0.05, pixel), colour.a) * inside(depth, pixel);
}

fn dust_ring(p: vec2f, progress: f32, seed: f32) -> vec2f {
    let lumps = noise(p * 5.5 + seed * 50.0);
    let body = 0.1 + 0.12 * lumps - abs(length(p) - 0.76) - 0.2 * progress * (1.2 - lumps);
    return vec2f(smoothstep(0.0, 0.1, body), 0.7 + 0.5 * lumps);
}

// A blade of light that sweeps from the right of the arc to the left, and thins away behind its tip.
fn crescent(p: vec2f, progress: f32, arc: f32, pixel: f32) -> vec2f {
    let radius = length(p);
    let along = 0.5 - atan2(p.x, p.y) / arc;
    let tip = 0.45 + progress * 3.2;
    let thinning = smoothstep(0.4, 1.05, progress + 0.25 * (0.5 - along));
    let belly = sqrt(saturate(4.0 * along * (1.0 - along))) * (0.45 + 0.55 * along) * saturate((tip - along) * 5.0);
    let thickness = 0.3 * belly * (1.0 - thinning);
    let across = (1.0 - radius) / max(thickness, 1e-4);
    let streaks = noise(vec2f(radius * 34.0, along * 2.5 + progress * 2.0));
    let body = saturate((1.0 - across) * 1.7 - 0.9 * streaks * across);
    let edge = saturate(1.0 - across * 3.5);
    return vec2f(body * body * inside(1.0 - radius - pixel, pixel), 0.55 + 3.2 * edge * edge);
}

// The exact ground that an attack covers.
fn sector(p: vec2f, arc: f32, pixel: f32) -> vec2f {
    let radius = length(p);
    let within = inside((0.5 * arc - abs(atan2(p.x, p.y))) * radius, pixel) * inside(1.0 - radius, pixel);
    return vec2f(within * (0.3 * radius * radius * radius + line(radius - 0.985, 0.012, pixel)), 1.0);
}

fn runes(p: vec2f, pixel: f32) -> vec2f {
    let radius = length(p);
    let turn = (atan2(p.x, p.y) / TAU + 0.5) * 18.0;
    let glyph = floor(turn);
    // Each glyph is a stave and two twigs, in a little frame of its own.
    let q = vec2f((fract(turn) - 0.5) * radius * TAU / 18.0, radius - 0.8);
    let twigs = vec2f(hash(vec2f(glyph, 1.0)), hash(vec2f(glyph, 7.0))) - 0.5;
    let first = line(q.y - twigs.x * 0.09 - abs(q.x) * sign(twigs.y), 0.012, pixel);
    let second = line(q.y + twigs.y * 0.12 + q.x * sign(twigs.x), 0.012, pixel) * step(0.0, q.x * twigs.x);
    let strokes = max(line(q.x, 0.008, pixel), max(first, second));
    let glyphs = strokes * line(q.x, 0.05, pixel) * line(q.y, 0.068, pixel);
    let rings = line(radius - 0.93, 0.016, pixel) + line(radius - 0.68, 0.007, pixel);
    let haze = 0.14 * saturate(1.0 - abs(radius - 0.8) * 5.0);
    return vec2f(saturate(glyphs + rings + haze), 1.0);
}

// A ring that fills clockwise from the far side. It is broad with no `dashes`, and otherwise thin.
fn dial(p: vec2f, progress: f32, dashes: f32, pixel: f32) -> vec2f {
    let turn = 0.5 + atan2(p.x, p.y) / TAU;
    let half_width = select(0.01 + pixel, 0.075, dashes == 0.0);
    let dash = select(1.0, step(abs(fract(turn * dashes) - 0.5), 0.36), dashes > 1.0);
    let ring = line(length(p) - 1.0 + half_width + pixel, half_width, pixel) * dash;
    return vec2f(ring * select(0.05, 1.0, turn < progress), 1.0);
}

// A round foot, a wavering tip that `lean` bends, and a core that burns yellower.
fn flame(p: vec2f, lean: f32, colour: vec4f) -> vec4f {
    let up = saturate(0.5 + 0.5 * p.y);
    let waver = 0.3 * up * sin(8.0 * up - 9.0 * lean);
    let depth = 2.9 * sqrt(up) * (1.0 - up) * (1.0 - 0.6 * up) - abs(p.x - (lean - 0.5) * up * up - waver);
    let core = smoothstep(0.25, 0.6, depth);
    let light = colour.rgb * mix(vec3f(1.3, 0.7, 0.7), vec3f(2.0), core) + vec3f(0.0, 0.6, 0.15) * colour.r * core;
    return vec4f(light, colour.a) * smoothstep(0.0, 0.2, depth);
}

// It has a dark edge, a bright rim and a dull face.
fn coin(p: vec2f, narrowing: f32, pixel: f32) -> vec2f {
    let radius = length(p * vec2f(1.0 + narrowing, 1.0));
    let rim = inside(radius - 0.5, pixel) * 0.6 - inside(radius - 0.78, pixel) * 1.2;
    return vec2f(inside(0.95 - radius, pixel), 0.75 + rim);
}

// Bright inside a dark edge of this width, so that it shows on any ground.
fn keylined(depth: f32, edge: f32, pixel: f32) -> vec2f {
    return vec2f(inside(depth, pixel), inside(depth - edge, pixel));
}

fn halo(p: vec2f, pixel: f32) -> vec2f {
    let radius = length(p);
    let tip = min(0.7 * (1.0 - p.y - abs(p.x)), radius - 0.64);
    let ring = keylined(max(0.075 - abs(radius - 0.7), select(-1.0, tip, p.y > 0.5)), 0.03, 0.7 * pixel);
    let glow = 0.22 * inside(0.7 - radius, pixel) * radius * radius;
    return vec2f(max(ring.x * (0.55 + 0.45 * ring.y), glow), max(ring.y, 1.0 - ring.x));
}

fn bolt(p: vec2f, narrowing: f32, colour: vec4f, pixel: f32) -> vec4f {
    let radius = length(p * vec2f(1.0, 1.0 + narrowing));
    let ball = keylined(0.95 - radius, 0.17, pixel);
    let light = mix(colour.rgb, vec3f(2.0, 1.8, 1.6) * colour.a, inside(0.4 - radius, 0.2));
    return vec4f(light * ball.y, colour.a) * ball.x;
}

// `depth` is how far inside the shape a point is, `along` how far the fill has to come to reach it, and `pattern` a
// wave whose crests are drawn. What is not yet filled is a dark tint, through which the ground shows.
fn warning(depth: f32, along: f32, pattern: f32, progress: f32, colour: vec4f, pixel: f32) -> vec4f {
    let keyline = inside(1.2 * pixel - depth, 0.8 * pixel);
    let rim = inside(3.4 * pixel - depth, 0.8 * pixel);
    let filled = inside(progress - along, pixel);
    let front = filled * saturate(1.0 - (progress - along) / (9.0 * pixel));
    let marks = smoothstep(0.3, 0.34, abs(fract(pattern) - 0.5));
    let cover = mix(0.4 + 0.08 * marks, 0.6, filled) + 0.3 * front * front;
    let glow = mix(0.26 + 0.16 * marks, 0.58 + 0.3 * progress * progress, filled) + 0.9 * front * front;
    let brightness = mix(glow, 2.0 + 1.5 * progress * progress, rim) * (1.0 - keyline);
    // Red is dark to many eyes, so the rim is broken with white.
    let tint = mix(colour.rgb, vec3f(colour.r), 0.6 * rim * marks);
    return vec4f(tint * brightness, colour.a) * inside(depth - 0.3 * pixel, 0.8 * pixel) * mix(cover, 1.0 - 0.35 * keyline, rim);
}

fn splat(p: vec2f, seed: f32, pixel: f32) -> vec2f {
    let radius = length(p);
    let lobes = noise(p / max(radius, 0.01) * 2.2 + seed * 50.0);
    let drops = (noise(p * 6.0 + seed * 90.0) - 0.62 - 0.38 * radius * radius) * 0.3;
    let depth = max(0.25 + 0.42 * lobes * lobes - radius, drops);
    return vec2f(inside(depth, pixel), 1.0 - 0.35 * saturate(depth * 5.0));
}

fn scorch(p: vec2f, seed: f32) -> vec2f {
    let radius = length(p);
    let rays = noise(p / max(radius, 0.01) * 4.5 + seed * 50.0);
    return vec2f(1.0 - smoothstep(0.15, 0.55 + 0.45 * rays, radius), 1.0);
}

// Seven cracks that kink and taper, round a shattered middle.
fn crack(p: vec2f, seed: f32, pixel: f32) -> vec2f {
    let radius = length(p);
    let turn = (atan2(p.x, p.y) / TAU + 0.5) * 7.0;
    let luck = hash(vec2f(floor(turn), floor(seed * 99.0)));
    let kinks = abs(fract(radius * 2.6 + luck * 7.0) - 0.5) - 0.25;
    let astray = (fract(turn) - 0.35 - 0.3 * luck + 0.7 * kinks) * radius * TAU / 7.0;
    let width = 0.05 * (1.0 - radius / (0.6 + 0.4 * luck));
    let ring = line(radius - 0.2 - 0.12 * luck, 0.012, pixel);
    return vec2f(max(line(astray, width, pixel) * step(0.0, width), ring), 1.0);
}

// The stripes run on from cell to cell. A decal's +x is west, and its +y south.
fn warned_cell(p: vec2f, edges: u32, urgency: f32, colour: vec4f, pixel: f32) -> vec4f {
    let has_edge = (vec4u(edges) & vec4u(1u, 2u, 4u, 8u)) != vec4u(0u);
    let depths = select(vec4f(9.0), 1.0 + vec4f(p.y, p.x, -p.y, -p.x), has_edge);
    let depth = min(min(depths.x, depths.y), min(depths.z, depths.w));
    let stripes = inside(abs(fract(p.x + p.y + 0.5 * frame.seconds) - 0.5) - 0.39, 1.2 * pixel);
    let rim = inside(0.2 - depth, pixel);
    let keyline = inside(0.035 - depth, pixel);
    // Most of the colour is by the edge, so that a wide patch leaves its ground and the rings on it plain to see.
    let glow = saturate(1.0 - 1.8 * depth);
    let body = vec2f(0.16 + 0.22 * stripes + 0.3 * glow, 0.1 + (0.25 + 0.3 * urgency) * stripes + 0.45 * glow);
    let shape = mix(body, vec2f(0.95, 1.6 * (1.0 - keyline)), rim);
    // Red is dark to many eyes, so the stripes are pale and the rim is broken with white.
    let dashes = inside(abs(fract(p.x + p.y) - 0.5) - 0.25, 1.2 * pixel);
    let pale = mix(0.4 * stripes, dashes, rim);
    return vec4f(mix(colour.rgb, vec3f(colour.r), pale) * shape.y, colour.a) * shape.x;
}

fn sigil(p: vec2f, points: f32, pixel: f32) -> vec2f {
    let radius = length(p);
    let wedge = TAU / points;
    let from_point = abs(fract(atan2(p.x, p.y) / wedge + 0.5) - 0.5) * wedge;
    // Each side of the star is a chord, from one point to the next or to the next but one.
    let half_span = select(0.5, 1.0, points > 4.5) * wedge;
    let chord = radius * cos(from_point - half_span) - 0.68 * cos(half_span);
    let star = line(chord, 0.014, pixel) * inside(0.68 - radius, pixel);
    return vec2f(max(runes(p, pixel).x, star), 1.0);
}

fn blaze(p: vec2f, seed: f32, colour: vec4f, pixel: f32) -> vec4f {
    let up = 0.5 + 0.5 * p.y;
    let rising = vec2f(p.x * 2.2 + seed * 50.0, p.y * 2.0 - frame.seconds * 4.0);
    let licks = 0.65 * noise(rising) + 0.35 * noise(rising * 2.3) - 0.5;
    let width = 1.9 * sqrt(up) * (1.0 - up);
    let depth = width - abs(p.x + 0.5 * licks * up) + 1.1 * licks * up - 0.06 - 2.0 * max(up - 0.85, 0.0);
    let hot = vec3f(colour.r, 0.6 * colour.r + 0.4 * colour.g, 0.1 * colour.r + colour.b) * 2.2;
    let light = mix(colour.rgb * mix(vec3f(0.9, 0.35, 0.3), vec3f(1.5, 1.1, 1.0), smoothstep(0.05, 0.25, depth)), hot, smoothstep(0.3, 0.55, depth));
    return vec4f(light, colour.a) * inside(depth, 0.06 + pixel);
}

fn nova(p: vec2f, progress: f32, seed: f32, pixel: f32) -> vec2f {
    let radius = length(p);
    let way = p / max(radius, 0.01);
    let streaks = noise(way * 14.0 + seed * 50.0);
    let lumps = noise(way * 3.5 + seed * 90.0);
    let behind = 0.94 + 0.05 * lumps - radius;
    let wake = saturate(1.0 - behind / (0.05 + 0.4 * streaks * streaks * lumps));
    let whole = smoothstep(0.0, 0.25, 0.5 * (streaks + lumps) - 0.75 * progress);
    return vec2f(wake * wake * whole * inside(behind, 0.015 + pixel), 0.6 + 1.2 * pow(wake, 6.0));
}

// How far inside a `Token` a point is.
fn token(p: vec2f, which: u32) -> f32 {
    let q = vec2f(abs(p.x), p.y);
    let radius = length(p);
    switch which {
        case 0u: { return max(0.2 - abs(radius - 0.66), 0.3 - distance(p, vec2f(-0.2, 0.22))); }
        case 1u: { return min(0.7 * (0.46 - abs(q.y + q.x - 0.42)), 0.85 - q.x); }
        case 2u: { return min(0.62 * (0.37 - abs(fract(radius * 1.6 - atan2(p.x, p.y) / TAU) - 0.5)), 0.95 - radius); }
        case 3u: {
            let turn = abs(fract(atan2(p.x, p.y) * 6.0 / TAU + 0.5) - 0.5) * TAU / 6.0;
            let arm = radius * vec2f(sin(turn), cos(turn));
            return max(min(0.17 - arm.x, 0.98 - arm.y), 0.7 * (0.36 - arm.x - abs(arm.y - 0.62)));
        }
        case 4u: { return max(0.52 - distance(q, vec2f(0.4, 0.28)), min(0.7 * (q.y + 0.92 - q.x), 0.2 - q.y)); }
        case 5u: { return 1.15 - length(vec2f(abs(p.x - p.y) * 0.707 + 0.62, (p.x + p.y) * 0.707)); }
        case 6u: { return min(0.32 - min(q.x, abs(q.y)), 0.9 - max(q.x, abs(q.y))); }
        case 7u: {
            let bone = max(0.78 - distance(q, vec2f(0.0, 0.18)), min(0.48 - q.x, 0.42 - abs(q.y + 0.5)));
            return min(bone, distance(q, vec2f(0.3, 0.05)) - 0.08);
        }
        case 8u: { return max(0.6 - distance(q, vec2f(0.0, -0.34)), min(0.48 * (0.95 - q.y) - 0.88 * q.x, q.y + 0.3)); }
        default: { return min(0.9 - radius, distance(p, vec2f(0.45, 0.3)) - 0.55); }
    }
}

// Effects thin out over the subject, so that it shows through them. Signs, and what lies on the ground, do not.
fn veiled(in: Fragment) -> f32 {
    let offset = in.position - frame.subject;
    let toward_eye = normalize(frame.eye - frame.subject);
    let astray = length(offset - toward_eye * dot(offset, toward_eye));
    let is_sign = in.shape == BAR || in.shape == POINTER || in.shape == BOLT || in.shape == TOKEN;
    let is_spared = is_sign || in.position.y < 0.25 || frame.subject.y == 0.0;
    return select(0.3 + 0.7 * smoothstep(0.4, 0.9, astray), 1.0, is_spared);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return painted(in) * (saturate(in.clearance) * veiled(in));
}

// A mark's colour is that of paint, which takes the light of the ground under it.
@fragment
fn lit_fragment(in: Fragment) -> @location(0) vec4f {
    let paint = painted(in);
    let sight = sight_at(in.position.xz);
    let up = vec3f(0.0, 1.0, 0.0);
    let albedo = paint.rgb * sight.tint;
    let sunlit = sunlight(sun_probe(in.position, up), in.position, up, dither(in.clip.xy));
    let light = shade(in.position, up, albedo, 0.0, 0.0, sunlit) + lamplit(albedo, lamplight(in.position, up) * sight.seen);
    return vec4f(recalled(light, sight), paint.a);
}

fn painted(in: Fragment) -> vec4f {
    let p = in.point;
    // Derivatives must be taken before the branch.
    let pixel = length(fwidth(p)) * 0.7;
    let progress = in.progress_and_detail.x;
    let detail = in.progress_and_detail.y;
    let round = saturate(1.0 - dot(p, p));
    var shape = vec2f(round * round * round, 1.0);
    switch in.shape {
        case PUFF: { shape = puff(p, progress, detail); }
        case SPARK: { shape = vec2f(saturate(2.0 * (1.0 - abs(p.x) - abs(p.y))), 1.0 + 0.5 * p.y); }
        case STAR: { shape = star(p, progress, pixel); }
        case FLAKE: { shape.x = inside(0.8 - abs(p.x) * (1.0 + detail) - abs(p.y), pixel); }
        case BEAM: {
            let across = 1.0 - p.x * p.x;
            shape.x = across * across * across * smoothstep(-1.0, -0.8, p.y) * (1.0 - smoothstep(-0.8, 1.0, p.y));
        }
        case BAR: { return bar(p, progress, detail, in.colour, pixel); }
        case DUST_RING: { shape = dust_ring(p, progress, detail); }
        case SHOCK_RING: {
            let wake = saturate(1.0 - (1.0 - length(p)) / (0.03 + 0.14 * (1.0 - progress)));
            shape.x = wake * wake * wake * inside(1.0 - length(p) - pixel, pixel);
        }
        case CRESCENT: { shape = crescent(p, progress, detail, pixel); }
        case SECTOR: { shape = sector(p, detail, pixel); }
        case RUNES: { shape = runes(p, pixel); }
        case WARNING: {
            let radius = length(p);
            let sideways = select((0.5 * detail - abs(atan2(p.x, p.y))) * radius, 1.0, detail > 6.28);
            return warning(min(1.0 - radius, sideways), radius, (p.x + p.y) * 3.5, progress, in.colour, pixel);
        }
        case LANE: {
            let depth = min(detail - abs(p.x), 1.0 - abs(p.y));
            return warning(depth, 0.5 + 0.5 * p.y, (p.y + abs(p.x)) * 0.45 / detail, progress, in.colour, pixel);
        }
        case DIAL: { shape = dial(p, progress, detail, pixel); }
        case HALO: { shape = halo(p, pixel); }
        case POINTER: { shape = keylined(min(0.5 * (p.y + 0.95 - 1.7 * abs(p.x)), 0.45 + 0.45 * abs(p.x) - p.y), 0.16, pixel); }
        case BOLT: { return bolt(p, detail, in.colour, pixel); }
        case HAZE: { shape.x = smoothstep(0.0, 0.2, round) * (1.0 - 0.7 * round) * (0.4 + noise(p * 7.0)); }
        case FOOTING: {
            let ring = 0.75 * line(length(p) - 0.78, 0.6 * pixel, pixel);
            shape = vec2f(max(ring, 0.55 * smoothstep(0.0, 0.45, round)), ring);
        }
        case DART: {
            let along = 0.5 + 0.5 * p.y;
            let head = min(0.5 * (1.0 - p.y) - 0.87 * abs(p.x), p.y - 0.62 + 0.3 * abs(p.x));
            let shaft = min(detail * (0.3 + 0.6 * along) - abs(p.x), min(p.y + 0.7, 0.8 - p.y));
            let arrow = keylined(max(head, shaft), 1.1 * pixel, 0.8 * pixel);
            shape = arrow * vec2f(smoothstep(-0.7, -0.3, p.y), 0.6 + 1.2 * inside(progress - along, pixel));
        }
        case STREAK: {
            let width = mix(1.0, 0.5 + 0.5 * p.y, detail);
            let across = saturate(1.0 - abs(p.x) / max(width, 1e-3));
            shape = vec2f(saturate(2.5 * across) * width, 0.6 + 1.2 * across * across);
        }
        case WARNED_CELL: { return warned_cell(p, u32(detail), progress, in.colour, pixel); }
        case SIGIL: { shape = sigil(p, detail, pixel); }
        case TOKEN: { shape = keylined(token(p, u32(detail)), 0.08, pixel); }
        case BLAZE: { return blaze(p, detail, in.colour, pixel); }
        case NOVA: { shape = nova(p, progress, detail, pixel); }
        case FOOT_RING: {
            // `detail` is its count of dashes.
            let dash = (0.34 - abs(fract(atan2(p.x, p.y) / TAU * detail) - 0.5)) * TAU / max(detail, 1.0);
            shape = keylined(min(0.085 - abs(length(p) - 0.88), select(1.0, dash, detail > 0.5)), 0.035, 0.7 * pixel);
        }
        case COIN: { shape = coin(p, detail, pixel); }
        case FLAME: { return flame(p, detail, in.colour); }
        case POOL: {
            let depth = 0.84 + 0.14 * noise(p * 2.6 + detail * 50.0) - length(p);
            shape = vec2f(inside(depth, pixel), 1.0 + 7.0 * inside(0.05 - depth, 0.04));
        }
        case SPLAT: { shape = splat(p, detail, pixel); }
        case SCORCH: { shape = scorch(p, detail); }
        case CRACK: { shape = crack(p, detail, pixel); }
        case GLOW, default: {}
    }
    return vec4f(in.colour.rgb * shape.y, in.colour.a) * shape.x;
}

// Water, lava and ice, as part of `ground.wgsl`.
//
// A pool is no mesh. The ground stays flat, and a pixel inside a pool follows its line of sight down to the surface:
// if that lands outside the pool, the pixel shows the bank instead.

// Match `LiquidKind` in `src/render/ground.rs`.
const LAVA = 1.0;
const ICE = 2.0;
// How far from its shore a pool changes the land, and how far out its bed still shows.
const BANK_WIDTH = 1.8;
const BED_DEPTH = 1.7;

struct Liquid {
    shallow: vec3f,
    kind: f32,
    deep: vec3f,
    glow: f32,
    edge: vec3f,
    sunk: f32,
}

// Broad noise, fine noise, a number for each plate, and how far inside its plate the point is.
fn ripples(place: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(patterns, repeating, place / PATTERN_SIDE, 2u * MATERIALS, level - 0.5);
}

// Metres from the nearest shore of any pool, and negative on land.
fn pool_depth(pools: vec4f) -> f32 {
    return 4.0 * max(pools.x, max(pools.y, pools.z)) - 2.0;
}

// Samples of the ripples, of which the first bends the others.
struct Swirl {
    swell: vec4f,
    net: vec4f,
    wavelets: f32,
}

// `shore` is the distance from land, and `depth` that from this liquid's own edge.
fn water(liquid: Liquid, bed: Surface, swirl: Swirl, shore: f32, depth: f32) -> Surface {
    let swell = swirl.swell;
    let net = swirl.net;
    // The bed shelves away in steps, and shows through the first of them.
    let shelving = depth + (swell.x - 0.5) * 1.1;
    let deepness = 0.45 * smoothstep(0.0, 1.6, shelving) + 0.3 * smoothstep(0.45, 0.55, shelving) + 0.25 * smoothstep(1.1, 1.25, shelving);
    var colour = mix(liquid.shallow, liquid.deep * 0.6, deepness);
    let clarity = 0.85 * saturate(1.0 - shore / (BED_DEPTH - 0.4));
    colour = mix(colour, colour * (0.9 * bed.tone * bed.tone / 0.49 - 0.35) + bed.albedo * (0.15 + liquid.shallow), clarity);
    // Light gathers in a net of lines, which comes and goes.
    let caustic = (1.0 - smoothstep(0.02, 0.1, net.w)) * smoothstep(0.45, 0.8, swell.x);
    colour = max(colour, vec3f(0.0)) * (0.8 + 0.35 * smoothstep(0.35, 0.65, net.x)) + liquid.shallow * (0.3 * caustic);
    // The sky lies on the backs of the wavelets.
    colour += liquid.edge * (0.2 * smoothstep(0.7, 0.73, 0.6 * swirl.wavelets + 0.4 * swell.x));
    let lap = shore + (swell.y - 0.5) * 0.12;
    let wave = fract(frame.seconds * 0.22 + swell.x);
    let ring = saturate(1.5 - abs(lap - 0.5 + 0.42 * wave) * 45.0) * wave * smoothstep(0.3, 0.5, net.x);
    colour = mix(colour, liquid.edge, max(0.5 * (1.0 - smoothstep(0.02, 0.05, lap + 0.2 * (net.x - 0.5))), 0.25 * ring));
    return Surface(colour, colour * liquid.glow, (vec2f(swell.y, net.y) - 0.5) * 0.22, 0.75, 0.7);
}

// Plates of crust drift on the melt, and part where it runs fastest.
fn lava(liquid: Liquid, swirl: Swirl, shore: f32) -> Surface {
    let plates = swirl.net;
    // Far from any shore it has mostly cooled, so that a sea of it does not outshine what stands in it.
    let cooled = saturate(shore - 1.0);
    let molten = smoothstep(0.3, 0.62, swirl.swell.x + 0.18 - 0.38 * cooled);
    let sunken = smoothstep(0.0, 0.25, molten * 0.8 - plates.z + 0.1 - 0.2 * cooled);
    let afloat = 0.5 * plates.w - 0.02 - 0.06 * molten - 0.5 * sunken;
    let crusted = max(afloat, 0.08 - shore + (plates.y - 0.5) * 0.2 + 0.12 * plates.w);
    let crust = smoothstep(0.0, 0.02, crusted);
    let streaks = waves(vec3f(swirl.swell.x * 5.0 + plates.x * 3.0 + plates.y * 0.25)).x;
    let heat = saturate(-crusted * 7.0) * (0.3 + 0.3 * molten + 0.55 * streaks * streaks);
    let dulled = 1.0 - 0.88 * cooled * (1.0 - smoothstep(0.3, 0.68, swirl.swell.x));
    // A skin of cooler flecks floats on it.
    let skin = 1.0 - 0.4 * smoothstep(0.62, 0.7, plates.y - 0.3 * heat + 0.1);
    let melt = mix(liquid.deep, liquid.shallow, heat * heat * skin) * skin;
    let embers = liquid.deep * (0.015 + 0.22 * saturate(1.0 - crusted * 12.0));
    let emission = mix(melt, embers, crust) * (liquid.glow * dulled);
    return Surface(liquid.edge * crust * (0.7 + plates.y), emission, (plates.yz - 0.5) * 0.6, 0.0, 0.7);
}

// `reflected` is a place that slides as the camera moves.
fn ice(liquid: Liquid, bed: Surface, swirl: Swirl, reflected: vec2f, depth: f32) -> Surface {
    let sheet = swirl.swell;
    let under = swirl.net;
    var colour = mix(liquid.shallow, liquid.deep, saturate(smoothstep(0.0, 1.0, depth) * 0.75 + (sheet.z - 0.5) * 0.6));
    colour *= 1.0 + 0.25 * (1.0 - smoothstep(0.0, 0.2, under.w));
    // What it froze over shows through it, most near the edge.
    colour = mix(colour, colour * 0.45 + bed.albedo * 0.7, 0.7 * saturate(1.0 - depth / (BED_DEPTH - 0.3)));
    let crack = (1.0 - smoothstep(0.01, 0.04, sheet.w)) * smoothstep(0.3, 0.55, sheet.x);
    let frost = 1.0 - smoothstep(0.06, 0.12, depth + (under.y - 0.5) * 0.25);
    let streaks = waves(vec3f(dot(reflected, vec2f(0.3, 0.22)) + sheet.z * 0.3) * vec3f(1.0, 2.7, 0.0));
    let glint = smoothstep(0.62, 0.68, streaks.x * 0.6 + streaks.y * 0.4);
    colour = mix(colour, liquid.edge, max(max(0.55 * crack, 0.6 * frost), 0.14 * glint));
    return Surface(colour, colour * liquid.glow, vec2f(sheet.z - 0.5, 0.0) * 0.1, 0.8, 0.7);
}

fn flooded(land: Surface, position: vec3f, pools: vec4f, has_banks: bool, level: f32, pixel: f32) -> Surface {
    // The last liquid that is here, or on land the nearest.
    let here = pools.xyz >= vec3f(min(0.5, max(pools.x, max(pools.y, pools.z))));
    let index = select(select(0u, 1u, here.y), 2u, here.z);
    let liquid = ground.liquids[index];
    let depth = pool_depth(pools);
    let spill = mix(liquid.deep, liquid.shallow, 0.25) * liquid.glow;

    // The bank rounds off toward the pool, is damp or charred, and takes its glow.
    var out = land;
    let nearness = saturate(1.0 + depth / BANK_WIDTH);
    // Its margin follows the stones and the relief, so that only the shore itself is a clean line.
    let margin = depth + (land.tone - 0.7) * 1.2 + 0.25 * land.slope.y;
    let damp = smoothstep(-0.55, -0.3, margin);
    if liquid.kind == ICE {
        out.albedo = mix(land.albedo, liquid.edge * 0.7, 0.5 * smoothstep(-0.7, 0.1, 2.0 * depth - margin) * nearness);
    } else {
        out.albedo *= (1.0 - 0.42 * damp * nearness) * (1.0 + 0.5 * smoothstep(-0.12, -0.06, depth));
    }
    out.emission += spill * (land.albedo + 0.02) * (2.4 * nearness * nearness * nearness);
    if depth <= -pixel {
        return out;
    }

    let ray = position - frame.eye;
    let slant = ray.xz / max(-ray.y, 0.2 * length(ray.xz));
    let place = position.xz + slant * liquid.sunk;
    var sunken = pools;
    if has_banks {
        sunken = mapped(place, 2u);
    }
    let shore = pool_depth(sunken);
    let own_depth = 4.0 * channel(sunken, index) - 2.0;
    // Water is quick, lava slow and ice still, with cracks at two depths.
    let pace = frame.seconds * select(select(1.0, 0.5, liquid.kind == LAVA), 0.0, liquid.kind == ICE);
    let swell = ripples(place * 0.55 + pace * vec2f(0.1, 0.05), level);
    let bend = select((swell.xy - 0.5) * vec2f(0.7, 0.12), slant * 0.4, liquid.kind == ICE);
    let wavelets = ripples(place * vec2f(0.5, 2.2) + bend + pace * vec2f(-0.1, 0.2), level).y;
    let swirl = Swirl(swell, ripples(place * 0.9 + bend - pace * vec2f(0.06, 0.1), level), wavelets);
    var pool: Surface;
    if liquid.kind == LAVA {
        pool = lava(liquid, swirl, shore);
    } else if liquid.kind == ICE {
        pool = ice(liquid, land, swirl, place + slant * 2.0, own_depth);
    } else {
        pool = water(liquid, land, swirl, shore, own_depth);
    }

    let wall = saturate(0.5 - shore / pixel);
    let down = saturate(depth / max(depth - shore, 1e-3));
    // The far bank is mirrored darkly in what lies under it.
    let mirrored = 1.0 - 0.55 * saturate((depth - shore) * 9.0) * (1.0 - smoothstep(0.25, 0.4, shore));
    pool.albedo = mix(pool.albedo * mirrored, land.albedo * (0.55 - 0.35 * down), wall);
    pool.emission = mix(pool.emission, spill * (0.04 + 0.3 * down * down), wall);
    let wet = saturate(0.5 + depth / pixel);
    let slope = select(out.slope, pool.slope, wet > 0.5);
    return Surface(mix(out.albedo, pool.albedo, wet), mix(out.emission, pool.emission, wet), slope, pool.gloss * wet, 0.7);
}

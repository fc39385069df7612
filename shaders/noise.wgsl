// Cheap irregularity.

fn hash(cell: vec2f) -> f32 {
    var p = fract(cell.xyx * 0.1031);
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z);
}

fn noise(p: vec2f) -> f32 {
    let cell = floor(p);
    let t = smoothstep(vec2f(0.0), vec2f(1.0), fract(p));
    let low = mix(hash(cell), hash(cell + vec2f(1.0, 0.0)), t.x);
    return mix(low, mix(hash(cell + vec2f(0.0, 1.0)), hash(cell + 1.0), t.x), t.y);
}

// A smooth wave of period 1 between 0 and 1, for far less than a sine costs.
fn waves(x: vec3f) -> vec3f {
    let ramp = abs(fract(x) * 2.0 - 1.0);
    return ramp * ramp * (3.0 - 2.0 * ramp);
}

// A number from 0 to 1 that differs evenly between neighbouring pixels, for dithering.
fn dither(pixel: vec2f) -> f32 {
    return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}

fn luminance(colour: vec3f) -> f32 {
    return dot(colour, vec3f(0.2126, 0.7152, 0.0722));
}

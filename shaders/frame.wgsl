// Bind group 0 of every pass that draws the world. Matches `FrameUniform` in `src/render/frame.rs`.

struct Lamp {
    position: vec3f,
    inverse_range_squared: f32,
    colour: vec3f,
}

struct Cascade {
    // From the sun's view to a place in this cascade's map, which runs from -0.5 to 0.5.
    offset: vec2f,
    scale: f32,
    // The view depth at which the next cascade has wholly taken over.
    far: f32,
}

// Only a band across the middle of each map is stored, one under another. See `src/render/cascades.rs`.
struct ShadowBands {
    // How far up or down its map a place may be, with the filter still inside the band.
    reach: f32,
    // From a map's height to the texture's.
    stretch: f32,
    padding: vec2f,
}

struct Frame {
    clip_from_world: mat4x4f,
    // x and y across the sunlight in metres, and z as the shadow maps store it.
    sun_from_world: mat4x4f,
    eye: vec3f,
    seconds: f32,
    forward: vec3f,
    seam_width: f32,
    right: vec3f,
    // As a share of the map.
    shadow_texel: f32,
    to_sun: vec3f,
    dapple: f32,
    sun_colour: vec3f,
    lamp_count: u32,
    sky_colour: vec3f,
    tint_cascades: u32,
    bounce_colour: vec3f,
    // 0 when the scene has no light map.
    light_map_cell_size: f32,
    rim_colour: vec3f,
    ink: u32,
    silhouette_colour: vec3f,
    contact: f32,
    fog_colour: vec3f,
    fog_start: f32,
    fog_origin: vec3f,
    fog_inverse_depth: f32,
    horizon_colour: vec3f,
    // Of the picture, in pixels.
    inverse_height: f32,
    mist_colour: vec3f,
    mist_density: f32,
    remembered: vec3f,
    mist_top: f32,
    unknown: vec3f,
    mist_inverse_depth: f32,
    // The middle of the figure that nothing may hide, or zero.
    subject: vec3f,
    weathering: f32,
    // An area is a corner on the ground, then what a metre is in its own coordinates.
    contact_area: vec4f,
    lamp_area: vec4f,
    shadow_bands: ShadowBands,
    cascades: array<Cascade, 3>,
    lamps: array<Lamp, 64>,
}

@group(0) @binding(0) var<uniform> frame: Frame;

fn within_area(area: vec4f, place: vec2f) -> vec2f {
    return (place - area.xy) * area.zw;
}

// What fog and empty space look like, from 0 at the top of the picture to 1 at the bottom.
fn distant_colour(down: f32) -> vec3f {
    return mix(frame.horizon_colour, frame.fog_colour, down);
}

// Lights a mesh at its vertices, as part of `mesh.wgsl`.
//
// Pixels are shaded in blocks of at least four for each triangle that touches them, so a mesh of small triangles
// shades many more than it covers. Its vertices are fewer, and close enough together to show the same light.

struct Miniature {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(perspective, centroid) front: vec3f,
    @location(1) @interpolate(perspective, centroid) back: vec3f,
    // Weathering is finer than the triangles, so it stays with the pixels: a place in it, then its strength.
    @location(2) weathered: vec3f,
}

// For a surface that needs only the front. What a vertex passes on is stored for every triangle until its pixels are
// shaded, whether or not they read it.
struct SimpleMiniature {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(perspective, centroid) light: vec3f,
}

fn light_vertex(in: Vertex, instance: Instance) -> Miniature {
    let point = transform(in, instance);
    let albedo = saturate(point.albedo.rgb) * select(vec3f(1.0), in.paint.rgb * in.paint.rgb, TEXTURED);
    let normal = point.normal * inverseSqrt(max(dot(point.normal, point.normal), 1e-30));
    // Only one side faces the sun.
    let sunward = select(normal, -normal, DOUBLE_SIDED && dot(normal, frame.to_sun) < 0.0);
    let sunlit = sunlight(sun_probe(point.position, sunward), point.position, sunward, 0.5);
    let between = air(point.position, saturate(0.5 - 0.5 * point.clip.y / max(point.clip.w, 1e-6)));
    let own = radiance(point, albedo, normal, sunlit, false) * between.a;

    var out: Miniature;
    out.clip = point.clip;
    out.front = own + between.rgb;
    if DOUBLE_SIDED {
        out.back = radiance(point, albedo, -normal, sunlit, false) * between.a + between.rgb;
    }
    if WEATHERS {
        let share = luminance(own) / max(luminance(out.front), 1e-6);
        out.weathered = vec3f(strata(point.position), weathering_strength(point) * share);
    }
    return out;
}

@vertex
fn miniature_vertex(in: Vertex, instance: Instance) -> Miniature {
    return light_vertex(in, instance);
}

@fragment
fn miniature_fragment(in: Miniature, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    var light = select(in.back, in.front, front || !DOUBLE_SIDED);
    if WEATHERS && in.weathered.z > 0.0 {
        light *= 1.0 + in.weathered.z * weathering(in.weathered.xy);
    }
    return vec4f(light, 1.0);
}

@vertex
fn simple_vertex(in: Vertex, instance: Instance) -> SimpleMiniature {
    let miniature = light_vertex(in, instance);
    return SimpleMiniature(miniature.clip, miniature.front);
}

@fragment
fn simple_fragment(in: SimpleMiniature) -> @location(0) vec4f {
    return vec4f(in.light, 1.0);
}

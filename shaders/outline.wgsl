// What is drawn of a mesh with no light, as part of `mesh.wgsl`: its silhouette, its outline, and its depth alone.

// A triangle whose corners are all here is clipped away.
const NOWHERE = vec4f(2.0, 2.0, 2.0, 1.0);
// Things nearer than this to a figure, such as grass at its feet, do not count as hiding it.
const SILHOUETTE_CLEARANCE = 0.6;
// An outline's width, as a share of its distance from the eye, and how far behind its figure it lies.
const OUTLINE_WIDTH = 0.0026;
const OUTLINE_SETBACK = 0.3;
const INK_WIDTH = 0.0018;
const INK = vec3f(0.012, 0.008, 0.016);

struct Unlit {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) colour: vec3f,
    @location(1) uv_and_alpha: vec3f,
}

fn cut_out(uv: vec2f, alpha: f32) {
    if CUT_OUT {
        if alpha * textureSample(base_colour, base_sampler, uv).a < alpha_cutoff.x {
            discard;
        }
    }
}

// The silhouette is drawn only where the depth test says that something else is in front.
@vertex
fn silhouette_vertex(in: Vertex, instance: Instance) -> Fragment {
    var out = transform(in, instance);
    let nearer = out.position + normalize(frame.eye - out.position) * SILHOUETTE_CLEARANCE;
    out.clip = select(NOWHERE, frame.clip_from_world * vec4f(nearer, 1.0), emphasis(instance) == SUBJECT);
    return out;
}

@fragment
fn silhouette_fragment(in: Fragment) -> @location(0) vec4f {
    cut_out(in.uv, in.albedo.a);
    let edge = 1.0 - saturate(abs(dot(in.normal, frame.forward)));
    return vec4f(frame.silhouette_colour * (0.45 + 0.9 * edge), 1.0);
}

// An outline is the far side of a slightly swollen copy, which shows only round the edge.
@vertex
fn outline_vertex(in: Vertex, instance: Instance) -> Unlit {
    let point = transform(in, instance);
    let away = point.position - frame.eye;
    let width = select(OUTLINE_WIDTH, INK_WIDTH, frame.ink != 0u);
    let swollen = point.position + point.normal * width * length(away) + normalize(away) * OUTLINE_SETBACK;
    let clip = select(NOWHERE, project(swollen, instance), emphasis(instance) >= THREAT);
    let bright = select(vec3f(1.1, 0.03, 0.05), vec3f(1.3), emphasis(instance) == SUBJECT);
    return Unlit(clip, select(bright, INK, frame.ink != 0u), vec3f(in.uv, in.colour.a));
}

// It lies a little behind the surface, which then passes the depth test however the two pipelines round.
@vertex
fn near_side_vertex(in: Vertex, instance: Instance) -> Unlit {
    let point = transform(in, instance);
    let behind = point.position + normalize(point.position - frame.eye) * 0.02;
    let clip = select(project(behind, instance), NOWHERE, substance(point) == GAS);
    return Unlit(clip, vec3f(0.0), vec3f(in.uv, in.colour.a));
}

@fragment
fn unlit_fragment(in: Unlit) -> @location(0) vec4f {
    cut_out(in.uv_and_alpha.xy, in.uv_and_alpha.z);
    return vec4f(in.colour, 1.0);
}

// Calls `bubble`.

struct Bubble {
    position: vec2f,
    radius: f32,
    colour: vec3f,
    kind: u32,
    seed: f32,
    pop: f32,
    symbol: f32,
    snaps: bool,
}

@group(1) @binding(0) var popcade_behind: texture_2d<f32>;

// In pixels from the bottom left.
var<private> popcade_pixel: vec2f;
var<private> popcade_centre: vec2f;

struct popcade_Bubble {
    @builtin(position) clip: vec4f,
    @location(0) position: vec2f,
    @location(1) @interpolate(flat, either) radius_and_pop: vec2f,
    @location(2) @interpolate(flat, either) colour: vec4f,
    @location(3) @interpolate(flat, either) traits: vec4f,
}

@vertex
fn popcade_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) centre: vec2f,
    @location(1) radius_and_pop: vec2f,
    @location(2) colour: vec4f,
    @location(3) traits: vec4f,
) -> popcade_Bubble {
    let corner = popcade_corner(index) * (1.2 + 0.8 * radius_and_pop.y);
    let clip = popcade_clip(centre + corner * radius_and_pop.x);
    return popcade_Bubble(clip, vec2f(corner.x, -corner.y), radius_and_pop, colour, traits);
}

fn popcade_bubble(in: popcade_Bubble) -> vec4f {
    popcade_begin();
    popcade_pixel = vec2f(in.clip.x, popcade_frame.size.y - in.clip.y);
    popcade_centre = popcade_pixel - in.position * in.radius_and_pop.x;
    let kind = u32(in.traits.x * 255.0 + 0.5);
    let snaps = (u32(in.traits.w * 255.0 + 0.5) & 1u) == 1u;
    return bubble(Bubble(
        in.position, in.radius_and_pop.x, in.colour.rgb, kind, in.traits.y, in.radius_and_pop.y, in.traits.z, snaps,
    ));
}

@fragment
fn popcade_fragment(in: popcade_Bubble) -> @location(0) vec4f {
    let drawn = saturate(popcade_end(popcade_bubble(in)));
    let packed = u32(in.traits.w * 255.0 + 0.5);
    return vec4f(drawn.rgb, f32(packed >> 1u) / 127.0) * drawn.a * in.colour.a;
}

@fragment
fn popcade_probe(in: popcade_Bubble) -> @location(0) vec4f {
    popcade_is_probing = true;
    _ = popcade_bubble(in);
    return popcade_verdict();
}

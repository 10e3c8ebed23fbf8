// Joined to every shader. Names that start with `popcade_` are the engine's, and may change.

struct popcade_Frame {
    size: vec2f,
    seconds: f32,
    quality: u32,
    pointer: vec4f,
    // Shadertoy's `iMouse`.
    drag: vec4f,
    date: vec4f,
    // The score, the streak, the seconds left and the danger.
    standing: vec4f,
    field: vec4f,
    music: vec4f,
    pops: array<vec4f, 16>,
    number: i32,
    interval: f32,
}

@group(0) @binding(0) var<uniform> popcade_frame: popcade_Frame;
@group(0) @binding(1) var popcade_sampler: sampler;

// The corners of a triangle strip, from -1 to 1.
fn popcade_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

fn popcade_clip(pixel: vec2f) -> vec4f {
    return vec4f((pixel / popcade_frame.size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

struct popcade_Screen {
    @builtin(position) clip: vec4f,
    // From the bottom left.
    @location(0) uv: vec2f,
}

@vertex
fn popcade_whole_screen(@builtin(vertex_index) index: u32) -> popcade_Screen {
    let corner = popcade_corner(index);
    return popcade_Screen(vec4f(corner, 0.0, 1.0), corner * 0.5 + 0.5);
}

fn popcade_sample(picture: texture_2d<f32>, uv: vec2f) -> vec4f {
    return textureSampleLevel(picture, popcade_sampler, vec2f(uv.x, 1.0 - uv.y), 0.0);
}

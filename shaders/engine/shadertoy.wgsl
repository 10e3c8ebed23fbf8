// What a shader from Shadertoy is given once it is WGSL. The engine adds the functions that choose among its channels.

var<private> popcade_toy_coord: vec4f;
var<private> popcade_toy_colour: vec4f;
var<private> popcade_toy_times: array<f32, 4>;

// A texel beyond the edges is clear, as in WebGL.
fn popcade_toy_texel(channel: texture_2d<f32>, texel: vec2i) -> vec4f {
    let size = vec2i(textureDimensions(channel));
    let within = clamp(texel, vec2i(0), size - 1);
    return select(vec4f(), textureLoad(channel, vec2i(within.x, size.y - 1 - within.y), 0), all(texel == within));
}

fn popcade_toy_nearest(channel: texture_2d<f32>, uv: vec2f, repeats: bool) -> vec4f {
    let size = vec2f(textureDimensions(channel));
    return popcade_toy_texel(channel, vec2i(clamp(select(uv, fract(uv), repeats) * size, vec2f(0.0), size - 0.5)));
}

// One sampler serves for clamping too, since GL allows a texture no more.
fn popcade_toy_sample(channel: texture_2d<f32>, uv: vec2f, level: f32, repeats: bool) -> vec4f {
    let margin = min(0.5 * exp2(ceil(max(level, 0.0))) / vec2f(textureDimensions(channel)), vec2f(0.5));
    let place = select(clamp(uv, margin, 1.0 - margin), uv, repeats);
    return textureSampleLevel(channel, popcade_repeating, vec2f(place.x, 1.0 - place.y), level);
}

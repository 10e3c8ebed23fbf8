// What a replaceable shader can count on. docs/shaders.md describes it. The engine adds what depends on the game and the mod.

const CONTRACT_VERSION = 1u;

struct popcade_Inputs {
    values: array<vec4f, 4>,
    channel_sizes: array<vec4f, 4>,
}

@group(3) @binding(0) var<uniform> popcade_inputs: popcade_Inputs;
@group(3) @binding(1) var popcade_repeating: sampler;
@group(3) @binding(2) var iChannel0: texture_2d<f32>;
@group(3) @binding(3) var iChannel1: texture_2d<f32>;
@group(3) @binding(4) var iChannel2: texture_2d<f32>;
@group(3) @binding(5) var iChannel3: texture_2d<f32>;
@group(3) @binding(6) var popcade_music: texture_2d<f32>;
@group(3) @binding(7) var popcade_keyboard: texture_2d<f32>;
@group(3) @binding(8) var popcade_buffer_a: texture_2d<f32>;
@group(3) @binding(9) var popcade_buffer_b: texture_2d<f32>;
@group(3) @binding(10) var popcade_buffer_c: texture_2d<f32>;
@group(3) @binding(11) var popcade_buffer_d: texture_2d<f32>;
@group(3) @binding(12) var popcade_previous: texture_2d<f32>;

var<private> iTime: f32;
var<private> iResolution: vec3f;
var<private> iMouse: vec4f;
var<private> iQuality: u32;
var<private> iValue: popcade_Values;
var<private> iChannelResolution: array<vec3f, 4>;
var<private> popcade_turns: u32;
var<private> popcade_is_probing: bool;

fn texture(channel: texture_2d<f32>, uv: vec2f) -> vec4f {
    return popcade_straight(popcade_texel(channel, vec2f(uv.x, 1.0 - uv.y)));
}

fn popcade_straight(premultiplied: vec4f) -> vec4f {
    return vec4f(premultiplied.rgb / max(premultiplied.a, 0.001), premultiplied.a);
}

// Not every adapter can filter 32-bit floats by itself.
fn popcade_filtered(history: texture_2d<f32>, uv: vec2f, repeats: bool) -> vec4f {
    let size = vec2i(textureDimensions(history));
    let within = select(saturate(uv), fract(uv), repeats);
    // A sampler's weights have 8 bits, so a place that is meant as a texel's centre gives just that texel.
    let place = round((vec2f(within.x, 1.0 - within.y) * vec2f(size) - 0.5) * 256.0) / 256.0;
    let corner = vec2i(floor(place));
    let low = select(max(corner, vec2i(0)), (corner + size) % size, repeats);
    let high = select(min(corner + 1, size - 1), (corner + 1) % size, repeats);
    let share = place - floor(place);
    let top = mix(textureLoad(history, low, 0), textureLoad(history, vec2i(high.x, low.y), 0), share.x);
    let bottom = mix(textureLoad(history, vec2i(low.x, high.y), 0), textureLoad(history, high, 0), share.x);
    return mix(top, bottom, share.y);
}

fn popcade_buffer_at(index: u32, uv: vec2f) -> vec4f {
    switch index {
        case 0u: { return popcade_filtered(popcade_buffer_a, uv, false); }
        case 1u: { return popcade_filtered(popcade_buffer_b, uv, false); }
        case 2u: { return popcade_filtered(popcade_buffer_c, uv, false); }
        default: { return popcade_filtered(popcade_buffer_d, uv, false); }
    }
}

fn popcade_colour(digits: f32) -> vec3f {
    return vec3f((vec3u(u32(digits)) >> vec3u(16u, 8u, 0u)) & vec3u(255u)) / 255.0;
}

fn popcade_begin() {
    iTime = popcade_frame.seconds;
    iResolution = vec3f(popcade_frame.size, 1.0);
    iMouse = popcade_frame.pointer;
    iQuality = popcade_frame.quality;
    popcade_set_inputs();
    let sizes = popcade_inputs.channel_sizes;
    iChannelResolution = array(sizes[0].xyz, sizes[1].xyz, sizes[2].xyz, sizes[3].xyz);
    if popcade_FRAME_IS_CHANNEL {
        iChannelResolution[0] = iResolution;
    }
}

// Each turn of each of the shader's loops asks this first.
fn popcade_spent() -> bool {
    popcade_turns += 1u;
    return popcade_turns > popcade_MAX_TURNS;
}

// Magenta marks a pixel whose loops were cut short, and which the probe has missed.
fn popcade_end(colour: vec4f) -> vec4f {
    return select(colour, vec4f(1.0, 0.0, 1.0, 1.0), popcade_turns > popcade_MAX_TURNS);
}

// Red if the shader's loops have met our limit, and green if they have met the driver's. Once llvmpipe has met its own,
// it leaves every loop after one turn, so one more loop tells. That loop's length is hidden from the compiler.
fn popcade_verdict() -> vec4f {
    let wanted = 2u + popcade_frame.quality;
    var turns = 0u;
    while turns < wanted {
        turns += 1u;
    }
    return vec4f(f32(popcade_turns > popcade_MAX_TURNS), f32(turns < wanted), 0.0, 0.0);
}

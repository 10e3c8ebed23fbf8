// Passes from one whole picture to another.

@group(1) @binding(0) var source: texture_2d<f32>;

const GLOW_THRESHOLD = 0.62;
// The blur's reach follows the window's size, so that glow looks the same at any resolution.
const BLUR_STEP = 1.0 / 220.0;
const WIDE_BLUR = 2.2;

// The bright parts, at a quarter of the size.
@fragment
fn brights(in: popcade_Screen) -> @location(0) vec4f {
    var sum = vec3f(0.0);
    for (var index = 0u; index < 4u; index++) {
        let colour = popcade_sample(source, in.uv + popcade_corner(index) / popcade_frame.size).rgb;
        sum += colour * smoothstep(GLOW_THRESHOLD, 1.0, max(colour.r, max(colour.g, colour.b)));
    }
    return vec4f(sum / 4.0, 1.0);
}

fn blur(uv: vec2f, direction: vec2f) -> vec4f {
    let stride = direction * BLUR_STEP * min(popcade_frame.size.x, popcade_frame.size.y) / popcade_frame.size;
    var sum = vec4f(0.0);
    for (var tap = -6.0; tap <= 6.0; tap += 1.0) {
        sum += popcade_sample(source, uv + stride * tap) * exp(-tap * tap / 16.0);
    }
    return sum / sum.a;
}

@fragment
fn blur_across(in: popcade_Screen) -> @location(0) vec4f {
    return blur(in.uv, vec2f(1.0, 0.0));
}

@fragment
fn blur_down(in: popcade_Screen) -> @location(0) vec4f {
    return blur(in.uv, vec2f(0.0, 1.0));
}

@fragment
fn wide_blur_across(in: popcade_Screen) -> @location(0) vec4f {
    return blur(in.uv, vec2f(WIDE_BLUR, 0.0));
}

@fragment
fn wide_blur_down(in: popcade_Screen) -> @location(0) vec4f {
    return blur(in.uv, vec2f(0.0, WIDE_BLUR));
}

@fragment
fn copy(in: popcade_Screen) -> @location(0) vec4f {
    return textureLoad(source, vec2i(in.clip.xy), 0);
}

@fragment
fn stretch(in: popcade_Screen) -> @location(0) vec4f {
    return vec4f(popcade_sample(source, in.uv).rgb, 1.0);
}

// Undoes in advance the encoding that a window with only sRGB formats will apply.
@fragment
fn to_linear(in: popcade_Screen) -> @location(0) vec4f {
    let colour = popcade_sample(source, in.uv).rgb;
    return vec4f(select(pow((colour + 0.055) / 1.055, vec3f(2.4)), colour / 12.92, colour <= vec3f(0.04045)), 1.0);
}

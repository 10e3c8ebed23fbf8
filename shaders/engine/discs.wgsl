// Crowds: flat anti-aliased discs, and circles that add up to light. `src/engine/render/painter.rs` does the same sums.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(0) var glow: texture_2d<f32>;

const BRIGHTEST = 8.0;
const COVER = 0.9;
const PALEST = 0.5;
const HALF_PALE = 9.0;
const GLOW_STRENGTH = 0.75;
// A half float holds little more, and an infinite sum would have no colour.
const LARGEST_SUM = 60000.0;

struct Disc {
    @builtin(position) clip: vec4f,
    // The offset from the centre, and the distance at which coverage ends.
    @location(0) shape: vec3f,
    @location(1) @interpolate(flat, either) colour: vec4f,
}

fn disc(index: u32, circle: vec3f, colour: vec4f) -> Disc {
    let reach = circle.z + 0.5;
    let offset = popcade_corner(index) * reach;
    return Disc(popcade_clip(circle.xy + offset), vec3f(offset, reach), colour);
}

// With no alpha, blending adds it.
fn energy(colour: vec4f) -> vec4f {
    let root = colour.rgb * colour.a;
    return vec4f(root * root * BRIGHTEST, 0.0);
}

@vertex
fn place_disc(@builtin(vertex_index) index: u32, @location(0) circle: vec3f, @location(1) colour: vec4f) -> Disc {
    return disc(index, circle, colour);
}

@vertex
fn place_light(@builtin(vertex_index) index: u32, @location(0) circle: vec3f, @location(1) colour: vec4f) -> Disc {
    return disc(index, circle, energy(colour));
}

// A speck is a point that covers its one pixel. Here `picture` is the palette.
@vertex
fn place_speck(@location(0) speck: u32) -> Disc {
    let pixel = vec2f(vec2u(speck, speck >> 14u) & vec2u(0x3fffu)) + 0.5;
    return Disc(popcade_clip(pixel), vec3f(0.0, 0.0, 1.0), energy(textureLoad(picture, vec2u(speck >> 28u, 0u), 0)));
}

@fragment
fn cover_disc(in: Disc) -> @location(0) vec4f {
    return in.colour * saturate(in.shape.z - length(in.shape.xy));
}

// All three channels are scaled alike, which keeps the hue. Only a very bright sum grows paler, and never white.
@fragment
fn expose(in: popcade_Screen) -> @location(0) vec4f {
    let sum = min(textureLoad(picture, vec2i(in.clip.xy), 0).rgb, vec3f(LARGEST_SUM));
    let peak = max(sum.r, max(sum.g, sum.b));
    let paled = mix(sum, vec3f(peak), PALEST * peak / (peak + HALF_PALE));
    return sqrt(vec4f(paled, peak) / (1.0 + peak)) * vec4f(1.0, 1.0, 1.0, COVER);
}

// The mean light of eight by eight pixels.
@fragment
fn shrink(in: popcade_Screen) -> @location(0) vec4f {
    var sum = vec3f(0.0);
    for (var tap = 0u; tap < 16u; tap++) {
        let offset = vec2f(vec2u(tap & 3u, tap >> 2u)) * 2.0 - 3.0;
        let colour = popcade_sample(picture, in.uv + offset / popcade_frame.size).rgb;
        sum += colour * colour;
    }
    return vec4f(sqrt(sum / 16.0), 1.0);
}

// The viewport is as large as the picture, so it needs no filtering.
fn texel(uv: vec2f) -> vec4f {
    return textureLoad(picture, vec2i(vec2f(uv.x, 1.0 - uv.y) * vec2f(textureDimensions(picture))), 0);
}

@fragment
fn show_discs(in: popcade_Screen) -> @location(0) vec4f {
    return texel(in.uv);
}

@fragment
fn show_light(in: popcade_Screen) -> @location(0) vec4f {
    let light = texel(in.uv);
    return light + vec4f(popcade_sample(glow, in.uv).rgb * (GLOW_STRENGTH * (1.0 - light.a)), 0.0);
}

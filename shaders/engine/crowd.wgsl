// Calls `crowd`.

@group(1) @binding(0) var popcade_light: texture_2d<f32>;
@group(2) @binding(0) var popcade_glow: texture_2d<f32>;

fn lightAt(uv: vec2f) -> vec4f {
    return popcade_sample(popcade_light, uv);
}

fn glowAt(uv: vec2f) -> vec4f {
    return popcade_sample(popcade_glow, uv);
}

@fragment
fn popcade_fragment(in: popcade_Screen) -> @location(0) vec4f {
    popcade_begin();
    return saturate(popcade_end(crowd(in.uv * popcade_frame.size)));
}

@fragment
fn popcade_probe(in: popcade_Screen) -> @location(0) vec4f {
    popcade_is_probing = true;
    popcade_begin();
    _ = crowd(in.uv * popcade_frame.size);
    return popcade_verdict();
}

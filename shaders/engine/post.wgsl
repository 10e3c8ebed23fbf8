// Calls `post`.

@group(1) @binding(0) var popcade_scene: texture_2d<f32>;
@group(2) @binding(0) var popcade_glow: texture_2d<f32>;

fn sceneAt(uv: vec2f) -> vec4f {
    return popcade_sample(popcade_scene, uv);
}

fn glowAt(uv: vec2f) -> vec4f {
    return popcade_sample(popcade_glow, uv);
}

@fragment
fn popcade_fragment(in: popcade_Screen) -> @location(0) vec4f {
    popcade_begin();
    return vec4f(popcade_end(post(in.uv * popcade_frame.size)).rgb, 1.0);
}

// For a picture that is read again, whose alpha is the shader's to use.
@fragment
fn popcade_kept(in: popcade_Screen) -> @location(0) vec4f {
    popcade_begin();
    return popcade_end(post(in.uv * popcade_frame.size));
}

@fragment
fn popcade_probe(in: popcade_Screen) -> @location(0) vec4f {
    popcade_is_probing = true;
    popcade_begin();
    _ = post(in.uv * popcade_frame.size);
    return popcade_verdict();
}

// Calls `background`.

@fragment
fn popcade_fragment(in: popcade_Screen) -> @location(0) vec4f {
    popcade_begin();
    return vec4f(popcade_end(background(in.uv * popcade_frame.size)).rgb, 1.0);
}

// For a picture that is read again, whose alpha is the shader's to use.
@fragment
fn popcade_kept(in: popcade_Screen) -> @location(0) vec4f {
    popcade_begin();
    return popcade_end(background(in.uv * popcade_frame.size));
}

@fragment
fn popcade_probe(in: popcade_Screen) -> @location(0) vec4f {
    popcade_is_probing = true;
    popcade_begin();
    _ = background(in.uv * popcade_frame.size);
    return popcade_verdict();
}

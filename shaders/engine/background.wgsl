// Calls `background`.

@fragment
fn popcade_fragment(in: popcade_Screen) -> @location(0) vec4f {
    popcade_begin();
    return vec4f(popcade_end(background(in.uv * popcade_frame.size)).rgb, 1.0);
}

@fragment
fn popcade_probe(in: popcade_Screen) -> @location(0) vec4f {
    popcade_is_probing = true;
    popcade_begin();
    _ = background(in.uv * popcade_frame.size);
    return popcade_verdict();
}

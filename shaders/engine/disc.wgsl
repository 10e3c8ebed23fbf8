// Flat anti-aliased circles, as cheap as they can be.

struct Disc {
    @builtin(position) clip: vec4f,
    // The offset from the centre, and the distance at which coverage ends.
    @location(0) shape: vec3f,
    @location(1) @interpolate(flat, either) colour: vec4f,
}

@vertex
fn popcade_vertex(@builtin(vertex_index) index: u32, @location(0) circle: vec3f, @location(1) colour: vec4f) -> Disc {
    let reach = circle.z + 0.5;
    let offset = popcade_corner(index) * reach;
    return Disc(popcade_clip(circle.xy + offset), vec3f(offset, reach), colour);
}

@fragment
fn popcade_fragment(in: Disc) -> @location(0) vec4f {
    return in.colour * saturate(in.shape.z - length(in.shape.xy));
}

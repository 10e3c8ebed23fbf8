// Shapes, sprites and glyphs. `Quad` in src/engine/canvas/list.rs explains the attributes.

@group(1) @binding(0) var picture: texture_2d<f32>;

const SHAPE = 0.0;
const PICTURE = 1.0;

struct Quad {
    @builtin(position) clip: vec4f,
    // For a shape, pixels from its centre. Otherwise texels.
    @location(0) place: vec2f,
    @location(1) colour: vec4f,
    @location(2) @interpolate(flat, either) kind_and_edge: vec3f,
    @location(3) @interpolate(flat, either) half_size: vec2f,
    @location(4) @interpolate(flat, either) corner_stroke_blur: vec3f,
}

@vertex
fn popcade_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) centre: vec2f,
    @location(1) half_size: vec2f,
    @location(2) axis: vec2f,
    @location(3) kind_and_edge: vec3f,
    @location(4) detail: vec4f,
    @location(5) top: vec4f,
    @location(6) bottom: vec4f,
) -> Quad {
    let corner = popcade_corner(index);
    let is_shape = kind_and_edge.x == SHAPE;
    let reach = half_size + select(0.0, detail.z + 1.0, is_shape);
    var offset = corner * reach;
    if is_shape && kind_and_edge.y > 0.0 {
        // One side of a frame: from two of the outer corners to two of the hollow's.
        let facing = select(1.0, -1.0, kind_and_edge.y > 2.5);
        let outer = select(vec2f(corner.x, facing), vec2f(facing, corner.x), kind_and_edge.y % 2.0 < 0.5);
        offset = outer * (reach - select(0.0, kind_and_edge.z, corner.y > 0.0));
    }
    let pixel = centre + axis * offset.x + vec2f(-axis.y, axis.x) * offset.y;
    let place = select(detail.xy + detail.zw * (corner * 0.5 + 0.5), offset, is_shape);
    let colour = mix(top, bottom, offset.y / max(reach.y, 1e-6) * 0.5 + 0.5);
    return Quad(popcade_clip(pixel), place, colour, kind_and_edge, half_size, detail.xyz);
}

fn shape_coverage(in: Quad) -> f32 {
    let corner = in.corner_stroke_blur.x;
    let stroke = in.corner_stroke_blur.y;
    let blur = in.corner_stroke_blur.z;
    let beyond = abs(in.place) - in.half_size + corner;
    let filled = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner;
    let outside = select(filled, abs(filled + stroke / 2.0) - stroke / 2.0, stroke > 0.0);
    return 1.0 - smoothstep(-blur - 0.7, blur + 0.7, outside);
}

fn texel_of(in: Quad) -> vec4f {
    return textureSampleLevel(picture, popcade_sampler, in.place / vec2f(textureDimensions(picture)), 0.0);
}

@fragment
fn popcade_fragment(in: Quad) -> @location(0) vec4f {
    if in.kind_and_edge.x == SHAPE {
        return in.colour * shape_coverage(in);
    }
    let texel = texel_of(in);
    if in.kind_and_edge.x == PICTURE {
        return in.colour * texel;
    }
    // The last factor keeps a small glyph's outline from reaching the edge of its box.
    let coverage = saturate((texel.a - 0.5) * in.kind_and_edge.y + in.kind_and_edge.z + 0.5) * saturate(texel.a * 16.0);
    return in.colour * coverage;
}

// A software adapter runs every branch for every pixel, so large quads are worth a shader that has none.
@fragment
fn only_shapes(in: Quad) -> @location(0) vec4f {
    return in.colour * shape_coverage(in);
}

@fragment
fn only_pictures(in: Quad) -> @location(0) vec4f {
    return in.colour * texel_of(in);
}

// A background is shown texel for pixel, so it needs no filtering.
@fragment
fn unfiltered(in: Quad) -> @location(0) vec4f {
    return in.colour * textureLoad(picture, vec2i(in.place), 0);
}

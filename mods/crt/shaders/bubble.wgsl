// A ball of a few fat pixels in four shades, as an old console would draw it.

fn bubble(b: Bubble) -> vec4f {
    let across = clamp(floor(b.radius / 3.5), 2.0, 24.0);
    let cell = floor(b.position * across);
    let p = (cell + 0.5) / across / (1.0 + 0.7 * b.pop);
    let chequer = abs(cell.x + cell.y) % 2.0;

    // A chequerboard stands in for the shades between.
    let lit = 1.25 - length(p - vec2f(-0.35, 0.4)) + 0.1 * chequer;
    var colour = select(b.colour * 0.55, b.colour, lit > 0.3);
    colour = select(colour, mix(b.colour, vec3f(1.0), 0.45), lit > 0.82);
    colour = select(colour, vec3f(1.0), lit > 1.1);

    // Each kind has its own mark, for those who cannot tell the colours.
    let a = abs(p - vec2f(0.1, -0.1));
    let marks = array(max(a.x, a.y), max(a.x, a.y * 3.0), max(a.x * 3.0, a.y), max(max(a.x, a.y), min(a.x, a.y) * 3.5));
    colour = select(colour, b.colour * 0.2, marks[b.kind % 4u] < 0.36 && b.symbol > 0.5);
    let edge = select(vec3f(0.7, 0.3, 1.0), b.colour * 0.25, b.snaps);
    colour = select(colour, edge, length(p) > 1.0 - 0.9 / across && iGame != 2u);

    // It pops by losing pixels.
    let remains = fract(sin(dot(cell, vec2f(12.9, 78.2))) * 437.5) >= b.pop;
    return vec4f(colour, f32(length(p) < 1.0 && remains) * select(1.0, 0.35 + 0.3 * chequer, iGame == 2u && b.kind == 1u));
}

// A shiny balloon, lit from the top left. `b.position` is 1 long at its crown, with y upwards; its knot ends at -1.2.

// 1 where `outside` is negative, with an edge one pixel wide.
fn fill(outside: f32, radius: f32) -> f32 {
    return saturate(0.5 - outside * radius);
}

// The point on a unit disc that the teardrop maps to.
fn rounded(p: vec2f) -> vec2f {
    let y = clamp(p.y, -1.05, 1.05);
    let low = min(y, 0.0);
    return vec2f(p.x / (0.87 * (1.0 + 0.15 * y) * (1.0 - 0.22 * low * low * low * low)), (p.y + 0.02) / 1.02);
}

fn rubber(b: Bubble, q: vec2f, r: f32) -> vec3f {
    let depth = sqrt(max(1.0 - r * r, 0.0));
    let lit = saturate(dot(vec3f(q, depth), vec3f(-0.4, 0.48, 0.78)));
    var colour = mix(b.colour * b.colour * 0.5 + b.colour * 0.12, b.colour, smoothstep(0.0, 0.8, lit));
    colour = mix(colour, vec3f(1.0), lit * lit * lit * lit * lit * lit * 0.2);
    // Light that has come through it, and the sky in its far edge.
    colour += (b.colour * 0.3 + 0.1) * (1.0 - smoothstep(0.0, 0.55, length(q - vec2f(0.3, -0.5))));
    colour = mix(colour, vec3f(0.8, 0.92, 1.0), smoothstep(0.8, 0.97, r) * saturate(dot(q, vec2f(0.85, -0.35))) * 0.4);

    let along = dot(q, vec2f(-0.68, 0.73));
    let across = dot(q, vec2f(0.73, 0.68));
    let glint = length(vec2f(across / 0.27, (along - 0.66 + across * across * 0.9) / 0.1));
    colour = mix(colour, vec3f(1.0), fill((glint - 1.0) * 0.09, b.radius) * 0.9);
    colour = mix(colour, vec3f(1.0), fill(length(q - vec2f(-0.71, 0.08)) - 0.055, b.radius) * 0.75);
    return mix(colour, b.colour * b.colour * 0.42, fill(0.965 - r, b.radius) * 0.85);
}

fn bubble(b: Bubble) -> vec4f {
    // It leans about its knot.
    let lean = 0.055 * sin(iTime * 2.1 + b.seed * 40.0);
    let p = vec2f(b.position.x - lean * (b.position.y + 1.1), b.position.y) / (1.0 + 0.55 * b.pop);
    let q = rounded(p);
    let r = length(q);

    // A popping balloon tears open from the middle, in ragged points.
    let ragged = abs(fract(atan2(q.y, q.x + 1e-5) * 1.43 + b.seed * 9.0) - 0.5) * 0.8;
    let torn = select(1.0, fill(b.pop * 1.3 + 0.12 - ragged - r, b.radius), b.pop > 0.0);
    let body = fill((r - 1.0) * 0.85, b.radius) * torn;

    let flare = 0.035 + (-1.0 - p.y) * 0.52;
    let knot = fill(max(abs(p.x) - flare, abs(p.y + 1.085) - 0.085), b.radius) * (1.0 - b.pop);
    let knot_colour = b.colour * (0.72 - 1.6 * p.x);
    return vec4f(mix(knot_colour, rubber(b, q, r), body), max(body, knot) * (1.0 - b.pop * b.pop));
}

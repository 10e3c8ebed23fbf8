// A chunky toy gumball with a dark edge, lit from the top left. `b.position` is 1 long at its rim, with y upwards.

const PLUM = vec3f(0.165, 0.09, 0.267);

// 1 where `outside` is negative, with an edge one pixel wide.
fn fill(outside: f32, radius: f32) -> f32 {
    return saturate(0.5 - outside * radius);
}

// The distance outside the symbol that tells a colour without colour.
fn symbol_distance(kind: u32, p: vec2f) -> f32 {
    let a = abs(p);
    switch kind {
        // Heart, flower, ring, triangle, diamond, square, moon and cross.
        case 0u: { return min(length(vec2f(a.x - 0.17, p.y - 0.12)) - 0.2, max((a.x - p.y) * 0.707 - 0.24, (a.x + p.y) * 0.707 - 0.2)); }
        case 1u: { return length(p) - 0.3 - 0.1 * cos(5.0 * atan2(p.x, p.y + 1e-5)); }
        case 2u: { return abs(length(p) - 0.28) - 0.09; }
        case 3u: { return max(a.x * 0.866 + p.y * 0.5, -p.y) - 0.22; }
        case 4u: { return (a.x * 1.2 + a.y) * 0.64 - 0.28; }
        case 5u: { return max(a.x, a.y) - 0.28; }
        case 6u: { return max(length(p) - 0.37, 0.3 - length(p - vec2f(0.19, 0.1))); }
        default: { return max(min(a.x, a.y) - 0.11, max(a.x, a.y) - 0.36); }
    }
}

fn candy(b: Bubble, p: vec2f, r: f32) -> vec3f {
    let shade = mix(b.colour * b.colour, PLUM, 0.32);
    var colour = mix(b.colour, shade, smoothstep(0.55, 1.25, length(p - vec2f(-0.24, 0.28))) * 0.9);
    colour = mix(colour, mix(b.colour, vec3f(1.0), 0.3), smoothstep(0.7, 0.86, r) * saturate(dot(p, vec2f(0.6, -0.8)) * 2.0 - 0.8));

    // It is pressed into the ball, and inked in where symbols are bold.
    let symbol = symbol_distance(b.kind, p - vec2f(0.03, -0.07));
    let pressed = mix(shade, PLUM, b.symbol * b.symbol);
    colour = mix(colour, vec3f(1.0), fill(symbol - 0.06, b.radius) * b.symbol * 0.9);
    colour = mix(colour, pressed, fill(symbol, b.radius) * saturate(0.4 + b.symbol));

    let along = dot(p, vec2f(-0.6, 0.8));
    let across = dot(p, vec2f(0.8, 0.6));
    let glint = length(vec2f(across / 0.28, (along - 0.63 + across * across * 0.8) / 0.12));
    colour = mix(colour, vec3f(1.0), fill((glint - 1.0) * 0.11, b.radius) * 0.92);
    return mix(colour, PLUM, fill(0.915 - r, b.radius));
}

fn bubble(b: Bubble) -> vec4f {
    // A popping ball swells and whitens, and splits into wedges.
    let burst = 1.0 - (1.0 - b.pop) * (1.0 - b.pop);
    let p = b.position / (1.0 + 0.6 * burst);
    let r = length(p);
    let crack = abs(fract(atan2(p.y, p.x + 1e-5) * 0.955) - 0.5) * r - burst * 0.4 + 0.03;
    let whole = fill(r - 1.0, b.radius) * select(1.0, fill(max(-crack, burst * 0.8 - r), b.radius), b.pop > 0.0);
    return vec4f(mix(candy(b, p, r), vec3f(1.0), min(b.pop * 2.0, 0.35)), whole * (1.0 - b.pop * b.pop * b.pop));
}

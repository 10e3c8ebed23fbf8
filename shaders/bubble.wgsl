// A glass bubble, lit from the top left. `b.position` is 1 long at its rim, with y upwards.

const PURPLE = vec3f(0.56, 0.2, 0.96);

// The distance outside the symbol that tells a colour without colour: ring, triangle, diamond or cross.
fn symbol_distance(kind: u32, p: vec2f) -> f32 {
    let a = abs(p);
    let ring = abs(length(p) - 0.27) - 0.085;
    let triangle = max(a.x * 0.866 + p.y * 0.5, -p.y) - 0.21;
    let diamond = (a.x * 1.2 + a.y) * 0.64 - 0.27;
    let plus = max(min(a.x, a.y) - 0.11, max(a.x, a.y) - 0.35);
    return select(select(ring, triangle, kind == 1u), select(diamond, plus, kind == 3u), kind >= 2u);
}

// 1 where `outside` is negative, with an edge one pixel wide.
fn fill(outside: f32, radius: f32) -> f32 {
    return saturate(0.5 - outside * radius);
}

fn glass(b: Bubble, p: vec2f, r: f32) -> vec3f {
    let depth = sqrt(max(1.0 - r * r, 0.0));
    let grazing = (1.0 - depth) * (1.0 - depth);
    let pale = mix(b.colour, vec3f(1.0), 0.55);

    // Light enters at the top left and gathers at the bottom right.
    let gathered = saturate(1.0 - length(p - vec2f(0.2, -0.42)) * 0.95);
    var colour = mix(b.colour * b.colour * 0.46 + b.colour * 0.08, b.colour, saturate(gathered * 1.45 + depth * 0.18));
    colour += pale * gathered * gathered * gathered * 0.62;
    colour = mix(colour, pale, saturate(grazing * grazing * (1.25 + 0.9 * dot(p, vec2f(0.6, -0.8)))));

    let symbol = symbol_distance(b.kind, p + vec2f(0.0, 0.04));
    colour = mix(colour, b.colour * 0.16, fill(symbol - 0.07, b.radius) * b.symbol * b.symbol);
    colour = mix(colour, vec3f(1.0), fill(symbol, b.radius) * b.symbol);

    if !b.snaps {
        let stripes = abs(fract((p.x + p.y) * 2.2) - 0.5) - 0.17;
        colour = mix(colour, PURPLE * 0.55, fill(stripes / 3.1, b.radius) * smoothstep(0.35, 0.5, r) * 0.85);
        colour = mix(colour, PURPLE * (0.95 + 0.3 * dot(p, vec2f(-0.6, 0.8))), fill(0.76 - r, b.radius));
        colour = mix(colour, vec3f(1.0, 0.92, 1.0), fill(abs(r - 0.76) - 0.018, b.radius));
    }

    let along = dot(p, vec2f(-0.55, 0.835));
    let across = dot(p, vec2f(0.835, 0.55));
    let sheen = fill((length(vec2f(across / 0.66, (along - 0.46) / 0.44)) - 1.0) * 0.44, b.radius);
    colour = mix(colour, vec3f(1.0), sheen * saturate(along - 0.08) * 0.5);
    let glint = length(vec2f(across / 0.24, (along - 0.64 + across * across * 0.8) / 0.115));
    return mix(colour, vec3f(1.0), fill((glint - 1.0) * 0.1, b.radius) * 0.92);
}

fn bubble(b: Bubble) -> vec4f {
    // A popping bubble swells and whitens while a hole opens in it.
    let burst = 1.0 - (1.0 - b.pop) * (1.0 - b.pop);
    let p = b.position / (1.0 + 0.6 * burst);
    let r = length(p);
    let whole = fill(r - 0.985, b.radius) * fill(burst * 1.25 - 0.27 - r, b.radius);
    let body = mix(glass(b, p, r), vec3f(1.0), min(b.pop * 3.0, 0.45));
    let halo = saturate(1.0 - (r - 0.97) / 0.22) * step(0.9, r);
    let alpha = mix(halo * halo * 0.3, 0.97, whole) * (1.0 - b.pop * b.pop);
    return vec4f(mix(b.colour, body, whole), alpha);
}

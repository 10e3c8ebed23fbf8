// A glass pearl that is lit from within, and bends the water behind it.
#include "common.wgsl"

// The distance outside the symbol that tells a colour without colour. The shapes are the built-in ones.
fn symbol_distance(kind: u32, p: vec2f) -> f32 {
    let a = abs(p);
    var shape = kind;
    if iGame == 1u { shape = vec4u(2u, 3u, 4u, 7u)[kind % 4u]; }
    switch shape {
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

fn bubble(b: Bubble) -> vec4f {
    let p = b.position / (1.0 + 0.7 * sqrt(b.pop));
    let r = length(p);
    let pale = mix(b.colour, vec3f(1.0), 0.55);
    let breath = 0.08 * sin(iTime * 1.5 + b.seed * 40.0) + 0.15 * iMusic.z;

    // The water is tinted by the pearl, so that it can never change the hue.
    let behind = backgroundAt((bubblePixel() - p * b.radius * (0.6 + r * r)) / iResolution.xy).rgb;
    var colour = mix(b.colour * b.colour, b.colour, 0.55) * (0.56 + 0.5 * behind.g);
    colour += b.colour * soft(length(p - vec2f(0.0, -0.2)), 1.15) * (0.85 + breath);
    colour += pale * soft(length((p - vec2f(0.12, -0.6)) * vec2f(0.7, 1.3)), 0.55) * 0.5;
    colour = mix(colour, mix(b.colour, pale, 0.55 - 0.45 * p.y), smoothstep(0.74, 0.97, r));

    let symbol = symbol_distance(b.kind, p + vec2f(0.0, 0.04));
    colour = mix(colour, b.colour * 0.15, fill(symbol - 0.07, b.radius) * b.symbol);
    colour = mix(colour, vec3f(1.0), fill(symbol, b.radius) * b.symbol);

    // A pearl that does not snap has a striped purple rim, as the rules say.
    if !b.snaps {
        let stripe = step(0.0, sin(atan2(p.y, p.x + 1e-5) * 9.0));
        colour = mix(colour, mix(vec3f(0.5, 0.15, 0.95), vec3f(0.95, 0.85, 1.0), stripe), fill(0.74 - r, b.radius));
    }

    let arc = length(vec2f(r - 0.68, max(0.6 - dot(p, vec2f(-0.55, 0.835)), 0.0) * 1.3)) - 0.075;
    colour = mix(colour, vec3f(1.0), fill(arc, b.radius) * 0.85);

    // A pop hollows it into a ring of light.
    let whole = fill(r - 0.96, b.radius) * fill(b.pop * 1.6 - 0.7 - r, b.radius);
    let alpha = mix(soft(max(r - 0.96, 0.0), 0.24) * 0.5, 1.0, whole) * (1.0 - b.pop * b.pop);
    return vec4f(mix(b.colour, colour + b.pop * 0.5, whole), alpha);
}

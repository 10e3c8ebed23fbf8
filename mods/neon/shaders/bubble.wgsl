// A ring of neon tube, round a smaller sign that tells the kinds apart without colour.

fn polygon(p: vec2f, sides: f32, size: f32) -> f32 {
    let wedge = 6.283 / sides;
    return length(p) * cos(wedge * (fract(atan2(p.x, p.y + 1e-5) / wedge) - 0.5)) - size;
}

// The distance from the sign's tube.
fn sign_distance(kind: u32, p: vec2f) -> f32 {
    let a = abs(p);
    switch kind % 8u {
        case 0u: { return abs(length(p) - 0.3); }
        case 1u: { return abs(polygon(p, 3.0, 0.22)); }
        case 2u: { return abs(polygon(p, 4.0, 0.28)); }
        case 3u: { return length(vec2f(max(max(a.x, a.y) - 0.34, 0.0), min(a.x, a.y))); }
        case 4u: { return abs(max(a.x, a.y) - 0.28); }
        case 5u: { return length(vec2f(max(a.x - 0.34, 0.0), a.y - 0.16)); }
        case 6u: { return length(vec2f(a.x - 0.16, max(a.y - 0.34, 0.0))); }
        default: { return length(p); }
    }
}

fn bubble(b: Bubble) -> vec4f {
    let p = b.position / (1.0 + 0.6 * b.pop);
    // Son of Boomshine's blasts are large, and keep a thin tube.
    let scale = min(1.0, 30.0 / b.radius);
    let ring = abs(length(p) - 1.0 + 0.16 * scale);
    let has_sign = iGame != 2u && !(iGame == 1u && b.kind > 3u);
    let away = select(ring, min(ring, sign_distance(b.kind, p) * 1.3), has_sign) / scale;

    let gas = b.colour / max(b.colour.r, max(b.colour.g, b.colour.b));
    let hum = 0.92 + 0.08 * sin(iTime * 3.0 + b.seed * 60.0);
    // A bubble that does not snap has a broken tube.
    let unbroken = select(step(0.0, sin(atan2(p.y, p.x + 1e-5) * 6.0)), 1.0, b.snaps || ring * 0.99 > away * scale);
    let tube = saturate((iValue.tube - away) * b.radius * scale + 0.5) * unbroken;
    let halo = saturate(iValue.glow * hum * exp(-away * 7.0)) * saturate((1.2 - length(p)) * 6.0);
    let glass = step(length(p), 1.0 - 0.16 * scale) * select(0.8, 0.15, iGame == 2u);

    let lit = mix(gas * mix(0.1, 1.0, halo), vec3f(1.0), tube * saturate(1.0 - away / iValue.tube) * 0.5);
    return vec4f(mix(gas, lit, max(glass, tube)), max(max(tube, halo), glass) * (1.0 - b.pop));
}

// A grid that runs towards a striped sun.

const HORIZON = 0.42;
const PINK = vec3f(1.0, 0.15, 0.65);

fn sky(p: vec2f) -> vec3f {
    let sun = length(p - vec2f(0.0, 0.13)) - 0.3;
    let stripes = step(0.62 - p.y * 2.4, fract(p.y * 26.0));
    let face = mix(PINK, vec3f(1.0, 0.9, 0.3), saturate(p.y * 2.4));
    let night = vec3f(0.03, 0.0, 0.1) + PINK * (0.45 * exp(-p.y * 7.0) + 0.3 * exp(-abs(sun) * 9.0));
    return mix(night, face * 0.9, saturate(-sun * iResolution.y) * stripes);
}

fn ground(p: vec2f) -> vec3f {
    let depth = 1.0 / max(-p.y, 0.004);
    let place = vec2f(p.x * depth * 2.0, depth + iTime * iValue.speed);
    let pixel = vec2f(depth * 2.0 * (1.0 + abs(p.x) * depth * 0.5), depth * depth) / iResolution.y;
    let lines = saturate(1.6 - abs(fract(place) - 0.5) / pixel);
    let grid = max(lines.x, lines.y) * saturate(-p.y * 9.0);
    return vec3f(0.02, 0.0, 0.08) + PINK * 0.7 * exp(p.y * 16.0) + vec3f(0.1, 0.85, 1.0) * grid * 0.8;
}

fn background(fragCoord: vec2f) -> vec4f {
    let p = vec2f(fragCoord.x - iResolution.x / 2.0, fragCoord.y) / iResolution.y - vec2f(0.0, HORIZON);
    return vec4f(select(ground(p), sky(p), p.y > 0.0), 1.0);
}

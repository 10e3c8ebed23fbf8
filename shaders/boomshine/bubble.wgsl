// Light on dark water. Kind 0 is a drifting circle, and kind 1 a blast. `b.position` is 1 long at the rim.

fn bubble(b: Bubble) -> vec4f {
    let r = length(b.position);
    let inside = saturate(0.5 + (1.0 - r) * b.radius);
    let beyond = saturate(1.0 - (r - 1.0) / 0.2);
    if b.kind == 0u {
        let core = saturate(1.0 - length(b.position - vec2f(-0.22, 0.26)) / 0.85);
        return vec4f(mix(b.colour, vec3f(1.0), core * core * 0.8), mix(beyond * beyond * 0.3, 0.86 + 0.14 * core, inside));
    }
    // A veil that thickens outwards to a fine bright rim, as a soap film does.
    let veil = 0.4 + 0.34 * r * r * r * r;
    let rim = saturate(1.0 - abs(1.0 - r - 1.0 / b.radius) * b.radius / 1.6);
    return vec4f(mix(b.colour, vec3f(1.0), rim * 0.45), mix(beyond * beyond * beyond * 0.2, max(veil, rim), inside));
}

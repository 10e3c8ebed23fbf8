// The last pass over each pixel: glow round bright things, and slightly darker corners.

fn post(fragCoord: vec2f) -> vec4f {
    let uv = fragCoord / iResolution.xy;
    let scene = sceneAt(uv).rgb;
    // Dark surroundings take the glow, so lettering on bright buttons keeps its contrast.
    let glow = glowAt(uv).rgb;
    let crowding = smoothstep(0.2, 0.55, max(glow.r, max(glow.g, glow.b)));
    let lit = scene + glow * (1.0 - scene) * 0.4 * (1.0 - 0.9 * crowding);
    let from_centre = uv - 0.5;
    return vec4f(lit * (1.0 - 0.3 * dot(from_centre, from_centre)), 1.0);
}

// Turns the lights down, and every outline in the picture up.

fn post(fragCoord: vec2f) -> vec4f {
    let uv = fragCoord / iResolution.xy;
    let reach = 1.5 * max(1.0, iResolution.y / 720.0) / iResolution.xy;
    let here = sceneAt(uv).rgb;
    let around = (sceneAt(uv + reach).rgb + sceneAt(uv - reach).rgb) / 2.0;
    let edge = smoothstep(0.01, 0.12, dot(here - around, vec3f(0.33)));

    let brightest = max(here.r, max(here.g, here.b));
    let gas = pow(here / max(brightest, 0.01), vec3f(1.6));
    // Broad areas sink into violet. Thin bright things, such as tubes and letters, are all edge and stay lit.
    let dimmed = mix(here, here * here * vec3f(0.5, 0.42, 0.72), iValue.night);
    return vec4f(max(dimmed, gas * edge * min(1.0, brightest * 2.2)) + glowAt(uv).rgb * (1.0 - here) * vec3f(0.3, 0.16, 0.34) * iValue.glow, 1.0);
}

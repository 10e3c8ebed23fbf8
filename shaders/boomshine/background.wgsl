// Dark, still water from above, with the moon and a few stars in it. `fragCoord` is in pixels from the bottom left.

fn scatter(cell: vec2f) -> vec3f {
    let p = fract(cell.xyx * vec3f(0.1031, 0.1137, 0.0973) + 0.37);
    let q = p + dot(p, p.yzx + 19.19);
    return fract((q.xxy + q.yzz) * q.zyx);
}

// Rings that spread from `centre` and die away.
fn ripples(p: vec2f, centre: vec2f) -> f32 {
    let r = length(p - centre);
    return sin(r * 70.0 - iTime * 1.1) * exp(-r * 4.5);
}

fn background(fragCoord: vec2f) -> vec4f {
    let half = iResolution.xy / 2.0 / max(iResolution.x, iResolution.y);
    let p = fragCoord / max(iResolution.x, iResolution.y) - half;
    let rings = ripples(p, half * vec2f(-0.9, -0.8)) + ripples(p, half * vec2f(0.92, -0.85));
    let swell = vec2f(sin(p.y * 31.0 + iTime * 0.35 + sin(p.x * 13.0)), sin(p.x * 23.0 - iTime * 0.28 + sin(p.y * 17.0)));
    let seen = p + swell * 0.004 + rings * 0.004;

    let moonlight = exp(-length(seen - half * vec2f(0.75, 0.7)) * 2.6);
    var water = mix(vec3f(0.012, 0.045, 0.085), vec3f(0.06, 0.2, 0.3), moonlight);
    water += vec3f(0.015, 0.075, 0.075) * exp(-length(p + half) * 2.2);
    water *= 1.0 + 0.22 * rings + 0.07 * swell.x * swell.y;
    let net = 1.0 - abs(sin(seen.x * 17.0 + 2.2 * sin(seen.y * 21.0 + iTime * 0.2)) + sin(seen.y * 26.0 + 1.8 * sin(seen.x * 15.0))) / 2.0;
    water += vec3f(0.03, 0.07, 0.09) * pow(net, 9.0) * moonlight;

    let chance = scatter(floor(seen * 26.0));
    let star = (1.0 - smoothstep(0.0, 0.05, length(fract(seen * 26.0) - 0.2 - 0.6 * chance.xy))) * smoothstep(0.7, 1.0, chance.z);
    // A little noise hides the steps in the gradient.
    return vec4f(water + star * vec3f(0.2, 0.28, 0.34) + (scatter(floor(fragCoord)).x - 0.5) / 255.0, 1.0);
}

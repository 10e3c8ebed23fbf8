// Dusk over the sea, behind the arcade. `fragCoord` is in pixels from the bottom left.

fn hash(cell: vec2f) -> f32 {
    let p = fract(cell * vec2f(0.1031, 0.1137) + 0.37);
    let q = p + dot(p, p.yx + 19.19);
    return fract((q.x + q.y) * q.x);
}

fn noise(p: vec2f) -> f32 {
    let cell = floor(p);
    let f = smoothstep(vec2f(0.0), vec2f(1.0), fract(p));
    let below = mix(hash(cell), hash(cell + vec2f(1.0, 0.0)), f.x);
    return mix(below, mix(hash(cell + vec2f(0.0, 1.0)), hash(cell + 1.0), f.x), f.y);
}

fn background(fragCoord: vec2f) -> vec4f {
    let p = vec2f(fragCoord.x - iResolution.x / 2.0, fragCoord.y) / iResolution.y;
    var sky = mix(vec3f(1.0, 0.64, 0.33), vec3f(0.74, 0.25, 0.47), smoothstep(0.24, 0.46, p.y));
    sky = mix(sky, vec3f(0.25, 0.13, 0.44), smoothstep(0.36, 0.72, p.y));
    sky = mix(sky, vec3f(0.06, 0.05, 0.2), smoothstep(0.6, 1.05, p.y));

    let cell = floor(p * 34.0);
    let star = length(fract(p * 34.0) - 0.2 - 0.6 * vec2f(hash(cell + 7.0), hash(cell + 31.0)));
    let twinkle = 0.7 + 0.3 * sin(iTime * 1.7 + hash(cell) * 400.0);
    sky += (1.0 - smoothstep(0.0, 0.075, star)) * step(0.72, hash(cell)) * twinkle * smoothstep(0.5, 0.85, p.y);

    // Long clouds, lit from below by the sun that has just set.
    let drift = vec2f(p.x * 1.7 + iTime * 0.012, p.y * 13.0);
    let density = noise(drift) * 0.6 + noise(drift * 2.3) * 0.28 + noise(drift * 5.1) * 0.12;
    let cloud = smoothstep(0.52, 0.8, density) * (1.0 - smoothstep(0.5, 0.85, p.y));
    sky = mix(sky, mix(vec3f(1.0, 0.72, 0.5), vec3f(0.6, 0.26, 0.56), smoothstep(0.32, 0.66, p.y)), cloud * 0.65);

    // A little noise hides the steps in the gradient.
    return vec4f(sky + (hash(floor(fragCoord)) - 0.5) / 255.0, 1.0);
}

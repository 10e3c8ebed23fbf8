// A night sky with an aurora. `fragCoord` is in pixels from the bottom left.

fn scatter(cell: vec2f) -> vec3f {
    let p = fract(cell.xyx * vec3f(0.1031, 0.1137, 0.0973) + 0.37);
    let q = p + dot(p, p.yzx + 19.19);
    return fract((q.xxy + q.yzz) * q.zyx);
}

fn ripple(x: f32, row: f32) -> f32 {
    return mix(scatter(vec2f(floor(x), row)).x, scatter(vec2f(floor(x) + 1.0, row)).x, smoothstep(0.0, 1.0, fract(x)));
}

// One curtain of light: a sharp, wandering hem, and rays that fade upwards from green to violet.
fn curtain(p: vec2f, height: f32, phase: f32) -> vec3f {
    let t = iTime * 0.06 + phase;
    let hem = height + 0.1 * sin(p.x * 2.3 + t * 1.3 + phase) + 0.04 * sin(p.x * 5.9 - t * 2.1) + p.x * 0.07 * sin(phase);
    let above = p.y - hem;
    let along = p.x + above * 0.16 * p.x + 0.05 * sin(p.x * 7.0 + t * 3.0);
    let rays = 0.35 + 0.45 * ripple(along * 19.0 + t * 4.0, phase) + 0.25 * ripple(along * 67.0 - t * 7.0, phase + 9.0);
    let body = smoothstep(-0.035, 0.02, above) * exp(-max(above, 0.0) * (10.0 - 6.0 * rays)) * rays;
    let haze = exp(-abs(above) * 6.0) * 0.12;
    let tint = mix(vec3f(0.12, 1.0, 0.62), vec3f(0.62, 0.25, 1.0), smoothstep(0.02, 0.26, above));
    return tint * (body + haze) * (0.62 + 0.38 * sin(p.x * 2.9 + t * 2.0 + phase * 2.0));
}

fn stars(p: vec2f, density: f32) -> f32 {
    let chance = scatter(floor(p * density));
    let from_star = length(fract(p * density) - 0.2 - 0.6 * chance.xy);
    let twinkle = 0.7 + 0.3 * sin(iTime * 2.0 + chance.x * 90.0);
    return (1.0 - smoothstep(0.0, 0.035 + density * 0.0012, from_star)) * smoothstep(0.55, 1.0, chance.z) * twinkle;
}

fn background(fragCoord: vec2f) -> vec4f {
    let p = vec2f(fragCoord.x - iResolution.x / 2.0, fragCoord.y) / iResolution.y;
    var sky = mix(vec3f(0.08, 0.31, 0.42), vec3f(0.05, 0.1, 0.27), smoothstep(0.1, 0.6, p.y));
    sky = mix(sky, vec3f(0.03, 0.04, 0.15), smoothstep(0.5, 1.0, p.y));
    sky += vec3f(0.85, 0.92, 1.0) * (stars(p, 15.0) * 1.3 + stars(p + 5.0, 47.0) * 0.7) * smoothstep(0.2, 0.55, p.y);
    let aurora = curtain(p, 0.56, 1.0) * 0.95 + curtain(p * vec2f(0.8, 1.0), 0.74, 4.0) * 0.55;
    // A little noise hides the steps in the gradient.
    return vec4f(1.0 - (1.0 - sky) * exp(-aurora * 1.3) + (scatter(floor(fragCoord)).x - 0.5) / 255.0, 1.0);
}

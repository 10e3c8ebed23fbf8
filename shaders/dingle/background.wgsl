// A morning sky over Dingle Dell, with slow broad sunbeams. `fragCoord` is in pixels from the bottom left.

fn background(fragCoord: vec2f) -> vec4f {
    let height = fragCoord.y / iResolution.y;
    var sky = mix(vec3f(1.0, 0.96, 0.8), vec3f(0.6, 0.88, 0.98), smoothstep(0.25, 0.65, height));
    sky = mix(sky, vec3f(0.3, 0.68, 0.97), smoothstep(0.55, 1.1, height));
    let from_sun = (fragCoord - iResolution.xy * vec2f(0.1, 0.72)) / iResolution.y;
    let beams = smoothstep(-0.08, 0.08, sin(atan2(from_sun.y, from_sun.x + 1e-5) * 12.0 + iTime * 0.25));
    return vec4f(mix(sky, vec3f(1.0, 1.0, 0.9), beams * 0.24 * exp(-length(from_sun) * 1.3)), 1.0);
}

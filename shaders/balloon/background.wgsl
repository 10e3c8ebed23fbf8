// A bright sky, with the sun just out of sight. `fragCoord` is in pixels from the bottom left.

fn background(fragCoord: vec2f) -> vec4f {
    let height = fragCoord.y / iResolution.y;
    var sky = mix(vec3f(0.86, 0.95, 1.0), vec3f(0.5, 0.79, 0.99), smoothstep(0.05, 0.55, height));
    sky = mix(sky, vec3f(0.22, 0.58, 0.95), smoothstep(0.4, 1.1, height));

    let from_sun = (fragCoord - iResolution.xy * vec2f(0.06, 1.12)) / iResolution.y;
    let angle = atan2(from_sun.y, from_sun.x);
    let rays = 0.5 + 0.3 * sin(angle * 13.0 + iTime * 0.1) + 0.2 * sin(angle * 29.0 - iTime * 0.07);
    let sunlight = exp(-length(from_sun) * 2.6) * 0.5 + exp(-length(from_sun) * 1.2) * rays * 0.2;
    // A little noise hides the steps in the gradient.
    let noise = fract(sin(dot(floor(fragCoord), vec2f(0.7548, 0.5698))) * 437.585) - 0.5;
    return vec4f(mix(sky, vec3f(1.0, 0.99, 0.92), sunlight) + noise / 255.0, 1.0);
}

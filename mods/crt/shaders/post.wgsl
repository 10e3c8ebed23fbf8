// The whole frame as a picture tube shows it.

fn post(fragCoord: vec2f) -> vec4f {
    let centred = fragCoord / iResolution.xy * 2.0 - 1.0;
    // Only the corners bend far, so that the pointer still meets what it points at.
    let bent = centred * (1.0 + iValue.curve * centred.yx * centred.yx);
    let uv = bent * 0.5 + 0.5;

    // The three guns never quite agree.
    let miss = vec2f(1.2 * centred.x + 0.6, 0.0) / iResolution.x;
    var colour = vec3f(sceneAt(uv + miss).r, sceneAt(uv).g, sceneAt(uv - miss).b) + glowAt(uv).rgb * 0.22;
    let brightness = dot(colour, vec3f(0.3, 0.59, 0.11));
    colour = mix(colour, brightness * vec3f(0.35, 1.25, 0.5), iValue.green);

    // A bright beam is a wide one.
    let dot_size = max(1.0, round(min(iResolution.x, iResolution.y) / 720.0));
    let between = 0.5 + 0.5 * cos(uv.y * iResolution.y / dot_size * 6.283 / 4.0);
    colour *= 1.0 + iValue.lines * (0.35 - between * (1.15 - 0.6 * brightness));
    let mask = texture(iChannel0, fragCoord / dot_size / iChannelResolution[0].xy).rgb;
    colour *= mix(vec3f(1.0), mask * 2.0, iValue.mask);

    let corner = length(max(abs(bent) * iResolution.xy - iResolution.xy + 60.0, vec2f(0.0))) - 60.0;
    let falling_off = 1.0 - 0.16 * dot(bent, bent);
    return vec4f((colour + vec3f(0.01, 0.025, 0.02)) * falling_off * saturate(-corner / 6.0), 1.0);
}

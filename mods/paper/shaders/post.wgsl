// Prints the frame on card: warm, matt and grainy, with a small shadow below each light shape.

fn post(fragCoord: vec2f) -> vec4f {
    let uv = fragCoord / iResolution.xy;
    let scale = min(iResolution.x, iResolution.y) / 720.0;
    let here = sceneAt(uv).rgb;
    let towards_lamp = sceneAt(uv + vec2f(-1.5, 2.5) * scale / iResolution.xy).rgb;
    let shadow = smoothstep(0.05, 0.3, dot(towards_lamp - here, vec3f(0.33))) * iValue.shadow;

    let matt = mix(here, vec3f(dot(here, vec3f(0.33))), 0.12);
    let printed = mix(vec3f(0.15, 0.11, 0.12), vec3f(1.0, 0.97, 0.89), matt);
    let fibres = texture(iChannel0, fragCoord / scale / iChannelResolution[0].xy).r - 0.5;
    return vec4f(printed * (1.0 - 0.4 * shadow) + fibres * 0.3 * iValue.grain, 1.0);
}

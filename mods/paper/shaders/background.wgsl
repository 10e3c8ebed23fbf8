// Sheets of card, each torn along its top and laid over the last.

fn background(fragCoord: vec2f) -> vec4f {
    let p = vec2f(fragCoord.x - iResolution.x / 2.0, fragCoord.y) / iResolution.y;
    // Son of Boomshine's circles are light, and need a dark sheet.
    let day = select(1.0, 0.3, iGame == 2u);
    let sheets = array(
        vec3f(0.42, 0.68, 0.76), vec3f(0.56, 0.78, 0.8), vec3f(0.74, 0.87, 0.82),
        vec3f(0.96, 0.9, 0.72), vec3f(0.97, 0.76, 0.56), vec3f(0.9, 0.56, 0.45),
    );
    var colour = sheets[0];
    for (var sheet = 1; sheet < 6; sheet++) {
        let n = f32(sheet);
        let fray = texture(iChannel0, vec2f(p.x * 0.35, n * 0.17)).g - 0.5;
        let above = p.y - (1.0 - n * 0.15 + 0.04 * sin(p.x * (2.0 + n * 0.7) + n * 2.4) + fray * 0.012);
        colour *= 1.0 - 0.5 * iValue.shadow * exp(-max(above, 0.0) * 60.0);
        // A tear shows the white core of the card.
        let face = mix(sheets[sheet], vec3f(1.0, 0.99, 0.95), saturate((above + 0.007 - fray * 0.012) * iResolution.y));
        colour = mix(colour, face, saturate(-above * iResolution.y));
    }
    return vec4f(colour * day, 1.0);
}

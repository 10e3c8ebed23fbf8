// Sways the field by a pixel or two, which is too little to spoil a player's aim.
fn rippled(fragCoord: vec2f) -> vec4f {
    var uv = fragCoord / iResolution.xy;
    if iValue.ripple {
        // It dies away at the edges, so that the frame has no seam.
        let inside = (fragCoord - iField.xy) / max(iField.zw, vec2f(1.0));
        let edge = saturate(min(inside, 1.0 - inside) * 12.0);
        uv += sin(inside.yx * vec2f(19.0, 11.0) + iTime * vec2f(1.3, 0.9)) * edge.x * edge.y * iField.w * 0.0018 / iResolution.xy;
    }
    return sceneAt(uv);
}

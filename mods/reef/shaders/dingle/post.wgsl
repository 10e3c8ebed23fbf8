// A round of Dingle Pop draws no background shader, and is black where its scenery is clear.
// This pours the water into whatever is dark.
#include "shaders/lib/water.wgsl"

fn post(fragCoord: vec2f) -> vec4f {
    let uv = fragCoord / iResolution.xy;
    let scene = sceneAt(uv).rgb;
    // A post shader takes the place of the built-in glow, so put that back.
    let bloom = glowAt(uv).rgb * 0.2 * f32(iQuality);
    // The menus have no field, and do draw the background.
    if iField.w <= 0.0 { return vec4f(scene + bloom, 0.0); }

    let sea = water(fragCoord);
    let solid = smoothstep(0.08, 0.3, max(scene.r, max(scene.g, scene.b)));
    return vec4f(max(scene, mix(sea.rgb, scene, solid)) + bloom, sea.a);
}

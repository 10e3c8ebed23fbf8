#include "shaders/lib/ripple.wgsl"

fn post(fragCoord: vec2f) -> vec4f {
    let scene = rippled(fragCoord).rgb;
    // The game lays dark glass over the field. Lifting only the shadows brings the water back, and leaves the bubbles alone.
    let shadow = 1.0 - smoothstep(0.05, 0.65, max(scene.r, max(scene.g, scene.b)));
    return vec4f(scene * (1.0 + shadow * vec3f(0.2, 1.0, 0.75)), 1.0);
}

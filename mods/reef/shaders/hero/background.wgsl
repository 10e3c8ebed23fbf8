#include "shaders/lib/water.wgsl"

fn background(fragCoord: vec2f) -> vec4f {
    return water(fragCoord);
}

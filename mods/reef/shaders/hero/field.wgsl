#include "shaders/lib/ripple.wgsl"

fn post(fragCoord: vec2f) -> vec4f {
    return rippled(fragCoord);
}

// What a replaceable shader can count on. docs/shaders.md describes it. The engine adds `iGame`.

const CONTRACT_VERSION = 1u;

var<private> iTime: f32;
var<private> iResolution: vec3f;
var<private> iMouse: vec4f;
var<private> iQuality: u32;

fn popcade_begin() {
    iTime = popcade_frame.seconds;
    iResolution = vec3f(popcade_frame.size, 1.0);
    iMouse = popcade_frame.pointer;
    iQuality = popcade_frame.quality;
}

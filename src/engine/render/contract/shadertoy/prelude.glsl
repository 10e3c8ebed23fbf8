// What a Shadertoy shader gets besides its uniforms. A channel is its number, since naga cannot pass a sampler2D.

const int iChannel0 = 0, iChannel1 = 1, iChannel2 = 2, iChannel3 = 3;
const float iSampleRate = 44100.0;

// WGSL functions take the place of these three.
vec4 popcade_channel_colour(int channel, vec2 uv, float level) { return vec4(0.0); }
vec4 popcade_channel_texel(int channel, ivec2 texel) { return vec4(0.0); }
ivec2 popcade_channel_size(int channel) { return ivec2(0); }

// From here on, `popcade_NAME` stands in for GLSL's `NAME`.
vec4 popcade_texture(int channel, vec2 uv) { return popcade_channel_colour(channel, uv, 0.0); }
vec4 popcade_texture(int channel, vec2 uv, float bias) { return popcade_channel_colour(channel, uv, max(bias, 0.0)); }
vec4 popcade_textureLod(int channel, vec2 uv, float level) { return popcade_channel_colour(channel, uv, level); }
vec4 popcade_textureGrad(int channel, vec2 uv, vec2 across, vec2 up) {
    vec2 size = vec2(popcade_channel_size(channel));
    return popcade_channel_colour(channel, uv, log2(max(max(length(across * size), length(up * size)), 1.0)));
}
vec4 popcade_texelFetch(int channel, ivec2 texel, int level) { return popcade_channel_texel(channel, texel); }
ivec2 popcade_textureSize(int channel, int level) { return max(popcade_channel_size(channel) >> level, ivec2(1)); }

// Shadertoy's authors rely on a falling smoothstep, which not every GPU has. Here y points down.
#define popcade_for(T) \
    T popcade_smoothstep(T low, T high, T x) { T t = clamp((x - low) / (high - low), 0.0, 1.0); return t * t * (3.0 - 2.0 * t); } \
    T popcade_dFdy(T x) { return -dFdy(x); }
#define popcade_for_vector(T) popcade_for(T) \
    T popcade_smoothstep(float low, float high, T x) { return popcade_smoothstep(T(low), T(high), x); }
popcade_for(float)
popcade_for_vector(vec2)
popcade_for_vector(vec3)
popcade_for_vector(vec4)

// WGSL lacks these.
#define popcade_tests(B, T, U) \
    B popcade_isnan(T x) { return greaterThan(floatBitsToUint(x) & U(0x7fffffffu), U(0x7f800000u)); } \
    B popcade_isinf(T x) { return equal(floatBitsToUint(x) & U(0x7fffffffu), U(0x7f800000u)); }
popcade_tests(bvec2, vec2, uvec2)
popcade_tests(bvec3, vec3, uvec3)
popcade_tests(bvec4, vec4, uvec4)
bool popcade_isnan(float x) { return popcade_isnan(vec2(x)).x; }
bool popcade_isinf(float x) { return popcade_isinf(vec2(x)).x; }
mat2 popcade_outerProduct(vec2 a, vec2 b) { return mat2(a * b.x, a * b.y); }
mat3 popcade_outerProduct(vec3 a, vec3 b) { return mat3(a * b.x, a * b.y, a * b.z); }
mat4 popcade_outerProduct(vec4 a, vec4 b) { return mat4(a * b.x, a * b.y, a * b.z, a * b.w); }
#define popcade_split(T) T popcade_modf(T x, out T whole) { whole = trunc(x); return x - whole; }
popcade_split(float)
popcade_split(vec2)
popcade_split(vec3)
popcade_split(vec4)

// Only a call with one argument comes here.
mat2 popcade_mat2(vec4 v) { return mat2(v.xy, v.zw); }
mat2 popcade_mat2(float x) { return mat2(x, 0.0, 0.0, x); }
mat2 popcade_mat2(mat2 m) { return m; }
mat2 popcade_mat2(mat3 m) { return mat2(m[0].xy, m[1].xy); }
mat2 popcade_mat2(mat4 m) { return mat2(m[0].xy, m[1].xy); }

#define GL_ES 1
#define __VERSION__ 300
#define HW_PERFORMANCE 0

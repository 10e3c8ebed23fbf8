#include "shaders/lib/pearl.wgsl"

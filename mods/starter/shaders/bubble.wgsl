// This function colours every pixel of every bubble. Change a number and save: the running game shows it at once.
// If you make a mistake, the game tells you its line and goes on with the last version that worked.
//
//   b.position  vec2f  from the centre, 1 long at the rim, y upwards
//   b.radius    f32    in pixels
//   b.colour    vec3f  its own colour
//   b.kind      u32    which of its game's kinds it is
//   b.seed      f32    0 to 1, another for each bubble
//   b.pop       f32    0 while it is whole, rising to 1 as it bursts
//
//   iTime, iResolution and iMouse are as in Shadertoy. iGame tells the games apart.
//   iValue.NAME is a slider from mod.toml.

fn bubble(b: Bubble) -> vec4f {
    // It swells as it pops.
    let r = length(b.position) / (1.0 + 0.6 * b.pop);

    // Rings that run outwards. Try b.position.x in place of r.
    let ring = 0.5 + 0.5 * sin((r * iValue.rings - iTime + b.seed) * 6.283);
    let colour = mix(b.colour * 0.75, mix(b.colour, vec3f(1.0), 0.45), ring);

    // Opaque inside the rim, with an edge one pixel wide.
    let inside = saturate((1.0 - r) * b.radius);
    return vec4f(colour, inside * (1.0 - b.pop));
}

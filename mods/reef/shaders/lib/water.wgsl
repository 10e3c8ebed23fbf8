// The sea, painted from back to front. `p` is in window heights from the middle of the bottom edge.
// Music and trails only add light, so the picture is whole in silence and on its first frame.
#include "common.wgsl"

// Night water, with shafts of moonlight and a net of ripples under the surface.
fn moonlit(p: vec2f) -> vec3f {
    var colour = mix(vec3f(0.05, 0.04, 0.22), vec3f(0.01, 0.17, 0.36), smoothstep(0.0, 0.7, p.y));
    let moon = p - vec2f(0.45, 1.5);
    let slant = moon.x / moon.y;
    let shafts = (0.5 + 0.5 * sway(slant * 17.0 + iTime * 0.21)) * (0.6 + 0.4 * sway(slant * 41.0 - iTime * 0.33));
    let lit = soft(length(moon), 2.1);
    colour += vec3f(0.08, 0.62, 0.62) * lit * (0.4 + shafts * (0.75 + 0.5 * iMusic.y));
    if p.y > 0.72 {
        var q = vec2f(p.x * 5.0, 3.2) / (p.y - 0.5);
        q += 0.8 * vec2f(sway(q.y * 2.3 + iTime * 0.5), sway(q.x * 0.8 + iTime * 0.5));
        colour += vec3f(0.2, 0.55, 0.55) * soft(sway(q.x) + sway(q.y * 2.6), 0.7) * soft(1.0 - p.y, 0.28) * 0.6;
    }
    return colour;
}

// How much of this pixel a far ridge covers. It rises towards the sides, to cradle the field.
fn ridge(p: vec2f, height: f32, seed: f32) -> f32 {
    let x = p.x + seed;
    let lumps = 0.04 * sway(x * 7.0) + 0.024 * abs(sway(x * 17.0)) + 0.009 * abs(sway(x * 53.0));
    return fill(p.y - height - 0.2 * min(p.x * p.x, 1.0) - lumps, iResolution.y * 0.4);
}

// Far kelp: one leafy stalk in each column.
fn kelp(p: vec2f) -> f32 {
    let x = (p.x + 0.03 * p.y * sway(p.y * 8.0 - iTime * 0.7 + p.x * 3.0)) * 13.0;
    let h = hash(vec2f(floor(x), 3.0));
    let across = fract(x) - 0.5;
    let left = saturate((0.12 + h.x * 0.4 + 0.3 * min(abs(floor(x)) / 12.0, 1.0) - p.y) * 6.0);
    let leaves = abs(sway(p.y * 46.0 - abs(across) * 7.0 + sign(across) * 0.8 + h.y * 6.0));
    return fill(abs(across) + 0.03 - (0.08 + 0.24 * leaves * leaves) * sqrt(left), 30.0) * step(0.35, h.z);
}

// A ribbon of small fish that crosses the window.
fn shoal(p: vec2f) -> f32 {
    var q = vec2f(p.x - iTime * 0.025, p.y - 0.5 - 0.08 * sway(p.x * 3.0 + 1.0)) * vec2f(22.0, 44.0);
    if abs(q.y) > 3.0 { return 0.0; }
    q.x += floor(q.y) * 0.37;
    let h = hash(floor(q));
    let f = fract(q) - 0.4 - h.xy * 0.2;
    let body = length(f * vec2f(1.0, 1.2)) - 0.23;
    let tail = max(abs(f.y) + f.x * 1.3 + 0.22, -f.x - 0.36);
    return fill(min(body, tail), 14.0) * step(0.45 + abs(floor(q.y) + 0.5) * 0.14, h.z);
}

// A jellyfish's light. Its bell opens to the bass, and each has a band of the spectrum in its tentacles.
fn jellyfish(p: vec2f, home: vec2f, size: f32, tint: vec3f, band: f32) -> vec3f {
    let phase = iTime * 1.3 + home.x * 9.0;
    var q = (p - home - vec2f(0.02 * sway(phase * 0.13), 0.03 * sway(phase * 0.21))) / size;
    if abs(q.x) > 2.8 || q.y > 3.0 || q.y < -4.6 { return vec3f(0.0); }
    let halo = soft(length(q - vec2f(0.0, 0.2)), 2.7) * 0.42;
    let beat = 0.07 * sway(phase) + 0.14 * iMusic.y;
    q.x += q.y * 0.2 * sign(home.x);
    q *= vec2f(1.0 - beat, 1.08 + beat);

    let hem = q.y + 0.16 * (1.0 - q.x * q.x) + 0.08 * abs(sway(q.x * 9.0));
    let r = length(q);
    let sharp = size * iResolution.y * 0.7;
    let ribs = soft(sway(q.x / sqrt(max(1.02 - q.y * q.y, 0.02)) * 8.0), 0.5) * 0.2;
    let heart = soft(length((q - vec2f(0.0, 0.3)) * vec2f(1.0, 1.6)), 0.8);
    let bell = fill(r - 1.0, sharp) * fill(-hem, sharp) * (0.2 + 0.65 * r * r * r * r * r + ribs + heart + soft(hem, 0.2) * 0.7);

    let down = max(-q.y, 0.0);
    let x = (q.x + 0.11 * down * sway(down * 2.2 - phase + q.x * 1.6)) * (1.0 + down * 0.08);
    let threads = soft(fract(x * 3.5) - 0.5, 0.2) * step(abs(x), 0.86) * (0.6 + 0.4 * sway(down * 9.0 - phase * 2.0 + floor(x * 3.5) * 2.0));
    let arms = soft(abs(x) - 0.16 - 0.07 * sway(down * 11.0), 0.17) * saturate(1.0 - down / 2.8);
    let hanging = (threads + arms) * fill(hem, sharp) * saturate(1.0 - down / 4.2) * (0.85 + spectrumAt(band));
    return tint * (halo + bell + hanging) + bell * bell * 0.22;
}

// One drifting speck in each cell. They glitter to the music's middle and treble.
fn plankton(p: vec2f, cells: f32) -> f32 {
    let q = (p + vec2f(0.03 * sway(iTime * 0.3 + p.y * 4.0 + cells), -iTime * 0.2 / cells)) * cells;
    let h = hash(floor(q) + cells);
    let away = length(fract(q) - 0.25 - h.xy * 0.5);
    let shine = h.z * h.z * (0.7 + 0.3 * sway(iTime * 1.4 + h.x * 40.0)) + 0.6 * mix(iMusic.z, iMusic.w, h.y);
    return (soft(away, 0.06) * 2.0 + soft(away, 0.25) * 0.3) * shine;
}

// The colour, and in alpha the light that lingers. That comes back from `previousAt`, so trails need no buffer.
fn water(fragCoord: vec2f) -> vec4f {
    let p = vec2f(fragCoord.x - 0.5 * iResolution.x, fragCoord.y) / iResolution.y;
    var colour = moonlit(p);
    colour = mix(colour, vec3f(0.03, 0.14, 0.36), ridge(p, 0.25, 2.0) * 0.6);
    colour = mix(colour, vec3f(0.01, 0.11, 0.25), kelp(p) * 0.6);
    colour = mix(colour, vec3f(0.05, 0.06, 0.25), ridge(p, 0.11, 5.3) * 0.85);
    colour += vec3f(0.3, 0.08, 0.45) * soft(p.y, 0.4) * (0.5 + 0.3 * sway(p.x * 5.0 + 1.0) + 0.4 * iMusic.x);
    colour += vec3f(0.12, 0.36, 0.42) * shoal(p);

    // Each jellyfish has a patch of the window to itself, so a pixel pays for only one: place, size and band.
    // The large ones keep to the sides, clear of the field and the panels.
    var jelly = vec4f(0.7, 0.42, 0.066, 0.03);
    var tint = vec3f(0.85, 0.25, 0.7);
    if p.y > 0.635 { jelly = vec4f(0.82, 0.79, 0.03, 0.2); tint = vec3f(0.75, 0.5, 0.2); }
    if p.x < 0.3 { jelly = vec4f(-0.17, 0.42, 0.036, 0.4); tint = vec3f(0.25, 0.45, 0.7); }
    if p.x < -0.34 { jelly = vec4f(-0.5, 0.35, 0.034, 0.3); tint = vec3f(0.55, 0.3, 0.9); }
    if p.x < -0.65 { jelly = vec4f(-0.8, 0.7, 0.045, 0.1); tint = vec3f(0.2, 0.6, 0.9); }
    colour += jellyfish(p, jelly.xy, jelly.z, tint, jelly.w);

    // Plankton flares where a pop's ring passes, as it does in a real wake.
    let stirred = stir(fragCoord);
    let specks = plankton(p, 9.0) + 0.6 * plankton(p, 23.0);
    let fresh = specks * (0.8 + 5.0 * stirred) + stirred * 0.55;
    // Reading from a little above makes the old light sink, which lengthens each speck's tail.
    let before = previousAt(fragCoord / iResolution.xy + vec2f(0.0, 0.006 * iTimeDelta)).a;
    let light = saturate(max(fresh, before * (1.0 - 2.2 * iTimeDelta)));

    // Danger is a red tide that wells up from the floor.
    let alarm = vec3f(1.0, 0.25, 0.3);
    colour = mix(colour, alarm * 0.55, iDanger * soft(p.y, 1.1) * (0.75 + 0.15 * sway(iTime * 3.0)));
    return vec4f(colour + mix(iValue.glow, alarm, iDanger * 0.8) * light * iValue.life, light);
}

// Helpers that the water, the pearls and the ripple share.

fn hash(p: vec2f) -> vec3f {
    var q = fract(p.xyx * vec3f(0.1031, 0.103, 0.0973));
    q += dot(q, q.yxz + 33.33);
    return fract((q.xxy + q.yzz) * q.zyx);
}

// Near enough to sin() for water, and much cheaper on a software rasteriser.
fn sway(angle: f32) -> f32 {
    let x = 1.0 - 2.0 * fract(angle * 0.15915);
    return 4.0 * x * (1.0 - abs(x));
}

// 1 at a distance of 0, and 0 from `reach` on. Cheaper than exp().
fn soft(away: f32, reach: f32) -> f32 {
    let x = saturate(1.0 - abs(away) / reach);
    return x * x;
}

// 1 where `outside` is negative, with an edge that is 1 / `scale` wide.
fn fill(outside: f32, scale: f32) -> f32 {
    return saturate(0.5 - outside * scale);
}

// How hard the rings that spread from the latest pops stir this pixel, from 0 to 1.
fn stir(fragCoord: vec2f) -> f32 {
    var sum = 0.0;
    for (var i = 0; i < 16; i++) {
        let age = iPops[i].z;
        // The newest come first, so the rest are older still.
        if age > 2.0 { break; }
        let away = distance(fragCoord, iPops[i].xy) / iField.w;
        sum += soft(away - age * 0.5, 0.05 + age * 0.05) * soft(age, 2.0);
    }
    return sum / (1.0 + sum);
}

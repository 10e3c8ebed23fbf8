//! When a moving point meets a shape, as a fraction of its move. Swept tests cannot tunnel at any speed.

use glam::Vec2;

/// The fractions at which the line through `from` along `travel` enters and leaves a circle.
fn crossings(from: Vec2, travel: Vec2, centre: Vec2, radius: f32) -> Option<(f32, f32)> {
    let offset = from - centre;
    let (a, half_b) = (travel.length_squared(), offset.dot(travel));
    let discriminant = half_b * half_b - a * (offset.length_squared() - radius * radius);
    (discriminant > 0.0).then(|| {
        let root = discriminant.sqrt();
        ((-half_b - root) / a, (-half_b + root) / a)
    })
}

/// When the point first comes within `radius` of `centre`: 0 if it starts there.
pub fn circle(from: Vec2, travel: Vec2, centre: Vec2, radius: f32) -> Option<f32> {
    let (enters, leaves) = crossings(from, travel, centre, radius)?;
    (enters <= 1.0 && leaves > 0.0).then_some(enters.max(0.0))
}

/// When a coordinate that falls by `-travel` reaches `limit`: 0 if it is already beyond.
pub fn lower_limit(from: f32, travel: f32, limit: f32) -> Option<f32> {
    (travel < 0.0 && from + travel <= limit).then(|| ((limit - from) / travel).clamp(0.0, 1.0))
}

pub fn upper_limit(from: f32, travel: f32, limit: f32) -> Option<f32> {
    lower_limit(-from, -travel, -limit)
}

/// The last moment at which the point is `radius` or more from all `centres`.
pub fn last_clear(from: Vec2, travel: Vec2, centres: &[Vec2], radius: f32) -> Option<f32> {
    let mut moment = 1.0;
    // Backing out of one circle can end inside another. Each turn leaves one for good, so this ends.
    while let Some((enters, _)) = centres
        .iter()
        .filter_map(|&centre| crossings(from, travel, centre, radius))
        .find(|&(enters, leaves)| enters < moment && moment < leaves)
    {
        if enters < 0.0 {
            return None;
        }
        moment = enters;
    }
    Some(moment)
}

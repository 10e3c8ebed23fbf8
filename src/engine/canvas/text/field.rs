//! Glyphs as signed distance fields: one small picture is sharp at any size, and gives outlines for nothing.

use cosmic_text::Command;
use glam::{UVec2, Vec2, vec2};

use crate::engine::canvas::atlas::Raster;

/// The font size at which fields are made.
pub const EM_TEXELS: f32 = 56.0;
/// The distance that takes a field from its middle value to either end.
pub const REACH_TEXELS: f32 = 8.0;
const CURVE_PIECES: usize = 6;

pub fn rasterise(outline: &[Command]) -> Option<Raster> {
    let edges = flatten(outline);
    let corners = edges.iter().map(|&(from, _)| from);
    let min = (corners.clone().reduce(Vec2::min)? - REACH_TEXELS).floor();
    let size = ((corners.reduce(Vec2::max)? + REACH_TEXELS).ceil() - min).min(Vec2::splat(8.0 * EM_TEXELS)).as_uvec2();
    let texels = size.element_product() as usize;
    let (mut nearest, mut crossings) = (vec![REACH_TEXELS * REACH_TEXELS; texels], vec![0; texels]);
    for &(from, to) in &edges {
        note_edge(from - min, to - min, size, &mut nearest, &mut crossings);
    }
    let mut pixels = Vec::with_capacity(4 * nearest.len());
    for (nearest, crossings) in nearest.chunks(size.x as usize).zip(crossings.chunks(size.x as usize)) {
        // By the non-zero winding rule, a texel is inside unless the edges to its left cancel out.
        let mut winding = 0;
        for (squared, crossing) in nearest.iter().zip(crossings) {
            winding += crossing;
            let depth = squared.sqrt() * if winding == 0 { -1.0 } else { 1.0 };
            pixels.extend([(128.0 + 127.5 * depth / REACH_TEXELS) as u8; 4]);
        }
    }
    Some(Raster { size, paint: Box::new(|| pixels), offset: min })
}

/// Notes the edge's squared distance in the texels within its reach, and its direction in the first texel to the right of
/// where it crosses each row. A Han letter has hundreds of edges, so no texel can afford to look at them all.
fn note_edge(from: Vec2, to: Vec2, size: UVec2, nearest: &mut [f32], crossings: &mut [i32]) {
    let (along, first) = (to - from, (from.min(to) - REACH_TEXELS).as_uvec2());
    let end = (from.max(to) + REACH_TEXELS).ceil().as_uvec2().min(size);
    for row in first.y..end.y {
        let (y, start) = (row as f32 + 0.5, (row * size.x) as usize);
        for column in first.x..end.x {
            let offset = vec2(column as f32 + 0.5, y) - from;
            let foot = along * (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
            let nearest = &mut nearest[start + column as usize];
            *nearest = nearest.min(offset.distance_squared(foot));
        }
        let column = (from.x + along.x * (y - from.y) / along.y + 0.5) as u32;
        if (from.y <= y) != (to.y <= y) && column < size.x {
            crossings[start + column as usize] += if along.y > 0.0 { 1 } else { -1 };
        }
    }
}

/// The outline as straight edges, with y downwards.
fn flatten(outline: &[Command]) -> Vec<(Vec2, Vec2)> {
    let mut edges = Vec::new();
    let (mut start, mut last) = (Vec2::ZERO, Vec2::ZERO);
    for command in outline {
        let controls = match *command {
            Command::MoveTo(to) => {
                start = vec2(to.x, -to.y);
                last = start;
                continue;
            }
            Command::LineTo(to) => vec![last, vec2(to.x, -to.y)],
            Command::QuadTo(a, to) => vec![last, vec2(a.x, -a.y), vec2(to.x, -to.y)],
            Command::CurveTo(a, b, to) => vec![last, vec2(a.x, -a.y), vec2(b.x, -b.y), vec2(to.x, -to.y)],
            Command::Close => vec![last, start],
        };
        let pieces = if controls.len() == 2 { 1 } else { CURVE_PIECES };
        for piece in 1..=pieces {
            let next = bezier(&controls, piece as f32 / pieces as f32);
            if next != last {
                edges.push((last, next));
            }
            last = next;
        }
    }
    edges
}

fn bezier(controls: &[Vec2], progress: f32) -> Vec2 {
    match controls {
        [only] => *only,
        _ => {
            let (early, late) = (&controls[..controls.len() - 1], &controls[1..]);
            bezier(early, progress) * (1.0 - progress) + bezier(late, progress) * progress
        }
    }
}

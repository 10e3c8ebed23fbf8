//! Glyphs as signed distance fields: one small picture is sharp at any size, and gives outlines for nothing.

use cosmic_text::Command;
use glam::{Vec2, vec2};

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
    let mut pixels = Vec::with_capacity(4 * size.element_product() as usize);
    let mut near_row = Vec::new();
    for row in 0..size.y {
        let y = min.y + row as f32 + 0.5;
        near_row.clear();
        near_row
            .extend(edges.iter().filter(|(a, b)| a.y.min(b.y) - REACH_TEXELS < y && y < a.y.max(b.y) + REACH_TEXELS));
        for column in 0..size.x {
            let depth = depth_inside(vec2(min.x + column as f32 + 0.5, y), &near_row);
            pixels.extend([(128.0 + 127.5 * depth / REACH_TEXELS) as u8; 4]);
        }
    }
    Some(Raster { size, paint: Box::new(|| pixels), offset: min })
}

/// The distance to the nearest edge: positive inside the glyph, by the non-zero winding rule.
fn depth_inside(point: Vec2, edges: &[(Vec2, Vec2)]) -> f32 {
    let (mut nearest_squared, mut winding) = (REACH_TEXELS * REACH_TEXELS, 0);
    for &(from, to) in edges {
        let (along, offset) = (to - from, point - from);
        let foot = along * (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
        nearest_squared = nearest_squared.min(offset.distance_squared(foot));
        if (from.y <= point.y) != (to.y <= point.y) && (along.perp_dot(offset) > 0.0) == (along.y > 0.0) {
            winding += if along.y > 0.0 { 1 } else { -1 };
        }
    }
    nearest_squared.sqrt() * if winding == 0 { -1.0 } else { 1.0 }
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

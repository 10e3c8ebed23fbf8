//! A picture file, SVG or PNG, that can be painted at any size.

mod bitmap;
#[cfg(test)]
mod tests;
mod vector;

use glam::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::content::Bytes;
use crate::problem::Problem;

const MAX_SIDE: u32 = 8192;

/// How a picture fills a place of another shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    Stretched,
    /// Whole, in its own shape, and centred.
    Contained,
}

enum Form {
    Vector(Box<usvg::Tree>),
    /// Kept as its file, which is far smaller than its pixels.
    Bitmap(Bytes),
}

pub struct Artwork {
    /// In its own pixels.
    pub size: UVec2,
    /// About parts of it that are not drawn.
    pub warnings: Vec<Problem>,
    form: Form,
}

impl Artwork {
    /// What it is, is told by its contents and not by its name.
    pub fn read(bytes: Bytes) -> Result<Self, Problem> {
        if let Some(format) = other_format(&bytes) {
            return Err(Problem::new(format!("this is {format}; save it as PNG or plain SVG")));
        }
        if bytes.starts_with(bitmap::SIGNATURE) {
            let size = bitmap::decode(&bytes).map(|pixmap| UVec2::new(pixmap.width(), pixmap.height()))?;
            return Ok(Self { size, warnings: Vec::new(), form: Form::Bitmap(bytes) });
        }
        let mut warnings = Vec::new();
        let tree = vector::parse(&bytes, &mut warnings)?;
        let size = Vec2::new(tree.size().width(), tree.size().height()).round().as_uvec2().max(UVec2::ONE);
        check_size(size).map(|()| Self { size, warnings, form: Form::Vector(Box::new(tree)) })
    }

    /// Premultiplied RGBA.
    pub fn paint(&self, size: UVec2, fit: Fit) -> Vec<u8> {
        let Some(mut pixmap) = Pixmap::new(size.x, size.y) else { return Vec::new() };
        let (own, room) = (self.size.as_vec2(), size.as_vec2());
        let shown = if fit == Fit::Contained { own * (room / own).min_element() } else { room };
        let corner = Transform::from_translate((room.x - shown.x) / 2.0, (room.y - shown.y) / 2.0);
        match &self.form {
            Form::Vector(tree) => vector::paint(tree, corner, shown, &mut pixmap),
            Form::Bitmap(bytes) => bitmap::paint(bytes, corner, shown, &mut pixmap),
        }
        pixmap.take()
    }
}

fn check_size(size: UVec2) -> Result<(), Problem> {
    if size.max_element() > MAX_SIDE {
        return Err(Problem::new(format!("the image is {} × {}; the limit is 8,192 pixels a side", size.x, size.y)));
    }
    Ok(())
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [] => Some("an empty file"),
        [0xff, 0xd8, 0xff, ..] => Some("a JPEG"),
        [b'G', b'I', b'F', b'8', ..] => Some("a GIF"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("WebP"),
        [0x1f, 0x8b, ..] => Some("compressed"),
        _ => None,
    }
}

//! A picture file, SVG or PNG, that can be painted at any size.

mod bitmap;
mod css;
mod omissions;
#[cfg(test)]
mod tests;
mod vector;

use glam::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::base::Problem;
use crate::engine::content::{Bytes, Content, FoundFile};

/// How a picture fills a place of another shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    Stretched,
    /// The picture is shown whole, in its own shape, and centred.
    Contained,
}

enum ArtworkSource {
    Vector(Box<usvg::Tree>),
    /// A PNG is kept as its file, which is far smaller than its pixels.
    Bitmap(Bytes),
}

/// How a picture that can be drawn differs from what a browser shows of its file.
#[derive(Debug, Default, PartialEq)]
pub struct ArtworkFlaws {
    /// Parts that are missing or wrong, for which the file fails its check.
    pub omissions: Vec<Problem>,
    /// Parts that may look a little different.
    pub warnings: Vec<Problem>,
}

pub struct Artwork {
    /// The picture's size, in its own pixels.
    pub size: UVec2,
    pub flaws: ArtworkFlaws,
    source: ArtworkSource,
}

impl Artwork {
    /// Reads a picture for a game, which shows what it can of it. The modder is told what is missing.
    pub fn load(content: &Content, file: &FoundFile, bytes: Bytes) -> Result<Self, Problem> {
        let artwork = Self::read(bytes)?;
        artwork.flaws.omissions.iter().for_each(|omission| content.report(omission.clone().in_file(file.path())));
        Ok(artwork)
    }

    /// Reads a picture, whose format is told by its contents and not by its name.
    pub fn read(bytes: Bytes) -> Result<Self, Problem> {
        if let Some(format) = other_format(&bytes) {
            return Err(Problem::new(format!("this is {format}; save it as PNG or plain SVG")));
        }
        let mut flaws = ArtworkFlaws::default();
        if bytes.starts_with(bitmap::SIGNATURE) {
            let size = bitmap::decode(&bytes, &mut flaws).map(|pixmap| UVec2::new(pixmap.width(), pixmap.height()))?;
            return Ok(Self { size, flaws, source: ArtworkSource::Bitmap(bytes) });
        }
        // An SVG's own size costs nothing, since it is painted at the size at which it is shown.
        let tree = vector::parse(&bytes, &mut flaws)?;
        let size = vector::size(&tree).round().as_uvec2().max(UVec2::ONE);
        Ok(Self { size, flaws, source: ArtworkSource::Vector(Box::new(tree)) })
    }

    /// Paints the picture at `size`, as premultiplied RGBA.
    pub fn paint(&self, size: UVec2, fit: Fit) -> Vec<u8> {
        let Some(mut pixmap) = Pixmap::new(size.x, size.y) else { return Vec::new() };
        let own = if let ArtworkSource::Vector(tree) = &self.source { vector::size(tree) } else { self.size.as_vec2() };
        let available = size.as_vec2();
        let shown = if fit == Fit::Contained { own * (available / own).min_element() } else { available };
        let corner = Transform::from_translate((available.x - shown.x) / 2.0, (available.y - shown.y) / 2.0);
        match &self.source {
            ArtworkSource::Vector(tree) => _ = vector::paint(tree, corner, shown, &mut pixmap),
            ArtworkSource::Bitmap(bytes) => bitmap::paint(bytes, corner, shown, &mut pixmap),
        }
        pixmap.take()
    }

    /// Paints the picture once, since some SVGs fail only then.
    pub fn try_painting(&self) -> Result<(), Problem> {
        const SIDE: u32 = 32;
        let (ArtworkSource::Vector(tree), Some(mut pixmap)) = (&self.source, Pixmap::new(SIDE, SIDE)) else {
            return Ok(());
        };
        vector::paint(tree, Transform::identity(), Vec2::splat(SIDE as f32), &mut pixmap)
    }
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

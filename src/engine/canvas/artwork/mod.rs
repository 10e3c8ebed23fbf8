//! A picture file, still or animated, that can be painted at any size.

mod bitmap;
mod css;
mod omissions;
#[cfg(test)]
mod tests;
mod timeline;
mod vector;

use glam::{UVec2, Vec2};
use image::ImageFormat;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

pub use timeline::Timeline;

use crate::base::Problem;
use crate::engine::content::{Bytes, Content, FoundFile, FrameStrip};

/// How a picture fills a place of another shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    Stretched,
    /// The picture is shown whole, in its own shape, and centred.
    Contained,
}

enum ArtworkSource {
    /// A strip's frames stand side by side in it.
    Vector(Box<usvg::Tree>),
    /// A still picture is kept as its file, which is far smaller than its pixels.
    Bitmap(Bytes, ImageFormat),
    Frames(Vec<Pixmap>),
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
    /// The size of one frame, in the picture's own pixels.
    pub size: UVec2,
    pub timeline: Timeline,
    pub flaws: ArtworkFlaws,
    source: ArtworkSource,
}

impl Artwork {
    /// Reads a picture for a game, which shows what it can of it. The modder is told what is missing.
    pub fn load(content: &Content, file: &FoundFile, bytes: Bytes) -> Result<Self, Problem> {
        let artwork = Self::read(bytes)?.cut(file.source.strip_of(file.name))?;
        artwork.flaws.omissions.iter().for_each(|omission| content.report(omission.clone().in_file(file.path())));
        Ok(artwork)
    }

    /// Reads a picture, whose format is told by its contents and not by its name.
    pub fn read(bytes: Bytes) -> Result<Self, Problem> {
        let (mut flaws, timeline) = Default::default();
        if bytes.is_empty() {
            return Err(Problem::new("this is an empty file"));
        }
        let Some(format) = bitmap::format_of(&bytes) else {
            // An SVG's own size costs nothing, since it is painted at the size at which it is shown.
            let tree = vector::parse(&bytes, &mut flaws)?;
            let size = vector::size(&tree).round().as_uvec2().max(UVec2::ONE);
            return Ok(Self { size, timeline, flaws, source: ArtworkSource::Vector(Box::new(tree)) });
        };
        let size = bitmap::decode(&bytes, format, &mut flaws).map(|first| UVec2::new(first.width(), first.height()))?;
        let (frames, seconds): (Vec<_>, Vec<_>) = bitmap::decode_frames(&bytes, format)?.into_iter().unzip();
        Ok(match frames.is_empty() {
            true => Self { size, timeline, flaws, source: ArtworkSource::Bitmap(bytes, format) },
            false => {
                Self { size, timeline: Timeline::of(seconds.into_iter()), flaws, source: ArtworkSource::Frames(frames) }
            }
        })
    }

    /// Makes an animation of a picture that is a strip.
    pub fn cut(self, strip: Option<FrameStrip>) -> Result<Self, Problem> {
        let Some(FrameStrip { frames, frames_a_second }) = strip else { return Ok(self) };
        let source = match self.source {
            ArtworkSource::Frames(_) => {
                return Err(Problem::new("mod.toml calls this a strip, but it is animated itself"));
            }
            ArtworkSource::Bitmap(..) if !self.size.x.is_multiple_of(frames) => {
                return Err(Problem::new(format!(
                    "its width of {} pixels does not divide into {frames} frames",
                    self.size.x
                )));
            }
            ArtworkSource::Bitmap(bytes, format) => {
                let whole = bitmap::decode(&bytes, format, &mut ArtworkFlaws::default())?;
                ArtworkSource::Frames((0..frames).filter_map(|index| bitmap::cut(&whole, index, frames)).collect())
            }
            vector => vector,
        };
        let timeline = Timeline::of((0..frames).map(|_| frames_a_second.recip()));
        Ok(Self { size: self.size.with_x((self.size.x / frames).max(1)), timeline, source, flaws: self.flaws })
    }

    /// Paints the first frame at `size`, as premultiplied RGBA.
    pub fn paint(&self, size: UVec2, fit: Fit) -> Vec<u8> {
        self.paint_frame(0, size, fit)
    }

    pub fn paint_frame(&self, frame: u32, size: UVec2, fit: Fit) -> Vec<u8> {
        let Some(mut pixmap) = Pixmap::new(size.x, size.y) else { return Vec::new() };
        let (frame, strip) = (frame % self.timeline.frames(), Vec2::new(self.timeline.frames() as f32, 1.0));
        let own = if let ArtworkSource::Vector(tree) = &self.source {
            vector::size(tree) / strip
        } else {
            self.size.as_vec2()
        };
        let available = size.as_vec2();
        let shown = if fit == Fit::Contained { own * (available / own).min_element() } else { available };
        let margin = (available - shown) / 2.0;
        let corner = Transform::from_translate(margin.x, margin.y);
        match &self.source {
            ArtworkSource::Vector(tree) => {
                _ = vector::paint(tree, corner.pre_translate(-shown.x * frame as f32, 0.0), shown * strip, &mut pixmap);
                // The neighbouring frames would show beside this one.
                let beside = if strip.x > 1.0 { margin.x.ceil() as usize } else { 0 };
                for row in pixmap.data_mut().chunks_exact_mut(4 * size.x as usize) {
                    row[..4 * beside].fill(0);
                    row[4 * (size.x as usize - beside)..].fill(0);
                }
            }
            ArtworkSource::Bitmap(bytes, format) => {
                let decoded = bitmap::decode(bytes, *format, &mut ArtworkFlaws::default());
                decoded.into_iter().for_each(|source| bitmap::paint(source, corner, shown, &mut pixmap));
            }
            ArtworkSource::Frames(frames) => bitmap::paint(frames[frame as usize].clone(), corner, shown, &mut pixmap),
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

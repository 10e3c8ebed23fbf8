//! PNG, JPEG, GIF and WebP files, still or animated.

use std::io::Cursor;

use glam::{UVec2, Vec2, vec2};
use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::{AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbaImage};
use resvg::tiny_skia::{ColorU8, FilterQuality, IntSize, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform};

use super::ArtworkFlaws;
use crate::base::Problem;

const MAX_SIDE: u32 = 8192;
const MAX_FRAMES: usize = 256;
/// An animation is kept decoded, at four bytes a pixel.
const MAX_PIXELS_OF_ALL_FRAMES: usize = 64 << 20;
/// As in a browser, a frame that asks for next to no time gets this.
const USUAL_FRAME_SECONDS: f32 = 0.1;
/// A picture no larger than this is taken for pixel art, and keeps hard edges when it is enlarged.
const PIXEL_ART_SIDE: u32 = 64;

pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let is_known = |format: &ImageFormat| format.reading_enabled();
    image::guess_format(bytes).ok().filter(is_known).or(bytes.starts_with(b"\x89PNG").then_some(ImageFormat::Png))
}

/// The first frame, turned upright as its camera has asked.
pub fn decode(bytes: &[u8], format: ImageFormat, flaws: &mut ArtworkFlaws) -> Result<Pixmap, Problem> {
    if let Ok(header) = png::Decoder::new(Cursor::new(bytes)).read_header_info() {
        check_size(UVec2::new(header.width, header.height))?;
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits());
    let mut decoder = reader.into_decoder().map_err(|error| damaged(format, &error))?;
    check_size(decoder.dimensions().into())?;
    if decoder.icc_profile().ok().flatten().is_some_and(|profile| is_not_srgb(&profile)) || has_other_primaries(bytes) {
        let message = "its colour profile is ignored, so its colours may shift; convert it to sRGB";
        flaws.warnings.push(Problem::new(message));
    }
    let orientation = decoder.orientation().ok().filter(|_| format != ImageFormat::Png);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|error| damaged(format, &error))?;
    orientation.into_iter().for_each(|orientation| image.apply_orientation(orientation));
    premultiplied(image.into_rgba8())
}

/// Every frame with its seconds, or none if the picture is still. [`decode`] must have accepted it.
pub fn decode_frames(bytes: &[u8], format: ImageFormat) -> Result<Vec<(Pixmap, f32)>, Problem> {
    let mut frames = Vec::new();
    for frame in animation(bytes, format).map_err(|error| damaged(format, &error))?.into_iter().flatten() {
        let frame = frame.map_err(|error| damaged(format, &error))?;
        if frames.len() == MAX_FRAMES || (frames.len() + 1) * frame.buffer().len() / 4 > MAX_PIXELS_OF_ALL_FRAMES {
            return Err(Problem::new("an animation may have at most 256 frames, and 64 million pixels in all"));
        }
        let seconds = Some(std::time::Duration::from(frame.delay()).as_secs_f32()).filter(|&seconds| seconds > 0.0105);
        frames.push((premultiplied(frame.into_buffer())?, seconds.unwrap_or(USUAL_FRAME_SECONDS)));
    }
    Ok(if frames.len() > 1 { frames } else { Vec::new() })
}

fn animation(bytes: &[u8], format: ImageFormat) -> ImageResult<Option<Frames<'_>>> {
    let file = Cursor::new(bytes);
    Ok(match format {
        ImageFormat::Gif => {
            let mut decoder = GifDecoder::new(file)?;
            decoder.set_limits(limits())?;
            Some(decoder.into_frames())
        }
        ImageFormat::WebP => {
            Some(WebPDecoder::new(file)?).filter(WebPDecoder::has_animation).map(WebPDecoder::into_frames)
        }
        ImageFormat::Png => {
            let decoder = PngDecoder::with_limits(file, limits())?;
            decoder.is_apng()?.then(|| decoder.apng()).transpose()?.map(AnimationDecoder::into_frames)
        }
        _ => None,
    })
}

/// Enough for the largest picture at 16 bits a sample.
fn limits() -> image::Limits {
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(9 * u64::from(MAX_SIDE * MAX_SIDE));
    limits
}

fn check_size(size: UVec2) -> Result<(), Problem> {
    match size.max_element() {
        ..=MAX_SIDE => Ok(()),
        _ => Err(Problem::new(format!("the image is {} × {}; the limit is 8,192 pixels a side", size.x, size.y))),
    }
}

fn damaged(format: ImageFormat, error: &image::ImageError) -> Problem {
    Problem::new(format!("the {} is damaged or cut short ({error})", format!("{format:?}").to_uppercase()))
}

fn premultiplied(mut image: RgbaImage) -> Result<Pixmap, Problem> {
    for image::Rgba(pixel) in image.pixels_mut() {
        let colour = ColorU8::from_rgba(pixel[0], pixel[1], pixel[2], pixel[3]).premultiply();
        *pixel = [colour.red(), colour.green(), colour.blue(), colour.alpha()];
    }
    let size = IntSize::from_wh(image.width(), image.height());
    size.and_then(|size| Pixmap::from_vec(image.into_raw(), size)).ok_or_else(|| Problem::new("the picture is empty"))
}

fn is_not_srgb(profile: &[u8]) -> bool {
    // A profile names itself in ASCII or in UTF-16.
    let names = |name: &[u8]| profile.windows(name.len()).any(|window| window == name);
    !names(b"sRGB") && !names(b"s\0R\0G\0B") && names(b"rXYZ")
}

/// Only a PNG says so without a profile.
fn has_other_primaries(bytes: &[u8]) -> bool {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok();
    reader
        .and_then(|reader| reader.info().coding_independent_code_points)
        .is_some_and(|points| points.color_primaries != 1)
}

/// The frame at `index` of a strip of so many.
pub fn cut(strip: &Pixmap, index: u32, frames: u32) -> Option<Pixmap> {
    let width = strip.width() / frames;
    strip.clone_rect(IntSize::from_wh(width, strip.height())?.to_int_rect((index * width) as i32, 0))
}

pub fn paint(mut source: Pixmap, corner: Transform, shown: Vec2, onto: &mut Pixmap) {
    let size = |pixmap: &Pixmap| vec2(pixmap.width() as f32, pixmap.height() as f32);
    let is_pixel_art = source.width().max(source.height()) <= PIXEL_ART_SIDE && shown.cmpge(size(&source) * 1.5).all();
    // Filtering looks at only two pixels each way, so a much larger picture is first halved, as often as it takes.
    while size(&source).cmpgt(shown.max(Vec2::ONE) * 2.0).any() {
        let half = (size(&source) / 2.0).max(shown.min(size(&source))).ceil();
        let Some(mut smaller) = Pixmap::new(half.x as u32, half.y as u32) else { return };
        draw(&source, FilterQuality::Bilinear, Transform::identity(), half, &mut smaller);
        source = smaller;
    }
    draw(&source, if is_pixel_art { FilterQuality::Nearest } else { FilterQuality::Bilinear }, corner, shown, onto);
}

fn draw(source: &Pixmap, quality: FilterQuality, corner: Transform, shown: Vec2, onto: &mut Pixmap) {
    let scale = Transform::from_scale(shown.x / source.width() as f32, shown.y / source.height() as f32);
    let shader = Pattern::new(source.as_ref(), SpreadMode::Pad, quality, 1.0, scale);
    if let Some(area) = Rect::from_xywh(0.0, 0.0, shown.x, shown.y) {
        onto.fill_rect(area, &Paint { shader, anti_alias: false, ..Paint::default() }, corner, None);
    }
}

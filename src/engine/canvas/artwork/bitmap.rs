//! PNG files of every depth and colour type.

use std::io::Cursor;

use glam::{Vec2, uvec2, vec2};
use png::{ColorType, Transformations};
use resvg::tiny_skia::{ColorU8, FilterQuality, IntSize, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform};

use super::ArtworkFlaws;
use crate::base::Problem;

pub const SIGNATURE: &[u8] = b"\x89PNG";
const MAX_SIDE: u32 = 8192;
/// A picture no larger than this is taken for pixel art, and keeps hard edges when it is enlarged.
const PIXEL_ART_SIDE: u32 = 64;

pub fn decode(bytes: &[u8], flaws: &mut ArtworkFlaws) -> Result<Pixmap, Problem> {
    let damaged = |error| Problem::new(format!("the PNG is damaged or cut short ({error})"));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::normalize_to_color8());
    let size = decoder.read_header_info().map(|header| uvec2(header.width, header.height)).map_err(damaged)?;
    if size.max_element() > MAX_SIDE {
        return Err(Problem::new(format!("the image is {} × {}; the limit is 8,192 pixels a side", size.x, size.y)));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    find_flaws(reader.info(), flaws);
    let mut samples = vec![0; 4 * size.element_product() as usize];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;

    // Pixels are converted in place and from the end, since the largest picture takes 256 MiB.
    let places = if frame.color_type == ColorType::GrayscaleAlpha { [0, 0, 0, 1] } else { [0, 1, 2, 3] };
    samples.truncate(4 * (frame.width * frame.height) as usize);
    for pixel in (0..samples.len() / 4).rev() {
        let [red, green, blue, alpha] = places.map(|place| samples[pixel * (places[3] + 1) + place]);
        let colour = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        samples[4 * pixel..][..4].copy_from_slice(&[colour.red(), colour.green(), colour.blue(), alpha]);
    }
    let pixmap = IntSize::from_wh(frame.width, frame.height).and_then(|size| Pixmap::from_vec(samples, size));
    pixmap.ok_or_else(|| Problem::new("the PNG is empty"))
}

fn find_flaws(info: &png::Info, flaws: &mut ArtworkFlaws) {
    if info.animation_control.is_some_and(|animation| animation.num_frames > 1) {
        flaws.omissions.push(Problem::new("this PNG is animated, and only one frame is drawn; save a still picture"));
    }
    // A profile names itself in ASCII or in UTF-16.
    let names = |profile: &[u8], name: &[u8]| profile.windows(name.len()).any(|window| window == name);
    let is_other =
        |profile: &[u8]| !names(profile, b"sRGB") && !names(profile, b"s\0R\0G\0B") && names(profile, b"rXYZ");
    let has_other_primaries = info.coding_independent_code_points.is_some_and(|points| points.color_primaries != 1);
    if has_other_primaries || info.icc_profile.as_deref().is_some_and(is_other) {
        flaws
            .warnings
            .push(Problem::new("its colour profile is ignored, so its colours may shift; convert it to sRGB"));
    }
}

pub fn paint(bytes: &[u8], corner: Transform, shown: Vec2, onto: &mut Pixmap) {
    let Ok(mut source) = decode(bytes, &mut ArtworkFlaws::default()) else { return };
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

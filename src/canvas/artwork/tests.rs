use glam::uvec2;
use png::{BitDepth, ColorType};

use super::*;
use crate::content::built_in::FILES;
use crate::testing::png;

fn svg(body: &str) -> Result<Artwork, Problem> {
    let text = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 4'>{body}</svg>");
    Artwork::read(text.into_bytes().into())
}

#[test]
fn every_built_in_sprite_is_whole_and_shows_something() {
    for (name, bytes) in FILES.iter().filter(|(name, _)| name.starts_with("assets/sprites/")) {
        let artwork = Artwork::read((*bytes).into()).unwrap();
        assert!(artwork.warnings.is_empty() && artwork.paint(uvec2(8, 8), Fit::Stretched) != [0; 256], "{name}");
    }
}

#[test]
fn every_kind_of_png_becomes_premultiplied_rgba() {
    for (colour, depth, samples, expected) in [
        (ColorType::Grayscale, BitDepth::One, &[0x80][..], [255, 255, 255, 255]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[0x40, 0x40], [64, 64, 64, 255]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[200, 128], [100, 100, 100, 128]),
        (ColorType::Indexed, BitDepth::Four, &[0x00], [1, 2, 3, 255]),
        (ColorType::Rgb, BitDepth::Eight, &[9, 8, 7], [9, 8, 7, 255]),
        (ColorType::Rgba, BitDepth::Sixteen, &[255, 255, 0, 0, 0, 0, 51, 51], [51, 0, 0, 51]),
    ] {
        let artwork = Artwork::read(png(uvec2(1, 1), colour, depth, samples).into()).unwrap();
        assert_eq!(artwork.paint(uvec2(3, 3), Fit::Stretched), expected.repeat(9), "{colour:?}");
    }
}

#[test]
fn a_large_png_is_averaged_down_and_a_tiny_one_keeps_hard_edges() {
    let stripes =
        |width| png(uvec2(width, 1), ColorType::Grayscale, BitDepth::Eight, &[0, 0, 0, 240].repeat(width as usize / 4));
    let reds = |file: Vec<u8>, width| {
        Vec::from_iter(
            Artwork::read(file.into()).unwrap().paint(uvec2(width, 2), Fit::Stretched).into_iter().step_by(4),
        )
    };
    assert!(reds(stripes(1024), 8).iter().all(|red| red.abs_diff(60) <= 2));
    assert_eq!(reds(stripes(4), 8)[4..8], [0, 0, 240, 240]);
}

#[test]
fn a_contained_picture_keeps_its_shape() {
    let painted = svg("<rect width='8' height='4'/>").unwrap().paint(uvec2(4, 4), Fit::Contained);
    assert_eq!(Vec::from_iter(painted.chunks(16).map(|row| row[3])), [0, 255, 255, 0]);
}

#[test]
fn a_png_over_the_limit_is_refused_by_its_header_alone() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 8193, 8000).write_header());
    let mut message = String::new();
    let spent = allocation_counter::measure(|| message = Artwork::read(header.into()).err().unwrap().message);
    assert!(message.contains("8,192 pixels a side") && spent.bytes_max < 1 << 20, "{message}");
}

#[test]
fn an_svg_draws_nothing_from_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(
        &other,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1'/></svg>",
    )
    .unwrap();
    let artwork = svg(&format!("\n<image width='8' height='4' href='{}'/>", other.display())).unwrap();
    assert_eq!((artwork.paint(uvec2(2, 1), Fit::Stretched), artwork.warnings[0].line), (vec![0; 8], Some(2)));
}

#[test]
fn a_bad_picture_is_refused_with_its_cause() {
    let tenfold = |level: u32| format!("<g id='g{}'>{}</g>", level + 1, format!("<use href='#g{level}'/>").repeat(10));
    let copies = format!("<rect id='g0' width='1' height='1'/>{}", String::from_iter((0..5).map(tenfold)));
    let noise =
        "<filter id='f'><feTurbulence numOctaves='999999999'/></filter><rect width='8' height='4' filter='url(#f)'/>";
    for (read, expected) in [
        (svg("\n<rect></circle>"), "line 2, column 7: this is neither"),
        (svg(&"<g>".repeat(100_000)), "at most 128 elements deep"),
        (svg(&copies), "at most 100,000 shapes"),
        (svg(noise), "`numOctaves` may be"),
        (Artwork::read(b"\xff\xd8\xff\xe0".into()), "this is a JPEG"),
        (Artwork::read(b"\x89PNG\r\n".into()), "damaged or cut short"),
    ] {
        let problem = read.err().unwrap().to_string();
        assert!(problem.contains(expected), "{problem}");
    }
}

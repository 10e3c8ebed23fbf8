use glam::uvec2;
use png::{BitDepth, ColorType};

use super::*;
use crate::engine::content::built_in::FILES;
use crate::testing::png;

fn svg(body: &str) -> Result<Artwork, Problem> {
    let text = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 4'>{body}</svg>");
    Artwork::read(text.into_bytes().into())
}

#[test]
fn every_built_in_sprite_is_whole_and_shows_something() {
    for (name, bytes) in FILES.iter().filter(|(name, _)| name.starts_with("assets/sprites/")) {
        let artwork = Artwork::read((*bytes).into()).unwrap();
        assert!(
            artwork.flaws == ArtworkFlaws::default() && artwork.paint(uvec2(8, 8), Fit::Stretched) != [0; 256],
            "{name}"
        );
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
    assert_eq!((artwork.paint(uvec2(2, 1), Fit::Stretched), artwork.flaws.omissions[0].line), (vec![0; 8], Some(2)));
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

fn colour_at(file: &'static [u8], x: usize, y: usize) -> Vec<u8> {
    let artwork = Artwork::read(file.into()).unwrap();
    assert_eq!(artwork.flaws, ArtworkFlaws::default());
    artwork.paint(uvec2(128, 128), Fit::Stretched)[4 * (128 * y + x)..][..4].to_vec()
}

#[test]
fn a_design_tools_wide_gamut_colours_and_an_office_suites_large_page_are_drawn() {
    let (figma, office) = (
        include_bytes!("../../../../tests/cases/pictures/display-p3.svg"),
        include_bytes!("../../../../tests/cases/pictures/large-viewbox.svg"),
    );
    assert_eq!([colour_at(figma, 64, 64), colour_at(figma, 64, 12)], [[255, 128, 0, 255], [0, 64, 255, 255]]);
    assert_eq!([colour_at(office, 5, 5), colour_at(office, 64, 64)], [[0, 160, 80, 255], [255, 220, 0, 255]]);
}

#[test]
fn css_that_the_rasteriser_lacks_is_drawn_as_a_browser_draws_it() {
    for (sheet, attributes, expected) in [
        ("", "fill='oklch(62.796% 0.25768 29.234)'", [255, 0, 0, 255]),
        ("", "fill='rgb(0 0 255 / 20%)'", [0, 0, 51, 51]),
        ("", "style='fill: light-dark(rgb(1, 2, 3), #fff)'", [1, 2, 3, 255]),
        ("", "fill='#010203 icc-color(Coated, 0.1, 0.2, 0.3, 0)'", [1, 2, 3, 255]),
        ("", "fill='var(--missing, #010203)'", [1, 2, 3, 255]),
        (":root { --ink: RebeccaPurple } rect { /* a */ fill: var(--ink) !important }", "", [102, 51, 153, 255]),
        ("<![CDATA[ g > rect { fill: color(srgb 0 0 1) } ]]>", "", [0, 0, 255, 255]),
        ("", "color='blue' fill='currentcolor'", [0, 0, 255, 255]),
        ("", "style='--a: #010203; stroke: null; fill: var(--a)'", [1, 2, 3, 255]),
        ("", "fill=''", [0, 255, 0, 255]),
        ("", "x='8' style='transform: translate(-8px, 0) rotate(0deg)'", [0, 255, 0, 255]),
    ] {
        let artwork =
            svg(&format!("<style>{sheet}</style><g fill='#0f0'><rect width='8' height='4' {attributes}/></g>"));
        let artwork = artwork.unwrap();
        assert_eq!(artwork.paint(uvec2(1, 1), Fit::Stretched), expected, "{sheet} {attributes}");
        assert_eq!(artwork.flaws, ArtworkFlaws::default());
    }
}

#[test]
fn whatever_an_svg_shows_only_elsewhere_is_named_with_its_line() {
    for (body, expected) in [
        ("<text><tspan>Hi</tspan></text>", "`<text>` is not drawn"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "`<flowRoot>` is not drawn"),
        ("<image href='data:image/png;base64,AA=='/>", "`<image>` is not drawn"),
        ("<foreignObject/>", "`<foreignObject>` is not drawn"),
        ("<meshgradient/>", "`<meshgradient>` is not drawn"),
        ("<use href='other.svg#a'/>", "another file"),
        ("<rect><animateTransform attributeName='transform'/></rect>", "animated"),
        ("<style>rect { animation: spin 1s }</style>", "animated"),
        ("<rect fill='color-mix(in srgb, red, blue)'/>", "the colour `color-mix("),
        ("<g style='--a: red'/><g style='--a: blue' fill='var(--a)'/>", "the colour `var(--a)`"),
        ("<rect style='transform: translateX(50%)'/>", "`transform: translateX(50%)`"),
        ("<rect style='clip-path: circle(40%)'/>", "`clip-path: circle(40%)`"),
    ] {
        let omissions = svg(&format!("\n{body}")).unwrap().flaws.omissions;
        assert!(
            matches!(&omissions[..], [one] if one.line == Some(2) && one.message.contains(expected)),
            "{omissions:?}"
        );
    }
    let unseen = "<text> </text><g style='display:none'><image href='sketch.png'/></g>\
                  <switch><foreignObject requiredExtensions='x'/><g/></switch>";
    assert_eq!(svg(unseen).unwrap().flaws, ArtworkFlaws::default());
}

#[test]
fn an_animated_png_is_drawn_still_and_the_game_says_so() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, 1);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    [[9], [200]].iter().for_each(|frame| writer.write_image_data(frame).unwrap());
    writer.finish().unwrap();
    let content = Content::stacked(vec![std::sync::Arc::new(vec![("a.png", file)])]);
    let artwork = content.load(&["a.png"], |file, bytes| Artwork::load(&content, file, bytes)).unwrap();
    assert_eq!(artwork.paint(uvec2(1, 1), Fit::Stretched), [9, 9, 9, 255]);
    assert!(content.take_problems()[0].to_string().starts_with("a.png: this PNG is animated"));
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn no_style_stops_a_well_formed_svg_from_loading(
        style in r"(fill|transform|--a|:|;|\{|\}|/\*|\*/|var\(--a|light-dark\(|,|\)|red|é|1px|&quot;|!| ){0,12}",
    ) {
        let read = svg(&format!("<style>{style}</style><rect style='{style}' fill='{style}'/>"));
        proptest::prop_assert_eq!(read.err(), None);
    }
}

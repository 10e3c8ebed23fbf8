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
        (Artwork::read(b"\xff\xd8\xff\xe0".into()), "the JPEG is damaged"),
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
fn an_animation_of_each_format_shows_each_frame_for_its_own_time_and_repeats() {
    let files: [&'static [u8]; 3] = [
        include_bytes!("../../../../tests/cases/pictures/red-then-blue.gif"),
        include_bytes!("../../../../tests/cases/pictures/red-then-blue.png"),
        include_bytes!("../../../../tests/cases/pictures/red-then-blue.webp"),
    ];
    for artwork in files.map(|file| Artwork::read(file.into()).unwrap()) {
        let frames = [0.1, 0.3, 0.55, 0.65].map(|seconds| artwork.timeline.frame_at(seconds));
        assert_eq!(frames, [0, 1, 1, 0]);
        assert_eq!(
            [0, 1].map(|frame| artwork.paint_frame(frame, UVec2::ONE, Fit::Stretched)),
            [[255, 0, 0, 255], [0, 0, 255, 255]]
        );
    }
}

#[test]
fn a_strip_is_cut_into_frames_that_show_nothing_of_each_other() {
    let strip = |frames| Some(FrameStrip { frames, frames_a_second: 4.0 });
    let bitmap = || Artwork::read(png(uvec2(2, 1), png::ColorType::Grayscale, png::BitDepth::Eight, &[0, 255]).into());
    for artwork in [svg("<rect width='4' height='4'/><rect x='4' width='4' height='4' fill='#fff'/>"), bitmap()] {
        let artwork = artwork.unwrap().cut(strip(2)).unwrap();
        let frame = artwork.timeline.frame_at(0.3);
        assert_eq!(artwork.paint_frame(frame, uvec2(3, 1), Fit::Contained), [[0; 4], [255; 4], [0; 4]].concat());
    }
    assert!(bitmap().unwrap().cut(strip(3)).err().unwrap().message.contains("does not divide into 3"));
}

#[test]
fn a_photograph_stands_upright_and_an_svgz_is_unpacked_only_up_to_the_limit() {
    let photograph = Artwork::read(include_bytes!("../../../../tests/cases/pictures/turned.jpg").into()).unwrap();
    let top_and_bottom = photograph.paint(uvec2(1, 2), Fit::Stretched);
    assert!(photograph.size == uvec2(16, 32) && top_and_bottom[0] > 200 && top_and_bottom[6] > 200);
    let packed = |text: &str| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        std::io::Write::write_all(&mut encoder, text.as_bytes()).unwrap();
        Artwork::read(encoder.finish().unwrap().into())
    };
    assert_eq!(packed("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 5 3'/>").unwrap().size, uvec2(5, 3));
    assert!(packed(&" ".repeat(17 << 20)).err().unwrap().message.contains("16 MiB"));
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

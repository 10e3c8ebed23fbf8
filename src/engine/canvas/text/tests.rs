use glam::uvec2;

use super::*;
use crate::engine::content::Content;

const STYLE: TextStyle = TextStyle::new(10.0, Colour::WHITE);

fn canvas() -> Canvas {
    let mut canvas = Canvas::new(&Content::built_in());
    canvas.frame(uvec2(64, 64), |_| {});
    canvas
}

/// How many visible glyphs each line has, where a line has room for `ems`.
fn line_lengths(text: &str, ems: u32) -> Vec<usize> {
    let mut canvas = canvas();
    let shaped = canvas.fonts.shape(text, Some(Wrapping { quarter_ems: 4 * ems + 1, centred: false }));
    let lines = shaped.glyphs.chunk_by(|a, b| a.at.y == b.at.y);
    lines.map(|line| line.iter().filter(|glyph| glyph.advance > 0.5).count()).collect()
}

#[test]
fn lines_break_without_spaces_but_not_before_a_full_stop_or_inside_a_korean_word() {
    assert_eq!(line_lengths("あいうえおかき", 4), [4, 3]);
    assert_eq!(line_lengths("あいうえ。おか", 4), [3, 4]);
    assert_eq!(line_lengths("가나 다라마", 4), [2, 3]);
}

#[test]
fn a_han_letter_has_the_form_of_the_language() {
    let mut canvas = canvas();
    let fonts = ["zh-Hans", "zh-Hant", "ja", "zh-TW", "en"].map(|tag| {
        canvas.set_language(tag);
        canvas.fonts.shape("直", None).glyphs[0].key.font_id
    });
    assert!(fonts[0] != fonts[1] && fonts[1] != fonts[2] && fonts[0] != fonts[2]);
    assert_eq!([fonts[3], fonts[4]], [fonts[1], fonts[0]]);
}

#[test]
fn a_name_that_runs_from_right_to_left_loses_its_end_and_has_the_ellipsis_on_the_left() {
    let mut canvas = canvas();
    let ellipsis = canvas.fonts.shape("…", None).glyphs[0].key.glyph_id;
    for (name, start, is_on_the_left) in [("Alexandra Petrova", "Al", false), ("שלום עולם ומלואו", "של", true)]
    {
        assert!(canvas.text_width(name, STYLE.within(30.0)) <= 30.1 && canvas.fonts.formatted.starts_with(start));
        let leftmost = canvas.fonts.line.glyphs.iter().min_by(|a, b| a.at.x.total_cmp(&b.at.x)).unwrap();
        assert_eq!(leftmost.key.glyph_id == ellipsis, is_on_the_left, "{name}");
    }
}

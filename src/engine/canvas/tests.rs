use glam::{uvec2, vec2};

use super::*;

fn drawn(draw: impl FnMut(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(&Content::built_in());
    canvas.frame(uvec2(1280, 720), draw);
    canvas
}

#[test]
fn a_crowd_takes_no_more_draw_calls_than_a_few() {
    for count in [10, 100_000] {
        let canvas = drawn(|canvas| {
            canvas.discs([Colour::WHITE], (0..count).map(|i| (Vec2::splat(i as f32), 4.0, 0)));
            (0..count).for_each(|i| canvas.bubble(Vec2::splat(i as f32), 4.0, BubbleLook::plain(Colour::WHITE, 0)));
            canvas.shape(Shape::circle(Vec2::ZERO, 9.0, Colour::WHITE));
            canvas.sprite(Sprite::square("icons/play", Vec2::ZERO, 24.0));
            canvas.text("Score", Vec2::ZERO, TextStyle::new(20.0, Colour::WHITE));
        });
        assert_eq!(canvas.list.batches.len(), 3);
        assert_eq!((canvas.list.discs.len(), canvas.list.bubbles.len()), (count, count));
    }
}

#[test]
fn a_long_line_shrinks_and_is_then_cut_to_its_width() {
    drawn(|canvas| {
        let style = TextStyle::new(20.0, Colour::WHITE);
        let natural = canvas.text_width("Seaside funfair at dusk", style);
        assert!(
            (canvas.text_width("Seaside funfair at dusk", style.within(natural * 0.8)) - natural * 0.8).abs() < 0.1
        );
        assert!((40.0..=60.0).contains(&canvas.text_width("Seaside funfair at dusk", style.within(60.0))));
    });
}

#[test]
fn a_counter_shows_new_numbers_without_allocating() {
    let style = TextStyle::new(20.0, Colour::WHITE);
    let mut canvas = drawn(|canvas| canvas.text("Score 0", Vec2::ZERO, style));
    let counted = allocation_counter::measure(|| {
        canvas.frame(uvec2(1280, 720), |canvas| canvas.text(format_args!("Score {}", 987_654_321), Vec2::ZERO, style));
    });
    assert_eq!((counted.count_total, canvas.list.quads.len()), (0, 14));
}

#[test]
fn a_frame_that_overflows_the_atlas_is_drawn_again_whole() {
    for (side, needed) in [(1200.0, uvec2(4096, 4096)), (2400.0, uvec2(4096, 8192)), (3400.0, uvec2(8192, 8192))] {
        let canvas = drawn(|canvas| {
            for name in ["icons/play", "icons/pause", "icons/back"] {
                canvas.sprite(Sprite::square(name, Vec2::ZERO, side));
            }
        });
        assert_eq!((canvas.list.quads.len(), canvas.atlas.size()), (3, needed));
    }
}

#[test]
fn other_fonts_are_asked_for_once_and_only_when_needed() {
    let style = TextStyle::new(20.0, Colour::WHITE);
    assert!(drawn(|canvas| canvas.text("Ünïcödé Ελλάδα Жук 泡 가", Vec2::ZERO, style)).request_fonts().is_none());
    let mut canvas = drawn(|canvas| canvas.text("ש", Vec2::ZERO, style));
    assert!(canvas.request_fonts().is_some() && canvas.request_fonts().is_none());
}

#[test]
fn picking_undoes_drawing() {
    let pen = Pen::covering(vec2(800.0, 600.0)).scaled(1.25).inside(Rect::xywh(40.0, 8.0, 480.0, 640.0), 12.0);
    assert_eq!(pen.to_pixels(vec2(6.0, 15.0)), vec2(350.0, 760.0));
    assert_eq!(pen.to_units(vec2(350.0, 760.0)), vec2(6.0, 15.0));
}

#[test]
fn a_saved_font_takes_over_and_sprites_keep_their_places() {
    let content = Content::built_in();
    let mut canvas = Canvas::new(&content);
    let mut look = || {
        let (style, mut width) = (TextStyle::new(20.0, Colour::WHITE), 0.0);
        canvas.frame(glam::uvec2(200, 100), |canvas| {
            canvas.sprite(Sprite::square("icons/star", Vec2::ZERO, 40.0));
            canvas.text("Popcade", Vec2::ZERO, style);
            width = canvas.text_width("Popcade", style);
        });
        (width, canvas.list.quads[0].detail, canvas.list.quads[1].detail)
    };
    let bold = look();
    content.restack(vec![std::sync::Arc::new(vec![("assets/font.ttf", notosans::REGULAR_TTF.to_vec())])]);
    let regular = look();
    assert!(regular.0 < bold.0 && regular.1 == bold.1 && regular.2 != bold.2, "{bold:?} and {regular:?}");
}

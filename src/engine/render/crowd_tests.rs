//! Every way of drawing a crowd gives the same picture.

use glam::{UVec2, Vec2, uvec2, vec2};

use super::*;
use crate::base::{Colour, Rect, Rng};
use crate::engine::canvas::{Canvas, Light, MovingCircles, Shape};
use crate::engine::content::Content;

/// Neither side is a whole number of vectors or of bands.
const SIZE: UVec2 = uvec2(203, 121);
const PALETTE: [Colour; 4] =
    [Colour::hex(0xf04f40), Colour::hex(0x61d14f), Colour::hex(0x408ff0), Colour::hex(0xf0d130)];

fn picture(choice: &GpuChoice, draw: impl Fn(&mut Canvas)) -> Vec<[u8; 3]> {
    picture_with(Content::built_in(), choice, draw)
}

fn picture_with(content: Content, choice: &GpuChoice, draw: impl Fn(&mut Canvas)) -> Vec<[u8; 3]> {
    let (mut offscreen, mut canvas) = (Offscreen::new(choice, content.clone(), SIZE).unwrap(), Canvas::new(&content));
    canvas.frame(SIZE, |canvas| {
        canvas.shape(Shape::rounded(Rect::new(Vec2::ZERO, SIZE.as_vec2()), 0.0, Colour::hex(0x102040)));
        canvas.with(canvas.pen.clipped(Rect::xywh(9.0, 5.0, 190.0, 110.0)), &draw);
        canvas.shape(Shape::circle(vec2(30.0, 30.0), 9.0, Colour::BLACK));
    });
    offscreen.draw(&mut canvas).unwrap();
    offscreen.read().unwrap().pixels
}

fn assert_all_paths_agree(tolerance: u8, draw: impl Fn(&mut Canvas)) {
    let by = |backend, path| picture(&GpuChoice { backend, adapter: None, crowd_path: Some(path) }, &draw);
    let painted = by(None, CrowdPath::Painted);
    assert!(painted.iter().filter(|&&pixel| pixel != painted[0]).count() > painted.len() / 2);
    for backend in [None, cfg!(target_os = "linux").then_some(Backend::Gl)] {
        for other in [CrowdPath::Instanced, CrowdPath::Painted].map(|path| by(backend, path)) {
            let differences = painted.as_flattened().iter().zip(other.as_flattened()).map(|(a, b)| a.abs_diff(*b));
            let largest = differences.max().unwrap();
            assert!(largest <= tolerance, "{largest} on {backend:?}");
        }
    }
}

/// Places that crowd towards one corner, and reach beyond the picture on every side.
fn places(count: usize) -> Vec<Vec2> {
    let mut rng = Rng::new(1, "places", 0);
    (0..count).map(|_| vec2(rng.unit() * rng.unit(), rng.unit()) * (SIZE.as_vec2() + 40.0) - 20.0).collect()
}

fn draw_light(canvas: &mut Canvas, positions: &[Vec2], colours: usize, radius: f32, brightness: f32) {
    let (velocities, tags) =
        (vec![Vec2::X; positions.len()], Vec::from_iter((0..positions.len()).map(|index| index as u8 % 16)));
    let circles = MovingCircles {
        positions,
        velocities: &velocities,
        tags: &tags,
        radius,
        seconds_ahead: 0.5,
        is_transposed: false,
    };
    let palette: [_; Light::COLOURS] = std::array::from_fn(|index| PALETTE[index % colours]);
    canvas.light(palette, |brush| brush.crowd(circles, brightness));
}

#[test]
fn discs_cover_one_another_alike_on_every_path() {
    let palette = [PALETTE[0], PALETTE[1], PALETTE[2].faded(0.6), PALETTE[3].faded(0.5).covering(0.8)];
    let discs = Vec::from_iter(
        places(2000).into_iter().zip(0..).map(|(at, index)| (at, [0.7, 4.0, 2.5, 4.0, 21.0][index % 5], index)),
    );
    assert_all_paths_agree(4, |canvas| canvas.discs(palette, discs.iter().copied()));
}

#[test]
fn a_light_is_alike_on_every_path_in_specks_and_in_discs() {
    for (count, radius) in [(50_001, 0.2), (3001, 2.2)] {
        let positions = places(count);
        assert_all_paths_agree(4, |canvas| draw_light(canvas, &positions, 4, radius, 1.5));
    }
}

#[test]
fn a_crowd_shader_can_give_the_usual_look_or_another() {
    let positions = places(3001);
    let draw = |canvas: &mut Canvas| draw_light(canvas, &positions, 4, 2.2, 1.5);
    let [usual, red] = ["light + vec4f(glowAt(uv).rgb * 0.75 * (1.0 - light.a), 0.0)", "vec4f(light.a, 0.0, 0.0, 1.0)"].map(|colour| {
        let shader = format!("fn crowd(p: vec2f) -> vec4f {{ let uv = p / iResolution.xy; let light = lightAt(uv); return {colour}; }}");
        let content = Content::stacked(vec![std::sync::Arc::new(vec![("shaders/crowd.wgsl", shader.into_bytes())])]);
        picture_with(content, &GpuChoice::default(), draw)
    });
    let built_in = picture(&GpuChoice::default(), draw);
    assert!(usual.as_flattened().iter().zip(built_in.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= 2));
    assert!(matches!(red[(60 * SIZE.x + 12) as usize], [1..=255, 0, 0]));
}

#[test]
fn a_light_keeps_its_strength_where_specks_turn_into_discs() {
    let positions = places(300_000);
    let [specks, discs] = [0.499, 0.501].map(|radius| {
        let picture = picture(&GpuChoice::default(), |canvas| draw_light(canvas, &positions, 4, radius, 0.06));
        picture.as_flattened().iter().map(|&value| f32::from(value)).sum::<f32>()
    });
    assert!((specks / discs - 1.0).abs() < 0.07, "{specks} and {discs}");
}

#[test]
fn no_heap_of_light_burns_out_to_white() {
    let positions = Vec::from_iter(places(200_000).into_iter().map(|at| at / 8.0 + vec2(100.0, 55.0)));
    for path in [CrowdPath::Instanced, CrowdPath::Painted] {
        let choice = GpuChoice { crowd_path: Some(path), ..GpuChoice::default() };
        let [red, green, blue] =
            picture(&choice, |canvas| draw_light(canvas, &positions, 1, 0.45, 8.0))[(60 * SIZE.x + 104) as usize];
        assert!(red == 255 && green.max(blue) < 215, "{red} {green} {blue}");
    }
}

use std::sync::Arc;

use glam::{UVec2, Vec2, uvec2, vec2};

use super::*;
use crate::base::{Colour, Rect};
use crate::engine::canvas::{BubbleLook, Canvas, Quality, Scene, Shape, Sprite, TextStyle};
use crate::engine::content::{Content, ContentSource};
use crate::engine::mods::ModPack;
use crate::testing::{one_pixel, write_files};

const SIZE: UVec2 = uvec2(200, 120);

fn with_shaders(files: &[(&'static str, &str)]) -> Content {
    Content::stacked(source(files))
}

fn source(files: &[(&'static str, &str)]) -> Vec<Arc<dyn ContentSource>> {
    vec![Arc::new(Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_bytes().to_vec()))))]
}

/// Draws one of everything, and gives the pixels.
fn picture(offscreen: &mut Offscreen, content: &Content, quality: Quality) -> Vec<[u8; 3]> {
    let mut canvas = Canvas::new(content);
    canvas.frame(SIZE, |canvas| {
        canvas.background(Rect::new(Vec2::ZERO, SIZE.as_vec2()));
        canvas.shape(Shape::rounded(Rect::xywh(0.0, 0.0, 20.0, 20.0), 0.0, Colour::hex(0x336699)));
        canvas.shape(Shape::rounded(Rect::xywh(10.0, 0.0, 10.0, 20.0), 0.0, Colour::WHITE.faded(0.5)));
        canvas.sprite(Sprite::square("icons/star", vec2(50.0, 30.0), 40.0));
        canvas.text("Pop", vec2(90.0, 30.0), TextStyle::new(30.0, Colour::WHITE));
        canvas.bubble(vec2(50.0, 80.0), 25.0, BubbleLook::plain(Colour::hex(0xff0000), 3));
        canvas.discs([Colour::hex(0x20c040)], [(vec2(150.0, 80.0), 10.0, 0)].into_iter());
    });
    (canvas.list.quality, canvas.list.post, canvas.list.seconds) = (quality, Some(Scene::ARCADE), 0.25);
    offscreen.draw(&mut canvas).unwrap();
    offscreen.read().unwrap().pixels
}

fn drawn(content: &Content, quality: Quality) -> Vec<[u8; 3]> {
    picture(&mut Offscreen::new(&GpuChoice::default(), content.clone(), SIZE).unwrap(), content, quality)
}

fn pixel(picture: &[[u8; 3]], x: u32, y: u32) -> [u8; 3] {
    picture[(y * SIZE.x + x) as usize]
}

fn difference(a: &[[u8; 3]], b: &[[u8; 3]]) -> u8 {
    a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

#[test]
fn colours_come_out_as_given_and_blend_in_srgb() {
    let picture = drawn(&Content::built_in(), Quality::Low);
    assert_eq!([pixel(&picture, 5, 10), pixel(&picture, 150, 80)], [[0x33, 0x66, 0x99], [0x20, 0xc0, 0x40]]);
    assert!(difference(&[pixel(&picture, 15, 10)], &[[0x99, 0xb3, 0xcc]]) <= 1);
}

#[test]
fn a_target_with_only_an_srgb_format_gets_the_same_colours() {
    let content = Content::built_in();
    for quality in [Quality::Low, Quality::High] {
        let srgb =
            Offscreen::in_format(&GpuChoice::default(), content.clone(), SIZE, wgpu::TextureFormat::Rgba8UnormSrgb);
        assert!(difference(&picture(&mut srgb.unwrap(), &content, quality), &drawn(&content, quality)) <= 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn vulkan_and_gl_draw_the_same_colours() {
    let content = Content::built_in();
    for quality in [Quality::Low, Quality::High] {
        let [vulkan, gl] = [Backend::Vulkan, Backend::Gl].map(|backend| {
            let choice = GpuChoice { backend: Some(backend), ..Default::default() };
            picture(&mut Offscreen::new(&choice, content.clone(), SIZE).unwrap(), &content, quality)
        });
        assert!(difference(&vulkan, &gl) <= 3, "{}", difference(&vulkan, &gl));
    }
}

#[test]
fn one_function_replaces_a_shader_and_sees_what_the_contract_promises() {
    let content = with_shaders(&[
        (
            "shaders/background.wgsl",
            "fn background(p: vec2f) -> vec4f { return vec4f(step(iResolution.xy / 2.0, p), iTime * 4.0, 1.0); }",
        ),
        (
            "shaders/bubble.wgsl",
            "fn bubble(b: Bubble) -> vec4f { return vec4f(b.colour.r, step(0.0, b.position.y), f32(b.kind + iGame) / 255.0, 1.0); }",
        ),
        ("shaders/arcade/post.wgsl", "fn post(p: vec2f) -> vec4f { return sceneAt(p / iResolution.xy).bgra; }"),
    ]);
    let picture = drawn(&content, Quality::Low);
    assert_eq!(content.take_problems(), []);
    assert_eq!([pixel(&picture, 195, 5), pixel(&picture, 5, 115)], [[255, 255, 255], [255, 0, 0]]);
    assert_eq!([pixel(&picture, 50, 70), pixel(&picture, 50, 90)], [[3, 255, 255], [3, 0, 255]]);
}

#[test]
fn a_broken_shader_names_its_own_line_and_the_built_in_one_is_used() {
    for (source, expected) in [
        ("fn bubble(b: Bubble) -> vec4f {\n  return oops;\n}", "shaders/bubble.wgsl:2:10: "),
        ("", "shaders/bubble.wgsl: the shader must define `fn bubble(b: Bubble) -> vec4f`"),
    ] {
        let content = with_shaders(&[("shaders/bubble.wgsl", source)]);
        assert_eq!(drawn(&content, Quality::Low), drawn(&Content::built_in(), Quality::Low));
        let problem = content.take_problems()[0].to_string();
        assert!(problem.starts_with(expected), "{problem}");
    }
}

#[test]
fn a_shader_is_reloaded_and_its_last_good_version_outlasts_a_broken_one() {
    let content = Content::built_in();
    let mut offscreen = Offscreen::new(&GpuChoice::default(), content.clone(), SIZE).unwrap();
    let usual = pixel(&picture(&mut offscreen, &content, Quality::Low), 195, 5);
    let saves = [("1.0, 0.0, 0.0", [255, 0, 0]), ("oops", [255, 0, 0]), ("0.0, 1.0, 0.0", [0, 255, 0])];
    for role in ["background", "post"] {
        for (colour, expected) in saves {
            let shader = format!("fn {role}(p: vec2f) -> vec4f {{ return vec4f({colour}, 1.0); }}");
            let name = if role == "post" { "shaders/post.wgsl" } else { "shaders/background.wgsl" };
            content.restack(source(&[(name, &shader)]));
            assert_eq!(pixel(&picture(&mut offscreen, &content, Quality::Low), 195, 5), expected);
            assert_eq!(content.take_problems().len(), usize::from(colour == "oops"));
        }
        content.restack(Vec::new());
        assert_eq!(pixel(&picture(&mut offscreen, &content, Quality::Low), 195, 5), usual);
    }
}

#[test]
fn a_shader_whose_loop_does_not_end_is_reported_and_gives_way() {
    let endless =
        "var x = 0.0; while x < 9000.0 { x = min(x + 1.0, 5000.0 + iTime); } if x > 0.0 { discard; } return vec4f(x);";
    let usual = drawn(&Content::built_in(), Quality::High);
    for (name, head) in [
        ("shaders/background.wgsl", "background(p: vec2f)"),
        ("shaders/bubble.wgsl", "bubble(b: Bubble)"),
        ("shaders/post.wgsl", "post(p: vec2f)"),
    ] {
        let content = with_shaders(&[(name, &format!("fn {head} -> vec4f {{ {endless} }}"))]);
        assert!(drawn(&content, Quality::High) == usual, "{name}");
        let problem = content.take_problems()[0].to_string();
        assert!(problem.starts_with(&format!("{name}: this shader's loops have met")), "{problem}");
    }
}

#[test]
fn a_ray_marchers_turns_all_run_and_more_than_an_adapter_runs_are_never_drawn_short() {
    let many =
        with_shaders(&[("shaders/background.wgsl", include_str!("../../../tests/cases/shaders/many-turns.wgsl"))]);
    assert_eq!(pixel(&drawn(&many, Quality::Low), 195, 5), [51, 153, 102]);
    let backends = [None, cfg!(target_os = "linux").then_some(Backend::Gl)];
    for (turns, backend) in [60_000, 90_000].into_iter().flat_map(|turns| backends.map(|backend| (turns, backend))) {
        let shader = format!(
            "fn background(p: vec2f) -> vec4f {{
                var x = 0.0;
                while x < select(1.0, {turns}.0, p.x > 190.0 && p.y > 110.0) {{ x += 1.0; }}
                return vec4f(0.0, x / {turns}.0, 0.0, 1.0);
            }}"
        );
        let content = with_shaders(&[("shaders/background.wgsl", &shader)]);
        let mut offscreen =
            Offscreen::new(&GpuChoice { backend, ..Default::default() }, content.clone(), SIZE).unwrap();
        let is_whole = pixel(&picture(&mut offscreen, &content, Quality::Low), 195, 5) == [0, 255, 0];
        let is_reported =
            content.take_problems().iter().any(|problem| problem.message.contains("this adapter's limit"));
        assert!(is_whole != is_reported && (is_whole || turns > 65_535), "{turns} turns on {backend:?}");
    }
}

#[test]
fn a_post_shaders_first_channel_is_the_frame_unless_the_mod_lists_one() {
    let negative = include_str!("../../../tests/cases/shaders/post-reads-channel0.wgsl");
    let frame = drawn(&Content::built_in(), Quality::Low);
    let expected = Vec::from_iter(frame.iter().map(|pixel| pixel.map(|value| 255 - value)));
    let content = with_shaders(&[("shaders/post.wgsl", negative)]);
    for backend in [None, cfg!(target_os = "linux").then_some(Backend::Gl)] {
        let mut offscreen =
            Offscreen::new(&GpuChoice { backend, ..Default::default() }, content.clone(), SIZE).unwrap();
        assert!(difference(&picture(&mut offscreen, &content, Quality::Low), &expected) <= 3, "{backend:?}");
    }

    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("mod.toml", "channels = ['dot.png']"), ("shaders/post.wgsl", negative)]);
    write_files(folder.path(), &[("dot.png", one_pixel([5; 3]))]);
    let content = Content::stacked(vec![Arc::new(ModPack::open(folder.path(), None).unwrap())]);
    assert_eq!(pixel(&drawn(&content, Quality::Low), 195, 5), [250; 3]);
}

#[test]
fn a_mods_shader_sees_its_textures_and_its_sliders_on_every_back_end() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = "channels = ['missing.png', 'Dot.png']\n[[value]]\nname = 'a'\n[[value]]\nname = 'b'\ndefault = 0.2";
    let shader = "fn background(p: vec2f) -> vec4f {
        return vec4f(texture(iChannel1, p).r + texture(iChannel0, p).a, iValue.b, iChannelResolution[1].x, 1.0);
    }";
    let files =
        [("mod.toml", manifest.into()), ("shaders/background.wgsl", shader.into()), ("dot.png", one_pixel([9; 3]))];
    write_files(folder.path(), &files);
    let content = Content::stacked(vec![Arc::new(ModPack::open(folder.path(), None).unwrap())]);
    for backend in [None, cfg!(target_os = "linux").then_some(Backend::Gl)] {
        let mut offscreen =
            Offscreen::new(&GpuChoice { backend, ..Default::default() }, content.clone(), SIZE).unwrap();
        assert_eq!(pixel(&picture(&mut offscreen, &content, Quality::Low), 195, 5), [9, 51, 255]);
        let mut canvas = Canvas::new(&content);
        canvas.frame(SIZE, |canvas| canvas.background(Rect::new(Vec2::ZERO, SIZE.as_vec2())));
        canvas.list.chosen_values = Arc::new([(ModPack::place_name(folder.path()), [("b".into(), 7.0)].into())].into());
        offscreen.draw(&mut canvas).unwrap();
        assert_eq!(pixel(&offscreen.read().unwrap().pixels, 195, 5), [9, 255, 255]);
    }
}

#[test]
fn what_stands_still_is_copied_and_the_frame_is_the_same_as_if_all_were_drawn() {
    let content = Content::built_in();
    let new = || (Offscreen::new(&GpuChoice::default(), content.clone(), SIZE).unwrap(), Canvas::new(&content));
    let draw = |(offscreen, canvas): &mut (Offscreen, Canvas), frame: u32| {
        canvas.frame(SIZE, |canvas| {
            canvas.background(Rect::new(Vec2::ZERO, SIZE.as_vec2()));
            canvas.sprite(Sprite::square(if frame < 30 { "icons/star" } else { "icons/lock" }, vec2(50.0, 50.0), 90.0));
            let panel = Rect::xywh(60.0 + (frame / 20) as f32, 10.0, 100.0, 90.0);
            canvas.shape(Shape::rounded(panel, 9.0, Colour::WHITE.faded(0.3)));
            canvas.bubble(vec2(frame as f32, 80.0), 25.0, BubbleLook::plain(Colour::hex(0xff0000), 3));
            canvas.text(frame, vec2(90.0, 30.0), TextStyle::new(30.0, Colour::WHITE));
        });
        offscreen.draw(canvas).unwrap();
        (offscreen.read().unwrap().pixels, offscreen.renderer.draw_calls)
    };
    let (mut lasting, mut afresh) = (new(), new());
    for frame in 0..45 {
        // A software adapter and a GPU copy the underlay in different ways, so both are tried.
        lasting.0.renderer.gpu.info.software = frame % 2 == 0;
        afresh.1.atlas.is_new = true;
        let (kept, whole) = (draw(&mut lasting, frame), draw(&mut afresh, frame));
        assert!(kept.0 == whole.0, "frame {frame}");
        assert!(frame != 19 || (kept.1, whole.1) == (3, 5), "{} and {}", kept.1, whole.1);
    }
}

#[test]
fn an_outline_that_is_drawn_side_by_side_loses_and_doubles_no_pixel() {
    let content = Content::built_in();
    let (mut offscreen, mut canvas) =
        (Offscreen::new(&GpuChoice::default(), content.clone(), SIZE).unwrap(), Canvas::new(&content));
    for (corner, blur) in [(0.0, 0.0), (14.0, 2.0), (40.0, 0.0)] {
        let shape = Shape::rounded(Rect::xywh(10.3, 4.6, 170.0, 110.0), corner, Colour::WHITE.faded(0.5));
        canvas.frame(SIZE, |canvas| canvas.shape(shape.down_to(Colour::hex(0xff0000)).outline(3.0).blurred(blur)));
        assert_eq!(canvas.list.quads.len(), 4);
        offscreen.draw(&mut canvas).unwrap();
        let by_sides = offscreen.read().unwrap().pixels;
        (canvas.list.quads[0].edge, canvas.list.batches[0].instances) = (Vec2::ZERO, 0..1);
        offscreen.draw(&mut canvas).unwrap();
        assert!(difference(&by_sides, &offscreen.read().unwrap().pixels) <= 1);
    }
}

#[test]
fn no_post_shader_can_hide_what_is_in_front() {
    let content = with_shaders(&[("shaders/post.wgsl", "fn post(p: vec2f) -> vec4f { return vec4f(); }")]);
    let (mut offscreen, mut canvas) =
        (Offscreen::new(&GpuChoice::default(), content.clone(), SIZE).unwrap(), Canvas::new(&content));
    canvas.frame(SIZE, |canvas| {
        canvas.shape(Shape::circle(vec2(20.0, 20.0), 9.0, Colour::WHITE));
        canvas.list.begin_front();
        canvas.shape(Shape::circle(vec2(60.0, 20.0), 9.0, Colour::WHITE));
    });
    canvas.list.post = Some(Scene::ARCADE);
    offscreen.draw(&mut canvas).unwrap();
    let picture = offscreen.read().unwrap().pixels;
    assert_eq!([pixel(&picture, 20, 20), pixel(&picture, 60, 20)], [[0; 3], [255; 3]]);
}

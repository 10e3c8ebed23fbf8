use glam::{UVec2, Vec2, uvec2, vec2};

use super::contract::{self, Role};
use super::*;
use crate::canvas::{BubbleLook, Canvas, Colour, Quality, Rect, Scene, Shape, Sprite, Text};
use crate::content::Content;
use crate::games;

const SIZE: UVec2 = uvec2(200, 120);

fn with_shaders(files: &[(&'static str, &str)]) -> Content {
    Content::stacked(vec![Box::new(Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_bytes().to_vec()))))])
}

/// One of everything.
fn picture(mut offscreen: Offscreen, content: &Content, quality: Quality) -> Vec<[u8; 3]> {
    let mut canvas = Canvas::new(content);
    canvas.frame(SIZE, |canvas| {
        canvas.background(Rect::new(Vec2::ZERO, SIZE.as_vec2()));
        canvas.shape(Shape::rounded(Rect::xywh(0.0, 0.0, 20.0, 20.0), 0.0, Colour::hex(0x336699)));
        canvas.shape(Shape::rounded(Rect::xywh(10.0, 0.0, 10.0, 20.0), 0.0, Colour::WHITE.faded(0.5)));
        canvas.sprite(Sprite::square("icons/star", vec2(50.0, 30.0), 40.0));
        canvas.text("Pop", vec2(90.0, 30.0), Text::new(30.0, Colour::WHITE));
        canvas.bubble(vec2(50.0, 80.0), 25.0, BubbleLook::plain(Colour::hex(0xff0000), 3));
        canvas.discs([Colour::hex(0x20c040)], [(vec2(150.0, 80.0), 10.0, 0)].into_iter());
    });
    (canvas.list.quality, canvas.list.post, canvas.list.seconds) = (quality, Some(Scene::ARCADE), 0.25);
    offscreen.draw(&mut canvas).unwrap();
    offscreen.read().unwrap().pixels
}

fn drawn(content: &Content, quality: Quality) -> Vec<[u8; 3]> {
    picture(Offscreen::new(&GpuChoice::default(), content.clone(), SIZE).unwrap(), content, quality)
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
        assert!(difference(&picture(srgb.unwrap(), &content, quality), &drawn(&content, quality)) <= 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn vulkan_and_gl_draw_the_same_colours() {
    let content = Content::built_in();
    for quality in [Quality::Low, Quality::High] {
        let [vulkan, gl] = [Backend::Vulkan, Backend::Gl].map(|backend| {
            let choice = GpuChoice { backend: Some(backend), adapter: None };
            picture(Offscreen::new(&choice, content.clone(), SIZE).unwrap(), &content, quality)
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
        ("fn bubble(b: Bubble) -> vec4f {\n  return oops;\n}", "shaders/bubble.wgsl:2: column 10: "),
        ("", "shaders/bubble.wgsl: the shader must be whole and define `fn bubble(b: Bubble) -> vec4f`"),
    ] {
        let content = with_shaders(&[("shaders/bubble.wgsl", source)]);
        assert_eq!(drawn(&content, Quality::Low), drawn(&Content::built_in(), Quality::Low));
        let problem = content.take_problems()[0].to_string();
        assert!(problem.starts_with(expected), "{problem}");
    }
}

#[test]
fn every_built_in_shader_meets_the_contract() {
    let content = Content::built_in();
    for scene in games::ALL.into_iter().map(|game| game.scene).chain([Scene::ARCADE]) {
        for role in [Role::Bubble, Role::Background, Role::Post] {
            assert_eq!(contract::load(&content, scene, role, |_| Ok(())), Some(()));
        }
    }
    assert_eq!(content.take_problems(), []);
}

//! What mods' shaders draw, from Shadertoy's GLSL and from the contract's later inputs.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use glam::{UVec2, Vec2, uvec2, vec2};

use super::*;
use crate::base::{Colour, Rect};
use crate::engine::audio::MusicTap;
use crate::engine::canvas::{BubbleLook, Canvas, DrawMark, RoundMood, Scene, Shape, ShownPop, ShownRound};
use crate::engine::content::{Content, ContentSource};
use crate::engine::mods::ModPack;
use crate::testing::zip;

const SIZE: UVec2 = uvec2(64, 32);
const FIELD: Rect = Rect::xywh(32.0, 0.0, 32.0, 16.0);

struct Stage {
    content: Content,
    canvas: Canvas,
    offscreen: Offscreen,
}

impl Stage {
    fn on(backend: Option<Backend>) -> Self {
        let content = Content::built_in();
        let offscreen = Offscreen::new(&GpuChoice { backend, ..Default::default() }, content.clone(), SIZE).unwrap();
        Self { canvas: Canvas::new(&content), content, offscreen }
    }

    /// The mods are topmost first.
    fn with(mods: &[&[(&str, &str)]]) -> Self {
        let stage = Self::on(None);
        stage.stack(mods);
        stage
    }

    fn stack(&self, mods: &[&[(&str, &str)]]) {
        let open = |(index, files): (usize, &&[(&str, &str)])| {
            let pack = ModPack::zipped(Path::new(&format!("m{index}.zip")), Cursor::new(zip(files))).unwrap();
            Arc::new(pack) as Arc<dyn ContentSource>
        };
        self.content.restack(mods.iter().enumerate().map(open).collect());
    }

    /// Draws the next frame: a background, a field with a bubble, and a button over the field. Gives a pixel.
    fn next(&mut self, x: u32, y: u32) -> [u8; 3] {
        self.canvas.list.seconds += 0.1;
        self.canvas.frame(SIZE, |canvas| {
            canvas.background(Rect::new(Vec2::ZERO, SIZE.as_vec2()));
            canvas.shape(Shape::rounded(Rect::xywh(0.0, 16.0, 64.0, 16.0), 0.0, Colour::hex(0x204060)));
            canvas.bubble(vec2(16.0, 24.0), 6.0, BubbleLook::plain(Colour::WHITE, 0));
            let mut pops = [None; ShownRound::POPS];
            pops[0] = Some(ShownPop { at: vec2(40.0, 4.0), age_seconds: 0.2 });
            let mood = RoundMood { streak: 3, seconds_left: None, danger: 0.4 };
            let drawn_by = DrawMark::after(&canvas.list.batches);
            canvas.list.round = Some(ShownRound { pops_so_far: 0, field: FIELD, drawn_by, score: 51, mood, pops });
            canvas.shape(Shape::rounded(Rect::xywh(56.0, 0.0, 8.0, 8.0), 0.0, Colour::hex(0x00ff00)));
        });
        self.canvas.list.post = Some(Scene::ARCADE);
        self.offscreen.draw(&mut self.canvas).unwrap();
        assert_eq!(self.content.take_problems(), []);
        self.offscreen.read().unwrap().pixels[(y * SIZE.x + x) as usize]
    }
}

fn background(colour: &str) -> String {
    format!("fn background(p: vec2f) -> vec4f {{ let uv = p / iResolution.xy; return vec4f({colour}, 1.0); }}")
}

fn post(colour: &str) -> String {
    format!("fn post(p: vec2f) -> vec4f {{ let c = sceneAt(p / iResolution.xy).rgb; return vec4f({colour}, 1.0); }}")
}

/// What stands before `mainImage`, and statements that must leave 7 in `n`, as they do in a browser.
const IDIOMS: [(&str, &str); 37] = [
    (
        "float wrap(inout float x, inout vec2 all) { x += all.x; all.y = 2.; return 1.; }",
        "vec2 p = vec2(2), q = p; n = wrap(p.y, q); n += p.y + q.y;",
    ),
    (
        "float f(int k) { switch (k) { case 0: { return 3.; } case 1: if (k > 0) return 4.; else return 0.; } return 9.; }",
        "n = f(0) + f(1);",
    ),
    ("float k = 3.; void twice(inout float x) { x += k; x += k - 2.; }", "twice(k); n = k;"),
    (
        "float f() { return 3.; } const float a = sqrt(4.), b = a * 2.; float c = f(), d[2] = float[](b, c);",
        "n = d[0] + d[1];",
    ),
    (
        "const float SIDE = 3.5; const int N = int(SIDE * 2.), M = N; const vec3 up = normalize(vec3(0, 2, 0));",
        "float t[M]; n = float(t.length()) * up.y;",
    ),
    ("", "const mat2 m = mat2(vec4(7)); const float s = smoothstep(1., 0., 0.); n = m[1][1] * s;"),
    (
        "float f(float x) { return x + 1.; } float g(float x) { return f(x); } float f(vec2 v) { return g(v.x) + 6.; }",
        "n = f(vec2(0));",
    ),
    (
        "float k; bool bump() { k++; return true; }",
        "if (U.x < 0. && bump()) n = 1.; if (U.x > 0. || bump()) n = 7. + k;",
    ),
    ("", "int i = 0; bool b = U.x > 0. && ++i > 0 || ++i > 0 && ++i > 0; n = 6. + float(i);"),
    ("", "for (float i; i++ < 7.;) for (float j; j++ < 1.;) n++;"),
    ("", "for (int i = 0; i < 7; i++) { vec2 v, w = vec2(1); v += w; n += v.y; }"),
    ("", "for (float i = 0., j = 1.; i < 7.; i++, n += j);"),
    ("", "n = (n++, n += 5., n + 1.);"),
    ("", "n = (mat2(vec4(1, 2, 3, 4)) * vec2(1, 2)).x;"),
    ("const mat2 m = mat2(cos(vec4(0, 11, 33, 0)));", "vec2 v = vec2(7, 0); v *= m; n = v.x;"),
    (
        "const float a[] = float[](1., 2., 4.); vec2[] b = vec2[](vec2(0), vec2(1));",
        "for (int i = 0; i < a.length(); i++) n += a[i] * b[1].x;",
    ),
    ("float f(sampler2D s) { return float(textureSize(s, 0).x); }", "n = f(iChannel1) - 57.;"),
    ("", "n = mod(-1., 8.);"),
    ("", "n = 7. * smoothstep(1., 0., U.x * 0.) + smoothstep(.5, .1, vec2(.9)).x;"),
    ("", "n = 7. * dFdy(U.y) * dFdx(U.x);"),
    ("float a(float x); float b(float x) { return x + 3.; } float a(float x) { return b(x) + 4.; }", "n = a(0.);"),
    ("void turn(inout vec2 p) { p = p.yx; }", "vec3 v = vec3(1, 2, 7); turn(v.xz); n = v.x;"),
    ("struct S { float a; vec2 b, c; }; S s = S(3., vec2(4), vec2(0));", "n = s.a + s.b.y;"),
    (
        "#define R iResolution\n#define F(x) (x + 1.)\n#if __VERSION__ >= 300 && defined(GL_ES)\nfloat t = R.y;\n#endif",
        "n = F(t) - 26.;",
    ),
    (
        "precision highp float; uniform float iTime; const highp float c = pow(7., 1.) * length(normalize(vec2(1)));",
        "n = c;",
    ),
    (
        "float buffer = 3., iScore = 1.; float post(const in float texture) { return texture; }",
        "float sampler = 3., loop = 0.; n = post(buffer) + sampler + iScore + loop;",
    ),
    ("", "float iTime = iTime * 0. + 7.; n = iTime;"),
    ("", "float whole; n = modf(6.5, whole) * 2. + whole;"),
    ("", "n = isnan(U.x) || isinf(U.x) ? 0. : 7.;"),
    ("", "n = (inverse(mat2(.5, 0, 0, .5)) * vec2(3.5)).x;"),
    ("", "uint h = 0xffffffffu; h = h * 3u + 10u; n = float(h % 100u);"),
    ("", "switch (int(U.x) * 0 + 2) { case 1: n = 1.; break; case 2: case 3: n = 7.; break; default: n = 2.; }"),
    ("", "do { n++; } while (n < 7.); while (n > 9.) n--;"),
    ("", "vec4 v = vec4(0); v.zx += vec2(3, 4); v.yw = v.xz; n = v.y + v.w;"),
    ("", "n = gl_FragCoord.y == U.y && fract(U.x) == .5 && iFrame >= 0 && iMouse.z <= 0. ? 7. : 0.;"),
    (
        "",
        "vec4 a = texelFetch(iChannel1, ivec2(40, 20), 0), b = texelFetch(iChannel1, ivec2(3, 3), 0); n = a.g == b.r ? 7. : 0.;",
    ),
    ("const int N = 2; const float SIDE = atan(1.) * 4.; float t[N * 2];", "t[3] = SIDE; n = floor(t[3]) + 4.;"),
];

#[test]
fn the_idioms_of_shadertoy_give_what_they_give_in_a_browser() {
    let mut stage = Stage::on(None);
    let wrong = IDIOMS.into_iter().filter_map(|(before, body)| {
        let shader = format!("{before}\nvoid mainImage(out vec4 O, vec2 U) {{ float n; {body} O = vec4(n / 51.); }}");
        stage.stack(&[&[("shaders/background.glsl", &shader), ("mod.toml", "channels = ['none', 'small-noise']")]]);
        let drawn = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| stage.next(1, 1)[0])).ok();
        (drawn != Some(35)).then_some((body, drawn))
    });
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn buffers_share_a_common_run_in_order_and_keep_whole_floats_between_frames() {
    let manifest = "channels = ['buffer-a', 'buffer-b']";
    let main = |colour| format!("void mainImage(out vec4 O, vec2 U) {{ O = {colour}; }}");
    let files = [
        ("mod.toml", manifest),
        ("shaders/background-common.glsl", "#define AT(c) texelFetch(c, ivec2(U), 0)\nconst float BASE = -100000.;"),
        ("shaders/background-a.glsl", &main("iFrame == 0 ? vec4(BASE, U.y, 0, 0) : AT(iChannel0) + vec4(1, 0, 0, 2)")),
        ("shaders/background-b.glsl", &main("AT(iChannel0) - vec4(BASE, 0, 0, 0)")),
        ("shaders/background.glsl", &main("texture(iChannel1, U / iResolution.xy).xwyz * vec4(1, 1, 2, 1) / 255.")),
    ];
    let mut stage = Stage::with(&[&files]);
    assert_eq!([(); 3].map(|()| stage.next(1, 1)), [[0, 0, 61], [1, 2, 61], [2, 4, 61]]);
}

#[cfg(target_os = "linux")]
#[test]
fn gl_reads_every_kind_of_channel_as_vulkan_does() {
    let shader = "void mainImage(out vec4 O, vec2 U) { vec2 uv = U / iResolution.xy; O = texture(iChannel0, uv) * .3\n\
                  + texture(iChannel1, uv) * .3 + textureLod(iChannel2, uv, 1.) * .2 + texelFetch(iChannel3, ivec2(1), 0) * .2; }";
    let files =
        [("mod.toml", "channels = ['frame', 'previous', 'small-noise', 'music']"), ("shaders/post.glsl", shader)];
    let [vulkan, gl] = [Backend::Vulkan, Backend::Gl].map(|backend| {
        let mut stage = Stage::on(Some(backend));
        stage.stack(&[&files]);
        [(); 2].map(|()| stage.next(60, 4))
    });
    assert!(vulkan[1][1] > vulkan[0][1] && vulkan[0][1] > 76, "{vulkan:?}");
    assert!(vulkan.as_flattened().iter().zip(gl.as_flattened()).all(|(a, b)| a.abs_diff(*b) < 2), "{vulkan:?} {gl:?}");
}

#[test]
fn a_shader_reads_the_keyboard_and_the_music_as_on_shadertoy() {
    let shader = "void mainImage(out vec4 O, vec2 U) { O = vec4(texelFetch(iChannel0, ivec2(37, 0), 0).x, \
                  texelFetch(iChannel0, ivec2(65, 2), 0).x, texture(iChannel1, vec2(.5, .75)).x, 1); }";
    let mut stage = Stage::with(&[&[("mod.toml", "channels = ['keyboard', 'music']"), ("shaders/post.glsl", shader)]]);
    assert_eq!(stage.next(1, 1), [0, 0, 128]);
    let (live, tap) = (&mut stage.canvas.list.live, Arc::new(MusicTap::default()));
    [("ArrowLeft", true), ("KeyA", true), ("KeyA", false)].into_iter().for_each(|(key, down)| live.keys.set(key, down));
    (0..2048).for_each(|_| tap.push([0.6; 2]));
    live.music = Some(tap);
    assert_eq!(stage.next(1, 1), [255, 255, 204]);
    stage.canvas.list.live.is_calm = true;
    assert_eq!(stage.next(1, 1)[2], 128);
}

#[test]
fn a_wgsl_shader_knows_the_round_and_its_own_last_frame() {
    for (colour, expected) in [
        ("vec3f(iScore / 255.0, iStreak / 255.0, iDanger - iTimeLeft * 0.2)", [[51, 3, 153]; 2]),
        ("vec3f(iPops[0].xy / 255.0, iPops[0].z + iPops[1].w)", [[40, 28, 51]; 2]),
        ("iField.xyz / 255.0", [[32, 16, 32]; 2]),
        ("vec3f(previousAt(uv).r + 0.2, f32(iFrame), iTimeDelta * 12.0)", [[51, 0, 51], [102, 255, 255]]),
    ] {
        let mut stage = Stage::with(&[&[("shaders/background.wgsl", &background(colour))]]);
        assert_eq!([(); 2].map(|()| stage.next(1, 1)), expected, "{colour}");
    }
}

#[test]
fn a_mod_keeps_a_name_that_the_contract_has_since_taken() {
    let own = "const iFrame = 0.2;\nvar<private> iScore = 0.4;\nfn previousAt() -> f32 { return 0.6; }\n";
    let shader = own.to_owned() + &background("vec3f(iFrame, iScore, previousAt())");
    assert_eq!(Stage::with(&[&[("shaders/background.wgsl", &shader)]]).next(1, 1), [51, 102, 153]);
}

#[test]
fn colours_and_switches_reach_both_languages() {
    let manifest = "[[value]]\nname = 'ink'\ndefault = '#10fe81'\n[[value]]\nname = 'on'\ndefault = true";
    for shader in [
        ("shaders/background.wgsl", &*background("select(vec3f(), iValue.ink, iValue.on)")),
        ("shaders/background.glsl", "void mainImage(out vec4 O, vec2 U) { if (iValue.on) O.rgb = iValue.ink; }"),
    ] {
        let mut stage = Stage::with(&[&[("mod.toml", manifest), shader]]);
        assert_eq!(stage.next(1, 1), [0x10, 0xfe, 0x81]);
        stage.canvas.list.chosen_values = Arc::new([("m0".into(), [("on".into(), 0.0)].into())].into());
        assert_eq!(stage.next(1, 1), [0; 3]);
    }
}

#[test]
fn post_shaders_chain_from_the_lowest_mod_up() {
    let negative = "void mainImage(out vec4 O, vec2 U) { O = 1. - texture(iChannel0, U / iResolution.xy); }";
    let (upper, lower) = ([("shaders/post.glsl", negative)], [("shaders/post.wgsl", &*post("c * 2.0"))]);
    assert_eq!(Stage::with(&[&upper, &lower]).next(1, 30), [0xbf, 0x7f, 0x3f]);
    assert_eq!(Stage::with(&[&lower, &upper]).next(1, 30), [0xff; 3]);
}

#[test]
fn a_field_shader_leaves_alone_what_is_beside_the_field_and_over_it() {
    let (plain, field) = (background("vec3f(0.2)"), post("vec3f(c.r * 2.0, iResolution.xy / 255.0)"));
    let mut stage = Stage::with(&[&[("shaders/background.wgsl", &plain), ("shaders/field.wgsl", &field)]]);
    for _ in 0..4 {
        assert_eq!([stage.next(40, 4), stage.next(30, 4), stage.next(60, 4)], [[102, 32, 16], [51; 3], [0, 255, 0]]);
    }
}

#[test]
fn a_bubble_knows_its_place_and_sees_what_is_behind_it() {
    let bubble = "fn bubble(b: Bubble) -> vec4f {\n\
                  return vec4f(bubbleCentre() / 255.0, backgroundAt(bubblePixel() / iResolution.xy).b * 2.0, 1.0); }";
    assert_eq!(Stage::with(&[&[("shaders/bubble.wgsl", bubble)]]).next(18, 22), [16, 8, 0xc0]);
}

#[test]
fn a_shader_over_its_budget_is_drawn_smaller() {
    let heavy = "void mainImage(out vec4 O, vec2 U) { O = vec4(iResolution.x / 4096.); }";
    let mut stage = Stage::with(&[&[("shaders/background.glsl", heavy)]]);
    assert_eq!(stage.next(1, 1)[0], 4);
    stage.offscreen.renderer.shader_budget = Some(std::time::Duration::ZERO);
    stage.stack(&[&[("shaders/background.glsl", &heavy.replace("4096", "255"))]]);
    assert_eq!(stage.next(1, 1)[0], 8);
}

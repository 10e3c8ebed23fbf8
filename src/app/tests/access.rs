//! Colour and flashing, measured on rendered pictures. Each test prints its figures.

use std::collections::VecDeque;
use std::sync::LazyLock;

use glam::{Mat3, Vec3};

use super::*;
use crate::base::{Colour, Rect};
use crate::engine::canvas::{PieceLayer, Quality, Shape};
use crate::engine::profile::Settings;
use crate::engine::render::{GpuChoice, Offscreen};
use crate::game_api::CellContent;
use crate::game_api::{Driver, GameDef, Launch, Route};
use crate::games;

/// By rows, on linear colour: Machado, Oliveira and Fernandes (2009) at full severity, and luminance alone.
const EYES: [(&str, [[f32; 3]; 3]); 5] = [
    ("usual", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
    ("grey", [LUMINANCE; 3]),
];
const LUMINANCE: [f32; 3] = [0.2126, 0.7152, 0.0722];
/// In CIE76. About 2.3 can just be told.
const PLAIN_DIFFERENCE: f32 = 10.0;
const BUBBLE_PIXELS: u32 = 48;

fn linear([red, green, blue]: [u8; 3]) -> Vec3 {
    static OF_BYTE: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|byte| match byte as f32 / 255.0 {
            value @ ..0.04045 => value / 12.92,
            value => libm::powf((value + 0.055) / 1.055, 2.4),
        })
    });
    Vec3::new(OF_BYTE[usize::from(red)], OF_BYTE[usize::from(green)], OF_BYTE[usize::from(blue)])
}

pub fn luminance(pixel: [u8; 3]) -> f32 {
    linear(pixel).dot(LUMINANCE.into())
}

pub fn contrast(a: f32, b: f32) -> f32 {
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

fn lab(colour: Vec3) -> Vec3 {
    let rows = [[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0178, 0.1095, 0.8727]];
    let [x, y, z] =
        rows.map(|row| colour.dot(row.into())).map(|t| if t > 0.008856 { libm::cbrtf(t) } else { 7.787 * t + 0.1379 });
    Vec3::new(116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z))
}

/// Of the two pieces that look most alike, the share of a bubble in which they plainly differ, and their names.
fn closest_pieces(game: &GameDef, settings: &Settings, eye: [[f32; 3]; 3]) -> (f32, [CellContent; 2]) {
    let (grid_editor, (mut shell, _folder)) = (game.grid_editor.unwrap(), shell(WIDE));
    let (paints, side) = (grid_editor.palette(), BUBBLE_PIXELS as usize);
    let size = uvec2(1, paints.len() as u32) * BUBBLE_PIXELS;
    shell.canvas.frame(size, |canvas| {
        canvas.shape(Shape::rounded(
            Rect::new(glam::Vec2::ZERO, size.as_vec2()).grown(2.0),
            0.0,
            Colour::hex(0x141a33),
        ));
        canvas.pen = canvas.pen.in_scene(game.scene).scaled(BUBBLE_PIXELS as f32);
        for (layer, (row, paint)) in
            PieceLayer::ALL.into_iter().flat_map(|layer| paints.iter().enumerate().map(move |p| (layer, p)))
        {
            grid_editor.draw_cell(canvas, layer, paint.content, vec2(0.5, row as f32 + 0.5), settings);
        }
    });
    shell.canvas.list.post = None;
    let mut camera = Offscreen::new(&GpuChoice::default(), shell.app.cx.content.clone(), size).unwrap();
    camera.draw(&mut shell.canvas).unwrap();
    let see = |pixel| lab((Mat3::from_cols_array_2d(&eye).transpose() * linear(pixel)).clamp(Vec3::ZERO, Vec3::ONE));
    let seen = Vec::from_iter(camera.read().unwrap().pixels.into_iter().map(see));
    let pieces = Vec::from_iter(seen.chunks(side * side).zip(paints));
    let pairs = (0..pieces.len()).flat_map(|a| (0..a).map(move |b| (a, b))).map(|(a, b)| {
        let differing = pieces[a].0.iter().zip(pieces[b].0).filter(|(a, b)| a.distance(**b) > PLAIN_DIFFERENCE).count();
        (
            differing as f32 / (side * side) as f32 / std::f32::consts::FRAC_PI_4,
            [pieces[a].1.content, pieces[b].1.content],
        )
    });
    pairs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn any_two_pieces_differ_to_every_eye() {
    for (game, (name, eye)) in
        games::ALL.iter().filter(|game| game.grid_editor.is_some()).flat_map(|g| EYES.map(|eye| (g, eye)))
    {
        let [faint, bold] = [false, true]
            .map(|bold_symbols| closest_pieces(game, &Settings { bold_symbols, ..Settings::default() }, eye));
        println!(
            "{}, {name}: faint {:.0}% {:?}, bold {:.0}% {:?}",
            game.title,
            100.0 * faint.0,
            faint.1,
            100.0 * bold.0,
            bold.1
        );
        assert!(faint.0.min(bold.0) > 0.15, "{} {name} {faint:?} {bold:?}", game.title);
    }
}

/// Counts flashes as WCAG 2 defines them. A flash is two opposite changes of a tenth in luminance. It is large if, at
/// one time, it covers a quarter of any part that is a third of the picture each way.
struct FlashMeter {
    size: UVec2,
    /// Of each pixel: its last extreme, the way that it last changed, and the frame at which it turned that way.
    pixels: Vec<(f32, f32, u32)>,
    /// Of each part: the way that it last changed, and the frames at which it has turned.
    parts: Vec<(f32, VecDeque<u32>)>,
    frame: u32,
}

impl FlashMeter {
    const FPS: u32 = 30;
    /// Changes this many frames apart still come at one time.
    const TOGETHER: u32 = 1;

    fn new(size: UVec2) -> Self {
        let (pixels, parts) = (vec![Default::default(); size.element_product() as usize], vec![Default::default(); 81]);
        Self { size, pixels, parts, frame: 0 }
    }

    /// Gives the most large flashes in the second that ends with this picture.
    fn watch(&mut self, luminances: impl Iterator<Item = f32>) -> f32 {
        for ((extreme, way, turned_at), now) in self.pixels.iter_mut().zip(luminances) {
            let change = now - *extreme;
            if self.frame == 0 || change * *way > 0.0 {
                *extreme = now;
            } else if change.abs() >= 0.1 && now.min(*extreme) < 0.8 {
                (*extreme, *way, *turned_at) = (now, change.signum(), self.frame);
            }
        }
        let (part, stride) = (self.size / 3, self.size / 12);
        for ((way, turns), index) in self.parts.iter_mut().zip(0..) {
            let places =
                (0..part.y).flat_map(|y| (0..part.x).map(move |x| uvec2(index % 9, index / 9) * stride + uvec2(x, y)));
            let pixels = places.map(|at| self.pixels[(at.y * self.size.x + at.x) as usize]);
            let turned = pixels.filter(|&(_, _, turned_at)| turned_at + Self::TOGETHER >= self.frame);
            // Where things only move, as much goes one way as the other.
            let net: f32 = turned.map(|(_, way, _)| way).sum();
            if 4.0 * net.abs() >= part.element_product() as f32 && net.signum() != *way {
                *way = net.signum();
                turns.push_back(self.frame);
            }
            turns.retain(|&turn| turn + Self::FPS > self.frame);
        }
        self.frame += 1;
        self.parts.iter().map(|(_, turns)| turns.len()).max().unwrap() as f32 / 2.0
    }
}

#[test]
fn the_flash_meter_counts_a_large_strobe_and_not_a_small_one() {
    let rates = [12, 3].map(|side| {
        let mut meter = FlashMeter::new(uvec2(36, 36));
        let picture =
            |frame: u32| (0..36 * 36).map(move |at| f32::from(at % 36 < side && at / 36 < side && frame % 6 < 3));
        (0..60).map(|frame| meter.watch(picture(frame))).fold(0.0, f32::max)
    });
    assert_eq!(rates, [5.0, 0.0]);
}

/// `POPCADE_FLASH_SECONDS` watches each round for longer.
#[test]
fn nothing_large_flashes_more_than_three_times_a_second() {
    let seconds = std::env::var("POPCADE_FLASH_SECONDS").map_or(10, |seconds| seconds.parse().unwrap());
    let size = uvec2(192, 108);
    let others = [("hero", "thundercloud"), ("boomshine", "swarm"), ("sushi", "leisure"), ("dingle", "19")];
    for (name, level) in games::ALL.map(|game| (game.name(), game.levels.showpiece)).into_iter().chain(others) {
        let ((mut shell, _folder), game) = (shell(size), games::named(name).unwrap());
        let launch = Launch::built_in(game, level, &shell.app.cx.content).unwrap();
        shell.app.suited_quality = Quality::High;
        shell.app.start_in(game, Some(Route::Play(Launch { seed: Some(1), driver: Driver::Bot, ..launch })));
        let mut camera = Offscreen::new(&GpuChoice::default(), shell.app.cx.content.clone(), size).unwrap();
        let (mut meter, mut most) = (FlashMeter::new(size), 0_f32);
        while meter.frame < seconds * FlashMeter::FPS && shell.screen() == "play" {
            shell.frame(Duration::from_secs(1) / FlashMeter::FPS);
            camera.draw(&mut shell.canvas).unwrap();
            most = most.max(meter.watch(camera.read().unwrap().pixels.into_iter().map(luminance)));
        }
        println!("{name} {level}: at most {most} flashes a second in {} seconds", meter.frame / FlashMeter::FPS);
        assert!(most <= 3.0, "{name} {level}: {most}");
    }
}

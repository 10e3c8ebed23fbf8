//! The pictures that the field and the screens share.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect};
use crate::engine::canvas::{BubbleKinds, BubbleLook, Shape, Sprite};
use crate::engine::profile::Settings;
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::rules::Item;
use crate::ui::{Builder, Node, Painter, Text, msg};

pub const PLUM: Colour = Colour::hex(0x2a1744);
/// The colours lie on an even ladder of lightness, so that any two differ even in grey.
pub static BUBBLES: BubbleKinds = BubbleKinds {
    kinds: &[
        ("dingle/bubble-red", Colour::hex(0xde0f32)),
        ("dingle/bubble-yellow", Colour::hex(0xffe12e)),
        ("dingle/bubble-blue", Colour::hex(0x1047d0)),
        ("dingle/bubble-green", Colour::hex(0x0fa03f)),
        ("dingle/bubble-purple", Colour::hex(0x520a92)),
        ("dingle/bubble-orange", Colour::hex(0xf88d12)),
        ("dingle/bubble-white", Colour::hex(0xffffff)),
        ("dingle/bubble-pink", Colour::hex(0xffabd8)),
    ],
    any: "dingle/bubble",
    symbols: &[
        "symbols/heart",
        "symbols/flower",
        "symbols/ring",
        "symbols/triangle",
        "symbols/diamond",
        "symbols/square",
        "symbols/moon",
        "symbols/cross",
    ],
    ..BubbleKinds::NONE
};
const DIGITS: [&str; 10] = [
    "dingle/digit-0",
    "dingle/digit-1",
    "dingle/digit-2",
    "dingle/digit-3",
    "dingle/digit-4",
    "dingle/digit-5",
    "dingle/digit-6",
    "dingle/digit-7",
    "dingle/digit-8",
    "dingle/digit-9",
];

/// A difficulty's own picture and colours.
#[derive(Clone, Copy)]
pub struct Place {
    pub name: Text<'static>,
    pub picture: &'static str,
    /// From light to dark.
    pub frame: [Colour; 2],
    pub tiles: Colour,
}

impl Place {
    pub fn of(difficulty: Difficulty) -> Self {
        let (name, picture, light, dark, tiles) = match difficulty {
            Difficulty::Easy => (msg!("dingle-hills"), "dingle/hills", 0xffd98a, 0xd98a3a, 0x1f5a55),
            Difficulty::Medium => (msg!("dingle-cave"), "dingle/cave", 0x8ff5ee, 0x2f9fc0, 0x2f2668),
            Difficulty::Hard => (msg!("dingle-clouds"), "dingle/clouds", 0xfff0fa, 0xe88ac4, 0x414080),
            Difficulty::Insane => (msg!("dingle-volcano"), "dingle/volcano", 0xffb347, 0xd6381f, 0x3d2236),
        };
        Self { name, picture, frame: [light, dark].map(Colour::hex), tiles: Colour::hex(tiles) }
    }

    /// Fills the window with the place's picture.
    pub fn draw(&self, painter: &mut Painter) {
        painter.background_behind(self.picture);
        painter.scenery(self.picture, vec2(16.0, 10.0), painter.viewport.area.size.y + 6.0);
    }
}

pub fn difficulty_name(difficulty: Difficulty) -> Text<'static> {
    [msg!("dingle-easy"), msg!("dingle-medium"), msg!("dingle-hard"), msg!("dingle-insane")][difficulty as usize]
}

pub fn item_name(item: Item) -> Text<'static> {
    [msg!("dingle-chameleon"), msg!("dingle-burst"), msg!("dingle-flame")][item as usize]
}

/// Darkens the window, by these shares at its top and at its bottom.
pub fn darken(painter: &mut Painter, top: f32, bottom: f32) {
    let window = painter.viewport.area.grown(4.0);
    painter.canvas.shape(Shape::rounded(window, 0.0, PLUM.faded(top)).down_to(PLUM.faded(bottom)));
}

/// Good, great or excellent, for a `degree` from 0 to 2. Only the English, which is a picture, can be turned.
pub fn praise(painter: &mut Painter, degree: usize, area: Rect, angle: f32) {
    let (picture, words, colours) = [
        ("dingle/good", msg!("dingle-praise-good"), [0xd6ff8a, 0x4fd23c]),
        ("dingle/great", msg!("dingle-praise-great"), [0xc4f2ff, 0x4aa8ff]),
        ("dingle/excellent", msg!("dingle-praise-excellent"), [0xffd3ea, 0xff6fae]),
    ][degree];
    match painter.is_english() {
        true => painter.canvas.sprite(Sprite::new(picture, area).turned(angle)),
        false => painter.lettering(words, colours.map(Colour::hex), area.grown(-0.08 * area.size.y)),
    }
}

/// `colour` is from 1 to 8.
pub fn paint(colour: u8) -> Colour {
    BUBBLES.kinds[usize::from(colour - 1)].1
}

pub fn gumball(colour: u8, settings: &Settings) -> BubbleLook {
    BubbleLook { symbol: settings.symbol_strength(), ..BubbleLook::plain(paint(colour), colour - 1) }
}

pub fn bumper(centre: Vec2) -> Sprite {
    Sprite::square("dingle/bumper", centre, 1.03).tinted(Colour::hex(0x9aa3b8))
}

pub fn badge(item: Item) -> &'static str {
    ["dingle/chameleon", "dingle/burst", "dingle/flame"][item as usize]
}

/// A number in sprite digits, as high as its node unless that would make it too wide. `anchor` is the share of the
/// spare room that lies to its left.
pub fn toy_number<'a>(ui: &Builder<'a>, number: i64, anchor: f32) -> Node<'a> {
    let number = ui.resolve(number.max(0));
    ui.scene(move |painter, area| draw_number(painter, number, area, anchor))
}

/// What has no picture, such as the language's mark between groups of digits, is lettered to match.
fn draw_number(painter: &mut Painter, number: &str, area: Rect, anchor: f32) {
    let steps_of = |mark: char| if mark.is_numeric() { 1.0 } else { 0.3 };
    let (size, steps) = (vec2(80.0 / 112.0, 1.0) * area.size.y, number.chars().map(steps_of).sum::<f32>());
    let scale = (area.size.x / (steps * size.x * 0.93)).min(1.0);
    let (advance, lettering) = (size.x * 0.93 * scale, painter.theme.gilded(size.y * scale).outlined(PLUM).centred());
    let mut left = area.at(anchor, 0.5) - vec2(anchor * steps * advance, 0.0);
    for mark in number.chars() {
        let half_step = vec2(steps_of(mark) * advance / 2.0, 0.0);
        let centre = left + half_step;
        match mark.to_digit(10) {
            Some(digit) => {
                painter.canvas.sprite(Sprite::new(DIGITS[digit as usize], Rect::around(centre, size)).scaled(scale));
            }
            None => painter.canvas.text(mark, centre, lettering),
        }
        left = centre + half_step;
    }
}

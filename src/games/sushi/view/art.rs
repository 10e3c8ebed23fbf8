//! The pictures of sushi and pets, and the scenery and trays that the round and the screens share.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::engine::content::FileKind;
use crate::games::sushi::rules::{Block, Pet};
use crate::ui::{Node, Painter};

pub const COUNTER: &str = "sushi/counter";
pub const LACQUER: [Colour; 2] = [Colour::hex(0x4a1a26), Colour::hex(0x24101c)];
pub const GOLD: [Colour; 2] = [Colour::hex(0xffdd85), Colour::hex(0xc9852f)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Calm,
    Blinking,
    Happy,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PetPose {
    Idle,
    Blinking,
    Happy,
    Acting,
    Sad,
}

macro_rules! frames {
    ($name:literal: $($ending:literal),+) => { [$(concat!("sushi/", $name, $ending)),+] };
}

const SUSHI: [([&str; 3], u32); 6] = [
    (frames!("salmon": "", "-blink", "-happy"), 0xff8430),
    (frames!("maki": "", "-blink", "-happy"), 0x30d85e),
    (frames!("onigiri": "", "-blink", "-happy"), 0xfffaf0),
    (frames!("tamago": "", "-blink", "-happy"), 0xffdc32),
    (frames!("temaki": "", "-blink", "-happy"), 0xff3884),
    (frames!("octopus": "", "-blink", "-happy"), 0x8676fc),
];
const PETS: [[&str; 5]; 3] = [
    frames!("miso": "-idle", "-blink", "-happy", "-skill", "-sad"),
    frames!("yuzu": "-idle", "-blink", "-happy", "-skill", "-sad"),
    frames!("fugu": "-idle", "-blink", "-happy", "-skill", "-sad"),
];

impl Block {
    pub fn sprite(self, face: Face) -> &'static str {
        match self {
            Self::Sushi(kind) | Self::Clock(kind) => SUSHI[usize::from(kind) % SUSHI.len()].0[face as usize],
            Self::Bomb => "sushi/wasabi",
            Self::Chopsticks => "sushi/chopsticks",
            Self::Plate => "sushi/plate",
            Self::Hole => "sushi/hole",
            Self::Crate => "sushi/crate",
            Self::StrongCrate => "sushi/crate-strong",
            Self::Wasabi => "sushi/wasabi-paste",
            Self::Dish => "sushi/dish",
            Self::Crab => "sushi/crab",
        }
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::Sushi(kind) | Self::Clock(kind) => Colour::hex(SUSHI[usize::from(kind)].1),
            Self::Wasabi => Colour::hex(0x8cb024),
            _ => GOLD[0],
        }
    }
}

impl Pet {
    pub fn sprite(self, pose: PetPose) -> &'static str {
        PETS[self as usize][pose as usize]
    }

    /// Draws the pet as it sits and breathes at the foot of `area`. An idle pet blinks by itself.
    pub fn draw(self, pose: PetPose, area: Rect, seconds: f32, canvas: &mut Canvas) {
        let seconds = seconds + 0.9 * self as u8 as f32;
        let pose = if pose == PetPose::Idle && seconds % 3.4 > 3.25 { PetPose::Blinking } else { pose };
        let (liveliness, square) = (if pose == PetPose::Happy { 3.0 } else { 1.0 }, area.fit(Vec2::ONE));
        let sprite = Sprite::new(self.sprite(pose), square).about(square.at(0.5, 0.97));
        let breath = 1.0 + 0.018 * liveliness * ease::wave(seconds * 0.55 * liveliness);
        canvas.sprite(sprite.scaled(breath).turned(0.02 * liveliness * ease::wave(seconds * 0.3 * liveliness)));
    }
}

/// Fills the window with one of the game's pictures.
pub fn draw_place(picture: &'static str, painter: &mut Painter) {
    painter.scenery(picture, vec2(16.0, 10.0), painter.viewport.area.size.y + 6.0);
}

/// The built-in counter would hide this game's background shader wholly, so it gives way to one. A shader that is for
/// all games leaves it standing, since mods have counted on that.
pub fn backdrop(painter: &mut Painter) {
    if painter.canvas.has_mods_file(FileKind::Shader, "shaders", "sushi/background")
        && !painter.canvas.has_mods_sprite(COUNTER)
    {
        return painter.canvas.background(painter.viewport.area);
    }
    painter.background_behind(COUNTER);
    draw_place(COUNTER, painter);
}

/// A lacquered tray with a gold rim. `unit` is the rim's width.
pub fn draw_tray(canvas: &mut Canvas, area: Rect, unit: f32) {
    let corner = 7.0 * unit;
    canvas.shape(
        Shape::rounded(area.moved(vec2(0.0, 2.0 * unit)), corner, Colour::BLACK.faded(0.45)).blurred(3.0 * unit),
    );
    canvas.shape(Shape::rounded(area, corner, LACQUER[0]).down_to(LACQUER[1]));
    canvas.shape(Shape::rounded(area, corner, GOLD[0]).down_to(GOLD[1]).outline(unit));
}

/// Stands `node` on a tray whose rim has this width.
pub fn on_tray(node: Node, rim: f32) -> Node {
    node.paint(move |painter, area| draw_tray(painter.canvas, area, rim))
}

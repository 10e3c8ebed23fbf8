//! The pictures and names of things, and the woodwork that the round and the screens share.

use glam::{Vec2, vec2};

use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::games::sushi::rules::{Block, Pet, Prop, Skill};
use crate::ui::Ui;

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
            Self::Wasabi => "sushi/wasabi",
            Self::Chopsticks => "sushi/chopsticks",
            Self::Plate => "sushi/plate",
        }
    }

    pub fn colour(self) -> Colour {
        self.kind().map_or(GOLD[0], |kind| Colour::hex(SUSHI[usize::from(kind)].1))
    }
}

/// How something is shown to the player.
pub struct Label<'a> {
    pub sprite: &'static str,
    pub title: &'static str,
    pub effect: &'a str,
}

impl Prop {
    pub fn label(self) -> Label<'static> {
        let (sprite, title, effect) = match self {
            Self::Slice => ("sushi/slice", "Slice", "Cut all you sweep over, for 5 seconds"),
            Self::Picky => ("sushi/picky", "Picky", "Takes all of the commonest kind"),
            Self::Bang => ("sushi/bang", "Bang Bang Bang", "Three bombs land and go off"),
            Self::GoldFinger => ("sushi/gold-finger", "Gold Finger", "Turns all sushi into gold coins"),
        };
        Label { sprite, title, effect }
    }
}

impl Skill {
    pub fn label(self) -> Label<'static> {
        let (sprite, title, effect) = match self {
            Self::ScoreUp => ("sushi/score-up", "Score Up", "10% more score"),
            Self::TimeReverse => ("sushi/time-reverse", "Time Reverse", "Each clock gives back 6 seconds"),
            Self::EasyCombo => ("sushi/easy-combo", "Easy Combo", "Combos last 3.5 seconds"),
            Self::DeathBomb => ("sushi/death-bomb", "Death Bomb", "A last blast when time is up"),
        };
        Label { sprite, title, effect }
    }
}

impl Pet {
    pub fn label(self) -> Label<'static> {
        let (title, effect) = match self {
            Self::Miso => ("Miso", "Swipes rows off the bottom"),
            Self::Yuzu => ("Yuzu", "Barks sushi into his favourite"),
            Self::Fugu => ("Fugu", "Puffs sushi into wasabi bombs"),
        };
        Label { sprite: PETS[self as usize][0], title, effect }
    }

    /// Sitting at the foot of `area`, and breathing. An idle one blinks by itself.
    pub fn draw(self, pose: PetPose, area: Rect, seconds: f32, canvas: &mut Canvas) {
        let seconds = seconds + 0.9 * self as u8 as f32;
        let pose = if pose == PetPose::Idle && seconds % 3.4 > 3.25 { PetPose::Blinking } else { pose };
        let (liveliness, square) = (if pose == PetPose::Happy { 3.0 } else { 1.0 }, area.fit(Vec2::ONE));
        let sprite = Sprite::new(PETS[self as usize][pose as usize], square).about(square.at(0.5, 0.97));
        let breath = 1.0 + 0.018 * liveliness * ease::wave(seconds * 0.55 * liveliness);
        canvas.sprite(sprite.swollen(breath).turned(0.02 * liveliness * ease::wave(seconds * 0.3 * liveliness)));
    }
}

/// Fills the window with one of the game's pictures.
pub fn draw_place(picture: &'static str, ui: &mut Ui) {
    ui.scenery(picture, vec2(16.0, 10.0), ui.view.area.size.y + 6.0);
}

pub fn backdrop(ui: &mut Ui) {
    draw_place("sushi/counter", ui);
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

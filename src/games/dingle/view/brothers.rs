//! Pip and Bo, animated.

use glam::{Vec2, vec2};

use super::art::PLUM;
use crate::base::{Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::ui::{Text, msg};

const FRAME: Vec2 = vec2(240.0, 280.0);
const FEET: Vec2 = vec2(120.0, 270.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brother {
    Pip,
    Bo,
}

impl Brother {
    pub const BOTH: [Self; 2] = [Self::Pip, Self::Bo];

    pub fn name(self) -> Text<'static> {
        [msg!("dingle-pip"), msg!("dingle-bo")][self as usize]
    }

    /// Menus let A stand for Pip, and B for Bo.
    pub fn of_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|brother| brother.letter().chars().eq(letter.to_uppercase()))
    }

    pub fn letter(self) -> &'static str {
        ["A", "B"][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BrotherMood {
    Idle,
    Cheering,
    Worried,
    Sad,
    /// Bo walks, to the right unless he is mirrored, and Pip climbs.
    Moving,
}

/// One brother at one instant.
#[derive(Clone, Copy)]
pub struct Figure {
    pub brother: Brother,
    pub mood: BrotherMood,
    pub feet: Vec2,
    /// The height of his sprite, which Pip does not fill.
    pub height: f32,
    pub seconds: f32,
    pub faces_left: bool,
}

impl Figure {
    pub fn new(brother: Brother, mood: BrotherMood, feet: Vec2, height: f32, seconds: f32) -> Self {
        // They never move in step.
        Self { brother, mood, feet, height, seconds: seconds + 1.37 * brother as u8 as f32, faces_left: false }
    }

    pub fn area(&self) -> Rect {
        let scale = self.height / FRAME.y;
        Rect::new(self.feet - FEET * scale, FRAME * scale)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (frames, a_second) = self.animation();
        let frame = frames[(self.seconds * a_second) as usize % frames.len()];
        let (hop, turn) = match self.mood {
            BrotherMood::Cheering => (0.09 * ease::wave(self.seconds * a_second / 2.0).abs(), 0.0),
            BrotherMood::Worried => (0.0, 0.02 * ease::wave(self.seconds * 7.0)),
            BrotherMood::Idle | BrotherMood::Sad => (0.0, 0.022 * ease::wave(self.seconds * 0.45)),
            BrotherMood::Moving => (0.0, 0.0),
        };
        if (self.brother, self.mood) != (Brother::Pip, BrotherMood::Moving) {
            let width = self.height * (0.5 + 0.16 * self.brother as u8 as f32 - hop);
            let shadow = Rect::around(self.feet, vec2(width, self.height * 0.07));
            canvas.shape(Shape::rounded(shadow, width, PLUM.faded(0.32)).blurred(self.height * 0.02));
        }
        let sprite = Sprite::new(frame, self.area().moved(vec2(0.0, -hop * self.height))).about(self.feet).turned(turn);
        canvas.sprite(sprite.mirrored(self.faces_left));
    }

    /// The frames, and how many show in a second.
    fn animation(&self) -> (&'static [&'static str], f32) {
        let blinks = self.seconds % 3.1 > 2.96;
        match (self.brother, self.mood) {
            (Brother::Pip, BrotherMood::Idle) => {
                (if blinks { &["dingle/pip-blink"] } else { &["dingle/pip-idle"] }, 0.0)
            }
            (Brother::Pip, BrotherMood::Cheering) => (&["dingle/pip-cheer-1", "dingle/pip-cheer-2"], 3.6),
            (Brother::Pip, BrotherMood::Worried) => (&["dingle/pip-worried"], 0.0),
            (Brother::Pip, BrotherMood::Sad) => (&["dingle/pip-sad-1", "dingle/pip-sad-2"], 1.7),
            (Brother::Pip, BrotherMood::Moving) => (&["dingle/pip-climb-1", "dingle/pip-climb-2"], 8.0),
            (Brother::Bo, BrotherMood::Idle) => (if blinks { &["dingle/bo-blink"] } else { &["dingle/bo-idle"] }, 0.0),
            (Brother::Bo, BrotherMood::Cheering) => (&["dingle/bo-cheer-1", "dingle/bo-cheer-2"], 2.8),
            (Brother::Bo, BrotherMood::Worried) => (&["dingle/bo-worried"], 0.0),
            (Brother::Bo, BrotherMood::Sad) => (&["dingle/bo-sad-1", "dingle/bo-sad-2"], 1.3),
            (Brother::Bo, BrotherMood::Moving) => {
                (&["dingle/bo-walk-1", "dingle/bo-walk-2", "dingle/bo-walk-3", "dingle/bo-walk-4"], 11.0)
            }
        }
    }
}

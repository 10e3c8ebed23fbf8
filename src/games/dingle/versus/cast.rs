//! Who stands by each field: the brothers, or one of three tin robots.

use glam::{Vec2, vec2};

use crate::base::{Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::games::dingle::view::{Brother, BrotherMood, Figure, PLUM};

/// For each strength: the name, and the pictures at rest, cheering and sad.
const ROBOTS: [(&str, [&str; 3]); 3] = [
    ("Dozy", ["dingle/robot-1", "dingle/robot-1-cheer", "dingle/robot-1-sad"]),
    ("Cog", ["dingle/robot-2", "dingle/robot-2-cheer", "dingle/robot-2-sad"]),
    ("King Tin", ["dingle/robot-3", "dingle/robot-3-cheer", "dingle/robot-3-sad"]),
];

#[derive(Clone, Copy)]
pub enum Player {
    Brother(Brother),
    /// Of this strength.
    Robot(u8),
}

impl Player {
    /// Pip always plays first.
    pub fn pair(computer: Option<u8>) -> [Self; 2] {
        [Self::Brother(Brother::Pip), computer.map_or(Self::Brother(Brother::Bo), Self::Robot)]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Brother(brother) => ["Pip", "Bo"][brother as usize],
            Self::Robot(strength) => ROBOTS[usize::from(strength - 1)].0,
        }
    }

    pub fn draw(self, mood: BrotherMood, feet: Vec2, height: f32, seconds: f32, canvas: &mut Canvas) {
        let strength = match self {
            Self::Brother(brother) => return Figure::new(brother, mood, feet, height, seconds).draw(canvas),
            Self::Robot(strength) => strength,
        };
        let (picture, hop, rock) = match mood {
            BrotherMood::Cheering => (1, 0.08 * ease::wave(seconds * 1.5).abs(), 0.0),
            BrotherMood::Sad => (2, 0.0, 0.02 * ease::wave(seconds * 0.4)),
            BrotherMood::Worried => (2, 0.0, 0.02 * ease::wave(seconds * 7.0)),
            BrotherMood::Idle | BrotherMood::Moving => (0, 0.0, 0.03 * ease::wave(seconds * 0.4 * f32::from(strength))),
        };
        let shadow = Rect::around(feet, vec2(0.6 - hop, 0.07) * height);
        canvas.shape(Shape::rounded(shadow, height, PLUM.faded(0.32)).blurred(height * 0.02));
        let area = Figure::new(Brother::Bo, mood, feet - vec2(0.0, hop * height), height, 0.0).area();
        canvas.sprite(Sprite::new(ROBOTS[usize::from(strength - 1)].1[picture], area).about(feet).turned(rock));
    }
}

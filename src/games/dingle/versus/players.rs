//! Who stands by each field: the brothers, or one of eight tin rivals.

use glam::{Vec2, vec2};

use super::rules::Versus;
use crate::base::{Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, PLUM};
use crate::sim::round::{Rules, STRENGTHS};
use crate::ui::{Text, msg};

/// For each strength: the robot's name, and its pictures at rest, cheering and sad.
const ROBOTS: [(Text, [&str; 3]); STRENGTHS as usize] = [
    (msg!("dingle-robot-1"), ["dingle/robot-1", "dingle/robot-1-cheer", "dingle/robot-1-sad"]),
    (msg!("dingle-robot-2"), ["dingle/robot-2", "dingle/robot-2-cheer", "dingle/robot-2-sad"]),
    (msg!("dingle-robot-3"), ["dingle/robot-3", "dingle/robot-3-cheer", "dingle/robot-3-sad"]),
    (msg!("dingle-robot-4"), ["dingle/robot-4", "dingle/robot-4-cheer", "dingle/robot-4-sad"]),
    (msg!("dingle-robot-5"), ["dingle/robot-5", "dingle/robot-5-cheer", "dingle/robot-5-sad"]),
    (msg!("dingle-robot-6"), ["dingle/robot-6", "dingle/robot-6-cheer", "dingle/robot-6-sad"]),
    (msg!("dingle-robot-7"), ["dingle/robot-7", "dingle/robot-7-cheer", "dingle/robot-7-sad"]),
    (msg!("dingle-robot-8"), ["dingle/robot-8", "dingle/robot-8-cheer", "dingle/robot-8-sad"]),
];

#[derive(Clone, Copy)]
pub enum Player {
    Brother(Brother),
    /// The computer, at this strength.
    Robot(u8),
}

impl Player {
    /// Pip always plays first. `bot_strength` is the second player's, if that is the computer.
    pub fn pair(bot_strength: Option<u8>) -> [Self; 2] {
        [Self::Brother(Brother::Pip), bot_strength.map_or(Self::Brother(Brother::Bo), Self::Robot)]
    }

    /// The rules learn of the computer at the first tick. Until then, only its seat tells of it.
    pub fn pair_in(versus: &Versus, context: &DrawContext) -> [Self; 2] {
        let seated = context.bot_seats.iter().find(|seat| seat.player == 1).map(|seat| seat.strength);
        Self::pair(versus.bot_strength(1).or(seated))
    }

    pub fn name(self) -> Text<'static> {
        match self {
            Self::Brother(brother) => brother.name(),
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
            BrotherMood::Idle | BrotherMood::Moving => {
                (0, 0.0, 0.03 * ease::wave(seconds * 0.4 * f32::from(1 + (strength - 1) % 3)))
            }
        };
        let shadow = Rect::around(feet, vec2(0.6 - hop, 0.07) * height);
        canvas.shape(Shape::rounded(shadow, height, PLUM.faded(0.32)).blurred(height * 0.02));
        let area = Figure::new(Brother::Bo, mood, feet - vec2(0.0, hop * height), height, 0.0).area();
        canvas.sprite(Sprite::new(ROBOTS[usize::from(strength - 1)].1[picture], area).about(feet).turned(rock));
    }
}

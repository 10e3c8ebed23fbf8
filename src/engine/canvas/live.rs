//! What shaders are told of the player and of the round.

use std::sync::Arc;

use glam::Vec2;

use super::DrawMark;
use crate::base::Rect;
use crate::engine::audio::MusicTap;

/// Every place is in the window's pixels.
#[derive(Clone, Debug, Default)]
pub struct LiveInputs {
    pub pointer: Vec2,
    pub pointer_down: bool,
    /// Where the pointer was last pressed, and where it then was last held.
    pub drag: Option<[Vec2; 2]>,
    pub is_newly_pressed: bool,
    pub keys: KeyStates,
    /// The year, the month from 0, the day from 1, and the seconds since midnight.
    pub date: [f32; 4],
    pub music: Option<Arc<MusicTap>>,
    /// The player wants less motion or flashing, so shaders hear no music and see no pops.
    pub is_calm: bool,
}

impl LiveInputs {
    pub fn point(&mut self, pixel: Vec2, is_down: bool) {
        self.is_newly_pressed |= is_down && !self.pointer_down;
        if is_down {
            self.drag = Some([self.drag.filter(|_| self.pointer_down).map_or(pixel, |[start, _]| start), pixel]);
        }
        (self.pointer, self.pointer_down) = (pixel, is_down);
    }

    /// Forgets what lasts only for a frame.
    pub fn begin_frame(&mut self) {
        (self.is_newly_pressed, self.keys.pressed) = (false, KeySet::default());
    }
}

/// A bit for each of a browser's key codes.
pub type KeySet = [u64; 4];

#[derive(Clone, Copy, Debug, Default)]
pub struct KeyStates {
    pub held: KeySet,
    pub pressed: KeySet,
    pub toggled: KeySet,
}

impl KeyStates {
    /// `name` is the key's place, such as `KeyA`.
    pub fn set(&mut self, name: &str, is_down: bool) {
        let Some(code) = key_code(name) else { return };
        let (word, bit) = (code / 64, 1 << (code % 64));
        let pressed = if is_down { bit & !self.held[word] } else { 0 };
        self.pressed[word] |= pressed;
        self.toggled[word] ^= pressed;
        self.held[word] = if is_down { self.held[word] | bit } else { self.held[word] & !bit };
    }
}

fn key_code(name: &str) -> Option<usize> {
    /// Each run of keys has codes that follow one another, from the one that is given.
    const RUNS: [(usize, &str); 8] = [
        (8, "Backspace Tab"),
        (13, "Enter"),
        (16, "Shift Control Alt"),
        (27, "Escape"),
        (32, "Space PageUp PageDown End Home ArrowLeft ArrowUp ArrowRight ArrowDown"),
        (45, "Insert Delete"),
        (186, "Semicolon Equal Comma Minus Period Slash Backquote"),
        (219, "BracketLeft Backslash BracketRight Quote"),
    ];
    if let Some(&[character]) = name.strip_prefix("Key").or(name.strip_prefix("Digit")).map(str::as_bytes) {
        return Some(character.into());
    }
    let is_key = |key: &str| name.strip_prefix(key).is_some_and(|side| ["", "Left", "Right"].contains(&side));
    RUNS.iter().find_map(|(first, keys)| Some(first + keys.split(' ').position(is_key)?))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoundMood {
    pub streak: u32,
    pub seconds_left: Option<f32>,
    /// How near the round is to being lost, from 0 to 1.
    pub danger: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct ShownPop {
    pub at: Vec2,
    pub age_seconds: f32,
}

/// The round that a frame is chiefly of.
#[derive(Clone, Copy, Debug)]
pub struct ShownRound {
    pub field: Rect,
    /// How much of the frame had been drawn once the field was.
    pub drawn_by: DrawMark,
    pub score: i64,
    pub mood: RoundMood,
    /// The newest is first.
    pub pops: [Option<ShownPop>; Self::POPS],
    pub pops_so_far: u32,
}

impl ShownRound {
    pub const POPS: usize = 16;
}

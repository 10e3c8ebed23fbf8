//! What a person does, with the device's details already mapped away.

use std::path::PathBuf;

use glam::Vec2;

use crate::round::{Action, Phase};

#[derive(Clone, Debug, PartialEq)]
pub enum UserInput {
    /// The mouse is finger 0.
    Pointer {
        finger: u8,
        phase: Phase,
        pixel: Vec2,
    },
    /// The right button.
    Secondary {
        down: bool,
    },
    /// In lines, positive downwards.
    Wheel(f32),
    Key(Key, Edge),
    Typed(char),
    FocusLost,
    Dropped(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Down,
    /// Menus and text fields repeat a held key; games do not.
    Repeat,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Action(Action),
    Restart,
    Fullscreen,
    Overlay,
    Capture,
    ToggleMods,
    NextControl,
    PreviousControl,
    Delete,
    Backspace,
    PageUp,
    PageDown,
    Home,
    End,
    Undo,
    Redo,
    Save,
}

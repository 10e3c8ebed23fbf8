//! Everything that can be bound, and what it is bound to at first.

use super::{Hardware, Key, Tool};
use crate::round::Action;

#[derive(Debug, PartialEq)]
pub struct Deed {
    /// In `settings.toml`, and in a hint's braces.
    pub name: &'static str,
    pub label: &'static str,
    pub key: Key,
    keys: &'static [&'static str],
    buttons: &'static [&'static str],
}

type Names = &'static [&'static str];

const fn deed(name: &'static str, label: &'static str, key: Key, keys: Names, buttons: Names) -> Deed {
    Deed { name, label, key, keys, buttons }
}

pub static DEEDS: [Deed; 20] = [
    deed("left", "Left", Key::Action(Action::Left), &["ArrowLeft", "KeyA"], &["left"]),
    deed("right", "Right", Key::Action(Action::Right), &["ArrowRight", "KeyD"], &["right"]),
    deed("up", "Up", Key::Action(Action::Up), &["ArrowUp", "KeyW"], &["up"]),
    deed("down", "Down", Key::Action(Action::Down), &["ArrowDown", "KeyS"], &["down"]),
    deed("fire", "Fire", Key::Action(Action::Fire), &["Space"], &["south"]),
    deed("confirm", "Confirm", Key::Action(Action::Confirm), &["Enter", "NumpadEnter"], &[]),
    deed("back", "Back", Key::Action(Action::Back), &["Escape"], &["east"]),
    deed("swap", "Swap", Key::Action(Action::Swap), &["KeyX"], &["west"]),
    deed("item1", "Item 1", Key::Action(Action::Item1), &["Digit1"], &["left-bumper"]),
    deed("item2", "Item 2", Key::Action(Action::Item2), &["Digit2"], &["right-bumper"]),
    deed("item3", "Item 3", Key::Action(Action::Item3), &["Digit3"], &["left-trigger"]),
    deed("item4", "Item 4", Key::Action(Action::Item4), &["Digit4"], &["right-trigger"]),
    deed("item5", "Item 5", Key::Action(Action::Item5), &["Digit5"], &["north"]),
    deed("pause", "Pause", Key::Pause, &["KeyP"], &["start"]),
    deed("restart", "Restart", Key::Restart, &["KeyR"], &["select"]),
    deed("fullscreen", "Full screen", Key::Fullscreen, &["F11"], &[]),
    deed("screenshot", "Screenshot", Key::Tool(Tool::Screenshot), &["F12"], &[]),
    deed("overlay", "Frame times", Key::Tool(Tool::Overlay), &["F3"], &[]),
    deed("capture", "Frame log", Key::Tool(Tool::Capture), &["F4"], &[]),
    deed("mods", "Mods aside", Key::ToggleMods, &["F8"], &[]),
];

/// The pages on which they are shown.
pub const GROUPS: [(&str, std::ops::Range<usize>); 3] = [("Basics", 0..7), ("Items", 7..13), ("Others", 13..20)];

impl Deed {
    pub fn named(name: &str) -> Option<&'static Self> {
        DEEDS.iter().find(|deed| deed.name == name)
    }

    pub fn usual(&self, hardware: Hardware) -> Names {
        match hardware {
            Hardware::Keyboard => self.keys,
            Hardware::Pad => self.buttons,
        }
    }

    /// Whether the menus cannot be worked without it, so that it must keep a switch.
    pub fn is_vital(&self, hardware: Hardware) -> bool {
        let is_basic = DEEDS[GROUPS[0].1.clone()].contains(self);
        is_basic && !self.usual(hardware).is_empty()
    }
}

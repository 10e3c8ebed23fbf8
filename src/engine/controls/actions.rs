//! Everything that can be bound, and what it is bound to at first.

use super::{Hardware, Key, WindowTool};
use crate::sim::round::Action;

#[derive(Debug, PartialEq)]
pub struct BindableAction {
    /// In `settings.toml`, and in a hint's braces.
    pub name: &'static str,
    pub label: &'static str,
    pub key: Key,
    keys: &'static [&'static str],
    buttons: &'static [&'static str],
}

type InputNames = &'static [&'static str];

const fn deed(
    name: &'static str,
    label: &'static str,
    key: Key,
    keys: InputNames,
    buttons: InputNames,
) -> BindableAction {
    BindableAction { name, label, key, keys, buttons }
}

pub static BINDABLE_ACTIONS: [BindableAction; 26] = [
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
    deed("screenshot", "Screenshot", Key::Tool(WindowTool::Screenshot), &["F12"], &[]),
    deed("overlay", "Frame times", Key::Tool(WindowTool::Overlay), &["F3"], &[]),
    deed("capture", "Frame log", Key::Tool(WindowTool::Capture), &["F4"], &[]),
    deed("mods", "Mods aside", Key::ToggleMods, &["F8"], &[]),
    deed("p1-left", "P1 left", Key::Seat(0, Action::Left), &["KeyA"], &[]),
    deed("p1-right", "P1 right", Key::Seat(0, Action::Right), &["KeyD"], &[]),
    deed("p1-fire", "P1 fire", Key::Seat(0, Action::Fire), &["KeyW", "Space"], &[]),
    deed("p2-left", "P2 left", Key::Seat(1, Action::Left), &["ArrowLeft"], &[]),
    deed("p2-right", "P2 right", Key::Seat(1, Action::Right), &["ArrowRight"], &[]),
    deed("p2-fire", "P2 fire", Key::Seat(1, Action::Fire), &["ArrowUp", "Enter"], &[]),
];

/// The pages on which they are shown.
pub const GROUPS: [(&str, std::ops::Range<usize>); 4] =
    [("Basics", 0..7), ("Items", 7..13), ("Others", 13..20), ("Versus", 20..26)];

impl BindableAction {
    pub fn named(name: &str) -> Option<&'static Self> {
        BINDABLE_ACTIONS.iter().find(|deed| deed.name == name)
    }

    pub fn usual(&self, hardware: Hardware) -> InputNames {
        match hardware {
            Hardware::Keyboard => self.keys,
            Hardware::Pad => self.buttons,
        }
    }

    /// Whether its keys work when two people share the keyboard, or when they do not.
    pub fn applies(&self, is_shared: bool) -> bool {
        match self.key {
            Key::Seat(..) => is_shared,
            Key::Action(action) => action == Action::Back || !is_shared,
            _ => true,
        }
    }

    /// Whether the two can be wanted at one time, and so cannot have one switch.
    pub fn clashes_with(&self, other: &Self) -> bool {
        [false, true].into_iter().any(|is_shared| self.applies(is_shared) && other.applies(is_shared))
    }

    /// Whether the menus cannot be worked without it, so that it must keep a switch.
    pub fn is_vital(&self, hardware: Hardware) -> bool {
        let is_basic = BINDABLE_ACTIONS[GROUPS[0].1.clone()].contains(self);
        is_basic && !self.usual(hardware).is_empty()
    }
}

//! Everything that can be bound, and what it is bound to at first.

use ActionGroup::{Basics, Items, Others, TwoPlayers};

use super::{Hardware, Key, WindowTool};
use crate::sim::round::Action;

/// The page of the controls dialog that an action is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActionGroup {
    Basics,
    Items,
    Others,
    TwoPlayers,
}

#[derive(Debug, PartialEq)]
pub struct BindableAction {
    /// The action's name in `settings.toml`, and in a hint's angle brackets.
    pub name: &'static str,
    pub group: ActionGroup,
    pub key: Key,
    keys: &'static [&'static str],
    buttons: &'static [&'static str],
}

type InputNames = &'static [&'static str];

const fn bindable(
    name: &'static str,
    group: ActionGroup,
    key: Key,
    keys: InputNames,
    buttons: InputNames,
) -> BindableAction {
    BindableAction { name, group, key, keys, buttons }
}

pub static BINDABLE_ACTIONS: [BindableAction; 29] = [
    bindable("left", Basics, Key::Action(Action::Left), &["ArrowLeft", "KeyA"], &["left"]),
    bindable("right", Basics, Key::Action(Action::Right), &["ArrowRight", "KeyD"], &["right"]),
    bindable("up", Basics, Key::Action(Action::Up), &["ArrowUp", "KeyW"], &["up"]),
    bindable("down", Basics, Key::Action(Action::Down), &["ArrowDown", "KeyS"], &["down"]),
    bindable("fire", Basics, Key::Action(Action::Fire), &["Space"], &["south"]),
    bindable("confirm", Basics, Key::Action(Action::Confirm), &["Enter", "NumpadEnter"], &[]),
    bindable("back", Basics, Key::Action(Action::Back), &["Escape"], &["east"]),
    bindable("swap", Items, Key::Action(Action::Swap), &["KeyX"], &["west"]),
    bindable("item1", Items, Key::Action(Action::Item1), &["Digit1"], &["left-bumper"]),
    bindable("item2", Items, Key::Action(Action::Item2), &["Digit2"], &["right-bumper"]),
    bindable("item3", Items, Key::Action(Action::Item3), &["Digit3"], &["left-trigger"]),
    bindable("item4", Items, Key::Action(Action::Item4), &["Digit4"], &["right-trigger"]),
    bindable("item5", Items, Key::Action(Action::Item5), &["Digit5"], &["north"]),
    bindable("pause", Others, Key::Pause, &["KeyP"], &["start"]),
    bindable("restart", Others, Key::Restart, &["KeyR"], &["select"]),
    bindable("fullscreen", Others, Key::Fullscreen, &["F11"], &[]),
    bindable("screenshot", Others, Key::Tool(WindowTool::Screenshot), &["F12"], &[]),
    bindable("overlay", Others, Key::Tool(WindowTool::Overlay), &["F3"], &[]),
    bindable("capture", Others, Key::Tool(WindowTool::Capture), &["F4"], &[]),
    bindable("mods", Others, Key::ToggleMods, &["F8"], &[]),
    bindable("p1-left", TwoPlayers, Key::Seat(0, Action::Left), &["KeyA"], &[]),
    bindable("p1-right", TwoPlayers, Key::Seat(0, Action::Right), &["KeyD"], &[]),
    bindable("p1-fire", TwoPlayers, Key::Seat(0, Action::Fire), &["KeyW", "Space"], &[]),
    bindable("p1-swap", TwoPlayers, Key::Seat(0, Action::Swap), &["KeyS"], &[]),
    bindable("p2-left", TwoPlayers, Key::Seat(1, Action::Left), &["ArrowLeft"], &[]),
    bindable("p2-right", TwoPlayers, Key::Seat(1, Action::Right), &["ArrowRight"], &[]),
    bindable("p2-fire", TwoPlayers, Key::Seat(1, Action::Fire), &["ArrowUp", "Enter"], &[]),
    bindable("p2-swap", TwoPlayers, Key::Seat(1, Action::Swap), &["ArrowDown"], &[]),
    bindable("dismiss", Others, Key::DismissNotices, &["F2"], &["right-stick"]),
];

impl BindableAction {
    pub fn named(name: &str) -> Option<&'static Self> {
        BINDABLE_ACTIONS.iter().find(|action| action.name == name)
    }

    pub fn usual(&self, hardware: Hardware) -> InputNames {
        match hardware {
            Hardware::Keyboard => self.keys,
            Hardware::Pad => self.buttons,
        }
    }

    /// Whether the action's keys work when two people share the keyboard, or when they do not.
    pub fn applies(&self, is_shared: bool) -> bool {
        match self.key {
            Key::Seat(..) => is_shared,
            Key::Action(action) => action == Action::Back || !is_shared,
            _ => true,
        }
    }

    /// Whether the two actions can be wanted at one time, and so cannot share a key or button.
    pub fn clashes_with(&self, other: &Self) -> bool {
        [false, true].into_iter().any(|is_shared| self.applies(is_shared) && other.applies(is_shared))
    }

    /// Whether the menus cannot be worked without the action, so that it must keep a key or button.
    pub fn is_essential(&self, hardware: Hardware) -> bool {
        let is_basic = self.group == Basics;
        is_basic && !self.usual(hardware).is_empty()
    }
}

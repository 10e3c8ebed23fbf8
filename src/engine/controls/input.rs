//! What a person does: as a device reports it, and as screens hear of it.

use std::path::PathBuf;

use arrayvec::ArrayString;
use glam::Vec2;

use crate::sim::round::{Action, Axis, Phase};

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
    /// A turn of the wheel, in lines, positive downwards.
    Wheel(f32),
    /// A device's raw signal. No screen sees one, since it is first mapped to one of the three that follow.
    Signal(DeviceSignal),
    Key(Key, KeyEdge),
    /// A stick, in thousandths of full tilt. It comes only in play; in menus a stick presses the directions.
    Tilt {
        player: u8,
        axis: Axis,
        value: i16,
    },
    /// A key or button itself, which comes only to a screen that is listening for one to bind.
    Physical(PhysicalInput),
    Typed(char),
    /// The text that an input method has composed so far.
    Composing(String),
    /// The clipboard's text, for a screen that has asked for it.
    Pasted(String),
    FocusLost,
    Dropped(PathBuf),
    /// What a screen reader asks of the control that has this number.
    Assisted(u64, AssistedAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssistedAction {
    Focus,
    Press,
    /// By -1 or 1.
    Step(i32),
    /// To a share of a slider's length.
    Slide(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEdge {
    Down,
    /// Menus and text fields repeat a held key; games do not.
    Repeat,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Action(Action),
    /// An action of one of two people who play at once.
    Seat(u8, Action),
    Pause,
    Restart,
    Fullscreen,
    Tool(WindowTool),
    ToggleMods,
    DismissNotices,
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
    Paste,
}

/// What only the window can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowTool {
    Screenshot,
    Overlay,
    Capture,
}

pub type InputName = ArrayString<24>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hardware {
    Keyboard,
    Pad,
}

/// A key or a button, named by its place: `KeyA` as on the web, or `south`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PhysicalInput {
    pub hardware: Hardware,
    pub name: InputName,
}

impl PhysicalInput {
    pub fn new(hardware: Hardware, name: &str) -> Self {
        Self { hardware, name: InputName::from(name).unwrap_or_default() }
    }

    /// What the key means outside a round, whatever it is bound to.
    pub fn fixed_in_menus(self) -> Option<Key> {
        let keys = [
            ("Tab", Key::NextControl),
            ("Backspace", Key::Backspace),
            ("Delete", Key::Delete),
            ("PageUp", Key::PageUp),
            ("PageDown", Key::PageDown),
            ("Home", Key::Home),
            ("End", Key::End),
        ];
        keys.into_iter().find_map(|(name, key)| self.name.eq_ignore_ascii_case(name).then_some(key))
    }
}

/// Whose labels a pad's buttons have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PadBrand {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeviceSignal {
    /// `legend` is the character that the user's layout has there.
    Key {
        name: InputName,
        legend: Option<char>,
        edge: KeyEdge,
    },
    Button {
        pad: usize,
        name: &'static str,
        down: bool,
    },
    /// A stick's tilt, from -1 to 1, positive rightwards and downwards.
    Stick {
        pad: usize,
        axis: Axis,
        tilt: f32,
    },
    /// A pad has been connected. `is_newly_connected` is false for one that was there at the start.
    Plugged {
        pad: usize,
        brand: PadBrand,
        is_newly_connected: bool,
    },
    Unplugged {
        pad: usize,
    },
}

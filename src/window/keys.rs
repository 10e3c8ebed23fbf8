//! Which key does what. Play is bound by place on the keyboard, and editing shortcuts by letter, as everywhere.

use winit::keyboard::{Key as LogicalKey, KeyCode, ModifiersState, NamedKey};

use crate::round::Action;
use crate::ui::Key;

pub fn is_shortcut(modifiers: ModifiersState) -> bool {
    // Windows reports AltGr, which types letters, as Ctrl and Alt together.
    (modifiers.control_key() && !modifiers.alt_key()) || modifiers.super_key()
}

pub fn bound(code: KeyCode, logical: &LogicalKey, modifiers: ModifiersState) -> Option<Key> {
    if is_shortcut(modifiers) {
        let letter = logical.to_text().filter(|text| text.is_ascii()).map(str::to_ascii_lowercase);
        return match (letter.as_deref(), code) {
            (Some("z"), _) | (None, KeyCode::KeyZ) if modifiers.shift_key() => Some(Key::Redo),
            (Some("z"), _) | (None, KeyCode::KeyZ) => Some(Key::Undo),
            (Some("y"), _) | (None, KeyCode::KeyY) => Some(Key::Redo),
            (Some("s"), _) | (None, KeyCode::KeyS) => Some(Key::Save),
            _ => None,
        };
    }
    let action = match code {
        KeyCode::F3 => return Some(Key::Overlay),
        KeyCode::F4 if !modifiers.alt_key() => return Some(Key::Capture),
        KeyCode::F8 => return Some(Key::ToggleMods),
        KeyCode::F11 => return Some(Key::Fullscreen),
        KeyCode::Enter | KeyCode::NumpadEnter if modifiers.alt_key() => return Some(Key::Fullscreen),
        KeyCode::Tab if modifiers.alt_key() => return None,
        KeyCode::Tab if modifiers.shift_key() => return Some(Key::PreviousControl),
        KeyCode::Tab => return Some(Key::NextControl),
        KeyCode::KeyR => return Some(Key::Restart),
        KeyCode::Delete => return Some(Key::Delete),
        KeyCode::Backspace => return Some(Key::Backspace),
        KeyCode::PageUp => return Some(Key::PageUp),
        KeyCode::PageDown => return Some(Key::PageDown),
        KeyCode::Home => return Some(Key::Home),
        KeyCode::End => return Some(Key::End),
        KeyCode::ArrowLeft | KeyCode::KeyA => Action::Left,
        KeyCode::ArrowRight | KeyCode::KeyD => Action::Right,
        KeyCode::ArrowUp | KeyCode::KeyW => Action::Up,
        KeyCode::ArrowDown | KeyCode::KeyS => Action::Down,
        KeyCode::Space => Action::Fire,
        KeyCode::KeyX => Action::Swap,
        KeyCode::Digit1 => Action::Item1,
        KeyCode::Digit2 => Action::Item2,
        KeyCode::Digit3 => Action::Item3,
        KeyCode::Digit4 => Action::Item4,
        KeyCode::Digit5 => Action::Item5,
        KeyCode::Enter | KeyCode::NumpadEnter => Action::Confirm,
        KeyCode::Escape => Action::Back,
        // Many people make another key their Escape.
        _ if *logical == LogicalKey::Named(NamedKey::Escape) => Action::Back,
        _ => return None,
    };
    Some(Key::Action(action))
}

//! The key combinations, which cannot be rebound. Those for editing go by letter, as everywhere.

use winit::keyboard::{Key as LogicalKey, KeyCode, ModifiersState};

use crate::engine::controls::Key;

pub fn is_shortcut(modifiers: ModifiersState) -> bool {
    // Windows reports AltGr, which types letters, as Ctrl and Alt together.
    (modifiers.control_key() && !modifiers.alt_key()) || modifiers.super_key()
}

pub fn meaning(code: KeyCode, logical: &LogicalKey, modifiers: ModifiersState) -> Option<Key> {
    let letter = logical.to_text().filter(|text| text.is_ascii()).and_then(|text| text.chars().next());
    match (letter.map(|letter| letter.to_ascii_lowercase()), code) {
        (_, KeyCode::Enter | KeyCode::NumpadEnter) if modifiers.alt_key() => Some(Key::Fullscreen),
        (_, KeyCode::Tab) if modifiers.shift_key() => Some(Key::PreviousControl),
        _ if !is_shortcut(modifiers) => None,
        (Some('z'), _) | (None, KeyCode::KeyZ) if modifiers.shift_key() => Some(Key::Redo),
        (Some('z'), _) | (None, KeyCode::KeyZ) => Some(Key::Undo),
        (Some('y'), _) | (None, KeyCode::KeyY) => Some(Key::Redo),
        (Some('s'), _) | (None, KeyCode::KeyS) => Some(Key::Save),
        (Some('v'), _) | (None, KeyCode::KeyV) => Some(Key::Paste),
        _ => None,
    }
}

/// Whether the desktop has its own use for this, as for Alt+F4.
pub fn is_the_desktops(code: KeyCode, modifiers: ModifiersState) -> bool {
    modifiers.super_key() || (modifiers.alt_key() && matches!(code, KeyCode::Tab | KeyCode::F4))
}

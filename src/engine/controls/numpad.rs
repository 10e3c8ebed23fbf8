//! A key on the number pad that is not bound itself acts as the key that is printed on it.

use super::{Hardware, PhysicalInput};

/// Each key, and the keys that it stands for with Num Lock on and off.
const EQUIVALENTS: [(&str, &str, &str); 12] = [
    ("Numpad0", "Digit0", "Insert"),
    ("Numpad1", "Digit1", "End"),
    ("Numpad2", "Digit2", "ArrowDown"),
    ("Numpad3", "Digit3", "PageDown"),
    ("Numpad4", "Digit4", "ArrowLeft"),
    ("Numpad5", "Digit5", "Digit5"),
    ("Numpad6", "Digit6", "ArrowRight"),
    ("Numpad7", "Digit7", "Home"),
    ("Numpad8", "Digit8", "ArrowUp"),
    ("Numpad9", "Digit9", "PageUp"),
    ("NumpadDecimal", "Period", "Delete"),
    ("NumpadEnter", "Enter", "Enter"),
];

/// The key of the main keyboard that the key called `name` stands for. It has a `legend` only while Num Lock is on.
pub fn equivalent(name: &str, legend: Option<char>) -> Option<PhysicalInput> {
    let (_, locked, unlocked) = EQUIVALENTS.into_iter().find(|&(key, ..)| key == name)?;
    Some(PhysicalInput::new(Hardware::Keyboard, if legend.is_some() { locked } else { unlocked }))
}

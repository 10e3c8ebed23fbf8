//! What is printed on the keys and buttons that do not show a character.

use crate::engine::controls::PadBrand;
use crate::ui::{Text, msg};

const KEYS: &[(&str, Text)] = &[
    ("Escape", msg!("key-escape")),
    ("Delete", msg!("key-delete")),
    ("Space", msg!("key-space")),
    ("Enter", msg!("key-enter")),
    ("Tab", msg!("key-tab")),
    ("Backspace", msg!("key-backspace")),
    ("Insert", msg!("key-insert")),
    ("Home", msg!("key-home")),
    ("End", msg!("key-end")),
    ("PageUp", msg!("key-page-up")),
    ("PageDown", msg!("key-page-down")),
    ("CapsLock", msg!("key-caps-lock")),
    ("NumLock", msg!("key-num-lock")),
    ("ScrollLock", msg!("key-scroll-lock")),
    ("PrintScreen", msg!("key-print-screen")),
    ("Pause", msg!("key-pause")),
    ("ContextMenu", msg!("key-context-menu")),
    ("ShiftLeft", msg!("key-shift-left")),
    ("ShiftRight", msg!("key-shift-right")),
    ("ControlLeft", msg!("key-control-left")),
    ("ControlRight", msg!("key-control-right")),
    ("AltLeft", msg!("key-alt-left")),
    ("AltRight", msg!("key-alt-right")),
    ("SuperLeft", msg!("key-super-left")),
    ("SuperRight", msg!("key-super-right")),
    ("NumpadEnter", msg!("key-numpad-enter")),
];

const NUMPAD_SIGNS: &[(&str, &str)] = &[
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
    ("Comma", ","),
    ("Equal", "="),
];

/// Each button's legend on each brand. Its makers print letters and signs the same in every language.
const BUTTONS: &[(&str, [Text; 3])] = &[
    ("left-bumper", printed(["LB", "L1", "L"])),
    ("right-bumper", printed(["RB", "R1", "R"])),
    ("left-trigger", printed(["LT", "L2", "ZL"])),
    ("right-trigger", printed(["RT", "R2", "ZR"])),
    ("left-stick", printed(["LS", "L3", "LS"])),
    ("right-stick", printed(["RS", "R3", "RS"])),
    ("start", [msg!("button-menu"), msg!("button-options"), Text::Verbatim("+")]),
    ("select", [msg!("button-view"), msg!("button-share"), Text::Verbatim("−")]),
];

const fn printed([xbox, playstation, nintendo]: [&str; 3]) -> [Text<'_>; 3] {
    [Text::Verbatim(xbox), Text::Verbatim(playstation), Text::Verbatim(nintendo)]
}

fn find<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(listed, _)| listed.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
}

/// A function key, or a rare one such as `MediaStop`, shows its name.
pub fn of_key(name: &str) -> Text<'_> {
    let on_numpad = |key| msg!("key-numpad", key = find(NUMPAD_SIGNS, key).unwrap_or(key));
    find(KEYS, name).or_else(|| name.strip_prefix("Numpad").map(on_numpad)).unwrap_or(Text::Verbatim(name))
}

pub fn of_button(brand: PadBrand, name: &str) -> Text<'_> {
    find(BUTTONS, name).map_or(Text::Verbatim(name), |legends| legends[brand as usize])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Catalogue, Language};

    #[test]
    fn words_on_keys_and_buttons_follow_the_language_and_marks_do_not() {
        let words = [of_key("space"), of_key("NumpadAdd"), of_key("Numpad4"), of_button(PadBrand::Xbox, "start")];
        let marks = [of_key("F4"), of_button(PadBrand::PlayStation, "left-bumper")];
        let [english, pseudo] = [Language::ENGLISH, Language::PSEUDO].map(Catalogue::new);
        assert_eq!(words.map(|text| english.string(text)), ["Space", "Num +", "Num 4", "Menu"]);
        assert!(words.iter().all(|&text| pseudo.string(text) != english.string(text)));
        assert_eq!(marks.map(|text| pseudo.string(text)), ["F4", "L1"]);
    }
}

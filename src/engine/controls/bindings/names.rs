//! The names that a binding in `settings.toml` may use, so that a misspelt one is refused where it stands.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};

use crate::base::text::suggestion;
use crate::engine::controls::{BINDABLE_ACTIONS, BindableAction};

/// The values of the web's `KeyboardEvent.code` that a window reports, but for those in `NUMBERED_KEYS` and the letters.
const NAMED_KEYS: &str = "\
    Backquote Backslash BracketLeft BracketRight Comma Equal IntlBackslash IntlRo IntlYen Minus Period Quote Semicolon \
    Slash AltLeft AltRight Backspace CapsLock ContextMenu ControlLeft ControlRight Enter SuperLeft SuperRight ShiftLeft \
    ShiftRight Space Tab Convert KanaMode NonConvert Delete End Help Home Insert PageDown PageUp ArrowDown ArrowLeft \
    ArrowRight ArrowUp NumLock NumpadAdd NumpadBackspace NumpadClear NumpadClearEntry NumpadComma NumpadDecimal \
    NumpadDivide NumpadEnter NumpadEqual NumpadHash NumpadMemoryAdd NumpadMemoryClear NumpadMemoryRecall \
    NumpadMemoryStore NumpadMemorySubtract NumpadMultiply NumpadParenLeft NumpadParenRight NumpadStar NumpadSubtract \
    Escape Fn FnLock PrintScreen ScrollLock Pause BrowserBack BrowserFavorites BrowserForward BrowserHome \
    BrowserRefresh BrowserSearch BrowserStop Eject LaunchApp1 LaunchApp2 LaunchMail MediaPlayPause MediaSelect \
    MediaStop MediaTrackNext MediaTrackPrevious Power Sleep AudioVolumeDown AudioVolumeMute AudioVolumeUp WakeUp Meta \
    Hyper Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props Select Undo Hiragana Katakana";

const NUMBERED_KEYS: [(&str, u8, u8); 4] = [("Digit", 0, 9), ("Numpad", 0, 9), ("F", 1, 35), ("Lang", 1, 5)];

const BUTTONS: &str = "south east west north up down left right start select left-bumper right-bumper left-trigger \
    right-trigger left-stick right-stick C Z";

type ChosenBindings = BTreeMap<String, Vec<String>>;

pub fn read_keys<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ChosenBindings, D::Error> {
    read(deserializer, |KeyName(name)| name)
}

pub fn read_buttons<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ChosenBindings, D::Error> {
    read(deserializer, |ButtonName(name)| name)
}

fn read<'de, D: Deserializer<'de>, N: Deserialize<'de>>(
    deserializer: D,
    text: fn(N) -> String,
) -> Result<ChosenBindings, D::Error> {
    let chosen = BTreeMap::<ActionName, Vec<N>>::deserialize(deserializer)?;
    Ok(chosen.into_iter().map(|(ActionName(action), names)| (action, names.into_iter().map(text).collect())).collect())
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct ActionName(String);

impl TryFrom<String> for ActionName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match BindableAction::named(&name) {
            Some(_) => Ok(Self(name)),
            None => Err(format!(
                "there is no such action; {}",
                suggestion(&name, BINDABLE_ACTIONS.iter().map(|action| action.name))
            )),
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct KeyName(String);

impl TryFrom<String> for KeyName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let letters = ('A'..='Z').map(|letter| format!("Key{letter}"));
        let numbered =
            NUMBERED_KEYS.iter().flat_map(|&(stem, first, last)| (first..=last).map(move |n| format!("{stem}{n}")));
        let known = Vec::from_iter(NAMED_KEYS.split(' ').map(str::to_owned).chain(letters).chain(numbered));
        let find = |name: &str| known.iter().find(|key| key.eq_ignore_ascii_case(name));
        if find(&name).is_some() {
            return Ok(Self(name));
        }
        // People write what is printed on the key.
        let advice = match ["Key", "Digit", "Arrow"].into_iter().find_map(|stem| find(&format!("{stem}{name}"))) {
            Some(meant) => format!("did you mean `{meant}`?"),
            // The whole list would fill the window.
            None => Some(suggestion(&name, known.iter().map(String::as_str)))
                .filter(|advice| advice.ends_with('?'))
                .unwrap_or_else(|| "keys have names such as `KeyF`, `Digit1` and `ShiftLeft`".to_owned()),
        };
        Err(format!("there is no key `{}`; {advice}", name.escape_debug()))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct ButtonName(String);

impl TryFrom<String> for ButtonName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if BUTTONS.split(' ').any(|button| button.eq_ignore_ascii_case(&name)) {
            return Ok(Self(name));
        }
        Err(format!("there is no button `{}`; {}", name.escape_debug(), suggestion(&name, BUTTONS.split(' '))))
    }
}

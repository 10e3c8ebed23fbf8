//! How a key or button is labelled on the device that the player holds.

use super::{BINDABLE_ACTIONS, BindableAction, Bindings, Hardware, InputName, Key, PadBrand};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputDevice {
    #[default]
    Pointer,
    Keyboard,
    Pad(PadBrand),
}

/// What is drawn for a key or button. A direction is in quarter turns clockwise from right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyCap {
    /// A key that shows the character which it types.
    Key(InputName),
    /// Any other key, by its name in bindings. Its legend depends on the language.
    NamedKey(InputName),
    Arrow(u8),
    /// One of the four buttons under the right thumb.
    Face(PadBrand, u8),
    /// Any other button, by its name in bindings.
    Button(PadBrand, InputName),
    Cross(u8),
}

/// A key's name, and its character in the US layout.
const PUNCTUATION: [(&str, &str); 12] = [
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("IntlBackslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
];

#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub device: InputDevice,
    pub bindings: &'a Bindings,
}

impl Prompts<'_> {
    /// Gives `pointing` for someone with a pointer, and `steering` for someone with keys or a pad.
    pub fn pick<T>(&self, pointing: T, steering: T) -> T {
        if self.device == InputDevice::Pointer { pointing } else { steering }
    }

    pub fn is_pad(&self) -> bool {
        matches!(self.device, InputDevice::Pad(_))
    }

    /// The cap of the first key or button of the action called `name`, or of what stands in for that on this device.
    pub fn cap(&self, name: &str) -> Option<KeyCap> {
        let (hardware, brand) = match self.device {
            // Two players' own keys are shown whatever either holds.
            InputDevice::Pad(brand)
                if !BindableAction::named(name).is_some_and(|bindable| matches!(bindable.key, Key::Seat(..))) =>
            {
                (Hardware::Pad, brand)
            }
            _ => (Hardware::Keyboard, PadBrand::default()),
        };
        let first = |name| self.bindings.of(BindableAction::named(name)?, hardware).first().copied();
        let input_name = match (name, hardware) {
            ("erase", Hardware::Keyboard) => "Delete",
            ("erase", Hardware::Pad) => first("swap")?,
            // Back pauses too, and is the key that people look for.
            ("pause", Hardware::Keyboard) => first("back")?,
            ("confirm", _) => first(name).or_else(|| first("fire"))?,
            _ => first(name)?,
        };
        Some(self.cap_of(hardware, input_name, brand))
    }

    /// The cap for what sends `key` on this device.
    pub fn cap_for(&self, key: Key) -> Option<KeyCap> {
        let bindable = BINDABLE_ACTIONS.iter().find(|action| action.key == key);
        self.cap(if key == Key::Delete { "erase" } else { bindable?.name })
    }

    pub fn cap_of(&self, hardware: Hardware, input_name: &str, brand: PadBrand) -> KeyCap {
        let turn =
            |names: [&str; 4]| (0..).zip(names).find(|(_, name)| name.eq_ignore_ascii_case(input_name)).unzip().0;
        if hardware == Hardware::Keyboard {
            let learned = self.bindings.legends.get(input_name).map(|&legend| label(legend.encode_utf8(&mut [0; 4])));
            let character = learned.or_else(|| usual_character(input_name).map(label)).map(KeyCap::Key);
            let arrow = turn(["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]).map(KeyCap::Arrow);
            return arrow.or(character).unwrap_or_else(|| KeyCap::NamedKey(label(input_name)));
        }
        let face = turn(["east", "south", "west", "north"]).map(|place| KeyCap::Face(brand, place));
        let cross = turn(["right", "down", "left", "up"]).map(KeyCap::Cross);
        face.or(cross).unwrap_or_else(|| KeyCap::Button(brand, label(input_name)))
    }
}

impl Bindings {
    /// What to remember of the key `name`, if typing `typed` shows that its label is wrong.
    pub fn correction(&self, name: &str, typed: char) -> Option<char> {
        let legend = typed.to_uppercase().next().filter(|_| typed.to_uppercase().len() == 1).unwrap_or(typed);
        let is_known = match self.legends.get(name) {
            Some(&known) => known == legend,
            None => usual_character(name).is_some_and(|usual| usual.chars().eq([legend])),
        };
        // A digit's key has its digit on it in every layout.
        let follows_layout = usual_character(name).is_some() && !name.starts_with("Digit");
        (follows_layout && !is_known && !legend.is_whitespace() && !legend.is_control()).then_some(legend)
    }
}

fn usual_character(name: &str) -> Option<&str> {
    let listed = PUNCTUATION.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|&(_, character)| character);
    listed.or_else(|| name.strip_prefix("Key")).or_else(|| name.strip_prefix("Digit"))
}

fn label(text: &str) -> InputName {
    let mut label = InputName::new();
    text.chars().for_each(|c| _ = label.try_push(c));
    label
}

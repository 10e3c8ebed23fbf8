//! Turns the press or release of a key into typed text, a key combination or a [`DeviceSignal`].

use std::fmt::Write;

use winit::event::KeyEvent;
use winit::keyboard::{Key as LogicalKey, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::{WindowRequest, shortcuts};
use crate::engine::controls::{DeviceSignal, InputName, Key, KeyEdge, UserInput};

/// The parts of winit's [`KeyEvent`] that matter here. Unlike that, a test can make one.
pub struct Keystroke<'a> {
    physical: PhysicalKey,
    logical: LogicalKey,
    /// What the layout has on the key, whatever modifiers are held.
    plain: LogicalKey,
    location: KeyLocation,
    text: Option<&'a str>,
    edge: KeyEdge,
}

impl<'a> Keystroke<'a> {
    pub fn of(event: &'a KeyEvent) -> Self {
        let pressed = if event.repeat { KeyEdge::Repeat } else { KeyEdge::Down };
        Self {
            physical: event.physical_key,
            logical: event.logical_key.clone(),
            plain: event.key_without_modifiers(),
            location: event.location,
            text: event.text.as_deref(),
            edge: if event.state.is_pressed() { pressed } else { KeyEdge::Up },
        }
    }

    pub fn map(&self, modifiers: ModifiersState, request: &WindowRequest, mut send: impl FnMut(UserInput)) {
        let (edge, is_pressed) = (self.edge, self.edge != KeyEdge::Up);
        // Windows reports the keys that an input method has taken, such as the Enter that ends a word.
        if is_pressed && self.logical == NamedKey::Process {
            return;
        }
        let text = self.text.filter(|_| is_pressed && !shortcuts::is_shortcut(modifiers));
        let letters = typed(text.unwrap_or_default()).map(&mut send).count();
        let PhysicalKey::Code(code) = self.physical else { return };
        if is_pressed {
            // In play, Ctrl or Shift may be a key like any other, and held along with others.
            let is_combination = |key: &Key| request.is_menu || *key == Key::Fullscreen;
            if let Some(key) = shortcuts::meaning(code, &self.logical, modifiers).filter(is_combination) {
                return send(UserInput::Key(key, edge));
            }
            if (request.wants_text && letters > 0) || shortcuts::is_the_desktops(code, modifiers) {
                return;
            }
        }
        let mut name = InputName::new();
        // Many people make another key their Escape.
        let _ = write!(name, "{:?}", if self.plain == NamedKey::Escape { KeyCode::Escape } else { code });
        // Num Lock is a modifier, and the legend of a key on the number pad must follow it.
        let labelled = if self.location == KeyLocation::Numpad { &self.logical } else { &self.plain };
        let legend = labelled.to_text().and_then(|text| text.chars().next());
        send(UserInput::Signal(DeviceSignal::Key { name, legend, edge }));
    }
}

pub fn typed(text: &str) -> impl Iterator<Item = UserInput> {
    text.chars().filter(|c| !c.is_control()).map(UserInput::Typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mapped(code: KeyCode, logical: LogicalKey, edge: KeyEdge, wants_text: bool) -> Vec<UserInput> {
        let (location, plain) = match code {
            KeyCode::Numpad4 => (KeyLocation::Numpad, NamedKey::ArrowLeft.into()),
            _ => (KeyLocation::Standard, logical.clone()),
        };
        let (physical, text) = (code.into(), logical.to_text());
        let keystroke = Keystroke { physical, logical: logical.clone(), plain, location, text, edge };
        let (request, mut inputs) =
            (WindowRequest { is_menu: true, wants_text, ..WindowRequest::default() }, Vec::new());
        keystroke.map(ModifiersState::empty(), &request, |input| inputs.push(input));
        inputs
    }

    fn signal(name: &str, legend: Option<char>, edge: KeyEdge) -> UserInput {
        UserInput::Signal(DeviceSignal::Key { name: InputName::from(name).unwrap(), legend, edge })
    }

    #[test]
    fn keys_that_an_input_method_has_taken_press_nothing_but_can_still_be_let_go() {
        let taken = |code, edge| mapped(code, NamedKey::Process.into(), edge, true);
        for code in [KeyCode::Enter, KeyCode::Escape, KeyCode::Space, KeyCode::Backspace, KeyCode::KeyP] {
            assert_eq!([taken(code, KeyEdge::Down), taken(code, KeyEdge::Repeat)], [[], []], "{code:?}");
        }
        assert_eq!(taken(KeyCode::Enter, KeyEdge::Up), [signal("Enter", None, KeyEdge::Up)]);
    }

    #[test]
    fn a_key_on_the_number_pad_keeps_its_name_and_its_legend_follows_num_lock() {
        let four = |logical, wants_text| mapped(KeyCode::Numpad4, logical, KeyEdge::Down, wants_text);
        let digit = || LogicalKey::Character("4".into());
        assert_eq!(four(digit(), false), [UserInput::Typed('4'), signal("Numpad4", Some('4'), KeyEdge::Down)]);
        assert_eq!(four(digit(), true), [UserInput::Typed('4')]);
        assert_eq!(four(NamedKey::ArrowLeft.into(), true), [signal("Numpad4", None, KeyEdge::Down)]);
    }
}

//! Letters on the screen, for someone who has only a pad or a pointer.

use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::ui::{Node, Text, Ui, msg};

const COLUMNS: usize = 10;
const KEY_HEIGHT: f32 = 56.0;
const GAP: f32 = 7.0;
/// A sample of each alphabet, and its letters. The built-in font has them all.
const ALPHABETS: [(&str, &str); 5] = [
    ("ABC", "1234567890abcdefghijklmnopqrstuvwxyz-_.'"),
    ("ÀÉÑ", "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßœāēīōūğı"),
    ("ČŁŐ", "ăąćčďđėęěģįķĺļľłńņňőŕřśşšșťțůűųźżžơưŵŷħċ"),
    ("ΑΒΓ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ-_.'!?"),
    ("АБВ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ"),
];

#[derive(Clone, Copy)]
pub enum KeyboardAction {
    Type(char),
    Erase,
    SwitchCase,
    NextAlphabet,
}

pub struct Keyboard {
    /// It has no key for a character that the text may not hold.
    allows: fn(char) -> bool,
    alphabet: usize,
    /// It begins in capitals, and leaves them after the first letter unless the player has chosen.
    is_lower: bool,
    has_chosen_case: bool,
}

impl Keyboard {
    pub fn new(allows: fn(char) -> bool) -> Self {
        Self { allows, alphabet: 0, is_lower: false, has_chosen_case: false }
    }

    pub fn view<'a>(&self, ui: Ui<'a, KeyboardAction>) -> Node<'a> {
        use KeyboardAction::{Erase, NextAlphabet, SwitchCase, Type};
        let letters = self.letters().enumerate().filter(|&(_, letter)| (self.allows)(letter)).map(|(index, letter)| {
            ui.button(("letter", index), Type(letter), Text::Verbatim(letter.encode_utf8(&mut [0; 4])))
                .height(KEY_HEIGHT)
        });
        let next_alphabet = Text::Verbatim(ALPHABETS[(self.alphabet + 1) % ALPHABETS.len()].0);
        let others = [
            ui.toggle_button("case", SwitchCase, msg!("keyboard-capitals"), !self.is_lower)
                .icon("icons/shift")
                .without_caption(),
            ui.button("alphabet", NextAlphabet, next_alphabet).icon("icons/globe"),
            ui.icon_button("space", Type(' '), msg!("keyboard-space"), "icons/space").shown((self.allows)(' ')),
            ui.icon_button("erase", Erase, msg!("keyboard-erase"), "icons/erase-left").shortcut(Key::Delete),
        ];
        ui.column()
            .gap(GAP)
            .child(ui.grid(COLUMNS).gap(GAP).children(letters.map(|letter| letter.min_width(1.0))))
            .child(ui.row().gap(GAP).children(others.map(|key| key.height(KEY_HEIGHT).share(1.0))))
    }

    /// Gives what the key types, if anything.
    pub fn press(&mut self, action: KeyboardAction) -> Option<UserInput> {
        match action {
            KeyboardAction::Type(letter) => {
                self.is_lower |= !self.has_chosen_case && letter.is_alphabetic();
                return Some(UserInput::Typed(letter));
            }
            KeyboardAction::Erase => return Some(UserInput::Key(Key::Backspace, KeyEdge::Down)),
            KeyboardAction::SwitchCase => (self.is_lower, self.has_chosen_case) = (!self.is_lower, true),
            KeyboardAction::NextAlphabet => self.alphabet = (self.alphabet + 1) % ALPHABETS.len(),
        }
        None
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        ALPHABETS[self.alphabet].1.chars().map(|letter| match letter.to_uppercase() {
            mut capital if !self.is_lower && capital.len() == 1 => capital.next().unwrap_or(letter),
            _ => letter,
        })
    }
}

//! Letters on the screen, for someone who has only a pad or a pointer.

use super::{Button, Id, Ui, short_text};
use crate::base::Rect;
use crate::engine::controls::{Edge, Key, UserInput};

const COLUMNS: usize = 10;
const ROWS: usize = 4;
const GAP: f32 = 7.0;
/// A sample of each alphabet, and its letters. The built-in font has them all.
const ALPHABETS: [(&str, &str); 5] = [
    ("ABC", "1234567890abcdefghijklmnopqrstuvwxyz-_.'"),
    ("ÀÉÑ", "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßœāēīōūğı"),
    ("ČŁŐ", "ăąćčďđėęěģįķĺļľłńņňőŕřśşšșťțůűųźżžơưŵŷħċ"),
    ("ΑΒΓ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ-_.'!?"),
    ("АБВ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ"),
];

#[derive(Default)]
pub struct Keyboard {
    alphabet: usize,
    /// It begins in capitals, and leaves them after the first letter unless the player has chosen.
    is_lower: bool,
    has_chosen_case: bool,
}

impl Keyboard {
    pub fn draw(&self, mut area: Rect, ui: &mut Ui) {
        let row = area.cut_bottom((area.size.y - GAP * ROWS as f32) / (ROWS + 1) as f32, GAP);
        for (index, letter) in self.letters().enumerate() {
            let label = short_text(format_args!("{letter}"));
            ui.button(area.cell(COLUMNS, ROWS, GAP, index), Button::new(Id::nth("letter", index), &label));
        }
        let [case, alphabet, space, erase] = row.columns(GAP);
        ui.button(case, Button::new("case", "").icon("icons/shift").chosen(!self.is_lower));
        ui.button(
            alphabet,
            Button::new("alphabet", ALPHABETS[(self.alphabet + 1) % ALPHABETS.len()].0).icon("icons/globe"),
        );
        ui.button(space, Button::new("space", "").icon("icons/space"));
        ui.button(erase, Button::new("erase", "").icon("icons/erase-left").also("erase"));
    }

    /// What pressing the control `id` types, if anything.
    pub fn press(&mut self, id: Id) -> Option<UserInput> {
        match id.name {
            "letter" => {
                let letter = self.letters().nth(id.index?)?;
                self.is_lower |= !self.has_chosen_case && letter.is_alphabetic();
                return Some(UserInput::Typed(letter));
            }
            "space" => return Some(UserInput::Typed(' ')),
            "erase" => return Some(UserInput::Key(Key::Backspace, Edge::Down)),
            "case" => (self.is_lower, self.has_chosen_case) = (!self.is_lower, true),
            "alphabet" => self.alphabet = (self.alphabet + 1) % ALPHABETS.len(),
            _ => {}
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

//! The pseudo-language. Its accents show which text came from the catalogue, and its length tests the layouts.

use std::borrow::Cow;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áƀçðéƒĝĥíĵķļḿñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻḾÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/// Accents every letter, and doubles letters so that the text grows by 40%. The name of a key, in angle brackets, stays
/// as it is.
pub fn lengthen(text: &str) -> Cow<'_, str> {
    let (mut longer, mut is_in_key) = (String::new(), false);
    // In fifths of a letter, of which each character adds two.
    let mut owed = 3;
    for character in text.chars() {
        is_in_key = character == '<' || (is_in_key && character != '>');
        let accented = PLAIN.find(character).filter(|_| !is_in_key).and_then(|index| ACCENTED.chars().nth(index));
        longer.push(accented.unwrap_or(character));
        owed += if is_in_key { 0 } else { 2 };
        if let Some(letter) = accented.filter(|_| owed >= 5) {
            longer.extend(letter.to_lowercase());
            owed -= 5;
        }
    }
    longer.into()
}

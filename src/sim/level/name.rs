//! The names that players give their levels.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const MAX_CHARACTERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelNameError {
    Empty,
    NotLettersAndDigits,
    Taken,
}

/// Equal for names that differ only in letter case or in how their accents are stored.
pub fn fold(name: &str) -> String {
    // Going through upper case also joins ß with ss, and ς with σ.
    name.nfkc().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}

/// Many scripts cannot spell a word without marks that are not letters themselves.
pub fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

/// Why `name` cannot be a new level's, if it cannot. `taken` holds folded names.
pub fn objection(name: &str, taken: &[String]) -> Option<LevelNameError> {
    if name.is_empty() {
        Some(LevelNameError::Empty)
    } else if !name.starts_with(char::is_alphanumeric) || !name.chars().all(is_name_character) {
        Some(LevelNameError::NotLettersAndDigits)
    } else if taken.contains(&fold(name)) {
        Some(LevelNameError::Taken)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_of_any_script_are_letters() {
        for name in ["Arch2", "Éclair", "E\u{301}clair", "Пузырь", "泡泡", "बुलबुला", "हिन्दी", "ฟ้า", "فقاعة"]
        {
            assert_eq!(objection(name, &[]), None, "{name}");
        }
        for name in ["", "two words", "a/b", "..", "wow!", "\u{301}a"] {
            assert!(objection(name, &[]).is_some(), "{name}");
        }
    }

    #[test]
    fn names_that_differ_only_in_case_are_the_same() {
        for (first, second) in [("Arch", "aRCH"), ("Éclair", "e\u{301}CLAIR"), ("Straße", "STRASSE"), ("ΟΔΟΣ", "οδος")]
        {
            assert_eq!(objection(second, &[fold(first)]), Some(LevelNameError::Taken), "{second}");
        }
    }
}

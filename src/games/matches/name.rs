//! A player's name as others see it.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::engine::profile::MAX_NAME_CHARACTERS;

/// One short line that cannot command a terminal or reorder the text round it. It is made so wherever it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// This name, or this name and the lowest number that makes it free.
    pub fn made_unique(&self, is_taken: impl Fn(&Self) -> bool) -> Self {
        let stem = String::from_iter(self.0.chars().take(MAX_NAME_CHARACTERS - 3));
        let numbered = (2..).map(|number| Self::from(format!("{stem} {number}")));
        [self.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).expect("there are many numbers")
    }
}

impl From<String> for PlayerName {
    fn from(written: String) -> Self {
        let is_unseen = |c: char| {
            let is_steering = matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
            c.is_control() || is_steering || matches!(c, '\u{200b}' | '\u{feff}')
        };
        let spaced = written.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|&c| !is_unseen(c));
        let line = Vec::from_iter(String::from_iter(spaced.nfc()).split_whitespace()).join(" ");
        let short = String::from_iter(line.chars().take(MAX_NAME_CHARACTERS));
        Self(if short.is_empty() { "?" } else { short.trim_end() }.to_owned())
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

//! The built-in fonts for Chinese, Japanese and Korean. They share letters but shape them differently, so their order matters.

use std::sync::Arc;

use cosmic_text::{Fallback, PlatformFallback, fontdb};
use unicode_script::Script;

/// Each font's language, its family, and its file, which `scripts/make-fonts` cuts.
const FONTS: [(&str, &str, &[u8]); 4] = [
    ("zh-Hans", "Noto Sans CJK SC", include_bytes!("../../../../fonts/zh-Hans.otf")),
    ("zh-Hant", "Noto Sans CJK TC", include_bytes!("../../../../fonts/zh-Hant.otf")),
    ("ja", "Noto Sans CJK JP", include_bytes!("../../../../fonts/ja.otf")),
    ("ko", "Noto Sans CJK KR", include_bytes!("../../../../fonts/ko.otf")),
];

pub fn load_into(database: &mut fontdb::Database) {
    for (_, _, bytes) in FONTS {
        database.load_font_source(fontdb::Source::Binary(Arc::new(bytes)));
    }
}

/// Which of the fonts a language looks in first.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct HanForms(usize);

impl HanForms {
    pub fn of(language: &str) -> Self {
        let is_own = |tag| language.strip_prefix(tag).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'));
        let is_traditional = ["zh-TW", "zh-HK", "zh-MO", "yue"].into_iter().any(is_own);
        Self(FONTS.iter().position(|(tag, ..)| is_own(tag)).unwrap_or(is_traditional.into()))
    }

    pub fn fallback(self) -> impl Fallback {
        let mut built_in = FONTS.map(|(_, family, _)| family);
        built_in[..=self.0].rotate_right(1);
        // Latin letters and digits that a mod's font lacks must not come from these fonts.
        let common = [&["Noto Sans"][..], &built_in, PlatformFallback.common_fallback()].concat();
        BuiltInFirst { built_in, common }
    }
}

struct BuiltInFirst {
    built_in: [&'static str; 4],
    common: Vec<&'static str>,
}

impl Fallback for BuiltInFirst {
    fn common_fallback(&self) -> &[&'static str] {
        &self.common
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        PlatformFallback.forbidden_fallback()
    }

    fn script_fallback(&self, script: Script, locale: &str) -> &[&'static str] {
        match script {
            Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul => &self.built_in,
            _ => PlatformFallback.script_fallback(script, locale),
        }
    }
}

/// Korean has spaces, and lines break at them. Unicode's rules would also break it between any two syllables.
pub fn keep_korean_words_whole(text: &str) -> String {
    let is_syllable = |character: char| ('가'..='힣').contains(&character);
    let mut joined = String::with_capacity(text.len());
    for character in text.chars() {
        if is_syllable(character) && joined.ends_with(char::is_alphanumeric) {
            joined.push('\u{2060}');
        }
        joined.push(character);
    }
    joined
}

//! Which languages there are, and which of them suits a player.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use crate::base::intern;
use crate::engine::content::{Content, FileKind};

/// It holds a folder for each language.
pub const LANGUAGES_FOLDER: &str = "assets/languages/";

/// A BCP 47 tag, in its usual capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");
    /// English with accents and 40% more letters, which shows whether a screen has room for another language.
    pub const PSEUDO: Self = Self("en-XA");
    pub const BUILT_IN: [Self; 12] = [
        Self::ENGLISH,
        Self("de"),
        Self("es"),
        Self("fr"),
        Self("pl"),
        Self("pt-BR"),
        Self("tr"),
        Self("ru"),
        Self("ja"),
        Self("ko"),
        Self("zh-Hans"),
        Self("zh-Hant"),
    ];

    /// The language whose messages a file of this name holds. A mod's names come in lower case.
    pub fn of_file(name: &str) -> Option<Self> {
        let (folder, _) = name.strip_prefix(LANGUAGES_FOLDER)?.split_once('/')?;
        // A word such as `german` has the form of a tag, but no language has so long a code.
        let tag = folder.parse::<LanguageIdentifier>().ok().filter(|tag| tag.language.as_str().len() <= 3)?;
        (FileKind::of(name) == Some(FileKind::Text)).then(|| Self(intern(&tag.to_string())))
    }

    /// The built-in languages, and then those that only mods have.
    pub fn all(content: &Content) -> Vec<Self> {
        let mut all = Vec::from(Self::BUILT_IN);
        for language in content.names_in_mods().iter().filter_map(|name| Self::of_file(name)) {
            all.extend((!all.contains(&language)).then_some(language));
        }
        all
    }

    /// The one of `available` that comes closest to the first of the `wanted` tags for which there is any.
    pub fn closest(wanted: &[String], available: &[Self]) -> Option<Self> {
        let wanted = Vec::from_iter(wanted.iter().filter_map(|tag| tag.parse::<LanguageIdentifier>().ok()));
        let identifiers = Vec::from_iter(available.iter().map(|language| language.identifier()));
        let found = *negotiate_languages(&wanted, &identifiers, None, NegotiationStrategy::Matching).first()?;
        available.iter().copied().find(|language| language.identifier() == *found)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        self.0.parse().expect("a language is made only from a sound tag")
    }
}

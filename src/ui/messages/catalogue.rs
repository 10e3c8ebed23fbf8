//! Puts a [`Text`] into one language.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::hash::BuildHasher;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use foldhash::HashMap;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use unic_langid::LanguageIdentifier;

use super::text::{Argument, Text};
use super::{pseudo, replacements};
use crate::base::intern;
use crate::base::text::decode;
use crate::engine::canvas::effects::NumberWriter;
use crate::engine::content::{Content, FileKind, built_in};

pub const ENGLISH_FOLDER: &str = "assets/languages/en/";
const MAX_CACHED_MESSAGES: usize = 2048;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// English with accents and 40% more letters, which shows whether a screen has room for another language.
    Pseudo,
}

pub struct Catalogue {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    numbers: NumberFormat,
    /// What Fluent has formatted, by a hash of the message and its arguments. Fluent allocates, and a frame must not.
    formatted: RefCell<HashMap<u64, String>>,
}

impl Catalogue {
    pub fn new(language: Language) -> Self {
        let english: LanguageIdentifier = "en".parse().expect("this is a language tag");
        let mut bundle = FluentBundle::new(vec![english.clone()]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_number));
        bundle.set_transform((language == Language::Pseudo).then_some(pseudo::lengthen));
        for source in english_sources() {
            let resource = FluentResource::try_new(source.to_owned()).expect("the built-in messages are sound");
            bundle.add_resource(resource).expect("no two built-in messages have the same id");
        }
        let numbers = NumberFormat::construct(english, ()).expect("English has a number format");
        Self { language, bundle, numbers, formatted: RefCell::default() }
    }

    /// The catalogue anew, with the words of the mods that are on. A higher mod's message wins, whatever its file is called.
    pub fn with_mods(&self, content: &Content) -> Self {
        let mut catalogue = Self::new(self.language);
        let is_wanted = |name: &str| name.starts_with(ENGLISH_FOLDER) && FileKind::of(name) == Some(FileKind::Text);
        let files =
            content.load_all_of_mods(is_wanted, |_, bytes| replacements::read(&decode(&bytes), &mut Vec::new()));
        files.into_iter().for_each(|file| catalogue.bundle.add_resource_overriding(file));
        catalogue
    }

    /// For drawing or writing `text` with no string in between.
    pub fn show<'a>(&'a self, text: impl Into<Text<'a>>) -> impl Display + 'a {
        ShownText { catalogue: self, text: text.into() }
    }

    /// For keeping `text`, as a notice or a question does.
    pub fn string<'a>(&'a self, text: impl Into<Text<'a>>) -> String {
        self.show(text).to_string()
    }

    /// For one of a few short texts that are asked for in every frame. It allocates only the first time.
    pub fn lasting(&self, text: Text) -> &'static str {
        let mut written = arrayvec::ArrayString::<128>::new();
        // What does not fit is left out.
        let _ = fmt::write(&mut written, format_args!("{}", self.show(text)));
        intern(&written)
    }

    fn write(&self, text: Text, out: &mut fmt::Formatter) -> fmt::Result {
        let (id, arguments) = match text {
            Text::Verbatim(text) => return out.write_str(text),
            Text::Number(number) => return self.write_number(number, out),
            Text::Message { id, arguments } => (id, arguments),
        };
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return out.write_str(id);
        };
        let arguments = arguments.iter().flatten().copied();
        // A counter's message has new arguments all through a round, so the cache cannot serve it.
        if self.language != Language::Pseudo && only_fills_in_variables(pattern) {
            return pattern.elements.iter().try_for_each(|element| match element {
                PatternElement::TextElement { value } => out.write_str(value),
                placeable => {
                    let argument = arguments.clone().find(|(name, _)| variable_in(placeable) == Some(name));
                    argument.map_or(Ok(()), |(_, value)| self.write(value.into(), out))
                }
            });
        }
        let key = self.formatted.borrow().hasher().hash_one(text);
        if !self.formatted.borrow().contains_key(&key) {
            let formatted = self.format(pattern, arguments);
            let mut cache = self.formatted.borrow_mut();
            if cache.len() == MAX_CACHED_MESSAGES {
                cache.clear();
            }
            cache.insert(key, formatted);
        }
        out.write_str(&self.formatted.borrow()[&key])
    }

    fn format<'a>(
        &self,
        pattern: &Pattern<&str>,
        arguments: impl Iterator<Item = (&'static str, Argument<'a>)>,
    ) -> String {
        let values = arguments.map(|(name, argument)| match argument {
            Argument::Number(number) => (name, FluentValue::from(number)),
            Argument::Verbatim(text) => (name, FluentValue::from(text)),
            Argument::Message(id) => (name, FluentValue::from(self.string(Text::message(id)))),
        });
        self.bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into_owned()
    }
}

impl NumberWriter for Catalogue {
    fn write_number(&self, number: i64, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.numbers.0.format(&Decimal::from(number)))
    }
}

pub(super) fn english_sources() -> impl Iterator<Item = &'static str> {
    let files = built_in::FILES.iter().filter(|(name, _)| name.starts_with(ENGLISH_FOLDER));
    files.map(|(_, bytes)| str::from_utf8(bytes).expect("the built-in messages are UTF-8"))
}

fn only_fills_in_variables(pattern: &Pattern<&str>) -> bool {
    let is_simple = |element| matches!(element, &PatternElement::TextElement { .. }) || variable_in(element).is_some();
    pattern.elements.iter().all(is_simple)
}

fn variable_in<'a>(element: &PatternElement<&'a str>) -> Option<&'a str> {
    match element {
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::VariableReference { id }) } => {
            Some(id.name)
        }
        _ => None,
    }
}

struct ShownText<'a> {
    catalogue: &'a Catalogue,
    text: Text<'a>,
}

impl Display for ShownText<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.catalogue.write(self.text, out)
    }
}

/// Fluent does not group digits by itself.
struct NumberFormat(DecimalFormatter);

impl Memoizable for NumberFormat {
    type Args = ();
    type Error = ();

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        let locale: icu_locale_core::Locale = language.to_string().parse().map_err(drop)?;
        DecimalFormatter::try_new(locale.into(), Default::default()).map(Self).map_err(drop)
    }
}

fn format_number(value: &FluentValue, formats: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let number = Decimal::from(number.value as i64);
    formats.with_try_get((), |format: &NumberFormat| format.0.format(&number).to_string()).ok()
}

//! Puts a [`Text`] into one language.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::hash::BuildHasher;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use foldhash::HashMap;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use unic_langid::LanguageIdentifier;

use super::sources::{self, AUTHORED};
use super::text::{Argument, Text};
use super::{Language, msg, pseudo};
use crate::base::intern;
use crate::base::text::is_right_to_left;
use crate::engine::canvas::effects::NumberWriter;
use crate::engine::content::Content;

const MAX_CACHED_MESSAGES: usize = 2048;

type Bundle = FluentBundle<FluentResource>;

pub struct Catalogue {
    language: Language,
    /// The language's own messages and then the English ones, each with its own plural rules.
    bundles: Vec<Bundle>,
    /// The ids of the messages that stand for words in files, by those words.
    authored: HashMap<String, String>,
    numbers: NumberFormat,
    /// What Fluent has formatted, by a hash of the message and its arguments. Fluent allocates, and a frame must not.
    formatted: RefCell<HashMap<u64, String>>,
}

impl Catalogue {
    pub fn new(language: Language) -> Self {
        Self::with_mods(language, &Content::built_in())
    }

    /// A higher mod's message wins, whatever its file is called.
    pub fn with_mods(language: Language, content: &Content) -> Self {
        let english = sources::resources(Language::ENGLISH, content);
        let authored = english.iter().flat_map(authored_texts).collect();
        let mut bundles = vec![bundle_of(Language::ENGLISH, english)];
        match language {
            Language::ENGLISH => {}
            Language::PSEUDO => bundles[0].set_transform(Some(pseudo::lengthen)),
            _ => bundles.insert(0, bundle_of(language, sources::resources(language, content))),
        }
        let numbers = NumberFormat::construct(language.identifier(), ()).expect("every language has a number format");
        Self { language, bundles, authored, numbers, formatted: RefCell::default() }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// What the speakers of `language` call it, or else its tag.
    pub fn own_name(language: Language, content: &Content) -> String {
        let bundle = bundle_of(language, sources::resources(language, content));
        let name = msg!("language-name").id().and_then(|id| bundle.get_message(id)?.value());
        name.map_or(language.tag().into(), |name| bundle.format_pattern(name, None, &mut Vec::new()).into_owned())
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
        match text {
            Text::Verbatim(text) => out.write_str(text),
            Text::Number(number) => self.write_number(number, out),
            Text::Message { id, arguments } => self.write_message(id, &arguments, out),
            // A level that the program makes has an English name, which its replays keep.
            Text::Authored(words) => match (self.authored.get(words), words.split_once(' ')) {
                (Some(id), _) => self.write_message(id, &[], out),
                (None, Some(("Daily", date))) if is_figure(date) => {
                    self.write(msg!("daily-level-name", date = date), out)
                }
                (None, Some(("Night", night))) if is_figure(night) => {
                    self.write(msg!("night-level-name", night = night), out)
                }
                _ => out.write_str(words),
            },
        }
    }

    fn write_message(
        &self,
        id: &str,
        given: &[Option<(&'static str, Argument)>],
        out: &mut fmt::Formatter,
    ) -> fmt::Result {
        let found = self.bundles.iter().find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else { return out.write_str(id) };
        let arguments = given.iter().flatten().copied();
        // A counter's message has new arguments all through a round, so the cache cannot serve it.
        if self.language != Language::PSEUDO && only_fills_in_variables(pattern) {
            return pattern.elements.iter().try_for_each(|element| match element {
                PatternElement::TextElement { value } => out.write_str(value),
                placeable => {
                    let argument = arguments.clone().find(|(name, _)| variable_in(placeable) == Some(name));
                    argument.map_or(Ok(()), |(_, value)| write!(out, "{}", self.embedded(value)))
                }
            });
        }
        let key = self.formatted.borrow().hasher().hash_one((id, given));
        if !self.formatted.borrow().contains_key(&key) {
            let values = arguments.map(|(name, argument)| match argument {
                Argument::Number(number) => (name, FluentValue::from(number)),
                _ => (name, FluentValue::from(self.embedded(argument).to_string())),
            });
            let formatted =
                bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into();
            let mut cache = self.formatted.borrow_mut();
            if cache.len() == MAX_CACHED_MESSAGES {
                cache.clear();
            }
            cache.insert(key, formatted);
        }
        out.write_str(&self.formatted.borrow()[&key])
    }

    fn embedded<'a>(&'a self, argument: Argument<'a>) -> impl Display + 'a {
        EmbeddedText(ShownText { catalogue: self, text: argument.into() })
    }
}

impl NumberWriter for Catalogue {
    fn write_number(&self, number: i64, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.numbers.0.format(&Decimal::from(number)))
    }
}

/// A later resource's message wins.
fn bundle_of(language: Language, resources: Vec<FluentResource>) -> Bundle {
    let mut bundle = FluentBundle::new(vec![language.identifier()]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(format_number));
    resources.into_iter().for_each(|resource| bundle.add_resource_overriding(resource));
    bundle
}

/// The words and the id of each message that stands for words in a file.
fn authored_texts(resource: &FluentResource) -> impl Iterator<Item = (String, String)> {
    resource.entries().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let pattern = message.value.as_ref().filter(|_| message.id.name.starts_with(AUTHORED))?;
        let words =
            pattern.elements.iter().map(|element| match element {
                PatternElement::TextElement { value }
                | PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::StringLiteral { value }),
                } => *value,
                PatternElement::Placeable { .. } => "",
            });
        Some((words.collect(), message.id.name.to_owned()))
    })
}

fn is_figure(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || c == '-')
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

/// A variable's value. A name that runs from right to left is set apart, or it would turn the sentence round it.
struct EmbeddedText<'a>(ShownText<'a>);

impl Display for EmbeddedText<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.text {
            Text::Verbatim(name) | Text::Authored(name) if name.contains(is_right_to_left) => {
                write!(out, "\u{2068}{name}\u{2069}")
            }
            _ => self.0.fmt(out),
        }
    }
}

/// Fluent does not group digits by itself.
struct NumberFormat(DecimalFormatter);

impl Memoizable for NumberFormat {
    type Args = ();
    type Error = ();

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        let locale: icu_locale_core::Locale = language.to_string().parse().unwrap_or(icu_locale_core::Locale::UNKNOWN);
        DecimalFormatter::try_new(locale.into(), Default::default()).map(Self).map_err(drop)
    }
}

fn format_number(value: &FluentValue, formats: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let number = Decimal::from(number.value as i64);
    formats.with_try_get((), |format: &NumberFormat| format.0.format(&number).to_string()).ok()
}

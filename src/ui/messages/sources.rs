//! The files of messages: the built-in ones, and mods' replacements and translations, which are held against the English.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fluent_bundle::FluentResource;

use super::Language;
use crate::base::{Problem, text};
use crate::engine::content::{Content, built_in};

/// A message whose id begins so stands for every text in a level, pack or charm file that has its English words.
pub const AUTHORED: &str = "authored-";

/// Each English message by its id, with the name of its file.
static ORIGINALS: LazyLock<BTreeMap<&str, (&str, Definition)>> = LazyLock::new(|| {
    let of_file = |(name, source)| definitions(source).into_iter().map(move |own| (own.id, (name, own)));
    built_in_files(Language::ENGLISH).flat_map(of_file).collect()
});

/// Each file's name and text.
pub(super) fn built_in_files(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = built_in::FILES.iter().filter(move |(name, _)| Language::of_file(name) == Some(language));
    files.map(|(name, bytes)| (name.as_str(), str::from_utf8(bytes).expect("the built-in messages are UTF-8")))
}

/// The built-in files of `language`, and then those of the mods, lowest first.
pub(super) fn resources(language: Language, content: &Content) -> Vec<FluentResource> {
    let built_in = built_in_files(language).map(|(_, source)| parse(source).expect("the built-in messages are sound"));
    let of_mods =
        content.load_all_of_mods(|name| Language::of_file(name) == Some(language), |_, bytes| parse(&decode(&bytes)));
    built_in.chain(of_mods).collect()
}

/// A message's words keep their no-break spaces. Those round its id and its variables are syntax, and become plain.
pub fn decode(bytes: &[u8]) -> String {
    let mend = |line: &str| {
        let words =
            if line.starts_with(char::is_whitespace) { line } else { line.split_once('=').map_or("", |it| it.1) };
        let (head, words) = line.split_at(line.len() - words.trim_start().len());
        let pieces = words.split_inclusive('{').enumerate().map(|(index, piece)| {
            let (syntax, prose) = piece.split_at(if index == 0 { 0 } else { piece.find('}').unwrap_or(piece.len()) });
            text::with_plain_spaces(syntax) + prose
        });
        text::with_plain_spaces(head) + &String::from_iter(pieces)
    };
    text::decode_with_own_spaces(bytes).split_inclusive('\n').map(mend).collect()
}

fn parse(source: &str) -> Result<FluentResource, Problem> {
    FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| {
        let (offset, cause) = errors.first().map(|error| (error.pos.start, error.kind.to_string())).unwrap_or_default();
        Problem::at(text::line_at(source, offset), format!("{cause}; a message is written `name = Its words`"))
    })
}

/// Warns of a message that stands for none, and of a variable that will have no value. A translation must also show every
/// variable and key that the English does.
pub fn check(source: &str, is_translation: bool, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
    parse(source)?;
    for Definition { id, line, variables, shown } in definitions(source) {
        let Some((_, original)) = ORIGINALS.get(id) else {
            let nearest = || ORIGINALS.keys().min_by_key(|other| strsim::levenshtein(id, other)).unwrap_or(&"");
            let unknown = || Problem::at(line, format!("no message is called `{id}`; the nearest is `{}`", nearest()));
            warnings.extend((!id.starts_with(AUTHORED)).then(unknown));
            continue;
        };
        let unknown = variables.difference(&original.variables).map(|name| format!("`{id}` is given no `{name}`"));
        let lost = original.shown.difference(&shown).filter(|_| is_translation);
        let faults = unknown.chain(lost.map(|name| format!("`{id}` leaves out `{name}`")));
        warnings.extend(faults.map(|fault| Problem::at(line, fault)));
    }
    Ok(())
}

/// The messages that neither `sources` nor the built-in files of `language` have, by the English file that has them.
pub fn missing<'a>(language: Language, sources: &[&'a str]) -> BTreeMap<&'static str, Vec<&'static str>> {
    let all = built_in_files(language).map(|(_, source)| -> &'a str { source }).chain(sources.iter().copied());
    let had = BTreeSet::from_iter(all.flat_map(definitions).map(|definition| definition.id));
    let mut missing = BTreeMap::<_, Vec<_>>::new();
    for (id, (file, _)) in ORIGINALS.iter().filter(|(id, _)| !had.contains(*id)) {
        missing.entry(*file).or_default().push(*id);
    }
    missing
}

#[derive(Default)]
struct Definition<'a> {
    id: &'a str,
    line: usize,
    /// Such as `$count`.
    variables: BTreeSet<&'a str>,
    /// The variables that it prints and does not merely choose by, and the keys that it names, such as `<fire>`.
    shown: BTreeSet<&'a str>,
}

/// Fluent's syntax tree keeps no lines, so the text is read for them.
fn definitions(source: &str) -> Vec<Definition<'_>> {
    let mut definitions = Vec::<Definition>::new();
    for (text, line) in source.lines().zip(1..).filter(|(text, _)| !text.starts_with('#')) {
        if let Some((id, _)) = text.split_once('=').filter(|_| !text.starts_with([' ', '}'])) {
            definitions.push(Definition { id: id.trim_end(), line, ..Definition::default() });
        }
        let Some(last) = definitions.last_mut() else { continue };
        for placeable in text.split('{').skip(1).map(str::trim_start).filter(|placeable| placeable.starts_with('$')) {
            let (name, rest) = placeable.split_at(placeable.find([' ', '}']).unwrap_or(placeable.len()));
            last.variables.insert(name);
            last.shown.extend(rest.trim_start().starts_with('}').then_some(name));
        }
        last.shown.extend(text.match_indices('<').filter_map(|(at, _)| text[at..].split_inclusive('>').next()));
    }
    // What begins with a dash is a term, which a translation may have for its own use.
    definitions.retain(|definition| !definition.id.starts_with('-'));
    definitions
}

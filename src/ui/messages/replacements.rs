//! A mod's own words for the built-in messages.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::catalogue::english_sources;
use crate::base::{Problem, text};

/// Reads a mod's file of messages. It warns of a message that replaces none, and of a variable that will have no value.
pub fn read(source: &str, warnings: &mut Vec<Problem>) -> Result<FluentResource, Problem> {
    let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| {
        let (offset, cause) = errors.first().map(|error| (error.pos.start, error.kind.to_string())).unwrap_or_default();
        Problem::at(text::line_at(source, offset), format!("{cause}; a message is written `name = Its words`"))
    })?;
    let built_in = Vec::from_iter(english_sources().flat_map(definitions));
    let ids = resource
        .entries()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None });
    let (ids, own) = (Vec::from_iter(ids), definitions(source));
    for Definition { id, line, variables } in own.iter().filter(|definition| ids.contains(&definition.id)) {
        let Some(original) = built_in.iter().find(|original| original.id == *id) else {
            let nearest =
                built_in.iter().map(|original| original.id).min_by_key(|other| strsim::levenshtein(id, other));
            warnings.push(Problem::at(
                *line,
                format!("no message is called `{id}`; the nearest is `{}`", nearest.unwrap_or_default()),
            ));
            continue;
        };
        let unknown = variables.iter().find(|variable| !original.variables.contains(variable));
        warnings.extend(unknown.map(|variable| Problem::at(*line, format!("`{id}` is given no `${variable}`"))));
    }
    Ok(resource)
}

struct Definition<'a> {
    id: &'a str,
    line: usize,
    variables: Vec<&'a str>,
}

/// Fluent's syntax tree keeps no lines, so the text is read for them.
fn definitions(source: &str) -> Vec<Definition<'_>> {
    let mut definitions = Vec::<Definition>::new();
    for (text, line) in source.lines().zip(1..).filter(|(text, _)| !text.starts_with('#')) {
        if let Some((id, _)) = text.split_once('=').filter(|_| !text.starts_with(' ')) {
            definitions.push(Definition { id: id.trim_end(), line, variables: Vec::new() });
        }
        let names = text.split('{').skip(1).filter_map(|placeable| placeable.trim_start().strip_prefix('$'));
        let names = names.filter_map(|rest| rest.split([' ', '}']).next());
        definitions.last_mut().into_iter().for_each(|last| last.variables.extend(names.clone()));
    }
    definitions
}

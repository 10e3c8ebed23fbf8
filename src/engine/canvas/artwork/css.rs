//! Rewrites an SVG's newer CSS into what the rasteriser reads. Left alone, it would paint an unknown colour black.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use resvg::usvg::roxmltree::Document;

use super::ArtworkFlaws;
use super::omissions::ANIMATED;
use crate::base::{Problem, text};

const COLOURS: [&str; 7] =
    ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"];
/// The rasteriser reads these only as attributes.
const GEOMETRY: [&str; 9] = ["d", "r", "cx", "cy", "rx", "ry", "rotate", "scale", "translate"];
const TRANSFORMS: [&str; 7] = ["none", "matrix", "translate", "scale", "rotate", "skewX", "skewY"];
/// A variable can name another, or itself.
const MAX_INDIRECTIONS: usize = 8;

/// An attribute, or a declaration in a `style` attribute or element, as it is written.
struct CssProperty<'a> {
    name: &'a str,
    value: &'a str,
    is_css: bool,
    /// The place of the name and value together, and of the value.
    whole: Range<usize>,
    value_at: Range<usize>,
}

/// The value of each custom property. One that has several in the file has none here.
type Variables<'a> = HashMap<&'a str, Option<&'a str>>;

enum PropertyAction {
    Keep,
    Replace(String),
    /// The property is dropped. A browser ignores it too, and what was said before or above applies.
    Remove,
    Omission(String),
    Warning(String),
}

/// The document's text with the changes, if it needs any.
pub fn simplified(document: &Document, flaws: &mut ArtworkFlaws) -> Option<String> {
    let (source, properties) = (document.input_text(), properties(document));
    let mut variables = Variables::new();
    for CssProperty { name, value, .. } in properties.iter().filter(|property| property.name.starts_with("--")) {
        variables.entry(name).and_modify(|known| *known = known.filter(|known| known == value)).or_insert(Some(value));
    }
    let (mut changed, mut copied, mut reported) = (String::new(), 0, HashSet::new());
    for property in &properties {
        let mut note = |list: &mut Vec<Problem>, message| {
            list.extend(
                reported
                    .insert(property.name)
                    .then(|| Problem::at(text::line_at(source, property.whole.start), message)),
            );
        };
        // The rasteriser stops reading a style at an empty declaration.
        let nothing = || if property.is_css { "removed:0" } else { "" }.to_owned();
        let (place, new) = match treatment(property, &variables) {
            PropertyAction::Keep => continue,
            PropertyAction::Replace(value) => (&property.value_at, value),
            PropertyAction::Remove => (&property.whole, nothing()),
            PropertyAction::Omission(message) => {
                note(&mut flaws.omissions, message);
                (&property.whole, nothing())
            }
            PropertyAction::Warning(message) => {
                note(&mut flaws.warnings, message);
                continue;
            }
        };
        changed.extend([&source[copied..place.start], &new]);
        copied = place.end;
    }
    (copied > 0).then(|| changed + &source[copied..])
}

fn treatment(&CssProperty { name, value, is_css, .. }: &CssProperty, variables: &Variables) -> PropertyAction {
    let unsupported = || format!("`{name}: {value:.60}` is not supported");
    match name {
        // The XML parser has yet to resolve an entity in this value.
        _ if value.contains(['&', '<']) => PropertyAction::Keep,
        // The rasteriser stops reading a style at a custom property too.
        _ if name.starts_with("--") => PropertyAction::Remove,
        _ if COLOURS.contains(&name) => match plain_colour(value, variables, 0) {
            Some(colour) if colour == value => PropertyAction::Keep,
            Some(colour) => PropertyAction::Replace(colour),
            None if value.contains('(') => {
                PropertyAction::Omission(format!("the colour `{value:.60}` cannot be drawn; write it as #RRGGBB"))
            }
            None => PropertyAction::Remove,
        },
        _ if value.contains("var(") && !name.starts_with("font") => variable(value, variables)
            .map_or_else(|| PropertyAction::Omission(unsupported()), |value| PropertyAction::Replace(value.to_owned())),
        "animation" | "animation-name" if value != "none" => PropertyAction::Omission(ANIMATED.to_owned()),
        "transform" if is_css => {
            let plain = value.replace("px", "").replace("deg", "");
            let mut words =
                plain.split(|c: char| !c.is_alphabetic() && c != '%').filter(|word| !["", "e"].contains(word));
            if words.all(|word| TRANSFORMS.contains(&word)) {
                PropertyAction::Replace(plain)
            } else {
                PropertyAction::Omission(unsupported())
            }
        }
        "clip-path" if value.contains('(') && !value.starts_with("url(") => PropertyAction::Omission(unsupported()),
        _ if is_css && GEOMETRY.contains(&name) => PropertyAction::Omission(unsupported() + "; use an attribute"),
        "vector-effect" | "transform-box" if !["none", "view-box"].contains(&value) => {
            PropertyAction::Warning(unsupported())
        }
        _ => PropertyAction::Keep,
    }
}

/// A paint in a form that the rasteriser reads.
fn plain_colour(value: &str, variables: &Variables, depth: usize) -> Option<String> {
    let within = |inner| (depth < MAX_INDIRECTIONS).then(|| plain_colour(inner, variables, depth + 1)).flatten();
    match &*value.to_ascii_lowercase() {
        "currentcolor" => Some("currentColor".to_owned()),
        "unset" => Some("inherit".to_owned()),
        keyword @ ("none" | "inherit" | "initial" | "context-fill" | "context-stroke") => Some(keyword.to_owned()),
        _ if value.starts_with("url(") => Some(value.to_owned()),
        _ if value.starts_with("var(") => within(variable(value, variables)?),
        _ if value.starts_with("light-dark(") => within(arguments(value)?.0),
        _ if value.contains(" icc-color(") => within(value.split_once(" icc-color(")?.0.trim()),
        _ => {
            let colour = color::parse_color(value).ok()?.to_alpha_color::<color::Srgb>().to_rgba8();
            Some(if value.starts_with('#') {
                value.to_owned()
            } else {
                format!("#{:08x}", u32::from_be_bytes(colour.to_u8_array()))
            })
        }
    }
}

/// What `var(NAME, FALLBACK)` stands for.
fn variable<'a>(value: &'a str, variables: &Variables<'a>) -> Option<&'a str> {
    let (name, fallback) = arguments(value).filter(|_| value.starts_with("var("))?;
    variables.get(name).copied().unwrap_or(fallback).filter(|value| !value.contains(['"', '\'', '&', '<']))
}

/// The first argument of a CSS function, and the rest.
fn arguments(call: &str) -> Option<(&str, Option<&str>)> {
    let (inside, mut depth) = (call.split_once('(')?.1.strip_suffix(')')?, 0);
    let comma = inside.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    });
    Some(comma.map_or((inside.trim(), None), |at| (inside[..at].trim(), Some(inside[at + 1..].trim()))))
}

/// The document's properties in the order of the text, and each place once, though an entity can bring it into the
/// document many times.
fn properties<'a>(document: &Document<'a>) -> Vec<CssProperty<'a>> {
    let (source, mut found) = (document.input_text(), Vec::new());
    for node in document.descendants() {
        if node.has_tag_name("style") {
            found.extend(declarations(source, node.range()));
        }
        for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
            let (name, whole, value_at) = (attribute.name(), attribute.range(), attribute.range_value());
            match source.get(value_at.clone()) {
                Some(_) if name == "style" => found.extend(declarations(source, value_at)),
                Some(value) => found.push(CssProperty { name, value: value.trim(), is_css: false, whole, value_at }),
                None => {}
            }
        }
    }
    found.sort_by_key(|property| property.whole.start);
    found.dedup_by(|next, kept| next.whole.start < kept.whole.end);
    found
}

/// The declarations in a style. They are split here, since the CSS tokeniser that the rasteriser uses stops at the
/// first custom property.
fn declarations(source: &str, place: Range<usize>) -> impl Iterator<Item = CssProperty<'_>> {
    let mut end = place.start;
    source[place].split_inclusive([';', '{', '}']).filter_map(move |piece| {
        let start = end;
        end += piece.len();
        // What comes before a brace is a selector.
        let piece = Some(piece.trim_end_matches([';', '}'])).filter(|piece| !piece.ends_with('{'))?;
        let code = piece.rfind("*/").filter(|&at| piece[at..].contains(':')).map_or(0, |at| at + 2);
        let (name, rest) = piece[code..].split_once(':').filter(|(name, _)| !name.contains(['/', '<', '>']))?;
        let value = rest.split("/*").next()?.split('!').next()?.trim_end();
        let value_start = start + code + name.len() + 1;
        let value_at = value_start..value_start + value.len();
        Some(CssProperty {
            name: name.trim(),
            value: value.trim(),
            is_css: true,
            whole: start + code..value_at.end,
            value_at,
        })
    })
}

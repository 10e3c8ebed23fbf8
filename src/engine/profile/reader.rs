//! Reads TOML that people edit, so that a bad value costs only itself and is reported with its line.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use toml_edit::{Item, Value};

use crate::base::{Problem, text};

/// serde's names for what it expected, and a player's.
const EXPECTATIONS: [(&str, &str); 11] = [
    ("u8", "a whole number from 0 to 255"),
    ("u32", "a whole number that is neither negative nor huge"),
    ("i64", "a whole number"),
    ("f32", "a number"),
    ("a boolean", "true or false"),
    ("a string", "text in quotes"),
    ("string only", "text in quotes"),
    ("a sequence", "a list"),
    ("a map", "a table"),
    ("struct", "a table"),
    ("string or table", "text in quotes"),
];

/// A file's values, from which those that cannot be used are dropped one by one.
pub struct LenientReader<'a> {
    text: &'a str,
    root: TomlNode,
    problems: Vec<Problem>,
}

impl<'a> LenientReader<'a> {
    /// Parses `text`, and fails only if the text is not TOML.
    pub fn new(text: &'a str) -> Result<Self, Problem> {
        let document = toml_edit::Document::parse(text)
            .map_err(|error| text::from_toml::<toml::Table>(text).err().unwrap_or(Problem::new(error.message())))?;
        Ok(Self { text, root: TomlNode::of_item(document.as_item()), problems: Vec::new() })
    }

    pub fn is_empty(&self) -> bool {
        self.root.children() == 0
    }

    pub fn has(&self, key: &str) -> bool {
        self.root.child(key).is_some()
    }

    /// Reads what is at `path`, less its bad values and unknown keys. Later reads do not see those either.
    pub fn read<T: DeserializeOwned>(&mut self, path: &[&str]) -> Option<T> {
        let whole = |rest: Vec<String>| Vec::from_iter(path.iter().map(|&key| key.to_owned()).chain(rest));
        loop {
            let node = path.iter().try_fold(&self.root, |node, key| node.child(key))?;
            let mut unknown = Vec::new();
            let mut note = |place: serde_ignored::Path| unknown.push(whole(steps_of_ignored(&place)));
            match serde_path_to_error::deserialize(serde_ignored::Deserializer::new(node.value(), &mut note)) {
                Ok(value) => {
                    unknown.iter().for_each(|place| _ = self.discard(place, "Popcade knows no such key"));
                    return Some(value);
                }
                Err(error) => {
                    let place = whole(steps_of_error::<T>(&error, node));
                    self.discard(&place, &in_plain_words(error.inner().message()))?;
                }
            }
        }
    }

    /// Reads a key at the top of the file, which later reads then do not see.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let value = self.read(&[key]);
        self.root.remove(key);
        value
    }

    /// Notes a problem on the line of `path`, or of as much of `path` as the file has.
    pub fn report(&mut self, path: &[&str], message: impl std::fmt::Display) {
        let node = path.iter().fold(&self.root, |node, key| node.child(key).unwrap_or(node));
        self.problems.push(Problem::at(text::line_at(self.text, node.offset), message));
    }

    pub fn into_problems(mut self) -> Vec<Problem> {
        self.problems.sort_by_key(|problem| problem.line);
        self.problems
    }

    /// Drops and reports the value at `place`. Gives `None` if the file has nothing on the way there.
    fn discard(&mut self, place: &[String], cause: &str) -> Option<()> {
        let (node, name) = self.root.discard(place, "")?;
        // An entry that fails because a part of it was bad has been reported with that part.
        if !node.has_lost_a_part {
            let message = format!("`{}` is ignored: {cause}", name.escape_debug());
            self.problems.push(Problem::at(text::line_at(self.text, node.offset), message));
        }
        Some(())
    }
}

/// What `item` means, in the way that the reader takes it.
pub fn meaning(item: &Item) -> toml::Value {
    TomlNode::of_item(item).value()
}

/// A value with its place in the text.
struct TomlNode {
    offset: usize,
    has_lost_a_part: bool,
    shape: TomlShape,
}

enum TomlShape {
    Scalar(toml::Value),
    List(Vec<TomlNode>),
    Table(BTreeMap<String, TomlNode>),
}

impl TomlNode {
    fn new(span: Option<std::ops::Range<usize>>, shape: TomlShape) -> Self {
        Self { offset: span.map_or(0, |span| span.start), has_lost_a_part: false, shape }
    }

    fn of_item(item: &Item) -> Self {
        match item {
            Item::Value(value) => Self::of_value(value),
            Item::Table(table) => Self::new(table.span(), Self::entries(table)),
            Item::ArrayOfTables(tables) => {
                let nodes = tables.iter().map(|table| Self::new(table.span(), Self::entries(table)));
                Self::new(tables.span(), TomlShape::List(nodes.collect()))
            }
            Item::None => Self::new(None, TomlShape::Table(BTreeMap::new())),
        }
    }

    fn entries(table: &dyn toml_edit::TableLike) -> TomlShape {
        let entry = |(key, item): (&str, &Item)| {
            let (node, span) = (Self::of_item(item), table.key(key).and_then(toml_edit::Key::span));
            (key.to_owned(), Self { offset: span.map_or(node.offset, |span| span.start), ..node })
        };
        TomlShape::Table(table.iter().map(entry).collect())
    }

    fn of_value(value: &Value) -> Self {
        let shape = match value {
            Value::Array(values) => TomlShape::List(values.iter().map(Self::of_value).collect()),
            Value::InlineTable(table) => Self::entries(table),
            Value::String(text) => TomlShape::Scalar(text.value().as_str().into()),
            Value::Integer(number) => TomlShape::Scalar((*number.value()).into()),
            Value::Boolean(flag) => TomlShape::Scalar((*flag.value()).into()),
            Value::Datetime(date) => TomlShape::Scalar(date.value().to_string().into()),
            Value::Float(number) => TomlShape::Scalar(match *number.value() {
                // No stored number may be `nan` or `inf`, and as text they are refused like any other word.
                number if !number.is_finite() => number.to_string().into(),
                number if number as i64 as f64 == number => (number as i64).into(),
                number => number.into(),
            }),
        };
        Self::new(value.span(), shape)
    }

    fn value(&self) -> toml::Value {
        match &self.shape {
            TomlShape::Scalar(value) => value.clone(),
            TomlShape::List(nodes) => toml::Value::Array(nodes.iter().map(Self::value).collect()),
            TomlShape::Table(nodes) => {
                toml::Value::Table(nodes.iter().map(|(key, node)| (key.clone(), node.value())).collect())
            }
        }
    }

    fn children(&self) -> usize {
        match &self.shape {
            TomlShape::Scalar(_) => 0,
            TomlShape::List(nodes) => nodes.len(),
            TomlShape::Table(nodes) => nodes.len(),
        }
    }

    fn child(&self, key: &str) -> Option<&Self> {
        let TomlShape::Table(nodes) = &self.shape else { return None };
        nodes.get(key)
    }

    fn remove(&mut self, step: &str) -> Option<Self> {
        match &mut self.shape {
            TomlShape::Scalar(_) => None,
            TomlShape::List(nodes) => Some(nodes.remove(step.parse().ok().filter(|&index| index < nodes.len())?)),
            TomlShape::Table(nodes) => nodes.remove(step),
        }
    }

    /// Removes the deepest node on the way to `place`, and gives it with the last key on that way.
    fn discard<'p>(&mut self, place: &'p [String], name: &'p str) -> Option<(Self, &'p str)> {
        let (step, rest) = place.split_first()?;
        let (child, name) = match &mut self.shape {
            TomlShape::Scalar(_) => return None,
            TomlShape::List(nodes) => (nodes.get_mut(step.parse::<usize>().ok()?)?, name),
            TomlShape::Table(nodes) => (nodes.get_mut(step)?, step.as_str()),
        };
        if let Some(found) = child.discard(rest, name) {
            // A list of nothing but bad values counts as absent, and not as a choice of nothing.
            if matches!(&child.shape, TomlShape::List(nodes) if nodes.is_empty()) {
                self.remove(step);
            }
            return Some(found);
        }
        self.has_lost_a_part = true;
        Some((self.remove(step)?, name))
    }
}

/// The way from `node` to the value that kept it from being read as a `T`.
fn steps_of_error<T: DeserializeOwned>(
    error: &serde_path_to_error::Error<toml::de::Error>,
    node: &TomlNode,
) -> Vec<String> {
    use serde_path_to_error::Segment;
    let step = |segment: &Segment| match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } => Some(key.clone()),
        Segment::Enum { .. } | Segment::Unknown => None,
    };
    let mut steps = Vec::from_iter(error.path().iter().map_while(step));
    // The path does not name a key that is read as an enum, so each key of that table is tried alone.
    if let Some(Segment::Unknown) = error.path().iter().nth(steps.len()) {
        let entries = table_at(&mut node.value(), &steps).cloned().unwrap_or_default();
        let fails_alone = |entry: &(String, toml::Value)| {
            let mut trial = node.value();
            table_at(&mut trial, &steps).into_iter().for_each(|table| table.retain(|key, _| key == entry.0));
            trial.try_into::<T>().is_err_and(|alone| alone.message() == error.inner().message())
        };
        steps.extend(entries.into_iter().find(fails_alone).map(|(key, _)| key));
    }
    steps
}

fn table_at<'v>(root: &'v mut toml::Value, steps: &[String]) -> Option<&'v mut toml::Table> {
    let found = steps.iter().try_fold(root, |value, step| match value {
        toml::Value::Array(values) => values.get_mut(step.parse::<usize>().ok()?),
        _ => value.get_mut(step),
    });
    found?.as_table_mut()
}

fn steps_of_ignored(path: &serde_ignored::Path) -> Vec<String> {
    use serde_ignored::Path;
    let (parent, step) = match path {
        Path::Root => return Vec::new(),
        Path::Seq { parent, index } => (parent, Some(index.to_string())),
        Path::Map { parent, key } => (parent, Some(key.clone())),
        Path::Some { parent } | Path::NewtypeStruct { parent } | Path::NewtypeVariant { parent } => (parent, None),
    };
    steps_of_ignored(parent).into_iter().chain(step).collect()
}

fn in_plain_words(message: &str) -> String {
    let plain = message.rsplit_once(", expected ").and_then(|(found, expected)| {
        let (_, wanted) = EXPECTATIONS.iter().find(|(name, _)| expected.starts_with(name))?;
        Some(format!("{found}, expected {wanted}"))
    });
    plain.unwrap_or_else(|| message.to_owned())
}

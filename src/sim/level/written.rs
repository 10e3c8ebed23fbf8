//! A design's keys and values as text, and the two things that are made of them: a file and a score key.

use std::fmt::{Display, Write};

use xxhash_rust::xxh64::Xxh64;

/// What a design is being written for.
#[derive(Clone, Copy, PartialEq)]
pub enum WritePurpose {
    /// Every value is spelled out.
    File,
    /// Only what changes play is written, and values that play alike are written alike.
    ScoreKey,
}

pub type WrittenKeys = Vec<(&'static str, WrittenValue)>;

#[derive(Debug, PartialEq)]
pub enum WrittenValue {
    /// The value that a file gives by leaving the key out.
    Absent,
    /// A TOML value on one line.
    Plain(String),
    /// Rows of cells, each with its line end. Spaces in it mean nothing.
    Drawing(String),
    /// `key = { … }`
    Table(WrittenKeys),
    /// A `[[key]]` for each.
    Tables(Vec<WrittenKeys>),
    /// Keys that stand in the place of this one.
    Flattened(WrittenKeys),
}

impl WrittenValue {
    pub fn plain(value: impl Display) -> Self {
        Self::Plain(value.to_string())
    }

    pub fn text(text: &str) -> Self {
        Self::plain(toml::Value::from(text))
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Plain(format!("[{}]", Vec::from_iter(items.into_iter().map(|item| item.to_toml())).join(", ")))
    }

    /// The value as it stands after `key = `.
    pub fn to_toml(&self) -> String {
        let inline = |keys: &WrittenKeys| {
            let pairs = present(keys).into_iter().map(|(key, value)| format!("{key} = {}", value.to_toml()));
            format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
        };
        match self {
            Self::Absent => String::new(),
            Self::Plain(text) => text.clone(),
            Self::Drawing(rows) => format!("\"\"\"\n{rows}\"\"\""),
            Self::Table(keys) | Self::Flattened(keys) => inline(keys),
            Self::Tables(tables) => format!("[{}]", Vec::from_iter(tables.iter().map(inline)).join(", ")),
        }
    }
}

/// The keys that a file shows.
fn present(keys: &WrittenKeys) -> Vec<(&'static str, &WrittenValue)> {
    let shown = keys.iter().flat_map(|(key, value)| match value {
        WrittenValue::Absent => Vec::new(),
        WrittenValue::Flattened(inner) => present(inner),
        _ => vec![(*key, value)],
    });
    shown.collect()
}

/// Adds `keys` to a TOML file. `path` is that of the table that they are in, with a dot after it.
pub fn write_toml(keys: &WrittenKeys, path: &str, text: &mut String) {
    let mut keys = present(keys);
    // A key that followed a `[[table]]` would be read as that table's.
    keys.sort_by_key(|(_, value)| matches!(value, WrittenValue::Tables(tables) if !tables.is_empty()));
    for (key, value) in keys {
        match value {
            WrittenValue::Tables(tables) if !tables.is_empty() => {
                for table in tables {
                    let _ = writeln!(text, "\n[[{path}{key}]]");
                    write_toml(table, &format!("{path}{key}."), text);
                }
            }
            _ => _ = writeln!(text, "{key} = {}", value.to_toml()),
        }
    }
}

/// Players' scores are stored under this hash, so what goes into it must never change. The order in which keys are
/// declared, and the layout of a file, do not go into it.
pub fn hash(keys: &WrittenKeys) -> u64 {
    let mut hasher = Xxh64::new(0);
    hash_table(keys, &mut hasher);
    hasher.digest()
}

fn hash_table(keys: &WrittenKeys, hasher: &mut Xxh64) {
    let mut sorted = Vec::from_iter(keys);
    sorted.sort_by_key(|(key, _)| key);
    hasher.update(b"{");
    for (key, value) in sorted {
        hasher.update(key.as_bytes());
        hasher.update(b"=");
        match value {
            WrittenValue::Absent => {}
            WrittenValue::Plain(text) => hasher.update(text.as_bytes()),
            WrittenValue::Drawing(rows) => hasher.update(rows.replace(' ', "").as_bytes()),
            WrittenValue::Table(keys) | WrittenValue::Flattened(keys) => hash_table(keys, hasher),
            WrittenValue::Tables(tables) => tables.iter().for_each(|keys| hash_table(keys, hasher)),
        }
        hasher.update(b";");
    }
    hasher.update(b"}");
}

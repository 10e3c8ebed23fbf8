//! A TOML table read key by key, so that every error names the key and its line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::value::{FieldValue, Number, Palette};
use crate::base::text::{line_at, suggestion, toml_problem};
use crate::base::{Colour, Problem, ProblemKind};

/// The most unknown keys that are reported, since more would only bury the first.
const MAX_WARNINGS: usize = 20;

/// A string value, and the line of the file on which its first character stands.
#[derive(Debug)]
pub struct LocatedText {
    pub text: String,
    pub line: usize,
}

impl LocatedText {
    pub fn problem(&self, message: impl Display) -> Problem {
        Problem::at(self.line, message)
    }
}

pub struct FieldReader<'a> {
    source: &'a str,
    table: DeTable<'a>,
    /// The keys that have been asked for so far. Any other key in the table is unknown.
    asked: Vec<&'static str>,
    /// Where a table within the file begins. It is blamed for the keys that it lacks.
    start: Option<usize>,
    /// The unknown keys of the tables within this one.
    inner_warnings: Vec<Problem>,
}

impl<'a> FieldReader<'a> {
    pub fn parse(source: &'a str) -> Result<Self, Problem> {
        let table = DeTable::parse(source).map_err(|error| toml_problem(source, &error))?;
        Ok(Self { source, table: table.into_inner(), asked: Vec::new(), start: None, inner_warnings: Vec::new() })
    }

    pub fn text(&mut self, key: &'static str) -> Result<Option<LocatedText>, Problem> {
        let Some(text) = self.get(key, "text in quotes", |value| value.text().map(str::to_owned))? else {
            return Ok(None);
        };
        let start = self.offset_of(key).unwrap_or(0);
        // TOML drops a line break that directly follows the opening quotes.
        let dropped = ["\"\"\"\n", "'''\n"].iter().any(|opening| self.source[start..].starts_with(opening));
        Ok(Some(LocatedText { text, line: line_at(self.source, start) + usize::from(dropped) }))
    }

    /// Text that is shown on one line, however it was broken in the file.
    pub fn line(&mut self, key: &'static str) -> Result<Option<String>, Problem> {
        Ok(self.text(key)?.map(|written| Vec::from_iter(written.text.split_whitespace()).join(" ")))
    }

    /// The `name`, which every level and pack must have.
    pub fn name(&mut self) -> Result<String, Problem> {
        let name = self.line("name")?.ok_or_else(|| self.missing("name"))?;
        if name.is_empty() { Err(self.problem("name", "`name` is empty")) } else { Ok(name) }
    }

    /// Reads the `format` of a file of this `kind`, and refuses one that is newer than `newest`.
    pub fn format(&mut self, kind: &str, newest: i64) -> Result<(), Problem> {
        let format = self.whole_number("format", 1..=i64::MAX)?.ok_or_else(|| self.missing("format"))?;
        if format > newest {
            let message = format!("this {kind} has format {format} and needs a newer Popcade; this one reads {newest}");
            return Err(self.problem("format", message).of_kind(ProblemKind::TooNew));
        }
        Ok(())
    }

    pub fn number<N: Number>(&mut self, key: &'static str, range: RangeInclusive<N>) -> Result<Option<N>, Problem> {
        self.get(key, &format!("a number from {} to {}", range.start(), range.end()), |value| value.number(&range))
    }

    pub fn pair(&mut self, key: &'static str, range: RangeInclusive<f32>) -> Result<Option<[f32; 2]>, Problem> {
        let wanted = format!("two numbers in square brackets, each from {} to {}", range.start(), range.end());
        self.get(key, &wanted, |value| value.pair(&range))
    }

    pub fn flag(&mut self, key: &'static str) -> Result<Option<bool>, Problem> {
        self.get(key, "true or false", |value| value.0.as_bool())
    }

    pub fn colour(&mut self, key: &'static str) -> Result<Option<Colour>, Problem> {
        self.get(key, "a colour such as \"#ffc857\"", |value| value.colour())
    }

    pub fn colours(&mut self, key: &'static str) -> Result<Option<Palette>, Problem> {
        self.get(key, &format!("a list of 1 to {} colours, such as [\"#ffc857\"]", Palette::MAX), |value| {
            value
                .list(FieldValue::colour)
                .filter(|list| (1..=Palette::MAX).contains(&list.len()))
                .map(Palette::from_iter)
        })
    }

    /// What `read` makes of each `[[key]]`.
    pub fn tables<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&mut FieldReader) -> Result<T, Problem>,
    ) -> Result<Option<Vec<T>>, Problem> {
        let wanted = format!("written as `[[{key}]]`, with its keys on the lines below");
        self.get(key, &wanted, |value| value.list(|item| item.0.as_table().map(drop)))?;
        let items = self.table.get(key).and_then(|value| value.get_ref().as_array()).cloned();
        items.map(|items| items.iter().map(|item| self.read_inner(item, &read)).collect()).transpose()
    }

    /// What `read` makes of `key = { … }`.
    pub fn table<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&mut FieldReader) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.get(key, "keys and values in curly brackets", |value| value.0.as_table().map(drop))?;
        self.table.get(key).cloned().map(|item| self.read_inner(&item, &read)).transpose()
    }

    fn read_inner<T>(
        &mut self,
        item: &Spanned<DeValue<'a>>,
        read: impl Fn(&mut FieldReader) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let (table, start) = (item.get_ref().as_table().cloned().unwrap_or_default(), Some(item.span().start));
        let mut inner = Self { source: self.source, table, asked: Vec::new(), start, inner_warnings: Vec::new() };
        let value = read(&mut inner)?;
        if self.inner_warnings.len() < MAX_WARNINGS {
            self.inner_warnings.extend(inner.unknown_keys());
        }
        Ok(value)
    }

    pub fn whole_number(&mut self, key: &'static str, range: RangeInclusive<i64>) -> Result<Option<i64>, Problem> {
        let wanted = match *range.end() {
            i64::MAX => format!("a whole number, {} or more", range.start()),
            end => format!("a whole number from {} to {end}", range.start()),
        };
        self.get(key, &wanted, |value| value.whole_number().filter(|number| range.contains(number)))
    }

    pub fn whole_numbers(&mut self, key: &'static str) -> Result<Option<Vec<i64>>, Problem> {
        self.get(key, "a list of whole numbers", |value| value.list(FieldValue::whole_number))
    }

    pub fn has(&self, key: &str) -> bool {
        self.table.contains_key(key)
    }

    pub fn problem(&self, key: &str, message: impl Display) -> Problem {
        Problem {
            line: self.offset_of(key).or(self.start).map(|offset| line_at(self.source, offset)),
            ..Problem::new(message)
        }
    }

    /// The error for a missing required key. It points at a misspelling of the key where there is one.
    pub fn missing(&self, key: &str) -> Problem {
        match self.unasked().find(|(other, _)| strsim::damerau_levenshtein(&other.to_lowercase(), key) <= 1) {
            Some((other, line)) => Problem::at(line, format!("`{key}` is missing; is `{other}` a misspelling of it?")),
            None => self.problem(key, format!("`{key}` is missing")),
        }
    }

    pub fn unknown_keys(&self) -> Vec<Problem> {
        let warning = |(key, line): (&str, usize)| {
            Problem::at(line, format!("unknown key `{key}`; {}", suggestion(key, self.asked.iter().copied())))
        };
        let mut warnings: Vec<_> = self.unasked().map(warning).chain(self.inner_warnings.iter().cloned()).collect();
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }

    /// The first keys that nobody asked for, with their lines.
    fn unasked(&self) -> impl Iterator<Item = (&str, usize)> {
        let keys = self.table.keys().filter(|key| !self.asked.contains(&key.get_ref().as_ref())).take(MAX_WARNINGS);
        keys.map(|key| (key.get_ref().as_ref(), line_at(self.source, key.span().start)))
    }

    fn offset_of(&self, key: &str) -> Option<usize> {
        self.table.get(key).map(|value| value.span().start)
    }

    /// Reads the value of `key`. `wanted` describes what `convert` accepts, for the error message.
    pub fn get<T>(
        &mut self,
        key: &'static str,
        wanted: &str,
        convert: impl Fn(FieldValue) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        self.asked.push(key);
        let Some(value) = self.table.get(key) else { return Ok(None) };
        convert(FieldValue(value.get_ref())).map(Some).ok_or_else(|| {
            let written = self.source.get(value.span()).and_then(|text| text.lines().next()).unwrap_or_default();
            self.problem(key, format!("`{key}` must be {wanted}, not {written:.40}"))
        })
    }
}

//! A TOML table read key by key, so that every complaint names the key and its line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::de::{DeTable, DeValue};

use crate::problem::Problem;
use crate::text::{line_at, suggestion, toml_problem};

/// A string value, and the line of the file on which its first character stands.
#[derive(Debug)]
pub struct Passage {
    pub text: String,
    pub line: usize,
}

impl Passage {
    pub fn problem(&self, message: impl Display) -> Problem {
        Problem::at(self.line, message)
    }
}

pub struct Fields<'a> {
    source: &'a str,
    table: DeTable<'a>,
    /// The keys asked for so far, which are by that the known ones.
    asked: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn parse(source: &'a str) -> Result<Self, Problem> {
        let table = DeTable::parse(source).map_err(|error| toml_problem(source, &error))?;
        Ok(Self { source, table: table.into_inner(), asked: Vec::new() })
    }

    pub fn text(&mut self, key: &'static str) -> Result<Option<Passage>, Problem> {
        let Some(text) = self.get(key, "text in quotes", |value| value.as_str().map(str::to_owned))? else {
            return Ok(None);
        };
        let start = self.offset_of(key).unwrap_or(0);
        // TOML drops a line break that directly follows the opening quotes.
        let dropped = ["\"\"\"\n", "'''\n"].iter().any(|opening| self.source[start..].starts_with(opening));
        Ok(Some(Passage { text, line: line_at(self.source, start) + usize::from(dropped) }))
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<f64>) -> Result<Option<f64>, Problem> {
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        // Adding zero turns -0 into 0. No range contains nan or inf.
        self.get(key, &wanted, |value| as_number(value).filter(|number| range.contains(number)).map(|n| n + 0.0))
    }

    pub fn whole_number(&mut self, key: &'static str, range: RangeInclusive<i64>) -> Result<Option<i64>, Problem> {
        let wanted = match *range.end() {
            i64::MAX => format!("a whole number, {} or more", range.start()),
            end => format!("a whole number from {} to {end}", range.start()),
        };
        self.get(key, &wanted, |value| as_whole_number(value).filter(|number| range.contains(number)))
    }

    pub fn whole_numbers(&mut self, key: &'static str) -> Result<Option<Vec<i64>>, Problem> {
        self.get(key, "a list of whole numbers", |value| {
            value.as_array()?.iter().map(|item| as_whole_number(item.get_ref())).collect()
        })
    }

    pub fn problem(&self, key: &str, message: impl Display) -> Problem {
        Problem { line: self.offset_of(key).map(|offset| line_at(self.source, offset)), ..Problem::new(message) }
    }

    /// The complaint about a required key, pointing at a misspelling of it where there is one.
    pub fn missing(&self, key: &str) -> Problem {
        match self.unasked().find(|(other, _)| strsim::damerau_levenshtein(&other.to_lowercase(), key) <= 1) {
            Some((other, line)) => Problem::at(line, format!("`{key}` is missing; is `{other}` a misspelling of it?")),
            None => Problem::new(format!("`{key}` is missing")),
        }
    }

    pub fn unknown_keys(&self) -> Vec<Problem> {
        let warning = |(key, line): (&str, usize)| {
            Problem::at(line, format!("unknown key `{key}`; {}", suggestion(key, self.asked.iter().copied())))
        };
        let mut warnings: Vec<_> = self.unasked().map(warning).collect();
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }

    /// The first keys that nobody asked for, with their lines. More would only bury those.
    fn unasked(&self) -> impl Iterator<Item = (&str, usize)> {
        let keys = self.table.keys().filter(|key| !self.asked.contains(&key.get_ref().as_ref())).take(20);
        keys.map(|key| (key.get_ref().as_ref(), line_at(self.source, key.span().start)))
    }

    fn offset_of(&self, key: &str) -> Option<usize> {
        self.table.get(key).map(|value| value.span().start)
    }

    fn get<T>(
        &mut self,
        key: &'static str,
        wanted: &str,
        convert: impl Fn(&DeValue) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        self.asked.push(key);
        let Some(value) = self.table.get(key) else { return Ok(None) };
        convert(value.get_ref()).map(Some).ok_or_else(|| {
            let written = self.source.get(value.span()).and_then(|text| text.lines().next()).unwrap_or_default();
            self.problem(key, format!("`{key}` must be {wanted}, not {written:.40}"))
        })
    }
}

fn as_whole_number(value: &DeValue) -> Option<i64> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

fn as_number(value: &DeValue) -> Option<f64> {
    as_whole_number(value).map(|whole| whole as f64).or_else(|| value.as_float()?.as_str().parse().ok())
}

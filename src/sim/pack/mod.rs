//! Pack files, which arrange levels of any games along a trail through stretches.

#[cfg(test)]
mod tests;
mod trail;

use std::collections::BTreeSet;

pub use trail::{Trail, TrailLane};

use super::level::{FieldReader, FieldValue, LocatedText};
use crate::base::Problem;
use crate::base::text::{line_at, written_path};

pub const FORMAT: i64 = 1;
/// As many as fit across a window.
pub const MAX_STEPS: usize = 12;
/// The most stars that one level gives.
pub const MAX_STARS: u8 = 3;

/// A pack as its file describes it. The names of other files keep their lines, for errors about those files.
#[derive(Debug)]
pub struct PackFile {
    pub name: String,
    pub stretches: Vec<StretchEntry>,
    /// Told once the last level is won.
    pub ending: Vec<PageEntry>,
    pub ending_tune: Option<LocatedText>,
}

#[derive(Debug)]
pub struct StretchEntry {
    pub name: String,
    /// The stars that open it.
    pub stars: u32,
    pub scenery: Option<LocatedText>,
    pub tune: Option<LocatedText>,
    /// Told when the player first arrives.
    pub story: Vec<PageEntry>,
    pub legs: Vec<Leg>,
}

/// One page of a story.
#[derive(Debug)]
pub struct PageEntry {
    pub picture: LocatedText,
    pub text: String,
}

/// A part of a stretch's trail.
#[derive(Debug)]
pub enum Leg {
    Level(LocatedText),
    /// Two ways that meet again.
    Fork([Vec<LocatedText>; 2]),
}

impl Leg {
    pub fn levels(&self) -> impl Iterator<Item = &LocatedText> {
        let [first, second]: [&[_]; 2] = match self {
            Self::Level(level) => [std::slice::from_ref(level), &[]],
            Self::Fork([upper, lower]) => [upper, lower],
        };
        first.iter().chain(second)
    }

    /// How far it reaches along the trail.
    pub fn steps(&self) -> usize {
        match self {
            Self::Level(_) => 1,
            Self::Fork([upper, lower]) => upper.len().max(lower.len()),
        }
    }
}

impl PackFile {
    /// The pack in `text`. Warnings are added to `warnings`.
    pub fn read(text: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fields = FieldReader::parse(text)?;
        fields.format("pack", FORMAT)?;
        let name = fields.name()?;
        let stretches = fields.tables("stretch", |fields| read_stretch(fields, text))?;
        let stretches = stretches.filter(|all| !all.is_empty()).ok_or_else(|| fields.missing("stretch"))?;
        let ending = fields.tables("ending", read_page)?.unwrap_or_default();
        let pack = Self { name, stretches, ending, ending_tune: read_file_name(&mut fields, "ending_tune")? };
        pack.check_repeats()?;
        pack.check_gates()?;
        warnings.extend(fields.unknown_keys());
        Ok(pack)
    }

    /// Whether `text` is meant as a pack, and not as a level.
    pub fn is_meant_by(text: &str) -> bool {
        FieldReader::parse(text).is_ok_and(|fields| fields.has("stretch") && !fields.has("game"))
    }

    /// In the order of the file, which is also that of the [`Trail`]'s stops.
    pub fn levels(&self) -> impl Iterator<Item = &LocatedText> {
        self.stretches.iter().flat_map(StretchEntry::levels)
    }

    pub fn pages(&self) -> impl Iterator<Item = &PageEntry> {
        self.stretches.iter().flat_map(|stretch| &stretch.story).chain(&self.ending)
    }

    /// Progress is kept under a level's name, so a level that was listed twice would be won twice at once.
    fn check_repeats(&self) -> Result<(), Problem> {
        let mut seen = BTreeSet::new();
        let repeat = self.levels().find(|level| !seen.insert(&level.text));
        repeat.map_or(Ok(()), |level| Err(level.problem(format!("`{}` is listed twice", level.text))))
    }

    fn check_gates(&self) -> Result<(), Problem> {
        let mut most = 0;
        for stretch @ StretchEntry { name, stars, .. } in &self.stretches {
            if let Some(first) = stretch.levels().next().filter(|_| *stars as usize > most) {
                return Err(first.problem(format!(
                    "nobody can reach this level: “{name}” asks for {stars} stars, and the levels before it give {most}"
                )));
            }
            most += usize::from(MAX_STARS) * stretch.levels().count();
        }
        Ok(())
    }
}

impl StretchEntry {
    pub fn levels(&self) -> impl Iterator<Item = &LocatedText> {
        self.legs.iter().flat_map(Leg::levels)
    }
}

fn read_stretch(fields: &mut FieldReader, source: &str) -> Result<StretchEntry, Problem> {
    let name = fields.name()?;
    let wanted = "a list of levels' names, in which a fork is two lists, such as [\"a\", [[\"b\"], [\"c\", \"d\"]]]";
    let legs = fields.get("levels", wanted, |value| read_legs(value, source))?;
    let legs = legs.ok_or_else(|| fields.missing("levels"))?;
    let steps: usize = legs.iter().map(Leg::steps).sum();
    if !(1..=MAX_STEPS).contains(&steps) {
        let message = format!("a stretch is 1 to {MAX_STEPS} levels long by its longest way, and this one is {steps}");
        return Err(fields.problem("levels", message));
    }
    Ok(StretchEntry {
        name,
        stars: fields.whole_number("stars", 0..=1_000_000)?.unwrap_or(0) as u32,
        scenery: read_file_name(fields, "scenery")?,
        tune: read_file_name(fields, "tune")?,
        story: fields.tables("story", read_page)?.unwrap_or_default(),
        legs,
    })
}

fn read_legs(list: FieldValue, source: &str) -> Option<Vec<Leg>> {
    let level = |(offset, value): (usize, FieldValue)| {
        Some(LocatedText { text: written_path(value.text()?), line: line_at(source, offset) })
    };
    let way = |value: FieldValue| value.items()?.map(level).collect::<Option<Vec<_>>>().filter(|way| !way.is_empty());
    let fork = |value: FieldValue| value.list(way)?.try_into().ok().map(Leg::Fork);
    list.items()?.map(|item| level(item).map(Leg::Level).or_else(|| fork(item.1))).collect()
}

fn read_page(fields: &mut FieldReader) -> Result<PageEntry, Problem> {
    let picture = read_file_name(fields, "picture")?.ok_or_else(|| fields.missing("picture"))?;
    Ok(PageEntry { picture, text: fields.line("text")?.unwrap_or_default() })
}

fn read_file_name(fields: &mut FieldReader, key: &'static str) -> Result<Option<LocatedText>, Problem> {
    Ok(fields.text(key)?.map(|name| LocatedText { text: written_path(&name.text), ..name }))
}

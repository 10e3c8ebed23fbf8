//! Level files: the keys that all games share, around a part that each game reads for itself.

mod fields;
mod grid;
pub mod name;
mod patchwork;
mod value;

use std::fmt::Write;

pub use fields::{Fields, Passage};
pub use grid::Grid;
pub use patchwork::patchwork;
pub use value::{Palette, Value};

use crate::content::Kind;
use crate::problem::Problem;
use crate::text::Limit;

pub const FORMAT: i64 = 1;
pub const LIMIT: Limit = Kind::Level.limit();

/// The part of a level that a game's rules depend on.
pub trait Design: Clone + Send + Sync + 'static {
    /// The value of the `game` key.
    const GAME: &'static str;

    fn read(fields: &mut Fields) -> Result<Self, Problem>;

    /// TOML that reads back as `self`, with every tuning value spelled out.
    fn write(&self) -> String;

    fn players(&self) -> u8 {
        1
    }
}

/// What a level says about itself. None of it reaches the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub name: String,
    /// A line of advice, shown during play.
    pub tip: String,
    /// The set of levels that it is one of, if any.
    pub set: String,
    /// The scores that earn one, two and three stars.
    pub stars: Option<[i64; 3]>,
}

impl About {
    pub fn stars_for(&self, score: i64) -> usize {
        self.stars.iter().flatten().filter(|&&threshold| score >= threshold).count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level<D> {
    pub about: About,
    pub design: D,
}

impl<D: Design> Level<D> {
    /// The level in `text`. Warnings are added to `warnings`, also when it is refused.
    pub fn read(text: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fields = Fields::parse(text)?;
        let game = game_in(&mut fields)?;
        if !game.text.eq_ignore_ascii_case(D::GAME) {
            return Err(game.problem(format!("this is a level for `{}`, not `{}`", game.text, D::GAME)));
        }
        let about = read_about(&mut fields)?;
        let design = D::read(&mut fields)?;
        warnings.extend(fields.unknown_keys());
        Ok(Self { about, design })
    }

    pub fn write(&self) -> String {
        let About { name, tip, set, stars } = &self.about;
        let mut text = format!("format = {FORMAT}\ngame = \"{}\"\nname = {}\n", D::GAME, quoted(name));
        for (key, value) in [("tip", tip), ("set", set)].into_iter().filter(|(_, value)| !value.is_empty()) {
            let _ = writeln!(text, "{key} = {}", quoted(value));
        }
        if let Some(stars) = stars {
            let _ = writeln!(text, "stars = {stars:?}");
        }
        text + &self.design.write()
    }

    /// Scores are kept under this, so that an edited level ranks apart while a reworded one does not.
    pub fn rules_hash(&self) -> u64 {
        xxhash_rust::xxh64::xxh64(self.design.write().as_bytes(), 0)
    }
}

/// The level file `original` with another grid and stars. Its comments, order and other keys stay as they are.
pub fn rewrite(original: &str, grid: Option<&Grid>, stars: Option<[i64; 3]>) -> Result<String, Problem> {
    let mut document: toml_edit::DocumentMut = original.parse().map_err(Problem::new)?;
    let stars = stars.map(|stars| format!("stars = {stars:?}\n")).unwrap_or_default();
    let changes = stars + &grid.map(Grid::write).unwrap_or_default();
    for (key, item) in changes.parse::<toml_edit::DocumentMut>().map_err(Problem::new)?.iter() {
        let mut item = item.clone();
        if let (Some(new), Some(old)) = (item.as_value_mut(), document.get(key).and_then(toml_edit::Item::as_value)) {
            *new.decor_mut() = old.decor().clone();
        }
        document[key] = item;
    }
    Ok(document.to_string())
}

/// Which game the level in `text` is for.
pub fn game_of(text: &str) -> Result<Passage, Problem> {
    game_in(&mut Fields::parse(text)?)
}

fn game_in(fields: &mut Fields) -> Result<Passage, Problem> {
    let format = fields.whole_number("format", 1..=i64::MAX)?.ok_or_else(|| fields.missing("format"))?;
    if format > FORMAT {
        let message = format!("this level has format {format} and needs a newer Popcade; this one reads {FORMAT}");
        return Err(fields.problem("format", message));
    }
    fields.text("game")?.ok_or_else(|| fields.missing("game"))
}

fn read_about(fields: &mut Fields) -> Result<About, Problem> {
    let name = fields.text("name")?.ok_or_else(|| fields.missing("name"))?;
    if name.text.trim().is_empty() {
        return Err(name.problem("`name` is empty"));
    }
    let tip = fields.text("tip")?.map(|tip| one_line(&tip.text)).unwrap_or_default();
    let set = fields.text("set")?.map(|set| one_line(&set.text)).unwrap_or_default();
    let stars = match fields.whole_numbers("stars")?.as_deref() {
        None => None,
        Some(&[one, two, three]) if one <= two && two <= three => Some([one, two, three]),
        Some(_) => return Err(fields.problem("stars", "`stars` must be three rising scores, such as [300, 450, 600]")),
    };
    Ok(About { name: one_line(&name.text), tip, set, stars })
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

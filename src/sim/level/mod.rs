//! Level files: the keys that all games share, around a part whose keys each game declares.

mod fields;
mod grid;
mod keys;
mod mission;
pub mod name;
mod own_pieces;
mod patchwork;
pub mod rewrite;
pub mod syntax;
#[cfg(test)]
mod tests;
mod value;
mod written;

pub use fields::{FieldReader, LocatedText};
pub use grid::Grid;
pub(crate) use keys::keys;
pub use keys::{KeyScope, Keys, looks, play};
pub use mission::{Goal, GoalKind, ItemCounts, Limit, MAX_ITEMS, Mission, MissionVocabulary};
pub use own_pieces::{OWN_LETTERS, OwnPiece, OwnPieces, PieceEffect};
pub use patchwork::patchwork;
pub use syntax::Syntax;
pub use value::{FieldValue, Palette};
pub use written::{WritePurpose, WrittenKeys, WrittenValue};

use crate::base::Problem;
use crate::base::text::SizeLimit;

pub const FORMAT: i64 = 1;
pub const LIMIT: SizeLimit = SizeLimit::mebibytes("a level file", 1);

/// The part of a level that is its game's own, declared with [`keys!`].
pub trait Design: Keys + Send + Sync + 'static {
    /// The value of the `game` key.
    const GAME: &'static str;
    const MISSIONS: MissionVocabulary;

    /// A level without a mission is played by its game's classic rules.
    fn mission(&self) -> Option<&Mission>;

    /// The names of the pieces and mechanisms that the level uses.
    fn features(&self) -> Vec<&'static str>;

    fn players(&self) -> u8 {
        1
    }

    /// Whether its players are opponents. Otherwise they share one score.
    fn is_versus(&self) -> bool {
        false
    }

    /// Whether it goes on, ever harder, until it is lost.
    fn is_endless(&self) -> bool {
        false
    }

    /// Whether its pops are sent to rivals in a room, and theirs come to it.
    fn is_battle(&self) -> bool {
        false
    }

    /// How many things it may move at once, where the level chooses that. It tells what a tick can cost.
    fn most_bodies(&self) -> u32 {
        0
    }
}

/// What a level says about itself. None of it reaches the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelInfo {
    pub name: String,
    /// A line of advice, shown during play.
    pub tip: String,
    /// The set of levels that it is one of, if any.
    pub set: String,
    /// The sprite that takes the place of the game's backdrop, if any.
    pub scenery: String,
    /// The tune that takes the place of the game's, if any.
    pub tune: String,
    /// The scores that earn one, two and three stars.
    pub stars: Option<[i64; 3]>,
}

impl LevelInfo {
    pub fn stars_for(&self, score: i64) -> usize {
        self.stars.iter().flatten().filter(|&&threshold| score >= threshold).count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level<D> {
    pub about: LevelInfo,
    pub design: D,
}

impl<D: Design> Level<D> {
    /// The level in `text`. Warnings are added to `warnings`, also when it is refused.
    pub fn read(text: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fields = FieldReader::parse(text)?;
        let game = game_in(&mut fields)?;
        if !game.text.eq_ignore_ascii_case(D::GAME) {
            return Err(game.problem(format!("this is a level for `{}`, not `{}`", game.text, D::GAME)));
        }
        let about = read_about(&mut fields)?;
        let design = D::read(&mut fields, KeyScope::All, None)?;
        warnings.extend(fields.unknown_keys());
        Ok(Self { about, design })
    }

    /// A file that reads back as `self`, with every tuning value spelled out.
    pub fn write(&self) -> String {
        let LevelInfo { name, tip, set, scenery, tune, stars } = &self.about;
        let unless_empty = |text: &str| if text.is_empty() { WrittenValue::Absent } else { WrittenValue::text(text) };
        let mut keys = vec![
            ("format", WrittenValue::plain(FORMAT)),
            ("game", WrittenValue::text(D::GAME)),
            ("name", WrittenValue::text(name)),
            ("tip", unless_empty(tip)),
            ("set", unless_empty(set)),
            ("scenery", unless_empty(scenery)),
            ("tune", unless_empty(tune)),
            ("stars", stars.map_or(WrittenValue::Absent, |stars| WrittenValue::list(stars.map(WrittenValue::plain)))),
        ];
        keys.extend(self.design.write(KeyScope::All, WritePurpose::File));
        let mut text = String::new();
        written::write_toml(&keys, "", &mut text);
        text
    }

    /// A hash of the keys that change play and are not at their defaults. Levels that share it play alike.
    pub fn rules_hash(&self) -> u64 {
        written::hash(&self.design.write(KeyScope::All, WritePurpose::ScoreKey))
    }
}

/// The sprites and the tune that a level file names.
#[derive(Default)]
pub struct NamedAssets {
    pub pictures: Vec<LocatedText>,
    pub tune: Option<LocatedText>,
}

impl NamedAssets {
    pub fn of(text: &str) -> Result<Self, Problem> {
        let mut fields = FieldReader::parse(text)?;
        let of_pieces = fields.tables("piece", |piece| piece.text("picture"))?.into_iter().flatten().flatten();
        Ok(Self { pictures: of_pieces.chain(fields.text("scenery")?).collect(), tune: fields.text("tune")? })
    }
}

/// Which game the level in `text` is for.
pub fn game_of(text: &str) -> Result<LocatedText, Problem> {
    game_in(&mut FieldReader::parse(text)?)
}

fn game_in(fields: &mut FieldReader) -> Result<LocatedText, Problem> {
    fields.format("level", FORMAT)?;
    fields.text("game")?.ok_or_else(|| fields.missing("game"))
}

fn read_about(fields: &mut FieldReader) -> Result<LevelInfo, Problem> {
    let name = fields.name()?;
    let (tip, set) = (fields.line("tip")?.unwrap_or_default(), fields.line("set")?.unwrap_or_default());
    let stars = match fields.whole_numbers("stars")?.as_deref() {
        None => None,
        Some(&[one, two, three]) if one <= two && two <= three => Some([one, two, three]),
        Some(_) => return Err(fields.problem("stars", "`stars` must be three rising scores, such as [300, 450, 600]")),
    };
    let (scenery, tune) = (fields.line("scenery")?.unwrap_or_default(), fields.line("tune")?.unwrap_or_default());
    Ok(LevelInfo { name, tip, set, scenery, tune, stars })
}

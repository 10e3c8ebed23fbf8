//! Reads one `assets/prizes.toml`.

use std::cell::RefCell;
use std::collections::BTreeSet;

use glam::Vec2;

use super::fair_piece::{FairLayer, FairMotion, MAX_LAYERS};
use super::{BACKDROP_SLOT, FairPiece, Prize, PrizeLook, SKIN_SLOT};
use crate::base::{Problem, intern, text};
use crate::engine::canvas::{BubbleSkin, SPRITE_FOLDER};
use crate::game_api::GameDef;
use crate::sim::level::FieldReader;

pub const PRIZE_FILE: &str = "assets/prizes.toml";
/// Within the sprites. A mod may add pictures of any name here.
pub const PICTURE_FOLDER: &str = "prizes";

const GROUND_PIECE: &str = "ground-piece";
const SKY_PIECE: &str = "sky-piece";
const MAX_NAME_CHARACTERS: usize = 40;

/// Says whether there is a picture with this path, less its ending.
type PictureTest<'a> = &'a dyn Fn(&str) -> bool;

pub struct PrizeFile {
    /// The lists beneath this one are not offered.
    pub(super) replaces_all: bool,
    pub(super) prizes: Vec<Prize>,
}

impl PrizeFile {
    pub fn read(
        text: &str,
        games: &[&'static GameDef],
        has_picture: PictureTest,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self, Problem> {
        let mut fields = FieldReader::parse(text)?;
        fields.whole_number("format", 1..=1)?;
        let replaces_all = fields.flag("replaces_all")?.unwrap_or(false);
        let ids = RefCell::new(BTreeSet::new());
        let prizes = fields.tables("prize", |fields| {
            let prize = prize(fields, games, has_picture)?;
            match ids.borrow_mut().insert(prize.id) {
                true => Ok(prize),
                false => Err(fields.problem("id", format!("two prizes have the id `{}`", prize.id))),
            }
        })?;
        warnings.extend(fields.unknown_keys());
        Ok(Self { replaces_all, prizes: prizes.unwrap_or_default() })
    }
}

fn prize(fields: &mut FieldReader, games: &[&'static GameDef], has_picture: PictureTest) -> Result<Prize, Problem> {
    let id = intern(&plain_name(fields, "id")?);
    let name = fields.get("name", &format!("1 to {MAX_NAME_CHARACTERS} characters in quotes"), |value| {
        value.text().filter(|name| (1..=MAX_NAME_CHARACTERS).contains(&name.trim().chars().count())).map(intern)
    })?;
    let price = fields.whole_number("price", 0..=99_999)?.ok_or_else(|| fields.missing("price"))? as u32;
    let kind = fields.text("kind")?.ok_or_else(|| fields.missing("kind"))?;
    let cannons = games.iter().filter_map(|game| game.look.dressing.cannon).map(|art| art.slot);
    let mut picture = |key| picture(fields, key, has_picture);
    let look = match (kind.text.as_str(), cannons.clone().find(|&slot| slot == kind.text)) {
        (_, Some(slot)) => PrizeLook::Cannon(slot, [picture("barrel")?, picture("base")?]),
        (SKIN_SLOT, _) => PrizeLook::Skin(BubbleSkin { body: picture("body")?, trim: picture("trim")? }),
        (BACKDROP_SLOT, _) => PrizeLook::Backdrop(picture("picture")?),
        (GROUND_PIECE | SKY_PIECE, _) => PrizeLook::Piece(piece(fields, kind.text == SKY_PIECE, has_picture)?),
        (other, _) => {
            let advice = text::suggestion(other, cannons.chain([SKIN_SLOT, BACKDROP_SLOT, GROUND_PIECE, SKY_PIECE]));
            return Err(kind.problem(format!("unknown kind `{other}`; {advice}")));
        }
    };
    Ok(Prize { id, name, price, look })
}

fn piece(fields: &mut FieldReader, flies: bool, has_picture: PictureTest) -> Result<FairPiece, Problem> {
    let layers = fields.tables("layers", |fields| layer(fields, has_picture))?;
    match layers.ok_or_else(|| fields.missing("layers"))? {
        layers if (1..=MAX_LAYERS).contains(&layers.len()) => {
            Ok(FairPiece { flies, layers: layers.into_iter().collect() })
        }
        _ => Err(fields.problem("layers", format!("a piece has 1 to {MAX_LAYERS} layers"))),
    }
}

fn layer(fields: &mut FieldReader, has_picture: PictureTest) -> Result<FairLayer, Problem> {
    let motions = format!("one of {}", FairMotion::ALL.map(FairMotion::name).join(", "));
    let motion = fields.get("motion", &motions, |value| value.one_of(FairMotion::ALL, FairMotion::name))?;
    // Nothing may flash or whirl quickly.
    let seconds = fields.get("seconds", "a number from 1 to 600, or from -600 to -1", |value| {
        value.number(&(-600.0..=600.0)).filter(|seconds: &f32| seconds.abs() >= 1.0)
    })?;
    Ok(FairLayer {
        picture: picture(fields, "picture", has_picture)?,
        motion: motion.unwrap_or(FairMotion::Still),
        pivot: fields.pair("pivot", 0.0..=1.0)?.map_or(Vec2::splat(0.5), Vec2::from),
        seconds: seconds.unwrap_or(4.0),
    })
}

fn picture(fields: &mut FieldReader, key: &'static str, has_picture: PictureTest) -> Result<&'static str, Problem> {
    let sprite = format!("{PICTURE_FOLDER}/{}", plain_name(fields, key)?);
    match has_picture(&format!("{SPRITE_FOLDER}/{sprite}")) {
        true => Ok(intern(&sprite)),
        false => Err(fields.problem(key, format!("there is no `{SPRITE_FOLDER}/{sprite}.svg` or `.png`"))),
    }
}

fn plain_name(fields: &mut FieldReader, key: &'static str) -> Result<String, Problem> {
    let is_plain = |name: &&str| {
        (1..=MAX_NAME_CHARACTERS).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
    };
    let wanted = format!("up to {MAX_NAME_CHARACTERS} small letters, digits and hyphens in quotes");
    fields
        .get(key, &wanted, |value| value.text().filter(is_plain).map(str::to_owned))?
        .ok_or_else(|| fields.missing(key))
}

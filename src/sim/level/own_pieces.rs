//! Pieces that a shooter's level defines for itself, from the effects of the game's own.

use std::sync::Arc;

use super::syntax::{AnyText, OneOf, SetOf};
use super::{FieldReader, Grid, keys, looks, play};
use crate::base::text::written_path;
use crate::base::{Problem, intern};

/// Neither shooter has another use for them.
pub const OWN_LETTERS: [char; 3] = ['T', 'U', 'V'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceEffect {
    /// It takes what touches it.
    Bomb,
    /// It takes its row.
    Lightning,
    /// It takes all of one colour.
    Star,
    Magnet,
    Repeller,
}

impl PieceEffect {
    pub const ALL: [Self; 5] = [Self::Bomb, Self::Lightning, Self::Star, Self::Magnet, Self::Repeller];
    pub const POPPING: [Self; 3] = [Self::Bomb, Self::Lightning, Self::Star];

    fn name(self) -> &'static str {
        ["bomb", "lightning", "star", "magnet", "repeller"][self as usize]
    }
}

keys! {
    pub struct OwnPiece {
        /// Its index in [`OWN_LETTERS`].
        index as "letter": usize = 0 => play(OneOf(&[0, 1, 2], |index| ["T", "U", "V"][index])).required(),
        picture: String = String::new() => looks(AnyText),
        effects: Vec<PieceEffect> = Vec::new() => play(SetOf(OneOf(&PieceEffect::ALL, PieceEffect::name))).required(),
    }
    checked by check_piece;
}

fn check_piece(piece: &OwnPiece, fields: &FieldReader) -> Result<(), Problem> {
    let has = |effect| piece.effects.contains(effect);
    if !PieceEffect::POPPING.iter().any(has) || (has(&PieceEffect::Magnet) && has(&PieceEffect::Repeller)) {
        let message = "`effects` must have \"bomb\", \"lightning\" or \"star\", and may have one kind of magnet";
        return Err(fields.problem("effects", message));
    }
    Ok(())
}

/// A level's pieces as its rules keep them, by their index.
#[derive(Clone, Copy, Debug, Default)]
pub struct OwnPieces {
    /// A bit for each effect.
    effects: [u8; OWN_LETTERS.len()],
    pictures: [Option<&'static str>; OWN_LETTERS.len()],
}

impl OwnPieces {
    pub fn of(pieces: &Option<Arc<[OwnPiece]>>) -> Self {
        let mut own = Self::default();
        for OwnPiece { index, picture, effects } in pieces.as_deref().unwrap_or_default() {
            own.effects[*index] = effects.iter().fold(0, |bits, &effect| bits | 1 << effect as u8);
            own.pictures[*index] = (!picture.is_empty()).then(|| intern(&written_path(picture)));
        }
        own
    }

    pub fn has(&self, index: usize, effect: PieceEffect) -> bool {
        self.effects[index] & 1 << effect as u8 != 0
    }

    pub fn picture(&self, index: usize) -> Option<&'static str> {
        self.pictures[index]
    }

    /// Requires that no letter is defined twice, and that every one is defined which the drawing under `key` uses.
    pub fn check(
        pieces: &Option<Arc<[OwnPiece]>>,
        key: &str,
        drawing: &Grid,
        fields: &FieldReader,
    ) -> Result<(), Problem> {
        for (index, letter) in OWN_LETTERS.into_iter().enumerate() {
            match pieces.as_deref().unwrap_or_default().iter().filter(|piece| piece.index == index).count() {
                0 if drawing.filled().any(|(_, drawn)| drawn == letter) => {
                    return Err(fields.problem(key, format!("no `[[piece]]` says what `{letter}` is")));
                }
                2.. => return Err(fields.problem("piece", format!("two pieces have the letter `{letter}`"))),
                _ => {}
            }
        }
        Ok(())
    }
}

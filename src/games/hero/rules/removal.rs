//! What a stopped shot removes: matches, specials and their chains, and what then falls.

use super::{Board, Cause, Kind};
use crate::physics::groups::{self, Group, MAX_BODIES};
use crate::physics::touch;

const SMALLEST_MATCH: usize = 3;
const LIGHTNING_REACH: f32 = 0.01;

pub struct Removal {
    /// By the bubble's index on the board. One cause each is what scores a bubble only once.
    causes: [Option<Cause>; MAX_BODIES],
    /// The specials that went off, in the order of their chain.
    triggered: Group,
}

impl Removal {
    /// Works everything out on `board` as it is, with the stopped shot at index `shot`.
    pub fn of(board: &Board, shot: usize) -> Self {
        let (positions, kinds) = (board.positions(), board.kinds());
        let touched = (0..kinds.len()).filter(|&i| kinds[i].is_special() && touch(positions[i], positions[shot]));
        let mut removal = Self { causes: [None; MAX_BODIES], triggered: touched.collect() };

        let matching = groups::spread(positions, [shot], |i| kinds[i] == kinds[shot]);
        if removal.triggered.is_empty() && matching.len() < SMALLEST_MATCH {
            return removal;
        }
        for index in matching {
            removal.causes[index] = Some(Cause::Match);
        }
        let mut next = 0;
        while let Some(&special) = removal.triggered.get(next) {
            removal.set_off(board, special, kinds[shot]);
            next += 1;
        }
        for index in groups::hanging(positions, |i| removal.causes[i].is_none()) {
            removal.causes[index] = Some(Cause::Fall);
        }
        removal
    }

    pub fn cause(&self, index: usize) -> Option<Cause> {
        self.causes[index]
    }

    pub fn removed(&self) -> impl Iterator<Item = (usize, Cause)> {
        self.causes.iter().enumerate().filter_map(|(index, cause)| Some((index, (*cause)?)))
    }

    fn set_off(&mut self, board: &Board, special: usize, shot_colour: Kind) {
        let source = board.bubble(special);
        for (index, other) in board.bubbles().enumerate() {
            let touching = touch(source.at, other.at);
            let (cause, reached) = match source.kind {
                Kind::Bomb => (Cause::Bomb, touching),
                Kind::Lightning => (Cause::Lightning, (other.at.y - source.at.y).abs() <= LIGHTNING_REACH),
                _ => (Cause::Star, index == special || other.kind == shot_colour),
            };
            if reached {
                self.causes[index] = self.causes[index].max(Some(cause));
            }
            let chains = reached || (touching && other.kind == source.kind);
            if chains && other.kind.is_special() && !self.triggered.contains(&index) {
                self.triggered.push(index);
            }
        }
    }
}

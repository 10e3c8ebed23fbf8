//! What a stopped shot removes: matches, specials and their chains, and what then falls.

use super::{BubbleKind, HeroBoard, RemovalCause};
use crate::sim::physics::groups::{self, Group, MAX_BODIES};
use crate::sim::physics::touch;

const SMALLEST_MATCH: usize = 3;
const LIGHTNING_REACH: f32 = 0.01;

pub struct ChainRemoval {
    /// By the bubble's index on the board. One cause each is what scores a bubble only once.
    causes: [Option<RemovalCause>; MAX_BODIES],
    /// The specials that went off, in the order of their chain.
    triggered: Group,
}

impl ChainRemoval {
    /// Works everything out on `board` as it is, with the stopped shot at index `shot`.
    pub fn of(board: &HeroBoard, shot: usize) -> Self {
        let (positions, kinds) = (board.positions(), board.kinds());
        let touched = (0..kinds.len()).filter(|&i| kinds[i].is_special() && touch(positions[i], positions[shot]));
        let mut removal = Self { causes: [None; MAX_BODIES], triggered: touched.collect() };

        let matching = groups::spread(positions, [shot], |i| kinds[i] == kinds[shot]);
        if removal.triggered.is_empty() && matching.len() < SMALLEST_MATCH {
            return removal;
        }
        for index in matching {
            removal.causes[index] = Some(RemovalCause::Match);
        }
        let mut next = 0;
        while let Some(&special) = removal.triggered.get(next) {
            removal.set_off(board, special, kinds[shot]);
            next += 1;
        }
        for index in groups::hanging(positions, |i| removal.causes[i].is_none()) {
            removal.causes[index] = Some(RemovalCause::Fall);
        }
        removal
    }

    pub fn cause(&self, index: usize) -> Option<RemovalCause> {
        self.causes[index]
    }

    pub fn removed(&self) -> impl Iterator<Item = (usize, RemovalCause)> {
        self.causes.iter().enumerate().filter_map(|(index, cause)| Some((index, (*cause)?)))
    }

    fn set_off(&mut self, board: &HeroBoard, special: usize, shot_colour: BubbleKind) {
        let source = board.bubble(special);
        for (index, other) in board.bubbles().enumerate() {
            let touching = touch(source.at, other.at);
            let (cause, reached) = match source.kind {
                BubbleKind::Bomb => (RemovalCause::Bomb, touching),
                BubbleKind::Lightning => (RemovalCause::Lightning, (other.at.y - source.at.y).abs() <= LIGHTNING_REACH),
                _ => (RemovalCause::Star, index == special || other.kind == shot_colour),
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

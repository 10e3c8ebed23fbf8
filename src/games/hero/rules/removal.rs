//! What a stopped shot does: matches, specials and their chains, the ice that all these hit, and what then falls.

use arrayvec::ArrayVec;

use super::{Bubble, BubbleKind, HeroBoard, RemovalCause};
use crate::sim::physics::groups::{Group, MAX_BODIES};

const SMALLEST_MATCH: usize = 3;
const LIGHTNING_REACH: f32 = 0.01;

pub struct ChainRemoval {
    /// By the bubble's index on the board. One cause each is what scores a bubble only once.
    causes: ArrayVec<Option<RemovalCause>, MAX_BODIES>,
    /// The specials that went off, in the order of their chain.
    triggered: Group,
    /// The bubbles whose ice is hit. However much hits it, ice takes one hit a shot.
    ice_hits: Group,
}

impl ChainRemoval {
    /// Works everything out on `board` as it is, with the stopped shot at index `shot`.
    pub fn of(board: &HeroBoard, shot: usize) -> Self {
        let kinds = board.kinds();
        let touched = board.touching(shot).filter(|&index| kinds[index].is_special() && !board.is_frozen(index));
        let mut removal = Self::starting_with(board, touched);
        removal.hit_ice_round(board, shot);

        let matching = Self::group_of(board, shot);
        if removal.triggered.is_empty() && matching.len() < SMALLEST_MATCH {
            return removal;
        }
        for index in matching {
            removal.causes[index] = Some(RemovalCause::Match);
            removal.hit_ice_round(board, index);
        }
        removal.finish(board, kinds[shot])
    }

    /// What the special at index `special` does when it goes off by itself. A star takes `colour`.
    pub fn of_special(board: &HeroBoard, special: usize, colour: BubbleKind) -> Self {
        Self::starting_with(board, [special].into_iter()).finish(board, colour)
    }

    /// What comes of a charm's striking the bubbles at `struck`. A star among them takes `colour`.
    pub fn of_charm(board: &HeroBoard, struck: &[usize], colour: BubbleKind) -> Self {
        let bare = struck.iter().copied().filter(|&index| !board.is_frozen(index));
        let mut removal = Self::starting_with(board, bare.clone().filter(|&index| board.kinds()[index].is_special()));
        struck.iter().for_each(|&index| removal.hit_ice(board, index));
        bare.for_each(|index| removal.causes[index] = Some(RemovalCause::Lightning));
        removal.finish(board, colour)
    }

    pub fn nothing(board: &HeroBoard) -> Self {
        Self::starting_with(board, std::iter::empty())
    }

    /// The bubble at `index`, and all bare ones of its colour that are joined to it.
    pub fn group_of(board: &HeroBoard, index: usize) -> Group {
        board.spread([index], |other| board.kinds()[other] == board.kinds()[index] && !board.is_frozen(other))
    }

    pub fn removed(&self) -> impl Iterator<Item = (usize, RemovalCause)> {
        self.causes.iter().enumerate().filter_map(|(index, cause)| Some((index, (*cause)?)))
    }

    /// The bubbles that stay, with their ice hit.
    pub fn ice_hits(&self) -> impl Iterator<Item = usize> {
        self.ice_hits.iter().copied().filter(|&index| self.causes[index].is_none())
    }

    pub fn apply(&self, board: &mut HeroBoard) {
        self.ice_hits().for_each(|index| board.hit_ice(index));
        if self.removed().next().is_some() {
            board.remove(|index| self.causes[index].is_some());
        }
    }

    fn starting_with(board: &HeroBoard, triggered: impl Iterator<Item = usize>) -> Self {
        let causes = board.kinds().iter().map(|_| None).collect();
        Self { causes, triggered: triggered.collect(), ice_hits: Group::new() }
    }

    fn finish(mut self, board: &HeroBoard, shot_colour: BubbleKind) -> Self {
        let mut next = 0;
        while let Some(&special) = self.triggered.get(next) {
            for effect in board.kinds()[special].acts_as(board.own).filter(|kind| kind.is_special()) {
                self.set_off(board, special, effect, shot_colour);
            }
            next += 1;
        }
        for index in board.hanging(|index| self.causes[index].is_none()) {
            self.causes[index] = Some(RemovalCause::Fall);
        }
        self
    }

    fn set_off(&mut self, board: &HeroBoard, special: usize, source: BubbleKind, shot_colour: BubbleKind) {
        for (index, Bubble { kind, ice, .. }) in board.bubbles().enumerate() {
            let touching = index == special || board.touching(special).any(|other| other == index);
            let in_row = || (board.row_height(index) - board.row_height(special)).abs() <= LIGHTNING_REACH;
            let (cause, reached) = match source {
                BubbleKind::Bomb => (RemovalCause::Bomb, touching),
                BubbleKind::Lightning => (RemovalCause::Lightning, in_row()),
                _ => (RemovalCause::Star, index == special || kind == shot_colour),
            };
            if ice > 0 || kind == BubbleKind::Hub {
                if reached {
                    self.hit_ice(board, index);
                }
                continue;
            }
            if reached {
                self.causes[index] = self.causes[index].max(Some(cause));
            }
            let chains = reached || (touching && kind == source);
            if chains && kind.is_special() && !self.triggered.contains(&index) {
                self.triggered.push(index);
            }
        }
    }

    fn hit_ice_round(&mut self, board: &HeroBoard, index: usize) {
        board.touching(index).for_each(|other| self.hit_ice(board, other));
    }

    fn hit_ice(&mut self, board: &HeroBoard, index: usize) {
        if board.is_frozen(index) && !self.ice_hits.contains(&index) {
            self.ice_hits.push(index);
        }
    }
}

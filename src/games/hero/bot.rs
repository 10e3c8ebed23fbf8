//! What the bot makes of a shot in Bubble Hero. It plays for points.

use glam::Vec2;

use super::rules::{Bubble, ChainRemoval, Hero, LOSING_Y};
use crate::sim::physics::{groups, touch};
use crate::sim::round::{Action, Cannon, Loads, Shooter};

impl Shooter for Hero {
    type Landing = Bubble;

    fn cannon(&self) -> &Cannon {
        &self.cannon
    }

    fn is_loaded(&self) -> bool {
        self.flying().is_none()
    }

    fn loads(&self) -> Loads {
        [None, Some(Action::Swap)].into_iter().collect()
    }

    fn landing(&self, load: Option<Action>, angle: f32, _wait: u32) -> Option<Bubble> {
        self.foresee(self.waiting()[usize::from(load.is_some())], angle, |_| {})
    }

    fn place(&self, bubble: Bubble) -> Vec2 {
        bubble.at
    }

    fn worth(&self, _load: Option<Action>, bubble: Bubble) -> f32 {
        let mut board = self.board().clone();
        let shot = board.add(bubble);
        let removal = ChainRemoval::of(&board, shot);
        let points: i64 = removal.removed().map(|(_, cause)| cause.points()).sum();
        if points > 0 {
            let mut left = board.kinds().iter().enumerate().filter(|&(index, _)| removal.cause(index).is_none());
            return points as f32 + if left.all(|(_, kind)| kind.is_fixture()) { 200.0 } else { 0.0 };
        }
        if bubble.at.y > LOSING_Y {
            return -1000.0;
        }
        let company = groups::spread(board.positions(), [shot], |index| board.kinds()[index] == bubble.kind).len() - 1;
        let buried = board.bubbles().filter(|other| other.kind != bubble.kind && touch(other.at, bubble.at)).count();
        8.0 * company as f32 - buried as f32 - 0.4 * bubble.at.y
    }
}

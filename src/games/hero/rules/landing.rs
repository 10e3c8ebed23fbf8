//! What a shot does once it has stopped, whether it is played or only foreseen.

use glam::Vec2;

use super::moth::{MothStage, harm_by_shot};
use super::{
    BONUS_A_SECOND, ChainRemoval, Hero, HeroBoard, HeroEvent, HeroFinale, HeroLanding, MothEvent, RemovalCounts,
    useful_colours,
};
use crate::sim::round::{RoundState, TICKS_PER_SECOND};

/// What a shot would do, worked out without playing it.
pub struct ShotOutcome {
    /// The board with nothing yet removed. The shot is its last bubble, unless it hits Luna.
    pub board: HeroBoard,
    pub removal: ChainRemoval,
    pub counts: RemovalCounts,
    /// The shot's points, with its bonuses.
    pub points: i64,
    pub wins: bool,
}

/// Puts the shot on `board`, and works out what follows.
fn arrive(board: &mut HeroBoard, landing: HeroLanding) -> (ChainRemoval, RemovalCounts) {
    let removal = if landing.hits_moth {
        ChainRemoval::nothing(board)
    } else {
        let shot = board.add(landing.bubble);
        ChainRemoval::of(board, shot)
    };
    let counts = RemovalCounts { damage: harm_by_shot(board, landing, &removal), ..RemovalCounts::of(&removal, board) };
    (removal, counts)
}

impl Hero {
    pub fn outcome(&self, landing: HeroLanding) -> ShotOutcome {
        let mut board = self.board.clone();
        let (removal, counts) = arrive(&mut board, landing);
        let cleared = removal.removed().filter(|&(index, _)| !board.kinds()[index].is_fixture()).count();
        let (left, mut points) = (board.left_to_clear() - cleared as u32, counts.points());
        let wins = self.mission.clone().map_or(left == 0 && self.rows.is_none(), |mut mission| {
            mission.judge_shot(&counts, landing.tricks, |_, bonus| points += bonus);
            mission.progress.set_left_to_clear(left);
            mission.progress.set_score(self.score() + points);
            mission.progress.is_met()
        });
        ShotOutcome { board, removal, counts, points, wins }
    }

    pub(super) fn land(
        &mut self,
        seat: usize,
        landing: HeroLanding,
        direction: Vec2,
        tell: &mut impl FnMut(HeroEvent),
    ) {
        tell(match landing.hits_moth {
            true => HeroEvent::Moth(MothEvent::Struck(landing.bubble.kind)),
            false => HeroEvent::Landed(landing.bubble),
        });
        let (removal, counts) = arrive(&mut self.board, landing);
        self.carry_out(&removal, &counts, tell);
        if let Some(at) = self.board.moth().filter(|_| counts.damage > 0) {
            tell(HeroEvent::Moth(MothEvent::Hurt(at, counts.damage)));
        }
        self.board.spin(landing.bubble.at, direction).into_iter().for_each(|turn| tell(HeroEvent::Spun(turn)));
        self.note_move(landing.bubble.at, &counts);
        self.battle.iter_mut().for_each(|battle| battle.note_shot(counts.removed()));
        self.judge_set_up(seat, landing.bubble.at, &counts, tell);
        if let Some(mission) = &mut self.mission {
            mission.judge_shot(&counts, landing.tricks, |bonus, points| tell(HeroEvent::Earned(bonus, points)));
        }
        self.follow_removal(&counts, tell);
        if self.mission.is_none() && self.rows.is_none() && self.board.left_to_clear() == 0 {
            self.state = RoundState::Won;
            self.bonus = BONUS_A_SECOND * i64::from(self.ticks_left().unwrap_or(0) / TICKS_PER_SECOND);
            return;
        }
        self.give_moth_her_turn(counts.damage, tell);
        self.judge_board();
    }

    /// Brings all that depends on the bubbles up to date with a removal that has been carried out.
    pub(super) fn follow_removal(&mut self, counts: &RemovalCounts, tell: &mut impl FnMut(HeroEvent)) {
        self.guiding_fireflies += counts.fireflies();
        self.board.scroll_to_lowest().into_iter().for_each(|distance| tell(HeroEvent::Scrolled(distance)));
        self.floating.open_portals(&self.board);
        self.rows.iter_mut().filter(|_| counts.removed() > 0).for_each(|rows| rows.note_removal());
        let (left, score) = (self.board.left_to_clear(), self.score());
        if let Some(mission) = &mut self.mission {
            mission.progress.set_left_to_clear(left);
            mission.progress.set_score(score);
        }
    }

    /// Begins the finale of a mission that is won, or else loses a round whose bubbles have crossed the line.
    pub(super) fn judge_board(&mut self) {
        if let Some(mission) = &self.mission {
            let colours = useful_colours(&self.board, Some(mission));
            self.guns.iter_mut().for_each(|gun| gun.dealer.replace_useless(&colours));
            if mission.progress.is_met() {
                self.finale = Some(HeroFinale::new(mission, &self.board));
                return;
            }
        }
        if self.board.positions().iter().any(|&at| self.board.is_over_the_line(at)) {
            self.state = RoundState::Lost;
        }
    }

    pub(super) fn give_moth_her_turn(&mut self, damage: u32, tell: &mut impl FnMut(HeroEvent)) {
        if let (Some(moth), Some(mission)) = (&mut self.moth, &self.mission)
            && !mission.progress.is_met()
        {
            let mut stage = MothStage { board: &mut self.board, floating: &mut self.floating, tell };
            moth.take_turn(damage, mission.progress.quotas()[0], &mut stage);
        }
    }

    pub(super) fn carry_out(
        &mut self,
        removal: &ChainRemoval,
        counts: &RemovalCounts,
        tell: &mut impl FnMut(HeroEvent),
    ) {
        removal.removed().for_each(|(index, cause)| tell(HeroEvent::Removed(self.board.bubble(index), cause)));
        removal.ice_hits().for_each(|index| tell(HeroEvent::IceHit(self.board.bubble(index))));
        removal.apply(&mut self.board);
        self.counts.add(counts);
    }
}

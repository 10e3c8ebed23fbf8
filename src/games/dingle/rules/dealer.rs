//! The smart dealer: which colours come next.

use std::sync::Arc;

use super::DingleBoard;
use super::ball::{BallKind, COLOUR_NAMES, ColourSet};
use crate::base::Rng;
use crate::games::dingle::level::{DingleDesign, colour_of};
use crate::sim::round::{ChecksumHasher, MissionProgress};

/// With this many balls on the field or fewer, only their colours are dealt.
const FEW_BALLS: usize = 10;

#[derive(Clone, Debug)]
pub struct BallDealer {
    /// The ball in the barrel, or the one that is about to be, and the next.
    pub waiting: [u8; 2],
    written: Arc<[u8]>,
    dealt: usize,
    of_the_map: ColourSet,
    /// The only colours that it deals, while any of them is on the field.
    share: ColourSet,
    /// Those that have been on the field. Only they can vanish from it.
    seen: ColourSet,
    /// In a mission only the colours on the field are dealt, however full it is, and these that its goal asks for.
    of_the_goal: Option<ColourSet>,
    draws: Rng,
    /// Apart from `draws`, so that two fields with one seed draw the same whatever they must change.
    changes: Rng,
}

impl BallDealer {
    pub fn new(design: &DingleDesign, seed: u64, player: u8, seat: u8, board: &DingleBoard) -> Self {
        let of_the_map = ColourSet::of(design.grid.filled().filter_map(|(_, letter)| colour_of(letter)));
        let (draws, changes) = (Rng::new(seed, "dealer", seat), Rng::new(seed, "changes", player + seat));
        let every_second = (1..=8).filter(|&colour| of_the_map.has(colour)).skip(seat.into()).step_by(2);
        let share = if design.split_colours { ColourSet::of(every_second) } else { ColourSet(u16::MAX) };
        let written = design.shots.as_slice().into();
        let of_the_goal = design.mission.as_ref().map(MissionProgress::new).map(|progress| {
            ColourSet::of((1..).zip(COLOUR_NAMES).filter(|(_, name)| progress.still_wanted(name) > 0).map(|(n, _)| n))
        });
        let mut dealer = Self {
            waiting: [1; 2],
            written,
            dealt: 0,
            of_the_map,
            share,
            seen: of_the_map,
            of_the_goal,
            draws,
            changes,
        };
        dealer.waiting = [dealer.draw(), dealer.draw()];
        dealer.follow(board);
        dealer
    }

    pub fn take(&mut self, board: &DingleBoard) -> u8 {
        let [taken, next] = self.waiting;
        self.waiting = [next, self.draw()];
        self.follow(board);
        taken
    }

    /// Changes a waiting ball whose colour has vanished from a nearly empty field, or from a mission's field.
    pub fn follow(&mut self, board: &DingleBoard) {
        let mut present =
            ColourSet::of(board.balls().filter(|ball| ball.kind != BallKind::Locked).map(|ball| ball.colour));
        self.seen.0 |= present.0;
        present.0 |= self.of_the_goal.map_or(0, |colours| colours.0);
        let present = present.within(self.share);
        let deals_only_present = self.of_the_goal.is_some() || board.balls().len() <= FEW_BALLS;
        for colour in &mut self.waiting {
            if deals_only_present && self.seen.has(*colour) && !present.has(*colour) {
                *colour = present.pick(&mut self.changes).unwrap_or(*colour);
            }
        }
    }

    pub fn any_colour(&self, rng: &mut Rng) -> u8 {
        self.of_the_map.pick(rng).unwrap_or(1)
    }

    fn draw(&mut self) -> u8 {
        self.dealt += 1;
        self.written
            .get(self.dealt - 1)
            .copied()
            .or_else(|| self.of_the_map.within(self.share).pick(&mut self.draws))
            .unwrap_or(1)
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.waiting[0]).whole(self.waiting[1]).whole(self.dealt as u32).whole(self.seen.0);
        hasher.whole(self.draws.fingerprint()).whole(self.changes.fingerprint());
    }
}

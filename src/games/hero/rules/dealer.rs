//! The two waiting shots, and where new ones come from.

use std::sync::Arc;

use super::{BubbleKind, HeroBoard, HeroShot};
use crate::base::Rng;
use crate::games::hero::level::HeroDesign;
use crate::sim::round::ChecksumHasher;

#[derive(Clone, Debug)]
pub struct BubbleDealer {
    /// The next shot, and the one after it.
    pub waiting: [HeroShot; 2],
    written: Arc<[HeroShot]>,
    dealt: u32,
    non_snapping_chance: f32,
    colours: Rng,
    snapping: Rng,
}

impl BubbleDealer {
    pub fn new(design: &HeroDesign, seed: u64, board: &HeroBoard) -> Self {
        let mut dealer = Self {
            waiting: [HeroShot { colour: BubbleKind::Blue, snaps: true }; 2],
            written: design.shots.as_slice().into(),
            dealt: 0,
            non_snapping_chance: design.non_snapping_chance as f32,
            colours: Rng::new(seed, "colours", 0),
            snapping: Rng::new(seed, "snapping", 0),
        };
        dealer.waiting = [dealer.deal(board), dealer.deal(board)];
        dealer
    }

    pub fn take(&mut self, board: &HeroBoard) -> HeroShot {
        let [next, after] = self.waiting;
        self.waiting = [after, self.deal(board)];
        next
    }

    /// The written shots that are still to come after the two that wait.
    pub fn written_to_come(&self) -> &[HeroShot] {
        self.written.get(self.dealt as usize..).unwrap_or_default()
    }

    /// Gives another colour to each waiting shot whose own has left the board. Nothing changes while a written
    /// shot may still be waiting.
    pub fn replace_useless(&mut self, board: &HeroBoard) {
        let present = board.colours_in_view();
        for shot in &mut self.waiting {
            if !present.is_empty() && !present.contains(&shot.colour) && self.dealt as usize > self.written.len() + 1 {
                shot.colour = self.colours.pick(&present);
            }
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        for shot in self.waiting {
            hasher.whole(shot.colour as u8).whole(shot.snaps);
        }
        hasher.whole(self.dealt).whole(self.colours.fingerprint()).whole(self.snapping.fingerprint());
    }

    fn deal(&mut self, board: &HeroBoard) -> HeroShot {
        let written = self.written.get(self.dealt as usize).copied();
        self.dealt += 1;
        written.unwrap_or_else(|| {
            let present = board.colours_in_view();
            let colour = self.colours.pick(if present.is_empty() { &BubbleKind::COLOURS } else { &present });
            HeroShot { colour, snaps: !self.snapping.chance(self.non_snapping_chance) }
        })
    }
}

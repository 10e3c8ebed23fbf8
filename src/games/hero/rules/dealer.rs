//! The two waiting shots, and where new ones come from.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{BubbleKind, HeroBoard, HeroMission, HeroShot};
use crate::base::Rng;
use crate::games::hero::level::HeroDesign;
use crate::sim::round::ChecksumHasher;

const SHARES: [[BubbleKind; 2]; 2] = [[BubbleKind::Red, BubbleKind::Yellow], [BubbleKind::Blue, BubbleKind::Green]];

/// The colours in view, and any that has left the field while the goal still asks for it, so that it can be met.
pub fn useful_colours(board: &HeroBoard, mission: Option<&HeroMission>) -> ArrayVec<BubbleKind, 4> {
    let in_view = board.colours_in_view();
    let is_wanted = |colour: BubbleKind| {
        mission.zip(colour.item()).is_some_and(|(mission, item)| mission.progress.still_wanted(item) > 0)
    };
    let is_useful =
        |colour: &BubbleKind| in_view.contains(colour) || (is_wanted(*colour) && !board.kinds().contains(colour));
    BubbleKind::COLOURS.into_iter().filter(is_useful).collect()
}

#[derive(Clone, Debug)]
pub struct BubbleDealer {
    /// The next shot, and the one after it.
    pub waiting: [HeroShot; 2],
    written: Arc<[HeroShot]>,
    dealt: u32,
    non_snapping_chance: f32,
    /// The only colours that it deals, while any of them is of use.
    share: &'static [BubbleKind],
    colours: Rng,
    snapping: Rng,
}

impl BubbleDealer {
    pub fn new(design: &HeroDesign, seed: u64, seat: u8, colours: &[BubbleKind]) -> Self {
        let mut dealer = Self {
            waiting: [HeroShot { colour: BubbleKind::Blue, snaps: true }; 2],
            written: design.shots.as_slice().into(),
            dealt: 0,
            non_snapping_chance: design.non_snapping_chance as f32,
            share: if design.split_colours { &SHARES[usize::from(seat)] } else { &BubbleKind::COLOURS },
            colours: Rng::new(seed, "colours", seat),
            snapping: Rng::new(seed, "snapping", seat),
        };
        dealer.waiting = [dealer.deal(colours), dealer.deal(colours)];
        dealer
    }

    pub fn take(&mut self, colours: &[BubbleKind]) -> HeroShot {
        let [next, after] = self.waiting;
        self.waiting = [after, self.deal(colours)];
        next
    }

    /// The written shots that are still to come after the two that wait.
    pub fn written_to_come(&self) -> &[HeroShot] {
        self.written.get(self.dealt as usize..).unwrap_or_default()
    }

    /// Gives another colour to each waiting shot whose own is not among `colours`. Nothing changes while a written
    /// shot may still be waiting.
    pub fn replace_useless(&mut self, colours: &[BubbleKind]) {
        let colours = &self.own(colours);
        for shot in &mut self.waiting {
            if !colours.is_empty() && !colours.contains(&shot.colour) && self.dealt as usize > self.written.len() + 1 {
                shot.colour = self.colours.pick(colours);
            }
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        for shot in self.waiting {
            hasher.whole(shot.colour as u8).whole(shot.snaps);
        }
        hasher.whole(self.dealt).whole(self.colours.fingerprint()).whole(self.snapping.fingerprint());
    }

    fn own(&self, colours: &[BubbleKind]) -> ArrayVec<BubbleKind, 4> {
        let has_own = colours.iter().any(|colour| self.share.contains(colour));
        colours.iter().copied().filter(|colour| self.share.contains(colour) || !has_own).collect()
    }

    fn deal(&mut self, colours: &[BubbleKind]) -> HeroShot {
        let (written, colours) = (self.written.get(self.dealt as usize).copied(), &self.own(colours)[..]);
        self.dealt += 1;
        written.unwrap_or_else(|| {
            let colour = self.colours.pick(if colours.is_empty() { &BubbleKind::COLOURS } else { colours });
            HeroShot { colour, snaps: !self.snapping.chance(self.non_snapping_chance) }
        })
    }
}

//! A battle: big pops send bubbles to a rival, and the rival's bubbles rise from below and stick.

use glam::vec2;

use super::{BubbleKind, CANNON, FIELD, Hero, HeroEvent, HeroShot};
use crate::base::Rng;
use crate::sim::round::{BattleCounts, ChecksumHasher, Input, TICKS_PER_SECOND};

/// A shot sends as many bubbles as it removes, less this.
const UNSENT: u32 = 3;
/// A star or a long fall would otherwise end a rival's round by itself.
const MOST_SENT_BY_A_SHOT: u32 = 12;
/// Bubbles wait this long, in which a pop can still cancel them.
const WARNING_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
const MOST_AT_ONCE: u32 = 8;
/// Each bubble rises so many columns on from the last, so that they spread over the field.
const COLUMN_STEP: usize = 5;

#[derive(Clone, Debug)]
pub struct HeroBattle {
    pub counts: BattleCounts,
    ticks_waited: u32,
    rng: Rng,
}

impl HeroBattle {
    pub fn new(seed: u64) -> Self {
        Self { counts: BattleCounts::default(), ticks_waited: 0, rng: Rng::new(seed, "arrivals", 0) }
    }

    pub fn take_attacks(&mut self, inputs: &[Input]) {
        let attacks = inputs.iter().map(|input| input.control.attacking_balls());
        self.counts.incoming = attacks.fold(self.counts.incoming, u32::saturating_add);
    }

    pub fn note_shot(&mut self, removed: u32) {
        let earned = removed.saturating_sub(UNSENT).min(MOST_SENT_BY_A_SHOT);
        let cancelled = earned.min(self.counts.incoming);
        self.counts.incoming -= cancelled;
        self.counts.sent += earned - cancelled;
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.counts.sent).whole(self.counts.incoming);
        hasher.whole(self.ticks_waited).whole(self.rng.fingerprint());
    }
}

impl Hero {
    /// Bubbles that are due wait for the shot in the air. They pop nothing where they stick.
    pub(super) fn tick_battle(&mut self, events: &mut Vec<HeroEvent>) {
        let Some(mut battle) = self.battle.take() else { return };
        battle.ticks_waited = if battle.counts.incoming > 0 { battle.ticks_waited + 1 } else { 0 };
        if battle.ticks_waited >= WARNING_TICKS && !self.has_shot_in_air() {
            let (count, columns) = (battle.counts.incoming.min(MOST_AT_ONCE), FIELD.x as usize);
            let first = battle.rng.below(columns);
            for index in 0..count as usize {
                let x = ((first + index * COLUMN_STEP) % columns) as f32 + battle.rng.between(0.3, 0.7);
                let shot = HeroShot { colour: battle.rng.pick(&BubbleKind::COLOURS), snaps: true };
                let (course, start) = (self.course(), vec2(x.clamp(0.51, FIELD.x - 0.51), CANNON.y));
                if let Some(landing) = course.finish(course.launch(shot, start, 0.0), self.ticks, |_, _| {}) {
                    self.board.add(landing.bubble);
                    events.push(HeroEvent::Arrived(landing.bubble));
                }
            }
            (battle.counts.incoming, battle.ticks_waited) = (battle.counts.incoming - count, 0);
            self.judge_board();
        }
        self.battle = Some(battle);
    }
}

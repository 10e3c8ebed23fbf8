//! The rule by which rounds pay. Pay follows the time that was spent playing, so no short cut earns it faster.

use std::ops::Range;

use crate::sim::round::{Control, Phase, QUIT, TICKS_PER_SECOND, TimedInput};

const TICKS_A_TICKET: u32 = 5 * TICKS_PER_SECOND;
/// Time counts as play for this long after each press.
const TICKS_AFTER_A_PRESS: u32 = 10 * TICKS_PER_SECOND;
const TICKETS_A_STAR: u32 = 5;

/// What people put into a round, or into one stage of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    active_ticks: u32,
    has_given_up: bool,
}

impl Effort {
    /// The first `people` seats are those that no bot has taken.
    pub fn measure(inputs: &[TimedInput], people: u8, span: Range<u32>) -> Self {
        let own = inputs.iter().filter(|timed| timed.input.player < people && span.contains(&timed.tick));
        let (mut active_ticks, mut counted_to, mut has_given_up) = (0, span.start, false);
        for &TimedInput { tick, input } in own {
            has_given_up |= input.control.is_command(QUIT);
            if matches!(input.control, Control::Action { down: true, .. } | Control::Pointer { phase: Phase::Down, .. })
            {
                let end = (tick + TICKS_AFTER_A_PRESS).min(span.end);
                active_ticks += end - tick.max(counted_to);
                counted_to = end;
            }
        }
        Self { active_ticks, has_given_up }
    }
}

/// The tickets for a round, by what they are for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TicketPay {
    pub playing: u32,
    pub winning: u32,
    pub stars: u32,
}

impl TicketPay {
    /// For a level that anyone could have made trivial.
    pub fn for_time_alone(effort: Effort) -> Self {
        Self { playing: effort.active_ticks / TICKS_A_TICKET, ..Self::default() }
    }

    /// For one of the arcade's own levels. A passed stage counts as won.
    pub fn in_full(effort: Effort, is_won: bool, new_stars: u32) -> Self {
        let least = u32::from(effort.active_ticks > 0 && !effort.has_given_up);
        let playing = Self::for_time_alone(effort).playing.max(least);
        let stars = if effort.active_ticks > 0 { new_stars * TICKETS_A_STAR } else { 0 };
        Self { playing, winning: if is_won { playing } else { 0 }, stars }
    }

    pub fn total(self) -> u32 {
        self.playing + self.winning + self.stars
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            playing: self.playing + other.playing,
            winning: self.winning + other.winning,
            stars: self.stars + other.stars,
        }
    }
}

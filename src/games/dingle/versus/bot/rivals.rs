//! How each of the eight rivals plays.

use crate::games::dingle::bot::ShotTaste;
use crate::sim::round::STRENGTHS;

/// The rivals' numbers, from the weakest to the strongest. Numbers are in replays, so a new rival takes the next.
pub const LADDER: [u8; STRENGTHS as usize] = [1, 4, 5, 2, 6, 7, 3, 8];

#[derive(Clone, Copy)]
pub struct RivalHabits {
    /// About how long it looks before it aims.
    pub seconds: f32,
    /// The most that it is off by.
    pub degrees: f32,
    pub taste: ShotTaste,
}

impl RivalHabits {
    pub fn of(number: u8) -> Self {
        let (seconds, degrees, item_cost, bank_shots) = [
            (2.3, 11.0, 1.0, 0.0),
            (1.3, 4.5, 1.0, 0.0),
            (0.55, 1.2, 1.0, 0.0),
            // Slow and sure.
            (4.2, 3.0, 1.0, 0.0),
            // Quick and wild, and spends each item as it comes.
            (0.4, 9.0, -1.0, 0.0),
            // It hoards its items for a big drop.
            (1.1, 3.2, 2.2, 0.0),
            (0.8, 1.8, 1.0, 14.0),
            (0.1, 0.3, 0.7, 0.0),
        ][usize::from(number - 1)];
        Self { seconds, degrees, taste: ShotTaste { item_cost, bank_shots } }
    }
}

//! One day's five medals as a single result, and as a line to send to friends.

use jiff::civil::Date;

use crate::engine::profile::{BEST_MEDAL, Profile};
use crate::games;
use crate::ui::{Catalogue, Text, msg};

/// The points for which a whole day gets bronze, silver and gold.
const POINTS_FOR_MEDALS: [u8; 3] = [5, 9, 13];
const SIGNS: [char; 4] = ['\u{26ab}', '\u{1f949}', '\u{1f948}', '\u{1f947}'];

#[derive(Clone, Copy)]
pub struct DayResult {
    date: Date,
    pub medals: [u8; games::ALL.len()],
}

impl DayResult {
    pub const MOST_POINTS: u8 = BEST_MEDAL * games::ALL.len() as u8;

    pub fn of(date: Date, profile: &Profile) -> Self {
        Self { date, medals: games::ALL.map(|game| profile.medal(date, game.name())) }
    }

    /// Bronze is worth one, silver two and gold three.
    pub fn points(self) -> u8 {
        self.medals.iter().sum()
    }

    /// The medal for the day as a whole.
    pub fn medal(self) -> u8 {
        POINTS_FOR_MEDALS.iter().filter(|&&least| self.points() >= least).count() as u8
    }

    /// It names neither the player nor a score, and gives nothing of the rounds away.
    pub fn line(self, streak: usize, catalogue: &Catalogue) -> String {
        let signs = String::from_iter(self.medals.map(|medal| SIGNS[usize::from(medal)]));
        let (date, points) = (self.date.to_string(), format!("{}/{}", self.points(), Self::MOST_POINTS));
        catalogue.string(msg!("daily-line", date = &date, medals = &signs, points = &points, days = streak))
    }
}

/// The picture and the name of a medal, unless it is 0.
pub fn medal_look(medal: u8) -> Option<(&'static str, Text<'static>)> {
    let looks = [
        ("arcade/medal-3", msg!("daily-bronze")),
        ("arcade/medal-2", msg!("daily-silver")),
        ("arcade/medal-1", msg!("daily-gold")),
    ];
    looks.get(usize::from(medal).checked_sub(1)?).copied()
}

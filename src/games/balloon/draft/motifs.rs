//! The drawn formations that generated missions are made of. Their colours are only slots, which each draft fills.

use crate::base::Rng;
use crate::games::balloon::level::{BalloonWave, Formation, Passenger};
use crate::sim::level::LocatedText;

/// A piece or mechanism that a draft is built round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SkyTheme {
    Armour,
    Splitting,
    Wasps,
    Bombs,
    Bunches,
    Wind,
    Golden,
    Freezing,
    Streaks,
}

impl SkyTheme {
    pub const ALL: [Self; 9] = [
        Self::Armour,
        Self::Splitting,
        Self::Wasps,
        Self::Bombs,
        Self::Bunches,
        Self::Wind,
        Self::Golden,
        Self::Freezing,
        Self::Streaks,
    ];

    /// None of them is more than five columns wide, so that each still fits when it is spread out for the wind.
    fn motifs(self) -> &'static [&'static str] {
        match self {
            Self::Armour => &[
                ". R+ . / R+ R R+ / . R+ .",
                "R+ R+ Y+ Y+ / R R Y Y",
                "R+ R Y+ G G+ / . R Y G .",
                "G+ R+ G+ / G R G / G R G",
            ],
            Self::Splitting => &["R* R Y Y*", "R* . G* / R Y G", "Y R* Y / Y R Y / . R* .", "G* G . R R*"],
            Self::Wasps => {
                &["R X Y / R X Y", "X R X / G R Y / G X Y", "R R X G G / X Y Y Y X", ". X . / R X G / R Y G"]
            }
            Self::Bombs => &["R Y G / Y B R / G R Y", "X . R Y G / . . G B R", "R . Y / G B R / Y . G"],
            Self::Bunches => &["R Y G / Y G R", "R X G / Y G Y", ". R . / Y G Y", "G R Y R"],
            Self::Wind => &["R R R R R", "R R Y G G / R Y Y Y G", "Y Y Y G G / R R G G G"],
            Self::Golden => &["R $ R / R R R", "$ . Y Y . / . . G G $", ". $ . / G Y R"],
            Self::Freezing => &["R Y F Y R / G R Y R G", "G F R / Y G Y / R Y G"],
            Self::Streaks => &["R Y G / R Y G", "R R . G G / . Y Y Y .", "R . Y . G / R . Y . G"],
        }
    }

    pub fn wave(self, rng: &mut Rng) -> BalloonWave {
        BalloonWave { tied: self == Self::Bunches, ..wave_of(rng.pick(self.motifs())) }
    }
}

const PLAIN: [&str; 8] = [
    "R R . Y Y / . R G Y .",
    ". R . / R R R / Y R G",
    "R . . . Y / R G G G Y",
    "R Y Y / R R Y / G G G",
    "R . Y . G",
    "G G Y / . R Y / R R .",
    "Y R R R Y / Y . G . Y",
    "R . . / R Y . / R Y G",
];

/// The bunches that carry passengers, from the easiest to the hardest. Each can be brought down. Rows are staggered.
pub const CARRIERS: [(Passenger, &str); 10] = [
    (Passenger::Teddy, "R R Y"),
    (Passenger::Teddy, "R Y G"),
    (Passenger::Elephant, "R R Y G"),
    (Passenger::Teddy, "R R R / R G"),
    (Passenger::Teddy, "G G Y / R R"),
    (Passenger::Elephant, "R R R / G Y"),
    (Passenger::Elephant, "G R R"),
    (Passenger::Teddy, "R+ G G / Y Y"),
    (Passenger::Elephant, "G G R / X Y"),
    (Passenger::Elephant, "Y+ R Y+ / G G"),
];

pub fn plain_wave(rng: &mut Rng) -> BalloonWave {
    wave_of(rng.pick(&PLAIN))
}

pub fn carrier_wave((passenger, drawing): (Passenger, &str)) -> BalloonWave {
    BalloonWave { carries: Some(passenger), tied: true, staggered: true, ..wave_of(drawing) }
}

pub fn formation_of(drawing: &str) -> Formation {
    Formation::read(&LocatedText { text: drawing.to_owned(), line: 1 }).expect("the tests draft every motif")
}

fn wave_of(drawing: &str) -> BalloonWave {
    BalloonWave { balloons: formation_of(drawing), varied: true, ..BalloonWave::default() }
}

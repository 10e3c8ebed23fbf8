//! What can rest in a cell, and the letters that stand for it in a map.

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::base::Rng;
use crate::sim::level::OWN_LETTERS;

/// The letters of the `grid` besides the colours.
pub const BUMPER: char = '#';
pub const CHICK: char = '@';
pub const GRUMBLE: char = 'G';
/// A slider that sets off to the left, and one that sets off to the right.
pub const SLIDERS: [char; 2] = ['<', '>'];

/// The letters of `covers`.
pub const CHANGER: char = '~';
pub const CLOUD: char = 'C';
pub const KEY: char = 'K';
pub const LOCK: char = 'L';

/// The colour of a chick, and of a ball whose colour is not known. It matches nothing.
pub const NO_COLOUR: u8 = 0;
/// The names of the colours 1 to 8.
pub const COLOUR_NAMES: [&str; 8] = ["red", "yellow", "blue", "green", "purple", "orange", "white", "pink"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BallKind {
    Plain,
    /// It takes the colour `next` after the coming shot.
    Changer {
        next: u8,
    },
    /// Its colour is hidden, but still counts.
    Clouded,
    /// It matches nothing and never drops, so it holds up what touches it.
    Locked,
    /// It opens a group of locks when it pops or drops.
    Key,
    /// It matches nothing and does not cling to the ceiling, so it leaves only by dropping.
    Chick,
    /// It carries the level's own piece with this index, which goes off when the ball pops.
    Own(u8),
}

impl BallKind {
    /// The kind of a ball of `colour` that has this letter of `covers` on it.
    pub fn under(cover: Option<char>, colour: u8) -> Self {
        match cover {
            Some(CHANGER) => Self::Changer { next: colour },
            Some(CLOUD) => Self::Clouded,
            Some(KEY) => Self::Key,
            Some(LOCK) => Self::Locked,
            _ => OWN_LETTERS
                .iter()
                .position(|&own| Some(own) == cover)
                .map_or(Self::Plain, |index| Self::Own(index as u8)),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Changer { .. } => "changer",
            Self::Clouded => "cloud",
            Self::Locked => "lock",
            Self::Key => "key",
            Self::Chick => "chick",
            Self::Own(_) => "own",
        }
    }

    /// Whether a chain, a Burst or a Flame can take the ball.
    pub fn can_pop(self) -> bool {
        !matches!(self, Self::Locked | Self::Chick)
    }

    /// The number that stands for the kind in a checksum. Plain balls add nothing to one.
    pub fn code(self) -> Option<u8> {
        match self {
            Self::Plain => None,
            Self::Clouded => Some(1),
            Self::Locked => Some(2),
            Self::Key => Some(3),
            Self::Chick => Some(4),
            Self::Changer { next } => Some(4 + next),
            Self::Own(index) => Some(16 + index),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    /// From 1 to 8, or [`NO_COLOUR`].
    pub colour: u8,
    pub kind: BallKind,
    pub at: Vec2,
}

impl Ball {
    pub fn plain(colour: u8, at: Vec2) -> Self {
        Self { colour, kind: BallKind::Plain, at }
    }

    /// The names of the goal items that the ball counts as when it leaves the board.
    pub fn item_names(self) -> impl Iterator<Item = &'static str> {
        let colour = self.colour.checked_sub(1).map(|index| COLOUR_NAMES[usize::from(index)]);
        colour.into_iter().chain([self.kind.name()])
    }
}

/// A set of the colours 1 to 8.
#[derive(Clone, Copy, Debug)]
pub struct ColourSet(pub u16);

impl ColourSet {
    pub fn of(colours: impl Iterator<Item = u8>) -> Self {
        Self(colours.filter(|&colour| colour != NO_COLOUR).fold(0, |set, colour| set | 1 << colour))
    }

    pub fn has(self, colour: u8) -> bool {
        self.0 & 1 << colour != 0
    }

    /// Those that are also in `other`, or all of them if none is.
    pub fn within(self, other: Self) -> Self {
        if self.0 & other.0 == 0 { self } else { Self(self.0 & other.0) }
    }

    pub fn pick(self, rng: &mut Rng) -> Option<u8> {
        let colours: ArrayVec<u8, 8> = (1..=8).filter(|&colour| self.has(colour)).collect();
        (!colours.is_empty()).then(|| rng.pick(&colours))
    }

    /// The next higher colour in the set, or else the lowest. An empty set gives `colour` itself.
    pub fn after(self, colour: u8) -> u8 {
        (colour + 1..=8).chain(1..=colour).find(|&other| self.has(other)).unwrap_or(colour)
    }
}

//! The kinds of bubble, and the ways they go.

use glam::Vec2;

use crate::sim::level::{OwnPieces, PieceEffect};

/// The names of the items that a goal can ask for.
pub const COLOUR_ITEMS: [&str; 4] = ["blue", "green", "yellow", "red"];
pub const ICE: &str = "ice";
pub const FIREFLY: &str = "firefly";
/// The letters of `covers`, for ice that takes one more hit and two.
pub const ICE_LETTERS: [char; 2] = ['C', 'I'];

/// The numbers are part of checksums, and those up to the magnet's are part of the shader contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BubbleKind {
    Blue = 0,
    Green = 1,
    Yellow = 2,
    Red = 3,
    Indestructible = 4,
    Lightning = 5,
    Bomb = 6,
    Star = 7,
    Magnet = 8,
    /// A cage with a firefly in it.
    Firefly = 9,
    Repeller = 10,
    Hub = 11,
    /// The level's own pieces.
    OwnT = 12,
    OwnU = 13,
    OwnV = 14,
}

use BubbleKind::*;

impl BubbleKind {
    pub const ALL: [Self; 15] = [
        Blue,
        Green,
        Yellow,
        Red,
        Indestructible,
        Lightning,
        Bomb,
        Star,
        Magnet,
        Firefly,
        Repeller,
        Hub,
        OwnT,
        OwnU,
        OwnV,
    ];
    pub const COLOURS: [Self; 4] = [Blue, Green, Yellow, Red];

    pub fn letter(self) -> char {
        b"BGYRXLOSMFNHTUV"[self as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    pub fn is_colour(self) -> bool {
        matches!(self, Blue | Green | Yellow | Red)
    }

    /// Its name among the items of a goal, if a goal can ask for it.
    pub fn item(self) -> Option<&'static str> {
        match self {
            Firefly => Some(FIREFLY),
            _ => COLOUR_ITEMS.get(self as usize).copied(),
        }
    }

    /// Whether it can be triggered.
    pub fn is_special(self) -> bool {
        matches!(self, Lightning | Bomb | Star | OwnT | OwnU | OwnV)
    }

    /// Its index among the level's own pieces, if it is one.
    pub fn own_index(self) -> Option<usize> {
        (self as usize).checked_sub(OwnT as usize)
    }

    /// The kinds whose effects it has: only itself, unless it is one of `own`.
    pub fn acts_as(self, own: OwnPieces) -> impl Iterator<Item = Self> {
        let effects = PieceEffect::ALL.into_iter().zip([Bomb, Lightning, Star, Magnet, Repeller]);
        let combined = effects.filter(move |&(effect, _)| self.own_index().is_some_and(|index| own.has(index, effect)));
        combined.map(|(_, kind)| kind).chain(self.own_index().is_none().then_some(self))
    }

    /// Whether it may stay behind in a won round.
    pub fn is_fixture(self) -> bool {
        matches!(self, Indestructible | Magnet | Repeller | Hub)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeroShot {
    pub colour: BubbleKind,
    pub snaps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bubble {
    pub kind: BubbleKind,
    pub at: Vec2,
    /// False for a non-snapping bubble, which rests off the lattice.
    pub snapped: bool,
    /// How many more hits the ice round it takes.
    pub ice: u8,
}

impl Bubble {
    /// A bare bubble on the lattice.
    pub fn new(kind: BubbleKind, at: Vec2) -> Self {
        Self { kind, at, snapped: true, ice: 0 }
    }
}

/// Why a bubble went, from the fewest points to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RemovalCause {
    Match,
    Fall,
    Star,
    Lightning,
    Bomb,
}

impl RemovalCause {
    pub const ALL: [Self; 5] = [Self::Match, Self::Fall, Self::Star, Self::Lightning, Self::Bomb];

    pub fn points(self) -> i64 {
        [5, 8, 10, 12, 15][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["match", "fall", "star", "lightning", "bomb"][self as usize]
    }
}

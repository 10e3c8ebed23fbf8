//! What can fill a cell.

pub const KINDS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// The number is its kind, from 0.
    Sushi(u8),
    /// A sushi that carries a clock. It links like any of its kind.
    Clock(u8),
    /// The wasabi bomb.
    Bomb,
    Chopsticks,
    Plate,
    /// The cell is no part of the board.
    Hole,
    Crate,
    /// The first hit makes it a plain crate.
    StrongCrate,
    /// The wasabi that spreads.
    Wasabi,
    Dish,
    Crab,
}

impl Block {
    /// The blocks that a level can draw.
    pub fn drawable() -> impl Iterator<Item = Self> {
        let specials = [Self::Bomb, Self::Chopsticks, Self::Plate];
        let pieces = [Self::Hole, Self::Crate, Self::StrongCrate, Self::Wasabi, Self::Dish, Self::Crab];
        (0..KINDS).map(Self::Sushi).chain(specials).chain(pieces)
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::drawable().find(|block| block.letter() == letter)
    }

    pub fn letter(self) -> char {
        match self {
            Self::Sushi(kind) | Self::Clock(kind) => char::from(b'A' + kind),
            Self::Bomb => '*',
            Self::Chopsticks => '+',
            Self::Plate => '@',
            Self::Hole => '#',
            Self::Crate => 'X',
            Self::StrongCrate => 'Y',
            Self::Wasabi => 'W',
            Self::Dish => 'O',
            Self::Crab => 'K',
        }
    }

    /// Only a sushi has a kind.
    pub fn kind(self) -> Option<u8> {
        if let Self::Sushi(kind) | Self::Clock(kind) = self { Some(kind) } else { None }
    }

    /// Whether a click sets it off.
    pub fn is_special(self) -> bool {
        matches!(self, Self::Bomb | Self::Chopsticks | Self::Plate)
    }

    /// A fixed block neither falls nor rides a conveyor, and the others pass behind it.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Hole | Self::Wasabi | Self::Crab)
    }

    /// Whether no clear can remove it.
    pub fn is_indestructible(self) -> bool {
        matches!(self, Self::Hole | Self::Dish | Self::Crab)
    }

    /// What a link or run of this length leaves behind.
    pub fn earned_by(length: usize) -> Option<Self> {
        match length {
            ..7 => None,
            7..9 => Some(Self::Bomb),
            9..12 => Some(Self::Chopsticks),
            12.. => Some(Self::Plate),
        }
    }
}

//! The blocks: what links, what a special block takes with it, and how the rest fall.

use arrayvec::ArrayVec;

use super::cells::{BoardCell, CELLS, COLUMNS, CellSet, ROWS};
use crate::base::Rng;
use crate::games::sushi::level::SushiStage;

pub const LEAST_LINK: usize = 3;
pub const KINDS: u8 = 6;

pub type Link = ArrayVec<BoardCell, CELLS>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// The number is its kind, from 0.
    Sushi(u8),
    /// A sushi that carries a clock. It links like any of its kind.
    Clock(u8),
    Wasabi,
    Chopsticks,
    Plate,
}

impl Block {
    pub fn from_letter(letter: char) -> Option<Self> {
        let mut all = (0..KINDS).map(Self::Sushi).chain([Self::Wasabi, Self::Chopsticks, Self::Plate]);
        all.find(|block| block.letter() == letter.to_ascii_uppercase())
    }

    pub fn letter(self) -> char {
        match self {
            Self::Sushi(kind) | Self::Clock(kind) => char::from(b'A' + kind),
            Self::Wasabi => '*',
            Self::Chopsticks => '+',
            Self::Plate => '@',
        }
    }

    /// A special block has no kind.
    pub fn kind(self) -> Option<u8> {
        if let Self::Sushi(kind) | Self::Clock(kind) = self { Some(kind) } else { None }
    }

    /// What a link or run of this length leaves behind.
    pub fn earned_by(length: usize) -> Option<Self> {
        match length {
            ..7 => None,
            7..9 => Some(Self::Wasabi),
            9..12 => Some(Self::Chopsticks),
            12.. => Some(Self::Plate),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SushiBoard(pub [Block; CELLS]);

impl std::ops::Index<BoardCell> for SushiBoard {
    type Output = Block;

    fn index(&self, cell: BoardCell) -> &Block {
        &self.0[cell.index()]
    }
}

impl SushiBoard {
    pub fn deal(stage: &SushiStage, rng: &mut Rng) -> Self {
        let written = |index: usize| stage.opening.as_ref().and_then(|opening| opening[index]);
        Self(std::array::from_fn(|index| {
            written(index).unwrap_or_else(|| Block::Sushi(rng.below(stage.kinds.into()) as u8))
        }))
    }

    pub fn sushi(&self) -> CellSet {
        CellSet::matching(|cell| self[cell].kind().is_some())
    }

    pub fn specials(&self) -> CellSet {
        CellSet::matching(|cell| self[cell].kind().is_none())
    }

    /// Ties go to the earliest kind.
    pub fn commonest(&self) -> CellSet {
        let of_kind = |kind| CellSet::matching(|cell| self[cell].kind() == Some(kind));
        (0..KINDS).rev().map(of_kind).max_by_key(|cells| cells.size()).unwrap_or_default()
    }

    /// The neighbours that `cell` can be linked to.
    pub fn partners(&self, cell: BoardCell) -> CellSet {
        cell.neighbours()
            .filter(|&other| self[cell].kind().is_some() && self[other].kind() == self[cell].kind())
            .collect()
    }

    /// The straight runs of 3 or more through `cell`, across and down.
    pub fn runs_through(&self, cell: BoardCell) -> CellSet {
        let ray = |rows: isize, columns: isize| {
            (1..).map_while(move |far| {
                cell.moved(rows * far, columns * far).filter(|&other| self[other].kind() == self[cell].kind())
            })
        };
        let lines = [(0, 1), (1, 0)]
            .map(|(rows, columns)| CellSet::from_iter(ray(rows, columns).chain(ray(-rows, -columns))).with(cell));
        lines.into_iter().filter(|line| line.size() >= LEAST_LINK && self[cell].kind().is_some()).flatten().collect()
    }

    /// `cells`, and all that the special blocks among them take, and so on.
    pub fn with_blasts(&self, mut cells: CellSet) -> CellSet {
        let mut fired = CellSet::default();
        while let Some(special) = { cells }.find(|&cell| self[cell].kind().is_none() && !fired.has(cell)) {
            fired = fired.with(special);
            cells.0 |= match self[special] {
                Block::Wasabi => special.neighbours().0,
                Block::Chopsticks => {
                    CellSet::matching(|cell| cell.row() == special.row() || cell.column() == special.column()).0
                }
                _ => self.commonest().0,
            };
        }
        cells
    }

    /// Closes the gaps that `gone` leave, and tops up with `fresh` blocks. Gives how far each block has fallen.
    pub fn collapse(&mut self, gone: CellSet, mut fresh: impl FnMut() -> Block) -> [u8; CELLS] {
        let mut falls = [0; CELLS];
        for column in 0..COLUMNS {
            let mut staying = (0..ROWS).rev().map(|row| BoardCell::new(row, column)).filter(|&cell| !gone.has(cell));
            let gaps = ROWS - staying.clone().count();
            for to in (0..ROWS).rev().map(|row| BoardCell::new(row, column)) {
                let (block, rows) =
                    staying.next().map_or_else(|| (fresh(), gaps), |from| (self[from], to.row() - from.row()));
                (self.0[to.index()], falls[to.index()]) = (block, rows as u8);
            }
        }
        falls
    }

    pub fn has_move(&self) -> bool {
        BoardCell::all().any(|cell| self[cell].kind().is_none() || self.partners(cell).size() >= LEAST_LINK - 1)
    }

    /// Some kind always has eleven blocks or more, so an order with a move soon comes.
    pub fn shuffle_until_playable(&mut self, rng: &mut Rng) {
        while !self.has_move() {
            (1..CELLS).for_each(|index| self.0.swap(index, rng.below(index + 1)));
        }
    }

    /// The longest link of at most `longest` that a search with a fixed budget finds, trying `from` first.
    pub fn best_link(&self, from: BoardCell, longest: usize) -> Link {
        let partners = std::array::from_fn(|index| self.partners(BoardCell(index as u8)));
        let mut search = LinkSearch { partners, path: Link::new(), best: Link::new(), longest, budget: 0 };
        for start in BoardCell::all().cycle().skip(from.index()).take(CELLS) {
            search.budget = 150;
            search.extend(start, CellSet::default());
        }
        if search.best.len() >= LEAST_LINK { search.best } else { Link::new() }
    }
}

struct LinkSearch {
    partners: [CellSet; CELLS],
    path: Link,
    best: Link,
    longest: usize,
    /// How many more cells it may try from this start.
    budget: u32,
}

impl LinkSearch {
    fn extend(&mut self, cell: BoardCell, used: CellSet) {
        if self.budget == 0 || self.best.len() >= self.longest {
            return;
        }
        self.budget -= 1;
        self.path.push(cell);
        if self.path.len() > self.best.len() {
            self.best.clone_from(&self.path);
        }
        for next in CellSet(self.partners[cell.index()].0 & !used.0) {
            self.extend(next, used.with(cell));
        }
        self.path.pop();
    }
}

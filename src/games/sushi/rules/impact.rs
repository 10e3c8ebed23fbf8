//! What a clear does to a board. The rules carry it out, and the bots judge moves by it.

use super::{Block, BoardCell, CellSet, KINDS, SushiBoard};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ClearImpact {
    pub gone: CellSet,
    /// The strong crates that become plain ones.
    pub dented: CellSet,
    /// How many of the blocks that go lie round the crab.
    pub crab_damage: u32,
}

/// A board's cells, sorted by what they hold.
#[derive(Clone, Copy, Default)]
pub struct BlockSets {
    pub kinds: [CellSet; KINDS as usize],
    pub specials: CellSet,
    bombs: CellSet,
    chopsticks: CellSet,
    /// Crates of either strength.
    pub crates: CellSet,
    strong_crates: CellSet,
    pub wasabi: CellSet,
    pub dishes: CellSet,
    pub crab: CellSet,
    pub holes: CellSet,
}

impl BlockSets {
    pub fn of(board: &SushiBoard) -> Self {
        let mut sets = Self::default();
        for cell in BoardCell::all() {
            let set = match board[cell] {
                Block::Sushi(kind) | Block::Clock(kind) => &mut sets.kinds[usize::from(kind)],
                Block::Bomb => &mut sets.bombs,
                Block::Chopsticks => &mut sets.chopsticks,
                Block::Plate => &mut sets.specials,
                Block::Hole => &mut sets.holes,
                Block::Crate => &mut sets.crates,
                Block::StrongCrate => &mut sets.strong_crates,
                Block::Wasabi => &mut sets.wasabi,
                Block::Dish => &mut sets.dishes,
                Block::Crab => &mut sets.crab,
            };
            *set = set.with(cell);
        }
        Self {
            specials: sets.specials | sets.bombs | sets.chopsticks,
            crates: sets.crates | sets.strong_crates,
            ..sets
        }
    }

    /// Ties go to the earliest kind.
    pub fn commonest(&self) -> CellSet {
        self.kinds.into_iter().rev().max_by_key(|cells| cells.size()).unwrap_or_default()
    }

    /// A link or run also hits the crates and wasabi beside it. In a fever it hits everything beside it.
    pub fn link_impact(&self, cells: CellSet, has_fever: bool) -> ClearImpact {
        let beside = if has_fever { cells.beside() } else { cells.beside() & (self.crates | self.wasabi) };
        self.impact(cells | beside)
    }

    /// What comes of hitting `cells`, and so of the special blocks among them, and so on.
    pub fn impact(&self, mut cells: CellSet) -> ClearImpact {
        let mut fired = CellSet::default();
        while let Some(special) = ((cells & self.specials) - fired).next() {
            fired = fired.with(special);
            cells = cells | self.blast(special);
        }
        let gone = cells - self.holes - self.dishes - self.crab - self.strong_crates;
        ClearImpact { gone, dented: cells & self.strong_crates, crab_damage: (gone & self.crab.around()).size() as u32 }
    }

    /// How many hits the crates, the wasabi and the crab take.
    pub fn piece_hits(&self, impact: ClearImpact) -> usize {
        ((impact.gone & (self.crates | self.wasabi)) | impact.dented).size() + impact.crab_damage as usize
    }

    fn blast(&self, special: BoardCell) -> CellSet {
        if self.bombs.has(special) {
            special.neighbours()
        } else if self.chopsticks.has(special) {
            CellSet::row(special.row()) | CellSet::column(special.column())
        } else {
            self.commonest()
        }
    }
}

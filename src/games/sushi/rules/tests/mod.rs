//! Each test draws a board, plays a move and states the outcome. Names start with the number of the rule in
//! `docs/sushi-gone.md`.

mod board;
mod levels;
mod missions;
mod modes;
mod pieces;
mod props;

use serde_json::json;

use super::*;

type SushiHarness = crate::sim::round::RulesHarness<Sushi>;

/// `drawing`, at the top left of a board on which nothing else links.
fn grid(drawing: &str) -> String {
    let drawn = |cell: BoardCell| {
        drawing.lines().nth(cell.row())?.trim().chars().nth(cell.column()).filter(|&letter| letter != '.')
    };
    let letter = |cell: BoardCell| drawn(cell).unwrap_or(['C', 'D', 'E', 'F'][cell.row() % 2 * 2 + cell.column() % 2]);
    let rows = (0..ROWS).map(|row| String::from_iter((0..COLUMNS).map(|column| letter(BoardCell::new(row, column)))));
    format!("grid = '''\n{}'''\n", Vec::from_iter(rows).join("\n"))
}

/// `keys` are further lines above the one stage, which has steps to spare.
fn leisure(keys: &str, drawing: &str) -> SushiHarness {
    SushiHarness::new(&format!("mode = 'leisure'\n{keys}\n[[stage]]\nsteps = 99\ntarget = 0\n{}", grid(drawing)), 1)
}

fn challenge(keys: &str, drawing: &str) -> SushiHarness {
    SushiHarness::new(&format!("mode = 'challenge'\n{keys}\n{}", grid(drawing)), 1)
}

/// `keys` stand at the top of the file, and `mission` in its table.
fn mission(keys: &str, drawing: &str, mission: &str) -> SushiHarness {
    SushiHarness::new(&format!("{keys}\n{}[mission]\n{mission}", grid(drawing)), 1)
}

impl SushiHarness {
    fn link(self, cells: impl IntoIterator<Item = BoardCell>) -> Self {
        let points: String =
            cells.into_iter().map(|cell| format!(" {} {}", cell.centre().x, cell.centre().y)).collect();
        self.play(&format!("drag{points}"))
    }

    /// Links three, wherever there are such.
    fn link_three(self) -> Self {
        let link = self.rules.board.best_link(BoardCell(0), 3);
        self.link(link)
    }

    fn column(&self, column: usize) -> String {
        (0..ROWS).map(|row| self.rules.board[BoardCell::new(row, column)].letter()).collect()
    }

    fn row(&self, row: usize) -> String {
        CellSet::row(row).map(|cell| self.rules.board[cell].letter()).collect()
    }

    fn removed(&self) -> CellSet {
        self.events
            .iter()
            .filter_map(|event| if let SushiEvent::Removed { cell, .. } = event { Some(*cell) } else { None })
            .collect()
    }

    fn last_points(&self) -> i64 {
        self.events
            .iter()
            .rev()
            .find_map(|event| if let SushiEvent::Scored(points, _) = event { Some(*points) } else { None })
            .unwrap()
    }
}

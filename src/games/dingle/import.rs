//! Frozen Bubble's level sets: plain text, ten lines a level, with blank lines between.

use super::level::{Difficulty, DingleDesign};
use crate::base::Problem;
use crate::game_api::{Converted, Import};
use crate::sim::level::{Level, LevelInfo};
use crate::sim::physics::lattice::Cell;

const COLUMNS: usize = 8;
const LINES: usize = 10;
const CEILING_DROP_SHOTS: u32 = 9;

pub const FROZEN_BUBBLE: Import = Import { format: "a Frozen Bubble level set", recognises, convert };

/// Most of it is single digits and dashes, so that a fault anywhere, even in the first line, is named by `convert`.
fn recognises(text: &str) -> bool {
    let is_cell = |token: &&str| matches!(token.as_bytes(), [b'0'..=b'9' | b'-']);
    2 * text.split_whitespace().filter(is_cell).count() > text.split_whitespace().count()
}

fn convert(text: &str, set: &str) -> Result<Vec<Converted>, Problem> {
    let lines: Vec<_> = text.lines().zip(1..).collect();
    let levels: Vec<_> = lines.split(|(line, _)| line.trim().is_empty()).filter(|lines| !lines.is_empty()).collect();
    let digits = levels.len().to_string().len().max(3);
    let converted = levels.into_iter().zip(1..).map(|(lines, number)| {
        let in_level =
            |problem: Problem| Problem { message: format!("level {number}: {}", problem.message), ..problem };
        let about = LevelInfo { name: format!("{set} {number}"), set: set.to_owned(), ..LevelInfo::default() };
        let text = Level { about, design: read_level(lines).map_err(in_level)? }.write();
        Ok(Converted { suffix: format!("-{number:0digits$}"), text })
    });
    converted.collect()
}

/// `lines` are each with their number in the file.
fn read_level(lines: &[(&str, usize)]) -> Result<DingleDesign, Problem> {
    let mut design = DingleDesign::empty(Difficulty::Medium, COLUMNS);
    design.ceiling_drop_shots = Some(CEILING_DROP_SHOTS);
    for (row, &(text, line)) in lines.iter().enumerate() {
        if row == LINES {
            return Err(Problem::at(line, format!("a level has {LINES} lines, and then a blank one before the next")));
        }
        let (tokens, wanted) = (Vec::from_iter(text.split_whitespace()), design.grid.lattice().row_length(row));
        if tokens.len() != wanted {
            return Err(Problem::at(line, format!("row {} needs {wanted} cells, and has {}", row + 1, tokens.len())));
        }
        for (column, token) in tokens.into_iter().enumerate() {
            let letter = match token.as_bytes() {
                b"-" => None,
                &[digit @ b'0'..=b'7'] => Some(char::from(digit + 1)),
                _ => return Err(Problem::at(line, format!("`{token:.20}` is neither a colour from 0 to 7 nor -"))),
            };
            design.grid.set(Cell { row, column }, letter);
        }
    }
    match lines.last() {
        Some(&(_, line)) if lines.len() < LINES => {
            Err(Problem::at(line, format!("it ends after {} of its {LINES} lines", lines.len())))
        }
        _ => Ok(design),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// `cells` fill it in reading order, and the rest is empty.
    fn level(cells: &[Option<u8>]) -> String {
        let mut cells = cells.iter().map(|cell| cell.map_or("-".to_owned(), |colour| colour.to_string()));
        let mut line = |row: usize| {
            let tokens = Vec::from_iter((row % 2..COLUMNS).map(|_| cells.next().unwrap_or("-".to_owned())));
            format!("{}{}\n", "  ".repeat(row % 2), tokens.join("   "))
        };
        (0..LINES).map(&mut line).collect()
    }

    fn read(converted: &Converted) -> Level<DingleDesign> {
        Level::read(&converted.text, &mut Vec::new()).unwrap()
    }

    #[test]
    fn each_level_becomes_a_medium_map_of_8_columns_with_a_dropping_ceiling_and_they_sort_in_order() {
        let text = format!("\n{}", format!("{} \n\n", level(&[Some(0), None, Some(7)])).repeat(1001));
        let maps = convert(&text, "My set").unwrap();
        assert!(recognises(&text) && maps.len() == 1001 && maps.is_sorted_by_key(|map| &map.suffix));
        let Level { about, design } = read(&maps[11]);
        assert_eq!((&*about.name, &*about.set), ("My set 12", "My set"));
        assert_eq!((design.difficulty, design.grid.lattice().columns), (Difficulty::Medium, 8));
        assert_eq!(design.ceiling_drop_shots, Some(9));
        assert_eq!(design.grid.write(), "1 . 8 . . . . .\n");
    }

    #[test]
    fn a_bad_line_is_named_with_its_level() {
        let good = level(&[Some(1)]);
        let faults = [
            (good.replacen('1', "8", 1), 12, "`8` is neither"),
            (good.replacen('1', "1 1", 1), 12, "row 1 needs 8 cells, and has 9"),
            (good.lines().take(4).map(|line| format!("{line}\n")).collect(), 15, "ends after 4"),
            (good.repeat(2), 22, "a blank one"),
        ];
        for (second, line, cause) in faults {
            let problem = convert(&format!("{good}\n{second}"), "Set").err().unwrap();
            assert_eq!(problem.line, Some(line), "{problem}");
            assert!(problem.message.starts_with("level 2: ") && problem.message.contains(cause), "{problem}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_cell_keeps_its_place_and_colour(cells in prop::collection::vec(prop::option::of(0..8_u8), 75)) {
            let grid = read(&convert(&level(&cells).replace("   ", "\t"), "Set").unwrap()[0]).design.grid;
            let colours = grid.cells().take(75).map(|cell| grid.get(cell).map(|letter| letter as u8 - b'1'));
            prop_assert_eq!(Vec::from_iter(colours), cells);
        }

        #[test]
        fn any_text_is_converted_or_refused_with_a_line(text in "[-0-9x \n]{0,400}") {
            prop_assert!(convert(&text, "Set").err().is_none_or(|problem| problem.line.is_some()));
        }
    }
}

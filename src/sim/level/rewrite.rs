//! Changes to a level file that leave every other byte of it as it was, whatever its encoding and line ends.
//!
//! An edit is planned on the decoded text. It is then made on the file's own bytes, where its place is found by
//! counting ASCII characters, which decoding neither adds nor removes. The result must decode to the planned text.

use std::ops::Range;

use toml::de::DeTable;

use super::{Grid, WrittenValue};
use crate::base::Problem;
use crate::base::text::{decode, toml_problem};

/// The level file `original` with these stars. Spaces and comments between the three numbers stay.
pub fn with_stars(original: &[u8], stars: [i64; 3]) -> Result<Vec<u8>, Problem> {
    let text = decode(original);
    let table = parse(&text)?;
    let edits = match table.get("stars") {
        Some(old) => match old.get_ref().as_array().filter(|numbers| numbers.len() == stars.len()) {
            Some(numbers) => {
                numbers.iter().zip(stars).map(|(old, new)| TextEdit::Replace(old.span(), new.to_string())).collect()
            }
            None => vec![TextEdit::Replace(old.span(), format!("{stars:?}"))],
        },
        None => {
            let mut ends = ["name", "game"].into_iter().filter_map(|key| Some(table.get(key)?.span().end));
            let end = ends.find(|&end| text[end..].contains('\n')).ok_or_else(|| Problem::new("`name` is missing"))?;
            vec![TextEdit::AddLine(end, format!("stars = {stars:?}"))]
        }
    };
    apply(original, &text, &edits)
}

/// The level file `original` with this grid.
pub fn with_grid(original: &[u8], grid: &Grid) -> Result<Vec<u8>, Problem> {
    let text = decode(original);
    let old = parse(&text)?.get("grid").ok_or_else(|| Problem::new("`grid` is missing"))?.span();
    apply(original, &text, &[TextEdit::Replace(old, WrittenValue::Drawing(grid.write()).to_toml())])
}

fn parse(text: &str) -> Result<DeTable<'_>, Problem> {
    Ok(DeTable::parse(text).map_err(|error| toml_problem(text, &error))?.into_inner())
}

/// One change to a file. Offsets are into the decoded text, and the new text is ASCII.
enum TextEdit {
    /// Replaces a TOML value.
    Replace(Range<usize>, String),
    /// Adds a line below the one on which a value ends at this offset.
    AddLine(usize, String),
}

/// Makes `edits`, which are in the order of the file, on the bytes of `original`.
fn apply(original: &[u8], text: &str, edits: &[TextEdit]) -> Result<Vec<u8>, Problem> {
    let mut planned = text.to_owned();
    for edit in edits.iter().rev() {
        match edit {
            TextEdit::Replace(span, new) => planned.replace_range(span.clone(), new),
            TextEdit::AddLine(end, line) => {
                planned.insert_str(end + text[*end..].find('\n').unwrap_or_default(), &format!("\n{line}"));
            }
        }
    }
    let mut results = CodeUnit::ALL.into_iter().filter_map(|unit| unit.edit(original, text, edits));
    results
        .find(|edited| decode(edited) == planned)
        .ok_or_else(|| Problem::new("it cannot be changed without changing its other text; save it as UTF-8 first"))
}

/// How an encoding stores an ASCII character.
#[derive(Clone, Copy)]
enum CodeUnit {
    Byte,
    LittleEndian,
    BigEndian,
}

impl CodeUnit {
    const ALL: [Self; 3] = [Self::Byte, Self::LittleEndian, Self::BigEndian];

    fn encode(self, ascii: &[u8]) -> Vec<u8> {
        match self {
            Self::Byte => ascii.to_vec(),
            Self::LittleEndian => ascii.iter().flat_map(|&byte| [byte, 0]).collect(),
            Self::BigEndian => ascii.iter().flat_map(|&byte| [0, byte]).collect(),
        }
    }

    /// Makes `edits` on a file of such units. Gives none where `original` is plainly made of others.
    fn edit(self, original: &[u8], text: &str, edits: &[TextEdit]) -> Option<Vec<u8>> {
        let [carriage_return, line_feed] = [b"\r", b"\n"].map(|character| self.encode(character));
        let width = line_feed.len();
        let units = |from: usize| original[from..].chunks_exact(width).zip((from..).step_by(width));
        // Where in `original` the character at this offset of `text` stands.
        let place = |offset: usize| {
            let (before, character) = (&text.as_bytes()[..offset], text.as_bytes()[offset]);
            let (earlier, wanted) =
                (before.iter().filter(|&&byte| byte == character).count(), self.encode(&[character]));
            Some(units(0).filter(|(unit, _)| *unit == wanted).nth(earlier)?.1)
        };
        // The place and the bytes of the first line end from here on.
        let line_end = |from: usize| {
            let start = units(from).find(|(unit, _)| *unit == carriage_return || *unit == line_feed)?.1;
            let mut endings = [&b"\r\r\n"[..], b"\r\n", b"\r", b"\n"].into_iter().map(|ending| self.encode(ending));
            Some((start, endings.find(|ending| original[start..].starts_with(ending))?))
        };
        let mut edited = original.to_vec();
        for edit in edits.iter().rev() {
            let (range, new) = match edit {
                TextEdit::Replace(span, new) => {
                    let (start, end) = (place(span.start)?, place(span.end - 1)? + width);
                    let lines = Vec::from_iter(new.split('\n').map(|line| self.encode(line.as_bytes())));
                    (start..end, lines.join(&line_end(start).or_else(|| line_end(0))?.1[..]))
                }
                TextEdit::AddLine(end, line) => {
                    let (start, ending) = line_end(place(end - 1)?)?;
                    (start..start, [ending, self.encode(line.as_bytes())].concat())
                }
            };
            edited = [edited.get(..range.start)?, &new, edited.get(range.end..)?].concat();
        }
        Some(edited)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::sim::physics::lattice::{Cell, Lattice};
    use crate::testing::seeded;

    const LEVEL: &str = "# Café, [1] \"x\"\nformat=1\ngame\u{a0}= 'hero'\n  name = \"Crème 100\"  # Señor\nSTARS\ngrid = GRID # é\n\nx = 1";

    /// Saves a text in one of the ways that editors do.
    fn any_editor() -> impl Strategy<Value = (&'static str, usize)> {
        (prop::sample::select(&["\n", "\r\n", "\r", "\r\r\n"][..]), 0..5_usize)
    }

    fn saved(text: &str, (line_end, encoding): (&str, usize)) -> Vec<u8> {
        let text = text.replace('\n', line_end);
        let marked = format!("\u{feff}{text}");
        match encoding {
            0 => text.into_bytes(),
            1 => marked.into_bytes(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        }
    }

    fn level(stars: &str, grid: &str) -> String {
        LEVEL.replace("STARS\n", stars).replace("GRID", grid)
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn stars_change_and_no_other_byte_does(editor in any_editor(), stars: [i64; 3]) {
            let spaced = |[one, two, three]: [i64; 3]| format!("stars=[ {one},{two}, # two\n\t{three}, ]  # mine\n");
            let rewritten = |line: &str| with_stars(&saved(&level(line, "'r r'"), editor), stars);
            prop_assert_eq!(rewritten(&spaced([1, 10, 100])), Ok(saved(&level(&spaced(stars), "'r r'"), editor)));
            prop_assert_eq!(rewritten(""), Ok(saved(&level(&format!("stars = {stars:?}\n"), "'r r'"), editor)));
        }

        #[test]
        fn a_grid_changes_and_no_other_byte_does(editor in any_editor(), old in "'r r'|'''\nr…\n b'''|\"\"") {
            let mut grid = Grid::empty(Lattice::staggered(3), 4);
            grid.set(Cell { row: 1, column: 1 }, Some('G'));
            let expected = level("", "\"\"\"\n. . .\n . G\n\"\"\"");
            prop_assert_eq!(with_grid(&saved(&level("", &old), editor), &grid), Ok(saved(&expected, editor)));
        }
    }

    #[test]
    fn mixed_line_ends_and_a_last_line_without_one_stay() {
        let rewritten = with_stars(b"format = 1\ngame = 'hero'\r\ngrid = 'R'\nname = 'A'\x1a", [1, 2, 3]).unwrap();
        assert_eq!(rewritten, b"format = 1\ngame = 'hero'\r\nstars = [1, 2, 3]\r\ngrid = 'R'\nname = 'A'\x1a");
    }

    #[test]
    fn letters_of_another_code_page_stay_as_they_are() {
        let file =
            |stars: &str| [&b"game = 'hero'\nname = '\xcf\xf0\xe8\xe2\xe5\xf2'\n"[..], stars.as_bytes()].concat();
        assert_eq!(with_stars(&file(""), [1, 2, 3]), Ok(file("stars = [1, 2, 3]\n")));
    }
}

//! Changes to a level file that leave every other byte of it as it was, whatever its encoding and line ends.
//!
//! An edit is planned on the decoded text. It is then made on the file's own bytes, where its place is found by
//! counting ASCII characters, which decoding neither adds nor removes. The result must decode to the planned text.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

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

/// The level file `original`, changed in those keys in which the written level `after` differs from `before`.
///
/// A file can lay its tables out in ways that this does not follow, so the caller must read the result to check it.
pub fn with_changes(original: &[u8], before: &str, after: &str) -> Result<Vec<u8>, Problem> {
    let text = decode(original);
    let mut changes = KeyChanges { file: &text, before, after, edits: Vec::new() };
    changes.plan(&parse(&text)?, None, &parse(before)?, &parse(after)?)?;
    changes.edits.sort_by_key(TextEdit::start);
    apply(original, &text, &changes.edits)
}

/// The edits that carry the differences between two written levels into a file.
struct KeyChanges<'a> {
    file: &'a str,
    before: &'a str,
    after: &'a str,
    edits: Vec<TextEdit>,
}

impl KeyChanges<'_> {
    /// Plans the edits to one table of the file. `header_end` is where its `[header]` ends, if it has one.
    fn plan(
        &mut self,
        file: &DeTable,
        header_end: Option<usize>,
        before: &DeTable,
        after: &DeTable,
    ) -> Result<(), Problem> {
        let mut line_ends = Vec::from_iter(header_end);
        for (key, value) in file {
            let name: &str = key.get_ref();
            if before.contains_key(name) && !after.contains_key(name) {
                self.remove(key.span().start, value)?;
            } else if self.stands_after_its_key(value) {
                line_ends.push(value.span().end);
            }
        }
        let last_line = line_ends.into_iter().filter(|&end| self.file[end..].contains('\n')).max();
        let mut wanted = Vec::from_iter(after);
        wanted.sort_by_key(|(key, _)| key.span().start);
        for (key, new) in wanted {
            let (key, written): (&str, _) = (key.get_ref(), &self.after[new.span()]);
            let old = before.get(key);
            match file.get(key) {
                Some(value) if !self.stands_after_its_key(value) => {
                    let tables = tables_in(value).into_iter().zip(old.map(tables_in).unwrap_or_default());
                    for (((table, header), (old, _)), (new, _)) in tables.zip(tables_in(new)) {
                        self.plan(table, Some(header.end), old, new)?;
                    }
                }
                _ if old.is_some_and(|old| &self.before[old.span()] == written) => {}
                Some(value) => self.edits.push(TextEdit::Replace(value.span(), written.to_owned())),
                None => {
                    let end = last_line.ok_or_else(|| Problem::new(format!("it has no room for `{key}`")))?;
                    self.edits.push(TextEdit::AddLine(end, format!("{key} = {written}")));
                }
            }
        }
        Ok(())
    }

    /// Removes a key with its value, or a table with its header and keys. Comments stay.
    fn remove(&mut self, key_start: usize, value: &Spanned<DeValue>) -> Result<(), Problem> {
        if self.stands_after_its_key(value) {
            self.edits.push(TextEdit::Remove(key_start..value.span().end));
            return Ok(());
        }
        for (table, header) in tables_in(value) {
            if !self.file[header.clone()].starts_with('[') {
                return Err(Problem::new("a table that is written with dotted keys cannot be removed"));
            }
            self.edits.push(TextEdit::Remove(header));
            table.iter().try_for_each(|(key, value)| self.remove(key.span().start, value))?;
        }
        Ok(())
    }

    /// Whether it is written as `key = value`, and not as a table that has lines of its own.
    fn stands_after_its_key(&self, value: &Spanned<DeValue>) -> bool {
        self.file[..value.span().start].trim_end_matches([' ', '\t']).ends_with('=')
    }
}

/// The table that `value` is, or those that it lists, each with the place of its header.
fn tables_in<'a, 'i>(value: &'a Spanned<DeValue<'i>>) -> Vec<(&'a DeTable<'i>, Range<usize>)> {
    let items = value.get_ref().as_array().map_or_else(|| vec![value], |items| items.iter().collect());
    items.into_iter().filter_map(|item| Some((item.get_ref().as_table()?, item.span()))).collect()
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
    /// Removes a key and its value, or a table's header, and the line too if it holds nothing else.
    Remove(Range<usize>),
}

impl TextEdit {
    fn start(&self) -> usize {
        match self {
            Self::Replace(span, _) | Self::Remove(span) => span.start,
            Self::AddLine(end, _) => *end,
        }
    }
}

fn is_whole_line(text: &str, span: &Range<usize>) -> bool {
    text[..span.start].ends_with('\n') && text[span.end..].starts_with('\n')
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
            TextEdit::Remove(span) => {
                planned.replace_range(span.start..span.end + usize::from(is_whole_line(text, span)), "");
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
        let encode_lines = |new: &str, ending: &[u8]| {
            Vec::from_iter(new.split('\n').map(|line| self.encode(line.as_bytes()))).join(ending)
        };
        let mut edited = original.to_vec();
        for edit in edits.iter().rev() {
            let (range, new) = match edit {
                TextEdit::Replace(span, new) => {
                    let (start, end) = (place(span.start)?, place(span.end - 1)? + width);
                    (start..end, encode_lines(new, &line_end(start).or_else(|| line_end(0))?.1))
                }
                TextEdit::AddLine(end, line) => {
                    let (start, ending) = line_end(place(end - 1)?)?;
                    (start..start, encode_lines(&format!("\n{line}"), &ending))
                }
                TextEdit::Remove(span) => {
                    let (start, end) = (place(span.start)?, place(span.end - 1)? + width);
                    let ending = line_end(end).filter(|_| is_whole_line(text, span));
                    (start..ending.map_or(end, |(at, ending)| at + ending.len()), Vec::new())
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
            let new = "\"\"\"\n. . .\n . G\n\"\"\"";
            let rewritten = with_changes(&saved(&level("", &old), editor), "grid = 'R R'", &format!("grid = {new}"));
            prop_assert_eq!(rewritten, Ok(saved(&level("", new), editor)));
        }

        #[test]
        fn keys_come_and_go_and_every_comment_stays(editor in any_editor()) {
            let head = "name = 'Crème'\nlava = 3\nhub = true # é\nx = 1\n\n";
            let file = format!("{head}[mission] # mine\ngoal='clear'  # easy\nshots = 9\n");
            let before = "lava = 3\nhub = true\nrows = 12\nmission = { goal = \"clear\", shots = 9 }";
            let changed = |after: &str| with_changes(&saved(&file, editor), before, after);
            prop_assert_eq!(changed(before), Ok(saved(&file, editor)));

            let after = "rows = 20\ncovers = '''\nI\n'''\nmission = { goal = \"score\", points = 50, seconds = 9 }";
            let expected = "name = 'Crème'\n # é\nx = 1\nrows = 20\ncovers = '''\nI\n'''\n\n\
                [mission] # mine\ngoal=\"score\"  # easy\npoints = 50\nseconds = 9\n";
            prop_assert_eq!(changed(after), Ok(saved(expected, editor)));

            let expected = format!("{head} # mine\n  # easy\n");
            prop_assert_eq!(changed("lava = 3\nhub = true\nrows = 12"), Ok(saved(&expected, editor)));
        }
    }

    #[test]
    fn a_change_to_one_stage_leaves_the_others() {
        let stages = |first: &str| format!("mode = 1\n[[stage]] # one\nsteps = 5\n{first}[[stage]]\ngrid = 'B'\n");
        let (before, after) = (stages(""), stages("grid = 'A'\n"));
        assert_eq!(with_changes(before.as_bytes(), &before, &after), Ok(after.clone().into_bytes()));
        assert_eq!(with_changes(after.as_bytes(), &after, &before), Ok(before.into_bytes()));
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

//! The rows and cells of a CSV log, also as a spreadsheet has saved it again.

use std::cell::OnceCell;
use std::collections::HashMap;

use csv::StringRecord;

use super::MAX_MILLISECONDS;
use super::number::DecimalMark;
use crate::base::Problem;

/// A line that may name the columns.
pub struct CsvHeader {
    pub names: StringRecord,
    delimiter: u8,
    /// Where the line begins in the text.
    offset: usize,
    line: usize,
}

impl CsvHeader {
    /// Each line that has something in it.
    pub fn candidates(text: &str) -> impl Iterator<Item = Self> {
        let mut end = 0;
        text.split_inclusive('\n').zip(1..).filter_map(move |(written, line)| {
            let offset = end;
            end += written.len();
            let count = |delimiter: &u8| written.bytes().filter(|byte| byte == delimiter).count();
            let delimiter = [b'|', b'\t', b';', b','].into_iter().max_by_key(count)?;
            let names = reader(written, delimiter).into_records().next()?.ok()?;
            Some(Self { names, delimiter, offset, line })
        })
    }

    /// The column called `wanted`, whatever its letter case, spaces and underscores.
    pub fn place(&self, wanted: &str) -> Option<usize> {
        let folded = |name: &str| name.replace([' ', '_'], "").to_ascii_lowercase();
        self.names.iter().position(|name| folded(name) == folded(wanted))
    }

    /// The number of columns, without the empty ones that a spreadsheet adds at the end.
    pub fn columns(&self) -> usize {
        filled(&self.names)
    }
}

pub struct CsvLog<'a> {
    pub header: CsvHeader,
    text: &'a str,
    /// The marks that the cells of each column show, found when a number could be read in two ways.
    marks: OnceCell<HashMap<usize, Vec<DecimalMark>>>,
}

pub struct CsvRow {
    pub cells: StringRecord,
    pub line: usize,
}

impl<'a> CsvLog<'a> {
    pub fn new(text: &'a str, header: CsvHeader) -> Self {
        Self { header, text, marks: OnceCell::new() }
    }

    /// The text above the header.
    pub fn preamble(&self) -> &'a str {
        &self.text[..self.header.offset]
    }

    pub fn preamble_rows(&self) -> Vec<StringRecord> {
        let rows =
            self.preamble().lines().filter_map(|line| reader(line, self.header.delimiter).into_records().next()?.ok());
        rows.filter(|cells| filled(cells) > 0).collect()
    }

    /// The rows below the header, without blank lines and comments.
    pub fn rows(&self) -> impl Iterator<Item = Result<CsvRow, Problem>> {
        let body = &self.text[self.header.offset..];
        let mut records = reader(body, self.header.delimiter);
        let rows = std::iter::from_fn(move || {
            let (before, mut cells) = (records.position().clone(), StringRecord::new());
            records.read_record(&mut cells).ok().filter(|&is_read| is_read)?;
            // The reader places a record before the blank lines that it has skipped.
            let written = &body[before.byte() as usize..records.position().byte() as usize];
            let line = self.header.line + before.line() as usize - 1
                + written.bytes().take_while(|&byte| byte == b'\n').count();
            if written.trim_matches('\n').contains('\n') {
                return Some(Err(Problem::at(line, "a stray quote (\") here is not closed on its line; take it out")));
            }
            Some(Ok(CsvRow { cells, line }))
        });
        let is_blank =
            |CsvRow { cells, .. }: &CsvRow| filled(cells) == 0 || (filled(cells) == 1 && cells[0].starts_with('#'));
        rows.skip(1).filter(move |row| !row.as_ref().is_ok_and(is_blank))
    }

    /// Gives `take` each row, which must have from `least` cells to one for each column, or else its cells could lie
    /// under the wrong names. Gives the note on a last row that the logger did not finish.
    pub fn each_row(
        &self,
        least: usize,
        mut take: impl FnMut(&CsvRow) -> Result<(), Problem>,
    ) -> Result<Option<String>, Problem> {
        let (mut rows, columns) = (self.rows().peekable(), self.header.columns());
        while let Some(row) = rows.next().transpose()? {
            let count = row.cells.len();
            if count < least && rows.peek().is_none() {
                return Ok(Some(format!("Line {} is cut short, and is left out.", row.line)));
            }
            if count < least || filled(&row.cells) > columns {
                return Err(Problem::at(
                    row.line,
                    format!("this row has {count} fields, and there are {columns} columns"),
                ));
            }
            take(&row)?;
        }
        Ok(None)
    }

    /// The number in a cell, or none if it holds no number.
    pub fn number(&self, row: &CsvRow, column: usize) -> Result<Option<f64>, Problem> {
        let cell = row.cells.get(column).unwrap_or_default();
        let [with_point, with_comma] = [DecimalMark::Point, DecimalMark::Comma].map(|mark| mark.read(cell));
        let Some((point, comma)) = with_point.zip(with_comma).filter(|(point, comma)| point != comma) else {
            return Ok(with_point.or(with_comma));
        };
        match self.marks_for(column)[..] {
            [DecimalMark::Point] => Ok(with_point),
            [DecimalMark::Comma] => Ok(with_comma),
            // Every tool writes points, so they stand unless something speaks against them.
            [] if cell.contains('.') => Ok(with_point),
            _ => {
                let advice = "save the log with a decimal point and no thousands separators";
                Err(Problem::at(
                    row.line,
                    format!("`{cell}` in column {} could be {point} or {comma}; {advice}", column + 1),
                ))
            }
        }
    }

    /// The time in a cell, in milliseconds, or none where the tool says that it has no value.
    pub fn time(&self, row: &CsvRow, column: usize) -> Result<Option<f64>, Problem> {
        if ["", "NA", "N/A", "#N/A"].contains(&row.cells.get(column).unwrap_or_default()) {
            return Ok(None);
        }
        let time = self.number(row, column)?.filter(|&time| time <= MAX_MILLISECONDS);
        time.map(Some).ok_or_else(|| row.not_a_time(column))
    }

    /// The decimal marks that `column` shows, or else those that any column does.
    fn marks_for(&self, column: usize) -> Vec<DecimalMark> {
        let by_column = self.marks.get_or_init(|| {
            let mut by_column = HashMap::<_, Vec<_>>::new();
            for row in self.rows().flatten() {
                for (column, mark) in row
                    .cells
                    .iter()
                    .enumerate()
                    .filter_map(|(column, cell)| Some((column, DecimalMark::shown_by(cell)?)))
                {
                    let marks = by_column.entry(column).or_default();
                    marks.extend((!marks.contains(&mark)).then_some(mark));
                }
            }
            by_column
        });
        let is_shown = |mark: &DecimalMark| by_column.values().any(|marks| marks.contains(mark));
        let anywhere = || [DecimalMark::Point, DecimalMark::Comma].into_iter().filter(is_shown).collect();
        by_column.get(&column).cloned().unwrap_or_else(anywhere)
    }
}

impl CsvRow {
    pub fn not_a_time(&self, column: usize) -> Problem {
        let cell = self.cells.get(column).unwrap_or_default();
        Problem::at(self.line, format!("`{cell:.40}` in column {} is not a time", column + 1))
    }
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter).from_reader(text.as_bytes())
}

fn filled(cells: &StringRecord) -> usize {
    cells.len() - cells.iter().rev().take_while(|cell| cell.is_empty()).count()
}

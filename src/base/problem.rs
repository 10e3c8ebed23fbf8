//! What is wrong with a user's file, and where.

use std::fmt;

/// One fault in one file. Readers know the line and the cause; whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: Option<String>,
    /// The line, counted from 1.
    pub line: Option<usize>,
    /// The column, counted from 1, where the reader knows it.
    pub column: Option<usize>,
    /// The cause, in English.
    pub message: String,
    pub kind: ProblemKind,
    /// The text of the line, where it helps to show it.
    pub excerpt: Option<Box<str>>,
}

/// What a problem means for a player, who is told that in their own language above its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    Other,
    Unreadable,
    Unwritable,
    /// The file is from a newer version of the program.
    TooNew,
    Profile,
    Settings,
    Mod,
    Level,
    Replay,
    /// A panic that play has survived.
    Panic,
}

impl Problem {
    pub fn new(message: impl fmt::Display) -> Self {
        let (message, kind) = (message.to_string(), ProblemKind::Other);
        Self { file: None, line: None, column: None, message, kind, excerpt: None }
    }

    pub fn at(line: usize, message: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }

    pub fn unreadable(error: impl fmt::Display) -> Self {
        Self::new(format!("cannot be read: {error}")).of_kind(ProblemKind::Unreadable)
    }

    pub fn unwritable(path: &std::path::Path, error: impl fmt::Display) -> Self {
        Self::new(format!("cannot be written: {error}")).of_kind(ProblemKind::Unwritable).in_file(path.display())
    }

    /// Gives it a kind, unless the code that came upon it has already given a more exact one.
    pub fn of_kind(self, kind: ProblemKind) -> Self {
        if self.kind == ProblemKind::Other { Self { kind, ..self } } else { self }
    }

    pub fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    /// A problem that quotes a line stays in the file which has that line, since one shader can include another.
    pub fn in_file(self, file: impl fmt::Display) -> Self {
        if self.excerpt.is_some() && self.file.is_some() { self } else { Self { file: Some(file.to_string()), ..self } }
    }

    /// The part of the quoted line that lies round the fault, and how many characters of it come before the fault.
    pub fn quotation(&self) -> Option<(String, usize)> {
        const REACH: usize = 50;
        let line = self.excerpt.as_deref()?;
        let (indent, fault) = (line.chars().take_while(|c| c.is_whitespace()).count(), self.column.unwrap_or(1) - 1);
        let first = indent.max(fault.saturating_sub(REACH));
        let shown = line.chars().skip(first).take(2 * REACH).map(|c| if c.is_control() { ' ' } else { c });
        Some((String::from_iter(shown).trim_end().to_owned(), fault.saturating_sub(first)))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.line, self.column) {
            (Some(file), Some(line), Some(column)) => write!(f, "{file}:{line}:{column}: ")?,
            (Some(file), Some(line), None) => write!(f, "{file}:{line}: ")?,
            (Some(file), None, _) => write!(f, "{file}: ")?,
            (None, Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (None, Some(line), None) => write!(f, "line {line}: ")?,
            (None, None, _) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

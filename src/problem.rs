//! What is wrong with a user's file, and where.

use std::fmt;

/// One fault in one file. Readers know the line and the cause; whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { file: None, line: None, message: message.to_string() }
    }

    pub fn at(line: usize, message: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(message) }
    }

    pub fn in_file(self, file: impl fmt::Display) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

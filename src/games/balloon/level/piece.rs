//! The kinds of balloon, and the letters that stand for them in a level file.

use std::fmt;
use std::sync::Arc;

use crate::base::Problem;
use crate::sim::level::{FieldReader, LocatedText, Syntax, WritePurpose, WrittenValue};

/// The colours of a level in which colour matters, in the order of [`super::COLOURS`]. Each is written as its initial.
pub const COLOUR_NAMES: [&str; 6] = ["red", "orange", "yellow", "green", "violet", "pink"];
/// The most balloons that one drawing can hold.
const MAX_DRAWN: usize = 64;
const MAX_ROWS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BalloonKind {
    Plain,
    Armoured,
    Splitting,
    Golden,
    Freezing,
    Forbidden,
    Bomb,
}

impl BalloonKind {
    pub const ALL: [Self; 7] =
        [Self::Plain, Self::Armoured, Self::Splitting, Self::Golden, Self::Freezing, Self::Forbidden, Self::Bomb];

    pub fn name(self) -> &'static str {
        ["plain", "armoured", "splitting", "golden", "freezing", "forbidden", "bomb"][self as usize]
    }

    pub fn has_colour(self) -> bool {
        matches!(self, Self::Plain | Self::Armoured | Self::Splitting)
    }

    /// A balloon of a higher layer is drawn in front, and takes a tap first.
    pub fn layer(self) -> u8 {
        u8::from(self != Self::Plain) + u8::from(!self.has_colour())
    }

    /// The mark that follows the colour's letter, or that stands alone for a kind without a colour.
    fn mark(self) -> &'static str {
        ["", "+", "*", "$", "F", "X", "B"][self as usize]
    }
}

/// A balloon as a level asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BalloonPiece {
    pub kind: BalloonKind,
    /// An index into [`COLOUR_NAMES`]. It is 0 for a kind without a colour.
    pub colour: u8,
}

impl BalloonPiece {
    /// The name under which a goal collects it.
    pub fn item(self) -> &'static str {
        if self.kind.has_colour() { COLOUR_NAMES[usize::from(self.colour)] } else { self.kind.name() }
    }

    fn all() -> impl Iterator<Item = Self> {
        let colours = |kind: BalloonKind| if kind.has_colour() { COLOUR_NAMES.len() as u8 } else { 1 };
        BalloonKind::ALL.into_iter().flat_map(move |kind| (0..colours(kind)).map(move |colour| Self { kind, colour }))
    }

    fn read(word: &str) -> Result<Self, String> {
        Self::all().find(|piece| piece.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
            format!(
                "`{word:.20}` is not a balloon; write R, O, Y, G, V or P, alone or followed by + or *, or else $, F, X or \
                 B, with spaces between balloons"
            )
        })
    }
}

impl fmt::Display for BalloonPiece {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let initial = if self.kind.has_colour() { &COLOUR_NAMES[usize::from(self.colour)][..1] } else { "" };
        write!(out, "{}{}", initial.to_uppercase(), self.kind.mark())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormationPlace {
    pub column: u8,
    pub row: u8,
    pub piece: BalloonPiece,
}

/// Balloons drawn in rows, from the top row down. One that has been read holds at least one balloon.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Formation(pub Arc<[FormationPlace]>);

impl Formation {
    /// Reads rows that are parted by line ends or by `/`.
    pub fn read(drawing: &LocatedText) -> Result<Self, Problem> {
        let lines = drawing.text.lines().zip(drawing.line..);
        let rows = lines.flat_map(|(text, line)| text.split('/').map(move |row| (row, line)));
        let mut places = Vec::new();
        for (row, (words, line)) in rows.filter(|(words, _)| !words.trim().is_empty()).enumerate() {
            for (column, word) in words.split_whitespace().enumerate().filter(|&(_, word)| word != ".") {
                if places.len() == MAX_DRAWN || column >= MAX_DRAWN || row >= MAX_ROWS {
                    let message =
                        format!("a drawing can have {MAX_DRAWN} balloons, {MAX_DRAWN} columns and {MAX_ROWS} rows");
                    return Err(Problem::at(line, message));
                }
                let piece = BalloonPiece::read(word).map_err(|message| Problem::at(line, message))?;
                places.push(FormationPlace { column: column as u8, row: row as u8, piece });
            }
        }
        if places.is_empty() { Err(drawing.problem("this drawing has no balloon")) } else { Ok(Self(places.into())) }
    }

    pub fn pieces(&self) -> impl Iterator<Item = BalloonPiece> + Clone {
        self.0.iter().map(|place| place.piece)
    }
}

impl fmt::Display for Formation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (mut row, mut column) = (0, 0);
        let mut words = Vec::new();
        for place in &*self.0 {
            for _ in row..place.row {
                words.push(if column == 0 { ". /" } else { "/" }.to_owned());
                column = 0;
            }
            words.extend((column..place.column).map(|_| ".".to_owned()));
            words.push(place.piece.to_string());
            (row, column) = (place.row, place.column + 1);
        }
        out.write_str(&words.join(" "))
    }
}

/// The syntax of a [`Formation`].
pub struct BalloonLetters;

impl Syntax<Formation> for BalloonLetters {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Formation>, Problem> {
        fields.text(key)?.map(|drawing| Formation::read(&drawing)).transpose()
    }

    fn write(&self, formation: &Formation, _: WritePurpose) -> WrittenValue {
        WrittenValue::text(&formation.to_string())
    }
}

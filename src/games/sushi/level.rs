//! Sushi Gone's part of a level file.

use std::sync::Arc;

use super::rules::{Block, CELLS, COLUMNS, MAX_STOCK, Prop, ROWS, Skill, TutorialStep};
use crate::base::Problem;
use crate::sim::level::syntax::{OneOf, Optional, SetOf, Stages};
use crate::sim::level::{
    Design, FieldReader, KeyScope, Keys, LocatedText, Syntax, WritePurpose, WrittenValue, keys, play,
};

const MAX_POINTS: i64 = 1_000_000_000;

/// An opening board. Where it has no block, one is dealt.
pub type OpeningBoard = [Option<Block>; CELLS];

type PropCounts = [u32; Prop::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Leisure,
    Challenge,
}

impl Mode {
    const ALL: [Self; 2] = [Self::Leisure, Self::Challenge];

    fn name(self) -> &'static str {
        ["leisure", "challenge"][self as usize]
    }

    fn is_timed(self) -> bool {
        self == Self::Challenge
    }
}

keys! {
    pub struct SushiDesign {
        mode: Mode = Mode::Challenge => play(OneOf(&Mode::ALL, Mode::name)).required(),
        /// Leisure has no time limit.
        seconds: Option<f32> = mode.is_timed().then_some(60.0) => play(Optional(1.0..=3600.0)).only_if(mode.is_timed()),
        points_a_gold: u32 = 100 => play(1..=1_000_000),
        /// Each of these three, where it is given, is used in place of the player's own.
        props: Option<PropCounts> = None => play(Optional(CountsByName)),
        skills: Option<Vec<Skill>> = None => play(Optional(SetOf(OneOf(&Skill::ALL, Skill::name)))),
        resurrections: Option<u32> = None => play(Optional(0..=MAX_STOCK)),
        /// There is at least one stage. A Challenge has just one, whose steps and target mean nothing.
        stages as "stage": Arc<[SushiStage]> = Arc::from([SushiStage::default()]) => play(StagesOf(*mode)).required(),
    }
}

impl Design for SushiDesign {
    const GAME: &'static str = "sushi";
}

keys! {
    pub struct SushiStage {
        /// A stage with a lesson has no steps or target, and ends when the lesson has been done.
        lesson: Option<TutorialStep> = None => play(Optional(OneOf(&TutorialStep::ALL, TutorialStep::name))).stage_only(),
        steps: u32 = 1 => play(1..=10_000).required().ignored_if(lesson.is_some()).stage_only(),
        /// The running total that must be reached.
        target: i64 = 0 => play(0..=MAX_POINTS).required().ignored_if(lesson.is_some()).stage_only(),
        /// The target is raised, where need be, to lie this far above the score that the stage begins with.
        least_gain: i64 = 0 => play(0..=MAX_POINTS).ignored_if(lesson.is_some()).stage_only(),
        kinds: u8 = 5 => play(3..=6),
        opening as "grid": Option<OpeningBoard> = None => play(Optional(BlockLetters)),
    }
}

impl SushiStage {
    pub fn target_after(&self, carried: i64) -> i64 {
        if self.least_gain > 0 { self.target.max(carried + self.least_gain) } else { self.target }
    }
}

/// Leisure has a list of stages. The keys of a Challenge's one board stand among the level's own.
struct StagesOf(Mode);

impl Syntax<Arc<[SushiStage]>> for StagesOf {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Arc<[SushiStage]>>, Problem> {
        if self.0 == Mode::Leisure {
            return Stages::Separate.read(key, fields);
        }
        let board = |fields: &mut FieldReader| SushiStage::read(fields, KeyScope::Shared, None);
        // A Challenge's board may also be given as a stage's.
        let inner = fields.tables(key, board)?.and_then(|stages| stages.into_iter().next());
        Ok(Some([inner.map_or_else(|| board(fields), Ok)?].into()))
    }

    fn write(&self, stages: &Arc<[SushiStage]>, purpose: WritePurpose) -> WrittenValue {
        match self.0 {
            Mode::Leisure => Stages::Separate.write(stages, purpose),
            Mode::Challenge => WrittenValue::Flattened(stages[0].write(KeyScope::Shared, purpose)),
        }
    }
}

/// A count for each prop, such as `{ picky = 2 }`. A prop that is not named has a count of 0.
struct CountsByName;

impl Syntax<PropCounts> for CountsByName {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<PropCounts>, Problem> {
        fields.table(key, |fields| {
            let mut counts = PropCounts::default();
            for prop in Prop::ALL {
                counts[prop as usize] = (0..=MAX_STOCK).read(prop.name(), fields)?.unwrap_or(0);
            }
            Ok(counts)
        })
    }

    fn write(&self, counts: &PropCounts, purpose: WritePurpose) -> WrittenValue {
        let named = Prop::ALL.into_iter().filter(|&prop| purpose == WritePurpose::File || counts[prop as usize] > 0);
        WrittenValue::Table(named.map(|prop| (prop.name(), WrittenValue::plain(counts[prop as usize]))).collect())
    }
}

/// A drawing of an opening board, with a letter for each block.
struct BlockLetters;

impl Syntax<OpeningBoard> for BlockLetters {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<OpeningBoard>, Problem> {
        fields.text(key)?.map(|drawing| read_opening(&drawing)).transpose()
    }

    fn write(&self, opening: &OpeningBoard, _: WritePurpose) -> WrittenValue {
        let letter = |block: &Option<Block>| block.map_or('.', Block::letter);
        WrittenValue::Drawing(opening.chunks(COLUMNS).flat_map(|row| row.iter().map(letter).chain(['\n'])).collect())
    }
}

fn read_opening(drawing: &LocatedText) -> Result<OpeningBoard, Problem> {
    let mut opening = [None; CELLS];
    let lines = drawing.text.lines().zip(drawing.line..).filter(|(text, _)| !text.trim().is_empty());
    for (row, (text, line)) in lines.enumerate() {
        let letters = Vec::from_iter(text.chars().filter(|c| !c.is_whitespace()));
        if row == ROWS {
            return Err(Problem::at(line, format!("the grid may have at most {ROWS} rows")));
        }
        if letters.len() != COLUMNS && letters != ['.'] {
            return Err(Problem::at(
                line,
                format!("row {} of the grid has {} cells, but holds {COLUMNS}", row + 1, letters.len()),
            ));
        }
        for (column, letter) in letters.into_iter().enumerate().filter(|&(_, letter)| letter != '.') {
            let complaint = || format!("{letter:?} means nothing in a grid; use A to F, *, + or @, or . for any sushi");
            opening[row * COLUMNS + column] =
                Some(Block::from_letter(letter).ok_or_else(|| Problem::at(line, complaint()))?);
        }
    }
    Ok(opening)
}

//! Sushi Gone's part of a level file.

use std::fmt::Write;
use std::sync::Arc;

use super::rules::{Block, CELLS, COLUMNS, Lesson, MAX_STOCK, Prop, ROWS, Skill};
use crate::level::{Design, Fields, Passage};
use crate::problem::Problem;

const MAX_STAGES: usize = 1000;
const MAX_POINTS: i64 = 1_000_000_000;

/// An opening board. Where it has no block, one is dealt.
pub type Opening = [Option<Block>; CELLS];

#[derive(Clone, Debug, PartialEq)]
pub struct SushiDesign {
    /// None in Leisure.
    pub seconds: Option<f32>,
    /// Never empty. A Challenge has one, whose steps and target mean nothing.
    pub stages: Arc<[Stage]>,
    pub points_a_gold: u32,
    /// Each of these, where it is given, is used in place of the player's own.
    pub props: Option<[u32; Prop::ALL.len()]>,
    pub skills: Option<Vec<Skill>>,
    pub resurrections: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub steps: u32,
    /// Of the running total.
    pub target: i64,
    /// The target is raised, where need be, to lie this far above the score that the stage begins with.
    pub least_gain: i64,
    pub kinds: u8,
    pub opening: Option<Opening>,
    /// Such a stage has no steps or target, and ends when this has been done.
    pub lesson: Option<Lesson>,
}

impl Stage {
    pub fn target_after(&self, carried: i64) -> i64 {
        if self.least_gain > 0 { self.target.max(carried + self.least_gain) } else { self.target }
    }

    /// The keys that both modes have.
    fn board(fields: &mut Fields) -> Result<Self, Problem> {
        Ok(Self {
            steps: 1,
            target: 0,
            least_gain: 0,
            kinds: fields.whole_number("kinds", 3..=6)?.unwrap_or(5) as u8,
            opening: fields.text("grid")?.map(|drawing| read_opening(&drawing)).transpose()?,
            lesson: None,
        })
    }

    fn of_leisure(fields: &mut Fields) -> Result<Self, Problem> {
        let wanted = format!("one of {:?}", Lesson::ALL.map(Lesson::name));
        let lesson = fields.get("lesson", &wanted, |value| value.one_of(Lesson::ALL, Lesson::name))?;
        let (steps, target) =
            (fields.whole_number("steps", 1..=10_000)?, fields.whole_number("target", 0..=MAX_POINTS)?);
        let least_gain = fields.whole_number("least_gain", 0..=MAX_POINTS)?.unwrap_or(0);
        let board = Self::board(fields)?;
        if lesson.is_some() {
            return Ok(Self { lesson, ..board });
        }
        let (steps, target) =
            (steps.ok_or_else(|| fields.missing("steps"))?, target.ok_or_else(|| fields.missing("target"))?);
        Ok(Self { steps: steps as u32, target, least_gain, ..board })
    }

    fn write_board(&self, text: &mut String) {
        let _ = writeln!(text, "kinds = {}", self.kinds);
        if let Some(opening) = &self.opening {
            let row =
                |row: &[Option<Block>]| String::from_iter(row.iter().map(|block| block.map_or('.', Block::letter)));
            let _ = writeln!(
                text,
                "grid = \"\"\"\n{}\n\"\"\"",
                Vec::from_iter(opening.chunks(COLUMNS).map(row)).join("\n")
            );
        }
    }
}

fn read_opening(drawing: &Passage) -> Result<Opening, Problem> {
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

fn read_props(fields: &mut Fields) -> Result<[u32; Prop::ALL.len()], Problem> {
    let mut counts = [0; Prop::ALL.len()];
    for prop in Prop::ALL {
        counts[prop as usize] = fields.whole_number(prop.name(), 0..=MAX_STOCK.into())?.unwrap_or(0) as u32;
    }
    Ok(counts)
}

impl Design for SushiDesign {
    const GAME: &'static str = "sushi";

    fn read(fields: &mut Fields) -> Result<Self, Problem> {
        let mode = fields
            .get("mode", "\"leisure\" or \"challenge\"", |value| value.one_of(["leisure", "challenge"], |mode| mode))?;
        let (seconds, stages) = if mode.ok_or_else(|| fields.missing("mode"))? == "challenge" {
            let seconds = fields.number("seconds", 1.0..=3600.0)?.unwrap_or(60.0);
            // A Challenge's board may also be given as a stage's.
            let inner = fields.tables("stage", Stage::board)?.and_then(|stages| stages.into_iter().next());
            (Some(seconds), vec![inner.map_or_else(|| Stage::board(fields), Ok)?])
        } else {
            (None, fields.tables("stage", Stage::of_leisure)?.ok_or_else(|| fields.missing("stage"))?)
        };
        if !(1..=MAX_STAGES).contains(&stages.len()) {
            return Err(fields.problem("stage", format!("a level needs from 1 to {MAX_STAGES} of `[[stage]]`")));
        }
        let wanted = format!("a list of any of {:?}", Skill::ALL.map(Skill::name));
        Ok(Self {
            seconds,
            stages: stages.into(),
            points_a_gold: fields.whole_number("points_a_gold", 1..=1_000_000)?.unwrap_or(100) as u32,
            props: fields.table("props", read_props)?,
            skills: fields.get("skills", &wanted, |value| value.list(|skill| skill.one_of(Skill::ALL, Skill::name)))?,
            resurrections: fields.whole_number("resurrections", 0..=MAX_STOCK.into())?.map(|count| count as u32),
        })
    }

    fn write(&self) -> String {
        let mode = if self.seconds.is_some() { "challenge" } else { "leisure" };
        let mut text = format!("mode = \"{mode}\"\npoints_a_gold = {}\n", self.points_a_gold);
        if let Some(counts) = self.props {
            let entries = Prop::ALL.map(|prop| format!("{} = {}", prop.name(), counts[prop as usize]));
            let _ = writeln!(text, "props = {{ {} }}", entries.join(", "));
        }
        if let Some(skills) = &self.skills {
            let _ = writeln!(text, "skills = {:?}", Vec::from_iter(skills.iter().map(|skill| skill.name())));
        }
        if let Some(count) = self.resurrections {
            let _ = writeln!(text, "resurrections = {count}");
        }
        for stage @ Stage { steps, target, least_gain, lesson, .. } in self.stages.iter() {
            let _ = match (self.seconds, lesson) {
                (Some(seconds), _) => writeln!(text, "seconds = {seconds}"),
                (None, Some(lesson)) => writeln!(text, "\n[[stage]]\nlesson = \"{}\"", lesson.name()),
                (None, None) => {
                    writeln!(text, "\n[[stage]]\nsteps = {steps}\ntarget = {target}\nleast_gain = {least_gain}")
                }
            };
            stage.write_board(&mut text);
        }
        text
    }
}

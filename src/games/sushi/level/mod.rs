//! Sushi Gone's part of a level file.

mod drawing;
mod missions;

use std::sync::Arc;

use drawing::BoardDrawing;
pub use drawing::{empty_grid, grid_cell};
pub use missions::{CONVEYOR, CRAB, FEVER, ORDERS, SHAPED_BOARD};

use super::rules::{Block, BoardCell, CellSet, MAX_STOCK, Prop, Skill, SushiCover, TutorialStep};
use crate::base::Problem;
use crate::sim::level::syntax::{OneOf, Optional, SetOf, Stages};
use crate::sim::level::{
    Design, FieldReader, Grid, KeyScope, Keys, Mission, MissionVocabulary, Syntax, WritePurpose, WrittenValue, keys,
    play,
};

const MAX_POINTS: i64 = 1_000_000_000;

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
}

keys! {
    pub struct SushiDesign {
        mission: Option<Mission> = None => play(Optional(missions::VOCABULARY)),
        /// A mission has no mode, and keeps the default.
        mode: Mode = Mode::Challenge => play(OneOf(&Mode::ALL, Mode::name)).required().ignored_if(mission.is_some()),
        /// Only a Challenge has this time limit.
        seconds: Option<f32> = is_challenge(mission, *mode).then_some(60.0)
            => play(Optional(1.0..=3600.0)).only_if(is_challenge(mission, *mode)),
        points_a_gold: u32 = 100 => play(1..=1_000_000).ignored_if(mission.is_some()),
        /// Each of these three, where it is given, is used in place of the player's own.
        props: Option<PropCounts> = None => play(Optional(CountsByName)),
        skills: Option<Vec<Skill>> = None
            => play(Optional(SetOf(OneOf(&Skill::ALL, Skill::name)))).only_if(mission.is_none()),
        resurrections: Option<u32> = None => play(Optional(0..=MAX_STOCK)).only_if(mission.is_none()),
        /// How much charge fills the fever meter, in a level that has one.
        fever: Option<u32> = None => play(Optional(1..=1000)),
        /// How many cells wasabi takes after a step that has removed none.
        wasabi_spread: u32 = 1 => play(0..=9),
        /// There is at least one stage. A Challenge or a mission has just one, whose steps and target mean nothing.
        stages as "stage": Arc<[SushiStage]> = Arc::from([SushiStage::default()]) => play(StagesOf(*mode)).required(),
    }
    checked by missions::check;
}

fn is_challenge(mission: &Option<Mission>, mode: Mode) -> bool {
    mission.is_none() && mode == Mode::Challenge
}

impl SushiDesign {
    pub fn of_mission(mission: Mission, board: SushiStage) -> Self {
        Self { mission: Some(mission), seconds: None, stages: Arc::from([board]), ..Self::default() }
    }

    pub fn is_leisure(&self) -> bool {
        self.mode == Mode::Leisure
    }
}

impl Design for SushiDesign {
    const GAME: &'static str = "sushi";
    const MISSIONS: MissionVocabulary = missions::VOCABULARY;

    fn mission(&self) -> Option<&Mission> {
        self.mission.as_ref()
    }

    fn features(&self) -> Vec<&'static str> {
        missions::features(self)
    }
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
        /// The opening board. Where it has no block, a sushi is dealt.
        grid: Option<Grid> = None => play(Optional(BoardDrawing::Blocks)),
        covers: Option<Grid> = None => play(Optional(BoardDrawing::Covers)),
    }
}

impl SushiStage {
    pub fn block_at(&self, cell: BoardCell) -> Option<Block> {
        Block::from_letter(self.grid.as_ref()?.get(grid_cell(cell))?)
    }

    /// A hole has no cover, whatever is drawn there.
    pub fn cover_at(&self, cell: BoardCell) -> Option<SushiCover> {
        let cover = SushiCover::from_letter(self.covers.as_ref()?.get(grid_cell(cell))?);
        cover.filter(|_| self.block_at(cell) != Some(Block::Hole))
    }

    /// The cells in which the grid has `block`.
    pub fn drawn(&self, block: Block) -> CellSet {
        CellSet::matching(|cell| self.block_at(cell) == Some(block))
    }

    pub fn target_after(&self, carried: i64) -> i64 {
        if self.least_gain > 0 { self.target.max(carried + self.least_gain) } else { self.target }
    }
}

/// Leisure has a list of stages. The keys of the one board of a Challenge or a mission stand among the level's own.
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

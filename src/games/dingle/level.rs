//! Dingle Pop's part of a level file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rules::ball::{BUMPER, CHANGER, CHICK, CLOUD, COLOUR_NAMES, GRUMBLE, KEY, LOCK, SLIDERS};
use super::rules::{BANK_SHOT, BallKind, DingleBoard, Item, MAX_SLIDERS, SLOTS};
use crate::base::Problem;
use crate::sim::level::syntax::{Drawn, Flag, ListOf, OneOf, Optional, Stages};
use crate::sim::level::{
    Design, FieldReader, Goal, GoalKind, Grid, Limit, LocatedText, Mission, MissionVocabulary, OWN_LETTERS, OwnPiece,
    OwnPieces, PieceEffect, Syntax, WritePurpose, WrittenValue, keys, looks, play,
};
use crate::sim::physics::lattice::Lattice;

pub const ROWS: usize = 12;
const COLUMNS_FOR_TWO: usize = 12;

const VOCABULARY: MissionVocabulary = MissionVocabulary {
    classic_goal: GoalKind::Clear,
    goals: &GoalKind::ALL,
    limits: &[Limit::Shots, Limit::Seconds, Limit::Misses],
    collectable: &[
        "red", "yellow", "blue", "green", "purple", "orange", "white", "pink", "changer", "cloud", "key", BANK_SHOT,
    ],
    rescuable: &["chick"],
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
    Insane,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Insane];

    pub fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Insane"][self as usize]
    }

    /// What points are multiplied by.
    pub fn factor(self) -> i64 {
        self as i64 + 1
    }

    /// Of an item, on a popping shot.
    pub fn item_chance(self) -> f32 {
        [0.25, 0.2, 0.15, 0.1][self as usize]
    }
}

keys! {
    pub struct DingleDesign {
        mission: Option<Mission> = None => play(Optional(VOCABULARY)),
        /// In a mission it only chooses the scenery.
        difficulty: Difficulty = Difficulty::Easy => match (mission, OneOf(&Difficulty::ALL, Difficulty::title)) {
            (Some(_), syntax) => looks(syntax),
            (None, syntax) => play(syntax).required(),
        },
        columns: usize = 10 => play(6..=16),
        ceiling_drop_shots: Option<u32> = None => play(Optional(1..=10_000)),
        /// The map is for two players.
        versus: bool = false => play(Flag),
        /// In versus, streaks win items and send more balls, and what is sent first cancels what is coming.
        attacks: bool = false => play(Flag).only_if(*versus),
        /// Two players have a barrel each on one field, and one score.
        players: u8 = 1 => play(1..=2).only_if(!versus),
        /// Each player is dealt only every second one of the map's colours.
        split_colours: bool = false => play(Flag).only_if(*players > 1),
        /// Rows come ever faster, and with more pieces, until the round is lost.
        endless: bool = false => play(Flag).only_if(mission.is_none() && !versus),
        /// In a room, pops send balls to a rival.
        battle: bool = false => play(Flag).only_if(*endless && *players == 1),
        /// A new row comes after every so many shots.
        new_row_shots: Option<u32> = versus.then_some(12) => play(Optional(1..=10_000)),
        new_row_seconds: Option<f32> = None => play(Optional(2.0..=600.0)),
        /// Lava rises by a row in so many seconds.
        lava_seconds: Option<f32> = None => play(Optional(1.0..=600.0)),
        /// The player can exchange the loaded ball and the next.
        swap: bool = false => play(Flag),
        /// In diameters a second, for sliders and the Grumble.
        slider_speed: f32 = 2.0 => play(0.5..=6.0),
        /// A Grumble who is the boss gets angrier with each of so many equal shares of his health.
        grumble_phases: u32 = 1 => play(1..=3),
        /// The first balls' colours, from 1.
        shots: Vec<u8> = Vec::new() => play(ShotDigits),
        items: Vec<Item> = Vec::new() => play(ListOf(SLOTS, OneOf(&Item::ALL, Item::name))),
        grid: Grid = drawn(*columns).empty => play(drawn(*columns)).required(),
        /// The boards of a match's second and third games.
        second_grid: Option<Grid> = None => play(Optional(drawn(*columns))).only_if(*versus),
        third_grid: Option<Grid> = None => play(Optional(drawn(*columns))).only_if(*versus),
        /// What lies over the balls of the grid.
        covers: Option<Grid> = None => play(Optional(drawn_covers(*columns))),
        pieces as "piece": Option<Arc<[OwnPiece]>> = None => play(Optional(Stages::Separate)),
    }
    checked by Self::check;
}

impl DingleDesign {
    pub fn empty(difficulty: Difficulty, columns: usize) -> Self {
        Self { difficulty, columns, grid: drawn(columns).empty, ..Self::default() }
    }

    /// The map for a match's game with this number, from 1. After the third, the boards come round again.
    pub fn for_game(&self, game: u8) -> Self {
        match [&None, &self.second_grid, &self.third_grid][usize::from(game - 1) % 3] {
            Some(grid) => Self { grid: grid.clone(), covers: None, ..self.clone() },
            None => self.clone(),
        }
    }

    fn count_in_grid(&self, letters: &[char]) -> usize {
        self.grid.filled().filter(|(_, letter)| letters.contains(letter)).count()
    }

    fn has_cover(&self, letter: char) -> bool {
        self.covers.iter().flat_map(Grid::filled).any(|(_, cover)| cover == letter)
    }

    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        let solo_keys = [
            ("items", !self.items.is_empty()),
            ("mission", self.mission.is_some()),
            ("new_row_seconds", self.new_row_seconds.is_some()),
            ("lava_seconds", self.lava_seconds.is_some()),
            ("swap", self.swap),
        ];
        if let Some((key, _)) = solo_keys.into_iter().find(|&(_, is_set)| self.versus && is_set) {
            return Err(fields.problem(key, format!("a versus map has no `{key}`")));
        }
        if self.players > 1 && (self.columns < COLUMNS_FOR_TWO || self.swap) {
            return Err(fields.problem(
                "players",
                format!("a map for two needs {COLUMNS_FOR_TWO} `columns` or more, and has no `swap`"),
            ));
        }
        if self.count_in_grid(&[GRUMBLE]) > 1 {
            return Err(fields.problem("grid", format!("the grid may have only one Grumble, `{GRUMBLE}`")));
        }
        if self.count_in_grid(&[SLIDERS[0], SLIDERS[1], GRUMBLE]) > MAX_SLIDERS {
            let message = format!("the grid may have at most {MAX_SLIDERS} sliders, and the Grumble counts as one");
            return Err(fields.problem("grid", message));
        }
        let mut covered = self.covers.iter().flat_map(Grid::filled).map(|(cell, _)| cell);
        if let Some(cell) = covered.find(|&cell| self.grid.get(cell).and_then(colour_of).is_none()) {
            let message = format!("cell {} of row {} of `covers` has no ball under it", cell.column + 1, cell.row + 1);
            return Err(fields.problem("covers", message));
        }
        OwnPieces::check(&self.pieces, "covers", self.covers.as_ref().unwrap_or(&self.grid), fields)?;
        let mut effects = self.pieces.as_deref().unwrap_or_default().iter().flat_map(|piece| &piece.effects);
        if effects.any(|effect| !PieceEffect::POPPING.contains(effect)) {
            return Err(fields.problem("piece", "a piece of this game cannot be a magnet"));
        }
        self.unreachable_goal().map_or(Ok(()), |message| Err(fields.problem("mission", message)))
    }

    /// Says why the goal cannot be met, where the map has too few of what it asks for.
    fn unreachable_goal(&self) -> Option<String> {
        let items = match &self.mission.as_ref()?.goal {
            Goal::Collect(items) | Goal::Rescue(items) => items,
            Goal::Boss { .. } if self.count_in_grid(&[GRUMBLE]) == 0 => {
                return Some(format!("a goal of \"boss\" needs the Grumble, `{GRUMBLE}`, in the grid"));
            }
            _ => return None,
        };
        let mut board = DingleBoard::new(self);
        board.settle_at_start();
        items.iter().find_map(|&(item, wanted)| {
            let held = board.balls().filter(|ball| ball.item_names().any(|name| name == item)).count() as u32;
            // Shots and new rows bring more of any colour that is there, and the Grumble brings more clouds.
            let is_renewed = match item {
                BANK_SHOT => true,
                _ if item == BallKind::Clouded.name() => self.count_in_grid(&[GRUMBLE]) > 0,
                _ => held > 0 && COLOUR_NAMES.contains(&item),
            };
            (held < wanted && !is_renewed)
                .then(|| format!("the goal asks for {wanted} of `{item}`, but the map holds {held}"))
        })
    }
}

impl Design for DingleDesign {
    const GAME: &'static str = "dingle";
    const MISSIONS: MissionVocabulary = VOCABULARY;

    fn mission(&self) -> Option<&Mission> {
        self.mission.as_ref()
    }

    fn features(&self) -> Vec<&'static str> {
        let has_new_rows = self.new_row_seconds.is_some() || (self.new_row_shots.is_some() && !self.versus);
        let features = [
            ("swap", self.swap),
            ("bumper", self.count_in_grid(&[BUMPER]) > 0),
            ("slider", self.count_in_grid(&SLIDERS) > 0),
            ("chick", self.count_in_grid(&[CHICK]) > 0),
            ("changer", self.has_cover(CHANGER) || self.endless),
            ("cloud", self.has_cover(CLOUD) || self.endless),
            ("lock", self.has_cover(LOCK) || self.has_cover(KEY)),
            ("lava", self.lava_seconds.is_some()),
            ("dropping-ceiling", self.ceiling_drop_shots.is_some()),
            ("new-rows", has_new_rows || self.endless),
            ("grumble", self.count_in_grid(&[GRUMBLE]) > 0),
        ];
        features.into_iter().filter_map(|(name, is_used)| is_used.then_some(name)).collect()
    }

    fn is_endless(&self) -> bool {
        self.endless
    }

    fn is_battle(&self) -> bool {
        self.battle
    }

    fn players(&self) -> u8 {
        self.players + u8::from(self.versus)
    }

    fn is_versus(&self) -> bool {
        self.versus
    }
}

fn drawn(columns: usize) -> Drawn {
    Drawn {
        empty: Grid::empty(Lattice::staggered(columns), ROWS),
        letters: format!("12345678{BUMPER}{}{CHICK}{GRUMBLE}", String::from_iter(SLIDERS)),
    }
}

fn drawn_covers(columns: usize) -> Drawn {
    Drawn { letters: [CHANGER, CLOUD, KEY, LOCK].into_iter().chain(OWN_LETTERS).collect(), ..drawn(columns) }
}

/// The colour that a grid's letter stands for.
pub fn colour_of(letter: char) -> Option<u8> {
    matches!(letter, '1'..='8').then(|| letter as u8 - b'0')
}

/// Such as `"1 1 4"`.
struct ShotDigits;

impl Syntax<Vec<u8>> for ShotDigits {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Vec<u8>>, Problem> {
        fields.text(key)?.map(|written| read_shots(&written)).transpose()
    }

    fn write(&self, shots: &Vec<u8>, _: WritePurpose) -> WrittenValue {
        let digits = Vec::from_iter(shots.iter().map(u8::to_string));
        if shots.is_empty() { WrittenValue::Absent } else { WrittenValue::text(&digits.join(" ")) }
    }
}

fn read_shots(written: &LocatedText) -> Result<Vec<u8>, Problem> {
    let letters = written.text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let complaint = |c| written.problem(format!("{c:?} is not a ball; `shots` takes the colours 1 to 8"));
    letters.map(|c| colour_of(c).ok_or_else(|| complaint(c))).collect()
}

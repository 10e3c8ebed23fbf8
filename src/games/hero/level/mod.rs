//! Bubble Hero's part of a level file.

mod arena;
mod moth;

use std::sync::Arc;

pub use arena::HeroArena;
pub use moth::{MOTH, MothMove, MothPhase, PERCH};

use super::rules::{Bubble, BubbleKind, COLOUR_ITEMS, FIREFLY, FloatingKind, HeroShot, ICE, ICE_LETTERS, LATTICE};
use crate::base::Problem;
use crate::sim::level::syntax::{Drawn, Flag, Optional, Stages};
use crate::sim::level::{
    Design, FieldReader, Goal, GoalKind, Grid, Limit, LocatedText, Mission, MissionVocabulary, OwnPiece, OwnPieces,
    Syntax, WritePurpose, WrittenValue, keys, play,
};

/// The rows of a level that does not scroll.
pub const ROWS: usize = 12;
/// With the rows that play can add below, so many just fit on a board.
pub const MAX_ROWS: usize = 36;

const VOCABULARY: MissionVocabulary = MissionVocabulary {
    classic_goal: GoalKind::Clear,
    goals: &[GoalKind::Clear, GoalKind::Score, GoalKind::Collect, GoalKind::Rescue, GoalKind::Boss],
    limits: &[Limit::Shots, Limit::Seconds, Limit::Misses],
    collectable: &[COLOUR_ITEMS[0], COLOUR_ITEMS[1], COLOUR_ITEMS[2], COLOUR_ITEMS[3], ICE],
    rescuable: &[FIREFLY],
};

keys! {
    pub struct HeroDesign {
        mission: Option<Mission> = None => play(Optional(VOCABULARY)),
        /// The first shots, exactly as written.
        shots: Vec<HeroShot> = Vec::new() => play(ShotLetters),
        /// Rows come ever faster, and with more pieces, until the round is lost.
        endless: bool = false => play(Flag).only_if(mission.is_none()),
        /// Two players have a cannon each, and one score.
        players: u8 = 1 => play(1..=2),
        /// In a room, pops send bubbles to a rival.
        battle: bool = false => play(Flag).only_if(*endless && *players == 1),
        /// Each player is dealt only two of the colours.
        split_colours: bool = false => play(Flag).only_if(*players > 1),
        /// A new row comes whenever few bubbles are left.
        refill: bool = false => play(Flag),
        seconds: f64 = 90.0 => play(1.0..=3600.0).ignored_if(*endless || mission.as_ref().is_some_and(must_end)),
        /// A magnet's pull at distance 1, in diameters a second squared.
        magnet_strength: f64 = 80.0 => play(0.0..=10_000.0),
        /// In diameters a second.
        shot_speed: f64 = 14.0 => play(1.0..=1000.0),
        non_snapping_chance: f64 = 0.05 => play(0.0..=1.0),
        /// How fast a moving magnet goes, in diameters a second.
        magnet_speed: f64 = 2.0 => play(0.1..=20.0),
        /// The degrees that a hub turns for each diameter by which a shot's line misses it.
        hub_spin: f64 = 24.0 => play(0.0..=180.0),
        rows: usize = ROWS => play(ROWS..=MAX_ROWS),
        grid: Grid = Grid::empty(LATTICE, *rows) => play(drawn(*rows)).required(),
        covers: Grid = Grid::empty(LATTICE, *rows) => play(CoverLetters(*rows)),
        phases as "phase": Option<Arc<[MothPhase]>> = None => play(Optional(Stages::Separate)),
        pieces as "piece": Option<Arc<[OwnPiece]>> = None => play(Optional(Stages::Separate)),
    }
    checked by check;
}

impl Design for HeroDesign {
    const GAME: &'static str = "hero";
    const MISSIONS: MissionVocabulary = VOCABULARY;

    fn mission(&self) -> Option<&Mission> {
        self.mission.as_ref()
    }

    fn players(&self) -> u8 {
        self.players
    }

    fn is_endless(&self) -> bool {
        self.endless
    }

    fn is_battle(&self) -> bool {
        self.battle
    }

    fn features(&self) -> Vec<&'static str> {
        let arenas = || [self.arena()].into_iter().chain(self.phases().iter().filter_map(MothPhase::arena));
        let has = |kind| arenas().any(|arena| arena.has(kind));
        let floats = |counts: fn(FloatingKind) -> bool| arenas().any(|arena| arena.floating_count(counts) > 0);
        let dusts = self.phases().iter().any(|phase| phase.moves.contains(&MothMove::Dust));
        let features = [
            ("ice", dusts || self.endless || arenas().flat_map(HeroArena::bubbles).any(|bubble| bubble.ice > 0)),
            ("firefly", has(BubbleKind::Firefly)),
            ("portal", floats(FloatingKind::is_portal)),
            ("repeller", has(BubbleKind::Repeller) || floats(|kind| kind == FloatingKind::MovingRepeller)),
            ("moving-magnet", floats(|kind| !kind.is_portal())),
            ("hub", has(BubbleKind::Hub)),
            ("tall-field", self.scrolls()),
            ("fixed-shots", self.is_puzzle()),
            ("moth", self.arena().moth().is_some()),
        ];
        features.into_iter().filter(|&(_, is_used)| is_used).map(|(name, _)| name).collect()
    }
}

impl HeroDesign {
    /// The mission as it is played. One that limits neither shots nor time has the level's `seconds`.
    pub fn played_mission(&self) -> Option<Mission> {
        let mission = self.mission.clone()?;
        Some(if must_end(&mission) { mission } else { mission.with_limit(Limit::Seconds, self.seconds.ceil() as u32) })
    }

    /// Whether every shot that the mission allows is written in the level.
    pub fn is_puzzle(&self) -> bool {
        self.mission()
            .and_then(|mission| mission.limit(Limit::Shots))
            .is_some_and(|shots| shots as usize <= self.shots.len())
    }

    pub fn scrolls(&self) -> bool {
        self.grid.filled().any(|(cell, letter)| cell.row >= ROWS && BubbleKind::from_letter(letter).is_some())
            && !self.arena().has(BubbleKind::Hub)
    }

    pub fn arena(&self) -> HeroArena<'_> {
        HeroArena { grid: &self.grid, covers: &self.covers }
    }

    pub fn phases(&self) -> &[MothPhase] {
        self.phases.as_deref().unwrap_or_default()
    }

    pub fn bubbles(&self) -> impl Iterator<Item = Bubble> {
        self.arena().bubbles()
    }

    pub fn firefly_count(&self) -> usize {
        self.arena().count(|letter| letter == BubbleKind::Firefly.letter())
    }

    pub fn ice_count(&self) -> usize {
        self.bubbles().filter(|bubble| bubble.ice > 0).count()
    }
}

/// Whether the mission's own limits end it, however it is played.
fn must_end(mission: &Mission) -> bool {
    mission.limits().any(|(limit, _)| limit != Limit::Misses)
}

fn check(design: &HeroDesign, fields: &FieldReader) -> Result<(), Problem> {
    design.arena().check(fields)?;
    moth::check(design, fields)?;
    let mut arenas = [design.arena()].into_iter().chain(design.phases().iter().filter_map(MothPhase::arena));
    arenas.try_for_each(|arena| OwnPieces::check(&design.pieces, "grid", arena.grid, fields))?;
    let has_fixed_middle = design.arena().has(BubbleKind::Hub) || design.arena().moth().is_some();
    if design.players > 1 && (has_fixed_middle || !design.shots.is_empty()) {
        return Err(fields.problem("players", "a level for two can have no hub, no Luna and no `shots`"));
    }
    let must_be_cleared = design.mission().is_some_and(|mission| mission.goal == Goal::Clear);
    if (design.endless || design.refill) && (has_fixed_middle || must_be_cleared) {
        let key = if design.endless { "endless" } else { "refill" };
        return Err(fields.problem(key, format!("`{key}` cannot go with a hub, with Luna or with a goal of \"clear\"")));
    }
    let Some(Goal::Collect(items) | Goal::Rescue(items)) = design.mission().map(|mission| &mission.goal) else {
        return Ok(());
    };
    // The cannon makes more of a colour, but never more ice or fireflies.
    for (item, count) in [(ICE, design.ice_count()), (FIREFLY, design.firefly_count())] {
        if let Some((_, wanted)) = items.iter().find(|&&(name, wanted)| name == item && wanted as usize > count) {
            return Err(
                fields.problem("mission", format!("the goal asks for {wanted} of `{item}`, but the level has {count}"))
            );
        }
    }
    Ok(())
}

fn drawn(rows: usize) -> Drawn {
    let letters =
        BubbleKind::ALL.map(BubbleKind::letter).into_iter().chain(FloatingKind::ALL.map(FloatingKind::letter));
    Drawn { empty: Grid::empty(LATTICE, rows), letters: letters.chain([MOTH, PERCH]).collect() }
}

/// A drawing of the ice in so many rows. A level that has none does not write the key.
struct CoverLetters(usize);

impl Syntax<Grid> for CoverLetters {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Grid>, Problem> {
        Drawn { empty: Grid::empty(LATTICE, self.0), letters: String::from_iter(ICE_LETTERS) }.read(key, fields)
    }

    fn write(&self, covers: &Grid, _: WritePurpose) -> WrittenValue {
        if covers.filled().next().is_none() { WrittenValue::Absent } else { WrittenValue::Drawing(covers.write()) }
    }
}

/// Such as `"R R B* G"`, where `*` marks a non-snapping shot.
struct ShotLetters;

impl Syntax<Vec<HeroShot>> for ShotLetters {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Vec<HeroShot>>, Problem> {
        fields.text(key)?.map(|written| read_shots(&written)).transpose()
    }

    fn write(&self, shots: &Vec<HeroShot>, _: WritePurpose) -> WrittenValue {
        let letters = shots.iter().map(|shot| format!("{}{}", shot.colour.letter(), if shot.snaps { "" } else { "*" }));
        if shots.is_empty() { WrittenValue::Absent } else { WrittenValue::text(&Vec::from_iter(letters).join(" ")) }
    }
}

fn read_shots(written: &LocatedText) -> Result<Vec<HeroShot>, Problem> {
    let mut shots = Vec::<HeroShot>::new();
    for c in written.text.chars().filter(|&c| !c.is_whitespace() && c != ',') {
        match (BubbleKind::from_letter(c).filter(|kind| kind.is_colour()), shots.last_mut()) {
            (Some(colour), _) => shots.push(HeroShot { colour, snaps: true }),
            (None, Some(last)) if c == '*' && last.snaps => last.snaps = false,
            _ => {
                let message =
                    format!("{c:?} is not a shot; `shots` takes B, G, Y and R, with * after a non-snapping one");
                return Err(written.problem(message));
            }
        }
    }
    Ok(shots)
}

#[cfg(test)]
mod tests;

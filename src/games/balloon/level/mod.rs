//! Pop the Balloon's part of a level file.

mod piece;
mod wave;

use std::sync::Arc;

use glam::{Vec2, vec2};

use piece::BalloonLetters;
pub use piece::{BalloonKind, BalloonPiece, COLOUR_NAMES, Formation};
pub use wave::{BalloonWave, BaronMove, BaronPhase, Passenger, WindBand};

use crate::base::{Colour, Problem};
use crate::sim::level::syntax::{Flag, Hex, Optional, Stages};
use crate::sim::level::{
    Design, FieldReader, Goal, GoalKind, Limit, Mission, MissionVocabulary, Palette, keys, looks, play,
};

/// The bounds on crossing times and intervals keep the balloons in the air below this.
pub const MAX_BALLOONS: usize = 2048;
pub const MAX_PLAYERS: usize = 4;
/// The colours of a level that names none.
pub const COLOURS: [u32; 6] = [0xff2e4d, 0xff8a1e, 0xffd21f, 0x22c94e, 0x9b3dff, 0xff47b3];
/// A mission's field keeps its shape, and this one leaves room for the display in both a wide and a tall window.
const MISSION_FIELD: Vec2 = vec2(12.0, 14.0);
const MISSION_RADIUS: [f32; 2] = [0.62, 0.62];
const MISSION_SWAY: f32 = 0.2;
const MAX_WINDS: usize = 4;

const VOCABULARY: MissionVocabulary = MissionVocabulary {
    classic_goal: GoalKind::Score,
    goals: &[GoalKind::Score, GoalKind::Collect, GoalKind::Rescue, GoalKind::Survive, GoalKind::Boss],
    limits: &[Limit::Clicks, Limit::Seconds, Limit::Misses],
    collectable: &["red", "orange", "yellow", "green", "violet", "pink", "golden"],
    rescuable: &[Passenger::Teddy.name(), Passenger::Elephant.name()],
};

keys! {
    pub struct BalloonDesign {
        mission: Option<Mission> = None => play(Optional(VOCABULARY)),
        /// The waves come ever faster, until there have been so many misses.
        endless: Option<u32> = None => play(Optional(1..=1000)).only_if(mission.is_none()),
        /// Up to four play, each with a cursor and darts of their own.
        party: bool = false => play(Flag),
        field: Vec2 = if mission.is_some() { MISSION_FIELD } else { vec2(16.0, 12.0) } => play(2.0..=200.0),
        seconds: f32 = if endless.is_some() { 3600.0 } else { 120.0 } => play(1.0..=3600.0).only_if(mission.is_none() && endless.is_none()),
        /// How long a random balloon takes to cross the field: at the start of the round, and at its end.
        crossing_seconds: [f32; 2] = [6.0, 3.0] => play(0.5..=30.0),
        /// The mean time between random balloons, likewise.
        interval_seconds: [f32; 2] = [0.85, 0.26] => play(0.05..=30.0),
        /// The least and the most. A wave's balloons have the least.
        radius: [f32; 2] = if mission.is_some() { MISSION_RADIUS } else { [0.72, 0.92] } => play(0.1..=20.0),
        /// The furthest that a balloon swings to either side.
        sway: f32 = if mission.is_some() { MISSION_SWAY } else { 0.4 } => play(0.0..=20.0),
        /// Choosing a colour takes one random number however many there are, so their number does not change play.
        /// Only a classic level, where colour has no meaning, can have its own.
        colours: Palette = usual_colours() => looks(Hex),
        /// The balloons that random ones are drawn from. A level with waves has random balloons only if it has a mix.
        mix: Option<Formation> = None => play(Optional(BalloonLetters)),
        /// A pop spreads to the touching balloons of its colour.
        chains: bool = false => play(Flag),
        /// Popping one colour tap after tap multiplies the points.
        streaks: bool = false => play(Flag),
        /// How many darts the player can hold. Each tap takes one.
        darts: Option<u32> = None => play(Optional(1..=6)),
        /// The time that one dart takes to come back.
        reload_seconds: f32 = 1.2 => play(0.2..=10.0).only_if(darts.is_some()),
        /// A coloured balloon that gets away is a miss. In a classic level it always is.
        escapes_miss: bool = endless.is_some() || mission.as_ref().is_some_and(|mission| mission.goal == Goal::Survive) => play(Flag),
        waves as "wave": Option<Arc<[BalloonWave]>> = None => play(Optional(Stages::Separate)),
        /// Each pass through the waves is faster than the last by this share of the first one's pace.
        quicken: f32 = 0.0 => play(0.0..=1.0).only_if(waves.is_some()),
        winds as "wind": Option<Arc<[WindBand]>> = None => play(Optional(Stages::Separate)),
        phases as "phase": Option<Arc<[BaronPhase]>> = None => play(Optional(Stages::Separate)),
    }
    checked by Self::check;
}

fn usual_colours() -> Palette {
    COLOURS.into_iter().map(Colour::hex).collect()
}

impl BalloonDesign {
    /// A design with the defaults that a file with this mission has.
    pub fn with_mission(mission: Mission) -> Self {
        let escapes_miss = mission.goal == Goal::Survive;
        let (field, radius, sway) = (MISSION_FIELD, MISSION_RADIUS, MISSION_SWAY);
        Self { mission: Some(mission), field, radius, sway, escapes_miss, ..Self::default() }
    }

    /// Whether the level has no mission and no piece, and so is played and scored by the classic rules.
    pub fn is_classic(&self) -> bool {
        let has_tables = self.party
            || self.endless.is_some()
            || self.mission.is_some()
            || self.waves.is_some()
            || self.winds.is_some();
        !(has_tables || self.mix.is_some() || self.darts.is_some() || self.chains || self.streaks || self.escapes_miss)
    }

    pub fn round_seconds(&self) -> f32 {
        self.mission
            .as_ref()
            .and_then(|mission| mission.limit(Limit::Seconds))
            .map_or(self.seconds, |limit| limit as f32)
    }

    pub fn waves(&self) -> &[BalloonWave] {
        self.waves.as_deref().unwrap_or_default()
    }

    pub fn winds(&self) -> &[WindBand] {
        self.winds.as_deref().unwrap_or_default()
    }

    pub fn phases(&self) -> &[BaronPhase] {
        self.phases.as_deref().unwrap_or_default()
    }

    pub fn has_random_balloons(&self) -> bool {
        self.waves.is_none() || self.mix.is_some()
    }

    /// Every balloon that the mix and the waves name.
    fn pieces(&self) -> impl Iterator<Item = BalloonPiece> {
        self.mix.iter().chain(self.waves().iter().map(|wave| &wave.balloons)).flat_map(Formation::pieces)
    }

    /// Whether a balloon or a passenger of this name ever comes.
    fn offers(&self, item: &str) -> bool {
        (self.waves.is_none() && self.mix.is_none() && COLOUR_NAMES.contains(&item))
            || self.pieces().any(|piece| piece.item() == item)
            || self.waves().iter().any(|wave| wave.carries.is_some_and(|passenger| passenger.name() == item))
    }

    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        let Self { field, radius: [least, most], sway, .. } = *self;
        if least > most {
            return Err(fields.problem("radius", "`radius` must give the least first, and then the most"));
        }
        if 2.0 * (most + sway) > field.x || 2.0 * most > field.y {
            let message = "the largest `radius`, with its `sway`, must fit in the `field`";
            return Err(fields.problem(if 2.0 * most > field.min_element() { "radius" } else { "sway" }, message));
        }
        if !self.is_classic() && self.colours != usual_colours() {
            let message =
                "`colours` cannot be changed in a level with a mission or pieces, where each colour has a name";
            return Err(fields.problem("colours", message));
        }
        if self.winds().len() > MAX_WINDS {
            return Err(fields.problem("wind", format!("a level can have up to {MAX_WINDS} of `[[wind]]`")));
        }
        self.check_waves(fields)?;
        self.check_mission(fields)
    }

    fn check_waves(&self, fields: &FieldReader) -> Result<(), Problem> {
        let is_too_wide = |wave: &BalloonWave| {
            let [least, most] = wave.bounds();
            (most.x - least.x + 2.0) * self.radius[0] + 2.0 * self.sway > self.field.x
        };
        if let Some(index) = self.waves().iter().position(is_too_wide) {
            return Err(fields.problem("wave", format!("`wave` {} is wider than the `field`", index + 1)));
        }
        let first_pass = self.waves().iter().filter(|wave| wave.from_pass == 1);
        if self.waves.is_some() && first_pass.map(|wave| wave.after).sum::<f32>() < 0.5 {
            let message = "the `after` times of each `wave` in the first pass must add up to 0.5 or more";
            return Err(fields.problem("wave", message));
        }
        Ok(())
    }

    fn check_mission(&self, fields: &FieldReader) -> Result<(), Problem> {
        let goal = self.mission.as_ref().map(|mission| &mission.goal);
        match (goal, &self.phases) {
            (Some(Goal::Boss { .. }), None) => {
                Err(fields.problem("mission", "a `mission` with a boss needs a `[[phase]]`"))
            }
            (Some(Goal::Boss { .. }), _) | (_, None) => Ok(()),
            _ => Err(fields.problem("phase", "a `phase` needs a mission whose goal is \"boss\"")),
        }?;
        if self.mission.as_ref().is_some_and(|mission| mission.limit(Limit::Seconds).is_none()) {
            return Err(fields.problem("mission", "a `mission` of this game must limit the `seconds`"));
        }
        if let Some(Goal::Collect(items) | Goal::Rescue(items)) = goal
            && let Some((item, _)) = items.iter().find(|(item, _)| !self.offers(item))
        {
            return Err(
                fields.problem("mission", format!("the `mission` asks for `{item}`, which is in no wave or mix"))
            );
        }
        Ok(())
    }
}

impl Design for BalloonDesign {
    const GAME: &'static str = "balloon";
    const MISSIONS: MissionVocabulary = VOCABULARY;

    fn mission(&self) -> Option<&Mission> {
        self.mission.as_ref()
    }

    fn players(&self) -> u8 {
        if self.party { MAX_PLAYERS as u8 } else { 1 }
    }

    fn is_endless(&self) -> bool {
        self.endless.is_some()
    }

    fn features(&self) -> Vec<&'static str> {
        let drops_forbidden = self.phases().iter().any(|phase| phase.moves.contains(&BaronMove::Drop));
        let adds_armour = self.phases().iter().any(|phase| phase.moves.contains(&BaronMove::Armour));
        let kinds = BalloonKind::ALL[1..].iter().map(|&kind| {
            let is_barons =
                (kind == BalloonKind::Forbidden && drops_forbidden) || (kind == BalloonKind::Armoured && adds_armour);
            (kind.name(), is_barons || self.pieces().any(|piece| piece.kind == kind))
        });
        let rules = [
            ("chain-pops", self.chains),
            ("streaks", self.streaks),
            ("darts", self.darts.is_some()),
            ("escapes", self.escapes_miss),
        ];
        let others = [
            ("bunches", self.waves().iter().any(|wave| wave.tied && wave.carries.is_none())),
            ("passengers", self.waves().iter().any(|wave| wave.carries.is_some())),
            ("wind", self.winds.is_some()),
            ("boss", self.phases.is_some()),
        ];
        rules.into_iter().chain(kinds).chain(others).filter_map(|(name, is_used)| is_used.then_some(name)).collect()
    }
}

//! Son of Boomshine's part of a level file: a run of stages, or a mission whose stages are its waves.

mod mission;
mod syntax;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

pub use mission::PondItem;
use syntax::{BossMoveList, CountOrPlaces, CountOrShare, GalaxyList, HasMission, LineList, PlaceList};

use crate::base::{Colour, Problem};
use crate::sim::level::syntax::{Flag, Hex, Optional, Stages};
use crate::sim::level::{Design, FieldReader, Mission, MissionVocabulary, Palette, keys, looks, play};
use crate::sim::physics::crowd::{LineSegment, MAX_CIRCLES};
use crate::sim::physics::galaxy::Galaxy;

pub const MAX_MAGNETS: usize = 12;
pub const MAX_GALAXIES: usize = 8;
pub const MAX_BUDS: usize = 12;
/// Wandering magnets keep this share of the field's shorter side from its walls.
pub const MAGNET_MARGIN: f32 = 0.19;
const MAX_CHAIN_CLICKS: u32 = 9;
/// A stage has at most this many of each special circle.
const MAX_OF_A_KIND: u32 = 24;
/// The most of the field that colliding circles may cover. Round a magnet they start crowded, so each magnet
/// counts for no more than a square of the field's shorter side.
const MAX_COVER: f32 = 0.6;
const PASTELS: [u32; 6] = [0xff8fb8, 0xffc080, 0xf7f08a, 0x86f0b8, 0x7fd0ff, 0xbf9cff];

keys! {
    pub struct BoomshineDesign {
        mission: Option<Mission> = None => play(Optional(mission::VOCABULARY)),
        /// Never empty.
        stages as "stage": Arc<[BoomshineStage]> = Arc::from([BoomshineStage::default()]) => play(Stages::Inheriting).required(),
    }
    checked by mission::check;
}

impl Design for BoomshineDesign {
    const GAME: &'static str = "boomshine";
    const MISSIONS: MissionVocabulary = mission::VOCABULARY;

    fn mission(&self) -> Option<&Mission> {
        self.mission.as_ref()
    }

    fn features(&self) -> Vec<&'static str> {
        let used = FEATURES.into_iter().filter(|(_, is_in)| self.stages.iter().any(is_in));
        used.map(|(name, _)| name).collect()
    }

    fn most_bodies(&self) -> u32 {
        self.stages.iter().map(|stage| stage.circles).max().unwrap_or(0)
    }
}

/// A piece or mechanism by its name, and whether a stage has it.
type StageFeature = (&'static str, fn(&BoomshineStage) -> bool);

const FEATURES: [StageFeature; 11] = [
    ("extra-clicks", |stage| stage.chain_clicks > 1),
    ("magnet", |stage| stage.herd_seconds > 0.0),
    ("wall", |stage| !stage.walls.is_empty()),
    ("current", |stage| !stage.currents.is_empty()),
    ("pearl", |stage| stage.pearls > 0),
    ("nova", |stage| stage.novas > 0),
    ("splitter", |stage| stage.splitters > 0),
    ("shell", |stage| stage.shells > 0),
    ("duckling", |stage| stage.ducklings > 0),
    ("bud", |stage| !stage.buds.is_empty()),
    ("boss", |stage| !stage.boss_moves.is_empty()),
];

keys! {
    pub struct BoomshineStage {
        /// Whether the stage is a wave of a mission.
        is_wave: bool = false => play(HasMission),
        circles: u32 = 1 => play(1..=MAX_CIRCLES).required().stage_only(),
        goal: u32 = 1 => play(CountOrShare { circles: *circles }).required().stage_only().only_if(!is_wave),
        field: Vec2 = vec2(640.0, 480.0) => play(32.0..=20_000.0),
        /// Choosing a colour takes one random number however many there are, so their number does not change play.
        colours: Palette = PASTELS.into_iter().map(Colour::hex).collect() => looks(Hex),
        background: Colour = Colour::hex(0x061a2b) => looks(Hex),
        /// Speeds are in field units a second.
        speed: f32 = 80.0 => play(0.0..=2000.0),
        radius: f32 = 8.0 => play(0.1..=200.0),
        blast_radius: f32 = 45.0 => play(0.1..=5000.0),
        /// How many times as wide as the others the player's own blast is.
        click_scale: f32 = 1.0 => play(1.0..=100.0),
        grow_speed: f32 = 60.0 => play(1.0..=10_000.0),
        hold_seconds: f32 = 2.5 => play(0.0..=60.0),
        shrink_speed: f32 = 84.0 => play(1.0..=10_000.0),
        /// Circles that are caught in one tick, in one square as wide as a blast's radius, make one blast between them.
        merge_blasts: bool = false => play(Flag),
        collide: bool = false => play(Flag),
        magnets: Magnets = Magnets::Spread(0) => play(CountOrPlaces),
        /// How hard magnets turn a circle, in field units a second squared.
        magnet_strength: f32 = 200.0 => play(0.0..=10_000.0),
        magnet_swirl: f32 = 2.0 => play(0.0..=20.0),
        magnet_speed: f32 = 20.0 => play(0.0..=500.0),
        /// How far from its magnet a circle may start, as a share of the field's shorter side.
        magnet_spread: f32 = MAGNET_MARGIN => play(0.05..=1.0),
        galaxies: ArrayVec<Galaxy, MAX_GALAXIES> = ArrayVec::new() => play(GalaxyList),
        /// How long a galaxy takes to turn once.
        galaxy_seconds: f32 = 24.0 => play(4.0..=600.0),
        /// How many clicks one chain may have.
        chain_clicks: u32 = 1 => play(1..=MAX_CHAIN_CLICKS),
        /// How long the player may hold a magnet for each chain.
        herd_seconds: f32 = 0.0 => play(0.0..=600.0),
        herd_reach: f32 = 130.0 => play(1.0..=20_000.0),
        herd_strength: f32 = 170.0 => play(0.0..=10_000.0),
        walls: ArrayVec<LineSegment, 16> = ArrayVec::new() => play(LineList),
        wall_width: f32 = 20.0 => play(4.0..=500.0),
        currents: ArrayVec<LineSegment, 8> = ArrayVec::new() => play(LineList),
        current_width: f32 = 90.0 => play(4.0..=20_000.0),
        current_speed: f32 = 70.0 => play(0.0..=2000.0),
        pearls: u32 = 0 => play(0..=MAX_OF_A_KIND),
        novas: u32 = 0 => play(0..=MAX_OF_A_KIND),
        splitters: u32 = 0 => play(0..=MAX_OF_A_KIND),
        shells: u32 = 0 => play(0..=MAX_OF_A_KIND),
        ducklings: u32 = 0 => play(0..=MAX_OF_A_KIND),
        buds: ArrayVec<Vec2, MAX_BUDS> = ArrayVec::new() => play(PlaceList),
        /// The boss makes these moves in turn, over and over.
        boss_moves: ArrayVec<BossMove, 8> = ArrayVec::new() => play(BossMoveList).only_if(*is_wave),
        /// How long the boss swims between two moves.
        boss_seconds: f32 = 3.0 => play(1.0..=60.0).only_if(*is_wave),
    }
    checked by Self::check;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossMove {
    /// It sucks circles in and eats them, and meanwhile takes double damage.
    Gulp,
    /// It dashes along a lane, eating circles and putting out blasts.
    Charge,
    /// It puts out the blasts round it, and drives the circles away.
    Splash,
    /// It swims to another place under water, where nothing can hit it.
    Dive,
}

impl BossMove {
    pub const ALL: [Self; 4] = [Self::Gulp, Self::Charge, Self::Splash, Self::Dive];

    pub fn name(self) -> &'static str {
        ["gulp", "charge", "splash", "dive"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Magnets {
    /// So many, placed by the seed.
    Spread(usize),
    At(ArrayVec<Vec2, MAX_MAGNETS>),
}

impl Magnets {
    fn count(&self) -> usize {
        match self {
            Self::Spread(count) => *count,
            Self::At(places) => places.len(),
        }
    }
}

impl BoomshineStage {
    /// Whether it is a stage of the classic game, with nothing but circles and wandering magnets.
    pub fn is_plain(&self) -> bool {
        !self.is_wave
            && !self.merge_blasts
            && self.galaxies.is_empty()
            && !FEATURES.iter().any(|(_, is_in)| is_in(self))
    }

    fn check(&self, fields: &FieldReader) -> Result<(), Problem> {
        let Self { circles, field, radius, .. } = *self;
        if 4.0 * radius > field.min_element() {
            return Err(fields.problem("radius", "`radius` may be at most a quarter of the `field`'s shorter side"));
        }
        let mut area = MAX_COVER * field.element_product();
        if self.magnets.count() > 0 {
            area = area.min(self.magnets.count() as f32 * field.min_element() * field.min_element());
        }
        if !self.galaxies.is_empty() {
            area = area.min(self.galaxies.iter().map(|galaxy| galaxy.radius * galaxy.radius).sum());
        }
        let room = (area / (std::f32::consts::PI * radius * radius)) as u32;
        if self.collide && circles > room {
            let message = format!("`circles` that `collide` need room: this `field` holds {room} of this `radius`");
            return Err(fields.problem("circles", message));
        }
        let is_outside = |place: &Vec2| place.cmpgt(field).any();
        let leaves = |line: &LineSegment| is_outside(&line.from.max(line.to));
        let strays = [
            ("magnets", matches!(&self.magnets, Magnets::At(places) if places.iter().any(is_outside))),
            (
                "galaxies",
                self.galaxies.iter().any(|galaxy| is_outside(&galaxy.centre) || galaxy.radius > field.max_element()),
            ),
            ("walls", self.walls.iter().any(leaves)),
            ("currents", self.currents.iter().any(leaves)),
            ("buds", self.buds.iter().any(is_outside)),
        ];
        match strays.into_iter().find(|&(_, strays)| strays) {
            Some((key, _)) => Err(fields.problem(key, format!("`{key}` must lie within the `field`"))),
            None => Ok(()),
        }
    }
}

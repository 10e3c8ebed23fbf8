//! A blast, and how far it reaches.

use foldhash::HashMap;
use glam::{UVec2, Vec2};

use crate::games::boomshine::level::BoomshineStage;
use crate::sim::round::TICK_SECONDS;

/// A nova's blast is this many times as wide as the others.
const WIDE_FACTOR: f32 = 2.4;
/// A blast reaches this share of a wall's width beyond the wall's middle, which keeps it from the far side.
const WALL_DEPTH: f32 = 0.25;

/// What a blast came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastSource {
    Click,
    Circle,
    Seed,
    Shell,
    Nova,
    /// A click that was left over when the mission was won.
    Finale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub centre: Vec2,
    /// The pond's tick at which it began.
    pub born: u32,
    pub source: BlastSource,
    /// For a circle's blast, an index into the stage's colours.
    pub colour: u8,
    /// How many circles it stands for, which is more than one where blasts merge.
    pub circles: u32,
    /// Each blast can hit the boss once.
    pub has_hit: bool,
    /// The boss has put it out.
    pub is_out: bool,
}

impl Blast {
    pub fn new(source: BlastSource, centre: Vec2, born: u32) -> Self {
        Self { centre, born, source, colour: 0, circles: 1, has_hit: false, is_out: false }
    }

    /// How many seconds old it is at the pond's tick `ticks`.
    pub fn age(&self, ticks: u32) -> f32 {
        (ticks - self.born) as f32 * TICK_SECONDS
    }

    /// Its radius at the age of `seconds`. It is negative once the blast is gone.
    pub fn radius_at(&self, seconds: f32, stage: &BoomshineStage) -> f32 {
        let factor = match self.source {
            BlastSource::Click => stage.click_scale,
            BlastSource::Nova | BlastSource::Finale => WIDE_FACTOR,
            _ => 1.0,
        };
        stage.confined(self.centre, stage.blast_radius_at(seconds) * factor)
    }
}

/// Joins the blasts that begin close together in one tick. So their number follows the chain's area, however dense
/// the crowd is.
#[derive(Debug, Default)]
pub struct BlastMerger {
    /// For each square of the field, where its blast is in the list.
    squares: HashMap<UVec2, usize>,
}

impl BlastMerger {
    /// A wave's front covers no more squares than this in the shipped levels.
    const USUAL_SQUARES: usize = 28_000;

    pub fn with_capacity(circles: usize) -> Self {
        Self { squares: HashMap::with_capacity_and_hasher(circles.min(Self::USUAL_SQUARES), Default::default()) }
    }

    /// Keeps the first of `blasts` in each square that is `side` wide, and adds the others' circles to it.
    pub fn merge(&mut self, blasts: &mut Vec<Blast>, side: f32) {
        self.squares.clear();
        for index in 0..blasts.len() {
            let (blast, count) = (blasts[index], self.squares.len());
            match *self.squares.entry((blast.centre / side).as_uvec2()).or_insert(count) {
                first if first < count => blasts[first].circles += blast.circles,
                _ => blasts[count] = blast,
            }
        }
        blasts.truncate(self.squares.len());
    }
}

/// It holds nothing from one tick to the next.
impl Clone for BlastMerger {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl BoomshineStage {
    /// The radius of a usual blast in open water that is `seconds` old. It is negative once the blast is gone.
    pub fn blast_radius_at(&self, seconds: f32) -> f32 {
        let shrinks_at = self.blast_radius / self.grow_speed + self.hold_seconds;
        (seconds * self.grow_speed).min(self.blast_radius - (seconds - shrinks_at).max(0.0) * self.shrink_speed)
    }

    /// As much of `radius` as the walls leave to a blast at `centre`.
    pub fn confined(&self, centre: Vec2, radius: f32) -> f32 {
        let room = self.walls.iter().map(|wall| wall.nearest(centre).distance(centre) + WALL_DEPTH * self.wall_width);
        room.fold(radius, f32::min)
    }
}

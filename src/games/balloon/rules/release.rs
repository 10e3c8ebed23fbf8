//! How balloons come: one by one at random, and in the level's waves.

use arrayvec::ArrayVec;
use glam::vec2;

use super::air::Airspace;
use super::balloon::{Balloon, LENGTH};
use super::bunch::Bunch;
use super::ticks_of;
use crate::base::Rng;
use crate::games::balloon::level::{BalloonDesign, BalloonKind, BalloonPiece, BalloonWave, COLOUR_NAMES};
use crate::sim::round::{ChecksumHasher, TICK_SECONDS};

/// The speeds and intervals of random balloons vary by this share, either way.
const SPEED_SPREAD: f32 = 0.1;
const INTERVAL_SPREAD: f32 = 0.5;
/// However many passes there have been, waves come and rise at most this many times as fast as at first.
const MAX_PACE: f32 = 3.0;
const MAX_ENDLESS_PACE: f32 = 20.0;
/// From a bunch's lowest balloon to its knot, in radii.
const STRING_RADII: f32 = 3.3;

#[derive(Clone, Debug)]
pub struct RandomRelease {
    pub(super) ticks_to_next: u32,
    pub(super) rng: Rng,
}

impl RandomRelease {
    pub fn new(seed: u64) -> Self {
        Self { ticks_to_next: 1, rng: Rng::new(seed, "balloons", 0) }
    }

    /// `progress` is the share of the round that has passed. Returns whether a balloon was due.
    pub fn tick(&mut self, air: &mut Airspace, design: &BalloonDesign, progress: f32) -> bool {
        self.ticks_to_next -= 1;
        if self.ticks_to_next > 0 {
            return false;
        }
        let (BalloonDesign { field, radius: [least, most], .. }, rng) = (design, &mut self.rng);
        let now = |[first, last]: [f32; 2]| first + (last - first) * progress;
        let (radius, sway) = (rng.between(*least, *most), design.sway * rng.between(0.5, 1.0));
        let at = vec2(rng.between(radius + sway, field.x - radius - sway), field.y + LENGTH * radius);
        let speed =
            (field.y + radius) / now(design.crossing_seconds) * rng.between(1.0 - SPEED_SPREAD, 1.0 + SPEED_SPREAD);
        let phase = rng.unit();
        let piece = match &design.mix {
            Some(mix) => rng.pick(&mix.0).piece,
            None => BalloonPiece { kind: BalloonKind::Plain, colour: rng.below(design.colours.len()) as u8 },
        };
        if design.is_classic() || air.has_room_for(1) {
            air.add(Balloon { sway, phase, ..Balloon::new(piece, at, radius, speed) });
        }
        let interval = now(design.interval_seconds) * rng.between(1.0 - INTERVAL_SPREAD, 1.0 + INTERVAL_SPREAD);
        self.ticks_to_next = (interval / TICK_SECONDS).ceil() as u32;
        true
    }
}

/// Goes through the level's waves, and then through them again.
#[derive(Clone, Debug)]
pub struct WaveRelease {
    /// The pass, from 1, and the index of the wave that comes next.
    pub pass: u32,
    next: usize,
    ticks_to_next: u32,
    /// The colours that the waves use, among which a varied wave's colours change places.
    colours: ArrayVec<u8, { COLOUR_NAMES.len() }>,
    rng: Rng,
}

impl WaveRelease {
    pub fn new(design: &BalloonDesign, seed: u64) -> Option<Self> {
        let next = design.waves().iter().position(|wave| wave.from_pass == 1)?;
        let pieces = design.waves().iter().flat_map(|wave| wave.balloons.pieces());
        let is_used = |&colour: &u8| pieces.clone().any(|piece| piece.kind.has_colour() && piece.colour == colour);
        let colours = (0..COLOUR_NAMES.len() as u8).filter(is_used).collect();
        Some(Self { pass: 1, next, ticks_to_next: 0, colours, rng: Rng::new(seed, "waves", 0) })
    }

    /// Returns whether a wave was due.
    pub fn tick(&mut self, air: &mut Airspace, design: &BalloonDesign) -> bool {
        self.ticks_to_next = self.ticks_to_next.saturating_sub(1);
        let (waves, is_due) = (design.waves(), self.ticks_to_next == 0);
        // The bound matters where every wait is so short that it rounds to no tick.
        for _ in waves {
            if self.ticks_to_next > 0 {
                break;
            }
            self.release(&waves[self.next], air, design);
            loop {
                self.next = (self.next + 1) % waves.len();
                self.pass += u32::from(self.next == 0);
                if waves[self.next].from_pass <= self.pass {
                    break;
                }
            }
            self.ticks_to_next = ticks_of(waves[self.next].after / self.pace(design));
        }
        is_due
    }

    fn pace(&self, design: &BalloonDesign) -> f32 {
        let most = if design.endless.is_some() { MAX_ENDLESS_PACE } else { MAX_PACE };
        most.min(1.0 + design.quicken * (self.pass - 1) as f32)
    }

    fn release(&mut self, wave: &BalloonWave, air: &mut Airspace, design: &BalloonDesign) {
        let count = wave.balloons.0.len();
        if !air.has_room_for(count) || (wave.tied && air.bunches.is_full()) {
            return;
        }
        let (field, radius, [least, most]) = (design.field, design.radius[0], wave.bounds());
        let (size, margin) = ((most - least) * radius, radius + design.sway);
        let left = margin + (field.x - size.x - 2.0 * margin) * self.rng.between(wave.across[0], wave.across[1]);
        let (top, speed) = (field.y + LENGTH * radius, field.y / wave.crossing_seconds * self.pace(design));
        let (colours, is_mirrored) = (self.colour_table(wave.varied), wave.varied && self.rng.chance(0.5));
        let (phase, bunch) = (self.rng.unit(), wave.tied.then_some(air.spawned));
        if let Some(number) = bunch {
            let knot = vec2(left + size.x / 2.0, top + size.y + STRING_RADII * radius);
            air.bunches.push(Bunch {
                number,
                knot,
                peak: knot.y,
                rising_speed: speed,
                balloons: count as i32,
                passenger: wave.carries,
            });
        }
        for place in &*wave.balloons.0 {
            let offset = (wave.offset(place) - least) * radius;
            let at = vec2(left + if is_mirrored { size.x - offset.x } else { offset.x }, top + offset.y);
            let piece = BalloonPiece { colour: colours[usize::from(place.piece.colour)], ..place.piece };
            air.add(Balloon { sway: design.sway, phase, bunch, ..Balloon::new(piece, at, radius, speed) });
        }
    }

    /// For each colour of a drawing, the colour that it has this time.
    fn colour_table(&mut self, is_varied: bool) -> [u8; COLOUR_NAMES.len()] {
        let mut table = std::array::from_fn(|colour| colour as u8);
        for last in (1..self.colours.len()).filter(|_| is_varied) {
            table.swap(self.colours[last].into(), self.colours[self.rng.below(last + 1)].into());
        }
        table
    }

    pub(super) fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.pass).whole(self.next as u32).whole(self.ticks_to_next).whole(self.rng.fingerprint());
    }
}

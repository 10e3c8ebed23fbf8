//! Pop the Balloon's rules.

mod air;
mod balloon;
mod baron;
mod bunch;
mod burst;
mod charmed;
mod departure;
mod detail;
mod finale;
mod quiver;
mod release;
mod score;
mod tap;
#[cfg(test)]
mod tests;
mod thrower;

use arrayvec::ArrayVec;
use glam::Vec2;

pub use air::{Airspace, MAX_BUNCHES, MAX_PIECES, TapTarget};
pub use balloon::{BLAST_RADII, Balloon, LENGTH};
pub use baron::{Baron, RING_RADIUS};
pub use bunch::{BOW_RADIUS, Bunch, PASSENGER_HEIGHT};
pub use burst::{BalloonHit, BurstTracer, HitEffect};
use finale::SkyFinale;
pub use finale::VOLLEYS;
pub use quiver::Quiver;
use release::{RandomRelease, WaveRelease};
pub use score::{ColourStreak, MAX_MULTIPLIER, PointSource, chain_points, own_points};
pub use thrower::DartThrower;

use super::bot::BalloonBot;
use super::level::{BalloonDesign, BaronMove, MAX_BALLOONS, MAX_PLAYERS};
use crate::sim::level::{Design, Limit};
use crate::sim::round::charms::{self, CharmRack};
use crate::sim::round::{
    ChecksumHasher, Control, Input, MissionProgress, QUIT, RoundState, RoundStatus, Rules, TICK_SECONDS,
    TICKS_PER_SECOND, TURN_SPEED, Tally,
};

/// How long a freezing balloon stops the balloons, the boss and the clock.
pub const FREEZE_TICKS: u32 = 4 * TICKS_PER_SECOND;

fn ticks_of(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BalloonEvent {
    Rose,
    Hit {
        hit: BalloonHit,
        points: i64,
    },
    /// A balloon got away, and that is a miss.
    Missed {
        balloon: Balloon,
        points: i64,
    },
    TappedNothing(Vec2),
    /// A tap came while the player had no dart or click to spend.
    NoDart(Vec2),
    Reloaded,
    BowPulled(Vec2),
    /// The tap at `at` popped more than one balloon.
    Chained {
        at: Vec2,
        pops: u32,
    },
    StreakChanged {
        at: Vec2,
        multiplier: u32,
    },
    Thawed,
    /// A passenger has begun to sink, or to fall.
    LiftLost(Bunch),
    Rescued {
        bunch: Bunch,
        points: i64,
    },
    /// A passenger was carried off, or fell.
    PassengerLost {
        bunch: Bunch,
        points: i64,
    },
    BaronHurt {
        step: u8,
        damage: u32,
    },
    BaronMoved(BaronMove),
    /// The Baron has entered his next phase.
    BaronAngered,
    /// The goal was reached at this place, and the finale begins.
    Won(Vec2),
    Firework {
        volley: u32,
        points: i64,
    },
}

#[derive(Clone, Debug)]
pub struct Sky {
    design: BalloonDesign,
    air: Airspace,
    ticks_left: u32,
    frozen_ticks: u32,
    random: RandomRelease,
    waves: Option<WaveRelease>,
    baron: Option<Baron>,
    throwers: ArrayVec<DartThrower, MAX_PLAYERS>,
    streak: ColourStreak,
    tally: Tally<PointSource>,
    progress: Option<MissionProgress>,
    /// Where the player last brought the goal nearer.
    last_action_at: Vec2,
    finale: Option<SkyFinale>,
    is_lost: bool,
    charms: Option<Box<CharmRack>>,
}

impl Sky {
    pub fn design(&self) -> &BalloonDesign {
        &self.design
    }

    pub fn air(&self) -> &Airspace {
        &self.air
    }

    pub fn baron(&self) -> Option<&Baron> {
        self.baron.as_ref()
    }

    /// One for each seat.
    pub fn throwers(&self) -> &[DartThrower] {
        &self.throwers
    }

    /// In an endless round: how many more balloons may get away.
    pub fn escapes_left(&self) -> Option<u32> {
        Some(self.design.endless?.saturating_sub(self.missed()))
    }

    /// Which pass through the waves it is, from 1.
    pub fn pass(&self) -> u32 {
        self.waves.as_ref().map_or(1, |waves| waves.pass)
    }

    pub fn streak(&self) -> ColourStreak {
        self.streak
    }

    pub fn tally(&self) -> &Tally<PointSource> {
        &self.tally
    }

    pub fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    /// As the timer shows them.
    pub fn seconds_left(&self) -> u32 {
        self.ticks_left.div_ceil(TICKS_PER_SECOND)
    }

    /// How much longer the sky stands still.
    pub fn frozen_ticks(&self) -> u32 {
        self.frozen_ticks
    }

    /// Whether the mission has been won, though its finale may still be playing.
    pub fn is_won(&self) -> bool {
        self.finale.is_some()
    }

    pub fn popped(&self) -> u32 {
        self.tally.count(PointSource::Pops)
    }

    pub fn missed(&self) -> u32 {
        self.tally.count(PointSource::Misses)
    }

    fn report(&mut self, report: impl FnOnce(&mut MissionProgress)) {
        if let Some(progress) = &mut self.progress {
            report(progress);
        }
    }

    /// Counts `misses` of `each` points, and returns their sum.
    fn miss(&mut self, misses: u32, each: i64) -> i64 {
        let points = each * i64::from(misses);
        self.tally.add(PointSource::Misses, misses, points);
        self.report(|progress| (0..misses).for_each(|_| progress.spend(Limit::Misses)));
        points
    }

    /// Quitting during the finale loses none of its points.
    fn quit(&mut self, events: &mut Vec<BalloonEvent>) {
        while self.finale.is_some_and(|finale| !finale.is_over()) {
            self.tick_finale(events);
        }
        match self.progress {
            Some(_) => self.is_lost = !self.is_won(),
            None => self.ticks_left = 0,
        }
    }

    /// Moves everything that a freeze stops.
    fn advance(&mut self, events: &mut Vec<BalloonEvent>) {
        self.air.advance(TICK_SECONDS, &self.design);
        self.remove_departed(events);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.report(MissionProgress::tick);
        let (air, design) = (&mut self.air, &self.design);
        let passed = 1.0 - self.ticks_left as f32 * TICK_SECONDS / design.round_seconds();
        let wave_rose = self.waves.as_mut().is_some_and(|waves| waves.tick(air, design));
        if (design.has_random_balloons() && self.random.tick(air, design, passed)) || wave_rose {
            events.push(BalloonEvent::Rose);
        }
        events.extend(self.baron.as_mut().and_then(|baron| baron.tick(air, design)).map(BalloonEvent::BaronMoved));
    }

    fn judge(&mut self, events: &mut Vec<BalloonEvent>) {
        self.is_lost |= self.escapes_left() == Some(0);
        let Some(progress) = &mut self.progress else { return };
        progress.set_score(self.tally.score());
        match progress.state() {
            RoundState::Won => {
                (self.finale, self.frozen_ticks) = (Some(SkyFinale::new(progress)), 0);
                events.push(BalloonEvent::Won(self.last_action_at));
            }
            RoundState::Lost => {
                // The last click has not played out while a passenger is on the way down.
                let is_sinking = self.air.bunches.iter().any(|bunch| bunch.lift() == 0);
                self.is_lost = !(is_sinking && progress.exhausted() == Some(Limit::Clicks));
            }
            RoundState::Playing | RoundState::Over => {}
        }
    }

    /// Feeds `hasher` the state that a classic level lacks.
    fn hash_pieces(&self, hasher: &mut ChecksumHasher) {
        for balloon in &self.air.balloons {
            hasher.whole(balloon.kind as u8).whole(balloon.colour).real(balloon.slide);
            hasher.whole(balloon.bunch.map_or(-1, i64::from));
        }
        self.air.bunches.iter().for_each(|bunch| _ = hasher.point(bunch.knot).real(bunch.peak).whole(bunch.balloons));
        self.waves.iter().for_each(|waves| waves.hash(hasher));
        self.baron.iter().for_each(|baron| baron.hash(hasher));
        self.throwers[0].quiver.iter().for_each(|quiver| _ = hasher.whole(quiver.charge));
        self.throwers.iter().filter(|_| self.design.party).for_each(|thrower| thrower.hash(hasher));
        self.finale.iter().for_each(|finale| _ = hasher.whole(finale.ticks).whole(finale.unpaid));
        hasher.whole(self.streak.colour.map_or(-1, i64::from)).whole(self.streak.multiplier);
        hasher.whole(self.frozen_ticks).whole(self.tally.score()).whole(self.is_lost);
    }
}

impl Rules for Sky {
    type Design = BalloonDesign;
    type Event = BalloonEvent;
    type Bot = BalloonBot;

    const VERSION: u32 = 2;
    const COMMANDS: &'static [&'static str] = &[TURN_SPEED, QUIT];

    fn start(design: &BalloonDesign, seed: u64, _events: &mut Vec<BalloonEvent>) -> Self {
        Self {
            design: design.clone(),
            air: Airspace::with_room(if design.is_classic() { MAX_BALLOONS } else { MAX_PIECES }),
            ticks_left: ticks_of(design.round_seconds()),
            frozen_ticks: 0,
            random: RandomRelease::new(seed),
            waves: WaveRelease::new(design, seed),
            baron: Baron::new(design, seed),
            throwers: (0..design.players()).map(|_| DartThrower::new(design)).collect(),
            streak: ColourStreak::NONE,
            tally: Tally::of(PointSource::ALL),
            progress: design.mission.as_ref().map(MissionProgress::new),
            last_action_at: design.field / 2.0,
            finale: None,
            is_lost: false,
            charms: None,
        }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<BalloonEvent>) {
        for &Input { player, control } in inputs {
            let Some(thrower) = self.throwers.get_mut(usize::from(player)) else { continue };
            thrower.has_joined |= matches!(control, Control::Action { down: true, .. } | Control::Pointer { .. });
            if Control::is_command(control, QUIT) {
                return self.quit(events);
            }
            match thrower.cursor.apply_control(control) {
                Some(at) if self.design.is_classic() => self.tap_classic(at, events),
                Some(at) if !self.is_won() => {
                    let before = self.tally.score();
                    self.throw_dart(player.into(), at, events);
                    self.throwers[usize::from(player)].points += self.tally.score() - before;
                }
                _ => {}
            }
        }
        self.throwers.iter_mut().for_each(|thrower| thrower.cursor.advance(self.design.field));
        if self.is_won() {
            return self.tick_finale(events);
        }
        for quiver in self.throwers.iter_mut().flat_map(|thrower| &mut thrower.quiver) {
            events.extend(quiver.tick().then_some(BalloonEvent::Reloaded));
        }
        if self.frozen_ticks == 0 {
            self.advance(events);
        } else {
            self.frozen_ticks -= 1;
            events.extend((self.frozen_ticks == 0).then_some(BalloonEvent::Thawed));
        }
        if self.charms.is_some() {
            charms::act(self, events);
            self.ticks_left = self.progress().and_then(MissionProgress::ticks_left).unwrap_or(self.ticks_left);
        }
        self.judge(events);
    }

    fn status(&self, _player: u8) -> RoundStatus {
        let state = match self.finale {
            Some(finale) if finale.is_over() => RoundState::Won,
            None if self.is_lost => RoundState::Lost,
            None if self.ticks_left == 0 => RoundState::Over,
            _ => RoundState::Playing,
        };
        RoundStatus {
            may_rank: !self.is_lost || self.design.is_endless(),
            ..RoundStatus::new(state, self.tally.score())
        }
    }

    fn field(&self) -> Vec2 {
        self.design.field
    }

    fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.ticks_left).whole(self.random.ticks_to_next).whole(self.popped()).whole(self.missed());
        self.throwers[0].cursor.hash(hasher.whole(self.random.rng.fingerprint()));
        for balloon in &self.air.balloons {
            hasher.point(balloon.centre()).real(balloon.radius).real(balloon.speed);
        }
        if !self.design.is_classic() {
            self.hash_pieces(hasher);
        }
    }

    fn detail(&self) -> serde_json::Value {
        detail::of(self)
    }

    fn charms(&self) -> Option<&CharmRack> {
        self.charms.as_deref()
    }

    fn progress(&self) -> Option<&MissionProgress> {
        self.progress.as_ref()
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&self.air.balloons[..])
    }
}

//! Bubble Hero's rules: a bubble shooter that is played for points against the clock, or for a mission's goal.

mod battle;
mod board;
mod bubble;
mod charmed;
mod counts;
mod course;
mod dealer;
mod finale;
mod floating;
mod gun;
mod hub;
mod landing;
mod mission;
mod moth;
mod removal;
mod report;
mod rows;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use glam::Vec2;

use battle::HeroBattle;
pub use board::HeroBoard;
pub use bubble::{Bubble, BubbleKind, COLOUR_ITEMS, FIREFLY, HeroShot, ICE, ICE_LETTERS, RemovalCause};
pub use counts::{DAMAGE_POINTS, RemovalCounts};
pub use course::{CourseStep, HeroLanding, PORTAL_RADIUS, ShotTricks};
use course::{HeroFlight, ShotCourse};
use dealer::{BubbleDealer, useful_colours};
use finale::HeroFinale;
pub use finale::{POINTS_A_SECOND_LEFT, POINTS_A_SHOT_LEFT};
pub use floating::{FieldMagnet, FloatingKind, FloatingPieces, MAX_FLOATING, MagnetRail, Portal};
pub use gun::HeroGun;
pub use hub::SpinningHub;
pub use landing::ShotOutcome;
pub use mission::{HeroBonus, HeroMission, MAX_MULTIPLIER};
use moth::MothStage;
pub use moth::{MAX_MARKS, MAX_PERCHES, MOTH_REACH, Moth, MothEvent, SHOT_DAMAGE, SPECIAL_DAMAGE, harm_by_bubble};
pub use removal::ChainRemoval;
use rows::RowSupply;

use super::bot::HeroBot;
use super::level::HeroDesign;
use crate::sim::level::Limit;
use crate::sim::physics::lattice::Lattice;
use crate::sim::round::charms::{self, CharmRack};
use crate::sim::round::{
    ATTACK, CLICK_TO_FIRE, ChecksumHasher, Input, MissionProgress, QUIT, RoundState, RoundStatus, Rules,
    TICKS_PER_SECOND, TURN_SPEED,
};

pub const FIELD: Vec2 = Vec2::new(12.0, 16.0);
pub const CANNON: Vec2 = Vec2::new(6.0, 15.0);
pub const LATTICE: Lattice = Lattice::staggered(12);
/// A bubble whose centre stays below this line of the field loses the round.
pub const LOSING_Y: f32 = 13.5;
const BONUS_A_SECOND: i64 = 2;

/// Places are measured from the ceiling, as on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeroEvent {
    /// Where two play, what follows is this player's doing.
    By(usize),
    /// The shot has popped the bubble that the partner had just left, for so many more points.
    SetUp(i64),
    Fired(HeroShot),
    Swapped,
    BareClick,
    Bounced(Vec2),
    Entered(Portal),
    ShotLost(Vec2),
    /// What this shot does follows in the same tick.
    Landed(Bubble),
    /// A charm strikes here, or a special goes off by itself in the finale. What it does follows in the same tick.
    WentOff(Vec2),
    Removed(Bubble, RemovalCause),
    /// The bubble is given as it was before the hit.
    IceHit(Bubble),
    Earned(HeroBonus, i64),
    /// The cluster has turned on its hub by so many radians.
    Spun(f32),
    /// So much more of a tall level has come into view.
    Scrolled(f32),
    /// It falls for no points, because the level or Luna has left it hanging.
    Shed(Bubble),
    /// Everything has come down under a new row.
    RowAdded,
    /// A rival's bubble has risen and stuck here.
    Arrived(Bubble),
    Moth(MothEvent),
}

#[derive(Clone, Debug)]
pub struct Hero {
    board: HeroBoard,
    floating: FloatingPieces,
    moth: Option<Moth>,
    /// One for each player.
    pub guns: ArrayVec<HeroGun, 2>,
    set_ups: u32,
    set_up_points: i64,
    ticks: u32,
    /// When the time is up. A mission need not have a clock.
    last_tick: Option<u32>,
    shots_fired: u32,
    counts: RemovalCounts,
    /// Each freed firefly shows the whole path of one shot.
    guiding_fireflies: u32,
    /// For the time that is left when a classic round is won.
    bonus: i64,
    mission: Option<HeroMission>,
    finale: Option<HeroFinale>,
    rows: Option<RowSupply>,
    battle: Option<HeroBattle>,
    charms: Option<Box<CharmRack>>,
    is_puzzle: bool,
    state: RoundState,
    shot_speed: f32,
    magnet_strength: f32,
}

impl Hero {
    pub fn board(&self) -> &HeroBoard {
        &self.board
    }

    pub fn floating(&self) -> &FloatingPieces {
        &self.floating
    }

    pub fn moth(&self) -> Option<&Moth> {
        self.moth.as_ref()
    }

    /// The first player's.
    pub fn waiting(&self) -> [HeroShot; 2] {
        self.guns[0].waiting()
    }

    /// The shots that the player knows to be coming: two, or all of a puzzle's, and never more than may be fired.
    pub fn known_shots(&self) -> impl Iterator<Item = HeroShot> + Clone {
        let written = if self.is_puzzle { self.guns[0].dealer.written_to_come() } else { &[] };
        let allowed = self.progress().and_then(|progress| progress.left(Limit::Shots)).unwrap_or(u32::MAX);
        self.waiting().into_iter().chain(written.iter().copied()).take(allowed as usize)
    }

    pub fn can_swap(&self) -> bool {
        self.known_shots().nth(1).is_some()
    }

    pub fn is_puzzle(&self) -> bool {
        self.is_puzzle
    }

    /// Whether more shots may be fired, once any that is in the air has stopped.
    pub fn takes_shots(&self) -> bool {
        let has_run_out =
            self.ticks_left() == Some(0) || self.progress().is_some_and(|progress| progress.exhausted().is_some());
        self.is_in_play() && !has_run_out
    }

    pub fn is_in_play(&self) -> bool {
        self.state == RoundState::Playing && self.finale.is_none()
    }

    fn has_shot_in_air(&self) -> bool {
        self.guns.iter().any(|gun| gun.flying.is_some())
    }

    /// How often one player has popped the bubble that the other had just left.
    pub fn set_ups(&self) -> u32 {
        self.set_ups
    }

    pub fn set_up_points(&self) -> i64 {
        self.set_up_points
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn ticks_left(&self) -> Option<u32> {
        self.last_tick.map(|last| last.saturating_sub(self.ticks))
    }

    pub fn counts(&self) -> &RemovalCounts {
        &self.counts
    }

    pub fn guiding_fireflies(&self) -> u32 {
        self.guiding_fireflies
    }

    pub fn bonus(&self) -> i64 {
        self.bonus
    }

    pub fn mission(&self) -> Option<&HeroMission> {
        self.mission.as_ref()
    }

    fn score(&self) -> i64 {
        self.counts.points() + self.set_up_points + self.bonus + self.mission().map_or(0, HeroMission::bonus_points)
    }

    /// How `shot` would come to rest if fired at `angle` after `wait` ticks. `visit` is given each step of its way.
    pub fn foresee(
        &self,
        seat: usize,
        shot: HeroShot,
        angle: f32,
        wait: u32,
        visit: impl FnMut(Vec2, CourseStep),
    ) -> Option<HeroLanding> {
        let course = self.course();
        course.finish(course.launch(shot, self.guns[seat].cannon.pivot, angle), self.ticks + wait, visit)
    }

    /// Where the shot in the air will win the round, and in how many ticks, if it will.
    pub fn foresee_win(&self, seat: usize) -> Option<(Vec2, u32)> {
        let mut ticks = 0;
        let landing = self.course().finish(self.guns[seat].flying?, self.ticks, |_, _| ticks += 1)?;
        self.outcome(landing).wins.then_some((landing.bubble.at, ticks))
    }

    /// The round as it would be once the loaded shot, or the other, had come to `landing`. A hub does not turn.
    pub fn after(&self, is_swapped: bool, landing: HeroLanding) -> Self {
        let mut hero = self.clone();
        if is_swapped {
            hero.guns[0].dealer.waiting.reverse();
        }
        hero.take_shot(0);
        hero.land(0, landing, Vec2::ZERO, &mut |_| {});
        hero
    }

    fn course(&self) -> ShotCourse<'_> {
        ShotCourse::new(&self.board, &self.floating, self.shot_speed, self.magnet_strength)
    }

    /// Lets `act` play one player's part of a tick. Where there are two, its events are marked as that player's.
    fn as_seat(&mut self, seat: usize, events: &mut Vec<HeroEvent>, act: impl FnOnce(&mut Self, &mut Vec<HeroEvent>)) {
        let first = events.len();
        act(self, events);
        if self.guns.len() > 1 && events.len() > first {
            events.insert(first, HeroEvent::By(seat));
        }
    }
}

impl Rules for Hero {
    type Design = HeroDesign;
    type Event = HeroEvent;
    type Bot = HeroBot;

    const VERSION: u32 = 2;
    const COMMANDS: &'static [&'static str] = &[CLICK_TO_FIRE, TURN_SPEED, ATTACK, QUIT];

    fn start(design: &HeroDesign, seed: u64, events: &mut Vec<HeroEvent>) -> Self {
        let mut board = HeroBoard::new(design);
        let unsupported = board.unsupported();
        events.extend(unsupported.iter().map(|&index| HeroEvent::Shed(board.bubble(index))));
        board.remove(|index| unsupported.contains(&index));
        board.scroll_to_lowest();
        let mut floating = FloatingPieces::new(&design.grid, design.magnet_speed as f32, &board);
        let moth =
            Moth::new(design, seed, &mut MothStage { board: &mut board, floating: &mut floating, tell: &mut |_| {} });

        let mut mission = design.played_mission().as_ref().map(HeroMission::new);
        mission.iter_mut().for_each(|mission| mission.progress.set_left_to_clear(board.left_to_clear()));
        let last_tick = match &mission {
            Some(mission) => mission.progress.left(Limit::Seconds).map(|seconds| seconds * TICKS_PER_SECOND),
            None if design.endless => None,
            None => Some((design.seconds * f64::from(TICKS_PER_SECOND)).round() as u32),
        };
        Self {
            guns: (0..design.players)
                .map(|seat| HeroGun::new(design, seed, seat, &useful_colours(&board, mission.as_ref())))
                .collect(),
            set_ups: 0,
            set_up_points: 0,
            floating,
            moth,
            board,
            ticks: 0,
            last_tick,
            shots_fired: 0,
            counts: RemovalCounts::default(),
            guiding_fireflies: 0,
            bonus: 0,
            mission,
            finale: None,
            rows: RowSupply::new(design, seed),
            battle: design.battle.then(|| HeroBattle::new(seed)),
            charms: None,
            is_puzzle: design.is_puzzle(),
            state: RoundState::Playing,
            shot_speed: design.shot_speed as f32,
            magnet_strength: design.magnet_strength as f32,
        }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<HeroEvent>) {
        self.battle.iter_mut().for_each(|battle| battle.take_attacks(inputs));
        let seats = 0..self.guns.len();
        let mut inputs = inputs.iter().filter(|input| seats.contains(&input.player.into()));
        if let Some(finale) = self.finale {
            self.ticks += 1;
            return self.play_finale(finale, inputs.any(|input| input.control.is_command(QUIT)), events);
        }
        seats.clone().for_each(|seat| self.as_seat(seat, events, |hero, events| hero.fire_if_ready(seat, events)));
        for &Input { player, control } in inputs {
            self.as_seat(player.into(), events, |hero, events| hero.apply_control(player.into(), control, events));
            if self.state != RoundState::Playing {
                return;
            }
        }
        self.guns.iter_mut().for_each(|gun| gun.cannon.turn());
        self.ticks += 1;
        self.mission.iter_mut().for_each(|mission| mission.progress.tick());
        for seat in seats {
            if self.is_in_play() {
                self.as_seat(seat, events, |hero, events| hero.fly(seat, hero.ticks - 1, events));
            }
        }
        if self.is_in_play() {
            self.tick_rows(events);
        }
        if self.is_in_play() {
            self.tick_battle(events);
        }
        if self.is_in_play() && !self.has_shot_in_air() {
            charms::act(self, events);
        }
        if self.is_in_play() && !self.has_shot_in_air() && !self.takes_shots() && !self.has_busy_charms() {
            self.state = if self.mission.is_some() { RoundState::Lost } else { RoundState::Over };
        }
    }

    fn status(&self, _player: u8) -> RoundStatus {
        let may_rank = self.mission.is_none() || self.state != RoundState::Lost;
        let battle = self.battle.as_ref().map(|battle| battle.counts).unwrap_or_default();
        RoundStatus { may_rank, battle, ..RoundStatus::new(self.state, self.score()) }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn charms(&self) -> Option<&CharmRack> {
        self.charms.as_deref()
    }

    fn progress(&self) -> Option<&MissionProgress> {
        self.mission().map(|mission| &mission.progress)
    }

    fn hash(&self, hasher: &mut ChecksumHasher) {
        report::hash(self, hasher);
    }

    fn detail(&self) -> serde_json::Value {
        report::detail(self)
    }
}

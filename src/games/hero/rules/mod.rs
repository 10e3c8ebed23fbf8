//! Bubble Hero's rules: a bubble shooter that is played for points against the clock, or for a mission's goal.

mod board;
mod bubble;
mod charmed;
mod counts;
mod course;
mod dealer;
mod finale;
mod floating;
mod hub;
mod landing;
mod mission;
mod moth;
mod removal;
mod report;
mod rows;
#[cfg(test)]
mod tests;

use glam::Vec2;

pub use board::HeroBoard;
pub use bubble::{Bubble, BubbleKind, COLOUR_ITEMS, FIREFLY, HeroShot, ICE, ICE_LETTERS, RemovalCause};
pub use counts::{DAMAGE_POINTS, RemovalCounts};
pub use course::{CourseStep, HeroLanding, PORTAL_RADIUS, ShotTricks};
use course::{HeroFlight, ShotCourse};
use dealer::{BubbleDealer, useful_colours};
use finale::HeroFinale;
pub use finale::{POINTS_A_SECOND_LEFT, POINTS_A_SHOT_LEFT};
pub use floating::{FieldMagnet, FloatingKind, FloatingPieces, MAX_FLOATING, MagnetRail, Portal};
pub use hub::SpinningHub;
pub use landing::ShotOutcome;
pub use mission::{HeroBonus, HeroMission, MAX_MULTIPLIER};
use moth::MothStage;
pub use moth::{MAX_MARKS, MAX_PERCHES, MOTH_REACH, Moth, MothEvent, SHOT_DAMAGE, SPECIAL_DAMAGE, harm_by_bubble};
pub use removal::ChainRemoval;
use rows::RowSupply;

use super::level::HeroDesign;
use crate::sim::level::Limit;
use crate::sim::physics::lattice::Lattice;
use crate::sim::round::charms::{self, CharmRack};
use crate::sim::round::{
    Action, CLICK_TO_FIRE, Cannon, ChecksumHasher, Control, Input, MissionProgress, QUIT, RoundState, RoundStatus,
    Rules, ShooterBot, TICKS_PER_SECOND, TURN_SPEED, Trigger,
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
    Moth(MothEvent),
}

#[derive(Clone, Debug)]
pub struct Hero {
    board: HeroBoard,
    floating: FloatingPieces,
    moth: Option<Moth>,
    pub cannon: Cannon,
    dealer: BubbleDealer,
    flying: Option<HeroFlight>,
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

    pub fn waiting(&self) -> [HeroShot; 2] {
        self.dealer.waiting
    }

    /// The shots that the player knows to be coming: two, or all of a puzzle's, and never more than may be fired.
    pub fn known_shots(&self) -> impl Iterator<Item = HeroShot> + Clone {
        let written = if self.is_puzzle { self.dealer.written_to_come() } else { &[] };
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

    fn is_in_play(&self) -> bool {
        self.state == RoundState::Playing && self.finale.is_none()
    }

    pub fn flying(&self) -> Option<(HeroShot, Vec2)> {
        self.flying.map(|flying| (flying.shot, flying.flight.position))
    }

    fn has_shot_in_air(&self) -> bool {
        self.flying.is_some()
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
        self.counts.points() + self.bonus + self.mission().map_or(0, HeroMission::bonus_points)
    }

    /// How `shot` would come to rest if fired at `angle` after `wait` ticks. `visit` is given each step of its way.
    pub fn foresee(
        &self,
        shot: HeroShot,
        angle: f32,
        wait: u32,
        visit: impl FnMut(Vec2, CourseStep),
    ) -> Option<HeroLanding> {
        let course = self.course();
        course.finish(course.launch(shot, angle), self.ticks + wait, visit)
    }

    /// Where the shot in the air will win the round, and in how many ticks, if it will.
    pub fn foresee_win(&self) -> Option<(Vec2, u32)> {
        let mut ticks = 0;
        let landing = self.course().finish(self.flying?, self.ticks, |_, _| ticks += 1)?;
        self.outcome(landing).wins.then_some((landing.bubble.at, ticks))
    }

    /// The round as it would be once the loaded shot, or the other, had come to `landing`. A hub does not turn.
    pub fn after(&self, is_swapped: bool, landing: HeroLanding) -> Self {
        let mut hero = self.clone();
        if is_swapped {
            hero.dealer.waiting.reverse();
        }
        hero.take_shot();
        hero.land(landing, Vec2::ZERO, &mut |_| {});
        hero
    }

    fn course(&self) -> ShotCourse<'_> {
        ShotCourse::new(&self.board, &self.floating, self.shot_speed, self.magnet_strength)
    }

    fn apply_control(&mut self, control: Control, events: &mut Vec<HeroEvent>) {
        match control {
            _ if control.is_command(QUIT) => self.state = RoundState::Over,
            Control::Action { action: Action::Swap | Action::Down, down: true } => {
                if self.can_swap() {
                    self.dealer.waiting.reverse();
                    events.push(HeroEvent::Swapped);
                }
            }
            _ => match self.cannon.apply_control(control) {
                Some(Trigger::Pulled) => self.fire_if_ready(events),
                Some(Trigger::BareClick) => events.push(HeroEvent::BareClick),
                None => {}
            },
        }
    }

    fn fire_if_ready(&mut self, events: &mut Vec<HeroEvent>) {
        let ready = self.flying.is_none() && self.takes_shots();
        if ready && let Some(angle) = self.cannon.take_pull() {
            let shot = self.take_shot();
            self.flying = Some(self.course().launch(shot, angle));
            events.push(HeroEvent::Fired(shot));
        }
    }

    fn take_shot(&mut self) -> HeroShot {
        self.shots_fired += 1;
        self.guiding_fireflies = self.guiding_fireflies.saturating_sub(1);
        self.mission.iter_mut().for_each(|mission| mission.progress.spend(Limit::Shots));
        self.dealer.take(&useful_colours(&self.board, self.mission.as_ref()))
    }

    fn fly(&mut self, tick: u32, events: &mut Vec<HeroEvent>) {
        let Some(mut flying) = self.flying.take() else { return };
        match self.course().step(&mut flying, tick) {
            CourseStep::Flew => {}
            CourseStep::Bounced(at) => events.push(HeroEvent::Bounced(at)),
            CourseStep::Entered(portal) => events.push(HeroEvent::Entered(portal)),
            CourseStep::Landed(landing) => {
                let landing = self.attracted(landing);
                return self.land(landing, flying.flight.velocity / self.shot_speed, &mut |event| events.push(event));
            }
            CourseStep::Lost => {
                self.mission.iter_mut().for_each(HeroMission::miss);
                self.note_move(flying.flight.position, &RemovalCounts::default());
                events.push(HeroEvent::ShotLost(flying.flight.position));
                return self.give_moth_her_turn(0, &mut |event| events.push(event));
            }
        }
        self.flying = Some(flying);
    }
}

impl Rules for Hero {
    type Design = HeroDesign;
    type Event = HeroEvent;
    type Bot = ShooterBot<Self>;

    const VERSION: u32 = 2;
    const COMMANDS: &'static [&'static str] = &[CLICK_TO_FIRE, TURN_SPEED, QUIT];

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
            dealer: BubbleDealer::new(design, seed, &useful_colours(&board, mission.as_ref())),
            floating,
            moth,
            board,
            cannon: Cannon::new(CANNON, false),
            flying: None,
            ticks: 0,
            last_tick,
            shots_fired: 0,
            counts: RemovalCounts::default(),
            guiding_fireflies: 0,
            bonus: 0,
            mission,
            finale: None,
            rows: RowSupply::new(design, seed),
            charms: None,
            is_puzzle: design.is_puzzle(),
            state: RoundState::Playing,
            shot_speed: design.shot_speed as f32,
            magnet_strength: design.magnet_strength as f32,
        }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<HeroEvent>) {
        let mut controls = inputs.iter().filter(|input| input.player == 0).map(|input| input.control);
        if let Some(finale) = self.finale {
            self.ticks += 1;
            return self.play_finale(finale, controls.any(|control| control.is_command(QUIT)), events);
        }
        self.fire_if_ready(events);
        for control in controls {
            self.apply_control(control, events);
            if self.state != RoundState::Playing {
                return;
            }
        }
        self.cannon.turn();
        self.ticks += 1;
        self.mission.iter_mut().for_each(|mission| mission.progress.tick());
        self.fly(self.ticks - 1, events);
        if self.is_in_play() {
            self.tick_rows(events);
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
        RoundStatus { may_rank, ..RoundStatus::new(self.state, self.score()) }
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

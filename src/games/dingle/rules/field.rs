//! One player's whole field, and the order in which things happen in a tick and in a turn.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::barrel::Barrel;
use super::grumble::SNEEZE_SHOTS;
use super::hazards::{Lava, NewRows};
use super::incoming::IncomingBalls;
use super::items::ItemSlots;
use super::mission::{Finale, ScoreSource};
use super::sliders::Sliders;
use super::{DingleBoard, DingleEvent};
use crate::games::dingle::level::{Difficulty, DingleDesign, ROWS};
use crate::sim::physics::lattice::ROW_HEIGHT;
use crate::sim::round::charms::CharmRack;
use crate::sim::round::{ChecksumHasher, Control, MissionProgress, QUIT, RoundState, TICKS_PER_SECOND, Tally};

pub const HEIGHT: f32 = 13.5;
/// Halfway between the centres of the last safe row and the next.
pub const LOSING_Y: f32 = 0.5 + (ROWS as f32 - 0.5) * ROW_HEIGHT;
/// The warning of a row that comes by the clock lasts this long.
const ROW_WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

#[derive(Clone, Debug)]
pub struct Field {
    pub difficulty: Difficulty,
    pub board: DingleBoard,
    /// One for each player who shares the field.
    pub barrels: ArrayVec<Barrel, 2>,
    pub items: ItemSlots,
    pub state: RoundState,
    pub score: i64,
    pub tally: Tally<ScoreSource>,
    pub turns: u32,
    pub streak: u32,
    /// The turns whose balls have stopped.
    turns_ended: u32,
    /// How many rows the ceiling has come down.
    pub ceiling_rows: u32,
    /// For the picture, which they uncover. The rules do not depend on it.
    pub destroyed: usize,
    pub incoming: Option<IncomingBalls>,
    /// How many balls it has sent in all.
    pub sent: u32,
    pub sliders: Sliders,
    pub lava: Option<Lava>,
    pub can_swap: bool,
    pub has_attacks: bool,
    pub progress: Option<MissionProgress>,
    pub(super) charms: Option<Box<CharmRack>>,
    pub(super) grumble_phases: u32,
    pub(super) finale: Option<Finale>,
    new_rows: Option<NewRows>,
    ceiling_drop_shots: Option<u32>,
}

impl Field {
    pub fn new(design: &DingleDesign, seed: u64, player: u8, events: &mut Vec<DingleEvent>) -> Self {
        let mut board = DingleBoard::new(design);
        events.extend(board.settle_at_start().into_iter().map(DingleEvent::Dropped));
        let versus_row_shots = design.new_row_shots.filter(|_| design.versus);
        let mut field = Self {
            difficulty: design.difficulty,
            barrels: (0..design.players).map(|seat| Barrel::new(design, seed, player, seat, &board)).collect(),
            items: ItemSlots::new(&design.items, seed, player),
            state: RoundState::Playing,
            score: 0,
            tally: Tally::of(ScoreSource::ALL),
            turns: 0,
            streak: 0,
            turns_ended: 0,
            has_attacks: design.attacks || design.battle,
            ceiling_rows: 0,
            destroyed: 0,
            incoming: (design.versus || design.battle).then(|| IncomingBalls::new(versus_row_shots, seed, player)),
            sent: 0,
            sliders: Sliders::new(design, &board),
            lava: design.lava_seconds.map(Lava::new),
            can_swap: design.swap,
            progress: design.mission.as_ref().map(MissionProgress::new),
            grumble_phases: design.grumble_phases,
            charms: None,
            finale: None,
            new_rows: NewRows::new(design, seed),
            ceiling_drop_shots: design.ceiling_drop_shots,
            board,
        };
        field.report_totals();
        field
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.board.columns() as f32, HEIGHT)
    }

    /// What must be added to a place on the board to give its place in the field.
    pub fn ceiling(&self) -> Vec2 {
        vec2(0.0, self.ceiling_rows as f32 * ROW_HEIGHT)
    }

    /// How many more shots must stop before the ceiling comes down.
    pub fn shots_to_drop(&self) -> Option<u32> {
        self.ceiling_drop_shots.map(|shots| self.shots_to_every(shots))
    }

    pub fn shots_to_row(&self) -> Option<u32> {
        let in_versus = self.incoming.as_ref().and_then(|incoming| incoming.new_row_shots);
        in_versus.or_else(|| self.new_rows.as_ref()?.every_shots).map(|shots| self.shots_to_every(shots))
    }

    /// How many ticks are left until the clock brings a new row.
    pub fn ticks_to_row(&self) -> Option<u32> {
        self.new_rows.as_ref()?.ticks_left()
    }

    /// How many rows have come, in an endless round.
    pub fn endless_rows(&self) -> Option<u32> {
        Some(self.new_rows.as_ref()?.endless?.rows)
    }

    /// Classic maps alone are scored by their chains' squares, and ranked by their turns.
    pub fn is_classic(&self) -> bool {
        self.progress.is_none() && self.endless_rows().is_none()
    }

    pub fn shots_to_sneeze(&self) -> Option<u32> {
        self.sliders.grumble().map(|_| self.shots_to_every(SNEEZE_SHOTS))
    }

    fn shots_to_every(&self, shots: u32) -> u32 {
        shots - self.turns_ended % shots
    }

    /// Whether everything is about to come down a row, by the next shot or by the clock.
    pub fn is_about_to_drop(&self) -> bool {
        let is_time = self.ticks_to_row().is_some_and(|ticks| ticks <= ROW_WARNING_TICKS);
        self.shots_to_drop() == Some(1) || self.shots_to_row() == Some(1) || is_time
    }

    /// A ball whose centre stays below this height in the field loses the round. Lava lifts it.
    pub fn losing_y(&self) -> f32 {
        LOSING_Y - self.lava.map_or(0.0, |lava| lava.rows() * ROW_HEIGHT)
    }

    /// The height in the field of the lowest ball's centre.
    pub fn lowest_y(&self) -> Option<f32> {
        self.board.positions().iter().map(|at| at.y).reduce(f32::max).map(|y| y + self.ceiling().y)
    }

    pub fn has_overflowed(&self) -> bool {
        self.lowest_y().is_some_and(|y| y > self.losing_y())
    }

    /// Whether the player still has shots to fire. In a mission's finale the round goes on without them.
    pub fn is_in_play(&self) -> bool {
        self.state == RoundState::Playing && self.finale.is_none()
    }

    pub fn has_won(&self) -> bool {
        self.state == RoundState::Won || self.finale.is_some()
    }

    /// Each control comes with the seat of its player's barrel.
    pub fn tick(
        &mut self,
        mut controls: impl Iterator<Item = (usize, Control)> + Clone,
        events: &mut Vec<DingleEvent>,
    ) {
        if self.finale.is_some() {
            // Leaving in the finale costs neither the win nor its points.
            let is_leaving = controls.any(|(_, control)| control.is_command(QUIT));
            self.tick_finale(events);
            while is_leaving && self.state == RoundState::Playing {
                self.tick_finale(events);
            }
            return;
        }
        for seat in 0..self.barrels.len() {
            let first = events.len();
            self.tick_barrel(
                seat,
                controls.clone().filter(|&(whose, _)| whose == seat).map(|(_, control)| control),
                events,
            );
            if self.barrels.len() > 1 && events.len() > first {
                events.insert(first, DingleEvent::By(seat));
            }
        }
        self.tick_clocks(events);
    }

    /// Moves all that goes by time. What would change the board or end the round waits for the ball in the air.
    fn tick_clocks(&mut self, events: &mut Vec<DingleEvent>) {
        self.sliders.tick();
        self.lava.iter_mut().for_each(Lava::rise);
        self.new_rows.iter_mut().for_each(NewRows::tick);
        self.report(MissionProgress::tick);
        if self.ticks_to_row() == Some(ROW_WARNING_TICKS) {
            events.push(DingleEvent::CeilingWarning);
        }
        if self.has_shot_in_air() {
            return;
        }
        let has_ended = self.is_goal_met() || self.board.balls().len() == 0;
        if !has_ended && self.new_rows.as_mut().is_some_and(NewRows::take_timed_row) {
            self.add_row(events);
            self.follow_board();
        }
        // The shot that meets a goal wins wherever it has landed, but only a player above the line has survived.
        if self.has_overflowed() && (!self.is_goal_met() || self.is_survival()) {
            self.state = RoundState::Lost;
        } else if self.progress.is_some() {
            self.judge_mission(events);
        } else if self.state == RoundState::Playing && self.board.balls().len() == 0 {
            self.state = RoundState::Won;
        }
    }

    pub(super) fn end_turn(&mut self, events: &mut Vec<DingleEvent>) {
        self.turns_ended += 1;
        self.report_totals();
        if self.board.balls().len() > 0 {
            if !self.is_goal_met() {
                self.take_the_maps_turn(events);
            }
        } else if !self.is_classic() {
            self.reward_all_clear(events);
        } else {
            return;
        }
        if !self.has_overflowed() && !self.is_goal_met() {
            events.extend(
                (self.shots_to_drop() == Some(1) || self.shots_to_row() == Some(1))
                    .then_some(DingleEvent::CeilingWarning),
            );
            self.follow_board();
        }
    }

    /// Does all that a map does between two shots.
    fn take_the_maps_turn(&mut self, events: &mut Vec<DingleEvent>) {
        let turns = self.turns_ended;
        let is_due = |shots: Option<u32>| shots.is_some_and(|shots| turns.is_multiple_of(shots));
        self.board.turn_changers();
        if is_due(Some(SNEEZE_SHOTS)) {
            self.sneeze(events);
        }
        if is_due(self.ceiling_drop_shots) {
            self.ceiling_rows += 1;
            events.push(DingleEvent::CeilingDropped);
        }
        if is_due(self.new_rows.as_ref().and_then(|rows| rows.every_shots)) {
            self.add_row(events);
        }
        let room = self.size() - self.ceiling();
        if let Some(incoming) = &mut self.incoming {
            incoming.deliver(self.turns, &mut self.board, room, &self.barrels[0].dealer, events);
        }
    }

    pub(super) fn add_row(&mut self, events: &mut Vec<DingleEvent>) {
        self.new_rows.iter_mut().for_each(|rows| rows.add_one(&mut self.board, &self.barrels[0].dealer, events));
        self.barrels.iter_mut().for_each(|barrel| barrel.left_for_partner = None);
        // Rows would otherwise push a bumper into the barrel.
        self.board.remove_bumpers_below(LOSING_Y - self.ceiling().y);
    }

    /// Brings what depends on the balls up to date with them.
    pub(super) fn follow_board(&mut self) {
        self.barrels.iter_mut().for_each(|barrel| barrel.dealer.follow(&self.board));
        self.sliders.follow(&self.board, self.ceiling());
        self.report_totals();
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.state as u8).whole(self.score).whole(self.turns).whole(self.streak);
        for barrel in &self.barrels {
            hasher.whole(barrel.fuse_ticks).whole(self.ceiling_rows).whole(barrel.flying.is_some());
            barrel.cannon.hash(hasher);
            barrel.dealer.hash(hasher);
        }
        self.items.hash(hasher);
        self.incoming.iter().for_each(|incoming| incoming.hash(hasher));
        self.barrels
            .iter()
            .flat_map(|barrel| barrel.flying)
            .for_each(|flying| flying.hash(hasher, self.progress.is_some()));
        for ball in self.board.balls() {
            hasher.whole(ball.colour).point(ball.at);
            ball.kind.code().into_iter().for_each(|code| _ = hasher.whole(code));
        }
        self.sliders.hash(hasher);
        self.lava.iter().for_each(|lava| lava.hash(hasher));
        self.new_rows.iter().for_each(|rows| rows.hash(hasher));
        self.finale.iter().for_each(|finale| finale.hash(hasher));
    }
}

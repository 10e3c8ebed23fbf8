//! One player's barrel on a field: aiming, the fuse, and firing.

use glam::{Vec2, vec2};

use super::dealer::BallDealer;
use super::incoming::IncomingBalls;
use super::shot::FlyingShot;
use super::{DingleBoard, DingleEvent, DingleShot, Field, SLOT_KEYS};
use crate::games::dingle::level::DingleDesign;
use crate::sim::level::Limit;
use crate::sim::round::{Action, Cannon, Control, QUIT, RoundState, TICKS_PER_SECOND};

const BARREL_Y: f32 = 12.5;
pub const FUSE_TICKS: u32 = 7 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Barrel {
    pub cannon: Cannon,
    /// It stands still, full, while a ball is in the air.
    pub fuse_ticks: u32,
    /// Where on the board its last ball has stuck without popping. A partner who pops that ball has been set up.
    pub left_for_partner: Option<Vec2>,
    pub(super) flying: Option<FlyingShot>,
    pub(super) dealer: BallDealer,
}

impl Barrel {
    /// `player` is the field's in a match, and `seat` the barrel's on the field.
    pub(super) fn new(design: &DingleDesign, seed: u64, player: u8, seat: u8, board: &DingleBoard) -> Self {
        let pivot = vec2(board.columns() as f32 * (f32::from(seat) + 0.5) / f32::from(design.players), BARREL_Y);
        let dealer = BallDealer::new(design, seed, player, seat, board);
        Self { cannon: Cannon::new(pivot, true), fuse_ticks: FUSE_TICKS, left_for_partner: None, flying: None, dealer }
    }

    pub fn waiting(&self) -> [u8; 2] {
        self.dealer.waiting
    }

    /// The ball in the air, and its place on the board.
    pub fn flying(&self) -> Option<(DingleShot, Vec2)> {
        self.flying.map(|flying| (flying.shot, flying.flight.position))
    }
}

impl Field {
    pub fn has_shot_in_air(&self) -> bool {
        self.barrels.iter().any(|barrel| barrel.flying.is_some())
    }

    /// Plays one player's part of a tick.
    pub(super) fn tick_barrel(
        &mut self,
        seat: usize,
        controls: impl Iterator<Item = Control>,
        events: &mut Vec<DingleEvent>,
    ) {
        self.fire_if_pulled(seat, events);
        for control in controls {
            self.apply_control(seat, control, events);
        }
        self.barrels[seat].cannon.turn();
        if self.barrels[seat].flying.is_some() {
            self.fly(seat, events);
        } else if self.barrels[seat].fuse_ticks > 1 {
            self.barrels[seat].fuse_ticks -= 1;
        } else if self.is_loaded(seat) {
            events.push(DingleEvent::FuseBlew);
            self.fire(seat, self.barrels[seat].cannon.angle, events);
        }
    }

    /// A field is judged, and gets its rows, only while no ball is in the air. So a partner must wait for those.
    pub fn is_loaded(&self, seat: usize) -> bool {
        let is_decided = self.progress.as_ref().is_some_and(|progress| progress.state() != RoundState::Playing);
        let must_settle = || is_decided || self.ticks_to_row() == Some(0) || self.has_overflowed();
        self.barrels[seat].flying.is_none()
            && !(self.barrels.len() > 1 && must_settle())
            && !(is_decided && self.has_busy_charms())
    }

    fn apply_control(&mut self, seat: usize, control: Control, events: &mut Vec<DingleEvent>) {
        let pressed = |key: &Action| control == Control::Action { action: *key, down: true };
        let mut note_arming =
            |has_item| events.push(if has_item { DingleEvent::Armed } else { DingleEvent::EmptySlot });
        match SLOT_KEYS.iter().position(pressed) {
            Some(slot) => {
                self.items.armed_by = seat;
                note_arming(self.items.toggle(slot));
            }
            None if control.is_command(QUIT) => self.state = RoundState::Over,
            None if self.can_swap && [Action::Swap, Action::Down].iter().any(pressed) => {
                self.barrels[seat].dealer.waiting.reverse();
                events.push(DingleEvent::Swapped);
            }
            // Half of a keyboard has only one key to spare for all five slots.
            None if (self.has_attacks || self.barrels.len() > 1) && pressed(&Action::Swap) => {
                self.items.armed_by = seat;
                note_arming(self.items.arm_next());
            }
            None => {
                self.barrels[seat].cannon.apply_control(control);
                self.fire_if_pulled(seat, events);
            }
        }
    }

    fn fire_if_pulled(&mut self, seat: usize, events: &mut Vec<DingleEvent>) {
        if self.is_loaded(seat)
            && let Some(angle) = self.barrels[seat].cannon.take_pull()
        {
            self.fire(seat, angle, events);
        }
    }

    fn fire(&mut self, seat: usize, angle: f32, events: &mut Vec<DingleEvent>) {
        let shot = DingleShot { colour: self.barrels[seat].dealer.take(&self.board), item: self.items.spend(seat) };
        (self.barrels[seat].flying, self.barrels[seat].fuse_ticks) = (Some(self.launch(seat, shot, angle)), FUSE_TICKS);
        self.turns += 1;
        self.incoming.iter_mut().for_each(IncomingBalls::note_shot);
        self.report(|progress| progress.spend(Limit::Shots));
        events.push(DingleEvent::Fired);
    }

    /// Follows a ball of `seat`'s that has stuck `at`, or else has popped. Says whether it has popped the one that the
    /// partner has just left, which doubles its points and in a mission gives the shot back.
    pub(super) fn judge_set_up(&mut self, seat: usize, stuck_at: Option<Vec2>, events: &mut Vec<DingleEvent>) -> bool {
        if self.barrels.len() == 1 {
            return false;
        }
        self.barrels[seat].left_for_partner = stuck_at;
        let is_set_up =
            self.barrels[1 - seat].left_for_partner.take_if(|left| !self.board.positions().contains(left)).is_some();
        if is_set_up {
            self.report(|progress| progress.refund(Limit::Shots));
            events.push(DingleEvent::SetUp);
        }
        is_set_up
    }
}

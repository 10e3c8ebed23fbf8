//! Dingle Pop's rules: clear the field in as few turns as you can.

mod board;
mod dealer;
mod field;
mod incoming;
mod items;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde_json::json;

pub use board::{BUMPER, DingleBoard, ShotRemoval};
pub use field::{FUSE_TICKS, Field, HEIGHT, LOSING_Y};
pub use incoming::MOST_AT_ONCE;
pub use items::{Item, SLOT_KEYS, SLOTS};

use super::level::DingleDesign;
use crate::sim::physics::flight::Bounce;
use crate::sim::round::{ChecksumHasher, Input, QUIT, RoundState, RoundStatus, Rules, TICK_SECONDS, TURN_SPEED, tidy};

/// In versus, a computer says its strength with it, so that a replay shows who played.
pub const COMPUTER: &str = "computer";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    /// From 1 to 8.
    pub colour: u8,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DingleShot {
    pub colour: u8,
    pub item: Option<Item>,
}

/// Places are on the board, before any drop of the ceiling in the same tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DingleEvent {
    FuseBlew,
    Fired,
    Bounced(Bounce),
    ShotLost(Vec2),
    /// What this shot removes and scores follows in the same tick.
    Landed(Ball, Option<Item>),
    Popped(Ball),
    Dropped(Ball),
    Scored(i64),
    StreakGrew,
    /// Into this slot.
    ItemWon(usize),
    /// Or put back.
    Armed,
    EmptySlot,
    CeilingWarning,
    CeilingDropped,
    /// So many balls, to the opponent.
    Sent(u32),
    /// What follows in this tick is placed after the move down.
    RowAdded,
    Arrived(Ball),
}

#[derive(Clone, Debug)]
pub struct Dingle {
    pub field: Field,
}

impl Rules for Dingle {
    type Design = DingleDesign;
    type Event = DingleEvent;
    type Bot = super::bot::DingleBot;

    const VERSION: u32 = 1;
    const COMMANDS: &'static [&'static str] = &[TURN_SPEED, COMPUTER, QUIT];

    fn start(design: &DingleDesign, seed: u64, events: &mut Vec<DingleEvent>) -> Self {
        Self { field: Field::new(design, seed, 0, events) }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<DingleEvent>) {
        self.field.tick(inputs.iter().filter(|input| input.player == 0).map(|input| input.control), events);
    }

    fn status(&self, _player: u8) -> RoundStatus {
        let Field { state, score, turns, .. } = self.field;
        RoundStatus { turns: Some(turns), may_rank: state == RoundState::Won, ..RoundStatus::new(state, score) }
    }

    fn field(&self) -> Vec2 {
        self.field.size()
    }

    fn hash(&self, hasher: &mut ChecksumHasher) {
        self.field.hash(hasher);
    }

    fn detail(&self) -> serde_json::Value {
        self.field.detail()
    }
}

impl Field {
    pub fn detail(&self) -> serde_json::Value {
        let balls = self.board.balls().map(
            |Ball { colour, at }| json!({ "colour": colour, "x": tidy(at.x), "y": tidy(at.y + self.ceiling().y) }),
        );
        let slots = self.items.slots.map(|slot| slot.map(Item::name));
        json!({
            "turns": self.turns,
            "streak": self.streak,
            "items": Vec::from_iter(slots.into_iter().flatten()),
            "slots": slots,
            "armed": self.items.armed_item().map(Item::name),
            "waiting": self.waiting(),
            "flying": self.flying().is_some(),
            "angle": tidy(self.cannon.angle.to_degrees()),
            "fuse_seconds": tidy(self.fuse_ticks as f32 * TICK_SECONDS),
            "ceiling_rows": self.ceiling_rows,
            "balls": balls.collect::<Vec<_>>(),
        })
    }
}

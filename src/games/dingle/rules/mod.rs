//! Dingle Pop's rules: clear the field in as few turns as you can, or meet a mission's goal.

pub mod ball;
mod barrel;
mod board;
mod charmed;
mod dealer;
mod field;
mod grumble;
mod hazards;
mod incoming;
mod items;
mod mission;
mod shot;
mod sliders;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde_json::json;

pub use ball::{Ball, BallKind};
pub use barrel::{Barrel, FUSE_TICKS};
pub use board::{DingleBoard, ShotRemoval};
pub use field::{Field, HEIGHT, LOSING_Y};
pub use hazards::DROPS_A_LAVA_ROW;
pub use incoming::MOST_AT_ONCE;
pub use items::{Item, SLOT_KEYS, SLOTS};
pub use mission::{BANK_SHOT, Leftover, POPS_AN_ITEM, ScoreSource, mission_points};
pub use shot::MAX_STREAK_FACTOR;
pub use sliders::{GRUMBLE_REACH, MAX_SLIDERS, SlidingBumper, is_above_grumble};

use super::level::DingleDesign;
use crate::sim::physics::flight::Bounce;
use crate::sim::round::charms::{self, CharmRack};
use crate::sim::round::{
    ATTACK, BattleCounts, ChecksumHasher, Input, MissionProgress, QUIT, RoundState, RoundStatus, Rules, TICK_SECONDS,
    TURN_SPEED, tidy,
};

/// In versus, a computer says its strength with it, so that a replay shows who played.
pub const COMPUTER: &str = "computer";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DingleShot {
    pub colour: u8,
    pub item: Option<Item>,
}

/// Places are on the board, before any drop of the ceiling in the same tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DingleEvent {
    /// Where two share the field, what follows is the doing of the player in this seat.
    By(usize),
    /// The shot has popped the ball that the partner had just left.
    SetUp,
    /// In versus, a streak has added so many balls to an attack.
    Chained(u32),
    /// So many of the opponent's balls have been cancelled.
    Blocked(u32),
    FuseBlew,
    Fired,
    Bounced(Bounce),
    ShotLost(Vec2),
    /// What this shot removes and scores follows in the same tick.
    Landed(Ball, Option<Item>),
    /// A charm has struck here. What it removes and scores follows in the same tick.
    Struck(Vec2),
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
    Swapped,
    /// The ball, as it was, has lost its cloud or its lock.
    Uncovered(Ball),
    /// The shot that has just removed something had bounced. Only a mission says so.
    BankShot,
    /// So many removed balls were above the Grumble.
    GrumbleHit(u32),
    /// He has begun a new phase.
    GrumbleAngered,
    Sneezed,
    CloudedOver(Vec2),
    /// A mission's field is empty, which pays so many points.
    AllClear(i64),
    /// The finale begins.
    GoalMet,
    Firework {
        leftover: Leftover,
        points: i64,
    },
}

#[derive(Clone, Debug)]
pub struct Dingle {
    pub field: Field,
}

impl Rules for Dingle {
    type Design = DingleDesign;
    type Event = DingleEvent;
    type Bot = super::bot::DingleBot;

    const VERSION: u32 = 2;
    const COMMANDS: &'static [&'static str] = &[TURN_SPEED, COMPUTER, ATTACK, QUIT];

    fn start(design: &DingleDesign, seed: u64, events: &mut Vec<DingleEvent>) -> Self {
        Self { field: Field::new(design, seed, 0, events) }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<DingleEvent>) {
        if let Some(incoming) = &mut self.field.incoming {
            let attacks = inputs.iter().map(|input| input.control.attacking_balls());
            incoming.waiting = attacks.fold(incoming.waiting, u32::saturating_add);
        }
        self.field.tick(inputs.iter().map(|input| (input.player.into(), input.control)), events);
        if self.field.is_in_play() && !self.field.has_shot_in_air() {
            charms::act(self, events);
        }
    }

    fn status(&self, _player: u8) -> RoundStatus {
        let Field { state, score, turns, .. } = self.field;
        // A mission ranks by its score alone.
        let turns = self.field.is_classic().then_some(turns);
        let may_rank = state == if self.field.endless_rows().is_some() { RoundState::Lost } else { RoundState::Won };
        let incoming = self.field.incoming.as_ref().map_or(0, |incoming| incoming.waiting);
        RoundStatus {
            turns,
            may_rank,
            battle: BattleCounts { sent: self.field.sent, incoming },
            ..RoundStatus::new(state, score)
        }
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

    fn charms(&self) -> Option<&CharmRack> {
        self.field.charms.as_deref()
    }

    fn progress(&self) -> Option<&MissionProgress> {
        self.field.progress.as_ref()
    }
}

impl Field {
    pub fn detail(&self) -> serde_json::Value {
        let balls = self.board.balls().map(|Ball { colour, kind, at }| {
            let mut ball = json!({ "colour": colour, "x": tidy(at.x), "y": tidy(at.y + self.ceiling().y) });
            if kind != BallKind::Plain {
                ball["kind"] = kind.name().into();
            }
            if let BallKind::Changer { next } = kind {
                ball["next"] = next.into();
            }
            ball
        });
        let sliders = self.sliders.all().iter().map(|slider| {
            json!({ "x": tidy(slider.centre().x), "y": tidy(slider.centre().y), "grumble": slider.is_grumble })
        });
        let slots = self.items.slots.map(|slot| slot.map(Item::name));
        json!({
            "turns": self.turns,
            "streak": self.streak,
            "items": Vec::from_iter(slots.into_iter().flatten()),
            "slots": slots,
            "armed": self.items.armed_item().map(Item::name),
            "waiting": self.barrels[0].waiting(),
            "flying": self.has_shot_in_air(),
            "angle": tidy(self.barrels[0].cannon.angle.to_degrees()),
            "fuse_seconds": tidy(self.barrels[0].fuse_ticks as f32 * TICK_SECONDS),
            "ceiling_rows": self.ceiling_rows,
            "losing_y": tidy(self.losing_y()),
            "endless_rows": self.endless_rows(),
            "finale": self.finale.is_some(),
            "sliders": Vec::from_iter(sliders),
            "balls": balls.collect::<Vec<_>>(),
        })
    }
}

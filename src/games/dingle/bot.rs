//! What the bot makes of a shot in Dingle Pop. It plays to clear the field, and keeps items until they pay.

use glam::Vec2;

use super::rules::{Dingle, DingleShot, Field, Item, LOSING_Y, SLOT_KEYS};
use crate::sim::physics::lattice::ROW_HEIGHT;
use crate::sim::physics::touch;
use crate::sim::round::{Action, Bot, BotSkill, Cannon, Input, Loads, Shooter, ShooterBot};

/// What an item must gain, over a plain shot, to be spent.
const ITEM_COST: f32 = 32.0;

pub struct DingleBot(ShooterBot<Field>);

impl Bot<Dingle> for DingleBot {
    fn new(seed: u64, player: u8) -> Self {
        Self::with_skill(seed, player, None)
    }

    fn with_skill(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        Self(ShooterBot::with_skill(seed, player, skill))
    }

    fn act(&mut self, dingle: &Dingle, inputs: &mut Vec<Input>) {
        self.0.act(&dingle.field, inputs);
    }
}

impl Shooter for Field {
    type Landing = Vec2;

    fn cannon(&self) -> &Cannon {
        &self.cannon
    }

    fn is_loaded(&self) -> bool {
        self.flying().is_none()
    }

    fn loads(&self) -> Loads {
        let key = |item| self.items.slots.iter().position(|&slot| slot == Some(item)).map(|slot| SLOT_KEYS[slot]);
        [None].into_iter().chain(Item::ALL.into_iter().filter_map(key).map(Some)).collect()
    }

    fn landing(&self, _load: Option<Action>, angle: f32, _wait: u32) -> Option<Vec2> {
        self.foresee(angle, |_| {})
    }

    fn place(&self, at: Vec2) -> Vec2 {
        at + self.ceiling()
    }

    fn worth(&self, load: Option<Action>, at: Vec2) -> f32 {
        let mut board = self.board.clone();
        let item = SLOT_KEYS.iter().position(|&key| Some(key) == load).and_then(|slot| self.items.slots[slot]);
        let (ball, removal) = board.land(DingleShot { colour: self.waiting()[0], item }, at);
        let Some(lowest) = board.balls().map(|ball| ball.at.y).reduce(f32::max) else { return 1000.0 };
        let ceiling = self.ceiling().y + if self.is_about_to_drop() { ROW_HEIGHT } else { 0.0 };
        let danger =
            if lowest + ceiling > LOSING_Y { 1000.0 } else { 12.0 * (lowest + ceiling - LOSING_Y + 3.0).max(0.0) };

        let gain = if removal.popped.is_empty() {
            let neighbours = board.chain(board.balls().len() - 1, ball.colour).len() - 1;
            let buried = board.balls().filter(|other| other.colour != ball.colour && touch(other.at, at)).count();
            8.0 * neighbours as f32 - buried as f32 - 0.6 * at.y
        } else {
            removal.popped.iter().chain(&removal.dropped).map(|ball| 6.0 + 0.4 * (ball.at.y + ceiling)).sum()
        };
        gain - danger - if item.is_some() { ITEM_COST } else { 0.0 }
    }
}

//! What the bot makes of a shot in Dingle Pop. It plays for the goal, and keeps items until they pay.

use glam::Vec2;

use super::rules::ball::COLOUR_NAMES;
use super::rules::{
    BANK_SHOT, Ball, BallKind, Barrel, DROPS_A_LAVA_ROW, Dingle, DingleBoard, DingleShot, Field, Item, LOSING_Y,
    SLOT_KEYS, ShotRemoval, is_above_grumble, mission_points,
};
use crate::sim::level::{GoalKind, Limit};
use crate::sim::physics::lattice::ROW_HEIGHT;
use crate::sim::physics::touch;
use crate::sim::round::{Action, Bot, BotSkill, Cannon, Input, Loads, MissionProgress, Shooter, ShooterBot};

/// What an item must gain, over a plain shot, to be spent.
const ITEM_COST: f32 = 32.0;
/// The worth of a shot that wins the round, and the cost of one that loses it.
const DECISIVE: f32 = 1000.0;
const SET_UP_WORTH: f32 = 15.0;
/// The bot expects lava to rise by this much before its next shot has landed.
const LAVA_MARGIN: f32 = 0.4;

pub struct DingleBot(ShooterBot<DingleLanding>);

impl Bot<Dingle> for DingleBot {
    fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        Self(ShooterBot::new(seed, player, skill))
    }

    fn act(&mut self, dingle: &Dingle, inputs: &mut Vec<Input>) {
        self.0.act(&DingleSeat { field: &dingle.field, seat: self.0.player.into(), taste: ShotTaste::PLAIN }, inputs);
    }
}

/// All that the worth of a shot depends on, besides its ball. Places are on the board.
#[derive(Clone, Copy, PartialEq)]
pub struct DingleLanding {
    at: Vec2,
    /// Only a mission pays for a bounce, so only there does one count.
    is_bank: bool,
    /// Where the Grumble will be. It is rounded, so that neighbouring angles can still be one shot.
    grumble: Option<Vec2>,
}

/// What a rival in versus likes, beyond what a shot is worth.
#[derive(Clone, Copy)]
pub struct ShotTaste {
    /// It multiplies what an item must gain to be spent.
    pub item_cost: f32,
    /// It is added to a pop off a wall.
    pub bank_shots: f32,
}

impl ShotTaste {
    pub const PLAIN: Self = Self { item_cost: 1.0, bank_shots: 0.0 };
}

/// The field as one player has it.
pub struct DingleSeat<'a> {
    pub field: &'a Field,
    pub seat: usize,
    pub taste: ShotTaste,
}

impl DingleSeat<'_> {
    fn barrel(&self) -> &Barrel {
        &self.field.barrels[self.seat]
    }
}

impl Shooter for DingleSeat<'_> {
    type Landing = DingleLanding;

    fn cannon(&self) -> &Cannon {
        &self.barrel().cannon
    }

    fn is_loaded(&self) -> bool {
        self.field.is_loaded(self.seat) && self.field.is_in_play() && !self.field.has_busy_charms()
    }

    fn has_mission(&self) -> bool {
        !self.field.is_classic()
    }

    fn loads(&self) -> Loads {
        let key = |item| self.field.items.slots.iter().position(|&slot| slot == Some(item)).map(|slot| SLOT_KEYS[slot]);
        let swap =
            (self.field.can_swap && self.barrel().waiting()[0] != self.barrel().waiting()[1]).then_some(Action::Swap);
        let others = swap.into_iter().chain(Item::ALL.into_iter().filter_map(key));
        [None].into_iter().chain(others.map(Some)).take(Loads::new().capacity()).collect()
    }

    fn landing(&self, _load: Option<Action>, angle: f32, wait: u32) -> Option<DingleLanding> {
        let shot = self.field.foresee_after(self.seat, wait, angle, |_| {})?;
        let grumble =
            self.field.sliders.grumble().map(|grumble| grumble.centre_after(shot.ticks) - self.field.ceiling());
        let grumble = grumble.map(|centre| centre.with_x((centre.x * 2.0).round() / 2.0));
        Some(DingleLanding {
            at: shot.at,
            is_bank: shot.has_bounced && (self.field.progress.is_some() || self.taste.bank_shots > 0.0),
            grumble,
        })
    }

    fn place(&self, landing: DingleLanding) -> Vec2 {
        landing.at + self.field.ceiling()
    }

    fn worth(&self, load: Option<Action>, landing: DingleLanding) -> f32 {
        let mut board = self.field.board.as_seen();
        let item = SLOT_KEYS.iter().position(|&key| Some(key) == load).and_then(|slot| self.field.items.slots[slot]);
        let colour = self.barrel().waiting()[usize::from(load == Some(Action::Swap))];
        let (ball, removal) = board.land(DingleShot { colour, item }, landing.at);
        let Some(lowest) = board.positions().iter().map(|at| at.y).reduce(f32::max) else { return DECISIVE };
        let ceiling = self.field.ceiling().y + if self.field.is_about_to_drop() { ROW_HEIGHT } else { 0.0 };
        let line = self.field.line_after(&removal);
        let danger = if lowest + ceiling > line { DECISIVE } else { 12.0 * (lowest + ceiling - line + 3.0).max(0.0) };

        let gain = if removal.popped.is_empty() {
            worth_of_staying(&mut board, ball)
        } else {
            removal.popped.iter().chain(&removal.dropped).map(|ball| 6.0 + 0.4 * (ball.at.y + ceiling)).sum()
        };
        let mission = self
            .field
            .progress
            .as_ref()
            .map_or(0.0, |progress| self.field.worth_to_mission(progress, landing, &removal));
        let partners = self.field.barrels.iter().enumerate().filter(|&(seat, _)| seat != self.seat);
        let is_set_up =
            partners.filter_map(|(_, barrel)| barrel.left_for_partner).any(|at| !board.positions().contains(&at));
        let is_bank = landing.is_bank && !removal.popped.is_empty();
        let gain = gain + SET_UP_WORTH * f32::from(is_set_up) + self.taste.bank_shots * f32::from(is_bank);
        gain - danger - if item.is_some() { self.field.item_cost() * self.taste.item_cost } else { 0.0 }
            + self.field.worth_of_pieces(&removal)
            + mission
    }
}

/// The worth of a `ball` that has popped nothing, and is the last on the `board`.
fn worth_of_staying(board: &mut DingleBoard, ball: Ball) -> f32 {
    // It can next be used once the changers have turned.
    board.turn_changers();
    let neighbours = board.chain(board.balls().len() - 1, ball.colour).len() - 1;
    let buried = board.balls().filter(|other| other.colour != ball.colour && touch(other.at, ball.at)).count();
    8.0 * neighbours as f32 - buried as f32 - 0.6 * ball.at.y
}

impl Field {
    /// The losing line that the next shot will have to stay above.
    fn line_after(&self, removal: &ShotRemoval) -> f32 {
        let cooled = removal.dropped.len() as f32 / DROPS_A_LAVA_ROW as f32 * ROW_HEIGHT;
        self.lava.map_or(LOSING_Y, |_| (self.losing_y() + cooled).min(LOSING_Y) - LAVA_MARGIN)
    }

    /// Items are cheap once there are hardly more shots left than items.
    fn item_cost(&self) -> f32 {
        let held = self.items.slots.iter().flatten().count() as u32;
        let shots_left = self.progress.as_ref().and_then(|progress| progress.left(Limit::Shots));
        if shots_left.is_some_and(|shots| shots <= held + 2) { ITEM_COST / 4.0 } else { ITEM_COST }
    }

    /// What the pieces add to a shot, whatever the goal is.
    fn worth_of_pieces(&self, removal: &ShotRemoval) -> f32 {
        let uncovered = |ball: &Ball| if ball.kind == BallKind::Locked { 7.0 } else { 2.5 };
        let cooling = self.lava.map_or(0.0, |lava| (1.0 + lava.rows()) * removal.dropped.len() as f32);
        let towards_keys = nearness(&self.board, removal, |ball| ball.kind == BallKind::Key);
        removal.uncovered.iter().map(uncovered).sum::<f32>() + cooling + 4.0 * towards_keys
    }

    fn worth_to_mission(&self, progress: &MissionProgress, landing: DingleLanding, removal: &ShotRemoval) -> f32 {
        let is_wanted = |name| progress.still_wanted(name) > 0;
        let (removed, mut after) = (removal.popped.iter().chain(&removal.dropped), progress.clone());
        let clouds = removal.uncovered.iter().filter(|ball| ball.kind == BallKind::Clouded).count();
        let is_hit = !removal.popped.is_empty();
        let points = mission_points(removal, self.streak + 1, landing.is_bank);
        let hurts = |ball: &&Ball| landing.grumble.is_some_and(|grumble| is_above_grumble(ball.at, grumble));
        removed.clone().flat_map(|ball| ball.item_names()).for_each(|name| after.count(name, 1));
        after.count(BallKind::Clouded.name(), clouds as u32);
        after.count(BANK_SHOT, (is_hit && landing.is_bank).into());
        after.hit_boss(removed.filter(hurts).count() as u32);
        after.set_score(self.score + points);

        let goal = progress.mission().goal.kind();
        if goal != GoalKind::Survive && after.is_met() {
            return DECISIVE;
        }
        let advances = after.quotas().iter().zip(progress.quotas()).map(|(after, before)| {
            let each = match (goal, after.item) {
                (GoalKind::Score, _) => 0.1,
                (_, Some(name)) if COLOUR_NAMES.contains(&name) || name == BallKind::Clouded.name() => 10.0,
                (_, Some(_)) => 45.0,
                (_, None) => 14.0,
            };
            each * (after.done - before.done) as f32
        });
        let is_target = |ball: &Ball| ball.kind != BallKind::Clouded && is_wanted(ball.kind.name());
        let miss_cost =
            2.0 * self.streak.min(5) as f32 + if progress.left(Limit::Misses).is_some() { 20.0 } else { 0.0 };
        let style = if is_hit { 0.01 * points as f32 } else { -miss_cost };
        advances.sum::<f32>() + 5.0 * nearness(&self.board, removal, is_target) + style
    }
}

/// How much of what a shot removes lies close to the balls that `is_target` accepts, and so opens a way to them.
fn nearness(board: &DingleBoard, removal: &ShotRemoval, is_target: impl Fn(&Ball) -> bool) -> f32 {
    let to_target = |target: Ball| {
        let closeness = |ball: &Ball| (1.0 - ball.at.distance(target.at) / 3.5).max(0.0);
        removal.popped.iter().chain(&removal.dropped).map(closeness).sum::<f32>()
    };
    board.balls().filter(is_target).map(to_target).sum()
}

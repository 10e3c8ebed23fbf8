//! How a host steps through the modes, the games and the levels that a room can play.

use std::time::Duration;

use crate::game_api::library::LevelFilter;
use crate::game_api::{GameDef, LevelList, Services};
use crate::games;
use crate::games::matches::MatchLevel;
use crate::room::{RoomMode, RoomPlan, has_battles};
use crate::ui::cycled;

/// Each goes one back for -1, and one on for 1.
#[derive(Clone, Copy)]
pub enum PlanStep {
    Mode(i32),
    Game(i32),
    Level(i32),
}

pub struct PlanChooser {
    /// It is ahead of the room's plan until the log has brought it back.
    plan: RoomPlan,
    /// A cup leaves this as it was.
    game: &'static GameDef,
    levels: LevelList,
}

impl PlanChooser {
    pub fn new(plan: RoomPlan, cx: &Services) -> Self {
        Self { game: plan.level.game, levels: LevelList::filtered(plan.level.game, LevelFilter::All, cx), plan }
    }

    pub fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.levels.update(elapsed, cx);
    }

    pub fn step(&mut self, step: PlanStep, cx: &Services) -> &RoomPlan {
        let (mode, by) = match step {
            PlanStep::Mode(by) => (RoomMode::ALL[cycled(self.plan.mode as usize, by, RoomMode::ALL.len())], 0),
            PlanStep::Game(by) => (self.plan.mode, by),
            PlanStep::Level(by) => return self.step_level(by),
        };
        let games = Vec::from_iter(games::ALL.into_iter().filter(|game| mode != RoomMode::Battle || has_battles(game)));
        let index = games.iter().position(|game| game.scene == self.game.scene).unwrap_or(0);
        self.game = games[cycled(index, by, games.len())];
        self.levels = LevelList::filtered(self.game, LevelFilter::All, cx);
        self.plan = RoomPlan::usual(mode, self.game).expect("the tests plan every mode in every game that has it");
        &self.plan
    }

    fn step_level(&mut self, by: i32) -> &RoomPlan {
        let listed = self.levels.built_in().iter().chain(self.levels.own().iter());
        let fit = listed.filter_map(|listed| MatchLevel::new(self.game, listed.level.clone().ok()?).ok());
        let mut levels = Vec::from_iter(fit.filter(|level| level.is_battle() == self.plan.level.is_battle()));
        let index = levels.iter().rposition(|level| level.text == self.plan.level.text).unwrap_or(0);
        if !levels.is_empty() {
            self.plan.level = levels.swap_remove(cycled(index, by, levels.len()));
        }
        &self.plan
    }
}

//! A player that chooses its clicks: by simulating them, or in a crowd from a map of its density.

mod appraisal;
mod crowd_watcher;
mod density_map;
mod look_ahead;
mod planner;
#[cfg(test)]
mod tests;

use glam::Vec2;

use crowd_watcher::CrowdWatcher;
use look_ahead::LookAhead;
use planner::MovePlanner;

use super::rules::{Boomshine, BoomshinePhase, FEW_CIRCLES};
use crate::sim::round::{Bot, BotSkill, Control, Input, Phase, QUIT, TICKS_PER_SECOND};

/// Time for a watcher to read how the chain went.
const READING_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// A stage may be impossible.
const MAX_TRIES: u32 = 25;
/// The share of the way to its target that the pointer covers in one move.
const GLIDE: f32 = 0.12;
const TICKS_A_MOVE: u32 = 2;

/// Where the pointer should be heading, and what it should do there now.
#[derive(Clone, Copy)]
struct Aim {
    at: Vec2,
    /// It should be down, holding the magnet.
    herds: bool,
    clicks: bool,
}

impl Aim {
    fn new(at: Vec2, clicks: bool) -> Self {
        Self { at, herds: false, clicks }
    }
}

pub struct BoomshineBot {
    player: u8,
    skill: Option<BotSkill>,
    look_ahead: LookAhead,
    crowd_watcher: CrowdWatcher,
    planner: MovePlanner,
    /// The phase and stage that the plans were made in.
    situation: (BoomshinePhase, usize),
    is_herding: bool,
    ticks_read: u32,
}

impl BoomshineBot {
    fn aim(&mut self, rules: &Boomshine) -> Option<Aim> {
        let pond = rules.pond();
        // Only the better players simulate a plain stage exactly.
        let is_exact = pond.stage.is_plain() && matches!(self.skill, None | Some(BotSkill::Expert));
        if pond.stage.circles as usize > FEW_CIRCLES {
            self.crowd_watcher.aim(pond, rules.cursor().at)
        } else if is_exact {
            self.look_ahead.aim(pond)
        } else {
            self.planner.aim(rules)
        }
    }

    fn follow(&mut self, Aim { at, herds, clicks }: Aim, rules: &Boomshine, inputs: &mut Vec<Input>) {
        let (here, player) = (rules.cursor().at, self.player);
        let mut send = |phase, at: Vec2| inputs.push(Control::Pointer { finger: 0, phase, at: at.into() }.by(player));
        if (herds || clicks) && !self.is_herding {
            send(Phase::Down, at);
        } else if !clicks && rules.pond().ticks.is_multiple_of(TICKS_A_MOVE) && here.distance(at) > 0.5 {
            send(Phase::Move, if herds { at } else { here.lerp(at, GLIDE) });
        }
        if clicks {
            send(Phase::Up, at);
        }
        self.is_herding = herds;
    }
}

impl Bot<Boomshine> for BoomshineBot {
    fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        Self {
            player,
            skill,
            look_ahead: LookAhead::new(seed, player, skill),
            crowd_watcher: CrowdWatcher::new(skill),
            planner: MovePlanner::new(seed, player, skill),
            situation: (BoomshinePhase::Aiming, 0),
            is_herding: false,
            ticks_read: 0,
        }
    }

    fn act(&mut self, rules: &Boomshine, inputs: &mut Vec<Input>) {
        let situation = (rules.phase(), rules.stage_index());
        if std::mem::replace(&mut self.situation, situation) != situation {
            self.look_ahead.forget();
            self.crowd_watcher.forget(rules.pond());
            self.planner.forget();
            self.ticks_read = 0;
        }
        match rules.phase() {
            _ if rules.can_click() => {
                if let Some(aim) = self.aim(rules) {
                    self.follow(aim, rules, inputs);
                }
            }
            BoomshinePhase::Repeat if rules.tries() >= MAX_TRIES => {
                inputs.push(Control::command(QUIT, 1).by(self.player))
            }
            BoomshinePhase::Passed | BoomshinePhase::Repeat if self.ticks_read < READING_TICKS => self.ticks_read += 1,
            BoomshinePhase::Passed | BoomshinePhase::Repeat => {
                inputs.extend(Control::tap(rules.cursor().at).map(|tap| tap.by(self.player)));
            }
            _ => {}
        }
    }
}
